"""The GM's own notes and countdowns."""

from typing import Annotated, Literal

from pydantic import Field

from ...rules.errors import InputError
from ...rules.events import GivenDice
from ...rules.fight import Fight
from ...rules.files.model import Prose
from ...rules.view import Event
from ..games.records import Note
from .base_command import BaseFightCommand, check_present, one_line, told, twin

MAX_NOTES = 50


class AddNote(BaseFightCommand):
    type: Literal["note"]
    text: Annotated[Prose, Field(max_length=120)]
    who: str | None = None
    rounds: Annotated[int, Field(ge=1, le=999)] | None = None
    """Makes it a countdown, which runs out when so many more rounds have begun."""
    secret: bool = False

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        if not one_line(self.text):
            raise InputError("Say what to note.")
        if self.who:
            check_present(fight, self.who)
        return told(twin(fight), _event("notes", self._note(fight), self.rounds or 0))

    def notes(self, already: list[Note], before: Fight) -> list[Note]:
        """One with the same words takes the old one's place, so a countdown can be set anew."""
        new = self._note(before)
        others = [note for note in already if (note.text, note.who) != (new.text, new.who)]
        if len(others) >= MAX_NOTES:
            raise InputError(f"A fight has room for {MAX_NOTES} notes.")
        return [*others, new]

    def _note(self, fight: Fight) -> Note:
        due = self.rounds and fight.round + self.rounds
        return Note(text=one_line(self.text), who=self.who, due=due, secret=self.secret)


class RemoveNote(BaseFightCommand):
    type: Literal["remove_note"]
    text: str
    who: str | None = None

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        return told(twin(fight), Event("ruling", what=f"No longer noted: {self.text}"))

    def notes(self, already: list[Note], before: Fight) -> list[Note]:
        others = [note for note in already if (note.text, note.who) != (self.text, self.who)]
        if others == already:
            raise InputError("That note is gone already.")
        return others


def run_down(notes: list[Note], events: list[Event]) -> tuple[list[Note], list[Event]]:
    """The notes that outlast these events, and the events with each countdown's end among them."""
    with_ends = []
    for event in events:
        with_ends.append(event)
        if event.kind == "round":
            due = [note for note in notes if note.due and note.due <= event.amount]
            with_ends += [_event("runs_out", note) for note in due]
            notes = [note for note in notes if note not in due]
    return notes, with_ends


def _event(kind: str, note: Note, rounds: int = 0) -> Event:
    return Event(kind, note.who, what=note.text, amount=rounds, how="secret" * note.secret)
