"""Arrivals and goals, as in every ruleset."""

from .bits import bit, each
from .expressions import holds
from .journal import note
from .kernel import compiled
from .records import NOBODY
from .rounds import end_fight
from .state import EncounterTables, State
from .words import ARRIVES, GOAL_MET, ONGOING


@compiled
def take_arrivals(fight: State, tables: EncounterTables) -> int:
    """Those whose time has come. The ruleset then puts them on their feet."""
    due = 0
    for who in each(fight.awaited):
        if holds(fight, tables, tables.sheets[who].arrives, (who, who, 0)):
            due |= bit(who)
            fight.units[who].arriving = False
            note(fight, tables, (ARRIVES, who, who, 0, 0))
    fight.awaited &= ~due
    return due


@compiled
def first_goal_met(fight: State, tables: EncounterTables) -> int:
    for at in range(tables.goal_count):
        if holds(fight, tables, tables.goals[at].condition, (0, 0, 0)):
            return at
    return NOBODY


@compiled
def check_goals(fight: State, tables: EncounterTables) -> None:
    at = first_goal_met(fight, tables)
    if at != NOBODY and fight.outcome == ONGOING:
        note(fight, tables, (GOAL_MET, NOBODY, NOBODY, tables.goals[at].label, 0))
        end_fight(fight, tables, tables.goals[at].wins)
