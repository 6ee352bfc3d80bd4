"""How a ruleset's monsters are made stronger or weaker. One with no answer has no such aspect."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...rules.encounter import Encounter
from ...rules.registry import RULESETS

FINE = "quarters"
"""The scale for parts of a level, which is a last resort."""


class LevelScale(NamedTuple):
    """One way in which a monster can change level, and how many steps it has each way."""

    what: str
    least: int
    most: int


@dataclass(frozen=True)
class Threat:
    """An enemy's rank by the book, which looks at levels alone."""

    name: str
    count: int
    level: int
    rank: str


class Levels:
    """A ruleset's part of this package has a subclass of this as `LEVELS`."""

    def scales(self, enemy: Any) -> Iterator[LevelScale]:
        return iter(())

    def keys(self, enemy: Any, steps: dict[str, int], house: Any) -> dict[str, Any]:
        """The keys of its entry that change with so many steps on each scale."""
        return {}

    def in_words(self, enemy: Any, keys: dict[str, Any]) -> Iterator[str]:
        return iter(())

    def threats(self, encounter: Encounter[Any]) -> list[Threat]:
        return []


def levels_of(encounter: Encounter[Any]) -> Levels:
    part = RULESETS[encounter.ruleset].part(str(__package__))
    return part.LEVELS if part else Levels()
