"""Each fight's webhook, and the thread that posts to it. No move ever waits for one.

They are kept beside the games and not in them, so that a game which is sent to somebody holds no
secret, and one from elsewhere cannot make the table post anywhere.
"""

import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal

import httpx
from pydantic import BaseModel, ValidationError

from ...rules.errors import InputError
from ...rules.files.disk import write_whole
from ...rules.narration import ENDINGS
from ..campaign.folder import DataFolder
from ..games.game import Game
from ..views.posts import in_parts
from . import discord
from .news import Told, news

PAUSE = 1.0
"""Seconds between looks at the game, which gathers quick moves into one message."""
_LONGEST_BACKOFF = 300
REPEATED = "*Sent again, in case it did not arrive. Nothing here has happened twice.*\n"
"""A webhook can neither be asked what it has posted, nor be told to ignore a repeat."""


class Hook(BaseModel):
    format: Literal[1] = 1
    address: str
    told: Told | None = None
    unsent: list[str] = []
    unsure: bool = False
    """Whether the first of those may have been posted already."""
    not_before: float = 0
    """The time until which the server has asked to be left alone."""
    trouble: str | None = None
    stopped: bool = False


class Webhooks:
    def __init__(self, folder: DataFolder) -> None:
        self.folder, self.path = folder, folder.path / "webhooks"
        self._senders: dict[str, Sender] = {}
        self._lock = threading.Lock()

    def resume(self) -> None:
        """Go on with those of an earlier run."""
        for file in sorted(self.path.glob("*.json"), key=lambda file: file.stat().st_mtime):
            with suppress(OSError, ValidationError), self._lock:
                self._start(file.stem, Hook.model_validate_json(file.read_bytes()))

    def hook(self, key: str) -> Hook | None:
        sender = self._senders.get(key)
        return sender and sender.hook

    def latest(self) -> Hook | None:
        """The one that was set last, for the next fight to use again."""
        return next((one.hook for one in reversed(list(self._senders.values()))), None)

    def set(self, key: str, address: str | None) -> None:
        """Without an address, the fight is no longer posted. The same one again is tried anew."""
        hook = None if address is None else Hook(address=discord.checked(address))
        with self._lock:
            if old := self._senders.pop(key, None):
                old.end()
                if hook and hook.address == old.hook.address:
                    hook = old.hook.model_copy(update={"trouble": None, "stopped": False})
            if hook:
                self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
                write_whole(self._file(key), hook.model_dump_json())
                self._start(key, hook)
            else:
                self._file(key).unlink(missing_ok=True)

    def _start(self, key: str, hook: Hook) -> None:
        self._senders[key] = Sender(self.folder, key, self._file(key), hook)
        self._senders[key].start()

    def _file(self, key: str) -> Path:
        return self.path / f"{key}.json"


class Sender(threading.Thread):
    """It looks at the file, so that it also posts the moves of other programs."""

    def __init__(self, folder: DataFolder, key: str, file: Path, hook: Hook) -> None:
        super().__init__(daemon=True)
        self.folder, self.key, self.file, self.hook = folder, key, file, hook
        self._game: Game | None = None
        self._saved_at: int | None = None
        self._client: httpx.Client | None = None
        self._failures = 0
        self._ended = threading.Event()
        self._writing = threading.Lock()

    def end(self) -> None:
        """It writes nothing after this, though a request under way may still arrive."""
        with self._writing:
            self._ended.set()

    def run(self) -> None:
        wait = 0.0
        while not self._ended.wait(max(wait, self.hook.not_before - time.time())):
            if self.hook.stopped:
                break
            try:
                wait = self._send() if self.hook.unsent else self._look()
            except (InputError, OSError) as error:  # the game is gone or busy, or the disk full
                self.hook, wait = self.hook.model_copy(update={"trouble": str(error)}), 60 * PAUSE
        if self._client:
            self._client.close()

    def _look(self) -> float:
        game = self._game = self._game or self.folder.game(self.key)
        if (saved_at := game.path.stat().st_mtime_ns) == self._saved_at:
            is_over = self.hook.told and self.hook.told.prompt in ENDINGS.values()
            return 30 * PAUSE if is_over else PAUSE  # only Undo could bring more
        with game.open() as table:
            rows, told = news(table, self.hook.told)
        unsent = in_parts(rows, "markdown", discord.LONGEST_MESSAGE - len(REPEATED)) if rows else []
        if (told, unsent, None) != (self.hook.told, [], self.hook.trouble):
            self._keep(told=told, unsent=unsent, trouble=None)
        # Some disks give two saves within a few seconds the same time.
        self._saved_at = saved_at if time.time_ns() - saved_at > 3e9 else None
        return 0 if unsent else PAUSE

    def _send(self) -> float:
        hook = self.hook
        self._client = self._client or discord.client_for(hook.address)
        self._keep(unsure=True)  # the table may be stopped before the answer comes
        answer = discord.send(self._client, hook.address, REPEATED * hook.unsure + hook.unsent[0])
        self._failures = 0 if answer.delivered else self._failures + 1
        self._keep(
            unsent=hook.unsent[answer.delivered :],
            unsure=not answer.delivered and (hook.unsure or answer.unsure),
            not_before=time.time() + answer.wait if answer.wait else 0,
            trouble=answer.trouble,
            stopped=answer.final,
        )
        if answer.delivered or answer.wait:
            return 0 if self.hook.unsent else PAUSE
        return PAUSE * min(2 ** min(self._failures, 10), _LONGEST_BACKOFF)

    def _keep(self, **changes: object) -> None:
        with self._writing:
            if not self._ended.is_set():
                self.hook = self.hook.model_copy(update=changes)
                write_whole(self.file, self.hook.model_dump_json())
