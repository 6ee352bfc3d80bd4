"""The events that an action may bring, and their chances, from the engine's own journal."""

from typing import NamedTuple

import numpy as np

from ..rules.engine.bits import each, has
from ..rules.engine.chance import draw
from ..rules.engine.cloning import clone
from ..rules.engine.kernel import kernel
from ..rules.engine.records import Array, blank
from ..rules.engine.state import JournalEntry
from ..rules.engine.words import ROLL, ROUND, TURN
from ..rules.events import events_of
from ..rules.fight import Fight
from ..rules.view import Event
from .choosing import TRY
from .memory import call_at
from .queries import blank_agents, new_query

SAMPLES = 1000
_MOST_EVENTS = 96  # of one trial


class Outcomes(NamedTuple):
    events: list[tuple[Event, float]]
    """Each with its mean amount where it happens, and the share of trials in which it does."""
    losses: Array
    """The mean HP that each side loses."""


def outcomes_of(fight: Fight, table_array: Array, move: int, place: int, trials: int) -> Outcomes:
    """`table_array` is a copy of the fight's, since the trials write in its journal."""
    entries, losses = blank(JournalEntry, trials * _MOST_EVENTS), np.zeros(2)
    numbers = np.zeros(len(entries), np.int64)
    asking = blank_agents(fight.setup.ruleset), new_query(TRY, choice=(move, place))
    arrays = fight.states, fight.setup.new_states(), table_array, entries, numbers, losses
    count = _note_trials(*arrays, *asking, trials)
    entries, numbers = entries[:count], numbers[:count]
    keys = entries[["kind", "who", "whom", "what"]]
    _, firsts, kinds = np.unique(keys, return_index=True, return_inverse=True)
    times = np.bincount(np.unique(kinds * trials + numbers) // trials, minlength=len(firsts))
    typical, order = entries[firsts], np.argsort(firsts)
    typical["amount"] = (np.bincount(kinds, entries["amount"], len(firsts)) / times).round()
    events = zip(events_of(fight.setup, typical[order]), times[order] / trials, strict=True)
    return Outcomes(list(events), losses / trials)


@kernel
def _note_trials(
    fights: Array,
    copies: Array,
    table_array: Array,
    entries: Array,
    numbers: Array,
    losses: Array,
    agents: Array,
    queries: Array,
    trials: int,
) -> int:
    """Write out the events up to the next turn, each with its trial's number. Returns how many."""
    fight, copy, journal, count = fights[0], copies[0], table_array[0].journal, 0
    for at in range(len(journal.given)):
        journal.given[at] = 0
    for trial in range(trials):
        clone(copy, fight)
        copy.watched, copy.dice, copy.rolled = True, draw(0, trial), 0
        journal.rolls = journal.length = 0
        call_at(agents[0].code, copy, table_array[0], agents[0], queries[0])
        for at in range(journal.length):
            kind = journal.entries[at].kind
            if kind == TURN or kind == ROUND or count == len(entries):
                break
            entries[count], numbers[count] = journal.entries[at], trial
            count += kind != ROLL
        for who in each(fight.standing):
            left = copy.units[who].hp * has(copy.standing, who)
            losses[fight.units[who].side] += fight.units[who].hp - left
    return count
