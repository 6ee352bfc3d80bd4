"""PettingZoo's face: one agent for each combatant, deciding in turn."""

from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from ..rules.encounter import SIDES
from ..rules.engine.records import Array
from ..rules.fight import Fight
from ..rules.setup import Setup
from ..rules.view import Action
from .common import DEFAULT_ENCOUNTER, Mix, OneFight, Settings, ending_of


class EncounterAECEnv(AECEnv[str, dict[str, Array], Any]):
    """Agents are `party_0`, `enemies_0` and so on, summons included.

    The fallen can be revived and share their side's reward, so all stay until the fight ends.
    """

    metadata = {  # noqa: RUF012
        "name": "foecraft_encounter_v0",
        "render_modes": ["ansi", "human"],
        "render_fps": 1,
        "is_parallelizable": False,
    }

    def __init__(self, encounter: Mix = DEFAULT_ENCOUNTER, **settings: Unpack[Settings]) -> None:
        super().__init__()
        self._host = OneFight(encounter, "party", (), **settings)
        self.layout, self.render_mode = self._host.layout, self._host.render_mode
        setups = self._host.batch.setups
        self.possible_agents = [
            f"{side}_{number}"
            for side in SIDES
            for number in range(max(len(setup.places(side)) for setup in setups))
        ]
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self.layout.observation_space(),
                action_mask=spaces.Box(0, 1, (self.layout.action_count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces = {agent: self.layout.action_space() for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._host.start(seed, np.random.default_rng())
        setup = self.fight().setup
        self._places = _places(setup)
        self._by_place = {place: agent for agent, place in self._places.items()}
        self.agents = list(self._places)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {
            agent: {"id": setup.ids[place], "name": setup.members[place].name}
            for agent, place in self._places.items()
        }
        self._select()

    def observe(self, agent: str) -> dict[str, Array]:
        batch, place = self._host.batch, self._places[agent]
        if place == batch.states["actor"][0]:
            seen = batch.observations[0].copy(), batch.masks[0].copy()
        else:
            seen = self.layout.observe(self.fight(), place)
        return dict(zip(("observation", "action_mask"), seen, strict=True))

    def step(self, action: Any) -> None:
        if self.terminations[actor := self.agent_selection]:
            self._was_dead_step(action)
            return
        slot = self._host.step(action)
        reward = float(slot["reward"])
        self.rewards = {
            agent: reward if agent.startswith("party") else 0.0 - reward for agent in self.agents
        }
        self._cumulative_rewards[actor] = 0.0
        self._accumulate_rewards()
        self.infos[actor] = self.infos[actor] | {"illegal_action": bool(slot["illegal"])}
        if slot["done"]:
            ended = ending_of(self._host.batch.slots["ended"])
            ending = {key: ended[key].item() for key in ("outcome", "rounds", "encounter")}
            self.infos = {agent: info | ending for agent, info in self.infos.items()}
            self.terminations = dict.fromkeys(self.agents, True)
        self._select()

    def render(self) -> str | None:
        return self._host.render()

    def close(self) -> None:
        """It holds nothing open."""

    def legal_actions(self) -> dict[int, Action]:
        """What each legal number means for the selected agent."""
        return self._host.legal_actions()

    def fight(self) -> Fight:
        """A copy of the fight as it stands."""
        return self._host.fight()

    def _select(self) -> None:
        self.agent_selection = self._by_place[self._host.batch.states["actor"][0]]


def _places(setup: Setup) -> dict[str, int]:
    return {
        f"{side}_{number}": place
        for side in SIDES
        for number, place in enumerate(setup.places(side))
    }
