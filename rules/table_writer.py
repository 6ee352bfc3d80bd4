"""Writes a checked encounter into the tables that compiled code reads."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from .encounter import SIDES, Encounter, Member
from .engine.bits import bit
from .engine.conditions import LABEL, NAMED, OF_RULESET
from .engine.records import fill
from .engine.state import Condition, Measure, Span
from .engine.words import FIRST_LABEL
from .errors import InputError
from .language.conditions import COMPARISONS, SHARED_QUANTITIES, SUBJECTS, TOTALS, parse_conditions
from .language.conditions import Condition as WrittenCondition


def as_set(members: Iterable[int]) -> int:
    return sum({bit(member) for member in members})


class TableWriter:
    """A ruleset's subclass writes its own fields. It is kept, to name what the numbers mean."""

    def __init__(
        self, tables: Any, encounter: Encounter[Any], members: Sequence[Member[Any]]
    ) -> None:
        self.tables, self.encounter, self.members = tables, encounter, members
        self.labels: list[tuple[str, str]] = []
        """The `what` and `how` of events that name a piece of content."""
        self.saved_names: dict[Any, Sequence[str]] = {}
        """For each field that is marked `Named`, the name of each number in a saved fight."""
        self._used: Counter[str] = Counter()

    def write(self) -> None:
        tables, kept = self.tables, list(enumerate(self.members))
        tables.form_places = as_set(at for at, one in kept if one.form)
        tables.summon_places = as_set(at for at, one in kept if one.summoner and not one.form)
        tables.morale = self.encounter.house_rules.morale
        tables.goal_count = len(self.encounter.goals)
        for record, goal in zip(tables.goals, self.encounter.goals, strict=False):
            fill(record, wins=SIDES.index(goal.wins), label=self.label(goal.condition, goal.wins))
            self.write_conditions(record.conditions, parse_conditions(goal.condition))
        for who, member in kept:
            if member.combatant.arrives and not member.summoner:
                conditions = parse_conditions(member.combatant.arrives)
                self.write_conditions(tables.sheets[who].arrives, conditions)
        tables.has_mechanics = bool(self.used("conditions"))

    def word_for(self, kind: int, what: int) -> tuple[str, str]:
        """An event's `what` and `how`, from its kind and a number that the ruleset gave it."""
        return "", ""

    def label(self, what: str, how: str = "") -> int:
        self.labels.append((what, how))
        return FIRST_LABEL + len(self.labels) - 1

    def used(self, table: str) -> int:
        return self._used[table]

    def reserve(self, table: str, count: int, span: Span | None = None) -> range:
        """The next rows of one of the encounter's lists."""
        rows = range(self._used[table], self._used[table] + count)
        if rows.stop > (limit := len(self.tables[table])):
            raise InputError(f"more than the limit of {limit:,} {table} in one encounter")
        self._used[table] = rows.stop
        if span is not None and count:
            span.start, span.stop = rows.start, rows.stop
        return rows

    def write_conditions(self, span: Span, conditions: Sequence[WrittenCondition]) -> None:
        rows = self.reserve("conditions", len(conditions), span)
        for at, condition in zip(rows, conditions, strict=True):
            self.write_condition(self.tables.conditions[at], condition)

    def write_condition(self, record: Condition, condition: WrittenCondition) -> None:
        subject, asked, comparison, value, percent = condition
        fill(record, comparison=COMPARISONS.index(comparison), value=value, percent=percent)
        if subject is None or subject in SUBJECTS:
            record.subject = (SUBJECTS + TOTALS).index(subject or asked)
        else:
            fill(record, subject=NAMED, named=self.places_named(subject))
        if subject:
            self.write_measure(record.asked, asked)

    def places_named(self, name: str) -> int:
        return as_set(at for at, member in enumerate(self.members) if member.answers_to(name))

    def write_measure(self, record: Measure, quantity: str) -> None:
        if quantity in SHARED_QUANTITIES:
            record.kind = SHARED_QUANTITIES.index(quantity)
        elif quantity in self.encounter.quantities:
            fill(record, kind=OF_RULESET, which=self.encounter.quantities.index(quantity))
        else:
            fill(record, kind=LABEL, which=0)
