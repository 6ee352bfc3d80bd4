"""Where a combatant's fields lie in a ruleset's state, and the inputs that each one feeds.

The fields are read off the record's declaration, so a new rule needs no change here.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Annotated, Any, NamedTuple, get_args

import numpy as np

from ...rules.engine.records import (
    COUNTED,
    Array,
    Named,
    OneOf,
    Record,
    Row,
    SavedAs,
    Short,
    Tiny,
    Wide,
    blank,
    dotted,
    dtype_of,
    fields_of,
    mark_of,
    unpack,
)
from ...rules.engine.words import MOVES
from ...rules.limits import MAX_COMBATANTS
from ...rules.ruleset import Ruleset
from ..memory import CHUNK

HP_KNOTS, ROUND_KNOTS = 12, 14
MARKS = ("acting", "yet to act", "guarded", "aimed at", "hindered", "helped")
"""What the fight as a whole says of a combatant. All but the first two are its ruleset's to say."""
_SINGLES = ("health", "arriving", "down", "further actions", "toughness", "pace", "always", "time")
COMMON = (
    *_SINGLES,
    *MARKS,
    *(f"hp {knot}" for knot in range(HP_KNOTS)),
    *(f"round {knot}" for knot in range(ROUND_KNOTS)),
)
"""The inputs that every ruleset has."""
SHARE_OF_HP, ARRIVING, FALLEN, FURTHER_ACTIONS, TOUGHNESS, PACE, ALWAYS, TIME = range(len(_SINGLES))
FIRST_MARK, FIRST_HP, FIRST_ROUND = map(COMMON.index, (MARKS[0], "hp 0", "round 0"))
MAX_INPUTS, MAX_CHUNKS = 2048, 24

NUMBER, CHOICE, SET, NO_INPUT = range(4)
_ENDINGS = {
    NUMBER: ("is up", "up by", "is down", "down by"),
    CHOICE: ("changed", *(f"is {at}" for at in range(MOVES))),
    SET: tuple(f"has {at}" for at in range(MOVES)),
    NO_INPUT: (),
}
_SPECIAL = dict.fromkeys(("hp", "max_hp", "presence", "arriving"), NO_INPUT)
"""These have common inputs, and are read only to see that they have changed."""
_UNREAD = ("side", "banned")


class InputField(Record):
    end: Tiny
    """The place after it in its chunk."""
    width: Tiny
    kind: Tiny
    first: Short
    shared: Short
    """Its first input, and the one whose shared weights that has."""


class Chunk(Record):
    start: int
    stride: int
    """Its place in the state for the first combatant, and the step to the next one's."""
    read: Annotated[list[Wide], Row(MAX_COMBATANTS)]
    """By sheet, the set of the bytes that are read."""
    fields: Annotated[list[InputField], Row(CHUNK)]
    """By byte."""


class Leaf(NamedTuple):
    """One number of a combatant's."""

    path: tuple[str | int, ...]
    """A place in a row that an encounter names is `{names[place]}`, to be filled in."""
    offset: int
    width: int
    kind: int


class Placed(NamedTuple):
    path: tuple[str | int, ...]
    chunk: int
    bytes: int


class InputLayout(NamedTuple):
    chunks: Array
    rows: list[str]
    """By chunk, the state's row that it is in."""
    fields: list[Placed]
    names: list[str]
    """By input."""


@cache
def layout_of(ruleset: Ruleset) -> InputLayout:
    part = ruleset.part("foecraft.agents")
    unread, also = (*_UNREAD, *getattr(part, "UNREAD", ())), getattr(part, "ALSO_READ", {})
    layout, shared = InputLayout(blank(Chunk, MAX_CHUNKS), [], [], list(COMMON)), {}
    for row, hint in fields_of(ruleset.state).items():
        plain, marks = unpack(hint)
        if row not in COUNTED or "by id" not in marks:
            continue
        record, base = get_args(plain)[0], dtype_of(ruleset.state).fields[row][1]  # pyright: ignore
        size, start = dtype_of(record).itemsize, None
        leaves = [one for one in _leaves(record, (), 0, also) if one.path[0] not in unread]
        for leaf in leaves:
            if start is None or leaf.offset + leaf.width > start + CHUNK:
                start = min(leaf.offset, size - CHUNK)
                layout.rows.append(row)
            chunk = dotted(layout.chunks, Chunk, len(layout.rows) - 1)
            chunk.start, chunk.stride, at = base + start, size, leaf.offset - start
            # What one move has used up or must wait is at first taken to be like any other's.
            first, name = len(layout.names), ".".join(map(str, leaf.path))
            like = shared.setdefault(tuple(one for one in leaf.path if isinstance(one, str)), first)
            field = (at + leaf.width, leaf.width, leaf.kind, first, like)
            chunk.fields[at : at + leaf.width] = field  # pyright: ignore
            bits = (1 << leaf.width) - 1 << at
            layout.fields.append(Placed(leaf.path, len(layout.rows) - 1, bits))
            layout.names.extend(f"{name} {ending}" for ending in _ENDINGS[leaf.kind])
    assert len(layout.names) <= MAX_INPUTS
    return layout


def _leaves(
    record: type[Record], path: tuple[str | int, ...], start: int, also: dict[str, int]
) -> Iterator[Leaf]:
    """All that is saved, but for who is who. `also` has the derived fields to read, with kinds."""
    for name, hint in fields_of(record).items():
        marks = unpack(hint)[1]
        if "derived" not in marks or name in also:
            dtype, offset = dtype_of(record).fields[name][:2]  # pyright: ignore
            key = saved.key if (saved := mark_of(marks, SavedAs)) else name
            yield from _parts(hint, (*path, key), start + offset, dtype, _SPECIAL | also)


def _parts(
    hint: Any, path: tuple[str | int, ...], offset: int, dtype: np.dtype[Any], kinds: dict[str, int]
) -> Iterator[Leaf]:
    plain, marks = unpack(hint)
    if row := mark_of(marks, Row):
        for at, key in enumerate(_keys(row, marks)):
            place = offset + at * dtype.base.itemsize
            yield from _parts(get_args(plain)[0], (*path, key), place, dtype.base, kinds)
    elif issubclass(plain, Record):
        yield from _leaves(plain, path, offset, {})
    elif "who" not in marks and "group" not in marks:
        is_choice = "move" in marks or mark_of(marks, OneOf)
        kind = SET if "moves" in marks else CHOICE if is_choice else NUMBER
        yield Leaf(path, offset, dtype.itemsize, kinds.get(str(path[-1]), kind))


def _keys(row: Row, marks: tuple[Any, ...]) -> Sequence[str | int]:
    if "by move" in marks:
        return range(len(row))
    if named := mark_of(marks, Named):
        return [f"{{{named.names}[{at}]}}" for at in range(len(row))]
    return row.entries if not isinstance(row.entries, int) else [f"#{at}" for at in range(len(row))]
