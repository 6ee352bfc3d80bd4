"""A combatant's numbers as they stand, and rolls against them."""

from ...engine.bits import bit, each, has, only_if, quotient
from ...engine.journal import roll
from ...engine.kernel import compiled, inlined
from ...engine.words import ALLOWED, FOR_FEAT, NO_CHARGES, NOT_WIELDED, USED_UP
from .state import (
    ACCURACY,
    CRIT,
    DEX,
    DIM,
    ILLUSION,
    MIND,
    NO_STAT,
    POWER,
    SHOCK,
    SPD,
    STUN,
    Ability,
    Dice,
    Feat,
    TensionState,
    TensionTables,
    TensionUnit,
)


@compiled
def refresh(fight: TensionState, tables: TensionTables, who: int) -> None:
    """Work out its stats again, after a status or a boost has come or gone."""
    unit, natural, house = fight.units[who], tables.sheets[who].natural, tables.house
    stats, statuses = unit.stats, unit.statuses
    for attribute in range(CRIT + 1):
        stats[attribute] = natural[attribute] + unit.boosts[attribute].amount
    stats[SPD] -= statuses[STUN].amount
    stats[DEX] -= 0 if unit.shock_rests else statuses[SHOCK].amount
    stats[MIND] -= statuses[DIM].amount
    stats[ACCURACY] -= statuses[ILLUSION].amount
    for attribute in range(POWER):
        stats[attribute] = max(stats[attribute], 0)
    unit.ranged_bonus = quotient(stats[DEX], house.ranged_weapon_dex) * 5
    unit.magic_bonus = quotient(stats[DEX], house.ranged_magic_dex) * 5
    unit.spell_cap = stats[MIND] * house.spell_cap_per_mind
    if stats[SPD] > 0:
        fight.slowest = min(fight.slowest, stats[SPD])
    if stats[MIND] < natural[MIND]:
        unit.charges = min(unit.charges, reserve(fight, tables, who))
        take_stock(fight, tables, who)


@inlined
def lack(unit: TensionUnit, ability: Ability, move: int) -> int:
    """What it is short of to use the ability, as a refusal."""
    if ability.cost > unit.charges:
        return NO_CHARGES
    if 0 <= ability.uses <= unit.spent[move]:
        return USED_UP
    return NOT_WIELDED if ability.needs_weapon and ability.needs_weapon != unit.wielded else ALLOWED


@compiled
def take_stock(fight: TensionState, tables: TensionTables, who: int) -> None:
    """Call this whenever its charges, uses or weapon change."""
    unit, sheet = fight.units[who], tables.sheets[who]
    unit.lacking = 0
    for move in each(sheet.limited_moves):
        unit.lacking |= only_if(bit(move), lack(unit, sheet.abilities[move], move) != ALLOWED)


@compiled
def reserve(fight: TensionState, tables: TensionTables, who: int) -> int:
    """The most charges that it can hold now."""
    mind, house = fight.units[who].stats[MIND], tables.house
    return mind // house.mind_per_charge + house.base_charges


@compiled
def set_visibility(fight: TensionState, who: int, invisible: bool, revealed: bool) -> None:
    unit = fight.units[who]
    unit.invisible = invisible
    unit.revealed = revealed
    if has(fight.hidden, who) != (invisible and not revealed):
        fight.hidden ^= bit(who)


@compiled
def roll_all(fight: TensionState, tables: TensionTables, who: int, dice: Dice, purpose: int) -> int:
    total = dice.plus
    for kind in range(len(dice.counts)):
        for _ in range(dice.counts[kind]):
            total += roll(fight, tables, who, dice.sides[kind], purpose)
    return total


@inlined
def chance_of(least: int, sides: int) -> float:
    """Of rolling `least` or more."""
    return min(max(sides - least + 1, 0), sides) / sides


@compiled
def least_roll_for(fight: TensionState, tables: TensionTables, who: int, feat: Feat) -> int:
    if feat.stat == NO_STAT:
        return 1
    return feat.total - fight.units[who].stats[feat.stat] - tables.sheets[who].feat_bonus[feat.stat]


@compiled
def attempt(fight: TensionState, tables: TensionTables, who: int, feat: Feat) -> bool:
    if feat.stat == NO_STAT:
        return True
    result = roll(fight, tables, who, tables.house.feat_die, FOR_FEAT)
    return result >= least_roll_for(fight, tables, who, feat)
