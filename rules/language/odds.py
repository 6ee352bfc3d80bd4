"""The chance of each total of an amount's dice, worked out once so that previews need not."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from .amounts import Amount, Operation, Roll, signed_terms

DicePool = tuple[tuple[int, Roll], ...]
"""Dice that are only added together, each kind with its sign."""
Odds = Sequence[tuple[int, float]]


def pools(amount: Amount) -> list[DicePool]:
    """One for each `Roll`, in the order of working out.

    The first of a sum stands for all of that sum's dice, and the others' pools are empty.
    """
    terms = signed_terms(amount)
    rolls = [(sign, term) for sign, term in terms if isinstance(term, Roll)]
    found: list[DicePool] = []
    for first_sign, term in terms:
        if isinstance(term, Roll):
            found.append(tuple((first_sign * sign, roll) for sign, roll in rolls))
            rolls = []
        elif isinstance(term, Operation):
            found += [*pools(term.left), *pools(term.right)]
    return found


def spread(pool: DicePool) -> int:
    """How many totals it has."""
    return 1 + sum(dice * (sides - 1) for _, (dice, sides) in pool)


@lru_cache(maxsize=256)
def odds_of(pool: DicePool, most: int) -> Odds:
    """Where there are more than `most` totals, neighbours are merged at their mean."""
    chances = np.ones(1)
    for _, (dice, sides) in pool:
        for _ in range(dice):
            chances = np.convolve(chances, np.full(sides, 1 / sides))
    least = sum(dice if sign > 0 else -dice * sides for sign, (dice, sides) in pool)
    runs = np.array_split(np.arange(len(chances)), min(most, len(chances)))
    return [
        (least + round(np.average(run, weights=chances[run])), float(chances[run].sum()))
        for run in runs
    ]
