"""`foecraft/Encounter-v0`"""

from typing import Any, Unpack

import gymnasium

from ..agents.registry import DEFAULT_AGENT
from ..rules.engine.records import Array
from ..rules.fight import Fight
from ..rules.view import Action
from .common import DEFAULT_ENCOUNTER, Mix, OneFight, Pool, Settings, ending_of, pool_of


class EncounterEnv(gymnasium.Env[Array, Any]):
    """The learner decides for every combatant of one side, and the opponent for the rest."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        encounter: Mix = DEFAULT_ENCOUNTER,
        side: str = "party",
        opponent: Pool = DEFAULT_AGENT,
        **settings: Unpack[Settings],
    ) -> None:
        self._host = OneFight(encounter, side, pool_of(opponent), **settings)
        self.layout, self.render_mode = self._host.layout, self._host.render_mode
        self.observation_space = self.layout.observation_space()
        self.action_space = self.layout.action_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        self._host.start(seed, self.np_random)
        batch = self._host.batch
        return batch.observations[0], {"action_mask": batch.masks[0].copy()}

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        slot, batch = self._host.step(action), self._host.batch
        info = {"action_mask": batch.masks[0].copy(), "illegal_action": bool(slot["illegal"])}
        if done := bool(slot["done"]):
            info |= {key: array.item() for key, array in ending_of(batch.slots["ended"]).items()}
        return batch.observations[0], float(slot["reward"]), done, False, info

    def render(self) -> Any:
        return self._host.render()

    def action_masks(self) -> Array:
        """Which actions are legal, as booleans. MaskablePPO asks for this."""
        return self._host.batch.masks[0].astype(bool)

    def legal_actions(self) -> dict[int, Action]:
        """What each legal number means."""
        return self._host.legal_actions()

    def fight(self) -> Fight:
        """A copy of the fight as it stands."""
        return self._host.fight()
