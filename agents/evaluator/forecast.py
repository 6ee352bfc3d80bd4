"""What an action changes in the rounds to come, found by running the clock on a copy.

The engine deals the turns, statuses, wind-ups and arrivals. At each turn the best strike or heal is
only previewed, and its mean entered in a ledger, so that two forecasts differ by no luck.
"""

from typing import Annotated

from ...rules.engine.bits import bit, each, has, size
from ...rules.engine.kernel import compiled, inlined
from ...rules.engine.records import Group, Record, Row
from ...rules.engine.rounds import sheet_of
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import HOLD, ONGOING
from ...rules.limits import MAX_COMBATANTS
from .prices import Odds, Survey, preview_move, worth_of
from .trials import GOOD_DICE, WORST_DICE, load_dice, step, try_action
from .weights import Weights

_CHOICE = 1e-4  # the worth of having one more target to choose from
MOST_TURNS = 4
WIN = 1.0
"""The worth of the fight's ending well. Any other ending, a draw too, costs as much."""


class Ledger(Record):
    """The running account of one forecast."""

    first_round: int
    turns: int
    """How many turns of each combatant it covers."""
    actor: int
    """Who is deciding. Its whole menu is previewed, and it really pays for what it does."""
    standing: Group
    worth: float
    taken: float
    dealt: float
    """The HP that the survey's side, and the other side, are expected to lose."""
    hp: Annotated[list[int], Row(MAX_COMBATANTS)]
    """As the copy last showed it."""
    left: Annotated[list[float], Row(MAX_COMBATANTS)]
    """The HP that is expected to be left."""
    presence: Annotated[list[float], Row(MAX_COMBATANTS)]
    """About the chance that it still stands."""


@compiled
def open_ledger(ledger: Ledger, fight: State, actor: int) -> None:
    ledger.first_round, ledger.actor = fight.round_number, actor
    ledger.standing = fight.standing
    ledger.worth = ledger.taken = ledger.dealt = 0.0
    for who in range(fight.count):
        ledger.hp[who] = ledger.left[who] = fight.units[who].hp * has(fight.standing, who)
        ledger.presence[who] = 1.0


@compiled
def undo_wounds(copy: State, ledger: Ledger) -> None:
    """Give those who still stand the HP that the ledger last saw, as it has counted the mean."""
    for who in each(copy.standing & ledger.standing):
        copy.units[who].hp = min(ledger.hp[who], copy.units[who].max_hp)


@compiled
def gain_of(copy: State, survey: Survey, ledger: Ledger, who: int) -> float:
    """The worth, to its own side, of what has happened to its HP since the ledger last looked."""
    stands, unit = has(copy.standing, who), survey.units[who]
    gain = (copy.units[who].hp * stands - ledger.hp[who]) * unit.price
    return gain + (int(stands) - int(has(ledger.standing, who))) * unit.bounty


@compiled
def forecast_round(
    copy: State,
    tables: EncounterTables,
    survey: Survey,
    weights: Weights,
    ledger: Ledger,
    ahead: int,
) -> None:
    """Run through the round that is `ahead` rounds after the first, and add it to the ledger."""
    if copy.outcome != ONGOING:
        return
    due = copy.standing & ~(survey.pending if ahead == ledger.turns else 0)
    while copy.outcome == ONGOING and copy.round_number == ledger.first_round + ahead:
        who = copy.actor
        if not copy.reacting and copy.actions_left > 0 and has(due, who):
            if ahead == ledger.turns:
                due &= ~bit(who)
            if _take_turn(copy, tables, survey, weights, ledger, ahead):
                continue
        if not due:
            break
        step(copy, tables, HOLD, who)
    _enter_changes(copy, survey, weights, ledger, ahead)


@inlined
def _weight(survey: Survey, weights: Weights, ledger: Ledger, who: int, ahead: int) -> float:
    """The weight of its turn in that round. Its last turn also stands for those after it."""
    turn = ahead + has(survey.pending, who)
    if turn <= 1:
        return 1.0
    rounds = weights.later * max(survey.length + 2.0 - turn, 0.0)
    return min(rounds, 1.0) if turn < ledger.turns else min(rounds, 3.0) * (turn == ledger.turns)


