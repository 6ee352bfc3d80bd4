"""The verbs that set a number, move statuses, or change how long something takes."""

from ...engine.bits import bit, each, has, only_if, size
from ...engine.chance import nth
from ...engine.journal import note, roll
from ...engine.kernel import cold, compiled
from ...engine.records import NOBODY
from ...engine.rounds import sheet_of
from ...engine.words import (
    AFFLICTS,
    COUNTS,
    DELAYS,
    FOR_STATUS,
    MODIFIES,
    PROLONGS,
    RECHARGES,
    REORDERS,
    TENSION_SHIFTS,
    WEARS_OFF,
)
from ...limits import MAX_EXTRA_ACTIONS, MAX_NUMBER
from ..words import SETTABLE
from .presence import set_hp
from .records import EffectRecord, TensionTables
from .state import ACTING, CHARM, FIRST_CUSTOM, LAST, SEVERE, STATUS_COUNT, TensionState
from .stats import refresh, reserve, take_stock
from .statuses import end_boosts, resistance, set_stacks, shed, with_this_turn
from .traits import is_helpless

OF_HP, OF_MAX_HP, OF_SHIELD, OF_TENSION, OF_CHARGES, OF_ACTIONS, OF_STATUSES = range(
    len(SETTABLE) + 1
)
"""What `set` and `add` change. A status's number is added to the last."""
RAISED, LOWERED = 1, 2
"""As bits, the boosts that count among an effect's statuses."""
_MOST_HELD = 100


@compiled
def number_of(fight: TensionState, who: int, which: int) -> int:
    unit = fight.units[who]
    if which >= OF_STATUSES:
        return int(fight.extras[who].statuses[which - OF_STATUSES - FIRST_CUSTOM].stacks)
    if which == OF_ACTIONS:
        return int(fight.actions_left if _is_acting(fight, who) else unit.held)
    if which <= OF_MAX_HP:
        return int(unit.hp if which == OF_HP else unit.max_hp)
    if which == OF_SHIELD:
        return int(unit.shield)
    return int(unit.tension if which == OF_TENSION else unit.charges)


@compiled
def _is_acting(fight: TensionState, who: int) -> bool:
    return who == fight.turn and fight.phase >= ACTING


@cold
def set_number(
    fight: TensionState,
    tables: TensionTables,
    effect: EffectRecord,
    who: int,
    whom: int,
    number: int,
) -> None:
    """As near to that number as the rules allow."""
    unit, which, was = fight.units[whom], effect.what, number_of(fight, whom, effect.what)
    if which >= OF_STATUSES:
        _set_status(fight, tables, which - OF_STATUSES, who, whom, number)
    elif which == OF_HP:
        set_hp(fight, whom, min(max(number, 1), unit.max_hp))
    elif which == OF_MAX_HP:
        unit.max_hp = min(max(number, 1), max(unit.max_hp, MAX_NUMBER))
        set_hp(fight, whom, min(unit.hp, unit.max_hp))
    elif which == OF_SHIELD:
        unit.shield = min(max(number, 0), MAX_NUMBER)
        fight.altered |= bit(whom)
    elif which == OF_TENSION:
        unit.tension = min(max(number, 0), tables.house.max_tension)
        note(fight, tables, (TENSION_SHIFTS, who, whom, 0, unit.tension))
        return
    elif which == OF_CHARGES:
        unit.charges = min(max(number, 0), max(reserve(fight, tables, whom), unit.charges))
        take_stock(fight, tables, whom)
    elif _is_acting(fight, whom):
        # A turn's actions are limited, or an action that gives one would never end it.
        most = max(only_if(MAX_EXTRA_ACTIONS - fight.actions_used, not unit.winding), was)
        fight.actions_left = min(max(number, 0), most)
    elif not is_helpless(fight, whom):
        unit.held = min(max(number, 0), _MOST_HELD)
        fight.holding |= bit(whom)
    if number_of(fight, whom, which) != was:
        note(fight, tables, (COUNTS, who, whom, effect.amount, number_of(fight, whom, which)))


@compiled
def _set_status(
    fight: TensionState, tables: TensionTables, kind: int, who: int, whom: int, stacks: int
) -> None:
    """One that it has already keeps its turns and its source."""
    if not has(fight.units[whom].custom, kind):
        if resistance(fight, tables, whom, kind) == SEVERE:
            return
        turns = tables.custom_statuses[kind - FIRST_CUSTOM].turns
        held = fight.extras[whom].statuses[kind - FIRST_CUSTOM]
        held.turns, held.source = with_this_turn(fight, whom, turns) if turns else 0, who
    set_stacks(fight, tables, whom, kind, stacks)


@compiled
def boosts_among(fight: TensionState, who: int, signs: int) -> int:
    unit, found = fight.units[who], 0
    for attribute in each(unit.boosted):
        sign = RAISED if unit.boosts[attribute].amount > 0 else LOWERED
        found |= only_if(bit(attribute), sign & signs != 0)
    return found


@cold
def chosen_statuses(
    fight: TensionState, tables: TensionTables, effect: EffectRecord, who: int, holder: int
) -> tuple[int, int]:
    """The holder's statuses and boosts that the effect acts on."""
    unit = fight.units[holder]
    kinds = int(effect.what & (unit.afflicted | unit.custom))
    held, drawn = kinds | boosts_among(fight, holder, effect.signs) << STATUS_COUNT, 0
    if 0 < effect.only < size(held):
        for _ in range(effect.only):
            face = roll(fight, tables, who, size(held & ~drawn), FOR_STATUS, holder)
            drawn |= bit(nth(held & ~drawn, face - 1))
        held = drawn
    return held & bit(STATUS_COUNT) - 1, held >> STATUS_COUNT


