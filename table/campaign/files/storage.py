"""A folder's YAML files and the pages' records in SQLite, which change together or not at all."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePosixPath
from typing import Any

from ....rules.errors import InputError
from ....rules.files.disk import numbered, read_text, write_all
from ....rules.files.document import Document
from ....rules.files.names import file_stem
from ....rules.files.rewriting import cached_document, rewritten
from ....rules.limits import MAX_FILE_BYTES

RECORDS = "records.sqlite"
FORMAT = 1
_UNFINISHED = "unfinished"
_TABLE = "CREATE TABLE IF NOT EXISTS records (kind, key, json, PRIMARY KEY (kind, key))"


class Missing(InputError):
    """What a page asked for is not there."""


class FolderStore:
    """Reads see the changes made so far, and nothing reaches the disk before `commit`.

    A change counts once SQLite has its records and the new texts of its files. If the process ends
    before the files are replaced, whoever opens the folder next does that.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files: dict[str, str | None] = {}
        """The new text by file name. None deletes the file, as it does a record."""
        self.records: dict[tuple[str, str], str | None] = {}
        """The new JSON by kind and key."""
        self._listed: dict[str, list[str]] = {}
        self._database: sqlite3.Connection | None = None
        for name, (before, after) in (unfinished := self.all(_UNFINISHED)).items():
            self.put(_UNFINISHED, name, None)
            if self.saved_text(name) == before:  # else it was done, or has been edited since
                self.write(name, after)
        if unfinished:
            write_all({self.folder / name: text for name, text in self.files.items()})
            self.files = {}
            self.commit()

    def close(self) -> None:
        if self._database:
            self._database.close()
            self._database = None

    def names(self, subfolder: str, *suffixes: str) -> list[str]:
        if subfolder not in self._listed:
            found = os.scandir(path) if (path := self.folder / subfolder).is_dir() else ()
            names = {f"{subfolder}/{one.name}" for one in found if one.is_file()}
            names |= {name for name in self.files if name.rpartition("/")[0] == subfolder}
            there = (name for name in names if self.files.get(name, "") is not None)
            self._listed[subfolder] = sorted(name for name in there if "/." not in name)
        return [name for name in self._listed[subfolder] if name.lower().endswith(suffixes)]

    def text(self, name: str) -> str | None:
        return self.files[name] if name in self.files else self.saved_text(name)

    def saved_text(self, name: str) -> str | None:
        if not (path := self.folder / name).is_file():
            return None
        # Format 1 had records in files of any size, which are read once more as they are deleted.
        return (
            path.read_text("utf-8") if name.endswith(".json") else read_text(path, keep_mark=True)
        )

    def document(self, name: str) -> Document:
        """Documents are shared between requests, so their data must never be changed."""
        if (text := self.text(name)) is None:
            raise Missing("That is no longer here. It may have been removed in another tab.")
        return cached_document(text, f"{self.folder}{os.sep}{name}")

    def free_name(self, subfolder: str, title: str, taken: set[str]) -> str:
        """A YAML file's name made from `title`, whose stem is neither used there nor `taken`."""
        taken = {one.lower() for one in (*taken, *map(stem, self.names(subfolder, "")))}
        paths = numbered(Path(f"{file_stem(title)}.yaml"))
        return next(f"{subfolder}/{path}" for path in paths if path.stem not in taken)

    def write(self, name: str, text: str | None) -> None:
        # Names also come from the records, and a campaign may have come from somebody else.
        if not (self.folder / name).resolve().parent.is_relative_to(self.folder.resolve()):
            raise InputError(f"{name} is outside {self.folder}")
        if text and len(text.encode()) > MAX_FILE_BYTES:
            raise InputError("That would make a file larger than the limit of 1 MB.")
        self.files[name] = text
        self._listed.pop(name.rpartition("/")[0], None)

    def write_data(self, name: str, data: dict[str, Any]) -> None:
        self.write(name, rewritten(self.text(name), data, f"{self.folder}{os.sep}{name}"))

    def get(self, kind: str, key: str) -> Any:
        text = self.records[kind, key] if (kind, key) in self.records else self.saved(kind, key)
        return text and json.loads(text)

    def saved(self, kind: str, key: str) -> str | None:
        found = self._rows("SELECT json FROM records WHERE kind = ? AND key = ?", kind, key)
        return found[0][0] if found else None

    def all(self, kind: str) -> dict[str, Any]:
        """The records of one kind, in the order of their keys."""
        found = dict(self._rows("SELECT key, json FROM records WHERE kind = ?", kind))
        found |= {key: text for (own, key), text in self.records.items() if own == kind}
        return {key: json.loads(text) for key, text in sorted(found.items()) if text}

    def put(self, kind: str, key: str, data: Any) -> None:
        self.records[kind, key] = None if data is None else json.dumps(data)

    def commit(self) -> None:
        texts = {name: (self.saved_text(name), text) for name, text in self.files.items()}
        texts = {name: pair for name, pair in texts.items() if pair[0] != pair[1]}
        for name, pair in texts.items():
            self.put(_UNFINISHED, name, pair)
        if not self.records:
            return
        try:
            write_all({self.folder / name: self.files[name] for name in texts}, self._keep_records)
        except InputError as error:
            state = "Nothing was saved" if self.records else "The last change is unfinished"
            raise InputError(f"{state} in {self.folder}: {error}.") from None
        self.files, self._listed = {}, {}
        self.records = {(_UNFINISHED, name): None for name in texts}
        self.commit()

    def _keep_records(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        with self._open() as database, closing(database.cursor()) as cursor, database:
            cursor.execute("BEGIN IMMEDIATE")
            cursor.execute(_TABLE)
            cursor.execute(f"PRAGMA user_version = {FORMAT}")
            for (kind, key), text in self.records.items():
                cursor.execute("DELETE FROM records WHERE kind = ? AND key = ?", [kind, key])
                if text is not None:
                    cursor.execute("INSERT INTO records VALUES (?, ?, ?)", [kind, key, text])
        self.records = {}

    def _rows(self, query: str, *values: str) -> list[Any]:
        if not (self._database or (self.folder / RECORDS).is_file()):
            return []
        with self._open() as database:
            if (version := database.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
                cause = f"this Foecraft reads format {FORMAT}, not {version}; a newer one may"
                raise InputError(f"{self.folder / RECORDS}: {cause}")
            return database.execute(query, values).fetchall() if version else []

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            if self._database is None:
                self._database = sqlite3.connect(self.folder / RECORDS, isolation_level=None)
                self._database.execute("PRAGMA synchronous = EXTRA")
            yield self._database
        except sqlite3.Error as error:
            is_damaged = type(error) is sqlite3.DatabaseError
            advice = ". Put a backup in its place, or move it away to go on without it"
            cause = f"{error}{advice if is_damaged else ''}"
            raise InputError(f"{self.folder / RECORDS} cannot be used: {cause}") from None


def stem(name: str) -> str:
    return PurePosixPath(name).stem
