"""The game master's readings of players' words, kept in a file beside the sheets."""

import re
import unicodedata
from copy import copy
from pathlib import Path
from typing import Any

from .errors import InputError
from .files.disk import read_text
from .files.document import parse_document
from .files.library import Entry, Library
from .files.model import FORMAT, Format, Model, Prose, Word

READINGS = "readings.yaml"
_MARK = re.compile(r"\((?:\d+ of \d+ left|equipped|spare|worn)\)|\bx\d+(?=[ )]*$)", re.I)
_PLAIN_SIGNS = str.maketrans("‘’“”–—−", "''\"\"---")


class _SavedReading(Model):
    words: Prose
    kind: Word
    entry: dict[str, Any]


class _ReadingsFile(Model):
    format: Format = FORMAT
    readings: tuple[_SavedReading, ...] = ()


def reading_key(words: str) -> str:
    """The same however the words are spaced, capitalised or typeset, and whatever is left."""
    plain = unicodedata.normalize("NFC", without_marks(words)).casefold().translate(_PLAIN_SIGNS)
    return "".join(plain.split()).rstrip(".")


def without_marks(words: str) -> str:
    return _MARK.sub("", words).strip()


def _saved(text: str | None, source: str) -> tuple[_SavedReading, ...]:
    try:
        return _ReadingsFile.read(parse_document(text or "", source)).readings
    except InputError as error:
        if error.code == "empty":
            return ()
        raise


def with_readings(library: Library, text: str | None, source: str) -> Library:
    """The library, and the readings in the text of such a file."""
    if not (saved := _saved(text, source)):
        return library
    both = copy(library)
    both.readings = {reading_key(one.words): (one.kind, one.entry) for one in saved}
    return both


def readings_beside(sheet: Path, library: Library) -> Library:
    path = sheet.parent / READINGS
    return with_readings(library, read_text(path), str(path)) if path.is_file() else library


def readings_data(text: str | None, changes: dict[str, Entry | None]) -> dict[str, Any]:
    """What the file is to hold, given what it holds. None forgets the reading of those words."""
    changed = set(map(reading_key, changes))
    kept = [dict(one) for one in _saved(text, READINGS) if reading_key(one.words) not in changed]
    for words, entry in changes.items():
        kept += [{"words": words, "kind": entry.noun, "entry": entry.as_data()}] if entry else []
    return {"format": FORMAT, "readings": kept}
