"""The exact odds of a legal action, as things stand."""

from ...engine.bits import bit, each, quotient, size
from ...engine.kernel import cold, inlined
from ...engine.state import Preview
from ...engine.words import ESCAPE, FIRST_INTERACTION, GUARD, HOLD
from .menu import is_area, targets_of
from .reach import after_guard
from .state import (
    BLOCKING,
    EVADING,
    HEAL,
    REVIVE,
    Ability,
    House,
    TensionState,
    TensionTables,
    TensionUnit,
)
from .stats import chance_of, least_roll_for
from .strike import Blow, blow_of, crit_base, healing, hit_faces, margin, revival, softened


@inlined
def preview(fight: TensionState, tables: TensionTables, move: int, target: int) -> Preview:
    who, house = fight.actor, tables.house
    if move == HOLD or move >= GUARD:
        return Preview(_chance_of_feat(fight, tables, move), 0.0, 0.0, 0.0, 0.0)
    unit, ability = fight.units[who], tables.sheets[who].abilities[move]
    if ability.weapon and move != unit.wielded:
        return Preview(1.0, 0.0, 0.0, 0.0, 0.0)
    targets = struck_by(fight, tables, who, ability, target)
    works = chance_of(house.interrupt_on, house.interrupt_die) if ability.interrupt else 1.0
    chance = damage = healed = drops = bounty = 0.0
    for whom in each(targets):
        other = fight.units[whom]
        if ability.strikes:
            lands, removes, kills = forecast(house, unit, ability, other)
            chance += lands
            damage += removes
            drops += kills
            bounty += kills * other.max_hp
        else:
            chance += 1.0
            healed += _restored(unit, ability, other)
    chance = chance / size(targets) if is_area(ability) else chance
    return Preview(works * chance, works * damage, works * healed, works * drops, works * bounty)


@inlined
def plain_strikes(fight: TensionState, tables: TensionTables) -> int:
    sheet = tables.sheets[fight.actor]
    return sheet.strike_moves & (~sheet.weapon_moves | bit(fight.units[fight.actor].wielded))


@inlined
def ready_strike(fight: TensionState, tables: TensionTables, move: int) -> Blow:
    return blow_of(
        tables.house, fight.units[fight.actor], tables.sheets[fight.actor].abilities[move]
    )


@inlined
def preview_strike(fight: TensionState, tables: TensionTables, blow: Blow, target: int) -> Preview:
    struck = fight.units[after_guard(fight, tables, fight.actor, blow.melee, target)]
    lands, removes, kills = _forecast(tables.house, blow, struck)
    return Preview(lands, removes, 0.0, kills, kills * struck.max_hp)


@inlined
def struck_by(
    fight: TensionState, tables: TensionTables, who: int, ability: Ability, target: int
) -> int:
    if is_area(ability):
        return targets_of(fight, tables, who, ability)
    return bit(
        after_guard(fight, tables, who, ability.melee, target) if ability.strikes else target
    )


@inlined
def forecast(
    house: House, attacker: TensionUnit, ability: Ability, target: TensionUnit
) -> tuple[float, float, float]:
    """One strike's chance to land, expected HP removed, and chance to drop the target."""
    return _forecast(house, blow_of(house, attacker, ability), target)


@inlined
def _forecast(house: House, blow: Blow, target: TensionUnit) -> tuple[float, float, float]:
    face = 0.05
    if target.stance == EVADING:
        face *= 1.0 - chance_of(house.evade_on, house.evade_die)
    hits = hit_faces(house, blow, target)
    if not blow.damages:
        return face * hits, 0.0, 0.0
    crits = min(blow.crit_faces, hits)
    over_defence = margin(blow, target)
    plain = min(softened(house, blow, target, over_defence), target.hp)
    total, deadly = 0, 0
    if blow.crit_faces:
        total, deadly = _over_crit_die(house, blow, target, crit_base(house, over_defence))
    # Counted in pairs of a d20's face and a face of the crit's die.
    plain_ways, way = (hits - crits) * house.crit_die, face * blow.crit_way
    damage = plain_ways * plain + crits * total
    drops = plain_ways * (plain == target.hp) + crits * deadly
    return face * hits, way * damage, way * drops


@inlined
def _over_crit_die(house: House, blow: Blow, target: TensionUnit, base: int) -> tuple[int, int]:
    """HP removed, summed over the faces of a crit's die, and how many faces drop the target."""
    step = times = house.crit_multiplier
    if target.stance == BLOCKING:
        step = quotient(times, house.block_divisor)
        if step * house.block_divisor != times:
            return _face_by_face(house, blow, target, base)
    # Damage climbs in equal steps until it meets a ceiling, so the sum has a closed form.
    last = base + house.crit_die
    ceiling = min(softened(house, blow, target, last * times), target.hp)
    foot = max(base, 0)
    top = max(quotient(ceiling + step - 1, step) - 1, foot)
    at_ceiling = max(last - top, 0)
    total = step * (top - foot) * (top + foot + 1) // 2 + at_ceiling * ceiling
    return total, at_ceiling if ceiling == target.hp else 0


@cold
def _face_by_face(house: House, blow: Blow, target: TensionUnit, base: int) -> tuple[int, int]:
    total = deadly = 0
    for face in range(1, house.crit_die + 1):
        damage = softened(house, blow, target, (base + face) * house.crit_multiplier)
        total += min(damage, target.hp)
        deadly += damage >= target.hp
    return total, deadly


@inlined
def _restored(healer: TensionUnit, ability: Ability, target: TensionUnit) -> int:
    restored = 0
    for at in range(ability.effect_count):
        effect = ability.effects[at]
        if effect.kind == REVIVE:
            restored += revival(target, effect.amount)
        elif effect.kind == HEAL:
            restored += healing(healer, ability, effect.amount, target)
    return min(restored, target.max_hp - target.hp)


@cold
def _chance_of_feat(fight: TensionState, tables: TensionTables, move: int) -> float:
    if move < ESCAPE:
        return 1.0
    if move == ESCAPE:
        feat = tables.hazards[fight.units[fight.actor].hazard].escape
    else:
        feat = tables.interactions[move - FIRST_INTERACTION].feat
    return chance_of(least_roll_for(fight, tables, fight.actor, feat), tables.house.feat_die)
