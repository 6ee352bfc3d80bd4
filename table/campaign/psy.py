"""Psy in a campaign. It has no experience and no shop: the GM decides who heals and who grows."""

from types import MappingProxyType
from typing import Literal

from ...rules.errors import InputError
from ...rules.files.model import Name
from ...rules.files.names import slug
from ...rules.psy.encounter import DIFFICULTIES, PsyCombatant, PsyRules
from ...rules.wording import capital, counted
from .parts import Activity, Amount, CampaignPart, Layout, Offer, Panel, Row, Surroundings, Wording

Done = tuple[PsyCombatant, str]
_HIGHEST = len(DIFFICULTIES)
_LEVELS = {at: f"{at}: {word.replace('_', ' ')}" for at, word in enumerate(DIFFICULTIES, 1)}


def _in_words(level: int) -> str:
    return DIFFICULTIES[level - 1].replace("_", " ")


def _injuries(number: int) -> str:
    return counted(number, "injury", "injuries") if number else "no injuries"


class Recover(Activity):
    def apply(self, character: PsyCombatant, around: Surroundings) -> Done:
        return character.changed(injuries=0), f"{character.name} has recovered."


class ChangeInjuries(Activity):
    by: Literal[-1, 1]

    def apply(self, character: PsyCombatant, around: Surroundings) -> Done:
        left = max(0, character.injuries + self.by)
        return character.changed(injuries=left), f"{character.name} has {_injuries(left)}."


class Toughen(Activity):
    side: Literal["physical", "mental"]

    def apply(self, character: PsyCombatant, around: Surroundings) -> Done:
        if (level := getattr(character, self.side) + 1) > _HIGHEST:
            raise InputError(f"{character.name} can go no higher")
        said = f"{character.name}'s {self.side} difficulty is now {_in_words(level)}."
        return character.changed(**{self.side: level}), said


class Develop(Activity):
    """Discovers a power, or raises one that is known."""

    power: Name

    def apply(self, character: PsyCombatant, around: Surroundings) -> Done:
        old = next((one for one in character.powers if slug(one.name) == slug(self.power)), None)
        if old is None or (old.level == _HIGHEST and not old.undiscovered):
            raise InputError(f"{character.name} cannot develop {self.power}")
        new = old.changed(undiscovered=False, level=old.level + (not old.undiscovered))
        powers = [new if one is old else one for one in character.powers]
        verb = "has discovered" if old.undiscovered else "now has"
        return character.changed(
            powers=powers
        ), f"{character.name} {verb} {new.name} at level {new.level}."


class PsyPart(CampaignPart):
    about = "Two difficulties, powers, injuries and scratches"
    sheet_example = "Name: Vesna\nPhysical: medium\nMental: difficult\nPowers:\n- Frost: level 3"
    word_examples = MappingProxyType({"powers": "Mind Lance: level 4, mental, attacks the mind"})
    wording = MappingProxyType(
        {
            "physical": Wording("Physical", options=_LEVELS),
            "PsyCombatant.mental": Wording("Mental", options=_LEVELS),
            "powers": Wording("Powers", noun="power"),
            "level": Wording("Level", options=_LEVELS),
            "Power.mental": Wording("Needs mental force"),
            "targets": Wording("Strikes", options={"body": "The body", "mind": "The mind"}),
            "pins": Wording("Pins instead of scratching"),
            "heals": Wording("Heals harm"),
            "wards": Wording("Wards off harm"),
            "uses": Wording("Uses in a fight"),
            "undiscovered": Wording("Not yet discovered"),
            "do": Wording(
                "Does",
                "Attack, hold, or cast and a power's name",
                examples=("attack", "hold", "cast "),
            ),
        }
    )
    layouts = MappingProxyType(
        {
            "PsyCombatant": Layout(
                ("name", "physical", "mental", "powers"), {"physical": 3, "mental": 3}
            ),
            "Power": Layout(("name", "level", "targets", "mental", "undiscovered"), {"level": 3}),
        }
    )
    measurable = ("powers", "monsters")
    amount_keys = ("injuries",)
    activities = (Recover, ChangeInjuries, Toughen, Develop)
    party_offers = (Offer("Heal every injury", Recover),)

    def facts(self, one: PsyCombatant, house: PsyRules) -> list[str]:
        facts = [f"physical {_in_words(one.physical)}", f"mental {_in_words(one.mental)}"]
        return facts + ([_injuries(one.injuries)] if one.injuries else [])

    def abilities(self, one: PsyCombatant, house: PsyRules) -> list[str]:
        return [f"{power.name} {power.level}" for power in one.powers if not power.undiscovered]

    def health(self, one: PsyCombatant, house: PsyRules) -> float:
        return max(0.0, 1 - one.injuries * house.injury_harm / house.out_at)

    def change_in_words(self, amount: Amount, by: int) -> str:
        return f"{_injuries(abs(by))} {'taken' if by > 0 else 'healed'}"

    def rested(self, one: PsyCombatant, house: PsyRules) -> PsyCombatant:
        return one.changed(injuries=0)

    def panels(self, one: PsyCombatant, around: Surroundings) -> list[Panel]:
        hurt = one.injuries > 0
        healing = [
            Offer("Heal one injury", ChangeInjuries, {"by": -1}, possible=hurt),
            Offer("Heal them all", Recover, possible=hurt),
            Offer("Add an injury", ChangeInjuries, {"by": 1}),
        ]
        rows = [
            Row(
                capital(side),
                capital(_in_words(level)),
                [Offer("Raise", Toughen, {"side": side}, (), level < _HIGHEST)],
            )
            for side, level in (("physical", one.physical), ("mental", one.mental))
        ]
        for power in one.powers:
            label, level = (
                ("Discover", "Undiscovered")
                if power.undiscovered
                else ("Raise", f"Level {power.level}")
            )
            possible = power.undiscovered or power.level < _HIGHEST
            rows.append(
                Row(power.name, level, [Offer(label, Develop, {"power": power.name}, (), possible)])
            )
        return [
            Panel("Growth", "Psy has no experience. You decide when somebody has grown.", (), rows),
            Panel(
                "Health",
                f"{one.name} has {_injuries(one.injuries)}. Scratches end with a fight.",
                healing,
            ),
        ]


PART = PsyPart()
