"""Amounts as they are written: `1d4 + 50% of damage`."""

import re
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from ..dice import parse_dice
from ..files.model import Fault, InSchema, Prose
from ..files.names import as_key
from ..limits import MAX_NUMBER, MAX_TERMS

# A hyphen between letters is part of a name, unless a term starts after it.
_SIGN = re.compile(r"(\+|(?<![a-z])-|-(?![a-z])|-(?=self\.|target\.|damage\b|d\d))")
_DICE = re.compile(r"(\d{0,4}) ?d ?(\d{1,4})")
_SHARE = re.compile(
    r"(?:(?P<percent>\d{1,4}) ?% ?of )?"
    r"(?:damage|(?P<subject>self|target) ?\. ?(?P<quantity>[^.%<>=]+))"
)


class Term(NamedTuple):
    sign: int
    """1 or -1."""
    kind: str
    """number, dice, self, target or damage."""
    number: int
    """The number itself, how many dice, or else the percentage that is taken."""
    sides: int = 0
    quantity: str = ""


@lru_cache(maxsize=1024)
def parse_amount(text: str) -> tuple[Term, ...]:
    parts = ["+", *_SIGN.split(" ".join(text.lower().replace("−", "-").split()))]
    if len(parts) > 2 * MAX_TERMS:
        raise Fault(f"more than the limit of {MAX_TERMS} terms")
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return tuple(_term(1 if sign == "+" else -1, term.strip(), text) for sign, term in pairs)


def _term(sign: int, term: str, whole: str) -> Term:
    if term.isascii() and term.isdecimal():
        if int(term) > MAX_NUMBER:
            raise Fault(f"{term} is past the limit of {MAX_NUMBER:,}")
        return Term(sign, "number", int(term))
    if _DICE.fullmatch(term):
        return Term(sign, "dice", *parse_dice(term).kinds[0])
    if share := _SHARE.fullmatch(term):
        quantity = as_key(share["quantity"] or "")
        return Term(sign, share["subject"] or "damage", int(share["percent"] or 100), 0, quantity)
    examples = "5, 2d6 + 3, self.wis, 50% of damage, 25% of target.max_hp"
    raise Fault(f"cannot read the amount '{whole}'; write it as in: {examples}")


def _readable(text: str) -> str:
    parse_amount(text)
    return " ".join(text.split())


AmountText = Annotated[
    Prose,
    Field(max_length=200),
    AfterValidator(_readable),
    InSchema(lambda text: {"anyOf": [text, {"type": "integer", "minimum": 0}]}),
]
