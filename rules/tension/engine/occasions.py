"""What `source`, `other` and `action` stand for while amounts and conditions are worked out."""

from ...engine.kernel import compiled, inlined
from ..words import FACTS
from .records import AbilityRecord
from .state import FIRST_HAZARD_TRAIT, FIRST_STATUS_TRAIT, TensionState

Occasion = tuple[int, int, int, int]
"""The state's `source`, `other`, `kinds` and `facts`."""
FACT_BITS = 14
COST, PAID, ABILITY_ID, ELEMENT, ROLL = range(0, FACT_BITS * len(FACTS), FACT_BITS)
"""Where each number starts in `facts`."""
FACT_MASK = 2**FACT_BITS - 1


@inlined
def set_occasion(fight: TensionState, occasion: Occasion) -> Occasion:
    """Gives the one before, which the caller must put back."""
    before = (int(fight.source), int(fight.other), int(fight.kinds), int(fight.facts))
    fight.source, fight.other, fight.kinds, fight.facts = occasion
    return before


@inlined
def occasion_of(ability: AbilityRecord, who: int, whom: int) -> Occasion:
    return who + 1, whom + 1, int(ability.kinds), int(ability.facts)


@inlined
def with_fact(facts: int, start: int, number: int) -> int:
    return int(facts) & ~(FACT_MASK << start) | min(int(number), FACT_MASK) << start


@compiled
def source_of(fight: TensionState, owner: int, at: int) -> int:
    """Of that bit of its `in_force`: who gave the status, who summoned it, or else itself."""
    if FIRST_STATUS_TRAIT <= at < FIRST_HAZARD_TRAIT:
        return int(fight.extras[owner].statuses[at - FIRST_STATUS_TRAIT].source)
    caster = int(fight.units[owner].caster)
    return caster if caster >= 0 else int(owner)
