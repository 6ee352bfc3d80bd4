"""What the commands that write an HTML report share."""

import shutil
import textwrap
from pathlib import Path
from typing import Annotated

import typer

from ..rules.errors import InputError
from .common import say

Report = Annotated[Path | None, typer.Option(metavar="FILE", help="Where the HTML report goes.")]
NoReport = Annotated[bool, typer.Option("--no-report", help="Write no HTML report.")]


def report_path(given: Path | None, unwanted: bool, usual: str) -> Path | None:
    """Where the report will go, once that is known to be writable."""
    from ..analysis.reports import check_report_path

    if unwanted:
        if given:
            raise InputError("give --report or --no-report, not both")
        return None
    try:
        check_report_path(given or usual)
    except InputError as error:
        advice = "" if given else ". Name another place with --report, or give --no-report"
        raise InputError(f"{error}{advice}") from None
    return given or Path(usual)


def say_prose(text: str) -> None:
    width = min(shutil.get_terminal_size().columns, 100)
    say(textwrap.fill(text, width, break_on_hyphens=False))
