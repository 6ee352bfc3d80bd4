"""The observation of `Encounter-v0`: the scene, each combatant, and the observer's abilities."""

from typing import Annotated

from ...rules.dispatch import per_ruleset
from ...rules.engine.bits import bit, each, has
from ...rules.engine.kernel import inlined
from ...rules.engine.records import NOBODY, Array, Record, dtype_of
from ...rules.engine.rounds import sheet_of
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import DOWN, FIRST_ABILITY
from ..numbering import Rows, row_of
from .columns import ObservationTable, Per, clear, columns_of, own, rescale


class SceneRow(Record):
    enemies: float
    """The observer is one."""
    round_number: Annotated[float, Per(50)]
    round_limit: Annotated[float, Per(50)]
    time_used: float
    """The round over the limit."""
    actions_left: Annotated[float, Per(2)]


class CombatantRow(Record):
    side: float
    """1 for the observer's, and -1 for the other."""
    standing: float
    down: float
    hp: Annotated[float, Per(100)]
    hp_share: float
    has_turn: float
    yet_to_act: float
    """In this round."""


class _PlainAbilityRow(Record):
    legal: float
    hostile: float


_ROWS = SceneRow, CombatantRow, _PlainAbilityRow
_SCENE, _COMBATANT, _ABILITY = map(dtype_of, _ROWS)


def tables_of(ruleset: str, combatants: int, abilities: int) -> list[ObservationTable]:
    scene, combatant, ability = map(columns_of, own(ruleset, "V0_ROWS", _ROWS))
    return [
        ObservationTable("scene", ["scene"], scene),
        ObservationTable(
            "combatants", [f"combatant_{row}" for row in range(combatants)], combatant
        ),
        ObservationTable("abilities", [f"ability_{at}" for at in range(abilities)], ability),
    ]


@inlined
def write(
    fight: State, tables: EncounterTables, rows: Rows, entries: Array, starts: Array, scales: Array
) -> None:
    clear(entries)
    parts = entries[: starts[1]], entries[starts[1] : starts[2]], entries[starts[2] :]
    fill_v0(fight, tables, rows, parts)
    rescale(entries, scales)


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
