"""Sorts the lines of a sheet into labelled fields and the entries of each section."""

import re
from dataclasses import dataclass, field

from ....errors import InputError
from ....files.markup import Line, without_bullet
from ....files.posts import DECORATION, post_lines, title_name
from ....phrases.quoting import masked, unquoted
from ...prose.lines import EntryLines, has_rules, is_details
from ...words import STATS
from . import form
from .form import LABELS, NUMBER_LABELS, TEXT_LABELS, TITLES, is_blank, label_key
from .labels import EMPTY_SLOT, FIELD, labels_first, tidy, with_values
from .tables import without_tables

STRUCK = "Struck out: "

# Where a label that the form lacks begins, as in `Name: Aria | Age: 22`.
_ASIDE = re.compile(rf" ?[,;|•·\t] ?(?=\w+(?: \w+)?:)| (?=(?:{form.PROSE_LABELS}):)", re.I)
_OTHER_STAT = re.compile(rf"(?<=\d)[ ,;|/]+(?=(?:{form.OTHER_STATS})\W{{0,3}}\d)", re.I)
_INTRODUCTION = re.compile(
    r"(?:(?P<before>[^\W\d][^\d:]*?)(?: ?[,|–—(]| -)? ?\b)?(?:level|lvl?\.?) ?(?P<level>\d{1,4})\)?"
    r"(?:,? (?P<after>[^\W\d][^\d:()]*))?",
    re.I,
)
_LISTS = ("equipment", "passives", "skills", "spells", "proficiencies")
_WITHIN_LISTS = ("charges", "power_cap", "funds", "points", "skill_experience")


@dataclass
class Listed(EntryLines):
    inline: bool = False  # on the heading's own line, where commas part the entries
    kept: bool = False  # known not to be simulated


