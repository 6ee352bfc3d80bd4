"""What the training loop asks of an algorithm, and a long study as one. That needs no torch."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..agents.long_study import LongStudy
from ..agents.studied import General, Studied
from ..rules.setup import Setup
from .evaluation import Evaluation
from .job import POLICY, TrainedAgent, TrainingJob

_FIGHTS = 16  # at a time


class Learner:
    """It reads its job's `used` for its schedules."""

    def learn(self) -> int:
        """Go on for a moment, and return the steps taken."""
        raise NotImplementedError

    def player(self) -> TrainedAgent:
        """The agent as it is now. Later learning leaves it alone."""
        raise NotImplementedError

    def save(self, folder: Path) -> None:
        """Write the agent, and all that it takes to go on."""
        self.player().save(folder / POLICY)

    def end_stage(self) -> None:
        """Another twentieth of the budget is spent."""

    def log(self, folder: Path, evaluation: Evaluation) -> None:
        """Add it to any figures of its own."""


class StudyLearner(Learner):
    def __init__(self, job: TrainingJob, setups: Sequence[Setup], seed: int) -> None:
        rival = setups[0].places("enemies" if job.preset.side == "party" else "party")[0]
        for player in filter(None, (job.start, *job.opponents)):
            player.check(setups[0], rival)
        if job.start and not isinstance(job.start, General):
            warnings.warn(
                f"a study cannot go on from {job.start.name}, so it starts as usual. To imitate"
                " that agent, start a run from it with --algo maskable-ppo",
                stacklevel=1,
            )
        weights = job.start.weights if isinstance(job.start, Studied) else None
        self.job, rosters = job, setups[len(job.setups) :]
        self._study = LongStudy(job.setups, job.preset.side, job.opponents, weights, seed, rosters)

    def learn(self) -> int:
        before = self._study.steps
        self._study.play(_FIGHTS, self.job.used)
        return max(self._study.steps - before, 1)  # a run ends even if it never gets to move

    def player(self) -> Any:
        return self._study.player("the trained agent")
