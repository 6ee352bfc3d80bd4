"""How each combatant decides, as records that compiled code reads."""

from typing import Annotated

from ..rules.engine.records import Group, Record, Row, Wide
from ..rules.engine.state import Span, Term
from ..rules.limits import MAX_COMBATANTS, MAX_TACTICS, MAX_TERMS
from .evaluator.weights import Weights

MAX_HABITS = 8  # rules in a persona

OUTSIDE, RANDOM, SCRIPT, GREEDY, PERSONA, POLICY = range(6)
"""At an OUTSIDE seat compiled play stops, and Python decides."""


class Rule(Record):
    moves: Wide
    kind: int
    pick: int
    among: int
    named: Group
    chance: int
    salt: int
    """Keeps its draws apart from those of the other rules."""
    asks_of_target: bool
    condition: Span
    terms: Annotated[list[Term], Row(MAX_TERMS)]


class Seat(Record):
    method: int
    rule_count: int
    habit_count: int
    qualm_count: int
    heeds_morale: bool
    """Whether it leaves the fight when one of its qualms holds, as under that house rule."""
    slips: float
    """The dial's chance of a lapse of judgement."""
    care: float
    """In a lapse, each action's odds are its worth to this power."""
    reserved_moves: Wide
    """Those that its tactics name only under a condition, and so keep for it."""
    policy_code: Wide
    policy_table: Wide
    policy_starts: Wide
    """The addresses of a policy's code and weights, which hold only in this process."""
    weights: Weights
    rules: Annotated[list[Rule], Row(MAX_TACTICS)]
    habits: Annotated[list[Rule], Row(MAX_HABITS)]
    """A persona's rules."""
    qualms: Annotated[list[Rule], Row(MAX_HABITS)]
    """Its rules of morale. Each has FLEE or SURRENDER as its `moves`."""


class Seating(Record):
    fast_rollout: bool
    """In a rollout, whether all follow their tactics and else only strike or heal."""
    seats: Annotated[list[Seat], Row(MAX_COMBATANTS)]
