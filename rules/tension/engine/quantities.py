"""The numbers that conditions and amounts can ask about a combatant."""

from ...engine.bits import each, has, size
from ...engine.kernel import compiled
from ..words import QUANTITIES
from .records import TensionTables
from .state import BLOCKING, EVADING, FIRST_CUSTOM, TensionState

HP, TENSION, CHARGES, ACTIONS, BLOCKS, EVADES, GUARDED, HIDDEN, COVER, HAZARD = range(10)
BOOSTED, AFFLICTED, SHIELD, WINDING, LEVEL, ACTED, ID, WEAPON_POWER = range(10, 18)
FIRST_STATUS = QUANTITIES.index("stun")
FIRST_STAT = QUANTITIES.index("body")
STACKS_OF = len(QUANTITIES)
"""Added to a set of home-made statuses, it asks for their stacks."""


@compiled
def quantity(fight: TensionState, tables: TensionTables, who: int, which: int) -> int:
    unit = fight.units[who]
    if which >= STACKS_OF:
        stacks = 0
        for kind in each((which - STACKS_OF) & unit.custom):
            stacks += int(fight.extras[who].statuses[kind - FIRST_CUSTOM].stacks)
        return stacks
    if which >= FIRST_STAT:
        return unit.stats[which - FIRST_STAT]
    if which >= FIRST_STATUS:
        return unit.statuses[which - FIRST_STATUS].degree
    if which == HP:
        return unit.hp
    if which == TENSION:
        return unit.tension
    if which == CHARGES:
        return unit.charges
    if which == ACTIONS:
        return unit.held or (fight.actions_left if who == fight.turn else 0)
    if which == LEVEL:
        return tables.sheets[unit.form].level
    if which == ACTED:
        return int(has(fight.acted, who))
    if which == ID:
        return who + 1
    if which == WEAPON_POWER:
        weapon = tables.sheets[unit.form].abilities[unit.wielded]
        return weapon.power
    if which == COVER:
        return unit.cover
    if which == SHIELD:
        return unit.shield
    if which == WINDING:
        return int(unit.winding > 0)
    if which == BOOSTED:
        return size(unit.boosted)
    if which == AFFLICTED:
        return size(unit.afflicted | unit.custom & ~(tables.good_statuses | tables.counters))
    if which == BLOCKS or which == EVADES:
        return int(unit.stance == (BLOCKING if which == BLOCKS else EVADING))
    if which == GUARDED:
        guards = 0
        for guard in each(fight.guards):
            guards += fight.units[guard].guarding == who
        return guards
    return int(has(fight.hidden, who) if which == HIDDEN else unit.hazard > 0)
