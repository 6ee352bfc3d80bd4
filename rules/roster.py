"""The places in a fight, and who has each."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from .files.names import slug

Side = Literal["party", "enemies"]
SIDES: tuple[Side, Side] = ("party", "enemies")
C = TypeVar("C", covariant=True)


@dataclass(frozen=True)
class Member(Generic[C]):
    """One place in a fight. Its id never changes, whatever happens to its name or side."""

    id: str
    name: str
    side: Side
    combatant: C
    summoner: str | None = None
    """For a place that is only kept, as for a summon or a form: who it is kept for."""
    form: bool = False
    """Holds a sheet that others on its side can take on. It never fights itself."""
    shared: bool = False
    """A summon that a status or a hazard brings, for anyone on its side."""

    def answers_to(self, name: str) -> bool:
        combatant: Any = self.combatant
        return slug(name) in (slug(self.name), slug(combatant.name))


def name_members(
    arrivals: Sequence[tuple[Side, Any, str | None]], present: Iterable[Member[Any]], **flags: bool
) -> list[Member[Any]]:
    """From sides, combatants and summoners, members whose names and ids nobody `present` has."""
    taken = {key for member in present for key in (member.id, slug(member.name))}
    namesakes = Counter(slug(combatant.name) for _, combatant, _ in arrivals)
    members: list[Member[Any]] = []
    for side, combatant, summoner in arrivals:
        name, number = combatant.name, 0
        crowded = namesakes[slug(name)] > 1 or slug(f"{name} 1") in taken
        while slug(name) in taken or (crowded and number == 0):
            number += 1
            name = f"{combatant.name} {number}"
        taken.add(slug(name))
        single = combatant.model_copy(update={"count": 1}) if combatant.count > 1 else combatant
        members.append(Member(slug(name), name, side, single, summoner, **flags))
    return members
