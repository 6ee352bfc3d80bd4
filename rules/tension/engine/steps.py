"""The end of a step: its triggers, then arrivals, goals and the check for a side wiped out."""

from ...engine.bits import bit, each, has, only_if
from ...engine.journal import note
from ...engine.kernel import apart, inlined
from ...engine.rounds import check_end, is_one_sided
from ...engine.scene import check_goals, take_arrivals
from ...engine.words import DOWN, ONGOING, TRIGGERS
from .effects import act_or_strike, passes, run_clauses
from .presence import enter, leave
from .records import TensionTables
from .state import OF_OWNER, ON_DOWN, Queued, TensionState
from .traits import review_conditions
from .triggers import raise_event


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
        at = 0
        while at < fight.queued:
            _fire(fight, tables, fight.queue[at])
            at += 1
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
def _fire(fight: TensionState, tables: TensionTables, entry: Queued) -> None:
    trigger, owner = tables.triggers[entry.trigger], int(entry.owner)
    target, damage, fired = int(entry.target), int(entry.damage), fight.extras[owner].fired
    fight.dying = only_if(bit(owner), trigger.when == ON_DOWN and trigger.of == OF_OWNER)
    if not has(fight.standing | fight.dying, owner):
        return
    if trigger.uses and fired[trigger.counter] >= trigger.uses:
        return
    if passes(fight, tables, trigger.conditions, trigger.chance, (owner, target, damage)):
        if trigger.uses:
            fired[trigger.counter] += 1
        note(fight, tables, (TRIGGERS, owner, target, trigger.label, 0))
        context = (owner, target, damage, int(entry.source), 0)
        run_clauses(fight, tables, trigger.clauses, context, bit(target), act_or_strike)


@apart
def timed_event(fight: TensionState, tables: TensionTables, event: int, subjects: int) -> None:
    """The start or end of a turn, a round or the fight, as a step of its own."""
    if fight.outcome == ONGOING:
        for who in each(subjects & fight.standing):
            raise_event(fight, tables, event, who, (who, 0, 0))
        end_step(fight, tables)
