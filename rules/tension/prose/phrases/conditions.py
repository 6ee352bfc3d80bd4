"""Conditions as players write them, on top of those that `describe` writes."""

from typing import Any

from ....phrases.grammar import Rules
from ..parts import Part
from .nouns import any_of

IT, UNSAID = "{it}", "{unsaid}"
"""Stand for the subject of a condition, where that is a pronoun or is left out."""
_SUBJECTS = {"self": "self", "his": "self", "it": IT, "ally": "ally", "foe": "foe"}
_SUBJECTS |= {"target": "target", "attacker": "target", "source": "source"}


def _negated(condition: str) -> Part | None:
    plain = not any(sign in condition for sign in "<>= ")
    return Part("if", f"not {condition}") if plain else None


RULES: Rules = {
    "subject": {"<who> | <who:whose> | <who:person>": lambda who: _SUBJECTS.get(who)},
    "condition": {
        "[<subject>] <plight>": lambda plight, subject=UNSAID: f"{subject}.{plight}",
        "[<subject>] not <known_status>": (
            lambda known_status, subject=UNSAID: f"not {subject}.{known_status}"
        ),
    },
}
PARTS: dict[str, Any] = {
    "(USABLE (on | AGAINST) | only (affects | hits | harms | hurts)) <victims> [only]"
    "| ^ <victims> only $": (lambda victims: Part("requires", any_of(victims))),
    "unless <condition>": _negated,
    "(AGAINST | to) <victims>": lambda victims: Part("if", any_of(victims)),
}
