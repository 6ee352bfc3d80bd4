"""One table at a time on a folder, since two would write over each other's changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from ...rules.errors import InputError
from ...rules.files.disk import read_text, write_whole


@contextmanager
def only_table(folder: Path, address: str) -> Iterator[None]:
    """The system lets go of the lock when the process ends, however that comes about."""
    lock, note = FileLock(folder / ".table.lock"), folder / ".table.address"
    try:
        lock.acquire(blocking=False)
    except Timeout:
        where = f" at {read_text(note)}" if note.is_file() else ""
        raise InputError(
            f"a table is already running on {folder}{where}. Use the link that it printed, "
            "stop it with Ctrl-C in its terminal, or give this one another --folder"
        ) from None
    try:
        write_whole(note, address)
        yield
    finally:
        lock.release()
