"""Psy's part of `moves.py`."""

from collections.abc import Iterator

from ..rules.setup import Setup

DAMAGE, DROP = "harm", "put {} out"
"""The words of its reasons."""


def labels(setup: Setup, who: int, move: int) -> Iterator[str]:
    yield "strike"
    if setup.moves[who][move].kind == "cast":
        yield "shoot"
    if setup.table_array["sheets"]["attacks"]["targets_mind"][0, who, move]:
        yield "weaken"
