"""Rest and cure between fights."""

from collections.abc import Iterable

from ...errors import known_word
from ..combatant import TensionCombatant
from ..house import STANDARD, TensionRules
from ..words import GROUPS, STATUSES, statuses_in


def rest(character: TensionCombatant, house: TensionRules = STANDARD) -> TensionCombatant:
    """HP, charges and abilities' uses come back. Items that were used stay gone."""
    left = [item.model_copy(update={"uses": character.uses_left(item)}) for item in character.items]
    rested = character.changed(
        hp=None,
        charges=None,
        spent={},
        # Tactics may name an item, so an empty one stays listed for those who have any.
        items=[item for item in left if character.tactics or item.uses != 0],
    )
    return cure(rested) if house.rest_cures else rested


def cure(character: TensionCombatant, statuses: Iterable[str] = ("all",)) -> TensionCombatant:
    """Removes the statuses, or groups of them."""
    cured = statuses_in(tuple(known_word(one, (*STATUSES, *GROUPS), "status") for one in statuses))
    kept = {status: degree for status, degree in character.statuses.items() if status not in cured}
    return character.changed(statuses=kept)
