"""The flat observation: a scene, a figure for each combatant, then the observer's abilities.

The records lie over the observation's floats, so their fields are its entries and their names.
An entry's meaning never changes within a version of the environment.
"""

from typing import Annotated, Any

from ..rules.engine.bits import bit, each, has
from ..rules.engine.kernel import compiled, inlined
from ..rules.engine.records import NOBODY, Array, Record, Row, dtype_of
from ..rules.engine.state import Book, State
from ..rules.engine.words import DOWN, FIRST_ABILITY
from ..rules.interface import by_ruleset
from ..rules.psy import engine as psy
from ..rules.tension.engine import state as tension
from ..rules.tension.engine.menu import is_area
from ..rules.tension.words import ATTRIBUTES, STATUSES
from .numbering import Grid, row_of

LIMIT = 100.0
"""No entry is further from 0."""


class Scene(Record):
    enemies: float
    round_number: float
    round_limit: float
    time_used: float
    actions_left: float


class Figure(Record):
    side: float
    standing: float
    down: float
    hp: float
    hp_share: float
    has_turn: float
    yet_to_act: float


class TensionScene(Scene):
    actions_used: float
    reacting: float
    striking: float
    strike_power: float
    narrow: float


class TensionFigure(Figure):
    stats: Annotated[list[float], Row(ATTRIBUTES)]
    weapon_power: float
    tension: float
    charges: float
    held: float
    blocking: float
    evading: float
    guarding: float
    guarded: float
    targeted: float
    hidden: float
    cover: float
    hazard: float
    statuses: Annotated[list[float], Row(STATUSES)]


class TensionAbility(Record):
    uses: float
    cost: float
    power: float
    accuracy: float
    magical: float
    area: float
    hostile: float
    heals: float
    has_effects: float
    interrupt: float
    wielded: float


class PsyFigure(Figure):
    physical: float
    mental: float
    injuries: float
    scratches: float


class PsyAbility(Record):
    usable: float
    modifier: float
    targets_mind: float


