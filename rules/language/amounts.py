"""Amounts as they are written: `1d4 + 50% of damage`, `min(2 * self.level, 10)`."""

import operator
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, TypeAlias

from pydantic import AfterValidator, Field, GetCoreSchemaHandler
from pydantic_core import core_schema

from ..dice import MAX_SIDES
from ..errors import suggest
from ..files.model import Fault, InSchema, Prose
from ..files.names import as_key
from ..limits import MAX_BRACKETS, MAX_DICE_IN_ALL, MAX_DICE_OF_A_KIND, MAX_NUMBER, MAX_TERMS
from .quoting import Masked

TOTALS = ("round", "allies", "foes", "party", "enemies", "damage")
GROUP_SUBJECTS = ("ally", "foe")
ROLES = ("source", "other", "action")
"""Subjects that only effects and traits have. Each gives way to a combatant of that name."""
TALLIES = ("count", "total", "lowest", "highest")
TALLIED = {f"{how} {group}": (how, group) for how in TALLIES for group in GROUP_SUBJECTS}
"""Subjects that make one number of a whole group's, as in `count foe.burn`."""
SIGNS = ("+", "-", "*", "/", "min", "max", "%")
"""The last is `N% of`."""


class Roll(NamedTuple):
    dice: int
    sides: int


class Asked(NamedTuple):
    subject: str | None
    """self, target, ally, foe, a combatant's name in lower case, or None for one of TOTALS."""
    quantity: str
    """A key: a number of the ruleset's, or the name of a home-made status, a tag or an element."""


class Operation(NamedTuple):
    sign: str
    left: "Amount"
    right: "Amount"


Amount: TypeAlias = int | Roll | Asked | Operation

_LETTER = r"[^\W\d_]"
_TERM_START = rf"self ?\.|target ?\.|(?:min|max) ?\(|d\d|(?:{'|'.join(TOTALS)})\b"
# A hyphen between letters is part of a name, unless a term starts after it.
_HYPHEN = rf"(?<={_LETTER})-(?={_LETTER})(?!{_TERM_START})"
_NAME = (
    rf"(?=[\d ]*[^\d .%<>=+*/(),-])(?:[^.%<>=+*/(),-]|{_HYPHEN})+"
    r"(?:\([^.()]*\))?"
)
_ASKED = re.compile(rf"(?!(?:{'|'.join(TOTALS)})-)({_NAME})\. ?({_NAME})")
_SIZE = r"(\d{1,9})"


@lru_cache(maxsize=1024)
def parse_amount(written: int | str) -> Amount:
    if isinstance(written, int):
        return written
    masked = Masked(written)
    amount = read_amount(masked.text, masked)
    check_size(sum(1 for _ in nodes(amount)))
    if sum(one.dice for one in nodes(amount) if isinstance(one, Roll)) > MAX_DICE_IN_ALL:
        raise Fault(f"more than the limit of {MAX_DICE_IN_ALL} dice in all", code="limit")
    for subject, _ in asked_by(amount):
        if subject in GROUP_SUBJECTS:
            raise Fault(
                f"which {subject}? Write {', '.join(TALLIES)} or a name, as in `total {subject}.hp`"
            )
    return amount


def check_size(terms: int) -> None:
    if terms > MAX_TERMS:
        raise Fault(f"longer than the limit of {MAX_TERMS} numbers, names and signs", code="limit")


def check_depth(depth: int) -> None:
    if depth > MAX_BRACKETS:
        raise Fault(f"nested deeper than the limit of {MAX_BRACKETS} levels", code="limit")


def within_limit(digits: str) -> int:
    if int(digits) > MAX_NUMBER:
        raise Fault(f"{digits} is past the limit of {MAX_NUMBER:,}", code="limit")
    return int(digits)


def read_amount(text: str, masked: Masked, depth: int = 0) -> Amount:
    """`text` is part of the masked text, and stands in so many brackets."""
    reader = _AmountReader(text, masked)
    amount = reader.total(depth)
    if reader.rest:
        raise reader.fault()
    return amount


