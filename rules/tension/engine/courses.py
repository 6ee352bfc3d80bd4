"""An ability followed through every way that its dice can fall: its hits, and its own effects.

Each target's HP is followed exactly. Anybody else whom an effect reaches is taken as it stands.
"""

from typing import Any

from ...engine.bits import bit, each, has, size
from ...engine.expressions import Scope, amount_case, holds, mean_amount
from ...engine.kernel import apart, compiled, inlined
from ...engine.scratch import SCRATCH, scratch_floats, scratch_tallies
from ...engine.state import Span
from ...engine.words import DOWN, STANDING
from ...limits import MAX_COMBATANTS, MAX_HITS, MAX_TIMES
from .effects import about_whom, picked, possible_recipients
from .forecasts import hit_case, hit_cases, odds_to_land
from .hits import reflects
from .occasions import occasion_of, set_occasion
from .records import AbilityRecord, Clause, EffectRecord, TensionTables
from .state import NO_STAT, TO_RANDOM_FOE, TO_REST, TO_SAME, TO_TARGET, TensionState
from .stats import ability_of, armed
from .strike import blow_at, healing_by, revival
from .verbs import ADD, HEAL, HURT, ONE_OF, REVIVE, SET, STRIKE, strike_row

Floats = Any
"""A row of scratch space."""
_LOST, _GAINED, _DROPPED = 0, MAX_COMBATANTS, 2 * MAX_COMBATANTS
"""Where each part of the tallies starts. It has an entry for each combatant."""

Course = tuple[int, int, int, bool, float]
"""The target; the first target, for whom `hits` is worked out; those on whom its `on_use` is
counted; whether effects are counted; and the chance that a hit spares it, as from a status, which
is 1 for a true forecast."""


@apart
def expect_in_full(
    fight: TensionState, tables: TensionTables, move: int, targets: int, chosen: int, effects: bool
) -> tuple[float, float, float, float, float]:
    """As an `Expectation`, but with the targets' chances added up."""
    ability, tallies = ability_of(fight, tables, fight.actor, move), scratch_tallies()
    _clear(fight, tallies)
    chance, left = 0.0, targets
    for whom in each(targets):
        left &= ~bit(whom)
        among = bit(whom) | (0 if left else ~targets)
        before = set_occasion(fight, occasion_of(ability, int(fight.actor), whom))
        chance += _follow(fight, tables, ability, (whom, chosen, among, effects, 1.0), tallies)[0]
        set_occasion(fight, before)
    damage = healed = drops = bounty = 0.0
    for who in range(fight.count):
        unit, dropped = fight.units[who], min(tallies[_DROPPED + who], 1.0)
        damage += min(tallies[_LOST + who], unit.hp)
        healed += min(tallies[_GAINED + who], unit.max_hp - unit.hp)
        drops, bounty = drops + dropped, bounty + dropped * unit.max_hp
    return chance, damage, healed, drops, bounty


@compiled
def chance_to_stand(
    fight: TensionState,
    tables: TensionTables,
    ability: AbilityRecord,
    whom: int,
    chosen: int,
    spared: float,
) -> float:
    """That the target of a strike stands, and that every hit has spared it."""
    tallies = scratch_tallies()
    _clear(fight, tallies)
    before = set_occasion(fight, occasion_of(ability, int(fight.actor), whom))
    stands = _follow(fight, tables, ability, (whom, chosen, 0, False, spared), tallies)[1]
    set_occasion(fight, before)
    return stands


@inlined
def _clear(fight: TensionState, tallies: Floats) -> None:
    for who in range(fight.count):
        tallies[_LOST + who] = tallies[_GAINED + who] = tallies[_DROPPED + who] = 0.0


@inlined
def _add(row: Floats, highest: int, at: int, chance: float) -> int:
    """The row counts as far as `highest`. Gives how far it counts now."""
    at = min(at, SCRATCH - 1)
    for empty in range(highest + 1, at + 1):
        row[empty] = 0.0
    row[at] += chance
    return max(highest, at)


