"""The one compiled function that holds the look-ahead, and how Python calls it."""

from ..rules.engine.records import NOBODY, Array, blank
from ..rules.engine.state import EncounterTables, State
from ..rules.ruleset import Ruleset
from .choosing import CHOOSE, EXPLAIN, MEASURE, MORALE, ROLL_OUT, STUDY, TRY, Query
from .memory import address_of, call, scratch_like
from .records import AgentRecord
from .styles.in_character import decide, explain, first_morale_rule
from .value.lookahead import look_at, new_look
from .value.network import network_at
from .value.profiling import measure_profiles
from .value.rollouts import play_on, roll_out, rollouts_at, try_action
from .value.self_play import episode_at, play_episodes


def code_for(ruleset: Ruleset) -> int:
    """Its address. The first call loads or compiles it."""
    return address_of(_answer, ruleset.state, ruleset.tables, AgentRecord, Query)


def new_query(kind: int, record: Array = None, choice: tuple[int, int] = (NOBODY, NOBODY)) -> Array:
    query = blank(Query)
    query[0] = kind, *choice, NOBODY, NOBODY, 0, 0 if record is None else record.ctypes.data
    return query


def blank_agents(ruleset: Ruleset) -> Array:
    """One agent, for the queries that need no network."""
    agents = blank(AgentRecord)
    agents["code"] = code_for(ruleset)
    return agents


def ask(states: Array, table_array: Array, agents: Array, query: Array) -> int:
    return call(int(agents["code"][0]), states, table_array, agents, query)


def _answer(fight: State, tables: EncounterTables, agent: AgentRecord, query: Query) -> int:
    if query.kind == MORALE:
        return first_morale_rule(fight, tables, agent, query.target)
    if query.kind == TRY:
        try_action(fight, tables, query.move, query.target)
        return 0
    net = network_at(agent.network)
    if query.kind == CHOOSE:
        decide((fight, tables, net, scratch_like(fight)), new_look(), agent, query)
    elif query.kind == EXPLAIN:
        explain((fight, tables, net, scratch_like(fight)), look_at(query.address), agent, query)
    elif query.kind == MEASURE:
        measure_profiles(fight, tables, net)
    elif query.kind == STUDY:
        return int(play_episodes(fight, tables, net, episode_at(query.address)))
    elif query.kind == ROLL_OUT:
        roll_out(fight, tables, net, rollouts_at(query.address))
    else:
        return int(play_on(fight, tables, query))
    return 0
