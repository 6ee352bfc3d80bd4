"""The latest changes to a folder, each of which can be undone."""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from ....rules.errors import InputError
from ....rules.files.disk import read_text
from .storage import Files, Missing, stem

FOLDER = "history"
KEPT = 200
_SHOWN = 60


class Change(BaseModel):
    format: Literal[1] = 1
    when: float
    said: str
    """What happened, as the GM was told."""
    subject: str | None = None
    """The id of what it made or changed."""
    texts: dict[str, tuple[str | None, str | None]] = {}
    """The text before and after, by file name. None stands for no file."""
    moves: dict[str, str] = {}


def record(files: Files, request: str, said: str, subject: str | None) -> Change:
    """Add the changes that are waiting in `files` to the history, as part of the same commit."""
    texts = {}
    for name, after in files.writes.items():
        before = read_text(files.path(name)) if files.path(name).is_file() else None
        if before != after and "drafts" not in name.split("/")[:-1]:  # they are never undone
            texts[name] = (before, after)
    if texts.keys() & files.moves.keys():
        texts, moves = {}, {}  # a file that was both moved and rewritten is removed again instead
    else:
        moves = files.moves
    change = Change(when=time.time(), said=said, subject=subject, texts=texts, moves=moves)
    names = _names(files)
    number = int(stem(names[-1]).partition("-")[0]) + 1 if names else 1
    for name in names[: 1 - KEPT]:
        files.delete(name)
    files.write(f"{FOLDER}/{number:08}-{request}.json", change.model_dump_json())
    return change


def find(files: Files, request: str) -> Change | None:
    """The change that a request has made already."""
    return next((_read(files, name) for name in _names(files) if _request(name) == request), None)


def latest(files: Files) -> Iterator[dict[str, Any]]:
    for name in reversed(_names(files)[-_SHOWN:]):
        if change := _read(files, name):
            shown = {"id": _request(name), "when": change.when, "said": change.said}
            yield shown | {"can_undo": _can_undo(files, change)}


def undo(files: Files, request: str) -> Change:
    if (change := find(files, request)) is None:
        raise Missing("That change is no longer in the history.")
    if not _can_undo(files, change):
        raise InputError("That has been changed again since. Undo the later change first.")
    for name, (before, _) in change.texts.items():
        files.delete(name) if before is None else files.write(name, before)
    for new, old in change.moves.items():
        files.move(new, old)
    return change


def _can_undo(files: Files, change: Change) -> bool:
    with suppress(InputError):
        return (
            bool(change.texts or change.moves)
            and all(files.text(name) == after for name, (_, after) in change.texts.items())
            and all(
                files.exists(new) and not files.exists(old) for new, old in change.moves.items()
            )
        )
    return False


def _names(files: Files) -> list[str]:
    return [name for name in files.names(FOLDER, ".json") if stem(name).split("-")[0].isdecimal()]


def _request(name: str) -> str:
    return stem(name).partition("-")[2]


def _read(files: Files, name: str) -> Change | None:
    """A damaged record costs only its own undo."""
    try:
        return Change.model_validate_json(files.path(name).read_bytes())
    except (OSError, ValidationError):
        return None
