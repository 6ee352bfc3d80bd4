"""Tension's part in the features: the plain state of a combatant, and what an ability costs."""

from ....rules.engine.bits import bit, each, has, size
from ....rules.engine.kernel import compiled, inlined
from ....rules.engine.rounds import sheet_of
from ....rules.tension.engine.records import TensionTables
from ....rules.tension.engine.state import BLOCKING, EVADING, FIRST_CUSTOM, ON_DOWN, TensionState
from ....rules.tension.engine.targets import struck_by
from ..scaling import share, squashed
from .columns import OptionRow, UnitRow
from .parts import UNKNOWN

_HASH_BITS = 2**48 - 1


@compiled
def condition_hash(fight: TensionState, tables: TensionTables, who: int) -> int:
    unit = fight.units[who]
    total = _mixed(unit.lacking, unit.wielded + 32 * (unit.stance + 4 * unit.tension))
    total = _mixed(total, unit.guarding + 64 * (unit.hazard + 8 * unit.cover))
    total = _mixed(total, has(fight.hidden, who))
    for at in range(len(unit.stats)):
        total = _mixed(total, unit.stats[at])
    for kind in each(unit.afflicted):
        total = _mixed(
            total, kind + 8 * (unit.statuses[kind].degree + 4 * unit.statuses[kind].turns)
        )
    if tables.has_mechanics:
        total = _mixed(_mixed(total, unit.in_force & _HASH_BITS), unit.in_force >> 48)
        total = _mixed(_mixed(total, unit.cooling), unit.shield)
        total = _mixed(total, unit.form + 32 * unit.winding)
        for kind in each(unit.custom):
            status = fight.extras[who].statuses[kind - FIRST_CUSTOM]
            total = _mixed(total, status.stacks + 128 * status.turns)
    return total


@inlined
def _mixed(total: int, more: int) -> int:
    return (int(total) * 1021 + int(more)) & _HASH_BITS


@compiled
def is_steady(fight: TensionState, tables: TensionTables) -> bool:
    timers = 0
    for who in each(fight.standing):
        unit = fight.units[who]
        timers |= unit.afflicted | unit.boosted | unit.hazard
    return timers == 0 and not tables.has_mechanics


@compiled
def fall_matters(fight: TensionState, tables: TensionTables, who: int) -> bool:
    heard = has(fight.units[who].hears, ON_DOWN) or fight.watchers[ON_DOWN] != 0
    return heard or tables.goal_count > 0 or fight.awaited != 0


@compiled
def reached(fight: TensionState, tables: TensionTables, move: int, target: int) -> int:
    who = fight.actor
    sheet = sheet_of(fight, tables, who)
    if not has(sheet.ability_moves, move):
        return bit(target)
    return struck_by(fight, tables, who, sheet.abilities[move], target)


@compiled
def cost_of_wounding(fight: TensionState, tables: TensionTables, move: int) -> int:
    unit, sheet = fight.units[fight.actor], sheet_of(fight, tables, fight.actor)
    if tables.has_mechanics or unit.tension or fight.hidden or not has(sheet.plain_moves, move):
        return UNKNOWN
    return UNKNOWN if sheet.abilities[move].first_effects.stop else int(sheet.abilities[move].cost)


@compiled
def reserves(fight: TensionState, tables: TensionTables, who: int) -> float:
    """A good home-made status counts for it and a bad one against it, whatever they do."""
    unit = fight.units[who]
    good = unit.custom & tables.good_statuses
    return float(unit.charges + size(good) - size(unit.custom & ~good))


@compiled
def describe_condition(fight: TensionState, tables: TensionTables, who: int, out: UnitRow) -> None:
    unit, sheet = fight.units[who], sheet_of(fight, tables, who)
    usable = sheet.ability_moves & ~unit.lacking & ~unit.forbidden & ~unit.banned
    out.tension = squashed(unit.tension / 3)
    out.charges = squashed(unit.charges / 6)
    out.blocking, out.evading = unit.stance == BLOCKING, unit.stance == EVADING
    out.interrupts = usable & sheet.interrupt_moves != 0
    out.holding = out.interrupts * (unit.held > 0)
    for guard in each(fight.guards):
        if fight.units[guard].guarding == who:
            out.guarded = 1.0
    out.guarding = has(fight.guards, who)
    out.covered = squashed(unit.cover / 30)
    out.caught = unit.hazard > 0
    out.afflicted = squashed((size(unit.afflicted) + size(unit.custom & ~tables.good_statuses)) / 2)
    out.boosted = squashed((size(unit.boosted) + size(unit.custom & tables.good_statuses)) / 2)
    out.winding, out.triggers = unit.winding != 0, unit.hears != 0
    out.supports = squashed(size(usable & ~sheet.hostile_moves & ~sheet.interrupt_moves) / 2)
    supplies = 0
    for move in each(usable & sheet.limited_moves):
        supplies += min(max(sheet.abilities[move].uses - unit.spent[move], 0), 3)
    out.supplies = squashed(supplies / 3)
    out.summoned = sheet.summoned
    out.summoner = sheet.own_summons & fight.standing != 0


@compiled
def describe_cost(fight: TensionState, tables: TensionTables, move: int, out: OptionRow) -> None:
    unit, sheet = fight.units[fight.actor], sheet_of(fight, tables, fight.actor)
    if has(sheet.ability_moves, move):
        ability = sheet.abilities[move]
        out.cost = share(ability.cost, unit.charges)
        out.scarcity = share(1, ability.uses - unit.spent[move])
        out.interrupt = ability.interrupt
