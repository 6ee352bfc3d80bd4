"""What an encounter and a combatant are in every ruleset."""

import os
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from pydantic import Field, ValidationInfo, model_validator

from .errors import InputError, suggest
from .files.document import Document, Place
from .files.library import Entry, Library, ReadContext, overridden
from .files.model import (
    FORMAT,
    AnyCase,
    Fault,
    Format,
    Model,
    Name,
    Positive,
    Prose,
    Several,
    one_of,
    remembered,
)
from .files.names import as_key, is_yaml, slug
from .files.nesting import parts
from .language.conditions import SUBJECTS, ConditionText, conditions_in, refuse_words
from .language.naming import KnownNames
from .limits import MAX_COMBATANTS, MAX_GOALS
from .roster import SIDES as SIDES
from .roster import Member as Member
from .roster import Side as Side
from .roster import name_members
from .tactics import Tactic, Tactics

TOO_MANY = f"more than the limit of {MAX_COMBATANTS} combatants, with summons and forms"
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
    morale: bool = rule(False, "In simulations, one whose persona's morale breaks leaves the fight")


class Goal(Model):
    condition: ConditionText = Field(alias="if")
    wins: Annotated[Side, AnyCase]

    @model_validator(mode="after")
    def _check(self) -> Self:
        why = "a goal is nobody's, so name a combatant, or use round, party or enemies"
        refuse_words(self.condition, [*SUBJECTS, "allies", "foes", "damage"], why, "if")
        return self


class Combatant(Entry):
    shelves = ("monsters", "characters")
    noun = "monster or character"

    count: Annotated[Positive, Field(le=MAX_COMBATANTS)] = 1
    persona: Annotated[Prose, Field(min_length=1, max_length=4096)] | None = None
    dial: Annotated[str, one_of(DIAL, "dial step")] | None = None
    tactics: Tactics = ()
    arrives: ConditionText | None = None
    """It is absent until this holds."""
    concealed: bool = False
    """Kept out of the players' view at the table. The rules take no notice."""

    @classmethod
    def expand(cls, written: Any, context: ReadContext | None) -> Any:
        if isinstance(written, dict) and written.get("sheet") is not None:
            if context is None or context.read_sheet is None:
                raise Fault("a sheet can be named only in a file", "sheet")
            overrides = {key: value for key, value in written.items() if key != "sheet"}
            try:
                written = overridden(context.read_sheet(str(written["sheet"])), overrides)
            except InputError as error:  # whose own place is in the sheet
                raise Fault(str(error), "sheet", code=error.code) from None
        data = super().expand(written, context)
        if context and not (context.form_depth or context.summoned):
            context.forms = {slug(cls.name_in(data)): None}
        persona = data.get("persona") if isinstance(data, dict) else None
        if context and context.folder and is_yaml(persona):
            # In full, since a saved game or a run is opened again from any folder.
            return data | {"persona": os.path.abspath(context.folder / str(persona))}
        return data

    @remembered
    def identity(self) -> tuple[int, ...]:
        """The same for the copies that stand for it in a fight, for as long as they exist."""
        return tuple(id(value) for key, value in self.__dict__.items() if key != "count")

    def summons(self) -> Sequence["Combatant"]:
        """Each has a place kept for it in the fight."""
        return ()

    def names_for(self, verb: str) -> Collection[str]:
        """The names that may follow `verb` in its tactics."""
        raise NotImplementedError

    @model_validator(mode="after")
    def _check_arrival(self) -> Self:
        refuse_words(self.arrives, ["target", "damage"], "an arrival has no target", "arrives")
        return self


