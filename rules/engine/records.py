"""Flat records with named fields, declared as annotated classes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np

from ..limits import MAX_COMBATANTS
from .linking import JIT

T = TypeVar("T")
NOBODY = -1
_SCALARS = {int: np.int32, bool: bool, float: np.float32}
_WIDTHS = {"wide": np.int64, "short": np.int16, "tiny": np.int8, "double": np.float64}


class Record:
    """Subclasses are never made: they give NumPy a layout and the type checker the fields."""


@dataclass(frozen=True)
class Row:
    """An array of this length, or one with an entry for each of these words."""

    entries: int | Sequence[str]

    def __len__(self) -> int:
        return self.entries if isinstance(self.entries, int) else len(self.entries)


@dataclass(frozen=True)
class OneOf:
    words: Sequence[str]


@dataclass(frozen=True)
class UpTo:
    most: int


@dataclass(frozen=True)
class SavedAs:
    """The field's key in saved fights, where that is not its name."""

    key: str


@dataclass(frozen=True)
class Named:
    """A number, or a row's entries, saved under the names in that list of `saved_names`."""

    names: str


COUNTED = {"units": "count", "extras": "extra_count", "loot": "loot_count", "queue": "queued"}
"""A state's rows that are only partly in use, each with the field that says how far."""

# These marks tell `saving` how a number is written in JSON.
Wide = Annotated[int, "wide"]
Short = Annotated[int, "short"]
Tiny = Annotated[int, "tiny"]
Who = Annotated[int, "who"]
"""A combatant's place, or NOBODY."""
Somebody = Annotated[Who, "somebody"]
Group = Annotated[int, "wide", "group"]
"""A set of combatants."""
Line = Annotated[list[Annotated[Who, "short"]], Row(MAX_COMBATANTS + 1), "line"]
"""Combatants in some order, ended by NOBODY."""
OwnMove = Annotated[int, "move"]
"""One of the unit's moves."""
OwnMoves = Annotated[int, "moves"]
Derived = Annotated[T, "derived"]
"""Follows from the other fields, and so is never saved."""


@cache
def fields_of(record: type[Record]) -> dict[str, Any]:
    hints = get_type_hints(record, include_extras=True)
    # These come last, so that a clone can leave out the entries that are not in use.
    counted = {
        name: hints.pop(name) for name in COUNTED if name in hints and COUNTED[name] in hints
    }
    return hints | counted


def unpack(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    """A field's plain type and its marks."""
    return (get_args(hint)[0], get_args(hint)[1:]) if get_origin(hint) is Annotated else (hint, ())


def mark_of(marks: tuple[Any, ...], kind: type[T]) -> T | None:
    return next((mark for mark in marks if isinstance(mark, kind)), None)


def _dotted_class(names: Sequence[str]) -> type:
    """As np.record, which takes many times as long to reach a field."""
    fields = {name: property(itemgetter(name)) for name in names}
    return type("Dotted", (np.void,), fields | {"__setattr__": np.void.__setitem__})


def dtype_of(record: type[Record], dotted: bool = not JIT) -> np.dtype[Any]:
    """`dotted` lets Python write `unit.hp`, but makes each call of a kernel ten times dearer."""
    return _dtype_of(record, dotted)


@cache
def _dtype_of(record: type[Record], dotted: bool) -> np.dtype[Any]:
    """One object for each: at every call, Numba compares a mere equal field by field."""

    def layout(hint: Any) -> Any:
        plain, marks = unpack(hint)
        if row := mark_of(marks, Row):
            return (layout(get_args(plain)[0]), (len(row),))
        if issubclass(plain, Record):
            return dtype_of(plain, dotted)
        return next((_WIDTHS[mark] for mark in _WIDTHS if mark in marks), _SCALARS[plain])

    fields = [(name, layout(hint)) for name, hint in fields_of(record).items()]
    if taken := [name for name, _ in fields if hasattr(np.record, name)]:
        raise TypeError(f"np.record already has an attribute named {taken[0]}")
    if not dotted:
        return np.dtype(fields, align=True)
    # A dtype with a class of its own forgets alignment, so the offsets are copied.
    flat: Any = dtype_of(record, False)
    names, formats = zip(*fields, strict=True)
    offsets = [flat.fields[name][1] for name in names]
    copy = {"names": names, "formats": formats, "offsets": offsets, "itemsize": flat.itemsize}
    return np.dtype((_dotted_class(names), np.dtype(cast(Any, copy))))


Array = Any
"""A NumPy array of records. Kernels take these, as a lone record is slow to pass from Python."""


def blank(record: type[Record], length: int = 1) -> Any:
    return np.zeros(length, dtype_of(record))


def copied(records: Any) -> Any:
    """NumPy's own copy goes field by field, which takes 25 times as long for a state."""
    return records.view(np.uint8).copy().view(records.dtype)


def dotted(array: Any, record: type[T], at: int = 0) -> T:
    """One record of an array, for Python to read and write by attribute."""
    return array.view(dtype_of(record, True))[at]  # pyright: ignore[reportArgumentType]


def fill(record: Any, **values: Any) -> None:
    for name, value in values.items():
        record[name] = value
