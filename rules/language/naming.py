"""Checks that the names in an encounter's conditions and amounts stand for something."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from ..errors import suggest
from ..files.document import Place
from ..files.model import Fault
from ..files.names import as_key, slug
from .conditions import SHARED_QUANTITIES, SUBJECTS, parse_conditions


def is_near_miss(word: str, known: Iterable[str]) -> bool:
    return bool(get_close_matches(as_key(word), map(as_key, known), n=1, cutoff=0.8))


@dataclass(frozen=True)
class KnownNames:
    combatants: Collection[str]
    quantities: Collection[str]
    """The ruleset's own, and the encounter's statuses, tags and elements."""
    statuses: Sequence[str] = ()
    has_tags: bool = False

    def check_condition(self, text: str | None, place: Place) -> None:
        for subject, quantity, _, value, _ in parse_conditions(text):
            if subject is None:
                continue
            if subject not in SUBJECTS and slug(subject) not in map(slug, self.combatants):
                hint = suggest(subject, [*SUBJECTS, *self.combatants])
                raise Fault(f"unknown subject '{subject}'. {hint}", *place)
            self.check_quantity(quantity, place, may_be_tag=value <= 1)

    def check_quantity(self, quantity: str, place: Place, may_be_tag: bool = False) -> None:
        """A bane of the undead is no fault in a fight without any, so an unknown tag passes."""
        known = [*SHARED_QUANTITIES, *self.quantities]
        if slug(quantity) in map(slug, known):
            return
        if not (may_be_tag and self.has_tags) or is_near_miss(quantity, known):
            raise Fault(f"unknown quantity '{quantity}'. {suggest(quantity, known)}", *place)
