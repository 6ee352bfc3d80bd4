"""Losing HP, going down, and entering or leaving a fight."""

from ...engine.bits import bit, each, only_if
from ...engine.journal import note
from ...engine.kernel import compiled, inlined
from ...engine.records import NOBODY
from ...engine.rounds import check_end
from ...engine.words import ABSENT, DOWN, FALLS, HOLD, STANDING, VANISHES
from .state import CHARM, OPEN, Book, Fight
from .statuses import shed


@inlined
def set_hp(fight: Fight, who: int, hp: int) -> None:
    fight.units[who].hp = hp
    fight.wounded = fight.wounded & ~bit(who) | bit(who) * (hp < fight.units[who].max_hp)


@inlined
def hurt(fight: Fight, book: Book, who: int, amount: int) -> None:
    set_hp(fight, who, max(fight.units[who].hp - amount, 0))
    if fight.units[who].hp == 0:
        fall(fight, book, who)
        check_end(fight, book)


@compiled
def fall(fight: Fight, book: Book, who: int) -> None:
    note(fight, book, (FALLS, who, who, 0, 0))
    leave(fight, book, who, ABSENT if book.sheets[who].summoned else DOWN)


@compiled
def leave(fight: Fight, book: Book, who: int, presence: int) -> None:
    """It stops fighting, and its summon goes with it."""
    _stand_down(fight, book, who, presence)
    for summon in each(book.sheets[who].own_summons & fight.standing):
        note(fight, book, (VANISHES, summon, summon, 0, 0))
        _stand_down(fight, book, summon, ABSENT)


@compiled
def _stand_down(fight: Fight, book: Book, who: int, presence: int) -> None:
    unit = fight.units[who]
    unit.presence = presence
    fight.standing &= ~bit(who)
    unit.tension = unit.held = unit.cover = unit.hazard = 0
    unit.stance = OPEN
    unit.declared = HOLD
    stop_guarding(fight, who)
    if unit.afflicted or unit.boosted:
        for attribute in each(unit.boosted):
            unit.boosts[attribute].amount = unit.boosts[attribute].turns = 0
        unit.boosted = 0
        shed(fight, book, who, unit.afflicted)
    if who == fight.turn:
        fight.actions_left = 0
    for other in each(fight.standing & (fight.guards | fight.ailing)):
        if fight.units[other].guarding == who:
            stop_guarding(fight, other)
        if fight.units[other].charmer == who:
            shed(fight, book, other, bit(CHARM))


@inlined
def stop_guarding(fight: Fight, who: int) -> None:
    fight.units[who].guarding = NOBODY
    fight.guards &= ~bit(who)
    fight.guarded = only_if(fight.guarded, fight.guards != 0)


@compiled
def enter(fight: Fight, who: int, hp: int) -> None:
    """It stands, and has its first turn in the next round."""
    unit = fight.units[who]
    set_hp(fight, who, hp)
    unit.presence = STANDING
    unit.waiting = True
    fight.standing |= bit(who)
