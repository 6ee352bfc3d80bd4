"""A wide batch outgrows the processor's cache, so each fight is fetched ahead of its turn."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, type_callable

from ..rules.engine.kernel import inlined
from ..rules.engine.state import State

_LINE = 64


def _fetch(fight: State, units: int) -> None:
    """Only a hint, so with the JIT off it does nothing."""


type_callable(_fetch)(lambda _: lambda fight, units: types.none)


@lower_builtin(_fetch, types.Record, types.int32)
def _lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    state, word = signature.args[0], cgutils.int32_t
    length = builder.mul(args[1], word(state.typeof("units").dtype.size))
    length = builder.add(length, word(state.offset("units")))
    kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, word, word, word])
    prefetch = builder.module.declare_intrinsic("llvm.prefetch", [cgutils.voidptr_t], kind)
    start = builder.bitcast(args[0], cgutils.voidptr_t)
    with cgutils.for_range_slice(builder, word(0), length, word(_LINE)) as (offset, _):
        builder.call(prefetch, [builder.gep(start, [offset]), word(0), word(2), word(1)])
    return context.get_dummy_value()


@inlined
def prefetch(fight: State, like: State) -> None:
    """Its size is guessed from a fight in the cache, as reading its own would wait."""
    _fetch(fight, like.count)
