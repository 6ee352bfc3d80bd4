"""Scores a policy as it will be played: its best legal action, on dice that it never trained on."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..agents.player import Player
from ..analysis.intervals import Estimate, rate
from ..env.batch import Batch
from ..rules.engine.records import Array
from ..rules.engine.words import DRAW, ONGOING
from ..rules.setup import Setup

_FIRST_BATCH, _LARGEST_BATCH = 32, 1024


class Evaluation(NamedTuple):
    score: Estimate
    fights: int


def scores_of(endings: Array) -> Array:
    """For the learner: 1, 0, or a half for a draw."""
    return np.where(endings["outcome"] == DRAW, 0.5, endings["outcome"] == endings["side"])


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
    deadline, size, played, total = time.monotonic() + seconds, _FIRST_BATCH, 0, 0.0
    while played < fights and (not played or time.monotonic() < deadline):
        size = min(size, fights - played)
        batch = Batch(setups, size, side=side, opponents=opponents, restart="never")
        batch.reset(seed + (played << 32))
        moves, targets = np.zeros((2, size), np.int64)
        while len(places := np.flatnonzero(~batch.slots["done"])):
            # A fight that the opponent has already won takes one step, whatever is chosen.
            if len(places := places[batch.states["outcome"][places] == ONGOING]):
                moves[places], targets[places] = player.decide_many(batch.fights, places)
            batch.step(moves, targets)
        total += scores_of(batch.slots["ended"]).sum()
        played, size = played + size, min(4 * size, _LARGEST_BATCH)
    return Evaluation(rate(total, played), played)