@apart
def _follow(
    fight: TensionState,
    tables: TensionTables,
    ability: AbilityRecord,
    course: Course,
    tallies: Floats,
) -> tuple[float, float]:
    """The chance that it lands at least once, and that the target stands and is spared."""
    whom, chosen, among, with_effects, spared = course
    target = fight.units[whom]
    if reflects(fight, tables, ability, whom):
        return 0.0, 1.0
    hp, shield = int(target.hp), int(target.shield) * ability.strikes
    outcomes, one_hit = scratch_floats(), scratch_floats()
    count, lands, does = _one_hit(fight, tables, ability, whom, hp + shield, outcomes, one_hit)
    # The chance of each total so far: of damage with what a shield took, or else of healing.
    totals, further, highest = scratch_floats(), scratch_floats(), 0
    totals[0] = 1.0
    sign = -1 if _is_foe(fight, whom) else 1
    earlier = 0.0  # the mean damage to earlier targets, for `damage` in `on_use`
    for other in each(~among & fight.standing if with_effects else 0):
        earlier += tallies[_LOST + other]
    goes_on, never, lands_once, stands = 1.0, 1.0, 0.0, 0.0
    for hits in range(MAX_HITS + 1):
        stops = _chance_of_hits(fight, tables, ability, chosen, hits)
        lands_once += stops * (1.0 - never)
        for so_far in range(highest + 1 if stops else 0):
            moved, weight = max(so_far - shield, 0), stops * totals[so_far]
            stands += weight * (moved < hp)
            for way in range(ability.ways_on_use if with_effects and weight else 0):
                damage = moved * ability.strikes + int(earlier + 0.5)
                reaches = lands if ability.save.stat != NO_STAT else 1.0
                start = (whom, hp + sign * moved, damage, among, way, ability.ways_on_use)
                _follow_effects(
                    fight, tables, ability.on_use, start, (weight, reaches), further, tallies
                )
        goes_on -= stops
        if goes_on < 1e-12:
            break
        never *= 1.0 - lands
        for so_far in range(highest, -1, -1):
            before, left = totals[so_far], hp - max(so_far - shield, 0)
            if not before or (ability.strikes and left <= 0):
                continue
            if hits and ability.power_follows_hp:
                suppose(fight, whom, left)
                count = _one_hit(fight, tables, ability, whom, hp + shield, outcomes, one_hit)[0]
                suppose(fight, whom, hp)
            totals[so_far] = before * (1.0 - does)
            for at in range(count):
                outcome, chance = int(outcomes[at]), before * one_hit[at]
                total = min(so_far + (outcome >> 1), hp + shield)
                lost = max(total - shield, 0) - (hp - left)
                tallies[_LOST + whom] += goes_on * chance * lost
                tallies[_DROPPED + whom] += goes_on * chance * (0 < lost == left)
                if outcome & 1 and (lost or not ability.needs_damage):
                    chance *= spared
                if not (outcome & 1 and with_effects and ability.ways_on_hit):
                    highest = _add(totals, highest, total, chance)
                    continue
                for way in range(ability.ways_on_hit):
                    start = (whom, left - lost, lost, -1, way, ability.ways_on_hit)
                    share, farthest = _follow_effects(
                        fight,
                        tables,
                        ability.on_hit,
                        start,
                        (goes_on * chance, 1.0),
                        further,
                        tallies,
                    )
                    for more in range(farthest + 1):
                        is_down = sign < 0 and more == left - lost
                        after = hp + shield if is_down else total + more
                        highest = _add(totals, highest, after, chance * share * further[more])
    return lands_once, stands


@apart
def _one_hit(
    fight: TensionState,
    tables: TensionTables,
    ability: AbilityRecord,
    whom: int,
    most: int,
    outcomes: Floats,
    chances: Floats,
) -> tuple[int, float, float]:
    """Fills in its outcomes, each as twice its damage plus 1 if its effects follow.

    Gives how many there are, the chance that it lands, and that it does anything.
    """
    who, hardest, lands, does = int(fight.actor), -1, 1.0, 1.0
    if ability.strikes:
        blow = blow_at(fight, tables, who, ability, whom)
        odds = odds_to_land(fight, tables, who, ability, blow, whom)
        lands, does = odds[0], odds[0] + odds[2]
        for case in range(hit_cases(tables.house, ability, odds)):
            damage, chance, whole = hit_case(fight, tables, ability, (who, whom, blow, odds), case)
            hardest = _add(chances, hardest, 2 * min(damage, most) + whole, chance)
    else:
        hardest = _add(chances, hardest, 1, 1.0)
    count = 0
    for outcome in range(hardest + 1):  # closed up, as few of them have any chance
        if chances[outcome]:
            outcomes[count], chances[count] = outcome, chances[outcome]
            count += 1
    return count, lands, does


