"""stable-baselines3's MaskablePPO with `EncounterPolicy`, as a run's learner."""

import random
from collections import Counter, deque
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save
from stable_baselines3.common.logger import Logger, TensorBoardOutputFormat
from torch import Tensor

from ..agents.player import Player
from ..agents.registry import RUNS_MODEL
from ..rules.errors import InputError
from ..rules.files.disk import write_whole
from ..rules.setup import Setup
from .evaluation import Evaluation
from .export import exported
from .imitation import ImitatingPPO
from .job import WEIGHTS, TrainingJob
from .learner import Learner
from .policy import EncounterPolicy, arguments_of
from .sb3_agent import SB3Player
from .vec_env import EncounterVecEnv

_FORMAT = {"format": "1"}


class PPOLearner(Learner):
    def __init__(
        self, job: TrainingJob, setups: Sequence[Setup], seed: int, held: ExitStack
    ) -> None:
        """Whatever it must undo at the end of the run goes on `held`."""
        _isolate(held)
        self.job, settings = job, job.preset.ppo
        stored = _read_weights(job.weights) if job.weights else {}
        if stored:
            settings = settings.model_copy(update={"width": len(stored["network.target.bias"])})
            job.preset = job.preset.model_copy(update={"ppo": settings})
        self._env = EncounterVecEnv(
            settings.n_envs,
            list[Any](setups),
            job.preset.side,
            job.evaluation_opponents(),
            version=1,
            observation="dict",
            reward={"margin": settings.margin},
        )
        if job.start:
            job.start.check(setups[0], 0)
        arguments = arguments_of(settings)
        arguments["learning_rate"] = lambda _: settings.learning_rate * (1 - job.used)
        self.model = ImitatingPPO(
            EncounterPolicy, self._env, seed=seed % 2**32, device="cpu", **arguments
        )
        self.model.num_timesteps = job.steps
        self.model.set_logger(Logger(None, []))
        held.callback(self.model.logger.close)
        self._env.seed(seed)
        if stored:
            self._restore(stored)
        self._selves: deque[Player] = deque(maxlen=job.preset.selves)
        self.end_stage()

    def learn(self) -> int:
        model, job = self.model, self.job
        model.teacher = job.teacher if job.imitates else None
        model.learn(steps := model.n_envs * model.n_steps, reset_num_timesteps=False)
        return steps

    def player(self) -> Any:
        return exported(SB3Player(self.model, None, "the trained model", True), self.job.ruleset)

    def save(self, folder: Path) -> None:
        policy = self.model.policy
        tensors = dict(policy.state_dict())
        for name, weights in policy.named_parameters():
            tensors |= {
                f"{name}/{key}": it for key, it in policy.optimizer.state.get(weights, {}).items()
            }
        write_whole(folder / WEIGHTS, save(tensors, _FORMAT))
        self.player().save(folder / RUNS_MODEL)

    def end_stage(self) -> None:
        if None in self.job.opponents:
            self._selves.append(self.player())
        self._env.set_opponents(*self.pool())

    def pool(self) -> tuple[list[Any], list[float]]:
        """The opponents and their weights. The selves split that of each `self` named."""
        named = Counter(self.job.opponents)
        own = named.pop(None, 0)
        return [*named, *self._selves], [
            *named.values(),
            *(own / len(self._selves) for _ in self._selves),
        ]

    def log(self, folder: Path, evaluation: Evaluation) -> None:
        if not (formats := self.model.logger.output_formats):
            formats.append(TensorBoardOutputFormat(str(folder / "tensorboard")))
        figures = evaluation.wins.value, evaluation.draws, evaluation.rounds
        for name, value in zip(("wins", "draws", "rounds"), figures, strict=True):
            self.model.logger.record(f"eval/{name}", value)
        self.model.logger.dump(self.job.steps)

    def _restore(self, stored: dict[str, Tensor]) -> None:
        policy = self.model.policy
        try:
            policy.load_state_dict({name: stored[name] for name in policy.state_dict()})
        except (KeyError, RuntimeError):
            raise InputError(f"{self.job.weights}: these are not this policy's weights") from None
        for name, weights in policy.named_parameters():
            own = (key for key in stored if key.startswith(f"{name}/"))
            policy.optimizer.state[weights] = {key.partition("/")[2]: stored[key] for key in own}


def _read_weights(path: Path) -> dict[str, Tensor]:
    try:
        with safe_open(path, "pt") as file:
            if (header := file.metadata() or {}) != _FORMAT:
                raise InputError(
                    f"{path}: this Foecraft reads format 1, not {header.get('format')}"
                )
        stored = load_file(path)
    except (OSError, SafetensorError) as error:
        raise InputError(f"{path}: the weights are cut off or damaged ({error})") from None
    if "network.target.bias" not in stored:
        raise InputError(f"{path}: these are not this policy's weights")
    return {name: tensor.clone() for name, tensor in stored.items()}  # the file will be replaced


def _isolate(held: ExitStack) -> None:
    """The library seeds the global generators, which are the caller's."""
    held.callback(random.setstate, random.getstate())
    held.callback(np.random.set_state, np.random.get_state())
    held.callback(torch.set_rng_state, torch.get_rng_state())
    held.callback(torch.set_num_threads, torch.get_num_threads())
    torch.set_num_threads(1)  # the matrices are small, and results then repeat exactly
