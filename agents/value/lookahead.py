"""What each action is worth: it is taken on a copy of the fight, and the result is valued.

An action that rolls to hit is split into its miss, hit and crit, at their exact odds. All other
dice are sampled, evenly spread and the same for every action. The fight's own are never read.
"""

from typing import Annotated

from ...rules.encounter import SIDES
from ...rules.engine.bits import bit, each, has, size
from ...rules.engine.chance import draw
from ...rules.engine.cloning import clone
from ...rules.engine.imagined_dice import MISS, NO_ROLLS, ROLL_ALL, imagine_dice, times_sampled
from ...rules.engine.kernel import compiled, inlined
from ...rules.engine.records import NOBODY, Group, Record, Row, Wide
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import (
    BLOCK,
    ENEMIES,
    EVADE,
    FOR_CHANCE,
    HOLD,
    IMPROVISE,
    MOVES,
    ONGOING,
    PARTY,
    TENSION,
)
from ...rules.interface import apply, luck, start
from ...rules.limits import MAX_COMBATANTS
from ..memory import reader, scratch, scratch_like
from ..moves import ways_to_land
from .network import Double, Network, Summary, chance_of, lead_of, summarise, sums_near, whole_of

ALL_SAMPLES = 16
_LEAD = 0.025  # the worth of a lead in strength, besides what the value says
_HARM, _HARM_LATE = 0.03, 0.01  # likewise of all the foes' HP
_DEFENSIVE = bit(HOLD) | bit(BLOCK) | bit(EVADE) | bit(TENSION)
_CLOSE = 0.6  # of the leader's worth, from which an action is looked at again
_STREAM = 400  # apart from the few numbers that the dial draws

Values = tuple[float, float]
"""To the party, and to the enemies."""


class Case(Record):
    """One way in which an action can go."""

    chance: float
    forced: Wide
    """The dice that make it go so."""
    count: int
    """The samples so far, of which there are no more if it rolls no other dice."""
    varies: bool
    bonus: Double
    """The sum of what decides between actions whose values are alike."""
    sums: Annotated[list[Double], Row(SIDES)]


class Candidate(Record):
    move: int
    target: int
    preference: float
    """A persona's factor on its worth."""
    worth: Double
    """What it adds to the value of throwing the action away."""
    values: Annotated[list[Double], Row(SIDES)]
    appeal: Double
    """These two are filled in only for Python to read."""
    crit_ratio: float
    """Until a crit is sampled, how many hits it is taken to be worth."""
    is_open: bool
    """Whether it is among those to choose from."""
    is_refined: bool
    changed: Group
    miss: Case
    hit: Case
    crit: Case


class Lookahead(Record):
    """All that is known of one decision."""

    summary: Summary
    side: int
    seed: Wide
    both_sides: bool
    """Whether values are also worked out for the side that is not `side`."""
    idle: Annotated[list[Double], Row(SIDES)]
    """The values of throwing the action away, which is the state of `summary`."""
    changed: Group
    """Those whom the latest samples left otherwise than the idle action does."""
    harm_bonus: Double
    """What each HP that foes lose adds to an action's worth."""
    lead: Double
    idle_lead: Double
    """The side's lead in strength: what the latest sample added, and after the idle action."""
    trials: Wide
    moves: Wide
    """Those that have an option."""
    count: int
    options: Annotated[list[Candidate], Row(MOVES * MAX_COMBATANTS)]


new_look, look_at = scratch(Lookahead), reader(Lookahead)
Context = tuple[State, EncounterTables, Network, State]
"""The fight, its tables and network, and room for the state in which the action is thrown away."""


@compiled
def step(fight: State, tables: EncounterTables, move: int, target: int) -> None:
    """As `apply`. Calling it through here keeps one copy of the engine in the compiled code."""
    apply(fight, tables, move, target)


@compiled
def start_fight(fight: State, tables: EncounterTables, seed: int, number: int) -> None:
    start(fight, tables, seed, number)


@compiled
def _imagine(
    copy: State, context: Context, look: Lookahead, action: tuple[int, int], dice: tuple[int, int]
) -> None:
    """Play the action up to the next turn's decision, with nobody interrupting."""
    fight, tables = context[0], context[1]
    clone(copy, fight)
    copy.watched = False
    imagine_dice(copy, look.seed, dice[0], dice[1])
    step(copy, tables, action[0], action[1])
    while copy.outcome == ONGOING and copy.reacting:
        step(copy, tables, HOLD, copy.actor)
    look.trials += 1


