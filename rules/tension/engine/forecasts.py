"""The exact odds of one hit at one target."""

from ...engine.bits import quotient
from ...engine.expressions import amount_case
from ...engine.kernel import apart, cold, inlined
from .hits import reflects
from .records import AbilityRecord, TensionHouse, TensionTables
from .state import BEST, BLOCKING, EVADING, NO_STAT, SURE, WORST, TensionState, TensionUnit
from .stats import chance_of, feat_score
from .strike import (
    Blow,
    blow_at,
    blow_of,
    crit_base,
    damage_of,
    hit_faces,
    hit_percent,
    margin,
    softened,
)

Odds = tuple[float, float, float]
"""The chance that one hit lands, that it is a crit, and that a save leaves half of it."""
Forecast = tuple[float, float, float]
"""The chance to land, the expected HP removed, and the chance to drop the target."""


@inlined
def forecast(
    house: TensionHouse, attacker: TensionUnit, ability: AbilityRecord, target: TensionUnit
) -> Forecast:
    """For one strike that no trait or shield alters."""
    return forecast_blow(house, blow_of(house, attacker, ability), target)


@inlined
def chance_of_each_face(house: TensionHouse, target: TensionUnit) -> float:
    """That a d20 shows a given face, and the target does not evade."""
    return house.evading_face if target.stance == EVADING else 0.05


@inlined
def forecast_blow(house: TensionHouse, blow: Blow, target: TensionUnit) -> Forecast:
    face, hits = chance_of_each_face(house, target), hit_faces(house, blow, target)
    if not blow.damages:
        return face * hits, 0.0, 0.0
    crits = min(blow.crit_faces, hits)
    over_defence = margin(blow, target)
    plain = min(softened(house, blow, target, over_defence), target.hp)
    total, deadly = 0, 0
    if blow.crit_faces:
        total, deadly = _over_crit_die(house, blow, target, crit_base(house, over_defence))
    # Counted in pairs of a d20's face and a face of the crit's die.
    plain_ways, way = (hits - crits) * house.crit_die, face * house.crit_way
    damage = plain_ways * plain + crits * total
    drops = plain_ways * (plain == target.hp) + crits * deadly
    return face * hits, way * damage, way * drops


@inlined
def _over_crit_die(
    house: TensionHouse, blow: Blow, target: TensionUnit, base: int
) -> tuple[int, int]:
    """HP removed, summed over the faces of a crit's die, and how many faces drop the target."""
    step, cap = house.crit_multiplier, blow.cap
    if target.stance == BLOCKING:
        step, cap = house.blocked_multiplier, quotient(cap, house.block_divisor)
        if not step:
            return _face_by_face(house, blow, target, base)
    # Damage climbs in equal steps until it meets a ceiling, so the sum has a closed form.
    ceiling, foot = min(cap, target.hp), max(base, 0)
    faces = max(house.crit_die + base - foot, 0)
    climbing = min(max(quotient(ceiling + step - 1, step) - 1 - foot, 0), faces)
    total = (step * climbing * (2 * foot + climbing + 1) >> 1) + (faces - climbing) * ceiling
    return total, faces - climbing if ceiling == target.hp else 0


@cold
def _face_by_face(
    house: TensionHouse, blow: Blow, target: TensionUnit, base: int
) -> tuple[int, int]:
    total = deadly = 0
    for face in range(1, house.crit_die + 1):
        damage = softened(house, blow, target, (base + face) * house.crit_multiplier)
        total += min(damage, target.hp)
        deadly += damage >= target.hp
    return total, deadly


@inlined
def odds_to_land(
    fight: TensionState,
    tables: TensionTables,
    who: int,
    ability: AbilityRecord,
    blow: Blow,
    whom: int,
) -> Odds:
    house, target = tables.house, fight.units[whom]
    if ability.save.stat != NO_STAT:
        score, saves = feat_score(fight, tables, whom, ability.save.stat), 0.0
        for case in range(ability.save.against.cases):
            needed, chance = amount_case(fight, tables, ability.save.against, (who, whom, 0), case)
            saves += chance * chance_of(needed - score, house.feat_die)
        return 1.0 - saves, 0.0, saves if ability.save.halves else 0.0
    if blow.luck & SURE:
        return 1.0, _with_luck(blow.crit * blow.damages, blow.luck & ~SURE), 0.0
    accuracy, stays = hit_percent(house, blow, target), 20 * chance_of_each_face(house, target)
    crits = _with_luck(min(blow.crit, accuracy) * blow.damages, blow.luck)
    return stays * _with_luck(accuracy, blow.luck), stays * crits, 0.0


@inlined
def _with_luck(percent: int, luck: int) -> float:
    """That the die which counts is among so many of the top faces."""
    once = percent / 100
    return once * once if luck == WORST else once * (2 - once) if luck == BEST else once


@inlined
def hit_cases(house: TensionHouse, ability: AbilityRecord, odds: Odds) -> int:
    """The ways that one hit which does something can go."""
    return int(ability.more_power.cases) * _kinds_of_hit(house, odds)


@inlined
def is_crit(house: TensionHouse, odds: Odds, case: int) -> bool:
    return odds[1] > 0 and case % _kinds_of_hit(house, odds) > 0


@inlined
def _kinds_of_hit(house: TensionHouse, odds: Odds) -> int:
    return 1 + (int(house.crit_die) if odds[1] else int(odds[2] > 0))


@apart
def forecast_one_hit(
    fight: TensionState, tables: TensionTables, who: int, ability: AbilityRecord, whom: int
) -> Forecast:
    """Whatever alters it."""
    house, target = tables.house, fight.units[whom]
    if reflects(fight, tables, ability, whom):
        return 0.0, 0.0, 0.0
    blow = blow_at(fight, tables, who, ability, whom)
    odds = odds_to_land(fight, tables, who, ability, blow, whom)
    removed = drops = 0.0
    for case in range(ability.more_power.cases if blow.damages else 0):
        power, share = amount_case(fight, tables, ability.more_power, (who, whom, 0), case)
        for kind in range(_kinds_of_hit(house, odds)):
            damage, chance, _ = _hit_of_kind(house, blow, target, odds, power, kind)
            lost = min(max(damage - target.shield, 0), target.hp)
            removed += share * chance * lost
            drops += share * chance * (lost == target.hp)
    return odds[0], removed, drops


@inlined
def _hit_of_kind(
    house: TensionHouse, blow: Blow, target: TensionUnit, odds: Odds, power: int, kind: int
) -> tuple[int, float, bool]:
    """Kind 0 is an ordinary hit. The rest are the faces of a crit's die, or a save's half."""
    halved = kind > 0 and not odds[1]
    face = 0 if halved else kind
    chance = odds[2] if halved else odds[1] * house.crit_way if face else odds[0] - odds[1]
    return int(damage_of(house, blow, target, power, face, halved)), chance, not halved


@inlined
def hit_case(
    fight: TensionState,
    tables: TensionTables,
    ability: AbilityRecord,
    strike: tuple[int, int, Blow, Odds],
    case: int,
) -> tuple[int, float, bool]:
    """Its damage before any shield, its chance, and whether its effects follow."""
    who, whom, blow, odds = strike
    house, kinds = tables.house, _kinds_of_hit(tables.house, odds)
    power, chance = amount_case(fight, tables, ability.more_power, (who, whom, 0), case // kinds)
    damage, share, whole = _hit_of_kind(house, blow, fight.units[whom], odds, power, case % kinds)
    return damage * blow.damages, chance * share, whole
