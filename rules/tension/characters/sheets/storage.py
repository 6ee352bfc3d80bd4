"""Sheets on disk: as posts, or as a library of one character in YAML or JSON."""

import json
import shutil
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from ....errors import InputError
from ....files.disk import check_writable, read_text, write_all
from ....files.document import as_yaml, parse_document
from ....files.library import Library
from ....files.markup import STYLES, style_of
from ....files.model import FORMAT
from ....files.rewriting import with_entry_changed
from ....loading import character_in, load_sheet
from ....readings import readings_beside
from ...combatant import TensionCombatant
from ...house import STANDARD, TensionRules
from .reading import Sheet
from .updating import updated_sheet
from .writing import write_sheet

FORMS = (*STYLES, "yaml", "json")
ENDINGS = {".yaml": "yaml", ".yml": "yaml", ".json": "json", ".md": "markdown", ".bbcode": "bbcode"}
OLD_SHEETS = "old-sheets"


def read_sheet(
    path: Path | str, library: Library | None = None, house: TensionRules = STANDARD
) -> Sheet:
    """A file whose name ends in .yaml, .yml or .json is a library of one. Any other is a post."""
    sheet = load_sheet(Path(path), library or Library("tension"), house)
    assert isinstance(sheet.character, TensionCombatant)
    return Sheet(sheet.character, sheet.warnings)


def form_for(path: Path) -> str:
    """The form that a file's name asks for."""
    return ENDINGS.get(path.suffix.lower(), "plain")


def form_of(path: Path) -> str:
    """The form that a saved sheet is in."""
    return style_of(read_text(path)) if form_for(path) == "plain" else form_for(path)


def sheet_text(
    character: TensionCombatant, form: str, library: Library, house: TensionRules
) -> str:
    if form in STYLES:
        return write_sheet(character, form, library, house)
    data = {"format": FORMAT, "ruleset": "tension", "characters": [character.as_data()]}
    return (
        json.dumps(data, indent=2, ensure_ascii=False) + "\n" if form == "json" else as_yaml(data)
    )


def edited_text(
    path: Path,
    before: TensionCombatant,
    after: TensionCombatant,
    library: Library,
    house: TensionRules,
) -> str | None:
    """The saved sheet with only its changes made, or None if it has to be written afresh."""
    text = read_text(path, keep_mark=True)
    if form_for(path) in STYLES:
        return updated_sheet(text, after, readings_beside(path, library), house)
    with suppress(InputError):
        edited = with_entry_changed(text, "characters", before.as_data(), after.as_data())
        if character_in(parse_document(edited, str(path)), library).as_data() == after.as_data():
            return edited
    return None


def replace_sheets(texts: Mapping[Path, str]) -> dict[Path, Path]:
    """Replaces all of them or none. Gives where each earlier sheet was copied, byte for byte."""
    copies, contents = {}, {}
    for path in texts:
        check_writable(path)
        names = (path.parent / OLD_SHEETS / f"{path.stem}.{n}{path.suffix}" for n in count(1))
        try:
            copies[path] = next(name for name in names if not name.exists())
            contents[copies[path]] = path.read_bytes()
        except OSError as error:
            raise InputError(f"{path}: no copy of it can be kept: {error.strerror}") from None
    write_all(contents | {path.resolve(): text for path, text in texts.items()})
    for path, copy in copies.items():
        with suppress(OSError):
            shutil.copymode(path, copy)
    return copies
