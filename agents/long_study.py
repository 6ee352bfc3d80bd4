"""A study of any length, of a mix of encounters and against a pool of opponents."""

from collections.abc import Sequence
from functools import lru_cache

from ..rules.encounter import SIDES
from ..rules.engine.bits import bit
from ..rules.seeds import Chance
from ..rules.setup import Setup
from .lineup import Lineup
from .player import Plain, Player
from .records import GREEDY
from .studied import Studied
from .value.studies import prior
from .value.study import BOTH, Pairing, Study
from .value.weights import Weights

_STRETCH = 64  # fights of one encounter in a row, as a change of encounter costs about twenty


class LongStudy:
    """The same arguments and calls give the same weights."""

    def __init__(
        self,
        setups: Sequence[Setup],
        side: str,
        opponents: Sequence[Player | None],
        start: Weights | None = None,
        seed: int = 0,
        rosters: Sequence[Setup] = (),
    ) -> None:
        """`side` may be `both`. An opponent of None is the learner itself. It starts from the prior
        unless given a `start`. Of `rosters` it learns only what holds for any combatant.
        """
        self._setups, self._named = [*setups, *rosters], len(setups)
        self.ruleset, self._opponents = self._setups[0].encounter.ruleset, opponents
        self._sides = range(len(SIDES)) if side == "both" else [SIDES.index(side)]
        self._weights, self._seed = start or prior(self.ruleset), seed
        self._study: Study | None = None
        self._at, self._pairing = -1, lru_cache(256)(self._make_pairing)
        self.fights = 0
        self.steps = 0
        """The learner's decisions so far."""

    def play(self, fights: int, progress: float) -> None:
        """`progress` is the share of the budget that is spent, from 0 to 1."""
        for _ in range(fights):
            if self.fights % _STRETCH == 0 or self._study is None:
                self._turn_to(Chance(f"{self._seed} {self.fights}").roll(len(self._setups)) - 1)
            study, number = self._study, self.fights
            assert study
            side = self._sides[number % len(self._sides)]
            opponent = number // len(self._sides) % len(self._opponents)
            before = study.decisions
            study.play(
                [self._pairing(self._at, side, opponent)], range(number, number + 1), progress
            )
            self.fights, self.steps = number + 1, self.steps + study.decisions - before

    def player(self, name: str = "policy") -> Studied:
        """As it plays now. It does not change as the study goes on."""
        return Studied(self.ruleset, self._learned(), name)

    def _learned(self) -> Weights:
        if self._study is None:
            return self._weights
        return self._study.value.weights(only_shared=self._at >= self._named)

    def _turn_to(self, at: int) -> None:
        if self._study is None or at != self._at:
            self._weights, self._at = self._learned(), at
            self._study = Study(self._setups[at], self._weights, self._seed, at >= self._named)

    def _make_pairing(self, at: int, side: int, number: int) -> Pairing:
        if (opponent := self._opponents[number]) is None:
            return Pairing(BOTH)
        players = [opponent, opponent]
        players[side] = Plain("greedy", GREEDY)  # its agents are never asked
        lineup = Lineup.of_sides(self._setups[at], *players)
        return Pairing(bit(side), lineup.records, lineup.decide)
