"""Checks that the names in an encounter's conditions and amounts stand for something."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from ..errors import suggest
from ..files.document import Place
from ..files.model import Fault
from ..files.names import as_key, slug
from .amounts import ROLES, TALLIED, Asked, asked_by, parse_amount
from .conditions import SHARED_QUANTITIES, SUBJECTS, Condition, asked_in, parse_test, tests_in


def is_near_miss(word: str, known: Iterable[str]) -> bool:
    return bool(get_close_matches(as_key(word), map(as_key, known), n=1, cutoff=0.8))


@dataclass(frozen=True)
class KnownNames:
    combatants: Collection[str]
    quantities: Collection[str]
    """The ruleset's own, and the encounter's statuses, tags and elements."""
    statuses: Sequence[str] = ()
    has_tags: bool = False
    has_roles: bool = False

    def check_condition(self, text: str | None, place: Place) -> None:
        for test in tests_in(parse_test(text)) if text else ():
            is_flag = isinstance(test, Condition) and test.value <= 1
            for asked in asked_in(test):
                self._check(asked, place, is_flag)

    def check_amount(self, written: int | str, place: Place) -> None:
        for asked in asked_by(parse_amount(written)):
            self._check(asked, place, may_be_tag=False)

    def _check(self, asked: Asked, place: Place, may_be_tag: bool) -> None:
        """A bane of the undead is no fault in a fight without any, so an unknown tag passes."""
        subject, quantity = asked
        subjects = [*SUBJECTS, *TALLIED, *(ROLES if self.has_roles else ())]
        is_named = slug(subject or "") in map(slug, self.combatants)
        if subject is None or (subject == "action" and self.has_roles and not is_named):
            return
        if subject not in subjects and not is_named:
            if subject in ROLES:
                raise Fault(f"'{subject}' has no meaning here: no effect is under way", *place)
            hint = suggest(subject, [*subjects, *self.combatants])
            raise Fault(f"unknown subject '{subject}'. {hint}", *place)
        known = [*SHARED_QUANTITIES, *self.quantities]
        if quantity in map(as_key, known) or slug(quantity) in map(slug, self.statuses):
            return
        if "_or_" in quantity:
            cause = f"whose '{quantity.rpartition('_or_')[2]}'? Each side of `or` says whose it is"
            raise Fault(cause, *place)
        may_be_tag |= subject in ("count foe", "count ally")
        if not (may_be_tag and self.has_tags) or is_near_miss(quantity, known):
            raise Fault(f"unknown quantity '{quantity}'. {suggest(quantity, known)}", *place)
