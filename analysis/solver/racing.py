"""Improves a strategy an edit at a time. The candidates race, and most drop out early."""

import random
from collections.abc import Callable, Iterator, Sequence
from math import ceil, log, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...rules.encounter import Side
from .game import Game
from .lab import Lab, Played
from .strategies import Mix, Strategy, always
from .vocabulary import Edit, neighbours

_FINALISTS = 3
_LEAST_GAIN = 0.01  # a rule that gains less is not worth reading
_MOST_EDITS = 150


class Aim(NamedTuple):
    value: Callable[[Played, Side], NDArray[np.float64]]
    """Of each fight."""
    hint: Callable[[Played, Side], float]
    """Tells candidates apart on fewer fights, and where the value is the same for all."""


TO_WIN = Aim(Played.scores, Played.lead)
TO_DRAW = Aim(
    lambda played, _: played.draws(),
    lambda played, _: played.rounds / played.setup.encounter.house_rules.max_rounds,
)


class Climb(NamedTuple):
    game: Game
    side: Side
    foes: Mix
    edits: Sequence[Edit]
    fights: float
    """For each step."""
    aim: Aim = TO_WIN

    def best(self, lab: Lab, start: Strategy, steps: int) -> Strategy:
        return [start, *self.steps(lab, start, steps)][-1]

    def steps(self, lab: Lab, best: Strategy, most: int) -> Iterator[Strategy]:
        """Each is better than the last on dice that did not pick it."""
        edits = _sample(self.edits, round(_MOST_EDITS * sqrt(max(lab.effort, 0.25))), lab.seed)
        for _ in range(most):
            nearby = neighbours(best, edits)
            ranked = self._heats(lab, list(nearby))
            better = self._final(lab, best, ranked[:_FINALISTS])
            if better is None:
                return
            yield (best := better)
            if len(edits) > _MOST_EDITS // 3:
                kept = dict.fromkeys(nearby[one] for one in ranked if nearby[one])
                edits = list(kept)[: max(len(edits) // 2, _MOST_EDITS // 3)]

    def _play(self, lab: Lab, field: Sequence[Strategy], foes: Mix, fights: float) -> list[Played]:
        bouts = [self.game.bout(self.side, always(one), foes) for one in field]
        return lab.play(bouts, lab.dice(fights / len(field)))

    def _heats(self, lab: Lab, field: list[Strategy]) -> list[Strategy]:
        """All of them, best first. Each heat keeps a third."""
        heats = ceil(log(max(len(field) / _FINALISTS, 1), 3))
        sums, out = dict.fromkeys(field, 0.0), []
        for _ in range(heats):
            # A few fights each do not pay for setting up a whole mix.
            foes = always(self.foes[0][0]) if len(field) > 50 else self.foes
            results = self._play(lab, field, foes, 0.75 * self.fights / heats)
            for one, played in zip(field, results, strict=True):
                merit = self.aim.value(played, self.side).mean()
                sums[one] += played.fights * (merit + self.aim.hint(played, self.side) / 2)
            field.sort(key=lambda one: (-sums[one], len(one.orders)))
            kept = max(ceil(len(field) / 3), _FINALISTS)
            field, out = field[:kept], field[kept:] + out
        return field + out

    def _final(self, lab: Lab, holder: Strategy, field: Sequence[Strategy]) -> Strategy | None:
        results = self._play(lab, [holder, *field], self.foes, 0.4 * self.fights)
        held, *values = (self.aim.value(played, self.side) for played in results)
        gains = {}
        for one, value in zip(field, values, strict=True):
            gain, error = np.mean(value - held), np.std(value - held) / sqrt(len(held))
            price = _LEAST_GAIN * max(len(one.orders) - len(holder.orders), 0.5)
            if gain > max(price, 1.5 * error):
                gains[one] = gain - price
        return max(gains, key=lambda one: gains[one], default=None)


def _sample(edits: Sequence[Edit], most: int, seed: int) -> Sequence[Edit]:
    """Where there are too many, rules for one role give way to rules for everyone."""
    shuffled = random.Random(seed).sample(edits, len(edits))
    kept = set(sorted(shuffled, key=lambda edit: edit[0].role is not None)[:most])
    return [edit for edit in edits if edit in kept]
