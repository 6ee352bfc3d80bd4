"""Whom an ability can be aimed at, and whom it then touches."""

from ...engine.bits import bit, each, first, has, only_if, size
from ...engine.expressions import holds
from ...engine.kernel import cold, compiled, inlined
from ...engine.rounds import allies_of, foes_of
from .occasions import occasion_of
from .permissions import permitted
from .presence import fallen_on
from .reach import after_guard, within_reach
from .records import AbilityRecord, TensionTables
from .state import (
    ALLIES,
    ALLY,
    ATTACKER,
    FALLEN,
    FIRST_CUSTOM,
    FOE,
    FOES,
    NO_STAT,
    SELF,
    TensionState,
)
from .stats import ability_of, reserve


@inlined
def is_area(ability: AbilityRecord) -> bool:
    return ability.aim == FOES or ability.aim == ALLIES


@inlined
def struck_by(
    fight: TensionState, tables: TensionTables, who: int, ability: AbilityRecord, target: int
) -> int:
    """Those whom it touches when that target is chosen."""
    if is_area(ability):
        return _legal_targets(fight, tables, who, ability, True)
    if ability.max_targets:
        return _several(fight, tables, who, ability, target)
    if ability.strikes:
        return bit(after_guard(fight, tables, who, ability.melee, target))
    return bit(target)


@inlined
def first_struck(fight: TensionState, ability: AbilityRecord, targets: int, target: int) -> int:
    """Of the `targets` that it touches when that one is chosen."""
    return target if ability.max_targets else first(targets | bit(fight.count - 1))


@cold
def _several(
    fight: TensionState, tables: TensionTables, who: int, ability: AbilityRecord, target: int
) -> int:
    legal = _legal_targets(fight, tables, who, ability, True)
    touched = bit(target)
    while size(touched) < ability.max_targets and legal & ~touched:
        rest = legal & ~touched
        touched |= bit(first(rest & -bit(target) or rest))
    return touched


@inlined
def targets_of(fight: TensionState, tables: TensionTables, who: int, ability: AbilityRecord) -> int:
    """Those whom it can choose among or, for an area, all whom it would touch."""
    targets = _legal_targets(fight, tables, who, ability, ability.aim == FOES)
    if ability.aim == FOE and ability.strikes and not ability.max_targets:
        return after_taunts(fight, tables, who, targets)
    return targets


@inlined
def after_taunts(fight: TensionState, tables: TensionTables, who: int, targets: int) -> int:
    taunters = 0
    for kind in each(fight.units[who].custom & tables.taunts):
        taunters |= bit(fight.extras[who].statuses[kind - FIRST_CUSTOM].source)
    return targets & taunters or targets


@compiled
def _legal_targets(
    fight: TensionState, tables: TensionTables, who: int, ability: AbilityRecord, area: bool
) -> int:
    if ability.aim == FOE or ability.aim == FOES:
        reach = within_reach(fight, tables, who, ability.melee, area or not ability.strikes)
        targets = foes_of(fight, who) & reach
        targets = targets if ability.strikes else _affected(fight, tables, ability, targets)
    elif ability.aim == ALLY and not ability.interrupt:
        targets = _affected(fight, tables, ability, allies_of(fight, who))
    else:
        targets = _rarer_targets(fight, tables, who, ability)
    for whom in each(only_if(targets, ability.target_filter.stop > 0)):
        if not holds(fight, tables, ability.target_filter, (who, whom, 0)):
            targets &= ~bit(whom)
    if tables.has_permissions:
        return permitted(fight, tables, who, occasion_of(ability, who, who), targets)
    return targets


@cold
def _rarer_targets(
    fight: TensionState, tables: TensionTables, who: int, ability: AbilityRecord
) -> int:
    friends = bit(who) if ability.aim == SELF else allies_of(fight, who)
    if ability.answers or ability.makes_hit or ability.makes_miss:
        strike = ability_of(fight, tables, fight.turn, fight.units[fight.turn].declared)
        if ability.answers and not ability.answers & strike.kinds:
            return 0
        is_rolled = strike.strikes and strike.save.stat == NO_STAT
        if (ability.makes_hit or ability.makes_miss) and not is_rolled:
            return 0
    if ability.makes_hit:
        return friends & bit(fight.turn)
    if ability.makes_miss:
        return friends & fight.strike.targets
    if ability.aim == ATTACKER:
        reach = within_reach(fight, tables, who, ability.melee, False)
        answers = ability.answers_actions or has(fight.strike.targets, who)
        return only_if(reach & foes_of(fight, who) & bit(fight.turn), answers)
    if ability.aim == FALLEN:
        return fallen_on(fight, fight.sides[fight.units[who].side])
    return _affected(fight, tables, ability, friends)


@compiled
def _affected(
    fight: TensionState, tables: TensionTables, ability: AbilityRecord, group: int
) -> int:
    """Those on whom at least one of its effects would not be wasted."""
    if ability.always_acts:
        return group
    affected = (fight.wounded if ability.heals else 0) | (~fight.hidden if ability.hides else 0)
    for who in each(group if ability.restores or ability.reveals else group & fight.ailing):
        unit = fight.units[who]
        drained = ability.restores and unit.charges < reserve(fight, tables, who)
        if (
            drained
            or (unit.afflicted | unit.custom) & ability.cures
            or (ability.reveals and unit.invisible)
        ):
            affected |= bit(who)
    return group & affected
