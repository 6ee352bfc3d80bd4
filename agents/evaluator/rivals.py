"""Settling between the few actions of most worth, by racing them on the same dice."""

from ...rules.engine.bits import each
from ...rules.engine.chance import draw
from ...rules.engine.kernel import compiled, inlined
from ...rules.engine.records import NOBODY
from ...rules.engine.state import State
from .races import blow_for, new_race, run_two_races, set_aims
from .values import NOTHING, WORST, Action, Evaluation, value_of
from .weights import Weights


@compiled
def race_rivals(
    fight: State, evaluation: Evaluation, weights: Weights, moves: int, leader: Action
) -> Action:
    """Put ahead whichever does best, and return it. What is no blow is raced as doing nothing."""
    survey, race, dice = evaluation.survey, new_race(), draw(0, fight.decisions)
    bar = value_of(evaluation, *leader).worth
    for move in each(moves):
        for target in each(evaluation.allowed[move]):
            value = value_of(evaluation, move, target)
            value.raced = value.worth <= max(weights.liking * bar, NOTHING)
    best, winner = WORST, leader
    for heat in range(int(weights.rivals) // 2):
        one, other = _next_rival(evaluation, moves), _next_rival(evaluation, moves)
        if (other if heat == 0 else one)[0] == NOBODY:
            break
        if heat == 0:
            set_aims(fight, survey, weights)
        other = one if other[0] == NOBODY else other
        openings = blow_for(survey.blows, *one), blow_for(survey.blows, *other)
        chances = run_two_races(fight, survey, weights, race, openings, dice)
        for at, rival in enumerate((one, other)):
            merit = chances[at] + _trust(fight, evaluation, weights, rival)
            if merit > best:
                best, winner = merit, rival
        if abs(chances[0] - 0.5) > weights.decided:
            break
    value_of(evaluation, *winner).worth = bar * (1.0 if winner == leader else 1.01)
    return winner


@inlined
def _next_rival(evaluation: Evaluation, moves: int) -> Action:
    """The action of most worth that is yet to be raced, or NOBODY."""
    best, best_move, best_target = 0.0, NOBODY, NOBODY
    for move in each(moves):
        for target in each(evaluation.allowed[move]):
            value = value_of(evaluation, move, target)
            if value.worth > best and not value.raced:
                best, best_move, best_target = value.worth, move, target
    if best_move != NOBODY:
        value_of(evaluation, best_move, best_target).raced = True
    return best_move, best_target


@inlined
def _trust(fight: State, evaluation: Evaluation, weights: Weights, action: Action) -> float:
    """What its worth adds to its chance. A race sees no harm in waiting, so this grows in time."""
    value, lateness = value_of(evaluation, *action), 1.0 + (fight.round_number / 10.0) ** 2
    return weights.trust * lateness * min(value.worth, 1.5) + weights.trust_in_trials * value.found
