"""How a combatant chooses in character, and how the dial makes any agent slip."""

from ...rules.engine.bits import bit, each, has
from ...rules.engine.chance import draw, fraction
from ...rules.engine.cloning import clone
from ...rules.engine.kernel import cold, compiled, inlined
from ...rules.engine.records import NOBODY
from ...rules.engine.rounds import sheet_of
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import ATTACK, BLOCK, ESCAPE, GUARD, HOLD, MOVES, TENSION
from ...rules.interface import kind_of, luck, preview
from ..evaluator.choosing import best_action, start_evaluation, try_out
from ..evaluator.trials import BEST_DICE, FAIR_DICE, imagine, load_dice, others_differ, try_action
from ..evaluator.values import NOTHING, WORST, Evaluation, changes_kind, new_evaluation, value_of
from ..scratch import scratch_like
from ..script import (
    ANY_KIND,
    ANYONE,
    NEVER,
    first_rule_to_fire,
    pick_target,
    rule_holds,
    targets_meeting,
)
from ..seats import Rule, Seat
from .taste import add_taste

_DITHERING = 0.05  # of the worth of the action that a lapse replaces


@compiled
def choose_in_character(fight: State, tables: EncounterTables, seat: Seat) -> tuple[int, int]:
    if seat.heeds_morale and not fight.reacting:
        qualm = first_qualm(fight, tables, seat, fight.actor)
        if qualm != NOBODY:
            return seat.qualms[qualm].moves, fight.actor + 0
    return _decide(fight, tables, seat, new_evaluation(), False)


@compiled
def first_qualm(fight: State, tables: EncounterTables, seat: Seat, who: int) -> int:
    """The place of the first rule of morale that holds for that combatant, or NOBODY."""
    for at in range(seat.qualm_count):
        qualm = seat.qualms[at]
        met = qualm.kind != NEVER and 100 * fraction(draw(luck(fight), -1 - at)) < qualm.chance
        if met and rule_holds(fight, tables, qualm, who, who):
            return at
    return NOBODY


@cold
def evaluate_in_full(
    fight: State, tables: EncounterTables, seat: Seat, evaluation: Evaluation
) -> tuple[int, int]:
    """Choose in character, and then give a trial to every action that has had none."""
    _start(fight, tables, seat, evaluation)
    choice = _decide(fight, tables, seat, evaluation, True)
    for move in each(fight.moves):
        allowed, evaluation.allowed[move] = evaluation.allowed[move], fight.menu[move]
        if fight.reacting:
            best_action(fight, tables, evaluation, seat.weights, bit(move))
        if (
            tables.has_mechanics
            or not has(seat.weights.plain_moves, move)
            or changes_kind(fight, tables, move)
        ):
            for target in each(fight.menu[move]):
                try_out(fight, tables, evaluation, seat.weights, (move, target), WORST)
        evaluation.allowed[move] = allowed
    return choice


@compiled
def _decide(
    fight: State, tables: EncounterTables, seat: Seat, evaluation: Evaluation, started: bool
) -> tuple[int, int]:
    """Its own tactics, then the persona's rules, then the action of most worth.

    If the evaluation was `started`, it ends with the actions that were open to it as `allowed`.
    """
    evaluation.rule = evaluation.habit = NOBODY
    move, target = NOBODY, NOBODY
    if seat.rule_count:
        evaluation.rule, move, target = _first_useful_rule(fight, tables, seat)
        if evaluation.rule != NOBODY and not started and not has(fight.moves, ESCAPE):
            return move, target
    if not started:
        _start(fight, tables, seat, evaluation)
    if evaluation.rule != NOBODY:
        _allow(fight, evaluation, 0)
        evaluation.allowed[move] = bit(target)
    else:
        move, target = _first_habit_to_fire(fight, tables, seat, evaluation)
    if move == NOBODY:
        _allow(fight, evaluation, fight.moves & ~_reserved(fight, tables, seat))
        return best_action(fight, tables, evaluation, seat.weights, fight.moves)
    if has(fight.moves, ESCAPE) and move != ESCAPE and seat.weights.scales[ESCAPE]:
        return _escape_or(fight, tables, seat, evaluation, move, target)
    return move, target


@inlined
def _start(fight: State, tables: EncounterTables, seat: Seat, evaluation: Evaluation) -> None:
    start_evaluation(fight, tables, evaluation, seat.weights)
    if seat.weights.variety or seat.weights.spread:
        add_taste(fight, tables, evaluation, seat.weights)


@inlined
def _allow(fight: State, evaluation: Evaluation, moves: int) -> None:
    for move in each(fight.moves):
        evaluation.allowed[move] = fight.menu[move] if has(moves, move) else 0


@inlined
def _reserved(fight: State, tables: EncounterTables, seat: Seat) -> int:
    """The moves that its tactics keep for a condition. A weapon in hand is always free to use."""
    reserved = 0
    for move in each(seat.reserved_moves & fight.moves):
        reserved |= bit(move) * (kind_of(fight, tables, move) != ATTACK)
    return reserved


