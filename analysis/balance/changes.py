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

LEVERS = ("count", "level", "dial")
_QUARTERS = {1: "a quarter of", 2: "half", 3: "three quarters of"}

Plan = tuple[int, ...]
"""How far each knob is turned. Up is harder."""


class Knob(NamedTuple):
    """One thing that can change about one entry of the enemies."""

    entry: int
    lever: str
    what: str
    """The key that it changes, or `quarters` of a level."""
    least: int
    most: int

    @property
    def by_copy(self) -> bool:
        """Whether a step changes one copy of the entry, and not all at once."""
        return self.lever == "level" and self.what != FINE


@dataclass(frozen=True)
class Line:
    """Enemies of a tuned encounter: so many of an entry of the old one, with some keys changed."""

    entry: int
    count: int
    changes: dict[str, Any]


class Changes:
    def __init__(
        self, encounter: Encounter[Any], levers: Collection[str], keep: Collection[str] = ()
    ) -> None:
        self.encounter, self.enemies = encounter, encounter.enemies
        self.levels, names = levels_of(encounter), [one.name for one in self.enemies]
        data, leaders = encounter.as_data(), bosses(encounter)
        self.knobs = [
            knob
            for at, name in enumerate(names)
            if slug(name) not in map(slug, keep)
            for knob in _knobs(at, self.enemies[at], self.levels, data, leaders)
            if knob.lever in levers and knob.least < knob.most
        ]
        self.none: Plan = (0,) * len(self.knobs)
        self._room = MAX_COMBATANTS - len(encounter.roster())
        self._places = [1 + len(one.summons()) for one in self.enemies]
        there = [at for at, one in enumerate(self.enemies) if not one.arrives]
        self._at_the_start = there or range(len(self.enemies))
        self._built: dict[str, Any] = {}

    def turned(self, plan: Plan, knob: int, way: int) -> Plan | None:
        """One step on, or None past a limit."""
        plan = (*plan[:knob], plan[knob] + way, *plan[knob + 1 :])
        counts, added = self._counts(plan), 0
        for one, turns in zip(self.knobs, plan, strict=True):
            count = counts[one.entry]
            scale = count if one.by_copy else 1 if one.lever == "count" else min(count, 1)
            if not one.least * scale <= turns <= one.most * scale:
                return None
            added += turns * self._places[one.entry] if one.lever == "count" else 0
        opens = any(counts[at] for at in self._at_the_start)
        return plan if opens and added <= self._room else None

    def share(self, plan: Plan, knob: int) -> float:
        """How far one more step would have turned the knob, for each copy."""
        one = self.knobs[knob]
        copies = 1 if one.lever == "dial" else self.enemies[one.entry].count
        return (abs(plan[knob]) + 1) / copies

    def size(self, plan: Plan) -> int:
        """A level for one monster or a notch of a dial is 1, and a monster more or fewer is 2.

        Telling copies apart adds 1. Doubling a lone monster or leaving a kind out adds 2. A quarter
        of a level is 1 too, and using quarters at all adds 4, so that they are a last resort.
        """
        counts, size = self._counts(plan), 0
        for knob, turns in zip(self.knobs, plan, strict=True):
            count = counts[knob.entry]
            size += abs(turns)
            if turns and knob.lever == "count":
                size += abs(turns) + 2 * (count == 0 or self.enemies[knob.entry].count == 1)
            elif turns and knob.by_copy:
                size += turns % count > 0
            elif turns and knob.what == FINE:
                size += 4
        return size

    def lines(self, plan: Plan) -> list[Line]:
        lines: list[Line] = []
        for entry, count in enumerate(self._counts(plan)):
            turned = [(k, n) for k, n in zip(self.knobs, plan, strict=True) if k.entry == entry]
            # Steps that do not divide evenly go to the last copies.
            copies = (
                {knob.what: _part(knob, turns, copy, count) for knob, turns in turned}
                for copy in range(count)
            )
            for steps, alike in groupby(copies):
                lines.append(Line(entry, len(list(alike)), self._keys(entry, steps)))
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
            for knob, turns in zip(self.knobs, plan, strict=True):
                if turns and (knob.entry, knob.what) == (entry, FINE):
                    way = "stronger" if turns > 0 else "weaker"
                    said.append(f"{old.name}: {_QUARTERS[abs(turns)]} a level {way}")
            if own and (dial := own[0].changes.get("dial")):
                was = f" instead of {old.dial}" if old.dial else ""
                said.append(f"{old.name}: skill dial {dial}{was}")
        return said

    def _counts(self, plan: Plan) -> list[int]:
        counts = [one.count for one in self.enemies]
        for knob, turns in zip(self.knobs, plan, strict=True):
            counts[knob.entry] += turns if knob.lever == "count" else 0
        return counts

    def _keys(self, entry: int, steps: dict[str, int]) -> dict[str, Any]:
        old = self.enemies[entry]
        keys = self.levels.keys(old, steps, self.encounter.house_rules)
        return keys | ({"dial": DIAL[_notch(old) + steps["dial"]]} if steps.get("dial") else {})

    def _combatant(self, line: Line) -> Any:
        if (key := repr(line)) not in self._built:
            self._built[key] = self.enemies[line.entry].changed(count=line.count, **line.changes)
        return self._built[key]


def read_levers(written: str | Sequence[str]) -> list[str]:
    typed = written if isinstance(written, str) else ",".join(written)
    words = typed.lower().replace(",", " ").split()
    levers = [word.removesuffix("s").replace("skill", "dial") for word in words]
    for word, lever in zip(words, levers, strict=True):
        if lever not in LEVERS:
            raise InputError(f"'{word}' is not something to change. {suggest(word, LEVERS)}")
    if not levers:
        raise InputError(f"name something to change: {', '.join(LEVERS)}")
    return [lever for lever in LEVERS if lever in levers]


def _knobs(at: int, enemy: Any, levels: Levels, data: Data, leaders: set[str]) -> Iterator[Knob]:
    """The story keeps its boss and those whom it asks about, and at least one of each wave."""
    if enemy.name not in leaders and not is_asked_about(enemy, data):
        fewest = int(bool(enemy.arrives) or is_picked_out(enemy, data))
        yield Knob(at, "count", "count", fewest - enemy.count, MAX_COMBATANTS)
    yield from (Knob(at, "level", *scale) for scale in levels.scales(enemy))
    yield Knob(at, "dial", "dial", -_notch(enemy), len(DIAL) - 1 - _notch(enemy))


def _notch(enemy: Any) -> int:
    """One that has no dial makes no mistakes."""
    return DIAL.index(enemy.dial or DIAL[-1])


def _part(knob: Knob, turns: int, copy: int, count: int) -> int:
    if not knob.by_copy:
        return turns
    return (abs(turns) + copy) // count * (1 if turns > 0 else -1)
