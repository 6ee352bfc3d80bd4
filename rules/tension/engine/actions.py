"""Carrying out a decision."""

from ...engine.bits import bit, each, size
from ...engine.chance import nth
from ...engine.journal import note, roll
from ...engine.kernel import cold, inlined
from ...engine.records import NOBODY
from ...engine.rounds import allies_of
from ...engine.words import (
    ACTS,
    BLOCK,
    CAUGHT,
    CHARMED,
    COVERED,
    ESCAPE,
    ESCAPES,
    EVADE,
    FAILS,
    FIRST_INTERACTION,
    FIZZLES,
    FOR_VICTIM,
    GUARD,
    GUARDS,
    HOLD,
    IMPROVISE,
    INTERRUPTS,
    MISSES,
    SWAPS,
    TENSES,
    TENSION,
    TO_INTERRUPT,
)
from .effects import resolve
from .interrupts import has_fizzled, open_window, spend_interrupters_tension
from .menu import ability_refusal, is_area, targets_of
from .reach import after_guard, within_reach
from .state import ACTING, BLOCKING, EVADING, STRIKING, TensionState, TensionTables
from .stats import attempt, set_visibility, take_stock


@inlined
def take_action(fight: TensionState, tables: TensionTables, move: int, target: int) -> None:
    who = fight.turn
    unit = fight.units[who]
    if move == HOLD:
        note(fight, tables, (ACTS, who, who, move, fight.actions_left))
        unit.held = fight.actions_left
        fight.holding |= bit(who)
        fight.actions_left = 0
        return
    _use_action(fight)
    if move >= GUARD:
        _take_plain_action(fight, tables, move, target)
    elif tables.sheets[who].abilities[move].weapon and move != unit.wielded:
        note(fight, tables, (SWAPS, who, who, move, 0))
        unit.wielded = move
        take_stock(fight, tables, who)
        unit.tension = 0
    elif tables.sheets[who].abilities[move].interrupt:
        _try_interrupt(fight, tables, who, move, target)
        unit.tension = 0
    else:
        declare(fight, tables, move, target)


@inlined
def _use_action(fight: TensionState) -> None:
    fight.actions_left = max(fight.actions_left - 1, 0)
    fight.actions_used += 1


@inlined
def _take_plain_action(fight: TensionState, tables: TensionTables, move: int, target: int) -> None:
    who = fight.turn
    unit = fight.units[who]
    if move == TENSION:
        unit.tension += 1
        fight.tensed = True
        note(fight, tables, (TENSES, who, who, move, unit.tension))
        return
    if move != IMPROVISE:
        note(fight, tables, (ACTS, who, target, move, 0))
    if move == BLOCK or move == EVADE:
        unit.stance = BLOCKING if move == BLOCK else EVADING
        fight.actions_left = 0
        return
    if move == GUARD:
        unit.guarding = target
        fight.guards |= bit(who)
        fight.guarded |= bit(target)
    elif move != IMPROVISE:
        _use_terrain(fight, tables, move, target)
    unit.tension = 0


@cold
def _use_terrain(fight: TensionState, tables: TensionTables, move: int, whom: int) -> None:
    who, at = fight.turn, move - FIRST_INTERACTION
    target = fight.units[whom]
    feat = tables.hazards[target.hazard].escape if move == ESCAPE else tables.interactions[at].feat
    if not attempt(fight, tables, who, feat):
        note(fight, tables, (FAILS, who, whom, move, 0))
    elif move == ESCAPE:
        note(fight, tables, (ESCAPES, who, who, target.hazard, 0))
        target.hazard = 0
    else:
        fight.interactions_used[at] += 1
        target.cover = tables.interactions[at].cover
        hazard = tables.interactions[at].hazard
        if hazard:
            target.hazard = hazard
            note(fight, tables, (CAUGHT, who, whom, hazard, 0))
        else:
            note(fight, tables, (COVERED, who, who, 0, target.cover))


@inlined
def _pay(fight: TensionState, tables: TensionTables, who: int, move: int) -> None:
    unit, ability = fight.units[who], tables.sheets[who].abilities[move]
    unit.charges -= ability.cost
    unit.spent[move] += 1
    if (unit.charges < tables.sheets[who].dearest) | (unit.spent[move] == ability.uses):
        take_stock(fight, tables, who)


