"""Making a state whole after it is built, loaded or edited."""

from ...engine.bits import bit, each, has
from ...engine.kernel import compiled
from ...engine.records import NOBODY
from ...engine.rounds import check_end, count_heads
from ...engine.words import DOWN, FIRST_ABILITY, FOR_STRENGTH, HOLD, STANDING
from .presence import enter, fall, leave, set_hp, stop_guarding
from .state import CHARM, NONE, SHOCK, STUN, TensionState, TensionTables
from .stats import refresh, roll_all, set_visibility, take_stock
from .statuses import LASTING, REDUCTIONS, edge

CHARM_TURNS = 2


@compiled
def settle(fight: TensionState, tables: TensionTables) -> None:
    count_heads(fight)
    fight.hidden = fight.guards = fight.interrupters = fight.quick = fight.slowest = 0
    fight.ailing = 0
    fight.holding = fight.standing
    for who in range(fight.count):
        _derive(fight, tables, who)
    for who in range(fight.count):
        unit = fight.units[who]
        if unit.presence == STANDING and unit.hp == 0:
            fall(fight, tables, who)
        elif unit.presence == DOWN and unit.hp > 0:
            enter(fight, who, unit.hp)
        elif unit.presence != STANDING:
            leave(fight, tables, who, unit.presence)
    check_end(fight, tables)


@compiled
def _derive(fight: TensionState, tables: TensionTables, who: int) -> None:
    unit, sheet = fight.units[who], tables.sheets[who]
    if not (has(sheet.ability_moves, unit.wielded) and sheet.abilities[unit.wielded].weapon):
        unit.wielded = FIRST_ABILITY
    if not has(sheet.ability_moves, unit.declared):
        unit.declared = HOLD
    unit.tension = min(unit.tension, tables.house.max_tension)
    if unit.guarding == NOBODY or fight.units[unit.guarding].side != unit.side:
        stop_guarding(fight, who)
    else:
        fight.guards |= bit(who)
        fight.guarded |= bit(unit.guarding)
    if sheet.interrupt_moves:
        fight.interrupters |= bit(who)
    if sheet.interrupt_moves & ~sheet.answering_moves:
        fight.quick |= bit(who)
    set_hp(fight, who, unit.hp)
    set_visibility(fight, who, unit.invisible, unit.revealed)
    unit.afflicted = unit.boosted = 0
    for attribute in range(len(unit.boosts)):
        if unit.boosts[attribute].amount:
            unit.boosted |= bit(attribute)
    refresh(fight, tables, who)
    for kind in range(len(unit.statuses)):
        _complete_status(fight, tables, who, kind)
    refresh(fight, tables, who)
    take_stock(fight, tables, who)


@compiled
def _complete_status(fight: TensionState, tables: TensionTables, who: int, kind: int) -> None:
    """A game master may give only the degree. Such a status is rolled here, and never resisted."""
    unit = fight.units[who]
    status, rule = unit.statuses[kind], tables.statuses[kind]
    if status.degree == NONE:
        status.amount = status.turns = 0
        unit.charmer = NOBODY if kind == CHARM else unit.charmer
        unit.shock_rests = unit.shock_rests and kind != SHOCK
        return
    unit.afflicted |= bit(kind)
    fight.ailing |= bit(who)
    if has(REDUCTIONS, kind) and status.amount <= 0:
        amount = roll_all(fight, tables, who, rule.dice[status.degree], FOR_STRENGTH)
        status.amount = max(amount + edge(fight, tables, who, who, kind), 1)
    if status.turns <= 0 and (kind == STUN or kind == CHARM):
        status.turns = CHARM_TURNS if kind == CHARM else rule.turns[status.degree]


@compiled
def carry_over(fight: TensionState, tables: TensionTables, before: TensionState, who: int) -> None:
    """Bring in its wounds, Burn, Poison and what it has spent."""
    unit, earlier = fight.units[who], before.units[who]
    unit.hp = min(earlier.hp, unit.max_hp)
    unit.charges = earlier.charges
    for kind in each(LASTING):
        unit.statuses[kind].degree = earlier.statuses[kind].degree
    for move in range(len(unit.spent)):
        unit.spent[move] = earlier.spent[move]
