"""The one place where dice are rolled and events are noted."""

from .chance import below, draw
from .imagined_dice import imagined_luck
from .kernel import cold, inlined
from .records import NOBODY
from .state import MAX_EVENTS, MAX_ROLLS, EncounterTables, Journal, State
from .words import ROLL


@inlined
def note(fight: State, tables: EncounterTables, event: tuple[int, int, int, int, int]) -> None:
    """`event` is its kind, who did it, to whom, with what, and how much."""
    if fight.watched:
        _write(fight, tables.journal, event, NOBODY)


@inlined
def roll(
    fight: State, tables: EncounterTables, who: int, sides: int, purpose: int, against: int
) -> int:
    """`against` is whose fate the die decides."""
    if fight.dice >= 0:
        fight.rolled += 1
        result = 1 + below(draw(fight.dice, fight.rolled), sides)
    else:
        result = 1 + below(imagined_luck(fight, who, purpose), sides)
    if fight.watched:
        return _roll_in_view(fight, tables.journal, (ROLL, who, sides, purpose, result), against)
    return result


@cold
def _roll_in_view(
    fight: State, journal: Journal, seeded: tuple[int, int, int, int, int], against: int
) -> int:
    _, who, sides, purpose, result = seeded
    given = journal.given[journal.rolls] if journal.rolls < MAX_ROLLS else 0
    journal.rolls += 1
    result = given if 0 < given <= sides else result
    _write(fight, journal, (ROLL, who, sides, purpose, result), against)
    is_asked_for = given == 0 and journal.asks[fight.units[who].side]
    if journal.stuck_at == 0 and (given > sides or is_asked_for):
        journal.stuck_at = journal.length
    return result


@cold
def _write(
    fight: State, journal: Journal, event: tuple[int, int, int, int, int], against: int
) -> None:
    if journal.length < MAX_EVENTS:
        entry = journal.entries[journal.length]
        entry.kind, entry.who, entry.whom, entry.what, entry.amount = event
        entry.form = NOBODY if entry.who == NOBODY else fight.units[entry.who].form
        entry.against = against
        journal.length += 1
