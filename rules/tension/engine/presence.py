"""Losing and regaining HP, going down, and entering or leaving a fight."""

from ...engine.bits import bit, each, has, only_if
from ...engine.expressions import roll_amount
from ...engine.journal import note
from ...engine.kernel import cold, compiled, inlined
from ...engine.records import NOBODY
from ...engine.rounds import check_end, sheet_of
from ...engine.words import ABSENT, DOWN, FALLS, HEALS, HOLD, STANDING, VANISHES
from ...limits import MAX_NUMBER
from .records import TensionTables
from .state import (
    BY_HURT,
    BY_SOURCE_DOWN,
    CHARM,
    ON_ARRIVAL,
    ON_DOWN,
    ON_HEALED,
    ON_HURT,
    ON_KILL,
    OPEN,
    WOULD_HEAL,
    WOULD_LOSE_HP,
    TensionState,
)
from .statuses import end_boosts, end_statuses, end_statuses_from, shed
from .traits import review, review_conditions
from .triggers import Details, before_it_lands, raise_event


@inlined
def set_hp(fight: TensionState, who: int, hp: int) -> None:
    fight.units[who].hp = hp
    fight.wounded = fight.wounded & ~bit(who) | bit(who) * (hp < fight.units[who].max_hp)


@inlined
def about_to_lose(fight: TensionState, tables: TensionTables, who: int, details: Details) -> int:
    """What triggers leave of a loss of HP. `details` are its cause, its amount and its kinds."""
    if not (has(tables.heard, WOULD_LOSE_HP) and details[1]):
        return int(details[1])
    amount = before_it_lands(fight, tables, WOULD_LOSE_HP, who, details)
    return max(amount, 0) if has(fight.standing, who) else 0


@inlined
def hurt(fight: TensionState, tables: TensionTables, who: int, details: Details) -> int:
    """Gives the HP that it really loses."""
    cause, amount, kinds = details
    lost = min(fight.units[who].hp, amount)
    set_hp(fight, who, fight.units[who].hp - lost)
    if fight.units[who].hp == 0 and lost:
        fall(fight, tables, who, (cause, lost, kinds))
        # With mechanics, the end waits for the step's triggers, arrivals and goals.
        if not tables.has_mechanics:
            check_end(fight, tables)
    elif tables.has_mechanics and lost:
        review_conditions(fight, tables)
        raise_event(fight, tables, ON_HURT, who, (cause, lost, kinds))
        end_statuses(fight, tables, who, BY_HURT)
    return lost


@compiled
def heal(fight: TensionState, tables: TensionTables, who: int, details: Details) -> None:
    """`details` are the healer, the amount and the kinds of its ability."""
    unit, amount = fight.units[who], int(details[1])
    if amount:
        amount = max(before_it_lands(fight, tables, WOULD_HEAL, who, details), 0)
    if has(fight.standing, who):
        amount = min(amount, unit.max_hp - unit.hp)
        set_hp(fight, who, unit.hp + amount)
        note(fight, tables, (HEALS, details[0], who, 0, amount))
        if amount:
            raise_event(fight, tables, ON_HEALED, who, (details[0], amount, details[2]))


@compiled
def fall(fight: TensionState, tables: TensionTables, who: int, details: Details) -> None:
    cause, lost, kinds = details
    note(fight, tables, (FALLS, who, who, 0, 0))
    if tables.has_mechanics and fight.round_number > 0:  # one who starts down never went down
        fight.step_open = True
        review_conditions(fight, tables)
        raise_event(fight, tables, ON_DOWN, who, details)
        if fight.units[cause].side != fight.units[who].side:
            raise_event(fight, tables, ON_KILL, cause, (who, lost, kinds))
    leave(fight, tables, who, ABSENT if tables.sheets[who].summoned else DOWN)


@compiled
def leave(fight: TensionState, tables: TensionTables, who: int, presence: int) -> None:
    """It stops fighting, and its summon goes with it."""
    _stand_down(fight, tables, who, presence)
    for summon in each(summon_of(fight, tables, who)):
        note(fight, tables, (VANISHES, summon, summon, 0, 0))
        _stand_down(fight, tables, summon, ABSENT)
        review(fight, tables, summon)
    review(fight, tables, who)


