"""What the table keeps about seats, and about the fights that are open to them."""

import re
import secrets
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BaseModel, Field, model_validator

from ...rules.files.model import Fault, Name, Prose
from ...rules.tactics import Tactic
from ..requests import Request

MAX_RULES = 6
MAX_WAIT = 30 * 24 * 3600
_QUESTION = re.compile(r"(?P<subject>[a-z0-9]+)\.(?:hp < (?P<percent>[0-9]{1,3})%|down)")
Chooser = Literal["player", "orders", "stand-in"]
ShortProse = Annotated[Prose, Field(max_length=500)]


def new_key() -> str:
    return secrets.token_urlsafe(24)


class Question(NamedTuple):
    subject: str
    below: int | None
    """A percentage of full health. Without one, it asks who is down."""


class Order(Tactic):
    """A tactic that asks only what players can see. It names a combatant by its handle."""

    @property
    def question(self) -> Question | None:
        if match := _QUESTION.fullmatch(self.condition or ""):
            return Question(match["subject"], int(match["percent"]) if match["percent"] else None)
        return None

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        if self.condition and not self.question:
            raise Fault("an order can only ask who is down, or below a share of their health")
        if self.chance != 100 or (self.pick and self.pick[0] == "random"):
            raise Fault("an order leaves nothing to chance")
        return self


Rules = Annotated[list[Order], Field(max_length=MAX_RULES)]


class Orders(Request):
    """What a character does on its turn, without its player."""

    rules: Rules
    every_turn: bool = False
    prose: ShortProse = ""
    """Told with the first move."""


class LeftOrders(Orders):
    used_in: int | None = None
    """The round in which they were first followed."""
    not_in: int | None = None
    """A round in which the player takes the turn, or was taking it when they left these."""


class Answers(Request):
    """What a character does whenever it may interrupt."""

    rules: Rules = []  # noqa: RUF012
    otherwise: Literal["ask", "pass"] = "ask"


class SeatTerms(Request):
    """What the GM decides about a seat."""

    name: Name
    members: Annotated[list[Name], Field(max_length=32)] = []  # noqa: RUF012
    may_spend: bool = False
    may_shop: bool = False


class SeatPreferences(Request):
    """What the player decides."""

    style: Name = "auto"
    """The agent that stands in."""
    table_rolls: bool = False
    """Whether the table rolls their dice even in a fight with real ones."""


class Seat(BaseModel):
    id: str
    campaign: str
    """The name of its folder, so that links outlast a move of the table's own."""
    key: str = Field(default_factory=new_key)
    terms: SeatTerms
    preferences: SeatPreferences = SeatPreferences()
    answers: dict[str, Answers] = {}
    """By member."""


class FightTerms(Request):
    """What the GM decides about one fight."""

    approval: bool = False
    """Whether players' moves wait for the GM."""
    monsters_answer: bool = True
    """Whether those on autopilot play with no GM page open."""
    morale: bool = True
    """Whether those then flee or surrender when their morale breaks."""
    stand_in_after: Annotated[int, Field(ge=1, le=MAX_WAIT)] | None = None
    """In seconds."""
    lent: Annotated[dict[str, str], Field(max_length=32)] = {}  # noqa: RUF012
    """By fighter, a seat that plays it in this fight alone. With no such seat, the GM does."""


class SeatMove(BaseModel):
    """A choice for a seat's character, on its way into the fight."""

    id: str
    decision: str
    """Its `occasion`."""
    who: str
    move: int
    target: str | None
    label: str
    prose: str = ""
    by: Chooser


class Sharing(BaseModel):
    """A fight that the GM has opened to the seats."""

    campaign: str
    file: str
    members: dict[str, str]
    """By fighter."""
    terms: FightTerms = FightTerms()
    is_open: bool = True
    orders: dict[str, LeftOrders] = {}
    """By fighter."""
    proposal: SeatMove | None = None
    """It waits for approval, for as long as its occasion lasts and it is legal."""
    sent_back: tuple[str, str] | None = None
    """An occasion whose proposal the GM refused, and the GM's note."""
    waiting: tuple[str, float] | None = None
    """A decision that waits for its player, and since when."""
    away: dict[str, tuple[int, Chooser]] = {}
    """By fighter, the round in which it last moved without its player, and how."""
    resumed_at: int | None = None
    """The game's revision when the GM last told a stopped fight to go on."""

    @property
    def id(self) -> str:
        return f"{self.campaign}/{self.file}"
