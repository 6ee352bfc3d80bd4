"""Psy's part of the observations."""

from typing import Annotated

from ...rules.engine.bits import each
from ...rules.engine.kernel import compiled
from ...rules.engine.records import Array, Record, dtype_of
from ...rules.engine.words import FIRST_ABILITY
from ...rules.psy.records import PsyState, PsyTables
from ...rules.setup import Setup
from ..numbering import Rows, row_of
from .columns import EncounterValues, Per, uses_left
from .v0 import CombatantRow, SceneRow, fill_shared
from .v1 import PlaceColumns, V1AbilityRow, fill_places

ONLY_ABILITIES = True
"""Psy has no actions but its abilities and Pass."""


class _PsyCombatantRow(CombatantRow):
    hp: Annotated[float, Per(10)]
    physical: Annotated[float, Per(10)]
    mental: Annotated[float, Per(10)]
    injuries: Annotated[float, Per(4)]
    scratches: Annotated[float, Per(4)]


class _PsyAbilityRow(Record):
    usable: float
    modifier: Annotated[float, Per(5)]
    targets_mind: float


class _PsyV1CombatantRow(PlaceColumns, _PsyCombatantRow):
    max_hp: Annotated[float, Per(10)]
    shield: Annotated[float, Per(10)]
    pinned: float


class _PsyV1AbilityRow(_PsyAbilityRow, V1AbilityRow):
    pins: float
    heals: Annotated[float, Per(10)]
    wards: Annotated[float, Per(10)]
    uses: float
    """0.2 for each, up to 4; unlimited is 1."""


V0_ROWS = SceneRow, _PsyCombatantRow, _PsyAbilityRow
V1_ROWS = SceneRow, _PsyV1CombatantRow, _PsyV1AbilityRow
_SCENE, _COMBATANT, _ABILITY = map(dtype_of, V0_ROWS)
_V1_COMBATANT, _V1_ABILITY = map(dtype_of, V1_ROWS[1:])


@compiled
def fill_v0(fight: PsyState, tables: PsyTables, rows: Rows, parts: tuple[Array, ...]) -> None:
    sheet, abilities = tables.sheets[rows[0]], parts[2].view(_ABILITY)
    _fill_field(fight, tables, rows, parts[0].view(_SCENE)[0], parts[1].view(_COMBATANT))
    for move in each(sheet.usable_moves):
        row = abilities[move - FIRST_ABILITY]
        row.usable = 1
        row.modifier = sheet.attacks[move].modifier
        row.targets_mind = sheet.attacks[move].targets_mind


def describe_v1(setup: Setup) -> EncounterValues:
    sheets, abilities = setup.table_array["sheets"][0, : len(setup.members)], []
    for sheet in sheets:
        attacks, keys = sheet["attacks"], ("modifier", "targets_mind", "pins", "heals", "wards")
        abilities.append(
            {
                move: {"usable": 1, "uses": 1} | {key: float(attacks[move][key]) for key in keys}
                for move in each(sheet["usable_moves"])
            }
        )
    return EncounterValues(
        [{key: one[key] for key in ("physical", "mental")} for one in sheets], abilities
    )


@compiled
def fill_v1(
    fight: PsyState, tables: PsyTables, rows: Rows, parts: tuple[Array, ...], traits: Array
) -> None:
    combatants, abilities = parts[1].view(_V1_COMBATANT), parts[2].view(_V1_ABILITY)
    _fill_field(fight, tables, rows, parts[0].view(_SCENE)[0], combatants)
    fill_places(fight, rows, combatants)
    for who in range(fight.count):
        unit, sheet, row = fight.units[who], tables.sheets[who], row_of(rows, who)
        combatants[row].shield = unit.shield
        combatants[row].pinned = unit.pinned
        own = abilities[row * (len(abilities) // len(combatants)) :]
        for move in each(sheet.limited_moves):
            own[move - FIRST_ABILITY].uses = uses_left(sheet.attacks[move].uses, unit.spent[move])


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
