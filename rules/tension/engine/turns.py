"""Rounds and turns: the loop that runs from one decision to the next."""

from ...engine.bits import bit, each, first, has, only_if
from ...engine.expressions import MOST, roll_amount
from ...engine.journal import note
from ...engine.kernel import apart, cold, inlined
from ...engine.records import NOBODY
from ...engine.rounds import drop_the_fallen, line_up, next_in_order, open_round
from ...engine.words import (
    ACTS_AGAIN,
    ESCAPING,
    FOR_DAMAGE,
    HAZARD_HURTS,
    IMPROVISE,
    LOSES_TURN,
    ONGOING,
    RECHARGES,
    STANDING,
    SUFFERS,
    TO_LOSE_TURN,
    TO_RECHARGE,
    TURN,
)
from ...limits import MAX_NUMBER
from .actions import go_on_winding, lose_turn, take_action, turn_on_ally, withdraw
from .declaring import answer_window, resolve_declared
from .interrupts import ask_next, open_window, spend_interrupters_tension
from .menu import offer_turn
from .presence import about_to_lose, hurt, roll_all_max_hp, stop_guarding
from .records import TensionTables
from .state import (
    ACTING,
    ACTIONS,
    BEFORE_TURN,
    BETWEEN_TURNS,
    CHARM,
    DEX,
    FIGHT_START,
    NORMAL,
    OPEN,
    ROUND_END,
    ROUND_START,
    SEVERE,
    SPD,
    STRIKING,
    TURN_END,
    TURN_START,
    TensionState,
)
from .stats import ability_of, roll_all, set_visibility, succeeds, take_stock, trait_of
from .statuses import LASTING, count_down, give_status, inflict
from .steps import end_step, is_timed, renew, timed_event
from .verbs import GIVE_STATUS, INFLICT


@inlined
def decide(fight: TensionState, tables: TensionTables, move: int, target: int) -> None:
    fight.quiet_rounds = 0
    fight.step_open = tables.has_mechanics
    if move > IMPROVISE:
        withdraw(fight, tables, move)
    elif fight.reacting:
        answer_window(fight, tables, move, target)
    else:
        take_action(fight, tables, move, target)


@inlined
def advance(fight: TensionState, tables: TensionTables) -> None:
    """Play on until somebody must decide, or the fight is over."""
    while fight.outcome == ONGOING:
        if fight.window.open and ask_next(fight, tables):
            return
        if fight.phase == STRIKING:
            resolve_declared(fight, tables)
        elif fight.phase == BEFORE_TURN:
            _start_turn(fight, tables)
        if fight.step_open and fight.phase != STRIKING:
            end_step(fight, tables)
        if fight.outcome != ONGOING:
            break
        if fight.phase == STRIKING:
            continue  # a wind-up has come due
        if fight.phase == ACTING:
            unit = fight.units[fight.turn]
            is_hindered = unit.forbids & bit(ESCAPING) | unit.afflicted & bit(CHARM)
            if is_hindered and fight.actions_left > 0 and _acts_against_its_will(fight, tables):
                continue
            # Where nobody could act for a whole round, a lone Hold lets a game master step in.
            stalled = fight.quiet_rounds > 1 and has(fight.standing, fight.turn)
            if fight.actions_left > 0 or stalled:
                offer_turn(fight, tables)
                return
            _end_turn(fight, tables)
        if fight.outcome == ONGOING:
            _next_turn(fight, tables)
    fight.moves = 0
    for who in each(fight.standing):
        fight.units[who].tension = 0


@cold
def _acts_against_its_will(fight: TensionState, tables: TensionTables) -> bool:
    """If not, it may still lose its actions."""
    unit = fight.units[fight.turn]
    if has(unit.forbids, ESCAPING):
        note(fight, tables, (LOSES_TURN, fight.turn, fight.turn, 0, 0))
        fight.actions_left = 0
    elif unit.statuses[CHARM].degree == SEVERE:
        turn_on_ally(fight, tables)
        return True
    elif unit.statuses[CHARM].degree == NORMAL:
        lose_turn(fight, tables)
    return False


@inlined
def _next_turn(fight: TensionState, tables: TensionTables) -> None:
    while True:
        if fight.owed:
            _start_extra_turn(fight, tables, first(fight.owed))
            return
        who = next_in_order(fight)
        if who != NOBODY:
            break
        if tables.has_mechanics and fight.round_number == 0:
            roll_all_max_hp(fight, tables)
        elif has(tables.heard, ROUND_END):
            fight.had_extra = 0  # one that is given now is taken in the next round, and is its one
            timed_event(fight, tables, ROUND_END, fight.standing)
            if fight.outcome != ONGOING:
                return
        if not open_round(fight, tables):
            return
        fight.quiet_rounds += 1
        fight.acted, fight.had_extra = 0, fight.owed
        if tables.has_mechanics:
            end_step(fight, tables)
            if fight.round_number == 1 and has(tables.timed, FIGHT_START):
                timed_event(fight, tables, FIGHT_START, fight.standing)
            if has(tables.timed, ROUND_START):
                timed_event(fight, tables, ROUND_START, fight.standing)
            if fight.outcome != ONGOING:
                return
        if fight.is_ranked:
            drop_the_fallen(fight)
        else:
            rank_all(fight, tables)
    fight.turn = who
    fight.phase = BEFORE_TURN
    open_window(fight)


