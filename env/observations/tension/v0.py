"""Tension's columns in `Encounter-v0`."""

from typing import Annotated

from ....rules.engine.bits import each, has
from ....rules.engine.kernel import inlined
from ....rules.engine.records import NOBODY, Array, Record, Row, dtype_of
from ....rules.engine.rounds import sheet_of
from ....rules.engine.words import FIRST_ABILITY
from ....rules.tension.engine.records import TensionSheet, TensionTables
from ....rules.tension.engine.state import (
    BLOCKING,
    EVADING,
    PHYSICAL,
    STRIKING,
    TensionState,
    TensionUnit,
)
from ....rules.tension.engine.targets import is_area
from ...numbering import Rows, row_of
from ..columns import Per
from ..v0 import CombatantRow, SceneRow, fill_shared

# The rules' own lists start with these. They may grow, but released columns may not.
ATTRIBUTES = (
    *("body", "mind", "dex", "wis", "spd", "cha"),
    *("armor", "magic_resist", "power", "accuracy", "crit"),
)
STATUSES = ("stun", "shock", "burn", "poison", "dim", "illusion", "charm")
_ATTRIBUTE_COUNT, SHOWN_STATUSES = len(ATTRIBUTES), 2 ** len(STATUSES) - 1


class TensionSceneRow(SceneRow):
    actions_used: Annotated[float, Per(2)]
    reacting: float
    """At an interrupt."""
    striking: float
    """Answering a strike."""
    strike_power: Annotated[float, Per(20)]
    narrow: Annotated[float, Per(2)]


class TensionCombatantRow(CombatantRow):
    stats: Annotated[list[float], Row(ATTRIBUTES), Per(20)]
    """The last three change its strikes."""
    weapon_power: Annotated[float, Per(20)]
    tension: Annotated[float, Per(4)]
    charges: Annotated[float, Per(10)]
    held: Annotated[float, Per(2)]
    """Actions."""
    blocking: float
    evading: float
    guarding: float
    guarded: float
    targeted: float
    """By that strike."""
    hidden: float
    cover: Annotated[float, Per(20)]
    hazard: float
    statuses: Annotated[list[float], Row(STATUSES), Per(3)]
    """Degrees."""


class _TensionAbilityRow(Record):
    uses: Annotated[float, Per(5)]
    """Up to 4; unlimited is 5."""
    cost: Annotated[float, Per(10)]
    power: Annotated[float, Per(20)]
    accuracy: Annotated[float, Per(100)]
    magical: float
    area: float
    hostile: float
    heals: float
    has_effects: float
    interrupt: float
    wielded: float


V0_ROWS = TensionSceneRow, TensionCombatantRow, _TensionAbilityRow
_SCENE, _COMBATANT, _ABILITY = map(dtype_of, V0_ROWS)


@inlined
def fill_v0(
    fight: TensionState, tables: TensionTables, rows: Rows, parts: tuple[Array, ...]
) -> None:
    fill_field(fight, tables, rows, parts[0].view(_SCENE)[0], parts[1].view(_COMBATANT))
    _fill_abilities(fight.units[rows[0]], sheet_of(fight, tables, rows[0]), parts[2].view(_ABILITY))


@inlined
def fill_field(
    fight: TensionState,
    tables: TensionTables,
    rows: Rows,
    scene: TensionSceneRow,
    combatants: Array,
) -> None:
    """Write the scene and the combatants, whose columns later versions begin with."""
    fill_shared(fight, rows, scene, combatants)
    scene.actions_used = fight.actions_used
    scene.reacting = fight.reacting
    scene.narrow = tables.narrow
    if fight.reacting and fight.phase == STRIKING:
        scene.striking = 1
        declared = sheet_of(fight, tables, fight.turn).abilities[fight.units[fight.turn].declared]
        scene.strike_power = declared.power
        for who in each(fight.strike.targets & fight.standing):
            combatants[row_of(rows, who)].targeted = 1
    for who in each(fight.standing):
        unit, combatant = fight.units[who], combatants[row_of(rows, who)]
        fill_combatant(unit, sheet_of(fight, tables, who), combatant)
        combatant.hidden = has(fight.hidden, who)
        if unit.guarding != NOBODY and has(fight.standing, unit.guarding):
            combatant.guarding = 1
            combatants[row_of(rows, unit.guarding)].guarded = 1


@inlined
def fill_combatant(unit: TensionUnit, sheet: TensionSheet, combatant: TensionCombatantRow) -> None:
    for attribute in range(_ATTRIBUTE_COUNT):
        combatant.stats[attribute] = unit.stats[attribute]
    combatant.weapon_power = sheet.abilities[unit.wielded].power
    combatant.tension = unit.tension
    combatant.charges = unit.charges
    combatant.held = unit.held
    combatant.blocking = unit.stance == BLOCKING
    combatant.evading = unit.stance == EVADING
    combatant.cover = unit.cover
    combatant.hazard = unit.hazard > 0
    for status in each(unit.afflicted & SHOWN_STATUSES):
        combatant.statuses[status] = unit.statuses[status].degree


@inlined
def _fill_abilities(unit: TensionUnit, sheet: TensionSheet, abilities: Array) -> None:
    for move in each(sheet.ability_moves):
        ability, row = sheet.abilities[move], abilities[move - FIRST_ABILITY]
        left = max(ability.uses - unit.spent[move], 0)
        row.uses = 5 if ability.uses < 0 else min(left, 4)
        row.cost = ability.cost
        row.power = ability.power
        row.accuracy = ability.accuracy
        row.magical = ability.damages and ability.damage_type != PHYSICAL
        row.area = is_area(ability)
        row.hostile = has(sheet.hostile_moves, move)
        row.heals = has(sheet.forceful_moves, move) and not ability.damages
        row.has_effects = ability.first_effects.stop > 0
        row.interrupt = ability.interrupt
        row.wielded = move == unit.wielded
