"""Plays the solver's fights. No dice are used twice, and every budget is a count, never a time."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from math import isfinite

import numpy as np
from numpy.typing import NDArray

from ...agents.lineup import Lineup
from ...agents.records import PERSONA
from ...rules.encounter import Side
from ...rules.engine.records import Array, blank
from ...rules.engine.words import DRAW
from ...rules.errors import InputError
from ...rules.setup import Setup
from ..intervals import CONFIDENCE, Estimate, difference, rate
from ..matches import SCORES, MatchResult, play_matches
from ..playing import Terms
from ..strength import HANDICAP, edges
from ..tallies import Tally, add_tallies
from ..workers import Workers
from .game import Matchup, Moves
from .strategies import other

EFFORTS = (0.02, 100.0)
_USUAL_WORK = 200.0  # of one fight of four against four
PERSONA_WORK = 25  # of a decision. A script's is 1
_MOST_STRETCH = 3.0  # times as many fights where they are short
_LEAST_STRETCH = 0.4  # likewise where they are dear, for a verdict
_LEAST_FIGHTS = 8
CONFIRMING = 2_500
"""The fights on which a reported figure is measured."""


def check_effort(effort: float) -> None:
    least, most = EFFORTS
    if not (isfinite(effort) and least <= effort <= most):
        raise InputError(f"the effort must be from {least} to {most:g}, not {effort:g}")


def crowding(setup: Setup) -> float:
    """A decision is dearer where there are more combatants to weigh."""
    return 1 + len(setup.members) / 8


@dataclass
class Sample:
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

    def edge(self, side: Side) -> float:
        """Of handicapped fights, the logarithm of the ratio of HP that would make them even."""
        return float(edges(self.scores(side)).mean())

    def uses(self, moves: Moves) -> float:
        """How often they are used in a fight, on average."""
        uses = self.tallies["units"]["uses"][0]
        return sum(int(uses[who, move]) for who, move in moves.held(self.setup)) / self.fights


@dataclass
class WorkDone:
    """The dice and the work that a sampler has used so far."""

    next_number: int = 0
    fights: int = 0
    compiled_fights: int = 0
    work: float = 0.0
    """Of those, in a script's decisions."""

    def enter(self, lineup: Lineup, result: MatchResult) -> None:
        self.fights += len(result.outcomes)
        if not lineup.slow:
            decisions = result.tallies["units"]["uses"][0].sum(axis=1)
            prices = np.where(lineup.records["agents"]["method"][0] == PERSONA, PERSONA_WORK, 1)
            self.compiled_fights += len(result.outcomes)
            self.work += int(decisions @ prices) * crowding(lineup.setup)


@dataclass(frozen=True)
class Sampler:
    seed: int
    workers: Workers
    effort: float
    claims: int = 1
    """How many intervals have to hold at once."""
    adapts: bool = True
    """If not, a side only picks among the strategies that it has."""
    handicap: float = 0.0
    least_stretch: float = 0.0
    spent: WorkDone = field(default_factory=WorkDone)

    def handicapped(self) -> "Sampler":
        """For measuring edges, which tell versions apart even where one side always wins."""
        return replace(self, handicap=HANDICAP)

    def judging(self) -> "Sampler":
        """A verdict needs its fights, however dear they are. A search for good play can do less."""
        return replace(self, least_stretch=_LEAST_STRETCH)

    def hurried(self) -> "Sampler":
        """For screening. Nothing measured so is reported."""
        return replace(self, effort=max(self.effort / 4, min(self.effort, 0.1)), adapts=False)

    def claiming(self, claims: int) -> "Sampler":
        return replace(self, claims=max(claims, 1))

    @property
    def confidence(self) -> float:
        """Bonferroni's."""
        return 1 - (1 - CONFIDENCE) / self.claims

    def dice(self, fights: float, work: float | None = None) -> range:
        """New numbers for as much work as `fights` of the usual size, at an effort of 1.

        `work` is that of one of these fights, if it is unlike that of those so far.
        """
        spent = self.spent
        work = work or (spent.work / spent.compiled_fights if spent.work else _USUAL_WORK)
        count = round(
            fights * self.effort * min(max(_USUAL_WORK / work, self.least_stretch), _MOST_STRETCH)
        )
        count = max(count, _LEAST_FIGHTS)
        spent.next_number += count
        return range(spent.next_number - count, spent.next_number)

    def play(self, matchups: Sequence[Matchup], dice: range) -> list[Sample]:
        """Every matchup has the same dice."""
        played = [
            Sample(matchup[0][0].setup, np.zeros(len(dice), np.int8), blank(Tally))
            for matchup in matchups
        ]
        parts = defaultdict(list)
        for matchup, whole in zip(matchups, played, strict=True):
            ends = [round(len(dice) * upto) for upto in accumulate(share for _, share in matchup)]
            for (lineup, _), start, end in zip(matchup, [0, *ends], ends, strict=False):
                if start < end:
                    parts[start, end].append((lineup, whole))
        for (start, end), alike in parts.items():
            lineups = [lineup for lineup, _ in alike]
            results = play_matches(
                lineups, self.seed, dice[start:end], self.workers, terms=Terms(self.handicap)
            )
            for (lineup, whole), result in zip(alike, results, strict=True):
                whole.outcomes[start:end] = result.outcomes
                add_tallies(whole.tallies, result.tallies)
                self.spent.enter(lineup, result)
        return played

    def mean(self, scores: NDArray[np.float64]) -> Estimate:
        return rate(scores.sum(), len(scores), self.confidence)

    def gap(self, scores: NDArray[np.float64], less: NDArray[np.float64]) -> Estimate:
        """Of two runs on the same dice."""
        return difference(scores - less, np.ones(len(scores)), self.confidence)

    def gain(self, side: Side, played: Sample, less: Sample) -> Estimate:
        """The difference between the side's edges in two handicapped runs on the same dice."""
        gap = self.gap(played.scores(side), less.scores(side))
        return Estimate(*(2 * HANDICAP * part for part in gap))
