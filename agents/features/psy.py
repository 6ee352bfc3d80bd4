"""Psy's part in the features."""

from ...rules.engine.bits import bit, each
from ...rules.engine.kernel import compiled
from ...rules.psy.engine import Book, Fight, preview


@compiled
def readiness(fight: Fight, book: Book, who: int) -> tuple[int, int]:
    return book.sheets[who].usable_moves & ~fight.units[who].banned, 1


@compiled
def blow(twin: Fight, book: Book, who: int, arms: int, whom: int) -> tuple[float, float]:
    actor, twin.actor = twin.actor, who
    damage = drops = 0.0
    for move in each(arms):
        odds = preview(twin, book, move, whom)
        damage, drops = max(damage, odds.damage), max(drops, odds.drops)
    twin.actor = actor
    return damage, drops


@compiled
def touched(fight: Fight, book: Book, move: int, target: int) -> int:
    return bit(target)


@compiled
def nothing_more(fight: Fight, book: Book, survey: object, about: object, out: object) -> None:
    """The shared features say all that there is to say of Psy."""
