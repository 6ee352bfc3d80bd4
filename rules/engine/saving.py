"""A state's records to and from JSON, in which ids and names stand for numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, get_args

from ..encounter import Move
from ..errors import InputError, suggest
from .bits import bit, each
from .records import NOBODY, OneOf, Record, Row, SavedAs, UpTo, fields_of, mark_of, unpack

_LARGEST = 10**8


def move_keys(moves: Mapping[int, Move]) -> dict[int, str]:
    """A name for each move that survives a change to the others."""
    keys: dict[int, str] = {}
    for number, move in moves.items():
        key = f"{move.kind} {move.name}"
        while key in keys.values():
            key += " again"
        keys[number] = key
    return keys


@dataclass(frozen=True)
class Legend:
    ids: Sequence[str]
    moves: Sequence[Mapping[int, str]]
    owner: int = NOBODY

    def move(self, key: Any) -> int:
        """An ability that a game master has since taken away reads as Hold."""
        return next((move for move, known in self.moves[self.owner].items() if known == key), 0)


def dump(record: Any, kind: type[Record], legend: Legend) -> dict[str, Any]:
    return {key: _dump(record[name], hint, legend) for key, (name, hint) in _saved(kind).items()}


@cache
def _saved(kind: type[Record]) -> dict[str, tuple[str, Any]]:
    """The name and type of each field that is saved, by its key in JSON."""
    fields = {}
    for name, hint in fields_of(kind).items():
        marks = unpack(hint)[1]
        if "derived" not in marks:
            fields[(mark_of(marks, SavedAs) or SavedAs(name)).key] = name, hint
    return fields


def _dump(value: Any, hint: Any, legend: Legend) -> Any:
    plain, marks = unpack(hint)
    if "line" in marks:
        places = value.tolist()
        return [legend.ids[who] for who in places[: places.index(NOBODY)]]
    if "by move" in marks:
        moves = legend.moves[legend.owner]
        return {moves[move]: number for move, number in enumerate(value.tolist()) if number}
    if "by id" in marks:
        entry = get_args(plain)[0]
        return {
            key: dump(value[who], entry, replace(legend, owner=who))
            for who, key in enumerate(legend.ids)
        }
    if row := mark_of(marks, Row):
        entry = get_args(plain)[0]
        if isinstance(row.entries, int):
            return [_dump(part, entry, legend) for part in value]
        named = zip(row.entries, value, strict=True)
        return {word: _dump(part, entry, legend) for word, part in named if any(part.tobytes())}
    if issubclass(plain, Record):
        return dump(value, plain, legend)
    if choice := mark_of(marks, OneOf):
        return choice.words[value]
    if "who" in marks:
        return None if value == NOBODY else legend.ids[value]
    if "group" in marks:
        return [legend.ids[who] for who in each(value)]
    if "move" in marks:
        return legend.moves[legend.owner][int(value)] if value else None
    if "moves" in marks:
        return [key for move, key in legend.moves[legend.owner].items() if value & bit(move)]
    # As text, because JavaScript would round a 64-bit number.
    return str(value) if "wide" in marks else plain(value)


def load(record: Any, kind: type[Record], data: Any, legend: Legend, place: str) -> None:
    """Write `data` over the record, checking all that compiled code would trust."""
    fields = _saved(kind)
    for key, value in _mapping(data, place).items():
        _choose(key, list(fields), place)
        _load(record, *fields[key], value, legend, f"{place} > {key}")


def _load(holder: Any, key: Any, hint: Any, data: Any, legend: Legend, place: str) -> None:
    plain, marks = unpack(hint)
    if "line" in marks:
        line = list(dict.fromkeys(_choose(one, legend.ids, place) for one in _list(data, place)))
        holder[key][:] = line + [NOBODY] * (len(holder[key]) - len(line))
    elif "by move" in marks:
        holder[key][:] = 0
        for move, number in _mapping(data, place).items():
            holder[key][legend.move(move) % len(holder[key])] = _number(number, 0, _LARGEST, place)
        holder[key][0] = 0
    elif "by id" in marks:
        for one, unit in _mapping(data, place).items():
            who = _choose(one, legend.ids, place)
            load(holder[key][who], get_args(plain)[0], unit, replace(legend, owner=who), one)
    elif row := mark_of(marks, Row):
        holder[key][:] = 0
        if isinstance(row.entries, int):
            parts = dict(enumerate(_list(data, place)[: row.entries]))
        else:
            parts = {_choose(w, row.entries, place): v for w, v in _mapping(data, place).items()}
        for at, part in parts.items():
            _load(holder[key], at, get_args(plain)[0], part, legend, place)
    elif issubclass(plain, Record):
        load(holder[key], plain, data, legend, place)
    else:
        holder[key] = _scalar(plain, marks, data, legend, place)


def _scalar(plain: type, marks: tuple[Any, ...], data: Any, legend: Legend, place: str) -> int:
    if choice := mark_of(marks, OneOf):
        return _choose(data, choice.words, place)
    if "who" in marks:
        return NOBODY if data is None else _choose(data, legend.ids, place)
    if "group" in marks:
        return sum({bit(_choose(one, legend.ids, place)) for one in _list(data, place)})
    if "move" in marks:
        return legend.move(data)
    if "moves" in marks:
        return sum({bit(legend.move(one)) for one in _list(data, place)}) & ~1
    if plain is bool:
        return [False, True][_choose(data, [False, True], place)]
    if "wide" in marks:
        whole = isinstance(data, str) and data.isdecimal() and len(data) < 20
        return _number(int(data) if whole else data, 0, 2**63 - 1, place)
    limit = mark_of(marks, UpTo)
    return _number(
        data, -_LARGEST if "signed" in marks else 0, limit.most if limit else _LARGEST, place
    )


def _choose(word: Any, known: Sequence[Any], place: str) -> int:
    if word not in known:
        raise InputError(f"{place}: unknown '{word}'. {suggest(str(word), map(str, known))}")
    return known.index(word)


def _number(data: Any, least: int, most: int, place: str) -> int:
    if type(data) is not int or not least <= data <= most:
        raise InputError(
            f"{place}: must be a whole number from {least:,} to {most:,}, not {data!r}"
        )
    return data


def _mapping(data: Any, place: str) -> Mapping[Any, Any]:
    if not isinstance(data, Mapping):
        raise InputError(f"{place}: must be a mapping")
    return data


def _list(data: Any, place: str) -> Sequence[Any]:
    if not isinstance(data, list | tuple):
        raise InputError(f"{place}: must be a list")
    return data
