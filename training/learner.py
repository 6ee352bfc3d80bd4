"""What the training loop asks of an algorithm."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from ..agents.player import Player
from ..rules.setup import Setup
from .evaluation import Evaluation
from .job import Job, Learned


class Learner:
    """It reads `job.used` for its schedules."""

    def __init__(self, job: Job, setups: Sequence[Setup], seed: int, held: ExitStack) -> None:
        """Whatever it must undo at the end of the run goes on `held`. Raises InputError."""
        self.job, self.setups, self.seed = job, setups, seed

    def learn(self) -> int:
        """Go on for a moment, and return the steps taken."""
        raise NotImplementedError

    def player(self) -> Learned:
        """The agent as it is now. Later learning leaves it alone."""
        raise NotImplementedError

    def save(self, folder: Path) -> None:
        """Write the agent, and all that it takes to go on."""
        raise NotImplementedError

    def evaluated(self) -> Player:
        """As `player`, for use at once."""
        return self.player()

    def end_stage(self) -> None:
        """Another twentieth of the budget is spent."""

    def open_log(self, folder: Path) -> None:
        """For figures of its own."""

    def log(self, evaluation: Evaluation) -> None:
        """Add it to those figures."""
