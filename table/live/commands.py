"""What the GM's page can ask of a game."""

from typing import Annotated, Literal

from pydantic import Field

from ...rules.encounter import DIAL, Side
from ...rules.files.model import one_of
from ..games.records import Control, Pace
from ..pasted.inbox import Assign, Paste
from ..requests import Key, Request
from .fight_commands import FightCommand


class AutoMove(Request):
    """The actor's agent takes one action."""

    type: Literal["auto"]


class Die(Request):
    """The real die that is waited for. Without a result, the page rolls it after all."""

    type: Literal["die"]
    result: int | None = None


class Override(Request):
    """Without a `step`, it corrects a die of the action that is waiting for more."""

    type: Literal["override"]
    step: str | None = None
    roll: Annotated[int, Field(ge=0)]
    result: int


class Travel(Request):
    type: Literal["undo", "redo", "cancel"]


class SetController(Request):
    """For one combatant, or for a whole side. Only the fields that are given change."""

    type: Literal["controller"]
    who: str | None = None
    side: Side = "enemies"
    control: Control = "manual"
    agent: str = "auto"
    dial: Annotated[str, one_of(DIAL, "dial step")] | None = None


class Prefer(Request):
    type: Literal["prefer"]
    real_dice: list[Side] | None = None
    pace: Pace | None = None
    paused: bool | None = None
    review: bool | None = None


class Show(Request):
    """The players get to see what was held back for the GM to look over."""

    type: Literal["show"]


class FightOn(Request):
    """The GM overlooks that this combatant's morale has broken."""

    type: Literal["fight_on"]
    who: str


Command = Annotated[
    FightCommand
    | AutoMove
    | Die
    | Override
    | Travel
    | SetController
    | Prefer
    | Show
    | FightOn
    | Paste
    | Assign,
    Field(discriminator="type"),
]


class Envelope(Request):
    id: Key
    """A command that has been applied under this id is not applied again."""
    revision: int
    """Of the game as the page showed it. A command about any other revision is refused."""
    command: Command
