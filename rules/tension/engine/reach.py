"""Whom a combatant can strike, and who takes the blow."""

from ...engine.bits import bit, each, has
from ...engine.kernel import cold, inlined
from ...engine.words import ENEMIES, PARTY
from .records import TensionTables
from .state import CHARM, LIGHT, TensionState


@inlined
def out_of_reach(fight: TensionState, who: int) -> int:
    """Its foes at whom nothing can be aimed."""
    return fight.untargetable & ~fight.sides[fight.units[who].side]


@inlined
def within_reach(
    fight: TensionState, tables: TensionTables, who: int, melee: bool, area: bool
) -> int:
    """Those of either side whom it could strike."""
    unit = fight.units[who]
    reach = fight.standing if area else fight.standing & ~fight.hidden
    reach &= ~out_of_reach(fight, who)
    if melee and tables.narrow:
        reach &= _front_lines(fight, tables, who)
    if unit.charmer >= 0 and unit.statuses[CHARM].degree == LIGHT:
        reach &= ~bit(unit.charmer)
    return reach


@cold
def _front_lines(fight: TensionState, tables: TensionTables, who: int) -> int:
    """Who can fight hand to hand in a narrow passage. Nobody, if `who` is not among them."""
    visible = fight.standing & ~fight.hidden & ~out_of_reach(fight, who)
    visible |= bit(who)  # striking would reveal it
    front = 0
    for side in (PARTY, ENEMIES):
        places = tables.narrow
        for other in each(visible & fight.sides[side]):
            if places > 0:
                front |= bit(other)
                places -= 1
    return front if has(front, who) else 0


@inlined
def after_guard(
    fight: TensionState, tables: TensionTables, who: int, melee: bool, target: int
) -> int:
    if has(fight.guarded, target):
        return _guard_for(fight, tables, who, melee, target)
    return target


@cold
def _guard_for(
    fight: TensionState, tables: TensionTables, who: int, melee: bool, target: int
) -> int:
    guards = fight.guards & ~bit(who) & within_reach(fight, tables, who, melee, False)
    for guard in each(guards):
        if fight.units[guard].guarding == target:
            return guard
    return target
