"""What is counted over many fights."""

from typing import Annotated

import numpy as np

from ..rules.engine import words
from ..rules.engine.bits import each, has
from ..rules.engine.kernel import cold, compiled
from ..rules.engine.records import NOBODY, Array, Record, Row, Wide
from ..rules.engine.state import EncounterTables, State
from ..rules.engine.words import DOWN, ENEMIES, MOVES, ONGOING, OUTCOMES, PARTY
from ..rules.interface import quantity
from ..rules.limits import MAX_COMBATANTS

LONGEST = 200
"""Rounds. Longer fights are counted with those of this length."""

_HARM = (words.HITS, words.CRITS, words.HURTS, words.SCRATCHES, words.INJURES, words.PINS)
_HARM += (words.SUFFERS, words.HAZARD_HURTS)
_HEALING = (words.HEALS, words.REVIVES)
_SUMMONS = words.SUMMONS


class EndTally(Record):
    """How one combatant ended, summed over fights."""

    downs: Wide
    hp_left: Wide
    charges_left: Wide


class UnitTally(EndTally):
    uses: Annotated[list[Wide], Row(MOVES)]
    """By move. Passing at an interrupt is not counted."""
    # The rest is counted in watched fights only.
    offers: Annotated[list[Wide], Row(MOVES)]
    """By move, the decisions at which it was legal."""
    dealt: Wide
    taken: Wide
    healed: Wide


class Tally(Record):
    """Sums over fights. Every field is a 64-bit count, so two tallies add as plain arrays."""

    outcomes: Annotated[list[Wide], Row(OUTCOMES[:ONGOING])]
    wipes: Wide
    """Losses with none of the party standing. The others are lost to a goal."""
    rounds: Wide
    lengths: Annotated[list[Wide], Row(LONGEST + 1)]
    """The fights that lasted each number of rounds."""
    passes: Wide
    watched: Wide
    units: Annotated[list[UnitTally], Row(MAX_COMBATANTS)]
    day_ends: Annotated[list[EndTally], Row(MAX_COMBATANTS)]
    """Only of the fights with which the day ended."""


class Health(Record):
    """Everyone's HP as a step's events are read, since an event's amount includes overkill."""

    hp: Annotated[list[int], Row(MAX_COMBATANTS)]


def add_tallies(total: Array, more: Array) -> None:
    counts = total.view(np.int64)
    counts += more.view(np.int64)


@cold
def start_watching(fight: State, tables: EncounterTables, tally: Tally, health: Health) -> None:
    """Before a step. Only the step is watched, so that an agent's trials leave no events."""
    tables.journal.length = tables.journal.rolls = 0
    fight.watched = True
    for who in range(fight.count):
        health.hp[who] = fight.units[who].hp
    if fight.round_number:
        for move in each(fight.moves):
            tally.units[fight.units[fight.actor].form].offers[move] += 1


@cold
def count_events(fight: State, tables: EncounterTables, tally: Tally, health: Health) -> None:
    """After a watched step."""
    fight.watched = False
    for at in range(tables.journal.length):
        event = tables.journal.entries[at]
        who, whom = event.who, event.whom
        if event.kind in _HARM:
            lost = min(event.amount, health.hp[whom])
            health.hp[whom] -= lost
            tally.units[whom].taken += lost
            if who != NOBODY and fight.units[who].side != fight.units[whom].side:
                tally.units[who].dealt += lost
        elif event.kind in _HEALING:
            health.hp[whom] += event.amount
            tally.units[whom if who == NOBODY else who].healed += event.amount
        elif event.kind == _SUMMONS:
            health.hp[whom] = tables.opening.units[whom].hp


@compiled
def count_ending(
    fight: State, tables: EncounterTables, tally: Tally, is_last: bool, of_charges: int
) -> None:
    """`of_charges` is the quantity that counts spell charges, or -1."""
    tally.outcomes[fight.outcome] += 1
    tally.wipes += fight.outcome == ENEMIES and not fight.standing & fight.sides[PARTY]
    tally.rounds += fight.round_number
    tally.lengths[min(fight.round_number, LONGEST)] += 1
    for who in range(fight.count):
        down, hp, charges = fight.units[who].presence == DOWN, 0, 0
        if has(fight.standing, who):
            hp = fight.units[who].hp
            charges = quantity(fight, tables, who, of_charges) if of_charges >= 0 else 0
        tally.units[who].downs += down
        tally.units[who].hp_left += hp
        tally.units[who].charges_left += charges
        if is_last or fight.outcome != PARTY:
            tally.day_ends[who].downs += down
            tally.day_ends[who].hp_left += hp
            tally.day_ends[who].charges_left += charges
