"""A batch's compiled step: the learner's move, the replies, the reward and the next fight."""

from ..agents.lineup import choose
from ..agents.seats import OUTSIDE
from ..rules.engine.bits import bit, each, first, has
from ..rules.engine.chance import below, draw, fraction
from ..rules.engine.kernel import compiled, inlined, kernel
from ..rules.engine.records import Array
from ..rules.engine.state import EncounterTables, State
from ..rules.engine.words import ABSENT, DRAW, HOLD, ONGOING
from ..rules.interface import apply, start
from .numbering import decode, is_legal, write_mask
from .observing import observe
from .prefetching import prefetch
from .slots import (
    ANSWERS,
    ASKING,
    BY_NUMBER,
    DUE,
    EITHER,
    ENDED,
    MOVING,
    NEXT_STEP,
    NO_MOVE,
    READY,
    RESET,
    SAME_STEP,
    Plan,
    Slot,
)


@kernel
def run(
    states: Array,
    table_array: Array,
    tables_index: Array,
    slots: Array,
    plans: Array,
    seats: Array,
    seat_index: Array,
    odds: Array,
    observations: Array,
    masks: Array,
    brings: int,
) -> int:
    """Play each slot on as far as it goes. Returns how many wait for an outside opponent."""
    plan, asking = plans[0], 0
    for at in range(len(slots)):
        fight, slot = states[at], slots[at]
        if brings == ANSWERS:
            if slot.phase != MOVING:
                continue
        elif brings != RESET:
            _accept(fight, slot, plan, brings == BY_NUMBER)
        if at + 1 < len(slots):
            prefetch(states[at + 1], fight)
        while slot.phase <= MOVING:
            if slot.phase == DUE:
                slot.number += len(slots)
                tables_index[at] = _draw_match(slot, plan, odds)
                _begin(fight, table_array[tables_index[at]], slot, plan)
            tables = table_array[tables_index[at]]
            if _play_on(
                fight, tables, slot, plan, seats, seat_index[tables_index[at], slot.opponent]
            ):
                _pay(fight, tables, slot, plan, tables_index[at])
            else:
                slot.phase = ASKING
        if slot.phase == ASKING:
            asking += 1
        elif len(observations):
            observe(fight, table_array[tables_index[at]], plan.grid, fight.actor, observations[at])
            write_mask(fight, plan.grid, fight.actor, masks[at])
    return asking


@inlined
def _accept(fight: State, slot: Slot, plan: Plan, numbered: bool) -> None:
    slot.reward = 0
    slot.illegal = False
    if slot.phase == READY:
        slot.phase = MOVING
        if numbered:
            slot.move, slot.target = decode(fight, plan.grid, slot.move)
        if not is_legal(fight, slot.move, slot.target):
            slot.move, slot.target, slot.illegal = HOLD, fight.actor, True
    elif slot.phase == MOVING:
        slot.move = NO_MOVE  # an opponent raised in the last step, so this is not its answer
    elif slot.phase == ENDED and plan.restart == NEXT_STEP:
        slot.phase = DUE
    slot.done = slot.phase == ENDED


@compiled
def _draw_match(slot: Slot, plan: Plan, odds: Array) -> int:
    """Choose the side and the opponent, and return the encounter."""
    stream = draw(draw(plan.seed, 1), slot.number)
    slot.side = below(draw(stream, 0), 2) if plan.side == EITHER else plan.side
    lot = fraction(draw(stream, 1))
    slot.opponent = 0
    while odds[slot.opponent] <= lot:
        slot.opponent += 1
    return below(draw(stream, 2), plan.encounters)


@compiled
def _begin(fight: State, tables: EncounterTables, slot: Slot, plan: Plan) -> None:
    start(fight, tables, plan.seed, slot.number)
    slot.phase, slot.move, slot.opening = MOVING, NO_MOVE, True


@inlined
def _play_on(
    fight: State, tables: EncounterTables, slot: Slot, plan: Plan, seats: Array, seat_index: Array
) -> bool:
    """False where it stops for an outside opponent."""
    move, target = slot.move, slot.target
    while fight.outcome == ONGOING:
        if move == NO_MOVE:
            if fight.units[fight.actor].side == slot.side or plan.unopposed:
                break
            seat = seats[seat_index[fight.actor]]
            if seat.method == OUTSIDE:
                return False
            move, target = choose(fight, tables, seat)
        apply(fight, tables, move, target)
        move = NO_MOVE
    return True


@inlined
def _pay(fight: State, tables: EncounterTables, slot: Slot, plan: Plan, encounter: int) -> None:
    over = fight.outcome != ONGOING
    before, slot.potential = slot.potential, 0.0
    if over:
        _offer_only_hold(fight, slot.side)
    elif plan.shaping:
        lead = _health(fight, tables, slot.side) - _health(fight, tables, 1 - slot.side)
        slot.potential = plan.shaping * lead
    slot.phase = READY
    if slot.opening:
        # A fight that is over already still takes one step, which brings its result.
        slot.opening = False
        return
    slot.reward = plan.gamma * slot.potential - before
    if over:
        if fight.outcome != DRAW:
            slot.reward += 1 if fight.outcome == slot.side else -1
        slot.done = True
        slot.phase = DUE if plan.restart == SAME_STEP else ENDED
        ended = slot.ended
        ended.number, ended.outcome, ended.rounds = slot.number, fight.outcome, fight.round_number
        ended.encounter, ended.opponent, ended.side = encounter, slot.opponent, slot.side


@compiled
def _offer_only_hold(fight: State, side: int) -> None:
    """So that the end of a fight can be observed, from the learner's side, like any decision."""
    fight.actor, fight.reacting = first(fight.sides[side]), False
    fight.moves = bit(HOLD)
    fight.menu[HOLD] = bit(fight.actor)


@compiled
def _health(fight: State, tables: EncounterTables, side: int) -> float:
    """The share of its HP that a side has left. Summons do not count."""
    left = most = 0
    for who in each(tables.opening.sides[side]):
        if tables.opening.units[who].presence != ABSENT:
            left += fight.units[who].hp if has(fight.standing, who) else 0
            most += fight.units[who].max_hp
    return left / most
