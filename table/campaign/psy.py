"""Psy in a campaign. It has no experience and no shop: the GM decides who heals and who grows."""

from typing import Literal

from ...rules.errors import InputError
from ...rules.files.model import Name
from ...rules.files.names import slug
from ...rules.psy.encounter import DIFFICULTIES, PsyCombatant, PsyRules
from ...rules.wording import capital, counted
from .parts import Activity, CampaignPart, Offer, Panel, PanelRow, PartyContext, Resource

Done = tuple[PsyCombatant, str]
_HIGHEST = len(DIFFICULTIES)


def _in_words(level: int) -> str:
    return DIFFICULTIES[level - 1].replace("_", " ")


def _injuries(number: int) -> str:
    return counted(number, "injury", "injuries") if number else "no injuries"


class Recover(Activity):
    def apply(self, character: PsyCombatant, context: PartyContext) -> Done:
        return character.changed(injuries=0), f"{character.name} has recovered."


class ChangeInjuries(Activity):
    by: Literal[-1, 1]

    def apply(self, character: PsyCombatant, context: PartyContext) -> Done:
        left = max(0, character.injuries + self.by)
        return character.changed(injuries=left), f"{character.name} has {_injuries(left)}."


class Toughen(Activity):
    side: Literal["physical", "mental"]

    def apply(self, character: PsyCombatant, context: PartyContext) -> Done:
        if (level := getattr(character, self.side) + 1) > _HIGHEST:
            raise InputError(f"{character.name} can go no higher")
        said = f"{character.name}'s {self.side} difficulty is now {_in_words(level)}."
        return character.changed(**{self.side: level}), said


class Develop(Activity):
    """Discovers a power, or raises one that is known."""

    power: Name

    def apply(self, character: PsyCombatant, context: PartyContext) -> Done:
        old = next((one for one in character.powers if slug(one.name) == slug(self.power)), None)
        if old is None or (old.level == _HIGHEST and not old.undiscovered):
            raise InputError(f"{character.name} cannot develop {self.power}")
        new = old.changed(undiscovered=False, level=old.level + (not old.undiscovered))
        powers = [new if one is old else one for one in character.powers]
        verb = "has discovered" if old.undiscovered else "now has"
        said = f"{character.name} {verb} {new.name} at level {new.level}."
        return character.changed(powers=powers), said


class PsyPart(CampaignPart):
    resource_keys = ("injuries",)
    activities = (Recover, ChangeInjuries, Toughen, Develop)
    party_offers = (Offer("Heal every injury", Recover),)

    def facts(self, one: PsyCombatant, house: PsyRules) -> list[str]:
        facts = [f"physical {_in_words(one.physical)}", f"mental {_in_words(one.mental)}"]
        return facts + ([_injuries(one.injuries)] if one.injuries else [])

    def abilities(self, one: PsyCombatant, house: PsyRules) -> list[str]:
        return [f"{power.name} {power.level}" for power in one.powers if not power.undiscovered]

    def health(self, one: PsyCombatant, house: PsyRules) -> float:
        return max(0.0, 1 - one.injuries * house.injury_harm / house.out_at)

    def change_in_words(self, resource: Resource, by: int) -> str:
        return f"{_injuries(abs(by))} {'taken' if by > 0 else 'healed'}"

    def as_known(self, one: PsyCombatant) -> PsyCombatant:
        powers = [power for power in one.powers if not power.undiscovered]
        return one.changed(powers=powers, tactics=[])  # a tactic may name one of the others

    def rested(self, one: PsyCombatant, house: PsyRules) -> PsyCombatant:
        return one.changed(injuries=0)

    def panels(self, one: PsyCombatant, context: PartyContext) -> list[Panel]:
        hurt = one.injuries > 0
        healing = [
            Offer("Heal one injury", ChangeInjuries, {"by": -1}, possible=hurt),
            Offer("Heal them all", Recover, possible=hurt),
            Offer("Add an injury", ChangeInjuries, {"by": 1}),
        ]
        rows = []
        for side, level in (("physical", one.physical), ("mental", one.mental)):
            offer = Offer("Raise", Toughen, {"side": side}, possible=level < _HIGHEST)
            rows.append(PanelRow(capital(side), capital(_in_words(level)), [offer]))
        for power in one.powers:
            is_new = power.undiscovered
            label, possible = "Discover" if is_new else "Raise", is_new or power.level < _HIGHEST
            offer = Offer(label, Develop, {"power": power.name}, possible=possible)
            rows.append(
                PanelRow(power.name, "Undiscovered" if is_new else f"Level {power.level}", [offer])
            )
        growth = "Psy has no experience. You decide when somebody has grown."
        health = f"{one.name} has {_injuries(one.injuries)}. Scratches end with a fight."
        return [Panel("Growth", growth, rows=rows), Panel("Health", health, healing)]


PART = PsyPart()
