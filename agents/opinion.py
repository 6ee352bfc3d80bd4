"""What a seat makes of the decision at hand, for Python to read."""

from typing import NamedTuple

import numpy as np

from ..rules.engine.bits import each
from ..rules.engine.conditions import holds
from ..rules.engine.kernel import kernel
from ..rules.engine.records import NOBODY, Array, blank, dotted
from ..rules.engine.words import MOVES
from ..rules.fight import Fight
from ..rules.limits import MAX_COMBATANTS
from .appraisal.interface import survey, worth
from .appraisal.outlook import Outlook
from .appraisal.weights import write_weights
from .judgement import first_habit_to_fire
from .player import Player
from .script import NEVER, first_rule_to_fire
from .seats import Seat


class Opinion(NamedTuple):
    worths: dict[tuple[int, int], float]
    """By move and target, best first."""
    rule: int
    habit: int
    """The first of its own tactics, and of its persona's rules, that fires; or NOBODY."""
    outlook: Outlook


def seat_for(player: Player | None, fight: Fight, who: int) -> Array:
    """One seat, with `tactician`'s weights unless the player has its own."""
    seats = blank(Seat)
    seat = dotted(seats, Seat)
    write_weights(seat.weights, {})
    if player:
        player.take_seat(seat, fight.setup, who)
    return seats


def opinion(fight: Fight, seats: Array) -> Opinion:
    outlooks, rows = blank(Outlook), np.empty((MOVES * MAX_COMBATANTS, 3))
    count, rule, habit = _opinion(fight.states, fight.setup.table_array, seats, outlooks, rows)
    ranked = sorted(rows[:count].tolist(), key=lambda row: -row[2])
    worths = {(int(move), int(place)): value for move, place, value in ranked}
    return Opinion(worths, rule, habit, dotted(outlooks, Outlook))


@kernel
def _opinion(
    fights: Array, table_array: Array, seats: Array, outlooks: Array, rows: Array
) -> tuple[int, int, int]:
    fight, tables, seat, outlook = fights[0], table_array[0], seats[0], outlooks[0]
    survey(fight, tables, outlook, seat.weights)
    count = 0
    for move in each(fight.moves):
        for target in each(fight.menu[move]):
            rows[count, 0], rows[count, 1] = move, target
            rows[count, 2] = worth(fight, tables, outlook, move, target)
            count += 1
    habit = first_habit_to_fire(fight, tables, seat, outlook)[0]
    return count, first_rule_to_fire(fight, tables, seat)[0], habit


@kernel
def first_habit_to_hold(fights: Array, table_array: Array, seats: Array, who: int) -> int:
    """The place of the first whose conditions hold for that combatant, or NOBODY."""
    for at in range(seats[0].habit_count):
        habit = seats[0].habits[at]
        met = habit.kind != NEVER
        for condition in range(habit.condition_count):
            met = met and holds(fights[0], table_array[0], habit.conditions[condition], who, who, 0)
        if met:
            return at
    return NOBODY
