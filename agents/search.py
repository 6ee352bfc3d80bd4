"""Monte Carlo search: try the likeliest plans in many rollouts, and halve the field each time."""

import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from ..rules.engine.records import Array
from ..rules.engine.words import GUARD, HOLD
from ..rules.errors import InputError
from ..rules.fight import Fight
from ..rules.setup import Setup
from .action_values import Choice, action_values
from .moves import PLAIN, labels_of
from .personas import tactician
from .player import Plain, Player, Rating, seat_for
from .policy import General, Policy
from .rollouts import OUR_HP, ROUNDS, STEPS, THEIR_HP, WINS, Plan, Rollouts, seating_of
from .script import Script
from .seats import GREEDY, Seat

DEFAULT_ROLLOUTS = 2000
MAX_ROLLOUTS = 1_000_000
MAX_MILLISECONDS = 60_000

WIDTH = 14
"""The most actions that are tried."""
HORIZON = 10
"""In rounds. Shorter rollouts are cheaper, but lose more than they save."""
GUIDED_HORIZON = 3
"""The same, where a policy's value judges the rest."""
FAVOURITES = 4
"""How many of a guiding policy's actions are sure to be tried."""
TRUST = 6.0
"""The wins, among all of an action's rollouts, that a round's worth in the evaluator counts for."""
AIMS = np.zeros(STEPS + 1)
AIMS[[WINS, ROUNDS, OUR_HP, THEIR_HP]] = 1.0, -0.002, 0.06, -0.12
"""What each result of a rollout counts for. A draw is no better than a loss. The lesser aims keep
play sensible when the end is sure, and favour fighting on over sheltering."""
_FEW, _DEARNESS, _ENOUGH = 4, 5, 1000
"""In a fight of so few, a rollout by `tactician` counts for so many, in a budget of at least so."""
_ALWAYS = -1
_RHYTHMS = (0b1, 0b11, int("10" * 20, 2), int("100" * 20, 2))
"""As `Plan.repeats`: once more, twice more, every second decision and every third."""
_CHUNK = 1_000  # rollouts in one compiled call, so that Ctrl-C is heard


class _Preparation(NamedTuple):
    """What search keeps for one encounter."""

    seatings: tuple[Array, Array]
    seats: dict[int, Array]
    guide: Policy | None
    dearness: int
    """How many of the budget's rollouts each one counts for."""


