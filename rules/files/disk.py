"""Text to and from disk."""

import itertools
import os
import secrets
import tempfile
from collections.abc import Iterator
from pathlib import Path

from ..errors import InputError
from ..limits import MAX_FILE_BYTES


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"{path}: the file is larger than the limit of 1 MB")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: not UTF-8 text; save the file as UTF-8") from None


def write_whole(path: Path, content: str | bytes) -> None:
    """Replace the file in one step, so that a crash leaves either the old one or the new."""
    draft = path.parent / f".{path.name}.{secrets.token_hex(4)}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None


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
        # As long a name as the draft's.
        tempfile.NamedTemporaryFile(dir=folder, prefix=f".{path.name}.", suffix=".tmp").close()
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
