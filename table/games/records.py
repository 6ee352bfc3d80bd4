"""What a saved game holds."""

import secrets
from typing import Any, Literal

from pydantic import BaseModel, Field

from ...rules.encounter import Side
from ...rules.view import Event

Control = Literal["manual", "suggest", "automatic"]
Pace = Literal["wait", "slow", "brisk", "instant"]


class Roll(BaseModel):
    who: str | None
    sides: int
    purpose: str
    result: int
    by_hand: bool = False
    was: int | None = None
    """What the die showed before the GM overrode it."""

    def is_for(self, die: Event) -> bool:
        return (self.who, self.sides, self.purpose) == (die.who, die.sides, die.what)


class Step(BaseModel):
    """One thing that happened. It never changes: an override starts a new branch of steps."""

    id: str = Field(default_factory=lambda: secrets.token_hex(8))
    parent: str | None
    deed: dict[str, Any]
    """What was asked for. Only an override performs it again; opening a game never does."""
    events: list[Event]
    rolls: list[Roll]
    round: int
    """The round that the fight is in afterwards."""
    sides: dict[str, Side]
    concealed: list[str]
    """Those whom the GM keeps from the players."""
    unseen: list[str]
    """Those of whom the players saw nothing during this step."""


class Attempt(BaseModel):
    """A deed on its way to becoming a step."""

    deed: dict[str, Any]
    parent: str | None
    rolls: list[Roll] = []
    remembered: list[Roll] = []
    """From before an override. Each is kept if the same die is rolled again."""
    later: list[str] = []
    """The steps that followed the overridden one."""


class Pending(BaseModel):
    """An attempt that waits for a real die."""

    attempt: Attempt
    die: Event
    """Its amount is what the page would roll."""
    events: list[Event]


class Seat(BaseModel):
    control: Control = "manual"
    agent: str = "auto"
    dial: str | None = None


class GameSettings(BaseModel):
    """How the GM likes to run the fight. Undo leaves these alone."""

    sides: dict[Side, Seat] = {"party": Seat(), "enemies": Seat(control="automatic")}
    seats: dict[str, dict[str, str | None]] = {}
    """By id, where a combatant differs from its side."""
    real_dice: list[Side] = []
    pace: Pace = "wait"
    curtain: str | None = None
    """The step at which the players' view is paused."""

    def seat(self, who: str, side: Side) -> Seat:
        return self.sides[side].model_copy(update=self.seats.get(who, {}))


class GameHeader(BaseModel):
    """All of a game that changes."""

    title: str
    ruleset: str
    players_key: str = Field(default_factory=lambda: secrets.token_urlsafe(18))
    revision: int = 0
    position: int = -1
    """The place in the undo history."""
    status: str = ""
    settings: GameSettings = GameSettings()
    pending: Pending | None = None
