"""How combatants and actions are numbered, as one combatant sees them.

It is in row 0 and its allies follow. Its foes fill the rows from the last one backwards, so
that neither side's rows depend on the size of the other.
"""

from typing import Annotated

from ..rules.engine.bits import bit, each, has, size
from ..rules.engine.chance import nth
from ..rules.engine.kernel import inlined, kernel
from ..rules.engine.records import NOBODY, Array, Record, Row
from ..rules.engine.state import EncounterTables, State
from ..rules.engine.words import FLEE, HOLD, MOVES, ONGOING, SURRENDER
from ..rules.limits import MAX_COMBATANTS

FightArrays = tuple[Array, Array, Array]
"""States, the tables of their encounters, and the index into those."""
Rows = tuple[int, int, int, int]
"""The observer, its allies, its foes, and the last row."""


class ActionTable(Record):
    """A layout's numbering of actions."""

    combatants: int
    can_flee: bool
    starts: Annotated[list[int], Row(SURRENDER + 1)]
    """Each move's first action. Its target's row is added to that."""
    moves: Annotated[list[int], Row(MOVES * MAX_COMBATANTS)]
    """The move of each action."""


@inlined
def rows_for(fight: State, actions: ActionTable, me: int) -> Rows:
    side = fight.units[me].side
    return me, fight.sides[side] & ~bit(me), fight.sides[1 - side], actions.combatants - 1


@inlined
def row_of(rows: Rows, who: int) -> int:
    me, allies, foes, last = rows
    earlier = bit(who) - 1
    as_foe, as_ally = last - size(foes & earlier), (1 + size(allies & earlier)) * (who != me)
    return as_foe if has(foes, who) else as_ally


@inlined
def decode(fight: State, actions: ActionTable, action: int) -> tuple[int, int]:
    """The actor's move, and its target or NOBODY. It may not be legal."""
    me, allies, foes, last = rows_for(fight, actions, fight.actor)
    move = actions.moves[action]
    row = action - actions.starts[move]
    if row <= size(allies):
        return move, me if row == 0 else nth(allies, row - 1)
    return move, nth(foes, last - row) if last - row < size(foes) else NOBODY


@inlined
def may_flee(fight: State, tables: EncounterTables) -> bool:
    """Or surrender. Neither is ever on the menu, but agents do both under `morale`."""
    return tables.morale and not fight.reacting and fight.outcome == ONGOING


@inlined
def is_legal(fight: State, tables: EncounterTables, move: int, target: int) -> bool:
    if move == FLEE or move == SURRENDER:
        return may_flee(fight, tables) and target == fight.actor
    known = 0 <= move < MOVES and 0 <= target < fight.count
    return known and has(fight.moves, move) and has(fight.menu[move], target)


@inlined
def write_mask(
    fight: State, tables: EncounterTables, actions: ActionTable, me: int, mask: Array
) -> None:
    for action in range(len(mask)):
        mask[action] = 0
    mask[0] = 1
    if actions.can_flee and me == fight.actor and may_flee(fight, tables):
        mask[actions.starts[FLEE]] = mask[actions.starts[SURRENDER]] = 1
    rows = rows_for(fight, actions, me)
    for move in each(fight.moves if me == fight.actor else 0):
        for target in each(fight.menu[move]):
            mask[actions.starts[move] + row_of(rows, target)] = 1


@kernel
def convert(
    fights: FightArrays, places: Array, table: Array, choices: Array, by_number: bool
) -> None:
    """Complete each row of a number, a move and a target. What is not legal becomes Hold."""
    for row in range(len(places)):
        fight, tables = fights[0][places[row]], fights[1][fights[2][places[row]]]
        choice, actions = choices[row], table[0]
        if by_number:
            choice[1], choice[2] = decode(fight, actions, choice[0])
        if not is_legal(fight, tables, choice[1], choice[2]):
            choice[1], choice[2] = HOLD, fight.actor
        rows = rows_for(fight, actions, fight.actor)
        choice[0] = actions.starts[choice[1]] + row_of(rows, choice[2])
