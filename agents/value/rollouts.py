"""Playing a fight on in the imagination, with dice of the agent's own."""

from typing import Annotated

from ...rules.engine.bits import bit
from ...rules.engine.chance import draw
from ...rules.engine.cloning import clone
from ...rules.engine.imagined_dice import ROLL_ALL, imagine_dice
from ...rules.engine.kernel import cold, compiled, inlined
from ...rules.engine.records import NOBODY, Record, Row, Wide
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import HOLD, MOVES, ONGOING
from ...rules.interface import luck
from ...rules.limits import MAX_COMBATANTS
from ..choosing import Query, choose
from ..memory import reader, scratch_like
from ..records import OUTSIDE, records_at
from .lookahead import (
    Context,
    Lookahead,
    add_options,
    new_look,
    open_look,
    refine,
    step,
    value_of,
)
from .network import Double, Network, chance_of, sums_near

MAX_MODELS = 4
_STREAM = 1000  # apart from the few numbers that the dial and the look-ahead draw
_SPREAD = 16  # rollouts over which the first action's dice are evenly spread


class Rollouts(Record):
    """Some rollouts after one action. Those of one number have the same dice after any action."""

    move: int
    target: int
    first: Wide
    count: int
    depth: int
    """In decisions."""
    model_count: int
    models: Annotated[list[Wide], Row(MAX_MODELS)]
    """The addresses of the records that the rollouts take turns among."""
    gain: Double
    """Their sum of what the play that follows adds to the network's value after the action."""


rollouts_at = reader(Rollouts)


@cold
def roll_out(fight: State, tables: EncounterTables, net: Network, rollouts: Rollouts) -> None:
    """Each step adds how far its look-ahead differs from its value, so its luck is left out."""
    copy, look, side = scratch_like(fight), new_look(), int(fight.units[fight.actor].side)
    context, seed = (copy, tables, net, scratch_like(fight)), draw(luck(fight), _STREAM)
    rollouts.gain = 0.0
    for number in range(rollouts.first, rollouts.first + rollouts.count):
        model, stream = (
            records_at(rollouts.models[number % rollouts.model_count]),
            draw(seed, number),
        )
        clone(copy, fight)
        copy.watched, copy.agent_rng = False, stream
        lap = number // rollouts.model_count
        imagine_dice(copy, draw(seed, -1 - lap // _SPREAD), ROLL_ALL, lap % _SPREAD)
        step(copy, tables, rollouts.move, rollouts.target)
        left = int(rollouts.depth)
        while copy.outcome == ONGOING and (left > 0 or copy.reacting):
            _deal_dice(copy, stream)
            move, target = choose(copy, tables, model.agents[copy.units[copy.actor].form])
            if move < MOVES:
                weight = net.discount ** (copy.round_number - fight.round_number)
                rollouts.gain += weight * _gain(context, look, side, move, target)
            left -= not copy.reacting
            step(copy, tables, move, target)


@inlined
def _deal_dice(copy: State, stream: int) -> None:
    """Each action of each turn has its own, so that lines of play share their luck."""
    if not copy.reacting or copy.dice < 0:
        turn = copy.round_number * MAX_COMBATANTS + copy.actor
        copy.dice, copy.rolled = draw(draw(stream, -2 - turn), copy.actions_left), 0
        copy.decisions = turn * 8 + copy.actions_left


@compiled
def _gain(context: Context, look: Lookahead, side: int, move: int, target: int) -> float:
    copy, tables, net, idle = context
    open_look(context, look, side, False)
    add_options(context, look, move, bit(target), 2)
    refine(context, look, look.options[0], 2)
    if copy.reacting:
        return look.options[0].worth
    before = chance_of(net, sums_near(copy, tables, net, idle, look.summary)[0], side)
    return value_of(look, look.options[0], side) - before


@cold
def play_on(fight: State, tables: EncounterTables, query: Query) -> bool:
    """With the records at the query's address. Whether it stopped for an outside agent."""
    model, move, target = records_at(query.address), int(query.move), int(query.target)
    while fight.outcome == ONGOING and fight.round_number <= query.last_round:
        if move == NOBODY:
            agent = model.agents[fight.units[fight.actor].form]
            if agent.method == OUTSIDE:
                return True
            move, target = choose(fight, tables, agent)
        step(fight, tables, move, target)
        move = NOBODY
    return False


@cold
def try_action(copy: State, tables: EncounterTables, move: int, target: int) -> None:
    """Take an action that nobody interrupts. The turn stays open, unless the action ends it."""
    turn, number = copy.turn, copy.round_number
    copy.actions_left += 1
    step(copy, tables, move, target)
    while (
        copy.outcome == ONGOING
        and copy.reacting
        and copy.turn == turn
        and copy.round_number == number
    ):
        step(copy, tables, HOLD, copy.actor)