@compiled
def _first_useful_rule(fight: State, tables: EncounterTables, seat: Seat) -> tuple[int, int, int]:
    """As `first_rule_to_fire`, with the actions that can do no good taken off the menu."""
    at, move, target = first_rule_to_fire(fight, tables, seat)
    if at == NOBODY or not _is_futile(fight, tables, seat, move, target):
        return at, move, target
    pruned = scratch_like(fight)
    clone(pruned, fight)
    while True:
        pruned.menu[move] &= ~bit(target)
        if not pruned.menu[move]:
            pruned.moves &= ~bit(move)
        at, move, target = first_rule_to_fire(pruned, tables, seat)
        if at == NOBODY or not _is_futile(fight, tables, seat, move, target):
            return at, move, target


@compiled
def _is_futile(fight: State, tables: EncounterTables, seat: Seat, move: int, target: int) -> bool:
    """Whether it is aimed at foes, and no dice would make it change them or help its side."""
    hostile = move < GUARD and has(sheet_of(fight, tables, fight.actor).hostile_moves, move)
    if not hostile or fight.reacting or changes_kind(fight, tables, move):
        return False
    if preview(fight, tables, move, target).damage > 0.0:
        return False
    copy = scratch_like(fight)
    for dice in (BEST_DICE, FAIR_DICE):  # high dice would also let a foe evade
        imagine(copy, fight)
        load_dice(copy, dice)
        try_action(copy, tables, move, target)
        if others_differ(copy, fight):
            return False
    if not tables.has_mechanics:
        return True
    evaluation = new_evaluation()
    _start(fight, tables, seat, evaluation)
    try_out(fight, tables, evaluation, seat.weights, (move, target), WORST)
    return value_of(evaluation, move, target).worth <= NOTHING


@compiled
def _first_habit_to_fire(
    fight: State, tables: EncounterTables, seat: Seat, evaluation: Evaluation
) -> tuple[int, int]:
    """The best move and target that the first of the persona's rules to fire allows, or NOBODY."""
    closed = _reserved(fight, tables, seat) | (bit(HOLD) if fight.reacting else 0)
    for at in range(seat.habit_count):
        habit, moves = seat.habits[at], 0
        for move in each(fight.moves):
            wanted = has(habit.moves & ~closed, move)
            evaluation.allowed[move] = _targets_of(fight, tables, habit, move) if wanted else 0
            moves |= bit(move) * (evaluation.allowed[move] != 0)
        if not moves:
            continue
        move, target = best_action(fight, tables, evaluation, seat.weights, moves)
        # A rule that gives only a purpose never wastes an action on it.
        if value_of(evaluation, move, target).worth > NOTHING or not (
            habit.kind == ANY_KIND or _is_futile(fight, tables, seat, move, target)
        ):
            evaluation.habit = at
            return move, target
    return NOBODY, NOBODY


@inlined
def _targets_of(fight: State, tables: EncounterTables, habit: Rule, move: int) -> int:
    wanted = (
        sheet_of(fight, tables, fight.actor).kinds[move] if habit.kind == ANY_KIND else habit.kind
    )
    targets = targets_meeting(fight, tables, habit, move)
    if not targets or kind_of(fight, tables, move) != wanted:
        return 0
    return targets if habit.among == ANYONE else bit(pick_target(fight, habit, targets))


@cold
def _escape_or(
    fight: State, tables: EncounterTables, seat: Seat, evaluation: Evaluation, move: int, whom: int
) -> tuple[int, int]:
    """No rule keeps anyone in a hazard when getting out is worth more."""
    evaluation.allowed[ESCAPE] = fight.menu[ESCAPE]
    try_out(fight, tables, evaluation, seat.weights, (move, whom), WORST)
    try_out(fight, tables, evaluation, seat.weights, (ESCAPE, fight.actor), WORST)
    staying = max(value_of(evaluation, move, whom).worth, NOTHING)
    if value_of(evaluation, ESCAPE, fight.actor).worth <= staying:
        return move, whom
    evaluation.rule = evaluation.habit = NOBODY
    return ESCAPE, fight.actor


@compiled
def slip(
    fight: State, tables: EncounterTables, seat: Seat, move: int, target: int
) -> tuple[int, int]:
    """The chosen action or, in a lapse, one that looks less good but still has some point."""
    stream = luck(fight)
    if move >= MOVES or fraction(draw(stream, 1)) >= seat.slips:
        return move, target
    evaluation = new_evaluation()
    _start(fight, tables, seat, evaluation)
    if fight.reacting:
        best_action(fight, tables, evaluation, seat.weights, fight.moves)
    elif value_of(evaluation, move, target).worth <= NOTHING:
        try_out(fight, tables, evaluation, seat.weights, (move, target), WORST)
    chosen = value_of(evaluation, move, target).worth
    taken, total, drawn = (move, target), 1.0, 1
    if chosen <= NOTHING:
        return taken
    for other in each(fight.moves & ~_reserved(fight, tables, seat)):
        hesitant = BLOCK <= other <= TENSION or (other == HOLD and fight.reacting)
        for whom in each(fight.menu[other] & ~(bit(target) if other == move else 0)):
            share = value_of(evaluation, other, whom).worth / chosen
            share = max(share, _DITHERING) if hesitant else share
            if _DITHERING <= share <= 1.0:
                odds = share**seat.care
                total += odds
                drawn += 1
                if fraction(draw(stream, drawn)) * total < odds:
                    taken = other, whom
    return taken
