"""All that the rest of Foecraft asks of a ruleset outside compiled code."""

from collections.abc import Mapping
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from pkgutil import resolve_name
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar

from .editor import Editor
from .encounter import Combatant, Encounter, Move
from .files.document import as_yaml, parse_document
from .files.library import Library, ReadContext
from .sheets import ReadLine, SheetReading
from .wording import keys_in_words

if TYPE_CHECKING:
    from .engine.state import EncounterTables, State
    from .view import Fighter, StatusChance


def imported_late(path: str) -> Any:
    """A ruleset's attribute that is imported when it is first used, from `.module:name`.

    Checking a file then loads neither Numba nor the reader of players' words.
    """

    def load(ruleset: "Ruleset") -> Any:
        return resolve_name(type(ruleset).__module__.rpartition(".")[0] + path)

    return cached_property(load)


class Ruleset:
    """A subclass gives the class variables and the methods that raise; the rest have defaults."""

    name: ClassVar[str]
    encounter: ClassVar[type[Encounter[Any]]]
    """The model of its encounter files."""
    state: ClassVar[type["State"]]
    tables: ClassVar[type["EncounterTables"]]
    writer: ClassVar[type]
    """A `TableWriter` that fills the fields that its own records add to the shared ones."""
    engine: ClassVar[ModuleType]
    """Has a compiled function for each in `rules/interface.py`, under the same name."""
    sheet_labels: ClassVar[tuple[str, ...]] = ()
    """Words that its character sheets have, by which they are told from others."""
    editor: ClassVar[Editor] = Editor()
    """Carries out a game master's changes to a sheet."""

    def part(self, package: str) -> ModuleType | None:
        """Its own code in one of our packages: the module there that has the ruleset's name."""
        if package == __package__:
            return self.engine
        module = f"{package}.{self.name}"
        return import_module(module) if find_spec(module) else None

    def moves(self, combatant: Any, encounter: Any) -> dict[int, Move]:
        """What each of a combatant's move numbers means."""
        raise NotImplementedError

    def fighter(self, setup: Any, state: Any, who: int, **common: Any) -> "Fighter":
        """A unit in the game's words. `common` has the fields of `Fighter`, but for `stats`."""
        raise NotImplementedError

    def status_chances(
        self, setup: Any, states: Any, move: int, target: int
    ) -> tuple["StatusChance", ...]:
        """For a legal action, the chance that each of its statuses takes hold."""
        return ()

    def after_fight(self, setup: Any, saved: Mapping[str, Any], who: int) -> Any:
        """The combatant at that place with what lasts of the saved state, such as wounds."""
        return setup.members[who].combatant

    def describe(self, entry: Any, named: bool = True) -> str:
        """Any entry of a file, or a condition, in plain words. `named` leads with its name."""
        return entry if isinstance(entry, str) else keys_in_words(entry.as_data(), named)

    def read_words(
        self, text: str, shelf: str, library: Library | None = None
    ) -> tuple[ReadLine, ...]:
        """The entries for a library's shelf that a player's words describe."""
        cause = f"{self.name.capitalize()} has no wording for {shelf}; write it in a file"
        return (ReadLine(1, text, warnings=(cause,)),)

    def read_sheet(
        self,
        text: str,
        source: str = "the sheet",
        library: Library | None = None,
        house: Any = None,
    ) -> SheetReading:
        """A character as a player posts it, by default in YAML. Raises InputError."""
        kind: Any = self.encounter.kinds["characters"]
        reading = ReadContext(library or Library(self.name))
        return SheetReading(kind.read(parse_document(text, source), reading))

    def write_sheet(
        self,
        character: Combatant,
        style: Any = "plain",
        library: Library | None = None,
        house: Any = None,
        original: str | None = None,
    ) -> str:
        """A sheet that `read_sheet` reads back. Given the `original`, only what changed differs."""
        return as_yaml(character.as_data())

    def not_simulated(self, encounter: Encounter[Any]) -> list[str]:
        """What its combatants' sheets say that plays no part in a fight, each under its owner."""
        return [
            f"{combatant.name}: {note}"
            for combatant in (*encounter.party, *encounter.enemies)
            for section, notes in getattr(combatant, "notes", {}).items()
            for note in notes
            if section != "notes" or self.may_be_a_rule(note)
        ]

    def may_be_a_rule(self, note: str) -> bool:
        """Whether a line that stands under no heading is more than a biography."""
        return False