PARTS: dict[str, tuple[type[Record], ...]] = {
    "tension": (TensionScene, TensionFigure, TensionAbility),
    "psy": (Scene, PsyFigure, PsyAbility),
}
_TENSION_SCENE, _TENSION_FIGURE, _TENSION_ABILITY = map(dtype_of, PARTS["tension"])
_PSY_SCENE, _PSY_FIGURE, _PSY_ABILITY = map(dtype_of, PARTS["psy"])
_TENSION_WIDTHS, _PSY_WIDTHS = (
    tuple(dtype_of(part).itemsize // 4 for part in PARTS[name]) for name in ("tension", "psy")
)


@inlined
def _per(amount: int, unit: int) -> float:
    most = int(LIMIT) * unit
    return max(min(amount, most), -most) * (1 / unit)


@inlined
def _split(observation: Array, grid: Grid, widths: Any) -> tuple[Array, Array, Array]:
    for at in range(len(observation)):
        observation[at] = 0
    figures, abilities = widths[0], widths[0] + widths[1] * grid.combatants
    return observation[:figures], observation[figures:abilities], observation[abilities:]


@inlined
def _see_common(fight: State, grid: Grid, me: int, scene: Scene, figures: Array) -> None:
    side = fight.units[me].side
    scene.enemies = side
    scene.round_number = _per(fight.round_number, 50)
    scene.round_limit = _per(fight.round_limit, 50)
    scene.time_used = fight.round_number / fight.round_limit if fight.round_limit else 0
    scene.actions_left = _per(fight.actions_left, 2)
    later, position = 0, fight.position
    while fight.order[position] != NOBODY:
        later |= bit(fight.order[position])
        position += 1
    for who in range(fight.count):
        unit, figure = fight.units[who], figures[row_of(fight, grid, me, who)]
        figure.side = 1 if unit.side == side else -1
        figure.down = unit.presence == DOWN
        if has(fight.standing, who):
            figure.standing = 1
            figure.hp = _per(unit.hp, 100)
            figure.hp_share = unit.hp / unit.max_hp
            figure.has_turn = who == fight.turn
            figure.yet_to_act = has(later, who) and not unit.waiting


@inlined
def _observe_tension(
    fight: tension.Fight, book: tension.Book, grid: Grid, me: int, observation: Array
) -> None:
    parts = _split(observation, grid, _TENSION_WIDTHS)
    scene, figures = parts[0].view(_TENSION_SCENE)[0], parts[1].view(_TENSION_FIGURE)
    _see_common(fight, grid, me, scene, figures)
    scene.actions_used = _per(fight.actions_used, 2)
    scene.reacting = fight.reacting
    scene.narrow = _per(book.narrow, 2)
    if fight.reacting and fight.phase == tension.STRIKING:
        scene.striking = 1
        declared = book.sheets[fight.turn].abilities[fight.units[fight.turn].declared]
        scene.strike_power = _per(declared.power, 20)
        for who in each(fight.strike.targets & fight.standing):
            figures[row_of(fight, grid, me, who)].targeted = 1
    for who in each(fight.standing):
        unit, figure = fight.units[who], figures[row_of(fight, grid, me, who)]
        _see_tension_unit(unit, book.sheets[who], figure)
        figure.hidden = has(fight.hidden, who)
        if unit.guarding != NOBODY and has(fight.standing, unit.guarding):
            figure.guarding = 1
            figures[row_of(fight, grid, me, unit.guarding)].guarded = 1
    _see_tension_abilities(fight.units[me], book.sheets[me], parts[2].view(_TENSION_ABILITY))


@inlined
def _see_tension_unit(unit: tension.Unit, sheet: tension.Sheet, figure: TensionFigure) -> None:
    for attribute in range(tension.CRIT + 1):
        figure.stats[attribute] = _per(unit.stats[attribute], 20)
    figure.weapon_power = _per(sheet.abilities[unit.wielded].power, 20)
    figure.tension = _per(unit.tension, 4)
    figure.charges = _per(unit.charges, 10)
    figure.held = _per(unit.held, 2)
    figure.blocking = unit.stance == tension.BLOCKING
    figure.evading = unit.stance == tension.EVADING
    figure.cover = _per(unit.cover, 20)
    figure.hazard = unit.hazard > 0
    for status in each(unit.afflicted):
        figure.statuses[status] = unit.statuses[status].degree / tension.SEVERE


@inlined
def _see_tension_abilities(unit: tension.Unit, sheet: tension.Sheet, entries: Array) -> None:
    for move in each(sheet.ability_moves):
        ability, entry = sheet.abilities[move], entries[move - FIRST_ABILITY]
        left = max(ability.uses - unit.spent[move], 0)
        entry.uses = 1 if ability.uses < 0 else min(left, 4) / 5
        entry.cost = _per(ability.cost, 10)
        entry.power = _per(ability.power, 20)
        entry.accuracy = _per(ability.accuracy, 100)
        entry.magical = ability.damages and ability.damage_type != tension.PHYSICAL
        entry.area = is_area(ability)
        entry.hostile = has(sheet.hostile_moves, move)
        entry.heals = has(sheet.forceful_moves, move) and not ability.damages
        entry.has_effects = ability.effect_count > 0
        entry.interrupt = ability.interrupt
        entry.wielded = move == unit.wielded


@compiled
def _observe_psy(fight: psy.Fight, book: psy.Book, grid: Grid, me: int, observation: Array) -> None:
    parts = _split(observation, grid, _PSY_WIDTHS)
    figures, entries = parts[1].view(_PSY_FIGURE), parts[2].view(_PSY_ABILITY)
    _see_common(fight, grid, me, parts[0].view(_PSY_SCENE)[0], figures)
    for who in each(fight.standing):
        unit, figure = fight.units[who], figures[row_of(fight, grid, me, who)]
        figure.hp = _per(unit.hp, 10)
        figure.physical = _per(book.sheets[who].physical, 10)
        figure.mental = _per(book.sheets[who].mental, 10)
        figure.injuries = _per(unit.injuries, 4)
        figure.scratches = _per(unit.scratches, 4)
    for move in each(book.sheets[me].usable_moves):
        attack, entry = book.sheets[me].attacks[move], entries[move - FIRST_ABILITY]
        entry.usable = 1
        entry.modifier = _per(attack.modifier, 5)
        entry.targets_mind = attack.targets_mind


@by_ruleset(tension=_observe_tension, psy=_observe_psy)
def observe(fight: State, book: Book, grid: Grid, me: int, observation: Array) -> None:
    """Fill in what `me` sees."""
