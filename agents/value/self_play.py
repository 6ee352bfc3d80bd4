"""The fights of a study, and what is learned from them.

The method is TD(λ), with each step's target taken from the look-ahead. That is an average over the
step's dice, so their luck is left out of what is learned.
"""

from typing import Annotated

from ...rules.encounter import SIDES
from ...rules.engine.bits import bit, each, has, size
from ...rules.engine.chance import below, draw, fraction, nth
from ...rules.engine.kernel import cold, compiled, inlined
from ...rules.engine.records import NOBODY, Record, Row, Wide
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import HOLD, MOVES, ONGOING
from ...rules.interface import advance, luck, set_up, settle
from ...rules.limits import MAX_COMBATANTS
from ..baselines import choose_greedily
from ..choosing import choose
from ..memory import reader, scratch, scratch_like
from ..records import OUTSIDE, records_at
from .learning import Example, learn, sums_in
from .lookahead import (
    Context,
    Lookahead,
    add_options,
    best_option,
    first_samples,
    new_look,
    open_look,
    step,
    useful_moves,
    value_of,
)
from .network import Double, Marks, Network, chance_of, encode, mark

_KEPT, _REPLAYS = 384, 2  # past steps, and how many are learned again for each new one
_WOUNDS = 0.16  # the most of its HP that a combatant may have lost at the start
_PLANNED, _GREEDY = 1.5, 0.6
"""Times the share of random actions: that of fights with a plan, and that of greedy actions."""
_SEGMENT = 96  # decisions, after which a long fight is learned from so far
_STREAM = 600
_MOST_PAIRINGS = 32


class Transition(Record):
    example: Example
    estimates: Annotated[list[Double], Row(SIDES)]
    rounds: int
    sides: int


class Usage(Record):
    """By move, the decisions at which it was tried, and those at which it was the best."""

    tried: Annotated[list[float], Row(MOVES)]
    best: Annotated[list[float], Row(MOVES)]


class PairingRecord(Record):
    learners: int
    """The set of the sides whose values are learned."""
    opponents: Wide
    """The address of the other side's agents, or 0 if that too plays by the network."""


class Episodes(Record):
    """Some fights. They stop where an OUTSIDE opponent must decide, and go on with `move`."""

    seed: Wide
    number: Wide
    stop: Wide
    most_trials: Wide
    """The last fight is the one before `stop`, or the first to reach these."""
    pairing_count: int
    pairings: Annotated[list[PairingRecord], Row(_MOST_PAIRINGS)]
    """The fights take turns among these."""
    learners: int
    """Those of the fight at hand."""
    rate: float
    trace_decay: float
    """TD's λ, for one decision."""
    exploration: float
    move: int
    target: int
    trials: Wide
    decisions: Wide
    """Counted over all fights."""
    noted: Wide
    length: int
    usage: Annotated[list[Usage], Row(MAX_COMBATANTS)]
    steps: Annotated[list[Transition], Row(_KEPT)]


episode_at, _new_marks = reader(Episodes), scratch(Marks)


@cold
def play_episodes(fight: State, tables: EncounterTables, net: Network, episode: Episodes) -> bool:
    """Whether they have stopped for an outside decision."""
    while not _play(fight, tables, net, episode):
        episode.number += 1
        if episode.number == episode.stop or episode.trials >= episode.most_trials:
            return False
    return True


@compiled
def _play(fight: State, tables: EncounterTables, net: Network, episode: Episodes) -> bool:
    pairing = episode.pairings[episode.number % episode.pairing_count]
    episode.learners = pairing.learners
    if episode.move == NOBODY:
        _begin(fight, tables, episode)
    look, context = new_look(), (fight, tables, net, scratch_like(fight))
    while fight.outcome == ONGOING and fight.round_number <= 4 * net.usual_rounds:
        side, move, target = (
            int(fight.units[fight.actor].side),
            int(episode.move),
            int(episode.target),
        )
        if move == NOBODY and pairing.opponents and not has(episode.learners, side):
            agent = records_at(pairing.opponents).agents[fight.units[fight.actor].form]
            if agent.method == OUTSIDE:
                return True
            move, target = choose(fight, tables, agent)
        episode.move = NOBODY
        if move < MOVES:
            viewer = side if move == NOBODY else 1 - side
            open_look(context, look, viewer, has(episode.learners, 1 - viewer))
            move, target = _take_step(context, look, episode, move, target)
        step(fight, tables, move, target)
    _learn_from_steps(net, episode)
    return False


@compiled
def _begin(fight: State, tables: EncounterTables, episode: Episodes) -> None:
    """Small wounds at the start show it more than the few amounts of HP that blows would leave."""
    set_up(fight, tables, episode.seed, episode.number)
    stream = draw(luck(fight), _STREAM)
    for who in each(fight.standing):
        unit = fight.units[who]
        share = fraction(draw(stream, -1 - unit.side)) ** 2 * fraction(draw(stream, who))
        unit.hp -= int(_WOUNDS * share * unit.hp)
    settle(fight, tables)
    advance(fight, tables)