@inlined
def _take_turn(
    copy: State,
    tables: EncounterTables,
    survey: Survey,
    weights: Weights,
    ledger: Ledger,
    ahead: int,
) -> bool:
    """Enter the actor's best action for all that it has left. Returns whether its turn is over."""
    who, usual = copy.actor, bit(survey.units[copy.actor].move)
    moves, ours = (
        copy.moves & sheet_of(copy, tables, who).forceful_moves,
        copy.units[who].side == survey.side,
    )
    if moves & usual and who != ledger.actor:
        moves = usual
    best, best_move, best_target = 0.0, HOLD, who
    worth = damage = drops = 0.0
    touched = 0
    for move in each(moves):
        preview_move(copy, tables, survey, move)
        ledger.worth += _CHOICE * size(copy.menu[move]) * (1 if ours else -1)
        for target in each(copy.menu[move]):
            odds, present = survey.odds[target], ledger.presence[target]
            # Foes are expected to hit where it hurts most, and not to plan.
            claim = present * (worth_of(copy, survey, weights, odds) if ours else odds.force)
            if claim > best:
                best, best_move, best_target = claim, move, target
                damage, drops, touched = present * odds.damage, odds.drops, odds.touched
                worth = present * _blow_worth(copy, survey, weights, odds)
    times = copy.actions_left * ledger.presence[who]
    ledger.worth += _weight(survey, weights, ledger, who, ahead) * times * worth
    for whom in each(touched if damage > 0.0 else 0):
        _wear_down(copy, survey, weights, ledger, whom, times * damage / size(touched))
    if damage <= 0.0 or drops > 0.99 or ahead == ledger.turns or who != ledger.actor:
        return False
    # A strike that misses still spends its charges and tension, and shows who is hidden.
    _enter_changes(copy, survey, weights, ledger, ahead)
    load_dice(copy, WORST_DICE)
    try_action(copy, tables, best_move, best_target)
    load_dice(copy, GOOD_DICE)
    if copy.turn != who or copy.reacting or copy.round_number != ledger.first_round + ahead:
        return True
    undo_wounds(copy, ledger)
    return copy.outcome != ONGOING


@inlined
def _blow_worth(copy: State, survey: Survey, weights: Weights, odds: Odds) -> float:
    """The worth of the actor's blow to the survey's side. Whom it will fall on is only a guess."""
    side = copy.units[copy.actor].side
    worth = (odds.damage + weights.healer * odds.healing) * survey.prices[1 - side]
    if side == survey.side:
        return weights.our_blows * worth
    return -weights.their_blows * worth - weights.their_aim * worth_of(copy, survey, weights, odds)


@inlined
def _wear_down(
    copy: State, survey: Survey, weights: Weights, ledger: Ledger, who: int, loss: float
) -> None:
    if copy.units[who].side == survey.side:
        ledger.taken += min(loss, ledger.left[who])
    else:
        ledger.dealt += min(loss, ledger.left[who])
    ledger.left[who] = max(ledger.left[who] - loss, 0.0)
    part = weights.fade * ledger.left[who] / max(ledger.hp[who], 1)
    ledger.presence[who] = min(0.1 + part, 1.0)


@compiled
def _enter_changes(
    copy: State, survey: Survey, weights: Weights, ledger: Ledger, ahead: int
) -> None:
    """Enter what the engine has really done to HP, and the end of the fight if it has come."""
    for who in each(copy.standing | ledger.standing):
        hp = copy.units[who].hp * has(copy.standing, who)
        if hp != ledger.hp[who]:
            weight = _weight(survey, weights, ledger, who, ahead) * ledger.presence[who]
            gain = weight * gain_of(copy, survey, ledger, who)
            ledger.worth += gain if copy.units[who].side == survey.side else -gain
            loss, ledger.hp[who] = ledger.hp[who] - hp, hp
            _wear_down(copy, survey, weights, ledger, who, loss)
    ledger.standing = copy.standing
    if copy.outcome != ONGOING:
        ledger.worth += WIN if copy.outcome == survey.side else -WIN
