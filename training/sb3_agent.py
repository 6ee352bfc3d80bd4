"""A user's own stable-baselines3 model as an agent."""

from typing import Any

import numpy as np
from sb3_contrib import MaskablePPO

from ..agents.player import Fights, Player
from ..agents.seats import OUTSIDE, Seat
from ..env.layout import Layout
from ..rules.engine.records import Array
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
        return self._choices([fight])[0]

    def decide_many(self, fights: Fights, places: Array) -> tuple[Array, Array]:
        moves, targets = zip(*self._choices([fights.fight(at) for at in places]), strict=True)
        return moves, targets

    def _choices(self, fights: list[Fight]) -> list[tuple[int, int]]:
        layout = self._layout(fights[0].setup)
        observations, masks = map(np.stack, zip(*map(layout.observe, fights), strict=True))
        options: dict[str, Any] = {"deterministic": self.deterministic}
        if isinstance(self.model, MaskablePPO):
            options["action_masks"] = masks.astype(bool)
        numbers, _ = self.model.predict(observations, **options)
        actions = map(layout.action, fights, numbers)
        return [(action.move, action.place) for action in actions]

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
