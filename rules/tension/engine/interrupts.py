"""The windows in which unused actions may be spent: at a strike, and before a turn."""

from ...engine.bits import bit, each, has
from ...engine.kernel import cold, inlined
from ...engine.records import NOBODY
from ...engine.rounds import is_one_sided
from ...engine.words import HOLD
from .menu import offer_interrupts
from .records import TensionTables
from .state import CHARM, NORMAL, SPD, STRIKING, TensionState


@inlined
def can_interrupt(fight: TensionState, who: int) -> bool:
    unit = fight.units[who]
    if who == fight.turn and fight.phase == STRIKING:
        unused = fight.actions_left > 0
    else:
        unused = unit.held > 0 and unit.stats[SPD] > 0
    return unused and unit.statuses[CHARM].degree < NORMAL


@inlined
def open_window(fight: TensionState) -> None:
    if fight.phase == STRIKING:
        unused = fight.holding | bit(fight.turn) * (fight.actions_left > 0)
    else:
        unused = fight.holding & fight.quick
    for who in each(unused & fight.interrupters & fight.standing):
        if can_interrupt(fight, who):
            _queue_up(fight)
            return


@cold
def _queue_up(fight: TensionState) -> None:
    """The attacker, the targets, then the others in turn order."""
    window = fight.window
    window.open = True
    window.asking = window.passed = window.users = 0
    left = fight.interrupters & fight.standing
    length = 0
    striking = fight.phase == STRIKING
    for group in (bit(fight.turn) if striking else 0, fight.strike.targets if striking else 0, -1):
        for who in fight.order:
            if who == NOBODY:
                break
            if has(group & left, who):
                left &= ~bit(who)
                fight.units[who].tried = 0
                window.queue[length] = who
                length += 1
    window.queue[length] = NOBODY


@cold
def ask_next(fight: TensionState, tables: TensionTables) -> bool:
    """Put the next who can interrupt on the menu. Once all have passed in a row, close."""
    window = fight.window
    if not (has_fizzled(fight) if fight.phase == STRIKING else is_one_sided(fight)):
        for _ in range(fight.count + 1):
            who = window.queue[window.asking]
            if who == NOBODY:
                window.asking = 0
                continue
            waits = has(fight.standing & ~window.passed, who) and can_interrupt(fight, who)
            if waits and offer_interrupts(fight, tables, who):
                return True
            window.asking += 1
    window.open = False
    return False


@inlined
def has_fizzled(fight: TensionState) -> bool:
    return fight.units[fight.turn].declared == HOLD or not fight.strike.targets & fight.standing


@inlined
def spend_tension(fight: TensionState, who: int) -> None:
    unit = fight.units[who]
    unit.tension = unit.kept_tension
    unit.kept_tension = 0


@inlined
def spend_interrupters_tension(fight: TensionState) -> None:
    for who in each(fight.window.users):
        spend_tension(fight, who)
    fight.window.users = 0
