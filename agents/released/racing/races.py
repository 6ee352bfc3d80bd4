"""A race is a fight's next rounds, cut down to HP and the blows that the engine has outlined.

It shows what prices cannot: who falls before whose turn, which blow is overkill, and which is
better saved. Sixteen are run at once on different dice.
"""

from typing import Annotated

import numpy as np

from ....rules.engine.bits import bit, each
from ....rules.engine.chance import below
from ....rules.engine.kernel import compiled, inlined
from ....rules.engine.records import NOBODY, Array, Record, Row, blank
from ....rules.engine.state import State
from ....rules.limits import MAX_COMBATANTS
from .blows import MOST_MOVES, Blows, RacedBlow, RaceMove, RaceTurn
from .lanes import LANES, LaneRow, Lanes, any_above, if_above, load, mean, root, same, store
from .prices import Pricing
from .weights import RaceSettings

ANY_BLOW = -2
"""As the opening of a race, whichever blow the actor would choose in a later turn."""
_ROLLS = 256


def _dice() -> Array:
    """Each row has one roll from each of so many parts of the range, so that luck evens out."""
    rows = blank(LaneRow, _ROLLS)
    orders = np.random.RandomState(0).random_sample((_ROLLS, LANES)).argsort()  # a frozen stream
    rows["numbers"] = (orders + (np.arange(_ROLLS)[:, None] % 8 + 0.5) / 8) / LANES
    return rows


_DICE = _dice()


class RaceState(Record):
    hp: Annotated[list[LaneRow], Row(MAX_COMBATANTS)]
    stocks: Annotated[list[LaneRow], Row(MOST_MOVES)]
    full: Annotated[list[float], Row(MAX_COMBATANTS)]


@compiled
def set_aims(fight: State, survey: Pricing, weights: RaceSettings) -> None:
    """The survey's side aims by its prices, and expects the foes to hit where it hurts most."""
    noted = survey.blows
    for number in range(noted.turn_count):
        turn = noted.turns[number]
        ours = fight.units[turn.who].side == survey.side
        for place in range(turn.start, turn.stop):
            move = noted.moves[place]
            for at in range(move.start, move.stop):
                blow = noted.blows[at]
                unit = survey.units[blow.whom]
                price = unit.price * (weights.race_heal if move.heals else 1.0)
                blow.per_hp = price if ours else 1.0
                bounty = weights.race_finish * unit.bounty
                blow.per_drop = bounty if ours else fight.units[blow.whom].max_hp


@compiled
def blow_for(noted: Blows, move: int, target: int) -> int:
    """The place of the blow that this action of the present turn is, or else NOBODY."""
    for place in range(noted.turns[0].start, noted.turns[0].stop):
        one = noted.moves[place]
        for at in range(one.start, one.stop if one.move == move else 0):
            if one.is_area or noted.blows[at].whom == target:
                return at
    return NOBODY


