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
        "[has | have | with | at] (<comparison> <n> | <n> (+"
        "| or more)) [stacks] tension [stacks]": (
            lambda n, comparison=">=": f"tension {comparison} {n}"
        ),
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
        "<subject> NOT_YET (acted | moved | gone | (had | taken) [POSSESSIVE] turn) [yet] "
        "<period:span_of_fight> [yet]": lambda subject, period: f"{period}not {subject}.acted",
        "<subject> <stat> (lower | less | below) [than] (mine | yours | MY <:stat>)": (
            lambda subject, stat: f"{subject}.{stat} < self.{stat}"
        ),
        "<subject> slower than ME": lambda subject: f"{subject}.spd < self.spd",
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
    "(USABLE (on | AGAINST) | only (affects | hits | harms | hurts)) <victims> [only]"
    "| ^ <victims> only $": (lambda victims: Part("requires", any_of(victims))),
    "^ [ONE] <tag> (target | FOE | creature)": lambda tag: [
        Part("requires", f"target.{tag}"),
        Part("who", who="foe"),
    ],
    "[to | on] all <tag> [FOES]": lambda tag: [
        Part("aim", who="foes"),
        Part("requires", f"target.{tag}"),
    ],
    "^ <tag> immune $ | (no effect | (doesnt | does not | wont) work | useless | fails) (on"
    "| AGAINST) <tag>"
    "| (doesnt | does not) affect <tag> | ^ <tag> unaffected $ | ^ not (on | AGAINST) <tag> $": (
        lambda tag: Part("requires", f"not target.{tag}")
    ),
    "<subject> must [have] <plight>": (
        lambda subject, plight: Part("requires", f"{subject}.{plight}")
    ),
    "unless <condition>": _negated,
    "(AGAINST | to) <victims>": lambda victims: Part("if", any_of(victims)),
    "<health>": lambda health: Part("if", f"{UNSAID}.{health}"),
    "(from | starting [from | in | on]) round <n> [on | onward | onwards]": (
        lambda n: Part("if", f"round >= {n}")
    ),
    "(for | in | during) first <n> TURNS [[EACH] FIGHT]": lambda n: Part("if", f"round <= {n}"),
}
