"""A saved game: one SQLite file, changed only in whole transactions."""

import hashlib
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from ...rules.errors import InputError
from .records import GameHeader, Step

FORMAT = 1
SUFFIX = ".foecraft"
_APPLICATION = 0x466F6563  # "Foec"
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE desk (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE contents (digest TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE steps (id TEXT PRIMARY KEY, story TEXT NOT NULL, content TEXT NOT NULL, state TEXT);
CREATE TABLE history (position INTEGER PRIMARY KEY, step TEXT NOT NULL);
CREATE TABLE commands (id TEXT PRIMARY KEY, json TEXT NOT NULL);
"""


class Store:
    """The inside of one transaction."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def header(self) -> GameHeader:
        return GameHeader.model_validate_json(self._row("SELECT json FROM desk")[0])

    def keep_header(self, header: GameHeader) -> None:
        self.database.execute("REPLACE INTO desk VALUES (1, ?)", [header.model_dump_json()])

    def step(self, key: str) -> Step:
        return Step.model_validate_json(self._row("SELECT story FROM steps WHERE id = ?", key)[0])

    def snapshot(self, step: str) -> dict[str, Any]:
        query = "SELECT json, state FROM steps JOIN contents ON digest = content WHERE id = ?"
        content, state = self._row(query, step)
        return json.loads(content) | {"state": json.loads(state)}

    def keep_step(self, step: Step, snapshot: dict[str, Any]) -> None:
        """A snapshot's content is large and rarely changes, so steps share it."""
        content = json.dumps({key: part for key, part in snapshot.items() if key != "state"})
        digest = hashlib.sha256(content.encode()).hexdigest()
        state = json.dumps(snapshot["state"], separators=(",", ":"))
        self.database.execute("INSERT OR IGNORE INTO contents VALUES (?, ?)", [digest, content])
        row = [step.id, step.model_dump_json(), digest, state]
        self.database.execute("INSERT INTO steps VALUES (?, ?, ?, ?)", row)

    def head(self, position: int) -> str:
        return self._row("SELECT step FROM history WHERE position = ?", position)[0]

    def last_position(self) -> int:
        return self._row("SELECT max(position) FROM history")[0]

    def keep_head(self, position: int, step: str) -> None:
        """Whatever could have been redone from here no longer can."""
        self.database.execute("DELETE FROM history WHERE position >= ?", [position])
        self.database.execute("INSERT INTO history VALUES (?, ?)", [position, step])

    def has_command(self, key: str) -> bool:
        return self._row("SELECT count(*) FROM commands WHERE id = ?", key)[0] > 0

    def keep_command(self, key: str, command: str) -> None:
        self.database.execute("INSERT INTO commands VALUES (?, ?)", [key, command])

    def _row(self, query: str, *values: Any) -> Any:
        if (row := self.database.execute(query, values).fetchone()) is None:
            raise sqlite3.DatabaseError("a part of it is missing")
        return row


class StoreError(InputError):
    """The file cannot be read or written. Nothing in it has changed."""


@contextmanager
def transaction(path: Path, writing: bool = False) -> Iterator[Store]:
    """On disk when the block ends, or not at all if it raises."""
    with _connection(path, "rw") as database:
        database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
            raise StoreError(f"{path}: not a saved game of Foecraft")
        if (version := database.execute("PRAGMA user_version").fetchone()[0]) != FORMAT:
            cause = f"this Foecraft reads saved games of format {FORMAT}, not {version}"
            raise StoreError(f"{path}: {cause}; a newer one may")
        yield Store(database)
        database.execute("COMMIT")


def create(path: Path) -> None:
    with _connection(path, "rwc") as database:
        database.executescript(f"BEGIN; {_SCHEMA} COMMIT;")


@contextmanager
def _connection(path: Path, mode: str) -> Iterator[sqlite3.Connection]:
    # With SQLite's default journal and no connection left open, a game at rest is a single file.
    address = f"{path.resolve().as_uri()}?mode={mode}"
    try:
        with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as database:
            database.execute("PRAGMA synchronous = EXTRA")
            yield database
    except sqlite3.Error as error:
        raise StoreError(f"{path}: the saved game cannot be used: {error}") from None
    except (ValidationError, json.JSONDecodeError):
        raise StoreError(f"{path}: the saved game is damaged") from None