class Search(Player):
    """With a budget in rollouts, the same fight always gets the same decision."""

    def __init__(
        self,
        rollouts: int = DEFAULT_ROLLOUTS,
        milliseconds: float | None = None,
        *,
        opponent: Player | None = None,
        policy: Player | None = None,
    ) -> None:
        """`milliseconds` replaces `rollouts`. In rollouts `opponent` plays the other side and
        `policy` its own. For either, `tactician` stands in for a player that is not compiled.
        A learned `policy` guides it instead: it adds to the shortlist, and judges short rollouts.
        """
        if not 1 <= rollouts <= MAX_ROLLOUTS:
            raise InputError(f"search takes from 1 to {MAX_ROLLOUTS:,} rollouts, not {rollouts:,}")
        if milliseconds is not None and not 0 < milliseconds <= MAX_MILLISECONDS:
            limit = f"above 0 and up to {MAX_MILLISECONDS:,} ms"
            raise InputError(f"search takes a time {limit}, not {milliseconds:g} ms")
        self.rollouts, self.milliseconds = rollouts, milliseconds
        self.opponent, self.policy = opponent, policy
        budget = f"{milliseconds:g}ms" if milliseconds else rollouts
        name = "guided" if isinstance(policy, General) else "search"
        self.name = name if budget == DEFAULT_ROLLOUTS else f"{name}@{budget}"
        self._tables: WeakKeyDictionary[Setup, _Preparation] = WeakKeyDictionary()

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "_tables"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _tables=WeakKeyDictionary())

    def take_seat(self, seat: Seat, setup: Setup, who: int) -> None:
        _guide(self.policy, setup)  # refuses a policy of another ruleset
        super().take_seat(seat, setup, who)

    def decide(self, fight: Fight) -> Choice:
        worths = self._worths(fight)
        return next(iter(worths)) if len(worths) == 1 else self.compare(fight, worths)[0][:2]

    def rate(self, fight: Fight) -> list[Rating]:
        return self.compare(fight, self._worths(fight))

    def _worths(self, fight: Fight) -> dict[Choice, float]:
        seats, who = self._prepared(fight.setup).seats, fight.form_of(fight.states["actor"][0])
        if who not in seats:
            seats[who] = seat_for(None, fight, who)
        return {one: it.worth for one, it in action_values(fight, seats[who]).values.items()}

    def compare(self, fight: Fight, worths: Mapping[Choice, float]) -> list[Rating]:
        """The likeliest of these actions, which come best first by worth, in order of strength."""
        width = WIDTH if self.milliseconds else min(WIDTH, max(int(self.rollouts**0.5), 2))
        seatings, _, guide, dearness = self._prepared(fight.setup)
        if guide:
            worths = _with_favourites(worths, guide.rate(fight))
        field = [Plan(*one) for one in _shortlist(worths, width)]
        if fight.setup.table_array["has_mechanics"][0] and not fight.states["reacting"][0]:
            field += _kept_up(field, width, _tricks_of(fight))
        side = int(fight.states["units"]["side"][0, fight.states["actor"][0]])
        judge = guide.values if guide and guide.has_value else None
        rollouts = Rollouts(fight, side, seatings, GUIDED_HORIZON if judge else HORIZON, judge)
        if self.milliseconds:
            rollouts.play(field, 0)  # so that compiling or loading does not eat the time
        started = time.perf_counter()
        heats = max((len(field) - 1).bit_length(), 1)
        sums = dict(zip(field, np.zeros((len(field), len(AIMS))), strict=True))
        marks: dict[Plan, dict[int, float]] = {}
        behind: list[tuple[Plan, int, float]] = []
        played = 0
        for heat in range(1, heats + 1):
            deadline = started + self.milliseconds * heat / heats / 1e3 if self.milliseconds else 0
            budget = self.rollouts // (heats * dearness)
            played += self._run_heat(rollouts, field, sums, budget, deadline)
            field.sort(key=lambda one: -sums[one] @ AIMS - TRUST * min(worths[one[:2]], 1.5))
            kept = 1 if heat == heats else max((len(field) + 1) // 2, 2)
            behind[:0] = [(one, played, sums[one][WINS]) for one in field[kept:]]
            for one in field[:kept]:
                marks.setdefault(one, {})[played] = sums[one][WINS]
            del field[kept:]
        return _ratings(field[0], marks[field[0]], behind)

    def _run_heat(
        self,
        rollouts: Rollouts,
        field: Sequence[Plan],
        sums: dict[Plan, Array],
        budget: int,
        deadline: float,
    ) -> int:
        """Play until the deadline or, without one, within the budget. Returns how many each had."""
        played, count = 0, 1 if deadline else max(budget // len(field), 1)
        while count > 0:
            began, count = time.perf_counter(), min(count, _CHUNK // len(field))
            for one, more in zip(field, rollouts.play(field, count), strict=True):
                sums[one] += more
            played += count
            if deadline:
                now = time.perf_counter()
                count = min(int(count * (deadline - now) / (now - began + 1e-6)), 4 * count)
            else:
                count = budget // len(field) - played
        return played

    def _prepared(self, setup: Setup) -> _Preparation:
        table = self._tables.get(setup)
        if table is None:
            greedy = Plain("greedy", GREEDY)
            guide = _guide(self.policy, setup)
            own = None if guide else self.policy
            careful = not (own or guide) and self.rollouts >= _ENOUGH and _is_intricate(setup)
            own = tactician() if careful else own
            ours = _model(setup, own or greedy, fast=own is None)
            theirs = _model(setup, self.opponent or Script(), fast=self.opponent is None)
            if self.opponent is None:
                # Not knowing whom it faces, it expects foes who follow their tactics and are
                # otherwise shrewd, and greedy ones, by turns.
                theirs = np.repeat(theirs, 2)
                theirs[1:] = _model(setup, greedy, fast=False)
            table = _Preparation((ours, theirs), {}, guide, _DEARNESS if careful else 1)
            self._tables[setup] = table
        return table


def _ratings(
    winner: Plan, scores: dict[int, float], behind: Sequence[tuple[Plan, int, float]]
) -> list[Rating]:
    """`scores` are the winner's sums by count of rollouts, and `behind` has the others' last.

    One that dropped out early is compared with the winner on the dice that both had.
    """
    chance = scores[max(scores)] / max(scores)
    chances = {winner[:2]: chance}
    for one, count, score in behind:
        chances.setdefault(one[:2], min(max(chance + (score - scores[count]) / count, 0.0), 1.0))
    return [Rating(*one, win_chance=float(chance)) for one, chance in chances.items()]


def _is_intricate(setup: Setup) -> bool:
    """Whether `tactician` should play its side in rollouts, and can be afforded.

    The quick stand-in only strikes and heals, so it would never renew a Silence or a taunt.
    """
    return bool(setup.table_array["has_mechanics"][0]) and len(setup.members) <= _FEW


def _model(setup: Setup, player: Player, fast: bool) -> Array:
    seatings = seating_of(setup, [player] * len(setup.members))
    seatings["fast_rollout"] = fast
    return seatings


def _guide(player: Player | None, setup: Setup) -> Policy | None:
    policy = player.policy_for(setup.ruleset.name) if isinstance(player, General) else player
    if not isinstance(policy, Policy):
        return None
    policy.check_ruleset(setup.ruleset.name)
    return policy


def _with_favourites(
    worths: Mapping[Choice, float], ratings: Sequence[Rating]
) -> dict[Choice, float]:
    """The policy's first choices are taken to be worth about as much as the evaluator's best."""
    best, raised = max(*worths.values(), 0.1), dict(worths)
    for at, choice in enumerate(one[:2] for one in ratings[:FAVOURITES]):
        if choice in raised:
            raised[choice] = max(raised[choice], best * (1.1 - 0.1 * at))
    return dict(sorted(raised.items(), key=lambda pair: -pair[1]))


def _shortlist(worths: Mapping[Choice, float], width: int) -> list[Choice]:
    """The best by worth. Each further target of one move counts for less, to keep variety."""
    seen: dict[int, int] = {}
    claims: dict[Choice, float] = {}
    floor = 0.1 * max(*worths.values(), 1e-3)
    for choice, worth in worths.items():
        claims[choice] = (max(worth, 0.0) + floor) * 0.7 ** seen.get(choice[0], 0)
        seen[choice[0]] = seen.get(choice[0], 0) + 1
    return sorted(claims, key=lambda choice: -claims[choice])[:width]


def _tricks_of(fight: Fight) -> set[int]:
    """The actor's abilities that do more than damage or heal."""
    labels = labels_of(fight.setup, int(fight.form_of(fight.states["actor"][0])))
    return {move for move in labels if HOLD < move < GUARD and not labels[move] <= PLAIN}


def _kept_up(field: Sequence[Plan], width: int, tricks: set[int]) -> list[Plan]:
    """Some lines pay only if the actor sticks to them, such as wearing down one foe or waiting.

    Others need a trick to be stacked or renewed, with blows in between.
    """
    plans = [plan._replace(repeats=_ALWAYS) for plan in field[: width - 4]]
    firsts = {plan.move: plan for plan in reversed(field) if plan.move in tricks}
    for plan in sorted(firsts.values(), key=field.index)[: width // 6]:
        plans += [plan._replace(repeats=rhythm) for rhythm in _RHYTHMS]
    return plans
