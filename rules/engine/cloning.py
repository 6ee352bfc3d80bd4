"""Copying a fight in compiled code."""

from typing import Any

from numba.core import cgutils, types
from numba.extending import lower_builtin, type_callable

from .records import COUNTED


def clone(into: Any, source: Any) -> None:
    """Only the entries in use are copied, so a small or plain fight costs little."""
    for name in source.dtype.names:
        if name in COUNTED:
            length = source[COUNTED[name]]
            into[name][:length] = source[name][:length]
        else:
            into[name] = source[name]


type_callable(clone)(lambda _: lambda into, source: types.none if into == source else None)


@lower_builtin(clone, types.Record, types.Record)
def _clone(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    state = signature.args[0]
    for name in (name for name in COUNTED if name in state.fields):
        counter = state.offset(COUNTED[name])
        count = builder.load(cgutils.get_record_member(builder, args[1], counter, cgutils.int32_t))
        length = builder.mul(count, cgutils.int32_t(state.typeof(name).dtype.size))
        start = state.offset(name)
        if name == "units":  # they follow the plain fields, so one copy takes both
            start, length = 0, builder.add(length, cgutils.int32_t(start))
        with builder.if_then(builder.icmp_unsigned("!=", length, length.type(0))):
            into, source = (
                cgutils.get_record_member(builder, one, start, cgutils.int8_t) for one in args
            )
            cgutils.raw_memcpy(builder, into, source, builder.zext(length, cgutils.intp_t), 1)
    return context.get_dummy_value()
