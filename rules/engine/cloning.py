"""Copying a fight in compiled code."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, type_callable

from .records import COUNTED

_BLOCK = ir.VectorType(cgutils.int8_t, 256)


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
    """In whole blocks, which may take along entries that are not in use.

    The C library's copy takes twice as long for a few thousand bytes.
    """
    state, index, size = signature.args[0], cgutils.intp_t, _BLOCK.count
    last = index(state.size - size)
    for name in (name for name in COUNTED if name in state.fields):
        counter = state.offset(COUNTED[name])
        count = builder.load(cgutils.get_record_member(builder, args[1], counter, cgutils.int32_t))
        length = builder.mul(builder.zext(count, index), index(state.typeof(name).dtype.size))
        stop = builder.add(length, index(state.offset(name)))
        start = 0 if name == "units" else state.offset(name)  # they follow the plain fields
        with cgutils.for_range_slice(builder, index(start), stop, index(size)) as (at, _):
            at = builder.select(builder.icmp_signed("<", at, last), at, last)
            into, source = (
                builder.bitcast(builder.gep(one, [index(0), at]), _BLOCK.as_pointer())
                for one in args
            )
            builder.store(builder.load(source, align=1), into, align=1)
    return context.get_dummy_value()
