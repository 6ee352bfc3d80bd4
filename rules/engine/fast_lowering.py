"""Passes that make our functions quicker to compile.

They change no result, and no other code is compiled with them.
"""

from collections.abc import Callable
from functools import reduce
from typing import Any

from numba.core import cgutils, ir, lowering, typed_passes, types
from numba.core.compiler_machinery import FunctionPass, register_pass
from numba.core.typing import templates
from numba.extending import lower_builtin

from .indexing import DATA_FIELD


def _stand_in(builtin: Any, result: Callable[..., Any], emit: Callable[..., Any]) -> Any:
    """Numba compiles a function for each mix of types that these builtins meet."""

    def stand_in(*_: Any) -> None: ...

    def generic(template: Any, given: tuple[Any, ...], keywords: Any) -> Any:
        kind = result(template.context, [types.unliteral(one) for one in given])
        return templates.signature(kind, *[kind] * len(given)) if kind else None

    members = {"key": stand_in, "generic": generic}
    template = type(builtin.__name__, (templates.AbstractTemplate,), members)
    templates.infer_global(stand_in, types.Function(template))
    lower_builtin(stand_in, types.VarArg(types.Any))(emit)
    return stand_in


def _common_type(context: Any, kinds: list[Any]) -> Any:
    return context.unify_types(*kinds) if len(kinds) > 1 else None


def _extreme(comparison: str) -> Callable[..., Any]:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        kind = signature.return_type
        compare = builder.icmp_signed if getattr(kind, "signed", False) else builder.icmp_unsigned
        compare = builder.fcmp_ordered if isinstance(kind, types.Float) else compare
        return reduce(
            lambda best, new: builder.select(compare(comparison, new, best), new, best), args
        )

    return emit


_STAND_INS = {
    min: _stand_in(min, _common_type, _extreme("<")),
    max: _stand_in(max, _common_type, _extreme(">")),
    int: _stand_in(int, lambda *_: types.int64, lambda *given: given[3][0]),
}


@register_pass(mutates_CFG=False, analysis_only=False)
class ReplaceBuiltins(FunctionPass):
    _name = "foecraft_replace_builtins"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:  # pyright: ignore[reportIncompatibleMethodOverride]
        for block in state.func_ir.blocks.values():
            for assignment in block.find_insts(ir.Assign):
                found: Any = assignment.value
                if isinstance(found, ir.Global) and any(found.value is one for one in _STAND_INS):
                    found.value = _STAND_INS[found.value]
                    found.name = f"stand-in for {found.name}"
        return True


class _Lower(lowering.Lower):
    def lower_expr(self, resty: Any, expr: Any) -> Any:
        """All but the address of a record's row is constant, so it takes two instructions."""
        if expr.op != "getattr" or not isinstance(resty, types.NestedArray) or resty.ndim != 1:
            return super().lower_expr(resty, expr)
        record: Any = self.typeof(expr.value.name)
        context, builder = self.context, self.builder
        whole = context.get_value_type(resty)
        sizes = resty.nitems, resty.strides[0]
        fields = [None, None, *sizes, None, [sizes[0]], [sizes[1]]]
        entry = context.get_data_type(resty.dtype)
        offset = record.offset(expr.attr)
        data = cgutils.get_record_member(builder, self.loadvar(expr.value.name), offset, entry)
        return builder.insert_value(whole(fields), data, DATA_FIELD)

    def _lower_call_normal(self, fnty: Any, expr: Any, signature: Any) -> Any:
        """Numba's own first spells out every record's fields, for a log that is off."""
        if signature.recvr or isinstance(fnty, types.ObjModeDispatcher):
            return super()._lower_call_normal(fnty, expr, signature)
        args = self.fold_call_args(fnty, signature, expr.args, expr.vararg, expr.kws)
        return self.context.get_function(fnty, signature)(self.builder, args, self.loc)


@register_pass(mutates_CFG=True, analysis_only=False)
class Lowering(typed_passes.NativeLowering):
    _name = "foecraft_lowering"

    @property
    def lowering_class(self) -> Any:
        return _Lower
