"""One function to LLVM code, by the few stages of Numba that numbers and records need.

This uses Numba's compiler classes, which is why its version is bounded. It changes nothing in them,
so a user's own code compiles as it would without us.
"""

import operator
from collections.abc import Callable
from contextlib import nullcontext
from functools import cache, reduce
from types import SimpleNamespace
from typing import Any

from llvmlite import ir as llvm
from numba.core import (
    analysis,
    bytecode,
    callconv,
    cgutils,
    funcdesc,
    interpreter,
    ir,
    ir_utils,
    lowering,
    ssa,
    typeinfer,
    types,
)
from numba.core.rewrites import static_binop, static_getitem
from numba.core.typing import templates
from numba.core.typing.context import Context

from .ranges import RANGE, new_range

Function = Callable[..., Any]
_PAIR = "pair_first", "pair_second"
"""How a loop reads its next value, and whether there is one."""
_DATA_FIELD = 4
"""Where Numba's structure for an array has the address of its entries."""


def call_type(name: str, signature_for: Function, emit: Function) -> Any:
    """The type of a function whose calls `emit(context, builder, signature, args)` writes."""
    members = {
        "key": emit,
        "generic": lambda self, given, _: signature_for(self.context, given),
        "emit": staticmethod(emit),
    }
    return types.Function(type(name, (templates.AbstractTemplate,), members))


def _of_common_type(context: Any, given: tuple[Any, ...]) -> Any:
    kind = context.unify_types(*map(types.unliteral, given)) if len(given) > 1 else None
    return kind and kind(*[kind] * len(given))


def _extreme(comparison: str) -> Function:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        kind = signature.return_type
        compare = builder.icmp_signed if getattr(kind, "signed", False) else builder.icmp_unsigned
        compare = builder.fcmp_ordered if isinstance(kind, types.Float) else compare
        return reduce(
            lambda best, new: builder.select(compare(comparison, new, best), new, best), args
        )

    return emit


_BUILTINS = {
    min: call_type("min", _of_common_type, _extreme("<")),
    max: call_type("max", _of_common_type, _extreme(">")),
    int: call_type("int", lambda *_: types.int64(types.int64), lambda *given: given[3][0]),
    range: call_type("range", lambda _, given: RANGE(*[types.int64] * len(given)), new_range),
}
"""Numba's own would write many times as much code."""


class Typing(Context):
    """Remembers its answers, as Numba tries every known meaning of each operator that it meets."""

    def __init__(self, type_of_ours: Function) -> None:
        """`type_of_ours` gives the type of one of our compiled functions, or None."""
        super().__init__()
        self._type_of_ours = type_of_ours
        self._signatures: dict[Any, Any] = {}
        self.resolve_getattr = cache(self.resolve_getattr)

    def resolve_value_type(self, val: Any) -> Any:
        ours = callable(val) and (_BUILTINS.get(val) or self._type_of_ours(val))
        return ours or super().resolve_value_type(val)

    def resolve_function_type(self, func: Any, args: Any, kws: Any) -> Any:
        if all(isinstance(kind, types.Number) for kind in args):
            args = map(types.unliteral, args)
        key = func, tuple(args), tuple(dict(kws).items())
        if key not in self._signatures:
            self._signatures[key] = super().resolve_function_type(func, key[1], kws)
        return self._signatures[key]


def lower(context: Any, library: Any, function: Function, args: Any, result: Any = None) -> Any:
    """Adds the function to `library`, under its `symbol` and with its `attributes`."""
    identity = bytecode.FunctionIdentity.from_function(function)
    code: Any = _Interpreter(identity).interpret(bytecode.ByteCode(identity))
    for rewrite in (static_getitem.RewriteConstGetitems(), static_binop.DetectStaticBinops()):
        for label, block in code.blocks.items():
            if rewrite.match(code, block, None, None):
                code.blocks[label] = rewrite.apply()
    code._definitions = ir_utils.build_definitions(ssa.reconstruct_ssa(code).blocks)
    typed = _types_in(context.typing_context, code, args, result)
    description = funcdesc.PythonFunctionDescriptor.from_specialized_function(
        code, *typed, lambda name, *_, **__: f"{name} of {library.symbol}", False, False, ()
    )
    description.mangled_name = library.symbol
    lowered = _Lower(context, library, description, code)
    with context.push_code_library(library):
        lowered.lower_normal_function(description)
    for attribute in library.attributes:
        lowered.function.attributes.add(attribute)
    return lowered


