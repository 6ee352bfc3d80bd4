"""Sides and figures in a designer's words."""

from ..rules.encounter import Side
from .intervals import Estimate

Table = tuple[list[str], list[list[str]]]
"""Headings and rows."""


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
