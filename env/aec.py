"""PettingZoo's `AECEnv`: one agent for each combatant, deciding in turn."""

from collections.abc import Sequence
from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from ..rules.encounter import SIDES
from ..rules.engine.records import Array
from ..rules.setup import Setup
from .core import EnvCore
from .layout import Observation
from .observations.columns import LIMIT
from .settings import DEFAULT_ENCOUNTER, METADATA, EnvSettings, Info, Mix
from .sub_envs import SubEnv

_API_TEST_OPTIONS = {"options": 1}
"""PettingZoo's `api_test` resets with these, and expects them to be ignored."""


class EncounterAECEnv(SubEnv, AECEnv[str, dict[str, Observation], Any]):
    """Agents are `party_0`, `enemies_0` and so on, summons included.

    The fallen can be revived and share their side's reward, so all stay until the fight ends.
    """

    metadata = METADATA | {"name": "foecraft_encounter_v0", "is_parallelizable": False}

    def __init__(self, encounter: Mix = DEFAULT_ENCOUNTER, **settings: Unpack[EnvSettings]) -> None:
        super().__init__(EnvCore(encounter, None, "party", (), settings))
        layout = self.layout
        self.metadata = self.metadata | {"name": f"foecraft_encounter_v{layout.version}"}
        self.possible_agents, self.observation_spaces, self.action_spaces = [], {}, {}
        self._admit(self._core.batch.setups)
        self.state_space = spaces.Box(-LIMIT, LIMIT, (layout.observation_size,), np.float32)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Info | None = None) -> None:
        options = None if options == _API_TEST_OPTIONS else options
        self._core.reset(seed, np.random.default_rng(), options)
        setup = self.fight().setup
        self._admit([setup])
        self._places = _places(setup)
        self._by_place = {place: agent for agent, place in self._places.items()}
        self._potentials: dict[str, float] = {}
        self.agents = list(self._places)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {
            agent: {"id": setup.ids[place], "name": setup.members[place].name}
            for agent, place in self._places.items()
        }
        self._tell_all(self._core.events_info(0))
        self._select()

    def observe(self, agent: str) -> dict[str, Observation]:
        (batch := self._core.batch).require_reset()
        place = self._places[agent]
        if place == batch.states["actor"][0]:
            seen = self.layout.shaped(batch.observations[0].copy()), batch.masks[0].copy()
        else:
            seen = self.layout.observe(self.fight(), place)
        return dict(zip(("observation", "action_mask"), seen, strict=True))

    def state(self) -> Array:
        """The flat observation of `party_0`, so that each row is always the same combatant."""
        return self.layout.observe_flat(self.fight(), self._places["party_0"])[0]

    def step(self, action: Any) -> None:
        self._core.batch.require_reset()
        if self.terminations[actor := self.agent_selection]:
            self._was_dead_step(action)
            return
        core, potential = self._core, self._potential(actor)
        env = core.step(action)
        self._potentials[actor], self._cumulative_rewards[actor] = potential, 0.0
        self._select()
        self._pay(actor, env)
        self.infos[actor] = self.infos[actor] | {"illegal_action": bool(env["illegal"])}
        self._tell_all(core.events_info(0))
        if env["done"]:
            ended = core.results()
            self._tell_all({key: ended[key].item() for key in ("outcome", "rounds", "encounter")})
            self.terminations = dict.fromkeys(self.agents, True)

    def close(self) -> None:
        """It holds nothing open."""

    def _admit(self, setups: Sequence[Setup]) -> None:
        """Add their combatants to the possible agents, as a later encounter may have more."""
        agents = {agent for setup in setups for agent in _places(setup)}
        for agent in agents - self.action_spaces.keys():
            self.action_spaces[agent] = self.layout.action_space()
            self.observation_spaces[agent] = spaces.Dict(
                observation=self.layout.observation_space(),
                action_mask=spaces.Box(0, 1, (self.layout.action_count,), np.int8),
            )
        self.possible_agents = sorted(self.action_spaces, key=lambda it: (_side(it), len(it), it))

    def _pay(self, actor: str, env: Any) -> None:
        """An agent discounts once for each of its own decisions, so its shaping must as well."""
        settings = self._core.batch.settings["rewards"][0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self.rewards[actor] += float(settings["step"])
        for agent in self.agents if env["done"] else [self.agent_selection]:
            if agent in self._potentials:
                now = float(settings["gamma"]) * self._potential(agent)
                self.rewards[agent] += now - self._potentials[agent]
            if env["done"]:
                self.rewards[agent] += float(env["final_rewards"][_side(agent)])
        self._accumulate_rewards()

    def _potential(self, agent: str) -> float:
        partys = float(self._core.batch.envs["potential"][0])
        return -partys if _side(agent) else partys

    def _tell_all(self, news: Info) -> None:
        if news:
            self.infos = {agent: info | news for agent, info in self.infos.items()}

    def _select(self) -> None:
        self.agent_selection = self._by_place[self._core.batch.states["actor"][0]]


def _side(agent: str) -> int:
    return SIDES.index(agent.rpartition("_")[0])


def _places(setup: Setup) -> dict[str, int]:
    return {
        f"{side}_{number}": place
        for side in SIDES
        for number, place in enumerate(
            who for who in setup.places(side) if not setup.members[who].form
        )
    }
