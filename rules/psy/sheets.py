"""Psy's characters as players post them on a forum."""

import re
from contextlib import suppress
from typing import Any

from ..errors import InputError
from ..files.document import Document, Place, as_yaml, parse_document
from ..files.library import Library, ReadContext
from ..files.markup import Line, Style, bold, escape, shielded, without_bullet
from ..files.posts import DECORATION, post_lines, title_name
from ..files.rewriting import with_entry_changed
from ..phrases.quoting import masked, quoted, unquoted
from ..phrases.scanning import Scan
from ..phrases.tokens import CLAUSE_ENDS
from ..sheets import ReadLine, SheetReading, located
from .encounter import PsyCombatant, difficulty_in_words
from .prose import describe, grammar, read_power
from .updating import updated_post

_YAML = re.compile(
    r"(?m)^ *(?:use|tactics|persona|dial|count|description|aliases|arrives|notes):"
    r"|^ *- (?:name:|\{)|: ?\[? ?\{|\A\s*\{|\A[^:\n]{0,80}\n?\Z"
)
_LABEL = re.compile(r"(?i)((?:character |full )?name|user|player) ?[:=–—-] ?(.*)")
_POWERS = re.compile(
    r"(?i)(?:powers?(?: levels)?|abilities|magic(?:al abilities)?)[ *_=#–—-]*(?::(.*))?"
)
_PROSE = re.compile(
    r"(?i)(?:age|gender|species|race|pronouns|height|back ?story|bio|history|appearance"
    r"|personality|notes?)[ *_=#–—-]*(?::|$)"
)
_DETAIL = re.compile(r"(?i)(?:level|lvl|description|effect|type|uses|targets?) ?:")
_EXAMPLE = "such as 'Name: Iris', 'Physical: easy' and 'Mental: difficult'"


def read_sheet(
    text: str, source: str = "the sheet", library: Library | None = None, house: Any = None
) -> SheetReading:
    """Forum text, or YAML with the keys of the file format."""
    lines, library = post_lines(text, source), library or Library("psy")
    if not _YAML.search(text):
        return _PostReader(source, library).read(lines)
    try:
        who = PsyCombatant.read(parse_document(text, source), ReadContext(library))
    except InputError:
        if re.search(r"[{}]|(?m:^ *- name:)", text) or "mental" not in text.lower():
            raise
        return _PostReader(source, library).read(lines)
    return SheetReading(who, (ReadLine(1, who.name, describe(who)),))


