"""Evaluates an agent as it will be played, on dice that it never learned from."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..agents.player import Player
from ..analysis.intervals import Estimate, rate
from ..env.batch import Batch
from ..env.chooser import Chooser
from ..rules.engine.records import Array
from ..rules.engine.words import DRAW, ONGOING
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
    chooser = Chooser(player)
    while played < fights and (not played or time.monotonic() < deadline):
        size = min(size, fights - played)
        batch = Batch(setups, size, side=side, opponents=opponents, restart="never")
        endings.append(play_out(batch, chooser, seed + (played << 32)))
        played, size = played + size, min(4 * size, _LARGEST_BATCH)
    ended = np.concatenate(endings)
    wins = rate(int((ended["outcome"] == ended["side"]).sum()), played)
    draws, rounds = (ended["outcome"] == DRAW).mean(), ended["rounds"].mean()
    return Evaluation(wins, float(draws), float(rounds), played)


def play_out(batch: Batch, chooser: Chooser, seed: int) -> Array:
    """The `Ending` of one fight in each slot of a batch that never restarts."""
    batch.reset(seed)
    moves, targets = np.zeros((2, len(batch.places)), np.int64)
    while not batch.waiting().all():
        # A fight that the opponent has already won takes one step, whatever is chosen.
        places = np.flatnonzero(batch.states["outcome"] == ONGOING)
        moves[places], targets[places] = chooser.choices(batch.fights, places)
        batch.step(moves, targets)
    return batch.slots["ended"]
