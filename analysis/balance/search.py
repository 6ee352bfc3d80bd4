"""Looks for the smallest change under which the party wins as often as is wanted.

It tries every single step, then climbs each aspect until the target is passed, and then steps
around the most promising plans. Each plan is fought only until it is clearly off target.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf, log
from typing import NamedTuple

from ..intervals import Estimate, rate
from .changes import CHANGEABLE, Plan
from .day_changes import DayChanges
from .levels import FINE


class Precision(NamedTuple):
    tolerance: float
    """How far from the target a chance may be. The search aims at half of it, for a fresh run."""
    stages: tuple[int, ...]
    """The numbers of fights at which plans that are clearly off target drop out."""
    most_plans: int


EXACT = Precision(0.03, (0, 100, 400, 1_600), 400)
ROUGH = Precision(0.07, (0, 40, 120, 300), 80)
"""For a GM who is waiting at the table. It takes about a tenth of the fights."""

_FOR_A_HIT, _TO_SETTLE = 4, 16  # times the last stage's fights
_POLISH = 0.25  # of the most plans: more after the first hit, in search of a smaller one
_OFF_THE_LADDERS = 0.15  # likewise, when every aspect has fallen short
_RECOUNTS = 5
_SIZE_WEIGHT = 0.12  # in log odds, for each unit of size
_BACKWARDS = 3.0  # in log odds: a step away from the target is tried last

Wins = Callable[[Sequence[Plan], range], Sequence[int | None]]
"""Plays those fights of each plan, and gives the party's wins, or None for no valid encounter."""


@dataclass
class Tried:
    plan: Plan
    size: int
    wins: int = 0
    fights: int = 0

    @property
    def win(self) -> Estimate:
        return rate(self.wins, self.fights)


