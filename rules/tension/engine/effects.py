"""Running a list of effects: an ability's or a trigger's."""

from ...engine.bits import bit, each, only_if, size
from ...engine.chance import nth
from ...engine.expressions import Scope, amount_case, holds, roll_amount
from ...engine.journal import note, roll
from ...engine.kernel import apart, cold, inlined
from ...engine.state import Span
from ...engine.words import FOR_CHANCE, FOR_CHOICE, FOR_RECIPIENT, NO_EFFECT
from ...limits import MAX_TIMES
from ..words import PICKS
from .presence import fallen_on
from .reach import out_of_reach
from .records import Clause, TensionTables
from .state import (
    TO_ALLIES,
    TO_EVERYONE,
    TO_FOES,
    TO_OTHER,
    TO_RANDOM_FOE,
    TO_REST,
    TO_SAME,
    TO_SELF,
    TO_SOURCE,
    TensionState,
)
from .stats import succeeds
from .traits import review_conditions
from .triggers import AT_ONCE, Context, one_called
from .verbs import ONE_OF, take_effect

AT_RANDOM, LOWEST, HIGHEST = range(1, 1 + len(PICKS))


def run_effects(
    fight: TensionState, tables: TensionTables, clauses: Span, context: Context, targets: int
) -> None:
    """Call it by its declaration in `triggers`."""
    clause = tables.clauses[clauses.start]
    if not (clause.following == clauses.stop and _is_sure(tables, clause)) or context[5] & AT_ONCE:
        _run_clauses(fight, tables, clauses, context, targets)
        return
    # Most lists are one clause that leaves nothing to decide.
    who, target, damage, source, kinds, flags = context
    for whom in each(possible_recipients(fight, clause, context, targets)):
        now = (who, about_whom(clause, target, whom), damage, source, kinds, flags)
        _take_effects(fight, tables, clause, now, whom)


@inlined
def _is_sure(tables: TensionTables, clause: Clause) -> bool:
    if clause.pick | clause.condition.stop | clause.times.terms.stop or clause.to > TO_SELF:
        return False
    is_choice = tables.effects[clause.effects.start].kind == ONE_OF
    return clause.chance >= 100 and clause.times.fixed == 1 and not is_choice


@inlined
def _take_effects(
    fight: TensionState, tables: TensionTables, clause: Clause, context: Context, whom: int
) -> None:
    for number in range(clause.effects.start, clause.effects.stop):
        take_effect(fight, tables, tables.effects[number], context, whom)
    review_conditions(fight, tables)


@apart
def _run_clauses(
    fight: TensionState, tables: TensionTables, clauses: Span, context: Context, targets: int
) -> None:
    who, target, damage, source, kinds, flags = context
    at, reached, skipped = int(clauses.start), 0, 0
    while at < clauses.stop:
        clause = tables.clauses[at]
        at = int(clause.following)
        first, count = int(clause.effects.start), clause.effects.stop - clause.effects.start
        is_choice = tables.effects[first].kind == ONE_OF
        follows = clause.to == TO_SAME or clause.to == TO_REST
        among = (reached if clause.to == TO_SAME else skipped & ~reached) if follows else targets
        if not (follows or is_choice):
            reached = skipped = 0
        times = roll_amount(fight, tables, clause.times, (who, target, damage), target)
        for _ in range(min(times, MAX_TIMES)):
            group = possible_recipients(fight, clause, context, among)
            skipped |= only_if(group, not (follows or is_choice))
            if clause.pick:
                group = picked(fight, tables, clause, (who, target, damage), group)
            if (clause.to >= TO_RANDOM_FOE or clause.pick) and size(group) > 1:
                face = roll(fight, tables, who, size(group), FOR_RECIPIENT, who)
                group = bit(nth(group, face - 1))
            for whom in each(group):
                about = about_whom(clause, target, whom)
                damage = int(fight.pending) if flags & AT_ONCE else damage
                if not _happens(fight, tables, clause, (who, about, damage)):
                    continue
                if is_choice:
                    face = roll(fight, tables, who, count, FOR_CHOICE, about) if count > 1 else 1
                    at = int(tables.effects[first + face - 1].what)
                    continue
                reached |= only_if(bit(whom), not follows)
                now = (who, about, damage, source, kinds, flags)
                _take_effects(fight, tables, clause, now, whom)


@cold
def picked(
    fight: TensionState, tables: TensionTables, clause: Clause, scope: Scope, group: int
) -> int:
    """Those who meet its condition: all of them to draw from, or the first that is best."""
    chosen, best = 0, 0
    for whom in each(group):
        about = (scope[0], about_whom(clause, scope[1], whom), scope[2])
        if not holds(fight, tables, clause.condition, about):
            continue
        number = amount_case(fight, tables, clause.by, about, 0)[0]
        if clause.pick == AT_RANDOM:
            chosen |= bit(whom)
        elif not chosen or (number < best if clause.pick == LOWEST else number > best):
            chosen, best = bit(whom), number
    return chosen


@inlined
def about_whom(clause: Clause, target: int, recipient: int) -> int:
    """What `target` means in its condition and its amounts."""
    return target if clause.to == TO_SELF or clause.to == TO_SOURCE else recipient


@inlined
def _happens(
    fight: TensionState, tables: TensionTables, clause: Clause, scope: tuple[int, int, int]
) -> bool:
    who, about, _ = scope
    if not holds(fight, tables, clause.condition, scope):
        return False
    if clause.chance >= 100 or succeeds(fight, tables, who, clause.chance, FOR_CHANCE, about):
        return True
    if clause.tells_failure:
        note(fight, tables, (NO_EFFECT, who, about, 0, 0))
    return False


@inlined
def possible_recipients(fight: TensionState, clause: Clause, context: Context, targets: int) -> int:
    """Before any is drawn at random. One that the effect would skip rolls no dice either.

    For `same` and `rest`, `targets` are those whom these words mean.
    """
    who, to = context[0], clause.to
    able = fallen_on(fight, -1) | bit(who) & ~fight.standing if clause.revives else fight.standing
    able &= ~out_of_reach(fight, who)
    if clause.reaches_its_fallen_user:
        able |= bit(who)
    if TO_SELF <= to <= TO_OTHER:
        return able & bit(one_called(fight, context, to))
    if to <= TO_EVERYONE:
        return able if to == TO_EVERYONE else able & targets
    own = fight.sides[fight.units[who].side]
    group = able & (~own if to == TO_FOES or to == TO_RANDOM_FOE else own)
    return group if to <= TO_ALLIES else group & ~bit(who)
