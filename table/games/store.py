"""A saved game: one SQLite file, changed only in whole transactions."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from ...rules.errors import InputError
from .migration import upgrade_header, upgrade_step
from .records import GameHeader, Step

FORMAT = 3
SUFFIX = ".foecraft"
_APPLICATION = 0x466F6563  # "Foec"
# The last is what a missing table or column gives.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_REPLAYS = "CREATE TABLE IF NOT EXISTS replays (id TEXT PRIMARY KEY, original TEXT, packed BLOB)"
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE desk (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE contents (digest TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE steps (id TEXT PRIMARY KEY, story TEXT NOT NULL, content TEXT NOT NULL, state TEXT);
CREATE TABLE history (position INTEGER PRIMARY KEY, step TEXT NOT NULL);
CREATE TABLE commands (id TEXT PRIMARY KEY, json TEXT NOT NULL);
{_REPLAYS};
"""


class _Row(NamedTuple):
    story: str
    content: str
    """The digest of its encounter and members, which are large and so are shared among steps."""
    state: str

    def as_bytes(self) -> bytes:
        return "\n".join(self).encode()


class GameStore:
    """The inside of one transaction."""

    def __init__(self, path: Path, database: sqlite3.Connection, version: int) -> None:
        self.path, self.database, self.version = path, database, version

    def header(self) -> GameHeader:
        with reading(self.path):
            data = json.loads(self._row("SELECT json FROM desk")[0])
            return GameHeader.model_validate(upgrade_header(data, self.version, self._state))

    def keep_header(self, header: GameHeader) -> None:
        self.database.execute("REPLACE INTO desk VALUES (1, ?)", [header.model_dump_json()])
        if self.version != FORMAT:
            self.database.execute(f"PRAGMA user_version = {FORMAT}")
            self.version = FORMAT

    def step(self, key: str) -> Step:
        with reading(self.path):
            step = Step.model_validate(upgrade_step(json.loads(self._step(key).story), self._state))
            if step.id != key:
                raise ValueError("it is stored under another id")
            return step

    def state(self, step: str) -> tuple[str, dict[str, Any]]:
        """The digest of the fight's content after that step, and its state."""
        with reading(self.path):
            row = self._step(step)
            return row.content, json.loads(row.state)

    def content(self, digest: str) -> dict[str, Any]:
        with reading(self.path):
            return json.loads(self._row("SELECT json FROM contents WHERE digest = ?", digest)[0])

    def keep_content(self, digest: str, content: str) -> None:
        self.database.execute("INSERT OR IGNORE INTO contents VALUES (?, ?)", [digest, content])

    def keep_step(self, step: Step, digest: str, state: Any, repeats: str | None = None) -> None:
        """One that `repeats` an earlier step is nearly the same, and is compressed against it."""
        row = _Row(step.model_dump_json(), digest, json.dumps(state, separators=(",", ":")))
        if repeats is None:
            self.database.execute("INSERT INTO steps VALUES (?, ?, ?, ?)", [step.id, *row])
            return
        found = self.database.execute("SELECT original FROM replays WHERE id = ?", [repeats])
        original = (found.fetchone() or [repeats])[0]
        packer = zlib.compressobj(zdict=self._step(original).as_bytes())
        packed = packer.compress(row.as_bytes()) + packer.flush()
        self.database.execute("INSERT INTO replays VALUES (?, ?, ?)", [step.id, original, packed])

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
        return self.state(step)[1]

    def _step(self, key: str) -> _Row:
        query = "SELECT story, content, state FROM steps WHERE id = ?"
        if row := self.database.execute(query, [key]).fetchone():
            return _Row(*row)
        original, packed = self._row("SELECT original, packed FROM replays WHERE id = ?", key)
        unpacker = zlib.decompressobj(zdict=_Row(*self._row(query, original)).as_bytes())
        return _Row(*unpacker.decompress(packed).decode().split("\n"))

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
    except (ValueError, TypeError, LookupError, AttributeError, zlib.error):
        raise DamagedGame(path) from None


@contextmanager
def transaction(path: Path, writing: bool = False) -> Iterator[GameStore]:
    """On disk when the block ends, or not at all if it raises."""
    with _connection(path, "rw") as database:
        database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
            raise DamagedGame(path, "it is not a saved game of Foecraft")
        if not 1 <= (version := database.execute("PRAGMA user_version").fetchone()[0]) <= FORMAT:
            cause = f"this Foecraft reads saved games up to format {FORMAT}, not {version}"
            raise UnknownFormat(f"{path}: {cause}; a newer one may")
        if writing and version < FORMAT:
            database.execute(_REPLAYS)
        yield GameStore(path, database, version)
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
