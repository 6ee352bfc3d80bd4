"""The numbers of a strike. Rolling one and previewing one both come from these."""

from typing import NamedTuple

from ...engine.bits import bit, each, has, quotient
from ...engine.expressions import holds
from ...engine.kernel import apart, cold, compiled, inlined
from ...engine.state import Span
from .occasions import occasion_of, set_occasion, source_of
from .records import AbilityRecord, EffectRecord, TensionHouse, TensionTables, Trait
from .state import (
    ARMOR,
    BLOCKING,
    CHA,
    CRIT,
    EVASION,
    MAGIC_RESIST,
    NO_STAT,
    POWER,
    WIS,
    TensionState,
    TensionUnit,
)
from .stats import scaled, times_of, trait_of

_NO_CAP = 2**26  # above any real damage, and low enough to be multiplied

_MOST_POWER = 10**6
_LONGEST = 2**36  # of a multiplier's numerator or denominator, so that damage times it fits

Changes = tuple[int, int, int, int, int, int]
"""What traits add to power, accuracy and crit, their multipliers as a fraction, and their luck."""


class Blow(NamedTuple):
    """The attacker's share of a strike. But for multipliers, it is the same against any target."""

    accuracy: int
    open_faces: int
    """The faces of a d20 that hit a target in the open."""
    crit: int
    crit_faces: int
    luck: int
    """BEST or WORST where the die to hit is rolled twice, and SURE where it cannot miss."""
    force: int
    cap: int
    magical_halves: int
    armor_halves: int
    halves_per_stack: int
    damages: bool
    charms: bool
    melee: bool
    numerator: int
    denominator: int


@inlined
def blow_of(house: TensionHouse, attacker: TensionUnit, ability: AbilityRecord) -> Blow:
    """Where no trait alters it."""
    return _blow(house, attacker, ability, (0, 0, 0, 1, 1, 0))


@inlined
def blow_at(
    fight: TensionState, tables: TensionTables, who: int, ability: AbilityRecord, whom: int
) -> Blow:
    changes = (0, 0, 0, 1, 1, 0)
    if ability.deals.stop or fight.altered & (bit(who) | bit(whom)):
        changes = _changes(fight, tables, who, ability, whom)
    return _blow(tables.house, fight.units[who], ability, changes)


@inlined
def _blow(
    house: TensionHouse, attacker: TensionUnit, ability: AbilityRecord, changes: Changes
) -> Blow:
    stats = attacker.stats
    more_power, more_accuracy, more_crit, numerator, denominator, luck = changes
    accuracy = ability.accuracy + more_accuracy + attacker.accuracies[ability.range]
    if ability.charms:
        accuracy += 5 * quotient(stats[CHA], house.charm_cha)
    stat = 0 if ability.stat == NO_STAT else stats[ability.stat]
    crit = _percent(ability.crit + more_crit + stats[CRIT] + attacker.tension * house.tension_crit)
    return Blow(
        accuracy,
        _faces(accuracy),
        crit,
        quotient(crit, 5),
        luck,
        stat + ability.power + more_power + stats[POWER],
        attacker.spell_cap if ability.spell else _NO_CAP,
        ability.magical_halves,
        ability.armor_halves,
        ability.halves_per_stack,
        ability.damages,
        ability.charms,
        ability.melee,
        numerator,
        denominator,
    )


@apart
def _changes(
    fight: TensionState, tables: TensionTables, who: int, ability: AbilityRecord, whom: int
) -> Changes:
    power = accuracy = crit = luck = 0
    form = fight.units[whom].form
    ratio = _multiplied(tables, (1, 1), ability.deals, ability.kinds, form)
    for at in each(fight.units[who].in_force):
        trait = trait_of(fight, tables, who, at)
        if not _applies(trait, ability.words):
            continue
        counts, times = _against(fight, tables, ability, who, at, whom) if trait.varies else (1, 1)
        if counts:
            ratio = _multiplied(tables, ratio, trait.deals, ability.kinds, form)
            luck |= int(trait.luck)
            if not ability.consumable:
                power += scaled(trait.strike_bonuses[0], times)
                accuracy += scaled(trait.strike_bonuses[1], times)
                crit += scaled(trait.strike_bonuses[2], times)
    for at in each(fight.units[whom].in_force):
        trait = trait_of(fight, tables, whom, at)
        counts, times = _against(fight, tables, ability, whom, at, who) if trait.varies else (1, 0)
        if counts:
            ratio = _multiplied(tables, ratio, trait.takes, ability.kinds, form)
            luck |= int(trait.luck_against)
            power += scaled(trait.attackers[0], times)
            accuracy += scaled(trait.attackers[1], times)
            crit += scaled(trait.attackers[2], times)
    return power, accuracy, crit, ratio[0], ratio[1], luck


