"""Whether a condition holds, when only a range is known for each number that it asks about."""

from collections.abc import Callable, Sequence
from math import inf

from ..language.conditions import (
    EVERY,
    SHARED_QUANTITIES,
    Comparison,
    Compound,
    Condition,
    Test,
    asked_in,
    parse_test,
)

Range = tuple[float, float]
"""The least and the most. For a condition with a percentage, they are percentages."""
RangeOf = Callable[[Condition], Range]

SLIVER = 0.001
"""Less than the share that 1 HP is of any max HP, as a percentage."""


def verdict(text: str, known: RangeOf) -> bool | None:
    """True if it is sure to hold, False if it cannot, and None if it may."""
    return _all_hold([parse_test(text)], known)


def _all_hold(tests: Sequence[Test], known: RangeOf) -> bool | None:
    sure, narrowed = True, {}
    for at, test in enumerate(tests):
        if isinstance(test, Condition):
            # Two conditions on `ally` or `foe` may be about two different ones.
            subject = at if test.subject in ("ally", "foe") else test.subject
            key = subject, test.quantity, test.percent
            narrowed[key], is_whole = _satisfying(test, *(narrowed.get(key) or known(test)))
            holds = narrowed[key][0] <= narrowed[key][1] and (is_whole or None)
        else:
            holds = None if isinstance(test, Comparison) else _compound(test, known)
        if holds is False:
            return False
        sure = sure and holds
    return sure


def _compound(test: Compound, known: RangeOf) -> bool | None:
    if test.word == "and":
        return _all_hold(test.parts, known)
    if any(one.subject in ("ally", "foe") for one in asked_in(test)):
        return None  # there may be nobody to ask
    each = {_all_hold([part], known) for part in test.parts}
    some = True if True in each else None if None in each else False
    return some if test.word == "or" or some is None else not some


def widest(asked: Condition) -> Range:
    """What holds in every fight."""
    if asked.subject is None:
        return (1 if asked.quantity == "round" else 0), inf
    if asked.quantity in ("down", "fled"):
        return 0, 1
    if (asked.comparison, asked.value) == ("<", 0) and asked.quantity not in SHARED_QUANTITIES:
        return -inf, inf  # it may be a counter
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
