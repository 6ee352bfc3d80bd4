"""Working records for compiled code, which may not allocate: they live on the caller's stack."""

from collections.abc import Callable
from typing import Any, TypeVar

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, type_callable

from ..rules.engine.records import Record, blank, dtype_of

R = TypeVar("R", bound=Record)


def scratch(record: type[R]) -> Callable[[], R]:
    """A function that gives a new record of that class. In compiled code it starts as garbage."""

    def new() -> R:
        return blank(record)[0]

    type_callable(new)(lambda _: lambda: numba.from_dtype(dtype_of(record)))
    lower_builtin(new)(_on_the_stack)
    return new


def scratch_like(record: R) -> R:
    """A new record of the same type. In compiled code it starts as garbage."""
    return np.zeros(1, record.dtype)[0]  # pyright: ignore[reportAttributeAccessIssue]


def same_bytes(one: Any, other: Any) -> bool:
    """Whether two records of one type hold the same values."""
    return all(np.array_equal(one[name], other[name]) for name in one.dtype.names)


type_callable(scratch_like)(lambda _: lambda record: record)
type_callable(same_bytes)(lambda _: lambda one, other: types.boolean if one == other else None)


@lower_builtin(scratch_like, types.Record)
def _on_the_stack(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    with builder.goto_entry_block():
        room = builder.alloca(ir.ArrayType(ir.IntType(64), signature.return_type.size // 8 + 1))
    return builder.bitcast(room, context.get_value_type(signature.return_type))


@lower_builtin(same_bytes, types.Record, types.Record)
def _compare(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    pointer = cgutils.voidptr_t
    kind = ir.FunctionType(cgutils.int32_t, [pointer, pointer, cgutils.intp_t])
    memcmp = cgutils.get_or_insert_function(builder.module, kind, "memcmp")
    records = [builder.bitcast(record, pointer) for record in args]
    order = builder.call(memcmp, [*records, cgutils.intp_t(signature.args[0].size)])
    return cgutils.is_null(builder, order)
