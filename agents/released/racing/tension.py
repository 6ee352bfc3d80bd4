"""Tension's part of `moves.py`."""

from ....rules.engine.bits import bit
from ....rules.engine.kernel import inlined
from ....rules.engine.rounds import sheet_of
from ....rules.engine.words import GUARD
from ....rules.tension.engine.records import TensionTables
from ....rules.tension.engine.state import TensionState
from ....rules.tension.engine.targets import struck_by


@inlined
def touched_by(fight: TensionState, tables: TensionTables, move: int, target: int) -> int:
    if move >= GUARD:
        return bit(target)
    ability = sheet_of(fight, tables, fight.actor).abilities[move]
    return struck_by(fight, tables, fight.actor, ability, target)


@inlined
def turns_taken(fight: TensionState, tables: TensionTables, move: int) -> int:
    return 1 + sheet_of(fight, tables, fight.actor).abilities[move].windup if move < GUARD else 1
