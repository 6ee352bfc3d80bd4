"""What a race asks a ruleset about a move."""

from ....rules.dispatch import per_ruleset
from ....rules.engine.bits import bit, has
from ....rules.engine.rounds import allies_of, foes_of, sheet_of
from ....rules.engine.state import EncounterTables, State


@per_ruleset
def touched_by(fight: State, tables: EncounterTables, move: int, target: int) -> int:
    """The set of those whom the actor's action would strike or help, after any guard."""
    sheet = sheet_of(fight, tables, fight.actor)
    if has(sheet.aimed_moves, move):
        return bit(target)
    if has(sheet.hostile_moves, move):
        return foes_of(fight, fight.actor)
    return allies_of(fight, fight.actor)


@per_ruleset
def turns_taken(fight: State, tables: EncounterTables, move: int) -> int:
    """How many of the actor's turns pass before the move has had its effect."""
    return 1
