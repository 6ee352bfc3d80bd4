"""What a ruleset gives the rest of Foecraft outside compiled code."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .encounter import Member, Move
from .engine.state import Book, State
from .view import Fighter


@dataclass(frozen=True)
class Ruleset:
    state: type[State]
    book: type[Book]
    moves: Callable[[Any, Any], dict[int, Move]]
    """From a combatant and its encounter, what each move number means."""
    write_book: Callable[[Any, Any, Sequence[Member[Any]]], None]
    """Fill a book's own fields from an encounter and its members."""
    fighter: Callable[..., Fighter]
    """From a unit's record, its sheet's record, a `Setup`, its place and the common fields."""
    word_for: Callable[[int, int, Any], tuple[str, str]]
    """From an event's kind and `what` number and the encounter, its `what` and `how`."""
    after_fight: Callable[[Any, Any, Mapping[str, Any]], Any]
    """From a combatant, its encounter and its saved state, the combatant with its wounds."""
