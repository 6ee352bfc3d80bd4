"""Goals and arrivals as columns. They say what a condition waits for, in every ruleset."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from ...rules.engine.records import Record
from ...rules.language.amounts import Asked
from ...rules.language.conditions import EVERY, Condition, asked_in, conjuncts
from ...rules.roster import SIDES, Side
from ...rules.setup import Setup
from .columns import Per, Values


class ConditionColumns(Record):
    rounds_left: Annotated[float, Per(10)]
    """Until it can hold."""
    last_round: Annotated[float, Per(50)]
    every: Annotated[float, Per(10)]
    allies: Annotated[float, Per(4)]
    """The number standing, plus 1; negative for "at most"."""
    foes: Annotated[float, Per(4)]
    down: float
    """Of a named combatant; -1 for "not"."""
    fled: float
    hp_share: float
    """To be below; negative for "above"."""
    other: float
    """Further clauses."""


class GoalRow(ConditionColumns):
    wins: float
    """1 for the observer's side, or -1."""


def goal_values(setup: Setup, side: Side) -> list[Values]:
    """The encounter's goals as that side sees them."""
    return [
        _condition_values(goal.condition, setup, side) | {"wins": 1 if goal.wins == side else -1}
        for goal in setup.encounter.goals
    ]


def place_values(setup: Setup) -> list[Values]:
    """For each combatant, why it may be absent, and which goals and arrivals hang on it."""
    places: list[Values] = []
    for member in setup.members:
        awaited = _condition_values(member.combatant.arrives, setup, member.side)
        places.append({f"arrival_{column}": value for column, value in awaited.items()})
        places[-1] |= {"form": member.form, "summon": bool(member.summoner) and not member.form}
        places[-1] |= {"arriving": bool(member.combatant.arrives) and not member.summoner}
    for goal in setup.encounter.goals:
        for who in _named_in(goal.condition, setup):
            places[who]["goal_wins" if goal.wins == setup.members[who].side else "goal_loses"] = 1
    for member in setup.members:
        for who in _named_in(member.combatant.arrives, setup):
            places[who]["brings_arrival"] = 1
    return places


def _named_in(text: str | None, setup: Setup) -> Iterator[int]:
    for clause in asked_in(text):
        yield from _subjects(clause, setup)


def _subjects(clause: Condition | Asked, setup: Setup) -> list[int]:
    members = enumerate(setup.members)
    return [who for who, one in members if clause.subject and one.answers_to(clause.subject)]


def _condition_values(text: str | None, setup: Setup, side: Side) -> Values:
    values: Counter[str] = Counter()
    for clause in conjuncts(text):
        is_usual = isinstance(clause, Condition)
        values.update(_clause_values(clause, setup, side) if is_usual else {"other": 1})
    return dict(values)


def _clause_values(clause: Condition, setup: Setup, side: Side) -> Values:
    subject, quantity, comparison, value, percent = clause
    bound = value + {">": 1, "<": -1}.get(comparison, 0)
    at_most = comparison in ("<", "<=") or (comparison, value) == ("==", 0)
    if comparison == EVERY:
        return {"every": value}
    if comparison == "!=":
        return {"other": 1}
    if subject is None and quantity == "round":
        last: Values = {"last_round": bound} if comparison in ("<", "<=", "==") else {}
        return last | ({} if at_most else {"rounds_left": bound})
    if subject is None:
        column = ("allies" if quantity == side else "foes") if quantity in SIDES else quantity
        return {column: -(bound + 1) if at_most else bound + 1}
    if quantity in ("down", "fled"):
        return {quantity: -1 if at_most else 1}
    if quantity in ("hp", "lost_hp") and (named := _subjects(clause, setup)):
        full = 100 if percent else int(setup.table_array["opening"]["units"]["max_hp"][0, named[0]])
        share, below = (
            (value / full, at_most) if quantity == "hp" else (1 - value / full, not at_most)
        )
        return {"down": 1} if below and share <= 0 else {"hp_share": share if below else -share}
    return {"other": 1}
