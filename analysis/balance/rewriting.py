"""The GM's own encounter file under a tuned list of enemies. Only what changes is written anew."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from textwrap import indent
from typing import Any

from ...rules.encounter import SIDES, Encounter
from ...rules.files.document import Place, as_yaml, parse_document, tidied
from ...rules.files.model import keyed
from ...rules.files.names import as_key, is_yaml
from .changes import EnemyGroup

_NOTE = "# Tuned: "  # starts each line of the comment on top, so that tuning again replaces it
_REMARK = re.compile(r"""(?<![^\s\[{,])(?:'.*?'|".*?"|(#.*))""")  # steps over quoted text
_LEADING = ("use", "sheet", "name", "description", "count", "level")


@dataclass(frozen=True)
class Rewrite:
    text: str
    folder: Path
    """Where the old file's libraries and sheets are."""
    encounter: Encounter[Any]
    """The old one."""
    enemies: Sequence[EnemyGroup]
    house_rules: Mapping[str, Any]
    """Those to change."""

    def texts(self, folder: Path, notes: Sequence[str]) -> Iterator[str]:
        """For a file in `folder`: with the old layout, and then without it.

        The first does not read back where a changed entry has an alias, or the file is one line.
        """
        page = _Page(self.text)
        old = keyed(page.document.data)
        moved = {key: self._moved(value, key, folder) for key, value in old.items()}
        entries: dict[str, list[list[Any]]] = {
            s: [[one] for one in moved.get(s, ())] for s in SIDES
        }
        entries["enemies"] = [
            [self._entry(one, line) for line in self.enemies if line.entry == at]
            for at, one in enumerate(moved["enemies"])
        ]
        new = moved | {"enemies": [one for group in entries["enemies"] for one in group]}
        if self.house_rules:
            new["house_rules"] = keyed(old.get("house_rules") or {}) | dict(self.house_rules)
        for key, value in new.items():
            if key in SIDES and page.has_dashes(key):
                for at, group in enumerate(entries[key]):
                    if group != [old[key][at]]:
                        page.replace((key, at), group)
            elif key in old and value != old[key]:
                page.replace((key,), {key: value})
        if self.house_rules and "house_rules" not in old:
            page.add({"house_rules": new["house_rules"]})
        yield page.text(notes)
        yield noted(_written(new), notes)

    def _entry(self, written: Any, line: EnemyGroup) -> Any:
        same = line.count == self.encounter.enemies[line.entry].count
        keys = ({} if same else {"count": line.count}) | line.changes
        if not keys:
            return written
        entry = ({"use": written} if isinstance(written, str) else keyed(written)) | keys
        return {key: entry[key] for key in _LEADING if key in entry} | entry

    def _moved(self, value: Any, key: str, folder: Path) -> Any:
        """With libraries, sheets and personas named from the new folder."""
        if isinstance(value, dict):
            return {name: self._moved(part, as_key(name), folder) for name, part in value.items()}
        if isinstance(value, list):
            return [self._moved(part, key, folder) for part in value]
        there = folder.resolve()
        names_file = key in ("library", "campaign", "sheet") or (
            key == "persona" and is_yaml(value)
        )
        if not names_file or not value or os.path.isabs(value):
            return value
        if there == self.folder.resolve():
            return value
        path = (self.folder / value).resolve()
        return Path(
            os.path.relpath(path, there) if path.anchor == there.anchor else path
        ).as_posix()


def noted(text: str, notes: Sequence[str]) -> str:
    return "".join(f"{_NOTE}{' '.join(note.split())}\n" for note in notes) + text


class _Page:
    """A file's lines. Each keeps its number through the edits."""

    def __init__(self, text: str) -> None:
        self.document = parse_document(text, "the encounter")
        self.old = tidied(text).split("\n")
        self.new = [f"{line}\n" for line in self.old]
        # Reading blanks what stands above the first key.
        start = next(at for at, line in enumerate(self.old) if line)
        top = map(str.strip, re.split(r"\r\n?|\n", text.removeprefix("\ufeff"))[:start])
        self.heading = "".join(
            f"{line}\n" if line.startswith("#") else f"# {line}\n"
            for line in top
            if line and not re.match(rf"{_NOTE}|---|```|\[code\]", line, re.IGNORECASE)
        )

    def has_dashes(self, key: str) -> bool:
        line = self.document.lines.get((key, 0))
        return line is not None and self.old[line - 1].lstrip().startswith("- ")

    def replace(self, place: Place, data: Any) -> None:
        """Remarks from within the old lines go above the new."""
        start = self.document.lines[place] - 1
        others = (n - 1 for at, n in self.document.lines.items() if at[: len(place)] != place)
        stop = min((line for line in others if line > start), default=len(self.old))
        while re.match(r"\s*(#|$)", self.old[stop - 1]):
            stop -= 1
        remarks = filter(None, _REMARK.findall("\n".join(self.old[start:stop])))
        text = "".join(f"{remark}\n" for remark in remarks) + _written(data) if data else ""
        self.new[start:stop] = [self._indented(text, start), *[""] * (stop - start - 1)]

    def add(self, data: Any) -> None:
        """Above the sides, and any comment on them."""
        at = min(self.document.lines[(side,)] for side in SIDES) - 1
        text = self._indented(_written(data), at)
        while at and re.match(r"\s*(#|$)", self.old[at - 1]):
            at -= 1
        self.new[at] = text + self.new[at]

    def text(self, notes: Sequence[str]) -> str:
        return self.heading + noted("".join(self.new).strip("\n") + "\n", notes)

    def _indented(self, text: str, like: int) -> str:
        return indent(text, " " * (len(self.old[like]) - len(self.old[like].lstrip())))


def _written(data: Any) -> str:
    """The empty list at the end keeps YAML from putting the whole in brackets."""
    plain = _typed(data)
    if isinstance(plain, list):
        return as_yaml([*plain, []]).removesuffix("- []\n")
    return as_yaml(plain | {"end": []}).removesuffix("end: []\n")


def _typed(data: Any) -> Any:
    """A document holds `3` as text, which would be written with quotes."""
    if isinstance(data, dict):
        return {key: _typed(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_typed(value) for value in data]
    if isinstance(data, str) and re.fullmatch(r"0|-?[1-9][0-9]{0,9}", data):
        return int(data)
    return data == "true" if data in ("true", "false") else data
