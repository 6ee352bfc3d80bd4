"""Conditions as they are written: `self.hp < 30% and round >= 3`."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from ..files.model import Fault, Prose
from ..files.names import as_key
from ..limits import MAX_CONDITIONS, MAX_NUMBER

SUBJECTS = ("self", "ally", "foe", "target")
TOTALS = ("round", "allies", "foes", "party", "enemies", "damage")
SHARED_QUANTITIES = ("hp", "max_hp", "lost_hp", "down", "fled")
"""What can be asked of a combatant in every ruleset."""
EVERY = "every"
COMPARISONS = ("<", "<=", "==", "!=", ">=", ">", EVERY)

_SHARES = ("hp", "lost_hp", "shield")
_EVERY = re.compile(r"every (?:(\d{1,4}) )?rounds?")
_CONDITION = re.compile(
    r"(?P<negated>not )?(?:(?P<subject>[^<>=!]+)\.)?(?P<quantity>[^<>=!.()]+)"
    r"(?:(?P<comparison>[<>=!]=|[<>=]) ?(?P<value>\d{1,9}) ?(?P<percent>%)?)?"
)


class Condition(NamedTuple):
    subject: str | None
    """One of SUBJECTS, a combatant's name in lower case, or None for one of TOTALS."""
    quantity: str
    """A key: a number of the ruleset's, or the name of a home-made status, a tag or an element."""
    comparison: str
    value: int
    percent: bool


@lru_cache(maxsize=1024)
def parse_conditions(text: str | None) -> tuple[Condition, ...]:
    """The conditions that `and` joins. All must hold."""
    if text is None:
        return ()
    written = " ".join(text.lower().replace("≤", "<=").replace("≥", ">=").split())
    conditions = tuple(map(_parse, _split(written)))
    if len(conditions) > MAX_CONDITIONS:
        raise Fault(f"more than the limit of {MAX_CONDITIONS} conditions")
    return conditions


def _split(written: str) -> Iterator[str]:
    """A name may hold an `and` of its own, as in `Salt and Pepper.down`."""
    *parts, last = written.split(" and ")
    start = ""
    for part in parts:
        if re.search(r"[.<>=]", part) or _EVERY.match(part) or part.removeprefix("not ") in TOTALS:
            yield start + part
            start = ""
        else:
            start += f"{part} and "
    yield start + last


def _parse(text: str) -> Condition:
    if every := _EVERY.fullmatch(text):
        if int(every[1] or 1) == 0:
            raise Fault("`every` needs 1 round or more")
        return Condition(None, "round", EVERY, int(every[1] or 1), False)
    match = _CONDITION.fullmatch(text)
    if not match or (match["negated"] and match["comparison"]) or re.search(r" or \S+\.", text):
        examples = "self.hp < 30%, not target.poison, round >= 3, every 2 rounds"
        raise Fault(f"cannot read the condition '{text}'; write it as in: {examples}")
    subject, quantity = match["subject"] and match["subject"].strip(), as_key(match["quantity"])
    if subject is None and quantity not in TOTALS:
        raise Fault(f"whose '{quantity}'? Write self.{quantity}, or ally., foe. or target.")
    if match["percent"] and quantity not in _SHARES:
        raise Fault("only hp, lost_hp and shield can be compared with a percentage")
    if not match["comparison"]:
        return Condition(subject, quantity, "==" if match["negated"] else ">", 0, False)
    if int(match["value"]) > MAX_NUMBER:
        raise Fault(f"{match['value']} is past the limit of {MAX_NUMBER:,}")
    comparison = "==" if match["comparison"] == "=" else match["comparison"]
    return Condition(subject, quantity, comparison, int(match["value"]), bool(match["percent"]))


def refuse_words(text: str | None, words: Collection[str], why: str, *place: str | int) -> None:
    """Raise a Fault if the conditions use one of these subjects or totals."""
    for subject, quantity, *_ in parse_conditions(text):
        if (subject or quantity) in words:
            raise Fault(f"'{subject or quantity}' has no meaning here: {why}", *place)


def _readable(text: str) -> str:
    parse_conditions(text)
    return text


ConditionText = Annotated[Prose, Field(max_length=200), AfterValidator(_readable)]
