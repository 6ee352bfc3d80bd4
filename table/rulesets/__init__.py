"""What the table shows of each ruleset, and what it lets the GM change."""

from ...rules.fight import Fight
from .presenter import Presenter


def presenter_of(fight: Fight) -> Presenter:
    part = fight.setup.ruleset.part(__name__)
    return (part.PRESENTER if part else Presenter)(fight)
