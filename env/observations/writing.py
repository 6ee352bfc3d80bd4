"""Writes observations and masks, in every version."""

from collections.abc import Sequence

import numpy as np

from ...rules.engine.kernel import kernel
from ...rules.engine.records import Array
from ...rules.setup import Setup
from ..intrinsics import fence, prefetch, stream
from ..numbering import FightArrays, rows_for, write_mask
from . import v0, v1
from .columns import ObservationTable

THE_ACTOR = -1
"""In place of an observer: whoever must decide in each fight."""
Constants = tuple[Array, int, Array, Array, tuple[Array, ...]]
"""An `ActionTable`, the version, where each table starts, each entry's scale, and v1's rows."""
Outputs = tuple[Array, Array, Array]
"""Flat observations, masks, and the row of both to fill for each place."""


def constants_for(
    actions: Array, version: int, tables: Sequence[ObservationTable], setups: Sequence[Setup]
) -> Constants:
    starts = np.cumsum([0, *(table.size for table in tables)], dtype=np.int64)
    scales = [1 / unit for table in tables for _ in table.rows for unit in table.columns.values()]
    described = v1.described_rows(tables, setups) if version else v1.NOTHING_DESCRIBED
    return actions, version, starts, np.array(scales, np.float32), described


@kernel
def observe(
    fights: FightArrays,
    places: Array,
    observer: int,
    constants: Constants,
    outputs: Outputs,
    scratch: Array,
) -> None:
    """Given room in `scratch`, each observation is put together there and then streamed out."""
    (states, table_array, tables_index), (observations, masks, output_rows) = fights, outputs
    actions, version, starts, scales, described = constants
    for turn in range(len(places)):
        fight, encounter, row = states[places[turn]], tables_index[places[turn]], output_rows[turn]
        if turn + 1 < len(places):
            prefetch(states[places[turn + 1]], fight.count)
        me = max(fight.actor, 0) if observer == THE_ACTOR else observer
        tables, rows = table_array[encounter], rows_for(fight, actions[0], me)
        entries = scratch if len(scratch) else observations[row]
        if version:
            v1.write(fight, tables, rows, entries, starts, scales, described, encounter)
        else:
            v0.write(fight, tables, rows, entries, starts, scales)
        if len(scratch):
            stream(observations[row], scratch)
        write_mask(fight, tables, actions[0], me, masks[row])
    fence()
