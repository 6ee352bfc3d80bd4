"""What a saved game holds."""

import secrets
from typing import Any, Literal, NamedTuple, Self

from pydantic import BaseModel, Field, model_validator

from ...rules.encounter import Side
from ...rules.narration import narrate
from ...rules.view import Event

Control = Literal["manual", "suggest", "automatic"]
Pace = Literal["wait", "slow", "brisk", "instant"]


class DieRoll(BaseModel):
    who: str
    sides: int
    purpose: str
    result: int
    against: str | None = None
    strike: int | None = None
    """Which of the step's strikes at that target it belongs to. Format 1 did not say."""
    again: bool = False
    """Whether it is the second of two dice, of which the better or the worse counts."""
    by_hand: bool = False
    was: int | None = None
    """What the die showed before the GM overrode it."""

    def is_same_die(self, other: "DieRoll") -> bool:
        if (self.who, self.sides, self.purpose) != (other.who, other.sides, other.purpose):
            return False
        place = self.against, self.strike, self.again
        return self.strike is None or place == (other.against, other.strike, other.again)


class Note(BaseModel):
    """Something that the GM made up in mid-fight. The rules take no notice of it."""

    text: str
    who: str | None = None
    """On whose card it stands, if not over the whole fight."""
    due: int | None = None
    """For a countdown, the round at whose start it runs out."""
    secret: bool = False


class Mark(NamedTuple):
    """A short note on a combatant's card."""

    kind: str
    """Chooses its colour: status, boost, stance, tension, charges, warning or secret."""
    text: str
    about: str = ""
    of: str = ""
    """For one that others can change, the status or attribute, or shield or tension."""
    turns: int | None = None
    ending: str = "recovers"
    """The kind of event that tells that those turns are over."""


class UnseenChange(BaseModel):
    """What somebody out of sight has done to an enemy in sight."""

    by: str
    whom: str
    of: str
    """As a mark has it, or hp."""
    mark: Mark | None = None
    """What the players still see in its place."""
    hp: int = 0
    """How much it has gained."""


class Untold(BaseModel):
    """How the enemies' cards after a step, and its log, are to differ for the players."""

    changes: list[UnseenChange] = []
    left_out: list[int] = []
    """Places among the step's events."""
    overdue: list[tuple[int, Event]] = []
    """What was left out of an earlier step, each with the place before which it is told."""


class Step(BaseModel):
    """One thing that happened. It never changes: an override starts a new branch of steps."""

    id: str = Field(default_factory=lambda: secrets.token_hex(8))
    parent: str | None
    command: dict[str, Any]
    """What the GM meant. Only an override performs it again; opening a game never does."""
    events: list[Event]
    rolls: list[DieRoll]
    round: int
    """The round that the fight is in afterwards."""
    turn: str | None
    """Whose turn it is afterwards."""
    reacting: bool
    """Whether the next decision is about an interrupt."""
    sides: dict[str, Side]
    concealed: list[str]
    """Those whom the GM keeps from the players."""
    unseen: list[str]
    """Those of whom the players saw nothing during this step."""
    known: list[str]
    """Those whom the players know of afterwards, in the order in which they came to."""
    notes: list[Note] = []
    untold: Untold = Untold()

    @property
    def actor(self) -> str | None:
        """The one whose decision it was. A ruling has none."""
        return self.command.get("who") if self.command.get("type") in ("act", "improvise") else None

    @property
    def first_round(self) -> int:
        """The round that the fight was in beforehand, which is 0 at its start."""
        return self.round - sum(event.kind == "round" for event in self.events)

    @property
    def tells_something(self) -> bool:
        """Passing up an interrupt is a step too, but the log has no line for it."""
        return any(event.kind not in ("turn", "round") for event in self.events)

    @model_validator(mode="after")
    def _check(self) -> Self:
        _check_story(self.events, self.rolls)
        events = [*self.events, *(event for _, event in self.untold.overdue)]
        named = {who for event in events for who in (event.who, event.whom) if who}
        named |= {who for roll in self.rolls for who in (roll.who, roll.against) if who}
        if not self.sides.keys() >= named.union(self.known, self.unseen):
            raise ValueError("it names somebody who is not in the fight")
        return self


class Attempt(BaseModel):
    """A command on its way to becoming a step."""

    command: dict[str, Any]
    parent: str | None
    rolls: list[DieRoll] = []
    """Dice that are settled already. Each counts wherever the same die is rolled."""
    entered: list[DieRoll] = []
    """The real dice given for this attempt, which Undo takes back one at a time."""
    dice_used: int = 0
    """How many of the fight's own dice have been seen. After an override none comes up twice."""
    later: list[str] = []
    """The steps that followed an overridden one, and are still to be played again."""
    dropped: list[str] = []
    """Those of them that could not be."""


class Pending(BaseModel):
    """An attempt that waits for a real die."""

    attempt: Attempt
    die: DieRoll
    """Its result is what the page would roll."""
    events: list[Event]
    rolls: list[DieRoll]
    """With `events`, what has happened up to that die."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        _check_story(self.events, self.rolls)
        return self


class Controller(BaseModel):
    """Who decides for a combatant."""

    control: Control = "manual"
    agent: str = "auto"
    dial: str | None = None


class GameSettings(BaseModel):
    """How the GM likes to run the fight. Undo leaves these alone."""

    sides: dict[Side, Controller] = Field(
        default={"party": Controller(), "enemies": Controller(control="automatic")}, min_length=2
    )
    controllers: dict[str, dict[str, str | bool | None]] = {}
    """By id, where a combatant differs from its side."""
    real_dice: list[Side] = []
    pace: Pace = "wait"
    paused_at: str | None = None
    """The step at which the players' view is paused."""
    review: bool = False
    """Whether the enemies' rolls wait for the GM before the players see them."""
    reviewed_to: str | None = None
    """While something waits so, the last step that the players have been shown."""
    fights_on: list[str] = []
    """Those whose broken morale the GM has chosen to overlook."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        for changes in self.controllers.values():
            Controller.model_validate(changes)
        return self

    @property
    def held_at(self) -> str | None:
        """The step past which the players may not see, if there is one."""
        return self.paused_at or self.reviewed_to

    def controller(self, who: str, side: Side) -> Controller:
        return self.sides[side].model_copy(update=self.controllers.get(who, {}))


class PastedPost(BaseModel):
    """A player's post, which waits for its author's turn."""

    id: str
    text: str
    who: str | None
    handle: str | None
    """The name that stood over it."""
    decisions: int
    """How many its author had made in its own turns when it was pasted."""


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
    last_die: Pending | None = None
    """If a real die completed the latest move, the wait for it. Undo goes back to that."""
    rewound: bool = False
    """Whether the GM has undone, redone or cancelled something since the latest move."""
    posts: list[PastedPost] = []
    handles: dict[str, str] = {}
    """By the name that a player posts under, the id of the character that the GM chose for it."""


def _check_story(events: list[Event], rolls: list[DieRoll]) -> None:
    """Damage is found where a record is read, and not wherever it would be shown."""
    if len(rolls) != sum(event.kind == "roll" for event in events):
        raise ValueError("its dice do not match its events")
    narrate(events, {})
