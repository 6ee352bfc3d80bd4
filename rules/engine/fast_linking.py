"""Links compiled code with Numba's compiler classes, which is why its version is bounded.

With `numba.njit` on each, a function is optimised and turned into machine code again for every
caller above it. Here it stays LLVM code until a kernel links it in, so that happens once.
"""

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any, cast

from llvmlite import binding, ir
from numba.core import cgutils, compiler, config, errors, registry, types
from numba.core import typed_passes as typed
from numba.core import untyped_passes as untyped
from numba.core.compiler_machinery import PassManager
from numba.core.typing import templates
from numba.extending import lower_builtin

from .fast_lowering import Lowering, ReplaceBuiltins
from .indexing import DirectlyIndexed

Function = Callable[..., Any]
_TARGET: Any = registry.cpu_target


def link(name: Function, choose: Callable[..., Function], hints: Mapping[Function, str]) -> None:
    """In compiled code, a call of `name` runs the function that `choose` picks for its types."""

    def part(args: tuple[Any, ...]) -> Any:
        function = choose(*args)
        return _compile(function, args, hints.get(function))

    def generic(_: Any, given: tuple[Any, ...], keywords: Any) -> Any:
        args = tuple(map(_widened, given))
        if hints.get(name) == "late":
            return templates.signature(types.none, *args)
        return templates.signature(part(args).signature.return_type, *args)

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        if hints.get(name) == "late":
            return _late(choose(*signature.args), signature.args).call(context, builder, args)
        result = part(signature.args)
        context.add_linking_libs([result.library])
        if context.enable_boundscheck:
            return context.call_internal(builder, result.fndesc, signature, args)
        # Only a bounds check can raise.
        return context.call_internal_no_propagate(builder, result.fndesc, signature, args)[1]

    _register(name, generic, lower)


def link_symbol(name: Function, result: Any, symbol: Callable[[Any], str]) -> None:
    """In compiled code, a call of `name` runs the C function that its first type has loaded."""

    def generic(_: Any, given: tuple[Any, ...], keywords: Any) -> Any:
        return templates.signature(result, *map(_widened, given))

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        kind = ir.FunctionType(context.get_value_type(result), [one.type for one in args])
        callee = cgutils.get_or_insert_function(builder.module, kind, symbol(signature.args[0]))
        return builder.call(callee, args)

    _register(name, generic, lower)


def _register(name: Function, generic: Function, lower: Function) -> None:
    template = type(name.__name__, (templates.AbstractTemplate,), {"key": name, "generic": generic})
    templates.infer_global(name, types.Function(template))
    lower_builtin(name, types.VarArg(types.Any))(lower)


def _widened(kind: Any) -> Any:
    """One version of a function serves every width of integer and every literal."""
    if isinstance(kind, types.BaseAnonymousTuple):
        return types.Tuple([_widened(part) for part in cast(Any, kind).types])
    return types.int64 if isinstance(kind, types.Integer) else types.unliteral(kind)


@cache
def _compile(function: Function, args: tuple[Any, ...], hint: str | None) -> Any:
    flags: Any = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.nrt = False
    flags.error_model = "numpy"
    flags.forceinline = hint == "inlined"
    flags.boundscheck = bool(getattr(config, "BOUNDSCHECK", False))
    library = _Part(_TARGET.target_context.codegen(), function.__qualname__)
    contexts = _TARGET.typing_context, _TARGET.target_context
    try:
        result = _PartCompiler(*contexts, library, _Types(args), None, flags, {}).compile_extra(
            function
        )
    except errors.NumbaError as error:
        # Numba would try its own errors again in every caller, and bury the cause.
        raise TypeError(f"cannot compile {function.__qualname__}: {error}") from None
    for attribute in {"cold": ("cold", "noinline"), "apart": ("noinline",)}.get(hint or "", ()):
        library.get_function(result.fndesc.llvm_func_name).add_function_attribute(attribute)
    return result


class _Types(tuple[Any, ...]):
    def __repr__(self) -> str:
        """Numba spells out every record's fields for each pass, which took a tenth of the time."""
        return "(...)"


