"""Brawl's combat, compiled."""

from typing import Annotated

from foecraft.rules.engine import words
from foecraft.rules.engine.bits import bit, has
from foecraft.rules.engine.journal import note, roll
from foecraft.rules.engine.kernel import compiled
from foecraft.rules.engine.records import NOBODY, Row
from foecraft.rules.engine.rounds import (
    check_end,
    count_heads,
    foes_of,
    line_up,
    next_in_order,
    open_round,
)
from foecraft.rules.engine.state import EncounterTables, Expectation, State, Unit
from foecraft.rules.limits import MAX_COMBATANTS

PUNCH = words.FIRST_ABILITY


class BrawlUnit(Unit):
    die: int


class BrawlState(State):
    units: Annotated[list[BrawlUnit], Row(MAX_COMBATANTS), "by id"]


class BrawlTables(EncounterTables):
    opening: BrawlState


@compiled
def decide(fight, tables, move, target):
    who, fight.actions_left = fight.turn, 0
    if move == PUNCH:
        note(fight, tables, (words.ACTS, who, target, move, 0))
        damage = roll(fight, tables, who, fight.units[who].die, words.FOR_DAMAGE, target)
        note(fight, tables, (words.HITS, who, target, move, damage))
        fight.units[target].hp = max(fight.units[target].hp - damage, 0)
        settle(fight, tables)
    advance(fight, tables)


@compiled
def advance(fight, tables):
    fight.moves = 0
    while fight.outcome == words.ONGOING:
        if fight.actions_left and has(fight.standing, fight.turn):
            fight.actor, fight.moves = fight.turn, bit(words.HOLD) | bit(PUNCH)
            fight.menu[words.HOLD], fight.menu[PUNCH] = bit(fight.turn), foes_of(fight, fight.turn)
            return
        who = next_in_order(fight)
        if who != NOBODY:
            fight.turn, fight.actions_left = who, 1
            note(fight, tables, (words.TURN, who, who, 0, 1))
        elif open_round(fight, tables):
            line_up(fight)


@compiled
def settle(fight, tables):
    for who in range(fight.count):
        if fight.units[who].presence == words.STANDING and fight.units[who].hp == 0:
            fight.units[who].presence = words.DOWN
            note(fight, tables, (words.FALLS, who, who, 0, 0))
    count_heads(fight)
    check_end(fight, tables)


@compiled
def preview(fight, tables, move, target):
    sides, unit = fight.units[fight.actor].die, fight.units[target]
    damage = drops = 0.0
    for face in range(1, sides + 1 if move == PUNCH else 0):
        damage += min(face, unit.hp) / sides
        drops += (face >= unit.hp) / sides
    return Expectation(1.0, damage, 0.0, drops, drops * unit.max_hp)
