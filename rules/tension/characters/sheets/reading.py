"""From a posted sheet to a combatant, with a warning for all that is not simulated."""

import re
from dataclasses import replace
from typing import NamedTuple

from ....errors import InputError, check_format
from ....files.document import Document, Place
from ....files.library import Library, ReadContext
from ....files.markup import Line
from ....phrases.quoting import unquoted
from ....sheets import ReadLine, SheetReading, located
from ....wording import listed
from ...combatant import TensionCombatant
from ...house import STANDARD, TensionRules
from ...passives import CharacterClass
from ...prose.names import in_library
from ...prose.reading import as_mapping
from ...words import DEGREES, STATS
from .derived import PLAIN_NUMBERS, DerivedValues, figures_of
from .figures import FIXED, Figure, read_figure
from .form import FORMAT, NUMBER_LABELS, OTHER_STATS, TITLES
from .layout import lay_out
from .lists import ListReader

_OTHER_STATS = re.compile(rf"(?i)\b({OTHER_STATS})\b(?=\W{{0,3}}\d)")
_IN_WORDS = {
    **dict.fromkeys(("hp", "max_hp"), "{} of {} HP"),
    **{"charges": "{} of {} charges", "power_cap": "spells deal at most {}"},
}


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
    reader = SheetReader(text, source, library or Library("tension"), house)
    return Sheet(reader.read(), reader.located_warnings())


def read_post(
    text: str,
    source: str = "the sheet",
    library: Library | None = None,
    house: TensionRules | None = None,
) -> SheetReading:
    """As `parse_sheet`, with each line beside what was understood of it."""
    reader = SheetReader(text, source, library or Library("tension"), house or STANDARD)
    character = reader.read()
    return SheetReading(character, reader.lines(character), reader.located_warnings())


