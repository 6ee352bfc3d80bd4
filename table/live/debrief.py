"""A game's steps, as the analysis of how a fight went takes them."""

from itertools import pairwise

from ...analysis import recap
from ...rules.fight import Fight
from ..games.game import OpenGame
from .fight_commands import Act


def steps_to_recap(table: OpenGame) -> tuple[list[recap.PlayedStep], Fight]:
    """With the fight at their end. All are copies, to think about without holding up commands."""
    steps = []
    for parent, step in pairwise(table.line(table.head)):
        before = table.fight(parent).copy()
        is_an_action = step.command["type"] == "act"
        action = Act(**step.command).action_in(before) if is_an_action else None
        steps.append(recap.PlayedStep(before, action, step.events))
    return steps, table.fight(table.head).copy()
