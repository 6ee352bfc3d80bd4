"""Compiled functions that have one body for each ruleset."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast, get_args, get_type_hints

import numba

from .engine.kernel import JIT, callback, compiled, config
from .engine.linking import ELSEWHERE, LINKED
from .engine.records import dtype_of
from .registry import RULESETS

F = TypeVar("F", bound=Callable[..., Any])


def _ruleset_of(layout: Any) -> Any:
    return next(one for one in RULESETS.values() if dtype_of(one.state) == layout)


@cache
def _layout_of(fight: Any) -> Any:
    """Numba builds the layout of a type afresh each time that it is asked."""
    return fight.dtype


def per_ruleset(function: F) -> F:
    """Its first argument is a fight, whose record type picks the ruleset when a caller compiles.

    A call runs the function of the same name, less any leading `_`, in the ruleset's part of this
    package (see `Ruleset.part`). Where there is none, it runs the body that is written here.
    """
    package = function.__module__.rpartition(".")[0]

    @cache
    def body(layout: Any) -> Callable[..., Any]:
        return getattr(_ruleset_of(layout).part(package), function.__name__.lstrip("_"), function)

    if not JIT:
        return cast(F, lambda fight, *rest: body(fight.dtype)(fight, *rest))
    LINKED[function] = lambda fight: body(_layout_of(fight))
    return function


def compiled_once(function: F) -> F:
    """For a large function of a fight, its tables and whole numbers, that many kernels reach.

    Each ruleset's version is compiled and cached by itself, and kernels hold only the call.
    It returns nothing, or a tuple of floats.
    """
    if not JIT or config.BOUNDSCHECK:  # an error could not get out of such a call
        return compiled(function)
    floats = len(get_args(get_type_hints(function)["return"]))
    result = numba.types.UniTuple(numba.float64, floats) if floats else numba.types.none

    @cache
    def symbol(fight: Any) -> str:
        tables = numba.from_dtype(dtype_of(_ruleset_of(_layout_of(fight)).tables))
        numbers = [numba.int64] * (function.__code__.co_argcount - 2)
        return callback(function, result(fight, tables, *numbers)).__qualname__

    ELSEWHERE[function] = result, symbol
    return function