@cold
def transfer(
    fight: TensionState,
    tables: TensionTables,
    effect: EffectRecord,
    who: int,
    giver: int,
    whom: int,
) -> None:
    """Each goes as it is, with no roll. What the recipient is immune to stays."""
    if giver == whom or not has(fight.standing, giver):
        return
    unit, other = fight.units[giver], fight.units[whom]
    kinds, boosts = chosen_statuses(fight, tables, effect, who, giver)
    for kind in each(kinds):
        if resistance(fight, tables, whom, kind) == SEVERE or (
            kind == CHARM and unit.charmer == whom
        ):
            kinds &= ~bit(kind)
        elif kind >= FIRST_CUSTOM:
            given = fight.extras[giver].statuses[kind - FIRST_CUSTOM]
            held = fight.extras[whom].statuses[kind - FIRST_CUSTOM]
            held.turns = with_this_turn(fight, whom, given.turns) if given.turns else 0
            held.source = given.source
            set_stacks(fight, tables, whom, kind, int(held.stacks) + int(given.stacks))
            note(fight, tables, (AFFLICTS, giver, whom, kind * 4, held.stacks))
        elif unit.statuses[kind].degree >= other.statuses[kind].degree:
            other.statuses[kind] = unit.statuses[kind]
            other.afflicted |= bit(kind)
            fight.ailing |= bit(whom)
            other.charmer = unit.charmer if kind == CHARM else other.charmer
            status = other.statuses[kind]
            note(fight, tables, (AFFLICTS, giver, whom, kind * 4 + status.degree, status.amount))
    for attribute in each(boosts):
        other.boosts[attribute].amount = unit.boosts[attribute].amount
        other.boosts[attribute].turns = with_this_turn(fight, whom, unit.boosts[attribute].turns)
        note(fight, tables, (MODIFIES, giver, whom, attribute, other.boosts[attribute].amount))
    other.boosted |= boosts
    refresh(fight, tables, whom)
    if not effect.keeps:
        _end(fight, tables, giver, kinds, boosts)


@compiled
def _end(fight: TensionState, tables: TensionTables, who: int, kinds: int, boosts: int) -> None:
    for attribute in each(boosts):
        note(fight, tables, (WEARS_OFF, who, who, attribute, 0))
    end_boosts(fight, who, boosts)
    shed(fight, tables, who, kinds)


@cold
def prolong(
    fight: TensionState,
    tables: TensionTables,
    effect: EffectRecord,
    who: int,
    whom: int,
    turns: int,
) -> None:
    """Those that last until they are cured stay so. One with no turns left ends."""
    unit, over, changed = fight.units[whom], 0, False
    kinds, boosts = chosen_statuses(fight, tables, effect, who, whom)
    for kind in each(kinds):
        if kind < FIRST_CUSTOM:
            was = int(unit.statuses[kind].turns)
            unit.statuses[kind].turns = _later(was, turns)
        else:
            was = int(fight.extras[whom].statuses[kind - FIRST_CUSTOM].turns)
            fight.extras[whom].statuses[kind - FIRST_CUSTOM].turns = _later(was, turns)
        over, changed = over | only_if(bit(kind), 0 < was <= -turns), changed or was > 0
    if turns and (changed or boosts):
        note(fight, tables, (PROLONGS, whom, whom, 0, turns))
    for attribute in each(boosts):
        unit.boosts[attribute].turns = _later(unit.boosts[attribute].turns, turns)
        boosts &= ~only_if(bit(attribute), unit.boosts[attribute].turns > 0)
    _end(fight, tables, whom, over, boosts)


@compiled
def _later(turns: int, more: int) -> int:
    return min(max(int(turns) + more, 0), MAX_NUMBER) if turns else 0


@cold
def change_cooldowns(
    fight: TensionState, tables: TensionTables, effect: EffectRecord, whom: int, turns: int
) -> None:
    """Of its abilities of the effect's kinds, or with none of the last that it used."""
    unit, extras, sheet = fight.units[whom], fight.extras[whom], sheet_of(fight, tables, whom)
    last = extras.remembered[LAST]
    for move in each(only_if(sheet.ability_moves, turns != 0)):
        ability, waits = sheet.abilities[move], has(unit.cooling | unit.recharging, move)
        is_last = last.move == move and last.form == unit.form
        if not (ability.kinds & effect.words if effect.words else is_last):
            continue
        if turns > 0 and not extras.cooldowns[move]:
            extras.cooldowns[move] = with_this_turn(fight, whom, min(turns, MAX_NUMBER))
        else:
            extras.cooldowns[move] = _later(extras.cooldowns[move], turns)
        unit.cooling = unit.cooling & ~bit(move) | only_if(bit(move), extras.cooldowns[move] > 0)
        unit.recharging &= ~only_if(bit(move), turns < 0)
        if turns > 0:
            note(fight, tables, (DELAYS, whom, whom, ability.label, turns))
        elif waits and not has(unit.cooling, move):
            note(fight, tables, (RECHARGES, whom, whom, ability.label, 0))
    take_stock(fight, tables, whom)


@cold
def reorder(fight: TensionState, tables: TensionTables, effect: EffectRecord, whom: int) -> None:
    """Its next turn comes first or last: among those still to come, or else in the next round."""
    note(fight, tables, (REORDERS, whom, whom, effect.what, 0))
    order, at = fight.order, int(fight.position)
    while order[at] != NOBODY and order[at] != whom:
        at += 1
    if fight.position == 0 or order[at] == NOBODY:  # at 0, the round's order is not fixed yet
        fight.extras[whom].lead = effect.amount
        return
    step = -int(effect.amount)
    while at + step >= fight.position and order[at + step] != NOBODY:
        order[at], order[at + step] = order[at + step], order[at]
        at += step
