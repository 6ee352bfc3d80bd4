"""What an action changes, found by trying it on copies of the fight beside doing nothing."""

from typing import Annotated

from ....rules.encounter import SIDES
from ....rules.engine.bits import each, has, size
from ....rules.engine.cloning import clone
from ....rules.engine.kernel import compiled, inlined
from ....rules.engine.records import Record, Row, Wide
from ....rules.engine.rounds import foes_of
from ....rules.engine.state import EncounterTables, Expectation, State
from ....rules.engine.words import GUARD, HOLD, IMPROVISE, ONGOING, TENSION
from ....rules.limits import MAX_COMBATANTS
from .forecast import Forecast, Turn, step, watch_late_turns, watch_next_turns
from .parts import UNKNOWN, condition_hash, cost_of_wounding, reserves

TRIAL_DICE = (524514, 711182, 857513, 94744)
"""These streams begin with a d20's 13, 18, 8 and 3, and their next rolls are spread likewise.

They are the same in every fight, so features hold no luck and tell nothing of the fight's dice.
"""
TRIALS = len(TRIAL_DICE)

# What is measured of a side: at the next decision, in the next turns, and in the late round.
WINS, HP, HEADS, RESERVES, ACTOR_HP = range(5)
OFFENCE, REACH, LETHALITY, TEMPO, DRIFT = range(5, 10)
LATE_OFFENCE, LATE_DRIFT, LATE_HEADS, LATE_WINS = range(10, 14)
MEASURES = 14


class SideMeasures(Record):
    values: Annotated[list[float], Row(MEASURES)]


class Measures(Record):
    sides: Annotated[list[SideMeasures], Row(SIDES)]


class Trials(Record):
    forecast: Forecast
    idle: Measures
    """What follows from spending the action on nothing."""
    latest: Measures
    gain: Measures
    """By how much the action that was last tried differs from that, on average."""
    lasting: float
    """The share of that action's trials that changed more than HP."""
    idle_actor: int
    idle_seen: Wide
    idle_hp: Annotated[list[int], Row(MAX_COMBATANTS)]
    idle_hashes: Annotated[list[Wide], Row(MAX_COMBATANTS)]


Copies = tuple[State, State, EncounterTables]
"""A fight, room for a copy of it, and their tables."""


@compiled
def copy_fight(copy: State, fight: State, dice: int) -> None:
    clone(copy, fight)
    copy.watched = False
    copy.dice, copy.rolled, copy.round_limit = dice, 0, 0


@compiled
def try_once(copies: Copies, move: int, target: int, trial: int) -> None:
    """Leave the copy as it is after the action, with every interrupt passed."""
    fight, copy, tables = copies
    copy_fight(copy, fight, TRIAL_DICE[trial])
    step(copy, tables, move, target)
    while copy.outcome == ONGOING and copy.reacting:
        step(copy, tables, HOLD, copy.actor)


@compiled
def try_nothing(copies: Copies, out: Trials) -> None:
    """Measure what every action is compared with. `out.forecast` must have been begun."""
    fight, copy, tables = copies
    _clear(out.idle)
    for trial in range(TRIALS - 1, -1, -1):
        try_once(copies, IMPROVISE, fight.actor, trial)
        _measure_now(copy, tables, fight.actor, out.latest)
        _add(out.idle, out.latest, 1 / TRIALS, WINS, OFFENCE)
    for who in range(fight.count):
        out.idle_hp[who] = copy.units[who].hp
        stands = has(copy.standing, who)
        out.idle_hashes[who] = condition_hash(copy, tables, who) if stands else UNKNOWN
    out.idle_actor = copy.actor
    _measure_next(copy, tables, out)
    out.idle_seen = out.forecast.seen
    _measure_late(copy, tables, out)
    _add(out.idle, out.latest, 1.0, OFFENCE, MEASURES)


@compiled
def try_action(copies: Copies, move: int, target: int, odds: Expectation, out: Trials) -> None:
    """Leave in `out.gain` what the action changes. `odds` are its preview."""
    fight, copy, tables = copies
    _clear(out.gain)
    cost = cost_of_wounding(fight, tables, move)
    if cost != UNKNOWN and odds.damage > 0.0:
        _enter_wound(fight, odds, cost, out)
        return
    _add(out.gain, out.idle, -1.0, WINS, OFFENCE)
    # Guarding, defending and gathering tension are over by the late round.
    stop, lasting = LATE_OFFENCE if GUARD <= move <= TENSION else MEASURES, 0.0
    for trial in range(TRIALS):
        try_once(copies, move, target, trial)
        certain = copy.rolled == 0
        weight = (TRIALS - trial if certain else 1) / TRIALS
        _measure_now(copy, tables, fight.actor, out.latest)
        _add(out.gain, out.latest, weight, WINS, OFFENCE)
        if move != HOLD and copy.outcome == ONGOING and _has_changed(copies, out):
            if not lasting:
                _undo_wounds(copy, fight.actor, out)
                _measure_next(copy, tables, out)
                if stop == MEASURES:
                    _measure_late(copy, tables, out)
            lasting += weight
        if certain:
            break
    out.lasting = lasting
    # The first trial that changed somebody stands for all that did.
    _add(out.gain, out.latest, lasting, OFFENCE, stop)
    _add(out.gain, out.idle, -lasting, OFFENCE, stop)


