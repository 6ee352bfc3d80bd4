"""The latest changes to a folder, each of which can be undone. Their numbers are its revisions."""

import hashlib
import json
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from pydantic import BaseModel

from ....rules.errors import InputError
from .storage import FolderStore, Missing

KEPT = 200
_UNDONE_RECORDS = ("results", "removed")
DRAFT = "draft "
"""Starts the key of a removed draft. Drafts are never undone."""
Texts = Mapping[str, tuple[str | None, str | None]]
"""Before and after, by a file's name or by `KIND:KEY` for a record. None stands for none."""


class PastChange(BaseModel):
    request: str
    revision: int
    when: float
    said: str
    """What happened, as the GM was told."""
    subject: str | None = None
    """The id of what it made or changed."""
    digests: dict[str, str | None] = {}
    """Of the texts that it left."""


def revision(store: FolderStore) -> int:
    return store.get("counters", "revision") or 0


def record(store: FolderStore, request: str, said: str, subject: str | None) -> PastChange:
    """Add the changes that are waiting in `store` to the history, as part of the same commit."""
    texts = {name: (store.saved_text(name), text) for name, text in store.files.items()}
    for (kind, key), text in store.records.items():
        if kind in _UNDONE_RECORDS and not key.startswith(DRAFT):
            texts[f"{kind}:{key}"] = (store.saved(kind, key), text)
    return append(store, texts, request=request, when=time.time(), said=said, subject=subject)


def append(store: FolderStore, texts: Texts, **about: Any) -> PastChange:
    texts = {name: pair for name, pair in texts.items() if pair[0] != pair[1]}
    digests = {name: _digest(after) for name, (_, after) in texts.items()}
    change = PastChange(revision=revision(store) + 1, digests=digests, **about)
    store.put("counters", "revision", change.revision)
    store.put("history", change.request, change.model_dump())
    store.put("undo", change.request, {name: before for name, (before, _) in texts.items()})
    for request, old in store.all("history").items():
        if old["revision"] <= change.revision - KEPT:
            store.put("history", request, None)
            store.put("undo", request, None)
    return change


def find(store: FolderStore, request: str) -> PastChange | None:
    """The change that a request has made already."""
    return (found := store.get("history", request)) and PastChange(**found)


def latest(store: FolderStore) -> Iterator[dict[str, Any]]:
    changes, now = (PastChange(**one) for one in store.all("history").values()), _digests(store)
    for change in sorted(changes, key=lambda one: -one.revision):
        shown = {"id": change.request, "when": change.when, "said": change.said}
        yield shown | {"can_undo": _can_undo(change, now)}


def undo(store: FolderStore, request: str) -> PastChange:
    if (change := find(store, request)) is None:
        raise Missing("That change is no longer in the history.")
    if not _can_undo(change, _digests(store)):
        raise InputError("That has been changed again since. Undo the later change first.")
    for name, before in store.get("undo", request).items():
        kind, _, key = name.partition(":")
        if kind in _UNDONE_RECORDS:
            store.put(kind, key, before and json.loads(before))
        else:
            store.write(name, before)
    return change


def _can_undo(change: PastChange, now: Callable[[str], str | None]) -> bool:
    with suppress(InputError):
        return bool(change.digests) and all(now(key) == one for key, one in change.digests.items())
    return False


def _digests(store: FolderStore) -> Callable[[str], str | None]:
    @cache
    def now(name: str) -> str | None:
        kind, _, key = name.partition(":")
        return _digest(store.saved(kind, key) if kind in _UNDONE_RECORDS else store.text(name))

    return now


def _digest(text: str | None) -> str | None:
    return text and hashlib.sha256(text.encode()).hexdigest()[:20]
