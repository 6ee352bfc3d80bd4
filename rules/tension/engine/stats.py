"""A combatant's numbers as they stand, and rolls against them."""

from ...engine.bits import bit, each, has, only_if, quotient
from ...engine.expressions import Scope, roll_amount
from ...engine.journal import roll
from ...engine.kernel import apart, compiled, inlined
from ...engine.rounds import sheet_of
from ...engine.words import (
    ALLOWED,
    ALREADY_WORN,
    ATTACK,
    COOLING,
    EQUIPMENT,
    FIRST_ABILITY,
    FOR_FEAT,
    MOVES,
    NO_CHARGES,
    NOT_GRANTED,
    NOT_WIELDED,
    NOT_WORN,
    ONCE_FREE,
    RECHARGING,
    USED_UP,
)
from .occasions import source_of
from .records import AbilityRecord, CheckRecord, DiceRecord, FeatRecord, TensionTables, Trait
from .state import (
    ACCURACY,
    CRIT,
    DEX,
    DIM,
    EVASION,
    FIRST_HAZARD_TRAIT,
    FIRST_STATUS_TRAIT,
    ILLUSION,
    MIND,
    NO_STAT,
    POWER,
    SHOCK,
    SPD,
    STUN,
    TensionState,
    TensionUnit,
)

_MOST_BONUS = 10**6  # from one trait, so that all of them together fit a stat


@inlined
def ability_of(fight: TensionState, tables: TensionTables, who: int, move: int) -> AbilityRecord:
    """As it is with the weapon in hand."""
    return armed(fight, tables, who, sheet_of(fight, tables, who).abilities[move])


@inlined
def armed(
    fight: TensionState, tables: TensionTables, who: int, ability: AbilityRecord
) -> AbilityRecord:
    # As a branch, like `sheet_of`, so that a plain fight need not wait for the weapon to be read.
    if ability.variants:
        return tables.strikes[ability.variants + fight.units[who].wielded - FIRST_ABILITY]
    return ability


@inlined
def trait_of(fight: TensionState, tables: TensionTables, who: int, at: int) -> Trait:
    """The trait that this bit of its `in_force` stands for."""
    return tables.traits[sheet_of(fight, tables, who).traits[at]]


@apart
def times_of(fight: TensionState, tables: TensionTables, who: int, at: int, other: int) -> int:
    """How often that trait's bonuses count: for each stack, and by its `for_each`."""
    trait, times = trait_of(fight, tables, who, at), 1
    if FIRST_STATUS_TRAIT <= at < FIRST_HAZARD_TRAIT:
        times = int(fight.extras[who].statuses[at - FIRST_STATUS_TRAIT].stacks)
    if trait.for_each.cases:
        source, fight.source = int(fight.source), source_of(fight, who, at) + 1
        times *= roll_amount(fight, tables, trait.for_each, (who, other, 0), who)
        fight.source = source
    return times


@inlined
def scaled(bonus: int, times: int) -> int:
    return min(max(int(bonus) * times, -_MOST_BONUS), _MOST_BONUS)


@compiled
def refresh(fight: TensionState, tables: TensionTables, who: int) -> None:
    """Work out its stats again, after a status or a boost has come or gone."""
    unit, natural, house = fight.units[who], sheet_of(fight, tables, who).natural, tables.house
    stats, statuses = unit.stats, unit.statuses
    speed, dex = stats[SPD], stats[DEX]
    for attribute in range(len(stats)):
        stats[attribute] = natural[attribute] + unit.boosts[attribute].amount
    for at in each(unit.in_force):
        trait = trait_of(fight, tables, who, at)
        times = times_of(fight, tables, who, at, who) if trait.changes else 0
        for attribute in each(trait.changes):
            stats[attribute] += scaled(trait.bonuses[attribute], times)
    stats[SPD] -= statuses[STUN].amount
    stats[DEX] -= 0 if unit.shock_rests else statuses[SHOCK].amount
    stats[MIND] -= statuses[DIM].amount
    stats[ACCURACY] -= statuses[ILLUSION].amount
    for attribute in range(POWER):
        stats[attribute] = max(stats[attribute], 0)
    unit.accuracies[0] = stats[ACCURACY]
    unit.accuracies[1] = stats[ACCURACY] + quotient(stats[DEX], house.ranged_weapon_dex) * 5
    unit.accuracies[2] = stats[ACCURACY] + quotient(stats[DEX], house.ranged_magic_dex) * 5
    unit.spell_cap = stats[MIND] * house.spell_cap_per_mind
    accuracy, crit, evasion = stats[ACCURACY], stats[CRIT], stats[EVASION] + unit.cover
    if accuracy | crit | evasion and (accuracy % 5 or crit % 5 or evasion % 5):
        fight.altered |= bit(who)
    fight.is_ranked &= speed == stats[SPD] and dex == stats[DEX]
    if stats[SPD] > 0:
        fight.slowest = min(fight.slowest, stats[SPD])
    if stats[MIND] < natural[MIND]:
        unit.charges = min(unit.charges, reserve(fight, tables, who))
        take_stock(fight, tables, who)


