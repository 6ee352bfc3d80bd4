"""How each combatant is played, as records that compiled code reads."""

from typing import Annotated

from ..rules.engine.records import Group, Record, Row, Wide
from ..rules.engine.state import Span, Term
from ..rules.engine.words import MOVES
from ..rules.limits import MAX_COMBATANTS, MAX_TACTICS, MAX_TERMS
from .memory import reader

MAX_PERSONA_RULES = 8  # rules in a persona

OUTSIDE, RANDOM, SCRIPT, GREEDY, PERSONA = range(5)
"""For an OUTSIDE agent compiled play stops, and Python decides."""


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


class Preferences(Record):
    """A persona's weights, as docs/agents.md describes them."""

    matters: bool
    """Whether any of them changes a choice."""
    damage: float
    finish: float
    threat: float
    equip: float
    variety: float
    spread: float
    novelty: float
    """The factor on an ability that it has not yet used in this fight."""
    scales: Annotated[list[float], Row(MOVES)]
    """By move, the weight of what it does besides damage."""


class AgentRecord(Record):
    method: int
    rule_count: int
    persona_rule_count: int
    morale_count: int
    heeds_morale: bool
    """Whether it leaves the fight when a rule of morale holds, as under that house rule."""
    lapse_chance: float
    """The dial's chance of a lapse of judgement."""
    lapse_exponent: float
    """In a lapse, each action's odds are its worth to this power."""
    reserved_moves: Wide
    """Those that its tactics name only under a condition, and so keep for it."""
    unmentioned_moves: Wide
    """The abilities that its tactics leave out, which compete with a rule that has no condition."""
    is_thorough: bool
    """Whether it looks ahead on more dice."""
    code: Wide
    network: Wide
    """The addresses of the look-ahead's code and network, which hold only in this process."""
    preferences: Preferences
    rules: Annotated[list[Rule], Row(MAX_TACTICS)]
    persona_rules: Annotated[list[Rule], Row(MAX_PERSONA_RULES)]
    """A persona's rules."""
    morale: Annotated[list[Rule], Row(MAX_PERSONA_RULES)]
    """Each has FLEE or SURRENDER as its `moves`."""


class AgentRecords(Record):
    agents: Annotated[list[AgentRecord], Row(MAX_COMBATANTS)]


records_at = reader(AgentRecords)
