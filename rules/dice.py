"""Dice as players write them: `2d8+8`."""

import re
from typing import NamedTuple

from .limits import MAX_NUMBER

MAX_KINDS = 2
MAX_DICE = 10
MAX_SIDES = 100


class Dice(NamedTuple):
    kinds: tuple[tuple[int, int], ...]  # (how many, sides)
    plus: int


def parse_dice(text: str) -> Dice:
    written = "".join(text.lower().split())
    if not re.fullmatch(r"(\d{0,4}d)?\d{1,4}(\+\d{0,4}d\d{1,4}|[+-]\d{1,4}){0,3}", written):
        raise ValueError(f"'{text}' is not dice; write them as in 2d8+3")
    kinds: list[tuple[int, int]] = []
    plus = 0
    for term in re.findall(r"-?[\dd]+", written):
        count, is_die, sides = term.partition("d")
        if is_die:
            kinds.append((int(count or 1), int(sides)))
        else:
            plus += int(term)
    if (
        len(kinds) > MAX_KINDS
        or abs(plus) > MAX_NUMBER
        or not all(1 <= count <= MAX_DICE and 1 <= sides <= MAX_SIDES for count, sides in kinds)
    ):
        raise ValueError(
            f"'{text}' is past the limit of {MAX_KINDS} kinds of dice, "
            f"1 to {MAX_DICE} of each, with 1 to {MAX_SIDES} sides"
        )
    return Dice(tuple(kinds), plus)
