"""The changes that a GM allows to every encounter of a day, as one plan."""

from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from typing import Any

from ...rules.encounter import Encounter
from ...rules.errors import InputError, suggest
from ...rules.files.names import slug
from .changes import Changes, Plan


class DayChanges:
    """Its knobs are those of each encounter in turn. One encounter is the shortest day."""

    def __init__(
        self, day: Sequence[Encounter[Any]], levers: Collection[str], keep: Collection[str] = ()
    ) -> None:
        names = [enemy.name for encounter in day for enemy in encounter.enemies]
        for name in keep:
            if slug(name) not in map(slug, names):
                raise InputError(f"no enemy is called '{name}'. {suggest(name, names)}")
        self.parts = [Changes(encounter, levers, keep) for encounter in day]
        self.knobs = [knob for part in self.parts for knob in part.knobs]
        self.none: Plan = (0,) * len(self.knobs)
        self._spans = list(pairwise(accumulate((len(one.knobs) for one in self.parts), initial=0)))

    def split(self, plan: Plan) -> list[tuple[Changes, Plan]]:
        spans = zip(self.parts, self._spans, strict=True)
        return [(part, plan[start:stop]) for part, (start, stop) in spans]

    def turned(self, plan: Plan, knob: int, way: int) -> Plan | None:
        part, start, stop = self._owner(knob)
        own = part.turned(plan[start:stop], knob - start, way)
        return own and (*plan[:start], *own, *plan[stop:])

    def share(self, plan: Plan, knob: int) -> float:
        part, start, stop = self._owner(knob)
        return part.share(plan[start:stop], knob - start)

    def size(self, plan: Plan) -> int:
        return sum(part.size(own) for part, own in self.split(plan))

    def applied(self, plan: Plan) -> list[Encounter[Any]]:
        return [part.applied(own) if any(own) else part.encounter for part, own in self.split(plan)]

    def in_words(self, plan: Plan) -> list[str]:
        said = []
        for number, (part, own) in enumerate(self.split(plan), start=1):
            where = f"Fight {number}, {part.encounter.name}. " if len(self.parts) > 1 else ""
            said += [where + change for change in part.in_words(own)]
        return said

    def _owner(self, knob: int) -> tuple[Changes, int, int]:
        spans = zip(self.parts, self._spans, strict=True)
        return next((part, start, stop) for part, (start, stop) in spans if knob < stop)
