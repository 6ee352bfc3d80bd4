"""Playing a fight on in the imagination, with dice of the agent's own."""

from collections.abc import Sequence
from math import exp, log

import numpy as np

from ..rules.engine.bits import each, has
from ..rules.engine.chance import draw
from ..rules.engine.cloning import clone
from ..rules.engine.kernel import compiled, inlined, kernel
from ..rules.engine.records import NOBODY, Array, Record, Wide, blank, dotted
from ..rules.engine.rounds import sheet_of
from ..rules.engine.state import EncounterTables, State
from ..rules.engine.words import DRAW, ONGOING
from ..rules.fight import Fight
from ..rules.interface import apply, luck, plain_strikes, preview, preview_strike, ready_strike
from ..rules.limits import MAX_COMBATANTS
from ..rules.setup import Setup
from .appraisal.interface import weigh_sides
from .appraisal.outlook import Outlook, Weights, might, new_outlook
from .appraisal.weights import write_weights
from .lineup import Lineup, choose
from .personas import tactician
from .player import Player
from .seats import Seating

ANY_ACTION = (NOBODY, NOBODY)
"""In place of a first action: whatever the actor's seat chooses."""
SHARPNESS = 6.0
"""The log odds of winning, for each unit of the log of one side's might over the other's."""
_USUAL_SHARE = 0.2
_STREAM = 1000  # apart from the few numbers that the dial draws


class Plan(Record):
    first: Wide
    count: int
    """Which rollouts to play. Those of one number have the same dice after every first action."""
    side: int
    horizon: int
    """The rounds to begin before an unfinished fight is judged as it stands."""
    sharpness: float
    weights: Weights


def seating_of(setup: Setup, players: Sequence[Player]) -> Array:
    """A player that is not compiled cannot play in a rollout, so `tactician` stands in."""
    lineup = Lineup(setup, players)
    if any(lineup.outside):
        pairs = zip(players, lineup.outside, strict=True)
        lineup = Lineup(setup, [tactician() if outside else one for one, outside in pairs])
    return lineup.seatings


_PLAN = blank(Plan)
write_weights(dotted(_PLAN, Plan).weights, {})


class Rollouts:
    """From one decision of one fight, which it leaves as it is."""

    def __init__(self, fight: Fight, side: int, ours: Array, theirs: Array, horizon: int) -> None:
        self.plans = _PLAN.copy()
        self.plans["side"], self.plans["horizon"] = side, horizon
        self.plans["sharpness"] = SHARPNESS
        self.arrays = (
            fight.states,
            fight.setup.new_states(),
            fight.setup.table_array,
            ours,
            theirs,
        )

    def play(self, actions: Sequence[tuple[int, int]], count: int) -> Array:
        """For each first action, sums over the next rollouts: of the score, and of the HP lead."""
        sums = np.zeros((len(actions), 2))
        self.plans["count"] = count
        _roll_out(*self.arrays, self.plans, np.array(actions, np.int64), sums)
        self.plans["first"] += count
        return sums


@kernel
def _roll_out(
    fights: Array,
    spares: Array,
    table_array: Array,
    ours: Array,
    theirs: Array,
    plans: Array,
    actions: Array,
    sums: Array,
) -> None:
    real, fight, tables, plan = fights[0], spares[0], table_array[0], plans[0]
    prices = new_outlook()
    _fix_prices(real, tables, prices, plan.weights)
    for number in range(plan.first, plan.first + plan.count):
        stream = draw(luck(real), _STREAM + number)
        seatings = (ours[0], theirs[number % len(theirs)])
        for at in range(len(actions)):
            clone(fight, real)
            fight.watched = False
            fight.dice, fight.rolled, fight.agent_rng = stream, 0, draw(stream, -1)
            _play_on(fight, tables, seatings, prices, plan, (actions[at, 0], actions[at, 1]))
            sums[at, 0] += _score(fight, tables, plan)
            sums[at, 1] += _health(fight, plan.side) - _health(fight, 1 - plan.side)


@inlined
def _play_on(
    fight: State,
    tables: EncounterTables,
    seatings: tuple[Seating, Seating],
    prices: Outlook,
    plan: Plan,
    action: tuple[int, int],
) -> None:
    move, target = action
    stream, start = fight.dice, fight.round_number
    while fight.outcome == ONGOING and fight.round_number < start + plan.horizon:
        seating = seatings[0] if fight.units[fight.actor].side == plan.side else seatings[1]
        if move == NOBODY and seating.fast_rollout and not fight.reacting:
            move, target = _choose_briskly(fight, tables, prices)
        if move == NOBODY:
            move, target = choose(fight, tables, seating.seats[fight.units[fight.actor].form])
        if not fight.reacting:
            # Each action of each turn has its own dice, so that two lines of play that have
            # drifted apart still share their luck, and differ mostly by the choice being weighed.
            turn = (fight.round_number - start) * MAX_COMBATANTS + fight.actor
            fight.dice, fight.rolled = draw(draw(stream, -2 - turn), fight.actions_left), 0
        apply(fight, tables, move, target)
        move = NOBODY


@inlined
def _fix_prices(fight: State, tables: EncounterTables, prices: Outlook, weights: Weights) -> None:
    """As they are at the decision, and usual ones for whoever may yet join the fight."""
    for who in range(fight.count):
        prices.gauges[who].share = _USUAL_SHARE
        prices.gauges[who].bounty = _USUAL_SHARE * weights.finish
    weigh_sides(fight, tables, prices, weights)


@inlined
def _choose_briskly(fight: State, tables: EncounterTables, prices: Outlook) -> tuple[int, int]:
    """As quick as `greedy`, but with an eye for who is dangerous. NOBODY if nothing is of use."""
    weights, side = prices.weights, fight.units[fight.actor].side
    ours, theirs = prices.camps[side], prices.camps[1 - side]
    best, best_move, best_target = 0.0, NOBODY, NOBODY
    strikes, per_hp = plain_strikes(fight, tables), 1.0 / theirs.hp
    for move in each(fight.moves & sheet_of(fight, tables, fight.actor).forceful_moves):
        readied = ready_strike(fight, tables, move)
        for target in each(fight.menu[move]):
            if has(strikes, move):
                odds, gauge = preview_strike(fight, tables, readied, target), prices.gauges[target]
                price = per_hp + weights.threat * gauge.share / fight.units[target].hp
                value = odds.damage * price + odds.drops * gauge.bounty
            else:
                odds = preview(fight, tables, move, target)
                value = (odds.damage + 0.5 * odds.bounty) * theirs.price
                value += odds.healing * ours.price * weights.heal
            if value > best:
                best, best_move, best_target = value, move, target
    return best_move, best_target


@compiled
def _score(fight: State, tables: EncounterTables, plan: Plan) -> float:
    if fight.outcome != ONGOING:
        return 0.5 if fight.outcome == DRAW else 1.0 if fight.outcome == plan.side else 0.0
    outlook = new_outlook()
    weigh_sides(fight, tables, outlook, plan.weights)
    lead = log(might(fight, outlook, plan.side) / might(fight, outlook, 1 - plan.side))
    return 1.0 / (1.0 + exp(-plan.sharpness * lead))


@compiled
def _health(fight: State, side: int) -> float:
    left = full = 0
    for who in each(fight.sides[side]):
        full += fight.units[who].max_hp
    for who in each(fight.sides[side] & fight.standing):
        left += fight.units[who].hp
    return left / max(full, 1)
