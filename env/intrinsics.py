"""Moving memory in ways that Numba has no words for. A wide batch outgrows the processor's cache.

Each function's body is what it does with the JIT off.
"""

from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, type_callable

from ..rules.engine.records import Array
from ..rules.engine.state import State

_LINE = 64  # bytes
_WORD = cgutils.int32_t


def prefetch(fight: State, count: int) -> None:
    """Start to load a fight with so many combatants. Reading its own count would wait."""


def copy(entries: Array, source: Array) -> None:
    """Put all of `source` at the start of `entries`. Both are contiguous, and of float32."""
    entries[: len(source)] = source


def stream(entries: Array, source: Array) -> None:
    """As `copy`, straight to memory. It neither reads the old entries nor evicts anything."""
    copy(entries, source)


def fence() -> None:
    """Let other threads see what has been streamed."""


type_callable(prefetch)(lambda _: lambda fight, count: types.none)
type_callable(copy)(lambda _: lambda entries, source: types.none)
type_callable(stream)(lambda _: lambda entries, source: types.none)
type_callable(fence)(lambda _: lambda: types.none)


@lower_builtin(prefetch, types.Record, types.Integer)
def _prefetch(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    state, count = signature.args[0], context.cast(builder, args[1], signature.args[1], types.int32)
    length = builder.mul(count, _WORD(state.typeof("units").dtype.size))
    length = builder.add(length, _WORD(state.offset("units")))
    start = builder.bitcast(args[0], cgutils.voidptr_t)
    kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _WORD, _WORD, _WORD])
    hint = builder.module.declare_intrinsic("llvm.prefetch", [cgutils.voidptr_t], kind)
    with cgutils.for_range_slice(builder, _WORD(0), length, _WORD(_LINE)) as (offset, _):
        builder.call(hint, [builder.gep(start, [offset]), _WORD(0), _WORD(2), _WORD(1)])
    return context.get_dummy_value()


def _arrays(context: Any, builder: Any, signature: Any, args: Any) -> list[Any]:
    pairs = zip(signature.args, args, strict=True)
    return [context.make_array(kind)(context, builder, value) for kind, value in pairs]


@lower_builtin(copy, types.Array, types.Array)
def _copy(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    entries, source = _arrays(context, builder, signature, args)
    cgutils.raw_memcpy(builder, entries.data, source.data, source.nitems, source.itemsize)
    return context.get_dummy_value()


@lower_builtin(stream, types.Array, types.Array)
def _stream(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """Non-temporal stores: of whole cache lines, and of single entries at either end."""
    entries, source = _arrays(context, builder, signature, args)
    size, count, wide = cgutils.intp_t, source.nitems, _LINE // 4
    gap = builder.and_(builder.neg(builder.ptrtoint(entries.data, size)), size(_LINE - 1))
    head = builder.lshr(gap, size(2))
    head = builder.select(builder.icmp_signed("<", head, count), head, count)
    tail = builder.sub(count, builder.and_(builder.sub(count, head), size(wide - 1)))
    for start, stop, width in (size(0), head, 1), (head, tail, wide), (tail, count, 1):
        kind = (ir.VectorType(_WORD, width) if width > 1 else _WORD).as_pointer()
        with cgutils.for_range_slice(builder, start, stop, size(width)) as (at, _):
            to, of = (builder.bitcast(builder.gep(it.data, [at]), kind) for it in (entries, source))
            store = builder.store(builder.load(of, align=4), to, align=4 * width)
            store.set_metadata("nontemporal", builder.module.add_metadata([_WORD(1)]))
    return context.get_dummy_value()


@lower_builtin(fence)
def _fence(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    builder.fence("seq_cst")
    return context.get_dummy_value()
