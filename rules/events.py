"""A watched fight's journal: the dice that go in, and the events that come out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from .encounter import SIDES, Side
from .engine import words
from .engine.records import NOBODY, Array
from .engine.state import MAX_ROLLS
from .errors import InputError
from .setup import Setup
from .view import Event

_WITH_MOVE = {
    *(words.ACTS, words.SWAPS, words.INTERRUPTS, words.FAILS, words.TENSES, words.MISSES),
    *(words.EVADES, words.SCRATCHES, words.INJURES, words.PINS),
    *(words.HITS, words.CRITS, words.WINDS_UP, words.UNLEASHES, words.LOSES_WINDUP),
}


@dataclass(frozen=True)
class GivenDice:
    """Results for one step, in the order of rolling. The rest come from the fight's seed."""

    rolls: Sequence[int | None] = ()
    asked_of: Collection[Side] = SIDES
    """The sides whose dice may not come from the seed."""


class DiceNeeded(Exception):
    """The step needs a die that was not given, and has changed nothing."""

    def __init__(self, roll: Event, before: Sequence[Event]) -> None:
        super().__init__(f"{roll.who} must roll a d{roll.sides} {roll.what}")
        self.who, self.sides, self.purpose = roll.who, roll.sides, roll.what
        self.events = list(before)
        self.rolls = [event.amount for event in before if event.kind == "roll"]
        """The results so far. Give these again, with the new one after them."""


def open_journal(setup: Setup, dice: GivenDice | None) -> None:
    journal = setup.table_array["journal"][0]
    rolls = dice.rolls if dice else ()
    if len(rolls) > MAX_ROLLS or not all(roll is None or 1 <= roll <= 100 for roll in rolls):
        raise InputError("a die shows a number from 1 up to its number of sides")
    journal["given"][:] = 0
    journal["given"][: len(rolls)] = [roll or 0 for roll in rolls]
    journal["asks"][:] = [dice is not None and side in dice.asked_of for side in SIDES]
    journal["rolls"] = journal["length"] = journal["stuck_at"] = 0


def read_journal(setup: Setup, dice: GivenDice | None) -> list[Event]:
    """The step's events. Raises if a die was missing, impossible or left over."""
    journal = setup.table_array["journal"][0]
    events = events_of(setup, journal["entries"][: journal["length"]])
    if stuck_at := int(journal["stuck_at"]):
        needed = DiceNeeded(events[stuck_at - 1], events[: stuck_at - 1])
        if len(needed.rolls) < MAX_ROLLS and (given := journal["given"][len(needed.rolls)]):
            raise InputError(f"a d{needed.sides} cannot show {given}")
        raise needed
    if dice and len(dice.rolls) > journal["rolls"]:
        raise InputError(f"{len(dice.rolls)} dice were given, but only {journal['rolls']} rolled")
    return events


def events_of(setup: Setup, entries: Array) -> list[Event]:
    return [_event(setup, *entry) for entry in entries.tolist()]


def _event(
    setup: Setup, kind: int, who: int, whom: int, what: int, amount: int, form: int, against: int
) -> Event:
    name, doer = words.EVENTS[kind], None if who == NOBODY else setup.ids[who]
    if kind == words.ROLL:
        purpose, target = words.PURPOSES[what], setup.ids[against]
        return Event(name, doer, None, purpose, amount, sides=whom, against=target)
    if what >= words.FIRST_LABEL:
        word, how = setup.writer.labels[what - words.FIRST_LABEL]
    elif kind in _WITH_MOVE:
        how, word, _ = setup.moves[form][what]
    elif kind == words.ENDS:
        word, how = words.OUTCOMES[what], ""
    else:
        word, how = setup.writer.word_for(kind, what)
    return Event(name, doer, None if whom == NOBODY else setup.ids[whom], word, amount, how=how)
