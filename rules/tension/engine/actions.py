"""Carrying out a decision."""

from ...engine.bits import bit, each, first, has, size
from ...engine.chance import nth
from ...engine.journal import note, roll
from ...engine.kernel import cold, inlined
from ...engine.records import NOBODY
from ...engine.rounds import allies_of, check_end, sheet_of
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
    FLED,
    FLEE,
    FLEES,
    FOR_VICTIM,
    GUARD,
    GUARDS,
    HOLD,
    IMPROVISE,
    INTERRUPTS,
    LOSES_WINDUP,
    MISSES,
    SURRENDERED,
    SURRENDERS,
    SWAPS,
    TENSES,
    TENSION,
    TO_INTERRUPT,
    UNLEASHES,
    WINDS_UP,
)
from .effects import resolve_action, resolve_fully
from .interrupts import has_fizzled, open_window, spend_interrupters_tension, spend_tension
from .menu import ability_refusal
from .presence import leave
from .reach import within_reach
from .state import (
    ACTING,
    BLOCKING,
    CHARM,
    EVADING,
    NORMAL,
    STRIKING,
    Ability,
    TensionSheet,
    TensionState,
    TensionTables,
)
from .stats import attempt, set_visibility, take_stock
from .statuses import with_this_turn
from .targets import is_area, struck_by, targets_of
from .traits import is_helpless, review


@inlined
def take_action(fight: TensionState, tables: TensionTables, move: int, target: int) -> None:
    who = fight.turn
    unit = fight.units[who]
    if move == HOLD:
        note(fight, tables, (ACTS, who, who, move, fight.actions_left))
        unit.held = 0 if is_helpless(fight, who) else fight.actions_left
        fight.holding |= bit(who)
        fight.actions_left = 0
        return
    _use_action(fight)
    if move >= GUARD:
        _take_plain_action(fight, tables, move, target)
    elif sheet_of(fight, tables, who).abilities[move].weapon and move != unit.wielded:
        note(fight, tables, (SWAPS, who, who, move, 0))
        unit.wielded = move
        take_stock(fight, tables, who)
        unit.tension = 0
    else:
        use_ability(fight, tables, move, target)


@inlined
def use_ability(fight: TensionState, tables: TensionTables, move: int, target: int) -> None:
    who = fight.turn
    sheet = sheet_of(fight, tables, who)
    ability = sheet.abilities[move]
    if ability.unusual:
        _use_unusual_ability(fight, tables, move, target)
    else:
        note(fight, tables, (ACTS, who, NOBODY if is_area(ability) else target, move, 0))
        _pay(fight, tables, who, sheet, move)
        _declare(fight, tables, ability, move, target)


@cold
def _use_unusual_ability(
    fight: TensionState, tables: TensionTables, move: int, target: int
) -> None:
    who = fight.turn
    unit, ability = fight.units[who], sheet_of(fight, tables, who).abilities[move]
    if ability.windup:
        note(
            fight,
            tables,
            (WINDS_UP, who, NOBODY if is_area(ability) else target, move, ability.windup),
        )
        _pay(fight, tables, who, sheet_of(fight, tables, who), move)
        unit.winding = move
        fight.extras[who].winding_turns = ability.windup
        fight.extras[who].winding_target = target
        fight.actions_left = 0
        return
    if ability.puts_on:
        note(fight, tables, (SWAPS, who, who, move, 0))
        unit.stowed = (unit.stowed | ability.takes_off) & ~bit(move)
        review(fight, tables)
    else:
        _try_interrupt(fight, tables, who, move, target)
    spend_tension(fight, who)


@cold
def go_on_winding(fight: TensionState, tables: TensionTables) -> None:
    """At the start of its turn: lose the turn, declare what is due, or lose that."""
    who = fight.turn
    unit, extras = fight.units[who], fight.extras[who]
    move, target = unit.winding, int(extras.winding_target)
    ability = sheet_of(fight, tables, who).abilities[move]
    extras.winding_turns = max(extras.winding_turns - 1, 0)
    if extras.winding_turns:
        note(fight, tables, (WINDS_UP, who, NOBODY, move, extras.winding_turns))
        fight.actions_left = 0
        return
    unit.winding = HOLD
    targets = targets_of(fight, tables, who, ability)
    is_free = not has(unit.forbidden, move) and unit.statuses[CHARM].degree < NORMAL
    if not (targets and is_free and fight.actions_left > 0):
        note(fight, tables, (LOSES_WINDUP, who, who, move, 0))
        return
    target = target if has(targets, target) else first(targets)
    note(fight, tables, (UNLEASHES, who, NOBODY if is_area(ability) else target, move, 0))
    _use_action(fight)
    _declare(fight, tables, ability, move, target)


