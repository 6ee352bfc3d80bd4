"""Finds and replaces the parts of plain data. Nothing is changed in place."""

from collections.abc import Collection, Iterator
from typing import Any

from ...rules.files.names import slug

Path = tuple[str | int, ...]
"""The keys and list places that lead to a part."""
Data = dict[str, Any]


def children(data: Any) -> Iterator[tuple[str | int, Any]]:
    if isinstance(data, dict):
        yield from data.items()
    elif isinstance(data, list | tuple):
        yield from enumerate(data)


def is_entry(data: Any) -> bool:
    return isinstance(data, dict) and isinstance(data.get("name"), str)


def entries_in(data: Any, path: Path = ()) -> Iterator[tuple[Path, Data]]:
    """Every part below `data` that has a name, the outer before the inner."""
    for step, child in children(data):
        if is_entry(child):
            yield (*path, step), child
        yield from entries_in(child, (*path, step))


def find(data: Any, name: str, within: Path = (), under: Collection[str] = ()) -> list[Path]:
    """Where the entries of that name are. `under` keeps to those that stand under these keys."""
    return [
        path
        for path, entry in entries_in(value_at(data, within), within)
        if slug(entry["name"]) == slug(name) and (not under or key_of(path) in under)
    ]


def leaves(data: Any, path: Path = (), *, nested: bool = False) -> Iterator[tuple[Path, Any]]:
    """Every plain value. Those of the entries within it come only with `nested`."""
    for step, child in children(data):
        if not isinstance(child, dict | list | tuple):
            yield (*path, step), child
        elif nested or not is_entry(child):
            yield from leaves(child, (*path, step), nested=nested)


def key_of(path: Path) -> str:
    """The key that a part stands under, such as `spells` for the second spell."""
    return next((step for step in reversed(path) if isinstance(step, str)), "")


def value_at(data: Any, path: Path) -> Any:
    """The part at `path`, or None where there is none."""
    for step in path:
        data = dict(children(data)).get(step)
    return data


def with_value(data: Any, path: Path, new: Any) -> Any:
    """A copy with `new` at `path`. None takes the part out."""
    if not path:
        return new
    parts = dict(children(data))
    parts[path[0]] = with_value(parts.get(path[0]), path[1:], new)
    kept = {step: part for step, part in parts.items() if part is not None}
    return list(kept.values()) if isinstance(data, list | tuple) else kept


def dotted(path: Path) -> str:
    """A path as a user types it, where lists count from 1."""
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in path)
