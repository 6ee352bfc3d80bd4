"""The records of a batch: its settings, and where each of its fights has got to."""

from typing import Annotated

from ..rules.encounter import SIDES
from ..rules.engine.records import Record, Row, Wide
from .numbering import Grid
from .rewards import Rewards

EITHER = 2  # beside PARTY and ENEMIES
RESTARTS = ("same-step", "next-step", "never")
SAME_STEP, NEXT_STEP, NEVER = range(len(RESTARTS))
DUE, MATCHED, LOADED, MOVING, ASKING, READY, ENDED = range(7)
"""A slot's phases: it is to draw a match, set it up, start it or play on; it waits for an
opponent or for the learner; or its episode is over."""
NO_MOVE = -1
RESET, BY_MOVE, BY_NUMBER, ANSWERS = range(4)
"""What a call brings: no moves, the learner's in either form, or outside opponents'."""


class BatchSettings(Record):
    side: int
    restart: int
    max_steps: Wide
    """An episode is cut off after so many steps, or never at 0."""
    unopposed: bool
    watched: bool
    """Whether the fights note their events."""
    rewards: Rewards
    grid: Grid


class Ending(Record):
    number: Wide
    outcome: int
    """A place in OUTCOMES."""
    rounds: int
    encounter: int
    opponent: int
    side: int


class Slot(Record):
    seed: Wide
    number: Wide
    """The number of its fight in the run of that seed."""
    phase: int
    side: int
    """The learner's side."""
    opponent: int
    move: int
    target: int
    steps: int
    """How many steps this episode has had."""
    potential: float

    # What the latest step gave:
    illegal: bool
    done: bool
    truncated: bool
    reward: float
    final_rewards: Annotated[list[float], Row(SIDES)]
    ended: Ending
    """The fight that `done` speaks of, which a same-step restart has already replaced."""
