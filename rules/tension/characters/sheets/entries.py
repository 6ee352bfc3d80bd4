"""Parts a sheet's lists into entries, and reads its race, its class and its proficiencies."""

import re
from itertools import pairwise

from ....files.library import Entry, Library
from ....files.names import slug
from ....limits import MAX_NAME
from ....phrases.naming import split_name
from ....phrases.quoting import masked, quoted
from ...combatant import TOTALS
from ...passives import CharacterClass, Passive, Proficiency, Race
from ...prose.kinds import KINDS
from ...prose.lines import is_details
from ...prose.names import in_library
from ...prose.parts import Data, Unclear
from ...prose.passage import read_passage
from ...prose.reading import (
    Understood,
    read_entry,
    shortened,
    validated,
    without_braces,
)
from .form import MAX_ENTRIES

SOURCES: dict[str, type[Entry]] = {
    "race": Race,
    "class": CharacterClass,
    "proficiencies": Proficiency,
}
"""What grants passives and skills."""
_ROMAN = {"I": 1, "II": 2, "III": 3, "IV": 4, "V": 5, "VI": 6}
_SLOT = re.compile(
    r"(?:(?:main|off|left|right)[ -]?hand|head|chest|shield|accessory|trinket|ring|other) ?: ?",
    re.I,
)
COINS = re.compile(
    r"(\d{1,9}|\d{1,3}(?:,\d{3}){1,2}) ?(?:gold(?: pieces| coins)?|gp?|coins)(?: left)?", re.I
)
_LIST_IT = "for it to count, list it under Passives or Skills"


def split_entries(text: str, section: str, library: Library, always: bool) -> list[str]:
    """`Longsword, Potion x2` is two entries, but `Bolt, power 4` is one."""
    if section == "equipment" and (slot := _SLOT.match(text)):
        text = text if is_details(text[slot.end() :]) else text[slot.end() :]
    commas = re.finditer(r"[,;|](?!\d{3})", masked(text.partition("\n")[0]))
    cuts = [0, *(comma.end() for comma in commas), len(text)]
    if len(cuts) > MAX_ENTRIES:  # prose, which is kept whole
        return [text]
    kinds = KINDS.get(section) or (SOURCES[section],)
    entries: list[str] = []
    described = False
    for start, end in pairwise(cuts):
        piece = text[start:end]
        bare = re.sub(r"^\s*(?:and |& )?", "", piece)
        name = split_name(bare.rstrip(" ,;|.")).name[:MAX_NAME]
        name = _proficiency_name(name, library)[0] if section == "proficiencies" else name
        # After `Hex: 80% to hit,` even `Slow` is a word about Hex.
        may_start = not described or section in ("equipment", "proficiencies")
        known = may_start and (
            in_library(name, kinds, library) or COINS.fullmatch(bare.strip(" ,;"))
        )
        if not entries or (known and not (described and is_details(bare))):
            entries.append(bare if entries else piece)
            described = False
        elif always and not described and not is_details(bare):
            entries.append(bare)
        else:
            entries[-1] += piece
        described = described or re.search(r" [-–—] |:", masked(piece)) is not None
    return [entry.rstrip(" ,;|") for entry in entries]


def read_source(text: str, section: str, library: Library) -> Understood:
    """A race, a class or a proficiency. One that no library has is kept by its name."""
    kind = SOURCES[section]
    text, whole = without_braces(text)
    name, rest, _ = split_name(text)
    found = Understood(name, marks={"to_advance": None})
    try:
        if whole is not None:
            data = {"name": name} | whole
        else:
            data = _level(found, rest, library) if kind is Proficiency else {}
            data |= _origin(found, kind, data, library)
            data |= _traits(found, kind, rest, library) if kind is not Proficiency else {}
        found.entry = validated(kind, data, library)
    except Unclear as doubt:
        found.doubt = doubt
    return found


def _origin(found: Understood, kind: type[Entry], level: Data, library: Library) -> Data:
    if known := in_library(found.name, (kind,), library):
        if kind is Proficiency and not level:
            found.remarks.append("it has no level, and is read as level 1")
        return {"use": known[1]}
    if not found.name or len(found.name) > MAX_NAME or (kind is Proficiency and not level):
        raise Unclear("it is in no library, and has no level")
    found.remarks.append(f"the {kind.noun} '{found.name}' is in no library, so grants nothing")
    return {"name": found.name}


def _traits(found: Understood, kind: type[Entry], words: str, library: Library) -> Data:
    """What the words give a race or a class. A sheet's stats hold its modifiers already."""
    passage = read_passage(words)
    if not (passage.parts or passage.unread):
        found.described = [one.text for one in passage.described]
        return {}
    traits = read_entry(f"{quoted(found.name)} {words}; home-made", (Passive,), library)
    if not isinstance(traits.entry, Passive):
        found.left_out = words.strip(" :-–—")
        found.remarks.append(f"'{shortened(found.left_out)}' is not simulated; {_LIST_IT}")
        return {}
    found.remarks[:], found.described = traits.remarks, traits.described
    passive = traits.entry.as_data()
    data: Data = {}
    if kind is Race and traits.entry.is_constant:
        bonuses = passive.pop("bonuses", {})
        data = {"modifiers": {key: bonuses.pop(key) for key in TOTALS if key in bonuses}}
        passive |= {"bonuses": bonuses} if bonuses else {}
    if passive.keys() - {"name", "description"}:
        known = in_library(found.name, (kind,), library)
        usual = getattr(kind.named(known[1], library), "passives", ()) if known else ()
        data["passives"] = [*usual, passive]
    return {key: value for key, value in data.items() if value}


def _level(found: Understood, words: str, library: Library) -> Data:
    found.name, level = _proficiency_name(found.name, library)
    passage = read_passage(words)
    said = passage.parts.take_keys(["level", "figure", "to_advance"])
    found.marks = {"to_advance": said.pop("to_advance", None)}
    if len(levels := {level, *said.values()} - {None}) > 1:
        raise Unclear("it has two levels")
    found.described = [one.text for one in passage.described]
    if others := [one.text for one in (*passage.unread, *passage.parts)]:
        found.left_out = ", ".join(others)
        found.remarks.append(f"'{shortened(found.left_out)}' is not simulated; {_LIST_IT}")
    return {"level": levels.pop()} if levels else {}


def _proficiency_name(name: str, library: Library) -> tuple[str, int | None]:
    """`(Archery)`, `Archery Proficiency` and `Archery 2` all name Archery."""
    shape = r"\(?(.+?)\)?(?: proficiency)?(?: (\d{1,4}|I{1,3}|I?VI?))?"
    found = (
        None if library.find(Proficiency.shelves, name) else re.fullmatch(shape, name[:200], re.I)
    )
    if not found or not slug(found[1]) or not in_library(found[1], (Proficiency,), library):
        return name, None
    return found[1], (_ROMAN.get(found[2].upper()) or int(found[2])) if found[2] else None
