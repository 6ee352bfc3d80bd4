"""Text to and from disk."""

import itertools
import os
import secrets
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from ..errors import InputError
from ..limits import MAX_FILE_BYTES


def read_text(path: Path, keep_mark: bool = False) -> str:
    """`keep_mark` leaves a byte order mark in place, for text that will be written back."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:  # the latter for a name that no file can have
        raise InputError(f"{path}: cannot be read: {getattr(error, 'strerror', error)}") from None
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"{path}: the file is larger than the limit of 1 MB")
    try:
        return content.decode("utf-8" if keep_mark else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: not UTF-8 text; save the file as UTF-8") from None


def write_whole(path: Path, content: str | bytes) -> None:
    """Replace the file in one step, so that a crash leaves either the old one or the new."""
    write_all({path: content})


def write_all(
    contents: Mapping[Path, str | bytes | None], when_ready: Callable[[], None] = lambda: None
) -> None:
    """Replace every file, or after a failure or Ctrl-C none. None deletes a file.

    `when_ready` is called once all is on disk and nothing has been replaced, so that a caller can
    note the change and finish it after a crash. Each file keeps its permissions.
    """
    staged = {path: _beside(path) for path, content in contents.items() if content is not None}
    # With one file there is nothing to take back, and a checkpoint is too large to copy idly.
    earlier = {path: _beside(path) for path in contents if len(contents) > 1 and path.is_file()}
    begun: list[Path] = []
    path = Path()
    try:
        for path, content in contents.items():
            if content is not None:
                _stage(staged[path], content, path)
        for path, copy in earlier.items():
            shutil.copy2(path, copy)
        when_ready()
        for path in contents:
            begun.append(path)
            staged[path].replace(path) if path in staged else path.unlink(missing_ok=True)
    except BaseException as error:
        replaced = [one for one in begun if len(contents) > 1 and not staged.get(one, one).exists()]
        for one in replaced:
            earlier.pop(one).replace(one) if one in earlier else one.unlink(missing_ok=True)
        if isinstance(error, OSError):
            raise InputError(f"{path}: cannot be written: {error.strerror}") from None
        raise
    finally:
        for spare in (*staged.values(), *earlier.values()):
            with suppress(OSError):
                spare.unlink()


def _beside(path: Path) -> Path:
    return path.parent / f".{path.name}.{secrets.token_hex(4)}.tmp"


def _stage(staged: Path, content: str | bytes, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with staged.open("wb") as file:
        if path.is_file():
            shutil.copymode(path, staged)
        file.write(content.encode() if isinstance(content, str) else content)
        file.flush()
        os.fsync(file.fileno())


def numbered(path: Path) -> Iterator[Path]:
    """The names to try for a file that must replace nothing: a.yaml, a-2.yaml and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))


def check_writable(path: Path) -> None:
    """Refuse now, and leave nothing behind, if `write_whole` would fail after the long work."""
    try:
        if path.is_dir():
            raise InputError(f"{path}: cannot be written: it is a folder")
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
            raise InputError(f"{path}: cannot be written: it is read-only or not a plain file")
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        # As long a name as a staged file's.
        tempfile.NamedTemporaryFile(dir=folder, prefix=f".{path.name}.", suffix=".tmp").close()
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
