"""The observation of `Encounter-v1`: everyone's state, traits and abilities, and the goals.

What an entry of a file does never changes in a fight, so Python describes each once as a row of
numbers. The kernel copies and adds those rows, and writes only what changes.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated
from weakref import WeakKeyDictionary

import numpy as np

from ...rules.dispatch import per_ruleset
from ...rules.engine.bits import each, has, size
from ...rules.engine.kernel import inlined
from ...rules.engine.records import Array, Record, Row, dtype_of
from ...rules.engine.state import EncounterTables, Expectation, State
from ...rules.engine.words import ABSENT, DOWN, FIRST_ABILITY, GUARD, STANDING
from ...rules.interface import plain_strikes, preview, preview_strike, quantity, ready_strike
from ...rules.limits import MAX_GOALS
from ...rules.roster import SIDES
from ...rules.setup import Setup
from ..intrinsics import copy
from ..numbering import Rows, row_of
from . import v0
from .columns import (
    LIMIT,
    EncounterValues,
    ObservationTable,
    Per,
    Values,
    as_rows,
    clear,
    columns_of,
    own,
    put_sum,
    rescale,
)
from .goals import ConditionColumns, GoalRow, goal_values, place_values

_ABILITY_MOVES = 2**GUARD - 2**FIRST_ABILITY
_QUANTITIES = [f"quantity_{at}" for at in range(8)]


class PlaceColumns(Record):
    max_hp: Annotated[float, Per(100)]
    deciding: float
    gone: float
    """Fled or surrendered."""
    summon: float
    form: float
    """Only a sheet that another can become."""
    arriving: float
    arrival: ConditionColumns
    brings_arrival: float
    """An arrival names it."""
    goal_wins: float
    """Its side's goal names it."""
    goal_loses: float
    """The other side's does."""


class V1AbilityRow(Record):
    known: float
    legal: float
    hostile: float
    aimed: float


class _PlainV1CombatantRow(PlaceColumns, v0.CombatantRow):
    quantities: Annotated[list[float], Row(_QUANTITIES), Per(10)]
    """What the ruleset's conditions can ask."""


class _PreviewRow(Record):
    chance: float
    """As in `Preview`, and all 0 unless legal."""
    damage: Annotated[float, Per(20)]
    healing: Annotated[float, Per(20)]
    drops: float


_ROWS = v0.SceneRow, _PlainV1CombatantRow, V1AbilityRow
_SCENE, _COMBATANT = map(dtype_of, _ROWS[:2])
_PREVIEW, _GOAL = dtype_of(_PreviewRow), dtype_of(GoalRow)
_LEGAL = list(columns_of(V1AbilityRow)).index("legal")
_HP_UNIT, _ROUNDS_UNIT = columns_of(_PreviewRow)["damage"], columns_of(GoalRow)["rounds_left"]
NOTHING_DESCRIBED = tuple(np.zeros((0,) * rank, np.float32) for rank in (2, 3, 3, 3, 4, 3, 3))
"""As `described_rows` gives, for version 0."""
_DESCRIBED: WeakKeyDictionary[Setup, list[Array]] = WeakKeyDictionary()


def tables_of(ruleset: str, combatants: int, abilities: int) -> list[ObservationTable]:
    scene, combatant, ability = map(columns_of, own(ruleset, "V1_ROWS", _ROWS))
    rows = [f"combatant_{row}" for row in range(combatants)]
    slots = [f"ability_{at}" for at in range(abilities)]
    return [
        ObservationTable("scene", ["scene"], scene),
        ObservationTable("combatants", rows, combatant),
        ObservationTable("abilities", [f"{row}.{slot}" for row in rows for slot in slots], ability),
        ObservationTable(
            "previews", [f"{one}.{row}" for one in slots for row in rows], columns_of(_PreviewRow)
        ),
        ObservationTable("goals", [f"goal_{at}" for at in range(MAX_GOALS)], columns_of(GoalRow)),
    ]


