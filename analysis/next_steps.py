"""What to do next, with which every report ends."""

from typing import NamedTuple

from ..rules.shell import command_line

ANY_ENCOUNTER = ("ENCOUNTER",)
"""Stands in a command where the caller has not said which file was read."""


class NextStep(NamedTuple):
    text: str
    command: str = ""


def step(text: str, *words: object) -> NextStep:
    """With the `foecraft` command that those words make."""
    return NextStep(text, command_line("foecraft", *words))