class _Interpreter(interpreter.Interpreter):
    def post_process(self, peepholes: Any, func_ir: Any) -> Any:
        """The other rewrites are for `with`, dictionaries and keywords."""
        return interpreter.peep_hole_list_to_tuple(func_ir)


def _types_in(typing: Any, code: Any, args: Any, result: Any) -> tuple[Any, Any, Any]:
    """Of its variables, its result and its calls. Numba would catch warnings at every step."""
    warnings = SimpleNamespace(catch_warnings=lambda **_: nullcontext())
    inferer = typeinfer.TypeInferer(typing, code, warnings)
    for at, (name, kind) in enumerate(zip(code.arg_names, args, strict=True)):
        inferer.seed_argument(name, at, kind)
    if result is not None:
        inferer.seed_return(result)
    inferer.build_constraint()
    inferer.propagate()
    return inferer.unify()


def _is_row(kind: Any) -> bool:
    return isinstance(kind, types.NestedArray) and kind.ndim == 1


class _Lower(lowering.Lower):
    """Keeps each variable as an LLVM value. Numba's own stores it, for LLVM to load and undo."""

    context: Any
    builder: Any

    def init(self) -> None:
        self.genlower = self.pyapi = None
        self._values: dict[str, Any] = {}
        self._phis: dict[int, list[Any]] = {}

    def loadvar(self, name: str) -> Any:
        value, kind = self._values[name], self.typeof(name)
        if not (_is_row(kind) and isinstance(value.type, llvm.PointerType)):
            return value
        # A row is kept as its address until Numba needs the rest, which is constant.
        sizes = kind.nitems, kind.strides[0]
        row = self.context.get_value_type(kind)([None, None, *sizes, None, sizes[:1], sizes[1:]])
        return self.builder.insert_value(row, value, _DATA_FIELD)

    def storevar(self, value: Any, name: str, argidx: Any = None) -> None:
        self._values[name] = value

    def lower_function_body(self) -> Any:
        entry = self.builder.basic_block
        order = analysis.compute_cfg_from_blocks(self.func_ir.blocks).topo_order()
        for label in order:
            self.blkmap[label] = self.function.append_basic_block(f"B{label}")
            self.builder.position_at_end(self.blkmap[label])
            self._phis[label] = [one for one in self.blocks[label].body if _is_phi(one)]
            for phi in self._phis[label]:
                kind = self.context.get_value_type(self.typeof(phi.target.name))
                self._values[phi.target.name] = self.builder.phi(kind)
        for label in order:
            self.builder.position_at_end(self.blkmap[label])
            *steps, last = self.blocks[label].body
            for step in steps:
                self._lower_step(step)
            targets = () if last.is_exit else last.get_targets()
            for following in targets:
                self._feed_phis(label, following)
            self._lower_step(last)
            for header in (one for one in targets if order.index(one) <= order.index(label)):
                self.builder.block.terminator.set_metadata("llvm.loop", self._short_loop(header))
        return entry

    def _short_loop(self, header: int) -> Any:
        """Our loops are short, so unrolling those of unknown length only makes more code."""
        add = self.module.add_metadata
        loop, hint = add([f"loop {header}"]), add(["llvm.loop.unroll.runtime.disable"])
        loop.operands = loop, hint  # LLVM knows a loop by a node that names itself
        return loop

    def _feed_phis(self, label: int, following: int) -> None:
        for phi in self._phis[following]:
            given = phi.value.incoming_values[phi.value.incoming_blocks.index(label)]
            merged = self._values[phi.target.name]
            is_set = given is not ir.UNDEFINED
            value = (
                self._cast_var(given, self.typeof(phi.target.name)) if is_set else merged.type(None)
            )
            merged.add_incoming(value, self.builder.basic_block)

    def _lower_step(self, step: Any) -> None:
        self.loc = step.loc
        if isinstance(step, ir.Assign):
            if not _is_phi(step):
                kind = self.typeof(step.target.name)
                self._values[step.target.name] = self.lower_assign(kind, step)
        elif isinstance(step, ir.SetAttr) and (field := self._field(step.target, step.attr)):
            self._store(*field, step.value)
        elif isinstance(step, ir.SetItem) and (entry := self._entry(step.target, step.index)):
            self._store(*entry, step.value)
        elif isinstance(step, ir.Return) and self.fndesc.restype == types.none:
            self.builder.ret(callconv.RETCODE_OK)  # and store no None for the caller
        else:
            self.lower_inst(step)

    def lower_expr(self, resty: Any, expr: Any) -> Any:
        place = None
        if expr.op in _PAIR:
            return self.builder.extract_value(self._values[expr.value.name], _PAIR.index(expr.op))
        if expr.op == "getattr":
            place = self._field(expr.value, expr.attr)
        elif expr.op in ("getitem", "static_getitem"):
            place = self._entry(expr.value, expr.index if expr.op == "getitem" else expr.index_var)
        if place is None:
            return super().lower_expr(resty, expr)
        address, kind, _ = place
        if _is_row(kind) or isinstance(kind, types.Record):
            return address
        value = self._tagged(self.builder.load(address, align=1), place[2])
        if kind == types.boolean:
            value = self.builder.icmp_unsigned("!=", value, value.type(0))
        return self.context.cast(self.builder, value, kind, resty)

    def _store(self, address: Any, kind: Any, tag: str, variable: Any) -> None:
        model = self.context.data_model_manager[kind]
        value = model.as_data(self.builder, self._cast_var(variable, kind))
        stored = self.builder.store(value, address, align=1)
        if not isinstance(kind, types.Record):
            self._tagged(stored, tag)

    def _field(self, variable: Any, name: str) -> tuple[Any, Any, str] | None:
        """The address, type and tag of a record's field."""
        record: Any = self.typeof(variable.name)
        if not isinstance(record, types.Record):
            return None
        kind: Any = record.typeof(name)
        if isinstance(kind, types.NestedArray) and not _is_row(kind):
            return None
        stored = self.context.get_data_type(kind.dtype if _is_row(kind) else kind)
        address = cgutils.gep_inbounds(
            self.builder, self.loadvar(variable.name), 0, record.offset(name)
        )
        address.type = stored.as_pointer()  # LLVM has one type of pointer, so it needs no cast
        return address, kind, name

    def _entry(self, variable: Any, index: Any) -> tuple[Any, Any, str] | None:
        """The same of a row's entry. Numba would allow for a negative index at every access."""
        row: Any = self.typeof(variable.name)
        if not (_is_row(row) and isinstance(self.typeof(index.name), types.Integer)):
            return None
        builder, at = self.builder, self._cast_var(index, types.intp)
        if self.context.enable_boundscheck:
            with cgutils.if_unlikely(builder, builder.icmp_unsigned(">=", at, at.type(row.nitems))):
                self.call_conv.return_user_exc(builder, IndexError, ("index is out of bounds",))
        data = self._values[variable.name]
        if not isinstance(data.type, llvm.PointerType):
            data = builder.extract_value(data, _DATA_FIELD)
        return builder.gep(data, [at], inbounds=True), row.dtype, f"{row.nitems} in {row.size}"

    def _tagged(self, access: Any, tag: str) -> Any:
        """Tells LLVM that writing one field leaves those with other names as they were."""
        add, zero = self.module.add_metadata, llvm.IntType(64)(0)
        kind = add([tag, add(["fields"]), zero])
        access.set_metadata("tbaa", add([kind, kind, zero]))
        return access

    def lower_binop(self, resty: Any, expr: Any, op: Any) -> Any:
        if op is operator.pow:  # a constant power becomes products
            return super().lower_binop(resty, expr, op)
        known = self.context.typing_context
        kind = known.resolve_value_type(op)
        signature = known.resolve_function_type(kind, self.fndesc.calltypes[expr].args, {})
        args = tuple(map(self._cast_var, (expr.lhs, expr.rhs), signature.args))
        result = self.context.get_function(kind, signature)(self.builder, args)
        return self.context.cast(self.builder, result, signature.return_type, resty)

    def lower_call(self, resty: Any, expr: Any) -> Any:
        kind: Any = self.typeof(expr.func.name)
        if not isinstance(kind, types.Function):
            return super().lower_call(resty, expr)
        signature = self.fndesc.calltypes[expr]
        args = self.fold_call_args(kind, signature, expr.args, expr.vararg, expr.kws)
        if emit := getattr(kind.templates[0], "emit", None):
            result = emit(self.context, self.builder, signature, args)
        else:
            result = self.context.get_function(kind, signature)(self.builder, args, self.loc)
        result = self.context.get_dummy_value() if result is None else result
        return self.context.cast(self.builder, result, signature.return_type, resty)


def _is_phi(step: Any) -> bool:
    return (
        isinstance(step, ir.Assign) and isinstance(step.value, ir.Expr) and step.value.op == "phi"
    )
