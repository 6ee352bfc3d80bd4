"""What one action is worth: first by its exact preview, and then by a trial on a copy."""

from math import inf
from typing import Annotated

from ...rules.engine.bits import bit, each, has, size
from ...rules.engine.kernel import compiled, inlined
from ...rules.engine.records import Group, Record, Row
from ...rules.engine.rounds import foes_of, sheet_of
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import MOVES, ONGOING
from ...rules.interface import kind_of
from ...rules.limits import MAX_COMBATANTS
from ..moves import turns_taken
from ..scratch import scratch, scratch_like
from .forecast import MOST_TURNS, WIN, Ledger, forecast_round, gain_of, open_ledger, undo_wounds
from .prices import Odds, Survey, preview_move, worth_of
from .trials import GOOD_DICE, imagine, load_dice, others_differ, try_action
from .weights import Weights

Action = tuple[int, int]
"""A move and its target."""
NOTHING = 1e-6
"""An action that is worth no more than this does no good."""
WORST = -1e30
_OPTIMISM = 3.0  # how many times its first round's gain an action might bring in all


class ActionValue(Record):
    worth: float
    hope: float
    found: float
    """What a trial might add to that, and what it has."""
    raced: bool
    taste: float
    """The factor that `variety` and `spread` put on its worth."""
    spared: float
    dealt: float
    """After a forecast, how much less HP its side should lose, and the foes how much more."""


class Evaluation(Record):
    """All that is known of one decision."""

    survey: Survey
    ledger: Ledger
    allowed: Annotated[list[Group], Row(MOVES)]
    """By move, the targets that may be chosen."""
    untried: Annotated[list[Group], Row(MOVES)]
    values: Annotated[list[ActionValue], Row(MOVES * MAX_COMBATANTS)]
    has_baseline: bool
    baseline: Annotated[list[float], Row(MOST_TURNS + 1)]
    """The worth of the forecast in which the action is thrown away, by the end of each round."""
    taken: float
    dealt: float
    """That forecast's losses of HP."""
    rule: int
    habit: int
    """The places of the tactic and of the persona's rule that made the choice, or NOBODY."""


new_evaluation = scratch(Evaluation)


@inlined
def value_of(evaluation: Evaluation, move: int, target: int) -> ActionValue:
    return evaluation.values[move * MAX_COMBATANTS + target]


@inlined
def scale_of(fight: State, tables: EncounterTables, weights: Weights, move: int) -> float:
    """The persona's weight for all that the move does besides damage and healing."""
    return weights.equip if changes_kind(fight, tables, move) else weights.scales[move]


@inlined
def changes_kind(fight: State, tables: EncounterTables, move: int) -> bool:
    """Whether it does something else just now, as a weapon that must first be taken up does."""
    return kind_of(fight, tables, move) != sheet_of(fight, tables, fight.actor).kinds[move]


@inlined
def previewed_worth(fight: State, survey: Survey, weights: Weights, odds: Odds) -> float:
    """The worth of its expected damage and healing."""
    total, each_one = 0.0, 1.0 / max(size(odds.touched), 1)
    breadth = 1.0 + weights.area * (1.0 - each_one)
    drops, damage, healed = odds.drops * each_one, odds.damage * each_one, odds.healing * each_one
    for who in each(odds.touched & fight.standing):
        unit, hp = survey.units[who], float(fight.units[who].hp)
        if healed > 0.0:
            need = (2.0 - 2.0 * min(hp / fight.units[who].max_hp, 1.0)) ** weights.need
            safer = weights.dent * healed / (hp + healed)
            total += weights.heal * (need * breadth * healed * unit.price + safer * unit.share)
        else:
            nearer = (weights.dent + weights.press * damage / hp) * damage / hp
            total += weights.damage * (breadth * damage * unit.price + nearer * unit.share)
            in_time = 1.0 + weights.tempo * has(survey.pending, who)
            total += weights.finish * drops * unit.bounty * in_time
    return total


