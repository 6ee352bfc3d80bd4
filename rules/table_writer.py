"""Writes a checked encounter into the tables that compiled code reads."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import prod
from typing import Any

from .encounter import SIDES, Encounter, Member
from .engine import expressions as ops
from .engine.bits import bit
from .engine.records import fill
from .engine.state import Amount as AmountRecord
from .engine.state import Span
from .engine.words import FIRST_LABEL, FOR_AMOUNT
from .errors import InputError
from .language.amounts import (
    GROUP_SUBJECTS,
    ROLES,
    SIGNS,
    TALLIED,
    TALLIES,
    Amount,
    Asked,
    Operation,
    Roll,
    nodes,
)
from .language.conditions import (
    COMPARISONS,
    SHARED_QUANTITIES,
    SUBJECTS,
    TOTALS,
    Comparison,
    Condition,
    Test,
    asked_in,
    parse_test,
)
from .language.odds import DicePool, odds_of, pools, spread
from .limits import MAX_CASES

Fields = dict[str, Any]
"""Of a `Term`."""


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
        self.spans: dict[Any, tuple[int, int]] = {}
        """What is written already, since copies of a monster can share their rows."""
        self._used: Counter[str] = Counter()

    def write(self) -> None:
        tables, kept = self.tables, list(enumerate(self.members))
        tables.form_places = as_set(at for at, one in kept if one.form)
        tables.summon_places = as_set(at for at, one in kept if one.summoner and not one.form)
        tables.morale = self.encounter.house_rules.morale
        tables.goal_count = len(self.encounter.goals)
        for record, goal in zip(tables.goals, self.encounter.goals, strict=False):
            fill(record, wins=SIDES.index(goal.wins), label=self.label(goal.condition, goal.wins))
            self.write_condition(record.condition, goal.condition)
        for who, member in kept:
            if member.combatant.arrives and not member.summoner:
                self.write_condition(tables.sheets[who].arrives, member.combatant.arrives)
        tables.has_mechanics = bool(self.used("terms"))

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
            raise InputError(f"more than the limit of {limit:,} {table} in one encounter", "limit")
        self._used[table] = rows.stop
        if span is not None and count:
            span.start, span.stop = rows.start, rows.stop
        return rows

    def places_named(self, name: str) -> int:
        return as_set(at for at, member in enumerate(self.members) if member.answers_to(name))

    def write_condition(self, span: Span, written: Test | str | None) -> None:
        if written is not None:
            self._write_terms(span, self.condition_terms(written))

    def write_amount(
        self, record: AmountRecord, amount: Amount, purpose: int = FOR_AMOUNT, floored: bool = True
    ) -> None:
        """Unless it is a plain number, or not `floored`, its total is raised to 0."""
        if isinstance(amount, int):
            fill(record, fixed=amount, cases=1)
            return
        terms, dice = list(self._amount_terms(amount)), pools(amount)
        most = MAX_CASES
        while prod(min(spread(pool), most) for pool in dice) > MAX_CASES:
            most = most * 7 // 8
        for term, pool in zip((one for one in terms if one["op"] == ops.DICE), dice, strict=True):
            term |= {"which": self._outcomes(pool, most), "kind": purpose}
        rows = (term["which"] for term in terms if term["op"] == ops.DICE)
        record.cases = prod(int(self.tables.outcomes[row].value) for row in rows)
        floor = [{"op": ops.NUMBER}, {"op": ops.GREATEST}] if floored else []
        self._write_terms(record.terms, terms + floor)

    def _outcomes(self, pool: DicePool, most: int) -> int:
        """The row that says how many there are. They follow it."""
        if (pool, most) not in self.spans:
            room = len(self.tables.outcomes) - self.used("outcomes")
            odds = odds_of(pool, max(min(most, room // 2), 1))
            rows = self.reserve("outcomes", 1 + len(odds))
            self.tables.outcomes[rows.start : rows.stop] = [(len(odds), 0.0), *odds]
            self.spans[pool, most] = rows.start, rows.stop
        return self.spans[pool, most][0]

    def _write_terms(self, span: Span, terms: list[Fields]) -> None:
        if (key := repr(terms)) not in self.spans:
            rows = self.reserve("terms", len(terms))
            for at, fields in zip(rows, terms, strict=True):
                fill(self.tables.terms[at], **fields)
            self.spans[key] = rows.start, rows.stop
        span.start, span.stop = self.spans[key]

    def condition_terms(self, written: Test | str, every: bool = False) -> list[Fields]:
        test = parse_test(written) if isinstance(written, str) else written
        if isinstance(test, Condition) and test.subject in TALLIED:
            test = Comparison(Asked(*test[:2]), test.comparison, test.value)
        if isinstance(test, Condition):
            op, how = ops.TEST_SHARE if test.percent else ops.TEST, COMPARISONS.index(test[2])
            fields = {"op": op, "comparison": how, "value": test.value, "every": every}
            return [fields | self._asking(Asked(test.subject, test.quantity))]
        if isinstance(test, Comparison):
            return self._comparison_terms(test, every)
        terms = self.condition_terms(test.parts[-1], test.word == "every")
        for part in reversed(test.parts[:-1]):
            joint = {"op": ops.AND if test.word == "and" else ops.OR, "value": len(terms)}
            terms = [*self.condition_terms(part), joint, *terms]
        return terms + [{"op": ops.NOT}] * (test.word in ("not", "no"))

    def _comparison_terms(self, test: Comparison, every: bool) -> list[Fields]:
        """It is tried for each ally or foe, or else for each who has the first name in it."""
        several = [one for one in asked_in(test) if self._may_be_several(one.subject)]
        several.sort(key=lambda one: one.subject not in GROUP_SUBJECTS)
        tried = several[0] if several else Asked("self", "hp")
        gone = (one for one in several if one[0] == tried[0] and one.quantity in ("down", "fled"))
        sides = [
            term
            for side in (test.left, test.right)
            for term in self._amount_terms(side, tried.subject)
        ]
        loop = {"every": every, "value": len(sides) + 1}
        opening = loop | {"op": ops.FOR_EACH} | self._asking(next(gone, tried))
        closing = loop | {"op": ops.COMPARE, "comparison": COMPARISONS.index(test.comparison)}
        return [opening, *sides, closing]

    def _may_be_several(self, subject: str | None) -> bool:
        return subject not in (None, "self", "target", *TALLIED) and not self._is_role(subject)

    def _is_role(self, subject: str | None) -> bool:
        return subject in ROLES and not self.places_named(subject)

    def _amount_terms(self, amount: Amount, tried: str | None = None) -> Iterator[Fields]:
        for node in nodes(amount):
            if isinstance(node, Operation):
                yield {"op": SIGNS.index(node.sign)}
            elif isinstance(node, Roll):
                yield {"op": ops.DICE, "value": node.dice, "sides": node.sides}
            elif isinstance(node, Asked):
                each_one = {"subject": ops.EACH_ONE} if tried and node.subject == tried else {}
                yield {"op": ops.ASK} | self._asking(node) | each_one
            else:
                yield {"op": ops.NUMBER, "value": node}

    def _asking(self, asked: Asked) -> Fields:
        subject, quantity = asked
        if subject is None:
            return {"subject": (SUBJECTS + TOTALS).index(quantity)}
        if subject == "action" and self._is_role(subject):
            return {"subject": ops.ACTION} | self.fact_of(quantity)
        fields = dict(zip(("kind", "which"), self.measure_of(quantity), strict=True))
        if subject in SUBJECTS:
            return fields | {"subject": SUBJECTS.index(subject)}
        if subject in TALLIED:
            how, group = TALLIED[subject]
            return fields | {"subject": SUBJECTS.index(group), "sides": 1 + TALLIES.index(how)}
        if self._is_role(subject):
            return fields | {"subject": ops.SOURCE + ROLES.index(subject)}
        return fields | {"subject": ops.NAMED, "named": self.places_named(subject)}

    def fact_of(self, word: str) -> Fields:
        """The `kind`, `which` and `named` of a term that asks the `action` for it."""
        return {}

    def measure_of(self, quantity: str) -> tuple[int, int]:
        """The `kind` and `which` of a term that asks for it."""
        if quantity in SHARED_QUANTITIES:
            return SHARED_QUANTITIES.index(quantity), 0
        if quantity in self.encounter.quantities:
            return ops.OF_RULESET, self.encounter.quantities.index(quantity)
        return ops.LABEL, 0