@inlined
def _is_foe(fight: TensionState, who: int) -> bool:
    return fight.units[who].side != fight.units[fight.actor].side


@inlined
def _chance_of_hits(
    fight: TensionState, tables: TensionTables, ability: AbilityRecord, whom: int, hits: int
) -> float:
    total = 0.0
    for case in range(ability.hit_count.cases):
        scope = (int(fight.actor), whom, 0)
        count, chance = amount_case(fight, tables, ability.hit_count, scope, case)
        total += chance * (min(count, MAX_HITS) == hits)
    return total


@apart
def _follow_effects(
    fight: TensionState,
    tables: TensionTables,
    clauses: Span,
    start: tuple[int, int, int, int, int, int],
    weights: tuple[float, float],
    moved: Floats,
    tallies: Floats,
) -> tuple[float, int]:
    """One way through a list. Fills `moved` with the chance of each change to the target's HP.

    `start` is the target, its HP, `damage`, those who count, and which way of how many this is.
    `weights` are the chance of this start, and that the target takes effects at all.
    Gives the chance of this way, and the largest change.
    """
    whom, hp, damage, among, way, ways = start
    who, unit = int(fight.actor), fight.units[whom]
    real_hp, presence, standing = int(unit.hp), int(unit.presence), int(fight.standing)
    sign, highest = -1 if _is_foe(fight, whom) else 1, 0
    suppose(fight, whom, hp)
    share = _chance_of_way(fight, tables, clauses, (who, whom, damage), way, ways)
    moved[0], at = 1.0, int(clauses.start) if share else int(clauses.stop)
    again = 0
    while at < clauses.stop:
        clause = tables.clauses[at]
        effect = tables.effects[clause.effects.start]
        leader = tables.clauses[clause.leader]
        again = again or min(
            int(mean_amount(fight, tables, clause.times, (who, whom, damage)) + 0.5), MAX_TIMES
        )
        happens, again = again > 0 and clause.moves_hp, max(again - 1, 0)
        if not again:
            at, way = _next_clause(tables, at, way)
        for so_far in range(highest if happens else -1, -1, -1):
            before = moved[so_far]
            if not before:
                continue
            suppose(fight, whom, hp + sign * so_far)
            group = possible_recipients(fight, leader, (who, whom, damage, who, 0, 0), bit(whom))
            for other in each(group & among):
                odds = before * chance_to_reach(fight, tables, clause, (who, whom, damage), other)
                odds *= weights[1] if clause.to == TO_TARGET else 1.0
                if not odds:
                    continue
                scope = (who, about_whom(clause, whom, other), damage)
                case, cases = 0, 1
                while case < cases:
                    change, chance, cases = _change_by(fight, tables, effect, scope, other, case)
                    case += 1
                    weight = weights[0] * share * odds * chance
                    tallies[(_LOST if _is_foe(fight, other) else _GAINED) + other] += (
                        weight * change
                    )
                    if _is_foe(fight, other) and change == fight.units[other].hp:
                        tallies[_DROPPED + other] += weight
                    if other == whom and change:
                        moved[so_far] -= odds * chance
                        highest = _add(moved, highest, so_far + change, odds * chance)
    unit.hp, unit.presence, fight.standing = real_hp, presence, standing
    return share, highest


@compiled
def chance_to_reach(
    fight: TensionState, tables: TensionTables, clause: Clause, scope: Scope, whom: int
) -> float:
    """That one of an ability's effects goes to `whom`, as things stand."""
    if clause.to != TO_SAME and clause.to != TO_REST:
        return _chance_among(fight, tables, clause, scope, whom, bit(scope[1]))
    leader, context = tables.clauses[clause.leader], (scope[0], scope[1], 0, scope[0], 0, 0)
    chance = _chance_among(fight, tables, leader, scope, whom, bit(scope[1]))
    if clause.to == TO_REST:
        chance = has(possible_recipients(fight, leader, context, bit(scope[1])), whom) - chance
    return chance * _chance_among(fight, tables, clause, scope, whom, bit(whom))