C = TypeVar("C", bound=Combatant, covariant=True)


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
    goals: Annotated[Several[Goal], Field(max_length=MAX_GOALS)] = ()
    """The first that holds ends the fight."""

    def side(self, side: Side) -> tuple[C, ...]:
        return self.party if side == "party" else self.enemies

    def roster(self) -> list[Member[C]]:
        """Everyone in file order, copies numbered, then the places kept for summons and forms."""
        entries: list[tuple[Side, C]] = [
            (side, entry) for side in SIDES for entry in self.side(side)
        ]
        return self.with_kept_places(name_members(_copies(entries), ()))

    def with_kept_places(self, members: Sequence[Member[C]]) -> list[Member[C]]:
        """These members, and after them any place that they need and lack."""
        members = list(members)
        while len(members) <= MAX_COMBATANTS:
            if not (missing := _summons_of(members, members) or self.missing_places(members)):
                return members
            members += missing
        raise InputError(TOO_MANY)

    def missing_places(self, members: Sequence[Member[C]]) -> list[Member[C]]:
        """Any that the ruleset keeps besides those for the members' own summons."""
        return []

    def with_house_rules(self, changes: Mapping[str, Any]) -> Self:
        rules = self.house_rules.as_data() | {as_key(key): new for key, new in changes.items()}
        checked = type(self.house_rules).read(Document(rules, "house rules"))
        return self.changed(house_rules=checked) if changes else self

    def as_data(self) -> dict[str, Any]:
        return {"format": self.format, "ruleset": self.ruleset} | super().as_data()

    def admit(self, written: Any) -> C:
        """Read a combatant, a library name or a mapping, who is to fight in this encounter."""
        kind = type(self.party[0])
        reading = ReadContext(
            Library(kind.ruleset), listed=self.listed_statuses(), keeps_forms=True
        )
        combatant = kind.read(Document(written, "the combatant"), reading)
        try:
            for one in (combatant, *combatant.summons()):
                self.check_combatant(one)
            self.check_entry(combatant, reading)
        except Fault as fault:
            raise Document(written, combatant.name).error(fault.place, str(fault)) from None
        return combatant

    def has_mechanics(self) -> bool:
        """Whether it has any that could pass a limit of the tables."""
        return False

    def listed_statuses(self) -> dict[str, dict[str, Any]]:
        """Its home-made statuses as data, by slug."""
        return {}

    @classmethod
    def check_entry(cls, entry: Entry, reading: ReadContext) -> None:
        """Raise a Fault for a misspelt name in an entry that is read apart from an encounter."""

    def check_combatant(self, combatant: Any, *place: str | int) -> None:
        """Raise a Fault for what is wrong only under this encounter's field or house rules."""

    def names_for(self, combatant: Combatant, verb: str) -> Collection[str]:
        return combatant.names_for(verb)

    def completed(self, library: Library) -> Self:
        """With what it names from the library written out."""
        return self

    def known_names(self, roster: Sequence[Member[C]]) -> KnownNames:
        names = [name for one in roster for name in (one.name, one.combatant.name)]
        return KnownNames(list(dict.fromkeys(names)), self.quantities)

    def check_part(self, part: Any, known: KnownNames, place: Place) -> None:
        """Raise a Fault for a name, in one of the file's mappings, that stands for nothing."""
        for key, text in conditions_in(part):
            known.check_condition(text, (*place, key))

    @model_validator(mode="after")
    def _check(self, info: ValidationInfo) -> Self:
        places = 0
        for side in SIDES:
            if not self.side(side):
                raise Fault("this side is empty; it needs at least one combatant", side)
            for at, entry in enumerate(self.side(side)):
                places += entry.count * (1 + len(entry.summons()))
                if places > MAX_COMBATANTS:
                    raise Fault(TOO_MANY, side, at)
        whole = self.completed(info.context.library) if info.context else self
        roster = whole.roster()
        known = whole.known_names(roster)
        for part, place in parts(whole):
            whole.check_part(part, known, place)
            if isinstance(part, Combatant):
                whole.check_combatant(part, *place)
                for line, tactic in enumerate(part.tactics):
                    whole._check_tactic(tactic, part, roster, *place, "tactics", line)
        return whole

    def _check_tactic(
        self, tactic: Tactic, owner: Combatant, roster: Sequence[Member[C]], *place: str | int
    ) -> None:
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
    fighters = name_members(_copies(entries), present := list(present))
    return fighters + _summons_of(fighters, [*present, *fighters])


def _copies(entries: Sequence[tuple[Side, C]]) -> list[tuple[Side, C, None]]:
    return [(side, entry, None) for side, entry in entries for _ in range(entry.count)]


def _summons_of(casters: Sequence[Member[C]], present: Sequence[Member[C]]) -> list[Member[C]]:
    """A place for each of their summons that has none. A summon cannot summon."""
    kept = Counter(one.summoner for one in present if not (one.form or one.shared))
    return name_members(
        [
            (caster.side, summon, caster.id)
            for caster in casters
            if caster.form or not caster.summoner
            for summon in caster.combatant.summons()[kept[caster.id] :]
        ],
        present,
    )
