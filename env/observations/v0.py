"""The observation of `Encounter-v0`: the scene, each combatant, and the observer's abilities."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np

from ...rules.dispatch import per_ruleset
from ...rules.engine.bits import bit, each, has
from ...rules.engine.kernel import inlined, kernel
from ...rules.engine.records import NOBODY, Array, Record, dtype_of
from ...rules.engine.rounds import sheet_of
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import DOWN, FIRST_ABILITY
from ...rules.setup import Setup
from ..numbering import Grid, Rows, row_of, rows_for, write_mask
from .columns import THE_ACTOR, Per, Table, clear, columns_of, own, rescale


class SceneRow(Record):
    enemies: float
    round_number: Annotated[float, Per(50)]
    round_limit: Annotated[float, Per(50)]
    time_used: float
    actions_left: Annotated[float, Per(2)]


class CombatantRow(Record):
    side: float
    standing: float
    down: float
    hp: Annotated[float, Per(100)]
    hp_share: float
    has_turn: float
    yet_to_act: float


class _AbilityRow(Record):
    legal: float
    hostile: float


_ROWS = SceneRow, CombatantRow, _AbilityRow
_SCENE, _COMBATANT, _ABILITY = map(dtype_of, _ROWS)
Outputs = tuple[Array, Array, Array, Array]
"""A batch's observations and masks, and then the `constants`."""
NO_OUTPUTS = (np.zeros((0, 0), "f4"), np.zeros((0, 0), "i1"), np.zeros(0, "i8"), np.zeros(0, "f4"))


def tables_of(ruleset: str, combatants: int, abilities: int) -> list[Table]:
    scene, combatant, ability = map(columns_of, own(ruleset, "V0_ROWS", _ROWS))
    return [
        Table("scene", ["scene"], scene),
        Table("combatants", [f"combatant_{row}" for row in range(combatants)], combatant),
        Table("abilities", [f"ability_{at}" for at in range(abilities)], ability),
    ]


def constants(tables: Sequence[Table], setups: Sequence[Setup]) -> tuple[Array, ...]:
    """Where each table starts, and the scale of each entry."""
    starts = np.cumsum([0, *(table.size for table in tables)], dtype=np.int64)
    scales = [1 / unit for table in tables for _ in table.rows for unit in table.columns.values()]
    return starts, np.array(scales, np.float32)


@kernel
def observe(
    states: Array,
    table_array: Array,
    tables_index: Array,
    grids: Array,
    places: Array,
    observer: int,
    observations: Array,
    masks: Array,
    starts: Array,
    scales: Array,
) -> None:
    for at in places:
        fight = states[at]
        me = max(fight.actor, 0) if observer == THE_ACTOR else observer
        outputs = observations, masks, starts, scales
        observe_one(fight, table_array[tables_index[at]], grids[0], me, outputs, at)


@inlined
def observe_one(
    fight: State, tables: EncounterTables, grid: Grid, me: int, outputs: Outputs, at: int
) -> None:
    observations, masks, starts, scales = outputs
    entries = observations[at]
    clear(entries)
    parts = entries[: starts[1]], entries[starts[1] : starts[2]], entries[starts[2] :]
    fill_v0(fight, tables, rows_for(fight, grid, me), parts)
    rescale(entries, scales)
    write_mask(fight, grid, me, masks[at])


@per_ruleset
def fill_v0(fight: State, tables: EncounterTables, rows: Rows, parts: tuple[Array, ...]) -> None:
    """Write the game's numbers into the zeros of each table."""
    me, abilities = rows[0], parts[2].view(_ABILITY)
    fill_shared(fight, rows, parts[0].view(_SCENE)[0], parts[1].view(_COMBATANT))
    for at in range(len(abilities)):
        abilities[at].legal = me == fight.actor and has(fight.moves, FIRST_ABILITY + at)
        abilities[at].hostile = has(sheet_of(fight, tables, me).hostile_moves, FIRST_ABILITY + at)


@inlined
def fill_shared(fight: State, rows: Rows, scene: SceneRow, combatants: Array) -> None:
    """Write the columns that every ruleset has, in every version."""
    me, _, foes, _ = rows
    scene.enemies = fight.units[me].side
    scene.round_number = fight.round_number
    scene.round_limit = fight.round_limit
    scene.time_used = fight.round_number / fight.round_limit if fight.round_limit else 0
    scene.actions_left = fight.actions_left
    to_come = 0
    for position in range(fight.position, len(fight.order)):
        if fight.order[position] == NOBODY:
            break
        to_come |= bit(fight.order[position])
    for who in range(fight.count):
        combatant = combatants[row_of(rows, who)]
        combatant.side = 1 - 2 * has(foes, who)
        combatant.down = fight.units[who].presence == DOWN
    for who in each(fight.standing):
        unit, combatant = fight.units[who], combatants[row_of(rows, who)]
        combatant.standing = 1
        combatant.hp = unit.hp
        combatant.hp_share = unit.hp / unit.max_hp
        combatant.has_turn = who == fight.turn
        combatant.yet_to_act = has(to_come, who) & (not unit.waiting)
