"""Working space for compiled code, which may not allocate."""

from typing import Any

from numba.core import cgutils, types
from numba.extending import lower_builtin, type_callable

SCRATCH = 20_000  # the most HP and shield that a file can give


def scratch_floats() -> Any:
    """SCRATCH numbers that last until the caller returns. They start with any values."""
    return [0.0] * SCRATCH


type_callable(scratch_floats)(lambda _: lambda: types.CPointer(types.float64))


@lower_builtin(scratch_floats)
def _on_the_stack(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return cgutils.alloca_once(builder, context.get_value_type(types.float64), size=SCRATCH)
