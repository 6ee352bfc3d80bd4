"""Saves new data over a YAML file, and keeps its comments and every line that need not change."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from ..errors import InputError
from ..limits import MAX_VALUES
from .document import Document, as_yaml, parse_document, tidied
from .names import as_key, slug

_LONG = 4_000
_COMMENT = re.compile(r"""(?<![^\s\[{,])(?:'(?:[^']|'')*'|"(?:[^"\\]|\\.)*"|(#.*))""")
_OPENS_A_BLOCK = re.compile(r"[^:#]+:(?: +#.*)?")
_DASH = re.compile(r" *-(?: +|$)")


class _BlockItem(NamedTuple):
    """One pair of a mapping, or one entry of a list."""

    above: list[str]
    """The comments and blank lines that lead up to it."""
    lines: list[str]


def same(one: Any, other: Any) -> bool:
    """Whether a file would hold them alike, where 3 is "3" and a key's letter case is free."""
    if one == other:
        return True
    if isinstance(one, dict) and isinstance(other, dict):
        one, other = ({as_key(key): each[key] for key in each} for each in (one, other))
        return one.keys() == other.keys() and all(same(one[key], other[key]) for key in one)
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(same, one, other))
    return _as_text(one) == _as_text(other)


def _as_text(data: Any) -> Any:
    if isinstance(data, dict):
        return {as_key(key): _as_text(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [*map(_as_text, data)]
    return None if data is None else str(data).lower() if isinstance(data, bool) else str(data)


def by_label(items: Sequence[Any]) -> dict[tuple[str, int], Any]:
    """A list's entries by their name, or else their content, and how many such came before."""
    seen: Counter[str] = Counter()
    found = {}
    for item in items:
        keys = {as_key(key): item[key] for key in item} if isinstance(item, dict) else {}
        name = keys.get("member") or keys.get("name") or keys.get("use") or _as_text(item)
        found[label := slug(str(name)), seen[label]] = item
        seen[label] += 1
    return found


@lru_cache(maxsize=2048)
def cached_document(text: str, source: str) -> Document:
    """Its data is shared, so never change it. Of a long text only new entries are parsed."""
    if len(text) > _LONG:
        with suppress(InputError):  # an alias, say, needs the whole
            if data := _read_by_entry(tidied(text).split("\n")):
                return Document(data, source)
    return parse_document(text, source)


def _read_by_entry(lines: list[str]) -> dict[str, Any] | None:
    data, values = {}, 0
    for _, pair in _items(lines)[0]:
        entries = _items(pair[1:])[0] if _OPENS_A_BLOCK.fullmatch(pair[0]) else []
        is_list = bool(entries and _DASH.match(entries[0].lines[0]))
        parts = [_parsed("\n".join([pair[0], *one.lines, ""])) for one in entries if is_list]
        parts = parts or [_parsed("\n".join([*pair, ""]))]
        values += sum(len(part.lines) for part in parts)
        if not isinstance(first := parts[0].data, dict) or len(first) != 1 or values > MAX_VALUES:
            return None
        if as_key(key := next(iter(first))) in map(as_key, data):
            return None
        data[key] = [one for part in parts for one in part.data[key]] if is_list else first[key]
    return data


@lru_cache(maxsize=8192)
def _parsed(text: str) -> Document:
    return parse_document(text, "")


def rewritten(text: str | None, data: dict[str, Any], source: str) -> str:
    """Where the layout cannot be kept, the comments go to the top."""
    text = text or ""
    written = re.split(r"\r\n?|\n", text.removeprefix("\ufeff"))
    plain = tidied(text).rstrip("\n").split("\n")
    start = next((at for at, line in enumerate(plain) if line), 0)  # reading blanks a title
    mark, end = "\ufeff" * text.startswith("\ufeff"), "\r\n" if "\r\n" in text else "\n"
    as_typed = {line: typed for line, typed in zip(plain, written, strict=False) if line}

    def joined(lines: list[str]) -> str:
        whole = (*written[:start], *(as_typed.get(line, line) for line in lines))
        return mark + "".join(line + end for line in whole)

    with suppress(InputError):
        if same(old := cached_document(text, source).data, data):
            return text
        lines = _block(plain[start:], old, data)
        if lines and same(cached_document(joined(lines), source).data, data):
            return joined(lines)
    return joined([*_comments(plain, 0), *_dumped(data, 0)])


def with_entry_changed(text: str, shelf: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    """A YAML or JSON file of one entry, alone or on its `shelf`, with what differs in `new`.

    The entry may name others from a library, so read the result again to be sure of it.
    """
    data = cached_document(text, "").data
    if key := next((key for key in data if as_key(key) == shelf), None):
        old, new = ({key: [one] if isinstance(data[key], list) else one} for one in (old, new))
    with suppress(ValueError):
        changed = _with_changes(json.loads(text.removeprefix("\ufeff")), old, new)
        return json.dumps(changed, indent=2, ensure_ascii=False) + "\n"
    return rewritten(text, _with_changes(data, old, new), "")


def _with_changes(written: Any, old: Any, new: Any) -> Any:
    """What has not changed stays as it is `written`, such as a name for a library's entry."""
    if old == new:
        return written
    if all(isinstance(one, dict) for one in (written, old, new)):
        spelt, changed = {as_key(key): key for key in written}, dict(written)
        for key in (key for key in old | new if old.get(key) != new.get(key)):
            own = spelt.get(as_key(key), key)
            changed[own] = _with_changes(written.get(own), old.get(key), new.get(key))
            if key not in new and "use" not in spelt:  # else a blank takes away the library's
                del changed[own]
        return changed
    lists = all(isinstance(one, list) for one in (written, old, new))
    if lists and len(written) == len(old) <= len(new):
        return [*map(_with_changes, written, old, new), *new[len(old) :]]
    return new


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _is_content(line: str) -> bool:
    return line.strip()[:1] not in ("", "#") and line != "---"


def _items(lines: list[str]) -> tuple[list[_BlockItem], list[str]]:
    """The items of a block, and the comments after the last."""
    first = next(filter(_is_content, lines), "")
    indent, is_list = _indent(first), bool(_DASH.match(first))
    items: list[_BlockItem] = []
    waiting: list[str] = []
    for line in lines:
        inner = line and _indent(line) > indent
        if not _is_content(line) and not (inner and items):
            waiting.append(line)
            continue
        if not items or (not inner and bool(_DASH.match(line)) == is_list):
            items.append(_BlockItem(waiting, [line]))
        else:
            items[-1].lines.extend([*waiting, line])
        waiting = []
    return items, waiting


def _block(lines: list[str], old: Any, new: Any) -> list[str] | None:
    """None unless they are a block of the same kind as `new`, with an item on each line."""
    items, after = _items(lines)
    kind = list if items and _DASH.match(items[0].lines[0]) else dict
    if not (new and isinstance(old, kind) and isinstance(new, kind) and len(items) == len(old)):
        return None
    if items[0].lines[0].lstrip()[0] in "[{":
        return None
    indent, result = _indent(items[0].lines[0]), []
    pairs = list(_entries(old, new) if kind is list else _pairs(old, new))
    kept = {at for at, _, _ in pairs}
    gone = [at for at in range(len(items)) if at not in kept]
    for at, was, becomes in pairs:
        while gone and at is not None and gone[0] < at:
            result += _comments([*items[gone[0]].above, *items[gone.pop(0)].lines], indent)
        if at is None:
            result += _dumped(becomes, indent)
        else:
            result += [*items[at].above, *_item(items[at].lines, was, becomes)]
    for at in gone:
        result += _comments([*items[at].above, *items[at].lines], indent)
    return result + after


def _pairs(old: Any, new: Any) -> Iterator[tuple[int | None, Any, Any]]:
    """The place, and the item before and after. Keys keep their order and their spelling."""
    spelt, places = {as_key(key): key for key in old}, {key: at for at, key in enumerate(old)}
    order, last = [], -1
    for key, value in new.items():
        own = spelt.get(as_key(key), key)
        last = places.get(own, last)
        order.append((last, own not in old, own, value))
    for _, _, key, value in sorted(order, key=lambda one: one[:2]):
        yield places.get(key), {key: old.get(key)}, {key: value}


def _entries(old: Any, new: Any) -> Iterator[tuple[int | None, Any, Any]]:
    """As `_pairs`. An entry with a new name is the one that stood in its place."""
    places, labelled = {label: at for at, label in enumerate(by_label(old))}, by_label(new)
    free = {at for label, at in places.items() if label not in labelled}
    for own, (label, item) in enumerate(labelled.items()):
        at = places.get(label, own if own in free else None)
        yield at, at is not None and [old[at]], [item]


def _item(lines: list[str], old: Any, new: Any) -> list[str]:
    """`old` and `new` are a mapping or a list of just this item."""
    if same(old, new):
        return lines
    if dash := _DASH.match(lines[0]):
        if inner := _block([" " * dash.end() + lines[0][dash.end() :], *lines[1:]], old[0], new[0]):
            at = next(at for at, line in enumerate(inner) if _is_content(line))
            return [*inner[:at], dash[0] + inner[at][dash.end() :], *inner[at + 1 :]]
    elif _OPENS_A_BLOCK.fullmatch(lines[0]) and (
        inner := _block(lines[1:], *old.values(), *new.values())
    ):
        return [lines[0], *inner]
    indent = _indent(lines[0])
    fresh, beside = _dumped(new, indent), "".join(_comments(lines[:1], 0))
    if len(fresh) > 1 or not beside:
        return [*_comments(lines, indent), *fresh]
    column = len(lines[0]) - len(beside)  # the comment keeps it, if there is room
    padded = fresh[0].ljust(column if column > len(fresh[0]) else len(fresh[0]) + 2)
    return [*_comments(lines[1:], indent), padded + beside]


def _comments(lines: list[str], indent: int) -> list[str]:
    found = (match[1] for line in lines for match in _COMMENT.finditer(line))
    return [" " * indent + comment for comment in found if comment]


def _dumped(data: Any, indent: int) -> list[str]:
    lines = as_yaml(_with_numbers(data), block=True).rstrip("\n").split("\n")
    return [" " * indent + line if line else "" for line in lines]


def _with_numbers(data: Any) -> Any:
    """Files are read as text. Written back as they are, their numbers would gain quotes."""
    if isinstance(data, dict):
        return {key: _with_numbers(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [*map(_with_numbers, data)]
    if isinstance(data, str) and re.fullmatch(r"0|-?[1-9][0-9]{0,9}", data):
        return int(data)
    return data == "true" if data in ("true", "false") else data
