"""Estimates with their confidence intervals."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from math import sqrt
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

CONFIDENCE = 0.95
Floats = NDArray[np.float64]


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def interval(self) -> list[float]:
        return [self.low, self.high]

    def __neg__(self) -> "Estimate":
        return Estimate(0 - self.value, 0 - self.high, 0 - self.low)

    def as_percent(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%})"

    def as_points(self) -> str:
        value, low, high = (100 * part for part in self)
        return f"{value:+.1f} points ({low:+.1f} to {high:+.1f})"


def rate(successes: float, trials: int, confidence: float = CONFIDENCE) -> Estimate:
    """Wilson's interval. For a score, where a draw is half a success, it is slightly wide."""
    share, z = float(successes) / trials, _z(confidence)
    spread = z * sqrt(share * (1 - share) / trials + z * z / (4 * trials * trials))
    centre, scale = share + z * z / (2 * trials), 1 + z * z / trials
    low, high = (centre - spread) / scale, (centre + spread) / scale
    return Estimate(share, min(max(low, 0.0), share), max(min(high, 1.0), share))


def difference(values: ArrayLike, counts: ArrayLike, confidence: float = CONFIDENCE) -> Estimate:
    """The mean of paired differences between -1 and 1, each value seen so many times.

    The spread counts one more pair, half at each extreme, so that a few equal pairs prove nothing.
    """
    seen, times = np.asarray(values, float).ravel(), np.asarray(counts, float).ravel()
    pairs = times.sum()
    mean = float(seen @ times / pairs)
    spread = _z(confidence) * sqrt((seen - mean) ** 2 @ times + 1) / pairs
    return Estimate(mean, max(float(mean - spread), -1.0), min(float(mean + spread), 1.0))


def as_plain(value: Any, *derived: str) -> Any:
    """A result as JSON's data, to any depth. An estimate `win` becomes `win` and `win_interval`.

    `derived` names properties to give beside its fields. A part may have an `as_json` of its own.
    """
    if isinstance(value, Mapping):
        return {key: _part(one) for key, one in value.items()}
    if not is_dataclass(value):
        return [*map(_part, value)] if isinstance(value, tuple | list) else value
    data: dict[str, Any] = {}
    for name in (*vars(value), *derived):
        if isinstance(one := getattr(value, name), Estimate):
            interval = "interval" if name == "effect" else f"{name}_interval"
            data |= {name: one.value, interval: one.interval}
        else:
            data[name] = _part(one)
    return data


def _part(value: Any) -> Any:
    return value.as_json() if hasattr(value, "as_json") else as_plain(value)


def _z(confidence: float) -> float:
    return NormalDist().inv_cdf((1 + confidence) / 2)
