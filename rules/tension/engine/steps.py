"""The end of a step: its triggers, then arrivals, goals and the check for a side wiped out."""

from ...engine.bits import bit, each, has, only_if
from ...engine.kernel import apart, cold, compiled, inlined
from ...engine.rounds import check_end, is_one_sided
from ...engine.scene import check_goals, take_arrivals
from ...engine.words import DOWN, ONGOING
from .presence import enter, leave
from .records import TensionTables
from .state import OF_OWNER, ON_DOWN, ROUND_START, TURN_START, Queued, TensionState
from .traits import review_conditions
from .triggers import chain_to_owner, fire, listeners_to, raise_event


@inlined
def end_step(fight: TensionState, tables: TensionTables) -> None:
    fight.step_open = False
    if fight.queued or tables.checks_every_step or is_one_sided(fight):
        _see_to_step(fight, tables)


@apart
def _see_to_step(fight: TensionState, tables: TensionTables) -> None:
    review_conditions(fight, tables)
    _run_queue(fight, tables)
    if fight.awaited:
        for who in each(take_arrivals(fight, tables)):
            if fight.units[who].hp:
                enter(fight, tables, who, fight.units[who].hp)
            else:
                leave(fight, tables, who, DOWN)
        _run_queue(fight, tables)
    if tables.goal_count:
        check_goals(fight, tables)
    check_end(fight, tables)


@compiled
def _run_queue(fight: TensionState, tables: TensionTables) -> None:
    if not fight.queued:
        return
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


@inlined
def _take_from_queue(fight: TensionState, tables: TensionTables, entry: Queued) -> None:
    trigger, owner = tables.triggers[entry.trigger], int(entry.owner)
    fight.dying = only_if(bit(owner), trigger.when == ON_DOWN and trigger.of == OF_OWNER)
    if has(fight.standing | fight.dying, owner):
        scope = (owner, int(entry.target), int(entry.damage))
        occasion = (int(entry.source) + 1, int(entry.other) + 1, entry.kinds, entry.facts)
        fire(fight, tables, int(entry.trigger), scope, occasion)


@cold
def renew(fight: TensionState, tables: TensionTables, start: int) -> None:
    """The triggers' `uses` that come back at the start of a round, or of a turn."""
    for who in range(fight.count):
        for counter in each(tables.sheets[who].renewed[int(start == TURN_START)]):
            fight.extras[who].fired[counter] = 0


@inlined
def is_timed(fight: TensionState, tables: TensionTables, event: int, who: int) -> bool:
    """Whether `timed_event` has anything to do at the start or the end of that one's turn."""
    return has(tables.timed, event) and (
        tables.checks_every_step or tables.renews or listeners_to(fight, event, who) != 0
    )


@apart
def timed_event(fight: TensionState, tables: TensionTables, event: int, subjects: int) -> None:
    """The start or end of a turn, a round or the fight, as a step of its own."""
    if tables.renews and (event == ROUND_START or event == TURN_START):
        renew(fight, tables, event)
    if fight.outcome == ONGOING and (has(tables.heard, event) or tables.checks_every_step):
        for who in each(subjects & fight.standing):
            raise_event(fight, tables, event, who, (who, 0, 0))
        end_step(fight, tables)
