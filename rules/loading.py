"""From a path, a bundled name or plain data to a checked encounter."""

import os
import re
import warnings
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Generic

from .. import configs
from .campaign import read_fitted, with_campaign
from .encounter import C, Combatant, Encounter
from .errors import InputError, suggest
from .files.disk import read_text
from .files.document import Document, read_document
from .files.library import Library, ReadContext, check_library
from .files.model import FORMAT, Format, Model, Several, one_of
from .files.names import as_key, slug
from .readings import readings_beside
from .registry import RULESETS
from .sheets import ReadLine, SheetReading

BUNDLED = configs.FOLDER / "encounters"

EncounterLike = str | os.PathLike[str] | Mapping[str, Any] | Encounter[Any]


class ContentWarning(UserWarning):
    """A file was read, but part of it is not simulated or disagrees with the rules."""


class Heading(Model):
    """The keys that say how to read the rest of a file."""

    format: Format = FORMAT
    ruleset: Annotated[str, one_of(RULESETS, "ruleset")]
    library: Several[str] = ()
    campaign: str | None = None

    @classmethod
    def expand(cls, written: Any, context: Any) -> Any:
        if not isinstance(written, dict):
            return written
        return {key: value for key, value in written.items() if key in cls.model_fields}


class _LibraryOfOne(Model, Generic[C]):
    format: Format = FORMAT
    ruleset: str | None = None
    characters: Several[C]


def bundled_encounters() -> list[str]:
    return sorted(path.stem for path in BUNDLED.glob("*.yaml"))


def find_encounter(name: str | os.PathLike[str]) -> Path:
    """A file of that name, or else the bundled encounter."""
    if os.path.isfile(name):
        return Path(name)
    if slug(str(name)) in bundled_encounters():
        return BUNDLED / f"{slug(str(name))}.yaml"
    hint = suggest(str(name), bundled_encounters())
    raise InputError(f"{name}: no such file or bundled encounter. {hint}")


def load_encounter(
    encounter: EncounterLike, house_rules: Mapping[str, Any] | None = None
) -> Encounter[Any]:
    """Read an encounter from a path, a bundled name or a mapping. Raises InputError."""
    if isinstance(encounter, Mapping):
        encounter = read_encounter(Document(dict(encounter), "the encounter"), Path())
    elif not isinstance(encounter, Encounter):
        path = find_encounter(encounter)
        encounter = read_encounter(read_document(path), path.parent)
    return encounter.with_house_rules(house_rules) if house_rules else encounter


def as_list(one_or_more: Any) -> list[Any]:
    """For an argument that takes an encounter or an agent, or several."""
    return list(one_or_more) if isinstance(one_or_more, list | tuple) else [one_or_more]


def read_encounter(document: Document, folder: Path | None) -> Encounter[Any]:
    """Libraries, sheets and personas are looked for in `folder`. Without one, no file is opened."""
    heading = Heading.read(document)
    for key in ("library", "campaign"):
        if getattr(heading, key) and folder is None:
            raise document.error([key], f"a {key} can be named only in a file")
    libraries, away = [], None
    if heading.campaign and folder:
        document, libraries, away = with_campaign(document, folder / heading.campaign)
    libraries += [read_document(folder / name) for name in heading.library if folder]
    reading = open_libraries(heading.ruleset, libraries)
    reading.folder = folder
    data = {key: value for key, value in document.data.items() if as_key(key) != "library"}
    if folder is not None:
        reading.read_sheet = partial(_named_sheet, document, folder, reading)
    kind, own = RULESETS[heading.ruleset].encounter, replace(document, data=data)
    if away is None:
        encounter = kind.read(own, reading)
    else:
        encounter, omissions = read_fitted(kind, own, reading, away)
        reading.warnings += [f"{document.source}: {one.note}" for one in omissions]
    _check_limits(encounter, document)
    for warning in reading.warnings:
        warnings.warn(warning, ContentWarning, stacklevel=2)
    return encounter


def _named_sheet(
    encounter: Document, folder: Path, reading: ReadContext, name: str
) -> dict[str, Any]:
    """A sheet's derived values are checked under the house rules of the file that names it."""
    rules = house_model(reading.library.ruleset)
    key = next((key for key in encounter.data if as_key(key) == "house_rules"), None)
    house = rules.read(encounter, at=(key,)) if key and encounter.data[key] else None
    sheet = load_sheet(folder / name, reading.library, house)
    reading.warnings += sheet.warnings
    return sheet.character.as_data()


def house_model(ruleset: str) -> Any:
    return RULESETS[ruleset].encounter.model_fields["house_rules"].annotation


def ruleset_of_sheet(text: str) -> str:
    """The ruleset of whose labels a sheet has the greatest share, or else the first."""
    words = set(re.findall(r"[a-z]+", text.lower()))

    def share(name: str) -> float:
        labels = RULESETS[name].sheet_labels
        return len(words & set(labels)) / max(len(labels), 1)

    first = next(iter(RULESETS))
    # A sheet with most of the first ruleset's labels may use any other word in its prose.
    return first if share(first) >= 0.5 else max(RULESETS, key=share)


def load_sheet(path: Path, library: Library, house: Any = None) -> SheetReading:
    """A file whose name ends in .yaml, .yml or .json holds one character. Any other is a post."""
    ruleset = RULESETS[library.ruleset]
    if path.suffix.lower() not in (".yaml", ".yml", ".json"):
        return ruleset.read_sheet(read_text(path), str(path), readings_beside(path, library), house)
    character = character_in(read_document(path), library)
    return SheetReading(character, (ReadLine(1, character.name, ruleset.describe(character)),))


def character_in(document: Document, library: Library) -> Combatant:
    """A mapping that is a character, or a library of one."""
    kind: Any = RULESETS[library.ruleset].encounter.kinds["characters"]
    keys = {as_key(key): key for key in document.data} if isinstance(document.data, dict) else {}
    if "characters" not in keys:
        return kind.read(document, ReadContext(library))
    held = _LibraryOfOne[kind].read(document, ReadContext(library)).characters
    if len(held) != 1:
        raise document.error(["characters"], f"a sheet holds one character, not {len(held)}")
    return held[0]


def _check_limits(encounter: Encounter[Any], document: Document) -> None:
    """Some limits on home-made mechanics show only when the tables are written."""
    if encounter.has_mechanics():
        from .engine.records import blank, dotted  # late, as it loads Numba

        ruleset = RULESETS[encounter.ruleset]
        try:
            tables = dotted(blank(ruleset.tables), ruleset.tables)
            ruleset.writer(tables, encounter, encounter.roster()).write()
        except InputError as error:
            raise document.error([], str(error)) from None


def open_libraries(ruleset: str, documents: list[Document]) -> ReadContext:
    """Check the user's library files, and put them in front of the bundled content."""
    for document in documents:
        if (own := Heading.read(document).ruleset) != ruleset:
            raise document.error(["ruleset"], f"this library is for {own}, not {ruleset}")
    reading = ReadContext(Library(ruleset, documents))
    for document in documents:
        kind = RULESETS[ruleset].encounter
        check_library(document, reading, kind.kinds, kind.check_entry)
    return reading
