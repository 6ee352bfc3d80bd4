"""Sheets on disk: as posts, or as a library of one character in YAML or JSON."""

import json
from itertools import count
from pathlib import Path

from ....errors import InputError
from ....files.disk import read_text, write_whole
from ....files.document import as_yaml, read_document
from ....files.library import Library, Reading
from ....files.markup import STYLES, style_of
from ....files.model import FORMAT, Format, Model, Several
from ...combatant import TensionCombatant
from ...house import STANDARD, TensionRules
from .reading import Sheet, parse_sheet
from .writing import write_sheet

FORMS = (*STYLES, "yaml", "json")
ENDINGS = {".yaml": "yaml", ".yml": "yaml", ".json": "json", ".md": "markdown", ".bbcode": "bbcode"}
OLD_SHEETS = "old-sheets"


class _LibraryOfOne(Model):
    format: Format = FORMAT
    ruleset: str = "tension"
    characters: Several[TensionCombatant]


def read_sheet(
    path: Path | str, library: Library | None = None, house: TensionRules = STANDARD
) -> Sheet:
    """A file whose name ends in .yaml, .yml or .json is a library of one. Any other is a post."""
    path = Path(path)
    if form_for(path) in STYLES:
        return parse_sheet(read_text(path), str(path), library, house)
    document = read_document(path)
    found = _LibraryOfOne.read(document, Reading(library or Library("tension"))).characters
    if len(found) != 1:
        raise document.error(["characters"], f"a sheet holds one character, not {len(found)}")
    return Sheet(found[0], ())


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
