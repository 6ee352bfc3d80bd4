"""Carrying out a decision."""

from ...engine.bits import bit, first, has, size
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
    FLED,
    FLEE,
    FLEES,
    FOR_VICTIM,
    GUARD,
    HOLD,
    IMPROVISE,
    LOSES_WINDUP,
    SURRENDERED,
    SURRENDERS,
    SWAPS,
    TENSES,
    TENSION,
    UNLEASHES,
    WINDS_UP,
)
from .announcing import is_noticed, is_stopped
from .declaring import declare, pay, try_interrupt, use_action
from .interrupts import spend_tension
from .menu import ability_refusal
from .presence import leave
from .reach import within_reach
from .records import TensionTables
from .state import BLOCKING, CHARM, EVADING, NORMAL, ON_ACT, WOULD_ACT, TensionState
from .stats import ability_of, armed, attempt, refresh, take_stock
from .targets import is_area, targets_of
from .traits import is_helpless, review

_MOST_HELD = 100


@inlined
def take_action(fight: TensionState, tables: TensionTables, move: int, target: int) -> None:
    who = fight.turn
    unit = fight.units[who]
    if move == HOLD:
        note(fight, tables, (ACTS, who, who, move, fight.actions_left))
        unit.held = (
            0 if is_helpless(fight, who) else min(unit.held + fight.actions_left, _MOST_HELD)
        )
        fight.holding |= bit(who)
        fight.actions_left = 0
        return
    is_heard = is_noticed(fight, tables, WOULD_ACT, who) or is_noticed(fight, tables, ON_ACT, who)
    if is_heard and is_stopped(fight, tables, move, target):
        use_action(fight)
    elif move >= GUARD:
        use_action(fight)
        _take_plain_action(fight, tables, move, target)
    elif sheet_of(fight, tables, who).abilities[move].weapon and move != unit.wielded:
        use_action(fight)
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
    ability = armed(fight, tables, who, sheet.abilities[move])
    if not ability.free:
        use_action(fight)
    if ability.unusual:
        _use_unusual_ability(fight, tables, move, target)
    else:
        note(fight, tables, (ACTS, who, NOBODY if is_area(ability) else target, move, 0))
        pay(fight, tables, who, sheet, move)
        declare(fight, tables, ability, move, target)


@cold
def _use_unusual_ability(
    fight: TensionState, tables: TensionTables, move: int, target: int
) -> None:
    who = fight.turn
    unit, ability = fight.units[who], ability_of(fight, tables, who, move)
    if ability.windup:
        note(
            fight,
            tables,
            (WINDS_UP, who, NOBODY if is_area(ability) else target, move, ability.windup),
        )
        pay(fight, tables, who, sheet_of(fight, tables, who), move)
        unit.winding = move
        fight.extras[who].winding_turns = ability.windup
        fight.extras[who].winding_target = target
        fight.actions_left = 0
        return
    if ability.puts_on:
        note(fight, tables, (SWAPS, who, who, move, 0))
        unit.stowed = (unit.stowed | ability.takes_off) & ~bit(move)
        review(fight, tables, who)
    else:
        try_interrupt(fight, tables, who, move, target)
    spend_tension(fight, who)


@cold
def go_on_winding(fight: TensionState, tables: TensionTables) -> None:
    """At the start of its turn: lose the turn, declare what is due, or lose that."""
    who = fight.turn
    unit, extras = fight.units[who], fight.extras[who]
    move, target = unit.winding, int(extras.winding_target)
    ability = ability_of(fight, tables, who, move)
    extras.winding_turns = max(extras.winding_turns - 1, 0)
    if extras.winding_turns:
        note(fight, tables, (WINDS_UP, who, NOBODY, move, extras.winding_turns))
        fight.actions_left = 0
        return
    unit.winding = HOLD
    targets = targets_of(fight, tables, who, ability)
    is_free = not has(unit.forbidden, move) and unit.statuses[CHARM].degree < NORMAL
    granted_by = sheet_of(fight, tables, who).abilities[move].granted_by
    is_known = not granted_by or granted_by & unit.in_force != 0
    if not (targets and is_free and is_known and fight.actions_left > 0):
        note(fight, tables, (LOSES_WINDUP, who, who, move, 0))
        return
    target = target if has(targets, target) else first(targets)
    note(fight, tables, (UNLEASHES, who, NOBODY if is_area(ability) else target, move, 0))
    use_action(fight)
    declare(fight, tables, ability, move, target)


@cold
def withdraw(fight: TensionState, tables: TensionTables, move: int) -> None:
    """The actor's morale has broken."""
    who = fight.actor
    note(fight, tables, (FLEES if move == FLEE else SURRENDERS, who, who, 0, 0))
    leave(fight, tables, who, FLED if move == FLEE else SURRENDERED)
    if not tables.has_mechanics:
        check_end(fight, tables)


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
    review(fight, tables, whom)
    refresh(fight, tables, whom)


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
    use_ability(fight, tables, move, nth(allies, skipped))


@cold
def lose_turn(fight: TensionState, tables: TensionTables) -> None:
    note(fight, tables, (CHARMED, fight.turn, fight.turn, 0, 0))
    fight.actions_left = 0