def described_rows(
    tables: Sequence[ObservationTable], setups: Sequence[Setup]
) -> tuple[Array, ...]:
    """Each kind of described row, by encounter. The fourth is a place with its own sheet."""
    for setup in setups:
        if setup not in _DESCRIBED:
            _DESCRIBED[setup] = _describe(setup, tables)
    scenes, places, sheets, traits, abilities, goals = zip(
        *map(_DESCRIBED.get, setups), strict=True
    )
    slots = len(tables[2].rows) // len(tables[1].rows)
    by_sheet = _padded(abilities, (0, slots, 0))
    flat = [
        rows.reshape(*rows.shape[:2], -1) for rows in (by_sheet, _padded(goals, (0, MAX_GOALS, 0)))
    ]
    scenes, places, sheets, traits = map(_padded, (scenes, places, sheets, traits))
    return scenes, places, sheets, sheets + places, traits, *flat


def _describe(setup: Setup, tables: Sequence[ObservationTable]) -> list[Array]:
    """Rows that are added up stay in the game's numbers. Those that are only copied are scaled."""
    scene, combatant, ability, _, goal = (table.columns for table in tables)
    told: EncounterValues = own(setup.encounter.ruleset, "describe_v1", _describe_plainly)(setup)
    abilities = [
        as_rows(_ability_values(setup, who, values), ability, scaled=True)
        for who, values in enumerate(told.abilities)
    ]
    return [
        as_rows([told.scene], scene)[0],
        *(as_rows(rows, combatant) for rows in (place_values(setup), told.sheets)),
        _padded([as_rows(rows, combatant) for rows in told.traits]),
        _padded(abilities),
        _padded([as_rows(goal_values(setup, side), goal, scaled=True) for side in SIDES]),
    ]


def _ability_values(setup: Setup, who: int, told: Mapping[int, Values]) -> list[Values]:
    moves = {move: it for move, it in setup.moves[who].items() if has(_ABILITY_MOVES, move)}
    hostile = setup.table_array["sheets"]["hostile_moves"][0, who]
    rows: list[Values] = [{}] * max(moves, default=0)
    for move, it in moves.items():
        shared = {"known": 1, "hostile": has(hostile, move), "aimed": it.aimed}
        rows[move - FIRST_ABILITY] = shared | told.get(move, {})
    return rows


def _describe_plainly(setup: Setup) -> EncounterValues:
    """It marks the quantities that the ruleset has, and `fill_v1` puts in their values."""
    sheet = dict.fromkeys(_QUANTITIES[: len(setup.encounter.quantities)], 1.0)
    return EncounterValues([sheet] * len(setup.members), [{}] * len(setup.members))


def _padded(arrays: Sequence[Array], least: Sequence[int] = ()) -> Array:
    """Arrays of one rank as one array, filled out with zeros."""
    shape = np.max([*(one.shape for one in arrays), least or arrays[0].shape], axis=0)
    stacked: Array = np.zeros((len(arrays), *shape), np.float32)
    for room, one in zip(stacked, arrays, strict=True):
        room[tuple(map(slice, one.shape))] = one
    return stacked