@compiled
def _chance_among(
    fight: TensionState,
    tables: TensionTables,
    clause: Clause,
    scope: Scope,
    whom: int,
    targets: int,
) -> float:
    who, target, damage = scope
    group = possible_recipients(fight, clause, (who, target, damage, who, 0, 0), targets)
    if clause.pick:
        group = picked(fight, tables, clause, scope, group)
    about = (who, about_whom(clause, target, whom), damage)
    if not (has(group, whom) and holds(fight, tables, clause.condition, about)):
        return 0.0
    return clause.chance / 100 / (size(group) if clause.to >= TO_RANDOM_FOE or clause.pick else 1)


@inlined
def suppose(fight: TensionState, who: int, hp: int) -> None:
    """So that conditions and amounts read the HP that it would have by then."""
    fight.units[who].hp, fight.units[who].presence = max(hp, 0), STANDING if hp > 0 else DOWN
    fight.standing = fight.standing & ~bit(who) | bit(who) * (hp > 0)


@inlined
def _next_clause(tables: TensionTables, at: int, way: int) -> tuple[int, int]:
    """A way has a digit for each `one_of` that it meets: which list, or last of all none."""
    clause = tables.clauses[at]
    lists = int(clause.effects.stop - clause.effects.start)
    if tables.effects[clause.effects.start].kind != ONE_OF:
        return int(clause.following), way
    digit, way = way % (lists + 1), way // (lists + 1)
    if digit == lists:
        return int(clause.following), way
    return int(tables.effects[clause.effects.start + digit].what), way


@compiled
def _chance_of_way(
    fight: TensionState,
    tables: TensionTables,
    clauses: Span,
    scope: tuple[int, int, int],
    way: int,
    ways: int,
) -> float:
    """Ways that differ only in digits which they never use count as the first of them."""
    chance, at = 1.0, int(clauses.start)
    while ways > 1 and at < clauses.stop:
        clause = tables.clauses[at]
        if tables.effects[clause.effects.start].kind == ONE_OF:
            lists = int(clause.effects.stop - clause.effects.start)
            happens = holds(fight, tables, clause.condition, scope) * clause.chance / 100
            chance *= happens / lists if way % (lists + 1) < lists else 1.0 - happens
        at, way = _next_clause(tables, at, way)
    return 0.0 if way else chance


@compiled
def _change_by(
    fight: TensionState,
    tables: TensionTables,
    effect: EffectRecord,
    scope: tuple[int, int, int],
    whom: int,
    case: int,
) -> tuple[int, float, int]:
    """The HP that one case takes from a foe or gives a friend; its chance; how many cases."""
    who, unit, kind = scope[0], fight.units[whom], effect.kind
    if kind == SET or kind == ADD:
        amount, chance = amount_case(fight, tables, effect.total, scope, case)
        gain = min(max(amount + unit.hp * (kind == ADD), 1), unit.max_hp) - unit.hp
        change = max(-gain if _is_foe(fight, whom) else gain, 0) if unit.hp else 0
        return int(change), chance, int(effect.total.cases)
    if _is_foe(fight, whom) != (kind == HURT or kind == STRIKE):
        return 0, 0.0, 1
    if kind == REVIVE:
        return int(revival(unit, effect.amount)), 1.0, 1
    if kind == STRIKE:
        ability = armed(fight, tables, who, tables.strikes[strike_row(fight, tables, effect, who)])
        if not ability.damages or reflects(fight, tables, ability, whom):
            return 0, 0.0, 1
        blow = blow_at(fight, tables, who, ability, whom)
        odds = odds_to_land(fight, tables, who, ability, blow, whom)
        damage, chance, _ = hit_case(fight, tables, ability, (who, whom, blow, odds), case)
        lost = min(max(damage * int(ability.hits) - unit.shield, 0), unit.hp)
        return int(lost), chance, hit_cases(tables.house, ability, odds)
    amount, chance = amount_case(fight, tables, effect.total, scope, case)
    amount = healing_by(fight, tables, who, effect, amount) if kind == HEAL else amount
    room = unit.hp if kind == HURT else unit.max_hp - unit.hp
    return int(min(amount, room)), chance, int(effect.total.cases)
