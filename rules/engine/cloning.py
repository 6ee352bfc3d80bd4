"""Copying a fight in compiled code."""

from typing import Any

from numba.core import cgutils, types
from numba.extending import lower_builtin, type_callable


def clone(into: Any, source: Any) -> None:
    """Only the units in use are copied, so a small fight costs little."""
    for name in source.dtype.names:
        into[name] = source[name]


type_callable(clone)(lambda _: lambda into, source: types.none if into == source else None)


@lower_builtin(clone, types.Record, types.Record)
def _clone(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    state = signature.args[0]
    count = cgutils.get_record_member(builder, args[1], state.offset("count"), cgutils.int32_t)
    units = builder.mul(builder.load(count), cgutils.int32_t(state.typeof("units").dtype.size))
    length = builder.add(units, cgutils.int32_t(state.offset("units")))
    cgutils.raw_memcpy(builder, args[0], args[1], builder.zext(length, cgutils.intp_t), 1)
    return context.get_dummy_value()
