"""Dice rolled outside a fight."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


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
