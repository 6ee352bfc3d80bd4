"""A training run's inputs, checked. Nothing here needs torch, so bad input is refused at once."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..agents.learned.policy_network import Weights
from ..agents.player import Player
from ..agents.policy import General, Policy
from ..agents.registry import AgentLike, make_player
from ..env.batch import set_up_mix
from ..rules.errors import InputError
from ..rules.loading import EncounterLike
from ..rules.registry import RULESETS
from ..rules.setup import Setup
from .opponents import read_opponent
from .preset import Preset

MAX_SEED = 2**32 - 1


@dataclass
class Job:
    ruleset: str
    setups: list[Setup]
    preset: Preset
    opponents: list[Player | None]
    """None stands for the policy's own selves."""
    start: Policy | None
    seed: int
    steps: int = 0
    """How many it has taken so far."""
    used: float = 0.0
    """The share of the budget that is spent."""
    moments: Weights = field(default_factory=dict)

    @property
    def learner(self) -> str:
        """The side, as a batch names it."""
        return "either" if self.preset.side == "both" else self.preset.side

    def judges(self) -> list[Player]:
        """Whom it is evaluated against. Its selves change, so they measure nothing."""
        return [one for one in self.opponents if one] or [make_player("greedy")]


def make_job(
    encounters: Sequence[EncounterLike | Setup],
    preset: Preset,
    opponents: Sequence[AgentLike | None] = (),
    start: AgentLike | None = None,
    seed: int = 0,
) -> Job:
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
    players = [made[key] for key in keys]
    first = None if start is None else make_player(start)
    setups = set_up_mix(encounters) if encounters else []
    ruleset = _ruleset_of(setups, preset, first)
    if isinstance(first, General):
        first = first.policy_for(ruleset)
    if not (first is None or isinstance(first, Policy)):
        raise InputError(f"{first.name} is not a learned policy, so training cannot start from it")
    for player in (first, *players):
        if isinstance(player, Policy):
            player.check_ruleset(ruleset)
    return Job(ruleset, setups, preset, players, first, seed)


def _ruleset_of(setups: Sequence[Setup], preset: Preset, start: Player | None) -> str:
    if not setups:
        return preset.ruleset or (
            start.ruleset if isinstance(start, Policy) else next(iter(RULESETS))
        )
    ruleset = setups[0].encounter.ruleset
    if preset.ruleset not in (None, ruleset):
        raise InputError(f"the preset is for {preset.ruleset}, but the encounter is {ruleset}")
    return ruleset
