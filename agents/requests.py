"""The one compiled function that holds the look-ahead, and how Python calls it."""

from ..rules.engine.records import NOBODY, Array, blank
from ..rules.engine.state import EncounterTables, State
from ..rules.ruleset import Ruleset
from .choosing import CHOOSE, EXPLAIN, MEASURE, MORALE, ROLL_OUT, STUDY, TRY, Request
from .memory import address_of, call, scratch_like
from .seats import Seat
from .styles.in_character import decide, explain, first_morale_rule
from .value.lookahead import look_at, new_look
from .value.network import network_at
from .value.profiling import measure_profiles
from .value.rollouts import play_on, roll_out, rollouts_at, try_action
from .value.self_play import lesson_at, play_lesson


def code_for(ruleset: Ruleset) -> int:
    """Its address. The first call loads or compiles it."""
    return address_of(_answer, ruleset.state, ruleset.tables, Seat, Request)


def new_request(
    kind: int, record: Array = None, choice: tuple[int, int] = (NOBODY, NOBODY)
) -> Array:
    request = blank(Request)
    request[0] = kind, *choice, NOBODY, NOBODY, 0 if record is None else record.ctypes.data
    return request


def blank_seats(ruleset: Ruleset) -> Array:
    """One seat, for the requests that need no network."""
    seats = blank(Seat)
    seats["code"] = code_for(ruleset)
    return seats


def ask(states: Array, table_array: Array, seats: Array, request: Array) -> int:
    return call(int(seats["code"][0]), states, table_array, seats, request)


def _answer(fight: State, tables: EncounterTables, seat: Seat, request: Request) -> int:
    if request.kind == MORALE:
        return first_morale_rule(fight, tables, seat, request.target)
    if request.kind == TRY:
        try_action(fight, tables, request.move, request.target)
        return 0
    net = network_at(seat.network)
    if request.kind == CHOOSE:
        decide((fight, tables, net, scratch_like(fight)), new_look(), seat, request)
    elif request.kind == EXPLAIN:
        explain((fight, tables, net, scratch_like(fight)), look_at(request.address), seat, request)
    elif request.kind == MEASURE:
        measure_profiles(fight, tables, net)
    elif request.kind == STUDY:
        return int(play_lesson(fight, tables, net, lesson_at(request.address)))
    elif request.kind == ROLL_OUT:
        roll_out(fight, tables, net, rollouts_at(request.address))
    else:
        return int(play_on(fight, tables, request))
    return 0
