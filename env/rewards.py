"""What a learner is paid for."""

from collections.abc import Mapping
from math import isfinite
from numbers import Real

from ..rules.engine.bits import each, has
from ..rules.engine.kernel import compiled
from ..rules.engine.records import Array, Record, blank, fill
from ..rules.engine.state import EncounterTables, State
from ..rules.engine.words import ABSENT, DRAW
from ..rules.errors import InputError, suggest

DEFAULTS = {"win": 1.0, "loss": -1.0, "step": 0.0, "sooner": 0.0, "margin": 0.0}
_KEYS = (*DEFAULTS, "draw")


class Rewards(Record):
    win: float
    loss: float
    draw: float
    step: float
    """This is added at each of the learner's decisions."""
    sooner: float
    """The share of a win's reward that is gone by the round limit."""
    margin: float
    """The winner gains this times the share of its HP that is left, and the loser pays as much."""
    shaping: float
    gamma: float


def read_rewards(
    reward: Mapping[str, float] | None = None, shaping: float = 0.0, gamma: float = 0.99
) -> Array:
    """A `Rewards` record from a user's settings. Raises InputError."""
    if not (_is_number(shaping) and _is_number(gamma) and shaping >= 0 and 0 <= gamma <= 1):
        raise InputError("shaping must be 0 or more, and gamma from 0 to 1")
    if not isinstance(reward, Mapping | None):
        raise InputError(f"reward is a mapping such as {{'draw': 0}}, not {reward!r}")
    values = DEFAULTS | dict(reward or {})
    # If a draw paid more than a loss, a learner that is behind would learn to stall.
    values.setdefault("draw", values["loss"])
    for key, value in values.items():
        if key not in _KEYS:
            raise InputError(f"unknown reward '{key}'. {suggest(str(key), _KEYS)}")
        if not _is_number(value):
            raise InputError(f"the reward '{key}' must be a number, not {value!r}")
    if not 0 <= values["sooner"] <= 1:
        raise InputError(f"the reward 'sooner' is a share from 0 to 1, not {values['sooner']}")
    rewards = blank(Rewards)
    fill(rewards, **values, shaping=shaping, gamma=gamma)
    return rewards


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and isfinite(value)


@compiled
def final_reward(fight: State, tables: EncounterTables, rewards: Rewards, side: int) -> float:
    """What the result of a finished fight pays that side."""
    if fight.outcome == DRAW:
        return rewards.draw - rewards.margin  # as the worst loss, so that stalling never pays
    margin = rewards.margin * health(fight, tables, fight.outcome) if rewards.margin else 0.0
    if fight.outcome != side:
        return rewards.loss - margin
    time_used = fight.round_number / fight.round_limit if fight.round_limit else 0.0
    return rewards.win * (1 - rewards.sooner * time_used) + margin


@compiled
def health(fight: State, tables: EncounterTables, side: int) -> float:
    """The share of its HP that a side has left, among those who were there at the start."""
    left = most = 0
    for who in each(tables.opening.sides[side]):
        if tables.opening.units[who].presence != ABSENT:
            left += fight.units[who].hp if has(fight.standing, who) else 0
            most += fight.units[who].max_hp
    return left / max(most, 1)
