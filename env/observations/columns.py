"""An observation is a few tables of numbers, laid end to end.

A table's row is declared as a record of floats. It lies over the observation, so its fields are
the columns and their names. A column's meaning never changes within a version of the environment.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from ...rules.engine.kernel import inlined
from ...rules.engine.records import Array, Record, Row, fields_of, mark_of, unpack
from ...rules.registry import RULESETS

LIMIT = 100.0
"""No entry is further from 0."""
_MOST = np.float32(LIMIT)


@dataclass(frozen=True)
class Per:
    """The column is the game's number divided by this."""

    unit: int


class ObservationTable(NamedTuple):
    key: str
    rows: list[str]
    """The name of each row."""
    columns: dict[str, int]
    """The name and the unit of each column."""

    @property
    def size(self) -> int:
        return len(self.rows) * len(self.columns)


Values = dict[str, float]
"""A row's numbers in the game's units, by column. Those left out are 0."""


class EncounterValues(NamedTuple):
    """What a ruleset says of an encounter's content, once, for `Encounter-v1`."""

    sheets: Sequence[Values]
    """For each place, what its sheet always adds to a combatant's row."""
    abilities: Sequence[Mapping[int, Values]]
    """For each place, the row of each of its sheet's moves."""
    traits: Sequence[Sequence[Values]] = ((),)
    """Lists of what is added to a combatant's row only at times, as the ruleset chooses."""
    scene: Values = {}  # noqa: RUF012


def as_rows(rows: Sequence[Values], columns: Mapping[str, int], scaled: bool = False) -> Array:
    array = np.zeros((len(rows), len(columns)), np.float32)
    numbers = {name: at for at, name in enumerate(columns)}
    for row, values in zip(array, rows, strict=True):
        for name, value in values.items():
            row[numbers[name]] = min(max(value / columns[name], -LIMIT), LIMIT) if scaled else value
    return array


@cache
def columns_of(row: type[Record], prefix: str = "") -> dict[str, int]:
    """Each column's name and unit, in order. A record within it lends its name as a prefix."""
    columns: dict[str, int] = {}
    for name, hint in fields_of(row).items():
        plain, marks = unpack(hint)
        listed: Any = mark_of(marks, Row)
        per = mark_of(marks, Per)
        if not listed and issubclass(plain, Record):
            columns |= columns_of(plain, f"{prefix}{name}_")
        else:
            names = [prefix + one for one in (listed.entries if listed else [name])]
            columns |= dict.fromkeys(names, per.unit if per else 1)
    return columns


def own(ruleset: str, name: str, default: Any) -> Any:
    """What the ruleset's part of this package has under that name, or else the default."""
    return getattr(RULESETS[ruleset].part(str(__package__)), name, default)


@inlined
def uses_left(limit: int, spent: int) -> float:
    """As every version shows it: below the 1 that stands for no limit."""
    return min(max(limit - spent, 0), 4) * 0.2


@inlined
def clear(entries: Array) -> None:
    for at in range(len(entries)):
        entries[at] = 0


@inlined
def add(entries: Array, source: Array) -> None:
    for at in range(len(source)):
        entries[at] += source[at]


@inlined
def put_sum(entries: Array, one: Array, other: Array) -> None:
    for at in range(len(one)):
        entries[at] = one[at] + other[at]


@inlined
def rescale(entries: Array, scales: Array) -> None:
    """One loop over many entries is vectorised, as scaling each where it is written is not."""
    for at in range(len(entries)):
        entry = entries[at] * scales[at]
        entries[at] = _MOST if entry > _MOST else -_MOST if entry < -_MOST else entry
