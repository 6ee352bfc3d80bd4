"""Plays the probe's fights. No dice are used twice, and every budget is a count, never a time."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from ...agents.lineup import Lineup
from ...agents.seats import PERSONA
from ...rules.encounter import Side
from ...rules.engine.records import Array, blank
from ...rules.engine.words import DRAW
from ...rules.setup import Setup
from ..intervals import CONFIDENCE, Estimate, difference, rate
from ..matches import SCORES, Result, add_tallies, play_matches
from ..playing import Tally
from ..workers import Workers
from .game import Bout, Subject
from .strategies import other

_USUAL_WORK = 200.0  # of one fight of four against four
PERSONA_WORK = 6  # of one decision, where a script's is 1
_MOST_STRETCH = 3.0  # times as many fights where they are short
_LEAST_FIGHTS = 8


def crowding(setup: Setup) -> float:
    """A decision is dearer where there are more combatants to weigh."""
    return 1 + len(setup.members) / 8


@dataclass
class Played:
    setup: Setup
    outcomes: NDArray[np.int8]
    tallies: Array

    @property
    def fights(self) -> int:
        return len(self.outcomes)

    @property
    def rounds(self) -> float:
        return int(self.tallies["rounds"][0]) / self.fights

    @property
    def decisions(self) -> int:
        return int(self.tallies["units"]["uses"].sum() + self.tallies["passes"][0])

    def scores(self, side: Side) -> NDArray[np.float64]:
        return SCORES[side][self.outcomes]

    def draws(self) -> NDArray[np.float64]:
        return (self.outcomes == DRAW).astype(float)

    def lead(self, side: Side) -> float:
        """The share of its HP that the side has left, less the other side's."""
        left, full = (
            self.tallies["units"]["hp_left"][0],
            self.setup.table_array["opening"]["units"][0],
        )
        ours, theirs = (
            left[places].sum() / full["max_hp"][places].sum()
            for places in map(self.setup.places, (side, other(side)))
        )
        return float(ours - theirs) / self.fights

    def uses(self, subject: Subject) -> float:
        """In a fight, on average."""
        uses = self.tallies["units"]["uses"][0]
        return sum(int(uses[who, move]) for who, move in subject.held(self.setup)) / self.fights


@dataclass
class Ledger:
    next_number: int = 0
    fights: int = 0
    compiled_fights: int = 0
    work: float = 0.0
    """Of those, in a script's decisions."""

    def enter(self, lineup: Lineup, result: Result) -> None:
        self.fights += len(result.outcomes)
        if not any(lineup.outside):
            decisions = result.tallies["units"]["uses"][0].sum(axis=1)
            prices = np.where(lineup.seatings["seats"]["method"][0] == PERSONA, PERSONA_WORK, 1)
            self.compiled_fights += len(result.outcomes)
            self.work += int(decisions @ prices) * crowding(lineup.setup)


@dataclass(frozen=True)
class Lab:
    seed: int
    workers: Workers
    effort: float
    claims: int = 1
    """How many intervals have to hold at once."""
    adapts: bool = True
    """If not, a side only picks among the strategies that it has."""
    ledger: Ledger = field(default_factory=Ledger)

    def hurried(self) -> "Lab":
        """For screening. Nothing measured so is reported."""
        return replace(self, effort=max(self.effort / 4, min(self.effort, 0.1)), adapts=False)

    def claiming(self, claims: int) -> "Lab":
        return replace(self, claims=max(claims, 1))

    @property
    def confidence(self) -> float:
        """Bonferroni's."""
        return 1 - (1 - CONFIDENCE) / self.claims

    def dice(self, fights: float, work: float | None = None) -> range:
        """New numbers for as much work as `fights` of the usual size, at an effort of 1.

        `work` is that of one of these fights, if it is unlike that of those so far.
        """
        ledger = self.ledger
        work = work or (ledger.work / ledger.compiled_fights if ledger.work else _USUAL_WORK)
        count = round(fights * self.effort * min(_USUAL_WORK / work, _MOST_STRETCH))
        count = max(count, _LEAST_FIGHTS)
        ledger.next_number += count
        return range(ledger.next_number - count, ledger.next_number)

    def play(self, bouts: Sequence[Bout], dice: range) -> list[Played]:
        """Every bout has the same dice."""
        played = [
            Played(bout[0][0].setup, np.zeros(len(dice), np.int8), blank(Tally)) for bout in bouts
        ]
        parts = defaultdict(list)
        for bout, whole in zip(bouts, played, strict=True):
            ends = [round(len(dice) * upto) for upto in accumulate(share for _, share in bout)]
            for (lineup, _), start, end in zip(bout, [0, *ends], ends, strict=False):
                if start < end:
                    parts[start, end].append((lineup, whole))
        for (start, end), alike in parts.items():
            lineups = [lineup for lineup, _ in alike]
            results = play_matches(lineups, self.seed, dice[start:end], self.workers)
            for (lineup, whole), result in zip(alike, results, strict=True):
                whole.outcomes[start:end] = result.outcomes
                add_tallies(whole.tallies, result.tallies)
                self.ledger.enter(lineup, result)
        return played

    def mean(self, scores: NDArray[np.float64]) -> Estimate:
        return rate(scores.sum(), len(scores), self.confidence)

    def gap(self, scores: NDArray[np.float64], less: NDArray[np.float64]) -> Estimate:
        """Of two runs on the same dice."""
        return difference(scores - less, np.ones(len(scores)), self.confidence)
