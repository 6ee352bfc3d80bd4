"""Checking a character sheet of any ruleset."""

from collections.abc import Sequence
from pathlib import Path
from textwrap import shorten
from typing import Annotated

import typer

from ..rules.errors import known_word
from ..rules.files.disk import read_text
from ..rules.files.document import Document, read_document
from ..rules.files.library import Library
from ..rules.loading import house_model, load_sheet, open_libraries, ruleset_of_sheet
from ..rules.registry import RULESETS
from ..rules.sheets import SheetReading
from ..rules.shell import command_line
from .common import read_settings, say

Libraries = Annotated[
    list[Path] | None,
    typer.Option("--library", metavar="FILE", help="Your own races, gear, spells and the like."),
]


def sheet_library(
    path: Path, libraries: Sequence[Path] | None, ruleset: str | None = None
) -> Library:
    """Unless it is given, the ruleset is the one whose labels the sheet has."""
    name = known_word(ruleset or ruleset_of_sheet(read_text(path)), RULESETS, "ruleset")
    return open_libraries(name, [*map(read_document, libraries or ())]).library


def open_sheet(
    path: Path,
    settings: Sequence[str] | None = None,
    libraries: Sequence[Path] | None = None,
    ruleset: str | None = None,
) -> SheetReading:

    library = sheet_library(path, libraries, ruleset)
    house = house_model(library.ruleset).read(Document(read_settings(settings), "house rules"))
    return load_sheet(path, library, house)


def say_reading(path: Path, sheet: SheetReading) -> None:
    """Each line above what was understood of it, and then the warnings about the whole."""
    who, count = sheet.character, len(sheet.warnings)
    level, calling = getattr(who, "level", None), getattr(who, "character_class", None)
    about = (f", level {level}" if level else "") + (f" {calling.name}" if calling else "")
    verdict = f"Warnings: {count}." if count else "All of it is understood."
    say(f"{path}: {who.name}{about}. {verdict}")
    width = max((len(line.text) for line in sheet.lines if len(line.text) <= 30), default=0)
    for line in sheet.lines:
        text = shorten(line.text.replace("\n", " / ")[:1000], 300, placeholder=" ...")
        said = line.description or "not simulated"
        gap = "" if len(text) <= width and line.entry is None else f"\n{'':6}"
        say(f"{line.number:>4}  {text if gap else text.ljust(width + 2)}{gap}= {said}")
        for warning in line.warnings:
            say(f"{'':6}! line {line.number}: {warning}")
    for warning in sheet.warnings:
        if warning.startswith(f"{path}: "):
            say(f"{'':6}! {warning.removeprefix(f'{path}: ')}")
    if any(line.waits for line in sheet.lines):
        say(f"To say what a line means: {command_line('foecraft', 'sheet', 'mend', path)}")
