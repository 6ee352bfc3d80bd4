"""A learned policy as a player. It takes the action that its network scores highest."""

import os
import threading
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...rules.engine.records import Array
from ...rules.fight import Fight
from ...rules.files.disk import write_whole
from ...rules.setup import Setup
from ..player import Fights, Player, RankedAction
from ..policy_file import PolicyFile, check_ruleset
from ..records import OUTSIDE, AgentRecord
from .batch import FIRST_OPTION, MOVE, TARGET
from .file import weights_in
from .formats import EXTRACTORS
from .network import INPUTS, WORK, assess_batch, pack

_NOTE = "The policy gives it {:.0%} of its preference"
_CHUNK = 64  # decisions at a time, so that their features stay in the processor's cache
_ONLY_TABLES, _ONLY_PLACE = np.zeros(1, np.int32), np.zeros(1, np.int64)


class _Workspace(threading.local):
    """Each thread's working memory."""

    def __init__(self, format: int) -> None:
        self.extractor = EXTRACTORS[format](_CHUNK)
        self.work = np.zeros(INPUTS, np.uint64), np.zeros(WORK, np.float32)
        self.scores = np.zeros(len(self.extractor.whole.options), np.float32)
        self.best = np.zeros(_CHUNK, np.int64)


_workspace = cache(_Workspace)


class Policy(Player):
    def __init__(self, file: PolicyFile, name: str) -> None:
        header = file.header()
        self.ruleset, self.format, self.name = header.ruleset, header.format, name
        self._packed = pack(weights_in(file), EXTRACTORS[self.format].columns)
        self._saved = file.path.read_bytes()

    def save(self, path: str | os.PathLike[str]) -> None:
        write_whole(Path(path), self._saved)

    def write_record(self, agent: AgentRecord, setup: Setup, who: int) -> None:
        check_ruleset(self.name, self.ruleset, setup.encounter.ruleset)
        agent.method = OUTSIDE

    def decide(self, fight: Fight) -> tuple[int, int]:
        space = self._assess(_alone(fight), _ONLY_PLACE)
        move, target, _ = space.extractor.whole.choices[space.best[0]].tolist()
        return move, target

    def decide_many(self, fights: Fights, places: Array) -> tuple[Array, Array]:
        chosen, places = np.empty((len(places), 3), np.int64), np.asarray(places, np.int64)
        for start in range(0, len(places), _CHUNK):
            some = places[start : start + _CHUNK]
            space = self._assess(fights, some)
            chosen[start : start + _CHUNK] = space.extractor.whole.choices[space.best[: len(some)]]
        return chosen[:, MOVE], chosen[:, TARGET]

    def rate(self, fight: Fight) -> list[RankedAction]:
        scores, actions = self.scores(fight), fight.actions()
        odds = np.exp(scores - scores.max())
        return [
            RankedAction(
                actions[at].move, actions[at].place, note=_NOTE.format(odds[at] / odds.sum())
            )
            for at in np.argsort(-scores, kind="stable")
        ]

    def scores(self, fight: Fight) -> NDArray[np.float32]:
        """The network's score for each of `fight.actions()`."""
        check_ruleset(self.name, self.ruleset, fight.setup.encounter.ruleset)
        space = self._assess(_alone(fight), _ONLY_PLACE)
        return space.scores[: space.extractor.whole.spans[1, FIRST_OPTION]].copy()

    def _assess(self, fights: Fights, places: Array) -> _Workspace:
        space, count = _workspace(self.format), len(places)
        space.extractor.fill(fights, places)
        results = space.scores, space.best, count
        assess_batch(*space.extractor.whole, *self._packed, *space.work, *results)
        return space


def _alone(fight: Fight) -> Fights:
    return Fights(fight.states, fight.setup.table_array, _ONLY_TABLES, [fight.setup])
