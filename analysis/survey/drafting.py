"""How a ruleset makes up the teams of a survey, and puts an entry in a fighter's hands."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...rules.errors import InputError
from ...rules.files.library import Library
from ...rules.registry import RULESETS

TEAM = 3


class Candidate(NamedTuple):
    """An entry to be measured."""

    shelf: str
    entry: Any

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def key(self) -> tuple[str, str]:
        return self.shelf, self.entry.model_dump_json()


class Draft(NamedTuple):
    party: tuple[Any, ...]
    enemies: tuple[Any, ...]
    lead: float = 0.0
    """The party's edge as it was drafted. Its fights start with that much of a handicap."""


class Drafter:
    """A ruleset's part of this package has a subclass of this as `DRAFTER`."""

    shelves: tuple[str, ...]
    """Those whose entries are rated beside their peers."""
    paired: tuple[str, ...] = ()
    """Those whose entries are tried in pairs."""
    levelled: tuple[str, ...] = ()
    """Those whose combatants are given a real level."""
    ladder: tuple[int, ...] = (1,)
    """The levels of the teams that a combatant's real level is sought among."""

    def __init__(self, library: Library, seed: int) -> None:
        self.library, self.seed = library, seed

    def model(self, shelf: str) -> Any:
        return RULESETS[self.library.ruleset].encounter.kinds[shelf]

    def stock(self, shelf: str, library: Library) -> list[Any]:
        return [self.model(shelf).named(name, library) for name in library.names(shelf)]

    def draft(self, level: int, number: int, role: str) -> Draft:
        """A party of that role, against foes who are the same for every role."""
        raise NotImplementedError

    def levels(self, candidate: Candidate) -> Sequence[int]:
        """Those at which someone would have it."""
        return (1,)

    def usual_level(self, candidate: Candidate | None = None) -> int:
        """The one to measure it at, where there is time for only one."""
        return 1

    def affords(self, candidate: Candidate, level: int) -> bool:
        """Whether a holder of that level could pay to use it."""
        return True

    def role(self, candidate: Candidate) -> str:
        """The kind of fighter that it suits, or nothing where it suits anyone."""
        return ""

    def holders(self, candidate: Candidate) -> int:
        """Everyone has it, or the foes would only pick on the one who does, or avoid it."""
        return TEAM

    def emptied(self, holder: Any, candidate: Candidate) -> Any:
        """The holder without whatever it has for the same job, but with what the entry needs."""
        raise NotImplementedError

    def given(self, holder: Any, candidate: Candidate) -> Any:
        """The holder with the entry."""
        raise NotImplementedError

    def distance(self, candidate: Candidate, peer: Candidate, level: int) -> float:
        """How unlike its cost the peer's is."""
        return 0.0

    def cost_in_words(self, candidate: Candidate) -> str:
        return ""

    def peers_in_words(self, candidate: Candidate) -> str:
        """What follows "other", such as "2-charge spells"."""
        return candidate.shelf


def drafter_for(library: Library, seed: int) -> Drafter:
    part = RULESETS[library.ruleset].part(str(__package__))
    if part is None:
        raise InputError(f"the ruleset {library.ruleset} cannot draft teams, so it has no survey")
    return part.DRAFTER(library, seed)
