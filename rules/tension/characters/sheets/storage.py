"""Sheets on disk: as posts, or as a library of one character in YAML or JSON."""

import json
from itertools import count
from pathlib import Path

from ....errors import InputError
from ....files.disk import read_text, write_whole
from ....files.document import as_yaml
from ....files.library import Library
from ....files.markup import STYLES, style_of
from ....files.model import FORMAT
from ....loading import load_sheet
from ...combatant import TensionCombatant
from ...house import STANDARD, TensionRules
from .reading import Sheet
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


def replace_sheet(path: Path, text: str) -> Path:
    """Gives where the earlier sheet was copied, byte for byte, before it was replaced."""
    copies = (path.parent / OLD_SHEETS / f"{path.stem}.{n}{path.suffix}" for n in count(1))
    try:
        copy = next(copy for copy in copies if not copy.exists())
        write_whole(copy, path.read_bytes())
    except OSError as error:
        raise InputError(f"{path}: no copy of it can be kept: {error.strerror}") from None
    write_whole(path.resolve(), text)
    return copy
