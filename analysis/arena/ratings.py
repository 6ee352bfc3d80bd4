"""Bradley-Terry ratings and scores, with intervals from a Bayesian bootstrap.

The unit is a pair of fights: one seed, played from both sides. A draw of the bootstrap gives a seed
one weight in every pairing, so what its dice did to all of them stays together.
"""

from math import log
from typing import NamedTuple

import numpy as np

from ..intervals import CONFIDENCE, Estimate, Floats

MEAN_RATING = 1500
_ELO = 400 / log(10)
_PRIOR = 0.5  # pairs that each agent is granted against each other, to keep a clean sweep finite
_DRAWS = 2_000


class Standings(NamedTuple):
    ratings: list[Estimate]
    means: list[Estimate]
    scores: dict[tuple[int, int], Estimate]


def standings(points: Floats, seed: int) -> Standings:
    """`points[block, a, b]` is what a scored against b in that block, 1 at most for a pair."""
    blocks, agents, _ = points.shape
    chance = np.random.default_rng(seed % 2**64)
    total = points.sum(axis=0)
    drawn = np.tensordot(chance.exponential(size=(_DRAWS, blocks)), points, 1)
    drawn += chance.gamma(_PRIOR, size=drawn.shape)
    ratings, drawn_ratings = fit_ratings(total + _PRIOR), fit_ratings(drawn)
    scores, drawn_scores = _scores(total), _scores(drawn)
    means, drawn_means = (one.sum(axis=-1) / (agents - 1) for one in (scores, drawn_scores))
    return Standings(
        [_estimate(ratings[a], drawn_ratings[:, a]) for a in range(agents)],
        [_estimate(means[a], drawn_means[:, a]) for a in range(agents)],
        {
            (a, b): _estimate(scores[a, b], drawn_scores[:, a, b])
            for a, b in np.ndindex(agents, agents)
            if a != b
        },
    )


def fit_ratings(points: Floats) -> Floats:
    """The likeliest ratings for each matrix of points, by Newton's method on all at once."""
    agents = points.shape[-1]
    played = points + points.swapaxes(-1, -2)
    strength = np.zeros(points.shape[:-1])
    for _ in range(200):
        expected = 1 / (1 + np.exp(strength[..., None, :] - strength[..., :, None]))
        slope = (points - played * expected).sum(axis=-1)
        bend = played * expected * (1 - expected)
        # Adding 1 everywhere holds the mean at 0, which the scores alone leave free.
        curvature = np.eye(agents) * (bend.sum(axis=-1)[..., None] + 1e-9) - bend + 1
        step = np.linalg.solve(curvature, slope[..., None])[..., 0]
        longest = np.abs(step).max(axis=-1, keepdims=True)
        strength += step / np.maximum(longest, 1)
        if longest.max() < 1e-6:
            break
    return MEAN_RATING + _ELO * (strength - strength.mean(axis=-1, keepdims=True))


def _scores(points: Floats) -> Floats:
    others = 1 - np.eye(points.shape[-1])
    return others * points / (points + points.swapaxes(-1, -2) + 1 - others)


def _estimate(exact: float | Floats, drawn: Floats) -> Estimate:
    low, high = np.quantile(drawn, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2])
    value = float(exact)
    return Estimate(value, min(float(low), value), max(float(high), value))
