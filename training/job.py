"""A training run's inputs, checked. Nothing here needs torch, so bad input is refused at once."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ..agents.player import Player
from ..agents.policy import Policy
from ..agents.registry import AgentLike, descriptions, make_player
from ..env.batch import set_up_mix
from ..rules.errors import InputError
from ..rules.loading import EncounterLike
from ..rules.setup import Setup
from .plan import SELF, Preset

MAX_SEED = 2**32 - 1


@dataclass
class Job:
    setups: list[Setup]
    preset: Preset
    opponents: list[Player | None]
    """None stands for a past self."""
    start: Policy | None
    seed: int
    steps: int = 0
    """Taken so far."""
    used: float = 0.0
    """The share of the budget that is spent."""
    moments: dict[str, Any] = field(default_factory=dict)

    @property
    def ruleset(self) -> str:
        return self.setups[0].encounter.ruleset if self.setups else "tension"

    @property
    def learner(self) -> str:
        """The side, as a batch names it."""
        return "either" if self.preset.side == "both" else self.preset.side

    def judges(self) -> list[Player]:
        """Whom it is evaluated against. Past selves change, so they measure nothing."""
        return [one for one in self.opponents if one] or [make_player("greedy")]


def make_job(
    encounters: Sequence[EncounterLike | Setup],
    preset: Preset,
    opponents: Sequence[AgentLike] = (),
    start: AgentLike | None = None,
    seed: int = 0,
) -> Job:
    """`opponents` replace the preset's. Raises InputError."""
    if not 0 <= seed <= MAX_SEED:
        raise InputError(f"a training seed is from 0 to {MAX_SEED:,}, not {seed:,}")
    if not encounters and not preset.rosters:
        raise InputError("name an encounter to train on, or ask for generated rosters")
    named = list(opponents or preset.opponents)
    players = [None if _is_self(one) else make_player(one) for one in named]
    names = [_lasting_name(one, player) for one, player in zip(named, players, strict=True)]
    first = None if start is None else make_player(start)
    if not (first is None or isinstance(first, Policy)):
        raise InputError(f"{first.name} is not a learned policy, so training cannot start from it")
    setups = set_up_mix(encounters) if encounters else []
    job = Job(setups, preset.overridden(opponents=names), players, first, seed)
    if preset.rosters and job.ruleset != "tension":
        raise InputError("generated rosters are Tension's, so they cannot join a Psy encounter")
    for player in (first, *players):
        if isinstance(player, Policy):
            player.check_ruleset(job.ruleset)
    return job


def _is_self(agent: AgentLike) -> bool:
    return isinstance(agent, str) and agent.strip().lower() == SELF


def _lasting_name(agent: AgentLike, player: Player | None) -> str:
    """One that finds the same agent from another folder, when the run is resumed."""
    if player is None:
        return SELF
    if not isinstance(agent, str | os.PathLike):
        return player.name
    name = os.fspath(agent).strip()
    return (
        os.path.abspath(name)
        if name.lower() not in descriptions() and os.path.exists(name)
        else name
    )
