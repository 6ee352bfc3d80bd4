"""The training loop of either algorithm, with its evaluations and its checkpoints."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass

import numpy as np

from ..agents.player import Player
from ..agents.value.studies import skip_study, start_from
from ..rules.seeds import TRAINING_SEEDS, TUNING_SEEDS
from ..rules.setup import Setup
from .evaluation import Evaluation, evaluate
from .folder import RunFolder
from .job import TrainedAgent, TrainingJob
from .learner import Learner, StudyLearner
from .preset import DEFAULT_MINUTES, STUDY
from .rosters import mixed_rosters

# These are apart from one another, and from any seed that somebody would give to `simulate`.
_TRAINING_DICE, _CHECKING_DICE, _FINAL_DICE = 1 << 62, 1 << 61, 1 << 60
_STAGES, _TUNING_ROSTERS = 20, 64
_ROSTER_STUDY = 0.3
"""The share of a usual study that a teacher makes of each generated roster."""
_CHECK_FIGHTS, _FINAL_FIGHTS = 1000, 4000
_CHECK_SHARE = 0.1
"""A stage is not evaluated if that would take more than this share of the time since the last."""
_CHECK_SECONDS, _FINAL_SECONDS, _SAVE_SECONDS = 2, 20, 30


@dataclass(frozen=True)
class TrainingProgress:
    """How far a run has got."""

    used: float
    """The share of its budget."""
    steps: int
    evaluation: Evaluation | None = None
    """The evaluation that has just been made, if any."""


Listener = Callable[[TrainingProgress], None]


class Trainer:
    def __init__(
        self,
        job: TrainingJob,
        folder: RunFolder | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`clock` measures a budget in minutes."""
        self.job, self.folder, self._clock = job, folder, clock
        rosters = self._rosters(TRAINING_SEEDS, job.preset.rosters)
        for roster in rosters if job.studies_rosters else ():
            start_from(roster, roster, _ROSTER_STUDY)
        self._setups = [*job.setups, *rosters]
        self._test_setups = job.setups or self._rosters(TUNING_SEEDS, _TUNING_ROSTERS)

    def run(self, listener: Listener | None = None, curve: Sequence[float] = ()) -> TrainedAgent:
        """Train to the end of the budget. The folder is brought up to date even on Ctrl-C.

        Given a `curve`, it is evaluated at those shares of the budget, and off the clock.
        """
        with ExitStack() as held:
            learner = self.learner = self._new_learner(held)
            if self.folder:
                self.folder.describe(self.job)
                self._save()
            try:
                self._loop(listener, curve)
            finally:
                self._save()
            return learner.player()

    def final_evaluation(self, trained: Player) -> Evaluation:
        """On dice that no earlier evaluation used, since one of those may have ended the run."""
        return self._evaluate(trained, _FINAL_DICE, _FINAL_FIGHTS, _FINAL_SECONDS)

    def _rosters(self, seeds: range, count: int) -> list[Setup]:
        job = self.job
        rosters = mixed_rosters(job.ruleset, seeds, count, job.preset.homemade)
        return [skip_study(Setup(one)) for one in rosters]

    def _new_learner(self, held: ExitStack) -> Learner:
        job = self.job
        # A resumed run must not see its first fights again.
        seed = _TRAINING_DICE + int(np.random.default_rng([job.seed, job.steps]).integers(2**58))
        if job.preset.algo == STUDY:
            return StudyLearner(job, self._setups, seed)
        from .ppo import PPOLearner  # it loads torch

        return PPOLearner(job, self._setups, seed, held)

    def _loop(self, listener: Listener | None, curve: Sequence[float]) -> None:
        job, preset, learner = self.job, self.job.preset, self.learner
        is_watched = listener or self.folder
        if is_watched or preset.target or not preset.steps:  # so compiling is not on the clock
            self._report(listener, self._check(_CHECKING_DICE))
        started = checked = saved = self._clock()
        pause = 0.0
        first_used, first_steps = job.used, job.steps
        while job.used < 1:
            before = job.used
            job.steps += learner.learn()
            now = self._clock()
            if preset.steps:
                spent = (job.steps - first_steps) / preset.steps
            else:
                spent = (now - started) / (60 * (preset.minutes or DEFAULT_MINUTES))
            job.used = min(round(first_used + spent, 12), 1.0)
            staged, evaluation = int(job.used * _STAGES) > int(before * _STAGES), None
            if curve:
                if any(before < share <= job.used for share in curve):
                    evaluation = self._check(_CHECKING_DICE)
                    started += self._clock() - now
            elif preset.target and now - checked > 1:
                evaluation = self._check(_CHECKING_DICE + job.steps)
                job.used = 1.0 if evaluation.wins.low >= preset.target else job.used
            elif staged and is_watched and (now - checked >= pause or job.used == 1):
                evaluation = self._check(_CHECKING_DICE)
            if evaluation:
                checked = self._clock()
                pause = (checked - now) / _CHECK_SHARE
            if now - saved > _SAVE_SECONDS:
                self._save()
                saved = now
            self._report(listener, evaluation)
            if staged and job.used < 1:
                learner.end_stage()

    def _check(self, dice: int) -> Evaluation:
        return self._evaluate(self.learner.player(), dice, _CHECK_FIGHTS, _CHECK_SECONDS)

    def _evaluate(self, player: Player, dice: int, fights: int, seconds: float) -> Evaluation:
        job = self.job
        match = self._test_setups, job.preset.side, job.evaluation_opponents()
        return evaluate(player, *match, dice + job.seed, fights, seconds)

    def _report(self, listener: Listener | None, evaluation: Evaluation | None) -> None:
        if evaluation and self.folder:
            self.folder.note(self.job.steps, evaluation)
            self.learner.log(self.folder.path, evaluation)
        if listener:
            listener(TrainingProgress(self.job.used, self.job.steps, evaluation))

    def _save(self) -> None:
        if self.folder:
            self.learner.save(self.folder.path)
            self.folder.write_progress(self.job)
