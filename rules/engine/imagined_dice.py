"""Dice for a copy on which an agent looks ahead. They tell nothing of the fight's own.

Such a copy has a negative `dice`. With a `rolled` of 0 or more, every die shows the share of its
sides that `dice` stands for. With a negative one, the actor's rolls to hit and the others' rolls to
avoid them can be forced, and each other die is sampled: over samples 0 to 15 of one seed, the
first 2, 4, 8 and 16 are evenly spread over its faces.
"""

from .bits import bit
from .chance import draw
from .kernel import apart, inlined
from .state import State
from .words import TO_DODGE, TO_EVADE, TO_HIT

_STEPS = 1023  # of a forced die's share of its sides, with 0 for a die that is not forced
_WHOLE = 1 << 16
_SPREAD = 0xF7B3D591E6A2C480 - 2**64  # the numbers to 15, each with its four bits reversed
_COUNTERS = 14  # of four bits in `rolled`, by purpose, so that unlike rolls do not shift each other
NO_ROLLS = -1 << 4 * _COUNTERS + 4
"""The `rolled` of a copy that has sampled no die."""
ROLL_ALL = 0
MISS = 1 + (_STEPS << 10)


@inlined
def forced(to_hit: float, to_avoid: float) -> int:
    """Dice that show these shares of their sides."""
    return 1 + int(to_hit * (_STEPS - 1)) + ((1 + int(to_avoid * (_STEPS - 1))) << 10)


@inlined
def imagine_dice(copy: State, seed: int, forced: int, sample: int) -> None:
    copy.dice = -1 - (forced | copy.actor << 20 | sample << 25 | (seed >> 32) << 29)
    copy.rolled = NO_ROLLS


@inlined
def times_sampled(copy: State, purpose: int) -> int:
    return (int(copy.rolled) >> 4 * (purpose % _COUNTERS)) & 15


@apart
def imagined_luck(copy: State, who: int, purpose: int) -> int:
    """What `roll` draws on such a copy."""
    if copy.rolled >= 0:
        copy.rolled += 1
        return -copy.dice
    word, share = -1 - int(copy.dice), 0
    if who == (word >> 20) & 31:
        share = word & _STEPS if purpose == TO_HIT else 0
    elif purpose == TO_EVADE or purpose == TO_DODGE:
        share = (word >> 10) & _STEPS
    if share:
        return ((2 * share - 1) * _WHOLE // (2 * _STEPS)) << 47
    mixed = int(draw(word >> 29, 16 * purpose + times_sampled(copy, purpose)))
    copy.rolled += bit(4 * (purpose % _COUNTERS))
    spread = (_SPREAD >> 4 * ((word >> 25) & 15)) & 15
    return ((mixed + spread * ((mixed >> 16) & 15 | 1) * (_WHOLE // 16)) & (_WHOLE - 1)) << 47
