"""Plays a stretch of a run's fights, and counts what happens."""

from collections.abc import Sequence
from concurrent.futures import CancelledError
from math import exp
from threading import Event
from typing import Annotated

import numpy as np

from ..agents.lineup import Lineup, choose
from ..agents.seats import OUTSIDE, Seating
from ..rules.engine.bits import has
from ..rules.engine.cloning import clone
from ..rules.engine.kernel import compiled, kernel
from ..rules.engine.records import Array, Record, Row, Wide, blank
from ..rules.engine.state import EncounterTables, State
from ..rules.engine.words import DOWN, ENEMIES, HOLD, MOVES, ONGOING, OUTCOMES, PARTY
from ..rules.fight import Fight
from ..rules.interface import advance, apply, carry_over, quantity, set_up, settle
from ..rules.limits import MAX_COMBATANTS

_NO_MOVE = -1
_GOLDEN_STEP, _STEPS = 40_503, 65_536  # any run of fights spreads its handicaps evenly


class Break(Lineup):
    """The time between two fights of a day, played as a fight whose outcome does not count."""

    def recover(self, ends: Array) -> None:
        """Give the party what it gets back without acting, in the states that it comes from."""


class Ending(Record):
    """How one combatant ended, summed over fights."""

    downs: Wide
    hp_left: Wide
    charges_left: Wide


class UnitTally(Ending):
    uses: Annotated[list[Wide], Row(MOVES)]
    """By move. Passing at an interrupt is not counted."""


class Tally(Record):
    """Sums over fights. Every field is a 64-bit count, so two tallies add as plain arrays."""

    outcomes: Annotated[list[Wide], Row(OUTCOMES[:ONGOING])]
    wipes: Wide
    """Losses with none of the party standing. The others are lost to a goal."""
    rounds: Wide
    passes: Wide
    units: Annotated[list[UnitTally], Row(MAX_COMBATANTS)]
    day_ends: Annotated[list[Ending], Row(MAX_COMBATANTS)]
    """Only of the fights with which the day ended."""


class Stretch(Record):
    """Where compiled play has got to, so that it can stop for Python and go on."""

    seed: Wide
    first: Wide
    handicap: float
    done: int
    under_way: bool
    is_break: bool
    is_last: bool
    carried: int
    """How many of the party come from an earlier fight of the day."""
    charges: int
    """The quantity that counts spell charges, or -1."""


def play(
    day: Sequence[Lineup],
    seed: int,
    numbers: range,
    stop: Event | None = None,
    handicap: float = 0.0,
) -> tuple[Array, Array]:
    """A tally for each encounter of the day, and each day's last outcome.

    The party goes on to the next encounter, with its wounds, only after a win. Once `stop` is set,
    it gives up at the next outside decision, since one fight with search can take hours.

    With a `handicap`, each fight shifts the sides' HP, by a ratio whose logarithm is spread evenly
    from minus to plus that much.
    """
    tallies = blank(Tally, len(day))
    outcomes = np.full(len(numbers), PARTY, np.int8)
    ends = day[0].setup.new_states(len(numbers) if len(day) > 1 else 0)
    party = sum(entry.count for entry in day[0].setup.encounter.party)
    for at, lineup in enumerate(day):
        setup, stretches = lineup.setup, blank(Stretch)
        known = setup.encounter.quantities
        stretches["seed"], stretches["first"] = (seed + (at << 48)) % 2**63, numbers.start
        stretches["carried"] = party if at else 0
        stretches["handicap"], stretches["is_last"] = handicap, at == len(day) - 1
        if isinstance(lineup, Break):
            stretches["is_break"] = True
            lineup.recover(ends)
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
                for who in range(stretch.carried):
                    carry_over(fight, tables, ends[stretch.done], who)
                if stretch.handicap:
                    _shift_hp(fight, stretch.handicap, stretch.first + stretch.done)
                if stretch.carried or stretch.handicap:
                    settle(fight, tables)
                advance(fight, tables)
                move = _NO_MOVE
            stretch.under_way = _fight_on(fight, tables, seatings[0], tally, move, target)
            if stretch.under_way:
                return True
            if not stretch.is_break:
                outcomes[stretch.done] = fight.outcome
                _count_ending(fight, tables, tally, stretch)
            if len(ends):
                clone(ends[stretch.done], fight)
        stretch.done += 1
    return False


@compiled
def _shift_hp(fight: State, handicap: float, number: int) -> None:
    """One side gains the share of its HP that the other loses, so the fight keeps its length."""
    factor = exp(handicap * ((number % _STEPS * _GOLDEN_STEP % _STEPS + 0.5) / _STEPS - 0.5))
    for who in range(fight.count):
        unit = fight.units[who]
        own = factor if unit.side == PARTY else 1 / factor
        unit.max_hp = max(int(unit.max_hp * own + 0.5), 1)
        if unit.hp:
            unit.hp = min(max(int(unit.hp * own + 0.5), 1), unit.max_hp)


@compiled
def _fight_on(
    fight: State, tables: EncounterTables, seating: Seating, tally: Tally, move: int, target: int
) -> bool:
    while fight.outcome == ONGOING:
        if move == _NO_MOVE:
            seat = seating.seats[fight.units[fight.actor].form]
            if seat.method == OUTSIDE:
                return True
            move, target = choose(fight, tables, seat)
        if move == HOLD and fight.reacting:
            tally.passes += 1
        elif move < MOVES:
            tally.units[fight.units[fight.actor].form].uses[move] += 1
        apply(fight, tables, move, target)
        move = _NO_MOVE
    return False


@compiled
def _count_ending(fight: State, tables: EncounterTables, tally: Tally, stretch: Stretch) -> None:
    tally.outcomes[fight.outcome] += 1
    tally.wipes += fight.outcome == ENEMIES and not fight.standing & fight.sides[PARTY]
    tally.rounds += fight.round_number
    ends_day = stretch.is_last or fight.outcome != PARTY
    for who in range(fight.count):
        down, hp, charges = fight.units[who].presence == DOWN, 0, 0
        if has(fight.standing, who):
            hp = fight.units[who].hp
            charges = quantity(fight, tables, who, stretch.charges) if stretch.charges >= 0 else 0
        tally.units[who].downs += down
        tally.units[who].hp_left += hp
        tally.units[who].charges_left += charges
        if ends_day:
            tally.day_ends[who].downs += down
            tally.day_ends[who].hp_left += hp
            tally.day_ends[who].charges_left += charges
