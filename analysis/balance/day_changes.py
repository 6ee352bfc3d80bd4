"""The changes that a GM allows to every encounter of a day, as one plan."""

from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from typing import Any

from ...rules.encounter import Encounter
from ...rules.errors import InputError, suggest
from ...rules.files.names import slug
from .changes import AllowedChanges, Plan


class DayChanges:
    """Its variables are those of each encounter in turn. One encounter is the shortest day."""

    def __init__(
        self, day: Sequence[Encounter[Any]], aspects: Collection[str], keep: Collection[str] = ()
    ) -> None:
        names = [enemy.name for encounter in day for enemy in encounter.enemies]
        for name in keep:
            if slug(name) not in map(slug, names):
                raise InputError(f"no enemy is called '{name}'. {suggest(name, names)}")
        self.parts = [AllowedChanges(encounter, aspects, keep) for encounter in day]
        self.variables = [variable for part in self.parts for variable in part.variables]
        self.none: Plan = (0,) * len(self.variables)
        self._spans = list(
            pairwise(accumulate((len(one.variables) for one in self.parts), initial=0))
        )

    def split(self, plan: Plan) -> list[tuple[AllowedChanges, Plan]]:
        spans = zip(self.parts, self._spans, strict=True)
        return [(part, plan[start:stop]) for part, (start, stop) in spans]

    def stepped(self, plan: Plan, variable: int, way: int) -> Plan | None:
        part, start, stop = self._owner(variable)
        own = part.stepped(plan[start:stop], variable - start, way)
        return own and (*plan[:start], *own, *plan[stop:])

    def share(self, plan: Plan, variable: int) -> float:
        part, start, stop = self._owner(variable)
        return part.share(plan[start:stop], variable - start)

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

    def _owner(self, variable: int) -> tuple[AllowedChanges, int, int]:
        spans = zip(self.parts, self._spans, strict=True)
        return next((part, start, stop) for part, (start, stop) in spans if variable < stop)
