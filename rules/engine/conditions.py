"""Whether conditions hold. Rules, goals and tactics all ask here."""

from ..interface import quantity
from ..language.conditions import SHARED_QUANTITIES, SUBJECTS, TOTALS
from .bits import bit, each, has, size
from .kernel import compiled
from .state import Condition, EncounterTables, Measure, Span, State
from .words import ABSENT, DOWN, FLED, PARTY

SELF, ALLY, FOE, TARGET, ROUND, ALLIES, FOES, OF_PARTY, OF_ENEMIES, DAMAGE, NAMED = range(
    len(SUBJECTS + TOTALS) + 1
)
HP, MAX_HP, LOST_HP, IS_DOWN, HAS_FLED, LABEL, OF_RULESET = range(len(SHARED_QUANTITIES) + 2)
_EVERY = 6


@compiled
def measure(fight: State, tables: EncounterTables, who: int, asked: Measure) -> int:
    unit, kind = fight.units[who], asked.kind
    if kind == OF_RULESET:
        return quantity(fight, tables, who, asked.which)
    if kind == LABEL:
        return int(has(asked.which, unit.form))
    if kind == IS_DOWN:
        return int(unit.presence == DOWN or (unit.presence == ABSENT and unit.hp == 0))
    if kind == HAS_FLED:
        return int(unit.presence == FLED)
    hp = unit.hp if has(fight.standing, who) else 0
    return hp if kind == HP else unit.max_hp if kind == MAX_HP else unit.max_hp - hp


@compiled
def answering_to(fight: State, tables: EncounterTables, named: int) -> int:
    """Those at the `named` places, and those who have taken a form that is kept at one."""
    group = named & ~tables.form_places
    if named & tables.form_places:
        for who in range(fight.count):
            if fight.units[who].forms & named:
                group |= bit(who)
    return group


@compiled
def all_hold(
    fight: State, tables: EncounterTables, span: Span, who: int, target: int, damage: int
) -> bool:
    for at in range(span.start, span.stop):
        if not holds(fight, tables, tables.conditions[at], who, target, damage):
            return False
    return True


@compiled
def holds(
    fight: State, tables: EncounterTables, condition: Condition, who: int, target: int, damage: int
) -> bool:
    """Of several allies, foes or namesakes, one that meets it is enough."""
    if ROUND <= condition.subject <= DAMAGE:
        return _compare(total(fight, condition.subject, who, damage), condition, 1)
    for other in each(subjects(fight, tables, condition, who, target)):
        have = measure(fight, tables, other, condition.asked)
        if condition.percent:
            if _compare(100 * have, condition, fight.units[other].max_hp):
                return True
        elif _compare(have, condition, 1):
            return True
    return False


@compiled
def total(fight: State, subject: int, who: int, damage: int) -> int:
    if subject == ROUND:
        return fight.round_number
    if subject == DAMAGE:
        return damage
    if subject >= OF_PARTY:
        return size(fight.sides[PARTY + subject - OF_PARTY] & fight.standing)
    own = fight.sides[fight.units[who].side]
    return size(fight.standing & (own & ~bit(who) if subject == ALLIES else ~own))


@compiled
def subjects(
    fight: State, tables: EncounterTables, condition: Condition, who: int, target: int
) -> int:
    subject, kind = condition.subject, condition.asked.kind
    if subject == SELF or subject == TARGET:
        return bit(who if subject == SELF else target)
    if subject == NAMED:
        # A summon that is not called, or a form that is not taken, counts only for want of others.
        group = answering_to(fight, tables, condition.named)
        return group & (fight.standing | ~tables.summon_places) or group or condition.named
    own = fight.sides[fight.units[who].side]
    asks_after_the_gone = kind == IS_DOWN or kind == HAS_FLED
    everyone = (bit(fight.count) - 1) & ~tables.form_places
    among = everyone if asks_after_the_gone else fight.standing
    return among & (own & ~bit(who) if subject == ALLY else ~own)


@compiled
def _compare(have: int, condition: Condition, scale: int) -> bool:
    """In the order of COMPARISONS."""
    need, how = condition.value * scale, condition.comparison
    if how == _EVERY:
        return have > 0 and have % need == 0
    if have == need:
        return how == 1 or how == 2 or how == 4
    return how == 3 or (how < 2 if have < need else how > 3)
