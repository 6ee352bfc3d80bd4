"""What an encounter and a combatant are in every ruleset."""

import os
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from pydantic import Field, model_validator

from .errors import suggest
from .files.document import Document
from .files.library import Entry, Reading
from .files.model import FORMAT, AnyCase, Fault, Format, Model, Name, Positive, Prose, one_of
from .files.names import as_key, is_yaml, slug
from .limits import MAX_COMBATANTS
from .tactics import Tactic, Tactics

Side = Literal["party", "enemies"]
SIDES: tuple[Side, Side] = ("party", "enemies")
DIAL = ("blundering", "careless", "average", "sharp", "ruthless")


class Move(NamedTuple):
    """Something a combatant can do, before a target is chosen."""

    kind: str  # attack, cast, skill, equipment, item, guard, block, evade, tension, hold...
    name: str
    aimed: bool = False
    """Whether a target is chosen for it."""


def rule(default: Any, meaning: str) -> Any:
    return Field(default, description=meaning)


class HouseRules(Model):
    max_rounds: Positive = rule(50, "Whole rounds before a fight is a draw")


class Combatant(Entry):
    shelves = ("monsters", "characters")
    noun = "monster or character"

    count: Annotated[Positive, Field(le=MAX_COMBATANTS)] = 1
    persona: Annotated[Prose, Field(min_length=1, max_length=4096)] | None = None
    dial: Annotated[str, one_of(DIAL, "dial step")] | None = None
    tactics: Tactics = ()

    @classmethod
    def expand(cls, written: Any, context: Reading | None) -> Any:
        data = super().expand(written, context)
        persona = data.get("persona") if isinstance(data, dict) else None
        if context and context.folder and is_yaml(persona):
            # In full, since a saved game or a run is opened again from any folder.
            return data | {"persona": os.path.abspath(context.folder / str(persona))}
        return data

    def summons(self) -> Sequence["Combatant"]:
        """Each has a place kept for it in the fight."""
        return ()

    def names_for(self, verb: str) -> Collection[str]:
        """The names that may follow `verb` in its tactics."""
        raise NotImplementedError


C = TypeVar("C", bound=Combatant, covariant=True)


@dataclass(frozen=True)
class Member(Generic[C]):
    """One place in a fight. Its id never changes, whatever happens to its name or side."""

    id: str
    name: str
    side: Side
    combatant: C
    summoner: str | None = None

    def answers_to(self, name: str) -> bool:
        return slug(name) in (slug(self.name), slug(self.combatant.name))


class Encounter(Model, Generic[C]):
    quantities: ClassVar[tuple[str, ...]]
    """What tactics can ask about a combatant, in the order that the engine numbers them."""
    kinds: ClassVar[Mapping[str, type[Entry]]]
    """The model for each shelf of a library."""

    format: Format = FORMAT
    ruleset: Annotated[str, AnyCase]
    name: Name = "Encounter"
    description: Prose = ""
    house_rules: HouseRules = Field(default_factory=HouseRules)
    party: Annotated[tuple[C, ...], Field(max_length=MAX_COMBATANTS)] = ()
    enemies: Annotated[tuple[C, ...], Field(max_length=MAX_COMBATANTS)] = ()

    def side(self, side: Side) -> tuple[C, ...]:
        return self.party if side == "party" else self.enemies

    def roster(self) -> list[Member[C]]:
        """Everyone in file order, copies numbered, and then the places kept for summons."""
        return enlist([(side, entry) for side in SIDES for entry in self.side(side)])

    def with_house_rules(self, changes: Mapping[str, Any]) -> Self:
        rules = self.house_rules.as_data() | {as_key(key): new for key, new in changes.items()}
        checked = type(self.house_rules).read(Document(rules, "house rules"))
        return self.changed(house_rules=checked) if changes else self

    def as_data(self) -> dict[str, Any]:
        return {"format": self.format, "ruleset": self.ruleset} | super().as_data()

    def admit(self, written: Any) -> C:
        """Read a combatant, a library name or a mapping, who is to fight in this encounter."""
        combatant = type(self.party[0]).read(Document(written, "the combatant"))
        try:
            for one in (combatant, *combatant.summons()):
                self.check_combatant(one)
        except Fault as fault:
            raise Document(written, combatant.name).error(fault.place, str(fault)) from None
        return combatant

    def check_combatant(self, combatant: Any, *place: str | int) -> None:
        """Raise a Fault for what is wrong only under this encounter's field or house rules."""

    def names_for(self, combatant: Combatant, verb: str) -> Collection[str]:
        return combatant.names_for(verb)

    @model_validator(mode="after")
    def _check(self) -> Self:
        places = 0
        for side in SIDES:
            if not self.side(side):
                raise Fault("this side is empty; it needs at least one combatant", side)
            for at, entry in enumerate(self.side(side)):
                places += entry.count * (1 + len(entry.summons()))
                if places > MAX_COMBATANTS:
                    cause = f"more than the limit of {MAX_COMBATANTS} combatants, with summons"
                    raise Fault(cause, side, at)
        roster = self.roster()
        for side in SIDES:
            for at, entry in enumerate(self.side(side)):
                for combatant in (entry, *entry.summons()):
                    self.check_combatant(combatant, side, at)
                    for line, tactic in enumerate(combatant.tactics):
                        self._check_tactic(tactic, combatant, roster, side, at, "tactics", line)
        return self

    def _check_tactic(
        self, tactic: Tactic, owner: Combatant, roster: Sequence[Member[C]], *place: str | int
    ) -> None:
        tactic.check_quantities(self.quantities, *place)
        known = self.names_for(owner, tactic.verb)
        if tactic.ability and slug(tactic.ability) not in map(slug, known):
            cause = f"{owner.name} has no '{tactic.ability}' for '{tactic.verb}'."
            raise Fault(f"{cause} {suggest(tactic.ability, known)}", *place, "do")
        target = tactic.target
        if target is None or tactic.pick or slug(target) == "self":
            return
        if not any(member.answers_to(target) for member in roster):
            known = ["self", "first foe", "weakest foe", "weakest ally", *(m.name for m in roster)]
            raise Fault(f"unknown target '{target}'. {suggest(target, known)}", *place, "target")


def enlist(entries: Sequence[tuple[Side, C]], present: Iterable[Member[C]] = ()) -> list[Member[C]]:
    """Members for `entries` and their summons, with names and ids that nobody `present` has."""
    taken = {key for member in present for key in (member.id, slug(member.name))}

    def admit(arrivals: Sequence[tuple[Side, Any, str | None]]) -> list[Member[C]]:
        namesakes = Counter(slug(combatant.name) for _, combatant, _ in arrivals)
        members: list[Member[C]] = []
        for side, combatant, summoner in arrivals:
            name, number = combatant.name, 0
            crowded = namesakes[slug(name)] > 1 or slug(f"{name} 1") in taken
            while slug(name) in taken or (crowded and number == 0):
                number += 1
                name = f"{combatant.name} {number}"
            taken.add(slug(name))
            single = combatant.model_copy(update={"count": 1})
            members.append(Member(slug(name), name, side, single, summoner))
        return members

    fighters = admit([(side, entry, None) for side, entry in entries for _ in range(entry.count)])
    return fighters + admit(
        [(one.side, summon, one.id) for one in fighters for summon in one.combatant.summons()]
    )
