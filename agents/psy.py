"""Psy's part of `moves.py`."""

from collections.abc import Iterator

from ..rules.engine.records import dotted
from ..rules.psy.records import PsyTables
from ..rules.setup import Setup
from .moves import LIMITED

DAMAGE, DROP = "harm", "put {} out"
"""The words of its reasons."""


def labels(setup: Setup, who: int, move: int) -> Iterator[str]:
    attack = dotted(setup.table_array, PsyTables).sheets[who].attacks[move]
    if attack.heals or attack.wards:
        yield from ["heal"] * bool(attack.heals) + ["boost"] * bool(attack.wards)
    else:
        yield "strike"
        yield from ["shoot"] * (setup.moves[who][move].kind == "cast")
        yield from ["weaken"] * bool(attack.targets_mind)
    if attack.uses:
        yield LIMITED
