"""Rolling one strike at one target."""

from ...engine.bits import each, has
from ...engine.journal import note, roll
from ...engine.kernel import apart, cold, compiled, inlined
from ...engine.words import (
    ABSORBS,
    BLOCKS,
    CRITS,
    EVADES,
    FOR_CRIT,
    HITS,
    MISSES,
    REFLECTS,
    TO_EVADE,
    TO_HIT,
)
from .presence import hurt
from .records import Ability, TensionTables
from .state import (
    BLOCKING,
    BY_HIT,
    BY_REFLECTING,
    BY_STRUCK,
    CRIT_KIND,
    EVADING,
    ON_HIT,
    ON_STRUCK,
    TensionState,
)
from .stats import trait_of
from .statuses import end_statuses
from .strike import blow_at, blow_of, crit_base, hit_faces, margin, softened
from .triggers import raise_event

MISSED = -1


@inlined
def roll_hit(
    fight: TensionState,
    tables: TensionTables,
    ability: Ability,
    between: tuple[int, int],
    sure: bool,
    plain: bool,
) -> tuple[int, int]:
    """The damage that gets through, or MISSED, and the HP that the target really loses.

    `plain` promises that there are no mechanics, so that the compiler can leave them out.
    """
    who, whom = between
    target, house, label = fight.units[whom], tables.house, ability.label
    attacker = fight.units[who]
    blow = (
        blow_of(house, attacker, ability) if plain else blow_at(fight, tables, who, ability, whom)
    )
    from_top = 20 - roll(fight, tables, who, 20, TO_HIT, whom)
    if not sure:
        if from_top >= hit_faces(house, blow, target):
            note(fight, tables, (MISSES, who, whom, label, 0))
            return MISSED, 0
        if target.stance == EVADING and (
            roll(fight, tables, whom, house.evade_die, TO_EVADE, whom) >= house.evade_on
        ):
            note(fight, tables, (EVADES, who, whom, label, 0))
            return MISSED, 0
    damage, lost, crit = 0, 0, from_top < blow.crit_faces and blow.damages
    if blow.damages:
        damage = margin(blow, target)
        if crit:
            face = roll(fight, tables, who, house.crit_die, FOR_CRIT, whom)
            damage = (crit_base(house, damage) + face) * house.crit_multiplier
        damage = softened(house, blow, target, damage)
        if target.stance == BLOCKING:
            note(fight, tables, (BLOCKS, who, whom, label, 0))
        if not plain and target.shield and damage:
            absorbed = min(damage, target.shield)
            target.shield -= absorbed
            damage -= absorbed
            note(fight, tables, (ABSORBS, who, whom, label, absorbed))
        note(fight, tables, (CRITS if crit else HITS, who, whom, label, damage))
        lost = hurt(fight, tables, whom, damage, who)
    if not plain and tables.has_mechanics and not ability.free:
        _raise_hit(fight, tables, who, whom, lost, ability.kinds | CRIT_KIND * crit)
    return damage, lost


@apart
def _raise_hit(
    fight: TensionState, tables: TensionTables, who: int, whom: int, lost: int, kinds: int
) -> None:
    raise_event(fight, tables, ON_HIT, who, (whom, lost, kinds))
    end_statuses(fight, tables, who, BY_HIT)
    raise_event(fight, tables, ON_STRUCK, whom, (who, lost, kinds))
    end_statuses(fight, tables, whom, BY_STRUCK)


@compiled
def reflects(fight: TensionState, tables: TensionTables, ability: Ability, whom: int) -> bool:
    if ability.reflectable and has(fight.standing, whom):
        for at in each(fight.units[whom].in_force):
            if trait_of(fight, tables, whom, at).reflects:
                return True
    return False


@cold
def after_reflection(
    fight: TensionState, tables: TensionTables, who: int, ability: Ability, whom: int
) -> int:
    """Whom it is rolled against."""
    if whom == who or not reflects(fight, tables, ability, whom):
        return whom
    note(fight, tables, (REFLECTS, whom, who, ability.label, 0))
    end_statuses(fight, tables, whom, BY_REFLECTING)
    return who
