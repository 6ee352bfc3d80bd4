"""Phrases for an entry's own numbers and properties: power, cost, limits and the like."""

from typing import Any

from ....files.names import as_key
from ....phrases.grammar import Rules
from ...words import GRADES
from ..parts import Part, key
from .nouns import several

NOUNS = ("weapon", "gear", "item", "spell", "skill", "passive")


def limited(times: int, period: str = "rest") -> Part:
    return key(uses=times, **({"per": period} if period == "fight" else {}))


RULES: Rules = {
    "noun": {noun: noun for noun in NOUNS},
    "grade": {grade: grade for grade in GRADES},
    "key": {
        "(ACCURACY | ^ hit [%]) ['–' | at | only] <n> [PERCENT] [APIECE] | <n> PERCENT hit"
        "| <n> hit $ | [only] <n> [PERCENT] ACCURACY [APIECE] | ACCURACY '(' <n> [PERCENT] "
        "')'| [only] (hits | lands | connects | works | succeeds) <n> PERCENT time": (
            lambda n: key(accuracy=n) if n >= 5 or n == 0 else None
        ),
        "(misses <percent> time) | <percent> (chance to miss | miss chance)": (
            lambda percent: key(accuracy=100 - percent) if percent <= 100 else None
        ),
        "recharge~ [on] (<n> ('–' | or) 6 | 6 $)": (
            lambda n=6: key(recharge=round(100 * (7 - n) / 6)) if 1 < n <= 6 else None
        ),
        "[CAN_USE] [only] once (every | per) <n:turns> | CAN_USE [only] every <n:turns>": (
            lambda n: key(cooldown=n - 1) if n > 1 else None
        ),
    },
}
PARTS: dict[str, Any] = {
    "[with | at | has | have | for] <key>": lambda key: key,
    "(tagged | ^ tags) <first:label> {and <more:label>}": lambda **tags: key(tags=several(**tags)),
    "also called <first:name> {and <more:name>}": lambda **n: key(aliases=several(**n)),
    "element (<e:word> | <e:quoted>)": lambda e: key(element=as_key(e)),
}
