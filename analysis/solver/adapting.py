"""Strong play in several versions of one encounter, for a comparison in which both sides adapt."""

from collections.abc import Sequence
from typing import Any

from ...rules.encounter import SIDES, Encounter, Side
from ..matches import SEARCH_DICE, Progress, Sample
from ..workers import Workers
from .game import StrategyGame
from .sampler import Sampler, WorkDone
from .solving import Pools, Solved
from .strategies import StrategyMix
from .wording import sentence

_SHARED = 8  # versions whose strategies are offered to all the others


class Adapted:
    def __init__(
        self,
        encounters: Sequence[Encounter[Any]],
        seed: int,
        workers: Workers,
        progress: Progress | None,
    ) -> None:
        self.sampler = sampler = Sampler(seed, workers, 1.0, spent=WorkDone(SEARCH_DICE))
        self.progress = progress
        self.versions = [
            Solved.strongly(sampler, StrategyGame(encounter)) for encounter in encounters
        ]
        for solved in self.versions:
            solved.refine(sampler)
        # Or a trick that was found in one version by luck would look like an effect of the change.
        found: Pools = {
            side: [one for solved in self.versions[:_SHARED] for one, _ in solved.mixes[side]]
            for side in SIDES
        }
        for solved in self.versions:
            solved.add(sampler, found)

    def play(self, numbers: range) -> list[Sample]:
        played = self.sampler.play([solved.matchup for solved in self.versions], numbers)
        if self.progress:
            self.progress(len(numbers) * len(played))
        return played

    def in_words(self) -> list[dict[Side, str]]:
        return [{side: _mix(solved.mixes[side]) for side in SIDES} for solved in self.versions]


def _mix(mix: StrategyMix) -> str:
    if len(mix) == 1:
        return sentence(mix[0][0])
    return " ".join(f"In {share:.0%} of fights: {sentence(one)}" for one, share in mix)
