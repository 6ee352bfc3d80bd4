"""Which functions compiled code can call, and how their machine code joins the process."""

import sys
from collections.abc import Callable
from typing import Any, NamedTuple

import numba
from llvmlite import binding
from numba import _dynfunc  # pyright: ignore[reportAttributeAccessIssue]
from numba.core import environment, registry
from numba.core.compiler_lock import global_compiler_lock

Function = Callable[..., Any]

config: Any = vars(numba)["config"]  # its settings are made at run time, so it has no types
JIT = not config.DISABLE_JIT

HINTS: dict[Function, str] = {}
"""The functions that are "inlined", "cold", "apart" or "late"."""
LINKED: dict[Function, Callable[[Any], Function] | None] = {}
"""Each function that compiled code can call, and what picks another body by the first argument."""
ELSEWHERE: dict[Function, tuple[Any, Callable[[Any], str]]] = {}
"""Each function that is compiled by itself: its result's type, and what loads it for a fight and
gives its symbol."""


class MachineCode(NamedTuple):
    object_file: bytes
    constants: list[Any]
    """The Python objects that it needs to give its result to Python."""


def codegen() -> Any:
    target: Any = registry.cpu_target
    return target.target_context.codegen()


def load(code: MachineCode, symbol: str) -> int:
    """The function's address. Code that is loaded later can call it by its symbol."""
    nothing = binding.parse_assembly("").as_bitcode()
    with global_compiler_lock:
        codegen().unserialize_library((symbol, "object", (code.object_file, nothing)))
        address = codegen()._engine.get_function_address(symbol)
    binding.add_symbol(symbol, address)
    return address


def load_for_python(code: MachineCode, symbol: str) -> Function:
    address, constants = load(code, symbol), environment.Environment({})
    constants.consts[:] = code.constants
    codegen().set_env(f"{symbol}.environment", constants)
    return _dynfunc.make_function(sys.modules[__name__], symbol, "", address, constants, ())