@compiled
def _values_of(copy: State, context: Context, look: Lookahead, is_idle: bool) -> Values:
    fight, tables, net, idle = context
    if copy.outcome != ONGOING:
        look.changed, look.lead = -1, 1.0 if copy.outcome == look.side else -1.0
        return 1.0 * (copy.outcome == PARTY), 1.0 * (copy.outcome == ENEMIES)  # a draw is no win
    sums = whole_of(look.summary)
    if not is_idle:
        sums, changed = sums_near(copy, tables, net, idle, look.summary)
        look.changed |= changed
    look.lead = lead_of(sums, look.side) - look.idle_lead
    discount = 1.0
    for _ in range(copy.round_number - fight.round_number):
        discount *= net.discount
    own = discount * chance_of(net, sums, look.side)
    other = discount * chance_of(net, sums, 1 - look.side) if look.both_sides else 0.0
    return (own, other) if look.side == PARTY else (other, own)


@compiled
def open_look(context: Context, look: Lookahead, side: int, both_sides: bool) -> None:
    fight, tables, net, idle = context
    look.side, look.both_sides, look.count = side, both_sides, 0
    look.seed, look.trials, look.moves = draw(luck(fight), _STREAM), 0, 0
    lateness = fight.round_number / net.usual_rounds
    look.harm_bonus = (_HARM + _HARM_LATE * lateness**4) / net.whole_hp[1 - side]
    action = (HOLD if fight.reacting else IMPROVISE, int(fight.actor))
    _imagine(idle, context, look, action, (ROLL_ALL, 0))
    if idle.outcome == ONGOING:
        summarise(idle, tables, net, look.summary)
    look.idle[PARTY], look.idle[ENEMIES] = _values_of(idle, context, look, True)
    if idle.outcome != ONGOING:  # other actions may keep the fight going, and need a summary
        clone(idle, fight)
        summarise(idle, tables, net, look.summary)
    look.idle_lead = lead_of(whole_of(look.summary), side)


@compiled
def _sample(context: Context, look: Lookahead, option: Candidate, case: Case, count: int) -> bool:
    """Bring it up to `count` samples. Whether the last left the target as the idle action does."""
    copy, unhurt, wanted = scratch_like(context[0]), True, count
    is_hit = case.forced == option.hit.forced
    while case.chance > 0.0 and case.count < wanted and (case.varies or not case.count):
        _imagine(copy, context, look, (option.move, option.target), (case.forced, int(case.count)))
        values = _values_of(copy, context, look, False)
        case.sums[PARTY] += values[PARTY]
        case.sums[ENEMIES] += values[ENEMIES]
        # To defend only puts the end off, so a side that has lost would never stop.
        case.bonus += 0.0 if has(_DEFENSIVE, option.move) else _LEAD * look.lead
        case.bonus += look.harm_bonus * _harm(copy, context[3], look.side)
        case.count += 1
        case.varies = case.varies or copy.rolled != NO_ROLLS
        if is_hit and times_sampled(copy, FOR_CHANCE) > times_sampled(context[3], FOR_CHANCE):
            wanted = min(4 * count, ALL_SAMPLES)  # or a rare effect would seldom be seen
        unhurt = copy.units[option.target].hp == context[3].units[option.target].hp
    return unhurt


@inlined
def _start(case: Case, chance: float, forced: int) -> None:
    case.chance, case.forced, case.count, case.varies = chance, forced, 0, False
    case.sums[PARTY] = case.sums[ENEMIES] = case.bonus = 0.0


@inlined
def _mean(case: Case, side: int, otherwise: float) -> float:
    return case.sums[side] / case.count if case.count else otherwise


@compiled
def value_of(look: Lookahead, option: Candidate, side: int) -> float:
    miss = _mean(option.miss, side, look.idle[side])
    hit = _mean(option.hit, side, miss)
    crit = _mean(option.crit, side, min(max(miss + option.crit_ratio * (hit - miss), 0.0), 1.0))
    return miss + option.hit.chance * (hit - miss) + option.crit.chance * (crit - miss)


@inlined
def _harm(copy: State, idle: State, side: int) -> float:
    harm = 0
    for who in each(idle.standing & ~idle.sides[side]):
        harm += max(idle.units[who].hp - copy.units[who].hp, 0)
        harm += 0 if has(copy.standing, who) else idle.units[who].max_hp // 2
    return float(harm)


