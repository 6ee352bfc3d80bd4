"""Working out amounts and conditions. Rules, goals and tactics all ask here.

An expression is a run of terms for a stack machine, and a condition comes to 1 or 0.
"""

from ..interface import quantity
from ..language.amounts import ROLES, SIGNS, TALLIES
from ..language.conditions import SHARED_QUANTITIES, SUBJECTS, TOTALS
from .bits import bit, each, first, has, size
from .journal import roll
from .kernel import apart, compiled, inlined
from .scratch import scratch_ints
from .state import Amount, EncounterTables, Span, State, Term
from .words import ABSENT, DOWN, FLED, PARTY

SELF, ALLY, FOE, TARGET, ROUND, ALLIES, FOES, OF_PARTY, OF_ENEMIES, DAMAGE, NAMED, EACH_ONE = range(
    len(SUBJECTS + TOTALS) + 2
)
SOURCE, OTHER, ACTION = range(EACH_ONE + 1, EACH_ONE + 1 + len(ROLES))
COUNT, TOTAL, LOWEST, HIGHEST = range(1, 1 + len(TALLIES))
HP, MAX_HP, LOST_HP, IS_DOWN, HAS_FLED, LABEL, OF_RULESET = range(len(SHARED_QUANTITIES) + 2)
ADD, SUBTRACT, MULTIPLY, DIVIDE, LEAST, GREATEST, SHARE = range(len(SIGNS))
NUMBER, DICE, ASK, TEST, TEST_SHARE, FOR_EACH, COMPARE, NOT, AND, OR = range(
    len(SIGNS), len(SIGNS) + 10
)
MOST = 10**8
_EVERY = 6

Scope = tuple[int, int, int]
"""What `self`, `target` and `damage` stand for."""


@inlined
def holds(fight: State, tables: EncounterTables, condition: Span, scope: Scope) -> bool:
    """An empty one holds."""
    return condition.stop == 0 or holds_among(fight, tables, tables.terms, condition, scope)


@compiled
def holds_among(
    fight: State, tables: EncounterTables, terms: list[Term], condition: Span, scope: Scope
) -> bool:
    """For a condition that is not empty, and whose terms may be kept outside the tables."""
    if condition.stop - condition.start == 1:
        return _passes(fight, tables, terms[condition.start], scope)
    return _evaluate(fight, tables, terms, condition, scope, 0)[0] != 0


@inlined
def roll_amount(
    fight: State, tables: EncounterTables, amount: Amount, scope: Scope, against: int
) -> int:
    """`against` is whose fate its dice decide."""
    if amount.terms.stop == 0:
        return int(amount.fixed)
    return _evaluate(fight, tables, tables.terms, amount.terms, scope, -1 - against)[0]


@inlined
def amount_case(
    fight: State, tables: EncounterTables, amount: Amount, scope: Scope, case: int
) -> tuple[int, float]:
    """One of its `cases`: what it then comes to, and the chance of that."""
    if amount.terms.stop == 0:
        return int(amount.fixed), 1.0
    return _evaluate(fight, tables, tables.terms, amount.terms, scope, case)


@compiled
def mean_amount(fight: State, tables: EncounterTables, amount: Amount, scope: Scope) -> float:
    mean = 0.0
    for case in range(max(amount.cases, 1)):
        value, chance = amount_case(fight, tables, amount, scope, case)
        mean += value * chance
    return mean


@apart
def _evaluate(
    fight: State, tables: EncounterTables, terms: list[Term], span: Span, scope: Scope, case: int
) -> tuple[int, float]:
    """From 0 up, `case` picks an outcome of each pool of dice. -1 - `against` rolls them."""
    stack, top, at, group, chance = scratch_ints(), 0, int(span.start), 0, 1.0
    while at < span.stop:
        term = terms[at]
        op, value = term.op, int(term.value)
        at += 1
        if op <= SHARE:
            top -= 1
            stack[top] = _combine(op, stack[top], stack[top + 1])
        elif op <= TEST_SHARE:
            if op == ASK:
                value = _ask(fight, tables, term, scope, group)
            elif op >= TEST:
                value = int(_passes(fight, tables, term, scope))
            elif op == DICE and case < 0:
                value, sides, purpose = 0, int(term.sides), int(term.kind)
                for _ in range(term.value):
                    value += int(roll(fight, tables, scope[0], sides, purpose, -1 - case))
            elif op == DICE:
                count = int(tables.outcomes[term.which].value)
                outcome = tables.outcomes[term.which + 1 + case % count]
                value, chance, case = int(outcome.value), chance * outcome.chance, case // count
            top += 1
            stack[top] = value
        elif op == FOR_EACH:
            group = _subjects(fight, tables, term, scope)
            if not group:
                top, at = top + 1, at + value
                stack[top] = int(term.every)
        elif op == COMPARE:
            met = _compare(stack[top - 1], term.comparison, stack[top])
            group &= group - 1
            if group and met == term.every:
                top, at = top - 2, at - value
            else:
                top -= 1
                stack[top] = int(met)
        elif op == NOT:
            stack[top] = 1 - stack[top]
        elif (stack[top] != 0) == (op == OR):
            at += value  # the rest cannot change it
        else:
            top -= 1
    return stack[1], chance