@dataclass
class SheetLayout:
    source: str
    fields: dict[str, Line] = field(default_factory=dict)
    sections: dict[str, list[Listed]] = field(default_factory=dict)
    wordy: dict[str, Line] = field(default_factory=dict)  # labels of numbers, followed by words
    blanks: dict[str, int] = field(default_factory=dict)  # the lines of labels with no value
    headings: dict[str | None, int] = field(default_factory=dict)
    origin: Line | None = None  # a race and a class without labels
    texts: dict[int, list[str]] = field(default_factory=dict)  # each line without its markup
    warnings: list[tuple[int, str]] = field(default_factory=list)
    section: str | None = None
    _line: Line = field(default_factory=lambda: Line(0, ""))
    _above: Listed | None = None
    _has_empty_slot: bool = False

    def error(self, number: int, cause: str) -> InputError:
        return InputError(f"{self.source}, line {number}: {cause}")

    def keep(self, number: int, text: str, section: str = "notes") -> None:
        self.sections.setdefault(section, []).append(Listed(number, text, kept=True))

    def read(self, line: Line) -> None:
        ruled = bool(re.match(r"#|[-–—=~━─═]{3}|==", line.text))
        text = without_bullet(line.text.lstrip("#=")).rstrip()
        if self.section in _LISTS and re.match(r"-\d", text) and not is_details(text):
            text, line = text[1:], line._replace(text=f"- {text[1:]}")  # a bullet, and no minus
        self._line = line
        if is_blank(text) or EMPTY_SLOT.match(text):
            self._has_empty_slot = self._has_empty_slot or not is_blank(text)
            return
        if not ruled and self._adds_to_entry(text, firmly=True):
            return
        if self._introduces(text) or self._fields(line.number, text):
            return
        if self._heading(line.number, text):
            return
        if ruled and not (self.section in _LISTS and line.text.startswith("###")):
            self.section = self.section if self.section == "proficiencies" else "notes"
            self._above = None
        if ruled or not self._adds_to_entry(text, firmly=False):
            self._entry(line.number, text.rstrip(DECORATION) if ruled else text)

    def _entry(self, number: int, text: str, inline: bool = False) -> None:
        if self.section not in _LISTS:
            self.keep(number, text)
            return
        listed = Listed(number, text, inline, last=number, indent=self._line.indent)
        listed.bulleted = not inline and self._is_bulleted
        self.sections.setdefault(self.section, []).append(listed)
        self._above, self._has_empty_slot = listed, False

    @property
    def _is_bulleted(self) -> bool:
        return without_bullet(self._line.text) != self._line.text

    def _introduces(self, text: str) -> bool:
        """Takes a line such as `Kael Dunn, level 2 Human Fighter`."""
        found = len(text) < 120 and self.section is None and _INTRODUCTION.fullmatch(text)
        if not found or "level" in self.fields or not (found["before"] or found["after"]):
            return False
        if FIELD.search(f"{found['before'] or ''} {found['after'] or ''}"):
            return False
        number = self._line.number
        self.fields["level"] = Line(number, found["level"])
        if found["after"] and found["before"]:
            self.keep(number, found["before"])
        self.origin = Line(number, found["after"] or found["before"])
        return True

    def _adds_to_entry(self, text: str, firmly: bool) -> bool:
        """A line belongs to the entry that it stands under.

        `firmly` is for the time before it has been tried as a field or a heading.
        """
        above, line = self._above, self._line
        start = FIELD.match(masked(text))
        key = start and label_key(start["label"] or start["bare"], LABELS)
        if self.section == "proficiencies" and start and key in ("level", "to_advance"):
            if self._has_empty_slot or is_blank(text[start.end() :]):
                return True
            has_level = above and re.search(r"\b(?:level|lvl?)\W{0,3}\d", above.text, re.I)
            belongs = key == "to_advance" or not has_level or (above and '"' in above.text)
        elif above is None or key in (*_WITHIN_LISTS, "kept", "extra", "format"):
            return False
        elif not firmly:
            is_ware = self.section in ("equipment", "proficiencies")
            belongs = above.goes_on_with(text, line.number, self._is_bulleted, is_ware)
        elif above.has_as_note(text, line.number):
            belongs = True
        elif line.indent > above.indent and not above.inline:
            belongs = key is not None or not _is_heading(text)
        else:
            of_spell = key == "level" and self.section in ("spells", "skills")
            repeats = key in self.fields and key in ("level", "armor", "magic_resist")
            # With the stats all given, a level right under a spell is hardly the character's.
            of_spell = of_spell and line.number == above.last + 1
            belongs = repeats or (of_spell and self.fields.keys() >= set(STATS))
            belongs = belongs and not self._is_bulleted and self.section != "passives"
        if above is None or not belongs:
            return False
        above.add(text, line.number, self._is_bulleted)
        above.inline = False
        return True

    def _heading(self, number: int, text: str) -> bool:
        text = re.sub(r"\(6 max\)", "", text, flags=re.I).lstrip(DECORATION)
        parts = re.fullmatch(r"([^:：(–—=-]*)(.*)", text)
        assert parts
        title, rest = parts[1].strip(DECORATION), parts[2].lstrip(" \t-–—=:：")
        if re.fullmatch(form.PROSE_HEADINGS, title, re.I):
            self.section, self._above = "notes", None
            return False
        for section, names in form.HEADINGS.items():
            if re.fullmatch(names, title, re.I):
                self.section, self._above = section, None
                self.headings.setdefault(section, number)
                if is_blank(rest):
                    pass
                elif rest.startswith("("):
                    self.keep(number, text)
                elif not self._fields(number, rest):
                    self._entry(number, rest, inline=True)
                return True
        return False

    def _fields(self, number: int, text: str) -> bool:
        """Takes a line of one or more labelled values."""
        in_prose = self.section is not None
        text = text if in_prose else labels_first(text)
        mask = masked(text)
        starts = list(FIELD.finditer(mask))
        if starts and starts[0].start() > 0:
            # After other words, as in `Age: 20 | Race: Elf`, only a clear label is taken.
            among_stats = not in_prose and re.match(rf"(?i)(?:{form.OTHER_STATS})\W{{0,3}}\d", text)
            starts = [
                s for s in starts if (s["label"] or among_stats) and _is_parted(mask[: s.start()])
            ]
            if self.section in _LISTS:
                return False
        pairs: list[tuple[str, re.Match[str]]] = []
        for start in starts:
            key = label_key(start["label"] or start["bare"], LABELS) or ""
            in_text = bool(pairs) and pairs[-1][0] in TEXT_LABELS
            if not in_text or ":" in start[0] or _is_parted(mask[: start.start()]):
                pairs.append((key, start))
        if not pairs:
            return False
        ends = [start.start() for _, start in pairs[1:]] + [len(text)]
        values = [
            (key, text[start.end() : end].strip().rstrip(" \t,;|/•·" if end < len(text) else ""))
            for (key, start), end in zip(pairs, ends, strict=True)
        ]
        first, value = values[0]
        if first in NUMBER_LABELS and not is_blank(value):
            sentence = pairs[0][1]["bare"] and re.search(r"[^\W\d]{3}", masked(value))
            if (in_prose and sentence) or (self.section in _LISTS and value[0] in "+-−"):
                return False
        if before := text[: pairs[0][1].start()].rstrip(" \t,;|/•·"):
            self.keep(number, before)
        for key, value in values:
            self._field(number, key, value)
        return True

    def _field(self, number: int, key: str, value: str) -> None:
        if key == "kept":
            self.keep(number, unquoted(value), self.section or "notes")
            return
        if key in ("player", "name", "race", "class", "gender") and (
            aside := _ASIDE.search(masked(value))
        ):
            self.keep(number, value[aside.end() :])
            value = value[: aside.start()]
        if key in NUMBER_LABELS and (aside := _OTHER_STAT.search(masked(value))):
            self.keep(number, value[aside.end() :])
            value = value[: aside.start()]
        if key in form.FORM_MINIMUMS:
            value = value.replace(f"({form.FORM_MINIMUMS[key]})", "").strip()
        if is_blank(value) and not (key in ("name", "gender") and re.search(r"[^\s?_.–—-]", value)):
            self.blanks.setdefault(key, number)
            return
        spellings = (value, re.sub(r"\([^()]*\)", "", value))
        if key in NUMBER_LABELS and not any(re.match(r"[\W_]*\d", one) for one in spellings):
            if key == "armor" or (key == "body" and self.section == "equipment"):
                self.sections.setdefault("equipment", []).append(Listed(number, value, last=number))
            else:
                self.wordy.setdefault(key, Line(number, value))
                self.keep(number, f"{TITLES[key]}: {value}")
        elif key == "to_advance":
            self.keep(number, f"{TITLES[key]}: {value}")
        elif key == "name" and key in self.fields and self.section in _LISTS:
            self._entry(number, value)
        elif (earlier := self.fields.setdefault(key, Line(number, value))).text != value:
            raise self.error(
                number,
                f"{TITLES[key]} is '{value[:40]}' here and '{earlier.text[:40]}' on line "
                f"{earlier.number}; keep one value, and one character to a sheet",
            )
        elif key in ("armor", "magic_resist") and self.section == "equipment":
            self._above = None
        elif key not in _WITHIN_LISTS and self.section != "notes":
            self.section = self._above = None


