"""Who can hurt whom, who acts first, and what is coming: the workings behind a state's features."""

from typing import Annotated

from ....rules.encounter import SIDES
from ....rules.engine.bits import bit, each, has, size
from ....rules.engine.kernel import cold, compiled
from ....rules.engine.records import Record, Row
from ....rules.engine.rounds import foes_of
from ....rules.engine.state import State
from ....rules.engine.words import HOLD, ONGOING
from ....rules.interface import advance, settle
from ....rules.limits import MAX_COMBATANTS
from .forecast import (
    Forecast,
    Turn,
    begin_forecast,
    note_turn,
    wait_until,
    watch_late_turns,
    watch_next_turns,
)
from .parts import fall_matters, is_steady
from .races import Races, race_on
from .trials import TRIAL_DICE, TRIALS, Copies, copy_fight, side_hp, try_once

_LONG_WAIT = 12  # rounds, to see a goal that waiting meets


class UnitEstimate(Record):
    """What one combatant can do and suffer, in HP. `UnitRow` says what most of these mean."""

    actions: int
    wait: int
    tricks: int
    blow: float
    sweep: float
    lethality: float
    healing: float
    late_offence: float
    danger: float
    danger_soon: float
    focus: float
    focus_soon: float
    survival: float
    blow_at_actor: float
    incoming: float
    incoming_drops: float
    drift: float
    late_drift: float
    vital: float
    fall_harms: float
    fall_brings: float


class SideEstimate(Record):
    hp: float
    offence: float
    healing: float
    initiative: float
    priority: float
    """The highest of its members', not their sum."""
    late_hp: float
    late_offence: float
    growth: float


class TrialEstimates(Record):
    scale: float
    """The mean max HP of those standing."""
    fate: int
    """The outcome if everybody waits."""
    rounds_to_fate: int
    actor: Turn
    races: Races
    no_unit: UnitEstimate
    no_side: SideEstimate
    """These two are all zeros."""
    sides: Annotated[list[SideEstimate], Row(SIDES)]
    units: Annotated[list[UnitEstimate], Row(MAX_COMBATANTS)]


@compiled
def take_survey(copies: Copies, forecast: Forecast, out: TrialEstimates) -> None:
    fight, copy, tables = copies
    total = 0
    for who in each(fight.standing):
        out.units[who] = out.no_unit
        total += fight.units[who].max_hp
    out.scale = max(total, 1) / max(size(fight.standing), 1)
    out.sides[0], out.sides[1] = out.no_side, out.no_side
    note_turn(fight, tables, out.actor)
    copy_fight(copy, fight, TRIAL_DICE[0])  # which has no round limit
    race_on(copy, tables, out.races)
    if fight.reacting:
        _weigh_passing(copies, out)
    if tables.has_mechanics:
        _weigh_falls(copies, out)
    begin_forecast(fight, forecast)
    copy_fight(copy, fight, TRIAL_DICE[0])
    watch_next_turns(copy, tables, forecast)
    _weigh_next_turns(fight, copy, forecast, out)
    if not is_steady(fight, tables):
        watch_late_turns(copy, tables, forecast)
    _weigh_late_turns(fight, copy, forecast, out)
    if tables.goal_count:
        wait_until(copy, tables, fight.round_number + _LONG_WAIT)
    out.fate, out.rounds_to_fate = copy.outcome, copy.round_number - fight.round_number


@compiled
def _weigh_next_turns(fight: State, copy: State, forecast: Forecast, out: TrialEstimates) -> None:
    heads = size(fight.standing)
    for who in each(fight.standing):
        own, turn = out.units[who], forecast.turns[who]
        own.wait, own.drift = heads, _hp_of(copy, who) - fight.units[who].hp
        if has(forecast.seen, who):
            own.actions, own.wait, own.tricks = turn.actions, min(turn.wait, heads), turn.tricks
            own.blow, own.sweep, own.lethality = turn.blow, turn.sweep, turn.lethality
            own.healing, own.blow_at_actor = turn.healing, turn.blows[fight.actor]
    for who in each(fight.standing):
        own, unit = out.units[who], fight.units[who]
        own.survival = 1.0
        for foe in each(foes_of(fight, who) & forecast.seen):
            turn = forecast.turns[foe]
            own.danger += turn.actions * turn.blows[who]
            own.focus += turn.actions * turn.blows[who] * (turn.favourite == who)
            if turn.wait < own.wait:
                _add_threat(turn, who, own)
        if forecast.present.actions and has(foes_of(fight, who), fight.turn):
            _add_threat(forecast.present, who, own)
        side, offence = out.sides[unit.side], own.actions * own.blow
        side.hp += unit.hp
        side.offence += offence
        side.healing += own.actions * own.healing
        side.initiative += offence * (1 - own.wait / heads)
        side.priority = max(side.priority, offence * own.danger / unit.hp)
    if forecast.present.actions:
        present = forecast.present.actions * forecast.present.blow
        out.sides[fight.units[fight.turn].side].initiative += present


@compiled
def _add_threat(turn: Turn, who: int, own: UnitEstimate) -> None:
    """Count a turn that comes before its own."""
    own.danger_soon += turn.actions * turn.blows[who]
    own.focus_soon += turn.actions * turn.blows[who] * (turn.favourite == who)
    for _ in range(turn.actions):
        own.survival *= 1 - turn.drops[who]


@compiled
def _weigh_late_turns(fight: State, copy: State, forecast: Forecast, out: TrialEstimates) -> None:
    for who in each(fight.standing | copy.standing):
        side, turn = out.sides[fight.units[who].side], forecast.turns[who]
        offence = turn.actions * turn.blow if has(forecast.seen, who) else 0.0
        side.late_hp += _hp_of(copy, who)
        side.late_offence += offence
        if has(fight.standing, who):
            out.units[who].late_offence = offence
            out.units[who].late_drift = _hp_of(copy, who) - fight.units[who].hp
        else:
            side.growth += _hp_of(copy, who)


@cold
def _weigh_passing(copies: Copies, out: TrialEstimates) -> None:
    fight, copy, _ = copies
    for trial in range(TRIALS):
        try_once(copies, HOLD, fight.actor, trial)
        for who in each(fight.standing):
            out.units[who].incoming += (fight.units[who].hp - _hp_of(copy, who)) / TRIALS
            out.units[who].incoming_drops += (not has(copy.standing, who)) / TRIALS


@cold
def _weigh_falls(copies: Copies, out: TrialEstimates) -> None:
    """Take each combatant out of a copy, to see what hangs on it."""
    fight, copy, tables = copies
    for who in each(fight.standing):
        if not fall_matters(fight, tables, who):
            continue
        own, side = out.units[who], fight.units[who].side
        copy_fight(copy, fight, TRIAL_DICE[0])
        copy.units[who].hp = copy.units[who].shield = 0
        settle(copy, tables)
        advance(copy, tables)
        if copy.outcome == side:
            own.vital = -1.0
        elif copy.outcome != ONGOING and fight.sides[side] & fight.standing != bit(who):
            own.vital = 1.0
        own.fall_harms = side_hp(fight, 1 - side) - side_hp(copy, 1 - side)
        own.fall_brings = (
            side_hp(copy, side)
            - side_hp(fight, side)
            + fight.units[who].hp
            + fight.units[who].shield
        )


@compiled
def _hp_of(fight: State, who: int) -> int:
    return fight.units[who].hp if has(fight.standing, who) else 0
