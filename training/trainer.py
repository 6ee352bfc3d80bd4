"""The training loop, with its evaluations, its pool of opponents and its checkpoints."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

import numpy as np
import torch

from ..agents.player import Player
from ..agents.policy import Policy
from ..rules.engine.words import DRAW
from ..rules.setup import Setup
from .evaluation import Evaluation, evaluate
from .folder import RunFolder
from .job import Job
from .learner import Learner
from .matches import Matches
from .network import new_weights
from .preset import DEFAULT_MINUTES
from .rollout import Collector
from .rosters import training_rosters, tuning_rosters

# These are apart from one another, and from any seed that somebody would give to `simulate`.
_TRAINING_DICE, _CHECKING_DICE, _FINAL_DICE, _CHOOSING_DICE = 1 << 62, 1 << 61, 1 << 60, 1 << 59
_STAGES = 20
_CHECK_FIGHTS, _FINAL_FIGHTS, _FINALIST_FIGHTS = 1000, 4000, 2400
_CHECK_SHARE = 0.02
"""An evaluation starts no more fights once it has had this share of the time since the last."""
_FINAL_SECONDS, _SAVE_SECONDS = 20, 30
_EXPLOITER_BUDGET, _EXPLOITER_SHARE = 0.02, 0.05
"""An exploiter's share of the run's budget, and then of its fights."""


@dataclass(frozen=True)
class Report:
    """How far a run has got."""

    used: float
    """The share of its budget."""
    steps: int
    evaluation: Evaluation | None = None
    """The evaluation that has just been made, if any."""


Listener = Callable[[Report], None]
Log = Callable[[dict[str, float]], None]


class Trainer:
    def __init__(self, job: Job, folder: RunFolder | None = None) -> None:
        self.job, self.folder, preset = job, folder, job.preset
        random = np.random.default_rng(job.seed)
        start = job.start or Policy(job.ruleset, new_weights(preset.width, preset.shaping, random))
        self._format = start.format
        self._selves: deque[Policy] = deque(maxlen=preset.selves - 1)
        self._exploiters: list[Policy] = []
        self._finalists: deque[Policy] = deque(maxlen=preset.finalists)
        self._chosen: Policy | None = None
        rosters = training_rosters(job.ruleset, preset.rosters, job.seed, preset.homemade)
        self._setups = [*job.setups, *map(Setup, rosters)]
        self._test_setups = job.setups or [
            Setup(one) for one in tuning_rosters(job.ruleset, preset.homemade)
        ]
        # A resumed run must not see its first fights again.
        seed = int(np.random.default_rng([job.seed, job.steps]).integers(2**58))
        self.matches = Matches(
            self._setups, preset.fights_at_once, job.learner, _TRAINING_DICE + seed
        )
        self.matches.set_opponents(*self.pool())
        self._collector = Collector(self.matches, preset, start, seed)
        self.learner = Learner(start.weights, preset, seed)
        self.learner.restore(job.moments)

    def policy(self) -> Policy:
        """The policy as it is now."""
        job = self.job
        notes = {
            "encounters": [setup.encounter.name for setup in job.setups],
            "preset": job.preset.model_dump(mode="json", exclude={"opponents"}, exclude_none=True),
            "seed": job.seed,
            "steps": job.steps,
        }
        weights = self.learner.network.weights()
        return Policy(job.ruleset, weights, "the trained policy", notes, self._format)

    def pool(self) -> tuple[list[Player | None], list[float]]:
        """The opponents and their shares. The selves split the share of each `self` named."""
        named = self.job.opponents
        players: list[Player | None] = list(dict.fromkeys(filter(None, named)))
        shares = [named.count(one) / len(named) for one in players]
        if None in named:
            selves = [None, *self._selves]
            players += selves
            shares += [named.count(None) / len(named) / len(selves)] * len(selves)
        return players + self._exploiters, shares + [_EXPLOITER_SHARE] * len(self._exploiters)

    def run(self, listener: Listener | None = None) -> Policy:
        """Train to the end of the budget. The folder is brought up to date even on Ctrl-C."""
        self._save()
        threads = torch.get_num_threads()
        torch.set_num_threads(1)  # the matrices are small, and results then repeat exactly
        try:
            with self._log() as log:
                self._loop(listener, log)
            if len(self._finalists) > 1:
                self._chosen = max(self._finalists, key=self._worst_wins)
        finally:
            torch.set_num_threads(threads)
            self._save()
        return self._chosen or self.policy()

    def final_evaluation(self) -> Evaluation:
        """On dice that no earlier evaluation used, since one of those may have ended the run."""
        policy = self._chosen or self.policy()
        return self._evaluate(policy, _FINAL_DICE, _FINAL_FIGHTS, _FINAL_SECONDS)

    def learn(self) -> dict[str, float]:
        """Gather one rollout and learn from it. It gives figures for the log."""
        rollout = self._collector.collect(self.learner.network, self.policy())
        losses = self.learner.update(rollout.minibatches, 1 - self.job.used)
        self.job.steps += rollout.steps
        figures = {f"train/{name}": loss for name, loss in losses.items()}
        if len(ended := rollout.endings):
            figures["rollout/wins"] = (ended["outcome"] == ended["side"]).mean()
            figures["rollout/draws"] = (ended["outcome"] == DRAW).mean()
            figures["rollout/rounds"] = ended["rounds"].mean()
        return figures

    def _loop(self, listener: Listener | None, log: Log) -> None:
        job, preset = self.job, self.job.preset
        if not preset.steps:  # so that compiling is not on the clock
            self._collector.collect(self.learner.network, self.policy())
            if listener or self.folder or preset.target:
                self._evaluate(self.policy(), _CHECKING_DICE, 1, 0)
        started = checked = saved = time.monotonic()
        first_used, first_steps = job.used, job.steps
        while job.used < 1:
            stage = int(job.used * _STAGES)
            figures, now = self.learn(), time.monotonic()
            if preset.steps:
                spent = (job.steps - first_steps) / preset.steps
            else:
                spent = (now - started) / (60 * (preset.minutes or DEFAULT_MINUTES))
            job.used = min(round(first_used + spent, 12), 1.0)
            staged, evaluation = int(job.used * _STAGES) > stage, None
            if preset.target and now - checked > 1:
                dice = _CHECKING_DICE + job.steps
                evaluation = self._evaluate(self.policy(), dice, _CHECK_FIGHTS, now - checked)
                job.used = 1.0 if evaluation.wins.low >= preset.target else job.used
            elif staged and (listener or self.folder):
                seconds = _CHECK_SHARE * (now - checked)
                evaluation = self._evaluate(self.policy(), _CHECKING_DICE, _CHECK_FIGHTS, seconds)
            if evaluation:
                figures |= {"eval/wins": evaluation.wins.value, "eval/draws": evaluation.draws}
                figures["eval/rounds"], checked = evaluation.rounds, time.monotonic()
            if evaluation or now - saved > _SAVE_SECONDS:
                self._save()
                saved = now
            if now > started:  # a coarse clock may not have moved yet
                figures["time/fps"] = (job.steps - first_steps) / (now - started)
            log(figures)
            if listener:
                listener(Report(job.used, job.steps, evaluation))
            if staged:
                self._end_stage()

    def _end_stage(self) -> None:
        job, preset, policy = self.job, self.job.preset, self.policy()
        self._selves.append(policy)
        self._finalists.append(policy)
        due = len(self._exploiters) < int(job.used * (preset.exploiters + 1))
        if due and job.used < 1:
            self._exploiters.append(self._exploit(policy))
        self.matches.set_opponents(*self.pool())
        if preset.regret:
            self.matches.favour_regrets(preset.regret)

    def _exploit(self, policy: Policy) -> Policy:
        """A copy of the policy that has learned for a while to beat it, and nobody else."""
        job, preset = self.job, self.job.preset
        if preset.steps:
            budget = {"steps": max(int(_EXPLOITER_BUDGET * preset.steps), 1)}
        else:
            budget = {"minutes": _EXPLOITER_BUDGET * (preset.minutes or DEFAULT_MINUTES)}
        own = preset.overridden(rosters=0, exploiters=0, finalists=1, **budget)
        own = own.model_copy(update={"target": None, "learning_rate": own.learning_rate / 2})
        fresh = replace(job, setups=self._setups, preset=own, opponents=[policy], start=policy)
        return Trainer(replace(fresh, used=0.0, moments=self.learner.moments())).run()

    def _worst_wins(self, policy: Policy) -> float:
        return self._evaluate(policy, _CHOOSING_DICE, _FINALIST_FIGHTS, np.inf).worst_wins

    def _evaluate(self, policy: Policy, dice: int, fights: int, seconds: float) -> Evaluation:
        job = self.job
        match = self._test_setups, job.learner, job.judges()
        return evaluate(policy, *match, dice + job.seed, fights, seconds)

    @contextmanager
    def _log(self) -> Iterator[Log]:
        if not self.folder:
            yield lambda figures: None
            return
        from torch.utils.tensorboard import SummaryWriter  # it is slow to import

        with SummaryWriter(str(self.folder.tensorboard)) as writer:

            def log(figures: dict[str, float]) -> None:
                for name, value in figures.items():
                    writer.add_scalar(name, value, self.job.steps)

            yield log

    def _save(self) -> None:
        if self.folder:
            latest = self.policy()
            self.folder.save(self.job, latest, self.learner.moments(), self._chosen or latest)
