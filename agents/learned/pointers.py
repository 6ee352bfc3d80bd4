"""The little that a policy's seat needs of pointers. These exist only in compiled code."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, type_callable


def call_at(address: int, fight: Any, tables: Any, table: int, starts: int) -> int:
    """Call the C function at `address`, which takes four pointers and gives a 64-bit integer."""
    raise NotImplementedError


def as_floats(record: Any) -> Any:
    """A record's own memory, as an array of 32-bit floats."""
    raise NotImplementedError


def as_indexes(record: Any) -> Any:
    """A record's own memory, as an array of unsigned 64-bit integers."""
    raise NotImplementedError


type_callable(call_at)(lambda _: lambda address, fight, tables, table, starts: types.int64)
type_callable(as_floats)(lambda _: lambda record: types.float32[::1])
type_callable(as_indexes)(lambda _: lambda record: types.uint64[::1])


@lower_builtin(call_at, types.int64, types.Record, types.Record, types.int64, types.int64)
def _call(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    kind = ir.FunctionType(ir.IntType(64), [cgutils.voidptr_t] * 4)
    records = [builder.bitcast(record, cgutils.voidptr_t) for record in args[1:3]]
    arrays = [builder.inttoptr(address, cgutils.voidptr_t) for address in args[3:]]
    return builder.call(builder.inttoptr(args[0], kind.as_pointer()), [*records, *arrays])


@lower_builtin(as_floats, types.Record)
@lower_builtin(as_indexes, types.Record)
def _view(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    kind, step = signature.return_type, signature.return_type.dtype.bitwidth // 8
    array = context.make_array(kind)(context, builder)
    context.populate_array(
        array,
        data=builder.bitcast(args[0], array.data.type),
        shape=[cgutils.intp_t(signature.args[0].size // step)],
        strides=[cgutils.intp_t(step)],
        itemsize=cgutils.intp_t(step),
        meminfo=None,
    )
    return array._getvalue()
