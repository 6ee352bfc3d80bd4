"""The game master's readings of players' words, kept in a file beside the sheets."""

import re
from copy import copy
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from .files.disk import read_text
from .files.document import parse_document, tidied
from .files.library import Entry, Library
from .files.model import FORMAT, Format, Model, Prose, Word

READINGS = "readings.yaml"
_MARK = re.compile(r"\((?:\d+ of \d+ left|equipped|spare|worn)\)|\bx\d+(?=[ )]*$)", re.I)


class _Reading(Model):
    words: Prose
    kind: Word
    entry: dict[str, Any]


class _Readings(Model):
    format: Format = FORMAT
    readings: list[_Reading] = []  # noqa: RUF012


def reading_key(words: str) -> str:
    """The same however the words are spaced or capitalised, and whatever is left or worn."""
    return "".join(without_marks(words).casefold().split()).rstrip(".")


def without_marks(words: str) -> str:
    return _MARK.sub("", words).strip()


def with_readings(library: Library, text: str | None, source: str) -> Library:
    """The library, and the readings in the text of such a file."""
    if not (text or "").strip():
        return library
    both = copy(library)
    listed = _Readings.read(parse_document(text or "", source)).readings
    both.readings = {reading_key(one.words): (one.kind, one.entry) for one in listed}
    return both


def readings_beside(sheet: Path, library: Library) -> Library:
    path = sheet.parent / READINGS
    return with_readings(library, read_text(path), str(path)) if path.is_file() else library


def readings_data(text: str | None, changes: dict[str, Entry | None]) -> dict[str, Any]:
    """What the file is to hold, given what it holds. None forgets the reading of those words."""
    # It has been checked by now, and this way its numbers stay numbers.
    held = (YAML(typ="safe", pure=True).load(tidied(text or "")) or {}).get("readings") or []
    changed = set(map(reading_key, changes))
    kept = [one for one in held if reading_key(str(one["words"])) not in changed]
    for words, entry in changes.items():
        kept += [{"words": words, "kind": entry.noun, "entry": entry.as_data()}] if entry else []
    return {"format": FORMAT, "readings": kept}
