"""A state's records to and from JSON, in which ids and names stand for numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, get_args

from ..encounter import Move
from ..errors import InputError, suggest
from .bits import bit, each
from .records import (
    COUNTED,
    NOBODY,
    Named,
    OneOf,
    Record,
    Row,
    SavedAs,
    UpTo,
    fields_of,
    mark_of,
    unpack,
)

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
class SavedNames:
    """What a saved fight calls the places, moves and other numbers of one encounter."""

    ids: Sequence[str]
    moves: Sequence[Mapping[int, str]]
    lists: Mapping[Any, Sequence[str]] = field(default_factory=dict)
    """The lists that `Named` fields use, by name, or by name and place where each has its own."""
    forms: Sequence[int] = ()
    place: int = NOBODY
    owner: int = NOBODY
    """The place whose moves the record at hand speaks of."""
    latest: dict[Any, tuple[Any, Any]] | None = None
    """If given, a combatant that has not changed since the last dump shares its data with that."""

    def at(self, who: int) -> "SavedNames":
        return replace(self, place=who, owner=self.forms[who])

    def in_list(self, mark: Named) -> Sequence[str]:
        return self.lists.get((mark.names, self.place)) or self.lists.get(mark.names, ())

    def move(self, key: Any) -> int:
        """An ability that a game master has since taken away reads as Hold."""
        return next((move for move, known in self.moves[self.owner].items() if known == key), 0)


def dump(record: Any, kind: type[Record], names: SavedNames) -> dict[str, Any]:
    fields, data = _saved(kind), {}
    if "units" in fields:
        names = replace(names, forms=record["units"]["form"].tolist())
    elif "form" in fields:
        names = replace(names, owner=record["form"])
    for key, (name, hint) in fields.items():
        if not _is_counted(name, kind):
            data[key] = _dump(record[name], hint, names)
        elif length := record[COUNTED[name]]:
            data[key] = _dump(record[name][:length], hint, names)
    return data


def _is_counted(name: str, kind: type[Record]) -> bool:
    return COUNTED.get(name) in fields_of(kind)


@cache
def _saved(kind: type[Record]) -> dict[str, tuple[str, Any]]:
    """The name and type of each field that is saved, by its key in JSON."""
    fields = {}
    for name, hint in fields_of(kind).items():
        marks = unpack(hint)[1]
        if "derived" not in marks:
            fields[(mark_of(marks, SavedAs) or SavedAs(name)).key] = name, hint
    return fields


def _dump(value: Any, hint: Any, names: SavedNames) -> Any:
    plain, marks = unpack(hint)
    if "line" in marks:
        places = value.tolist()
        return [names.ids[who] for who in places[: places.index(NOBODY)]]
    if "own form" in marks:
        names = replace(names, owner=names.place)
    if "by move" in marks:
        moves = names.moves[names.owner]
        return {moves[move]: number for move, number in enumerate(value.tolist()) if number}
    if "by id" in marks:
        entry = get_args(plain)[0]
        return {key: _dump_one(value[who], entry, names, who) for who, key in enumerate(names.ids)}
    if row := mark_of(marks, Row):
        entry = get_args(plain)[0]
        words = _words_of(row, marks, names)
        if words is None:
            return [_dump(part, entry, names) for part in value]
        named = zip(words, value, strict=False)
        return {word: _dump(part, entry, names) for word, part in named if any(part.tobytes())}
    if issubclass(plain, Record):
        return dump(value, plain, names)
    if choice := mark_of(marks, OneOf):
        return choice.words[value]
    if listed := mark_of(marks, Named):
        return names.in_list(listed)[value]
    if "who" in marks:
        return None if value == NOBODY else names.ids[value]
    if "group" in marks:
        return [names.ids[who] for who in each(value)]
    if "move" in marks:
        return names.moves[names.owner][int(value)] if value else None
    if "moves" in marks:
        return [key for move, key in names.moves[names.owner].items() if value & bit(move)]
    # As text, because JavaScript would round a 64-bit number.
    return str(value) if "wide" in marks else plain(value)


def _dump_one(record: Any, kind: type[Record], names: SavedNames, who: int) -> dict[str, Any]:
    latest = {} if names.latest is None else names.latest
    now = record.tobytes(), names.forms[who]
    if (kind, who) not in latest or latest[kind, who][0] != now:
        latest[kind, who] = now, dump(record, kind, names.at(who))
    return latest[kind, who][1]


def _words_of(row: Row, marks: tuple[Any, ...], names: SavedNames) -> Sequence[str] | None:
    if listed := mark_of(marks, Named):
        return names.in_list(listed)
    return None if isinstance(row.entries, int) else row.entries


def load(record: Any, kind: type[Record], data: Any, names: SavedNames, place: str) -> None:
    """Write `data` over the record, checking all that compiled code would trust."""
    fields = _saved(kind)
    if "form" in fields and _mapping(data, place).get("form"):
        names = replace(names, owner=_choose(data["form"], names.ids, place))
    # Units come first, because their forms say what the moves in other rows are.
    for key, value in sorted(_mapping(data, place).items(), key=lambda pair: pair[0] != "units"):
        _choose(key, list(fields), place)
        name, hint = fields[key]
        if "units" in fields:
            names = replace(names, forms=record["units"]["form"].tolist())
        _load(record, name, hint, value, names, f"{place} > {key}")
        if _is_counted(name, kind) and isinstance(value, list | tuple):
            record[COUNTED[name]] = min(len(value), len(record[name]))


def _load(holder: Any, key: Any, hint: Any, data: Any, names: SavedNames, place: str) -> None:
    plain, marks = unpack(hint)
    if "own form" in marks:
        names = replace(names, owner=names.place)
    if "line" in marks:
        line = list(dict.fromkeys(_choose(one, names.ids, place) for one in _list(data, place)))
        holder[key][:] = line + [NOBODY] * (len(holder[key]) - len(line))
    elif "by move" in marks:
        holder[key][:] = 0
        for move, number in _mapping(data, place).items():
            most = _largest(unpack(get_args(plain)[0])[1])
            holder[key][names.move(move) % len(holder[key])] = _number(number, 0, most, place)
        holder[key][0] = 0
    elif "by id" in marks:
        for one, unit in _mapping(data, place).items():
            who = _choose(one, names.ids, place)
            load(holder[key][who], get_args(plain)[0], unit, names.at(who), one)
    elif row := mark_of(marks, Row):
        holder[key][:] = 0
        words = _words_of(row, marks, names)
        if words is None:
            parts = dict(enumerate(_list(data, place)[: len(row)]))
        else:
            given = _mapping(data, place).items()
            kept = [pair for pair in given if pair[0] in words or "may be gone" not in marks]
            parts = {_choose(word, words, place): part for word, part in kept}
        for at, part in parts.items():
            _load(holder[key], at, get_args(plain)[0], part, names, place)
    elif issubclass(plain, Record):
        load(holder[key], plain, data, names, place)
    else:
        holder[key] = _scalar(plain, marks, data, names, place)


def _scalar(plain: type, marks: tuple[Any, ...], data: Any, names: SavedNames, place: str) -> int:
    if choice := mark_of(marks, OneOf):
        return _choose(data, choice.words, place)
    if listed := mark_of(marks, Named):
        # What a game master has since taken away reads as the first name, which stands for nothing.
        return names.in_list(listed).index(data) if data in names.in_list(listed) else 0
    if "who" in marks:
        return (
            NOBODY if data is None and "somebody" not in marks else _choose(data, names.ids, place)
        )
    if "group" in marks:
        return sum({bit(_choose(one, names.ids, place)) for one in _list(data, place)})
    if "move" in marks:
        return names.move(data)
    if "moves" in marks:
        return sum({bit(names.move(one)) for one in _list(data, place)}) & ~1
    if plain is bool:
        return [False, True][_choose(data, [False, True], place)]
    if "wide" in marks:
        whole = isinstance(data, str) and data.isdecimal() and len(data) < 20
        return _number(int(data) if whole else data, 0, 2**63 - 1, place)
    return _number(data, -_largest(marks) if "signed" in marks else 0, _largest(marks), place)


def _largest(marks: tuple[Any, ...]) -> int:
    limit = mark_of(marks, UpTo)
    return limit.most if limit else 2**15 - 1 if "short" in marks else _LARGEST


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
