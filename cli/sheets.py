"""Checking a character sheet of any ruleset."""

from collections.abc import Sequence
from pathlib import Path


def check_sheet(path: Path, settings: Sequence[str] | None = None) -> str:
    """Prints a sheet's warnings, and gives a line that sums it up."""
    from .tension.sheet_files import Binder

    return f"a good sheet for {Binder(None, settings).read(path).name}"
