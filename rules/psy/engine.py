"""Psy's combat, compiled."""

# pyright: reportIncompatibleVariableOverride=false

from typing import Annotated

from ..encounter import SIDES
from ..engine import state as shared
from ..engine.bits import bit, each, has
from ..engine.journal import note, roll
from ..engine.kernel import compiled
from ..engine.records import NOBODY, Record, Row, Wide
from ..engine.rounds import check_end, count_heads, foes_of, line_up, next_in_order, open_round
from ..engine.state import Preview
from ..engine.words import (
    ACTS,
    ALLOWED,
    DOWN,
    EVADES,
    FALLS,
    FORBIDDEN,
    HOLD,
    IMPROVISE,
    INJURES,
    MISSES,
    ONGOING,
    SCRATCHES,
    STANDING,
    TO_DODGE,
    TO_HIT,
    TURN,
    UNDISCOVERED,
)
from ..limits import MAX_ABILITIES, MAX_COMBATANTS
from .encounter import QUANTITIES

HARM = QUANTITIES.index("harm")


class PsyUnit(shared.Unit):
    """Its `hp` is the harm that it can still take."""

    injuries: int
    scratches: int


class PsyState(shared.State):
    units: Annotated[list[PsyUnit], Row(MAX_COMBATANTS), "by id"]


class Attack(Record):
    modifier: int
    targets_mind: bool


class PsySheet(shared.SheetRecord):
    usable_moves: Wide
    physical: int
    mental: int
    physical_modifier: int
    mental_modifier: int
    attacks: Annotated[list[Attack], Row(MAX_ABILITIES + 1)]
    """By move."""


class House(Record):
    natural_injury: bool
    hit_on: int
    scratch_on: int
    dodge_on: int
    injury_harm: int
    scratch_harm: int


class PsyTables(shared.EncounterTables):
    opening: PsyState
    sheets: Annotated[list[PsySheet], Row(MAX_COMBATANTS)]
    house: House
    rolling: Annotated[list[int], Row(SIDES)]


@compiled
def decide(fight: PsyState, tables: PsyTables, move: int, target: int) -> None:
    fight.actions_left = 0
    if move != IMPROVISE:
        note(fight, tables, (ACTS, fight.turn, target, move, 0))
        if move != HOLD:
            _attack(fight, tables, move, target)
    advance(fight, tables)


@compiled
def advance(fight: PsyState, tables: PsyTables) -> None:
    fight.moves = 0
    while fight.outcome == ONGOING:
        if fight.actions_left > 0 and has(fight.standing, fight.turn):
            _offer(fight, tables)
            return
        who = next_in_order(fight)
        if who != NOBODY:
            fight.turn = who
            fight.actions_left = 1
            note(fight, tables, (TURN, who, who, 0, 1))
        elif open_round(fight, tables):
            for who in each(fight.standing):
                fight.units[who].rank = tables.sheets[who].physical
            line_up(fight)


@compiled
def _offer(fight: PsyState, tables: PsyTables) -> None:
    who = fight.actor = fight.turn
    fight.moves = tables.sheets[who].usable_moves & ~fight.units[who].banned | bit(HOLD)
    for move in each(fight.moves):
        fight.menu[move] = bit(who) if move == HOLD else foes_of(fight, who)


@compiled
def _rolls(fight: PsyState, tables: PsyTables, who: int) -> bool:
    return tables.rolling[fight.units[who].side] != 0


@compiled
def _hits(tables: PsyTables, attack: Attack, face: int) -> bool:
    return face + attack.modifier >= tables.house.hit_on


@compiled
def _dodge(tables: PsyTables, attack: Attack, whom: int, face: int) -> int:
    """INJURES, SCRATCHES or EVADES."""
    house, sheet = tables.house, tables.sheets[whom]
    total = face + (sheet.mental_modifier if attack.targets_mind else sheet.physical_modifier)
    if total < house.scratch_on or (house.natural_injury and face < house.scratch_on):
        return INJURES
    return SCRATCHES if total < house.dodge_on else EVADES


@compiled
def _harm(tables: PsyTables, result: int) -> int:
    if result == INJURES:
        return tables.house.injury_harm
    return tables.house.scratch_harm if result == SCRATCHES else 0


@compiled
def _attack(fight: PsyState, tables: PsyTables, move: int, whom: int) -> None:
    who, target = fight.turn, fight.units[whom]
    attack = tables.sheets[who].attacks[move]
    result = INJURES
    if _rolls(fight, tables, who) and not _hits(
        tables, attack, roll(fight, tables, who, 20, TO_HIT)
    ):
        result = MISSES
    elif _rolls(fight, tables, whom):
        result = _dodge(tables, attack, whom, roll(fight, tables, whom, 20, TO_DODGE))
    note(fight, tables, (result, who, whom, move, _harm(tables, result)))
    target.injuries += result == INJURES
    target.scratches += result == SCRATCHES
    target.hp = max(target.hp - _harm(tables, result), 0)
    if target.hp == 0:
        settle(fight, tables)


@compiled
def settle(fight: PsyState, tables: PsyTables) -> None:
    for who in range(fight.count):
        unit = fight.units[who]
        if unit.presence == STANDING and unit.hp == 0:
            unit.presence = DOWN
            note(fight, tables, (FALLS, who, who, 0, 0))
        elif unit.presence == DOWN and unit.hp > 0:
            unit.presence = STANDING
            unit.waiting = True
    count_heads(fight)
    check_end(fight, tables)


@compiled
def preview(fight: PsyState, tables: PsyTables, move: int, whom: int) -> Preview:
    if move == HOLD:
        return Preview(1.0, 0.0, 0.0, 0.0, 0.0)
    attack, target = tables.sheets[fight.actor].attacks[move], fight.units[whom]
    hits = lands = damage = drops = 0
    for face in range(1, 21):
        hits += _hits(tables, attack, face) or not _rolls(fight, tables, fight.actor)
        result = _dodge(tables, attack, whom, face) if _rolls(fight, tables, whom) else INJURES
        lands += result != EVADES
        damage += min(_harm(tables, result), target.hp)
        drops += _harm(tables, result) >= target.hp
    each_way = hits / 400
    bounty = each_way * drops * target.max_hp
    return Preview(each_way * lands, each_way * damage, 0.0, each_way * drops, bounty)


preview_strike = preview


@compiled
def plain_strikes(fight: PsyState, tables: PsyTables) -> int:
    return tables.sheets[fight.actor].usable_moves


@compiled
def ready_strike(fight: PsyState, tables: PsyTables, move: int) -> int:
    return move


@compiled
def refusal(fight: PsyState, tables: PsyTables, move: int) -> int:
    if has(fight.moves, move):
        return ALLOWED
    return FORBIDDEN if has(fight.units[fight.actor].banned, move) else UNDISCOVERED


@compiled
def kind_of(fight: PsyState, tables: PsyTables, move: int) -> int:
    return tables.sheets[fight.actor].kinds[move]


@compiled
def quantity(fight: PsyState, tables: PsyTables, who: int, which: int) -> int:
    unit, sheet = fight.units[who], tables.sheets[who]
    if which == HARM:
        return unit.max_hp - unit.hp
    return (unit.hp, unit.hp, unit.injuries, unit.scratches, sheet.physical, sheet.mental)[which]


@compiled
def carry_over(fight: PsyState, tables: PsyTables, before: PsyState, who: int) -> None:
    """Injuries stay, and scratches are gone."""
    unit = fight.units[who]
    unit.injuries = before.units[who].injuries
    unit.hp = max(unit.max_hp - unit.injuries * tables.house.injury_harm, 0)
