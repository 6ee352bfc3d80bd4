"""A fight in the game's words, for people and for agents written in Python."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, NamedTuple

from .encounter import Side
from .engine.state import Expectation


class StatusChance(NamedTuple):
    target: str
    status: str
    chance: float
    """That the action hits, leaves the target standing, and the status takes hold."""
    obstacle: str
    """Empty, or what lowers it: immune, resists, has it worse already, reflects the spell."""


class Preview(Expectation):
    """What an action's own strikes or help are expected to do, as things stand."""

    statuses: tuple[StatusChance, ...] = ()


@dataclass(frozen=True)
class Action:
    kind: str
    """hold, attack, cast, skill, equipment, item, guard, block, evade, tension, escape, interact"""
    name: str
    target: str | None
    """A fighter's id. None for an area, and where there is nobody to choose."""
    label: str
    move: int = field(repr=False)
    place: int = field(repr=False)
    """With `move`, how the engine numbers it: the target's place, or else the actor's."""


@dataclass(frozen=True)
class Fighter:
    id: str
    name: str
    side: Side
    presence: str
    """standing, down, fled, surrendered, or absent (removed, or not yet arrived or summoned)"""
    hp: int
    max_hp: int
    hidden: bool
    stats: Mapping[str, int]
    _: KW_ONLY
    shield: int = 0
    arriving: bool = False
    """Whether it is absent only until its `arrives` holds."""
    form: str | None = None
    """The name of what it has become."""

    @property
    def standing(self) -> bool:
        return self.presence == "standing"


@dataclass(frozen=True)
class View:
    round: int
    outcome: str | None
    """party, enemies or draw, once the fight is over."""
    actor: str | None
    """The id of the one who must decide."""
    turn: str | None
    """Whose turn it is. At an interrupt that may be somebody else."""
    actions_left: int
    reacting: bool
    """Whether the decision is to interrupt or to pass."""
    order: tuple[str, ...]
    fighters: Mapping[str, Fighter]
    preview: Callable[[Action], Preview] = field(repr=False, compare=False)
    fight: Any = field(default=None, repr=False, compare=False)
    """A copy of the fight that knows nothing of its dice, for agents of ours that need records."""

    @property
    def me(self) -> Fighter:
        if self.actor is None:
            raise ValueError("the fight is over, so nobody is deciding")
        return self.fighters[self.actor]

    @property
    def allies(self) -> list[Fighter]:
        """The others standing on the actor's side."""
        me = self.me
        return [f for f in self.fighters.values() if f.standing and f.side == me.side and f != me]

    @property
    def foes(self) -> list[Fighter]:
        return [f for f in self.fighters.values() if f.standing and f.side != self.me.side]


@dataclass(frozen=True)
class Event:
    kind: str
    who: str | None = None
    whom: str | None = None
    what: str = ""
    """The ability, status, hazard or outcome; for a roll, its purpose."""
    amount: int = 0
    sides: int = 0
    """Of a roll's die."""
    how: str = ""
    """For `acts`, the kind of action; for `afflicts`, the degree; for `triggers`, its event."""
    against: str | None = field(default=None, compare=False)
    """For a roll, whom it is rolled against."""
