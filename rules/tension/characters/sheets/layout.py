"""Sorts the lines of a sheet into labelled fields and the entries of each section."""

import re
from dataclasses import dataclass, field

from ....errors import InputError
from ....files.markup import Line, unmarked
from . import form
from .details import is_details
from .form import NUMBER_LABELS, TEXT_LABELS, TITLES, is_blank, label_key, masked

_LABELS = NUMBER_LABELS | TEXT_LABELS
_NUMBERED = "|".join(NUMBER_LABELS.values())
_SEPARATOR = r"(?: *(?:[:：=\t–—]|-(?!\d)|(?<! )-|\.{2,})(?:\s*[-–—=](?!\d))?)"
_FIELD = re.compile(
    rf"(?<![^\s,;|/•·])(?:(?P<label>{'|'.join(_LABELS.values())})(?: ?\(\0*\))?{_SEPARATOR}"
    rf"|(?P<bare>{_NUMBERED})(?= *(?:\(\0*\) *)?[-+−]?\d))",
    re.I,
)
# Where a label that the form lacks begins, as in `Name: Aria | Age: 22`.
_ASIDE = re.compile(rf" ?[,;|•·\t] ?(?=\w+(?: \w+)?:)| (?=(?:{form.PROSE_LABELS}):)", re.I)
_BULLET = re.compile(r"^(?:[-*+](?!\d)|[^\w\s\"“(\[{#=+*-]|\d{1,2}[.)](?=\s)|[\s])+")
_DECORATION = " \t-–—=~#*_:|.•·[]<>{}━─═★☆◆►◄«»"
_LISTS = ("equipment", "passives", "skills", "spells", "proficiencies")
_WITHIN_LISTS = ("charges", "power_cap", "funds", "points", "skill_experience")


@dataclass
class Listed:
    number: int
    text: str
    inline: bool = False  # on the heading's own line, where commas part the entries
    kept: bool = False  # known not to be simulated


@dataclass
class Layout:
    source: str
    fields: dict[str, Line] = field(default_factory=dict)
    sections: dict[str, list[Listed]] = field(default_factory=dict)
    wordy: dict[str, Line] = field(default_factory=dict)  # labels of numbers, followed by words
    section: str | None = None

    def error(self, number: int, cause: str) -> InputError:
        return InputError(f"{self.source}, line {number}: {cause}")

    def keep(self, number: int, text: str, section: str = "notes") -> None:
        self.sections.setdefault(section, []).append(Listed(number, text, kept=True))

    def read(self, number: int, text: str) -> None:
        ruled = bool(re.match(r"#|[-–—=~━─═]{3}|==", text))
        text = _BULLET.sub("", text.lstrip("#=")).rstrip()
        if is_blank(text):
            return
        if self._adds_to_entry(text) or self._fields(number, text) or self._heading(number, text):
            return
        if ruled and self.section != "proficiencies":
            self.section = "notes"
        self._entry(number, text.rstrip(_DECORATION) if ruled else text)

    def _entry(self, number: int, text: str, inline: bool = False) -> None:
        if self.section in _LISTS:
            self.sections.setdefault(self.section, []).append(Listed(number, text, inline))
        else:
            self.keep(number, text)

    def _adds_to_entry(self, text: str) -> bool:
        """A line such as `Cost: 2` or `Level: 2` belongs to the entry above it."""
        entries = self.sections.get(self.section or "")
        if self.section not in _LISTS or not entries or entries[-1].kept:
            return False
        above = entries[-1]
        start = _FIELD.match(masked(text))
        key = start and label_key(start["label"] or start["bare"], _LABELS)
        if self.section == "proficiencies":
            has_level = re.search(
                r"\b(?:level|lvl?)\W*\d", re.sub(form.QUOTED, "", above.text), re.I
            )
            if not (start and (key == "to_advance" or (key == "level" and not has_level))):
                return False
            if is_blank(text[start.end() :]):
                return True
        elif key:
            describes = key == "level" or (key in ("armor", "magic_resist") and is_details(text))
            if not (describes and key in self.fields and self.section != "passives"):
                return False
        elif not (is_details(text) and re.search(r"\d|:", text)) or text[0] in "+-":
            return False
        above.text += f", {text}"
        above.inline = False
        return True

    def _heading(self, number: int, text: str) -> bool:
        text = re.sub(r"\(6 max\)", "", text, flags=re.I).lstrip(_DECORATION)
        parts = re.fullmatch(r"([^:：(–—=-]*)(.*)", text)
        assert parts
        title, rest = parts[1].strip(_DECORATION), parts[2].lstrip(" \t-–—=:：")
        if re.fullmatch(form.PROSE_HEADINGS, title, re.I):
            self.section = "notes"
            return False
        for section, names in form.HEADINGS.items():
            if re.fullmatch(names, title, re.I):
                self.section = section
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
        text = text if in_prose else _labels_first(text)
        mask = masked(text)
        starts = list(_FIELD.finditer(mask))
        if starts and starts[0].start() > 0:
            # After other words, as in `Age: 20 | Race: Elf`, only a clear label is taken.
            starts = [s for s in starts if s["label"] and _is_parted(mask[: s.start()])]
            if self.section in _LISTS:
                return False
        pairs: list[tuple[str, re.Match[str]]] = []
        for start in starts:
            key = label_key(start["label"] or start["bare"], _LABELS) or ""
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
            self.keep(number, form.unquoted(value), self.section or "notes")
            return
        if key in ("player", "name", "race", "class", "gender") and (
            aside := _ASIDE.search(masked(value))
        ):
            self.keep(number, value[aside.end() :])
            value = value[: aside.start()]
        if key in form.FORM_MINIMUMS:
            value = value.replace(f"({form.FORM_MINIMUMS[key]})", "").strip()
        if is_blank(value) and not (key in ("name", "gender") and re.search(r"[^\s?_.–—-]", value)):
            return
        if key in NUMBER_LABELS and not re.match(r"(?:\([^()]*\)|\W|_)*\d", value):
            if key == "armor" or (key == "body" and self.section == "equipment"):
                self.sections.setdefault("equipment", []).append(Listed(number, value))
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
        elif key not in _WITHIN_LISTS and self.section != "notes":
            self.section = None


