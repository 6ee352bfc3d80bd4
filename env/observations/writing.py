"""The one kernel that writes observations and masks, in every version."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...rules.engine.kernel import kernel
from ...rules.engine.records import Array
from ...rules.setup import Setup
from ..numbering import rows_for, write_mask
from ..prefetching import prefetch
from . import v0, v1
from .columns import THE_ACTOR, Table


def constants(version: int, tables: Sequence[Table], setups: Sequence[Setup]) -> tuple[Any, ...]:
    """The last arguments of `observe`."""
    starts = np.cumsum([0, *(table.size for table in tables)], dtype=np.int64)
    scales = [1 / unit for table in tables for _ in table.rows for unit in table.columns.values()]
    described = v1.described_rows(tables, setups) if version else v1.NOTHING_DESCRIBED
    return version, starts, np.array(scales, np.float32), described


@kernel
def observe(
    states: Array,
    table_array: Array,
    tables_index: Array,
    grids: Array,
    places: Array,
    observer: int,
    observations: Array,
    masks: Array,
    output_rows: Array,
    version: int,
    starts: Array,
    scales: Array,
    described: tuple[Array, ...],
) -> None:
    """`starts` says where each table begins, and `scales` what each entry is multiplied by."""
    for turn in range(len(places)):
        fight, encounter = states[places[turn]], tables_index[places[turn]]
        if turn + 1 < len(places):
            prefetch(states[places[turn + 1]], fight)
        me = max(fight.actor, 0) if observer == THE_ACTOR else observer
        tables, rows = table_array[encounter], rows_for(fight, grids[0], me)
        entries = observations[output_rows[turn]]
        if version:
            v1.write(fight, tables, rows, entries, starts, scales, described, encounter)
        else:
            v0.write(fight, tables, rows, entries, starts, scales)
        write_mask(fight, tables, grids[0], me, masks[output_rows[turn]])
