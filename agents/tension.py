"""Tension's part of `moves.py`."""

from collections.abc import Iterator

from ..rules.engine.bits import bit, each, first, has, size
from ..rules.engine.imagined_dice import forced
from ..rules.engine.kernel import inlined
from ..rules.engine.records import dotted
from ..rules.engine.words import FIRST_ABILITY, FIRST_INTERACTION, GUARD, HOLD
from ..rules.fight import Fight
from ..rules.setup import Setup
from ..rules.tension.engine.outlines import outline
from ..rules.tension.engine.preview import preview
from ..rules.tension.engine.records import TensionTables
from ..rules.tension.engine.state import EVADING, NO_STAT, TensionState
from ..rules.tension.engine.stats import ability_of
from ..rules.tension.engine.targets import struck_by
from ..rules.wording import counted
from .moves import LIMITED, UNUSUAL, Landing, left_to_the_dice
from .value.layout import NUMBER, SET

UNREAD = ("declared", "tried", "practice", "kept_tension", "own_spent", "own_charges")
UNREAD += ("paid", "remembered")
"""A combatant's fields that say nothing of who will win."""
ALSO_READ = {"stats": NUMBER, "forbids": SET}
"""Derived fields that show what any status does, even one that no study has met."""


def labels(setup: Setup, who: int, move: int) -> Iterator[str]:
    sheet = dotted(setup.table_array, TensionTables).sheets[who]
    hostile = has(sheet.hostile_moves, move)
    if move >= FIRST_INTERACTION:
        yield "shove" if hostile else "cover"
        return
    slot = setup.members[who].combatant.slots(setup.encounter.house_rules)[move - FIRST_ABILITY]
    ability, record = slot.ability, sheet.abilities[move]
    if slot.puts_on:
        yield "equip"
        return
    if record.damages:
        yield "strike"
        yield from ["shoot"] * (not record.melee) + ["blast"] * (ability.aim == "foes")
    if record.interrupt:
        yield "parry" if record.makes_miss else "interrupt"
    if record.cost or record.uses >= 0:
        yield LIMITED
    if ability.has_lists or ability.windup:
        yield UNUSUAL
    for effect in ability.effects():
        hinders = "afflict" if effect.verb == "inflict" else "weaken"
        at_foes = effect.to in ("foes", "random_foe") or (hostile and effect.to in (None, "target"))
        yield effect.purpose or (hinders if at_foes else "boost")


def costs(fight: Fight, move: int) -> Iterator[str]:
    """Clauses of a reason for what the actor would spend on that move."""
    who = int(fight.states["actor"][0])
    unit = dotted(fight.states, TensionState).units[who]
    if move < GUARD:
        ability = dotted(fight.setup.table_array, TensionTables).sheets[unit.form].abilities[move]
        if ability.cost:
            yield f"for {ability.cost} of {counted(unit.charges, 'charge')}"
        if ability.uses > 0:
            yield f"{counted(ability.uses - unit.spent[move], 'use')} left"


@inlined
def times_used(fight: TensionState, move: int) -> int:
    return fight.units[fight.actor].spent[move] if move < GUARD else 0


@inlined
def ways_to_land(fight: TensionState, tables: TensionTables, move: int, target: int) -> Landing:
    """All of an area's targets, and all of a flurry's hits, are taken to go alike."""
    if move == HOLD or move >= GUARD or fight.reacting:
        return left_to_the_dice()
    ability = ability_of(fight, tables, fight.actor, move)
    struck = struck_by(fight, tables, fight.actor, ability, target)
    if not (ability.strikes and struck) or ability.windup or ability.save.stat != NO_STAT:
        return left_to_the_dice()
    lands = crits = plain = critical = 0.0
    for whom in each(struck):
        odds, hp = outline(fight, tables, move, whom), float(fight.units[whom].hp)
        lands, crits = lands + odds.chance, crits + odds.crit_chance
        plain, critical = plain + min(odds.amount, hp), critical + min(odds.crit_amount, hp)
    if lands == 0.0:  # an outline knows only of damage
        lands = preview(fight, tables, move, target).chance * size(struck)
    if ability.interrupt or (ability.weapon and move != fight.units[fight.actor].wielded):
        return left_to_the_dice()
    lands, crits = lands / size(struck), crits / size(struck)
    ratio = critical / plain if 4.0 * plain > critical else 0.0
    is_evaded = fight.units[first(struck)].stance == EVADING
    ordinary = 0.99 - max(crits * (2.0 if is_evaded else 1.0), ability.crit / 100)
    return Landing(lands - crits, crits, forced(max(ordinary, 0.0), 0.0), forced(1.0, 0.0), ratio)


@inlined
def marked(fight: TensionState, tables: TensionTables) -> tuple[int, int, int, int]:
    guarded = aimed_at = hindered = helped = 0
    for who in each(fight.guards & fight.standing):
        guarded |= bit(fight.units[who].guarding)
    for who in each(fight.standing if tables.has_mechanics else 0):
        unit = fight.units[who]
        aimed_at |= bit(fight.extras[who].winding_target) if unit.winding else 0
        hindered |= bit(who) if unit.custom & ~(tables.good_statuses | tables.counters) else 0
        helped |= bit(who) if unit.custom & tables.good_statuses else 0
    return guarded, aimed_at, hindered, helped
