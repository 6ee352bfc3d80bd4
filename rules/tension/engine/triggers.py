"""Events, and the triggers that answer them: from a queue, or at once before something lands."""

from ...engine.bits import bit, each, has, only_if
from ...engine.expressions import Scope, holds
from ...engine.journal import note
from ...engine.kernel import apart, compiled, defined_in, inlined
from ...engine.rounds import sheet_of
from ...engine.state import Span
from ...engine.words import FOR_CHANCE, TRIGGERS
from ...limits import MAX_QUEUE
from .records import TensionTables
from .state import (
    FIRST_HAZARD_TRAIT,
    FIRST_STATUS_TRAIT,
    OF_ALLY,
    OF_FOE,
    OF_OWNER,
    TARGETED,
    TensionState,
)
from .stats import succeeds

Details = tuple[int, int, int]
"""Of an event: the other one in it, its number, and the kinds of its strike or heal."""
Context = tuple[int, int, int, int, int, int]
"""What an effect runs in: its user or owner, the target, the HP lost, who gave the status, the
kinds of its ability, and a set of these flags."""
IN_ACTION, GLANCED, AT_ONCE = 1, 2, 4
"""It is an action's own effect. Its weapon did too little to inflict anything. It answers
something that has yet to land."""
CANCELLED = -1
_MOST_DAMAGE = 2**15 - 1


@defined_in(".effects")
def run_effects(
    fight: TensionState, tables: TensionTables, clauses: Span, context: Context, targets: int
) -> None:
    """Effects raise events and make strikes, which run effects in their turn."""


@inlined
def listeners_to(fight: TensionState, event: int, subject: int) -> int:
    others = fight.watchers[event] & fight.standing & ~bit(subject)
    return others | only_if(bit(subject), has(fight.units[subject].hears, event))


@inlined
def raise_event(
    fight: TensionState, tables: TensionTables, event: int, subject: int, details: Details
) -> None:
    if has(tables.heard, event) and listeners_to(fight, event, subject):
        _call_triggers(fight, tables, event, subject, details)


@inlined
def before_it_lands(
    fight: TensionState, tables: TensionTables, event: int, subject: int, details: Details
) -> int:
    """Runs its triggers at once, and gives the number as they leave it, or CANCELLED."""
    if not has(tables.heard, event) or fight.answering or not listeners_to(fight, event, subject):
        return int(details[1])
    fight.answering, fight.cancelled, fight.pending = True, False, details[1]
    _call_triggers(fight, tables, event, subject, details)
    fight.answering = False
    return CANCELLED if fight.cancelled else int(fight.pending)


@apart
def _call_triggers(
    fight: TensionState, tables: TensionTables, event: int, subject: int, details: Details
) -> None:
    other, damage, kinds = details
    for owner in each(listeners_to(fight, event, subject)):
        is_ally = fight.units[owner].side == fight.units[subject].side
        of = OF_OWNER if owner == subject else OF_ALLY if is_ally else OF_FOE
        sheet, target = sheet_of(fight, tables, owner), other if owner == subject else subject
        for at in each(fight.units[owner].in_force):
            trait = tables.traits[sheet.traits[at]]
            if not has(trait.hears | trait.watches, event):
                continue
            source = owner
            if FIRST_STATUS_TRAIT <= at < FIRST_HAZARD_TRAIT:
                source = int(fight.extras[owner].statuses[at - FIRST_STATUS_TRAIT].source)
            for number in range(trait.triggers.start, trait.triggers.stop):
                trigger = tables.triggers[number]
                if trigger.when != event or trigger.of != of:
                    continue
                if trigger.by and not trigger.by & kinds:
                    continue
                if event < TARGETED:
                    _join_queue(fight, number, (owner, target, damage), source)
                elif has(fight.standing, owner) and not fight.cancelled:
                    fire(fight, tables, number, (owner, target, int(fight.pending)), source)


@inlined
def _join_queue(fight: TensionState, trigger: int, scope: Scope, source: int) -> None:
    """While the queue runs, none joins it twice. So every chain ends."""
    owner, target, damage = scope
    length = int(fight.extras[owner].last_queued) if fight.triggering else 0
    while length:
        if fight.queue[length - 1].trigger == trigger:
            return
        length = int(fight.queue[length - 1].earlier)
    if fight.queued < MAX_QUEUE:  # only a game master's rulings could fill it
        entry = fight.queue[fight.queued]
        entry.trigger, entry.owner, entry.target, entry.source = trigger, owner, target, source
        entry.damage = min(damage, _MOST_DAMAGE)
        fight.queued += 1
        if fight.triggering:
            chain_to_owner(fight, fight.queued - 1)


@inlined
def chain_to_owner(fight: TensionState, at: int) -> None:
    """So that a trigger need look only through its own owner's in the queue."""
    extras = fight.extras[fight.queue[at].owner]
    fight.queue[at].earlier, extras.last_queued = extras.last_queued, at + 1


@compiled
def fire(
    fight: TensionState, tables: TensionTables, number: int, scope: Scope, source: int
) -> None:
    owner, target, damage = scope
    trigger, fired = tables.triggers[number], fight.extras[owner].fired
    if trigger.uses and fired[trigger.counter] >= trigger.uses:
        return
    if not holds(fight, tables, trigger.condition, scope):
        return
    if trigger.chance >= 100 or succeeds(fight, tables, owner, trigger.chance, FOR_CHANCE, target):
        if trigger.uses:
            fired[trigger.counter] += 1
        note(fight, tables, (TRIGGERS, owner, target, trigger.label, 0))
        flags = only_if(AT_ONCE, trigger.when >= TARGETED)
        context = (owner, target, damage, source, 0, flags)
        run_effects(fight, tables, trigger.clauses, context, bit(target))