@apart
def rank_all(fight: TensionState, tables: TensionTables) -> None:
    ambush = fight.round_number == 1 and tables.ambushers != NOBODY
    fight.slowest = MAX_NUMBER
    for who in each(fight.standing):
        unit = fight.units[who]
        speed, dex = unit.stats[SPD], unit.stats[DEX]
        fight.slowest = min(fight.slowest, speed if speed > 0 else MAX_NUMBER)
        surprised = ambush and unit.side != tables.ambushers
        leads = not ambush or has(tables.ambushing, who)
        unit.rank = 2 * min(speed, dex) if surprised else 2 * speed + int(leads)
        unit.rank = unit.rank << 32 | dex
    if tables.has_own_order:
        _rank_by_house_rule(fight, tables, ambush)
    if tables.has_action_verbs:
        _rank_by_lead(fight)
    line_up(fight)
    fight.is_ranked = not (ambush or tables.has_own_order or tables.has_action_verbs)


@cold
def _rank_by_house_rule(fight: TensionState, tables: TensionTables, ambush: bool) -> None:
    """An ambush still goes by SPD."""
    for who in each(only_if(fight.standing, tables.order_once or not ambush)):
        extras = fight.extras[who]
        result = int(extras.initiative)
        result = result or 1 + roll_amount(fight, tables, tables.order, (who, who, 0), who)
        extras.initiative = min(result, MOST) if tables.order_once else 0
        if not ambush:
            fight.units[who].rank = result << 32 | int(fight.units[who].stats[DEX])


@cold
def _rank_by_lead(fight: TensionState) -> None:
    for who in each(fight.standing):
        fight.units[who].rank += int(fight.extras[who].lead) * 2**61
        fight.extras[who].lead = 0


@cold
def _start_extra_turn(fight: TensionState, tables: TensionTables, who: int) -> None:
    unit = fight.units[who]
    fight.turn, fight.phase, fight.extra_turn = who, ACTING, True
    fight.actions_left = only_if(unit.extra_actions, unit.stats[SPD] > 0 and not unit.winding)
    fight.actions_used, fight.tensed = 0, False
    fight.owed &= ~bit(who)
    unit.extra_actions = unit.used_freely = 0
    renew(fight, tables, TURN_START)
    take_stock(fight, tables, who)
    note(fight, tables, (TURN, who, who, 0, fight.actions_left))
    if fight.actions_left:
        note(fight, tables, (ACTS_AGAIN, who, who, 0, fight.actions_left))
    _risk_losing_turn(fight, tables, who)


@inlined
def count_actions(fight: TensionState, tables: TensionTables, who: int) -> int:
    actions, bonus = _actions_by_speed(fight, tables, who), fight.units[who].stats[ACTIONS]
    return min(max(actions + bonus, 0), tables.house.max_actions) if bonus and actions else actions


@inlined
def _actions_by_speed(fight: TensionState, tables: TensionTables, who: int) -> int:
    speed, house = fight.units[who].stats[SPD], tables.house
    if speed == 0:
        return 0
    if speed < house.extra_action_ratio * fight.slowest:
        return 1
    at = fight.position  # most often, one who is a little slower is soon to have a turn
    while fight.order[at] != NOBODY and not house.inherit_actions:
        other = fight.units[fight.order[at]]
        is_close = other.stats[SPD] < speed < house.extra_action_ratio * other.stats[SPD]
        if is_close and other.presence == STANDING and not other.waiting:
            return 1
        at += 1
    return _actions_over_the_slower(fight, tables, speed)


@apart
def _actions_over_the_slower(fight: TensionState, tables: TensionTables, speed: int) -> int:
    actions, house = 1, tables.house
    while actions < house.max_actions:
        slower = 0
        for other in each(fight.standing):
            unit = fight.units[other]
            counts = (unit.stats[SPD] < speed) & (not unit.waiting)
            slower = max(slower, unit.stats[SPD] if counts else 0)
        if slower > 0 and speed >= house.extra_action_ratio * slower:
            actions += 1
        elif slower == 0 or not house.inherit_actions:
            break
        speed = slower
    return actions


