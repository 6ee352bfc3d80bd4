"""Rolling one strike at one target."""

from ...engine.bits import each, has
from ...engine.expressions import roll_amount
from ...engine.journal import note, roll
from ...engine.kernel import cold, compiled, inlined
from ...engine.words import (
    ABSORBS,
    BLOCKS,
    CRITS,
    EVADES,
    FAILS_SAVE,
    FOR_CRIT,
    HITS,
    MISSES,
    REFLECTS,
    SAVES,
    TO_EVADE,
    TO_HIT,
    TO_SAVE,
)
from .occasions import ROLL, with_fact
from .presence import about_to_lose, hurt
from .records import AbilityRecord, TensionTables
from .state import (
    BEST,
    BLOCKING,
    BY_HIT,
    BY_REFLECTING,
    BY_STRUCK,
    CRIT_KIND,
    EVADING,
    MISS_KIND,
    NO_STAT,
    ON_HIT,
    ON_MISS,
    ON_MISSED,
    ON_STRUCK,
    ROLLED,
    SURE,
    WORST,
    WOULD_HURT,
    TensionState,
)
from .stats import passes_check, trait_of
from .statuses import end_statuses
from .strike import Blow, blow_at, blow_of, damage_of, hit_percent
from .triggers import before_it_lands, raise_event

MISSED, SAVED, GLANCING, LANDED = range(4)
"""A glancing hit is one of which nothing gets through."""


@inlined
def roll_hit(
    fight: TensionState,
    tables: TensionTables,
    ability: AbilityRecord,
    between: tuple[int, int],
    sure: bool,
    plain: bool,
) -> tuple[int, int]:
    """How it goes, and the HP that the target really loses.

    `plain` promises that nothing alters the strike, so that the compiler can leave that out.
    """
    who, whom = between
    target, house, label = fight.units[whom], tables.house, ability.label
    attacker, result, crit = fight.units[who], LANDED, False
    blow = (
        blow_of(house, attacker, ability) if plain else blow_at(fight, tables, who, ability, whom)
    )
    if not plain and ability.save.stat != NO_STAT:
        if passes_check(fight, tables, whom, ability.save, (who, whom, 0), TO_SAVE):
            note(fight, tables, (SAVES, who, whom, label, 0))
            if not (ability.save.halves and blow.damages):
                return SAVED, 0
            result = SAVED
        else:
            note(fight, tables, (FAILS_SAVE, who, whom, label, 0))
    else:
        accuracy = hit_percent(house, blow, target)
        if plain:
            from_top = 5 * (20 - roll(fight, tables, who, 20, TO_HIT, whom))
        else:
            from_top = _roll_to_hit(fight, tables, ability, between, blow, sure)
            if has(tables.heard, ROLLED):  # a trigger may have changed either of the two
                blow = blow_at(fight, tables, who, ability, whom)
                accuracy = hit_percent(house, blow, target)
                if not has(fight.standing, whom):
                    return MISSED, 0
        sure = sure or (not plain and blow.luck & SURE != 0)
        if not sure and from_top >= accuracy:
            note(fight, tables, (MISSES, who, whom, label, 0))
            return MISSED, 0
        if not sure and target.stance == EVADING and _evades(fight, tables, whom):
            note(fight, tables, (EVADES, who, whom, label, 0))
            return MISSED, 0
        crit = from_top < blow.crit and blow.damages
    damage, lost, kinds = 0, 0, ability.kinds | CRIT_KIND * crit
    if not plain:
        fight.kinds = kinds
    if blow.damages:
        power = 0 if plain else roll_amount(fight, tables, ability.more_power, (who, whom, 0), whom)
        face = roll(fight, tables, who, house.crit_die, FOR_CRIT, whom) if crit else 0
        if plain:  # again, so that a miss does not wait for these numbers
            blow = blow_of(house, attacker, ability)
        damage = damage_of(house, blow, target, power, face, result == SAVED)
        if not plain and fight.share and not ability.from_effect:
            damage = int(damage) * int(fight.share) // 100
        if target.stance == BLOCKING:
            note(fight, tables, (BLOCKS, who, whom, label, 0))
        if not plain and damage:
            damage = max(before_it_lands(fight, tables, WOULD_HURT, whom, (who, damage, kinds)), 0)
            if not has(fight.standing, whom):
                return MISSED, 0
        if not plain and target.shield and damage:
            absorbed = min(damage, target.shield)
            target.shield -= absorbed
            damage -= absorbed
            note(fight, tables, (ABSORBS, who, whom, label, absorbed))
        if not plain:
            damage = about_to_lose(fight, tables, whom, (who, damage, kinds))
        note(fight, tables, (CRITS if crit else HITS, who, whom, label, damage))
        lost = hurt(fight, tables, whom, (who, damage, kinds))
    if result == SAVED:
        return SAVED, lost
    if tables.has_mechanics and not ability.from_effect:
        raise_event(fight, tables, ON_HIT, who, (whom, lost, kinds))
        end_statuses(fight, tables, who, BY_HIT)
        raise_event(fight, tables, ON_STRUCK, whom, (who, lost, kinds))
        end_statuses(fight, tables, whom, BY_STRUCK)
    return LANDED if damage else GLANCING, lost