@inlined
def _enter_wound(fight: State, odds: Expectation, cost: int, out: Trials) -> None:
    side = fight.units[fight.actor].side
    own, foe = out.gain.sides[side].values, out.gain.sides[1 - side].values
    own[WINS] = odds.drops * (size(foes_of(fight, fight.actor)) == 1)
    own[RESERVES], foe[HP], foe[HEADS], out.lasting = -cost, -odds.damage, -odds.drops, 0.0


@inlined
def _has_changed(copies: Copies, trials: Trials) -> bool:
    fight, copy, tables = copies
    if copy.actor != trials.idle_actor and has(copy.standing, trials.idle_actor):
        return True  # somebody has lost a turn already
    if tables.has_mechanics and fight.standing & ~copy.standing & ~trials.idle_seen:
        return True  # one who fell had no turn to value it by, and may have been winding up
    for who in each(copy.standing):
        known = trials.idle_hashes[who]
        if known == UNKNOWN or known != condition_hash(copy, tables, who):
            return True
    return False


@inlined
def _undo_wounds(copy: State, actor: int, trials: Trials) -> None:
    """Damage is measured already, so the forecast is left with what else the action did."""
    for foe in each(foes_of(copy, actor)):
        unit = copy.units[foe]
        unit.hp = min(max(unit.hp, trials.idle_hp[foe]), unit.max_hp)


@compiled
def side_hp(fight: State, side: int) -> int:
    """The HP and the shields of its standing members."""
    total = 0
    for who in each(fight.sides[side] & fight.standing):
        total += fight.units[who].hp + fight.units[who].shield
    return total


@compiled
def _measure_now(copy: State, tables: EncounterTables, actor: int, out: Measures) -> None:
    for side in range(len(out.sides)):
        values, members = out.sides[side].values, copy.sides[side] & copy.standing
        values[WINS], values[HEADS] = copy.outcome == side, size(members)
        values[HP], values[ACTOR_HP] = side_hp(copy, side), copy.units[actor].hp
        values[RESERVES] = 0.0
        for who in each(members):
            values[RESERVES] += reserves(copy, tables, who)


@compiled
def _measure_next(copy: State, tables: EncounterTables, out: Trials) -> None:
    sides, forecast = out.latest.sides, out.forecast
    for side in range(len(sides)):
        values = sides[side].values
        values[OFFENCE] = values[REACH] = values[LETHALITY] = values[TEMPO] = 0.0
        values[DRIFT], values[LATE_HEADS] = -side_hp(copy, side), -values[HEADS]
    watch_next_turns(copy, tables, forecast)
    if forecast.present.actions:
        _add_turn(sides[copy.units[forecast.turn].side], forecast.present, 1.0)
    for who in each(forecast.seen):
        turn = forecast.turns[who]
        _add_turn(sides[copy.units[who].side], turn, 1 - turn.wait / size(forecast.seen))
    for side in range(len(sides)):
        sides[side].values[DRIFT] += side_hp(copy, side)


@compiled
def _add_turn(side: SideMeasures, turn: Turn, soon: float) -> None:
    side.values[OFFENCE] += turn.actions * turn.blow
    side.values[REACH] += turn.actions * turn.reach
    side.values[LETHALITY] += turn.actions * turn.lethality
    side.values[TEMPO] += turn.actions * turn.blow * soon


@compiled
def _measure_late(copy: State, tables: EncounterTables, out: Trials) -> None:
    """It goes on from `_measure_next`."""
    sides, forecast = out.latest.sides, out.forecast
    for side in range(len(sides)):
        sides[side].values[LATE_OFFENCE], sides[side].values[LATE_DRIFT] = 0, -side_hp(copy, side)
    watch_late_turns(copy, tables, forecast)
    for who in each(forecast.seen):
        turn = forecast.turns[who]
        sides[copy.units[who].side].values[LATE_OFFENCE] += turn.actions * turn.blow
    for side in range(len(sides)):
        values = sides[side].values
        values[LATE_DRIFT] += side_hp(copy, side)
        values[LATE_HEADS] += size(copy.sides[side] & copy.standing)
        values[LATE_WINS] = copy.outcome == side


@compiled
def _add(total: Measures, more: Measures, weight: float, start: int, stop: int) -> None:
    for side in range(len(total.sides)):
        for at in range(start, stop):
            total.sides[side].values[at] += weight * more.sides[side].values[at]


@compiled
def _clear(out: Measures) -> None:
    for side in range(len(out.sides)):
        for at in range(MEASURES):
            out.sides[side].values[at] = 0.0
