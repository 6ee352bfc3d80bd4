"""Which passives, gear, statuses, hazards and auras hold for each combatant."""

from ...engine.bits import bit, each, has, only_if
from ...engine.expressions import holds
from ...engine.kernel import apart, compiled, inlined
from ...engine.rounds import sheet_of
from ...engine.words import INTERACT
from .records import TensionTables
from .state import (
    FIRST_CUSTOM,
    FIRST_HAZARD_TRAIT,
    FIRST_STATUS_TRAIT,
    TARGETS_EVENTS,
    WATCHER_ROWS,
    TensionState,
)
from .stats import refresh, take_stock, trait_of


@inlined
def review_conditions(fight: TensionState, tables: TensionTables) -> None:
    """Call this after anything that a passive's `if` could ask about has changed."""
    if tables.has_changing_traits:
        review_all(fight, tables)


@inlined
def review(fight: TensionState, tables: TensionTables, who: int) -> None:
    """Call this after its statuses, hazard, gear, form or presence have changed."""
    if tables.has_mechanics:
        _review_after(fight, tables, who)


@apart
def _review_after(fight: TensionState, tables: TensionTables, who: int) -> None:
    if tables.has_changing_traits or tables.has_auras:
        review_all(fight, tables)
        return
    traits = _own_traits(fight, tables, who)
    if traits != fight.units[who].in_force:
        put_in_force(fight, tables, who, traits)


@apart
def review_all(fight: TensionState, tables: TensionTables) -> None:
    spreaders = 0
    for who in each(fight.standing):
        spreaders |= only_if(bit(who), sheet_of(fight, tables, who).aura_traits != 0)
    for who in range(fight.count):
        traits = _own_traits(fight, tables, who)
        if spreaders and has(fight.standing, who):
            traits |= _auras_on(fight, tables, who, spreaders & ~bit(who))
        if traits != fight.units[who].in_force:
            put_in_force(fight, tables, who, traits)
        elif tables.has_varying_traits:
            refresh(fight, tables, who)


@compiled
def _own_traits(fight: TensionState, tables: TensionTables, who: int) -> int:
    unit, sheet = fight.units[who], sheet_of(fight, tables, who)
    traits = sheet.constant_traits | (int(unit.custom) >> FIRST_CUSTOM) * bit(FIRST_STATUS_TRAIT)
    if unit.hazard:
        traits |= bit(FIRST_HAZARD_TRAIT + unit.hazard - 1)
    for at in each(sheet.changing_traits):
        traits |= only_if(bit(at), _holds(fight, tables, who, at))
    return traits


@compiled
def _holds(fight: TensionState, tables: TensionTables, who: int, at: int) -> bool:
    trait = trait_of(fight, tables, who, at)
    if trait.put_on_by:
        return not has(fight.units[who].stowed, trait.put_on_by)
    return holds(fight, tables, trait.condition, (who, who, 0))


@compiled
def _auras_on(fight: TensionState, tables: TensionTables, who: int, spreaders: int) -> int:
    """Of those with one name, only the first in the file counts."""
    auras = 0
    for owner in each(spreaders):
        for at in each(sheet_of(fight, tables, owner).aura_traits):
            trait = trait_of(fight, tables, owner, at)
            is_foe = fight.units[owner].side != fight.units[who].side
            if is_foe == trait.gives_to_foes and not auras & trait.namesakes:
                auras |= only_if(trait.gives, _holds(fight, tables, owner, at))
    return auras


@compiled
def put_in_force(fight: TensionState, tables: TensionTables, who: int, traits: int) -> None:
    unit = fight.units[who]
    unit.in_force = traits
    unit.forbids = unit.forbidden = unit.hears = 0
    watches, alters, untargetable = 0, unit.shield > 0, False
    for at in each(traits):
        trait = trait_of(fight, tables, who, at)
        unit.forbids |= trait.forbids
        unit.hears |= trait.hears
        watches |= trait.watches
        alters |= trait.alters
        untargetable |= trait.untargetable
    watches |= watches >> WATCHER_ROWS | watches >> 2 * WATCHER_ROWS
    for event in range(WATCHER_ROWS):
        others = fight.watchers[event] & ~bit(who)
        fight.watchers[event] = others | only_if(bit(who), has(watches, event))
    fight.altered = fight.altered & ~bit(who) | only_if(bit(who), alters)
    fight.untargetable = fight.untargetable & ~bit(who) | only_if(bit(who), untargetable)
    is_wary = unit.hears & TARGETS_EVENTS != 0
    fight.wary = fight.wary & ~bit(who) | only_if(bit(who), is_wary)
    if is_helpless(fight, who):
        unit.held = 0
    refresh(fight, tables, who)
    take_stock(fight, tables, who)


@inlined
def is_helpless(fight: TensionState, who: int) -> bool:
    """Only `forbids: all` reaches the use of terrain."""
    return has(fight.units[who].forbids, INTERACT)
