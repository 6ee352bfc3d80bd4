"""Running a list of effects: an ability's or a trigger's."""

from ...engine.bits import bit, each, size
from ...engine.chance import nth
from ...engine.expressions import holds
from ...engine.journal import note, roll
from ...engine.kernel import inlined
from ...engine.state import Span
from ...engine.words import FOR_CHANCE, FOR_CHOICE, FOR_RECIPIENT, NO_EFFECT
from ..words import RECIPIENTS
from .presence import fallen_on
from .reach import out_of_reach
from .records import Clause, TensionTables
from .state import TensionState
from .stats import succeeds
from .traits import review_conditions
from .triggers import AT_ONCE, Context
from .verbs import ONE_OF, take_effect

TO_TARGET, TO_SELF, TO_SOURCE, TO_FOES, TO_ALLIES, TO_RANDOM_FOE, TO_RANDOM_ALLY = range(
    len(RECIPIENTS)
)


def run_effects(
    fight: TensionState, tables: TensionTables, clauses: Span, context: Context, targets: int
) -> None:
    """Call it by its declaration in `triggers`."""
    who, target, damage, source, kinds, flags = context
    at = int(clauses.start)
    while at < clauses.stop:
        clause = tables.clauses[at]
        at = int(clause.following)
        group = possible_recipients(fight, clause, context, targets)
        if clause.to >= TO_RANDOM_FOE and size(group) > 1:
            group = bit(nth(group, roll(fight, tables, who, size(group), FOR_RECIPIENT, who) - 1))
        for whom in each(group):
            about = about_whom(clause, target, whom)
            damage = int(fight.pending) if flags & AT_ONCE else damage
            if not _happens(fight, tables, clause, (who, about, damage)):
                continue
            first, count = int(clause.effects.start), clause.effects.stop - clause.effects.start
            if tables.effects[first].kind == ONE_OF:
                face = roll(fight, tables, who, int(count), FOR_CHOICE, about) if count > 1 else 1
                at = int(tables.effects[first + face - 1].what)
                continue
            for number in range(first, clause.effects.stop):
                effect = tables.effects[number]
                take_effect(fight, tables, effect, (who, about, damage, source, kinds, flags), whom)
            review_conditions(fight, tables)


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
    """Before any is drawn at random. One that the effect would skip rolls no dice either."""
    who, to = context[0], clause.to
    able = fallen_on(fight, -1) | bit(who) & ~fight.standing if clause.revives else fight.standing
    able &= ~out_of_reach(fight, who)
    if clause.reaches_its_fallen_user:
        able |= bit(who)
    if to <= TO_SOURCE:
        return able & (targets if to == TO_TARGET else bit(who if to == TO_SELF else context[3]))
    own = fight.sides[fight.units[who].side]
    group = able & (~own if to == TO_FOES or to == TO_RANDOM_FOE else own)
    return group if to <= TO_ALLIES else group & ~bit(who)
