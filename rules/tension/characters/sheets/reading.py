"""From a posted sheet to a combatant, with a warning for all that is not simulated."""

import re
from typing import Any, NamedTuple

from ....errors import InputError
from ....files.document import Document, Place
from ....files.library import Entry, Library, Reading
from ....files.model import FORMAT
from ....files.names import slug
from ....sheets import ReadLine, SheetReading
from ....wording import keys_in_words
from ...abilities import Ability, Gear, Item, Skill, Spell, Weapon
from ...combatant import SECTIONS, TensionCombatant
from ...house import STANDARD, TensionRules
from ...traits import Passive, Proficiency
from ...words import DEGREES, STATS
from ..advancement import proficiency_cost
from ..creation import with_item
from .derived import Derived
from .details import as_mapping, parts_of
from .entries import Found, read_entry, split_entries
from .figures import FIXED, Figure, read_figure
from .form import MAX_ENTRIES, NUMBER_LABELS, TITLES, is_blank, unquoted
from .layout import Layout, Listed, lay_out

HOMES: dict[type[Entry], str] = {
    **{Weapon: "spare_weapons", Gear: "gear", Item: "items", Spell: "spells", Skill: "skills"},
    **{Passive: "passives", Proficiency: "proficiencies"},
}
PLAIN_NUMBERS = ("level", "experience", "skill_experience", "points", "funds")


class Sheet(NamedTuple):
    character: TensionCombatant
    warnings: tuple[str, ...]


def parse_sheet(
    text: str,
    source: str = "the sheet",
    library: Library | None = None,
    house: TensionRules = STANDARD,
) -> Sheet:
    """Plain text, BBCode or Markdown. Raises InputError where a value is missing or unclear."""
    return _Reader(lay_out(text, source), library or Library("tension"), house).sheet()


def read_post(text: str, source: str, library: Library | None, house: TensionRules) -> SheetReading:
    character, warnings = parse_sheet(text, source, library, house)
    return SheetReading(character, (), warnings)


def read_words(text: str, shelf: str, library: Library) -> tuple[ReadLine, ...]:
    section = shelf if shelf in SECTIONS else "equipment"
    lines = []
    for number, line in enumerate(filter(str.strip, text.splitlines()), 1):
        try:
            found = read_entry(line, section, library, Document(None, "the words"))
        except InputError as error:
            lines.append(ReadLine(number, line, warnings=(str(error),)))
            continue
        if found is None:
            lines.append(ReadLine(number, line, warnings=("it is not known what this does",)))
        else:
            said = keys_in_words(found.entry.as_data())
            lines.append(ReadLine(number, line, said, tuple(found.warnings), found.entry))
    return tuple(lines)


def granted(character: TensionCombatant) -> list[tuple[Entry, str]]:
    """The passives and skills that come with its race, class and proficiencies, and from which."""
    sources = {"race": character.race, "class": character.character_class}
    innate = [(p, word) for word, source in sources.items() if source for p in source.passives]
    grants = (grant for known in character.proficiencies for grant in known.earned)
    return [*innate, *((one, "proficiency") for g in grants if (one := g.passive or g.skill))]


