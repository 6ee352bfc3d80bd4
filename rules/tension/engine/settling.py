"""Making a state whole after it is built, loaded or edited."""

from ...engine.bits import bit, each, has, only_if, size
from ...engine.kernel import cold, compiled
from ...engine.records import NOBODY
from ...engine.rounds import check_end, count_heads, is_one_sided, sheet_of
from ...engine.scene import first_goal_met
from ...engine.words import DOWN, FIRST_ABILITY, FOR_STRENGTH, HOLD, ONGOING, STANDING
from .presence import (
    about_to_lose,
    enter,
    fall,
    heal,
    hurt,
    leave,
    note_interrupts,
    roll_all_max_hp,
    set_hp,
    stop_guarding,
)
from .records import TensionTables
from .state import CHARM, FIRST_CUSTOM, NONE, SHOCK, STUN, TensionState
from .stats import refresh, roll_all, set_visibility, take_stock
from .statuses import LASTING, REDUCTIONS, edge
from .traits import review_all
from .turns import rank_all

CHARM_TURNS = 2


@cold
def settle(fight: TensionState, tables: TensionTables) -> None:
    count_heads(fight)
    fight.hidden = fight.guards = fight.interrupters = fight.quick = fight.slowest = 0
    fight.ailing = fight.altered = fight.owed = 0
    fight.extra_count = fight.count if tables.has_mechanics else 0
    fight.holding, fight.is_ranked = fight.standing, False
    for who in range(fight.count):
        _derive(fight, tables, who)
    if tables.has_mechanics:
        review_all(fight, tables)
        if fight.round_number > 0:
            roll_all_max_hp(fight, tables)  # a newcomer's
    for who in range(fight.count):
        refresh(fight, tables, who)
        for kind in range(FIRST_CUSTOM):
            _complete_status(fight, tables, who, kind)
        refresh(fight, tables, who)
        take_stock(fight, tables, who)
    for who in range(fight.count):
        unit = fight.units[who]
        if unit.presence == STANDING and unit.hp == 0:
            fall(fight, tables, who, (who, 0, 0))
        elif unit.presence == DOWN and unit.hp > 0:
            enter(fight, tables, who, unit.hp)
        elif unit.presence != STANDING and not unit.arriving:
            leave(fight, tables, who, unit.presence)
    if not tables.has_mechanics:
        check_end(fight, tables)
    elif fight.round_number > 0 and fight.outcome == ONGOING:
        fight.step_open |= is_one_sided(fight) or first_goal_met(fight, tables) != NOBODY
    if fight.round_number == 0 and tables.ambushers == NOBODY and not tables.has_own_order:
        rank_all(fight, tables)  # once for all the fights that start so
        fight.position = size(fight.standing)


@compiled
def _derive(fight: TensionState, tables: TensionTables, who: int) -> None:
    unit, sheet = fight.units[who], sheet_of(fight, tables, who)
    if not (has(sheet.ability_moves, unit.wielded) and sheet.abilities[unit.wielded].weapon):
        unit.wielded = FIRST_ABILITY
    if not has(sheet.ability_moves, unit.declared):
        unit.declared = HOLD
    if not (tables.has_mechanics and has(sheet.ability_moves, unit.winding)):
        unit.winding = HOLD
    unit.tension = min(unit.tension, tables.house.max_tension)
    if unit.guarding == NOBODY or fight.units[unit.guarding].side != unit.side:
        stop_guarding(fight, who)
    else:
        fight.guards |= bit(who)
        fight.guarded |= bit(unit.guarding)
    note_interrupts(fight, tables, who)
    set_hp(fight, who, unit.hp)
    set_visibility(fight, who, unit.invisible, unit.revealed)
    fight.altered |= only_if(bit(who), unit.shield > 0)
    fight.owed |= only_if(bit(who), unit.extra_actions > 0 and unit.presence == STANDING)
    unit.recharging &= sheet.limited_moves
    unit.afflicted = unit.boosted = unit.custom = unit.cooling = 0
    unit.in_force = -1 if tables.has_mechanics else 0  # so that the review works it all out
    for attribute in range(len(unit.boosts)):
        unit.boosted |= only_if(bit(attribute), unit.boosts[attribute].amount != 0)
    for kind in range(FIRST_CUSTOM):
        unit.afflicted |= only_if(bit(kind), unit.statuses[kind].degree != NONE)
    if tables.has_mechanics:
        extras = fight.extras[who]
        for at in range(len(extras.statuses)):
            held = extras.statuses[at]
            rule = tables.custom_statuses[at]
            held.stacks = min(max(held.stacks, rule.fewest), rule.stacks)
            unit.custom |= only_if(bit(FIRST_CUSTOM + at), held.stacks != 0)
        for move in range(len(extras.cooldowns)):
            unit.cooling |= only_if(bit(move), extras.cooldowns[move] > 0)
    fight.ailing |= only_if(bit(who), (unit.afflicted | unit.custom) != 0)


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
    if has(REDUCTIONS, kind) and status.amount <= 0:
        amount = roll_all(fight, tables, who, rule.dice[status.degree], FOR_STRENGTH, who)
        status.amount = max(amount + edge(fight, tables, who, who, kind), 1)
    if status.turns <= 0 and (kind == STUN or kind == CHARM):
        status.turns = CHARM_TURNS if kind == CHARM else rule.turns[status.degree]


@cold
def change_hp(fight: TensionState, tables: TensionTables, who: int, amount: int) -> None:
    if amount > 0:
        heal(fight, tables, who, (who, amount, 0))
    elif tables.has_mechanics:
        hurt(fight, tables, who, (who, about_to_lose(fight, tables, who, (who, -amount, 0)), 0))
    else:  # nothing hears of it, and the fight must not end before the others have their share
        set_hp(fight, who, max(fight.units[who].hp + amount, 0))
    fight.step_open = tables.has_mechanics


@compiled
def carry_over(fight: TensionState, tables: TensionTables, before: TensionState, who: int) -> None:
    """Bring in its wounds, Burn, Poison and what it has spent."""
    unit, earlier = fight.units[who], before.units[who]
    changed = earlier.form != who
    if unit.unrolled and not changed:
        unit.max_hp, unit.unrolled = earlier.max_hp, earlier.unrolled
    unit.hp = min(earlier.hp, unit.max_hp)
    unit.charges = earlier.charges
    if changed:
        kept = before.extras[who].own_charges
        unit.charges = min(kept - 1 if kept else earlier.charges, tables.sheets[who].full_charges)
    for kind in each(LASTING):
        status = earlier.statuses[kind]
        unit.statuses[kind].degree = NONE if status.turns else status.degree
    for move in range(len(unit.spent)):
        unit.spent[move] = before.extras[who].own_spent[move] if changed else earlier.spent[move]
        if tables.sheets[who].abilities[move].per_fight:
            unit.spent[move] = 0
