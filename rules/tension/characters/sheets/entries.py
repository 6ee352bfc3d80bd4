"""Turns the entries of a sheet into weapons, gear, spells and the rest."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from ....files.document import Document
from ....files.library import Entry, Library, Reading
from ....files.names import slug
from ...abilities import Ability, Gear, Item, Skill, Spell, Weapon
from ...traits import CharacterClass, Passive, Proficiency, Race
from ...words import ATTRIBUTES
from .details import Details, Parts, is_details, parts_of
from .form import MAX_ENTRIES, masked

KINDS: dict[str, tuple[type[Entry], ...]] = {
    "race": (Race,),
    "class": (CharacterClass,),
    "equipment": (Weapon, Gear, Item),
    "passives": (Passive,),
    "skills": (Skill, Spell),  # a skill may be made in place of a spell
    "spells": (Spell, Skill),
    "proficiencies": (Proficiency,),
}
_EFFECTS = ("heals", "restores", "revives", "drains", "inflicts", "cures", "reveals", "hides")
_MENDING = re.compile(
    r"(?i)\b(?:heal(?:s|ing|th)?|cur(?:es?|a)|mend(?:s|ing)?|regen\w*|first aid)\b"
)
_SHOT = re.compile(
    r"(?i)gun\b|pistol|rifle|musket|revolver|javelin|darts?\b|shuriken|throwing|sling"
)
_ROMAN = {"I": "1", "II": "2", "III": "3", "IV": "4", "V": "5", "VI": "6"}
_SLOT = r"(?:(?:main|off|left|right)[ -]?hand|head|chest|shield|accessory|trinket|ring|other) ?: ?"


@dataclass
class Found:
    entry: Entry
    marks: Details  # what the line says of this character's copy: wielded, left, to_advance
    warnings: list[str] = field(default_factory=list)


def split_entries(text: str, section: str, library: Library, always: bool) -> list[str]:
    """`Longsword, Potion x2` is two entries, but `Bolt, power 4` is one."""
    if section == "equipment":
        slot = re.match(_SLOT, text, re.I)
        text = text[slot.end() :] if slot and not is_details(text[slot.end() :]) else text
    cuts = [0, *(comma.end() for comma in re.finditer(r"[,;|](?!\d{3})", masked(text))), len(text)]
    if len(cuts) > MAX_ENTRIES:  # prose, which is kept whole
        return [text]
    entries: list[str] = []
    for start, end in pairwise(cuts):
        piece = text[start:end]
        bare = re.sub(r"^\s*(?:and |& )?", "", piece)
        parts = parts_of(bare.rstrip(" ,;|."))
        if section == "proficiencies":
            _trim_proficiency(parts, library)
        known = _in_library(parts.name, KINDS[section], library)
        described = always and bool(entries) and re.search(r" [-–—] |:", masked(entries[-1]))
        if not entries or (not is_details(bare) and (known or (always and not described))):
            entries.append(bare if entries else piece)
        else:
            entries[-1] += piece
    return [entry.rstrip(" ,;|") for entry in entries]


def read_entry(text: str, section: str, library: Library, place: Document) -> Found | None:
    """None if there is nothing in it to simulate. `place` gives errors their file and line."""
    parts = parts_of(text)
    kinds = tuple(k for k in KINDS[section] if parts.mentions("noun") == k.noun) or KINDS[section]
    warnings: list[str] = []
    data: dict[str, Any]
    if section == "proficiencies":
        _trim_proficiency(parts, library)
    if parts.whole is not None:
        kind, data = kinds[0], {"name": parts.name} | parts.whole
    elif known := _in_library(parts.name, kinds, library):
        kind, data = known[0], {"use": known[1]}
    elif (kind := _own_kind(parts, kinds, library)) is None:
        return None
    else:
        data = {"name": parts.name}
        if kind is Weapon and (like := _weapon_like(parts.name, library)):
            data["use"] = like
            warnings.append(f"'{parts.name}' is taken for a kind of {like}")
        elif kind is Weapon and parts.mentions("ranged") is None and _SHOT.search(parts.name):
            data["ranged"] = True
            warnings.append(f"'{parts.name}' is taken to be ranged; if not, add '(melee)'")

    details, words = parts.take(lambda key, value: _fits(kind, key, value))
    marks = {key: details.pop(key) for key in ("wielded", "left", "to_advance") if key in details}
    data |= _keys(kind, details)
    if "power" in details and kind is not Weapon and _mends(parts, data, kind, library):
        data["heals"] = data.pop("power")
        warnings.append(f"'{parts.name}' is taken to heal; if it harms, add '(target foe)'")
    if "use" not in data and parts.whole is None:
        if kind in (Race, CharacterClass) or (kind is Proficiency and "level" in data):
            warnings.append(f"the {kind.noun} '{parts.name}' is in no library, so grants nothing")
        elif not _acts(kind, data):
            return None
    if kind is Proficiency and "level" not in data and parts.whole is None:
        warnings.append(f"'{parts.name}' has no level, and is read as level 1")
    if words:
        data["description"] = words
        warnings.append(f"'{parts.name}' is simulated, but these words are only kept: {words}")
    entry = kind.read(Document(data, place.source, place.lines), Reading(library))
    return Found(entry, marks, warnings)


def _in_library(
    name: str, kinds: tuple[type[Entry], ...], library: Library
) -> tuple[type[Entry], str] | None:
    plain = re.sub(r"(?i)\barmour\b", "armor", re.sub(r"(?i)^(?:an?|one) ", "", name))
    for spelling in (name, plain, re.sub("[sS]$", "", plain)):
        for kind in kinds:
            if library.find(kind.shelves, spelling):
                return kind, spelling
    joined = slug(plain).replace("-", "")  # Chainmail, Long Sword
    for kind in kinds:
        for known in library.names(*kind.shelves):
            if slug(known).replace("-", "") == joined:
                return kind, known
    return None


def _own_kind(parts: Parts, kinds: tuple[type[Entry], ...], library: Library) -> type[Entry] | None:
    """What a player's own invention is, from the details that it has."""
    if not parts.name.strip() or len(parts.name) > 80:
        return None
    if kinds != KINDS["equipment"]:
        return Skill if Skill in kinds and parts.mentions("interrupt") else kinds[0]
    if parts.mentions("power") is not None:
        counted = parts.mentions("count") or parts.mentions("uses")
        return Item if counted and parts.mentions("crit") is None else Weapon
    if parts.mentions("armor") or parts.mentions("magic_resist"):
        return Gear
    if len(parts.name.split()) == 2 and _weapon_like(parts.name, library):
        return Weapon
    # A Ring of Might (+2 Body) is not used up, and the sheet's Body holds its bonus already.
    used_up = ("count", "uses", "turns", "noun", *_EFFECTS)
    return Item if any(parts.mentions(key) for key in used_up) else None