@inlined
def _worth(context: Context, look: Lookahead, option: Candidate) -> float:
    """The value tells little once the end is sure, and nothing of one more round of waiting."""
    miss, hit, crit = option.miss, option.hit, option.crit
    at_miss, at_hit = miss.bonus / max(miss.count, 1), hit.bonus / max(hit.count, 1)
    at_crit = crit.bonus / crit.count if crit.count else at_hit * option.crit_ratio
    worth = value_of(look, option, look.side) - look.idle[look.side]
    worth += miss.chance * at_miss + hit.chance * at_hit + crit.chance * at_crit
    # A strike that changes nobody else, as at the immune, can only seem good.
    is_futile = hit.forced != ROLL_ALL and not look.changed & ~bit(context[0].actor)
    if is_futile and (not context[1].has_mechanics or at_hit == at_miss):
        return min(worth, -1e-3)
    return worth


@compiled
def add_options(context: Context, look: Lookahead, move: int, targets: int, samples: int) -> None:
    """Open the move at these targets, with a first valuing where it has had none."""
    fight, tables = context[0], context[1]
    for at in range(look.count if has(look.moves, move) else 0):
        option = look.options[at]
        if option.move == move and has(targets, option.target):
            option.is_open, targets = True, targets & ~bit(option.target)
    look.moves |= bit(move)
    missed = NOBODY  # an option whose miss serves for every target
    for target in each(targets):
        option, ways = look.options[look.count], ways_to_land(fight, tables, move, target)
        option.move, option.target, option.preference, option.is_refined = move, target, 1.0, False
        option.crit_ratio, option.is_open, look.changed = ways.crit_ratio, True, 0
        _start(option.miss, 1.0 - ways.hit_chance - ways.crit_chance - 1e-6, MISS)
        _start(option.hit, ways.hit_chance, ways.hit_dice)
        _start(option.crit, ways.crit_chance, ways.crit_dice)
        if missed != NOBODY:
            like = look.options[missed].miss
            option.miss.count, option.miss.varies, option.miss.bonus = (
                like.count,
                like.varies,
                like.bonus,
            )
            option.miss.sums[PARTY], option.miss.sums[ENEMIES] = like.sums[PARTY], like.sums[1]
        elif _sample(context, look, option, option.miss, samples) and option.miss.count:
            missed = look.count
        _sample(context, look, option, option.hit, samples)
        if ways.crit_ratio == 0.0:
            _sample(context, look, option, option.crit, 1)
        option.worth = _worth(context, look, option)
        option.changed = look.changed
        look.count += 1


@compiled
def refine(context: Context, look: Lookahead, option: Candidate, samples: int) -> None:
    look.changed = option.changed
    _sample(context, look, option, option.miss, samples)
    _sample(context, look, option, option.hit, samples)
    _sample(context, look, option, option.crit, max(samples // 4, 1))
    option.worth = _worth(context, look, option)
    option.is_refined, option.changed = True, look.changed


@inlined
def appeal(option: Candidate) -> float:
    """Its worth as a persona sees it. What has a weight of 0 is a last resort."""
    if option.preference == 0.0:
        return -2.0
    return (
        option.worth * option.preference if option.worth > 0.0 else option.worth / option.preference
    )


@compiled
def best_option(context: Context, look: Lookahead, rivals: int, samples: int) -> int:
    """The best that is open, after a closer look at the most promising few."""
    for _ in range(rivals):
        at, leader = _leader(look, True), _leader(look, False)
        if at == leader or (at != NOBODY and _is_close(look.options[at], look.options[leader])):
            refine(context, look, look.options[at], samples)
    for _ in range(rivals):  # and makes sure of one that has come to lead
        leader = _leader(look, False)
        if not look.options[leader].is_refined:
            refine(context, look, look.options[leader], samples)
    return _leader(look, False)


@inlined
def _is_close(option: Candidate, leader: Candidate) -> bool:
    return appeal(option) >= _CLOSE * appeal(leader)


@inlined
def first_samples(fight: State) -> int:
    """Among few, each action matters more and there are fewer to try."""
    return 2 if size(fight.standing) <= 4 else 1


@compiled
def _leader(look: Lookahead, unrefined: bool) -> int:
    best, leader = -1e9, NOBODY
    for at in range(look.count):
        option = look.options[at]
        if option.is_open and appeal(option) > best and not (unrefined and option.is_refined):
            best, leader = appeal(option), at
    return leader


@inlined
def useful_moves(fight: State, net: Network) -> int:
    idle = 0 if fight.reacting else net.profiles[fight.units[fight.actor].form].idle_moves
    return (fight.moves & ~idle) or fight.moves
