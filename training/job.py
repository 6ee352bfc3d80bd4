"""A training run's inputs, checked. Nothing here needs torch, so bad input is refused at once."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..agents.personas import Auto, InCharacter
from ..agents.player import Player
from ..agents.registry import AgentLike, make_player
from ..agents.studied import General
from ..env.mix import set_up_mix
from ..rules.errors import InputError
from ..rules.loading import EncounterLike
from ..rules.registry import RULESETS
from ..rules.setup import Setup
from .extras import lacking
from .opponents import read_opponent
from .preset import PPO, STUDY, Preset

MAX_SEED = 2**32 - 1
POLICY, WEIGHTS = "policy.safetensors", "weights.safetensors"
"""In a run folder: a study; and MaskablePPO's network, with its optimizer's state."""


class TrainedAgent(Player):
    """For type checkers: what a run gives."""

    def save(self, path: str | os.PathLike[str]) -> None: ...


@dataclass
class TrainingJob:
    ruleset: str
    setups: list[Setup]
    preset: Preset
    """Its `algo` is set."""
    opponents: list[Player | None]
    """None stands for the learner itself."""
    start: Player | None
    weights: Path | None
    """Those that MaskablePPO goes on from."""
    seed: int
    teacher: Player | None = None
    """Whom MaskablePPO imitates at first."""
    steps: int = 0
    """How many it has taken so far."""
    used: float = 0.0
    """The share of the budget that is spent."""

    @property
    def imitates(self) -> bool:
        return bool(self.teacher) and self.used < self.preset.ppo.imitation

    @property
    def studies_rosters(self) -> bool:
        """Otherwise agents play them on their prior, which has little to teach."""
        return self.imitates and type(self.teacher) in (General, InCharacter, Auto)

    def evaluation_opponents(self) -> list[Player]:
        """Whom it is evaluated against. Its selves change, so they measure nothing."""
        return [one for one in self.opponents if one] or [make_player("greedy")]


def make_job(
    encounters: Sequence[EncounterLike | Setup],
    preset: Preset,
    opponents: Sequence[AgentLike | None] = (),
    start: AgentLike | None = None,
    seed: int = 0,
) -> TrainingJob:
    """`opponents` replace the preset's. Raises InputError."""
    if not 0 <= seed <= MAX_SEED:
        raise InputError(f"a training seed is from 0 to {MAX_SEED:,}, not {seed:,}")
    if not encounters and not preset.rosters:
        raise InputError("name an encounter to train on, or ask for generated rosters")
    named = opponents or preset.opponents
    # One player for each, so that one who is named twice counts as one opponent met twice as often.
    keys = [one if isinstance(one, str) else id(one) for one in named]
    made = {
        key: None if one is None else read_opponent(one)
        for key, one in zip(keys, named, strict=True)
    }
    start = preset.teacher if start is None else start
    first, weights = None if start is None else make_player(start), _weights_of(start)
    preset = preset.overridden(algo=preset.algo or (PPO if weights else STUDY))
    if preset.algo == PPO and (advice := lacking("maskable-ppo", "train")):
        raise InputError(advice)
    setups = set_up_mix(encounters) if encounters else []
    players = [made[key] for key in keys]
    teacher = first if preset.algo == PPO and not weights else None
    return TrainingJob(
        _ruleset_of(setups, preset, first), setups, preset, players, first, weights, seed, teacher
    )


def _weights_of(start: AgentLike | None) -> Path | None:
    named = isinstance(start, str | os.PathLike) and (Path(start) / WEIGHTS).is_file()
    return Path(str(start)) / WEIGHTS if named else None


def _ruleset_of(setups: Sequence[Setup], preset: Preset, start: Player | None) -> str:
    if not setups:
        return preset.ruleset or getattr(start, "ruleset", next(iter(RULESETS)))
    ruleset = setups[0].encounter.ruleset
    if preset.ruleset not in (None, ruleset):
        raise InputError(f"the preset is for {preset.ruleset}, but the encounter is {ruleset}")
    return ruleset
