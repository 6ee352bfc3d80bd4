"""A fight's events, grouped into the lines of a log."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from ...rules import narration
from ...rules.engine.words import PURPOSES, TO_HIT, TO_SAVE
from ...rules.view import Event
from ..games.records import Step

ABILITY_KINDS = ("attack", "cast", "skill", "equipment", "item")
_RESULTS = ("hits", "crits", "misses", "evades", "blocks", "saves", "fails_save")


class LogItem(NamedTuple):
    event: Event
    step: Step
    roll: int | None = None
    """For a die, its place among the step's."""


Passage = list[LogItem]


def passages(steps: Iterable[Step]) -> list[Passage]:
    """Each round's start, and each action with its consequences, which may take several steps."""
    found: list[Passage] = []
    declared: Passage | None = None  # a strike that is still to be resolved
    for group in (group for step in steps for group in _groups(step)):
        opener = group[0].event
        if opener.kind in ("acts", "unleashes", "turn", "round"):
            waits = opener.how in ABILITY_KINDS and all(e.event.kind == "guards" for e in group[1:])
            declared = group if waits else None
        elif declared and (at := _resumption(group, declared[0].event)) is not None:
            found += [group[:at]] * (at > 0)
            if found[-1] is declared:
                declared += group[at:]
            else:
                found.append([*_lead_in(declared[0].event, group[at]), *group[at:]])
            declared = None
            continue
        found += _by_striker(group) if opener.kind == "triggers" else [group]
    return found


def _by_striker(group: Passage) -> Iterator[Passage]:
    for lead, span in narration.by_striker([item.event for item in group]):
        yield (_lead_in(lead, group[span.start]) if lead else []) + group[span]


def _groups(step: Step) -> Iterator[Passage]:
    numbers = count()
    for events in narration.passages(step.events):
        yield [LogItem(one, step, next(numbers) if one.kind == "roll" else None) for one in events]


def _resumption(group: Sequence[LogItem], strike: Event) -> int | None:
    """Where in the group the declared strike goes on. The striker may interrupt with another."""
    events = [item.event for item in group]
    for at, event in enumerate(events):
        begins = event.kind in ("fizzles", "misses") or event.what == PURPOSES[TO_HIT]
        if (begins and event.who == strike.who) or event.what == PURPOSES[TO_SAVE]:
            result = next((one for one in events[at:] if one.kind in _RESULTS), strike)
            if result.what == strike.what or event.kind == "fizzles":
                return at
    return None


def _lead_in(strike: Event, first: LogItem) -> Passage:
    if first.event.kind == "fizzles":
        return []
    return [LogItem(Event(narration.RESUMES, strike.who, what=strike.what), first.step)]
