"""A kernel, with all that it calls, to machine code.

With `numba.njit` on each, a function is optimised and turned into machine code again for every
caller above it. Here it stays LLVM code until a kernel links it in, so that happens once.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, cast

from llvmlite import binding, ir
from numba.core import callconv, cgutils, compiler, errors, registry, targetconfig, types
from numba.core.itanium_mangler import mangle

from .linking import ELSEWHERE, HINTS, LINKED, Function, MachineCode, config
from .lowering import Typing, call_type, lower

_ATTRIBUTES = {"inlined": ("alwaysinline",), "cold": ("cold", "noinline"), "apart": ("noinline",)}


def compile_kernel(function: Function, args: Any, result: Any, symbol: str) -> MachineCode:
    """With a `result` type it is a function for C to call, and with None one for Python."""
    flags: Any = compiler.Flags()
    flags.nrt, flags.error_model, flags.boundscheck = False, "numpy", bool(config.BOUNDSCHECK)
    context = _context()
    with targetconfig.ConfigStack().enter(flags):
        entry = _Part(function, args, "inlined", result)
        lowered, names = entry.lowered, entry.lowered.fndesc
        with context.push_code_library(entry):
            lowered.create_cfunc_wrapper() if result else lowered.create_cpython_wrapper(True)
        module = _linked(entry)
    for value in (*module.functions, *module.global_variables):
        if value.name.startswith("numba.dynamic.globals"):
            raise TypeError(f"{function.__name__} uses a constant that cannot be cached")
        if value.name in (names.llvm_cfunc_wrapper_name, names.llvm_cpython_wrapper_name):
            value.name = symbol
        elif value.name == names.env_name:
            value.name, value.linkage = f"{symbol}.environment", "weak_any"
        elif not value.is_declaration:  # nothing else calls it, so LLVM may reshape it
            value.linkage = "internal"
    module.verify()
    return MachineCode(_optimised(module), lowered.env.consts)


@cache
def _context() -> Any:
    target: Any = registry.cpu_target.target_context
    context = target.subtarget(
        typing_context=Typing(_type_of),
        enable_boundscheck=bool(config.BOUNDSCHECK),
        error_model=callconv.create_error_model("numpy", target),
    )
    context.get_function = cache(context.get_function)
    return context


class _Part:
    """One function's LLVM code, neither optimised nor linked. To Numba it is a library."""

    def __init__(self, function: Function, args: Any, hint: str | None, result: Any = None) -> None:
        self.symbol, self.attributes = _symbol(function, args), _ATTRIBUTES.get(hint or "", ())
        self.texts: list[str] = []
        self.calls: dict[tuple[Function, Any, str | None], None] = {}
        self.libraries: dict[Any, None] = {}
        self._reload_init: set[Any] = set()
        _context().refresh()  # a module that is imported late may have added types
        try:
            self.lowered = lower(_context(), self, function, args, result)
        except errors.NumbaError as error:
            # Numba would try its own errors again in every caller, and bury the cause.
            raise TypeError(f"cannot compile {function.__qualname__}: {error}") from None
        self.add_ir_module(self.lowered.module)

    def create_ir_module(self, name: str) -> Any:
        return _context().create_module("part")

    def add_ir_module(self, module: Any) -> None:
        self.texts.append(cgutils.normalize_ir_text(str(module)))

    def add_linking_library(self, library: Any) -> None:
        self.libraries[library] = None


_part = cache(_Part)


def _symbol(function: Function, args: Any) -> str:
    return mangle(f"part.{function.__name__}", [kind._code for kind in args], uid=id(function))


def _type_of(function: Any) -> Any:
    if function in ELSEWHERE:
        return _call_elsewhere(function)
    return _call_of_part(function) if function in LINKED else None


@cache
def _call_of_part(name: Function) -> Any:
    """A "late" function is compiled only once its callers all are, so it can be among them."""
    is_late = HINTS.get(name) == "late"

    def body(args: Any) -> tuple[Function, Any, str | None]:
        function = choose(args[0]) if (choose := LINKED[name]) else name
        return function, args, "apart" if is_late else HINTS.get(function)

    def signature_for(_: Any, given: Any) -> Any:
        args = tuple(map(_widened, given))
        return (types.none if is_late else _part(*body(args)).lowered.fndesc.restype)(*args)

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        called = body(signature.args)
        context.active_code_library.calls[called] = None
        return _call(context, builder, _symbol(*called[:2]), signature, values)

    return call_type(name.__name__, signature_for, emit)


def _call(context: Any, builder: Any, symbol: str, signature: Any, values: Any) -> Any:
    convention, result, args = context.call_conv, signature.return_type, signature.args
    kind = convention.get_function_type(result, args)
    callee = cgutils.get_or_insert_function(builder.module, kind, symbol)
    if context.enable_boundscheck:  # only a bounds check can raise
        status, value = convention.call_function(builder, callee, result, args, values)
        with cgutils.if_unlikely(builder, status.is_error):
            convention.return_status_propagate(builder, status)
        return value
    error, packed = (
        builder.function.args[1],
        context.get_arg_packer(args).as_arguments(builder, values),
    )
    if result == types.none:
        builder.call(callee, (kind.args[0](None), error, *packed))
        return None
    with builder.goto_entry_block():
        returned = builder.alloca(kind.args[0].pointee)
    builder.call(callee, (returned, error, *packed))
    return context.get_returned_value(builder, result, builder.load(returned))


@cache
def _call_elsewhere(name: Function) -> Any:
    result, symbol = ELSEWHERE[name]

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kind = ir.FunctionType(context.get_value_type(result), [one.type for one in values])
        callee = cgutils.get_or_insert_function(builder.module, kind, symbol(signature.args[0]))
        return builder.call(callee, values)

    return call_type(name.__name__, lambda _, given: result(*map(_widened, given)), emit)


def _widened(kind: Any) -> Any:
    """One version of a function serves every width of integer and every literal."""
    if isinstance(kind, types.BaseAnonymousTuple):
        return types.Tuple([_widened(part) for part in cast(Any, kind).types])
    return types.int64 if isinstance(kind, types.Integer) else types.unliteral(kind)


def _linked(entry: _Part) -> Any:
    parts = [entry]
    for part in parts:
        parts += [one for called in part.calls if (one := _part(*called)) not in parts]
    module = _merged([text for part in parts for text in part.texts])
    # Numba's own libraries come last, as they add only what is called by then.
    for library in dict.fromkeys(library for part in parts for library in part.libraries):
        module.link_in(library._get_module_for_linking(), preserve=True)
    return module


def _merged(texts: list[str]) -> Any:
    """By halves, since LLVM goes through all of a module each time that one is linked into it."""
    if len(texts) == 1:
        return binding.parse_assembly(texts[0])
    module = _merged(texts[: len(texts) // 2])
    module.link_in(_merged(texts[len(texts) // 2 :]))
    return module


def _optimised(module: Any) -> bytes:
    machine = _context().codegen()._tm
    tuning = binding.create_pipeline_tuning_options(3)
    tuning.loop_interleaving, tuning.slp_vectorization = False, True  # our loops are short
    builder = binding.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)
    with _keeping_selections():
        return machine.emit_object(module)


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
