"""A saved game: one SQLite file, changed only in whole transactions."""

import hashlib
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import Any

from ...rules.errors import InputError
from .migration import upgrade_header, upgrade_step
from .records import GameHeader, Step

FORMAT = 2
SUFFIX = ".foecraft"
_APPLICATION = 0x466F6563  # "Foec"
# The last is what a missing table or column gives.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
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

    def __init__(self, path: Path, database: sqlite3.Connection, version: int) -> None:
        self.path, self.database, self.version = path, database, version

    def header(self) -> GameHeader:
        with reading(self.path):
            data = json.loads(self._row("SELECT json FROM desk")[0])
            old = self.version == 1
            return GameHeader.model_validate(upgrade_header(data, self._state) if old else data)

    def keep_header(self, header: GameHeader) -> None:
        self.database.execute("REPLACE INTO desk VALUES (1, ?)", [header.model_dump_json()])
        if self.version != FORMAT:
            self.database.execute(f"PRAGMA user_version = {FORMAT}")
            self.version = FORMAT

    def step(self, key: str) -> Step:
        """Steps are never rewritten, so those of format 1 stay in a game that has played on."""
        with reading(self.path):
            data = json.loads(self._row("SELECT story FROM steps WHERE id = ?", key)[0])
            step = Step.model_validate(upgrade_step(data, self._state) if "deed" in data else data)
            if step.id != key:
                raise ValueError("it is stored under another id")
            return step

    def snapshot(self, step: str) -> dict[str, Any]:
        query = "SELECT json FROM steps JOIN contents ON digest = content WHERE id = ?"
        with reading(self.path):
            return json.loads(self._row(query, step)[0]) | {"state": self._state(step)}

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
        return self._row("SELECT coalesce(max(position), 0) FROM history")[0]

    def keep_head(self, position: int, step: str) -> None:
        """Whatever could have been redone from here no longer can."""
        self.database.execute("DELETE FROM history WHERE position >= ?", [position])
        self.database.execute("INSERT INTO history VALUES (?, ?)", [position, step])

    def has_command(self, key: str) -> bool:
        return self._row("SELECT count(*) FROM commands WHERE id = ?", key)[0] > 0

    def keep_command(self, key: str, command: str) -> None:
        self.database.execute("INSERT INTO commands VALUES (?, ?)", [key, command])

    def _state(self, step: str) -> dict[str, Any]:
        return json.loads(self._row("SELECT state FROM steps WHERE id = ?", step)[0])

    def _row(self, query: str, *values: Any) -> Any:
        if (row := self.database.execute(query, values).fetchone()) is None:
            raise DamagedGame(self.path, "a part of it is missing")
        return row


class StoreError(InputError):
    """The file cannot be read or written. Nothing in it has changed."""


class UnknownFormat(StoreError):
    """A later Foecraft wrote the file."""


class DamagedGame(StoreError):
    """The file is not as Foecraft wrote it."""

    def __init__(self, path: Path, cause: str = "a part of it cannot be read") -> None:
        super().__init__(f"{path}: the saved game is damaged ({cause}). Open a backup of it.")


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Around the decoding of stored data, where a value of the wrong shape means damage."""
    try:
        yield
    except StoreError:
        raise
    except InputError as error:
        raise DamagedGame(path, str(error)) from None
    except (ValueError, TypeError, LookupError, AttributeError):
        raise DamagedGame(path) from None


@contextmanager
def transaction(path: Path, writing: bool = False) -> Iterator[Store]:
    """On disk when the block ends, or not at all if it raises."""
    with _connection(path, "rw") as database:
        database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
            raise DamagedGame(path, "it is not a saved game of Foecraft")
        if not 1 <= (version := database.execute("PRAGMA user_version").fetchone()[0]) <= FORMAT:
            cause = f"this Foecraft reads saved games up to format {FORMAT}, not {version}"
            raise UnknownFormat(f"{path}: {cause}; a newer one may")
        yield Store(path, database, version)
        database.execute("COMMIT")


def create(path: Path) -> None:
    with _connection(path, "rwc") as database:
        database.executescript(f"BEGIN; {_SCHEMA} COMMIT;")


def uri_of(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so the server of a Windows share goes into the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


@contextmanager
def _connection(path: Path, mode: str) -> Iterator[sqlite3.Connection]:
    # With SQLite's default journal and no connection left open, a game at rest is a single file.
    address = f"{uri_of(path.resolve())}?mode={mode}"
    try:
        with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as database:
            database.text_factory = bytes.decode  # whose error, unlike the default's, is distinct
            database.execute("PRAGMA synchronous = EXTRA")
            yield database
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
            raise DamagedGame(path, str(error)) from None
        raise StoreError(f"{path}: the saved game cannot be used: {error}") from None
    except UnicodeDecodeError:
        raise DamagedGame(path) from None
