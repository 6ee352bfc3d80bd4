"""Whose turn it is and when a fight is over, as in every ruleset."""

from typing import Any

from .bits import bit, each, has, only_if
from .journal import note
from .kernel import compiled, inlined
from .records import NOBODY
from .state import EncounterTables, State
from .words import ABSENT, DRAW, ENDS, ENEMIES, ONGOING, PARTY, ROUND, STANDING


@inlined
def sheet_of(fight: State, tables: EncounterTables, who: int) -> Any:
    """The sheet of its present form."""
    # As a branch, since waiting for the form to be read slowed every plain fight by a tenth.
    return tables.sheets[fight.units[who].form if tables.form_places else who]


@inlined
def allies_of(fight: State, who: int) -> int:
    """Those standing on its side, itself included."""
    return fight.sides[fight.units[who].side] & fight.standing


@inlined
def foes_of(fight: State, who: int) -> int:
    return fight.sides[1 - fight.units[who].side] & fight.standing


@compiled
def count_heads(fight: State) -> None:
    fight.standing = fight.awaited = fight.sides[PARTY] = fight.sides[ENEMIES] = 0
    for who in range(fight.count):
        unit = fight.units[who]
        fight.sides[unit.side] |= bit(who)
        if unit.presence == STANDING:
            fight.standing |= bit(who)
        unit.arriving = unit.arriving and unit.presence == ABSENT
        fight.awaited |= only_if(bit(who), unit.arriving)


@inlined
def is_one_sided(fight: State) -> bool:
    return not (fight.sides[PARTY] & fight.standing and fight.sides[ENEMIES] & fight.standing)


@compiled
def check_end(fight: State, tables: EncounterTables) -> None:
    party, enemies = fight.sides[PARTY] & fight.standing, fight.sides[ENEMIES] & fight.standing
    if fight.outcome == ONGOING and not (party and enemies):
        end_fight(fight, tables, PARTY if party else ENEMIES if enemies else DRAW)


@compiled
def end_fight(fight: State, tables: EncounterTables, outcome: int) -> None:
    fight.outcome = outcome
    note(fight, tables, (ENDS, NOBODY, NOBODY, outcome, 0))


@inlined
def next_in_order(fight: State) -> int:
    """The next to have a turn in this round, or NOBODY."""
    while fight.order[fight.position] != NOBODY:
        who = fight.order[fight.position]
        fight.position += 1
        if has(fight.standing, who) and not fight.units[who].waiting:
            return who
    return NOBODY


@inlined
def open_round(fight: State, tables: EncounterTables) -> bool:
    """Start a round, whose order the ruleset then fills; at the limit, draw the fight instead."""
    if 0 < fight.round_limit <= fight.round_number:
        end_fight(fight, tables, DRAW)
        return False
    fight.round_number += 1
    fight.position = 0
    note(fight, tables, (ROUND, NOBODY, NOBODY, 0, fight.round_number))
    return True


@compiled
def line_up(fight: State) -> None:
    """Order those standing by `rank`, highest first and then as in the file."""
    length = 0
    for who in each(fight.standing):
        at, rank = length, fight.units[who].rank
        while at and fight.units[fight.order[at - 1]].rank < rank:
            fight.order[at] = fight.order[at - 1]
            at -= 1
        fight.order[at], fight.units[who].waiting = who, False
        length += 1
    fight.order[length] = NOBODY


@inlined
def drop_the_fallen(fight: State) -> None:
    """As `line_up`, where nobody has joined and no rank has changed since the last."""
    at = length = 0
    while fight.order[at] != NOBODY:
        who = fight.order[length] = fight.order[at]
        at, length = at + 1, length + has(fight.standing, who)
    fight.order[length] = NOBODY
