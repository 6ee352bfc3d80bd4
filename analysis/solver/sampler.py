"""Plays the solver's fights. No dice are used twice, and every budget is a count, never a time."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from math import isfinite

import numpy as np

from ...agents.lineup import Lineup
from ...agents.records import PERSONA
from ...rules.encounter import Side
from ...rules.errors import InputError
from ...rules.setup import Setup
from ..intervals import CONFIDENCE, Estimate, Floats, difference, rate
from ..matches import Sample, play_matches
from ..playing import PlayTerms
from ..strength import HANDICAP, edge
from ..workers import Workers
from .game import LineupMix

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


def in_blocks(dice: range, first: int) -> list[range]:
    return [block for block in (dice[:first], dice[first:]) if block]


def decision_cost(setup: Setup) -> float:
    """It is dearer where there are more combatants to weigh, or home-made mechanics."""
    return (1 + len(setup.members) / 8) * (1.5 if setup.table_array["has_mechanics"][0] else 1)


@dataclass
class WorkDone:
    """The dice and the work that a sampler has used so far."""

    next_number: int = 0
    fights: int = 0
    compiled_fights: int = 0
    work: float = 0.0
    """Of those, in a script's decisions."""

    def enter(self, lineup: Lineup, result: Sample) -> None:
        self.fights += len(result.outcomes)
        if not lineup.slow:
            decisions = result.tallies["units"]["uses"][0].sum(axis=1)
            prices = np.where(lineup.records["agents"]["method"][0] == PERSONA, PERSONA_WORK, 1)
            self.compiled_fights += len(result.outcomes)
            self.work += int(decisions @ prices) * decision_cost(lineup.setup)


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

    def play(self, matchups: Sequence[LineupMix], dice: range | float) -> list[Sample]:
        """Every matchup has the same dice: those given, or new ones for so many fights."""
        dice = dice if isinstance(dice, range) else self.dice(dice)
        samples = [Sample.empty([matchup[0][0]], len(dice)) for matchup in matchups]
        parts, terms = defaultdict(list), PlayTerms(self.handicap)
        for matchup, sample in zip(matchups, samples, strict=True):
            ends = [round(len(dice) * upto) for upto in accumulate(share for _, share in matchup)]
            for (lineup, _), start, end in zip(matchup, [0, *ends], ends, strict=False):
                if start < end:
                    parts[start, end].append((lineup, sample))
        for (start, end), alike in parts.items():
            lineups = [lineup for lineup, _ in alike]
            played = play_matches(lineups, self.seed, dice[start:end], self.workers, terms=terms)
            for (lineup, sample), part in zip(alike, played, strict=True):
                sample.put(start, part.tallies, part.outcomes, part.seconds)
                self.spent.enter(lineup, part)
        return samples

    def sample(self, matchup: LineupMix, dice: range | float) -> Sample:
        return self.play([matchup], dice)[0]

    def scores(
        self, side: Side, matchups: Sequence[LineupMix], dice: range | float
    ) -> list[Floats]:
        return [one.scores(side) for one in self.play(matchups, dice)]

    def edges(self, side: Side, matchups: Sequence[LineupMix], dice: range | float) -> list[float]:
        """For each, the logarithm of the ratio of HP that would make it even."""
        return [*map(edge, self.handicapped().judging().scores(side, matchups, dice))]

    def baseline(self, side: Side, matchup: LineupMix, blocks: Sequence[range]) -> Floats:
        """Scores for `change`. A mix shares out each block of dice apart."""
        return np.concatenate([self.sample(matchup, one).scores(side) for one in blocks])

    def change(
        self, side: Side, matchup: LineupMix, blocks: Sequence[range], old: Floats
    ) -> Estimate:
        """Of the score, from a `baseline`. It stops after a block in which no fight differs."""
        new = self.baseline(side, matchup, blocks[:1])
        if blocks[1:] and (new != old[: len(new)]).any():
            new = np.append(new, self.baseline(side, matchup, blocks[1:]))
        return self.gap(new, old[: len(new)])

    def mean(self, scores: Floats) -> Estimate:
        return rate(scores.sum(), len(scores), self.confidence)

    def gap(self, scores: Floats, less: Floats) -> Estimate:
        """Of two runs on the same dice."""
        return difference(scores - less, np.ones(len(scores)), self.confidence)

    def gain(self, side: Side, more: LineupMix, less: LineupMix, fights: float) -> Estimate:
        """The difference between the side's edges in the two."""
        gap = self.gap(*self.handicapped().judging().scores(side, [more, less], fights))
        return Estimate(*(2 * HANDICAP * part for part in gap))
