"""The decorators for compiled code."""

import threading
from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import SimpleNamespace
from typing import Any, TypeVar, cast

import numba

from .caching import machine_code
from .linking import HINTS, LINKED, load, load_for_python
from .linking import JIT as JIT
from .linking import config as config

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """A function that only compiled code calls. It may neither allocate nor raise."""
    LINKED[function] = None
    return function


def inlined(function: F) -> F:
    """As `compiled`, for a function that a profile shows to be worth copying into its callers."""
    HINTS[function] = "inlined"
    return compiled(function)


def cold(function: F) -> F:
    """As `compiled`, for what most decisions never reach. It is kept out of their way."""
    HINTS[function] = "cold"
    return compiled(function)


def apart(function: F) -> F:
    """As `compiled`, for what plain fights never reach but others do often. It is never inlined."""
    HINTS[function] = "apart"
    return compiled(function)


def defined_in(module: str) -> Callable[[F], F]:
    """Declares a function whose body is in a module that imports this one. It returns nothing.

    This is the one way for compiled code to recurse.
    """

    def declare(function: F) -> F:
        @cache
        def body() -> Any:
            package = function.__module__.rpartition(".")[0]
            return getattr(import_module(module, package), function.__name__)

        if not JIT:
            return cast(F, lambda *args: body()(*args))
        HINTS[function] = "late"
        LINKED[function] = lambda _: body()
        return function

    return declare


def kernel(function: F) -> F:
    """A compiled function that Python calls. It releases the GIL and may not allocate."""
    if not JIT:
        return function
    dispatcher: Any = numba.njit(function)  # it only finds the version for a call's types
    versions: dict[Any, Any] = {}
    lock = threading.Lock()

    def version_for(kinds: tuple[Any, ...]) -> Any:
        with lock:
            if kinds not in versions:
                versions[kinds] = load_for_python(*machine_code(function, kinds))
                dispatcher._insert([kind._code for kind in kinds], versions[kinds], False)
        return versions[kinds]

    dispatcher.compile = version_for
    return cast(F, dispatcher)


def callback(function: Callable[..., Any], signature: Any) -> Any:
    """A function for C that is compiled and cached as a kernel is. It needs the JIT.

    Compiled code calls it by its `address`, or by its symbol, which is its `__qualname__`, and so
    need not link what it calls.
    """
    code, symbol = machine_code(function, signature.args, signature.return_type)
    return SimpleNamespace(address=load(code, symbol), __qualname__=symbol)
