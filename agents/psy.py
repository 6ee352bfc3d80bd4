"""Psy's part of `moves.py`."""

from collections.abc import Iterator

from ..rules.engine.imagined_dice import forced
from ..rules.engine.kernel import inlined
from ..rules.engine.records import dotted
from ..rules.engine.words import EVADES, HOLD, INJURES
from ..rules.psy.engine import dodge, preview, rolls
from ..rules.psy.records import PsyState, PsyTables
from ..rules.setup import Setup
from .moves import LIMITED, Landing, left_to_the_dice

UNREAD = ("injuries", "scratches")
"""They say no more of who will win than its HP does."""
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


@inlined
def ways_to_land(fight: PsyState, tables: PsyTables, move: int, target: int) -> Landing:
    """A scratch is the hit, and an injury the crit."""
    if move == HOLD:
        return left_to_the_dice()
    attack, lands = tables.sheets[fight.actor].attacks[move], preview(fight, tables, move, target)
    injuries = landing = 20
    if rolls(fight, tables, target) and not (attack.heals or attack.wards):
        for face in range(1, 21):
            result = dodge(tables, attack, target, face)
            injuries, landing = injuries - (result != INJURES), landing - (result == EVADES)
    injures = lands.chance * injuries / max(landing, 1)
    scratching = forced(1.0, max(landing - 0.5, 0.0) / 20)
    return Landing(lands.chance - injures, injures, scratching, forced(1.0, 0.0), 0.0)
