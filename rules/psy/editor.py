"""A game master's changes to a Psy character in mid-fight."""

from collections.abc import Mapping
from typing import Any

from ..editor import Editor
from .encounter import PsyCombatant, PsyEncounter


class PsyEditor(Editor):
    keeps_wounds = True

    def stats(self, combatant: PsyCombatant) -> dict[str, int]:
        return {"physical": combatant.physical, "mental": combatant.mental}

    def implied_hp(self, encounter: PsyEncounter, fighter: Any, changes: Mapping[str, Any]) -> int:
        """Each wound that is added or taken away counts, on top of any earlier ruling."""
        house = encounter.house_rules
        harms = {"injuries": house.injury_harm, "scratches": house.scratch_harm}
        before = sum(harm * getattr(fighter, wound) for wound, harm in harms.items())
        after = sum(
            harm * changes.get(wound, getattr(fighter, wound)) for wound, harm in harms.items()
        )
        # Somebody who is out may have taken more harm than it needed.
        left = fighter.hp or min(fighter.max_hp - before, 0)
        return left + before - after
