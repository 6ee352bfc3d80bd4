"""Conditions as players write them, on top of those that `describe` writes."""

from typing import Any

from ....phrases.grammar import Rules
from ..parts import Part

IT, UNSAID = "{it}", "{unsaid}"
"""Stand for the subject of a condition, where that is a pronoun or is left out."""
_SUBJECTS = {"self": "self", "his": "self", "it": IT, "ally": "ally", "foe": "foe"}
_SUBJECTS |= {"target": "target", "attacker": "target", "source": "source"}


def _negated(condition: str) -> Part | None:
    plain = not any(sign in condition for sign in "<>= ")
    return Part("if", f"not {condition}") if plain else None


WORDS = {
    "USABLE": "[can] only [usable | use~ | cast | castable | works | available] [it | this]"
    "| (usable | works | available | can (use~ | cast) [it | this]) [only] | requires"
    "| requirement | condition",
}
RULES: Rules = {
    "subject": {"<who> | <who:whose> | <who:person>": lambda who: _SUBJECTS.get(who)},
    "health": {
        "[at] (full | max | maximum) HP | unhurt | unharmed | undamaged": "hp >= 100%",
        "[at | on | has | have | with] <comparison> <share> [POSSESSIVE] [MAX] HP [left]"
        "| [current] HP [fall~ | drop~] <comparison> <share> [[POSSESSIVE] MAX [HP]]"
        "| <comparison> <share> $": lambda comparison, share: f"hp {comparison} {share}%",
        "[at | on | has | have | with] <comparison> <n> HP": (
            lambda comparison, n: f"hp {comparison} {n}"
        ),
        "([at | on] <share> [MAX] HP | HP [at] <share>) or (less | lower | below | under)"
        "| at <share> or (less | lower | below) HP | bloodied": lambda share=50: f"hp <= {share}%",
    },
    "plight": {
        "<health>": lambda health: health,
        "[already] [has | have | suffering [from] | (affected | afflicted) (by | with)] "
        "<known_status>": lambda known_status: known_status,
        "[has | have | with] <comparison> <n> tension": (
            lambda comparison, n: f"tension {comparison} {n}"
        ),
        "hidden | invisible | stealthed | in stealth": "hidden",
    },
    "condition": {
        "[<subject>] <plight>": lambda plight, subject=UNSAID: f"{subject}.{plight}",
        "[<subject>] not <known_status>": (
            lambda known_status, subject=UNSAID: f"not {subject}.{known_status}"
        ),
        "<subject> <tag>": lambda subject, tag: f"{subject}.{tag}",
        "[OWNER] (alone | last (one | ALLY) (standing | alive | left))"
        "| no [other] ALLIES (standing | left | alive | remain)": "allies == 0",
        "[at least] (one | 1 | an | any | another) [other] ALLY [still] (standing | alive"
        "| up | stands)": "allies > 0",
        "[OWNER] outnumbered": "foes > allies + 1",
    },
    "sufferer": {
        "[ONE | any] (FOE | FOES | ALLY | ALLIES | target | targets | anyone | someone"
        "| anything | creature | creatures | those) [who | that | whose] <plight>"
        "| <plight> (FOE | FOES"
        "| target | targets)": lambda plight: f"target.{plight}",
    },
}
PARTS: dict[str, Any] = {
    "^ only (while | when | if) <conditions>": lambda conditions: Part("requires", conditions),
    "only (while | when | if) <conditions>": lambda conditions: Part("if", conditions),
    "USABLE [WHILE] <conditions>": lambda conditions: Part("requires", conditions),
    "USABLE (on | AGAINST | target~ | hit~) <sufferer>": (
        lambda sufferer: Part("requires", sufferer)
    ),
    "USABLE (on | AGAINST) <tag> [FOES]": lambda tag: Part("requires", f"target.{tag}"),
    "^ <tag> immune $ | (no effect | (doesnt | does not) work) (on | AGAINST) <tag>": (
        lambda tag: Part("requires", f"not target.{tag}")
    ),
    "<subject> must [have] <plight>": (
        lambda subject, plight: Part("requires", f"{subject}.{plight}")
    ),
    "WHILE <conditions>": lambda conditions: Part("if", conditions),
    "unless <condition>": _negated,
    "(AGAINST | to | on) <sufferer>": lambda sufferer: Part("if", sufferer),
    "(AGAINST | to) <victim>": lambda victim: Part("if", f"target.{victim}"),
    "<health>": lambda health: Part("if", f"{UNSAID}.{health}"),
    "(from | starting [from | in | on]) round <n> [on | onward | onwards]": (
        lambda n: Part("if", f"round >= {n}")
    ),
    "USABLE (in | on | during) first (round | turn)": Part("requires", "round == 1"),
    "(for | in | during) first <n> TURNS [[EACH] FIGHT]": lambda n: Part("if", f"round <= {n}"),
    "(in | on | during) first (round | turn) [[EACH] FIGHT]": Part("if", "round == 1"),
}
