"""What is coming, found by playing a copy of the fight on while everybody waits.

The engine ticks statuses, resolves wind-ups and brings arrivals as it always does. At each turn,
the menu and its previews tell what that combatant could do. So no mechanic is known here.
"""

from typing import Annotated

from ....rules.engine.bits import bit, each, has, size
from ....rules.engine.chance import draw
from ....rules.engine.kernel import compiled, inlined
from ....rules.engine.records import NOBODY, Record, Row, Wide
from ....rules.engine.rounds import foes_of, sheet_of
from ....rules.engine.state import EncounterTables, State
from ....rules.engine.words import FIRST_ABILITY, GUARD, HOLD, ONGOING
from ....rules.interface import apply, plain_strikes, preview_blows, preview_strike, ready_strike
from ....rules.limits import MAX_COMBATANTS

LATE = 3
"""The late look is at the round that is this many after the present one."""
_WAITING_DICE = 7
_ABILITIES = bit(GUARD) - bit(FIRST_ABILITY)


class Turn(Record):
    """What one combatant could do in a turn. Damage and chances are those of one action."""

    actions: int
    wait: int
    """How many turns come before it."""
    favourite: int
    """The foe that its best blow is at, or NOBODY."""
    tricks: int
    blow: float
    reach: float
    """Its best damage against each foe, averaged."""
    sweep: float
    """Its best damage with an action that has no single target."""
    lethality: float
    healing: float
    worth: float
    """The worth to `greedy` of its best action."""
    blows: Annotated[list[float], Row(MAX_COMBATANTS)]
    drops: Annotated[list[float], Row(MAX_COMBATANTS)]


class Forecast(Record):
    round_number: int
    turn: int
    due: Wide
    """Those who are yet to have their turn in the present round."""
    seen: Wide
    """Those who have an entry in `turns`. The others lose their turn."""
    present: Turn
    """What is left of the present turn."""
    turns: Annotated[list[Turn], Row(MAX_COMBATANTS)]


@compiled
def begin_forecast(fight: State, out: Forecast) -> None:
    """Fix what "the next turns" are, so that every copy is watched over the same ones."""
    out.round_number, out.turn, out.due = fight.round_number, fight.turn, 0
    at = fight.position
    while fight.order[at] != NOBODY:
        out.due |= bit(fight.order[at])
        at += 1


@compiled
def step(copy: State, tables: EncounterTables, move: int, target: int) -> None:
    """`apply`, linked once and not copied into each caller."""
    apply(copy, tables, move, target)


@compiled
def watch_next_turns(copy: State, tables: EncounterTables, out: Forecast) -> None:
    """Wait until the end of the next round, and note everybody's first turn."""
    out.seen = out.present.actions = 0
    while copy.outcome == ONGOING and copy.round_number <= out.round_number + 1:
        who, now = copy.actor, copy.round_number == out.round_number
        if copy.reacting:
            pass
        elif now and who == out.turn:
            note_turn(copy, tables, out.present)
        elif now or not has(out.due, who):
            _note_next(copy, tables, out)
        _wait(copy, tables)


@compiled
def watch_late_turns(copy: State, tables: EncounterTables, out: Forecast) -> None:
    """Wait until the end of the late round, and note the turns in it in place of the others."""
    out.seen = out.present.actions = 0
    late = out.round_number + LATE
    while copy.outcome == ONGOING and copy.round_number <= late:
        if copy.round_number == late and not copy.reacting:
            _note_next(copy, tables, out)
        _wait(copy, tables)


@compiled
def wait_until(copy: State, tables: EncounterTables, round_number: int) -> None:
    while copy.outcome == ONGOING and copy.round_number < round_number:
        _wait(copy, tables)


@inlined
def _wait(copy: State, tables: EncounterTables) -> None:
    # Each turn has its own dice, so that two copies differ only by what was done to them.
    copy.dice = draw(_WAITING_DICE, copy.round_number * MAX_COMBATANTS + copy.actor)
    copy.rolled = 0
    if not copy.reacting:
        copy.actions_left = 0  # one who held actions would be asked about every turn
    step(copy, tables, HOLD, copy.actor)


@inlined
def _note_next(copy: State, tables: EncounterTables, out: Forecast) -> None:
    turn = out.turns[copy.actor]
    note_turn(copy, tables, turn)
    turn.wait = size(out.seen)
    out.seen |= bit(copy.actor)


@compiled
def note_turn(fight: State, tables: EncounterTables, out: Turn) -> None:
    """Note what the actor could do now."""
    who = fight.actor
    foes, forceful = foes_of(fight, who), sheet_of(fight, tables, who).forceful_moves
    out.actions, out.favourite = fight.actions_left, NOBODY
    out.tricks = size(fight.moves & _ABILITIES & ~forceful)
    out.blow = out.sweep = out.lethality = out.healing = out.worth = 0.0
    for other in range(fight.count):
        out.blows[other] = out.drops[other] = 0.0
    strikes, fiercest = plain_strikes(fight, tables), 0.0
    for move in each(fight.moves & forceful):
        readied = ready_strike(fight, tables, move)
        for target in each(fight.menu[move]):
            if has(strikes, move):
                odds = preview_strike(fight, tables, readied, target)
            else:
                odds = preview_blows(fight, tables, move, target)
            out.worth = max(out.worth, odds.damage + odds.healing + odds.bounty)
            out.healing = max(out.healing, odds.healing)
            out.blow, out.lethality = max(out.blow, odds.damage), max(out.lethality, odds.drops)
            if has(foes, target):
                out.blows[target] = max(out.blows[target], odds.damage)
                out.drops[target] = max(out.drops[target], min(odds.drops, 1.0))
            elif odds.damage > 0:
                out.sweep = max(out.sweep, odds.damage)
                for foe in each(foes):
                    out.blows[foe] = max(out.blows[foe], odds.damage / size(foes))
                    out.drops[foe] = max(out.drops[foe], odds.drops / size(foes))
            if odds.damage + odds.bounty > fiercest:
                fiercest = odds.damage + odds.bounty
                out.favourite = target if has(foes, target) else NOBODY
    total = 0.0
    for foe in each(foes):
        total += out.blows[foe]
    out.reach = total / max(size(foes), 1)
