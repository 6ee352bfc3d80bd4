"""Events, and the triggers that answer them: from a queue, or at once before something lands."""

from ...engine.bits import bit, each, has, only_if
from ...engine.expressions import Scope, holds
from ...engine.journal import note
from ...engine.kernel import apart, compiled, defined_in, inlined
from ...engine.rounds import sheet_of
from ...engine.state import Span
from ...engine.words import FOR_CHANCE, HOLD, TRIGGERS
from ...limits import MAX_QUEUE
from .occasions import Occasion, set_occasion, source_of
from .records import TensionTables, TriggerRecord
from .state import (
    OF_ALLY,
    OF_ANYONE,
    OF_FOE,
    OF_OWNER,
    OF_SOURCE,
    RUN_AT_ONCE,
    TO_OTHER,
    TO_SELF,
    TO_SOURCE,
    WATCHER_ROWS,
    WOULD_ACT,
    TensionState,
)
from .stats import succeeds

Details = tuple[int, int, int]
"""Of an event: the other one in it, its number, and the kinds of its strike or heal."""
Context = tuple[int, int, int, int, int, int]
"""What an effect runs in: its user or owner, the target, the HP lost, who gave the status, the
kinds of its ability, and a set of these flags."""
IN_ACTION, GLANCED, AT_ONCE, REPEATED = 1, 2, 4, 8
"""It is an action's own effect. Its weapon did too little to inflict anything. It answers
something that has yet to land. Its ability is being repeated."""
FLAG_BITS = 4
"""Above the flags of what runs at once is the event that it answers."""
CANCELLED = -1
_MOST_DAMAGE = 2**15 - 1


@defined_in(".effects")
def run_effects(
    fight: TensionState, tables: TensionTables, clauses: Span, context: Context, targets: int
) -> None:
    """Effects raise events and make strikes, which run effects in their turn."""


@inlined
def one_called(fight: TensionState, context: Context, word: int) -> int:
    """By the first four of RECIPIENTS."""
    if word == TO_OTHER and fight.other:
        return int(fight.other) - 1
    return context[0] if word == TO_SELF else context[3] if word == TO_SOURCE else context[1]


@inlined
def listeners_to(fight: TensionState, event: int, subject: int) -> int:
    others = fight.watchers[event % WATCHER_ROWS] & fight.standing & ~bit(subject)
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
    facts = int(fight.facts) if kinds else 0
    for owner in each(listeners_to(fight, event, subject)):
        sheet = sheet_of(fight, tables, owner)
        for at in each(fight.units[owner].in_force):
            trait = tables.traits[sheet.traits[at]]
            if not has(trait.hears | trait.watches, event):
                continue
            source = source_of(fight, owner, at)
            for number in range(trait.triggers.start, trait.triggers.stop):
                trigger = tables.triggers[number]
                if trigger.when != event or (trigger.by and not trigger.by & kinds):
                    continue
                if not _listens(fight, trigger, owner, (subject, other, source)):
                    continue
                target = other if trigger.of == OF_OWNER else subject
                occasion = (source + 1, other + 1, kinds, facts)
                if not has(RUN_AT_ONCE, event):
                    _join_queue(fight, number, (owner, target, damage), occasion)
                elif not has(fight.standing, owner):
                    break
                elif event != WOULD_ACT and not fight.cancelled:
                    fire(fight, tables, number, (owner, target, int(fight.pending)), occasion)
                elif event == WOULD_ACT and fight.units[subject].declared != HOLD:
                    fire(fight, tables, number, (owner, target, 0), occasion)


@inlined
def _listens(
    fight: TensionState, trigger: TriggerRecord, owner: int, cast: tuple[int, int, int]
) -> bool:
    """`cast` is the one whose event it is, the other one in it, and the trait's source."""
    subject, other, source = cast
    if trigger.of == OF_OWNER:
        return owner == subject
    if trigger.of == OF_ALLY or trigger.of == OF_FOE:
        is_ally = fight.units[owner].side == fight.units[subject].side
        return owner != subject and is_ally == (trigger.of == OF_ALLY)
    if trigger.of == OF_SOURCE:
        return subject == source
    return trigger.of == OF_ANYONE or other == owner


@inlined
def _join_queue(fight: TensionState, trigger: int, scope: Scope, occasion: Occasion) -> None:
    """While the queue runs, none joins it twice. So every chain ends."""
    owner, target, damage = scope
    length = int(fight.extras[owner].last_queued) if fight.triggering else 0
    while length:
        if fight.queue[length - 1].trigger == trigger:
            return
        length = int(fight.queue[length - 1].earlier)
    if fight.queued < MAX_QUEUE:  # only a game master's rulings could fill it
        entry = fight.queue[fight.queued]
        entry.trigger, entry.owner, entry.target = trigger, owner, target
        entry.source, entry.other = occasion[0] - 1, occasion[1] - 1
        entry.kinds, entry.facts = occasion[2], occasion[3]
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
    fight: TensionState, tables: TensionTables, number: int, scope: Scope, occasion: Occasion
) -> None:
    owner, target, damage = scope
    trigger, fired = tables.triggers[number], fight.extras[owner].fired
    if trigger.uses and fired[trigger.counter] >= trigger.uses:
        return
    before = set_occasion(fight, occasion)
    if holds(fight, tables, trigger.condition, scope) and (
        trigger.chance >= 100 or succeeds(fight, tables, owner, trigger.chance, FOR_CHANCE, target)
    ):
        if trigger.uses:
            fired[trigger.counter] += 1
        note(fight, tables, (TRIGGERS, owner, target, trigger.label, 0))
        at_once = has(RUN_AT_ONCE & ~bit(WOULD_ACT), trigger.when)
        flags = only_if(AT_ONCE | int(trigger.when) << FLAG_BITS, at_once)
        context = (owner, target, damage, occasion[0] - 1, trigger.kinds, flags)
        run_effects(fight, tables, trigger.clauses, context, bit(target))
    set_occasion(fight, before)