@compiled
def _take_step(
    context: Context, look: Lookahead, episode: Episodes, move: int, target: int
) -> tuple[int, int]:
    """Note what the best action, or the opponent's, should lead to. Returns the one to take."""
    fight, net = context[0], context[2]
    if move != NOBODY:
        add_options(context, look, move, bit(target), 2)
    else:
        for one in each(useful_moves(fight, net)):
            add_options(context, look, one, fight.menu[one], first_samples(fight))
    best = look.options[best_option(context, look, 1, 4)]
    if not fight.reacting:
        if episode.length == _SEGMENT:
            _learn_from_steps(net, episode)
        _note_step(context, episode.steps[episode.noted % _KEPT], episode.learners)
        episode.noted += 1
        episode.length += 1
    for side in each(episode.learners if episode.length else 0):
        # A step's own value supposes that nobody interrupts, so an interrupt adds to it.
        gain = value_of(look, best, side) - (look.idle[side] if fight.reacting else 0.0)
        episode.steps[(episode.noted - 1) % _KEPT].example.targets[side] += gain
    episode.trials += look.trials
    if move != NOBODY:
        return move, target
    episode.decisions += 1
    if not fight.reacting:
        usage = episode.usage[fight.units[fight.actor].form]
        usage.best[best.move] += 1
        for one in each(look.moves):
            usage.tried[one] += 1
    stream = draw(luck(fight), _STREAM)
    if not fight.reacting:
        move, target = _by_plan(fight, episode, int(best.move), stream)
        if move != NOBODY:
            return move, target
    if fraction(stream) < episode.exploration:
        return _explore(fight, stream)
    if fraction(draw(stream, 4)) < _GREEDY * episode.exploration:
        return choose_greedily(fight, context[1])
    return int(best.move), int(best.target)


@compiled
def _by_plan(fight: State, episode: Episodes, best: int, stream: int) -> tuple[int, int]:
    """In some fights a side goes for one foe throughout, or some of it keep to one move each.

    Single random actions would never find a line that pays only when it is kept up.
    """
    side = fight.units[fight.actor].side
    plan = draw(fight.agent_rng, -1 - side)
    if fraction(plan) >= _PLANNED * episode.exploration:
        return NOBODY, NOBODY
    if fraction(draw(plan, -1)) >= 0.5:
        target = _any_of(fight.sides[1 - side], draw(plan, -2))
        return (best, target) if has(fight.menu[best], target) else (NOBODY, NOBODY)
    own = draw(plan, fight.actor)
    move = _any_of(fight.moves, own)
    if fraction(draw(own, 1)) >= 0.5 or move == HOLD:
        return NOBODY, NOBODY
    return move, _any_of(fight.menu[move], draw(stream, 2))


@inlined
def _any_of(members: int, lot: int) -> int:
    return nth(members, below(lot, size(members)))


@compiled
def _explore(fight: State, stream: int) -> tuple[int, int]:
    """Any move is as likely as another, however many targets it has."""
    moves = fight.moves & ~bit(HOLD) if draw(stream, 3) % 4 else fight.moves
    move = _any_of(moves or fight.moves, draw(stream, 1))
    return move, _any_of(fight.menu[move], draw(stream, 2))


@compiled
def _note_step(context: Context, noted: Transition, sides: int) -> None:
    fight, tables, net, _ = context
    marks, example = _new_marks(), noted.example
    mark(fight, tables, marks)
    example.count, noted.rounds, noted.sides = fight.count + 1, fight.round_number, sides
    for who in range(example.count):
        encode(fight, tables, net, marks, who, example.places[who])
    sums = sums_in(net, example)
    for side in each(sides):
        example.targets[side], noted.estimates[side] = 0.0, chance_of(net, sums, side)


@compiled
def _learn_from_steps(net: Network, episode: Episodes) -> None:
    for back in range(episode.length):
        at = (episode.noted - 1 - back) % _KEPT
        noted = episode.steps[at]
        for side in each(episode.learners):
            target = noted.example.targets[side]
            if back:
                later = episode.steps[(at + 1) % _KEPT]
                trace = episode.trace_decay * net.discount ** (later.rounds - noted.rounds)
                target += trace * (later.example.targets[side] - later.estimates[side])
            noted.example.targets[side] = min(max(target, -0.2), 1.2)
    for back in range(episode.length):
        noted = episode.steps[(episode.noted - 1 - back) % _KEPT]
        learn(net, noted.example, noted.sides, episode.rate)
    for turn in range(_REPLAYS * episode.length):
        back = below(draw(episode.noted, turn), min(episode.noted, _KEPT))
        noted = episode.steps[(episode.noted - 1 - back) % _KEPT]
        learn(net, noted.example, noted.sides, episode.rate)
    episode.length = 0
