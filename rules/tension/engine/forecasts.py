"""The exact odds of one ability's strikes at one target."""

from ...engine.bits import bit, quotient
from ...engine.kernel import cold, inlined
from ...engine.scratch import SCRATCH, scratch_floats
from .hits import reflects
from .records import Ability, House, TensionTables
from .state import BLOCKING, EVADING, TensionState, TensionUnit
from .stats import chance_of
from .strike import Blow, blow_at, blow_of, crit_base, hit_faces, margin, softened

Forecast = tuple[float, float, float]
"""The chance to land, the expected HP removed, and the chance to drop the target."""


@inlined
def forecast_at(
    fight: TensionState, tables: TensionTables, who: int, ability: Ability, whom: int
) -> Forecast:
    if ability.hits > 1 or ability.deals.stop or fight.altered & (bit(who) | bit(whom)):
        return forecast_hits(fight, tables, who, ability, whom, 1.0)[0]
    return forecast(tables.house, fight.units[who], ability, fight.units[whom])


@inlined
def forecast(
    house: House, attacker: TensionUnit, ability: Ability, target: TensionUnit
) -> Forecast:
    """For one strike that no trait or shield alters."""
    return forecast_blow(house, blow_of(house, attacker, ability), target)


@inlined
def chance_of_each_face(house: House, target: TensionUnit) -> float:
    """That a d20 shows a given face, and the target does not evade."""
    if target.stance == EVADING:
        return 0.05 * (1.0 - chance_of(house.evade_on, house.evade_die))
    return 0.05


@inlined
def forecast_blow(house: House, blow: Blow, target: TensionUnit) -> Forecast:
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


@cold
def forecast_hits(
    fight: TensionState, tables: TensionTables, who: int, ability: Ability, whom: int, spared: float
) -> tuple[Forecast, float]:
    """For any strike. Also the chance that the target stands, and every hit has spared it.

    `spared` is the chance that one hit spares it, as from a status. Give 1 for a true forecast.
    """
    house, target = tables.house, fight.units[whom]
    if reflects(fight, tables, ability, whom):
        return (0.0, 0.0, 0.0), 1.0
    blow = blow_at(fight, tables, who, ability, whom)
    face, hits = chance_of_each_face(house, target), hit_faces(house, blow, target)
    crits = min(blow.crit_faces, hits) if blow.damages else 0
    over_defence = margin(blow, target) if blow.damages else 0
    needs_damage = ability.weapon and house.status_needs_damage
    # The chance of each total of damage so far. A total that drops the target leaves the row.
    totals, highest, deadly = scratch_floats(), 0, target.hp + target.shield
    totals[0] = 1.0
    removed = drops = stands = 0.0
    for left in range(ability.hits - 1, -1, -1):
        for so_far in range(highest, -1, -1):
            before = totals[so_far]
            totals[so_far] = before * (1.0 - face * hits)
            for die in range(house.crit_die + 1 if crits and before else int(before > 0)):
                damage = (crit_base(house, over_defence) + die) * house.crit_multiplier
                total = so_far + softened(house, blow, target, damage if die else over_defence)
                chance = before * face * (crits * blow.crit_way if die else hits - crits)
                lost = min(total, deadly) - max(so_far, target.shield)
                removed += chance * max(lost, 0)
                chance *= spared if lost > 0 or not needs_damage else 1.0
                if total >= deadly:
                    drops += chance
                elif left == 0:
                    stands += chance
                else:
                    total = min(total, SCRATCH - 1)
                    while highest < total:
                        highest += 1
                        totals[highest] = 0.0
                    totals[total] += chance
            stands += totals[so_far] if left == 0 else 0.0
    never = 1.0
    for _ in range(ability.hits):
        never *= 1.0 - face * hits
    return (1.0 - never, removed, drops), stands
