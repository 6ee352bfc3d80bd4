"""A compiled agent's choice.

Whatever needs a look-ahead is a query to one compiled function, which an agent calls by its
address. So that is compiled once, when it is first needed, and not into each kernel that plays.
"""

from ..rules.engine.kernel import inlined
from ..rules.engine.records import NOBODY, Record, Wide
from ..rules.engine.state import EncounterTables, State
from ..rules.interface import luck
from .baselines import choose_at_random, choose_greedily
from .memory import call_at, scratch
from .records import GREEDY, RANDOM, SCRIPT, AgentRecord
from .script import choose_by_script

CHOOSE, EXPLAIN, MORALE, MEASURE, STUDY, ROLL_OUT, PLAY_ON, TRY = range(8)


class Query(Record):
    kind: int
    move: int
    target: int
    """A choice for the dial to work on, or NOBODY. The answer replaces it."""
    rule: int
    persona_rule: int
    """The places of the tactic and of the persona's rule that made the choice, or NOBODY."""
    last_round: int
    """For PLAY_ON."""
    address: Wide
    """Of the pinned record that this kind of query works on."""


_new_query = scratch(Query)


@inlined
def choose_plainly(fight: State, tables: EncounterTables, agent: AgentRecord) -> tuple[int, int]:
    """NOBODY, unless its method needs no look-ahead."""
    if agent.method == GREEDY:
        return choose_greedily(fight, tables)
    if agent.method == RANDOM:
        return choose_at_random(fight, luck(fight))
    if agent.method == SCRIPT:
        return choose_by_script(fight, tables, agent)
    return NOBODY, NOBODY


@inlined
def choose(fight: State, tables: EncounterTables, agent: AgentRecord) -> tuple[int, int]:
    """The move and target of an agent that is not OUTSIDE."""
    move, target = choose_plainly(fight, tables, agent)
    if move != NOBODY and not agent.lapse_chance:
        return move, target
    query = _new_query()
    query.kind, query.move, query.target = CHOOSE, move, target
    call_at(agent.code, fight, tables, agent, query)
    return int(query.move), int(query.target)
