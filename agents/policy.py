"""A learned policy as a player. It takes the action that its network scores highest."""

import os
import threading
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from .. import configs
from ..rules.engine.kernel import JIT
from ..rules.engine.records import Array
from ..rules.errors import InputError
from ..rules.fight import Fight
from ..rules.registry import RULESETS
from ..rules.setup import Setup
from .features.batch import FIRST_OPTION, MOVE, TARGET
from .features.sets import EXTRACTORS, FORMAT
from .learned.policy_file import FILE_NAME, PolicyFile, read_policy, write_policy
from .learned.policy_network import INPUTS, WORK, Weights, assess_batch, pack
from .learned.policy_seat import seat_policy
from .player import Fights, Player, Rating
from .seats import OUTSIDE, Seat

SHIPPED = configs.FOLDER / "policies"
"""The folder of the policies called `general`, each under the name of its ruleset."""
_NOTE = "The policy gives it {:.0%} of its preference"
_CHUNK = 64  # decisions at a time, so that their features stay in the processor's cache
_ONLY_TABLES, _ONLY_PLACE = np.zeros(1, np.int32), np.zeros(1, np.int64)
_WITH_OPTIONS = {wanted: np.full(_CHUNK, wanted) for wanted in (False, True)}


class _Workspace(threading.local):
    """Each thread's working memory."""

    def __init__(self, format: int) -> None:
        self.extractor = EXTRACTORS[format](_CHUNK)
        self.work = np.zeros(INPUTS, np.uint64), np.zeros(WORK, np.float32)
        self.scores = np.zeros(len(self.extractor.whole.options), np.float32)
        self.best, self.values = np.zeros(_CHUNK, np.int64), np.zeros((_CHUNK, 2))


_workspace = cache(_Workspace)


class Policy(Player):
    def __init__(
        self,
        ruleset: str,
        weights: Weights,
        name: str = "policy",
        notes: Mapping[str, Any] | None = None,
        format: int = FORMAT,
    ) -> None:
        self.ruleset, self.weights, self.name, self.format = ruleset, weights, name, format
        self.notes = dict(notes or {})
        """How it was made."""
        self._packed = pack(weights, EXTRACTORS[format].columns)

    @classmethod
    def load(cls, path: str | os.PathLike[str], name: str | None = None) -> Self:
        """From a policy file or a run folder. Raises InputError."""
        file = Path(path)
        if file.is_dir() and not (file := file / FILE_NAME).exists():
            raise InputError(f"{path}: this folder holds no {FILE_NAME}")
        read = read_policy(file)
        return cls(read.ruleset, read.weights, name or os.fspath(path), read.notes, read.format)

    def save(self, path: str | os.PathLike[str]) -> None:
        write_policy(
            Path(path), PolicyFile(self.ruleset, self.weights, self.format, self.notes, {})
        )

    @property
    def has_value(self) -> bool:
        """Whether `values` means anything. The critic of format 1 was trained to another end."""
        return self.format > 1

    def check_ruleset(self, ruleset: str) -> None:
        if ruleset != self.ruleset:
            own, other = self.ruleset.capitalize(), ruleset.capitalize()
            raise InputError(f"the policy {self.name} plays {own}, but this encounter is {other}")

    def take_seat(self, seat: Seat, setup: Setup, who: int) -> None:
        self.check_ruleset(setup.encounter.ruleset)
        if JIT and self.format == FORMAT:
            seat_policy(seat, setup, *self._packed)
        else:
            seat.method = OUTSIDE

    def decide(self, fight: Fight) -> tuple[int, int]:
        space = self._assess(_alone(fight), _ONLY_PLACE, True)
        move, target, _ = space.extractor.whole.choices[space.best[0]].tolist()
        return move, target

    def decide_many(self, fights: Fights, places: Array) -> tuple[Array, Array]:
        chosen, places = np.empty((len(places), 3), np.int64), np.asarray(places, np.int64)
        for start in range(0, len(places), _CHUNK):
            some = places[start : start + _CHUNK]
            space = self._assess(fights, some, True)
            chosen[start : start + _CHUNK] = space.extractor.whole.choices[space.best[: len(some)]]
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
        space = self._assess(_alone(fight), _ONLY_PLACE, True)
        return space.scores[: space.extractor.whole.spans[1, FIRST_OPTION]].copy()

    def values(self, states: Array, table_array: Array) -> NDArray[np.float64]:
        """As `values_of`, for all the states in an array, which are of one encounter."""
        fights = Fights(states, table_array, np.zeros(len(states), np.int32), ())
        return self.values_of(fights, np.arange(len(states), dtype=np.int64))

    def values_of(self, fights: Fights, places: Array) -> NDArray[np.float64]:
        """What each of these ongoing fights is worth to the party, and to the enemies.

        That is the side's chance of winning, or a little less where the win is far off.
        """
        values = np.empty((len(places), 2))
        for start in range(0, len(places), _CHUNK):
            some = places[start : start + _CHUNK]
            values[start : start + _CHUNK] = self._assess(fights, some, False).values[: len(some)]
        sides = fights.states["units"]["side"][places, fights.states["actor"][places]]
        return np.where(sides[:, None] == 0, values, values[:, ::-1])

    def _assess(self, fights: Fights, places: Array, with_options: bool) -> _Workspace:
        space, count = _workspace(self.format), len(places)
        space.extractor.fill(fights, places, _WITH_OPTIONS[with_options])
        results = space.scores, space.best[: count * with_options], space.values[:count]
        assess_batch(*space.extractor.whole, *self._packed, *space.work, *results)
        return space


def _alone(fight: Fight) -> Fights:
    return Fights(fight.states, fight.setup.table_array, _ONLY_TABLES, [fight.setup])


@cache
def shipped_policy(ruleset: str) -> Policy | None:
    path = SHIPPED / f"{ruleset}.safetensors"
    return Policy.load(path, "general") if path.exists() else None


class General(Player):
    """The shipped policy of whichever ruleset it is asked to play."""

    name = "general"

    def policy_for(self, ruleset: str) -> Policy:
        if not (policy := shipped_policy(ruleset)):
            known = " and ".join(one.capitalize() for one in RULESETS if shipped_policy(one))
            raise InputError(f"general plays {known}, but this encounter is {ruleset.capitalize()}")
        return policy

    def take_seat(self, seat: Seat, setup: Setup, who: int) -> None:
        self.policy_for(setup.encounter.ruleset).take_seat(seat, setup, who)

    def decide(self, fight: Fight) -> tuple[int, int]:
        return self.policy_for(fight.setup.encounter.ruleset).decide(fight)

    def decide_many(self, fights: Fights, places: Array) -> tuple[Array, Array]:
        return self.policy_for(fights.setups[0].encounter.ruleset).decide_many(fights, places)

    def rate(self, fight: Fight) -> list[Rating]:
        return self.policy_for(fight.setup.encounter.ruleset).rate(fight)
