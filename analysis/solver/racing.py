"""Improves a strategy an edit at a time. The candidates race, and most drop out early."""

import random
from collections.abc import Callable, Iterator, Sequence
from math import ceil, log, sqrt
from typing import Any, NamedTuple

import numpy as np

from ...rules.encounter import Side
from ..intervals import Floats
from ..matches import Sample
from .game import StrategyGame
from .sampler import Sampler
from .strategies import Strategy, StrategyMix
from .vocabulary import RuleEdit, neighbours

_FINALISTS = 3
_LEAST_GAIN = 0.01  # a rule that gains less is not worth reading
_MOST_EDITS = 150


class Objective(NamedTuple):
    value: Callable[[Sample, Side], Floats]
    """Of each fight."""
    hint: Callable[[Sample, Side], float]
    """Tells candidates apart on fewer fights, and where the value is the same for all."""


TO_WIN = Objective(Sample.scores, Sample.lead)
TO_DRAW = Objective(
    lambda played, _: played.draws(),
    lambda played, _: played.rounds / played.setup.encounter.house_rules.max_rounds,
)


class HillClimb(NamedTuple):
    game: StrategyGame
    side: Side
    foes: StrategyMix | Strategy
    edits: Sequence[RuleEdit]
    fights: float
    """For each step."""
    objective: Objective = TO_WIN

    def best(self, sampler: Sampler, start: Strategy, steps: int) -> Strategy:
        return [start, *self.steps(sampler, start, steps)][-1]

    def steps(self, sampler: Sampler, best: Strategy, most: int) -> Iterator[Strategy]:
        """Each is better than the last on dice that did not pick it."""
        edits = _sample(
            self.edits, round(_MOST_EDITS * sqrt(max(sampler.effort, 0.25))), sampler.seed
        )
        for _ in range(most):
            nearby = neighbours(best, edits)
            ranked = self._halvings(sampler, list(nearby))
            better = self._final(sampler, best, ranked[:_FINALISTS])
            if better is None:
                return
            yield (best := better)
            if len(edits) > _MOST_EDITS // 3:
                kept = dict.fromkeys(nearby[one] for one in ranked if nearby[one])
                edits = list(kept)[: max(len(edits) // 2, _MOST_EDITS // 3)]

    def _play(
        self,
        sampler: Sampler,
        candidates: Sequence[Strategy],
        foes: StrategyMix | Strategy,
        fights: float,
    ) -> list[Sample]:
        matchups = [self.game.matchup(self.side, one, foes) for one in candidates]
        return sampler.play(matchups, fights / len(candidates))

    def _halvings(self, sampler: Sampler, candidates: list[Strategy]) -> list[Strategy]:
        """All of them, best first. Each round of fights keeps a third."""
        halvings = ceil(log(max(len(candidates) / _FINALISTS, 1), 3))
        sums, out = dict.fromkeys(candidates, 0.0), []
        for _ in range(halvings):
            # A few fights each do not pay for setting up a whole mix.
            is_crowded = len(candidates) > 50 and not isinstance(self.foes, Strategy)
            foes: Any = self.foes[0][0] if is_crowded else self.foes
            results = self._play(sampler, candidates, foes, 0.75 * self.fights / halvings)
            for one, played in zip(candidates, results, strict=True):
                merit = self.objective.value(played, self.side).mean()
                sums[one] += played.fights * (merit + self.objective.hint(played, self.side) / 2)
            candidates.sort(key=lambda one: (-sums[one], len(one.rules)))
            kept = max(ceil(len(candidates) / 3), _FINALISTS)
            candidates, out = candidates[:kept], candidates[kept:] + out
        return candidates + out

    def _final(
        self, sampler: Sampler, incumbent: Strategy, candidates: Sequence[Strategy]
    ) -> Strategy | None:
        results = self._play(sampler, [incumbent, *candidates], self.foes, 0.4 * self.fights)
        held, *values = (self.objective.value(played, self.side) for played in results)
        gains = {}
        for one, value in zip(candidates, values, strict=True):
            gain, error = np.mean(value - held), np.std(value - held) / sqrt(len(held))
            price = _LEAST_GAIN * max(len(one.rules) - len(incumbent.rules), 0.5)
            if gain > max(price, 1.5 * error):
                gains[one] = gain - price
        return max(gains, key=lambda one: gains[one], default=None)


def _sample(edits: Sequence[RuleEdit], most: int, seed: int) -> Sequence[RuleEdit]:
    """Where there are too many, rules for one role give way to rules for everyone."""
    shuffled = random.Random(seed).sample(edits, len(edits))
    kept = set(sorted(shuffled, key=lambda edit: edit[0].role is not None)[:most])
    return [edit for edit in edits if edit in kept]
