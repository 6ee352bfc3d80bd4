"""A compiled seat's choice.

Whatever needs a look-ahead is a request to one compiled function, which a seat calls by its
address. So that is compiled once, when it is first needed, and not into each kernel that plays.
"""

from ..rules.engine.kernel import inlined
from ..rules.engine.records import NOBODY, Record, Wide
from ..rules.engine.state import EncounterTables, State
from ..rules.interface import luck
from .baselines import choose_at_random, choose_greedily
from .memory import call_at, scratch
from .script import choose_by_script
from .seats import GREEDY, RANDOM, SCRIPT, Seat

CHOOSE, EXPLAIN, MORALE, MEASURE, STUDY, ROLL_OUT, PLAY_ON, TRY = range(8)


class Request(Record):
    kind: int
    move: int
    target: int
    """A choice for the dial to work on, or NOBODY. The answer replaces it."""
    rule: int
    habit: int
    """The places of the tactic and of the persona's rule that made the choice, or NOBODY."""
    address: Wide
    """Of the pinned record that this kind of request works on."""


_new_request = scratch(Request)


@inlined
def choose_plainly(fight: State, tables: EncounterTables, seat: Seat) -> tuple[int, int]:
    """NOBODY, unless its method needs no look-ahead."""
    if seat.method == GREEDY:
        return choose_greedily(fight, tables)
    if seat.method == RANDOM:
        return choose_at_random(fight, luck(fight))
    if seat.method == SCRIPT:
        return choose_by_script(fight, tables, seat)
    return NOBODY, NOBODY


@inlined
def choose(fight: State, tables: EncounterTables, seat: Seat) -> tuple[int, int]:
    """The move and target of a seat that is not OUTSIDE."""
    move, target = choose_plainly(fight, tables, seat)
    if move != NOBODY and not seat.slips:
        return move, target
    request = _new_request()
    request.kind, request.move, request.target = CHOOSE, move, target
    call_at(seat.code, fight, tables, seat, request)
    return int(request.move), int(request.target)
