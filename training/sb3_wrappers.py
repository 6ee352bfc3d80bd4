"""Does to one fight's observation what the wrappers around a model's environment did."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces, wrappers
from stable_baselines3.common.vec_env import VecEnvWrapper, VecFrameStack, VecNormalize

from ..env.layout import Layout, Observation, shapes_of
from ..env.model_player import Memory
from ..rules.errors import InputError

Step = Callable[[Observation, Memory], Observation]
_UNREPEATABLE = (gymnasium.ActionWrapper, wrappers.TimeAwareObservation, wrappers.DelayObservation)
_NEW_AXIS = None


@dataclass(eq=False)
class Change:
    """A step that needs no memory."""

    function: Callable[[Observation], Observation]
    wrapper: Any

    def __call__(self, observation: Observation, memory: Memory) -> Observation:
        return self.function(observation)


@dataclass(eq=False)
class Stack:
    count: int
    axis: Any
    """The axis that frames are joined along, or `_NEW_AXIS`. For a `Dict`, one for each key."""
    padding: Observation
    """What stands for the frames before the first. None repeats the first."""

    def __call__(self, observation: Observation, memory: Memory) -> Observation:
        padding = observation if self.padding is None else self.padding
        frames = memory[self] = (*memory.get(self, (padding,) * self.count)[1:], observation)
        if not isinstance(observation, dict):
            return _joined(frames, self.axis)
        axes = self.axis if isinstance(self.axis, dict) else dict.fromkeys(observation, self.axis)
        return {key: _joined([frame[key] for frame in frames], axes[key]) for key in observation}


def _joined(frames: Any, axis: int | None) -> Observation:
    return np.stack(frames) if axis is _NEW_AXIS else np.concatenate(frames, axis)


@dataclass(eq=False)
class _Normalized:
    """Gymnasium's wrapper would go on learning its statistics from what it is shown."""

    statistics: Any
    epsilon: float

    def __call__(self, observation: Observation) -> Observation:
        spread = np.sqrt(self.statistics.var + self.epsilon)
        return np.float32((observation - self.statistics.mean) / spread)


def unwrap(env: Any) -> tuple[spaces.Space[Any], list[Step]]:
    """The innermost observation space that can be reached, and the steps outwards from it."""
    steps: list[Step] = []
    while True:
        if isinstance(env, _UNREPEATABLE):
            cause = f"the wrapper {type(env).__name__} cannot be repeated outside its environment"
            raise InputError(f"{cause}; use foecraft.env.from_model")
        if step := _step_of(env):
            steps.insert(0, step)
        if isinstance(env, VecEnvWrapper):
            inner = vars(env).get("venv")
        else:
            inner = env.env if isinstance(env, gymnasium.Wrapper) else vars(env).get("envs", [0])[0]
        if not inner:
            return env.observation_space, steps
        env = inner


def _step_of(env: Any) -> Step | None:
    if isinstance(env, VecNormalize):
        return Change(env.normalize_obs, env) if env.norm_obs else None
    if isinstance(env, VecFrameStack):
        stacked: Any = env.stacked_obs
        parts = getattr(stacked, "sub_stacked_observations", {})
        axis = {key: part.repeat_axis for key, part in parts.items()} or stacked.repeat_axis
        return Stack(stacked.n_stack, axis, _zeros(env.venv.observation_space))
    if isinstance(env, wrappers.FrameStackObservation):
        padding = None if env.padding_type == "reset" else env.padding_value
        return Stack(env.stack_size, _NEW_AXIS, padding)
    if isinstance(env, wrappers.NormalizeObservation):
        return Change(_Normalized(env.obs_rms, env.epsilon), env)
    return Change(env.observation, env) if isinstance(env, gymnasium.ObservationWrapper) else None


def infer_layout(
    ruleset: str, observation_space: Any, action_space: Any
) -> tuple[Layout, list[Step]]:
    """The layout behind these spaces, and any stacking of frames, as its wrapper's defaults do."""
    wanted, found = shapes_of(observation_space), []
    for layout in Layout.with_actions(ruleset, action_space):
        space = layout.observation_space()
        if shapes_of(space) == wanted:
            return layout, []
        count = spaces.flatdim(observation_space) // layout.observation_size
        for stack in Stack(count, -1, _zeros(space)), Stack(count, _NEW_AXIS, None):
            if count and _shapes(stack(_zeros(space), {})) == wanted:
                found.append((layout, [stack]))
    if not found:
        raise InputError(f"these are not the spaces of a {ruleset} encounter's environment")
    if len(found) > 1:
        raise InputError("several stacks of frames fit the model's spaces; give its env too")
    return found[0]


def _zeros(space: Any) -> Observation:
    if isinstance(space, spaces.Dict):
        return {key: _zeros(part) for key, part in space.items()}
    return np.zeros(space.shape, space.dtype)


def _shapes(observation: Observation) -> Any:
    if isinstance(observation, dict):
        return {key: part.shape for key, part in observation.items()}
    return observation.shape
