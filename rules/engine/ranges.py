"""`range` in compiled code, for loops alone."""

from typing import Any

from numba.core import cgutils, types
from numba.extending import lower_builtin, models, register_model


class _Range(types.SimpleIteratorType):
    def __init__(self) -> None:
        super().__init__("numbers of a range", types.int64)


RANGE = _Range()


@register_model(_Range)
class _RangeModel(models.StructModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        number = types.int64
        members = [("next", types.CPointer(number)), ("stop", number), ("step", number)]
        super().__init__(manager, kind, members)


def new_range(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    number = args[0].type
    start, stop, step = (*[number(0)] * (len(args) == 1), *args, number(1))[:3]
    following = cgutils.alloca_once_value(builder, start)
    return cgutils.make_anonymous_struct(builder, (following, stop, step))


@lower_builtin("iternext", _Range)
def _next(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    following, stop, step = cgutils.unpack_tuple(builder, args[0], 3)
    number = builder.load(following)
    builder.store(builder.add(number, step, flags=["nsw"]), following)
    before, after = (builder.icmp_signed(sign, number, stop) for sign in "<>")
    is_left = builder.select(builder.icmp_signed(">", step, step.type(0)), before, after)
    return cgutils.make_anonymous_struct(builder, (number, is_left))
