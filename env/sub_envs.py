"""One fight of a batch with the methods of a single environment, as a vector's `call` needs."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from ..agents.registry import AgentLike
from ..rules.engine.records import Array
from ..rules.errors import InputError
from ..rules.fight import Fight
from ..rules.view import Action
from .core import EnvCore, players_of
from .layout import Layout
from .settings import METADATA, Mix, Pool


class SubEnv:
    """The single environments inherit these methods too."""

    layout: Layout
    render_mode: str | None

    def __init__(self, core: EnvCore, at: int = 0) -> None:
        self._core, self._at = core, at
        self.layout, self.render_mode = core.layout, core.render_mode

    def render(self) -> Any:
        return self._core.render(self._at)

    def action_masks(self) -> Array:
        """Which actions are legal, as booleans. MaskablePPO asks for this."""
        return self._core.batch.masks[self._at].astype(bool)

    def legal_actions(self) -> dict[int, Action]:
        """What each legal number means."""
        fight = self.fight()
        legal = [] if fight.outcome else np.flatnonzero(self.action_masks()).tolist()
        return {number: self.layout.action(fight, number) for number in legal}

    def action_of(self, agent: AgentLike) -> int:
        """The number of the action that the agent would take now."""
        places = self._core.batch.places[self._at : self._at + 1]
        return int(self._core.actions_of(agent, places)[0])

    def fight(self) -> Fight:
        """A copy of the fight as it stands."""
        return self._core.batch.fights.fight(self._at).copy()

    def set_encounters(self, encounter: Mix, weights: Sequence[float] | None = None) -> None:
        """Draw later fights from these. A fight under way goes on."""
        self._core.set_encounters(encounter, weights)


class _OneOfVector(SubEnv):
    """It also has the attributes that every Gymnasium environment has."""

    def __init__(self, vector: "HasSubEnvs", at: int) -> None:
        super().__init__(vector._core, at)
        self.observation_space, self.action_space = vector._single_spaces
        self.metadata, self.spec = dict(METADATA), getattr(vector, "spec", None)

    @property
    def np_random_seed(self) -> int:
        """The seed of its run, or Gymnasium's -1 before there is one."""
        batch = self._core.batch
        return int(batch.envs["seed"][self._at]) if batch.started else -1

    @cached_property
    def np_random(self) -> np.random.Generator:
        return np.random.default_rng(None if self.np_random_seed < 0 else self.np_random_seed)


class HasSubEnvs:
    """What Gymnasium's vector and stable-baselines3's have in common."""

    layout: Layout

    def __init__(self, core: EnvCore) -> None:
        self._core, self.layout = core, core.layout
        self._sub_envs: dict[int, SubEnv] = {}
        self._single_spaces = self.layout.observation_space(), self.layout.action_space()

    def action_masks(self) -> Array:
        """A row of booleans for each environment."""
        return self._core.batch.masks.astype(bool)

    def actions_of(self, agent: AgentLike) -> Array:
        """The number of the action that the agent would take now, in each environment."""
        return self._core.actions_of(agent, self._core.batch.places)

    def fight(self, at: int) -> Fight:
        """A copy of one fight as it stands."""
        return self._sub_env(at).fight()

    def set_encounters(self, encounter: Mix, weights: Sequence[float] | None = None) -> None:
        """Draw later fights from these. Those under way go on."""
        self._core.set_encounters(encounter, weights)

    def set_opponents(self, opponent: Pool, weights: Sequence[float] | None = None) -> None:
        """Draw later fights' opponents from these. Fights under way keep theirs."""
        self._core.batch.set_opponents(players_of(opponent), weights)

    def _call_each(self, places: Iterable[int], name: str, *args: Any, **kwargs: Any) -> list[Any]:
        """Call a method of those environments, or get an attribute that is no method."""
        places = list(places)
        if name in ("set_encounters", "set_opponents"):
            if len(set(places)) < len(self._core.batch.places):
                raise InputError(f"{name} is for all of a vector's environments at once")
            return [getattr(self, name)(*args, **kwargs)] * len(places)
        found = (getattr(self._sub_env(at), name) for at in places)
        return [one(*args, **kwargs) if callable(one) else one for one in found]

    def _sub_env(self, at: int) -> SubEnv:
        at = range(len(self._core.batch.places))[at]
        if at not in self._sub_envs:
            self._sub_envs[at] = _OneOfVector(self, at)
        return self._sub_envs[at]
