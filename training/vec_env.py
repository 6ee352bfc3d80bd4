"""A batch of fights as stable-baselines3's VecEnv, which restarts a fight in the step it ends."""

from typing import Any

import numpy as np
from gymnasium import spaces
from stable_baselines3.common.vec_env import VecEnv

from ..agents.features.columns import FEATURES
from ..agents.features.sight import FIRST_OPTION, MOVE, TARGET, Eye
from ..env.batch import Batch
from ..rules.engine.words import MOVES
from ..rules.limits import MAX_COMBATANTS
from .network import Decisions


class BatchVecEnv(VecEnv):
    """There are no separate environments inside, so they all share this one's attributes."""

    render_mode = None

    def __init__(self, batch: Batch, observations: spaces.Space, actions: spaces.Space) -> None:
        self.batch = batch
        super().__init__(len(batch.slots), observations, actions)

    def _restart(self) -> None:
        self.batch.reset(self._seeds[0])
        self._reset_seeds()

    def step_async(self, actions: np.ndarray) -> None:
        self._actions = actions

    def close(self) -> None:
        pass

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self, attr_name, value)

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> Any:
        """For a method that gives a row for each fight, as `action_masks` does."""
        rows = getattr(self, method_name)(*args, **kwargs)
        return rows if indices is None else rows[list(self._get_indices(indices))]

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]


class OptionVecEnv(BatchVecEnv):
    """Observes `Decisions`, which list only legal actions. An action is a place in that list."""

    def __init__(self, batch: Batch, step_cost: float) -> None:
        situation, unit, option = (spaces.Box(-3, 3, (len(one),)) for one in FEATURES.values())
        listed = (spaces.Sequence(rows, stack=True) for rows in (unit, option))
        observations = spaces.Tuple((situation, *listed))
        super().__init__(batch, observations, spaces.Discrete(MOVES * MAX_COMBATANTS))
        self._eye = Eye(batch.setups[0].encounter.ruleset, self.num_envs)
        self._places = np.arange(self.num_envs, dtype=np.int64)
        self._step_cost = step_cost

    def reset(self) -> Any:
        self._restart()
        return self._observe()

    def step_wait(self) -> Any:
        sight = self._eye.whole
        chosen = sight.choices[sight.spans[:-1, FIRST_OPTION] + self._actions]
        rewards, dones = self.batch.step(chosen[:, MOVE], chosen[:, TARGET])
        return self._observe(), rewards - self._step_cost, dones, []

    def _observe(self) -> Decisions:
        return Decisions.of(self._eye.look(self.batch.fights, self._places))