@inlined
def _take_aim(fight: TensionState, tables: TensionTables, who: int, move: int, target: int) -> int:
    """Fix its targets. A striker is seen, and in melee leaves its cover."""
    unit, ability = fight.units[who], tables.sheets[who].abilities[move]
    targets = targets_of(fight, tables, who, ability) if is_area(ability) else bit(target)
    if ability.strikes:
        if not is_area(ability):
            struck = after_guard(fight, tables, who, ability.melee, target)
            if struck != target:
                note(fight, tables, (GUARDS, struck, target, 0, 0))
            targets = bit(struck)
        if unit.invisible:
            set_visibility(fight, who, True, True)
        if ability.melee:
            unit.cover = 0
    return targets


@inlined
def declare(fight: TensionState, tables: TensionTables, move: int, target: int) -> None:
    """It resolves once any interrupts are over."""
    who = fight.turn
    ability = tables.sheets[who].abilities[move]
    note(fight, tables, (ACTS, who, NOBODY if is_area(ability) else target, move, 0))
    _pay(fight, tables, who, move)
    fight.units[who].declared = move
    fight.strike.targets = _take_aim(fight, tables, who, move, target)
    fight.strike.sure_hits = fight.strike.sure_misses = 0
    fight.phase = STRIKING
    if ability.strikes:
        open_window(fight)


@inlined
def resolve_declared(fight: TensionState, tables: TensionTables) -> None:
    who, strike = fight.turn, fight.strike
    unit = fight.units[who]
    move = unit.declared
    ability = tables.sheets[who].abilities[move]
    if move == HOLD or (ability.strikes and has_fizzled(fight)):
        note(fight, tables, (FIZZLES, who, who, 0, 0))
    else:
        targets = strike.targets & fight.standing if ability.strikes else strike.targets
        if strike.sure_misses:
            _note_sure_misses(fight, tables, targets & strike.sure_misses)
        resolve(fight, tables, who, move, targets & ~strike.sure_misses, strike.sure_hits)
    if not ability.consumable:
        unit.tension = 0
    unit.declared = HOLD
    spend_interrupters_tension(fight)
    fight.phase = ACTING


@cold
def _note_sure_misses(fight: TensionState, tables: TensionTables, targets: int) -> None:
    for target in each(targets):
        note(fight, tables, (MISSES, fight.turn, target, fight.units[fight.turn].declared, 0))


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
        _use_action(fight)
    else:
        fight.units[who].held -= 1
    if move != IMPROVISE:
        fight.units[who].tried |= bit(move)
        _try_interrupt(fight, tables, who, move, target)


@cold
def _try_interrupt(
    fight: TensionState, tables: TensionTables, who: int, move: int, target: int
) -> None:
    ability, strike, house = tables.sheets[who].abilities[move], fight.strike, tables.house
    note(fight, tables, (INTERRUPTS, who, NOBODY if is_area(ability) else target, move, 0))
    _pay(fight, tables, who, move)
    if roll(fight, tables, who, house.interrupt_die, TO_INTERRUPT) < house.interrupt_on:
        note(fight, tables, (FAILS, who, target, move, 0))
        return
    if ability.makes_hit:
        strike.sure_hits = strike.targets
        strike.sure_misses = 0
    if ability.makes_miss:
        strike.sure_misses |= bit(target)
    resolve(fight, tables, who, move, _take_aim(fight, tables, who, move, target), 0)


@cold
def turn_on_ally(fight: TensionState, tables: TensionTables) -> None:
    """One action under a severe Charm."""
    who = fight.turn
    move = fight.units[who].wielded
    weapon = tables.sheets[who].abilities[move]
    reach = within_reach(fight, tables, who, weapon.melee, False)
    allies = allies_of(fight, who) & reach & ~bit(who)
    if not allies or is_area(weapon) or ability_refusal(fight, tables, who, move):
        lose_turn(fight, tables)
        return
    note(fight, tables, (CHARMED, who, who, 0, 1))
    skipped = roll(fight, tables, who, size(allies), FOR_VICTIM) - 1 if size(allies) > 1 else 0
    _use_action(fight)
    declare(fight, tables, move, nth(allies, skipped))


@cold
def lose_turn(fight: TensionState, tables: TensionTables) -> None:
    note(fight, tables, (CHARMED, fight.turn, fight.turn, 0, 0))
    fight.actions_left = 0
