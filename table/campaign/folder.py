"""The GM's folder of saved games, encounters and parties."""

import hashlib
import secrets
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from ...rules.encounter import Encounter
from ...rules.errors import InputError
from ...rules.files.disk import numbered, write_whole
from ...rules.files.document import as_yaml
from ...rules.files.names import slug
from ..games.game import Game
from ..games.records import GameSettings
from ..games.store import SUFFIX, StoreError
from ..live import dispatch as referee

Kind = Literal["games", "encounters", "parties"]


class Missing(InputError):
    """No saved file has that id."""


def id_of(path: Path) -> str:
    """Pages name saved files by these, and never by path."""
    return hashlib.sha256(bytes(path.resolve())).hexdigest()[:16]


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.guests: list[Path] = []
        """Saved games from elsewhere, named on the command line."""
        self._games: dict[str, Game] = {}
        self._lock = threading.Lock()

    def files(self, kind: Kind) -> dict[str, Path]:
        """By id, the latest first."""
        own = (self.path / kind).glob(f"*{SUFFIX if kind == 'games' else '.yaml'}")
        paths = [path for path in (*own, *self.guests * (kind == "games")) if path.is_file()]
        return {id_of(path): path for path in sorted(paths, key=lambda p: -p.stat().st_mtime)}

    def file(self, kind: Kind, key: str) -> Path:
        if (path := self.files(kind).get(key)) is None:
            raise Missing("That is no longer among the saved files.")
        return path

    def game(self, key: str) -> Game:
        if key not in self._games:
            self._games.setdefault(key, Game(self.file("games", key)))
        return self._games[key]

    def games(self) -> Iterator[dict[str, Any]]:
        for key, path in self.files("games").items():
            entry = {"id": key, "saved": path.stat().st_mtime, "title": path.stem}
            try:
                with self._games.setdefault(key, Game(path)).open() as table:
                    entry |= table.header.model_dump(include={"title", "ruleset", "status"})
            except StoreError as error:
                entry["error"] = str(error)
            yield entry

    def start(
        self, request: str, encounter: Encounter[Any], seed: int, settings: GameSettings
    ) -> str:
        """The new game's id. The same request again gives the same game."""
        mark = hashlib.sha256(request.encode()).hexdigest()[:12]
        path = self.path / "games" / f"{_stem(encounter.name)}-{mark}{SUFFIX}"
        draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
        with self._lock:
            if not path.exists():
                try:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    referee.start(draft, encounter, seed, settings)
                    draft.replace(path)
                except OSError as error:
                    raise StoreError(f"{path}: cannot be written: {error.strerror}") from None
                finally:
                    if draft.exists():
                        draft.unlink()
        return id_of(path)

    def keep(self, kind: Kind, name: str, data: dict[str, Any]) -> Path:
        """Never replaces a file: other content under the same name gets a number."""
        text = as_yaml(data).encode()
        with self._lock:
            for path in numbered(self.path / kind / f"{_stem(name)}.yaml"):
                if not path.exists():
                    write_whole(path, text)
                if path.read_bytes() == text:
                    return path
        raise AssertionError

    def put_away(self, kind: Kind, key: str) -> Path:
        """Move it to the folder `removed`, from which it can be taken back."""
        path = self.file(kind, key)
        with self._lock:
            self._games.pop(key, None)
            target = next(p for p in numbered(self.path / "removed" / path.name) if not p.exists())
            try:
                target.parent.mkdir(parents=True, exist_ok=True)
                return path.rename(target)
            except OSError as error:
                raise StoreError(f"{path}: cannot be moved: {error.strerror}") from None


def _stem(name: str) -> str:
    # A prefix of bytes, since file names are limited in those.
    letters = "".join(filter(lambda letter: letter.isalnum() or letter == "-", slug(name)))
    return letters.encode()[:100].decode(errors="ignore") or "unnamed"
