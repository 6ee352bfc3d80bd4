"""What the commands for characters share: opening, printing and saving sheets."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

import typer

from ...rules.errors import InputError, known_word, suggest
from ...rules.files.disk import write_whole
from ...rules.files.document import Document, read_document
from ...rules.files.markup import STYLES
from ...rules.loading import open_libraries
from ...rules.tension.characters import read_sheet
from ...rules.tension.characters.sheets import storage
from ...rules.tension.combatant import TensionCombatant
from ...rules.tension.house import TensionRules
from ..common import read_settings, say

SheetFile = Annotated[Path, typer.Argument(metavar="SHEET", help="A character sheet's file.")]
SheetFiles = Annotated[
    list[Path], typer.Argument(metavar="SHEET...", help="Character sheets' files.")
]
FreshSeed = Annotated[
    int | None,
    typer.Option("--seed", help="The same seed gives the same dice. Without one they are fresh."),
]
SheetForm = Annotated[
    str | None, typer.Option("--as", metavar="FORM", help="plain, bbcode, markdown, yaml or json.")
]
Out = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Save it in this new file; else it is printed.")
]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Say what would change; save nothing.")]


class SheetStore:
    """A group's sheets, with the libraries and house rules that they are read under."""

    def __init__(self, libraries: Sequence[Path] | None, settings: Sequence[str] | None) -> None:
        self.house = TensionRules.read(Document(read_settings(settings), "house rules"))
        self.library = open_libraries("tension", [*map(read_document, libraries or ())]).library
        self._read: dict[Path, TensionCombatant] = {}

    def read(self, path: Path) -> TensionCombatant:
        if path not in self._read:
            self._read[path], warnings = read_sheet(path, self.library, self.house)
            for warning in warnings:
                say(f"Warning: {warning}", stderr=True)
        return self._read[path]

    def read_all(self, paths: Sequence[Path]) -> dict[Path, TensionCombatant]:
        """A file named twice is still one character."""
        return {path: self.read(path) for path in {os.path.realpath(p): p for p in paths}.values()}

    def find(self, name: str) -> TensionCombatant:
        """On the sheet of that name, or else in a library."""
        if os.path.exists(name):
            return self.read(Path(name))
        if self.library.find(TensionCombatant.shelves, name) is None:
            hint = suggest(name, self.library.names(*TensionCombatant.shelves))
            raise InputError(f"{name}: no such file, monster or character. {hint}")
        return TensionCombatant.named(name, self.library)

    def put_out(self, character: TensionCombatant, form: str | None, out: Path | None) -> None:
        implied = storage.form_for(out) if out else "plain"
        form = known_word(form, storage.FORMS, "form") if form else implied
        text = storage.sheet_text(character, form, self.library, self.house)
        if out is None:
            say(text.rstrip("\n"))
            return
        if form != implied and not (form in STYLES and implied in STYLES):
            ending = ".txt" if form in STYLES else f".{form}"
            raise InputError(f"{out}: to be read again as {form}, its name must end in {ending}")
        if os.path.lexists(out):
            raise InputError(f"{out}: there is a file of that name already; choose another")
        write_whole(out, text)
        say(f"Saved {character.name} in {out}.")

    def save(
        self,
        before: Mapping[Path, TensionCombatant],
        after: Mapping[Path, TensionCombatant],
        report: Sequence[str],
        dry_run: bool,
    ) -> None:
        """Nothing is said until every sheet is saved, and a failure changes none of them."""
        texts, afresh = {}, []
        under = (self.library, self.house)
        for path, character in after.items():
            if character == before[path]:
                continue
            if (text := storage.edited_text(path, before[path], character, *under)) is None:
                text = storage.sheet_text(character, storage.form_of(path), *under)
                afresh.append(path)
            texts[path] = text
        copies = {} if dry_run else storage.replace_sheets(texts)
        say("\n".join(report))
        for path in afresh:
            cause = "this change does not fit the sheet's own layout, so it is written afresh"
            say(f"Warning: {path}: {cause}", stderr=True)
        for path, copy in copies.items():
            say(f"Saved {path}. The earlier sheet is {copy}.")
        if not copies:
            say("Nothing was saved." if texts else "Nothing changed.")


def words(written: str) -> list[str]:
    """`Body, SPD` is body and spd."""
    return written.lower().replace(",", " ").split()


def whole_number(written: str, what: str) -> int:
    if not (written.isdecimal() and len(written) <= 4):
        raise InputError(f"{what} must be a whole number up to 9,999, not '{written}'")
    return int(written)
