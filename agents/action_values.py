"""What a seat makes of the decision at hand, for Python to read."""

from typing import NamedTuple

from ..rules.engine.bits import each, has
from ..rules.engine.records import Array
from ..rules.fight import Fight
from ..rules.limits import MAX_COMBATANTS
from .lineup import evaluate

Choice = tuple[int, int]
"""A move and its target's place."""


class Value(NamedTuple):
    worth: float
    """In rounds of a whole side's damage."""
    taste: float
    """The factor that the persona's `variety` and `spread` put on that."""
    spared: float
    dealt: float
    """How much less HP its side should lose in the next rounds, and its foes how much more."""
    allowed: bool
    """Whether the seat's tactics and persona leave it open."""


class ActionValues(NamedTuple):
    values: dict[Choice, Value]
    """Of every legal action, best first."""
    rule: int
    habit: int
    """The places of its own tactic, and of its persona's rule, that fires; or NOBODY."""


def action_values(fight: Fight, seats: Array) -> ActionValues:
    evaluation, state = evaluate(fight, seats)[0], fight.states[0]
    records, allowed, values = evaluation["values"], evaluation["allowed"], {}
    for move in each(state["moves"]):
        for place in each(state["menu"][move]):
            worth, *_, taste, spared, dealt = records[move * MAX_COMBATANTS + place].item()
            values[move, place] = Value(worth, taste, spared, dealt, has(allowed[move], place))
    ranked = dict(sorted(values.items(), key=lambda pair: -pair[1].worth))
    return ActionValues(ranked, int(evaluation["rule"]), int(evaluation["habit"]))
