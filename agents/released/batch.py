"""The features of many decisions, with rows only for those who matter and for legal actions."""

from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...rules.engine.bits import bit, each, size
from ...rules.engine.kernel import compiled
from ...rules.engine.records import Array, Record, blank, fields_of
from ...rules.engine.state import State
from ...rules.engine.words import KINDS, MOVES
from ...rules.limits import MAX_COMBATANTS
from ..player import Fights

# The columns of `FeatureBatch.spans` and `FeatureBatch.choices`.
FIRST_UNIT, FIRST_OPTION, ACTOR_UNIT = range(3)
MOVE, TARGET, TARGET_UNIT = range(3)
IS_ALLY = 1
"""The column of a unit's row that tells its side, in every set of features."""

Columns = dict[str, list[str]]
"""The names of the features of a `situation`, a `unit` and an `option`."""


class FeatureBatch(NamedTuple):
    """Decision `i` owns the units and options from its span up to the next one's."""

    situations: NDArray[np.float32]
    units: NDArray[np.float32]
    options: NDArray[np.float32]
    spans: NDArray[np.int64]
    choices: NDArray[np.int64]
    """Each option has its move, its target's place, and the row of the unit that it falls on."""


def columns_of(situation: type[Record], unit: type[Record], option: type[Record]) -> Columns:
    def names(row: type[Record]) -> list[str]:
        return [name for one in fields_of(row) for name in (KINDS if one == "kinds" else [one])]

    return {"situation": names(situation), "unit": names(unit), "option": names(option)}


class FeatureExtractor:
    """It has room to describe so many decisions at once, and writes over them at each call."""

    rows: ClassVar[tuple[type[Record], type[Record], type[Record]]]
    """The records of a situation, a unit and an option."""
    columns: ClassVar[Columns]

    def __init__(self, decisions: int) -> None:
        # Pages that are never written to take no memory.
        lengths = decisions, decisions * MAX_COMBATANTS, decisions * MAX_COMBATANTS * MOVES
        records = [blank(row, length) for row, length in zip(self.rows, lengths, strict=True)]
        indexes = np.zeros((decisions + 1, 3), np.int64), np.zeros((lengths[2], 3), np.int64)
        self._outputs: tuple[Array, Array, Array, Array, Array] = (
            records[0],
            records[1],
            records[2],
            *indexes,
        )
        floats = (rows.view(np.float32).reshape(len(rows), -1) for rows in records)
        self.whole = FeatureBatch._make([*floats, *indexes])
        """The batch, with its unused rows too."""

    def fill(self, fights: Fights, places: Array) -> None:
        """Describe the fights at `places`, none of which has ended."""
        raise NotImplementedError


@compiled
def listed_units(fight: State) -> int:
    """Those who have a row are the standing, the actor and every target on the menu."""
    listed = fight.standing | bit(fight.actor)
    for move in each(fight.moves):
        listed |= fight.menu[move]
    return listed


@compiled
def place_among(group: int, who: int) -> int:
    return size(group & (bit(who) - 1))