@inlined
def write(
    fight: State,
    tables: EncounterTables,
    rows: Rows,
    entries: Array,
    starts: Array,
    scales: Array,
    described: tuple[Array, ...],
    encounter: int,
) -> None:
    scenes, place_rows, sheet_rows, own_rows, trait_rows, ability_rows, goal_rows = described
    me = rows[0]
    choices = fight.moves & _ABILITY_MOVES if me == fight.actor else 0
    scene, combatants = entries[: starts[1]], entries[starts[1] : starts[2]]
    abilities = entries[starts[2] : starts[3]]
    previews = entries[starts[3] : starts[4]].view(_PREVIEW)
    # These come first: they store little, and so can run while the last observation streams out.
    clear(entries[starts[3] : starts[4]])
    if choices:
        _fill_previews(fight, tables, rows, previews)
    for row in range(size(rows[1]) + 1, rows[3] + 1 - size(rows[2])):  # those of nobody
        clear(combatants[row * sheet_rows.shape[2] :][: sheet_rows.shape[2]])
        clear(abilities[row * ability_rows.shape[2] :][: ability_rows.shape[2]])
    copy(scene, scenes[encounter])
    for who in range(fight.count):
        row, form = row_of(rows, who), fight.units[who].form
        combatant = combatants[row * sheet_rows.shape[2] :]
        if form == who:
            copy(combatant, own_rows[encounter, who])
        else:
            put_sum(combatant, sheet_rows[encounter, form], place_rows[encounter, who])
        copy(abilities[row * ability_rows.shape[2] :], ability_rows[encounter, form])
    fill_v1(fight, tables, rows, (scene, combatants, abilities), trait_rows[encounter])
    rescale(entries[: starts[2]], scales)
    width = len(abilities) // len(previews)
    for move in each(choices):
        abilities[(move - FIRST_ABILITY) * width + _LEGAL] = 1
    _fill_goals(fight, entries[starts[4] :], goal_rows[encounter, fight.units[me].side])


@inlined
def _fill_previews(fight: State, tables: EncounterTables, rows: Rows, previews: Array) -> None:
    """Of each of the actor's legal abilities, at each of its targets."""
    strikes = plain_strikes(fight, tables)
    for move in each(fight.moves & _ABILITY_MOVES):
        first_row = (move - FIRST_ABILITY) * (rows[3] + 1)
        if has(strikes, move):
            strike = ready_strike(fight, tables, move)
            for target in each(fight.menu[move]):
                odds = preview_strike(fight, tables, strike, target)
                _fill_preview(previews[first_row + row_of(rows, target)], odds)
        else:
            for target in each(fight.menu[move]):
                odds = preview(fight, tables, move, target)
                _fill_preview(previews[first_row + row_of(rows, target)], odds)


@inlined
def _fill_preview(row: _PreviewRow, odds: Expectation) -> None:
    row.chance = odds.chance
    row.damage = min(max(odds.damage * (1 / _HP_UNIT), -LIMIT), LIMIT)
    row.healing = min(odds.healing * (1 / _HP_UNIT), LIMIT)
    row.drops = odds.drops


@inlined
def _fill_goals(fight: State, entries: Array, described: Array) -> None:
    copy(entries, described)
    goals = entries.view(_GOAL)
    for at in range(MAX_GOALS):
        if goals[at].rounds_left:
            goals[at].rounds_left = max(
                goals[at].rounds_left - fight.round_number / _ROUNDS_UNIT, 0
            )


@per_ruleset
def fill_v1(
    fight: State, tables: EncounterTables, rows: Rows, parts: tuple[Array, ...], traits: Array
) -> None:
    """Write what changes over the described rows. Only the abilities' are scaled already.

    `traits` has the rows of the ruleset's `EncounterValues.traits`, to add to whoever has them now.
    """
    combatants = parts[1].view(_COMBATANT)
    v0.fill_shared(fight, rows, parts[0].view(_SCENE)[0], combatants)
    fill_places(fight, rows, combatants)
    for who in range(fight.count):
        quantities = combatants[row_of(rows, who)].quantities
        for which in range(len(quantities)):
            if quantities[which]:
                quantities[which] = quantity(fight, tables, who, which)


@inlined
def fill_places(fight: State, rows: Rows, combatants: Array) -> None:
    """Write the part of `PlaceColumns` that changes."""
    for who in range(fight.count):
        unit, combatant = fight.units[who], combatants[row_of(rows, who)]
        combatant.max_hp = unit.max_hp
        combatant.deciding = who == fight.actor
        if unit.presence != STANDING and unit.presence != DOWN and unit.presence != ABSENT:
            combatant.gone = 1
        if combatant.arriving:
            combatant.arriving = unit.arriving
            waited = combatant.arrival.rounds_left - fight.round_number
            combatant.arrival.rounds_left = max(waited, 0)
