"""The events of taking an action. Only encounters that follow actions come here."""

from ...engine.bits import bit
from ...engine.kernel import apart, inlined
from ...engine.rounds import sheet_of
from ...engine.words import GUARD, HOLD, IMPROVISE
from .occasions import PAID, Occasion, set_occasion, with_fact
from .permissions import plain_occasion
from .records import AbilityRecord, TensionTables
from .state import LAST, ON_ACT, WOULD_ACT, TensionState
from .traits import review_conditions
from .triggers import listeners_to, raise_event


@inlined
def is_noticed(fight: TensionState, tables: TensionTables, event: int, who: int) -> bool:
    """Whether announcing an action could have any effect."""
    if not tables.follows_actions:
        return False
    may_matter = tables.has_action_verbs or tables.has_changing_traits
    return may_matter or listeners_to(fight, event, who) != 0


@apart
def announce(
    fight: TensionState, tables: TensionTables, event: int, who: int, occasion: Occasion
) -> None:
    review_conditions(fight, tables)
    before = set_occasion(fight, occasion)
    raise_event(fight, tables, event, who, (occasion[1] - 1, 0, occasion[2]))
    set_occasion(fight, before)


@apart
def announce_ability(
    fight: TensionState,
    tables: TensionTables,
    event: int,
    who: int,
    ability: AbilityRecord,
    whom: int,
) -> None:
    unit, extras = fight.units[who], fight.extras[who]
    facts = with_fact(ability.facts, PAID, extras.paid)
    announce(fight, tables, event, who, (who + 1, whom + 1, ability.kinds, facts))
    if event == ON_ACT and not (ability.interrupt or ability.repeats):
        last = extras.remembered[LAST]
        last.form, last.move, last.target = unit.form, unit.declared, whom


@apart
def is_stopped(fight: TensionState, tables: TensionTables, move: int, target: int) -> bool:
    """Announces an action that is not declared as abilities are. A trigger may stop it."""
    who = int(fight.turn)
    unit = fight.units[who]
    if move < GUARD:
        ability = sheet_of(fight, tables, who).abilities[move]
        if not (ability.puts_on or (ability.weapon and move != unit.wielded)):
            return False
    if move == IMPROVISE:
        return False
    occasion = plain_occasion(fight, tables, who, move, target)
    unit.declared = move
    announce(fight, tables, WOULD_ACT, who, occasion)
    stopped = unit.declared == HOLD or not fight.standing & bit(target)
    unit.declared = HOLD
    if not stopped:
        announce(fight, tables, ON_ACT, who, occasion)
    return stopped
