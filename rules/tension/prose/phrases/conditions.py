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
    "span_of_fight": {"[in] this (round | turn)": "", "[in] [this] FIGHT": "round == 1 and "},
    "health": {
        "[at] (full | max | maximum) HP | unhurt | unharmed | undamaged": "hp >= 100%",
    },
    "plight": {
        "(has | have | with | suffering [from] | under) [any] [negative | bad] (status [effect"
        "| ailment] | ailment | debuff) [on it]"
        "| afflicted | debuffed": "afflicted",
        "hidden | invisible | stealthed | in stealth": "hidden",
    },
    "condition": {
        "[<subject>] <plight>": lambda plight, subject=UNSAID: f"{subject}.{plight}",
        "[<subject>] not <known_status>": (
            lambda known_status, subject=UNSAID: f"not {subject}.{known_status}"
        ),
        "[OWNER] (alone | last (one | ALLY) (standing | alive | left))"
        "| no [other] ALLIES (standing | left | alive | remain)": "allies == 0",
        "[at least] (one | 1 | an | any | another) [other] ALLY [still] (standing | alive"
        "| up | stands)": "allies > 0",
        "[OWNER] outnumbered": "foes > allies + 1",
    },
}
PARTS: dict[str, Any] = {
    "(USABLE (on | AGAINST) | only (affects | hits | harms | hurts)) <victims> [only]"
    "| ^ <victims> only $": (lambda victims: Part("requires", any_of(victims))),
    "unless <condition>": _negated,
    "(AGAINST | to) <victims>": lambda victims: Part("if", any_of(victims)),
}
