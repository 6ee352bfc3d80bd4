"""Playing on a copy of a fight, with dice that are not the fight's."""

from ...rules.engine.bits import bit, each
from ...rules.engine.cloning import clone
from ...rules.engine.kernel import compiled, inlined
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import HOLD, ONGOING
from ...rules.interface import apply
from ..scratch import same_bytes

# Where these stand, every die shows the same fraction of its sides.
WORST_DICE, FAIR_DICE, GOOD_DICE, BEST_DICE = 0.01, 0.49, 0.72, 0.999


@inlined
def load_dice(copy: State, fraction: float) -> None:
    copy.dice = -int(fraction * 2.0**63)


@compiled
def imagine(copy: State, fight: State) -> None:
    """Make it a copy that notes no events, and whose dice show what usually happens."""
    clone(copy, fight)
    copy.watched = False
    copy.rolled = 0
    load_dice(copy, GOOD_DICE)


@compiled
def step(copy: State, tables: EncounterTables, move: int, target: int) -> None:
    """As `apply`. Calling it through here keeps one copy of the engine in a kernel."""
    apply(copy, tables, move, target)


@compiled
def try_action(copy: State, tables: EncounterTables, move: int, target: int) -> None:
    """Take an action that nobody interrupts. The turn stays open, unless the action ends it."""
    turn, number = copy.turn, copy.round_number
    copy.actions_left += 1
    step(copy, tables, move, target)
    while copy.outcome == ONGOING and copy.turn == turn and copy.round_number == number:
        if not copy.reacting:
            copy.actions_left = max(copy.actions_left - 1, 0)
            return
        step(copy, tables, HOLD, copy.actor)


@compiled
def others_differ(copy: State, fight: State) -> bool:
    """Whether anyone but the fight's actor is not on the copy as it is in the fight."""
    differs = copy.standing != fight.standing
    for who in each(fight.standing & ~bit(fight.actor)):
        differs = differs or not same_bytes(copy.units[who], fight.units[who])
    return differs
