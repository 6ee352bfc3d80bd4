"""Finding the best of the allowed actions. Trials are dear, so only the promising get one."""

from math import sqrt

from ...rules.engine.bits import bit, each, has, size
from ...rules.engine.chance import draw, fraction
from ...rules.engine.kernel import cold, compiled, inlined
from ...rules.engine.records import NOBODY
from ...rules.engine.rounds import allies_of, foes_of, sheet_of
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import BLOCK, ESCAPE, EVADE, GUARD, HOLD, TENSION
from ...rules.interface import luck
from .forecast import WIN
from .playouts import play_out, stake_of
from .prices import preview_move, strength, take_survey
from .rivals import race_rivals
from .values import (
    NOTHING,
    WORST,
    Action,
    Evaluation,
    changes_kind,
    previewed_worth,
    scale_of,
    value_of,
    worth_in_trial,
)
from .weights import Weights

_TRIALS = 16  # at one decision, times the number standing
_FEW = 6  # the most combatants, forms and summons of a fight in which actions are played out
_PLAYOUTS, _PLAYOUT_TURNS = 8, 22  # at one decision, and in each
_STREAM = 400  # apart from the few numbers that the dial draws
SHELTERS = bit(BLOCK) | bit(EVADE) | bit(GUARD) | bit(TENSION) | bit(HOLD)


@compiled
def start_evaluation(
    fight: State, tables: EncounterTables, evaluation: Evaluation, weights: Weights
) -> None:
    """Give every legal action the worth of its preview, and allow them all."""
    survey, sheet = evaluation.survey, sheet_of(fight, tables, fight.actor)
    take_survey(fight, tables, survey, weights)
    evaluation.has_baseline = False
    usual, stream = 1.0 / size(allies_of(fight, fight.actor)), draw(luck(fight), _STREAM)
    is_routine = _is_routine(fight, tables)
    most = usual * min(0.5 + 0.25 * survey.length, 3.0)  # what lasts counts more in a long fight
    for move in each(fight.moves):
        evaluation.allowed[move] = evaluation.untried[move] = fight.menu[move]
        swaps, scale = changes_kind(fight, tables, move), scale_of(fight, tables, weights, move)
        forceful = has(sheet.forceful_moves, move) and not swaps
        if forceful:
            preview_move(fight, tables, survey, move)
        hope = most * (0.3 if forceful else 0.6 if swaps else 3.0 if move == ESCAPE else 1.0)
        if has(sheet.hostile_moves & ~sheet.aimed_moves, move):
            hope *= sqrt(size(foes_of(fight, fight.actor)))
        if forceful and has(weights.plain_moves, move):
            hope *= 0.5 * tables.has_mechanics
        for target in each(fight.menu[move]):
            value, unit = value_of(evaluation, move, target), survey.units[target]
            odds = survey.odds[target]
            worth = previewed_worth(fight, survey, weights, odds) if forceful else 0.0
            if has(weights.limited_moves, move):
                worth -= min(weights.thrift * usual, 0.9 * max(worth, 0.0))
            value.worth, value.taste, value.spared, value.dealt = worth, 1.0, 0.0, 0.0
            value.found = 0.0
            # Some luck in the order of trials gives every action its chance in the long run.
            value.hope = hope * (0.5 + fraction(draw(stream, move * 64 + target)))
            if has(SHELTERS, move):
                value.hope = 0.4 * unit.danger * unit.price + 0.2 * hope * (move == TENSION)
            elif not has(fight.standing, target):
                value.hope *= 10.0
            elif not forceful and target != fight.actor:
                value.hope *= 0.4 + 0.6 * unit.share * size(allies_of(fight, target))
            value.hope *= max(scale, 1.0) * (scale > 0.0) * (weights.doubt if is_routine else 1.0)
    evaluation.untried[HOLD] = 0


@inlined
def _is_routine(fight: State, tables: EncounterTables) -> bool:
    """In a larger fight with no home-made mechanics, trials cost most and seldom pay."""
    return fight.count > 4 and not tables.has_mechanics


