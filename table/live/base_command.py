"""What all that can happen in a fight at the table has in common."""

from ...rules.engine.records import copied
from ...rules.errors import InputError
from ...rules.events import GivenDice
from ...rules.fight import Fight
from ...rules.view import Event
from ..games.records import Note
from ..requests import Request


class BaseFightCommand(Request):
    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        """The fight afterwards, with the events. `fight` itself stays as it is."""
        raise NotImplementedError

    def concealed(self, already: set[str], before: Fight, after: Fight) -> set[str]:
        return already

    def notes(self, already: list[Note], before: Fight) -> list[Note]:
        return already

    @property
    def actor(self) -> str | None:
        """The one whose decision this is. A ruling has none."""
        return None


def twin(fight: Fight) -> Fight:
    return Fight.over(fight.setup, copied(fight.states))


def told(fight: Fight, *first: Event) -> Fight:
    fight.events = [*first, *fight.events]
    return fight


def check_present(fight: Fight, who: str) -> None:
    if not any(member.id == who and not member.form for member in fight.setup.members):
        raise InputError("That combatant is not in this fight.")


def one_line(text: str) -> str:
    return " ".join(text.split())
