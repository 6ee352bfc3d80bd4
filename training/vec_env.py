"""A batch of fights as stable-baselines3's VecEnv, which restarts a fight in the step it ends."""

import time
from typing import Any, Unpack

import numpy as np
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import VecEnv

from ..agents.registry import DEFAULT_AGENT
from ..env.core import EnvCore, players_of
from ..env.settings import DEFAULT_ENCOUNTER, METADATA, Info, Mix, Pool, VectorSettings
from ..env.sub_envs import HasSubEnvs


class EncounterVecEnv(HasSubEnvs, VecEnv):
    """`num_envs` of the Gymnasium environment in one compiled step, for any SB3 algorithm."""

    def __init__(
        self,
        num_envs: int,
        encounter: Mix = DEFAULT_ENCOUNTER,
        side: str = "party",
        opponent: Pool = DEFAULT_AGENT,
        **settings: Unpack[VectorSettings],
    ) -> None:
        # The last observation of a fight is handed over too, so restarting takes a second call.
        core = EnvCore(encounter, num_envs, side, players_of(opponent), settings)
        HasSubEnvs.__init__(self, core)
        VecEnv.__init__(self, num_envs, *self._single_spaces)
        self.metadata = self.metadata | {"render_fps": METADATA["render_fps"]}
        self._returns, self._began = np.zeros(num_envs), time.monotonic()

    def reset(self) -> Any:
        core, random, options = self._core, np.random.default_rng(), self._options
        seed, alike = self._seeds[0], all(one == options[0] for one in options)
        self._reset_seeds()
        self._reset_options()
        if alike:
            core.reset(seed, random, options[0])
        else:
            for at, own in enumerate(options):
                core.reset(seed, random, own, core.batch.places == at)
        self._returns[:] = 0
        self.reset_infos = [core.info(at) for at in range(self.num_envs)]
        return self.layout.shaped(core.batch.observations)

    def step_async(self, actions: np.ndarray) -> None:
        self._actions = actions

    def step_wait(self) -> Any:
        core, envs = self._core, self._core.batch.envs
        core.step_all(np.ravel(self._actions))
        rewards, dones = envs["reward"].copy(), envs["done"] | envs["truncated"]
        self._returns += rewards
        infos: list[Info] = [
            {"action_mask": mask, "illegal_action": illegal}
            for mask, illegal in zip(core.batch.masks.copy(), envs["illegal"].tolist(), strict=True)
        ]
        if core.tells_events:
            infos = [info | core.events_info(at) for at, info in enumerate(infos)]
        if len(places := np.flatnonzero(dones)):
            self._end_episodes(places, infos)
        return self.layout.shaped(core.batch.observations), rewards, dones, infos

    def close(self) -> None:
        """It holds nothing open."""

    def get_images(self) -> list[Any]:
        return self.env_method("render")

    def has_attr(self, attr_name: str) -> bool:
        return hasattr(self._sub_env(0), attr_name) or hasattr(self, attr_name)

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        found = map(self._sub_env, self._get_indices(indices))
        return [getattr(one if hasattr(one, attr_name) else self, attr_name) for one in found]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        for at in self._get_indices(indices):
            setattr(self._sub_env(at), attr_name, value)

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> Any:
        if method_name == "action_masks" and indices is None:
            return self.action_masks()  # MaskablePPO asks at every step
        return self._call_each(self._get_indices(indices), method_name, *args, **kwargs)

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        """It records episodes as `Monitor` does, so `evaluate_policy` may rely on them."""
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]

    def _end_episodes(self, places: np.ndarray, infos: list[Info]) -> None:
        core, batch = self._core, self._core.batch
        envs, seconds = batch.envs[places], round(time.monotonic() - self._began, 6)
        endings = {key: values[places].tolist() for key, values in core.results().items()}
        for row, (at, last) in enumerate(zip(places, batch.observations[places], strict=True)):
            done, steps = bool(envs["done"][row]), int(envs["steps"][row])
            infos[at] |= {key: values[row] for key, values in endings.items() if done}
            infos[at] |= {
                "episode": {"r": float(self._returns[at]), "l": steps, "t": seconds},
                "terminal_observation": self.layout.shaped(last),
                "TimeLimit.truncated": not done,
            }
        self._returns[places] = 0
        batch.restart(places)
        for at in places:
            self.reset_infos[at] = core.info(at)