@compiled
def best_action(
    fight: State, tables: EncounterTables, evaluation: Evaluation, weights: Weights, moves: int
) -> Action:
    """The move and target of most worth among the allowed targets of those moves, or NOBODY."""
    if fight.reacting:
        _weigh_interrupts(fight, tables, evaluation, weights, moves)
        return _leader(evaluation, moves)
    trials = max(_TRIALS // size(fight.standing), 2) + tables.has_mechanics
    for _ in range(int(weights.routine_trials) if _is_routine(fight, tables) else trials):
        leader = _leader(evaluation, moves)
        if leader[0] == NOBODY:
            return leader
        value = value_of(evaluation, *leader)
        bar = value.worth * value.taste
        # The leader needs no trial, unless it might do harm, or is not yet known to do good.
        doubtful = tables.has_mechanics or value.worth <= NOTHING
        move, target = leader
        if not (doubtful and has(evaluation.untried[move], target)):
            move, target = _most_promising(evaluation, moves, leader, bar)
            if move == NOBODY:
                break
            value = value_of(evaluation, move, target)
        needed = WORST if (move, target) == leader else bar / value.taste - value.worth
        try_out(fight, tables, evaluation, weights, (move, target), needed)
    leader = _leader(evaluation, moves)
    if leader[0] == NOBODY:
        return leader
    if evaluation.survey.blows.is_whole and weights.rivals > 1.0:
        leader = race_rivals(fight, evaluation, weights, moves, leader)
    if tables.has_mechanics and fight.count <= _FEW:
        _play_rivals_out(fight, tables, evaluation, weights, moves, leader)
    if weights.interrupt_moves and has(moves, HOLD):
        _weigh_holding(fight, tables, evaluation, weights, leader)
    return _leader(evaluation, moves)


@compiled
def _leader(evaluation: Evaluation, moves: int) -> Action:
    best, best_move, best_target = WORST, NOBODY, NOBODY
    for move in each(moves):
        for target in each(evaluation.allowed[move]):
            value = value_of(evaluation, move, target)
            claim = value.worth * value.taste if value.worth > NOTHING else min(value.worth, 0.0)
            if claim > best + NOTHING * abs(claim):
                best, best_move, best_target = claim, move, target
    return best_move, best_target


@inlined
def _most_promising(evaluation: Evaluation, moves: int, leader: Action, bar: float) -> Action:
    best, best_move, best_target = max(bar, NOTHING), NOBODY, NOBODY
    for move in each(moves):
        for target in each(evaluation.allowed[move] & evaluation.untried[move]):
            value = value_of(evaluation, move, target)
            claim = (value.worth + value.hope) * value.taste
            if value.hope > 0.0 and claim > best and (move, target) != leader:
                best, best_move, best_target = claim, move, target
    return best_move, best_target


@compiled
def try_out(
    fight: State,
    tables: EncounterTables,
    evaluation: Evaluation,
    weights: Weights,
    action: Action,
    needed: float,
) -> None:
    """Add what a trial finds to the action's worth, unless it has had one."""
    move, target = action
    if fight.reacting or not has(evaluation.untried[move], target):
        return
    evaluation.untried[move] &= ~bit(target)
    scale = scale_of(fight, tables, weights, move)
    found = worth_in_trial(fight, tables, evaluation, weights, action, needed / max(scale, 1e-3))
    if (move == BLOCK or move == EVADE) and not evaluation.survey.can_wait:
        # Time buys little, but for the blows of its allies.
        scale *= 1.02 - evaluation.survey.units[fight.actor].share
    tried = value_of(evaluation, move, target)
    tried.found = found * scale if found > 0.0 else found
    tried.worth += tried.found
    for other in each(evaluation.untried[move]):
        value = value_of(evaluation, move, other)
        value.hope = 0.4 * value.hope + 0.8 * max(found * scale, 0.0)


@cold
def _weigh_interrupts(
    fight: State, tables: EncounterTables, evaluation: Evaluation, weights: Weights, moves: int
) -> None:
    """An interrupt is worth what it changes in how the strike and the round play out."""
    survey = evaluation.survey
    passing = play_out(fight, tables, survey, weights, (HOLD, fight.actor, False), 1)
    for move in each(moves):
        for target in each(evaluation.allowed[move] & evaluation.untried[move]):
            gain = play_out(fight, tables, survey, weights, (move, target, False), 1) - passing
            value = value_of(evaluation, move, target)
            # One on its own turn costs an action, but a held action would only lapse.
            floor = WORST if fight.actor == fight.turn or gain < -WIN else 0.0
            value.worth += max(gain, floor) * weights.scales[move]
        evaluation.untried[move] &= ~evaluation.allowed[move]


@cold
def _weigh_holding(
    fight: State, tables: EncounterTables, evaluation: Evaluation, weights: Weights, leader: Action
) -> None:
    """A forecast strikes no blows, so only a playout can show what an interrupt would be worth."""
    holding, best = value_of(evaluation, HOLD, fight.actor), value_of(evaluation, *leader).worth
    if holding.hope > 0.5 * best and leader[0] != HOLD:
        survey = evaluation.survey
        gain = play_out(fight, tables, survey, weights, (HOLD, fight.actor, False), 1)
        gain -= play_out(fight, tables, survey, weights, (leader[0], leader[1], False), 1)
        holding.worth = max((best + gain) * weights.scales[HOLD] - 0.5 * best, 0.0)


@cold
def _play_rivals_out(
    fight: State,
    tables: EncounterTables,
    evaluation: Evaluation,
    weights: Weights,
    moves: int,
    leader: Action,
) -> None:
    """If the leader's likeliest line loses or barely wins, put ahead any with a far better one."""
    survey, rounds = evaluation.survey, _PLAYOUT_TURNS // size(fight.standing)
    plan = (leader[0], leader[1], has(weights.plain_moves, leader[0]))
    leading = play_out(fight, tables, survey, weights, plan, rounds)
    # What it has to spare: its strength after a win, or its lead in an unfinished fight.
    stake = stake_of(fight, survey)
    spare = leading - stake if leading > stake - 0.5 else leading
    goes_badly = spare < 0.3 * strength(fight, survey, survey.side)
    best, left = max(value_of(evaluation, *leader).worth, 0.0), _PLAYOUTS * goes_badly
    for move in each(moves & ~(0 if tables.goal_count else bit(HOLD) | bit(TENSION))):
        scale = scale_of(fight, tables, weights, move)
        # A plain strike is kept up. So is a defence, where waiting may win.
        repeats = has(weights.plain_moves, move) or (has(SHELTERS, move) and survey.can_wait)
        for target in each(evaluation.allowed[move] * (scale > 0.0)):
            if left > 0 and (move, target) != leader:
                left -= 1
                gain = play_out(fight, tables, survey, weights, (move, target, repeats), rounds)
                # Loaded dice always let it evade, where real ones would not.
                gain = (gain - leading) * (0.5 if move == EVADE else 1.0) - 0.5 * WIN
                if gain > 0.0:
                    value = value_of(evaluation, move, target)
                    value.worth = best + (gain + 0.5 * max(value.worth, 0.0)) * min(scale, 1.0)