class _PostReader:
    def __init__(self, source: str, library: Library) -> None:
        self.source, self.library = source, library
        self.data: dict[str, Any] = {}
        self.places: dict[Place, int] = {}
        self.lines: list[ReadLine] = []
        self.powers: list[Line] = []
        self.loose: list[Line] = []
        self.in_powers = False

    def read(self, lines: list[Line]) -> SheetReading:
        for line in lines:
            text = without_bullet(line.text.lstrip("#=")).strip()
            if line.struck or not re.search(r"\w", text):
                continue
            if not (self._adds_to_power(line, text) or self._field(line.number, text)):
                self._other(line, text)
        titles = [(line, name) for line in self.loose[:3] if (name := title_name(line.text))]
        if "name" not in self.data and titles:
            self._set(titles[0][0].number, titles[0][0].text, {"name": titles[0][1]})
            self.loose.remove(titles[0][0])
        if missing := [
            key.title() for key in ("name", "physical", "mental") if key not in self.data
        ]:
            raise InputError(
                f"{self.source}: no value for {', '.join(missing)}; write lines {_EXAMPLE}"
            )
        powers = [read_power(line.number, line.text, self.library) for line in self.powers]
        notes = {
            "powers": [" ".join(one.text.split())[:10_000] for one in powers if one.waits],
            "notes": [line.text for line in self.loose],
        }
        data = self.data | {"powers": [one.entry for one in powers if one.entry]}
        data["notes"] = {section: texts for section, texts in notes.items() if texts}
        who = PsyCombatant.read(Document(data, self.source, self.places))
        kept = [
            ReadLine(
                one.number,
                one.text,
                warnings=(f"kept as a note, not simulated: '{one.text[:60]}'",),
            )
            for one in self.loose
            if not _PROSE.match(one.text) and re.search(r"(?i)\d|physical|mental", one.text)
        ]
        read = sorted([*self.lines, *powers, *kept[:20]], key=lambda line: line.number)
        warnings = (located(self.source, one.number, w) for one in read for w in one.warnings)
        return SheetReading(who, tuple(read), tuple(warnings))

    def _adds_to_power(self, line: Line, text: str) -> bool:
        above = self.powers[-1] if self.in_powers and self.powers else None
        if above is None or not (line.indent > above.indent or _DETAIL.match(text)):
            return False
        self.powers[-1] = above._replace(text=f"{above.text}\n{text}")
        return True

    def _field(self, number: int, text: str) -> bool:
        if found := _LABEL.fullmatch(text):
            key = "name" if found[1].lower().endswith("name") else "player"
            if self.in_powers and key in self.data:
                self.powers.append(Line(number, found[2]))
            elif found[2].strip():
                self._set(number, text, {key: unquoted(found[2].strip())})
            return True
        scan = Scan(grammar(), text[:400])
        matches = scan.cover("difficulty")
        covered = {at for start, end, _ in matches for at in range(start, end)}
        spare = (token.key for at, token in enumerate(scan.tokens) if at not in covered)
        if not matches or any(key not in CLAUSE_ENDS | grammar().soft for key in spare):
            return False
        for _, _, values in matches:
            self._set(number, text, values)
        return True

    def _set(self, number: int, text: str, values: dict[str, Any]) -> None:
        for key, value in values.items():
            if self.data.setdefault(key, value) != value:
                cause = f"{key.title()} is given twice, with two values; keep one"
                raise InputError(located(self.source, number, cause))
            self.places[(key,)] = number
            said = difficulty_in_words(value) if key in ("physical", "mental") else value
            self.lines.append(ReadLine(number, text, f"{key.title()} {said}"))
            self.in_powers = False

    def _other(self, line: Line, text: str) -> None:
        if heading := _POWERS.fullmatch(text.lstrip(DECORATION).rstrip(" ]>")):
            self.in_powers = True
            self.powers += (
                Line(line.number, one, indent=line.indent) for one in _parted(heading[1] or "")
            )
        elif self.in_powers and not _PROSE.match(text):
            if not re.fullmatch(r"(?i)none|n/a", text):
                self.powers.append(line._replace(text=text))
        else:
            self.in_powers = False
            self.loose.append(line._replace(text=text.replace("\t", " ")))


def _parted(text: str) -> list[str]:
    """`Fire 3, Ice (2, mental)` is two powers, but `Fire, level 3` is one."""
    starts = [
        cut.end() for cut in re.finditer(r"[,;] ?(?=[A-Z])(?!Level|Mental|Undis)", masked(text))
    ]
    pieces = (
        text[a:b].strip(" ,;") for a, b in zip([0, *starts], [*starts, len(text)], strict=True)
    )
    return [piece for piece in pieces if piece and piece.lower() not in ("none", "n/a")]


def write_sheet(
    who: PsyCombatant,
    style: Style = "plain",
    library: Library | None = None,
    house: Any = None,
    original: str | None = None,
) -> str:
    """Forum text where that reads back as the same character, or else YAML."""

    def read(text: str) -> SheetReading:
        return read_sheet(text, "the sheet", library)

    drafts = [_posted(who, style)]
    with suppress(InputError):
        if original and len((found := read(original)).lines) == 1:  # it is YAML
            old = found.character.as_data()
            drafts.insert(0, with_entry_changed(original, "characters", old, who.as_data()))
        elif original and (edited := updated_post(original, who, read)):
            return edited
    for draft in drafts:
        with suppress(InputError):
            if read(draft).character.as_data() == who.as_data():
                return draft
    return as_yaml(who.as_data())


def _posted(who: PsyCombatant, style: Style) -> str:
    def safe(text: str) -> str:
        return escape(text, style) if style == "markdown" else shielded(escape(text, style))

    fields = {
        "Name": who.name,
        "Player": who.player,
        "Physical": f"{difficulty_in_words(who.physical)} ({who.physical})",
        "Mental": f"{difficulty_in_words(who.mental)} ({who.mental})",
        "Injuries": str(who.injuries) if who.injuries else None,
    }
    bullet = "- " * (style == "markdown")
    lines = [
        f"{bullet}{bold(f'{label}:', style)} {safe(value)}"
        for label, value in fields.items()
        if value
    ]
    lines += [safe(note) for note in who.notes.get("notes", ())]
    powers = [
        describe(one) + f", described as {quoted(one.description)}" * bool(one.description)
        for one in who.powers
    ]
    powers += who.notes.get("powers", ())
    lines += ["", bold("Powers:", style), *(f"- {safe(one)}" for one in powers)] if powers else []
    return "\n".join(lines) + "\n"
