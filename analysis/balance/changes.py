"""The changes that a GM allows to an encounter's enemies, and how large each is."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from ...rules.encounter import DIAL, Encounter
from ...rules.errors import InputError, suggest
from ...rules.files.document import Document
from ...rules.files.names import slug
from ...rules.limits import MAX_COMBATANTS
from ..editing.tree import Data
from ..story import bosses, is_asked_about, is_picked_out
from .levels import FINE, Levels, levels_of

CHANGEABLE = ("count", "level", "dial")
_QUARTERS = {1: "a quarter of", 2: "half", 3: "three quarters of"}

Plan = tuple[int, ...]
"""The steps that each variable takes. Up is harder."""


class Variable(NamedTuple):
    """One thing that can change about one entry of the enemies."""

    entry: int
    aspect: str
    what: str
    """The key that it changes, or `quarters` of a level."""
    least: int
    most: int

    @property
    def by_copy(self) -> bool:
        """Whether a step changes one copy of the entry, and not all at once."""
        return self.aspect == "level" and self.what != FINE


@dataclass(frozen=True)
class EnemyGroup:
    """Enemies of a tuned encounter: so many of an entry of the old one, with some keys changed."""

    entry: int
    count: int
    changes: dict[str, Any]


class AllowedChanges:
    def __init__(
        self, encounter: Encounter[Any], aspects: Collection[str], keep: Collection[str] = ()
    ) -> None:
        self.encounter, self.enemies = encounter, encounter.enemies
        self.levels, names = levels_of(encounter), [one.name for one in self.enemies]
        data, leaders = encounter.as_data(), bosses(encounter)
        self.variables = [
            variable
            for at, name in enumerate(names)
            if slug(name) not in map(slug, keep)
            for variable in _variables(at, self.enemies[at], self.levels, data, leaders)
            if variable.aspect in aspects and variable.least < variable.most
        ]
        self.none: Plan = (0,) * len(self.variables)
        self._room = MAX_COMBATANTS - len(encounter.roster())
        self._places = [1 + len(one.summons()) for one in self.enemies]
        there = [at for at, one in enumerate(self.enemies) if not one.arrives]
        self._at_the_start = there or range(len(self.enemies))
        self._built: dict[str, Any] = {}

    def stepped(self, plan: Plan, variable: int, way: int) -> Plan | None:
        """One step on, or None past a limit."""
        plan = (*plan[:variable], plan[variable] + way, *plan[variable + 1 :])
        counts, added = self._counts(plan), 0
        for one, turns in zip(self.variables, plan, strict=True):
            count = counts[one.entry]
            scale = count if one.by_copy else 1 if one.aspect == "count" else min(count, 1)
            if not one.least * scale <= turns <= one.most * scale:
                return None
            added += turns * self._places[one.entry] if one.aspect == "count" else 0
        opens = any(counts[at] for at in self._at_the_start)
        return plan if opens and added <= self._room else None

    def share(self, plan: Plan, variable: int) -> float:
        """How far one more step would have moved the variable, for each copy."""
        one = self.variables[variable]
        copies = 1 if one.aspect == "dial" else self.enemies[one.entry].count
        return (abs(plan[variable]) + 1) / copies

    def size(self, plan: Plan) -> int:
        """A level for one monster or a notch of a dial is 1, and a monster more or fewer is 2.

        Telling copies apart adds 1. Doubling a lone monster or leaving a kind out adds 2. A quarter
        of a level is 1 too, and using quarters at all adds 4, so that they are a last resort.
        """
        counts, size = self._counts(plan), 0
        for variable, turns in zip(self.variables, plan, strict=True):
            count = counts[variable.entry]
            size += abs(turns)
            if turns and variable.aspect == "count":
                size += abs(turns) + 2 * (count == 0 or self.enemies[variable.entry].count == 1)
            elif turns and variable.by_copy:
                size += turns % count > 0
            elif turns and variable.what == FINE:
                size += 4
        return size

    def lines(self, plan: Plan) -> list[EnemyGroup]:
        lines: list[EnemyGroup] = []
        for entry, count in enumerate(self._counts(plan)):
            stepped = [
                (k, n) for k, n in zip(self.variables, plan, strict=True) if k.entry == entry
            ]
            # Steps that do not divide evenly go to the last copies.
            copies = (
                {variable.what: _part(variable, turns, copy, count) for variable, turns in stepped}
                for copy in range(count)
            )
            for steps, alike in groupby(copies):
                lines.append(EnemyGroup(entry, len(list(alike)), self._keys(entry, steps)))
        return lines

    def applied(self, plan: Plan) -> Encounter[Any]:
        """Raises InputError if that is no valid encounter, as when tactics name one who is gone."""
        enemies = [self._combatant(line) for line in self.lines(plan)]
        data = dict(self.encounter) | {"enemies": enemies}
        return self.encounter.read(Document(data, self.encounter.name))

    def in_words(self, plan: Plan) -> list[str]:
        """A sentence for each change."""
        said, lines = [], self.lines(plan)
        for entry, (old, count) in enumerate(zip(self.enemies, self._counts(plan), strict=True)):
            if count != old.count:
                said.append(f"{old.name}: {count or 'none'} instead of {old.count}")
            own = [line for line in lines if line.entry == entry]
            for line in own:
                who = old.name if len(own) == 1 else f"{old.name} ({line.count} of {count})"
                if ranks := ", ".join(self.levels.in_words(old, line.changes)):
                    said.append(f"{who}: {ranks}")
            for variable, turns in zip(self.variables, plan, strict=True):
                if turns and (variable.entry, variable.what) == (entry, FINE):
                    way = "stronger" if turns > 0 else "weaker"
                    said.append(f"{old.name}: {_QUARTERS[abs(turns)]} a level {way}")
            if own and (dial := own[0].changes.get("dial")):
                was = f" instead of {old.dial}" if old.dial else ""
                said.append(f"{old.name}: skill dial {dial}{was}")
        return said

    def _counts(self, plan: Plan) -> list[int]:
        counts = [one.count for one in self.enemies]
        for variable, turns in zip(self.variables, plan, strict=True):
            counts[variable.entry] += turns if variable.aspect == "count" else 0
        return counts

    def _keys(self, entry: int, steps: dict[str, int]) -> dict[str, Any]:
        old = self.enemies[entry]
        keys = self.levels.keys(old, steps, self.encounter.house_rules)
        return keys | ({"dial": DIAL[_notch(old) + steps["dial"]]} if steps.get("dial") else {})

    def _combatant(self, line: EnemyGroup) -> Any:
        if (key := repr(line)) not in self._built:
            self._built[key] = self.enemies[line.entry].changed(count=line.count, **line.changes)
        return self._built[key]


def read_aspects(written: str | Sequence[str]) -> list[str]:
    typed = written if isinstance(written, str) else ",".join(written)
    words = typed.lower().replace(",", " ").split()
    aspects = [word.removesuffix("s").replace("skill", "dial") for word in words]
    for word, aspect in zip(words, aspects, strict=True):
        if aspect not in CHANGEABLE:
            raise InputError(f"'{word}' is not something to change. {suggest(word, CHANGEABLE)}")
    if not aspects:
        raise InputError(f"name something to change: {', '.join(CHANGEABLE)}")
    return [aspect for aspect in CHANGEABLE if aspect in aspects]


def _variables(
    at: int, enemy: Any, levels: Levels, data: Data, leaders: set[str]
) -> Iterator[Variable]:
    """The story keeps its boss and those whom it asks about, and at least one of each wave."""
    if enemy.name not in leaders and not is_asked_about(enemy, data):
        fewest = int(bool(enemy.arrives) or is_picked_out(enemy, data))
        yield Variable(at, "count", "count", fewest - enemy.count, MAX_COMBATANTS)
    yield from (Variable(at, "level", *scale) for scale in levels.scales(enemy))
    yield Variable(at, "dial", "dial", -_notch(enemy), len(DIAL) - 1 - _notch(enemy))


def _notch(enemy: Any) -> int:
    """One that has no dial makes no mistakes."""
    return DIAL.index(enemy.dial or DIAL[-1])


def _part(variable: Variable, turns: int, copy: int, count: int) -> int:
    if not variable.by_copy:
        return turns
    return (abs(turns) + copy) // count * (1 if turns > 0 else -1)
