"""Sets of combatants, or of moves, as the bits of one integer."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from numba.core import cgutils, types
from numba.extending import lower_builtin, models, register_model, type_callable

F = TypeVar("F", bound=Callable[..., Any])


def _native(result: Any, emit: Callable[..., Any]) -> Callable[[F], F]:
    """In compiled code the function is `emit(builder, *its arguments as 64-bit integers)`."""

    def register(function: F) -> F:
        one = function.__code__.co_argcount == 1
        type_callable(function)(lambda _: (lambda a: result) if one else (lambda a, b: result))

        @lower_builtin(function, types.VarArg(types.Any))
        def _(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            pairs = zip(args, signature.args, strict=True)
            return emit(builder, *(context.cast(builder, *pair, types.int64) for pair in pairs))

        return function

    return register


@_native(types.int64, lambda builder, at: builder.shl(at.type(1), at))
def bit(at: int) -> int:
    return 1 << int(at)


@_native(types.boolean, lambda b, group, at: b.trunc(b.lshr(group, at), cgutils.bool_t))
def has(group: int, at: int) -> bool:
    return bool(int(group) >> int(at) & 1)


@_native(types.int64, lambda builder, group: builder.ctpop(group))
def size(group: int) -> int:
    return int(group).bit_count()


@_native(types.int64, lambda builder, group: builder.cttz(group, cgutils.true_bit))
def first(group: int) -> int:
    """The lowest member of a set that is not empty."""
    return (int(group) & -int(group)).bit_length() - 1


@_native(types.int64, lambda builder, group, flag: builder.and_(group, builder.neg(flag)))
def only_if(group: int, wanted: bool) -> int:
    """The set, or none. It takes no branch, which pays where the processor could not guess."""
    return int(group) if wanted else 0


def _divide(builder: Any, number: Any, divisor: Any) -> Any:
    result = cgutils.alloca_once_value(builder, builder.lshr(number, number.type(1)))
    with cgutils.if_unlikely(builder, builder.icmp_unsigned("!=", divisor, divisor.type(2))):
        narrow = (builder.trunc(part, cgutils.int32_t) for part in (number, divisor))
        builder.store(builder.zext(builder.udiv(*narrow), number.type), result)
    return builder.load(result)


@_native(types.int64, _divide)
def quotient(number: int, divisor: int) -> int:
    """`//` for numbers from 0 up to 2**32, but quicker, above all when halving."""
    return number // divisor


class _Members(types.SimpleIteratorType):
    def __init__(self) -> None:
        super().__init__("members of a set of bits", types.int64)


@register_model(_Members)
class _MembersModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(
            manager, kind, manager.lookup(types.CPointer(types.int64)).get_value_type()
        )


@_native(_Members(), cgutils.alloca_once_value)
def each(group: int) -> Iterator[int]:
    """The members of a set, lowest first."""
    rest = int(group)
    while rest:
        yield first(rest)
        rest &= rest - 1


@lower_builtin("iternext", _Members)
def _next(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    rest = builder.load(args[0])
    builder.store(builder.and_(rest, builder.sub(rest, rest.type(1))), args[0])
    member = builder.cttz(rest, cgutils.false_bit)
    found = builder.icmp_unsigned("!=", rest, rest.type(0))
    return cgutils.make_anonymous_struct(builder, (member, found))
