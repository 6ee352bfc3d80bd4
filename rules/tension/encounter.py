"""A Tension encounter as a file describes it."""

from collections.abc import Collection
from types import MappingProxyType
from typing import Annotated, Literal

import pydantic

from ..encounter import Combatant, Encounter, Side
from ..files.model import AnyCase, Fault
from .abilities import Gear, Item, Skill, Spell, Weapon
from .combatant import TensionCombatant
from .field import Field
from .house import TensionRules
from .traits import CharacterClass, Passive, Proficiency, Race
from .words import QUANTITIES

_ENTRIES = (
    *(TensionCombatant, Weapon, Gear, Spell, Skill, Item),
    *(Passive, Race, CharacterClass, Proficiency, Field),
)


class TensionEncounter(Encounter[TensionCombatant]):
    quantities = QUANTITIES
    kinds = MappingProxyType({shelf: kind for kind in _ENTRIES for shelf in kind.shelves})

    ruleset: Annotated[Literal["tension"], AnyCase] = "tension"  # pyright: ignore[reportIncompatibleVariableOverride]
    house_rules: TensionRules = pydantic.Field(default_factory=TensionRules)  # pyright: ignore[reportIncompatibleVariableOverride]
    ambush: Annotated[Side, AnyCase] | None = None
    field: Field = pydantic.Field(default_factory=Field)

    def names_for(self, combatant: Combatant, verb: str) -> Collection[str]:
        if verb == "interact":
            return [interaction.name for interaction in self.field.interactions]
        return combatant.names_for(verb)

    def check_combatant(self, combatant: TensionCombatant, *place: str | int) -> None:
        house = self.house_rules
        if (full := combatant.full_hp(house)) == 0:
            raise Fault("Body 0 leaves it no HP; give it `max_hp`", *place, "stats", "body")
        if (combatant.hp or 0) > full:
            cause = f"{combatant.hp} is above its max HP of {full}; raise that with `max_hp`"
            raise Fault(cause, *place, "hp")
        if (combatant.charges or 0) > (reserve := combatant.full_charges(house)):
            cause = f"{combatant.charges} is above its spell reserve of {reserve}"
            raise Fault(cause, *place, "charges")
        if len(combatant.proficiencies) > house.max_proficiencies:
            cause = f"a character has at most {house.max_proficiencies} proficiencies"
            raise Fault(cause, *place, "proficiencies")
        if combatant.hazard:
            self.field.hazard_number(combatant.hazard, *place, "hazard")