@cold
def _against(
    fight: TensionState,
    tables: TensionTables,
    ability: AbilityRecord,
    owner: int,
    at: int,
    other: int,
) -> tuple[int, int]:
    """Whether that trait counts in a strike between the two, and how often its bonuses do."""
    before = set_occasion(fight, occasion_of(ability, source_of(fight, owner, at), other))
    counts = holds(fight, tables, trait_of(fight, tables, owner, at).versus, (owner, other, 0))
    times = times_of(fight, tables, owner, at, other)
    set_occasion(fight, before)
    return int(counts), times


@inlined
def _applies(trait: Trait, words: int) -> bool:
    return not trait.applies or trait.applies & words != 0


@compiled
def _multiplied(
    tables: TensionTables, ratio: tuple[int, int], multipliers: Span, kinds: int, target_form: int
) -> tuple[int, int]:
    numerator, denominator = ratio
    for at in range(multipliers.start, multipliers.stop):
        multiplier = tables.multipliers[at]
        if multiplier.kinds & kinds or has(multiplier.sheets, target_form):
            numerator *= int(multiplier.numerator)
            denominator *= int(multiplier.denominator)
            if max(numerator, denominator) > _LONGEST:
                numerator, denominator = _shortened(numerator, denominator)
    return numerator, denominator


@cold
def _shortened(numerator: int, denominator: int) -> tuple[int, int]:
    """In its lowest terms. If those are still too long, it keeps its first ten digits."""
    common, rest = numerator, denominator
    while rest:
        common, rest = rest, common % rest
    numerator, denominator = numerator // common, denominator // common
    while max(numerator, denominator) > _LONGEST:
        numerator, denominator = numerator >> 1, max(denominator >> 1, 1)
    return numerator, denominator


@inlined
def _percent(percent: int) -> int:
    return min(max(percent, 0), 100)


@inlined
def _faces(percent: int) -> int:
    return quotient(_percent(percent), 5)


@inlined
def hit_percent(house: TensionHouse, blow: Blow, target: TensionUnit) -> int:
    accuracy = blow.accuracy - target.cover - target.stats[EVASION]
    if blow.charms:
        accuracy -= 5 * quotient(target.stats[WIS], house.charm_wis)
    return _percent(accuracy)


@inlined
def hit_faces(house: TensionHouse, blow: Blow, target: TensionUnit) -> int:
    """How many of a d20's top faces hit."""
    if target.cover + target.stats[EVASION] or blow.charms:
        return quotient(hit_percent(house, blow, target), 5)
    return blow.open_faces


@inlined
def margin(blow: Blow, target: TensionUnit) -> int:
    """Stat and power less defence. It may be below 0."""
    armor, resist = target.stats[ARMOR], target.stats[MAGIC_RESIST]
    halves = armor * blow.armor_halves + resist * blow.magical_halves
    return blow.force - quotient(halves + target.tension * blow.halves_per_stack, 2)


@inlined
def crit_base(house: TensionHouse, over_defence: int) -> int:
    """What a crit's die is added to."""
    return max(over_defence, 0) if house.crit_pierces else over_defence


@inlined
def damage_of(
    house: TensionHouse, blow: Blow, target: TensionUnit, power: int, face: int, halved: bool
) -> int:
    """With `power` from an amount. `face` is that of a crit's die, or 0."""
    damage = margin(blow, target) + min(power, _MOST_POWER)
    if face:
        damage = (crit_base(house, damage) + face) * house.crit_multiplier
    return _blocked(house, target, _multiplied_damage(blow, damage) >> int(halved))


@inlined
def softened(house: TensionHouse, blow: Blow, target: TensionUnit, damage: int) -> int:
    return _blocked(house, target, _multiplied_damage(blow, damage))


@inlined
def _multiplied_damage(blow: Blow, damage: int) -> int:
    """After the floor, a spell's cap and multipliers."""
    damage = min(max(damage, 0), blow.cap)
    if blow.numerator != blow.denominator:
        damage = min(int(damage) * blow.numerator // blow.denominator, _NO_CAP)
    return damage


@inlined
def _blocked(house: TensionHouse, target: TensionUnit, damage: int) -> int:
    return quotient(damage, house.block_divisor) if target.stance == BLOCKING else damage


@inlined
def healing_by(
    fight: TensionState, tables: TensionTables, who: int, effect: EffectRecord, power: int
) -> int:
    """What an ability's `heals` gives, with `power` from an amount."""
    healer, power = fight.units[who], power + effect.amount
    if effect.is_spell and has(fight.altered, who):
        for at in each(healer.in_force):
            trait = trait_of(fight, tables, who, at)
            counts = _applies(trait, effect.words) and not trait.varies
            power += trait.strike_bonuses[0] if counts else 0
    return max(min(healer.stats[WIS] + power, healer.spell_cap) if effect.adds_wis else power, 0)


@inlined
def revival(target: TensionUnit, percent: int) -> int:
    return max(target.max_hp * percent // 100, 1)
