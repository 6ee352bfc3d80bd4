"""What follows the verbs that set numbers, move statuses and change waits."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from ...files.model import AnyCase, Fault, Model, Name, Several, Word
from ...files.names import as_key
from ...language.conditions import SHARED_QUANTITIES
from ...limits import MAX_EFFECTS
from ..words import GROUPS, RESERVED, SETTABLE
from .bonuses import Change


def _number_name(written: str) -> str:
    if (word := as_key(written)) in SETTABLE:
        return word
    if word in (*RESERVED, *GROUPS, *SHARED_QUANTITIES):
        numbers = ", ".join(SETTABLE)
        raise Fault(f"this can change {numbers}, a counter or a home-made status, but not {word}")
    return written


Numbers = Annotated[
    dict[Annotated[Name, AfterValidator(_number_name)], Change], Field(max_length=MAX_EFFECTS)
]
"""By one of SETTABLE, or by the name of a status. A name that nothing else has is a counter's."""


class Transfer(Model):
    statuses: Several[Word] = ("all",)
    giver: Annotated[Literal["target", "self", "source", "other"], AnyCase] = Field(
        "self", alias="from"
    )
    keep: bool = False
    """Whether the giver keeps them too."""


class Prolonging(Model):
    statuses: Several[Word] = ("all",)
    turns: Change


class Delay(Model):
    of: Word = "all"
    """An ability's name, a kind of action, or `last`."""
    turns: Change
