"""Plays a stretch of a run's fights, and counts what happens."""

from collections.abc import Sequence
from concurrent.futures import CancelledError
from threading import Event
from typing import Annotated

import numpy as np

from ..agents.lineup import Lineup, choose
from ..agents.seats import OUTSIDE, Seating
from ..rules.engine.bits import each
from ..rules.engine.cloning import clone
from ..rules.engine.kernel import compiled, kernel
from ..rules.engine.records import Array, Record, Row, Wide, blank
from ..rules.engine.state import EncounterTables, State
from ..rules.engine.words import DOWN, HOLD, MOVES, ONGOING, OUTCOMES, PARTY
from ..rules.fight import Fight
from ..rules.interface import advance, apply, carry_over, quantity, set_up, settle
from ..rules.limits import MAX_COMBATANTS

_NO_MOVE = -1


class UnitTally(Record):
    downs: Wide
    """Fights that it ended down."""
    hp_left: Wide
    charges_left: Wide
    uses: Annotated[list[Wide], Row(MOVES)]
    """By move. Passing at an interrupt is not counted."""


class Tally(Record):
    """Sums over fights. Every field is a 64-bit count, so two tallies add as plain arrays."""

    outcomes: Annotated[list[Wide], Row(OUTCOMES[:ONGOING])]
    rounds: Wide
    passes: Wide
    units: Annotated[list[UnitTally], Row(MAX_COMBATANTS)]


class Stretch(Record):
    """Where compiled play has got to, so that it can stop for Python and go on."""

    seed: Wide
    first: Wide
    done: int
    under_way: bool
    carried: int
    """How many of the party come from an earlier fight of the day."""
    charges: int
    """The quantity that counts spell charges, or -1."""


def play(
    day: Sequence[Lineup], seed: int, numbers: range, stop: Event | None = None
) -> tuple[Array, Array]:
    """A tally for each encounter of the day, and each day's last outcome.

    The party goes on to the next encounter, with its wounds, only after a win. Once `stop` is set,
    it gives up at the next outside decision, since one fight with search can take hours.
    """
    tallies = blank(Tally, len(day))
    outcomes = np.full(len(numbers), PARTY, np.int8)
    ends = day[0].setup.new_states(len(numbers) if len(day) > 1 else 0)
    for at, lineup in enumerate(day):
        setup, stretches = lineup.setup, blank(Stretch)
        known = setup.encounter.quantities
        stretches["seed"], stretches["first"] = (seed + (at << 48)) % 2**63, numbers.start
        stretches["carried"] = sum(entry.count for entry in setup.encounter.party) if at else 0
        stretches["charges"] = known.index("charges") if "charges" in known else -1
        fight = Fight.over(setup, setup.new_states())
        arrays = (fight.states, setup.table_array, lineup.seatings, stretches, tallies[at:])
        move, target = _NO_MOVE, 0
        while _play(*arrays, outcomes, ends, move, target):
            if stop and stop.is_set():
                raise CancelledError
            move, target = lineup.decide(fight)
    return tallies, outcomes


@kernel
def _play(
    fights: Array,
    table_array: Array,
    seatings: Array,
    stretches: Array,
    tallies: Array,
    outcomes: Array,
    ends: Array,
    move: int,
    target: int,
) -> bool:
    """Whether it stopped for an outside decision, which the next call brings."""
    fight, tables, stretch, tally = fights[0], table_array[0], stretches[0], tallies[0]
    while stretch.done < len(outcomes):
        if outcomes[stretch.done] == PARTY:
            if not stretch.under_way:
                set_up(fight, tables, stretch.seed, stretch.first + stretch.done)
                if stretch.carried:
                    _bring_party(fight, tables, ends[stretch.done], stretch.carried)
                advance(fight, tables)
                move = _NO_MOVE
            stretch.under_way = _fight_on(fight, tables, seatings[0], tally, move, target)
            if stretch.under_way:
                return True
            outcomes[stretch.done] = fight.outcome
            _count_ending(fight, tables, tally, stretch.charges)
            if len(ends):
                clone(ends[stretch.done], fight)
        stretch.done += 1
    return False


@compiled
def _bring_party(fight: State, tables: EncounterTables, before: State, party: int) -> None:
    for who in range(party):
        carry_over(fight, tables, before, who)
    settle(fight, tables)


@compiled
def _fight_on(
    fight: State, tables: EncounterTables, seating: Seating, tally: Tally, move: int, target: int
) -> bool:
    while fight.outcome == ONGOING:
        if move == _NO_MOVE:
            seat = seating.seats[fight.actor]
            if seat.method == OUTSIDE:
                return True
            move, target = choose(fight, tables, seat)
        if move == HOLD and fight.reacting:
            tally.passes += 1
        else:
            tally.units[fight.actor].uses[move] += 1
        apply(fight, tables, move, target)
        move = _NO_MOVE
    return False


@compiled
def _count_ending(fight: State, tables: EncounterTables, tally: Tally, charges: int) -> None:
    tally.outcomes[fight.outcome] += 1
    tally.rounds += fight.round_number
    for who in range(fight.count):
        tally.units[who].downs += fight.units[who].presence == DOWN
    for who in each(fight.standing):
        tally.units[who].hp_left += fight.units[who].hp
        if charges >= 0:
            tally.units[who].charges_left += quantity(fight, tables, who, charges)
