"""Losing HP, going down, and entering or leaving a fight."""

from ...engine.bits import bit, each, only_if
from ...engine.journal import note
from ...engine.kernel import compiled, inlined
from ...engine.records import NOBODY
from ...engine.rounds import check_end
from ...engine.words import ABSENT, DOWN, FALLS, HOLD, STANDING, VANISHES
from .state import CHARM, OPEN, TensionState, TensionTables
from .statuses import shed


@inlined
def set_hp(fight: TensionState, who: int, hp: int) -> None:
    fight.units[who].hp = hp
    fight.wounded = fight.wounded & ~bit(who) | bit(who) * (hp < fight.units[who].max_hp)


@inlined
def hurt(fight: TensionState, tables: TensionTables, who: int, amount: int) -> None:
    set_hp(fight, who, max(fight.units[who].hp - amount, 0))
    if fight.units[who].hp == 0:
        fall(fight, tables, who)
        check_end(fight, tables)


@compiled
def fall(fight: TensionState, tables: TensionTables, who: int) -> None:
    note(fight, tables, (FALLS, who, who, 0, 0))
    leave(fight, tables, who, ABSENT if tables.sheets[who].summoned else DOWN)


@compiled
def leave(fight: TensionState, tables: TensionTables, who: int, presence: int) -> None:
    """It stops fighting, and its summon goes with it."""
    _stand_down(fight, tables, who, presence)
    for summon in each(tables.sheets[who].own_summons & fight.standing):
        note(fight, tables, (VANISHES, summon, summon, 0, 0))
        _stand_down(fight, tables, summon, ABSENT)


@compiled
def _stand_down(fight: TensionState, tables: TensionTables, who: int, presence: int) -> None:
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
        shed(fight, tables, who, unit.afflicted)
    if who == fight.turn:
        fight.actions_left = 0
    for other in each(fight.standing & (fight.guards | fight.ailing)):
        if fight.units[other].guarding == who:
            stop_guarding(fight, other)
        if fight.units[other].charmer == who:
            shed(fight, tables, other, bit(CHARM))


@inlined
def stop_guarding(fight: TensionState, who: int) -> None:
    fight.units[who].guarding = NOBODY
    fight.guards &= ~bit(who)
    fight.guarded = only_if(fight.guarded, fight.guards != 0)


@compiled
def enter(fight: TensionState, who: int, hp: int) -> None:
    """It stands, and has its first turn in the next round."""
    unit = fight.units[who]
    set_hp(fight, who, hp)
    unit.presence = STANDING
    unit.waiting = True
    fight.standing |= bit(who)
