"""Makes plain functions callable from compiled code, in one of two ways with the same results.

On a Numba that we have tried, `fast_linking` does it with Numba's compiler classes, which makes a
first run several times shorter. On any other, Numba's public `overload` does it.
"""

import os
import secrets
from collections.abc import Callable
from types import FunctionType
from typing import TYPE_CHECKING, Any

import numba
from numba.extending import overload

Function = Callable[..., Any]

config: Any = vars(numba)["config"]  # its settings are made at run time, so it has no types
JIT = not config.DISABLE_JIT
TRIED_NUMBAS = ("0.68.",)
FAST = numba.__version__.startswith(TRIED_NUMBAS) and not os.environ.get("FOECRAFT_PUBLIC_NUMBA")

HINTS: dict[Function, str] = {}
"""The functions that are "inlined", "cold" or "apart"."""
LINKED: dict[Function, Callable[..., Function] | None] = {}
"""Each function that compiled code can call, and what chooses its body if it has several."""

if FAST or TYPE_CHECKING:
    from . import fast_linking


def link(name: Function, choose: Callable[..., Function] | None = None) -> None:
    """Let compiled code call `name`. `choose` picks another body by the first argument's type."""
    LINKED[name] = choose

    def body(*kinds: Any) -> Function:
        return choose(kinds[0]) if choose else name

    if FAST:
        fast_linking.link(name, body, HINTS)
    else:
        options: Any = {"error_model": "numpy", "forceinline": HINTS.get(name) == "inlined"}
        overload(name, jit_options=options, strict=False)(lambda *kinds: renamed(body(*kinds)))


def jit(function: Function, cache: bool = False) -> Any:
    """Numba's dispatcher for a kernel."""
    options: Any = fast_linking.OPTIONS | {"no_cfunc_wrapper": True} if FAST else {}
    dispatcher = numba.njit(function, nogil=True, error_model="numpy", cache=cache, **options)
    if FAST and cache:
        fast_linking.load_quickly(dispatcher)
    return dispatcher


def cfunc(signature: Any, function: Function, cache: bool) -> Any:
    options = fast_linking.OPTIONS if FAST else {}
    return numba.cfunc(signature, error_model="numpy", cache=cache, **options)(function)


def renamed(function: Function, suffix: str = "") -> Function:
    """A copy whose machine code has a name of its own, by default a random one.

    Numba numbers its symbols from 1 in each process, so code that two processes have cached could
    otherwise clash in a third.
    """
    parts = function.__globals__, function.__name__, function.__defaults__, function.__closure__
    copy = FunctionType(function.__code__, *parts)
    copy.__qualname__ = f"{function.__name__}_{suffix or secrets.token_hex(8)}"
    return copy
