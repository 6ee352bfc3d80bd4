"""What the Gymnasium and PettingZoo faces share: their settings, endings and text."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict, Unpack

import numpy as np
from gymnasium.error import ResetNeeded

from ..agents.registry import AgentLike
from ..rules.encounter import SIDES
from ..rules.engine.records import Array
from ..rules.engine.words import OUTCOMES
from ..rules.errors import InputError, suggest
from ..rules.events import open_journal, read_journal
from ..rules.fight import Fight
from ..rules.loading import EncounterLike, as_list
from ..rules.narration import describe, narrate
from ..rules.view import Action
from .batch import Batch, place_of, set_up_mix
from .spaces import Layout

DEFAULT_ENCOUNTER = "goblin-ambush"
Mix = EncounterLike | Sequence[EncounterLike]
Pool = AgentLike | Sequence[AgentLike]

_SIDES, _OUTCOMES = np.array(SIDES, object), np.array(OUTCOMES, object)


class Settings(TypedDict, total=False):
    house_rules: Mapping[str, Any] | None
    max_combatants: int | None
    max_abilities: int | None
    shaping: float
    gamma: float
    strict: bool
    render_mode: str | None


class Host:
    """A batch under a layout."""

    def __init__(
        self,
        encounter: Mix,
        size: int,
        side: str,
        opponents: Sequence[AgentLike],
        restart: str,
        **settings: Unpack[Settings],
    ) -> None:
        for key in settings.keys() - (known := Settings.__annotations__):
            raise TypeError(f"unknown argument '{key}'. {suggest(key, ['opponent', *known])}")
        self.strict, self.render_mode = settings.get("strict", False), settings.get("render_mode")
        if self.render_mode is not None:
            modes = ("ansi", "human")
            self.render_mode = modes[place_of(self.render_mode, modes, "render mode")]
        setups = set_up_mix(as_list(encounter), settings.get("house_rules"))
        sizes = settings.get("max_combatants"), settings.get("max_abilities")
        self.layout = Layout.fitting(setups, *sizes)
        self.batch = Batch(
            setups,
            size,
            side=side,
            opponents=opponents,
            restart=restart,
            shaping=settings.get("shaping", 0.0),
            gamma=settings.get("gamma", 0.99),
            layout=self.layout,
        )

    def reset(self, seed: int | None, random: np.random.Generator, only: Array = None) -> None:
        if seed is None and not self.batch.started:
            seed = int(random.integers(2**63))
        self.batch.reset(seed, only)

    def fight(self, at: int = 0) -> Fight:
        if not self.batch.started:
            raise ResetNeeded("call reset() first")
        return self.batch.fights.fight(at).copy()

    def refusal(self, action: int) -> InputError:
        name = self.layout.action_names()[action]
        return InputError(f"action {action} ({name}) is not legal now")


class OneFight(Host):
    """A host of one fight at a time, which it can narrate."""

    def __init__(
        self,
        encounter: Mix,
        side: str,
        opponents: Sequence[AgentLike],
        **settings: Unpack[Settings],
    ) -> None:
        super().__init__(encounter, 1, side, opponents, "never", **settings)
        self.batch.table_array["opening"]["watched"] = self.render_mode is not None
        self._story: list[str] = []

    def start(self, seed: int | None, random: np.random.Generator) -> None:
        self.reset(seed, random)
        if self.render_mode:
            self._read_story()

    def step(self, action: Any) -> Any:
        """Returns the slot's record."""
        batch, number = self.batch, self.layout.checked(action)
        if self.strict and batch.started and not batch.masks[0, number]:
            raise self.refusal(number)
        batch.act(number)
        if self.render_mode:
            self._read_story()
        return batch.slots[0]

    def legal_actions(self) -> dict[int, Action]:
        fight = self.fight()
        return {self.layout.number(fight, action): action for action in fight.actions()}

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        text = "\n".join([*self._story, "", describe(self.fight().view())]).lstrip() + "\n"
        return text if self.render_mode == "ansi" else print(text)

    def _read_story(self) -> None:
        at = self.batch.tables_index[0]
        setup, journals = self.batch.setups[at], self.batch.table_array["journal"]
        setup.table_array["journal"] = journals[at]
        self._story = narrate(read_journal(setup, None), self.fight().names)
        open_journal(setup, None)
        journals[at] = setup.table_array["journal"][0]
        if self.render_mode == "human":
            self.render()


def pool_of(opponent: Pool) -> list[AgentLike]:
    if not (pool := as_list(opponent)):
        raise InputError("name at least one opponent")
    return pool


def ending_of(ended: Array) -> dict[str, Array]:
    """What `info` says of fights that have ended."""
    return {
        "outcome": _OUTCOMES.take(ended["outcome"]),
        "is_success": ended["outcome"] == ended["side"],
        "side": _SIDES.take(ended["side"]),
        **{key: ended[key].copy() for key in ("rounds", "encounter", "opponent")},
    }
