"""Evaluates an agent as it will be played, on dice that it never learned from."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..agents.player import Player
from ..analysis.intervals import Estimate, rate
from ..env.batch import Batch
from ..env.layout import Layout
from ..rules.engine.records import Array
from ..rules.engine.words import DRAW
from ..rules.setup import Setup

_FIRST_BATCH, _LARGEST_BATCH = 32, 1024


class Evaluation(NamedTuple):
    wins: Estimate
    draws: float
    rounds: float
    """The mean length of a fight."""
    fights: int

    def summary(self) -> str:
        return f"wins {self.wins.as_percent()}, draws {self.draws:.1%}, {self.rounds:.1f} rounds"


def evaluate(
    player: Player,
    setups: Sequence[Setup],
    side: str,
    opponents: Sequence[Player],
    seed: int,
    fights: int,
    seconds: float = np.inf,
) -> Evaluation:
    """It starts no more fights after `seconds`, so a slow opponent only widens the interval."""
    deadline, size, played, endings = time.monotonic() + seconds, _FIRST_BATCH, 0, []
    while played < fights and (not played or time.monotonic() < deadline):
        size = min(size, fights - played)
        endings.append(play_out(player, setups, side, opponents, seed + (played << 32), size))
        played, size = played + size, min(4 * size, _LARGEST_BATCH)
    ended = np.concatenate(endings)
    wins = rate(int(ended["is_success"].sum()), played)
    draws, rounds = (ended["outcome"] == DRAW).mean(), ended["rounds"].mean()
    return Evaluation(wins, float(draws), float(rounds), played)


def play_out(
    player: Player,
    setups: Sequence[Setup],
    side: str,
    opponents: Sequence[Player],
    seed: int,
    fights: int,
) -> Array:
    """The `EpisodeResult` of the first fight in each of so many runs, from `seed` on."""
    batch = Batch(setups, fights, Layout.fitting(setups), side, opponents, observed=False)
    batch.reset(range(seed, seed + fights), batch.places)
    while not batch.waiting().all():
        batch.step(batch.actions_of(player, batch.places))
    return batch.envs["result"]
