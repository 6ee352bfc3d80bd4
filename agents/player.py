"""The two faces of an agent: the one that users write, and the one that Foecraft drives."""

import traceback
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol, runtime_checkable

from ..rules.engine.records import Array, blank, dotted
from ..rules.errors import InputError
from ..rules.fight import Fight
from ..rules.setup import Setup
from ..rules.view import Action, View
from .records import OUTSIDE, AgentRecord

if TYPE_CHECKING:
    from .styles.persona_file import Persona


@runtime_checkable
class Agent(Protocol):
    """Any object with this method can fight."""

    def act(self, view: View, actions: Sequence[Action]) -> Action:
        """Return one of `actions`."""
        ...


class Fights(NamedTuple):
    """Fights side by side. `states[at]` is played by `table_array[tables_index[at]]`."""

    states: Array
    table_array: Array
    tables_index: Array
    setups: Sequence[Setup]
    """One for each entry of `table_array`."""

    def fight(self, at: int) -> Fight:
        return Fight.over(self.setups[self.tables_index[at]], self.states[at : at + 1])


class RankedAction(NamedTuple):
    move: int
    place: int
    win_chance: float | None = None
    note: str = ""
    """The player's own grounds, to follow the action's odds in a reason."""


class Player:
    """Plays by its record or, if that says OUTSIDE, through `decide`. It can be pickled."""

    name: str
    thread_safe = True

    def write_record(self, agent: AgentRecord, setup: Setup, who: int) -> None:
        """Fill in the record of one combatant. Raises InputError if it cannot play that."""
        agent.method = OUTSIDE

    def check(self, setup: Setup, who: int) -> None:
        """Raises InputError if it cannot play that combatant. It never waits for a study."""
        self.write_record(dotted(blank(AgentRecord), AgentRecord), setup, who)

    def decide(self, fight: Fight) -> tuple[int, int]:
        """The move and the target's place. It must leave `fight` as it is."""
        raise NotImplementedError

    def rate(self, fight: Fight) -> list[RankedAction]:
        """Some or all of the legal actions, best first, led by the one that it would take.

        With none, `advice.rank` asks for its choice and orders the rest by the look-ahead.
        """
        return []

    def persona_of(self, setup: Setup, who: int) -> "Persona | None":
        """The persona in which it plays that combatant."""
        return None

    def decide_many(self, fights: Fights, places: Array) -> tuple[Array, Array]:
        """The moves and the targets for the fights at `places`. Override it to be quicker."""
        moves, targets = zip(*(self.decide(fights.fight(at)) for at in places), strict=True)
        return moves, targets


class Plain(Player):
    """A compiled method that has no settings."""

    def __init__(self, name: str, method: int) -> None:
        self.name, self.method = name, method

    def write_record(self, agent: AgentRecord, setup: Setup, who: int) -> None:
        agent.method = self.method


def mishap(error: Exception) -> str:
    """An error in a user's code, with the calls that led to it from ours."""
    calls = traceback.format_tb(error.__traceback__)[1:]
    own = "".join(call for call in calls if "importlib" not in call.partition("\n")[0])
    return f"{type(error).__name__}: {error}\n{own}".rstrip()


class UserAgent(Player):
    """A user's own agent."""

    thread_safe = False

    def __init__(self, agent: Agent, name: str | None = None) -> None:
        self.agent, self.name = agent, name or type(agent).__name__
        self.by_name = name is not None

    def decide(self, fight: Fight) -> tuple[int, int]:
        actions = fight.actions()
        view = fight.view()
        try:
            action = self.agent.act(view, tuple(actions))
        except Exception as error:
            if not self.by_name:  # whoever passed the object wants its own error back
                raise
            raise InputError(f"the agent {self.name} raised {mishap(error)}") from error
        if not isinstance(action, Action) or action not in actions:
            raise InputError(f"the agent {self.name} returned {action!r}, not one of its actions")
        return action.move, action.place
