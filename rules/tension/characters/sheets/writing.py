"""A combatant as a sheet to post, in the order of the form."""

from collections.abc import Iterator
from itertools import product

from ....errors import InputError
from ....files.library import Entry, Library
from ....files.markup import Style, bold, escape, shielded
from ....files.names import slug
from ....phrases.quoting import as_name, quoted
from ...abilities import Ability, Item, Skill, Weapon
from ...combatant import TensionCombatant
from ...house import STANDARD, TensionRules
from ...passives import Passive, Proficiency
from ...prose.describing import describe
from ...prose.kinds import KINDS
from ...prose.reading import read_entry
from ...words import GEAR_SLOTS, STATS
from ..advancement import proficiency_cost
from .derived import PLAIN_NUMBERS, as_written, figures_of
from .entries import read_source
from .figures import FIXED
from .form import FORMAT, TITLES
from .lists import HOMES, granted
from .reading import parse_sheet

FormLine = tuple[str, str]  # a field's key, "heading", "entry" or "name_line"; and the text
ON_THE_FORM = {
    *(*HOMES.values(), *PLAIN_NUMBERS, "name", "player", "gender", "race", "class", "stats"),
    *("armor", "magic_resist", "shortfall", "hp", "max_hp", "charges", "statuses", "weapon"),
    *("spare_gear", "spent", "notes"),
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
        rows = SheetWriter(character, library, house, quoting).rows()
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


class SheetWriter:
    def __init__(
        self, who: TensionCombatant, library: Library, house: TensionRules, quoting: tuple[str, ...]
    ) -> None:
        self.who = who
        self.library = library
        self.house = house
        self.quoting = quoting
        self.spent, self.figures = dict(who.spent), figures_of(who, house)

    def name(self, name: str | None) -> str:
        return quoted(name) if name and "names" in self.quoting else name or ""

    def rows(self) -> Iterator[FormLine]:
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
        places = [tag for piece in who.gear for tag in GEAR_SLOTS if tag in piece.tags]
        worn = ["worn"] * (len(places) > len(set(places)))
        yield from (("entry", self.entry(piece, "equipment", *worn)) for piece in who.gear)
        yield from (("entry", self.entry(one, "equipment", "spare")) for one in who.spare_gear)
        yield from self.listed("equipment", who.items)
        yield "heading", "Passives"
        yield from self.grants(Passive, who.passives)
        yield from self.listed("passives", who.passives)
        yield "heading", "Skills"
        yield from self.grants(Skill, who.skills)
        yield from self.listed("skills", who.skills)
        yield "heading", "Spells"
        charges, reserve = self.figures["charges"]
        yield "charges", as_written(charges, None if who.charges is None else reserve)
        yield "power_cap", as_written(*self.figures["power_cap"])
        yield from self.listed("spells", who.spells)

        yield "heading", "Proficiencies"
        for known in who.proficiencies:
            yield from self.proficiency(known)
        yield from self.listed("proficiencies", ())
        yield "heading", "Notes"
        yield from self.listed("notes", ())
        extra = {key: value for key, value in who.as_data().items() if key not in ON_THE_FORM}
        extra |= {"max_hp": who.max_hp} if isinstance(who.max_hp, str) else {}  # it has dice
        if extra := extra | ({"spent": self.spent} if self.spent else {}):
            yield "extra", quoted(extra)
        yield "format", str(FORMAT)

    def stats(self) -> Iterator[FormLine]:
        who = self.who
        yield "heading", "Stats"
        remark = FIXED if isinstance(who.max_hp, int) else ""
        yield "hp", f"{as_written(*self.figures['hp'])} {remark}"
        if who.statuses:
            yield "statuses", statuses_in_words(who)
        yield "level", str(who.level)
        yield "experience", f"{who.experience}/{self.house.level_experience}"
        for key in ("skill_experience", "points"):
            if getattr(who, key):
                yield key, str(getattr(who, key))
        yield from ((key, str(who.attribute(key))) for key in ("armor", "magic_resist", *STATS))

    def listed(self, section: str, entries: tuple[Entry, ...]) -> Iterator[FormLine]:
        yield from (("entry", self.entry(entry, section)) for entry in entries)
        for note in self.who.notes.get(section, ()):
            yield ("kept", quoted(note)) if "notes" in self.quoting else ("entry", note)

    def grants(self, kind: type[Entry], own: tuple[Entry, ...]) -> Iterator[FormLine]:
        seen = {slug(entry.name) for entry in own}
        for entry, source in granted(self.who):
            if isinstance(entry, kind) and slug(entry.name) not in seen:
                seen.add(slug(entry.name))
                marks = [f"from {source}", *self.uses_left(entry)]
                yield "entry", _with_details(self.name(entry.name), marks)

    def proficiency(self, known: Proficiency) -> Iterator[FormLine]:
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
        noun = [entry.noun] if section in KINDS and type(entry) is not KINDS[section][0] else []
        for draft in self.drafts(entry, name, [*marks, *left], noun):
            tidy = draft.isprintable() and "  " not in draft
            if tidy and self.reads_as(draft, entry, section):
                return draft
        whole = {key: value for key, value in entry.as_data().items() if key != "name"}
        return f"{_with_details(name, [*noun, *marks, *left])} {quoted(whole)}"

    def drafts(self, entry: Entry, name: str, marks: list[str], noun: list[str]) -> Iterator[str]:
        if isinstance(entry, Weapon):
            yield _with_details(name, [f"{entry.power}/{entry.accuracy}/{entry.crit}", *marks])
        counted = (
            isinstance(entry, Item) and entry.uses != 1 and not any("left" in m for m in marks)
        )
        yield _with_details(f"{name} x{getattr(entry, 'uses', 1)}" if counted else name, marks)
        flavour = [f"described as {quoted(entry.description)}"] if entry.description else []
        flavour += [f"also called {' and '.join(map(as_name, entry.aliases))}"] * bool(
            entry.aliases
        )
        for implied, said in product((True, False), ([], noun)):
            words = "; ".join([describe(entry, named=False, implied=implied), *flavour])
            yield f"{_with_details(name, [*said, *marks])}: {words}"

    def reads_as(self, text: str, entry: Entry, section: str) -> bool:
        if section in KINDS:
            found = read_entry(text, KINDS[section], self.library)
            return found.entry == entry and not found.warnings
        return read_source(text, section, self.library).entry == entry


def statuses_in_words(who: TensionCombatant) -> str:
    return ", ".join(f"{name.capitalize()} ({degree})" for name, degree in who.statuses.items())


def _with_details(name: str, details: list[str]) -> str:
    return f"{name} ({', '.join(details)})" if details else name
