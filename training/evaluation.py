"""Evaluates a policy as it will be played: by its best action, on dice that it never saw."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..agents.player import Player
from ..analysis.intervals import Estimate, rate
from ..env.batch import Batch
from ..rules.engine.words import DRAW, ONGOING
from ..rules.setup import Setup

_FIRST_BATCH, _LARGEST_BATCH = 32, 1024


class Evaluation(NamedTuple):
    wins: Estimate
    draws: float
    rounds: float
    """The mean length of a fight."""
    fights: int
    worst_wins: float
    """The share of wins in the quarter of the encounters where that is lowest."""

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
        batch = Batch(setups, size, side=side, opponents=opponents, restart="never")
        batch.reset(seed + (played << 32))
        moves, targets = np.zeros((2, size), np.int64)
        while len(places := np.flatnonzero(~batch.waiting())):
            # A fight that the opponent has already won takes one step, whatever is chosen.
            if len(places := places[batch.states["outcome"][places] == ONGOING]):
                moves[places], targets[places] = player.decide_many(batch.fights, places)
            batch.step(moves, targets)
        endings.append(batch.slots["ended"])
        played, size = played + size, min(4 * size, _LARGEST_BATCH)
    ended = np.concatenate(endings)
    won = ended["outcome"] == ended["side"]
    met = np.bincount(ended["encounter"])
    shares = np.sort(np.bincount(ended["encounter"], won)[met > 0] / met[met > 0])
    draws, rounds = (ended["outcome"] == DRAW).mean(), ended["rounds"].mean()
    worst = shares[: max(len(shares) // 4, 1)].mean()
    return Evaluation(
        rate(int(won.sum()), played), float(draws), float(rounds), played, float(worst)
    )
