"""Arrivals and goals that cannot go as they were meant to."""

from collections.abc import Collection, Iterator
from math import inf
from typing import Any

from ..encounter import SIDES, Encounter, Side
from ..files.names import slug
from ..language.conditions import SUBJECTS, Condition, parse_test
from .findings import LintWarning, simple_tests
from .ranges import SLIVER, Range, RangeOf, verdict, widest

SidePlace = tuple[Side, int]
"""An entry's side, and its place there."""


def scene_findings(encounter: Encounter[Any]) -> Iterator[LintWarning]:
    scene = _SceneCheck(encounter)
    for side in SIDES:
        yield from scene.arrivals(side)
    yield from scene.goals()


class _SceneCheck:
    def __init__(self, encounter: Encounter[Any]) -> None:
        self.encounter, self.roster = encounter, encounter.roster()
        self.entries: dict[SidePlace, Any] = {
            (side, at): entry for side in SIDES for at, entry in enumerate(encounter.side(side))
        }
        self.present = {who for who, entry in self.entries.items() if not entry.arrives}

    def arrivals(self, side: Side) -> Iterator[LintWarning]:
        waiting = [who for who in self.entries if who[0] == side and who not in self.present]
        starters = [who for who in self.present if who[0] == side]
        prompt = [who for who in waiting if self._comes(who, self._at_start)]
        stranded = self._stranded(side, waiting)
        for who in waiting:
            entry, place = self.entries[who], (*who, "arrives")
            if who in prompt and (absent := self._absentee(entry.arrives)):
                cause = f"{absent} has 0 HP until it arrives, so {entry.name} comes at once"
                yield LintWarning(place, f"{cause}; ask for `{absent}.down` instead")
            elif not (starters or prompt):
                cause = "nobody of this side is there at the start, so it loses at once"
                yield LintWarning(place, f"{cause}; take `arrives` off one of them")
            elif verdict(entry.arrives, widest) is False:
                continue  # which has a warning of its own
            elif self._comes(who, self._before(who)) is False:
                yield LintWarning(
                    place, f"`{entry.arrives}` cannot hold before {entry.name} arrives"
                )
            elif any(_same(goal.condition, entry.arrives) for goal in self.encounter.goals):
                yield LintWarning(place, f"a goal ends the fight just as {entry.name} arrives")
            elif who in stranded:
                cause = (
                    f"if the rest of its side fall first, they lose and {entry.name} never comes"
                )
                yield LintWarning(place, f"{cause}; add `or {side} == 0` to bring it in time")

    def goals(self) -> Iterator[LintWarning]:
        limit = self.encounter.house_rules.max_rounds

        def in_time(asked: Condition) -> Range:
            return (1, limit) if _is_round(asked) else widest(asked)

        for at, goal in enumerate(self.encounter.goals):
            text, place = goal.condition, ("goals", at, "if")
            earlier = self.encounter.goals[:at]
            if verdict(text, self._at_start):
                absent = self._absentee(text)
                why = f"; {absent} has 0 HP until it arrives, so ask for `{absent}.down`"
                cause = "this holds from the start, so the fight ends at once"
                yield LintWarning(place, cause + (why if absent else ""))
            elif verdict(text, widest) is False:
                continue
            elif verdict(text, in_time) is False:
                cause = f"a simulated fight is a draw after round {limit}, before this can hold"
                yield LintWarning(place, f"{cause}; raise `max_rounds` under `house_rules`")
            elif verdict(text, self._ever) is False:
                yield LintWarning(place, f"`{text}` can never hold with these sides")
            elif any(_same(other.condition, text) for other in earlier):
                yield LintWarning(place, "an earlier goal has the same condition, and comes first")

    def _comes(self, who: SidePlace, known: RangeOf) -> bool | None:
        def as_its_own(asked: Condition) -> Range:
            if asked.subject is None and asked.quantity in ("allies", "foes"):
                own = asked.quantity == "allies"
                asked = asked._replace(quantity=who[0] if own else SIDES[who[0] == "party"])
            return known(asked)

        return verdict(self.entries[who].arrives, as_its_own)

    def _stranded(self, side: Side, waiting: Collection[SidePlace]) -> set[SidePlace]:
        """Those who are not sure to have come by the time that their side is wiped out."""
        left = set(waiting)

        def wiped_out(asked: Condition) -> Range:
            if asked.subject is None:
                if asked.quantity in SIDES:
                    return (0, 0) if asked.quantity == side else (1, inf)
                return widest(asked)
            named = self._named(asked)
            if not named or any(who[0] != side for who in named):
                return widest(asked)
            if asked.quantity == "down" and not left & named:
                return 1, 1
            return (0, 0) if asked.quantity == "hp" else widest(asked)

        while sure := {who for who in left if self._comes(who, wiped_out)}:
            left -= sure
        return left

    def _at_start(self, asked: Condition) -> Range:
        if asked.subject is None and asked.quantity in SIDES:
            here = [self.entries[who] for who in self.present if who[0] == asked.quantity]
            count = sum(one.count for one in here if getattr(one, "hp", None) != 0)
            return count, count
        if _is_round(asked):
            return 1, 1
        named = self._named(asked)
        if named and asked.quantity == "hp":
            if not named & self.present:
                return 0, 0
            if all(getattr(self.entries[who], "hp", None) != 0 for who in named):
                return SLIVER if asked.percent else 1, widest(asked)[1]
        return widest(asked)

    def _ever(self, asked: Condition) -> Range:
        if asked.subject is None and asked.quantity in SIDES:
            return 0, sum(one.side == asked.quantity and not one.form for one in self.roster)
        return widest(asked)

    def _before(self, who: SidePlace) -> RangeOf:
        """What is known for as long as that one has not come."""

        def known(asked: Condition) -> Range:
            itself = asked.subject == "self" or self._named(asked) == {who}
            absent = itself and asked.quantity in ("hp", "down", "fled")
            return (0, 0) if absent else self._ever(asked)

        return known

    def _named(self, asked: Condition) -> set[SidePlace]:
        """The entries that the subject names. There are none for a summon or a form."""
        if asked.subject is None or asked.subject in SUBJECTS:
            return set()
        members = [one for one in self.roster if one.answers_to(asked.subject)]
        if any(one.summoner for one in members):
            return set()
        names = {(one.side, slug(one.combatant.name)) for one in members}
        return {who for who, entry in self.entries.items() if (who[0], slug(entry.name)) in names}

    def _absentee(self, text: str) -> str | None:
        """The name of a latecomer whose HP it asks about."""
        for asked in simple_tests(text):
            named = self._named(asked)
            if asked.quantity == "hp" and named and not named & self.present:
                return self.entries[min(named)].name
        return None


def _is_round(asked: Condition) -> bool:
    return asked.subject is None and asked.quantity == "round"


def _same(one: str, other: str) -> bool:
    return parse_test(one) == parse_test(other)
