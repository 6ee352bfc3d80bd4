"""Compiled functions that have one body for each ruleset."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

from .engine.kernel import JIT
from .engine.linking import link
from .engine.records import dtype_of
from .registry import RULESETS

F = TypeVar("F", bound=Callable[..., Any])


def per_ruleset(function: F) -> F:
    """Its first argument is a fight, whose record type picks the ruleset when a caller compiles.

    A call runs the function of the same name in the ruleset's part of this package (see
    `Ruleset.part`). Where there is none, it runs the body that is written here.
    """
    package = function.__module__.rpartition(".")[0]

    @cache
    def body(layout: Any) -> Callable[..., Any]:
        ruleset = next(one for one in RULESETS.values() if dtype_of(one.state) == layout)
        return getattr(ruleset.part(package), function.__name__, function)

    if not JIT:
        return cast(F, lambda fight, *rest: body(fight.dtype)(fight, *rest))
    link(function, lambda fight, *_: body(fight.dtype))
    return function
