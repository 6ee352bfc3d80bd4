"""What compiled agents need of memory: working records, addresses, and a state's raw bytes.

Each function also has a body for plain Python.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, type_callable

from ..rules.engine.kernel import JIT, callback, kernel
from ..rules.engine.records import Array, Record, blank, dtype_of

R = TypeVar("R", bound=Record)
CHUNK = 64
"""The bytes that are compared at once, and the alignment of a pinned record."""
_PINNED: WeakValueDictionary[int, Array] = WeakValueDictionary()
_CALLABLE: dict[int, Any] = {}
_WORD = ir.IntType(64)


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


def pinned(record: type[Record]) -> Array:
    """A blank record that `reader` finds by its address, for as long as the array is kept."""
    dtype = dtype_of(record)
    room = np.zeros(dtype.itemsize + CHUNK, np.uint8)
    start = -room.ctypes.data % CHUNK
    array = _PINNED[room.ctypes.data + start] = room[start : start + dtype.itemsize].view(dtype)
    return array


def reader(record: type[R]) -> Callable[[int], R]:
    """A function that gives the pinned record of that class at an address."""

    def read(address: int) -> R:
        return _PINNED[address][0]

    type_callable(read)(lambda _: lambda address: numba.from_dtype(dtype_of(record)))
    lower_builtin(read, types.int64)(
        lambda context, builder, signature, args: builder.inttoptr(
            args[0], context.get_value_type(signature.return_type)
        )
    )
    return read


def call_at(address: int, first: Any, second: Any, third: Any, fourth: Any) -> int:
    """Call the function that `address_of` gave this address for."""
    return _CALLABLE[address](first, second, third, fourth)


@cache
def address_of(function: Callable[..., int], *records: type[Record]) -> int:
    """Of a function of four records. Code that calls it so holds nothing of it but the call."""
    kinds = [numba.from_dtype(dtype_of(record)) for record in records] if JIT else []
    code = callback(function, types.int64(*kinds)) if JIT else function
    address = code.address if JIT else id(function)  # pyright: ignore[reportFunctionMemberAccess]
    _CALLABLE[address] = code
    return address


def version_at(address: int) -> str:
    """A name for the function there, which changes with any code or constant that it reaches."""
    return _CALLABLE[address].__qualname__


def call(address: int, *arrays: Array) -> int:
    """As `call_at` from Python, on the first record of each array. It releases the GIL."""
    if not JIT:
        return call_at(address, *(array[0] for array in arrays))
    return _call_at(address, *arrays)


@kernel
def _call_at(address: int, first: Array, second: Array, third: Array, fourth: Array) -> int:
    return call_at(address, first[0], second[0], third[0], fourth[0])


def differing_bytes(one: Any, start: int, other: Any, its_start: int) -> int:
    """The set of the CHUNK bytes from these places in which two records differ."""
    pairs = zip(one.tobytes()[start:][:CHUNK], other.tobytes()[its_start:], strict=False)
    return sum(1 << at for at, (left, right) in enumerate(pairs) if left != right)


def number_before(record: Any, end: int, width: int) -> int:
    """The signed integer of `width` bytes that ends at the byte `end`, which is 8 or more."""
    return int.from_bytes(record.tobytes()[end - width : end], "little", signed=True)


type_callable(scratch_like)(lambda _: lambda record: record)
type_callable(call_at)(lambda _: lambda address, first, second, third, fourth: types.int64)
type_callable(differing_bytes)(lambda _: lambda one, start, other, its_start: types.int64)
type_callable(number_before)(lambda _: lambda record, end, width: types.int64)


@lower_builtin(scratch_like, types.Record)
def _on_the_stack(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    with builder.goto_entry_block():
        room = builder.alloca(ir.ArrayType(_WORD, signature.return_type.size // 8 + 1))
    room.align = CHUNK
    return builder.bitcast(room, context.get_value_type(signature.return_type))


@lower_builtin(call_at, types.int64, *[types.Record] * 4)
def _call(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    kind = ir.FunctionType(_WORD, [cgutils.voidptr_t] * 4)
    records = [builder.bitcast(record, cgutils.voidptr_t) for record in args[1:]]
    return builder.call(builder.inttoptr(args[0], kind.as_pointer()), records)


def _read(builder: Any, record: Any, offset: Any, kind: Any) -> Any:
    place = builder.gep(builder.bitcast(record, cgutils.voidptr_t), [offset])
    return builder.load(builder.bitcast(place, kind.as_pointer()), align=1)


@lower_builtin(differing_bytes, *[types.Record, types.int64] * 2)
def _compare(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    chunk = ir.VectorType(cgutils.int8_t, CHUNK)
    one, other = (_read(builder, args[at], args[at + 1], chunk) for at in (0, 2))
    return builder.bitcast(builder.icmp_unsigned("!=", one, other), _WORD)


@lower_builtin(number_before, types.Record, types.Integer, types.Integer)
def _number(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    end, width = (context.cast(builder, args[at], signature.args[at], types.int64) for at in (1, 2))
    word = _read(builder, args[0], builder.sub(end, _WORD(8)), _WORD)
    return builder.ashr(word, builder.sub(_WORD(64), builder.mul(width, _WORD(8))))
