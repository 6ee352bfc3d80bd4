"""What an ability does to its targets."""

from ...engine.bits import bit, each, has, only_if
from ...engine.journal import note, roll
from ...engine.kernel import cold, compiled, inlined
from ...engine.words import (
    BLOCKS,
    CRITS,
    DRAINS,
    EVADES,
    FOR_CRIT,
    HEALS,
    HIDES,
    HITS,
    MISSES,
    RESTORES,
    REVEALS,
    REVIVES,
    SUMMONS,
    TO_EVADE,
    TO_HIT,
)
from .presence import enter, hurt, set_hp
from .state import (
    BLOCKING,
    CURE,
    DRAIN,
    EVADING,
    HEAL,
    HIDE,
    INFLICT,
    MODIFY,
    RESTORE,
    REVEAL,
    REVIVE,
    SUMMON,
    Ability,
    Effect,
    TensionState,
    TensionTables,
)
from .stats import refresh, reserve, set_visibility, take_stock
from .statuses import boost, inflict, shed
from .strike import blow_of, crit_base, healing, hit_faces, margin, revival, softened


@inlined
def resolve(
    fight: TensionState, tables: TensionTables, who: int, move: int, targets: int, sure: int
) -> None:
    """`sure` are the targets that an interrupt has made it sure to hit."""
    ability = tables.sheets[who].abilities[move]
    for target in each(targets):
        damage = 0
        if ability.strikes:
            if not has(fight.standing, target):
                continue  # a summon that has just vanished with its caster
            damage = _strike(fight, tables, who, move, target, has(sure, target))
            if damage < 0 or not has(fight.standing, target):
                continue
        glances = damage == 0 and ability.weapon and tables.house.status_needs_damage
        for at in range(ability.effect_count):
            effect = ability.effects[at]
            if not (glances and effect.kind == INFLICT):
                _take_effect(fight, tables, who, ability, effect, target)


@inlined
def _strike(
    fight: TensionState, tables: TensionTables, who: int, move: int, whom: int, sure: bool
) -> int:
    """The damage dealt, or -1 where it does not land."""
    target, house = fight.units[whom], tables.house
    blow = blow_of(house, fight.units[who], tables.sheets[who].abilities[move])
    from_top = 20 - roll(fight, tables, who, 20, TO_HIT)
    if not sure:
        if from_top >= hit_faces(house, blow, target):
            note(fight, tables, (MISSES, who, whom, move, 0))
            return -1
        if target.stance == EVADING and (
            roll(fight, tables, whom, house.evade_die, TO_EVADE) >= house.evade_on
        ):
            note(fight, tables, (EVADES, who, whom, move, 0))
            return -1
    if not blow.damages:
        return 0
    damage = margin(blow, target)
    crit = from_top < blow.crit_faces
    if crit:
        damage = crit_base(house, damage) + roll(fight, tables, who, house.crit_die, FOR_CRIT)
        damage *= house.crit_multiplier
    damage = softened(house, blow, target, damage)
    if target.stance == BLOCKING:
        note(fight, tables, (BLOCKS, who, whom, move, 0))
    note(fight, tables, (CRITS if crit else HITS, who, whom, move, damage))
    hurt(fight, tables, whom, damage)
    return damage


@compiled
def _take_effect(
    fight: TensionState,
    tables: TensionTables,
    who: int,
    ability: Ability,
    effect: Effect,
    whom: int,
) -> None:
    target, kind = fight.units[whom], effect.kind
    if kind == INFLICT:
        inflict(fight, tables, who, whom, effect)
    elif kind == HEAL:
        amount = healing(fight.units[who], ability, effect.amount, target)
        set_hp(fight, whom, target.hp + amount)
        note(fight, tables, (HEALS, who, whom, 0, amount))
    elif kind == MODIFY:
        boost(fight, tables, who, whom, effect)
    elif kind == CURE:
        shed(fight, tables, whom, effect.what)
    elif kind == REVIVE:
        enter(fight, whom, revival(target, effect.amount))
        note(fight, tables, (REVIVES, who, whom, 0, target.hp))
    elif kind == DRAIN:
        amount = min(effect.amount, target.charges)
        target.charges -= amount
        take_stock(fight, tables, whom)
        note(fight, tables, (DRAINS, who, whom, 0, amount))
    elif kind == RESTORE:
        amount = max(min(effect.amount, reserve(fight, tables, whom) - target.charges), 0)
        target.charges += amount
        take_stock(fight, tables, whom)
        note(fight, tables, (RESTORES, who, whom, 0, amount))
    elif kind == HIDE:
        set_visibility(fight, whom, True, False)
        note(fight, tables, (HIDES, who, whom, 0, 0))
    elif kind == REVEAL and target.invisible:
        set_visibility(fight, whom, False, False)
        fight.units[who].practice += 1
        note(fight, tables, (REVEALS, who, whom, 0, 0))
    elif kind == SUMMON:
        _summon(fight, tables, who, effect.what)


@cold
def _summon(fight: TensionState, tables: TensionTables, caster: int, who: int) -> None:
    side = fight.units[caster].side
    fight.units[who] = tables.opening.units[who]
    summon = fight.units[who]
    summon.side = side
    fight.sides[side] |= bit(who)
    fight.sides[1 - side] &= ~bit(who)
    set_visibility(fight, who, summon.invisible, False)
    refresh(fight, tables, who)
    fight.ailing |= only_if(bit(who), summon.afflicted != 0)
    enter(fight, who, summon.hp)
    note(fight, tables, (SUMMONS, caster, who, 0, 0))
