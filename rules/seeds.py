"""Dice rolled outside a fight, and the seeds of generated encounters.

Those fall in three ranges that never meet, so that no reported score comes from an encounter that
an agent was trained or tuned on.
"""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

TRAINING_SEEDS = range(900_000)
TUNING_SEEDS = range(900_000, 1_000_000)
"""For choosing between scripts, settings and checkpoints."""
TEST_SEEDS = range(1_000_000, 1_000_036)
"""Reserved for benchmarks: never train or tune on these."""


class Chance:
    """Built on `random()` alone, the one draw that Python keeps the same in every version."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._draw = random.Random(seed).random

    def roll(self, sides: int) -> int:
        return 1 + int(self._draw() * sides)

    def between(self, low: int, high: int) -> int:
        return low - 1 + self.roll(high - low + 1)

    def percent(self, chance: int) -> bool:
        return self.roll(100) <= chance

    def pick(self, options: Sequence[T]) -> T:
        return options[self.roll(len(options)) - 1]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self._draw())
