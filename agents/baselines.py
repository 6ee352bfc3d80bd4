"""`random` and `greedy`. Every result is measured against these, so they never change."""

from ..rules.engine.bits import each, has, size
from ..rules.engine.chance import below, nth
from ..rules.engine.kernel import compiled, inlined
from ..rules.engine.state import Book, Preview, State
from ..rules.engine.words import HOLD
from ..rules.interface import plain_strikes, preview, preview_strike, ready_strike

Choice = tuple[float, int, int]
"""The worth to beat, a move and its target."""
_TIE = 1e-9  # equal worths can differ in their last bits


@inlined
def choose_at_random(fight: State, luck: int) -> tuple[int, int]:
    """Every legal action is as likely as any other."""
    count = 0
    for move in each(fight.moves):
        count += size(fight.menu[move])
    skipped = below(luck, count)
    for move in each(fight.moves):
        if skipped < size(fight.menu[move]):
            return move, nth(fight.menu[move], skipped)
        skipped -= size(fight.menu[move])
    return HOLD, fight.actor


@inlined
def worth(odds: Preview) -> float:
    return odds.damage + odds.healing + odds.bounty


@compiled
def choose_greedily(fight: State, book: Book) -> tuple[int, int]:
    best, strikes = (_TIE, HOLD, fight.actor + 0), plain_strikes(fight, book)
    for move in each(fight.moves & book.sheets[fight.actor].forceful_moves):
        if has(strikes, move):
            strike = ready_strike(fight, book, move)
            for target in each(fight.menu[move]):
                best = _better(best, preview_strike(fight, book, strike, target), move, target)
        else:
            for target in each(fight.menu[move]):
                best = _better(best, preview(fight, book, move, target), move, target)
    return best[1], best[2]


@inlined
def _better(best: Choice, odds: Preview, move: int, target: int) -> Choice:
    return (worth(odds) + _TIE, move, target) if worth(odds) > best[0] else best