@compiled
def run_race(
    fight: State, survey: Pricing, weights: RaceSettings, race: RaceState, opening: int, dice: int
) -> float:
    """About the chance that the survey's side wins, if its next action is that blow or NOBODY's.

    Races with the same `dice` have the same luck, action for action.
    """
    noted = survey.blows
    for who in each(fight.standing):
        unit = fight.units[who]
        store(race.hp[who], same(unit.hp + unit.shield))
        race.full[who] = unit.max_hp + unit.shield
    for place in range(noted.move_count):
        store(race.stocks[place], same(noted.moves[place].stock))
    roll, stride = below(dice, _ROLLS), dice & 254 | 1
    first = same(opening)
    if opening == ANY_BLOW:
        first = _choose(noted, race, noted.turns[0])
    _strike(noted, race, noted.turns[0], first, load(_DICE[roll]))
    rounds = min(weights.race_rounds, max(weights.race_turns // noted.turn_count, 1))
    for number in range(int(rounds)):
        for at in range(noted.turn_count):
            turn = noted.turns[at]
            is_present = number == 0 and at == 0
            if turn.drain and not is_present:
                _hurt(race, turn.who, same(turn.drain))
            stands = any_above(load(race.hp[turn.who]), 0.0)
            for _ in range(fight.actions_left - 1 if is_present else turn.actions):
                roll = (roll + stride) & (_ROLLS - 1)
                if stands:
                    choice = _choose(noted, race, turn)
                    _strike(noted, race, turn, choice, load(_DICE[roll]))
        if not any_above(_hp_of(fight, race, 0) * _hp_of(fight, race, 1), 0.0):
            break
    ours = _strength(fight, survey, race, survey.side)
    theirs = _strength(fight, survey, race, 1 - survey.side)
    lead = weights.race_sharpness * (ours - theirs)
    return 0.5 + 0.5 * mean(lead / root(lead * lead + ours + theirs + 1e-6))


@inlined
def _choose(noted: Blows, race: RaceState, turn: RaceTurn) -> Lanes:
    """The place of its best blow. That of an area's first blow stands for all of them."""
    best, choice = same(0.0), same(NOBODY)
    for place in range(turn.start, turn.stop):
        move = noted.moves[place]
        most, which = same(0.0), same(move.start)
        for at in range(move.start, move.stop):
            claim = _claim(race, move, noted.blows[at])
            if move.is_area:
                most = most + claim
            else:
                which, most = if_above(claim, most, at, which), if_above(claim, most, claim, most)
        most = if_above(move.cost, load(race.stocks[move.store]), 0.0, most)
        choice, best = if_above(most, best, which, choice), if_above(most, best, most, best)
    return if_above(load(race.hp[turn.who]), 0.0, choice, NOBODY)


@inlined
def _claim(race: RaceState, move: RaceMove, blow: RacedBlow) -> Lanes:
    hp = load(race.hp[blow.whom])
    if move.heals:
        lost = race.full[blow.whom] - hp
        claim = if_above(lost, blow.amount, blow.amount, lost) * (blow.chance * blow.per_hp)
    else:
        whole = hp * blow.per_hp + blow.per_drop
        claim = if_above(hp, blow.amount, blow.amount * blow.per_hp, whole)
        lucky = if_above(hp, blow.crit_amount, blow.crit_amount * blow.per_hp, whole)
        claim = claim * (blow.chance - blow.crit_chance) + lucky * blow.crit_chance
    return if_above(hp, 0.0, claim, 0.0)


@inlined
def _strike(noted: Blows, race: RaceState, turn: RaceTurn, choice: Lanes, rolls: Lanes) -> None:
    for place in range(turn.start, turn.stop):
        move = noted.moves[place]
        taken = if_above(move.start, choice, 0.0, if_above(move.stop, choice, 1.0, 0.0))
        if not any_above(taken, 0.0):
            continue
        store(race.stocks[move.store], load(race.stocks[move.store]) - taken * move.cost)
        for at in range(move.start, move.stop):
            blow = noted.blows[at]
            amount = if_above(blow.chance, rolls, blow.amount, 0.0)
            amount = if_above(blow.crit_chance, rolls, blow.crit_amount, amount) * taken
            if not move.is_area:
                amount = if_above((choice - at) * (choice - at), 0.0, 0.0, amount)
            if move.heals:
                hp, full = load(race.hp[blow.whom]), race.full[blow.whom]
                healed = if_above(hp + amount, full, full, hp + amount)
                store(race.hp[blow.whom], if_above(hp, 0.0, healed, 0.0))
            else:
                _hurt(race, blow.whom, amount)


@inlined
def _hurt(race: RaceState, who: int, amount: Lanes) -> None:
    hp = load(race.hp[who]) - amount
    store(race.hp[who], if_above(hp, 0.0, hp, 0.0))


@inlined
def _hp_of(fight: State, race: RaceState, side: int) -> Lanes:
    total = same(0.0)
    for who in each(fight.sides[side] & fight.standing):
        total = total + load(race.hp[who])
    return total


@inlined
def _strength(fight: State, survey: Pricing, race: RaceState, side: int) -> Lanes:
    """As `strength` in prices.py."""
    total, rest = same(0.0), fight.sides[side] & fight.standing
    for who in each(fight.sides[side] & fight.standing):
        share, lasts = survey.units[who].share, _lasts(survey, race, who)
        total = total + share * lasts
        rest &= ~bit(who)
        for other in each(rest):
            one, another = share * _lasts(survey, race, other), survey.units[other].share * lasts
            total = total + if_above(one, another, another, one)
    for who in each(survey.vital & fight.sides[side]):
        lasts = _lasts(survey, race, who)
        total = if_above(total, lasts, lasts, total)
    return total


@inlined
def _lasts(survey: Pricing, race: RaceState, who: int) -> Lanes:
    hp, unit = load(race.hp[who]), survey.units[who]
    return if_above(hp, 0.0, hp * unit.rounds_per_hp + unit.waste, 0.0)
