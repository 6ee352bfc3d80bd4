"""Repeats in torch what the wrappers around a model's environment did to its observations."""

from collections.abc import Callable
from dataclasses import dataclass
from math import prod
from typing import Any

import gymnasium
import numpy as np
import torch
from gymnasium import spaces, wrappers
from stable_baselines3.common.vec_env import VecEnvWrapper, VecFrameStack, VecNormalize
from torch import Tensor

from ..env.layout import Layout, shapes_of
from ..env.onnx_player import FLAT
from ..rules.errors import InputError

Tables = dict[str, Tensor]
"""A batch of observations. A flat one is under the key FLAT."""
_UNREPEATABLE = (gymnasium.ActionWrapper, wrappers.TimeAwareObservation, wrappers.DelayObservation)


class MemoryRows:
    """Hands out the parts of each fight's memory in turn, and gathers what is to be kept."""

    def __init__(self, rows: Tensor | None, fights: int) -> None:
        """Without `rows`, all is 0, as at the start of a fight."""
        self._rows, self._fights, self._taken = rows, fights, 0
        self.kept: list[Tensor] = []

    def take(self, shape: Any) -> Tensor:
        shape = [int(length) for length in shape]
        start, self._taken = self._taken, self._taken + prod(shape)
        if self._rows is None:
            return torch.zeros(self._fights, *shape)
        return self._rows[:, start : self._taken].reshape(-1, *shape)

    def keep(self, part: Tensor) -> None:
        self.kept.append(part.flatten(1))


Preprocessor = Callable[[Tables, MemoryRows], Tables]


@dataclass
class FrameStack:
    count: int
    axis: Any
    """The axis that frames are joined along, or None for a new one."""
    padding: Any
    """What stands for the frames before the first. None repeats the first."""

    def __call__(self, tables: Tables, memory: MemoryRows) -> Tables:
        return {key: self._stacked(key, table, memory) for key, table in tables.items()}

    def _stacked(self, key: str, table: Tensor, memory: MemoryRows) -> Tensor:
        axis, padding = (
            it[key] if isinstance(it, dict) else it for it in (self.axis, self.padding)
        )
        begun = memory.take([1] * table.dim()) > 0
        earlier = memory.take([self.count - 1, *table.shape[1:]]).to(table.dtype)
        padding = table[:, None] if padding is None else torch.tensor(padding, dtype=table.dtype)
        frames = torch.cat([torch.where(begun, earlier, padding), table[:, None]], 1)
        memory.keep(torch.ones_like(begun, dtype=table.dtype))
        memory.keep(frames[:, 1:])
        return frames if axis is None else torch.cat(frames.unbind(1), axis + (axis >= 0))


@dataclass
class _Normalizer:
    wrapper: Any

    def __call__(self, tables: Tables, memory: MemoryRows) -> Tables:
        """It keeps the statistics' own precision, as the wrapper does, and never updates them."""
        tables, most = dict(tables), getattr(self.wrapper, "clip_obs", np.inf)
        for key, known in as_tables(self.wrapper.obs_rms).items():
            mean, spread = map(
                torch.tensor, (known.mean, np.sqrt(known.var + self.wrapper.epsilon))
            )
            tables[key] = ((tables[key].to(mean.dtype) - mean) / spread).float().clamp(-most, most)
        return tables


@dataclass
class _Flattener:
    keys: list[str]

    def __call__(self, tables: Tables, memory: MemoryRows) -> Tables:
        return {FLAT: torch.cat([tables[key].flatten(1) for key in self.keys], 1)}


@dataclass
class PythonWrapper:
    """Any other wrapper is shown each observation in turn. No exported graph can do that."""

    wrapper: Any

    def __call__(self, tables: Tables, memory: MemoryRows) -> Tables:
        rows = zip(*(table.numpy() for table in tables.values()), strict=True)
        seen = (dict(zip(tables, row, strict=True)) for row in rows)
        made = [as_tables(self.wrapper.observation(one.get(FLAT, one))) for one in seen]
        return {key: torch.as_tensor(np.stack([one[key] for one in made])) for key in made[0]}


def as_tables(observation: Any) -> dict[str, Any]:
    return observation if isinstance(observation, dict) else {FLAT: observation}


def unwrap(env: Any) -> tuple[spaces.Space[Any], list[Preprocessor]]:
    """The innermost observation space that can be reached, and what is done outwards from it."""
    steps: list[Preprocessor] = []
    while True:
        if step := _preprocessor_of(env):
            steps.insert(0, step)
        if isinstance(env, VecEnvWrapper):
            inner = vars(env).get("venv")
        else:
            inner = env.env if isinstance(env, gymnasium.Wrapper) else vars(env).get("envs", [0])[0]
        if not inner:
            return env.observation_space, steps
        env = inner


def _preprocessor_of(env: Any) -> Preprocessor | None:
    if isinstance(env, _UNREPEATABLE):
        cause = f"the wrapper {type(env).__name__} cannot be repeated outside its environment"
        raise InputError(f"{cause}; use foecraft.env.from_model")
    if isinstance(env, VecNormalize | wrappers.NormalizeObservation):
        return _Normalizer(env) if getattr(env, "norm_obs", True) else None
    if isinstance(env, VecFrameStack):
        stacked: Any = env.stacked_obs
        parts = getattr(stacked, "sub_stacked_observations", {})
        axis = {key: part.repeat_axis for key, part in parts.items()} or stacked.repeat_axis
        return FrameStack(stacked.n_stack, axis, 0)
    if isinstance(env, wrappers.FrameStackObservation):
        padding = None if env.padding_type == "reset" else env.padding_value
        return FrameStack(env.stack_size, None, padding)
    if isinstance(env, wrappers.FlattenObservation):
        return _Flattener([*as_tables(shapes_of(env.env.observation_space))])
    return PythonWrapper(env) if isinstance(env, gymnasium.ObservationWrapper) else None


def infer_layout(
    ruleset: str, observation_space: Any, action_space: Any
) -> tuple[Layout, list[Preprocessor]]:
    """The layout behind these spaces, and any stacking of frames, as its wrapper's defaults do."""
    wanted, found = as_tables(shapes_of(observation_space)), []
    for layout in Layout.with_actions(ruleset, action_space):
        shapes = as_tables(shapes_of(layout.observation_space()))
        if shapes == wanted:
            return layout, []
        count = spaces.flatdim(observation_space) // layout.observation_size
        if wanted == {key: (*shape[:-1], count * shape[-1]) for key, shape in shapes.items()}:
            found.append((layout, [FrameStack(count, -1, 0)]))
        if wanted == {key: (count, *shape) for key, shape in shapes.items()}:
            found.append((layout, [FrameStack(count, None, None)]))
    if not found:
        raise InputError(f"these are not the spaces of a {ruleset} encounter's environment")
    if len(found) > 1:
        raise InputError("several stacks of frames fit the model's spaces; give its env too")
    return found[0]