@inlined
def _combine(op: int, left: int, right: int) -> int:
    if op <= SUBTRACT:
        result = left + right if op == ADD else left - right
    elif op == DIVIDE:
        result = left // right if right else 0
    elif op == LEAST or op == GREATEST:
        result = min(left, right) if op == LEAST else max(left, right)
    else:
        result = left * right if op == MULTIPLY else left * right // 100
    return min(max(result, -MOST), MOST)


@compiled
def _ask(fight: State, tables: EncounterTables, term: Term, scope: Scope, group: int) -> int:
    if ROUND <= term.subject <= DAMAGE or term.subject == ACTION:
        return _total(fight, term, scope)
    if term.sides:
        return _tally(fight, tables, term, scope)
    if term.subject != EACH_ONE:
        group = _subjects(fight, tables, term, scope)
        group = group & fight.standing or group
    return _measure(fight, tables, first(group), term) if group else 0


@apart
def _tally(fight: State, tables: EncounterTables, term: Term, scope: Scope) -> int:
    result, how, group = 0, term.sides, _subjects(fight, tables, term, scope)
    for who in each(group):
        number = _measure(fight, tables, who, term)
        if how <= TOTAL:
            result += int(number > 0) if how == COUNT else number
        elif who == first(group) or (number < result) == (how == LOWEST):
            result = number
    return min(result, MOST)


@compiled
def _passes(fight: State, tables: EncounterTables, term: Term, scope: Scope) -> bool:
    """Of several allies, foes or namesakes, one that meets it is enough, unless it says `every`."""
    if ROUND <= term.subject <= DAMAGE or term.subject == ACTION:
        return _compare(_total(fight, term, scope), term.comparison, int(term.value))
    for other in each(_subjects(fight, tables, term, scope)):
        have, need = _measure(fight, tables, other, term), int(term.value)
        if term.op == TEST_SHARE:
            have, need = 100 * have, need * int(fight.units[other].max_hp)
        if _compare(have, term.comparison, need) != term.every:
            return not term.every
    return term.every


@inlined
def _measure(fight: State, tables: EncounterTables, who: int, term: Term) -> int:
    unit, kind = fight.units[who], term.kind
    if kind == OF_RULESET:
        return int(quantity(fight, tables, who, term.which))
    if kind == LABEL:
        return int(has(term.which, unit.form))
    if kind == IS_DOWN:
        return int(unit.presence == DOWN or (unit.presence == ABSENT and unit.hp == 0))
    if kind == HAS_FLED:
        return int(unit.presence == FLED)
    hp = unit.hp if has(fight.standing, who) else 0
    return int(hp if kind == HP else unit.max_hp if kind == MAX_HP else unit.max_hp - hp)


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
def _total(fight: State, term: Term, scope: Scope) -> int:
    who, subject = scope[0], term.subject
    if subject == ACTION:
        return int((fight.facts if term.kind else fight.kinds) >> term.which & term.named)
    if subject == ROUND:
        return int(fight.round_number)
    if subject == DAMAGE:
        return int(scope[2])
    if subject >= OF_PARTY:
        return size(fight.sides[PARTY + subject - OF_PARTY] & fight.standing)
    own = fight.sides[fight.units[who].side]
    return size(fight.standing & (own & ~bit(who) if subject == ALLIES else ~own))


@inlined
def _subjects(fight: State, tables: EncounterTables, term: Term, scope: Scope) -> int:
    who, subject = scope[0], term.subject
    if subject == SELF or subject == TARGET:
        return bit(who if subject == SELF else scope[1])
    if subject == SOURCE:
        return bit(fight.source - 1 if fight.source else who)
    if subject == OTHER:
        return bit(fight.other - 1 if fight.other else scope[1])
    # A summon that is not called, or a form that is not taken, counts only for want of others.
    called = fight.standing | ~tables.summon_places
    if subject == NAMED:
        group = answering_to(fight, tables, term.named)
        return group & called or group or term.named
    own, among = fight.sides[fight.units[who].side], fight.standing
    if term.kind == IS_DOWN or term.kind == HAS_FLED:
        among = (bit(fight.count) - 1) & ~tables.form_places & (called if term.every else -1)
    return among & (own & ~bit(who) if subject == ALLY else ~own)


@compiled
def _compare(have: int, how: int, need: int) -> bool:
    """In the order of COMPARISONS."""
    if how == _EVERY:
        return have > 0 and have % need == 0
    if have == need:
        return how == 1 or how == 2 or how == 4
    return how == 3 or (how < 2 if have < need else how > 3)