def lay_out(text: str, source: str) -> Layout:
    layout = Layout(source)
    if len(text) > form.MAX_SHEET:
        raise InputError(f"{source}: a sheet has at most {form.MAX_SHEET:,} characters")
    for number, line in enumerate(re.split(r"\r\n|[\r\n]", text), 1):
        if len(line) > form.MAX_LINE:
            raise layout.error(number, f"a line has at most {form.MAX_LINE:,} characters")
        if re.search(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]", line):
            raise layout.error(number, "holds a control character; save the sheet as UTF-8 text")
    if len(shown := unmarked(text)) > form.MAX_LINES:
        raise InputError(f"{source}: a sheet has at most {form.MAX_LINES:,} lines")
    lines = [line._replace(text=_tidy(line.text)) for line in shown]
    for line in _with_values([line for line in lines if re.search(r"[^\s:=|-]", line.text)]):
        if line.struck:
            layout.keep(line.number, f"Struck out: {line.text}")
        else:
            layout.read(line.number, line.text)
    return layout


def _tidy(text: str) -> str:
    text = re.sub(r"(?<=\w) {2,}(?=\w)", " ", form.without_hints(text))
    return re.sub(r"\s{2,}", lambda gap: "\t" if "\t" in gap[0] else " ", text)


def _labels_first(text: str) -> str:
    """`18 Body`, `Body (18)`, `[Body: 18]` and `Body/Mind: 18/11` all become `Body: 18`."""
    number = r"\d+(?:/\d+)?"
    for shape in (
        rf"(?P<value>{number}) ?(?P<label>{_NUMBERED})\b",
        rf"(?P<label>{_NUMBERED}) ?(?:[(\[]|; ?)(?P<value>{number})[)\]]?",
        rf"[(\[](?P<label>{_NUMBERED}):? ?(?P<value>{number})[)\]]",
    ):
        if not re.sub(rf"(?:{shape})[\s,;|/]*", "", text, flags=re.I):
            return re.sub(shape, r"\g<label>: \g<value>", text, flags=re.I)
    labels, _, values = (re.split(r" ?/ ?", part.strip()) for part in text.partition(":"))
    if len(labels) == len(values) > 1 and all(label_key(a, NUMBER_LABELS) for a in labels):
        return ", ".join(f"{a}: {b}" for a, b in zip(labels, values, strict=True))
    return text


def _is_parted(before: str) -> bool:
    return before.rstrip(" ")[-1:] in tuple(",;|/•·\t")


def _with_values(lines: list[Line]) -> list[Line]:
    """Joins labels to values that stand on the line below, as in a table of stats."""
    joined: list[Line] = []
    for line in lines:
        above = joined[-1].text if joined and not (line.struck or joined[-1].struck) else ""
        labels = re.split(r"\s*[\t|/,]\s*" if re.search(r"[\t|/,]", above) else " ", above)
        values = re.split(r"[\s|,]+" if re.search(r"\s", line.text) else "/", line.text)
        label = _BULLET.sub("", above).strip(" :#")
        if len(labels) == len(values) > 1 and all(label_key(a, NUMBER_LABELS) for a in labels):
            text = ", ".join(f"{a}: {b}" for a, b in zip(labels, values, strict=True))
        elif (label_key(label, NUMBER_LABELS) and re.fullmatch(r"[\d/ ]+", line.text)) or (
            label_key(label, TEXT_LABELS)
            and line.number == joined[-1].number + 1
            and re.fullmatch(r"\w[^:\t\d]*", line.text)
            and not _FIELD.match(line.text)
            and not any(re.match(rf"(?:{h})\b", line.text, re.I) for h in form.HEADINGS.values())
        ):
            text = f"{label}: {line.text}"
        else:
            joined.append(line)
            continue
        joined[-1] = Line(line.number, text)
    return joined