class _AmountReader:
    def __init__(self, text: str, masked: Masked) -> None:
        self.whole, self.rest, self.masked = text, text.strip(), masked

    def take(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        if found := re.match(pattern, self.rest):
            self.rest = self.rest[found.end() :].lstrip()
        return found

    def fault(self) -> Fault:
        examples = "5, 2d6 + 3, 2 * self.wis, 50% of damage, min(target.lost_hp / 2, 20)"
        shown = self.masked.shown(self.whole.strip())
        return Fault(f"cannot read the amount '{shown}'; write it as in: {examples}")

    def total(self, depth: int) -> Amount:
        amount = self.product(depth)
        while sign := self.take(r"[+-]"):
            amount = Operation(sign[0], amount, self.product(depth))
        return amount

    def product(self, depth: int) -> Amount:
        amount = self.term(depth)
        while sign := self.take(r"[*/]"):
            amount = Operation(sign[0], amount, self.term(depth))
        return amount

    def term(self, depth: int) -> Amount:
        check_depth(depth)
        if sign := self.take(r"[+-](?! ?[+-])"):
            term = self.term(depth)
            return term if sign[0] == "+" else Operation("-", 0, term)
        if share := self.take(rf"{_SIZE} ?% ?of\b"):
            return Operation("%", within_limit(share[1]), self.term(depth + 1))
        if opened := self.take(r"(min|max)? ?\("):
            return self.bracket(opened[1], depth + 1)
        if dice := self.take(rf"{_SIZE}? ?d ?{_SIZE}(?![\w.])"):
            return _roll(int(dice[1] or 1), int(dice[2]))
        if asked := self.take(_ASKED):
            return Asked(self.masked.name(asked[1]), as_key(self.masked.name(asked[2])))
        if total := self.take(rf"({'|'.join(TOTALS)})\b"):
            return Asked(None, total[0])
        if number := self.take(r"[0-9]{1,9}"):
            return within_limit(number[0])
        raise self.fault()

    def bracket(self, function: str | None, depth: int) -> Amount:
        amount = self.total(depth)
        if function and not self.rest.startswith(","):
            raise self.fault()
        while function and self.take(","):
            amount = Operation(function, amount, self.total(depth))
        if not self.take(r"\)"):
            raise self.fault()
        return amount


def _roll(dice: int, sides: int) -> Roll:
    if not (1 <= dice <= MAX_DICE_OF_A_KIND and 1 <= sides <= MAX_SIDES):
        limit = f"1 to {MAX_DICE_OF_A_KIND} dice, with 1 to {MAX_SIDES} sides"
        raise Fault(f"{dice}d{sides} is past the limit of {limit}", code="limit")
    return Roll(dice, sides)


def nodes(amount: Amount) -> Iterator[Amount]:
    """In the order of working out: an operation comes after its two sides."""
    if isinstance(amount, Operation):
        yield from nodes(amount.left)
        yield from nodes(amount.right)
    yield amount


def asked_by(amount: Amount) -> list[Asked]:
    return [one for one in nodes(amount) if isinstance(one, Asked)]


def has_dice(amount: Amount) -> bool:
    return any(isinstance(one, Roll) for one in nodes(amount))


def signed_terms(amount: Amount, sign: int = 1) -> list[tuple[int, Amount]]:
    """What `+` and `-` join, each with 1 or -1."""
    if isinstance(amount, Operation) and amount.sign in ("+", "-"):
        right = signed_terms(amount.right, sign if amount.sign == "+" else -sign)
        return [*signed_terms(amount.left, sign), *right]
    return [(sign, amount)]


_ROUGHLY: dict[str, Callable[[float, float], float]] = {
    **{"+": operator.add, "-": operator.sub, "*": operator.mul, "min": min, "max": max},
    "/": lambda left, right: left / right if right else 0,
    "%": lambda percent, whole: percent / 100 * whole,
}


def estimate(written: Amount | str, value_of: Callable[[Asked], float] = lambda _: 10) -> float:
    """With each die at its mean and nothing rounded, for those who need only a rough size."""
    amount = parse_amount(written) if isinstance(written, str) else written
    if isinstance(amount, Operation):
        sides = (estimate(side, value_of) for side in (amount.left, amount.right))
        return _ROUGHLY[amount.sign](*sides)
    if isinstance(amount, Roll):
        return amount.dice * (amount.sides + 1) / 2
    return value_of(amount) if isinstance(amount, Asked) else amount


def rough(written: int | str) -> int:
    """A plain number itself, or else the nearest to its estimate."""
    return round(estimate(written))


def without_dice(text: str) -> str:
    if has_dice(parse_amount(text)):
        raise Fault("this is worked out again and again, so it cannot roll dice")
    return text


def refuse_asking(
    asked: Collection[Asked], words: Collection[str], why: str, *place: str | int
) -> None:
    """Raise a Fault if any has one of these subjects, or is one of these totals."""
    for subject, quantity in asked:
        if (subject or quantity) in words:
            raise Fault(f"'{subject or quantity}' has no meaning here: {why}", *place)


def _readable(text: str) -> str:
    parse_amount(text)
    return " ".join(text.split())


_LONGEST = 200
AmountText = Annotated[
    Prose,
    Field(max_length=_LONGEST),
    AfterValidator(_readable),
    InSchema(lambda text: {"anyOf": [text, {"type": "integer", "minimum": 0}]}),
]


FormulaText = Annotated[AmountText, AfterValidator(without_dice)]


@dataclass(frozen=True)
class OrAmount:
    """Marks an `int | str` that holds this kind of number, or else an amount or one of `words`."""

    number: Any
    words: tuple[str, ...] = ()

    def __get_pydantic_core_schema__(self, _: Any, handler: GetCoreSchemaHandler) -> Any:
        number = handler.generate_schema(self.number)
        return core_schema.no_info_wrap_validator_function(
            self._read,
            number,
            json_schema_input_schema=core_schema.union_schema([number, core_schema.str_schema()]),
            serialization=core_schema.simple_ser_schema("any"),
        )

    def _read(self, written: Any, read_number: Callable[[Any], int]) -> int | str:
        if not isinstance(written, str) or re.fullmatch(r"[+−-]?[\d.]* ?%?", written.strip()):
            return read_number(written)
        if len(written) > _LONGEST:
            raise Fault(f"is past the limit of {_LONGEST} characters", code="limit")
        if as_key(written) in self.words:
            return as_key(written)
        if self.words and written.isalpha() and as_key(written) not in TOTALS:
            raise Fault(f"unknown word '{written}'. {suggest(written, self.words)}")
        amount = parse_amount(written)
        return read_number(amount) if isinstance(amount, int) else _readable(written)
