"""Strong play: each side in turn finds an answer to the other's best mix of strategies."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from itertools import product

import numpy as np

from ...rules.encounter import SIDES, Side
from ..intervals import Floats
from .game import LineupMix, StrategyGame
from .matrix_game import equilibrium
from .racing import HillClimb
from .sampler import Sampler
from .strategies import ATTACK, TACTICIAN, Strategy, StrategyMix, other
from .vocabulary import vocabulary

Pools = Mapping[Side, Sequence[Strategy]]

_TIE_BREAK = 0.02  # of the lead in HP, so that a side that cannot win still fights well
_LEAST_SHARE = 0.12
_MOST_MIXED = 3
_CORE = 3


class Solved:
    """A game with each side's strategies, and the mixes that are best among them."""

    def __init__(self, sampler: Sampler, game: StrategyGame, pools: Pools, fights: float) -> None:
        """`fights` is for each pair of strategies."""
        self.game = game
        self.pools: dict[Side, list[Strategy]] = {side: [] for side in SIDES}
        self._dice = sampler.dice(fights)
        self._cells: dict[tuple[Strategy, Strategy], float] = {}
        self._asked: set[Hashable] = set()
        self.add(sampler, pools)

    @classmethod
    def from_scratch(cls, sampler: Sampler, game: StrategyGame) -> "Solved":
        pools = {}
        for side in SIDES:
            styled = any(one.tactics or one.persona for one in game.encounter.side(side))
            agents = [TACTICIAN, "greedy", ATTACK, *(["auto"] if styled else [])]
            pools[side] = [Strategy(agent) for agent in agents]
        return cls(sampler, game, pools, 600)

    @classmethod
    def strongly(cls, sampler: Sampler, game: StrategyGame) -> "Solved":
        """From the bundled agents, with one answer by each side."""
        solved = cls.from_scratch(sampler, game)
        for side in SIDES:
            solved.answer(sampler, side, 12_000, 3)
        return solved

    def refine(self, sampler: Sampler) -> None:
        """Let the sides answer each other a few times more, or until neither finds anything."""
        for _ in range(3 if sampler.effort > 1 else 2):
            if not any([self.answer(sampler, side, 8_000, 2) for side in SIDES]):  # noqa: C419
                break

    def add(self, sampler: Sampler, more: Pools) -> None:
        for side, strategies in more.items():
            self.pools[side] = list(dict.fromkeys([*self.pools[side], *strategies]))
        pairs = list(product(self.pools["party"], self.pools["enemies"]))
        new = [pair for pair in pairs if pair not in self._cells]
        results = sampler.play([self.game.matchup("party", *pair) for pair in new], self._dice)
        for pair, played in zip(new, results, strict=True):
            self._cells[pair] = played.scores("party").mean() + _TIE_BREAK * played.lead("party")
        scores = np.reshape([self._cells[pair] for pair in pairs], (len(self.pools["party"]), -1))
        rows, columns, _ = equilibrium(scores)
        self.mixes: dict[Side, StrategyMix] = {
            side: _playable(self.pools[side], shares)
            for side, shares in zip(SIDES, (rows, columns), strict=True)
        }
        self._merits = {"party": scores @ columns, "enemies": 1 - rows @ scores}

    @property
    def matchup(self) -> LineupMix:
        return self.matchup_in(self.game)

    def matchup_in(self, game: StrategyGame) -> LineupMix:
        """The same play in another version of the encounter."""
        return game.matchup("party", self.mixes["party"], self.mixes["enemies"])

    def rough_score(self, side: Side) -> float:
        """From the fights that picked the strategies, so never one to report."""
        return float(self._merits[side].max())

    def ranked(self, side: Side) -> list[Strategy]:
        """Those in the mix, and then the rest from best to worst."""
        rest = [self.pools[side][at] for at in np.argsort(-self._merits[side], kind="stable")]
        return list(dict.fromkeys([*(one for one, _ in self.mixes[side]), *rest]))

    def best_editable(self, side: Side) -> Strategy:
        return next(one for one in self.ranked(side) if one.takes_rules)

    def answer(
        self,
        sampler: Sampler,
        side: Side,
        fights: float,
        steps: int,
        places: Collection[int] | None = None,
    ) -> bool:
        """Let one side, or its combatants at `places`, look for better play. Did it find any?"""
        start, foes = self.best_editable(side), self.mixes[other(side)]
        # Asked the same again, it would only find the same.
        if (question := (side, start, frozenset(dict(foes)))) in self._asked:
            return False
        self._asked.add(question)
        climb = HillClimb(self.game, side, foes, vocabulary(self.game, side, places), fights)
        found = climb.best(sampler, start, steps)
        is_new = found not in self.pools[side]
        if is_new:
            self.add(sampler, {side: [found]})
        return is_new

    def carried_to(self, sampler: Sampler, game: StrategyGame) -> "Solved":
        """The best strategies, weighed again in another version of the encounter."""
        pools: Pools = {side: [*self.ranked(side)[:_CORE], Strategy(TACTICIAN)] for side in SIDES}
        return Solved(sampler, game, pools, 200)


def _playable(pool: Sequence[Strategy], shares: Floats) -> StrategyMix:
    """Without the small shares, which are mostly noise and cost as much to set up."""
    places = np.argsort(-shares, kind="stable")[:_MOST_MIXED]
    kept = [at for at in places if shares[at] >= min(_LEAST_SHARE, shares.max())]
    return tuple((pool[at], float(shares[at] / shares[kept].sum())) for at in kept)
