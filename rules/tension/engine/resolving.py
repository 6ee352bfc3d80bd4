"""An ability at its targets: each hit, or each target of help, and then what follows its use."""

from ...engine.bits import bit, each, first, has
from ...engine.expressions import roll_amount
from ...engine.journal import note
from ...engine.kernel import apart, inlined
from ...engine.words import FIZZLES
from ...limits import MAX_HITS
from .hits import GLANCING, LANDED, SAVED, after_reflection, raise_miss, roll_hit
from .occasions import PAID, set_occasion, with_fact
from .reach import out_of_reach
from .records import AbilityRecord, TensionTables
from .state import STRIKERS_EVENTS, TARGETED, TensionState
from .traits import review_conditions
from .triggers import CANCELLED, GLANCED, IN_ACTION, before_it_lands, run_effects

Aim = tuple[int, int, int, int]
"""The targets, the one to start with, those that cannot be missed, and those that cannot be hit."""


@inlined
def resolve_action(
    fight: TensionState, tables: TensionTables, who: int, ability: AbilityRecord, aim: Aim
) -> None:
    unusual = fight.altered & (aim[0] | bit(who)) | fight.wary & aim[0]
    unusual |= fight.units[who].hears & STRIKERS_EVENTS
    if tables.is_elaborate | ability.is_elaborate | (unusual != 0):
        resolve(fight, tables, who, ability, aim, IN_ACTION)
        return
    # The same, with all left out that a plain strike or heal cannot have.
    for whom in each(aim[0] & ~aim[3]):
        if has(fight.standing, whom) or not ability.strikes:
            _hit(fight, tables, ability, (who, whom, IN_ACTION), has(aim[2], whom), True)


@apart
def resolve(
    fight: TensionState,
    tables: TensionTables,
    who: int,
    ability: AbilityRecord,
    aim: Aim,
    flags: int,
) -> None:
    paid = 0 if ability.from_effect or fight.share else int(fight.extras[who].paid)
    facts = with_fact(ability.facts, PAID, paid)
    before = set_occasion(fight, (who + 1, aim[1] + 1, ability.kinds, facts))
    _resolve(fight, tables, who, ability, aim, flags)
    set_occasion(fight, before)


@inlined
def _resolve(
    fight: TensionState,
    tables: TensionTables,
    who: int,
    ability: AbilityRecord,
    aim: Aim,
    flags: int,
) -> None:
    if not ability.from_effect:
        review_conditions(fight, tables)
    targets, chosen, sure_hits, sure_misses = aim
    hits = min(roll_amount(fight, tables, ability.hit_count, (who, chosen, 0), chosen), MAX_HITS)
    rest, total, kinds = targets & ~sure_misses, 0, int(ability.kinds)
    while rest and hits:
        target = first(rest & -bit(chosen) or rest)
        rest &= ~bit(target)
        whom = target
        if has(fight.altered, target):
            whom = after_reflection(fight, tables, who, ability, target)
        if ability.strikes and _can_strike(fight, who, whom):
            answer = before_it_lands(fight, tables, TARGETED, whom, (who, 0, ability.kinds))
            if fight.redirected and not fight.answering:
                whom, fight.redirected = int(fight.redirected) - 1, 0
            if not has(fight.standing | fight.dying, who):
                note(fight, tables, (FIZZLES, who, who, 0, 0))
                return
            if answer == CANCELLED:
                targets &= ~bit(target)
                continue
        saves = 0
        for _ in range(hits):
            if ability.strikes and not _can_strike(fight, who, whom):
                break
            sure = has(sure_hits, target)
            fight.other, fight.kinds = whom + 1, ability.kinds
            result, lost = _hit(fight, tables, ability, (who, whom, flags), sure, False)
            total, saves, kinds = total + lost, saves + (result == SAVED), kinds | fight.kinds
            if result <= SAVED:
                raise_miss(fight, tables, ability, who, whom)
        if saves == hits:
            targets &= ~bit(target)
    if ability.on_use.stop:
        fight.other, fight.kinds = chosen + 1, kinds
        context = (who, chosen, total, who, ability.kinds, flags)
        run_effects(fight, tables, ability.on_use, context, targets)


@inlined
def _can_strike(fight: TensionState, who: int, whom: int) -> bool:
    within_reach = has(fight.standing & ~out_of_reach(fight, who), whom)
    return within_reach and has(fight.standing | fight.dying, who)


@inlined
def _hit(
    fight: TensionState,
    tables: TensionTables,
    ability: AbilityRecord,
    between: tuple[int, int, int],
    sure: bool,
    plain: bool,
) -> tuple[int, int]:
    """One hit, or one target of help, with its effects. `between` ends with their flags."""
    who, whom, flags = between
    result, lost = LANDED, 0
    if ability.strikes:
        result, lost = roll_hit(fight, tables, ability, (who, whom), sure, plain)
    if ability.on_hit.stop and result >= GLANCING:
        flags |= GLANCED * (result == GLANCING and ability.needs_damage)
        context = (who, whom, lost, who, ability.kinds, flags)
        run_effects(fight, tables, ability.on_hit, context, bit(whom))
    return result, lost
