"""`random` and `greedy`. Every result is measured against these, so they never change."""

from ..rules.engine.bits import each, size
from ..rules.engine.chance import below, nth
from ..rules.engine.kernel import inlined
from ..rules.engine.state import Book, Preview, State
from ..rules.engine.words import HOLD
from ..rules.interface import preview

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


@inlined
def choose_greedily(fight: State, book: Book) -> tuple[int, int]:
    best, best_move, best_target = _TIE, HOLD, fight.actor
    for move in each(fight.moves & book.sheets[fight.actor].forceful_moves):
        for target in each(fight.menu[move]):
            value = worth(preview(fight, book, move, target))
            if value > best:
                best, best_move, best_target = value + _TIE, move, target
    return best_move, best_target
