"""The fights that a policy learns from: who is met in each, and which encounters come up."""

from collections.abc import Sequence

import numpy as np

from ..agents.lineup import Lineup
from ..agents.player import Player
from ..agents.policy import General, Policy
from ..agents.registry import make_player
from ..env.batch import Batch
from ..rules.encounter import SIDES
from ..rules.engine.records import Array
from ..rules.engine.words import ONGOING
from ..rules.setup import Setup
from .objective import payoffs

_MEMORY = 0.9  # what an encounter's record keeps of itself at each fight
_FIRST_REGRET = 0.2


class Matches:
    """Fights side by side that stop at every decision, so the critic learns from both sides'."""

    def __init__(self, setups: Sequence[Setup], size: int, side: str, seed: int) -> None:
        self._batch = Batch(setups, size, side=side, opponents=(), restart="never")
        self._setups, self._seed = list(setups), seed
        self._random = np.random.default_rng(seed)
        self._opponents: list[Player | None] = [None] * size
        self._opposed = np.zeros(size, bool)
        self._lineups: dict[Player, dict[tuple[int, int], Lineup]] = {}
        self._hopes = np.full((size, len(SIDES)), np.nan)
        self.regrets = np.full(len(setups), _FIRST_REGRET)
        """For each encounter, by how much its latest fights fell short of what the critic hoped."""
        self.places = np.arange(size, dtype=np.int64)
        self.fights = self._batch.fights

    def set_opponents(self, pool: Sequence[Player | None], shares: Sequence[float]) -> None:
        """New fights draw from these. With None, the policy plays and learns both sides."""
        self._pool, self._odds = list(pool), np.divide(shares, sum(shares))
        self._lineups = {one: self._lineups.get(one, {}) for one in pool if one}
        if not self._batch.started:
            self._batch.reset(self._seed)
            self._draw_opponents(self.places)

    def favour_regrets(self, share: float) -> None:
        """Draw that share of new fights in proportion to `regrets`, and the rest evenly."""
        weights = 1 - share + share * self.regrets / max(self.regrets.mean(), 1e-9)
        self._batch.set_encounters(self._setups, weights + 1e-9)
        self.fights = self._batch.fights

    def actor_sides(self) -> Array:
        states = self.fights.states
        return states["units"]["side"][self.places, states["actor"]]

    def learners(self) -> Array:
        """Which fights wait for the policy."""
        ours = ~self._opposed | (self.actor_sides() == self._batch.slots["side"])
        return ours & (self.fights.states["outcome"] == ONGOING)

    def step(self, actions: Array, values: Array) -> tuple[Array, Array, Array, Array]:
        """Take the policy's actions where it is to move, and its opponents' elsewhere.

        `values` are the critic's. It gives the rounds that passed in each fight, and of those that
        ended and were begun anew, their places, their payoffs and their `Ending` records.
        """
        states, batch = self.fights.states, self._batch
        np.copyto(self._hopes, values, where=np.isnan(self._hopes))
        self._ask_opponents(actions)
        rounds = -states["round_number"]
        _, done = batch.step(actions[:, 0], actions[:, 1])
        rounds += states["round_number"]
        ended = np.flatnonzero(done)
        results, endings = payoffs(states, ended), batch.slots["ended"][ended]
        if len(ended):
            self._note_regrets(ended, results)
            batch.reset(only=done)
            self._draw_opponents(ended)
        return rounds, ended, results, endings

    def _ask_opponents(self, actions: Array) -> None:
        waiting = ~self.learners() & (self.fights.states["outcome"] == ONGOING)
        groups: dict[Player, list[int]] = {}
        for at in np.flatnonzero(waiting).tolist():
            if opponent := self._opponents[at]:
                groups.setdefault(opponent, []).append(at)
        for player, places in groups.items():
            if isinstance(player, Policy | General):
                actions[places] = np.transpose(player.decide_many(self.fights, np.array(places)))
            else:
                actions[places] = self._decide_in_seats(player, places)

    def _decide_in_seats(self, player: Player, places: list[int]) -> Array:
        """Compiled seats answer one by one, and the rest together, which a model does faster."""
        actions, outside = np.zeros((len(places), 2), np.int64), []
        sides = self._batch.slots["side"][places].tolist()
        states = self.fights.states
        forms = states["units"]["form"][places, states["actor"][places]].tolist()
        for row, (at, side) in enumerate(zip(places, sides, strict=True)):
            lineup = self._lineup(player, at, side)
            if lineup.outside[forms[row]]:
                outside.append(row)
            else:
                actions[row] = lineup.decide(self.fights.fight(at))
        if outside:
            asked = np.array(places)[outside]
            actions[outside] = np.transpose(player.decide_many(self.fights, asked))
        return actions

    def _lineup(self, player: Player, at: int, learner: int) -> Lineup:
        known, encounter = self._lineups.setdefault(player, {}), int(self.fights.tables_index[at])
        if (encounter, learner) not in known:
            players = [player, player]
            players[learner] = make_player("random")  # the opponent need not fit that side
            known[encounter, learner] = Lineup.of_sides(self.fights.setups[encounter], *players)
        return known[encounter, learner]

    def _note_regrets(self, ended: Array, results: Array) -> None:
        """Against itself, the policy has both sides' hopes to answer for."""
        shortfall = np.maximum(self._hopes[ended] - results, 0)
        own = shortfall[np.arange(len(ended)), self._batch.slots["side"][ended]]
        regret = np.where(self._opposed[ended], own, shortfall.mean(1))
        encounters = self.fights.tables_index[ended]
        self.regrets[encounters] += (1 - _MEMORY) * (regret - self.regrets[encounters])

    def _draw_opponents(self, places: Array) -> None:
        lots = self._random.choice(len(self._pool), len(places), p=self._odds)
        for at, lot in zip(places.tolist(), lots.tolist(), strict=True):
            self._opponents[at] = self._pool[lot]
            self._opposed[at] = self._pool[lot] is not None
        self._hopes[places] = np.nan
