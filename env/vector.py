"""Gymnasium's face on a batch: what `gymnasium.make_vec` returns."""

from typing import Any, Unpack

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from ..agents.registry import DEFAULT_AGENT
from ..rules.engine.records import Array
from ..rules.errors import InputError
from ..rules.fight import Fight
from ..rules.narration import describe
from .common import DEFAULT_ENCOUNTER, Host, Mix, Pool, Settings, ending_of, pool_of
from .slots import READY

Info = dict[str, Any]


class EncounterVectorEnv(VectorEnv[Array, Array, Array]):
    """`num_envs` of `EncounterEnv`, stepped in one compiled call."""

    metadata = {"render_modes": ["ansi"], "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        encounter: Mix = DEFAULT_ENCOUNTER,
        side: str = "party",
        opponent: Pool = DEFAULT_AGENT,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **settings: Unpack[Settings],
    ) -> None:
        self._mode = AutoresetMode(autoreset_mode)
        # A same-step reset must hand over the last observation too, and so takes a second call.
        restart = "next-step" if self._mode == AutoresetMode.NEXT_STEP else "never"
        self._host = Host(encounter, num_envs, side, pool_of(opponent), restart, **settings)
        self.layout, self.render_mode = self._host.layout, self._host.render_mode
        if self.render_mode == "human":
            raise InputError("a vector environment renders only as 'ansi'")
        self.metadata = self.metadata | {"autoreset_mode": self._mode}
        self.num_envs, self._all = num_envs, np.ones(num_envs, bool)
        self.single_observation_space = self.layout.observation_space()
        self.single_action_space = self.layout.action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """`options["reset_mask"]` resets only some."""
        only = (options or {}).get("reset_mask")
        if only is not None:
            only = np.asarray(only)
            if only.shape != (self.num_envs,) or only.dtype != bool:
                raise InputError(f"reset_mask must be {self.num_envs} booleans")
        super().reset(seed=seed)
        self._host.reset(seed, self.np_random, only)
        return self._host.batch.observations, self._masks()

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        batch = self._host.batch
        batch.act(self._checked(np.asarray(actions)))
        rewards, done = batch.slots["reward"].astype(float), batch.slots["done"].copy()
        info = _for(self._all, illegal_action=batch.slots["illegal"].copy())
        if np.count_nonzero(done):
            ending = _for(done, **ending_of(batch.slots["ended"]))
            info |= self._restart(done, ending) if self._mode == AutoresetMode.SAME_STEP else ending
        return batch.observations, rewards, done, ~self._all, info | self._masks()

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return tuple(describe(self.fight(at).view()) for at in range(self.num_envs))

    def action_masks(self) -> Array:
        return self._host.batch.masks.astype(bool)

    def fight(self, at: int) -> Fight:
        """A copy of one fight as it stands."""
        return self._host.fight(range(self.num_envs)[at])

    def _checked(self, actions: Array) -> Array:
        if actions.shape != (self.num_envs,):
            raise InputError(f"expected {self.num_envs} actions, not the shape {actions.shape}")
        self.layout.checked(actions.item(actions.argmin()))
        self.layout.checked(actions.item(actions.argmax()))
        if self._host.strict:
            batch = self._host.batch
            legal = batch.masks[np.arange(self.num_envs), actions]
            for at in np.flatnonzero((legal == 0) & (batch.slots["phase"] == READY)):
                raise InputError(f"environment {at}: {self._host.refusal(actions[at])}")
        return actions

    def _restart(self, done: Array, ending: Info) -> Info:
        last = np.full(self.num_envs, None, object)
        for at in np.flatnonzero(done):
            last[at] = self._host.batch.observations[at].copy()
        self._host.batch.reset(only=done)
        return _for(done, final_obs=last, final_info=ending)

    def _masks(self) -> Info:
        return _for(self._all, action_mask=self._host.batch.masks.copy())


def _for(some: Array, **entries: Any) -> Info:
    """Gymnasium gives each key a twin that says which environments it is for."""
    return entries | dict.fromkeys([f"_{key}" for key in entries], some.copy())
