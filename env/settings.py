"""The arguments that every kind of environment takes."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from ..agents.registry import AgentLike
from ..rules.loading import EncounterLike

DEFAULT_ENCOUNTER = "goblin-ambush"
RENDER_MODES = ("ansi", "human", "rgb_array")
METADATA: dict[str, Any] = {"render_modes": list(RENDER_MODES), "render_fps": 1}
Mix = EncounterLike | Sequence[EncounterLike]
Pool = AgentLike | Sequence[AgentLike]
Info = dict[str, Any]


class EnvSettings(TypedDict, total=False):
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


class VectorSettings(EnvSettings, total=False):
    max_episode_steps: int | None
    threads: int
