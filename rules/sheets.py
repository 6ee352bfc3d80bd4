"""What reading a player's words or sheet gives, in every ruleset."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from .encounter import Combatant
from .files.library import Entry
from .files.model import Model


@dataclass(frozen=True)
class ReadLine:
    """One thing that a player wrote, beside what was understood of it."""

    number: int
    """The number of its first line."""
    text: str
    description: str = ""
    """What is simulated, in plain words. It is empty where nothing is."""
    warnings: tuple[str, ...] = ()
    entry: Model | None = None
    """The ability, passive or piece of gear, where the line is one."""
    last: int | None = None
    """The number of its last line, where it has several."""
    shelf: str = ""
    """Where the line stands, if the game master may give it a reading."""
    is_mended: bool = False
    """Whether its entry is the game master's reading."""

    @property
    def waits(self) -> bool:
        return bool(self.shelf) and self.entry is None

    def as_json(self) -> dict[str, Any]:
        return {
            "number": self.number,
            "last": self.last or self.number,
            "text": self.text,
            "description": self.description,
            "warnings": list(self.warnings),
            "waits": self.waits,
            "is_mended": self.is_mended,
        }


class Choice(NamedTuple):
    """Something that a line may mean."""

    label: str
    entry: Entry


@dataclass(frozen=True)
class SheetReading:
    """A character, and how each line of its sheet was understood."""

    character: Combatant
    lines: tuple[ReadLine, ...] = ()
    warnings: tuple[str, ...] = ()
    """Every warning with its place, those about the sheet as a whole included."""

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.character.name,
            "lines": [line.as_json() for line in self.lines],
            "warnings": list(self.warnings),
        }


def located(source: str, number: int, warning: str) -> str:
    """A warning with its place. Line 0 stands for the sheet as a whole."""
    return f"{source}, line {number}: {warning}" if number else f"{source}: {warning}"
