"""A batch of fights as stable-baselines3's VecEnv, which restarts a fight in the step it ends."""

from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from stable_baselines3.common.vec_env import VecEnv

from ..agents.features.batch import FIRST_OPTION, MOVE, TARGET
from ..agents.features.released.columns import COLUMNS as FEATURES
from ..agents.features.released.extractor import ReleasedExtractor
from ..agents.registry import DEFAULT_AGENT
from ..env.batch import Batch
from ..env.common import DEFAULT_ENCOUNTER, Host, Mix, Pool, Settings, ending_of, pool_of
from ..rules.engine.words import MOVES
from ..rules.errors import InputError
from ..rules.limits import MAX_COMBATANTS
from .network import Decisions


class BatchVecEnv(VecEnv):
    """There are no separate environments inside, so they all share this one's attributes."""

    render_mode = None

    def __init__(self, batch: Batch, observations: spaces.Space, actions: spaces.Space) -> None:
        self.batch = batch
        super().__init__(len(batch.slots), observations, actions)

    def _take_seed(self) -> int | None:
        seed = self._seeds[0]
        self._reset_seeds()
        return seed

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


class EncounterVecEnv(BatchVecEnv):
    """`num_envs` of `foecraft/Encounter-v0` in one compiled step, for any SB3 algorithm."""

    def __init__(
        self,
        num_envs: int,
        encounter: Mix = DEFAULT_ENCOUNTER,
        side: str = "party",
        opponent: Pool = DEFAULT_AGENT,
        **settings: Unpack[Settings],
    ) -> None:
        if settings.get("render_mode") or settings.get("strict"):
            raise InputError("render_mode and strict are for Gymnasium's environments")
        # The last observation of a fight is handed over too, so restarting takes a second call.
        self._host = Host(encounter, num_envs, side, pool_of(opponent), "never", **settings)
        layout = self.layout = self._host.layout
        super().__init__(self._host.batch, layout.observation_space(), layout.action_space())

    def reset(self) -> Any:
        self._host.reset(self._take_seed(), np.random.default_rng())
        return self.batch.observations

    def step_wait(self) -> Any:
        batch, actions = self.batch, np.reshape(self._actions, self.num_envs)
        for extreme in (actions.min(), actions.max()):
            self.layout.checked(extreme.item())
        batch.act(actions)
        rewards, dones = batch.slots["reward"].copy(), batch.slots["done"].copy()
        infos: list[dict[str, Any]] = [
            {"illegal_action": one} for one in batch.slots["illegal"].tolist()
        ]
        if dones.any():
            endings = {
                key: one.tolist() for key, one in ending_of(batch.slots["ended"][dones]).items()
            }
            for row, (at, last) in enumerate(
                zip(np.flatnonzero(dones), batch.observations[dones], strict=True)
            ):
                infos[at] |= {key: values[row] for key, values in endings.items()}
                infos[at] |= {"terminal_observation": last, "TimeLimit.truncated": False}
            batch.reset(only=dones)
        return batch.observations, rewards, dones, infos

    def action_masks(self) -> np.ndarray:
        return self.batch.masks.astype(bool)


class OptionVecEnv(BatchVecEnv):
    """Observes `Decisions`, which list only legal actions. An action is a place in that list."""

    def __init__(self, batch: Batch, step_cost: float) -> None:
        situation, unit, option = (spaces.Box(-3, 3, (len(one),)) for one in FEATURES.values())
        listed = (spaces.Sequence(rows, stack=True) for rows in (unit, option))
        observations = spaces.Tuple((situation, *listed))
        super().__init__(batch, observations, spaces.Discrete(MOVES * MAX_COMBATANTS))
        self._eye = ReleasedExtractor(self.num_envs)
        self._places = np.arange(self.num_envs, dtype=np.int64)
        self._step_cost = step_cost

    def reset(self) -> Any:
        self.batch.reset(self._take_seed())
        return self._observe()

    def step_wait(self) -> Any:
        sight = self._eye.whole
        chosen = sight.choices[sight.spans[:-1, FIRST_OPTION] + self._actions]
        rewards, dones = self.batch.step(chosen[:, MOVE], chosen[:, TARGET])
        return self._observe(), rewards - self._step_cost, dones, []

    def _observe(self) -> Decisions:
        return Decisions.of(self._eye.extract(self.batch.fights, self._places, self._places >= 0))