@inlined
def _start_turn(fight: TensionState, tables: TensionTables) -> None:
    who = fight.turn
    unit = fight.units[who]
    spend_interrupters_tension(fight)
    if fight.step_open:
        end_step(fight, tables)
    fight.phase = ACTING
    fight.actions_used = fight.actions_left = 0
    fight.tensed = fight.extra_turn = False
    if not _has_its_turn(fight):
        return
    fight.acted |= bit(who)
    fight.actions_left = unit.put_off or count_actions(fight, tables, who)
    note(fight, tables, (TURN, who, who, 0, fight.actions_left))
    if unit.put_off:
        unit.put_off = 0
        return
    unit.stance = OPEN
    unit.held = 0
    fight.holding &= ~bit(who)
    stop_guarding(fight, who)
    if unit.revealed:
        set_visibility(fight, who, unit.invisible, False)
    if unit.recharging | unit.used_freely:
        _recharge(fight, tables, who)
    if unit.afflicted & LASTING or unit.hazard:
        _suffer(fight, tables, who)
    if unit.winding | tables.has_lost_turns or is_timed(fight, tables, TURN_START, who):
        _see_to_turn_start(fight, tables, who)


@apart
def _see_to_turn_start(fight: TensionState, tables: TensionTables, who: int) -> None:
    if _has_its_turn(fight):
        timed_event(fight, tables, TURN_START, bit(who))
        if tables.has_lost_turns and fight.outcome == ONGOING:
            _risk_losing_turn(fight, tables, who)
        if fight.units[who].winding and fight.outcome == ONGOING:
            go_on_winding(fight, tables)


@cold
def _recharge(fight: TensionState, tables: TensionTables, who: int) -> None:
    unit = fight.units[who]
    for move in each(unit.recharging):
        ability = ability_of(fight, tables, who, move)
        if succeeds(fight, tables, who, ability.recharge, TO_RECHARGE, who):
            unit.recharging &= ~bit(move)
            note(fight, tables, (RECHARGES, who, who, ability.label, 0))
    unit.used_freely = 0
    take_stock(fight, tables, who)


@cold
def _risk_losing_turn(fight: TensionState, tables: TensionTables, who: int) -> None:
    """Nothing is rolled for a turn in which it would not act anyway."""
    unit = fight.units[who]
    waits = unit.winding and fight.extras[who].winding_turns > 1
    if waits or has(unit.forbids, ESCAPING) or unit.statuses[CHARM].degree == NORMAL:
        return
    for at in each(unit.in_force):
        chance = int(trait_of(fight, tables, who, at).loses_turn)
        if not (chance and fight.actions_left):
            continue
        if chance >= 100 or succeeds(fight, tables, who, chance, TO_LOSE_TURN, who):
            note(fight, tables, (LOSES_TURN, who, who, 0, 0))
            fight.actions_left = 0


@inlined
def _has_its_turn(fight: TensionState) -> bool:
    """Going down ends a turn, even for one who rises again at once."""
    is_up = has(fight.standing, fight.turn) and not fight.units[fight.turn].waiting
    return is_up and fight.outcome == ONGOING


@cold
def _suffer(fight: TensionState, tables: TensionTables, who: int) -> None:
    """Burn, Poison, then a hazard."""
    unit = fight.units[who]
    for kind in each(unit.afflicted & LASTING):
        if unit.hp > 0:
            dice = tables.statuses[kind].dice[unit.statuses[kind].degree]
            damage = max(roll_all(fight, tables, who, dice, FOR_DAMAGE, who), 0)
            damage = about_to_lose(fight, tables, who, (who, damage, tables.status_kinds[kind]))
            note(fight, tables, (SUFFERS, who, who, kind, damage))
            hurt(fight, tables, who, (who, damage, tables.status_kinds[kind]))
    if unit.hazard:
        hazard = tables.hazards[unit.hazard]
        damage = (
            unit.hp
            if hazard.kills
            else roll_all(fight, tables, who, hazard.damage, FOR_DAMAGE, who)
        )
        damage = about_to_lose(fight, tables, who, (who, max(damage, 0), tables.hazard_kinds))
        if damage > 0:
            note(fight, tables, (HAZARD_HURTS, who, who, unit.hazard, damage))
            hurt(fight, tables, who, (who, damage, tables.hazard_kinds))
        if unit.hp > 0 and hazard.infliction.kind == INFLICT:
            inflict(fight, tables, who, who, hazard.infliction)
        if unit.hp > 0 and hazard.infliction.kind == GIVE_STATUS:
            give_status(fight, tables, (who, who, 0), who, hazard.infliction)
    if tables.has_mechanics:
        end_step(fight, tables)


@inlined
def _end_turn(fight: TensionState, tables: TensionTables) -> None:
    unit = fight.units[fight.turn]
    if fight.extra_turn:
        fight.extra_turn, fight.phase = False, BETWEEN_TURNS
        return
    if is_timed(fight, tables, TURN_END, fight.turn) and _has_its_turn(fight):
        timed_event(fight, tables, TURN_END, bit(fight.turn))
    if (unit.afflicted | unit.boosted | unit.custom | unit.cooling) and fight.outcome == ONGOING:
        count_down(fight, tables, fight.turn)
    fight.phase = BETWEEN_TURNS
    if fight.queued:  # for the statuses that have just ended
        end_step(fight, tables)
