"""The one measure of what an entry is worth, which the survey and the probe share.

A share of wins says little where one side nearly always wins. So each fight is given a handicap,
which shifts HP from one side to the other, and the handicaps are spread evenly. A side's mean score
is then a straight line in its *edge*: the logarithm of the ratio of HP at which the fight would be
even. An entry is worth the edge that it adds, on the same dice and the same handicaps.
"""

from math import expm1, log

from .intervals import Estimate, Floats

HANDICAP = log(6)
"""The ratio of the sides' HP is multiplied by up to 6, either way."""
LEAST_SHARE = 1 / 3
"""One of a crowd counts as one of three, so that its entries are not judged on a sliver."""


def edge(scores: Floats) -> float:
    """A side's, from its scores in handicapped fights."""
    return HANDICAP * (2 * float(scores.mean()) - 1)


def strength(gain: float, share: float = LEAST_SHARE) -> float:
    """How many times as effective those who make up `share` of a side are, for a gain of edge.

    Twice the damage from one of three is a third more from the side, and so is worth a third more
    HP: a gain of log(4/3), and a strength of 2.
    """
    return max(1 + expm1(gain) / max(share, LEAST_SHARE), 0.0)


def as_strength(gain: Estimate, share: float = LEAST_SHARE) -> Estimate:
    return Estimate(*(strength(part, share) for part in gain))


def times(value: float) -> str:
    """A strength as words that go before "as strong as"."""
    if value < 0.125:
        return "not nearly"
    words = {0.25: "a quarter", 1 / 3: "a third", 0.5: "half", 2 / 3: "two thirds"}
    words |= {0.75: "three quarters", 1.0: "", 2.0: "twice"}
    nearest = min(words, key=lambda one: abs(log(value / one)))
    if abs(log(value / nearest)) < 0.07 or value < 0.8:
        return f"about {words[nearest]}".strip()
    return f"about {value:.{int(value < 2.75)}f} times"


def as_figures(estimate: Estimate) -> str:
    return "{:.2f} ({:.2f} to {:.2f})".format(*estimate)