class _PartCompiler(compiler.CompilerBase):
    """Only the passes that functions over numbers and records need."""

    def define_pipelines(self) -> list[PassManager]:
        pipeline = PassManager("nopython")
        for step in (
            *(untyped.TranslateByteCode, untyped.FixupArgs, untyped.IRProcessing, ReplaceBuiltins),
            *(untyped.GenericRewrites, untyped.ReconstructSSA, typed.NopythonTypeInference),
            *(typed.PreLowerStripPhis, typed.InlineOverloads, typed.IRLegalization),
            *(Lowering, typed.NoPythonBackend),
        ):
            pipeline.add_pass(step)
        pipeline.finalize()
        return [pipeline]


class _Part(DirectlyIndexed):
    """One function, neither optimised nor linked."""

    def _optimize_functions(self, ll_module: Any) -> None:
        ll_module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        return self._final_module


class _Late(_Part):
    """A function that is called by its symbol, and compiled only once its callers all are.

    So it can be among its own callers.
    """

    def __init__(self, function: Function, args: tuple[Any, ...]) -> None:
        super().__init__(_TARGET.target_context.codegen(), function.__qualname__)
        self.function, self.args = function, args
        self.symbol = f"{function.__qualname__}.{_late.cache_info().currsize}"

    def call(self, context: Any, builder: Any, values: Any) -> Any:
        context.add_linking_libs([self])
        convention = context.call_conv
        kind = convention.get_function_type(types.none, self.args)
        callee = cgutils.get_or_insert_function(builder.module, kind, self.symbol)
        status, _ = convention.call_function(builder, callee, types.none, self.args, values)
        if context.enable_boundscheck:
            with cgutils.if_unlikely(builder, status.is_error):
                convention.return_status_propagate(builder, status)
        return context.get_dummy_value()

    def complete(self) -> None:
        if not self._linking_libraries:
            result = _compile(self.function, self.args, "apart")
            result.library.get_function(result.fndesc.llvm_func_name).name = self.symbol
            self._linking_libraries.append(result.library)


_late = cache(_Late)


class _Whole(DirectlyIndexed):
    """A kernel with all that it calls. Nothing else calls those, so LLVM may reshape them."""

    def finalize(self) -> None:
        self._own = {f.name for f in self._final_module.functions if not f.is_declaration}
        linked = self._linking_libraries
        for library in linked:
            if isinstance(library, _Late):
                library.complete()
            if isinstance(library, _Part):
                linked += set(library._linking_libraries) - set(linked)
        # Numba's own libraries come last, as they add only what is called by then.
        linked.sort(key=lambda library: (not isinstance(library, _Part), library.name))
        with _keeping_selections():
            super().finalize()

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            if not function.is_declaration and function.name not in self._own:
                function.linkage = "internal"
        passes, builder = self._codegen._module_pass_manager(opt=3)
        passes.run(self._final_module, builder)


@contextmanager
def _keeping_selections() -> Iterator[None]:
    """LLVM would turn them into branches, and no processor can guess those that follow dice.

    The option holds for the whole process, so it is set only while we have Numba's compiler lock.
    """
    x86 = binding.get_process_triple().startswith("x86")
    if x86:
        binding.set_option("", "-x86-cmov-converter=false")
    try:
        yield
    finally:
        if x86:
            binding.set_option("", "-x86-cmov-converter=true")


class _KernelCompiler(compiler.Compiler):
    def __init__(self, typing_context: Any, target: Any, _: Any, *rest: Any) -> None:
        library = _Whole(target.codegen(), f"kernel {secrets.token_hex(8)}")
        library.enable_object_caching()
        super().__init__(typing_context, target, library, *rest)


OPTIONS: dict[str, Any] = {"pipeline_class": _KernelCompiler, "_nrt": False}


def load_quickly(dispatcher: Any) -> None:
    """Numba loads its whole compiler before it reads the cache, which is a fifth of a short run."""
    dispatcher._cache.load_overload = dispatcher._cache._load_overload
