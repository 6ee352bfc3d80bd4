"""Help with the lines of a sheet that wait for the game master: choices, and an assistant's."""

from ..files.library import Library
from ..registry import RULESETS
from ..sheets import Choice, ReadLine
from .assistant import Proposal, checked, prompt_for, read_answer

__all__ = ["Proposal", "checked", "choices_for", "prompt_for", "read_answer"]


def choices_for(line: ReadLine, library: Library) -> list[Choice]:
    """What its words may mean, the likeliest first."""
    part = RULESETS[library.ruleset].part(__name__)
    return part.choices_for(line, library) if part and line.waits else []
