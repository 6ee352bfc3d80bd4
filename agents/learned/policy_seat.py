"""A policy in a compiled seat.

The seat holds the address of the code that decides. So that code is compiled once, when a policy
is first seated, and the many kernels that can play any seat hold nothing of it but the call.
"""

from functools import cache
from math import prod
from typing import Annotated, Any
from weakref import WeakKeyDictionary

import numba
import numpy as np
from numba import types

from ...rules.engine.bits import each, size
from ...rules.engine.kernel import callback, inlined
from ...rules.engine.records import Array, Record, Row, Wide, dtype_of
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import HOLD
from ...rules.limits import MAX_COMBATANTS
from ...rules.setup import Setup
from ..features.batch import listed_units, place_among
from ..features.columns import COLUMNS, OptionRow, SituationRow, UnitRow
from ..features.rows import describe_option, describe_situation, describe_unit, prepare_options
from ..features.survey import Survey, take_survey
from ..features.trials import Trials
from ..scratch import scratch, scratch_like
from ..seats import POLICY, Seat
from .pointers import as_floats, as_indexes, call_at
from .policy_network import (
    INPUTS,
    MATRICES,
    MAX_WIDTH,
    WORK,
    encode_context,
    encode_targets,
    encode_unit,
    score,
    shapes,
)


class Workspace(Record):
    survey: Survey
    trials: Trials
    situation: SituationRow
    unit: UnitRow
    option: OptionRow


class LiveInputs(Record):
    places: Annotated[list[Wide], Row(INPUTS)]


class Layers(Record):
    numbers: Annotated[list[float], Row(WORK)]


class Table(Record):
    """The packed weights. A narrower network's are shorter, and are not read past their end."""

    numbers: Annotated[list[float], Row(sum(map(prod, shapes(MAX_WIDTH, COLUMNS).values())))]


class Starts(Record):
    places: Annotated[list[Wide], Row(MATRICES + 1)]


_new_workspace, _new_inputs, _new_layers = scratch(Workspace), scratch(LiveInputs), scratch(Layers)
_SEATED: WeakKeyDictionary[Setup, dict[int, tuple[Array, Array]]] = WeakKeyDictionary()
"""A seat points at its weights, so they are kept for as long as its encounter can be played."""


def seat_policy(seat: Seat, setup: Setup, table: Array, starts: Array) -> None:
    """`table` and `starts` are the packed weights. It needs the JIT."""
    _SEATED.setdefault(setup, {})[id(table)] = table, starts
    seat.method = POLICY
    seat.policy_code = _compiled(setup.ruleset.state, setup.ruleset.tables).address
    seat.policy_table, seat.policy_starts = table.ctypes.data, starts.ctypes.data


@inlined
def choose_by_policy(fight: State, tables: EncounterTables, seat: Seat) -> tuple[int, int]:
    choice = call_at(seat.policy_code, fight, tables, seat.policy_table, seat.policy_starts)
    return choice // MAX_COMBATANTS, choice % MAX_COMBATANTS


@cache
def _compiled(state: type[State], tables: type[EncounterTables]) -> Any:
    kinds = (numba.from_dtype(dtype_of(one)) for one in (state, tables, Table, Starts))
    return callback(_decide, types.int64(*kinds))


def _decide(fight: State, tables: EncounterTables, table: Table, starts: Starts) -> int:
    """As `TrialExtractor` and `assess_batch` together, but a row at a time, to fit on the stack."""
    work = _new_workspace()
    as_floats(work)[:] = 0
    situation, unit, option = (
        as_floats(work.situation),
        as_floats(work.unit),
        as_floats(work.option),
    )
    net = as_floats(table), starts.places[:], as_indexes(_new_inputs()), as_floats(_new_layers())
    copies, listed = (fight, scratch_like(fight), tables), listed_units(fight)

    take_survey(copies, work.trials.forecast, work.survey)
    for who in each(listed):
        unit[:] = 0
        describe_unit(fight, tables, work.survey, who, work.unit)
        encode_unit(net, place_among(listed, who), size(listed), unit)
    describe_situation(fight, work.survey, work.situation)
    encode_context(net, place_among(listed, fight.actor), situation)
    encode_targets(net, size(listed))

    prepare_options(copies, work.survey, work.trials)
    best, choice = -np.inf, HOLD * MAX_COMBATANTS + fight.actor
    for move in each(fight.moves):
        for target in each(fight.menu[move]):
            option[:] = 0
            whom = describe_option(copies, work.survey, work.trials, (move, target), work.option)
            value = score(net, place_among(listed, whom), option)
            if value > best:
                best, choice = value, move * MAX_COMBATANTS + target
    return choice
