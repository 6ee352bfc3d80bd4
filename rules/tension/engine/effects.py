"""An ability's hits and its lists of effects, and a trigger's.

A `strike` effect uses an ability, whose own `strike` effects do nothing. Compiled code cannot
recurse, so these functions take `act`: `act_or_strike`, or inside such a strike `take_effect`.
"""

from collections.abc import Callable

from ...engine.bits import bit, each, first, has, size
from ...engine.chance import nth
from ...engine.expressions import holds
from ...engine.journal import note, roll
from ...engine.kernel import apart, compiled, inlined
from ...engine.state import Span
from ...engine.words import FOR_CHANCE, FOR_RECIPIENT, STRIKES
from ..words import RECIPIENTS
from .hits import MISSED, after_reflection, roll_hit
from .presence import fallen_on
from .records import Ability, Clause, Effect, TensionTables
from .state import TensionState
from .strike import healing, passive_power
from .traits import review_conditions
from .verbs import GLANCED, HEAL, IN_ACTION, STRIKE, Context, heal, take_effect

TO_TARGET, TO_SELF, TO_SOURCE, TO_FOES, TO_ALLIES, TO_RANDOM_FOE, TO_RANDOM_ALLY = range(
    len(RECIPIENTS)
)

Act = Callable[[TensionState, TensionTables, Effect, Context, int], None]
Aim = tuple[int, int, int, int]
"""The targets, the one to start with, those that cannot be missed, and those that cannot be hit."""


@inlined
def resolve_action(
    fight: TensionState, tables: TensionTables, who: int, ability: Ability, aim: Aim
) -> None:
    if tables.has_mechanics | ability.is_elaborate | (fight.altered != 0):
        resolve_fully(fight, tables, who, ability, aim)
        return
    # The same, with all left out that a plain fight cannot have.
    for whom in each(aim[0] & ~aim[3]):
        if has(fight.standing, whom) or not ability.strikes:
            _hit(fight, tables, ability, (who, whom, 0, who, IN_ACTION), has(aim[2], whom), True)


@apart
def resolve_fully(
    fight: TensionState, tables: TensionTables, who: int, ability: Ability, aim: Aim
) -> None:
    review_conditions(fight, tables)
    _resolve(fight, tables, who, ability, aim, IN_ACTION, act_or_strike)


@inlined
def _resolve(
    fight: TensionState,
    tables: TensionTables,
    who: int,
    ability: Ability,
    aim: Aim,
    flags: int,
    act: Act,
) -> None:
    targets, chosen, sure_hits, sure_misses = aim
    rest, total = targets & ~sure_misses, 0
    while rest:
        target = first(rest & -bit(chosen) or rest)
        rest &= ~bit(target)
        whom = target
        if has(fight.altered, target):
            whom = after_reflection(fight, tables, who, ability, target)
        for _ in range(ability.hits):
            can_strike = has(fight.standing, whom) and has(fight.standing | fight.dying, who)
            if ability.strikes and not can_strike:
                break
            context = (who, whom, 0, who, flags)
            context = _hit(fight, tables, ability, context, has(sure_hits, target), False)
            if context[2] != MISSED:
                total += context[2]
                if ability.on_hit.stop:
                    run_clauses(fight, tables, ability.on_hit, context, bit(whom), act)
    if ability.on_use.stop:
        run_clauses(fight, tables, ability.on_use, (who, chosen, total, who, flags), targets, act)


@inlined
def _hit(
    fight: TensionState,
    tables: TensionTables,
    ability: Ability,
    context: Context,
    sure: bool,
    plain: bool,
) -> Context:
    """One hit, or one target of help, and its older keys' effects. The HP lost may be MISSED."""
    who, whom, lost, _, flags = context
    if ability.strikes:
        damage, lost = roll_hit(fight, tables, ability, (who, whom), sure, plain)
        if damage == MISSED:
            return who, whom, MISSED, who, flags
        if damage == 0 and ability.weapon and tables.house.status_needs_damage:
            flags |= GLANCED
    if ability.effect_count and (has(fight.standing, whom) or not ability.strikes):
        _run_shorthand(fight, tables, ability, (who, whom, lost, who, flags))
    return who, whom, lost, who, flags


@compiled
def _run_shorthand(
    fight: TensionState, tables: TensionTables, ability: Ability, context: Context
) -> None:
    who, whom = context[0], context[1]
    for at in range(ability.effect_count):
        effect = ability.effects[at]
        if effect.kind != HEAL:
            take_effect(fight, tables, effect, context, whom)
        elif has(fight.standing, whom):
            power = effect.amount + passive_power(fight, tables, who, ability)
            heal(
                fight,
                tables,
                who,
                whom,
                healing(fight.units[who], ability, power, fight.units[whom]),
            )
        review_conditions(fight, tables)


@apart
def run_clauses(
    fight: TensionState,
    tables: TensionTables,
    clauses: Span,
    context: Context,
    targets: int,
    act: Act,
) -> None:
    who, target, damage, source, flags = context
    for at in range(clauses.start, clauses.stop):
        clause = tables.clauses[at]
        for whom in each(_recipients(fight, tables, clause, context, targets)):
            about = target if clause.to == TO_SELF or clause.to == TO_SOURCE else whom
            if passes(fight, tables, clause.conditions, clause.chance, (who, about, damage)):
                for number in range(clause.effects.start, clause.effects.stop):
                    act(
                        fight,
                        tables,
                        tables.effects[number],
                        (who, about, damage, source, flags),
                        whom,
                    )
                review_conditions(fight, tables)


@compiled
def passes(
    fight: TensionState,
    tables: TensionTables,
    conditions: Span,
    chance: int,
    scope: tuple[int, int, int],
) -> bool:
    """Checks an `if`, and then rolls a `chance`."""
    who, target, _ = scope
    if not holds(fight, tables, conditions, scope):
        return False
    return chance >= 100 or roll(fight, tables, who, 20, FOR_CHANCE, target) > 20 - chance // 5


@compiled
def _recipients(
    fight: TensionState, tables: TensionTables, clause: Clause, context: Context, targets: int
) -> int:
    """One that the effect would skip rolls no dice either."""
    who, to = context[0], clause.to
    own = fight.sides[fight.units[who].side]
    able = fallen_on(fight, -1) | bit(who) & ~fight.standing if clause.revives else fight.standing
    if clause.reaches_its_fallen_user:
        able |= bit(who)
    if to <= TO_SOURCE:
        return able & (targets if to == TO_TARGET else bit(who if to == TO_SELF else context[3]))
    group = able & (~own if to == TO_FOES or to == TO_RANDOM_FOE else own)
    if to <= TO_ALLIES:
        return group
    group &= ~bit(who)
    if size(group) <= 1:
        return group
    return bit(nth(group, roll(fight, tables, who, size(group), FOR_RECIPIENT, who) - 1))


@compiled
def act_or_strike(
    fight: TensionState, tables: TensionTables, effect: Effect, context: Context, whom: int
) -> None:
    if effect.kind != STRIKE:
        take_effect(fight, tables, effect, context, whom)
        return
    who = context[0]
    row = (
        tables.sheets[fight.units[who].form].named_strikes[effect.amount]
        if effect.amount
        else effect.what
    )
    if row and has(fight.standing | fight.dying, who):
        ability = tables.strikes[row]
        note(fight, tables, (STRIKES, who, whom, ability.label, 0))
        flags = context[4] & IN_ACTION
        _resolve(fight, tables, who, ability, (bit(whom), whom, 0, 0), flags, take_effect)
