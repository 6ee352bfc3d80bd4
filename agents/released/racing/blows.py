"""What each combatant could do to each, turn by turn, as the engine outlines it for a race."""

from typing import Annotated

from ....rules.engine.bits import bit, each, has, size
from ....rules.engine.kernel import inlined
from ....rules.engine.records import Record, Row
from ....rules.engine.rounds import allies_of, sheet_of
from ....rules.engine.state import EncounterTables, Outline, State
from ....rules.interface import outline, outline_strike, plain_strikes, ready_strike, supply
from ....rules.limits import MAX_ABILITIES, MAX_COMBATANTS
from .moves import touched_by, turns_taken

MOST_MOVES, MOST_BLOWS = 128, 1024  # of all combatants together


class RacedBlow(Record):
    """One move at one combatant, as in an `Outline`."""

    whom: int
    chance: float
    amount: float
    crit_chance: float
    crit_amount: float
    per_hp: float
    per_drop: float
    """What its user would give for each HP that it takes or restores, and for a drop."""


class RaceMove(Record):
    move: int
    start: int
    stop: int
    """Its blows. Its user picks one of them, unless it is an area."""
    is_area: bool
    heals: bool
    store: int
    """The place of the move whose `stock` it spends."""
    cost: float
    stock: float


class RaceTurn(Record):
    who: int
    actions: int
    start: int
    stop: int
    """Its moves."""
    drain: float
    """The HP that it loses each round while nobody acts."""


class Blows(Record):
    turn_count: int
    move_count: int
    blow_count: int
    is_whole: bool
    """False if the fight is too large to be noted."""
    turns: Annotated[list[RaceTurn], Row(MAX_COMBATANTS)]
    """In the order in which they come, from the present one on."""
    moves: Annotated[list[RaceMove], Row(MOST_MOVES)]
    blows: Annotated[list[RacedBlow], Row(MOST_BLOWS)]


@inlined
def clear_blows(out: Blows) -> None:
    out.turn_count = out.move_count = out.blow_count = 0
    out.is_whole = True


@inlined
def note_blows(copy: State, tables: EncounterTables, out: Blows) -> RaceTurn:
    """Add the turn of the copy's actor. Where it would not fit, it replaces the earlier ones."""
    sheet, strikes = sheet_of(copy, tables, copy.actor), plain_strikes(copy, tables)
    moves, shared = copy.moves & sheet.forceful_moves, -1
    most = size(moves) * size(copy.standing)
    if out.move_count + MAX_ABILITIES > MOST_MOVES or out.blow_count + most > MOST_BLOWS:
        clear_blows(out)
        out.is_whole = False
    turn = out.turns[out.turn_count]
    turn.who, turn.actions, turn.start = copy.actor, copy.actions_left, out.move_count
    for move in each(moves):
        noted = out.moves[out.move_count]
        noted.move, noted.start = move, out.blow_count
        noted.heals = not has(sheet.hostile_moves, move)
        noted.is_area = not has(sheet.aimed_moves, move)
        pace = 1.0 / turns_taken(copy, tables, move) if tables.has_mechanics else 1.0
        if has(strikes, move):
            strike = ready_strike(copy, tables, move)
            for whom in each(copy.menu[move]):
                _add_blow(out, whom, outline_strike(copy, tables, strike, whom), pace)
        else:
            for whom in each(_reach(copy, tables, noted) & copy.standing):
                _add_blow(out, whom, outline(copy, tables, move, whom), pace)
        noted.stop = out.blow_count
        noted.cost, noted.stock, is_shared = supply(copy, tables, move)
        if noted.stop > noted.start:
            shared = out.move_count if is_shared and shared < 0 else shared
            noted.store = shared if is_shared else out.move_count
            out.move_count += 1
    turn.stop = out.move_count
    out.turn_count += 1
    return turn


@inlined
def _reach(copy: State, tables: EncounterTables, noted: RaceMove) -> int:
    move = noted.move
    targets = touched_by(copy, tables, move, copy.actor) if noted.is_area else copy.menu[move]
    if noted.heals and (targets != bit(copy.actor) or not noted.is_area):
        return allies_of(copy, copy.actor)  # those who are unhurt now may not stay so
    return targets


@inlined
def _add_blow(out: Blows, whom: int, odds: Outline, pace: float) -> None:
    blow = out.blows[out.blow_count]
    blow.whom, blow.chance, blow.amount = whom, pace * odds.chance, odds.amount
    blow.crit_chance, blow.crit_amount = pace * odds.crit_chance, odds.crit_amount
    out.blow_count += odds.chance * odds.amount + odds.crit_chance * odds.crit_amount > 0.0


@inlined
def expected(blow: RacedBlow, room: float) -> tuple[float, float]:
    """The HP that it moves on average, if `room` is all there is, and its chance to move all."""
    plain = blow.chance - blow.crit_chance
    moved = plain * min(blow.amount, room) + blow.crit_chance * min(blow.crit_amount, room)
    return moved, plain * (blow.amount >= room) + blow.crit_chance * (blow.crit_amount >= room)


@inlined
def close_blows(copy: State, fight: State, out: Blows) -> None:
    """`copy` is the fight about a round on, in which nobody has acted."""
    out.is_whole = out.is_whole and out.turn_count > 0 and not fight.reacting
    for at in range(out.turn_count):
        turn = out.turns[at]
        turn.drain = max(fight.units[turn.who].hp - copy.units[turn.who].hp, 0)
    if out.is_whole and copy.actor == fight.actor:
        out.turns[0].actions = copy.actions_left  # a whole turn, and not what is left of this one
