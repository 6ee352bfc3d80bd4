"""A long study as a run's learner. It needs no torch."""

import warnings
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from ..agents.long_study import LongStudy
from ..agents.studied import General, Studied
from ..rules.setup import Setup
from .job import POLICY, Job
from .learner import Learner

_FIGHTS = 16  # at a time


class StudyLearner(Learner):
    def __init__(self, job: Job, setups: Sequence[Setup], seed: int, held: ExitStack) -> None:
        super().__init__(job, setups, seed, held)
        for player in filter(None, (job.start, *job.opponents)):
            player.check(setups[0], setups[0].places(_rival_of(job))[0])
        if job.start and not isinstance(job.start, General):
            warnings.warn(
                f"a study cannot go on from {job.start.name}, so it starts as usual. To imitate"
                " that agent, start a run from it with --algo maskable-ppo",
                stacklevel=1,
            )
        weights = job.start.weights if isinstance(job.start, Studied) else None
        rosters = setups[len(job.setups) :]
        self._study = LongStudy(job.setups, job.preset.side, job.opponents, weights, seed, rosters)

    def learn(self) -> int:
        before = self._study.steps
        self._study.play(_FIGHTS, self.job.used)
        return max(self._study.steps - before, 1)  # a run ends even if it never gets to move

    def player(self) -> Any:
        return self._study.player("the trained agent")

    def save(self, folder: Path) -> None:
        self.player().save(folder / POLICY)


def _rival_of(job: Job) -> Any:
    return "enemies" if job.preset.side == "party" else "party"
