"""Writes what changes in a Tension fight into `Encounter-v1`'s rows."""

from ....rules.engine.bits import each, has
from ....rules.engine.kernel import compiled, inlined
from ....rules.engine.records import NOBODY, Array, dtype_of
from ....rules.engine.rounds import sheet_of
from ....rules.engine.words import FIRST_ABILITY
from ....rules.tension.engine.records import TensionTables
from ....rules.tension.engine.state import (
    ACTIONS,
    CHARM,
    EVASION,
    FIRST_CUSTOM,
    STRIKING,
    TensionState,
    TensionUnit,
)
from ...numbering import Rows, row_of
from ..columns import add, columns_of, uses_left
from ..v1 import fill_places
from .v0 import SHOWN_STATUSES, fill_combatant, fill_field
from .v1_rows import (
    FOREVER,
    HAZARDS,
    TRAITS,
    TRIGGERS,
    V1_ROWS,
    TensionV1AbilityRow,
    TensionV1CombatantRow,
)

_SCENE, _COMBATANT, _ABILITY = map(dtype_of, V1_ROWS)
_WIDTH, _COOLDOWN_UNIT = (
    len(columns_of(TensionV1CombatantRow)),
    columns_of(TensionV1AbilityRow)["cooldown"],
)


@inlined
def fill_v1(
    fight: TensionState, tables: TensionTables, rows: Rows, parts: tuple[Array, ...], traits: Array
) -> None:
    scene, combatants = parts[0].view(_SCENE)[0], parts[1].view(_COMBATANT)
    abilities = parts[2].view(_ABILITY)
    slots = len(abilities) // len(combatants)
    fill_field(fight, tables, rows, scene, combatants)
    fill_places(fight, rows, combatants)
    for at in range(tables.interaction_count):
        limit = tables.interactions[at].uses
        scene.uses[at] = uses_left(limit, fight.interactions_used[at]) if limit > 0 else 1
    for who in range(fight.count):
        unit, row = fight.units[who], row_of(rows, who)
        if not has(fight.standing, who):
            fill_combatant(unit, sheet_of(fight, tables, who), combatants[row])
        _fill_timers(unit, combatants[row])
        _fill_abilities(fight, tables, who, abilities[row * slots :])
        if unit.hazard:
            add(parts[1][row * _WIDTH :], traits[HAZARDS, unit.hazard - 1])
        if tables.has_mechanics:
            _add_traits(fight, tables, who, parts[1][row * _WIDTH :], traits)
            _fill_mechanics(fight, tables, rows, who, combatants)
    me = fight.units[rows[0]]
    if has(me.afflicted, CHARM) and me.charmer != NOBODY:
        combatants[row_of(rows, me.charmer)].compels = 1


@inlined
def _turns_shown(turns: int) -> int:
    return min(turns, FOREVER) if turns else FOREVER


@inlined
def _fill_timers(unit: TensionUnit, combatant: TensionV1CombatantRow) -> None:
    combatant.evasion = unit.stats[EVASION]
    combatant.extra_actions = unit.stats[ACTIONS]
    combatant.shield = unit.shield
    for status in each(unit.afflicted & SHOWN_STATUSES):
        combatant.status_turns[status] = _turns_shown(unit.statuses[status].turns)
    for attribute in each(unit.boosted):
        turns = _turns_shown(unit.boosts[attribute].turns)
        if unit.boosts[attribute].amount > 0:
            combatant.boost_turns = max(combatant.boost_turns, turns)
        else:
            combatant.weaken_turns = max(combatant.weaken_turns, turns)


@inlined
def _fill_abilities(fight: TensionState, tables: TensionTables, who: int, abilities: Array) -> None:
    unit, sheet = fight.units[who], sheet_of(fight, tables, who)
    abilities[unit.wielded - FIRST_ABILITY].wielded = 1
    for move in each(sheet.limited_moves):
        limit = sheet.abilities[move].uses
        if limit >= 0:
            abilities[move - FIRST_ABILITY].uses = uses_left(limit, unit.spent[move])
    for move in each(unit.cooling):
        turns = min(fight.extras[who].cooldowns[move], FOREVER)
        abilities[move - FIRST_ABILITY].cooldown_left = turns / _COOLDOWN_UNIT
    for move in each(unit.recharging):
        abilities[move - FIRST_ABILITY].cooldown_left = 1 / _COOLDOWN_UNIT
    answered = who == fight.turn and fight.reacting and fight.phase == STRIKING
    declared = unit.declared if answered else unit.winding
    if has(sheet.ability_moves, declared):
        abilities[declared - FIRST_ABILITY].declared = 1


@compiled
def _add_traits(
    fight: TensionState, tables: TensionTables, who: int, entries: Array, described: Array
) -> None:
    sheet, fired = sheet_of(fight, tables, who), fight.extras[who].fired
    for at in each(fight.units[who].in_force):
        trait = sheet.traits[at]
        add(entries, described[TRAITS, trait])
        for row in range(tables.traits[trait].triggers.start, tables.traits[trait].triggers.stop):
            trigger = tables.triggers[row]
            if not trigger.uses or fired[trigger.counter] < trigger.uses:
                add(entries, described[TRIGGERS, row])


@compiled
def _fill_mechanics(
    fight: TensionState, tables: TensionTables, rows: Rows, who: int, combatants: Array
) -> None:
    unit, extras, combatant = fight.units[who], fight.extras[who], combatants[row_of(rows, who)]
    if unit.winding:
        combatant.winding = extras.winding_turns
        if has(sheet_of(fight, tables, who).aimed_moves, unit.winding):
            combatants[row_of(rows, extras.winding_target)].wound_up_at = 1
    for status in each(unit.custom):
        held = extras.statuses[status - FIRST_CUSTOM]
        if has(tables.good_statuses, status):
            combatant.good_stacks += held.stacks
            combatant.good_turns = max(combatant.good_turns, _turns_shown(held.turns))
        else:
            combatant.bad_stacks += held.stacks
            combatant.bad_turns = max(combatant.bad_turns, _turns_shown(held.turns))
        if who == rows[0] and has(tables.taunts, status):
            combatants[row_of(rows, held.source)].compels = 1
