"""A batch's compiled step: the learner's move, the replies, the reward and the next fight."""

from ..agents.choosing import choose
from ..agents.records import OUTSIDE, AgentRecord
from ..rules.engine.bits import bit, first
from ..rules.engine.chance import below, draw, fraction
from ..rules.engine.kernel import compiled, inlined, kernel
from ..rules.engine.records import Array
from ..rules.engine.state import EncounterTables, State
from ..rules.engine.words import ENEMIES, HOLD, ONGOING, PARTY
from ..rules.interface import advance, apply, set_up
from . import records
from .intrinsics import prefetch
from .numbering import FightArrays, decode, is_legal
from .records import ANY, ASKING, DUE, ENDED, MOVING, NO_MOVE, READY, BatchSettings, EnvRecord
from .rewards import final_reward, health

Pair = tuple[Array, Array]


@kernel
def run(
    task: int,
    places: Array,
    fights: FightArrays,
    envs: Array,
    settings_array: Array,
    agents: Pair,
    odds: Pair,
) -> int:
    """Play the fights at `places` as far as they go. Returns how many wait for an outside agent.

    `agents` is an `AgentTable`'s, and `odds` the cumulative chances of encounters and opponents.
    """
    states, table_array, tables_index = fights
    settings, asking = settings_array[0], 0
    for turn in range(len(places)):
        at = places[turn]
        fight, env = states[at], envs[at]
        if turn + 1 < len(places):
            prefetch(states[places[turn + 1]], fight.count)
        if task == records.STEP:
            _accept(fight, table_array[tables_index[at]], env, settings)
        starts = env.phase == DUE and task != records.ADVISE
        if starts:
            tables_index[at] = _draw_match(env, settings, odds)
        encounter = tables_index[at]
        tables = table_array[encounter]
        if task == records.ADVISE:
            _advise(fight, tables, env, agents[0], agents[1][encounter, 0])
            continue
        if starts and not env.loaded:
            set_up(fight, tables, env.seed, env.number)
        fight.watched = settings.watched
        if starts:
            advance(fight, tables)
            env.phase, env.move, env.steps, env.loaded = MOVING, NO_MOVE, 0, False
        if env.phase == MOVING:
            env.phase = ASKING
            chosen = agents[1][encounter, env.opponent]
            if _play_on(fight, tables, env, settings, agents[0], chosen):
                _pay(fight, tables, env, settings)
                _note_result(fight, env, encounter, odds)
        fight.watched = False  # so that trials on copies note nothing
        asking += env.phase == ASKING
    return asking


@inlined
def _accept(fight: State, tables: EncounterTables, env: EnvRecord, settings: BatchSettings) -> None:
    env.reward = 0
    env.illegal = env.done = env.truncated = False
    if env.phase == READY:
        env.phase = MOVING
        env.steps += 1
        env.move, env.target = decode(fight, settings.actions, env.move)
        if not is_legal(fight, tables, env.move, env.target):
            env.move, env.target, env.illegal = HOLD, fight.actor, True
    elif env.phase == MOVING:
        env.move = NO_MOVE  # an opponent raised in the last step, so this is not its answer
    elif env.phase == ENDED and settings.restarts:
        env.phase = DUE
    elif env.phase == ENDED:
        env.steps = 0  # it waits for a reset, and has told its ending once


@compiled
def _draw_match(env: EnvRecord, settings: BatchSettings, odds: Pair) -> int:
    """Choose the side and the opponent, and return the encounter."""
    env.number += 1
    luck, wanted = draw(draw(env.seed, 1), env.number), env.wanted
    side = below(draw(luck, 0), 2) if settings.side == records.EITHER else settings.side
    env.side = side if wanted.side == ANY else wanted.side
    env.opponent = _pick(odds[1], draw(luck, 1)) if wanted.opponent == ANY else wanted.opponent
    encounter = _pick(odds[0], draw(luck, 2)) if wanted.encounter == ANY else wanted.encounter
    wanted.side = wanted.opponent = wanted.encounter = ANY
    return encounter


@compiled
def _pick(cumulative: Array, luck: int) -> int:
    """The search starts where even odds would end it, so a long list costs nothing."""
    at, lot = below(luck, len(cumulative)), fraction(luck)
    while at > 0 and cumulative[at - 1] > lot:
        at -= 1
    while cumulative[at] <= lot:
        at += 1
    return at


@compiled
def _choice(fight: State, tables: EncounterTables, agent: AgentRecord) -> tuple[int, int]:
    return (NO_MOVE, NO_MOVE) if agent.method == OUTSIDE else choose(fight, tables, agent)


@inlined
def _advise(
    fight: State, tables: EncounterTables, env: EnvRecord, agents: Array, chosen: Array
) -> None:
    env.advised_move, env.advised_target = HOLD, fight.actor
    if fight.outcome == ONGOING:
        agent = agents[chosen[fight.units[fight.actor].form]]
        env.advised_move, env.advised_target = _choice(fight, tables, agent)


@inlined
def _play_on(
    fight: State,
    tables: EncounterTables,
    env: EnvRecord,
    settings: BatchSettings,
    agents: Array,
    chosen: Array,
) -> bool:
    """Play to the learner's next decision or the end. False where an outside agent must decide."""
    move, target = env.move, env.target
    while fight.outcome == ONGOING:
        if move == NO_MOVE:
            if fight.units[fight.actor].side == env.side or settings.unopposed:
                break
            move, target = _choice(fight, tables, agents[chosen[fight.units[fight.actor].form]])
            if move == NO_MOVE:
                return False
        apply(fight, tables, move, target)
        move = NO_MOVE
    return True


@inlined
def _pay(fight: State, tables: EncounterTables, env: EnvRecord, settings: BatchSettings) -> None:
    over, rewards = fight.outcome != ONGOING, settings.rewards
    before, env.potential = env.potential, 0.0
    if over:
        # The end can then be observed from the learner's side, like any decision.
        fight.actor, fight.reacting = first(fight.sides[env.side]), False
        fight.moves, fight.menu[HOLD] = bit(HOLD), bit(fight.actor)
    elif rewards.shaping:
        lead = health(fight, tables, env.side) - health(fight, tables, 1 - env.side)
        env.potential = rewards.shaping * lead
    env.phase = READY
    if env.steps == 0:
        return  # a fight that is over already still takes one step, which brings its result
    env.reward = rewards.gamma * env.potential - before + rewards.step
    env.done, env.truncated = over, env.steps == settings.max_steps
    if over:
        env.final_rewards[PARTY] = final_reward(fight, tables, rewards, PARTY)
        env.final_rewards[ENEMIES] = final_reward(fight, tables, rewards, ENEMIES)
        env.reward += env.final_rewards[env.side]
    if over or env.truncated:
        env.phase = ENDED


@inlined
def _note_result(fight: State, env: EnvRecord, encounter: int, odds: Pair) -> None:
    """An encounter or an opponent that is no longer drawn from has the place -1."""
    result = env.result
    result.outcome, result.rounds, result.side = fight.outcome, fight.round_number, env.side
    result.is_success = fight.outcome == env.side
    result.encounter = encounter if encounter < len(odds[0]) else -1
    result.opponent = env.opponent if env.opponent < len(odds[1]) else -1
