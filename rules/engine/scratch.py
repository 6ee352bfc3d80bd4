"""Working space for compiled code, which may not allocate.

Each lasts until its caller returns, and starts with any values.
"""

from collections.abc import Callable
from typing import Any

from numba.core import cgutils, types
from numba.extending import lower_builtin, type_callable

from ..limits import MAX_COMBATANTS, MAX_TERMS

SCRATCH = 20_000  # the most HP and shield that a file can give


def scratch_floats() -> Any:
    return [0.0] * SCRATCH


def scratch_ints() -> Any:
    return [0] * (MAX_TERMS + 2)


def scratch_tallies() -> Any:
    return [0.0] * (3 * MAX_COMBATANTS)


def _on_the_stack(function: Callable[[], Any], kind: Any) -> None:
    length = len(function())
    type_callable(function)(lambda _: lambda: types.CPointer(kind))

    @lower_builtin(function)
    def _(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return cgutils.alloca_once(builder, context.get_value_type(kind), size=length)


_on_the_stack(scratch_floats, types.float64)
_on_the_stack(scratch_tallies, types.float64)
_on_the_stack(scratch_ints, types.int64)
