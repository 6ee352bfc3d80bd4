"""What an override would cost, before it is made."""

from typing import Any

from ..games.game import OpenGame
from ..games.records import Step
from ..rulesets import presenter_of
from ..views.log import gm_lines
from .commands import Override
from .playing import overriding, play


def losses(table: OpenGame, command: Override) -> dict[str, Any]:
    """The lines of the later steps that will go, and of those that may, as new real dice fall."""
    attempt = overriding(table, command)
    low = high = set(play(table, attempt, guess=lambda die: 1).dropped)
    if table.header.settings.real_dice:
        high = set(play(table, attempt, guess=lambda die: die.sides).dropped)
    later = [table.step(key) for key in attempt.later]
    return {
        "will_go": _told(table, [step for step in later if step.id in low & high]),
        "may_go": _told(table, [step for step in later if step.id in low ^ high]),
    }


def _told(table: OpenGame, steps: list[Step]) -> list[str]:
    fight = table.fight(table.head)
    lines = gm_lines([s for s in steps if s.tells_something], fight.names, presenter_of(fight))
    return [
        " ".join(part for part in line["parts"] if isinstance(part, str))
        for line in lines
        if line["kind"] != "round"
    ]