class SheetReader:
    def __init__(self, text: str, source: str, library: Library, house: TensionRules) -> None:
        self.layout = lay_out(text, source)
        self.library = library
        self.house = house
        self.warnings = self.layout.warnings
        self.figures: dict[str, Figure] = {}
        self.lists = ListReader(self.layout, library, house)
        self.data = self.lists.data

    def read(self) -> TensionCombatant:
        self.read_figures()
        self.lists.is_first_format = "format" in self.figures and self.figures["format"].value == 1
        self.read_heading()
        self.lists.read_proficiencies()
        self.lists.read_the_rest(self.character())
        self.read_statuses()
        self.make_room()
        self.read_extra()
        derived = DerivedValues(self.layout, self.figures, self.house, self.data, self.warn)
        derived.take_totals(self.character())
        derived.take_hp(whole := self.character())
        derived.take_caps(whole)
        self.lists.check_training(whole)
        self.take_notes()
        return self.character()

    def located_warnings(self) -> tuple[str, ...]:
        ordered = sorted(self.warnings, key=lambda warning: warning[0])
        return tuple(located(self.layout.source, number, text) for number, text in ordered)

    def lines(self, character: TensionCombatant) -> tuple[ReadLine, ...]:
        said: dict[int, list[str]] = {}
        for key, line in self.layout.fields.items():
            if words := self.field_in_words(key, character):
                said.setdefault(line.number, []).append(words)
        lines = list(self.lists.lines())
        unclaimed: dict[int, list[str]] = {}
        claimed = {(line.number, warning) for line in lines for warning in line.warnings}
        for number, warning in self.warnings:
            if number and (number, warning) not in claimed:
                unclaimed.setdefault(number, []).append(warning)
        for at, line in enumerate(lines):
            more = unclaimed.pop(line.number, ())
            lines[at] = replace(line, warnings=(*line.warnings, *more))
        for number in said.keys() | unclaimed.keys():
            text = ", ".join(self.layout.texts.get(number, ()))
            warnings = tuple(unclaimed.get(number, ()))
            lines.append(ReadLine(number, text, ", ".join(said.get(number, ())), warnings))
        return tuple(sorted(lines, key=lambda line: line.number))

    def field_in_words(self, key: str, who: TensionCombatant) -> str | None:
        if key in _IN_WORDS:
            return _IN_WORDS[key].format(*figures_of(who, self.house)[key.removeprefix("max_")])
        if key in self.figures:
            return f"{TITLES[key]} {self.figures[key].value}"
        if key == "statuses":
            return ", ".join(f"{degree} {name.title()}" for name, degree in who.statuses.items())
        value = getattr(self.data.get(key), "name", self.data.get(key))
        return value and f"{TITLES[key]} {value}"

    def character(self) -> TensionCombatant:
        lines: dict[Place, int] = {}
        for key, line in self.layout.fields.items():
            lines[("stats", key) if key in STATS else (key,)] = line.number
        document = Document(self.data, self.layout.source, lines)
        return TensionCombatant.read(document, ReadContext(self.library))

    def warn(self, number: int, text: str) -> None:
        self.warnings.append((number, text))

    def read_figures(self) -> None:
        for key in NUMBER_LABELS:
            if figure := read_figure(self.layout, key):
                self.figures[key] = figure
                if figure.remark and (key, figure.remark) != ("hp", FIXED):
                    self.layout.keep(figure.number, f"On {TITLES[key]}: {figure.remark}")
                    if re.search(r"\d", figure.remark):
                        total = f"{TITLES[key]} is read as {figure.value} in all"
                        self.warn(figure.number, f"{total}, with nothing added for {figure.remark}")
        if version := self.figures.get("format"):
            check_format(version.value, FORMAT, f"{self.layout.source}, line {version.number}")
        if missing := [TITLES[key] for key in ("name", *STATS) if key not in self.layout.fields]:
            example = "Name: Aria" if missing[0] == "Name" else f"{missing[0]}: 12"
            cause = f"no value for {', '.join(missing)}; give each a line such as '{example}'"
            written = " ".join(text for texts in self.layout.texts.values() for text in texts)
            if others := dict.fromkeys(map(str.upper, _OTHER_STATS.findall(written))):
                ours = listed(TITLES[stat] for stat in STATS)
                cause += f". Tension has no {listed(others)}: its stats are {ours}"
            raise InputError(f"{self.layout.source}: {cause}")
        self.data["stats"] = {stat: self.figures[stat].value for stat in STATS}
        self.data |= {key: self.figures[key].value for key in PLAIN_NUMBERS if key in self.figures}
        if "level" not in self.figures:
            self.warn(0, "there is no Level, so it is read as 1")

    def read_heading(self) -> None:
        fields = self.layout.fields
        if (line := self.layout.origin) and not fields.keys() & {"race", "class"}:
            race, _, last = line.text.rpartition(" ")
            if in_library(last, (CharacterClass,), self.library):
                fields["class"], line = Line(line.number, last), None
                fields |= {"race": Line(fields["class"].number, race)} if race else {}
        if line:
            self.layout.keep(line.number, line.text)
        for key, line in fields.items():
            if key in ("name", "player", "gender"):
                self.data[key] = unquoted(line.text)
            elif key in ("race", "class"):
                self.lists.read_origin(key, line)

    def make_room(self) -> None:
        """Putting on a spare is an ability, and must not push a sheet past the limit of those."""
        try:
            self.character()
        except InputError:
            self.lists.shelve_spare_gear()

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
        if clash := extra.keys() & {*self.data, "sheet", "use", "notes", "shortfall"}:
            raise self.layout.error(line.number, f"'{min(clash)}' cannot be given on this line")
        self.data |= extra | {"spent": self.data["spent"] | spent}

    def take_notes(self) -> None:
        if loose := sorted(self.layout.sections.get("notes", ()), key=lambda note: note.number):
            self.lists.notes["notes"] = loose
            # A short line with a number in it may be a stat under another name, so each is shown.
            figures = [n for n in loose if len(n.text) <= 60 and re.search(r"\d", n.text)][:20]
            for note in figures:
                self.warn(note.number, f"kept as a note, not simulated: '{note.text}'")
            if prose := [note for note in loose if note not in figures]:
                more = f" and {len(prose) - 1} more" if len(prose) > 1 else ""
                shown = f"'{prose[0].text[:60]}'{more}"
                self.warn(prose[0].number, f"kept as notes, not simulated: {shown}")
        self.data["notes"] = {
            key: [n.text for n in notes] for key, notes in self.lists.notes.items()
        }
