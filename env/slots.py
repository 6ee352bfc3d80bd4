"""The records of a batch: its settings, and where each of its fights has got to."""

from ..rules.engine.records import Record, Wide
from .numbering import Grid

EITHER = 2  # beside PARTY and ENEMIES
RESTARTS = ("same-step", "next-step", "never")
SAME_STEP, NEXT_STEP, NEVER = range(len(RESTARTS))
DUE, MOVING, ASKING, READY, ENDED = range(5)
"""A slot is to start a fight or play on, waits for an opponent or the learner, or is over."""
NO_MOVE = -1
RESET, BY_MOVE, BY_NUMBER, ANSWERS = range(4)
"""What a call brings: no moves, the learner's in either form, or outside opponents'."""


class Plan(Record):
    seed: Wide
    encounters: int
    """New fights are drawn from this many table_array. Later ones only serve fights under way."""
    side: int
    restart: int
    unopposed: bool
    shaping: float
    gamma: float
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
    number: Wide
    """Of its fight in the run: the slot's place, plus the batch's size for each earlier fight."""
    phase: int
    side: int
    """The learner's."""
    opponent: int
    move: int
    target: int
    potential: float
    opening: bool
    """Whether the learner has yet to be shown this fight."""

    # What the latest step gave:
    illegal: bool
    done: bool
    reward: float
    ended: Ending
    """The fight that `done` speaks of, which a same-step restart has already replaced."""
