"""Declaring an ability, the interrupts that answer it, and resolving it."""

from ...engine.bits import bit, each, only_if
from ...engine.journal import note, roll
from ...engine.kernel import apart, cold, inlined
from ...engine.records import NOBODY
from ...engine.rounds import sheet_of
from ...engine.words import (
    FAILS,
    FIZZLES,
    GUARDS,
    HOLD,
    IMPROVISE,
    INTERRUPTS,
    MISSES,
    TO_INTERRUPT,
)
from .announcing import announce_ability, is_noticed
from .hits import raise_miss
from .interrupts import has_fizzled, open_window, spend_interrupters_tension, spend_tension
from .permissions import price_of
from .records import AbilityRecord, TensionSheet, TensionTables
from .resolving import resolve, resolve_action
from .state import ACTING, ON_ACT, STRIKING, WOULD_ACT, TensionState
from .stats import ability_of, set_visibility, take_stock
from .statuses import with_this_turn
from .targets import first_struck, is_area, struck_by
from .triggers import IN_ACTION

_MOST_COUNTED = 2**15 - 1


@inlined
def use_action(fight: TensionState) -> None:
    fight.actions_left = max(fight.actions_left - 1, 0)
    fight.actions_used += 1


@inlined
def pay(
    fight: TensionState, tables: TensionTables, who: int, sheet: TensionSheet, move: int
) -> None:
    unit, ability = fight.units[who], sheet.abilities[move]
    unit.charges -= (
        _note_price(fight, tables, who, ability) if tables.follows_actions else ability.cost
    )
    unit.spent[move] += unit.spent[move] < _MOST_COUNTED
    if ability.must_wait:
        _start_waiting(fight, who, ability, move)
    if (unit.charges < sheet.dearest) | (unit.spent[move] == ability.uses) | ability.must_wait:
        take_stock(fight, tables, who)


@apart
def _note_price(
    fight: TensionState, tables: TensionTables, who: int, ability: AbilityRecord
) -> int:
    price = price_of(fight, tables, who, ability) if ability.repriced else int(ability.cost)
    price = min(price, fight.units[who].charges)
    fight.extras[who].paid = min(price, _MOST_COUNTED)
    return price


@cold
def _start_waiting(fight: TensionState, who: int, ability: AbilityRecord, move: int) -> None:
    unit = fight.units[who]
    if ability.cooldown:
        fight.extras[who].cooldowns[move] = with_this_turn(fight, who, ability.cooldown)
        unit.cooling |= bit(move)
    unit.recharging |= only_if(bit(move), ability.recharge > 0)
    unit.used_freely |= only_if(bit(move), ability.free)


@inlined
def _take_aim(
    fight: TensionState, tables: TensionTables, who: int, ability: AbilityRecord, target: int
) -> tuple[int, int]:
    """Fix its targets, and the first of them. A striker is seen, and in melee leaves its cover."""
    unit = fight.units[who]
    targets = struck_by(fight, tables, who, ability, target)
    chosen = first_struck(fight, ability, targets, target)
    if ability.strikes:
        if chosen != target and not is_area(ability):
            note(fight, tables, (GUARDS, chosen, target, 0, 0))
        if unit.invisible:
            set_visibility(fight, who, True, True)
        if ability.melee:
            unit.cover = 0
    return targets, chosen


@inlined
def declare(
    fight: TensionState, tables: TensionTables, ability: AbilityRecord, move: int, target: int
) -> None:
    """It resolves once any interrupts are over."""
    who, strike = fight.turn, fight.strike
    fight.units[who].declared = move
    strike.targets, strike.first = _take_aim(fight, tables, who, ability, target)
    strike.sure_hits = strike.sure_misses = 0
    fight.phase = STRIKING
    if is_noticed(fight, tables, WOULD_ACT, who):
        announce_ability(fight, tables, WOULD_ACT, who, ability, strike.first)
    if ability.strikes or tables.answers_actions:
        open_window(fight)


@inlined
def resolve_declared(fight: TensionState, tables: TensionTables) -> None:
    who, strike = fight.turn, fight.strike
    unit = fight.units[who]
    move = unit.declared
    ability = ability_of(fight, tables, who, move)
    if move == HOLD or (ability.strikes and has_fizzled(fight)):
        if strike.targets:  # or else it was cancelled, which has been told
            note(fight, tables, (FIZZLES, who, who, 0, 0))
    else:
        if is_noticed(fight, tables, ON_ACT, who):
            announce_ability(fight, tables, ON_ACT, who, ability, strike.first)
        targets = strike.targets & fight.standing if ability.strikes else strike.targets
        if strike.sure_misses:
            _note_sure_misses(fight, tables, ability, targets & strike.sure_misses)
        aim = (targets, strike.first, strike.sure_hits, strike.sure_misses)
        resolve_action(fight, tables, who, ability, aim)
    if not (ability.consumable | ability.free):
        fight.window.users &= ~bit(who)
        spend_tension(fight, who)
    spend_interrupters_tension(fight)
    unit.kept_tension = 0
    unit.declared = HOLD
    fight.phase = ACTING
    fight.step_open = tables.has_mechanics


@cold
def _note_sure_misses(
    fight: TensionState, tables: TensionTables, ability: AbilityRecord, targets: int
) -> None:
    for target in each(targets):
        note(fight, tables, (MISSES, fight.turn, target, fight.units[fight.turn].declared, 0))
        raise_miss(fight, tables, ability, fight.turn, target)


@cold
def answer_window(fight: TensionState, tables: TensionTables, move: int, target: int) -> None:
    who, window = fight.actor, fight.window
    window.asking += 1
    if move == HOLD:
        window.passed |= bit(who)
        return
    window.passed = 0
    window.users |= bit(who)
    if who == fight.turn and fight.phase == STRIKING:
        use_action(fight)
    else:
        fight.units[who].held -= 1
    if move != IMPROVISE:
        fight.units[who].tried |= bit(move)
        try_interrupt(fight, tables, who, move, target)


@cold
def try_interrupt(
    fight: TensionState, tables: TensionTables, who: int, move: int, target: int
) -> None:
    ability, strike, house = ability_of(fight, tables, who, move), fight.strike, tables.house
    note(fight, tables, (INTERRUPTS, who, NOBODY if is_area(ability) else target, move, 0))
    pay(fight, tables, who, sheet_of(fight, tables, who), move)
    if is_noticed(fight, tables, ON_ACT, who):
        announce_ability(fight, tables, ON_ACT, who, ability, target)
    if roll(fight, tables, who, house.interrupt_die, TO_INTERRUPT, who) < house.interrupt_on:
        note(fight, tables, (FAILS, who, target, move, 0))
        return
    if ability.makes_hit:
        strike.sure_hits = strike.targets
        strike.sure_misses = 0
    if ability.makes_miss:
        strike.sure_misses |= bit(target)
    targets, chosen = _take_aim(fight, tables, who, ability, target)
    resolve(fight, tables, who, ability, (targets, chosen, 0, 0), IN_ACTION)
