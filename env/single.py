"""Gymnasium's `Env`: what `gymnasium.make` returns."""

import copy
from collections.abc import Sequence
from typing import Any, Self, Unpack

import gymnasium
import numpy as np

from ..agents.registry import DEFAULT_AGENT
from .core import EnvCore, players_of
from .layout import Observation
from .settings import DEFAULT_ENCOUNTER, METADATA, EnvSettings, Info, Mix, Pool
from .sub_envs import SubEnv


class EncounterEnv(SubEnv, gymnasium.Env[Observation, Any]):
    """The learner decides for every combatant of one side, and the opponent for the rest."""

    metadata = METADATA

    def __init__(
        self,
        encounter: Mix = DEFAULT_ENCOUNTER,
        side: str = "party",
        opponent: Pool = DEFAULT_AGENT,
        **settings: Unpack[EnvSettings],
    ) -> None:
        super().__init__(EnvCore(encounter, None, side, players_of(opponent), settings))
        self.observation_space = self.layout.observation_space()
        self.action_space = self.layout.action_space()

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._core.reset(seed, self.np_random, options)
        return self._seen()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        core, env = self._core, self._core.step(action)
        observation, info = self._seen()
        info["illegal_action"] = bool(env["illegal"])
        if done := bool(env["done"]):
            info |= {key: it.item() for key, it in core.results().items()}
        return observation, float(env["reward"]), done, False, info

    def set_opponents(self, opponent: Pool, weights: Sequence[float] | None = None) -> None:
        """Draw later fights' opponents from these. A fight under way keeps its own."""
        self._core.batch.set_opponents(players_of(opponent), weights)

    def copy(self, seed: int | None = None) -> Self:
        """An environment at the same decision with fresh dice, so that a planner cannot cheat."""
        twin = copy.copy(self)
        twin.np_random = self.np_random.spawn(1)[0] if seed is None else np.random.default_rng(seed)
        twin._core = self._core.copy(twin.np_random)
        twin.render_mode = twin._core.render_mode
        return twin

    def _seen(self) -> tuple[Observation, Info]:
        return self.layout.shaped(self._core.batch.observations[0]), self._core.info(0)