def _mends(parts: Parts, data: dict[str, Any], kind: type[Entry], library: Library) -> bool:
    """Players give a healing spell a power too, and that is no damage."""
    if kind is Passive or "heals" in data or data.get("target") in ("foe", "foes", "attacker"):
        return False
    if "use" in data:
        return "heals" in (library.find(kind.shelves, data["use"]) or ())
    return "target" in data or _MENDING.search(parts.name + parts.rest) is not None


def _weapon_like(name: str, library: Library) -> str | None:
    """An Elven Longbow is a Longbow, so it is ranged and Archery applies to it."""
    words = slug(name).split("-")
    endings = ["-".join(words[start:]) for start in range(1, len(words))]
    like = next(filter(None, (library.find(Weapon.shelves, end) for end in endings)), None)
    if like is None and words[-1].endswith("bow"):
        like = library.find(Weapon.shelves, "Shortbow")
    return like["name"] if like else None


def _trim_proficiency(parts: Parts, library: Library) -> None:
    """`(Archery)`, `Archery Proficiency` and `Archery 2` all name Archery."""
    if parts.whole is None and not library.find(Proficiency.shelves, parts.name):
        name = re.fullmatch(r"\(?(.+?)\)?(?: proficiency)?(?: (\d+|I+|I?VI?))?", parts.name, re.I)
        if name and _in_library(name[1], (Proficiency,), library):
            parts.name = name[1]
            if name[2] and parts.mentions("level") is None:
                parts.phrases.insert(0, (0, 0, {"level": _ROMAN.get(name[2].upper(), name[2])}))


def _fits(kind: type[Entry], key: str, value: Any) -> bool:
    """Whether a detail has one clear meaning for this kind of entry."""
    ability = issubclass(kind, Ability)
    signed = str(value).startswith(("+", "-"))
    if key in ATTRIBUTES:
        if kind is Passive or (kind is Gear and key in Gear.model_fields):
            return True
        if key in ATTRIBUTES[:8]:
            return ability and kind is not Weapon and signed
        return ability and (not signed or (key == "power" and value.startswith("-")))
    others = {
        "noun": value == kind.noun,
        "granted": kind in (Passive, Skill),
        "wielded": kind in (Weapon, Gear),
        "left": ability,
        "turns": ability,
        "count": kind is Item or value == "1",
        "figure": kind in (Item, Proficiency),
        "to_advance": kind is Proficiency,
        "element": ability,
        "cost": kind in (Spell, Skill),  # on equipment it may as well be a price
    }
    return others.get(key, key in kind.model_fields)


def _keys(kind: type[Entry], details: Details) -> dict[str, Any]:
    """Details under the keys that the file models have for them."""
    data = {key: value for key, value in details.items() if key not in ("noun", "granted")}
    count = data.pop("count", None) or data.pop("figure", None)
    data.pop("figure", None)
    if count and kind in (Item, Proficiency):
        data.setdefault("uses" if kind is Item else "level", count)
    if kind is Passive:
        return {"bonuses": data} if data else {}
    if issubclass(kind, Ability):
        turns = data.pop("turns", None)
        if changes := {key: data.pop(key) for key in ATTRIBUTES[:8] if key in data}:
            data["modifies"] = changes | {"turns": turns}
        if "inflicts" in data and turns and not changes:
            data["inflicts"] = [status | {"turns": turns} for status in data["inflicts"]]
    return data


def _acts(kind: type[Entry], data: dict[str, Any]) -> bool:
    keys = ("power", "modifies", "bonuses", "armor", "magic_resist", *_EFFECTS)
    return kind is not Proficiency and any(key in data for key in keys)
