"""How each combatant decides, as records that compiled code reads."""

from typing import Annotated

from ..rules.engine.records import Group, Record, Row, Wide
from ..rules.limits import MAX_COMBATANTS, MAX_CONDITIONS, MAX_TACTICS

OUTSIDE, RANDOM, SCRIPT, GREEDY = range(4)
"""At an OUTSIDE seat compiled play stops, and Python decides."""


class Condition(Record):
    subject: int
    quantity: int
    comparison: int
    value: int
    percent: bool


class Rule(Record):
    moves: Wide
    kind: int
    pick: int
    among: int
    named: Group
    condition_count: int
    conditions: Annotated[list[Condition], Row(MAX_CONDITIONS)]


class Seat(Record):
    method: int
    rule_count: int
    rules: Annotated[list[Rule], Row(MAX_TACTICS)]


class Seating(Record):
    seats: Annotated[list[Seat], Row(MAX_COMBATANTS)]
