"""A combatant as a sheet to post, in the order of the form."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ....errors import InputError
from ....files.document import Document
from ....files.library import Entry, Library
from ....files.markup import Style, bold, escape, shielded
from ....files.model import FORMAT
from ....files.names import slug
from ...abilities import Ability, Item, Skill, Weapon
from ...combatant import TensionCombatant
from ...house import STANDARD, TensionRules
from ...traits import Passive, Proficiency
from ...words import STATS
from ..advancement import proficiency_cost
from .entries import KINDS, read_entry
from .figures import FIXED
from .form import TITLES, quoted
from .reading import HOMES, PLAIN_NUMBERS, granted, parse_sheet

Row = tuple[str, str]  # a field's key, "heading", "entry" or "name_line"; and the text
ON_THE_FORM = {
    *(*HOMES.values(), *PLAIN_NUMBERS, "name", "player", "gender", "race", "class", "stats"),
    *("armor", "magic_resist", "shortfall", "hp", "max_hp", "charges", "statuses", "weapon"),
    *("spent", "notes"),
}


def write_sheet(
    character: TensionCombatant,
    style: Style = "plain",
    library: Library | None = None,
    house: TensionRules = STANDARD,
) -> str:
    """Text that `parse_sheet` reads back as the same character, with the same library."""
    library = library or Library("tension")
    drafts: list[tuple[str, TensionCombatant]] = []
    # Quotes are added only if the sheet would be misread without: around notes, then names too.
    for quoting in ((), ("notes",), ("notes", "names")):
        rows = _Writer(character, library, house, quoting).rows()
        text = "\n".join(_line(key, value, style) for key, value in rows) + "\n"
        try:
            drafts.append((text, parse_sheet(text, character.name, library, house).character))
        except InputError:
            if "names" in quoting:
                raise
        if drafts and drafts[-1][1] == character:
            break
    # It may still differ in ways that play the same, as when `hp` is given and is the maximum.
    return next(text for text, read in drafts if read == drafts[-1][1])


def _line(key: str, value: str, style: Style) -> str:
    markdown = style == "markdown"
    if key == "heading":
        return f"\n### {value}\n" if markdown else f"--- {bold(value, style)} -"
    text = escape(value, style) if markdown else shielded(escape(value, style))
    if key == "entry":
        return f"- {text}".rstrip()
    line = f"{text} -" if key == "name_line" else f"{bold(TITLES[key] + ':', style)} {text}"
    return f"- {line}".rstrip() if markdown else line.rstrip()


class _Writer:
    def __init__(
        self, who: TensionCombatant, library: Library, house: TensionRules, quoting: tuple[str, ...]
    ) -> None:
        self.who = who
        self.library = library
        self.house = house
        self.quoting = quoting
        self.spent = dict(who.spent)

    def name(self, name: str | None) -> str:
        return quoted(name) if name and "names" in self.quoting else name or ""

    def rows(self) -> Iterator[Row]:
        who = self.who
        yield "player", self.name(who.player)
        yield "name", self.name(who.name)
        for key, entry in (("race", who.race), ("class", who.character_class)):
            yield key, self.entry(entry, key) if entry else ""
        yield "gender", self.name(who.gender)
        yield from self.stats()

        yield "heading", "Equipment"
        if who.funds:
            yield "funds", str(who.funds)
        if who.weapon:
            yield "entry", self.entry(who.weapon, "equipment")
        yield from (("entry", self.entry(w, "equipment", "spare")) for w in who.spare_weapons)
        yield from self.listed("equipment", (*who.gear, *who.items))
        yield "heading", "Passives"
        yield from self.grants(Passive, who.passives)
        yield from self.listed("passives", who.passives)
        yield "heading", "Skills"
        yield from self.grants(Skill, who.skills)
        yield from self.listed("skills", who.skills)
        yield "heading", "Spells"
        reserve = who.full_charges(self.house)
        yield "charges", f"{reserve}" if who.charges is None else f"{who.charges}/{reserve}"
        yield "power_cap", str(self.house.spell_cap_per_mind * who.attribute("mind"))
        yield from self.listed("spells", who.spells)

        yield "heading", "Proficiencies"
        for known in who.proficiencies:
            yield from self.proficiency(known)
        yield from self.listed("proficiencies", ())
        yield "heading", "Notes"
        yield from self.listed("notes", ())
        extra = {key: value for key, value in who.as_data().items() if key not in ON_THE_FORM}
        if extra := extra | ({"spent": self.spent} if self.spent else {}):
            yield "extra", quoted(extra)
        yield "format", str(FORMAT)

    def stats(self) -> Iterator[Row]:
        who, full = self.who, self.who.full_hp(self.house)
        yield "heading", "Stats"
        yield "hp", f"{full if who.hp is None else who.hp}/{full} {FIXED if who.max_hp else ''}"
        if who.statuses:
            yield "statuses", ", ".join(f"{s.capitalize()} ({d})" for s, d in who.statuses.items())
        yield "level", str(who.level)
        yield "experience", f"{who.experience}/{self.house.level_experience}"
        for key in ("skill_experience", "points"):
            if getattr(who, key):
                yield key, str(getattr(who, key))
        yield from ((key, str(who.attribute(key))) for key in ("armor", "magic_resist", *STATS))

    def listed(self, section: str, entries: tuple[Entry, ...]) -> Iterator[Row]:
        yield from (("entry", self.entry(entry, section)) for entry in entries)
        for note in self.who.notes.get(section, ()):
            yield ("kept", quoted(note)) if "notes" in self.quoting else ("entry", note)

    def grants(self, kind: type[Entry], own: tuple[Entry, ...]) -> Iterator[Row]:
        seen = {slug(entry.name) for entry in own}
        for entry, source in granted(self.who):
            if isinstance(entry, kind) and slug(entry.name) not in seen:
                seen.add(slug(entry.name))
                marks = [f"from {source}", *self.uses_left(entry)]
                yield "entry", _with_details(self.name(entry.name), marks)

    def proficiency(self, known: Proficiency) -> Iterator[Row]:
        name = self.name(known.name)
        if self.reads_as(f"{name} (level {known.level})", known, "proficiencies"):
            yield "name_line", name
            yield "level", str(known.level)
            yield "to_advance", str(proficiency_cost(known.level + 1, self.house))
        else:
            yield "entry", self.entry(known, "proficiencies")

    def uses_left(self, entry: Entry) -> list[str]:
        if not isinstance(entry, Ability) or not 0 < self.spent.get(entry.name, 0) <= (
            entry.uses or 0
        ):
            return []
        return [f"{(entry.uses or 0) - self.spent.pop(entry.name)} of {entry.uses} left"]

    def entry(self, entry: Entry, section: str, *marks: str) -> str:
        """The shortest way of writing it that reads back equal."""
        name, left = self.name(entry.name), self.uses_left(entry)
        data = entry.as_data()
        numbers = []
        if isinstance(entry, Weapon):
            numbers = [f"{entry.power}/{entry.accuracy}/{entry.crit}"]
            data = {k: v for k, v in data.items() if k not in ("power", "accuracy", "crit")}
        label = name
        if isinstance(entry, Item) and (data.pop("uses", None) is not None) and not left:
            label = f"{name} x{entry.uses}"
        noun = [entry.noun] if len(KINDS[section]) > 1 else []
        for details in ([], _phrases(data), [*noun, *_phrases(data)]):
            text = _with_details(label, [*numbers, *details, *marks, *left])
            for draft in (text, f"{text} - {entry.description}"):
                tidy = draft.isprintable() and "  " not in draft
                if tidy and self.reads_as(draft, entry, section):
                    return draft
        whole = {key: value for key, value in entry.as_data().items() if key != "name"}
        return f"{_with_details(name, [*noun, *marks, *left])} {quoted(whole)}"

    def reads_as(self, text: str, entry: Entry, section: str) -> bool:
        with suppress(InputError):
            found = read_entry(text, section, self.library, Document(None, entry.name))
            return found is not None and found.entry == entry
        return False


def _with_details(name: str, details: list[str]) -> str:
    return f"{name} ({', '.join(details)})" if details else name


def in_words(entry: Entry) -> str:
    """What it is and does, for a list. Unlike a sheet's line, this need not read back."""
    data = entry.as_data()
    said = [entry.noun, *data.get("tags", ())[:1]][-1:]
    if isinstance(entry, Weapon):
        said = [f"{entry.power}/{entry.accuracy}/{entry.crit} {entry.kind or entry.noun}"]
        data = {k: v for k, v in data.items() if k not in ("power", "accuracy", "crit", "kind")}
    if ability := data.pop("ability", None):
        data["casts"] = ability["name"]
    unsaid = ("aliases", "tags", "price", "weight")
    return ", ".join(said + _phrases({k: v for k, v in data.items() if k not in unsaid}))


def _phrases(data: dict[str, Any]) -> list[str]:
    """Keys in a player's words. What these cannot say fails to read back, and goes in braces."""
    phrases: list[str] = []
    for key, value in data.items():
        words = key.replace("_", " ")
        if key in ("name", "description"):
            continue
        if key in ("bonuses", "modifies"):
            for name, by in value.items():
                title = TITLES.get(name, name)
                phrases.append(f"{by} turns" if name == "turns" else f"{by:+} {title}")
        elif key == "inflicts":
            for one in value:
                faces = ["d4", "/".join(one["d4"])] if "d4" in one else []
                degree = [one["degree"]] if "degree" in one else []
                phrases.append(" ".join(["inflicts", *degree, one["status"], *faces]))
        elif key == "cures":
            phrases += (f"cures {status}" for status in value)
        elif key == "damage":
            phrases.append(value)
        elif isinstance(value, bool):
            phrases.append(words)
        else:
            phrases.append(f"{words} {value}{'%' if key in ('accuracy', 'crit') else ''}")
    return phrases
