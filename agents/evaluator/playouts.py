"""Playing a copy on with real blows, so that falls, triggers, interrupts and goals all happen."""

from ...rules.engine.bits import bit, each, first, has
from ...rules.engine.chance import draw
from ...rules.engine.kernel import compiled, inlined
from ...rules.engine.rounds import sheet_of
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import HOLD, ONGOING
from ...rules.interface import luck, preview
from ...rules.limits import MAX_COMBATANTS
from ..scratch import scratch_like
from .forecast import WIN
from .prices import Survey, preview_move, strength, worth_of
from .trials import FAIR_DICE, GOOD_DICE, imagine, load_dice, step
from .weights import Weights

_LIKELY = 0.6  # the chance from which a playout lets an action land without a roll
_STREAM = 500  # apart from the few numbers that the dial draws
_HASTE = 0.02  # the worth of winning a round sooner


@compiled
def choose_quickly(
    fight: State, tables: EncounterTables, survey: Survey, weights: Weights, moves: int
) -> tuple[int, int]:
    """The best strike or heal among those moves, at the survey's prices. As quick as `greedy`."""
    best, best_move, best_target = 0.0, HOLD, fight.actor + 0
    for move in each(moves & sheet_of(fight, tables, fight.actor).forceful_moves):
        preview_move(fight, tables, survey, move)
        for target in each(fight.menu[move]):
            worth = worth_of(fight, survey, weights, survey.odds[target])
            if worth > best:
                best, best_move, best_target = worth, move, target
    others = moves & ~bit(HOLD) & ~sheet_of(fight, tables, fight.actor).forceful_moves
    if best_move == HOLD and fight.reacting and fight.actor != fight.turn and others:
        return first(others), first(fight.menu[first(others)])  # a held action would only lapse
    return best_move, best_target


@inlined
def deal_dice(copy: State, stream: int, first_round: int) -> None:
    """Give each action of each turn its own dice, so that lines of play share their luck."""
    if not copy.reacting:
        turn = (copy.round_number - first_round) * MAX_COMBATANTS + copy.actor
        copy.dice, copy.rolled = draw(draw(stream, -2 - turn), copy.actions_left), 0


@inlined
def can_repeat(copy: State, who: int, move: int, target: int) -> bool:
    return copy.actor == who and has(copy.moves, move) and has(copy.menu[move], target)


@inlined
def stake_of(fight: State, survey: Survey) -> float:
    """What a win is worth besides the strength left: more than any unfinished fight."""
    return WIN + strength(fight, survey, 0) + strength(fight, survey, 1)


@compiled
def play_out(
    fight: State,
    tables: EncounterTables,
    survey: Survey,
    weights: Weights,
    plan: tuple[int, int, bool],
    rounds: int,
) -> float:
    """The worth of the likeliest line of play after an action, which the actor may keep up."""
    copy, stream = scratch_like(fight), draw(luck(fight), _STREAM)
    imagine(copy, fight)
    move, target, repeats = plan
    fraction = GOOD_DICE
    while copy.outcome == ONGOING and copy.round_number <= fight.round_number + rounds:
        if copy.decisions > fight.decisions:
            move, target, fraction = plan[0], plan[1], FAIR_DICE + 0.1
            if not (repeats and not copy.reacting and can_repeat(copy, fight.actor, move, target)):
                move, target = choose_quickly(copy, tables, survey, weights, copy.moves)
        if copy.reacting or preview(copy, tables, move, target).chance >= _LIKELY:
            if not copy.reacting or copy.dice < 0:
                load_dice(copy, fraction)
        else:
            deal_dice(copy, stream, fight.round_number)
        step(copy, tables, move, target)
    ours, theirs = strength(copy, survey, survey.side), strength(copy, survey, 1 - survey.side)
    if copy.outcome == ONGOING:
        return ours - theirs
    stake = stake_of(fight, survey)
    if copy.outcome == survey.side:
        return stake + ours - _HASTE * (copy.round_number - fight.round_number)
    return -stake - theirs
