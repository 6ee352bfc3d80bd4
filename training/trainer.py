"""The training loop, with its evaluations, past selves and checkpoints."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch
from stable_baselines3.common.logger import Logger, TensorBoardOutputFormat

from ..agents.player import Player
from ..agents.policy import Policy
from ..env.batch import Batch
from ..rules.setup import Setup
from .evaluation import Evaluation, evaluate
from .folder import RunFolder
from .job import Job
from .network import new_weights
from .plan import DEFAULT_MINUTES
from .ppo import OptionPPO
from .rosters import training_rosters, tuning_rosters
from .vec_env import OptionVecEnv

# Apart from one another, and from any seed that somebody would give to `simulate`.
_TRAINING_DICE, _CHECKING_DICE, _FINAL_DICE = 1 << 62, 1 << 61, 1 << 60
_STAGES = 20
_CHECK_FIGHTS, _FINAL_FIGHTS = 1000, 4000
_CHECK_SHARE = 0.1
"""Of the time since the last evaluation, after which the next starts no more fights."""
_FINAL_SECONDS, _SAVE_SECONDS = 20, 30


@dataclass(frozen=True)
class Report:
    """How far a run has got."""

    used: float
    """The share of its budget."""
    steps: int
    evaluation: Evaluation | None = None
    """Where one has just been made."""


Listener = Callable[[Report], None]


class Trainer:
    def __init__(self, job: Job, folder: RunFolder | None = None) -> None:
        self.job, self.folder, preset = job, folder, job.preset
        random = np.random.default_rng(job.seed)
        weights = job.start.weights if job.start else new_weights(preset.width, random)
        self._selves = deque([Policy(job.ruleset, weights)], preset.selves)
        setups = [*job.setups, *map(Setup, training_rosters(preset.rosters, job.seed))]
        self._proving_grounds = job.setups or [Setup(one) for one in tuning_rosters()]
        opponents, shares = self._pool()
        self._batch = Batch(
            setups,
            preset.fights_at_once,
            side=job.learner,
            opponents=opponents,
            weights=shares,
            shaping=preset.shaping,
        )
        # A resumed run must not see its first fights again.
        seed = int(np.random.default_rng([job.seed, job.steps]).integers(2**60))
        env = OptionVecEnv(self._batch, preset.step_cost)
        env.seed(_TRAINING_DICE + seed)
        self.model = OptionPPO(env, weights, preset, seed)
        self.model.num_timesteps = job.steps
        self.model.restore(job.moments)

    def policy(self) -> Policy:
        job = self.job
        notes = {
            "encounters": [setup.encounter.name for setup in job.setups],
            "preset": job.preset.model_dump(mode="json", exclude={"opponents"}, exclude_none=True),
            "seed": job.seed,
            "steps": job.steps,
        }
        return Policy(job.ruleset, self.model.policy.weights(), "the trained policy", notes)

    def run(self, listener: Listener | None = None) -> Policy:
        """Train to the end of the budget. The folder is brought up to date even on Ctrl-C."""
        self._save()
        outputs = [TensorBoardOutputFormat(str(self.folder.tensorboard))] if self.folder else []
        self.model.set_logger(Logger(None, [*outputs]))
        threads = torch.get_num_threads()
        torch.set_num_threads(1)  # the matrices are small, and results then repeat exactly
        try:
            self._loop(listener)
        finally:
            torch.set_num_threads(threads)
            self._save()
            self.model.logger.close()
        return self.policy()

    def final_evaluation(self) -> Evaluation:
        """On dice that no earlier evaluation used, since one of those may have ended the run."""
        return self._evaluate(_FINAL_DICE, _FINAL_FIGHTS, _FINAL_SECONDS)

    def _loop(self, listener: Listener | None) -> None:
        job, preset, model = self.job, self.job.preset, self.model
        model.learn(0, reset_num_timesteps=False)  # so that compiling is not on the clock
        if not preset.steps:
            self._evaluate(_CHECKING_DICE, 1, 0)  # which compiles kernels of its own
        started = checked = saved = time.monotonic()
        first_used, first_steps = job.used, job.steps
        while job.used < 1:
            stage = int(job.used * _STAGES)
            model.remaining = 1 - job.used
            # One rollout and its update. The log is written below, and so never by `learn`.
            model.learn(1, log_interval=2, reset_num_timesteps=False)
            job.steps, now = model.num_timesteps, time.monotonic()
            if preset.steps:
                spent = (job.steps - first_steps) / preset.steps
            else:
                spent = (now - started) / (60 * (preset.minutes or DEFAULT_MINUTES))
            job.used = min(round(first_used + spent, 12), 1.0)
            staged, evaluation = int(job.used * _STAGES) > stage, None
            if staged and None in job.opponents:
                self._selves.append(self.policy())
                self._batch.set_opponents(*self._pool())
            if preset.target and now - checked > 1:
                evaluation = self._evaluate(
                    _CHECKING_DICE + job.steps, _CHECK_FIGHTS, now - checked
                )
                job.used = 1.0 if evaluation.score.low >= preset.target else job.used
            elif staged and (listener or self.folder):
                seconds = _CHECK_SHARE * (now - checked)
                evaluation = self._evaluate(_CHECKING_DICE, _CHECK_FIGHTS, seconds)
            if evaluation:
                model.logger.record("eval/score", evaluation.score.value)
                checked = time.monotonic()
            if evaluation or now - saved > _SAVE_SECONDS:
                self._save()
                saved = now
            model.logger.record("time/fps", (job.steps - first_steps) / (now - started))
            model.logger.dump(job.steps)
            if listener:
                listener(Report(job.used, job.steps, evaluation))

    def _pool(self) -> tuple[list[Player], list[float]]:
        """The past selves split the share of each `self` that was named."""
        named = self.job.opponents
        players: list[Player] = list(dict.fromkeys(filter(None, named)))
        shares = [float(named.count(one)) for one in players]
        if None in named:
            players += self._selves
            shares += [named.count(None) / len(self._selves)] * len(self._selves)
        return players, shares

    def _evaluate(self, dice: int, fights: int, seconds: float) -> Evaluation:
        job = self.job
        match = self._proving_grounds, job.learner, job.judges()
        return evaluate(self.policy(), *match, dice + job.seed, fights, seconds)

    def _save(self) -> None:
        if self.folder:
            self.folder.save(self.job, self.policy(), self.model.moments())
