"""The numbers of a strike. Rolling one and previewing one both come from these."""

from typing import NamedTuple

from ...engine.bits import quotient
from ...engine.kernel import inlined
from .state import (
    ACCURACY,
    ARMOR,
    BLOCKING,
    CHA,
    CRIT,
    MAGIC_RESIST,
    NO_STAT,
    POWER,
    WIS,
    Ability,
    House,
    TensionUnit,
)

_NO_CAP = 2**31


class Blow(NamedTuple):
    """The attacker's share of a strike, which is the same against every target."""

    accuracy: int
    open_faces: int
    """The faces that hit a target in the open."""
    crit_faces: int
    crit_way: float
    """The chance of each face of the crit's die."""
    force: int
    cap: int
    magical_halves: int
    """How much of the defence is magic resist, the rest being armor."""
    halves_per_stack: int
    """Twice the defence that a stack of tension gives against it."""
    damages: bool
    charms: bool
    melee: bool


@inlined
def blow_of(house: House, attacker: TensionUnit, ability: Ability) -> Blow:
    stats, halves = attacker.stats, ability.magical_halves
    bonus = attacker.magic_bonus if ability.spell else attacker.ranged_bonus
    accuracy = ability.accuracy + stats[ACCURACY] + bonus * ability.ranged
    if ability.charms:
        accuracy += 5 * quotient(stats[CHA], house.charm_cha)
    stat = stats[max(ability.stat, 0)] * (ability.stat != NO_STAT)
    cap = attacker.spell_cap
    return Blow(
        accuracy,
        _faces(accuracy),
        _faces(ability.crit + stats[CRIT] + attacker.tension * house.tension_crit),
        1 / house.crit_die,
        stat + ability.power + stats[POWER],
        cap if ability.spell else _NO_CAP,
        halves,
        house.tension_armor * (2 - halves) + house.tension_magic_resist * halves,
        ability.damages,
        ability.charms,
        ability.melee,
    )


@inlined
def _faces(percent: int) -> int:
    return quotient(min(max(percent, 0), 100), 5)


@inlined
def hit_faces(house: House, blow: Blow, target: TensionUnit) -> int:
    """How many of a d20's top faces hit."""
    if not (target.cover or blow.charms):
        return blow.open_faces
    accuracy = blow.accuracy - target.cover
    if blow.charms:
        accuracy -= 5 * quotient(target.stats[WIS], house.charm_wis)
    return _faces(accuracy)


@inlined
def margin(blow: Blow, target: TensionUnit) -> int:
    """Stat and power less defence. It may be below 0."""
    armor, resist = target.stats[ARMOR], target.stats[MAGIC_RESIST]
    halves = 2 * armor + (resist - armor) * blow.magical_halves
    return blow.force - quotient(halves + target.tension * blow.halves_per_stack, 2)


@inlined
def crit_base(house: House, over_defence: int) -> int:
    """What a crit's die is added to."""
    return max(over_defence, 0) if house.crit_pierces else over_defence


@inlined
def softened(house: House, blow: Blow, target: TensionUnit, damage: int) -> int:
    """After the floor, a spell's cap and a block."""
    damage = min(max(damage, 0), blow.cap)
    return quotient(damage, house.block_divisor) if target.stance == BLOCKING else damage


@inlined
def healing(healer: TensionUnit, ability: Ability, power: int, target: TensionUnit) -> int:
    if not ability.consumable:
        power = min(healer.stats[WIS] + power, healer.spell_cap)
    return max(min(power, target.max_hp - target.hp), 0)


@inlined
def revival(target: TensionUnit, percent: int) -> int:
    return max(target.max_hp * percent // 100, 1)
