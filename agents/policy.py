"""A learned policy as a player. It takes the action that its network scores highest."""

import os
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from .. import configs
from ..rules.engine.records import Array
from ..rules.errors import InputError
from ..rules.fight import Fight
from ..rules.setup import Setup
from .features.batch import FIRST_OPTION, MOVE, TARGET
from .features.released.extractor import ReleasedExtractor
from .player import Fights, Player, Rating
from .policy_file import FILE_NAME, read_policy, write_policy
from .policy_network import Weights, new_work, pack, score_options
from .seats import OUTSIDE, Seat

GENERAL = configs.FOLDER / "policies" / "general.safetensors"
_NOTE = "The policy gives it {:.0%} of its preference"
_CHUNK = 64  # decisions at a time, so that their features stay in the processor's cache
_ONLY_BOOK, _ONLY_PLACE = np.zeros(1, np.int32), np.zeros(1, np.int64)


class _Room(threading.local):
    """Each thread's working memory."""

    def __init__(self, ruleset: str) -> None:
        self.eye = ReleasedExtractor(_CHUNK)
        self.work = new_work()
        self.scores = np.zeros(len(self.eye.whole.options), np.float32)
        self.best = np.zeros(_CHUNK, np.int64)


_ROOMS: dict[str, _Room] = {}


class Policy(Player):
    def __init__(
        self,
        ruleset: str,
        weights: Weights,
        name: str = "policy",
        notes: Mapping[str, Any] | None = None,
    ) -> None:
        self.ruleset, self.weights, self.name = ruleset, weights, name
        self.notes = dict(notes or {})
        """How it was made."""
        self._packed = pack(weights)

    @classmethod
    def load(cls, path: str | os.PathLike[str], name: str | None = None) -> Self:
        """From a policy file or a run folder. Raises InputError."""
        file = Path(path)
        if file.is_dir() and not (file := file / FILE_NAME).exists():
            raise InputError(f"{path}: this folder holds no {FILE_NAME}")
        ruleset, weights, notes, _ = read_policy(file)
        return cls(ruleset, weights, name or os.fspath(path), notes)

    def save(self, path: str | os.PathLike[str]) -> None:
        write_policy(Path(path), self.ruleset, self.weights, self.notes)

    def check_ruleset(self, ruleset: str) -> None:
        if ruleset != self.ruleset:
            own, other = self.ruleset.capitalize(), ruleset.capitalize()
            raise InputError(f"the policy {self.name} plays {own}, but this encounter is {other}")

    def take_seat(self, seat: Seat, setup: Setup, who: int) -> None:
        self.check_ruleset(setup.encounter.ruleset)
        seat.method = OUTSIDE

    def decide(self, fight: Fight) -> tuple[int, int]:
        room = self._think(
            Fights(fight.states, fight.setup.table_array, _ONLY_BOOK, [fight.setup]), _ONLY_PLACE
        )
        move, target, _ = room.eye.whole.choices[room.best[0]].tolist()
        return move, target

    def decide_many(self, fights: Fights, places: Array) -> tuple[Array, Array]:
        chosen, places = np.empty((len(places), 3), np.int64), np.asarray(places, np.int64)
        for start in range(0, len(places), _CHUNK):
            some = places[start : start + _CHUNK]
            room = self._think(fights, some)
            chosen[start : start + _CHUNK] = room.eye.whole.choices[room.best[: len(some)]]
        return chosen[:, MOVE], chosen[:, TARGET]

    def rate(self, fight: Fight) -> list[Rating]:
        scores, actions = self.scores(fight), fight.actions()
        odds = np.exp(scores - scores.max())
        return [
            Rating(actions[at].move, actions[at].place, note=_NOTE.format(odds[at] / odds.sum()))
            for at in np.argsort(-scores, kind="stable")
        ]

    def scores(self, fight: Fight) -> NDArray[np.float32]:
        """The network's score for each of `fight.actions()`."""
        self.check_ruleset(fight.setup.encounter.ruleset)
        room = self._think(
            Fights(fight.states, fight.setup.table_array, _ONLY_BOOK, [fight.setup]), _ONLY_PLACE
        )
        return room.scores[: room.eye.whole.spans[1, FIRST_OPTION]].copy()

    def _think(self, fights: Fights, places: Array) -> _Room:
        room = _ROOMS.get(self.ruleset) or _ROOMS.setdefault(self.ruleset, _Room(self.ruleset))
        room.eye.fill(fights, places, None)
        best = room.best[: len(places)]
        score_options(*room.eye.whole, *self._packed, *room.work, room.scores, best)
        return room
