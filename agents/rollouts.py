"""Playing a fight on in the imagination, with dice of the agent's own."""

from collections.abc import Callable, Sequence
from math import exp, sqrt
from typing import NamedTuple

import numpy as np

from ..rules.engine.bits import each
from ..rules.engine.chance import draw
from ..rules.engine.kernel import compiled, inlined, kernel
from ..rules.engine.records import NOBODY, Array, Record, Wide, blank, dotted
from ..rules.engine.state import EncounterTables, State
from ..rules.engine.words import DRAW, ONGOING
from ..rules.fight import Fight
from ..rules.interface import luck
from ..rules.setup import Setup
from .evaluator.playouts import can_repeat, choose_quickly, deal_dice
from .evaluator.prices import Survey, new_survey, strength, take_survey
from .evaluator.trials import imagine, step
from .evaluator.weights import Weights, fitted_weights
from .lineup import Lineup, choose
from .personas import tactician
from .player import Player
from .script import first_rule_to_fire
from .seats import OUTSIDE, POLICY, Seating

SHARPNESS = 4.0
"""The log odds of winning an unfinished fight, for each unit of the lead in strength."""
WINS, DRAWS, ROUNDS, OUR_HP, THEIR_HP, STEPS = range(6)
"""The columns of a rollout's result. HP is a share of the side's most."""
_SLOW = (OUTSIDE, POLICY)
_STREAM = 1000  # apart from the few numbers that the dial and the evaluator draw

Judge = Callable[[Array, Array], Array]
"""From unfinished states and their tables, to each side's chance to win in each."""


class Plan(NamedTuple):
    """A first action, and when the actor takes it again."""

    move: int
    place: int
    repeats: int = 0
    """A bit for each of its later decisions, from the lowest up."""


ANY_PLAN = Plan(NOBODY, NOBODY)
"""Whatever the actor's seat chooses."""


class RolloutSettings(Record):
    first: Wide
    """The number of the next rollout. Those of one number have the same dice after every plan."""
    side: int
    horizon: int
    """The rounds to begin before an unfinished fight is judged as it stands."""
    weights: Weights


def seating_of(setup: Setup, players: Sequence[Player]) -> Array:
    """`tactician` stands in for a player that is not compiled, and for a policy, which is slow."""
    lineup = Lineup(setup, players)
    if lineup.slow:
        pairs = zip(players, lineup.seatings["seats"]["method"][0], strict=False)
        lineup = Lineup(setup, [tactician() if how in _SLOW else one for one, how in pairs])
    return lineup.seatings


_SETTINGS = blank(RolloutSettings)
fitted_weights(dotted(_SETTINGS, RolloutSettings).weights)


class Rollouts:
    """From one decision of one fight, which it leaves as it is."""

    def __init__(
        self,
        fight: Fight,
        side: int,
        seatings: tuple[Array, Array],
        horizon: int,
        judge: Judge | None = None,
    ) -> None:
        """`seatings` are for that side and for the other, whose rollouts take turns among its."""
        self.fight, self.side, self.seatings, self.judge = fight, side, seatings, judge
        self.settings = _SETTINGS.copy()
        self.settings["side"], self.settings["horizon"] = side, horizon

    def play(self, plans: Sequence[Plan], count: int) -> Array:
        """For each plan, the sums of the results of the next rollouts."""
        setup, results = self.fight.setup, np.zeros((count * len(plans), STEPS + 1))
        ends = setup.new_states(len(results) if self.judge else 1)
        arrays = self.fight.states, ends, setup.table_array, *self.seatings, self.settings
        _roll_out(*arrays, np.array(plans, np.int64), results)
        self.settings["first"] += count
        if self.judge and (unfinished := ends["outcome"] == ONGOING).any():
            results[unfinished, WINS] = self.judge(ends[unfinished], setup.table_array)[
                :, self.side
            ]
        return results.reshape(count, len(plans), STEPS + 1).sum(axis=0)


@kernel
def _roll_out(
    fights: Array,
    ends: Array,
    table_array: Array,
    ours: Array,
    theirs: Array,
    settings_array: Array,
    plans: Array,
    results: Array,
) -> None:
    real, tables, settings, survey = fights[0], table_array[0], settings_array[0], new_survey()
    take_survey(real, tables, survey, settings.weights)
    for row in range(len(results)):
        number, at = settings.first + row // len(plans), row % len(plans)
        copy, stream = ends[row % len(ends)], draw(luck(real), _STREAM + number)
        imagine(copy, real)
        copy.dice, copy.agent_rng = stream, draw(stream, -1)
        plan = (plans[at, 0], plans[at, 1], plans[at, 2])
        _play_on(copy, tables, (ours[0], theirs[number % len(theirs)]), survey, settings, plan)
        if copy.outcome == ONGOING:
            results[row, WINS] = _chance_to_win(copy, survey, settings.side)
        else:
            results[row, WINS] = copy.outcome == settings.side
            results[row, DRAWS] = copy.outcome == DRAW
        results[row, ROUNDS] = copy.round_number - real.round_number
        results[row, OUR_HP] = _health(copy, settings.side)
        results[row, THEIR_HP] = _health(copy, 1 - settings.side)
        results[row, STEPS] = copy.decisions - real.decisions


@inlined
def _play_on(
    copy: State,
    tables: EncounterTables,
    seatings: tuple[Seating, Seating],
    survey: Survey,
    settings: RolloutSettings,
    plan: tuple[int, int, int],
) -> None:
    move, target, repeats = plan
    stream, start, planner = copy.dice, copy.round_number, copy.actor
    while copy.outcome == ONGOING and copy.round_number < start + settings.horizon:
        if repeats and move == NOBODY and copy.actor == planner and not copy.reacting:
            if repeats & 1 and can_repeat(copy, planner, plan[0], plan[1]):
                move, target = plan[0], plan[1]
            repeats >>= 1
        if move == NOBODY:
            seating = seatings[0] if copy.units[copy.actor].side == settings.side else seatings[1]
            move, target = _choose_in_rollout(copy, tables, seating, survey, settings.weights)
        deal_dice(copy, stream, start)
        step(copy, tables, move, target)
        move = NOBODY


@inlined
def _choose_in_rollout(
    copy: State, tables: EncounterTables, seating: Seating, survey: Survey, weights: Weights
) -> tuple[int, int]:
    seat = seating.seats[copy.units[copy.actor].form]
    if not seating.fast_rollout:
        return choose(copy, tables, seat)
    if seat.rule_count:
        at, move, target = first_rule_to_fire(copy, tables, seat)
        if at != NOBODY:
            return move, target
    return choose_quickly(copy, tables, survey, weights, copy.moves)


@compiled
def _chance_to_win(fight: State, survey: Survey, side: int) -> float:
    """The longer a fight has to run, the more of a lead luck can undo."""
    ours, theirs = strength(fight, survey, side), strength(fight, survey, 1 - side)
    return 1 / (1 + exp(-SHARPNESS * (ours - theirs) / sqrt(ours + theirs + 1e-9)))


@compiled
def _health(fight: State, side: int) -> float:
    left = full = 0
    for who in each(fight.sides[side]):
        full += fight.units[who].max_hp
    for who in each(fight.sides[side] & fight.standing):
        left += fight.units[who].hp
    return left / max(full, 1)
