"""Gymnasium's `VectorEnv`: what `gymnasium.make_vec` returns."""

from typing import Any, Unpack

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from ..agents.registry import DEFAULT_AGENT
from ..rules.engine.records import Array
from ..rules.errors import InputError, known_word
from .core import EnvCore, players_of
from .layout import Observation
from .settings import DEFAULT_ENCOUNTER, METADATA, Info, Mix, Pool, VectorSettings
from .sub_envs import HasSubEnvs


class EncounterVectorEnv(HasSubEnvs, VectorEnv[Observation, Array, Array]):
    """`num_envs` of `EncounterEnv`, stepped together in compiled code."""

    metadata = METADATA | {
        "render_modes": ["ansi", "rgb_array"],
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        encounter: Mix = DEFAULT_ENCOUNTER,
        side: str = "party",
        opponent: Pool = DEFAULT_AGENT,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **settings: Unpack[VectorSettings],
    ) -> None:
        self._mode = _autoreset_mode(autoreset_mode)
        # A same-step reset must hand over the last observation too, and so takes a second call.
        restarts = self._mode == AutoresetMode.NEXT_STEP
        super().__init__(
            EnvCore(encounter, num_envs, side, players_of(opponent), settings, restarts)
        )
        self.render_mode = self._core.render_mode
        self.metadata = self.metadata | {"autoreset_mode": self._mode}
        self.num_envs, self._all = num_envs, np.ones(num_envs, bool)
        self.single_observation_space, self.single_action_space = self._single_spaces
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: Any = None, options: Info | None = None) -> tuple[Observation, Info]:
        """`seed` may be a list, and `options["reset_mask"]` resets only some."""
        options = dict(options or {})
        only = np.asarray(options.pop("reset_mask", self._all))
        if only.shape != (self.num_envs,) or only.dtype != bool:
            raise InputError(f"reset_mask must be {self.num_envs} booleans")
        super().reset(seed=int(seed) if isinstance(seed, int | np.integer) else None)
        self._core.reset(seed, self.np_random, options, only)
        return self.layout.shaped(self._core.batch.observations), self._seen(only)

    def step(self, actions: Array) -> tuple[Observation, Array, Array, Array, Info]:
        core, envs = self._core, self._core.batch.envs
        core.step_all(np.asarray(actions))
        rewards = envs["reward"].astype(float)
        done, truncated = envs["done"].copy(), envs["truncated"].copy()
        ending = _for(done, **core.results()) if np.count_nonzero(done) else {}
        final = {}
        if self._mode == AutoresetMode.SAME_STEP and np.count_nonzero(over := done | truncated):
            final, ending = self._restart(over, ending), {}
        stepped = _for(envs["steps"] > 0, illegal_action=envs["illegal"].copy())
        info = self._seen(self._all) | stepped | ending | final
        return self.layout.shaped(core.batch.observations), rewards, done, truncated, info

    def render(self) -> Any:
        return self.call("render") if self.render_mode else None

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Call a method of each environment, or get an attribute that is no method."""
        return tuple(self._call_each(range(self.num_envs), name, *args, **kwargs))

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """A list or a tuple has a value for each environment. Any other value is for all."""
        values = values if isinstance(values, list | tuple) else [values] * self.num_envs
        if len(values) != self.num_envs:
            raise InputError(f"expected {self.num_envs} values, not {len(values)}")
        for at, value in enumerate(values):
            setattr(self._sub_env(at), name, value)

    def _restart(self, over: Array, ending: Info) -> Info:
        """Start the next fights, and return all that is to be said of the last."""
        batch, places = self._core.batch, np.flatnonzero(over)
        last = np.full(self.num_envs, None, object)
        for at, entries in zip(places, batch.observations[places], strict=True):
            last[at] = self.layout.shaped(entries)
        info = self._seen(over) | _for(over, illegal_action=batch.envs["illegal"].copy()) | ending
        batch.restart(places)
        return _for(over, final_obs=last, final_info=info)

    def _seen(self, some: Array) -> Info:
        batch = self._core.batch
        entries: Info = {"action_mask": batch.masks.copy()}
        if self._core.tells_events:
            entries["events"] = np.full(self.num_envs, None, object)
            for at in np.flatnonzero(some).tolist():
                entries["events"][at] = batch.events(at)
        return _for(some, **entries)


def _autoreset_mode(given: AutoresetMode | str) -> AutoresetMode:
    """Gymnasium spells each in two ways, as in `SAME_STEP` and `SameStep`."""
    if given in [*AutoresetMode, *(mode.value for mode in AutoresetMode)]:
        return AutoresetMode(given)
    names = [mode.name.lower() for mode in AutoresetMode]
    return AutoresetMode[known_word(str(given), names, "autoreset mode").upper()]


def _for(some: Array, **entries: Any) -> Info:
    """Gymnasium gives each key a twin that says which environments it is for."""
    return entries | {f"_{key}": some.copy() for key in entries}
