"""The chance that each status of an action really takes hold. Only people's previews ask this."""

from ...engine.bits import each, has
from ...engine.expressions import Scope, amount_case
from ...engine.kernel import compiled, kernel
from ...engine.records import Array, Record
from ...engine.scratch import scratch_floats
from .courses import chance_to_reach, chance_to_stand, suppose
from .forecasts import hit_case, hit_cases, is_crit, odds_to_land
from .hits import reflects
from .occasions import occasion_of, set_occasion
from .records import AbilityRecord, Clause, DiceRecord, EffectRecord, TensionTables
from .state import CRIT_KIND, NONE, SEVERE, TO_OTHER, TO_REST, TO_TARGET, TensionState
from .stats import ability_of, chance_of
from .statuses import REDUCTIONS, TAKES_HOLD_ON, edge, resistance
from .strike import blow_at
from .targets import first_struck, struck_by
from .verbs import GIVE_STATUS, INFLICT

OBSTACLES = ("", "immune", "resists", "has it worse already", "reflects the spell")
_IMMUNE, _RESISTS, _HAS_WORSE, _REFLECTS = range(1, len(OBSTACLES))


class ChanceRow(Record):
    whom: int
    status: int
    obstacle: int


@kernel
def status_chances(
    fights: Array, table_array: Array, move: int, target: int, rows: Array, chances: Array
) -> int:
    """Fills in a row and a chance for each target and infliction, and gives how many."""
    fight, tables, count = fights[0], table_array[0], 0
    who = fight.actor
    ability = ability_of(fight, tables, who, move)
    targets = struck_by(fight, tables, who, ability, target)
    chosen = first_struck(fight, ability, targets, target)
    for whom in each(targets):
        for at in range(ability.on_hit.start, ability.on_hit.stop):
            clause = tables.clauses[at]
            for number in range(clause.effects.start, clause.effects.stop):
                effect = tables.effects[number]
                if effect.kind != INFLICT and effect.kind != GIVE_STATUS:
                    continue
                applies = _chance_on_a_hit(fight, tables, ability, clause, effect, whom)
                if clause.to == TO_TARGET or (applies > 0 and TO_OTHER <= clause.to <= TO_REST):
                    row = rows[count]
                    row.whom, share = whom, applies * clause.reached
                    chances[count] = _chance(fight, tables, ability, effect, chosen, share, row)
                    count += 1
    return count


@compiled
def _chance_on_a_hit(
    fight: TensionState,
    tables: TensionTables,
    ability: AbilityRecord,
    clause: Clause,
    effect: EffectRecord,
    whom: int,
) -> float:
    """That the effect goes to a target whom the first hit leaves standing, and gives a stack.

    Its condition and its stacks may ask about that hit: its damage, the HP left, or a crit.
    """
    who, unit = int(fight.actor), fight.units[whom]
    if not ability.strikes:
        return _chance_to_give(fight, tables, ability, clause, effect, (who, whom, 0), False)
    hp, blow = int(unit.hp), blow_at(fight, tables, who, ability, whom)
    odds = odds_to_land(fight, tables, who, ability, blow, whom)
    stands = gets = 0.0
    for case in range(hit_cases(tables.house, ability, odds)):
        damage, chance, whole = hit_case(fight, tables, ability, (who, whom, blow, odds), case)
        lost = max(damage - unit.shield, 0)
        if whole and lost < hp and (lost or not ability.needs_damage or ability.hits > 1):
            scope, crit = (who, whom, int(lost)), is_crit(tables.house, odds, case)
            suppose(fight, whom, hp - lost)
            gets += chance * _chance_to_give(fight, tables, ability, clause, effect, scope, crit)
            suppose(fight, whom, hp)
            stands += chance
    return gets / stands if stands else 0.0


@compiled
def _chance_to_give(
    fight: TensionState,
    tables: TensionTables,
    ability: AbilityRecord,
    clause: Clause,
    effect: EffectRecord,
    scope: Scope,
    crit: bool,
) -> float:
    before = set_occasion(fight, occasion_of(ability, scope[0], scope[1]))
    fight.kinds |= CRIT_KIND * crit
    chance, no_stacks = chance_to_reach(fight, tables, clause, scope, scope[1]), 0.0
    for case in range(effect.total.cases if effect.kind == GIVE_STATUS else 0):
        stacks, share = amount_case(fight, tables, effect.total, scope, case)
        no_stacks += share * (stacks == 0)
    set_occasion(fight, before)
    return chance * (1.0 - no_stacks)


@compiled
def _chance(
    fight: TensionState,
    tables: TensionTables,
    ability: AbilityRecord,
    effect: EffectRecord,
    chosen: int,
    share: float,
    row: ChanceRow,
) -> float:
    """That it hits, leaves the target standing and takes hold."""
    house = tables.house
    row.status = effect.what
    chance = share * _chance_once_inflicted(fight, tables, effect, row)
    if reflects(fight, tables, ability, row.whom):
        row.obstacle = _REFLECTS
    if ability.strikes:
        stands = chance_to_stand(fight, tables, ability, row.whom, chosen, 1.0)
        chance = stands - chance_to_stand(fight, tables, ability, row.whom, chosen, 1.0 - chance)
    works = chance_of(house.interrupt_on, house.interrupt_die) if ability.interrupt else 1.0
    return max(works * chance, 0.0)


@compiled
def _chance_once_inflicted(
    fight: TensionState, tables: TensionTables, effect: EffectRecord, row: ChanceRow
) -> float:
    kind = effect.what
    lowered = resistance(fight, tables, row.whom, kind)
    row.obstacle = _IMMUNE if lowered == SEVERE else _RESISTS if lowered else 0
    if effect.kind == GIVE_STATUS:
        return 0.0 if lowered == SEVERE else chance_of(TAKES_HOLD_ON, 4) if lowered else 1.0
    chance = 0.0
    for face in range(len(effect.faces)):
        degree = effect.faces[face] - lowered
        if NONE < degree < fight.units[row.whom].statuses[kind].degree:
            row.obstacle = _HAS_WORSE
        elif degree > NONE and has(REDUCTIONS, kind):
            needed = 1 - edge(fight, tables, fight.actor, row.whom, kind)
            share = _chance_to_roll(tables.statuses[kind].dice[degree], needed)
            row.obstacle = _RESISTS if share < 1 else row.obstacle
            chance += share
        elif degree > NONE:
            chance += 1.0
    return chance / len(effect.faces)


@compiled
def _chance_to_roll(dice: DiceRecord, needed: int) -> float:
    totals, highest = scratch_floats(), 0
    totals[0] = 1.0
    for kind in range(len(dice.counts)):
        sides = int(dice.sides[kind])
        for _ in range(dice.counts[kind]):
            for total in range(highest + sides, -1, -1):
                ways = 0.0
                for before in range(max(total - sides, 0), min(total, highest + 1)):
                    ways += totals[before]
                totals[total] = ways / sides
            highest += sides
    short = 0.0
    for total in range(min(needed - dice.plus, highest + 1)):
        short += totals[total]
    return max(1.0 - short, 0.0)
