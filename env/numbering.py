"""How combatants and actions are numbered, as one combatant sees them.

It is in row 0 and its allies follow. Its foes fill the rows from the last one backwards, so
that neither side's rows depend on the size of the other.
"""

from typing import Annotated

from ..rules.engine.bits import bit, each, has, size
from ..rules.engine.chance import nth
from ..rules.engine.kernel import inlined
from ..rules.engine.records import NOBODY, Array, Record, Row
from ..rules.engine.state import State
from ..rules.engine.words import MOVES
from ..rules.limits import MAX_COMBATANTS


class Grid(Record):
    combatants: int
    starts: Annotated[list[int], Row(MOVES)]
    """Each move's first action. Its target's row is added to that."""
    moves: Annotated[list[int], Row(MOVES * MAX_COMBATANTS)]
    """By action."""


@inlined
def row_of(fight: State, grid: Grid, me: int, who: int) -> int:
    side, earlier = fight.units[me].side, bit(who) - 1
    if has(fight.sides[side], who):
        return 0 if who == me else 1 + size(fight.sides[side] & earlier & ~bit(me))
    return grid.combatants - 1 - size(fight.sides[1 - side] & earlier)


@inlined
def decode(fight: State, grid: Grid, action: int) -> tuple[int, int]:
    """The actor's move, and its target or NOBODY. It may not be legal."""
    move, me = grid.moves[action], fight.actor
    row, side = action - grid.starts[move], fight.units[me].side
    allies, foes = fight.sides[side] & ~bit(me), fight.sides[1 - side]
    if row <= size(allies):
        return move, me if row == 0 else nth(allies, row - 1)
    row = grid.combatants - 1 - row
    return move, nth(foes, row) if row < size(foes) else NOBODY


@inlined
def is_legal(fight: State, move: int, target: int) -> bool:
    known = 0 <= move < MOVES and 0 <= target < fight.count
    return known and has(fight.moves, move) and has(fight.menu[move], target)


@inlined
def write_mask(fight: State, grid: Grid, me: int, mask: Array) -> None:
    for action in range(len(mask)):
        mask[action] = 0
    mask[0] = 1
    for move in each(fight.moves if me == fight.actor else 0):
        for target in each(fight.menu[move]):
            mask[grid.starts[move] + row_of(fight, grid, me, target)] = 1
