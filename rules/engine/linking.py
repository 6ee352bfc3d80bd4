"""Makes plain functions callable from compiled code, and builds Numba's entries to them."""

from collections.abc import Callable
from types import FunctionType
from typing import Any

import numba
from llvmlite import binding

from . import fast_linking

Function = Callable[..., Any]

config: Any = vars(numba)["config"]  # its settings are made at run time, so it has no types
JIT = not config.DISABLE_JIT

HINTS: dict[Function, str] = {}
"""The functions that are "inlined", "cold", "apart" or "late"."""
LINKED: dict[Function, Callable[..., Function] | None] = {}
"""Each function that compiled code can call, and what chooses its body if that is elsewhere."""
ELSEWHERE: dict[Function, Callable[[Any], str]] = {}
"""Each function that is compiled by itself, and what loads it for a fight and gives its symbol."""


def link(name: Function, choose: Callable[..., Function] | None = None) -> None:
    """Let compiled code call `name`. `choose` picks another body by the first argument's type."""
    LINKED[name] = choose
    fast_linking.link(name, lambda *kinds: choose(kinds[0]) if choose else name, HINTS)


def link_elsewhere(name: Function, result: Any, code: Callable[[Any], Any]) -> None:
    """Let compiled code call the `cfunc` that `code` gives for the first argument's type."""

    def symbol(fight: Any) -> str:
        loaded = code(fight)
        binding.add_symbol(loaded.__qualname__, loaded.address)
        return loaded.__qualname__

    ELSEWHERE[name] = symbol
    fast_linking.link_symbol(name, result, symbol)


def jit(function: Function, cache: bool = False) -> Any:
    """Numba's dispatcher for a kernel."""
    options: Any = fast_linking.OPTIONS | {"no_cfunc_wrapper": True}
    dispatcher = numba.njit(function, nogil=True, error_model="numpy", cache=cache, **options)
    if cache:
        fast_linking.load_quickly(dispatcher)
    return dispatcher


def cfunc(signature: Any, function: Function, cache: bool) -> Any:
    options = fast_linking.OPTIONS
    return numba.cfunc(signature, error_model="numpy", cache=cache, **options)(function)


def renamed(function: Function, suffix: str) -> Function:
    """A copy whose machine code has a name of its own.

    Numba numbers its symbols from 1 in each process, so code that two processes have cached could
    otherwise clash in a third.
    """
    parts = function.__globals__, function.__name__, function.__defaults__, function.__closure__
    copy = FunctionType(function.__code__, *parts)
    copy.__qualname__ = f"{function.__name__}_{suffix}"
    return copy
