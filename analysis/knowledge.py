"""What the analyses ask about a ruleset's sheets. A ruleset with no answers gets these defaults."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from ..rules.encounter import Encounter
from ..rules.engine.records import Array
from ..rules.registry import RULESETS
from ..rules.setup import Setup
from .editing.tree import Data, Path

DAMAGE, HEALING, SUPPORT = "damage", "healing", "support"
"""What an entry is for. It is compared with others that have the same purpose."""


class WhenToUse(NamedTuple):
    """When, and on whom, an ability may be worth using, in the tactics language."""

    condition: str | None = None
    target: str | None = None


class StatStep(NamedTuple):
    """A change of one of a combatant's own numbers."""

    name: str
    path: Path
    old: int
    new: int
    reason: str = ""
    """Where the rules promise a jump, what happens there."""


class Knowledge:
    """A ruleset's part of this package has a subclass of this as `KNOWLEDGE`."""

    keys: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    """For each shelf, the keys of a sheet that its entries stand under."""
    left_behind: Mapping[str, Any] = MappingProxyType({})
    """The keys of a combatant that belong to one fight of a day, with their empty values."""
    rules_behind: Mapping[str, dict[str, int]] = MappingProxyType({})
    """The house rules that weaken a kind of action, or mend a kind of finding, and how far."""
    stat_unit = "each point"
    """What `spending` spends."""

    def ability_of(self, setup: Setup, who: int, move: int) -> Any:
        """The entry behind a move, or None for one that everybody has."""
        return None

    def entries(self, combatant: Any) -> Iterator[tuple[str, Any]]:
        """The abilities, passives and gear that it can use in a fight, each after its shelf."""
        return iter(())

    def purpose(self, entry: Any) -> str:
        return DAMAGE

    def occasions(self, entry: Any, aimed: bool, picks: Sequence[str]) -> Iterator[WhenToUse]:
        """For an ability. `picks` are the ways of choosing a foe, if there are several."""
        return (WhenToUse(None, pick) for pick in (None, *picks))

    def plain_damage(self, entry: Any) -> str | None:
        """For an ability that does nothing but damage, a word that it shares with its rivals."""
        return None

    def stand_ins(self, shelf: str, entry: Any, holder: Any) -> list[Data]:
        """Ordinary entries that the holder could have in its place, the likeliest first."""
        return []

    def is_ordinary(self, entry: Any, holder: Any) -> bool:
        """Whether it is a bundled entry, unchanged, in the hands of one who would have it."""
        return False

    def stats(self, combatant: Any, encounter: Any) -> dict[Path, int]:
        """Its own numbers, where more is better."""
        return {}

    def stat_name(self, path: Path) -> str:
        return str(path[-1]).replace("_", " ")

    def spending(self, combatant: Any) -> Iterator[StatStep]:
        """The ways to spend what one advance gives it."""
        return iter(())

    def cliffs(self, setup: Setup, who: int) -> Iterator[StatStep]:
        """The steps of its stats at which the rules promise a jump."""
        return iter(())

    def harmless_fight(self, party: Encounter[Any]) -> Data | None:
        """The keys of a fight in which nothing can hurt that party, or None if it cannot heal."""
        return None

    def remedy(self, entry: Any) -> str | None:
        """What an ability can do between fights: `heal`, `cure` or `revive`."""
        return None

    def rest(self, ends: Array, setup: Setup) -> None:
        """Give the party a full rest, in these states at the end of a fight."""
        rested = setup.table_array["opening"]["units"][0]
        for who in setup.places("party"):
            ends["units"][:, who] = rested[who]
            ends["units"]["hp"][:, who] = rested["max_hp"][who]


def knowledge_of(ruleset: str) -> Knowledge:
    part = RULESETS[ruleset].part(str(__package__))
    return part.KNOWLEDGE if part else Knowledge()
