"""Sides and figures in a designer's words."""

from collections.abc import Sequence

from ..rules.encounter import Side
from .intervals import Estimate

Table = tuple[list[str], list[list[str]]]
"""Headings and rows."""


def words_in(typed: str | Sequence[str]) -> list[str]:
    """Of an option that takes a list, with commas or spaces between."""
    return (typed if isinstance(typed, str) else ",".join(typed)).lower().replace(",", " ").split()


def the(side: Side) -> str:
    return f"the {side}"


def whose(side: Side) -> str:
    return "the party's" if side == "party" else "the enemies'"


def points(estimate: Estimate, unit: str = " points") -> str:
    value, low, high = (round(100 * part) for part in estimate)
    unit = unit.removesuffix("s") if abs(value) == 1 else unit
    return f"{value}{unit} ({low} to {high})"


def percent(estimate: Estimate) -> str:
    return points(estimate, "%")
