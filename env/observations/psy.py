"""Psy's part of the observations."""

from typing import Annotated

from ...rules.engine.bits import each
from ...rules.engine.kernel import compiled
from ...rules.engine.records import Array, Record, dtype_of
from ...rules.engine.words import FIRST_ABILITY
from ...rules.psy.engine import PsyState, PsyTables
from ..numbering import Rows, row_of
from .columns import Per
from .v0 import CombatantRow, SceneRow, fill_shared

ONLY_ABILITIES = True
"""Psy has no actions but its abilities and Pass."""


class _CombatantRow(CombatantRow):
    hp: Annotated[float, Per(10)]
    physical: Annotated[float, Per(10)]
    mental: Annotated[float, Per(10)]
    injuries: Annotated[float, Per(4)]
    scratches: Annotated[float, Per(4)]


class _AbilityRow(Record):
    usable: float
    modifier: Annotated[float, Per(5)]
    targets_mind: float


V0_ROWS = SceneRow, _CombatantRow, _AbilityRow
_SCENE, _COMBATANT, _ABILITY = map(dtype_of, V0_ROWS)


@compiled
def fill_v0(fight: PsyState, tables: PsyTables, rows: Rows, parts: tuple[Array, ...]) -> None:
    sheet, abilities = tables.sheets[rows[0]], parts[2].view(_ABILITY)
    _fill_field(fight, tables, rows, parts[0].view(_SCENE)[0], parts[1].view(_COMBATANT))
    for move in each(sheet.usable_moves):
        row = abilities[move - FIRST_ABILITY]
        row.usable = 1
        row.modifier = sheet.attacks[move].modifier
        row.targets_mind = sheet.attacks[move].targets_mind


@compiled
def _fill_field(
    fight: PsyState, tables: PsyTables, rows: Rows, scene: SceneRow, combatants: Array
) -> None:
    fill_shared(fight, rows, scene, combatants)
    for who in each(fight.standing):
        unit, combatant = fight.units[who], combatants[row_of(rows, who)]
        combatant.physical = tables.sheets[who].physical
        combatant.mental = tables.sheets[who].mental
        combatant.injuries = unit.injuries
        combatant.scratches = unit.scratches