class _Reader:
    def __init__(self, layout: Layout, library: Library, house: TensionRules) -> None:
        self.layout = layout
        self.library = library
        self.house = house
        self.data: dict[str, Any] = {home: [] for home in HOMES.values()} | {"spent": {}}
        self.notes: dict[str, list[Listed]] = {}
        self.warnings: list[tuple[int, str]] = []
        self.figures: dict[str, Figure] = {}
        self.wielded: list[tuple[bool | None, Entry]] = []
        self.entries = 0

    def sheet(self) -> Sheet:
        self.read_figures()
        self.read_heading()
        self.read_section("proficiencies", set())
        innate = self.character()
        given = {slug(entry.name) for entry, _ in granted(innate)}
        for section in SECTIONS[:4]:
            self.read_section(section, given)
        self.wield()
        self.read_statuses()
        self.read_extra()
        derived = Derived(self.layout, self.figures, self.house, self.data, self.warn)
        derived.take_totals(self.character())
        derived.take_hp(whole := self.character())
        derived.take_caps(whole)
        self.check_training(whole)
        self.take_notes()
        source = self.layout.source
        ordered = sorted(self.warnings, key=lambda warning: warning[0])
        texts = (f"{source}, line {n}: {text}" if n else f"{source}: {text}" for n, text in ordered)
        return Sheet(self.character(), tuple(texts))

    def character(self) -> TensionCombatant:
        lines: dict[Place, int] = {}
        for key, line in self.layout.fields.items():
            lines[("stats", key) if key in STATS else (key,)] = line.number
        document = Document(self.data, self.layout.source, lines)
        return TensionCombatant.read(document, Reading(self.library))

    def warn(self, number: int, text: str) -> None:
        self.warnings.append((number, text))

    def entry(self, number: int, text: str, section: str) -> Found | None:
        place = Document(None, self.layout.source, {(): number})
        if found := read_entry(text, section, self.library, place):
            self.warnings += [(number, warning) for warning in found.warnings]
        return found

    def read_figures(self) -> None:
        for key in NUMBER_LABELS:
            if figure := read_figure(self.layout, key):
                self.figures[key] = figure
                if figure.remark and (key, figure.remark) != ("hp", FIXED):
                    self.layout.keep(figure.number, f"On {TITLES[key]}: {figure.remark}")
                    if re.search(r"\d", figure.remark):
                        total = f"{TITLES[key]} is read as {figure.value} in all"
                        self.warn(figure.number, f"{total}, with nothing added for {figure.remark}")
        if (version := self.figures.get("format")) and version.value != FORMAT:
            cause = f"this Foecraft reads format {FORMAT}, not {version.value}; a newer one may"
            raise self.layout.error(version.number, cause)
        if missing := [TITLES[key] for key in ("name", *STATS) if key not in self.layout.fields]:
            example = "Name: Aria" if missing[0] == "Name" else f"{missing[0]}: 12"
            cause = f"no value for {', '.join(missing)}; give each a line such as '{example}'"
            raise InputError(f"{self.layout.source}: {cause}")
        self.data["stats"] = {stat: self.figures[stat].value for stat in STATS}
        self.data |= {key: self.figures[key].value for key in PLAIN_NUMBERS if key in self.figures}
        if "level" not in self.figures:
            self.warn(0, "there is no Level, so it is read as 1")

    def read_heading(self) -> None:
        for key, line in self.layout.fields.items():
            if key in ("name", "player", "gender"):
                self.data[key] = unquoted(line.text)
            elif key in ("race", "class"):
                if found := self.entry(line.number, line.text, key):
                    self.data[key] = found.entry
                else:
                    self.layout.keep(line.number, f"On {TITLES[key]}: {line.text}")

    def read_section(self, section: str, given: set[str]) -> None:
        for listed in self.layout.sections.get(section, ()):
            text = listed.text
            if section == "proficiencies" and not listed.kept:
                text = re.sub(r"(?i)^(?:\(\d\)|proficiency \d\b)[\s:–—-]*", "", text)
                if is_blank(re.sub(r"(?i)level\W*0|points to advance\W*[01]", "", text)):
                    continue
            if listed.kept or text.startswith(","):
                self.keep(section, Listed(listed.number, text if listed.kept else listed.text))
                continue
            for piece in split_entries(text, section, self.library, listed.inline):
                self.entries += 1
                if self.entries > MAX_ENTRIES:
                    cause = f"more than the limit of {MAX_ENTRIES} entries; put prose under 'Notes'"
                    raise self.layout.error(listed.number, cause)
                self.read_listed(Listed(listed.number, piece), section, given)

    def read_listed(self, listed: Listed, section: str, given: set[str]) -> None:
        coins = re.fullmatch(r"(?i)(\d{1,9}) ?(?:gold|gp?|coins)(?: left)?", listed.text)
        if coins and section == "equipment" and "funds" not in self.data:
            self.data["funds"] = coins[1]
        elif section != "equipment" and self.repeats_a_grant(listed, section, given):
            return
        elif found := self.entry(listed.number, listed.text, section):
            self.add(listed, found)
        else:
            self.keep(section, listed)

    def repeats_a_grant(self, listed: Listed, section: str, given: set[str]) -> bool:
        """The form has players list what they were granted, which must not count twice."""
        parts = parts_of(listed.text)
        name = slug(parts.name)
        if parts.whole is not None or section == "proficiencies":
            return False
        if section == "passives":
            source = self.library.find(Proficiency.shelves, name.removesuffix("-proficiency"))
            given = given | {
                name
                for held in self.data["proficiencies"]
                if source and held.name == source["name"]
            }
        own = self.library.find((*Passive.shelves, *Skill.shelves, *Spell.shelves), name)
        if name not in given or (own and not parts.mentions("granted")):
            return False
        details, words = parts.take(lambda key, _: key in ("granted", "left", "uses"))
        if "left" in details:
            self.spend(listed.number, parts.name, int(details["uses"]), int(details["left"]))
        if words:
            self.layout.keep(listed.number, f"On {parts.name}: {words}")
        return True

    def keep(self, section: str, listed: Listed) -> None:
        self.notes.setdefault(section, []).append(listed)
        name = parts_of(listed.text).name[:80]
        cause = "is in no library and has no numbers that can be used"
        self.warn(listed.number, f"'{name}' {cause}: it is kept, but not simulated")

    def add(self, listed: Listed, found: Found) -> None:
        number, entry, home = listed.number, found.entry, HOMES[type(found.entry)]
        if "left" in found.marks and isinstance(entry, Ability):
            self.spend(number, entry.name, entry.uses or 0, int(found.marks["left"]))
        if isinstance(entry, Weapon):
            self.wielded.append((found.marks.get("wielded"), entry))
        elif isinstance(entry, Item):
            self.data[home] = with_item(self.data[home], entry)
        elif isinstance(entry, Gear) and found.marks.get("wielded") is False:
            self.notes.setdefault("equipment", []).append(listed)
            self.warn(number, f"the spare {entry.name} is kept, but not simulated")
        else:
            self.data[home].append(entry)
        if isinstance(entry, Proficiency):
            self.check_proficiency(number, entry, found.marks.get("to_advance"))

    def spend(self, number: int, name: str, uses: int, left: int) -> None:
        if left > uses:
            raise self.layout.error(number, f"'{name}' cannot have {left} of {uses} left")
        if left < uses:
            self.data["spent"][name] = self.data["spent"].get(name, 0) + uses - left

    def check_proficiency(self, number: int, known: Proficiency, to_advance: str | None) -> None:
        names = [slug(held.name) for held in self.data["proficiencies"]]
        if names.count(slug(known.name)) > 1:
            raise self.layout.error(number, f"the proficiency '{known.name}' is listed twice")
        if len(names) == self.house.max_proficiencies + 1:
            self.warn(number, f"a character has at most {len(names) - 1} proficiencies")
        if known.level > len(known.grants) > 0:
            self.warn(number, f"'{known.name}' grants nothing above level {len(known.grants)}")
        cost = proficiency_cost(known.level + 1, self.house)
        if to_advance is not None and int(to_advance) != cost:
            rule = f"level {known.level + 1} of '{known.name}' costs {cost}"
            self.warn(number, f"Points to advance is {to_advance}, but {rule}")

    def wield(self) -> None:
        """The weapon marked as equipped, or else the first that is not marked as spare."""
        marks = [mark for mark, _ in self.wielded]
        weapons = [weapon for _, weapon in self.wielded]
        if held := [marks.index(mark) for mark in (True, None) if mark in marks]:
            self.data["weapon"] = weapons.pop(held[0])
        self.data["spare_weapons"] = weapons

    def read_statuses(self) -> None:
        if (line := self.layout.fields.get("statuses")) is None:
            return
        self.data["statuses"] = {}
        for written in re.split(r"[,;/&]| and ", line.text):
            words = re.findall(r"\w+", written.casefold())
            status = [s for s in ("burn", "poison") if any(word.startswith(s) for word in words)]
            degree = [d for d in DEGREES[1:] if d in words or f"{d}ly" in words]
            if len(status) == len(degree) == 1 and len(words) == 2:
                self.data["statuses"][status[0]] = degree[0]
            elif words:
                self.layout.keep(line.number, f"On Status: {written.strip()}")
                if status:
                    example = f"{status[0].capitalize()} (light)"
                    self.warn(line.number, f"to be simulated, a status is written as '{example}'")

    def read_extra(self) -> None:
        """What the form has no line for, such as a persona or tactics."""
        if (line := self.layout.fields.get("extra")) is None:
            return
        extra = as_mapping(line.text)
        if extra is None or not isinstance(spent := extra.pop("spent", {}), dict):
            raise self.layout.error(line.number, "this line is no longer as Foecraft wrote it")
        if clash := extra.keys() & {*self.data, "sheet", "use"}:
            raise self.layout.error(line.number, f"'{min(clash)}' cannot be given on this line")
        self.data |= extra | {"spent": self.data["spent"] | spent}

    def check_training(self, character: TensionCombatant) -> None:
        """A player with an Iron Sword and L. Sword will expect the one to help the other."""
        weapon = character.weapon
        if weapon is None or weapon.kind:
            return
        kinds = {slug(str(w.get("kind"))) for w in self.library.shelf("weapons").values()}
        for known in character.proficiencies:
            helped = {slug(w) for g in known.earned if g.passive for w in g.passive.applies_to}
            if helped & kinds and slug(weapon.name) not in helped:
                fix = f"if it should, add '(kind {min(helped & kinds)})' to the weapon"
                self.warn(0, f"'{known.name}' does not apply to '{weapon.name}'; {fix}")

    def take_notes(self) -> None:
        if loose := sorted(self.layout.sections.get("notes", ()), key=lambda note: note.number):
            self.notes["notes"] = loose
            # A short line with a number in it may be a stat under another name, so each is shown.
            figures = [n for n in loose if len(n.text) <= 60 and re.search(r"\d", n.text)][:20]
            for note in figures:
                self.warn(note.number, f"kept as a note, not simulated: '{note.text}'")
            if prose := [note for note in loose if note not in figures]:
                more = f" and {len(prose) - 1} more" if len(prose) > 1 else ""
                shown = f"'{prose[0].text[:60]}'{more}"
                self.warn(prose[0].number, f"kept as notes, not simulated: {shown}")
        self.data["notes"] = {key: [n.text for n in notes] for key, notes in self.notes.items()}
