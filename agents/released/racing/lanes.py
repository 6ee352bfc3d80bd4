"""Sixteen numbers that are worked on at once, as the processor's vector instructions allow.

In compiled code they are an LLVM vector, and otherwise a NumPy array. Both give the same bits.
"""

import operator
from collections.abc import Callable
from typing import Annotated, Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, models, register_model, type_callable

from ....rules.engine.records import Record, Row

LANES = 16
Lanes = Any
"""They take + - * and /, with one another and with plain numbers."""


class LaneRow(Record):
    """Where lanes are kept."""

    numbers: Annotated[list[float], Row(LANES)]


def same(number: Any) -> Lanes:
    return np.full(LANES, number, np.float32)


def load(row: LaneRow) -> Lanes:
    return np.array(row.numbers, np.float32)


def store(row: LaneRow, lanes: Lanes) -> None:
    row.numbers[:] = lanes


def if_above(one: Lanes, other: Lanes, then: Lanes, otherwise: Lanes) -> Lanes:
    return np.where(same(one) > same(other), same(then), same(otherwise))


def root(lanes: Lanes) -> Lanes:
    return np.sqrt(lanes)


def any_above(one: Lanes, other: Lanes) -> bool:
    return bool((same(one) > same(other)).any())


def mean(lanes: Lanes) -> float:
    return sum(map(float, lanes)) / LANES


class _Lanes(types.Type):
    def __init__(self) -> None:
        super().__init__("lanes")


_LANES, _VECTOR = _Lanes(), ir.VectorType(ir.FloatType(), LANES)


@register_model(_Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


def _lowered(emit: Callable[..., Any]) -> Callable[..., Any]:
    """`emit` gets a builder, then each record's address and every other argument as a vector."""

    def argument(context: Any, builder: Any, value: Any, kind: Any) -> Any:
        if isinstance(kind, types.Record):
            return builder.bitcast(value, _VECTOR.as_pointer())
        if kind == _LANES:
            return value
        number = context.cast(builder, value, kind, types.float32)
        first = builder.insert_element(_VECTOR(None), number, cgutils.int32_t(0))
        return builder.shuffle_vector(first, first, ir.VectorType(cgutils.int32_t, LANES)(None))

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        pairs = zip(args, signature.args, strict=True)
        result = emit(builder, *(argument(context, builder, *pair) for pair in pairs))
        return context.get_dummy_value() if signature.return_type == types.none else result

    return lower


def _root(builder: Any, lanes: Any) -> Any:
    kind = ir.FunctionType(_VECTOR, [_VECTOR])
    name = f"llvm.sqrt.v{LANES}f32"
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [lanes])


def _any_above(builder: Any, one: Any, other: Any) -> Any:
    flags = builder.bitcast(builder.fcmp_ordered(">", one, other), ir.IntType(LANES))
    return cgutils.is_not_null(builder, flags)


def _mean(builder: Any, lanes: Any) -> Any:
    total = ir.DoubleType()(0)
    for at in range(LANES):
        number = builder.extract_element(lanes, cgutils.int32_t(at))
        total = builder.fadd(total, builder.fpext(number, total.type))
    return builder.fmul(total, total.type(1 / LANES))


_FUNCTIONS: dict[Any, tuple[Callable[..., Any], Callable[..., Any]]] = {
    same: (lambda a: _LANES, lambda b, number: number),
    load: (lambda a: _LANES, lambda b, row: b.load(row, align=4)),
    store: (lambda a, b: types.none, lambda b, row, lanes: b.store(lanes, row, align=4)),
    if_above: (
        lambda a, b, c, d: _LANES,
        lambda b, one, other, *rest: b.select(b.fcmp_ordered(">", one, other), *rest),
    ),
    root: (lambda a: _LANES, _root),
    any_above: (lambda a, b: types.boolean, _any_above),
    mean: (lambda a: types.float64, _mean),
}
for _function, (_typer, _emit) in _FUNCTIONS.items():
    type_callable(_function)(lambda _, typer=_typer: typer)
    lower_builtin(_function, types.VarArg(types.Any))(_lowered(_emit))

for _operator, _emit in (
    (operator.add, ir.IRBuilder.fadd),
    (operator.sub, ir.IRBuilder.fsub),
    (operator.mul, ir.IRBuilder.fmul),
    (operator.truediv, ir.IRBuilder.fdiv),
):
    type_callable(_operator)(lambda _: lambda a, b: _LANES if _LANES in (a, b) else None)
    for _kinds in ((_Lanes, _Lanes), (_Lanes, types.Number), (types.Number, _Lanes)):
        lower_builtin(_operator, *_kinds)(_lowered(_emit))
