"""Tension's part of `moves.py`."""

from collections.abc import Iterator

from ..rules.engine.bits import bit, has
from ..rules.engine.kernel import inlined
from ..rules.engine.records import dotted
from ..rules.engine.rounds import sheet_of
from ..rules.engine.words import FIRST_ABILITY, FIRST_INTERACTION, GUARD
from ..rules.fight import Fight
from ..rules.setup import Setup
from ..rules.tension.engine.records import TensionTables
from ..rules.tension.engine.state import TensionState
from ..rules.tension.engine.targets import struck_by
from ..rules.wording import counted
from .moves import LIMITED, UNUSUAL

_VERB_LABELS = {
    **{verb: verb for verb in ("heal", "revive", "cure", "hide", "reveal", "summon")},
    **{"hurt": "strike", "strike": "strike", "say": "talk"},
}
"""Any other verb hinders a foe or boosts a friend, as its ability is aimed."""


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
    if ability.heals is not None:
        yield "heal"
    if record.interrupt:
        yield "parry" if record.makes_miss else "interrupt"
    if record.cost or record.uses >= 0:
        yield LIMITED
    if ability.on_hit or ability.on_use or ability.windup:
        yield UNUSUAL
    for effect in (*ability.shorthand(), *ability.on_hit, *ability.on_use):
        hinders = "afflict" if effect.verb == "inflict" else "weaken"
        at_foes = effect.to in ("foes", "random_foe") or (hostile and effect.to in (None, "target"))
        yield _VERB_LABELS.get(effect.verb, hinders if at_foes else "boost")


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
def touched_by(fight: TensionState, tables: TensionTables, move: int, target: int) -> int:
    if move >= GUARD:
        return bit(target)
    ability = sheet_of(fight, tables, fight.actor).abilities[move]
    return struck_by(fight, tables, fight.actor, ability, target)


@inlined
def times_used(fight: TensionState, move: int) -> int:
    return fight.units[fight.actor].spent[move] if move < GUARD else 0


@inlined
def turns_taken(fight: TensionState, tables: TensionTables, move: int) -> int:
    return 1 + sheet_of(fight, tables, fight.actor).abilities[move].windup if move < GUARD else 1
