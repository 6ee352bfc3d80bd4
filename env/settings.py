"""The arguments that every kind of environment takes."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from ..agents.registry import AgentLike
from ..rules.errors import InputError
from ..rules.loading import EncounterLike, as_list

DEFAULT_ENCOUNTER = "goblin-ambush"
RENDER_MODES = ("ansi", "human", "rgb_array")
RENDER_FPS = 1
METADATA: dict[str, Any] = {"render_modes": list(RENDER_MODES), "render_fps": RENDER_FPS}
Mix = EncounterLike | Sequence[EncounterLike]
Pool = AgentLike | Sequence[AgentLike]
Info = dict[str, Any]


class Settings(TypedDict, total=False):
    version: int
    observation: str
    house_rules: Mapping[str, Any] | None
    max_combatants: int | None
    max_abilities: int | None
    can_flee: bool | None
    reward: Mapping[str, float] | None
    shaping: float
    gamma: float
    events: bool
    strict: bool
    render_mode: str | None


class VectorSettings(Settings, total=False):
    max_episode_steps: int | None
    threads: int


def pool_of(opponent: Pool) -> list[AgentLike]:
    if not (pool := as_list(opponent)):
        raise InputError("name at least one opponent")
    return pool