@compiled
def worth_in_trial(
    fight: State,
    tables: EncounterTables,
    evaluation: Evaluation,
    weights: Weights,
    action: tuple[int, int],
    needed: float,
) -> float:
    """What the action adds to its preview's worth. It stops early if `needed` is out of reach."""
    (move, target), survey, ledger = action, evaluation.survey, evaluation.ledger
    copy = scratch_like(fight)
    preview_move(fight, tables, survey, move)
    odds = survey.odds[target]
    chance, survives = float(odds.chance), odds.chance - odds.drops / max(size(odds.touched), 1)
    imagine(copy, fight)
    open_ledger(ledger, fight, fight.actor)
    load_dice(copy, max(GOOD_DICE, 1.0 - 0.5 * max(chance, 0.01)))
    try_action(copy, tables, move, target)
    load_dice(copy, GOOD_DICE)
    fallen, now = fight.standing & ~copy.standing, 0.0
    stays = copy.turn == fight.turn and copy.round_number == fight.round_number
    if stays or fallen & (odds.touched | bit(fight.actor)):
        plain = has(weights.plain_moves, move)
        exact = plain or not tables.has_mechanics
        now = _unpreviewed(copy, fight, evaluation, weights, odds, exact)
        if copy.outcome != ONGOING:
            return now + chance * (WIN if copy.outcome == survey.side else -WIN)
        if copy.standing & ~fight.standing & ~copy.sides[survey.side]:
            return 0.0  # a foe whom the way to victory brings in is no reason to stall
        if fallen:  # their prices already stand for the turns that they lose
            return now
        undo_wounds(copy, ledger)
        if plain and (odds.damage or odds.healing) and not others_differ(copy, fight):
            return now
    elif turns_taken(fight, tables, move) > 1:
        # It is still to come, so the forecast will count it if it does.
        now, survives, needed = -previewed_worth(fight, survey, weights, odds), chance, -inf
    elif has(weights.plain_moves, move):
        return 0.0
    elif odds.damage > 0.0 or odds.healing > 0.0:  # it has happened, and ended the turn
        for who in each(odds.touched & fight.standing):
            copy.units[who].hp = fight.units[who].hp
    # A baseline uses the ledger too, so it is opened only now.
    if not evaluation.has_baseline:
        _forecast_baseline(fight, tables, evaluation, weights)
    open_ledger(ledger, copy if stays else fight, fight.actor)
    for ahead in range(ledger.turns + 1):
        forecast_round(copy, tables, survey, weights, ledger, ahead)
        gain = survives * (ledger.worth - evaluation.baseline[ahead])
        if ahead == 1 and now + _OPTIMISM * max(gain, 0.0) <= needed:
            return now + gain
    value = value_of(evaluation, move, target)
    value.spared = survives * (evaluation.taken - ledger.taken)
    value.dealt = survives * (ledger.dealt - evaluation.dealt)
    return now + survives * (ledger.worth - evaluation.baseline[ledger.turns])


@inlined
def _unpreviewed(
    copy: State, fight: State, evaluation: Evaluation, weights: Weights, odds: Odds, exact: bool
) -> float:
    """The worth of the HP that moved in the trial, as far as the preview did not foretell it.

    `exact` says that the preview knows all the harm to foes, so that more of it was only luck.
    """
    survey, ours, theirs, foretold = evaluation.survey, 0.0, 0.0, 0.0
    for who in each(fight.standing | copy.standing):
        gain = odds.chance * gain_of(copy, survey, evaluation.ledger, who)
        if copy.units[who].side != survey.side:
            lucky = exact and gain < 0.0 and has(odds.touched, who)
            theirs -= 0.0 if lucky else gain
        else:
            healed = odds.healing > 0.0 and gain > 0.0 and has(odds.touched & fight.standing, who)
            ours += 0.0 if healed else gain
    if not exact and odds.touched & foes_of(fight, fight.actor):
        foretold = min(max(worth_of(fight, survey, weights, odds), 0.0), max(theirs, 0.0))
    return ours + theirs - foretold


@compiled
def _forecast_baseline(
    fight: State, tables: EncounterTables, evaluation: Evaluation, weights: Weights
) -> None:
    copy, ledger = scratch_like(fight), evaluation.ledger
    imagine(copy, fight)
    copy.actions_left = max(copy.actions_left - 1, 0)
    open_ledger(ledger, fight, fight.actor)
    ledger.turns = 3 if size(fight.standing) <= 3 else 2
    for ahead in range(ledger.turns + 1):
        forecast_round(copy, tables, evaluation.survey, weights, ledger, ahead)
        evaluation.baseline[ahead] = ledger.worth
    evaluation.has_baseline, evaluation.taken, evaluation.dealt = True, ledger.taken, ledger.dealt
