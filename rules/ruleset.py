"""All that the rest of Foecraft asks of a ruleset outside compiled code."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar

from .encounter import Encounter, Member, Move

if TYPE_CHECKING:
    from .engine.state import EncounterTables, State
    from .view import Fighter


class Ruleset:
    """A subclass gives the class variables and the methods that raise; the rest have defaults."""

    name: ClassVar[str]
    encounter: ClassVar[type[Encounter[Any]]]
    """The model of its encounter files."""
    state: ClassVar[type["State"]]
    tables: ClassVar[type["EncounterTables"]]
    engine: ClassVar[ModuleType]
    """Has a compiled function for each in `rules/interface.py`, under the same name."""

    def part(self, package: str) -> ModuleType | None:
        """Its own code in one of our packages: the module there that has the ruleset's name."""
        if package == __package__:
            return self.engine
        module = f"{package}.{self.name}"
        return import_module(module) if find_spec(module) else None

    def moves(self, combatant: Any, encounter: Any) -> dict[int, Move]:
        """What each of a combatant's move numbers means."""
        raise NotImplementedError

    def write_tables(self, tables: Any, encounter: Any, members: Sequence[Member[Any]]) -> None:
        """Fill the fields that its own records add to the shared ones."""
        raise NotImplementedError

    def fighter(self, unit: Any, sheet: Any, setup: Any, who: int, **common: Any) -> "Fighter":
        """A unit in the game's words. `common` has the fields of `Fighter`, but for `stats`."""
        raise NotImplementedError

    def word_for(self, kind: int, what: int, encounter: Any) -> tuple[str, str]:
        """An event's `what` and `how`, from its kind and its `what` number."""
        return "", ""

    def after_fight(self, combatant: Any, encounter: Any, saved: Mapping[str, Any]) -> Any:
        """The combatant with what lasts of its saved state, such as wounds."""
        return combatant
