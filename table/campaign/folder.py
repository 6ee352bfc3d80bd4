"""The GM's folder: its campaigns, and the fights that belong to none."""

import hashlib
import secrets
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from ...rules.campaign import CAMPAIGN_FORMAT, LIBRARY, SETTINGS, CampaignSettings
from ...rules.encounter import Encounter
from ...rules.errors import InputError
from ...rules.files.disk import numbered, write_all
from ...rules.files.document import as_yaml
from ...rules.files.model import FORMAT
from ...rules.files.names import file_stem
from ...rules.registry import RULESETS
from ..games.game import Game, summary
from ..games.records import GameSettings
from ..games.store import SUFFIX, StoreError
from ..live import dispatch
from .builder.messages import FormData
from .campaign import Campaign
from .files.migration import finish_last_change, migrate
from .files.removed import removed_games
from .files.storage import FolderStore, Missing

CAMPAIGNS = "campaigns"
_REMOVED = f"removed/{CAMPAIGNS}"


def id_of(path: Path) -> str:
    """Pages name saved games and campaigns by these, and never by path."""
    return hashlib.sha256(bytes(path.resolve())).hexdigest()[:16]


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.guests: list[Path] = []
        """Saved games from elsewhere, named on the command line."""
        self.listeners: list[Callable[[Game], None]] = []
        """Told of each change to one of its games."""
        self._games: dict[str, Game] = {}
        self._lock = threading.RLock()

    def campaigns(self, removed: bool = False) -> dict[str, Path]:
        found = (self.path / (_REMOVED if removed else CAMPAIGNS)).glob(f"[!.]*/{SETTINGS}")
        return {id_of(path.parent): path.parent for path in sorted(found)}

    @contextmanager
    def campaign(self, key: str) -> Iterator[Campaign]:
        """Its changes are saved when the block ends. A ruleset's name opens its one-off fights."""
        with self._lock:
            if (path := self.path if key in RULESETS else self.campaigns().get(key)) is None:
                raise Missing("That campaign is gone. Look under Removed on the first page.")
            finish_last_change(path)
            with closing(FolderStore(path)) as store:
                campaign = Campaign(store, key if key in RULESETS else None)
                migrate(campaign)
                yield campaign
                if any(kind == "removed" for kind, _ in store.records):
                    for name in removed_games(store):
                        self._games.pop(id_of(path / name), None)
                store.commit()

    def new_campaign(self, request: str, settings: Mapping[str, Any]) -> str:
        """Its id. The same request again gives the same campaign."""
        data = {**settings, "format": CAMPAIGN_FORMAT}
        checked = CampaignSettings.read(FormData(data, settings["ruleset"]))
        path = self.path / CAMPAIGNS / f"{file_stem(checked.name)}-{_mark(request)[:4]}"
        with self._lock:
            if not (path / SETTINGS).exists():
                empty = {"format": FORMAT, "ruleset": checked.ruleset}
                files = {path / LIBRARY: empty, path / SETTINGS: checked.as_data()}
                write_all({file: as_yaml(data, block=True) for file, data in files.items()})
        return id_of(path)

    def move_campaign(self, key: str, back: bool) -> None:
        """Into the folder `removed`, or `back` out of it."""
        with self._lock:
            if (path := self.campaigns(removed=back).get(key)) is None:
                raise Missing("That campaign has been moved already.")
            self.move(path, self.path / (CAMPAIGNS if back else _REMOVED))

    def move(self, path: Path, into: Path) -> Path:
        target = next(free for free in numbered(into / path.name) if not free.exists())
        try:
            into.mkdir(parents=True, exist_ok=True)
            return path.rename(target)
        except OSError as error:
            raise StoreError(f"{path}: cannot be moved: {error.strerror}") from None

    def game_files(self, folder: Path | None = None) -> dict[str, Path]:
        """Those of a campaign's folder, or else the one-off fights. By id, the latest first."""
        folder = folder or self.path
        guests = self.guests if folder == self.path else ()
        with self._lock, closing(FolderStore(folder)) as store:
            names = set(store.names("games", SUFFIX)) - removed_games(store)
        paths = [*(folder / name for name in names), *filter(Path.is_file, guests)]
        return {id_of(path): path for path in sorted(paths, key=lambda p: -p.stat().st_mtime)}

    def games(self, folder: Path | None = None) -> Iterator[dict[str, Any]]:
        for key, path in self.game_files(folder).items():
            about, stat = {"id": key, "file": path.name, "title": path.stem}, path.stat()
            yield about | {"saved": stat.st_mtime} | _summary(path, stat.st_mtime_ns, stat.st_size)

    def game(self, key: str) -> Game:
        if (game := self._games.get(key)) and game.path.is_file():
            return game
        for folder in (self.path, *self.campaigns().values()):
            with suppress(InputError):  # one damaged campaign must not hide the others' fights
                if path := self.game_files(folder).get(key):
                    return self._games.setdefault(key, Game(path, self.listeners))
        raise Missing("That fight is no longer among the saved files. Look under Removed.")

    def campaign_of(self, game: Game) -> str | None:
        key = id_of(game.path.parent.parent)
        return key if key in self.campaigns() else None

    def start(
        self,
        request: str,
        encounter: Encounter[Any],
        seed: int,
        settings: GameSettings,
        folder: Path | None = None,
    ) -> str:
        """The new game's id. The same request again gives the same game."""
        path = (folder or self.path) / game_file(request, encounter)
        draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
        try:
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                dispatch.start(draft, encounter, seed, settings)  # it may wait for the compiler
                with self._lock:
                    if not path.exists():
                        draft.replace(path)
        except OSError as error:
            raise StoreError(f"{path}: cannot be written: {error.strerror}") from None
        finally:
            if draft.exists():
                draft.unlink()
        return id_of(path)


@lru_cache(maxsize=4096)
def _summary(path: Path, *_version: int) -> dict[str, str]:
    return summary(path)


def game_file(request: str, encounter: Encounter[Any]) -> Path:
    return Path("games", f"{file_stem(encounter.name)}-{_mark(request)}{SUFFIX}")


def _mark(request: str) -> str:
    return hashlib.sha256(request.encode()).hexdigest()[:12]
