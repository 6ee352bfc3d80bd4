"""The GM's own encounter file under a tuned list of enemies. Only what changes is written anew."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...rules.encounter import Encounter
from ...rules.files.document import parse_document, tidied
from ...rules.files.model import keyed
from ...rules.files.names import as_key, is_yaml
from ...rules.files.rewriting import rewritten
from .changes import EnemyGroup

_NOTE = "# Tuned: "  # starts each line of the comment on top, so that tuning again replaces it
_SOURCE = "the encounter"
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

    def text_in(self, folder: Path, notes: Sequence[str]) -> str:
        """For a file in that folder."""
        old = keyed(parse_document(self.text, _SOURCE).data)
        new = {key: self._moved(value, key, folder) for key, value in old.items()}
        new["enemies"] = [self._entry(new["enemies"][one.entry], one) for one in self.enemies]
        if self.house_rules:
            new["house_rules"] = keyed(old.get("house_rules") or {}) | dict(self.house_rules)
        return noted(rewritten(self.text, new, _SOURCE), notes)

    def _entry(self, written: Any, group: EnemyGroup) -> Any:
        same = group.copies == self.encounter.enemies[group.entry].count
        keys = ({} if same else {"count": group.copies}) | group.changes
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
        is_file = key in ("library", "campaign", "sheet") or (key == "persona" and is_yaml(value))
        there = folder.resolve()
        if not is_file or not value or os.path.isabs(value) or there == self.folder.resolve():
            return value
        path = (self.folder / value).resolve()
        moved = os.path.relpath(path, there) if path.anchor == there.anchor else path
        return Path(moved).as_posix()


def noted(text: str, notes: Sequence[str]) -> str:
    """With those comments above its first key, in place of any from an earlier tuning."""
    lines = re.split(r"\r\n?|\n", text.removeprefix("\ufeff"))
    start = next(at for at, line in enumerate(tidied(text).split("\n")) if line)
    heading = [line for line in lines[:start] if not line.startswith(_NOTE)]
    return "\n".join([*heading, *(_NOTE + " ".join(one.split()) for one in notes), *lines[start:]])
