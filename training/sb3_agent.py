"""A user's own stable-baselines3 model as an agent."""

from typing import Any

from sb3_contrib import MaskablePPO

from ..agents.player import Player
from ..agents.seats import OUTSIDE, Seat
from ..env.spaces import Layout
from ..rules.fight import Fight
from ..rules.setup import Setup


class _ModelPlayer(Player):
    thread_safe = False

    def __init__(self, model: Any, name: str, deterministic: bool) -> None:
        self.model, self.name, self.deterministic = model, name, deterministic
        self._layouts: dict[str, Layout] = {}

    def take_seat(self, seat: Seat, setup: Setup, who: int) -> None:
        self._layout(setup).check(setup)
        seat.method = OUTSIDE

    def decide(self, fight: Fight) -> tuple[int, int]:
        layout = self._layout(fight.setup)
        observation, mask = layout.observe(fight)
        masked = {"action_masks": mask.astype(bool)} if isinstance(self.model, MaskablePPO) else {}
        number, _ = self.model.predict(observation, deterministic=self.deterministic, **masked)
        action = layout.action(fight, int(number))
        return action.move, action.place

    def _layout(self, setup: Setup) -> Layout:
        if (ruleset := setup.encounter.ruleset) not in self._layouts:
            spaces = self.model.observation_space, self.model.action_space
            self._layouts[ruleset] = Layout.of_spaces(ruleset, *spaces)
        return self._layouts[ruleset]


def from_sb3(model: Any, name: str | None = None, deterministic: bool = True) -> Player:
    """An agent for any encounter that fits the spaces of the environment that the model learned in.

    MaskablePPO is given the mask. Another algorithm's illegal choice becomes Hold, as in training.
    """
    return _ModelPlayer(model, name or type(model).__name__, deterministic)
