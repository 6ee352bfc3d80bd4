"""The end of a step: its triggers, then arrivals, goals and the check for a side wiped out."""

from ...engine.bits import bit, each, has, only_if
from ...engine.kernel import apart, inlined
from ...engine.rounds import check_end, is_one_sided
from ...engine.scene import check_goals, take_arrivals
from ...engine.words import DOWN, ONGOING
from .presence import enter, leave
from .records import TensionTables
from .state import OF_OWNER, ON_DOWN, Queued, TensionState
from .traits import review_conditions
from .triggers import chain_to_owner, fire, raise_event


@inlined
def end_step(fight: TensionState, tables: TensionTables) -> None:
    fight.step_open = False
    if fight.queued or tables.checks_every_step or is_one_sided(fight):
        _see_to_step(fight, tables)


@apart
def _see_to_step(fight: TensionState, tables: TensionTables) -> None:
    review_conditions(fight, tables)
    if fight.queued:
        fight.triggering = True
        for at in range(fight.queued):
            chain_to_owner(fight, at)
        at = 0
        while at < fight.queued:
            _take_from_queue(fight, tables, fight.queue[at])
            at += 1
        for at in range(fight.queued):
            fight.extras[fight.queue[at].owner].last_queued = 0
        fight.queued = fight.dying = 0
        fight.triggering = False
    if fight.awaited:
        for who in each(take_arrivals(fight, tables)):
            if fight.units[who].hp:
                enter(fight, tables, who, fight.units[who].hp)
            else:
                leave(fight, tables, who, DOWN)
    if tables.goal_count:
        check_goals(fight, tables)
    check_end(fight, tables)


@inlined
def _take_from_queue(fight: TensionState, tables: TensionTables, entry: Queued) -> None:
    trigger, owner = tables.triggers[entry.trigger], int(entry.owner)
    fight.dying = only_if(bit(owner), trigger.when == ON_DOWN and trigger.of == OF_OWNER)
    if has(fight.standing | fight.dying, owner):
        scope = (owner, int(entry.target), int(entry.damage))
        fire(fight, tables, int(entry.trigger), scope, int(entry.source))


@inlined
def timed_event(fight: TensionState, tables: TensionTables, event: int, subjects: int) -> None:
    """The start or end of a turn, a round or the fight, as a step of its own."""
    if fight.outcome == ONGOING and (has(tables.heard, event) or tables.checks_every_step):
        for who in each(subjects & fight.standing):
            raise_event(fight, tables, event, who, (who, 0, 0))
        end_step(fight, tables)