@inlined
def lack(unit: TensionUnit, ability: AbilityRecord, move: int) -> int:
    """What it is short of to use the ability, as a refusal."""
    if ability.granted_by and not ability.granted_by & unit.in_force:
        return NOT_GRANTED
    if ability.cost > unit.charges and not ability.repriced:
        return NO_CHARGES
    if 0 <= ability.uses <= unit.spent[move]:
        return USED_UP
    if has(unit.cooling, move):
        return COOLING
    if has(unit.recharging | unit.used_freely, move):
        return RECHARGING if has(unit.recharging, move) else ONCE_FREE
    if ability.needs_gear and has(unit.stowed, ability.needs_gear) != ability.puts_on:
        return ALREADY_WORN if ability.puts_on else NOT_WORN
    return NOT_WIELDED if ability.needs_weapon and ability.needs_weapon != unit.wielded else ALLOWED


@compiled
def take_stock(fight: TensionState, tables: TensionTables, who: int) -> None:
    """Call this whenever its charges, uses, cooldowns, weapon or gear change."""
    unit, sheet = fight.units[who], sheet_of(fight, tables, who)
    unit.lacking = 0
    for move in each(sheet.limited_moves):
        unit.lacking |= only_if(bit(move), lack(unit, sheet.abilities[move], move) != ALLOWED)
    if unit.forbids:
        unit.forbidden = 0
        for move in range(1, MOVES):
            unit.forbidden |= only_if(
                bit(move), has(unit.forbids, kind_for(fight, tables, who, move))
            )


@inlined
def kind_for(fight: TensionState, tables: TensionTables, who: int, move: int) -> int:
    """Choosing a weapon that is not in hand changes equipment."""
    kind = sheet_of(fight, tables, who).kinds[move]
    return EQUIPMENT if kind == ATTACK and move != fight.units[who].wielded else kind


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
def roll_all(
    fight: TensionState,
    tables: TensionTables,
    who: int,
    dice: DiceRecord,
    purpose: int,
    against: int,
) -> int:
    total = dice.plus
    for kind in range(len(dice.counts)):
        for _ in range(dice.counts[kind]):
            total += roll(fight, tables, who, dice.sides[kind], purpose, against)
    return total


@inlined
def chance_of(least: int, sides: int) -> float:
    """Of rolling `least` or more."""
    return min(max(sides - least + 1, 0), sides) / sides


@compiled
def succeeds(
    fight: TensionState, tables: TensionTables, who: int, percent: int, purpose: int, against: int
) -> bool:
    """Rolls a chance, on a d20 if that can show it."""
    if percent % 5:
        return roll(fight, tables, who, 100, purpose, against) > 100 - percent
    return roll(fight, tables, who, 20, purpose, against) > 20 - percent // 5


@compiled
def feat_score(fight: TensionState, tables: TensionTables, who: int, stat: int) -> int:
    unit = fight.units[who]
    score = unit.stats[stat] + sheet_of(fight, tables, who).feat_bonus[stat]
    for at in each(unit.in_force):
        score += trait_of(fight, tables, who, at).feat_bonus[stat]
    return score


@compiled
def least_roll_for(fight: TensionState, tables: TensionTables, who: int, feat: FeatRecord) -> int:
    return 1 if feat.stat == NO_STAT else feat.total - feat_score(fight, tables, who, feat.stat)


@apart
def passes_check(
    fight: TensionState,
    tables: TensionTables,
    who: int,
    check: CheckRecord,
    scope: Scope,
    purpose: int,
) -> bool:
    needed = roll_amount(fight, tables, check.against, scope, who)
    result = roll(fight, tables, who, tables.house.feat_die, purpose, who)
    return result + feat_score(fight, tables, who, check.stat) >= needed


@compiled
def may_attempt(fight: TensionState, who: int, feat: FeatRecord) -> bool:
    """Whether its stats are high enough to notice or to reach it."""
    for stat in range(len(feat.minimum)):
        if fight.units[who].stats[stat] < feat.minimum[stat]:
            return False
    return True


@compiled
def attempt(fight: TensionState, tables: TensionTables, who: int, feat: FeatRecord) -> bool:
    if feat.stat == NO_STAT:
        return True
    result = roll(fight, tables, who, tables.house.feat_die, FOR_FEAT, who)
    return result >= least_roll_for(fight, tables, who, feat)
