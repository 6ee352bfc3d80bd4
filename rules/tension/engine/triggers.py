"""Events, and the queue that the triggers which answer them join."""

from ...engine.bits import bit, each, has, only_if
from ...engine.kernel import apart, inlined
from ...limits import MAX_QUEUE
from .records import TensionTables
from .state import FIRST_HAZARD_TRAIT, FIRST_STATUS_TRAIT, OF_ALLY, OF_FOE, OF_OWNER, TensionState
from .stats import trait_of

Details = tuple[int, int, int]
"""Of an event: the other one in it, the HP lost, and the kinds of its strike."""
_MOST_DAMAGE = 2**15 - 1


@inlined
def raise_event(
    fight: TensionState, tables: TensionTables, event: int, subject: int, details: Details
) -> None:
    listeners = fight.watchers[event] & fight.standing & ~bit(subject)
    listeners |= only_if(bit(subject), has(fight.units[subject].hears, event))
    if listeners:
        _queue_triggers(fight, tables, event, subject, listeners, details)


@apart
def _queue_triggers(
    fight: TensionState,
    tables: TensionTables,
    event: int,
    subject: int,
    listeners: int,
    details: Details,
) -> None:
    other, damage, kinds = details
    for owner in each(listeners):
        is_ally = fight.units[owner].side == fight.units[subject].side
        of = OF_OWNER if owner == subject else OF_ALLY if is_ally else OF_FOE
        for at in each(fight.units[owner].in_force):
            span = trait_of(fight, tables, owner, at).triggers
            for number in range(span.start, span.stop):
                trigger = tables.triggers[number]
                answers = trigger.when == event and trigger.of == of
                if (
                    answers
                    and (not trigger.by or trigger.by & kinds)
                    and _may_join(fight, owner, number)
                ):
                    entry = fight.queue[fight.queued]
                    fight.queued += 1
                    entry.trigger = number
                    entry.owner = entry.source = owner
                    entry.target = other if owner == subject else subject
                    entry.damage = min(damage, _MOST_DAMAGE)
                    if FIRST_STATUS_TRAIT <= at < FIRST_HAZARD_TRAIT:
                        entry.source = fight.extras[owner].statuses[at - FIRST_STATUS_TRAIT].source


@inlined
def _may_join(fight: TensionState, owner: int, trigger: int) -> bool:
    """While the queue runs, none joins it twice. So every chain ends."""
    for at in range(fight.queued if fight.triggering else 0):
        if fight.queue[at].trigger == trigger and fight.queue[at].owner == owner:
            return False
    return fight.queued < MAX_QUEUE  # only a game master's rulings could fill it
