"""A script kept in a file of its own, to be played by either side of any encounter."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import Field

from ..rules.errors import InputError
from ..rules.files.document import read_document
from ..rules.files.model import FORMAT, Fault, Format, Model, Name, Prose
from ..rules.setup import Setup
from ..rules.tactics import Tactic, Tactics
from .script import Script


class TacticsFile(Model):
    format: Format = FORMAT
    name: Name = "Tactics"
    description: Prose = ""
    tactics: Tactics = ()
    combatants: dict[Name, Tactics] = Field(default_factory=dict)
    """Rules that those of these names follow instead."""


class WrittenScript(Script):
    def __init__(self, written: TacticsFile, name: str | None = None) -> None:
        self.written, self.name = written, name or written.name

    def tactics_for(self, setup: Setup, who: int) -> Sequence[Tactic]:
        member, named = setup.members[who], self.written.combatants
        own = (rules for name, rules in named.items() if member.answers_to(name))
        tactics = next(own, self.written.tactics)
        for line, tactic in enumerate(tactics, start=1):
            try:
                tactic.check_quantities(setup.encounter.quantities)
            except Fault as fault:
                raise InputError(f"{self.name}: rule {line}: {fault}") from None
        return tactics


def read_script(path: Path) -> WrittenScript:
    return WrittenScript(TacticsFile.read(read_document(path)), str(path))
