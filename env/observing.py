"""Writes the flat observation of a fight."""

from typing import Any

import numpy as np

from ..rules.engine.bits import each, has
from ..rules.engine.kernel import compiled, inlined
from ..rules.engine.records import NOBODY, Array, dtype_of
from ..rules.engine.state import EncounterTables, State
from ..rules.engine.words import DOWN, FIRST_ABILITY
from ..rules.interface import by_ruleset
from ..rules.psy import engine as psy
from ..rules.tension.engine import state as tension
from ..rules.tension.engine.menu import is_area
from .entries import LIMIT, PARTS, Figure, Scene, TensionFigure, entries_of
from .numbering import Grid, Rows, row_of, rows_for

_MOST = np.float32(LIMIT)
_TENSION_SCENE, _TENSION_FIGURE, _TENSION_ABILITY = map(dtype_of, PARTS["tension"])
_PSY_SCENE, _PSY_FIGURE, _PSY_ABILITY = map(dtype_of, PARTS["psy"])
_TENSION_WIDTHS, _PSY_WIDTHS = (
    tuple(len(entries_of(part)) for part in PARTS[name]) for name in ("tension", "psy")
)


@inlined
def _split(observation: Array, grid: Grid, widths: Any) -> tuple[Array, Array, Array]:
    figures, abilities = widths[0], widths[0] + widths[1] * grid.combatants
    return observation[:figures], observation[figures:abilities], observation[abilities:]


@inlined
def _see_scene(fight: State, me: int, scene: Scene) -> None:
    scene.enemies = fight.units[me].side
    scene.round_number = fight.round_number
    scene.round_limit = fight.round_limit
    scene.time_used = fight.round_number / fight.round_limit if fight.round_limit else 0
    scene.actions_left = fight.actions_left


@inlined
def _see_places(fight: State, rows: Rows, figures: Array) -> None:
    """Whose side each is on, and whose turns are to come."""
    _, _, foes, _ = rows
    for who in range(fight.count):
        figure = figures[row_of(rows, who)]
        figure.side = 1 - 2 * has(foes, who)
        figure.down = fight.units[who].presence == DOWN
    for position in range(fight.position, len(fight.order)):
        who = fight.order[position]
        if who == NOBODY:
            break
        due = has(fight.standing, who) & (not fight.units[who].waiting)
        figures[row_of(rows, who)].yet_to_act = due


@inlined
def _see_standing(fight: State, who: int, figure: Figure) -> None:
    unit = fight.units[who]
    figure.standing = 1
    figure.hp = unit.hp
    figure.hp_share = unit.hp / unit.max_hp
    figure.has_turn = who == fight.turn


@inlined
def _observe_tension(
    fight: tension.TensionState,
    tables: tension.TensionTables,
    grid: Grid,
    me: int,
    observation: Array,
) -> None:
    rows = rows_for(fight, grid, me)
    parts = _split(observation, grid, _TENSION_WIDTHS)
    scene, figures = parts[0].view(_TENSION_SCENE)[0], parts[1].view(_TENSION_FIGURE)
    _see_scene(fight, me, scene)
    _see_places(fight, rows, figures)
    scene.actions_used = fight.actions_used
    scene.reacting = fight.reacting
    scene.narrow = tables.narrow
    if fight.reacting and fight.phase == tension.STRIKING:
        scene.striking = 1
        declared = tables.sheets[fight.turn].abilities[fight.units[fight.turn].declared]
        scene.strike_power = declared.power
        for who in each(fight.strike.targets & fight.standing):
            figures[row_of(rows, who)].targeted = 1
    for who in each(fight.standing):
        unit, figure = fight.units[who], figures[row_of(rows, who)]
        _see_standing(fight, who, figure)
        _see_tension_unit(unit, tables.sheets[who], figure)
        figure.hidden = has(fight.hidden, who)
        if unit.guarding != NOBODY and has(fight.standing, unit.guarding):
            figure.guarding = 1
            figures[row_of(rows, unit.guarding)].guarded = 1
    _see_tension_abilities(fight.units[me], tables.sheets[me], parts[2].view(_TENSION_ABILITY))


@inlined
def _see_tension_unit(
    unit: tension.TensionUnit, sheet: tension.TensionSheet, figure: TensionFigure
) -> None:
    for attribute in range(tension.CRIT + 1):
        figure.stats[attribute] = unit.stats[attribute]
    figure.weapon_power = sheet.abilities[unit.wielded].power
    figure.tension = unit.tension
    figure.charges = unit.charges
    figure.held = unit.held
    figure.blocking = unit.stance == tension.BLOCKING
    figure.evading = unit.stance == tension.EVADING
    figure.cover = unit.cover
    figure.hazard = unit.hazard > 0
    for status in each(unit.afflicted):
        figure.statuses[status] = unit.statuses[status].degree


@inlined
def _see_tension_abilities(
    unit: tension.TensionUnit, sheet: tension.TensionSheet, entries: Array
) -> None:
    for move in each(sheet.ability_moves):
        ability, entry = sheet.abilities[move], entries[move - FIRST_ABILITY]
        left = max(ability.uses - unit.spent[move], 0)
        entry.uses = 5 if ability.uses < 0 else min(left, 4)
        entry.cost = ability.cost
        entry.power = ability.power
        entry.accuracy = ability.accuracy
        entry.magical = ability.damages and ability.damage_type != tension.PHYSICAL
        entry.area = is_area(ability)
        entry.hostile = has(sheet.hostile_moves, move)
        entry.heals = has(sheet.forceful_moves, move) and not ability.damages
        entry.has_effects = ability.effect_count > 0
        entry.interrupt = ability.interrupt
        entry.wielded = move == unit.wielded


@compiled
def _observe_psy(
    fight: psy.PsyState, tables: psy.PsyTables, grid: Grid, me: int, observation: Array
) -> None:
    rows = rows_for(fight, grid, me)
    parts = _split(observation, grid, _PSY_WIDTHS)
    figures, entries = parts[1].view(_PSY_FIGURE), parts[2].view(_PSY_ABILITY)
    _see_scene(fight, me, parts[0].view(_PSY_SCENE)[0])
    _see_places(fight, rows, figures)
    for who in each(fight.standing):
        unit, figure = fight.units[who], figures[row_of(rows, who)]
        _see_standing(fight, who, figure)
        figure.physical = tables.sheets[who].physical
        figure.mental = tables.sheets[who].mental
        figure.injuries = unit.injuries
        figure.scratches = unit.scratches
    for move in each(tables.sheets[me].usable_moves):
        attack, entry = tables.sheets[me].attacks[move], entries[move - FIRST_ABILITY]
        entry.usable = 1
        entry.modifier = attack.modifier
        entry.targets_mind = attack.targets_mind


@by_ruleset(tension=_observe_tension, psy=_observe_psy)
def _observe(
    fight: State, tables: EncounterTables, grid: Grid, me: int, observation: Array
) -> None: ...


@inlined
def observe(fight: State, tables: EncounterTables, grid: Grid, me: int, observation: Array) -> None:
    """Fill in what `me` sees."""
    for at in range(len(observation)):
        observation[at] = 0
    _observe(fight, tables, grid, me, observation)
    # One loop over all entries is vectorised; scaling each where it is written is not.
    for at in range(len(observation)):
        entry = observation[at] * grid.scales[at]
        observation[at] = _MOST if entry > _MOST else -_MOST if entry < -_MOST else entry
