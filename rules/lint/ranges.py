"""Whether a condition holds, when only a range is known for each number that it asks about."""

from collections.abc import Callable
from math import inf

from ..language.conditions import EVERY, Condition, conjuncts, parse_conditions

Range = tuple[float, float]
"""The least and the most. For a condition with a percentage, they are percentages."""
Knowledge = Callable[[Condition], Range]

SLIVER = 0.001
"""Less than the share that 1 HP is of any max HP, as a percentage."""


def verdict(text: str, known: Knowledge) -> bool | None:
    """True if it is sure to hold, False if it cannot, and None if it may."""
    sure, narrowed = len(parse_conditions(text)) == len(conjuncts(text)), {}
    for at, asked in enumerate(parse_conditions(text)):
        # Two conditions on `ally` or `foe` may be about two different ones.
        subject = at if asked.subject in ("ally", "foe") else asked.subject
        key = subject, asked.quantity, asked.percent
        before = narrowed.get(key) or known(asked)
        after, is_whole = _satisfying(asked, *before)
        if after[0] > after[1]:
            return False
        sure, narrowed[key] = sure and is_whole, after
    return sure or None


def widest(asked: Condition) -> Range:
    """What holds in every fight."""
    if asked.subject is None:
        return (1 if asked.quantity == "round" else 0), inf
    if asked.quantity in ("down", "fled"):
        return 0, 1
    return 0, 100 if asked.percent and asked.quantity != "shield" else inf


def _satisfying(asked: Condition, low: float, high: float) -> tuple[Range, bool]:
    """The part of a range in which the condition can hold, and whether it holds in all of it."""
    value, step = asked.value, SLIVER if asked.percent else 1
    if asked.comparison == EVERY:
        first = low + -low % value
        return (first, high), value == 1 or first == low == high
    if asked.comparison == "!=":
        return (low + step * (low == value), high), not low <= value <= high
    least, most = {
        "<": (-inf, value - step),
        "<=": (-inf, value),
        "==": (value, value),
        ">=": (value, inf),
        ">": (value + step, inf),
    }[asked.comparison]
    return (max(low, least), min(high, most)), least <= low and high <= most
