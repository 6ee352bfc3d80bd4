"""A search one action deep: the critic values what follows an action, on dice that are shared."""

import numpy as np

from ..agents.player import Fights
from ..agents.policy import Policy
from ..rules.engine.cloning import clone
from ..rules.engine.kernel import kernel
from ..rules.engine.records import Array
from ..rules.engine.words import ONGOING
from ..rules.interface import apply
from .objective import payoffs

_CHUNK = 256  # actions at a time, so that their fights stay in the processor's cache


class Lookahead:
    def __init__(self, fights: Fights, discount: float) -> None:
        """`discount` is what a payoff keeps for each round that it is put off."""
        self._copies, self._discount = fights.setups[0].new_states(_CHUNK), discount

    def values(
        self, critic: Policy, fights: Fights, places: Array, actions: Array, dice: Array
    ) -> Array:
        """What each action, a move and a target, is worth to the party and to the enemies."""
        values = np.empty((len(places), 2))
        for start in range(0, len(places), _CHUNK):
            some = slice(start, start + _CHUNK)
            values[some] = self._values(critic, fights, places[some], actions[some], dice[some])
        return values

    def _values(
        self, critic: Policy, fights: Fights, places: Array, actions: Array, dice: Array
    ) -> Array:
        copies, index = self._copies[: len(places)], fights.tables_index[places]
        arrays = fights.states, fights.table_array, fights.tables_index
        _try_actions(*arrays, places, actions, dice, copies)
        values, ongoing = np.empty((len(places), 2)), copies["outcome"] == ONGOING
        after = Fights(copies, fights.table_array, index, fights.setups)
        values[ongoing] = critic.values_of(after, np.flatnonzero(ongoing))
        values[~ongoing] = payoffs(copies, np.flatnonzero(~ongoing))
        rounds = copies["round_number"] - fights.states["round_number"][places]
        return values * self._discount ** rounds[:, None]


@kernel
def _try_actions(
    fights: Array,
    table_array: Array,
    tables_index: Array,
    places: Array,
    actions: Array,
    dice: Array,
    copies: Array,
) -> None:
    for at in range(len(places)):
        copy = copies[at]
        clone(copy, fights[places[at]])
        copy.dice, copy.rolled = dice[at], 0
        apply(copy, table_array[tables_index[places[at]]], actions[at, 0], actions[at, 1])
