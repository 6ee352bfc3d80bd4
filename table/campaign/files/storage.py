"""A folder whose files change together or not at all."""

import json
import secrets
import shutil
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any

from ....rules.errors import InputError
from ....rules.files.disk import numbered, read_text, write_whole
from ....rules.files.document import Document, as_yaml, parse_document
from ....rules.files.names import slug
from ....rules.limits import MAX_FILE_BYTES

STAGING = ".saving"
_PLAN = f"{STAGING}/plan.json"


class Missing(InputError):
    """What a page asked for is not there."""


class Files:
    """Reads see the changes made so far, and nothing reaches the disk before `commit`.

    A commit first writes every new text beside the folder's files, and then a plan of renames.
    Once the plan is written the change counts, and whoever opens the folder next completes it.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.writes: dict[str, str | None] = {}
        """The new text by file name. None deletes the file."""
        self.moves: dict[str, str] = {}
        """The old name by new name."""
        self._complete()

    def exists(self, name: str) -> bool:
        if name in self.writes:
            return self.writes[name] is not None
        return name in self.moves or (name not in self.moves.values() and self.path(name).is_file())

    def path(self, name: str) -> Path:
        # Names also come from the history, and a campaign may have come from somebody else.
        if not (self.folder / name).resolve().parent.is_relative_to(self.folder.resolve()):
            raise InputError(f"{name} is outside {self.folder}")
        return self.folder / name

    def names(self, subfolder: str, *suffixes: str) -> list[str]:
        on_disk = (f"{subfolder}/{path.name}" for path in (self.folder / subfolder).glob("[!.]*"))
        return sorted(
            name
            for name in {*on_disk, *self.writes, *self.moves}
            if name.rpartition("/")[0] == subfolder and name.lower().endswith(suffixes)
            if self.exists(name)
        )

    def text(self, name: str) -> str | None:
        if name in self.writes or not self.exists(name):
            return self.writes.get(name)
        return read_text(self.path(self.moves.get(name, name)))

    def document(self, name: str) -> Document:
        """Documents are shared between requests, so their data must never be changed."""
        if (text := self.text(name)) is None:
            raise Missing("That is no longer here. It may have been removed in another tab.")
        return _parsed(text, str(self.folder / name))

    def free_name(self, subfolder: str, title: str, suffix: str, *also_in: str) -> str:
        """A file name made from `title`, whose stem is unused there and in the other subfolders."""
        taken = {
            stem(name).lower() for one in (subfolder, *also_in) for name in self.names(one, "")
        }
        paths = numbered(Path(f"{file_stem(title)}{suffix}"))
        return next(f"{subfolder}/{path}" for path in paths if path.stem not in taken)

    def write(self, name: str, text: str) -> None:
        if len(text.encode()) > MAX_FILE_BYTES and not name.endswith(".json"):
            raise InputError("That would make a file larger than the limit of 1 MB.")
        self.writes[name] = text

    def write_data(self, name: str, data: Any) -> None:
        self.write(name, as_yaml(_unquoted(data)))

    def delete(self, name: str) -> None:
        self.writes[name] = None

    def move(self, old: str, new: str) -> None:
        self.moves[new] = old

    def commit(self) -> None:
        if not (self.writes or self.moves):
            return
        plan: list[tuple[str, str | None]] = [(old, new) for new, old in self.moves.items()]
        try:
            for name, text in self.writes.items():
                staged = f"{STAGING}/{secrets.token_hex(8)}"
                if text is not None:
                    write_whole(self.folder / staged, text)
                plan.append((name, None) if text is None else (staged, name))
            for name in (*self.moves, *self.writes):
                self.path(name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.folder / _PLAN, json.dumps(plan))
        except (InputError, OSError) as error:
            shutil.rmtree(self.folder / STAGING, ignore_errors=True)
            cause = getattr(error, "strerror", None) or str(error).rpartition(": ")[2]
            raise InputError(f"Nothing was saved in {self.folder}: {cause}.") from None
        self.writes, self.moves = {}, {}
        self._complete()

    def _complete(self) -> None:
        if not (plan := self.folder / _PLAN).exists():
            return
        try:
            for old, new in json.loads(plan.read_bytes()):
                with suppress(FileNotFoundError):  # it was done before the crash
                    self.path(old).replace(self.path(new)) if new else self.path(old).unlink()
            plan.unlink()
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", "its plan is damaged")
            raise InputError(f"The last change in {self.folder} is unfinished: {cause}.") from None
        shutil.rmtree(plan.parent, ignore_errors=True)


def stem(name: str) -> str:
    return PurePosixPath(name).stem


def file_stem(title: str) -> str:
    # A prefix of bytes, since file names are limited in those.
    letters = "".join(filter(lambda letter: letter.isalnum() or letter == "-", slug(title)))
    return letters.encode()[:100].decode(errors="ignore") or "unnamed"


@lru_cache(maxsize=1024)
def _parsed(text: str, source: str) -> Document:
    return parse_document(text, source)


def _unquoted(data: Any) -> Any:
    """Files are read as text. Written back as they are, their numbers would gain quotes."""
    if isinstance(data, dict):
        return {key: _unquoted(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_unquoted(value) for value in data]
    if isinstance(data, str) and len(data) < 12:
        with suppress(ValueError):
            if isinstance(value := json.loads(data), int) and json.dumps(value) == data:
                return value
    return data
