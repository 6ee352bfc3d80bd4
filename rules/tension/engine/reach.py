"""Whom a combatant can strike, and who takes the blow."""

from ...engine.bits import bit, each, has
from ...engine.kernel import inlined, seldom
from ...engine.words import ENEMIES, PARTY
from .state import CHARM, LIGHT, Book, Fight


@inlined
def within_reach(fight: Fight, book: Book, who: int, melee: bool, area: bool) -> int:
    """Those of either side whom it could strike."""
    unit = fight.units[who]
    reach = fight.standing if area else fight.standing & ~fight.hidden
    if melee and book.narrow:
        reach &= _front_lines(fight, book, who)
    if unit.charmer >= 0 and unit.statuses[CHARM].degree == LIGHT:
        reach &= ~bit(unit.charmer)
    return reach


@seldom
def _front_lines(fight: Fight, book: Book, who: int) -> int:
    """Who can fight hand to hand in a narrow passage. Nobody, if `who` is not among them."""
    visible = fight.standing & ~fight.hidden | bit(who)  # striking would reveal it
    front = 0
    for side in (PARTY, ENEMIES):
        places = book.narrow
        for other in each(visible & fight.sides[side]):
            if places > 0:
                front |= bit(other)
                places -= 1
    return front if has(front, who) else 0


@inlined
def after_guard(fight: Fight, book: Book, who: int, melee: bool, target: int) -> int:
    if has(fight.guarded, target):
        return _guard_for(fight, book, who, melee, target)
    return target


@seldom
def _guard_for(fight: Fight, book: Book, who: int, melee: bool, target: int) -> int:
    guards = fight.guards & ~bit(who) & within_reach(fight, book, who, melee, False)
    for guard in each(guards):
        if fight.units[guard].guarding == target:
            return guard
    return target
