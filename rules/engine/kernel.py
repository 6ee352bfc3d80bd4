"""The decorators for compiled code."""

import threading
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, TypeVar, cast

from .caching import cached_callback, cached_kernel
from .linking import HINTS, jit, link
from .linking import JIT as JIT
from .linking import config as config

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """A function that only compiled code calls. It may neither allocate nor raise."""
    if JIT:
        link(function)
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
        link(function, lambda *_: body())
        return function

    return declare


def kernel(function: F) -> F:
    """A compiled function that Python calls. It releases the GIL and may not allocate."""
    if not JIT:
        return function
    dispatcher, lock = jit(function), threading.Lock()
    versions: dict[Any, Any] = {}  # Numba forgets the code of a dispatcher that is dropped

    def compile_for(kinds: tuple[Any, ...]) -> Any:
        with lock:
            if kinds not in versions:
                versions[kinds] = cached_kernel(function, kinds)
                dispatcher.add_overload(versions[kinds].overloads[kinds])
        return dispatcher.overloads[kinds].entry_point

    # The cache's key depends on the ruleset, which is known only from the arguments of a call.
    dispatcher.compile = compile_for
    return cast(F, dispatcher)


def callback(function: Callable[..., Any], signature: Any) -> Any:
    """A `numba.cfunc` that is compiled and cached as a kernel is. It needs the JIT.

    Compiled code calls it by its `address`, and so need not link what it calls.
    """
    return cached_callback(function, signature)
