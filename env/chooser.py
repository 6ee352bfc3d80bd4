"""What any player would choose in the fights of a batch, where Python does the stepping."""

import numpy as np

from ..agents.lineup import Lineup
from ..agents.player import Fights, Player
from ..rules.engine.records import Array
from ..rules.setup import Setup


class Chooser:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._lineups: dict[Setup, Lineup] = {}

    def choices(self, fights: Fights, places: Array) -> tuple[Array, Array]:
        """The moves and the targets. Compiled agents answer one by one, and the rest together."""
        if len(self._lineups) > len(fights.setups):
            self._lineups.clear()  # some are of encounters that have left the mix
        chosen, outside = np.zeros((len(places), 2), np.int64), []
        for row, encounter in enumerate(fights.tables_index[places].tolist()):
            lineup = self._lineup(fights.setups[encounter])
            if all(lineup.outside):
                outside.append(row)
            else:
                chosen[row] = lineup.decide(fights.fight(places[row]))
        if outside:
            chosen[outside] = np.transpose(self._player.decide_many(fights, places[outside]))
        return chosen[:, 0], chosen[:, 1]

    def _lineup(self, setup: Setup) -> Lineup:
        if setup not in self._lineups:
            self._lineups[setup] = Lineup.of_sides(setup, self._player, self._player)
        return self._lineups[setup]
