"""The changes that a GM allows to the enemies of a day, and how large each is."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from ...rules.encounter import DIAL, Encounter
from ...rules.errors import InputError, suggest
from ...rules.files.document import Document
from ...rules.files.names import slug
from ...rules.limits import MAX_COMBATANTS
from ..story import bosses, is_asked_about, is_picked_out
from ..wording import words_in
from .levels import FINE, levels_of

CHANGEABLE = ("count", "level", "dial")
_QUARTERS = {1: "a quarter of", 2: "half", 3: "three quarters of"}

Plan = tuple[int, ...]
"""The steps that each variable takes. Up is harder."""


class Variable(NamedTuple):
    """One thing that can change about one entry of the enemies."""

    fight: int
    entry: int
    aspect: str
    """One of CHANGEABLE."""
    what: str
    """The key that it changes, or `quarters` of a level."""
    least: int
    most: int

    @property
    def by_copy(self) -> bool:
        """Whether a step changes one copy of the entry, and not all at once."""
        return self.aspect == "level" and self.what != FINE


class EnemyGroup(NamedTuple):
    """Enemies of a tuned encounter: so many of an entry of the old one, with some keys changed."""

    entry: int
    copies: int
    changes: dict[str, Any]


class AllowedChanges:
    """One encounter is the shortest day."""

    def __init__(
        self, day: Sequence[Encounter[Any]], aspects: Collection[str], keep: Collection[str] = ()
    ) -> None:
        names = [enemy.name for encounter in day for enemy in encounter.enemies]
        for name in keep:
            if slug(name) not in map(slug, names):
                raise InputError(f"no enemy is called '{name}'. {suggest(name, names)}")
        self.day, self.levels = day, levels_of(day[0])
        self.variables = [
            one
            for fight in range(len(day))
            for one in self._variables(fight)
            if one.aspect in aspects and one.least < one.most
            if slug(self._enemy(one).name) not in map(slug, keep)
        ]
        self.none: Plan = (0,) * len(self.variables)
        self._room = [MAX_COMBATANTS - len(one.roster()) for one in day]
        self._places = [[1 + len(enemy.summons()) for enemy in one.enemies] for one in day]
        self._built: dict[str, Any] = {}

    def stepped(self, plan: Plan, variable: int, way: int) -> Plan | None:
        """One step on, or None past a limit."""
        plan = (*plan[:variable], plan[variable] + way, *plan[variable + 1 :])
        fight = self.variables[variable].fight
        counts, enemies, added = self._counts(plan, fight), self.day[fight].enemies, 0
        for one, steps in self._taken(plan, fight):
            count = counts[one.entry]
            scale = count if one.by_copy else 1 if one.aspect == "count" else min(count, 1)
            if not one.least * scale <= steps <= one.most * scale:
                return None
            added += steps * self._places[fight][one.entry] if one.aspect == "count" else 0
        at_the_start = [
            count for count, one in zip(counts, enemies, strict=True) if not one.arrives
        ]
        return plan if any(at_the_start or counts) and added <= self._room[fight] else None

    def share(self, plan: Plan, variable: int) -> float:
        """How far one more step would have moved the variable, for each copy."""
        one = self.variables[variable]
        return (abs(plan[variable]) + 1) / (1 if one.aspect == "dial" else self._enemy(one).count)

    def size(self, plan: Plan) -> int:
        """A level for one monster or a notch of a dial is 1, and a monster more or fewer is 2.

        Telling copies apart adds 1. Doubling a lone monster or leaving a kind out adds 2. A quarter
        of a level is 1 too, and using quarters at all adds 4, so that they are a last resort.
        """
        size = sum(map(abs, plan))
        for fight in range(len(self.day)):
            counts = self._counts(plan, fight)
            for one, steps in self._taken(plan, fight):
                if one.aspect == "count":
                    size += abs(steps) + 2 * (counts[one.entry] == 0 or self._enemy(one).count == 1)
                else:
                    size += steps % counts[one.entry] > 0 if one.by_copy else 4 * (one.what == FINE)
        return size

    def groups(self, plan: Plan, fight: int) -> list[EnemyGroup]:
        groups: list[EnemyGroup] = []
        for entry, count in enumerate(self._counts(plan, fight)):
            taken = [pair for pair in self._taken(plan, fight) if pair[0].entry == entry]
            # Steps that do not divide evenly go to the last copies.
            copies = (
                {one.what: _part(one, steps, copy, count) for one, steps in taken}
                for copy in range(count)
            )
            for steps, alike in groupby(copies):
                groups.append(EnemyGroup(entry, len(list(alike)), self._keys(fight, entry, steps)))
        return groups

    def applied(self, plan: Plan) -> list[Encounter[Any]]:
        """Raises InputError if that is no valid encounter, as when tactics name one who is gone."""
        day = list(self.day)
        for fight, old in enumerate(self.day):
            if self._taken(plan, fight):
                enemies = [self._combatant(fight, group) for group in self.groups(plan, fight)]
                day[fight] = old.read(Document(dict(old) | {"enemies": enemies}, old.name))
        return day

    def in_words(self, plan: Plan) -> list[str]:
        """A sentence for each change."""
        return [
            f"Fight {fight + 1}, {encounter.name}. " * (len(self.day) > 1) + change
            for fight, encounter in enumerate(self.day)
            for entry in range(len(encounter.enemies))
            for change in self._entry_in_words(plan, fight, entry)
        ]

    def _entry_in_words(self, plan: Plan, fight: int, entry: int) -> Iterator[str]:
        old, count = self.day[fight].enemies[entry], self._counts(plan, fight)[entry]
        if count != old.count:
            yield f"{old.name}: {count or 'none'} instead of {old.count}"
        groups = [group for group in self.groups(plan, fight) if group.entry == entry]
        for group in groups:
            who = old.name if len(groups) == 1 else f"{old.name} ({group.copies} of {count})"
            if ranks := ", ".join(self.levels.in_words(old, group.changes)):
                yield f"{who}: {ranks}"
        for one, steps in self._taken(plan, fight):
            if (one.entry, one.what) == (entry, FINE):
                way = "stronger" if steps > 0 else "weaker"
                yield f"{old.name}: {_QUARTERS[abs(steps)]} a level {way}"
        if groups and (dial := groups[0].changes.get("dial")):
            yield f"{old.name}: skill dial {dial}" + (f" instead of {old.dial}" if old.dial else "")

    def _variables(self, fight: int) -> Iterator[Variable]:
        """The story keeps its boss and those whom it asks about, and at least one of each wave."""
        data, leaders = self.day[fight].as_data(), bosses(self.day[fight])
        for at, enemy in enumerate(self.day[fight].enemies):
            if enemy.name not in leaders and not is_asked_about(enemy, data):
                fewest = int(bool(enemy.arrives) or is_picked_out(enemy, data))
                yield Variable(fight, at, "count", "count", fewest - enemy.count, MAX_COMBATANTS)
            yield from (Variable(fight, at, "level", *one) for one in self.levels.scales(enemy))
            yield Variable(fight, at, "dial", "dial", -_notch(enemy), len(DIAL) - 1 - _notch(enemy))

    def _enemy(self, variable: Variable) -> Any:
        return self.day[variable.fight].enemies[variable.entry]

    def _taken(self, plan: Plan, fight: int) -> list[tuple[Variable, int]]:
        pairs = zip(self.variables, plan, strict=True)
        return [(one, steps) for one, steps in pairs if steps and one.fight == fight]

    def _counts(self, plan: Plan, fight: int) -> list[int]:
        counts = [one.count for one in self.day[fight].enemies]
        for one, steps in self._taken(plan, fight):
            counts[one.entry] += steps if one.aspect == "count" else 0
        return counts

    def _keys(self, fight: int, entry: int, steps: dict[str, int]) -> dict[str, Any]:
        old = self.day[fight].enemies[entry]
        keys = self.levels.keys(old, steps, self.day[fight].house_rules)
        return keys | ({"dial": DIAL[_notch(old) + steps["dial"]]} if "dial" in steps else {})

    def _combatant(self, fight: int, group: EnemyGroup) -> Any:
        if (key := repr((fight, group))) not in self._built:
            old = self.day[fight].enemies[group.entry]
            self._built[key] = old.changed(count=group.copies, **group.changes)
        return self._built[key]


def read_aspects(written: str | Sequence[str]) -> list[str]:
    aspects = [word.removesuffix("s").replace("skill", "dial") for word in words_in(written)]
    for word, aspect in zip(words_in(written), aspects, strict=True):
        if aspect not in CHANGEABLE:
            raise InputError(f"'{word}' is not something to change. {suggest(word, CHANGEABLE)}")
    if not aspects:
        raise InputError(f"name something to change: {', '.join(CHANGEABLE)}")
    return [aspect for aspect in CHANGEABLE if aspect in aspects]


def _notch(enemy: Any) -> int:
    """One that has no dial makes no mistakes."""
    return DIAL.index(enemy.dial or DIAL[-1])


def _part(variable: Variable, steps: int, copy: int, count: int) -> int:
    if not variable.by_copy:
        return steps
    return (abs(steps) + copy) // count * (1 if steps > 0 else -1)
