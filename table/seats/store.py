"""`seats.sqlite`. It lies outside the campaigns, so that a copy of one carries no player's key."""

import hashlib
import hmac
import json
import sqlite3
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from ..games.store import StoreError
from .records import Seat, Sharing, new_key

FILE = "seats.sqlite"
FORMAT = 1
_SCHEMA = "CREATE TABLE IF NOT EXISTS records (kind, id, json NOT NULL, PRIMARY KEY (kind, id))"
Records = dict[str, dict[str, Any]]


class Secret(BaseModel):
    value: str = Field(default_factory=new_key)


_KINDS: dict[str, type[BaseModel]] = {"seats": Seat, "fights": Sharing, "secrets": Secret}


class SeatStore:
    """It is read once, since one table has the folder. What it gives must not be changed."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        self.changed = threading.Event()
        self.fight_locks = defaultdict[str, threading.Lock](threading.Lock)
        self._lock = threading.RLock()
        self._records = self._read()
        self._secret = self._records["secrets"].get("handles") or Secret()

    def seats(self, campaign: str) -> list[Seat]:
        return [seat for seat in self._records["seats"].values() if seat.campaign == campaign]

    def seat_with(self, key: str) -> Seat | None:
        seats = self._records["seats"].values()
        return next((s for s in seats if hmac.compare_digest(s.key.encode(), key.encode())), None)

    def fights(self, campaign: str | None = None) -> list[Sharing]:
        """In the order in which they were first opened."""
        return [one for one in self._records["fights"].values() if campaign in (None, one.campaign)]

    def fight(self, key: str) -> Sharing | None:
        return self._records["fights"].get(key)

    def keep_fight(self, sharing: Sharing) -> None:
        with self._lock:
            self._write("fights", self._records["fights"] | {sharing.id: sharing})

    @contextmanager
    def changing_seats(self) -> Iterator[dict[str, Seat]]:
        """All seats by id, which are saved together when the block ends."""
        with self._lock:
            seats = {key: one.model_copy(deep=True) for key, one in self._records["seats"].items()}
            yield seats
            self._write("seats", seats)

    def digest(self, *parts: Any) -> str:
        """A name for plain data, from which nobody can guess the data."""
        message = json.dumps(parts, sort_keys=True).encode()
        return hmac.new(self._secret.value.encode(), message, hashlib.sha256).hexdigest()[:16]

    def _read(self) -> Records:
        records: Records = {kind: {} for kind in _KINDS}
        if self.path.exists():
            with self._database() as database:
                for kind, key, text in database.execute("SELECT * FROM records ORDER BY rowid"):
                    records[kind][key] = _KINDS[kind].model_validate_json(text)
        return records

    def _write(self, kind: str, records: dict[str, Any]) -> None:
        old = self._records[kind]
        rows = [(kind, key, one) for key, one in records.items() if one != old.get(key)]
        rows.append(("secrets", "handles", self._secret))
        upsert = (
            "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET json = excluded.json"
        )
        with self._database() as database:
            database.executemany(upsert, [(*row[:2], row[2].model_dump_json()) for row in rows])
            gone = [(kind, key) for key in old.keys() - records.keys()]
            database.executemany("DELETE FROM records WHERE kind = ? AND id = ?", gone)
        self._records[kind] = records
        self.changed.set()

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.touch(mode=0o600)
            with closing(sqlite3.connect(self.path)) as database, database:
                version = database.execute("PRAGMA user_version").fetchone()[0]
                if version > FORMAT:
                    raise StoreError(f"{self.path}: a newer Foecraft wrote it, in format {version}")
                if version == 0:
                    database.executescript(f"{_SCHEMA}; PRAGMA user_version = {FORMAT}")
                yield database
        except StoreError:
            raise
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"{self.path}: the players' seats cannot be used: {error}") from None
        except (ValueError, KeyError):
            cause = "it is damaged. Put a backup in its place, or delete it and make new seats"
            raise StoreError(f"{self.path}: {cause}") from None
