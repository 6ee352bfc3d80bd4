"""The weights `variety` and `spread`, which trade some strength for a better show."""

from ...rules.engine.bits import each, has
from ...rules.engine.chance import draw, fraction
from ...rules.engine.kernel import cold, inlined
from ...rules.engine.rounds import foes_of, sheet_of
from ...rules.engine.state import EncounterTables, State
from ...rules.interface import luck
from ..evaluator.choosing import SHELTERS
from ..evaluator.values import Evaluation, changes_kind, value_of
from ..evaluator.weights import Weights
from ..moves import times_used

_STREAM = 450  # apart from the few numbers that the dial and the evaluator draw


@cold
def add_taste(
    fight: State, tables: EncounterTables, evaluation: Evaluation, weights: Weights
) -> None:
    """Mark down moves that it has used more, and foes who are hurt more, and add some whim."""
    sheet, stream = sheet_of(fight, tables, fight.actor), draw(luck(fight), _STREAM)
    least_used, most_left = 1_000_000, 0.0
    for move in each(fight.moves & sheet.hostile_moves):
        if not changes_kind(fight, tables, move):
            least_used = min(least_used, times_used(fight, move))
    for foe in each(foes_of(fight, fight.actor)):
        most_left = max(most_left, fight.units[foe].hp / fight.units[foe].max_hp)
    for move in each(fight.moves & ~SHELTERS):
        repeats = min(max(times_used(fight, move) - least_used, 0), 3)
        taste = _whim(weights.variety, draw(stream, move)) / (1.0 + weights.variety * repeats)
        for target in each(fight.menu[move]):
            value = value_of(evaluation, move, target)
            value.taste = taste
            if has(foes_of(fight, fight.actor), target):
                hurt = most_left - fight.units[target].hp / fight.units[target].max_hp
                value.taste *= _whim(weights.spread, draw(stream, -1 - target))
                value.taste /= 1.0 + 10.0 * weights.spread * hurt


@inlined
def _whim(weight: float, luck: int) -> float:
    """A random factor around 1, which strays further for a greater weight."""
    return (1.0 + 0.5 * weight) / (1.0 + weight * fraction(luck))
