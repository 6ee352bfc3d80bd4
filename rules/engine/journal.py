"""The one place where dice are rolled and events are noted."""

from .chance import below, draw
from .kernel import cold, inlined
from .state import MAX_EVENTS, MAX_ROLLS, EncounterTables, Journal, State
from .words import ROLL


@inlined
def note(fight: State, tables: EncounterTables, event: tuple[int, int, int, int, int]) -> None:
    """`event` is its kind, who did it, to whom, with what, and how much."""
    if fight.watched:
        kind, who, whom, what, amount = event
        _write(tables.journal, kind, who, whom, what, amount)


@inlined
def roll(fight: State, tables: EncounterTables, who: int, sides: int, purpose: int) -> int:
    fight.rolled += 1
    result = 1 + below(draw(fight.dice, fight.rolled), sides)
    if fight.watched:
        return _roll_in_view(tables.journal, fight.units[who].side, who, sides, purpose, result)
    return result


@cold
def _roll_in_view(
    journal: Journal, side: int, who: int, sides: int, purpose: int, seeded: int
) -> int:
    given = journal.given[journal.rolls] if journal.rolls < MAX_ROLLS else 0
    journal.rolls += 1
    result = given if 0 < given <= sides else seeded
    _write(journal, ROLL, who, sides, purpose, result)
    if journal.stuck_at == 0 and (given > sides or (given == 0 and journal.asks[side])):
        journal.stuck_at = journal.length
    return result


@cold
def _write(journal: Journal, kind: int, who: int, whom: int, what: int, amount: int) -> None:
    if journal.length < MAX_EVENTS:
        entry = journal.entries[journal.length]
        entry.kind = kind
        entry.who = who
        entry.whom = whom
        entry.what = what
        entry.amount = amount
        journal.length += 1
