"""Parts a sheet's lists into entries, and reads its race, its class and its proficiencies."""

import re
from itertools import pairwise
from typing import Any

from ....files.library import Entry, Library
from ....files.names import slug
from ....limits import MAX_NAME
from ....phrases.naming import split_name
from ....phrases.quoting import masked
from ...passives import CharacterClass, Proficiency, Race
from ...prose.binding import is_trait
from ...prose.kinds import KINDS
from ...prose.names import in_library
from ...prose.passage import Passage, Unread
from ...prose.reading import Understood, is_details, validate, without_braces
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
    passage = Passage(rest)
    data: dict[str, Any] = {}
    if kind is Proficiency and whole is None:
        name, level = _proficiency_name(name, library)
        data = _level(passage, level)
    found = Understood(name, noun=kind.noun)
    found.marks = {"to_advance": passage.mentions("to_advance")}
    known = in_library(name, (kind,), library)
    if whole is not None:
        data = {"name": name} | whole
    elif known:
        data["use"] = known[1]
    elif not name or len(name) > MAX_NAME or (kind is Proficiency and not data):
        found.unread.append(Unread(text, "it is in no library, and has no level"))
        return found
    else:
        data["name"] = name
        found.guesses.append(f"the {kind.noun} '{name}' is in no library, so grants nothing")
    if kind is Proficiency and whole is None and "level" not in data:
        found.guesses.append("it has no level, and is read as level 1")
    for fact in passage.facts:
        if kind is Race and is_trait(fact, "bonuses") and not (fact.turns or passage.of("if")):
            # A sheet's stats hold these already.
            data["modifiers"] = data.get("modifiers", {}) | fact.use()[1]
        fact.used = fact.used or fact.kind in ("mention", "object")
    unread, flavour = passage.leftovers(strict=True)
    found.unread = [Unread(one.text, _LIST_IT) for one in unread]
    validate(found, kind, data | ({"description": flavour} if flavour else {}), library)
    return found


def _level(passage: Passage, level: int | None) -> dict[str, Any]:
    for fact in passage.of("key"):
        said = fact.value.get("level", fact.value.get("figure"))
        if "to_advance" in fact.value or (said is not None and level in (None, said)):
            fact.use()
            level = level if said is None else said
    return {} if level is None else {"level": level}


def _proficiency_name(name: str, library: Library) -> tuple[str, int | None]:
    """`(Archery)`, `Archery Proficiency` and `Archery 2` all name Archery."""
    shape = r"\(?(.+?)\)?(?: proficiency)?(?: (\d{1,4}|I{1,3}|I?VI?))?"
    found = (
        None if library.find(Proficiency.shelves, name) else re.fullmatch(shape, name[:200], re.I)
    )
    if not found or not slug(found[1]) or not in_library(found[1], (Proficiency,), library):
        return name, None
    return found[1], (_ROMAN.get(found[2].upper()) or int(found[2])) if found[2] else None
