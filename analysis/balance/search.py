"""Looks for the smallest change under which the party wins as often as is wanted.

A study costs as much as thousands of fights. So plans are *screened* on what the agents have
learned of one reference plan, each only until it is clearly off target. The smallest that is on
target is a *finalist*: it gets its own study, and is fought as its file will be. The screening then
learns from the difference, and looks again.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf, log
from typing import NamedTuple

from ..intervals import Estimate, rate
from .changes import CHANGEABLE, AllowedChanges, Plan
from .levels import FINE


class Precision(NamedTuple):
    tolerance: float
    """How far from the target a chance may be. The search aims at half of it, for a fresh run."""
    stages: tuple[int, ...]
    """The numbers of fights at which plans that are clearly off target drop out."""
    most_plans: int
    most_finalists: int


EXACT = Precision(0.03, (0, 50, 200, 800), 160, 12)
ROUGH = Precision(0.07, (0, 25, 75, 200), 50, 5)
"""For a GM who is waiting at the table."""

_CONFIRMING, _SETTLING = 8, 32  # a finalist's most fights, in times the last stage's
_POLISH = 0.25  # of the most plans: more after a hit, in search of a smaller one
_FAR = 1.5  # in log odds from the target: little is learned in so one-sided a fight
_SLACK = 5  # how much larger a hit may be than the smallest plan that is past the target
_SIZE_WEIGHT = 0.12  # in log odds, for each unit of size
_BACKWARDS = 3.0  # in log odds: a step away from the target is tried last

Wins = Callable[[Sequence[Plan], range, Plan], Sequence[int | None]]
"""The party's wins in those fights of each plan, played on the study of the last plan given.