def lay_out(text: str, source: str) -> SheetLayout:
    shown = [line for line in post_lines(text, source) if re.search(r"[^\s:=|-]", line.text)]
    rows, warnings = without_tables(shown)
    layout = SheetLayout(source, warnings=warnings)
    lines = [line._replace(text=tidy(line.text)) for line in rows]
    for line in with_values([line for line in lines if line.text]):
        layout.texts.setdefault(line.number, []).append(line.text)
        if line.struck:
            layout.keep(line.number, f"{STRUCK}{line.text}")
        else:
            layout.read(line)
    _take_title(layout)
    return layout


def _take_title(layout: SheetLayout) -> None:
    """Without a Name, the character is called by the title above its fields."""
    first = min((line.number for line in layout.fields.values()), default=0)
    notes = [] if "name" in layout.fields else layout.sections.get("notes", [])
    titles = [
        (note, name) for note in notes if note.number <= first and (name := title_name(note.text))
    ]
    if titles:
        note, name = titles[0]
        layout.fields["name"] = Line(note.number, name)
        notes.remove(note)
    if len(titles) > 1:
        cause = f"the name is taken to be '{titles[0][1]}'; if it is not, add a line 'Name: ...'"
        layout.warnings.append((titles[0][0].number, cause))


def _is_heading(text: str) -> bool:
    title = text.strip(DECORATION)
    return any(re.fullmatch(names, title, re.I) for names in form.HEADINGS.values())


def _is_parted(before: str) -> bool:
    return before.rstrip(" ")[-1:] in tuple(",;|/•·\t")


def may_be_a_rule(note: str) -> bool:
    """Whether a loose line has a phrase of the rules, or is a label with a number."""
    if note.startswith(STRUCK) or re.match(f"(?i)(?:{form.PROSE_LABELS})\\b", note):
        return False
    short = len(note) <= 60 and re.search(r"\d", note) is not None
    return short or (len(note) <= 300 and has_rules(note))