@cold
def withdraw(fight: TensionState, tables: TensionTables, move: int) -> None:
    """The actor's morale has broken."""
    who = fight.actor
    note(fight, tables, (FLEES if move == FLEE else SURRENDERS, who, who, 0, 0))
    leave(fight, tables, who, FLED if move == FLEE else SURRENDERED)
    if not tables.has_mechanics:
        check_end(fight, tables)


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
    review(fight, tables)


@inlined
def _pay(
    fight: TensionState, tables: TensionTables, who: int, sheet: TensionSheet, move: int
) -> None:
    unit, ability = fight.units[who], sheet.abilities[move]
    unit.charges -= ability.cost
    unit.spent[move] += 1
    if ability.cooldown:
        fight.extras[who].cooldowns[move] = with_this_turn(fight, who, ability.cooldown)
        unit.cooling |= bit(move)
    if (unit.charges < sheet.dearest) | (unit.spent[move] == ability.uses) | (ability.cooldown > 0):
        take_stock(fight, tables, who)


@inlined
def _take_aim(
    fight: TensionState, tables: TensionTables, who: int, ability: Ability, target: int
) -> tuple[int, int]:
    """Fix its targets, and the first of them. A striker is seen, and in melee leaves its cover."""
    unit = fight.units[who]
    targets = struck_by(fight, tables, who, ability, target)
    chosen = target if ability.max_targets else first(targets | bit(fight.count - 1))
    if ability.strikes:
        if chosen != target and not is_area(ability):
            note(fight, tables, (GUARDS, chosen, target, 0, 0))
        if unit.invisible:
            set_visibility(fight, who, True, True)
        if ability.melee:
            unit.cover = 0
    return targets, chosen


@inlined
def _declare(
    fight: TensionState, tables: TensionTables, ability: Ability, move: int, target: int
) -> None:
    """It resolves once any interrupts are over."""
    who, strike = fight.turn, fight.strike
    fight.units[who].declared = move
    strike.targets, strike.first = _take_aim(fight, tables, who, ability, target)
    strike.sure_hits = strike.sure_misses = 0
    fight.phase = STRIKING
    if ability.strikes:
        open_window(fight)


@inlined
def resolve_declared(fight: TensionState, tables: TensionTables) -> None:
    who, strike = fight.turn, fight.strike
    unit = fight.units[who]
    move = unit.declared
    ability = sheet_of(fight, tables, who).abilities[move]
    if move == HOLD or (ability.strikes and has_fizzled(fight)):
        note(fight, tables, (FIZZLES, who, who, 0, 0))
    else:
        targets = strike.targets & fight.standing if ability.strikes else strike.targets
        if strike.sure_misses:
            _note_sure_misses(fight, tables, targets & strike.sure_misses)
        aim = (targets, strike.first, strike.sure_hits, strike.sure_misses)
        resolve_action(fight, tables, who, ability, aim)
    if not ability.consumable:
        fight.window.users &= ~bit(who)
        spend_tension(fight, who)
    spend_interrupters_tension(fight)
    unit.kept_tension = 0
    unit.declared = HOLD
    fight.phase = ACTING
    fight.step_open = tables.has_mechanics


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
    ability, strike, house = (
        sheet_of(fight, tables, who).abilities[move],
        fight.strike,
        tables.house,
    )
    note(fight, tables, (INTERRUPTS, who, NOBODY if is_area(ability) else target, move, 0))
    _pay(fight, tables, who, sheet_of(fight, tables, who), move)
    if roll(fight, tables, who, house.interrupt_die, TO_INTERRUPT, who) < house.interrupt_on:
        note(fight, tables, (FAILS, who, target, move, 0))
        return
    if ability.makes_hit:
        strike.sure_hits = strike.targets
        strike.sure_misses = 0
    if ability.makes_miss:
        strike.sure_misses |= bit(target)
    targets, chosen = _take_aim(fight, tables, who, ability, target)
    resolve_fully(fight, tables, who, ability, (targets, chosen, 0, 0))


@cold
def turn_on_ally(fight: TensionState, tables: TensionTables) -> None:
    """One action under a severe Charm."""
    who = fight.turn
    move = fight.units[who].wielded
    weapon = sheet_of(fight, tables, who).abilities[move]
    reach = within_reach(fight, tables, who, weapon.melee, False)
    allies = allies_of(fight, who) & reach & ~bit(who)
    is_barred = has(fight.units[who].forbidden, move) or ability_refusal(fight, tables, who, move)
    if not allies or is_area(weapon) or weapon.max_targets or is_barred:
        lose_turn(fight, tables)
        return
    note(fight, tables, (CHARMED, who, who, 0, 1))
    skipped = roll(fight, tables, who, size(allies), FOR_VICTIM, who) - 1 if size(allies) > 1 else 0
    _use_action(fight)
    use_ability(fight, tables, move, nth(allies, skipped))


@cold
def lose_turn(fight: TensionState, tables: TensionTables) -> None:
    note(fight, tables, (CHARMED, fight.turn, fight.turn, 0, 0))
    fight.actions_left = 0