None stands for no valid encounter.
"""


@dataclass
class Tried:
    plan: Plan
    size: int
    is_finalist: bool = False
    wins: int = 0
    fights: int = 0

    @property
    def win(self) -> Estimate:
        return rate(self.wins, self.fights)


class PlanSearch:
    def __init__(
        self, changes: AllowedChanges, target: float, wins: Wins, precision: Precision = EXACT
    ) -> None:
        self.tolerance, self.stages, self.most_plans, self.most_finalists = precision
        self.changes, self.target, self.wins = changes, target, wins
        self.tried: dict[Plan, Tried] = {}
        self.invalid: set[Plan] = set()
        self.complete = False
        """Without a hit, whether every allowed plan was tried."""
        self._reference, self._errors = changes.none, list[float]()
        self._screening_error = 0.0
        """How far the latest finalists were from their screening."""
        self._best: Tried | None = None
        """The smallest finalist that is on target."""
        self._hit: Tried | None = None
        """That, or a smaller plan that the screening has found on target."""

    def run(self) -> Tried | None:
        """The plan to use, if one is surely within the tolerance."""
        if self._settles(start := self._finalist(self.changes.none)):
            return start
        way, left = self._way(start), self.most_finalists
        while left and (screened := self._screen(way)):
            self._fight_on(screened, self.stages[-2], inf)
            finalist, left = self._finalist(screened.plan), left - 1
            self._fight_on(finalist, _CONFIRMING * self.stages[-1], self.tolerance / 2)
            if self._miss(finalist) <= self.tolerance / 2 and self._settles(finalist):
                self._best, left = finalist, min(left, self.most_finalists // 4)
            self._learn_from(finalist, screened)
        finalists = sorted((one for one in self.tried.values() if one.is_finalist), key=self._miss)
        found = self._best or next(filter(self._settles, finalists), None)
        for quoted in () if found else filter(None, self.nearest()):
            self._fight_on(quoted, _CONFIRMING * self.stages[-1], inf)
        return found

    def nearest(self) -> tuple[Tried | None, Tried | None]:
        """The plans closest to the target from below and from above."""

        def closest(way: int) -> Tried | None:
            side = (one for one in self.tried.values() if self._way(one) == way)
            return min(side, key=lambda one: (self._miss(one), one.size), default=None)

        return closest(-1), closest(1)

    def closest(self) -> Tried:
        return min(filter(None, self.nearest()), key=self._miss)

    def has_reached_bounds(self, way: int) -> bool:
        """Whether it tried a plan in which nothing can move further that way."""
        return self.complete or any(
            self.invalid.issuperset(self._steps(plan, way)) for plan in self.tried
        )

    def _learn_from(self, finalist: Tried, screened: Tried) -> None:
        """A small error corrects the aim. After a large one, its study is the new reference."""
        error = finalist.win.value - screened.win.value
        self._screening_error = (
            0 if self._has_poor_reference() else (self._screening_error + abs(error)) / 2
        )
        if not self._best and (abs(error) > 2 * self.tolerance or self._has_poor_reference()):
            self._reference, self._errors = finalist.plan, []
            for one in list(self.tried.values()):
                if not one.is_finalist and self._may_be_within(one, 2 * abs(error) + 0.1):
                    del self.tried[one.plan]
        elif min(finalist.fights, screened.fights) >= self.stages[-1]:
            self._errors.append(error)

    def _has_poor_reference(self) -> bool:
        return not any(self._reference) and self._distance(self.tried[self._reference]) > _FAR

    def _screen(self, way: int) -> Tried | None:
        """The next finalist: the smallest hit, or else the nearest that is worth a study."""
        self._hit = self._best
        self._try(self._steps(self.changes.none, way))
        is_poor = self._has_poor_reference()
        self._find_hit([] if is_poor else self.tried.values())
        self._bracket(way)
        close = [one for one in self.tried.values() if self._distance(one) <= _FAR]
        if is_poor and close:
            return min(close, key=self._priority)
        self._find_hit(self.tried.values())
        if not self._spans_target():
            self._explore(len(self.tried) + _POLISH * self.most_plans)
        if self._spans_target():
            self._explore(max(self.most_plans, len(self.tried) + _POLISH * self.most_plans))
        if self._hit is not self._best:
            return self._hit
        # One that dropped out early may only have been lucky.
        while unsure := [one for one in self.nearest() if one and one.fights < self.stages[-2]]:
            self._fight_on(unsure[0], self.stages[-2], inf)
        near = [one for one in self.tried.values() if self._miss(one) <= 1.5 * self.tolerance]
        near += [] if self._best else filter(None, self.nearest())
        left = (one for one in near if not one.is_finalist and one.size < self._smallest_hit())
        return min(left, key=self._miss, default=None)

    def _spans_target(self) -> bool:
        return bool(self._hit) or all(self.nearest())

    def _bracket(self, way: int) -> None:
        """Moves each aspect's variables evenly, then all, then each alone, to pass the target."""
        coarse = {at: one for at, one in enumerate(self.changes.variables) if one.what != FINE}
        aspects = [tuple(at for at in coarse if coarse[at].aspect == one) for one in CHANGEABLE]
        alone = [(at,) for at in coarse if coarse[at].aspect != "dial"]
        for variables in dict.fromkeys([*aspects, tuple(coarse), *alone]):
            self._bisect(variables, way)
        if not self._spans_target():
            self._bisect(range(len(self.changes.none)), way)

    def _path(self, variables: Sequence[int], way: int) -> Iterator[Plan]:
        plan: Plan | None = self.changes.none
        while plan is not None:
            yield plan
            order = sorted((self.changes.share(plan, at), at) for at in variables)
            plan = next(
                filter(None, (self.changes.stepped(plan, at, way) for _, at in order)), None
            )

    def _bisect(self, variables: Sequence[int], way: int) -> None:
        """Doubles its stride until the target is passed, and then halves it."""
        path: list[Plan] = []

        def passes(at: int) -> bool:
            self._try([path[at]])
            return path[at] in self.invalid or self._way(self.tried[path[at]]) != way

        past = (one.size for one in self.tried.values() if self._way(one) != way)
        largest, below, above = min(min(past, default=inf) + _SLACK, self._smallest_hit() + 2), 0, 0
        for plan in self._path(variables, way):
            if self.changes.size(plan) > largest:
                break
            path.append(plan)
            above = len(path) - 1
            if above >= 2 * below + 1:
                if passes(above):
                    break
                below = above
        if passes(above):
            while above - below > 1:
                middle = (below + above) // 2
                below, above = (below, middle) if passes(middle) else (middle, above)

    def _explore(self, most: float) -> None:
        """Steps around the most promising plans, until so many have been tried."""
        done: set[tuple[Plan, int]] = set()
        while len(self.tried) < most:
            moves = [(plan, way) for plan in self.tried for way in (-1, 1)]
            moves = [move for move in moves if move not in done]
            if self._hit:  # a smaller one is not next to a plan that is far off
                moves = [one for one in moves if self._distance(self.tried[one[0]]) <= 1.5 * _FAR]
            if not moves:
                self.complete = not self._hit
                return
            plan, way = min(moves, key=lambda move: self._priority(self.tried[move[0]], move[1]))
            done.add((plan, way))
            smallest = self._smallest_hit()
            steps = [one for one in self._steps(plan, way) if self.changes.size(one) < smallest]
            self._find_hit(self._try(steps))
            if self._hit:
                most = min(most, len(self.tried) + _POLISH * self.most_plans)

    def _priority(self, one: Tried, way: int = 0) -> float:
        """Of going on from it that way, or either way. Lower is better."""
        backwards = way == -self._way(one) and one is not self._hit
        return self._distance(one) + _SIZE_WEIGHT * one.size + _BACKWARDS * backwards

    def _steps(self, plan: Plan, way: int) -> list[Plan]:
        return [*filter(None, (self.changes.stepped(plan, at, way) for at in range(len(plan))))]

    def _try(self, plans: Iterable[Plan]) -> list[Tried]:
        """The new ones, after enough fights to steer by."""
        plans = (plan for plan in plans if plan not in self.tried and plan not in self.invalid)
        racing = new = [Tried(plan, self.changes.size(plan)) for plan in plans]
        for start, stop in pairwise(self.stages[:-1]):
            self._play(racing, range(start, stop))
            racing = [one for one in racing if one.fights and one.size < self._smallest_hit()]
            racing = [one for one in racing if self._may_be_within(one, self.tolerance / 2)]
        return [one for one in new if one.fights]

    def _find_hit(self, among: Iterable[Tried]) -> None:
        """The smallest go first, so that no fights are spent on what they would replace."""
        # A plan's own study will move it about as far as it has moved the finalists.
        margin = max(0.8 * self.tolerance, self._screening_error / 2)
        fights = self.stages[-1 if margin < self.tolerance else -2]
        screened = (one for one in among if not one.is_finalist)
        for one in sorted(screened, key=lambda one: (one.size, self._miss(one))):
            if one.size < self._smallest_hit():
                self._fight_on(one, fights, margin - self.tolerance / 4)
                if one.fights >= fights and self._miss(one) <= margin:
                    self._hit = one

    def _play(self, racing: Sequence[Tried], numbers: range) -> None:
        """A finalist plays alone."""
        plans = [one.plan for one in racing]
        studied = plans[0] if plans and racing[0].is_finalist else self._reference
        for one, wins in zip(racing, self.wins(plans, numbers, studied), strict=True):
            if wins is None:
                self.invalid.add(one.plan)
            else:
                one.wins, one.fights = one.wins + wins, numbers.stop
                self.tried[one.plan] = one

    def _finalist(self, plan: Plan) -> Tried:
        self._play([one := Tried(plan, self.changes.size(plan), True)], range(self.stages[-2]))
        return one

    def _fight_on(self, one: Tried, most: int, margin: float) -> None:
        """Doubles its fights for as long as it may be within that margin of the target."""
        while one.fights < most and self._may_be_within(one, margin):
            self._play([one], range(one.fights, min(2 * one.fights, most)))

    def _settles(self, one: Tried) -> bool:
        """Fights on until it is clear whether a finalist is within the tolerance."""
        while self._may_be_within(one, self.tolerance):
            low, high = rate(one.wins, one.fights, 0.995).interval
            if self.target - self.tolerance <= low and high <= self.target + self.tolerance:
                return True
            if one.fights >= _SETTLING * self.stages[-1]:
                break
            self._fight_on(one, 2 * one.fights, inf)
        return False

    def _may_be_within(self, one: Tried, margin: float) -> bool:
        return one.win.low - margin <= self._aim(one) <= one.win.high + margin

    def _smallest_hit(self) -> float:
        return self._hit.size if self._hit else inf

    def _aim(self, one: Tried) -> float:
        """Part of each finalist's error is the luck of its study, so their mean is shrunk."""
        bias = 0 if one.is_finalist else sum(self._errors) / (len(self._errors) + 0.5)
        return min(max(self.target - bias, 0), 1)

    def _miss(self, one: Tried) -> float:
        return abs(one.wins / one.fights - self._aim(one))

    def _distance(self, one: Tried) -> float:
        return abs(_log_odds((one.wins + 0.5) / (one.fights + 1)) - _log_odds(self._aim(one)))

    def _way(self, one: Tried) -> int:
        """1 where the enemies must grow stronger."""
        return 1 if one.wins / one.fights > self._aim(one) else -1


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 0.002), 0.998)
    return log(chance / (1 - chance))
