"""The numbers of a strike. Rolling one and previewing one both come from these."""

from ...engine.kernel import inlined
from .state import (
    ACCURACY,
    ARMOR,
    BLOCKING,
    CHA,
    CRIT,
    MAGIC_RESIST,
    MAGICAL,
    NO_STAT,
    PHYSICAL,
    POWER,
    WIS,
    Ability,
    House,
    Unit,
)


@inlined
def hit_faces(house: House, attacker: Unit, ability: Ability, target: Unit) -> int:
    """How many of a d20's top faces hit."""
    accuracy = ability.accuracy + attacker.stats[ACCURACY] - target.cover
    if ability.ranged:
        accuracy += attacker.magic_bonus if ability.spell else attacker.ranged_bonus
    if ability.charms:
        accuracy += 5 * (attacker.stats[CHA] // house.charm_cha)
        accuracy -= 5 * (target.stats[WIS] // house.charm_wis)
    return min(max(accuracy, 0), 100) // 5


@inlined
def crit_faces(house: House, attacker: Unit, ability: Ability) -> int:
    rate = ability.crit + attacker.stats[CRIT] + attacker.tension * house.tension_crit
    return min(max(rate, 0), 100) // 5


@inlined
def margin(house: House, attacker: Unit, ability: Ability, target: Unit) -> int:
    """Stat and power less defence. It may be below 0."""
    force = ability.power + attacker.stats[POWER]
    if ability.stat != NO_STAT:
        force += attacker.stats[ability.stat]
    armor = target.stats[ARMOR] + target.tension * house.tension_armor
    resist = target.stats[MAGIC_RESIST] + target.tension * house.tension_magic_resist
    if ability.damage_type == PHYSICAL:
        return force - armor
    return force - (resist if ability.damage_type == MAGICAL else (armor + resist) // 2)


@inlined
def crit_base(house: House, over_defence: int) -> int:
    """What a crit's die is added to."""
    return max(over_defence, 0) if house.crit_pierces else over_defence


@inlined
def softened(house: House, attacker: Unit, ability: Ability, target: Unit, damage: int) -> int:
    """After the floor, a spell's cap and a block."""
    damage = max(damage, 0)
    if ability.spell:
        damage = min(damage, attacker.spell_cap)
    return damage // house.block_divisor if target.stance == BLOCKING else damage


@inlined
def healing(healer: Unit, ability: Ability, power: int, target: Unit) -> int:
    if not ability.consumable:
        power = min(healer.stats[WIS] + power, healer.spell_cap)
    return max(min(power, target.max_hp - target.hp), 0)


@inlined
def revival(target: Unit, percent: int) -> int:
    return max(target.max_hp * percent // 100, 1)