@inlined
def summon_of(fight: TensionState, tables: TensionTables, who: int) -> int:
    """Its summon that stands, as a set."""
    summons = 0
    for summon in each(tables.summon_places & fight.standing):
        summons |= only_if(bit(summon), fight.units[summon].caster == who)
    return summons


@compiled
def fallen_on(fight: TensionState, group: int) -> int:
    """Those of the group who can be revived."""
    fallen = 0
    for who in each(group & (bit(fight.count) - 1) & ~fight.standing):
        fallen |= only_if(bit(who), fight.units[who].presence == DOWN)
    return fallen


@compiled
def _stand_down(fight: TensionState, tables: TensionTables, who: int, presence: int) -> None:
    unit = fight.units[who]
    unit.presence = presence
    fight.standing &= ~bit(who)
    unit.tension = unit.kept_tension = unit.held = unit.cover = unit.hazard = unit.shield = 0
    unit.stance, unit.put_off, unit.extra_actions = OPEN, 0, 0
    fight.owed &= ~bit(who)
    unit.declared = unit.winding = HOLD
    stop_guarding(fight, who)
    if unit.afflicted or unit.custom or unit.boosted:
        end_boosts(fight, who, unit.boosted)
        shed(fight, tables, who, unit.afflicted | unit.custom & ~tables.counters)
    if who == fight.turn:
        fight.actions_left = 0
    for other in each(fight.standing & (fight.guards | fight.ailing)):
        if fight.units[other].guarding == who:
            stop_guarding(fight, other)
        if fight.units[other].charmer == who:
            shed(fight, tables, other, bit(CHARM))
    if tables.ended_by[BY_SOURCE_DOWN]:
        end_statuses_from(fight, tables, who)


@inlined
def stop_guarding(fight: TensionState, who: int) -> None:
    fight.units[who].guarding = NOBODY
    fight.guards &= ~bit(who)
    fight.guarded = only_if(fight.guarded, fight.guards != 0)


@compiled
def enter(fight: TensionState, tables: TensionTables, who: int, hp: int) -> None:
    """It stands, and has its first turn in the next round."""
    unit = fight.units[who]
    set_hp(fight, who, hp)
    unit.presence = STANDING
    unit.waiting, fight.is_ranked = True, False
    fight.standing |= bit(who)
    review(fight, tables, who)
    raise_event(fight, tables, ON_ARRIVAL, who, (unit.caster if unit.caster >= 0 else who, 0, 0))


@cold
def roll_max_hp(fight: TensionState, tables: TensionTables, who: int) -> None:
    """In proportion, where the mean that stood in for it has been scaled."""
    unit, mean = fight.units[who], int(tables.opening.units[who].max_hp)
    rolled = roll_amount(fight, tables, tables.sheets[who].max_hp, (who, who, 0), who)
    rolled = max(min(rolled, MAX_NUMBER) * int(unit.max_hp) // mean, 1)
    hp = rolled if unit.hp == unit.max_hp else min(unit.hp, rolled)
    unit.max_hp, unit.unrolled = rolled, False
    set_hp(fight, who, hp)


@cold
def roll_all_max_hp(fight: TensionState, tables: TensionTables) -> None:
    """A summon's is rolled each time that it appears."""
    for who in range(fight.count):
        if fight.units[who].unrolled and not has(tables.summon_places, who):
            roll_max_hp(fight, tables, who)


@compiled
def note_interrupts(fight: TensionState, tables: TensionTables, who: int) -> None:
    """Call this when it has a new sheet."""
    sheet = sheet_of(fight, tables, who)
    quick = sheet.interrupt_moves & ~sheet.answering_moves
    fight.interrupters = fight.interrupters & ~bit(who) | only_if(
        bit(who), sheet.interrupt_moves != 0
    )
    fight.quick = fight.quick & ~bit(who) | only_if(bit(who), quick != 0)
