"""The encounters and opponents that a batch draws from, as arrays for compiled code."""

import mmap
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any, TypeVar

import numpy as np

from ..agents.player import Player
from ..agents.records import AgentRecord
from ..agents.value.studies import skip_study
from ..rules.engine.records import Array, blank, dotted
from ..rules.errors import InputError
from ..rules.loading import EncounterLike, load_encounter
from ..rules.setup import Setup

T = TypeVar("T")
_MOST_STUDIED = 32
"""In a larger mix, agents that look ahead play on their prior, as so many studies take long."""


def set_up_mix(
    encounters: Sequence[EncounterLike | Setup], house_rules: Mapping[str, Any] | None = None
) -> list[Setup]:
    setups = []
    for one in encounters:
        setups.append(one if isinstance(one, Setup) else Setup(load_encounter(one, house_rules)))
        if len(encounters) > _MOST_STUDIED and setups[-1] is not one:
            skip_study(setups[-1])
    if not setups:
        raise InputError("a mix needs at least one encounter")
    if len(rulesets := sorted({setup.encounter.ruleset for setup in setups})) > 1:
        raise InputError(f"a mix keeps to one ruleset, but this has {' and '.join(rulesets)}")
    return setups


def cumulative_odds(count: int, weights: Sequence[float] | None, what: str) -> Array:
    shares = np.ones(count) if weights is None else np.asarray(weights, float)
    if not (shares.shape == (count,) and (shares >= 0).all() and 0 < shares.sum() < np.inf):
        raise InputError(f"give each {what} a weight of 0 or more, and one more than 0")
    totals = np.cumsum(shares)
    return totals / totals[-1]


def with_those_in_use(new: list[T], old: list[T], index: Array) -> tuple[list[T], Array]:
    """`new` and then those of `old` that `index` points to, with the index into that list."""
    places = {one: at for at, one in reversed(list(enumerate(new)))}
    kept, renumbered = list(new), np.zeros(len(old), np.int32)
    for at in np.unique(index):
        if old[at] not in places:
            places[old[at]] = len(kept)
            kept.append(old[at])
        renumbered[at] = places[old[at]]
    return kept, renumbered[index]


def sparse_zeros(length: int, dtype: Any) -> Array:
    """Records that take memory only where they are written.

    NumPy's own zeros come in huge pages, which one touched byte would bring in whole.
    """
    return np.frombuffer(mmap.mmap(-1, length * dtype.itemsize, access=mmap.ACCESS_COPY), dtype)


def stack_tables(setups: Sequence[Setup]) -> Array:
    """Their tables in one array, without their journals. Most of a table is unused zeros."""
    dtype = setups[0].table_array.dtype
    table_array = sparse_zeros(len(setups), dtype)
    journal, start = dtype.fields["journal"][:2]
    for at, setup in enumerate(setups):
        source, target = (
            one.view(np.int32) for one in (setup.table_array, table_array[at : at + 1])
        )
        for part in slice(start // 4), slice((start + journal.itemsize) // 4, None):
            np.copyto(target[part], source[part], where=source[part] != 0)
    return table_array


class AgentTable:
    """`records[index[encounter, player, combatant]]` says how a player plays a combatant.

    A record is large and most are alike, so each different one is kept once.
    """

    def __init__(
        self,
        setups: Sequence[Setup],
        players: Sequence[Player],
        learner: str = "",
        earlier: "AgentTable | None" = None,
    ) -> None:
        """The learner's side needs no records. Those of an `earlier` table are reused."""
        width = max(len(setup.members) for setup in setups)
        self.index = np.zeros((len(setups), max(len(players), 1), width), np.int32)
        self._written: dict[tuple[Setup, Player], list[bytes]] = {}
        distinct = {(empty := blank(AgentRecord).tobytes()): (0, empty)}
        for (encounter, setup), (at, player) in product(enumerate(setups), enumerate(players)):
            known = earlier and earlier._written.get((setup, player))
            records = known or _write_records(setup, player, learner)
            kept = [distinct.setdefault(one, (len(distinct), one)) for one in records]
            self.index[encounter, at, : len(kept)] = [number for number, _ in kept]
            self._written[setup, player] = [record for _, record in kept]
        self.records = np.frombuffer(bytearray().join(distinct), blank(AgentRecord).dtype)


def _write_records(setup: Setup, player: Player, learner: str) -> list[bytes]:
    agents = blank(AgentRecord, len(setup.members))
    for who, member in enumerate(setup.members):
        if member.side != learner:
            player.write_record(dotted(agents, AgentRecord, who), setup, who)
    return [agent.tobytes() for agent in agents]
