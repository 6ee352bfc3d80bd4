from math import log10

import numpy as np
import pytest
from scipy.optimize import minimize

from foecraft.analysis.arena.ratings import fit_ratings, standings


def pairs(scores):
    """Points by seed for two agents, from the first one's score in each pair of fights."""
    return np.array([[[0, score], [1 - score, 0]] for score in scores], float)


def test_three_wins_in_four_are_191_points():
    first, second = fit_ratings(np.array([[0, 75.0], [25, 0]]))
    assert first - second == pytest.approx(400 * log10(3))
    assert first + second == pytest.approx(3000)


def test_ratings_are_the_likeliest_even_where_the_agents_beat_each_other_in_a_ring():
    points = np.array([[0, 80, 3, 900], [20, 0, 70, 9], [7, 30, 0, 5], [1, 1, 5, 0]], float)

    def surprise(elo):
        return (points * np.log1p(10 ** ((elo[None] - elo[:, None]) / 400))).sum()

    best = minimize(surprise, np.zeros(4), method="Powell", options={"ftol": 1e-14}).x
    assert fit_ratings(points) == pytest.approx(best - best.mean() + 1500, abs=0.5)


def test_clean_sweeps_leave_ratings_finite_and_in_order():
    found = standings(np.tile(np.triu(np.ones((5, 5)), 1), (200, 1, 1)), seed=0)
    assert np.isfinite(found.ratings).all()
    assert (np.diff([one.value for one in found.ratings]) < 0).all()
    assert found.scores[0, 1].value == 1
    assert 0.97 < found.scores[0, 1].low < 0.995  # the rule of three gives 0.985


def test_pairs_that_the_dice_decide_narrow_the_interval():
    """Each agent wins 100 of 200 fights, but in the first run each seed gave one win to each."""
    cancelled, apart = (standings(pairs(s), 0).scores[0, 1] for s in ([0.5] * 100, [0, 1] * 50))
    assert apart.high - apart.low == pytest.approx(2 * 1.96 * 0.05, abs=0.015)
    assert cancelled.high - cancelled.low < 0.04


def test_intervals_hold_the_truth_about_19_times_in_20():
    dice, held = np.random.default_rng(0), 0
    for run in range(150):
        rating = standings(pairs(dice.binomial(2, 0.7, 40) / 2), run).ratings[0]
        held += rating.low <= 1500 + 200 * log10(0.7 / 0.3) <= rating.high
    assert 135 <= held < 150
