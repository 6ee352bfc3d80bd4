"""Copies rows of an observation with `memcpy`, which a compiled loop is not turned into."""

from typing import Any

from numba.core import cgutils, types
from numba.extending import lower_builtin, type_callable


def copy(entries: Any, source: Any) -> None:
    """Put all of `source` at the start of `entries`. Both are contiguous, and of one type."""
    entries[: len(source)] = source


@type_callable(copy)
def _type(_: Any) -> Any:
    def typer(entries: Any, source: Any) -> Any:
        alike = entries.dtype == source.dtype and entries.layout == source.layout == "C"
        return types.none if alike else None

    return typer


@lower_builtin(copy, types.Array, types.Array)
def _lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    pairs = zip(signature.args, args, strict=True)
    entries, source = (context.make_array(kind)(context, builder, value) for kind, value in pairs)
    cgutils.raw_memcpy(builder, entries.data, source.data, source.nitems, source.itemsize)
    return context.get_dummy_value()
