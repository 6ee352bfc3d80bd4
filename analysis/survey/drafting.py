"""How a ruleset makes up the fights of a survey, and puts an entry in a fighter's hands."""

from collections.abc import Callable, Sequence
from math import log
from typing import Any, NamedTuple

from ...rules.errors import InputError
from ...rules.files.document import Document
from ...rules.files.library import Library, ReadContext
from ...rules.registry import RULESETS
from ..editing.tree import Data, key_of, leaves, with_value
from ..knowledge import knowledge_of
from ..solver.strategies import ScriptRule, command

TEAM = 3
EVEN, LONG, BOSS, CROWD, DAY = "even", "long", "boss", "crowd", "day"


class Scenario(NamedTuple):
    words: str
    foes: int
    rounds: int
    """In all. The foes' HP and damage are set so that an even fight lasts about so long."""
    fights: int = 1


SCENARIOS = {
    EVEN: Scenario("in short fights", TEAM, 4),
    LONG: Scenario("in long fights", TEAM, 12),
    BOSS: Scenario("against a boss", 1, 8),
    CROWD: Scenario("against a crowd", 2 * TEAM, 5),
    DAY: Scenario("over a day without rest", 2, 10, fights=3),
}

ScriptRules = tuple[ScriptRule, ...]
"""Rules that the party follows, before it plays as the tactician would."""

_BLOWS = 10
_KINDS = {"spells": "cast", "powers": "cast", "skills": "skill", "items": "item"}


class ShelfEntry(NamedTuple):
    """An entry to be measured."""

    shelf: str
    entry: Any

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def ability(self) -> Any:
        """What its holder can choose to use: itself, what it casts, or None."""
        return self.entry if self.shelf in _KINDS else getattr(self.entry, "ability", None)

    @property
    def command(self) -> str:
        """What a rule says to use that."""
        return command(_KINDS.get(self.shelf, "equipment"), self.ability.name)

    def written_out(self, library: Library) -> Data:
        """With the library's statuses in it, so that their numbers can change too."""
        data = self.entry.as_data()
        for path, name in list(leaves(data, nested=True)):
            if key_of(path) == "status" and (status := library.find(("statuses",), name)):
                data = with_value(data, path, status)
        return self.reread(data, library).entry.as_data()

    def reread(self, data: Data, library: Library) -> "ShelfEntry":
        """From an edited copy of its data. Raises InputError."""
        return self._replace(entry=self.entry.read(Document(data, self.name), ReadContext(library)))


class DraftedFight(NamedTuple):
    party: tuple[Any, ...]
    enemies: tuple[Any, ...]
    fights: int = 1
    """Against such enemies, in a row."""
    edge: float = 0.0
    """A first guess at the party's."""

    def with_each(
        self, change: Callable[[Any, Any], Any], by: Any, holders: int = TEAM
    ) -> "DraftedFight":
        """With the first `holders` of the party changed."""
        changed = (change(hero, by) for hero in self.party[:holders])
        return self._replace(party=(*changed, *self.party[holders:]))


class BestCase(NamedTuple):
    """Fights that give an entry every chance to matter, with it and without it."""

    given: Sequence[DraftedFight]
    withheld: Sequence[DraftedFight]
    rules: tuple[ScriptRules, ScriptRules]
    least: float
    """The strength that it has to show there to be of any use."""


class Drafter:
    """A ruleset's part of this package has a subclass of this as `DRAFTER`."""

    shelves: tuple[str, ...]
    """Those whose entries are given a strength."""
    paired: tuple[str, ...] = ()
    """Those whose entries are tried in pairs, and in their best case."""
    levelled: tuple[str, ...] = ()
    """Those whose combatants are given a real level."""
    ladder: tuple[int, ...] = (1,)
    """The levels of the teams that a combatant's real level is sought among."""

    def __init__(self, library: Library, seed: int) -> None:
        self.library, self.seed = library, seed
        self.knowledge = knowledge_of(library.ruleset)

    def model(self, shelf: str) -> Any:
        return RULESETS[self.library.ruleset].encounter.kinds[shelf]

    def stock(self, shelf: str, library: Library) -> list[Any]:
        return [self.model(shelf).named(name, library) for name in library.names(shelf)]

    def fighters(self, level: int, number: int, role: str) -> tuple[Any, ...]:
        """A party of that role."""
        raise NotImplementedError

    def foes(self, level: int, number: int, count: int) -> tuple[Any, ...]:
        """So many, of whom fewer are each stronger."""
        raise NotImplementedError

    def draft(self, scenario: Scenario, level: int, number: int, role: str) -> DraftedFight:
        party, foes = self.fighters(level, number, role), self.foes(level, number, scenario.foes)
        draft = DraftedFight(party, foes, scenario.fights)
        # A first guess: heroes last about ten blows between them.
        slowed = self.lengthened(draft, scenario.rounds * scenario.foes / _BLOWS)
        return slowed._replace(
            edge=slowed.edge + 2 * log(TEAM / scenario.foes) - log(scenario.fights)
        )

    def lengthened(self, draft: DraftedFight, times: float) -> DraftedFight:
        """An even draft that is still even, and lasts so many times as long if that can be."""
        return draft

    def levels(self, candidate: ShelfEntry) -> tuple[int, ...]:
        """Those at which someone would have it."""
        return (1,)

    def usual_level(self, candidate: ShelfEntry | None = None) -> int:
        """The one to measure it at, where there is time for only one."""
        return 1

    def affords(self, candidate: ShelfEntry, level: int) -> bool:
        """Whether a holder of that level could pay to use it."""
        return True

    def role(self, candidate: ShelfEntry) -> str:
        """The kind of fighter that it suits, or nothing where it suits anyone."""
        return ""

    def holders(self, candidate: ShelfEntry) -> int:
        """Everyone has it, or the foes would only pick on the one who does, or avoid it."""
        return TEAM

    def prepared(self, holder: Any, candidate: ShelfEntry) -> Any:
        """The holder without the entry, but with what the entry needs."""
        return holder

    def given(self, holder: Any, candidate: ShelfEntry) -> Any:
        """The holder with the entry."""
        raise NotImplementedError

    def peer(self, candidate: ShelfEntry, level: int) -> ShelfEntry | None:
        """The bundled entry that is most like it. With none, its holder stays as drafted."""
        return None

    def ways_to_use(self, candidate: ShelfEntry) -> list[ScriptRule]:
        """The agent may misjudge a new ability, so its holder also tries it by rule."""
        if (ability := candidate.ability) is None:
            return []
        aimed = getattr(ability, "aim", "foe") not in ("self", "foes", "allies")
        occasions = self.knowledge.occasions(ability, aimed, ())
        return list(dict.fromkeys(ScriptRule(candidate.command, *when) for when in occasions))

    def best_case(self, candidate: ShelfEntry, drafts: Sequence[DraftedFight]) -> BestCase | None:
        return None

    def untried(self, candidate: ShelfEntry) -> str:
        """What it depends on that no drafted fight has, in words, or nothing."""
        return ""

    def cost_in_words(self, candidate: ShelfEntry) -> str:
        return ""


def drafter_for(library: Library, seed: int) -> Drafter:
    part = RULESETS[library.ruleset].part(str(__package__))
    if part is None:
        raise InputError(f"the ruleset {library.ruleset} cannot draft teams, so it has no survey")
    return part.DRAFTER(library, seed)
