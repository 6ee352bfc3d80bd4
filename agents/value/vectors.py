"""A layer's numbers, worked on at once as the processor's vector instructions allow.

In compiled code they are an LLVM vector, and otherwise a NumPy array. No operation is fused or
reordered, so every processor gives the same bits.
"""

import operator
from collections.abc import Callable
from typing import Annotated, Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, models, register_model, type_callable

from ...rules.engine.records import Record, Row

WIDTH = 32
Vector = Any
"""It takes + - and *, with another or with a plain number on its right."""


class Stored(Record):
    """Where a vector is kept."""

    numbers: Annotated[list[float], Row(WIDTH)]


def filled(number: Any) -> Vector:
    return np.full(WIDTH, number, np.float32)


def load(place: Stored) -> Vector:
    return np.array(place.numbers, np.float32)


def store(place: Stored, vector: Vector) -> None:
    place.numbers[:] = vector


def slopes(vector: Vector, leak: float) -> Vector:
    """1 where it is above 0, and `leak` elsewhere."""
    return np.where(vector > 0, filled(1), filled(leak))


def total(vector: Vector) -> float:
    return float(vector.sum())


class _Vector(types.Type):
    def __init__(self) -> None:
        super().__init__("vector of a layer")


_TYPE, _LLVM = _Vector(), ir.VectorType(ir.FloatType(), WIDTH)
_LANE = ir.IntType(32)


@register_model(_Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _LLVM)


def _shuffle(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_LANE, len(lanes))(lanes))


def _native(function: Any, result: Any, *kinds: Any) -> Callable[[Callable[..., Any]], None]:
    """In compiled code `function` is `emit(builder, *its arguments)`, with numbers as vectors."""

    def as_vector(context: Any, builder: Any, value: Any, kind: Any) -> Any:
        if not isinstance(kind, types.Number):
            return value
        number = context.cast(builder, value, kind, types.float32)
        return _shuffle(builder, builder.insert_element(_LLVM(None), number, _LANE(0)), [0] * WIDTH)

    def typed(*given: Any) -> Any:
        return result if all(map(isinstance, given, kinds)) else None

    def register(emit: Callable[..., Any]) -> None:
        typer = (lambda a: typed(a)) if len(kinds) == 1 else (lambda a, b: typed(a, b))
        type_callable(function)(lambda _: typer)

        @lower_builtin(function, *kinds)
        def _(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            pairs = zip(args, signature.args, strict=True)
            value = emit(builder, *(as_vector(context, builder, *pair) for pair in pairs))
            return context.get_dummy_value() if result == types.none else value

    return register


def _address(builder: Any, place: Any) -> Any:
    return cgutils.get_record_member(builder, place, 0, _LLVM)


_native(filled, _TYPE, types.Number)(lambda builder, vector: vector)
_native(load, _TYPE, types.Record)(lambda b, place: b.load(_address(b, place), align=4))
_native(store, types.none, types.Record, _Vector)(
    lambda builder, place, vector: builder.store(vector, _address(builder, place), align=4)
)
for _operator, _name in ((operator.add, "fadd"), (operator.sub, "fsub"), (operator.mul, "fmul")):
    for _kind in (_Vector, types.Number):
        _native(_operator, _TYPE, _Vector, _kind)(
            lambda builder, one, other, name=_name: getattr(builder, name)(one, other)
        )


@_native(slopes, _TYPE, _Vector, types.Number)
def _slopes(builder: Any, vector: Any, leak: Any) -> Any:
    above = builder.fcmp_ordered(">", vector, _LLVM(None))
    return builder.select(above, _LLVM([1.0] * WIDTH), leak)


@_native(total, types.float64, _Vector)
def _total(builder: Any, vector: Any) -> Any:
    while (half := vector.type.count // 2) > 0:
        halves = (list(range(start, start + half)) for start in (0, half))
        vector = builder.fadd(*(_shuffle(builder, vector, lanes) for lanes in halves))
    return builder.fpext(builder.extract_element(vector, _LANE(0)), ir.DoubleType())
