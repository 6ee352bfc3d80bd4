"""The records of a batch: its settings, and where each of its environments has got to."""

from typing import Annotated

from ..rules.encounter import SIDES
from ..rules.engine.records import Record, Row, Wide
from .numbering import ActionTable
from .rewards import Rewards

EITHER = 2  # beside PARTY and ENEMIES
DUE, MOVING, ASKING, READY, ENDED = range(5)
"""An environment's phases: it is to start a fight or to play on; it waits for an opponent or for
the learner; or its episode is over."""
NO_MOVE = ANY = -1
PLAY_ON, STEP, ADVISE = range(3)
"""What a call is for: to play on, to take the learner's actions first, or only to ask an agent."""


class BatchSettings(Record):
    side: int
    max_steps: Wide
    """An episode is cut off after so many steps, or never at 0."""
    restarts: bool
    """Whether the step after an episode's last starts the next."""
    unopposed: bool
    watched: bool
    """Whether the fights note their events."""
    actions: ActionTable
    rewards: Rewards


class Matchup(Record):
    side: int
    """The learner's."""
    encounter: int
    opponent: int


class EpisodeResult(Matchup):
    """The keys of `info` at the end of a fight. They mean nothing until it is `done`."""

    outcome: int
    """A place in OUTCOMES."""
    rounds: int
    is_success: bool


class EnvRecord(Record):
    seed: Wide
    number: Wide
    """The number of its fight in the run of that seed."""
    phase: int
    side: int
    opponent: int
    wanted: Matchup
    """For its next fight. What is ANY is drawn."""
    loaded: bool
    """Whether its next fight is already in its state."""
    move: int
    """A step brings the number of an action here."""
    target: int
    advised_move: int
    advised_target: int
    steps: int
    """How many this episode has had."""
    potential: float

    # What the latest step gave:
    illegal: bool
    done: bool
    truncated: bool
    reward: float
    final_rewards: Annotated[list[float], Row(SIDES)]
    result: EpisodeResult