@compiled
def raise_miss(
    fight: TensionState, tables: TensionTables, ability: AbilityRecord, who: int, whom: int
) -> None:
    if not ability.from_effect:
        raise_event(fight, tables, ON_MISS, who, (whom, 0, ability.kinds))
        raise_event(fight, tables, ON_MISSED, whom, (who, 0, ability.kinds))


@inlined
def _roll_to_hit(
    fight: TensionState,
    tables: TensionTables,
    ability: AbilityRecord,
    between: tuple[int, int],
    blow: Blow,
    sure: bool,
) -> int:
    """The percentage of the die's faces that are above the one which counts."""
    who, whom = between
    accuracy = hit_percent(tables.house, blow, fight.units[whom])
    sides = 100 if accuracy % 5 or (blow.damages and blow.crit % 5) else 20
    face = roll(fight, tables, who, sides, TO_HIT, whom)
    luck = blow.luck & ~SURE
    if luck == BEST or luck == WORST:
        again = roll(fight, tables, who, sides, TO_HIT, whom)
        face = max(face, again) if luck == BEST else min(face, again)
    step, fight.facts = 1 if sides == 100 else 5, with_fact(fight.facts, ROLL, face)
    if has(tables.heard, ROLLED):
        misses = not (sure or blow.luck & SURE) and (sides - face) * step >= accuracy
        crits = not misses and blow.damages and (sides - face) * step < blow.crit
        kinds = ability.kinds | MISS_KIND * misses | CRIT_KIND * crits
        face = min(max(before_it_lands(fight, tables, ROLLED, who, (whom, face, kinds)), 0), sides)
        fight.facts = with_fact(fight.facts, ROLL, face)
    return (sides - face) * step


@inlined
def _evades(fight: TensionState, tables: TensionTables, who: int) -> bool:
    return roll(fight, tables, who, tables.house.evade_die, TO_EVADE, who) >= tables.house.evade_on


@compiled
def reflects(fight: TensionState, tables: TensionTables, ability: AbilityRecord, whom: int) -> bool:
    if ability.reflectable and has(fight.standing, whom):
        for at in each(fight.units[whom].in_force):
            if trait_of(fight, tables, whom, at).reflects:
                return True
    return False


@cold
def after_reflection(
    fight: TensionState, tables: TensionTables, who: int, ability: AbilityRecord, whom: int
) -> int:
    """Whom it is rolled against."""
    if whom == who or not reflects(fight, tables, ability, whom):
        return whom
    note(fight, tables, (REFLECTS, whom, who, ability.label, 0))
    end_statuses(fight, tables, whom, BY_REFLECTING)
    return who
