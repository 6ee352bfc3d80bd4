"""Plays a stretch of a run's fights."""

from collections.abc import Sequence
from concurrent.futures import CancelledError
from math import exp
from threading import Event
from typing import NamedTuple

import numpy as np

from ..agents.choosing import choose
from ..agents.lineup import Lineup
from ..agents.records import OUTSIDE, AgentRecords
from ..rules.encounter import Side
from ..rules.engine.cloning import clone
from ..rules.engine.kernel import compiled, kernel
from ..rules.engine.records import Array, Record, Wide, blank
from ..rules.engine.state import EncounterTables, State
from ..rules.engine.words import HOLD, MOVES, ONGOING, PARTY
from ..rules.fight import Fight
from ..rules.interface import advance, apply, carry_over, set_up, settle
from ..rules.setup import Setup
from .tallies import Health, Tally, count_ending, count_events, start_watching

_NO_MOVE = -1
_GOLDEN_STEP, _STEPS = 40_503, 65_536  # any run of fights spreads its handicaps evenly


class Break(Lineup):
    """The time between two fights of a day, played as a fight whose outcome does not count."""

    def recover(self, ends: Array) -> None:
        """Give the party what it gets back without acting, in the states that it comes from."""


class PlayTerms(NamedTuple):
    """How fights are played, where that is not simply as written."""

    handicap: float = 0.0
    """Each fight shifts the ratio of the sides' HP. The logarithms spread evenly up to this."""
    enemy_hp: float = 1.0
    """Multiplies the enemies' HP."""
    watched: int = 0
    """The fights numbered below this also count damage, healing and legal moves."""


AS_WRITTEN = PlayTerms()


class Stretch(Record):
    """Where compiled play has got to, so that it can stop for Python and go on."""

    seed: Wide
    first: Wide
    watched: Wide
    handicap: float
    enemy_hp: float
    done: int
    under_way: bool
    is_break: bool
    is_last: bool
    carried: int
    """How many of the party come from an earlier fight of the day."""
    charges: int
    """The quantity that counts spell charges, or -1."""
    health: Health


def fighters(setup: Setup, side: Side) -> list[int]:
    """The places of a side, without those that are kept for summons and forms."""
    return [who for who in setup.places(side) if not setup.members[who].summoner]


def max_hp(setup: Setup) -> Array:
    """By place."""
    return setup.table_array["opening"]["units"]["max_hp"][0]


def play(
    day: Sequence[Lineup],
    seed: int,
    numbers: range,
    stop: Event | None = None,
    terms: PlayTerms = AS_WRITTEN,
) -> tuple[Array, Array]:
    """A tally for each encounter of the day, and each day's last outcome.

    The party goes on to the next encounter, with its wounds, only after a win. Once `stop` is set,
    it gives up at the next outside decision, since one fight with search can take hours.
    """
    tallies = blank(Tally, len(day))
    outcomes = np.full(len(numbers), PARTY, np.int8)
    ends = day[0].setup.new_states(len(numbers) if len(day) > 1 else 0)
    party = sum(entry.count for entry in day[0].setup.encounter.party)
    for at, lineup in enumerate(day):
        setup, stretches = lineup.setup, blank(Stretch)
        known, tables = setup.encounter.quantities, setup.table_array
        stretches["seed"], stretches["first"] = (seed + (at << 48)) % 2**63, numbers.start
        stretches["carried"], stretches["is_last"] = party if at else 0, at == len(day) - 1
        stretches["handicap"], stretches["enemy_hp"], stretches["watched"] = terms
        stretches["charges"] = known.index("charges") if "charges" in known else -1
        if isinstance(lineup, Break):
            stretches["is_break"] = True
            lineup.recover(ends)
        if numbers.start < terms.watched:
            tables = tables.view(np.uint8).copy().view(tables.dtype)  # the journal is in them
        fight = Fight.over(setup, setup.new_states())
        arrays = (fight.states, tables, lineup.records, stretches, tallies[at:])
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
    records: Array,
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
                _begin(fight, tables, tally, stretch)
                move = _NO_MOVE
            stretch.under_way = _fight_on(fight, tables, records[0], tally, stretch, move, target)
            if stretch.under_way:
                return True
            if not stretch.is_break:
                outcomes[stretch.done] = fight.outcome
                count_ending(fight, tables, tally, stretch.is_last, stretch.charges)
            if len(ends):
                clone(ends[stretch.done], fight)
        stretch.done += 1
    return False


@compiled
def _begin(fight: State, tables: EncounterTables, tally: Tally, stretch: Stretch) -> None:
    is_shifted = stretch.handicap != 0 or stretch.enemy_hp != 1
    if is_shifted:
        _shift_hp(fight, stretch)
    if is_shifted or stretch.carried:
        settle(fight, tables)
    if stretch.first + stretch.done < stretch.watched:
        tally.watched += 1
        start_watching(fight, tables, tally, stretch.health)
    advance(fight, tables)
    if fight.watched:
        count_events(fight, tables, tally, stretch.health)


@compiled
def _shift_hp(fight: State, stretch: Stretch) -> None:
    """A handicap gives one side the share that the other loses, so a fight keeps its length."""
    spread = ((stretch.first + stretch.done) % _STEPS * _GOLDEN_STEP % _STEPS + 0.5) / _STEPS
    factor = exp(stretch.handicap * (spread - 0.5))
    rounding = 0.5 if stretch.handicap else spread  # so that a small factor tells on small HP too
    for who in range(fight.count):
        unit = fight.units[who]
        own = factor if unit.side == PARTY else stretch.enemy_hp / factor
        unit.max_hp = max(int(unit.max_hp * own + rounding), 1)
        if unit.hp:
            unit.hp = min(max(int(unit.hp * own + rounding), 1), unit.max_hp)


@compiled
def _fight_on(
    fight: State,
    tables: EncounterTables,
    chosen: AgentRecords,
    tally: Tally,
    stretch: Stretch,
    move: int,
    target: int,
) -> bool:
    is_watched = stretch.first + stretch.done < stretch.watched
    while fight.outcome == ONGOING:
        if move == _NO_MOVE:
            agent = chosen.agents[fight.units[fight.actor].form]
            if agent.method == OUTSIDE:
                return True
            move, target = choose(fight, tables, agent)
        if move == HOLD and fight.reacting:
            tally.passes += 1
        elif move < MOVES:
            tally.units[fight.units[fight.actor].form].uses[move] += 1
        if is_watched:
            start_watching(fight, tables, tally, stretch.health)
        apply(fight, tables, move, target)
        if is_watched:
            count_events(fight, tables, tally, stretch.health)
        move = _NO_MOVE
    return False
