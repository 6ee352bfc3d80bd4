"""Reads back the description of a combatant, a race, a class or a proficiency."""

from functools import cache
from typing import Any

from ...files.library import Entry
from ...phrases.grammar import Grammar
from ...phrases.scanning import Scan
from ...phrases.tokens import CLAUSE_ENDS
from ..abilities import Gear, Item, Skill, Spell, Weapon
from ..passives import CharacterClass, Passive, Proficiency, Race
from ..words import STATS
from .parts import Context, Unclear
from .phrases import grammar
from .phrases.conditions import UNSAID
from .phrases.nouns import several

_HELD: dict[str, tuple[str, type[Entry]]] = {
    "weapon": ("weapon", Weapon),
    "spare weapon": ("spare_weapons", Weapon),
    "gear": ("gear", Gear),
    "spare gear": ("spare_gear", Gear),
    "spell": ("spells", Spell),
    "skill": ("skills", Skill),
    "item": ("items", Item),
    "passive": ("passives", Passive),
    "race": ("race", Race),
    "class": ("class", CharacterClass),
    "proficiency": ("proficiencies", Proficiency),
    "grants skill": ("grants", Skill),
    "grants passive": ("grants", Passive),
}
_SINGLE = ("weapon", "race", "class")


@cache
def _grammar() -> Grammar:
    built = grammar()
    built.add_meanings("owned", {noun: noun for noun in _HELD})
    built.add("boost", {"<signed> [%] <attribute>": lambda signed, attribute: {attribute: signed}})
    built.add("detail", _PARTS)
    return built


def _tactic(do: str, target: str | None = None, percent: int = 100, conditions: str = "") -> Any:
    tactic = {"do": do, "target": target, "chance": percent, "if": conditions or None}
    return {"tactics": [tactic]}


def _number(attribute: str, n: int) -> dict[str, Any] | None:
    if attribute in STATS:
        return {"stats": {attribute: n}}
    return {attribute: n} if attribute in ("armor", "magic_resist") else None


def _modifiers(first: dict[str, int], more: Any = ()) -> dict[str, Any]:
    return {"modifiers": {name: by for boost in (first, *more) for name, by in boost.items()}}


_PARTS: dict[str, Any] = {
    "<n> them": lambda n: {"count": n},
    "level <n>": lambda n: {"level": n},
    "<n> HP": lambda n: {"max_hp": n},
    "[natural] <attribute> <n>": _number,
    "<e:element> element | element (<e:word> | <e:quoted>)": lambda e: {"element": e},
    "tagged <first:label> {and <more:label>}": lambda **tags: {"tags": several(**tags)},
    "resists <ailments>": lambda ailments: {"resists": ailments},
    "immune to <ailments>": lambda ailments: {"immune": ailments},
    "<percent> chance each turn to recover from <ailment>": (
        lambda percent, ailment: {"recovers": {ailment: percent}}
    ),
    "[later] <held:owned> <name> [<group>]": lambda held, name, group=None: {
        "held": (held, name, group)
    },
    "starts with <n> HP": lambda n: {"hp": n},
    "starts with <n> CHARGES": lambda n: {"charges": n},
    "starts with <degree> <known_status>": (
        lambda degree, known_status: {"statuses": {known_status: degree}}
    ),
    "starts invisible": {"invisible": True},
    "starts with <percent> cover": lambda percent: {"cover": percent},
    "starts in <name>": lambda name: {"hazard": name},
    "arrives when <conditions>": lambda conditions: {"arrives": conditions.replace(UNSAID, "self")},
    "persona <label>": lambda label: {"persona": label},
    "dial <word>": lambda word: {"dial": word},
    "tactic <do:quoted> [on <target:quoted>] [with <percent> chance] [if <conditions>]": _tactic,
    "<first:boost> {and <more:boost>} at creation": _modifiers,
    "home made": {},
}


def combatant_data(text: str, context: Context) -> dict[str, Any]:
    """Only `describe` writes these."""
    scan = Scan(_grammar(), text)
    data: dict[str, Any] = {}
    unread = set(range(len(scan.tokens)))
    for start, end, part in scan.cover("detail"):
        unread -= set(range(start, end))
        if "held" in part:
            noun, name, group = part["held"]
            key, kind = _HELD[noun]
            entry = context.nested(kind, name, group)
            entry = {kind.noun: entry} if key == "grants" else entry
            part = {key: entry if key in _SINGLE else [entry]}
        for key, value in part.items():
            held = data.get(key)
            if held is not None and isinstance(value, list | dict) and key not in _SINGLE:
                value = held + value if isinstance(value, list) else held | value
            data[key] = value
    if any(scan.tokens[at].key not in CLAUSE_ENDS for at in unread):
        raise Unclear(f"it is not known what {context.name} is; name one from a library")
    return data
