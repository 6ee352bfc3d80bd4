"""Healing with spells, skills and items between fights. The engine plays it, so its rules hold."""

from collections.abc import Iterator
from typing import Any, ClassVar

from ....rules.errors import InputError
from ....rules.fight import Fight
from ....rules.files.document import Document
from ....rules.files.library import ReadContext
from ....rules.files.model import Name
from ....rules.tension.abilities import HOSTILE, Ability
from ....rules.tension.combatant import TensionCombatant
from ....rules.tension.encounter import TensionEncounter
from ....rules.tension.words import DEGREES, STATS, statuses_in
from ....rules.wording import listed
from ..parts import Activity, PartyContext

_LASTING = ("hp", "charges", "spent", "statuses")
_ONLOOKER = {"name": "Nobody at all", "stats": dict.fromkeys(STATS, 0), "max_hp": 1}
# Burn and Poison wait between fights without hurting.
_NO_HARM = {f"{status}_{degree}": "0" for status in ("burn", "poison") for degree in DEGREES[1:]}


def remedies_for(
    patient: TensionCombatant, context: PartyContext
) -> Iterator[tuple[str, TensionCombatant, Ability]]:
    """Who in the party could help the patient, by id, and with what."""
    for key, healer in context.party.items():
        charges = healer.full_charges(context.house) if healer.charges is None else healer.charges
        for slot in healer.slots(context.house) if healer.hp != 0 else ():
            ability = slot.ability
            reaches = ability.aim not in HOSTILE and (ability.aim != "self" or healer == patient)
            affordable = healer.uses_left(ability) != 0 and (
                slot.kind == "equipment" or ability.cost <= charges
            )
            if reaches and affordable and _helps(ability, patient):
                yield key, healer, ability


def _helps(ability: Ability, patient: TensionCombatant) -> bool:
    effects = list(ability.effects())
    if patient.hp == 0:
        return any(effect.revive for effect in effects)
    heals = any(effect.purpose == "heal" for effect in effects)
    return bool(
        (heals and patient.hp is not None and ability.aim != "fallen")
        or (any(effect.restore for effect in effects) and patient.charges is not None)
        or any(statuses_in(effect.cure) & patient.statuses.keys() for effect in effects)
    )


class UseRemedy(Activity):
    """A member of the party uses one ability on the character."""

    needs_engine: ClassVar[bool] = True

    healer: str
    ability: Name

    def carry_out(self, key: str, context: PartyContext) -> tuple[dict[str, Any], str]:
        if self.healer not in context.party:
            raise InputError("that member of the party is not here")
        fight = Fight(_party_alone(context))
        ids = dict(zip(context.party, fight.setup.ids, strict=False))
        self._use(fight, ids[self.healer], ids[key])
        after, changed = fight.afterwards(), {}
        for member, one in context.party.items():
            new = {name: getattr(after[ids[member]], name) for name in _LASTING}
            changed[member] = one.changed(**new)
        patient, full = changed[key], changed[key].full_hp(context.house)
        cured = context.party[key].statuses.keys() - patient.statuses.keys()
        state = [f"has {full if patient.hp is None else patient.hp}/{full} HP"]
        state += [f"is cured of {status.capitalize()}" for status in sorted(cured)]
        used = f"{context.party[self.healer].name} used {self.ability}."
        return changed, f"{used} {patient.name} {listed(state)}."

    def _use(self, fight: Fight, healer: str, patient: str) -> None:
        """It is used once, and otherwise everybody holds back, so that even a wind-up ends."""
        used = False
        while actor := fight.actor:
            hold, *others = fight.actions()
            aimed = (one for one in others if one.target in (patient, None))
            action = next((one for one in aimed if one.name == self.ability), None)
            if used or actor.id != healer or action is None:
                fight.apply(hold)
            else:
                fight.apply(action)
                used = True
        if not used:
            raise InputError(f"{self.ability} cannot be used on them now")


def _party_alone(context: PartyContext) -> TensionEncounter:
    """The party alone, with nothing that would happen by itself."""
    party = [_without(one.as_data(), ("triggers", "tactics")) for one in context.party.values()]
    rules = context.house.as_data() | _NO_HARM | {"max_rounds": 5}
    encounter = {"ruleset": "tension", "house_rules": rules, "party": party, "enemies": [_ONLOOKER]}
    return TensionEncounter.read(Document(encounter, "The party"), ReadContext(context.library))


def _without(data: Any, keys: tuple[str, ...]) -> Any:
    if isinstance(data, list):
        return [_without(one, keys) for one in data]
    if isinstance(data, dict):
        return {key: _without(one, keys) for key, one in data.items() if key not in keys}
    return data
