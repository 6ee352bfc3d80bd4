"""What a policy plays for: to win, and soon. A draw is worth nothing."""

import numpy as np

from ..rules.engine.records import Array
from ..rules.engine.words import ABSENT, ENEMIES, PARTY, STANDING

CONSOLATION = 0.05
"""A loser gets this for all the winner's HP, so that it fights on when all is lost."""


def payoffs(states: Array, places: Array) -> Array:
    """What each of these finished fights is worth to the party, and to the enemies."""
    units, outcomes = states["units"], states["outcome"][places]
    presence, sides = units["presence"][places], units["side"][places]
    present = (np.arange(presence.shape[1]) < states["count"][places, None]) & (presence != ABSENT)
    winners = present & (sides == outcomes[:, None])
    left = (units["hp"][places] * (winners & (presence == STANDING))).sum(1)
    harm = 1 - left / np.maximum((units["max_hp"][places] * winners).sum(1), 1)
    won = outcomes[:, None] == (PARTY, ENEMIES)
    return won + won[:, ::-1] * CONSOLATION * harm[:, None]
