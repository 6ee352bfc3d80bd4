"""A batch's compiled step: the learner's move, the replies, the reward and the next fight."""

from ..agents.choosing import choose
from ..agents.records import OUTSIDE
from ..rules.engine.bits import bit, first
from ..rules.engine.chance import below, draw, fraction
from ..rules.engine.kernel import compiled, inlined, kernel
from ..rules.engine.records import Array
from ..rules.engine.state import EncounterTables, State
from ..rules.engine.words import ENEMIES, HOLD, ONGOING, PARTY
from ..rules.interface import advance, apply, set_up
from .numbering import decode, is_legal
from .prefetching import prefetch
from .rewards import final_reward, health
from .slots import (
    ANSWERS,
    ASKING,
    BY_NUMBER,
    DUE,
    EITHER,
    ENDED,
    LOADED,
    MATCHED,
    MOVING,
    NEXT_STEP,
    NO_MOVE,
    READY,
    RESET,
    SAME_STEP,
    BatchSettings,
    Slot,
)

Odds = tuple[Array, Array]
"""The cumulative chances of the encounters, and of the opponents."""


@kernel
def run(
    states: Array,
    table_array: Array,
    tables_index: Array,
    slots: Array,
    settings_array: Array,
    agents: Array,
    agent_index: Array,
    encounter_odds: Array,
    opponent_odds: Array,
    places: Array,
    brings: int,
) -> int:
    """Play the slots at `places` as far as they go. Returns how many wait for an outside agent."""
    settings, asking = settings_array[0], 0
    for turn in range(len(places)):
        at = places[turn]
        fight, slot = states[at], slots[at]
        if brings != RESET and brings != ANSWERS:
            _accept(fight, table_array[tables_index[at]], slot, settings, brings == BY_NUMBER)
        if turn + 1 < len(places):
            prefetch(states[places[turn + 1]], fight)
        while slot.phase <= MOVING:
            if slot.phase == DUE:
                tables_index[at] = _draw_match(slot, settings, (encounter_odds, opponent_odds))
            encounter = tables_index[at]
            tables, chosen = table_array[encounter], agent_index[encounter, slot.opponent]
            if slot.phase < MOVING:
                _begin(fight, tables, slot, settings)
            fight.watched = settings.watched
            if _play_on(fight, tables, slot, settings, agents, chosen):
                _pay(fight, tables, slot, settings, encounter)
            else:
                slot.phase = ASKING
            fight.watched = False  # so that an agent's trials on copies note nothing
        asking += slot.phase == ASKING
    return asking


@kernel
def draw_matches(
    tables_index: Array, slots: Array, settings_array: Array, odds: Odds, places: Array
) -> None:
    """Only draw the next matches, so that Python can change them before they start."""
    for at in places:
        tables_index[at] = _draw_match(slots[at], settings_array[0], odds)


@inlined
def _accept(
    fight: State, tables: EncounterTables, slot: Slot, settings: BatchSettings, numbered: bool
) -> None:
    slot.reward = 0
    slot.illegal = slot.done = slot.truncated = False
    if slot.phase == READY:
        slot.phase = MOVING
        slot.steps += 1
        if numbered:
            slot.move, slot.target = decode(fight, settings.grid, slot.move)
        if not is_legal(fight, tables, slot.move, slot.target):
            slot.move, slot.target, slot.illegal = HOLD, fight.actor, True
    elif slot.phase == MOVING:
        slot.move = NO_MOVE  # an opponent raised in the last step, so this is not its answer
    elif slot.phase == ENDED and settings.restart == NEXT_STEP:
        slot.phase = DUE
    elif slot.phase == ENDED:
        slot.steps = 0  # it waits for a reset, and has told its ending once


@compiled
def _draw_match(slot: Slot, settings: BatchSettings, odds: Odds) -> int:
    """Choose the side and the opponent, and return the encounter."""
    slot.number += 1
    slot.phase = MATCHED
    stream = draw(draw(slot.seed, 1), slot.number)
    slot.side = below(draw(stream, 0), 2) if settings.side == EITHER else settings.side
    slot.opponent = _pick(odds[1], draw(stream, 1))
    return _pick(odds[0], draw(stream, 2))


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
def _begin(fight: State, tables: EncounterTables, slot: Slot, settings: BatchSettings) -> None:
    if slot.phase != LOADED:
        set_up(fight, tables, slot.seed, slot.number)
    fight.watched = settings.watched
    advance(fight, tables)
    slot.phase, slot.move, slot.steps = MOVING, NO_MOVE, 0


@inlined
def _play_on(
    fight: State,
    tables: EncounterTables,
    slot: Slot,
    settings: BatchSettings,
    agents: Array,
    chosen: Array,
) -> bool:
    """Play to the learner's next decision or the end. False where an outside agent must decide."""
    move, target = slot.move, slot.target
    while fight.outcome == ONGOING:
        if move == NO_MOVE:
            if fight.units[fight.actor].side == slot.side or settings.unopposed:
                break
            agent = agents[chosen[fight.units[fight.actor].form]]
            if agent.method == OUTSIDE:
                return False
            move, target = choose(fight, tables, agent)
        apply(fight, tables, move, target)
        move = NO_MOVE
    return True


@inlined
def _pay(
    fight: State, tables: EncounterTables, slot: Slot, settings: BatchSettings, encounter: int
) -> None:
    over, rewards = fight.outcome != ONGOING, settings.rewards
    before, slot.potential = slot.potential, 0.0
    if over:
        _offer_only_hold(fight, slot.side)
    elif rewards.shaping:
        lead = health(fight, tables, slot.side) - health(fight, tables, 1 - slot.side)
        slot.potential = rewards.shaping * lead
    slot.phase = READY
    if slot.steps == 0:
        return  # a fight that is over already still takes one step, which brings its result
    slot.reward = rewards.gamma * slot.potential - before + rewards.step
    slot.done, slot.truncated = over, slot.steps == settings.max_steps
    if over:
        slot.final_rewards[PARTY] = final_reward(fight, tables, rewards, PARTY)
        slot.final_rewards[ENEMIES] = final_reward(fight, tables, rewards, ENEMIES)
        slot.reward += slot.final_rewards[slot.side]
        ended = slot.ended
        ended.number, ended.outcome, ended.rounds = slot.number, fight.outcome, fight.round_number
        ended.encounter, ended.opponent, ended.side = encounter, slot.opponent, slot.side
    if over or slot.truncated:
        slot.phase = DUE if settings.restart == SAME_STEP else ENDED


@compiled
def _offer_only_hold(fight: State, side: int) -> None:
    """The end of a fight can then be observed from the learner's side, like any decision."""
    fight.actor, fight.reacting = first(fight.sides[side]), False
    fight.moves = bit(HOLD)
    fight.menu[HOLD] = bit(fight.actor)