class PlanSearch:
    def __init__(
        self, changes: DayChanges, target: float, wins: Wins, precision: Precision = EXACT
    ) -> None:
        self.tolerance, self.stages, self.most_plans = precision
        self.changes, self.target, self.wins = changes, target, wins
        self.tried: dict[Plan, Tried] = {}
        self.invalid: set[Plan] = set()
        self.hits: list[Tried] = []
        """Plans that meet the target with room to spare, each smaller than the last."""
        self.complete = False
        """Without a hit, whether every allowed plan was tried."""

    def has_reached_bounds(self, way: int) -> bool:
        """Whether it tried a plan in which nothing can move further that way."""
        return self.complete or any(
            self.invalid.issuperset(self._steps(plan, way)) for plan in self.tried
        )

    def run(self) -> Tried | None:
        """The plan to use, if one is surely within the tolerance."""
        self._try([self.changes.none])
        start = self.tried[self.changes.none]
        if self._settles(start):
            return start
        way = self._way(start)
        self._try(self._steps(start.plan, way))
        for variables in self._ladders():
            self._climb(variables, way)
        if not self._spans_target():
            self._climb(range(len(start.plan)), way)
        if not self._spans_target():
            self._explore(len(self.tried) + _OFF_THE_LADDERS * self.most_plans)
        if self._spans_target():
            self._explore(max(self.most_plans, len(self.tried) + _POLISH * self.most_plans))
        if self.hits:
            return self.hits[-1]
        found = next(filter(self._settles, sorted(self.tried.values(), key=self._miss)), None)
        # The nearest will be quoted, and one that was dropped early may only have been lucky.
        for _ in range(0 if found else _RECOUNTS):
            for one in filter(None, self.nearest()):
                if one.fights < self.stages[-1]:
                    self._play([one], range(one.fights, self.stages[-1]))
        return found

    def nearest(self) -> tuple[Tried | None, Tried | None]:
        """The plans closest to the target from below and from above."""

        def closest(way: int) -> Tried | None:
            side = (one for one in self.tried.values() if self._way(one) == way)
            return min(side, key=lambda one: (self._miss(one), one.size), default=None)

        return closest(-1), closest(1)

    def closest(self) -> Tried:
        return min(filter(None, self.nearest()), key=self._miss)

    def _spans_target(self) -> bool:
        return bool(self.hits) or all(self.nearest())

    def _ladders(self) -> list[tuple[int, ...]]:
        """Sets of variables to move evenly: each aspect's, each alone, and all."""
        variables = [(at, one) for at, one in enumerate(self.changes.variables) if one.what != FINE]
        aspects = [
            tuple(at for at, variable in variables if variable.aspect == aspect)
            for aspect in CHANGEABLE
        ]
        alone = [(at,) for at, variable in variables if variable.aspect != "dial"]
        return list(dict.fromkeys([*aspects, tuple(at for at, _ in variables), *alone]))

    def _rungs(self, variables: Sequence[int], way: int) -> Iterator[Plan]:
        plan: Plan | None = self.changes.none
        while plan is not None:
            yield plan
            order = sorted((self.changes.share(plan, variable), variable) for variable in variables)
            onward = [self.changes.stepped(plan, variable, way) for _, variable in order]
            plan = next((step for step in onward if step is not None), None)

    def _climb(self, variables: Sequence[int], way: int) -> None:
        """Doubles its stride until the target is passed, and then halves it."""
        ladder, rungs = self._rungs(variables, way), []
        largest = self._smallest_hit()

        def passes(at: int) -> bool:
            self._try([rungs[at]])
            return rungs[at] in self.invalid or self._way(self.tried[rungs[at]]) != way

        below = above = 0
        for plan in ladder:
            if self.changes.size(plan) > largest + 2:
                break
            rungs.append(plan)
            above = len(rungs) - 1
            if above >= 2 * below + 1:
                if passes(above):
                    break
                below = above
        if passes(above):
            while above - below > 1:
                middle = (below + above) // 2
                below, above = (below, middle) if passes(middle) else (middle, above)

    def _explore(self, most: float) -> None:
        left: set[tuple[Plan, int]] = set()
        while len(self.tried) < most:
            moves = [(plan, way) for plan in self.tried for way in (-1, 1)]
            moves = [move for move in moves if move not in left]
            if not moves:
                self.complete = True
                return
            plan, way = min(moves, key=lambda move: self._promise(self.tried[move[0]], move[1]))
            left.add((plan, way))
            smallest = self._smallest_hit()
            self._try(one for one in self._steps(plan, way) if self.changes.size(one) < smallest)
            if smallest < inf:
                most = min(most, len(self.tried) + _POLISH * self.most_plans)

    def _promise(self, one: Tried, way: int) -> float:
        """Lower is better."""
        gap = _log_odds((one.wins + 0.5) / (one.fights + 1)) - _log_odds(self.target)
        backwards = way != self._way(one) and one not in self.hits
        return abs(gap) + _SIZE_WEIGHT * one.size + _BACKWARDS * backwards

    def _steps(self, plan: Plan, way: int) -> list[Plan]:
        steps = (self.changes.stepped(plan, variable, way) for variable in range(len(plan)))
        return [step for step in steps if step is not None]

    def _try(self, plans: Iterable[Plan]) -> None:
        new = [plan for plan in plans if plan not in self.tried and plan not in self.invalid]
        racing = [Tried(plan, self.changes.size(plan)) for plan in new]
        for start, stop in pairwise(self.stages):
            self._play(racing, range(start, stop))
            # One that is no smaller than a hit is wanted only to steer by.
            smallest = self._smallest_hit()
            racing = [one for one in racing if one.fights and one.size < smallest]
            racing = [one for one in racing if self._may_be_within(one, self.tolerance / 2)]
        for one in sorted(racing, key=lambda one: (one.size, self._miss(one))):
            if one.size < self._smallest_hit() and self._hits(one):
                self.hits.append(one)

    def _play(self, racing: Sequence[Tried], numbers: range) -> None:
        if numbers.start <= self.stages[-2] < numbers.stop:
            numbers = range(numbers.stop)  # a finalist is played better, so it starts again
        for one, wins in zip(racing, self.wins([one.plan for one in racing], numbers), strict=True):
            if wins is None:
                self.invalid.add(one.plan)
            else:
                one.wins, one.fights = wins + (one.wins if numbers.start else 0), numbers.stop
                self.tried[one.plan] = one

    def _settles(self, one: Tried) -> bool:
        """Fights on until it is clear whether the plan is within the tolerance."""
        while self._may_be_within(one, self.tolerance):
            low, high = rate(one.wins, one.fights, 0.999).interval
            if self.target - self.tolerance <= low and high <= self.target + self.tolerance:
                return True
            if one.fights >= _TO_SETTLE * self.stages[-1]:
                break
            self._play([one], range(one.fights, 2 * one.fights))
        return False

    def _may_be_within(self, one: Tried, margin: float) -> bool:
        low, high = rate(one.wins, one.fights, 0.98).interval
        return low <= self.target + margin and self.target - margin <= high

    def _hits(self, one: Tried) -> bool:
        while (
            self._may_be_within(one, self.tolerance / 2)
            and one.fights < _FOR_A_HIT * self.stages[-1]
        ):
            self._play([one], range(one.fights, 2 * one.fights))
        # Settling fights on, so the aim is checked again after it.
        return (
            self._miss(one) <= self.tolerance / 2
            and self._settles(one)
            and self._miss(one) <= self.tolerance / 2
        )

    def _smallest_hit(self) -> float:
        return self.hits[-1].size if self.hits else inf

    def _miss(self, one: Tried) -> float:
        return abs(one.wins / one.fights - self.target)

    def _way(self, one: Tried) -> int:
        """1 where the enemies must grow stronger."""
        return 1 if one.wins / one.fights > self.target else -1


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 0.002), 0.998)
    return log(chance / (1 - chance))
