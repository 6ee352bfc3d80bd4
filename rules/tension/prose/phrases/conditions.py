"""Phrases for conditions, in the ways that players put them."""

from typing import Any

from ....phrases.conditions import add_conditions
from ....phrases.grammar import Grammar
from ..facts import Fact

UNSAID = "{unsaid}"
"""The subject of a condition that names nobody, or only `it`."""
_SUBJECTS = {"self": "self", "it": UNSAID, "ally": "ally", "foe": "foe"}
_SUBJECTS |= dict.fromkeys(("target", "attacker"), "target")


def add_to(grammar: Grammar) -> None:
    grammar.add("subject", {"<who>": lambda who: _SUBJECTS.get(who)})
    grammar.add("state", {"[already] (<s:known_status> | <s:tag>)": lambda s: s})
    grammar.add_meanings("state", {"hidden": "invisible | stealthed", "shield": "shielded"})
    add_conditions(grammar)
    grammar.add("line", {"<share> [MAX HP | HP]": lambda share: f"{share}%", "<n> HP": _number})
    grammar.add(
        "level",
        {
            "[at | on | with | has | have] <comparison> <line> [left | remaining]"
            "| HP [FALLS] <comparison> (<line> | <line:n>)": (
                lambda comparison, line: f"hp {comparison} {line}"
            ),
            "[at | on | with | has | have | HP at] <line> or (less | lower | below | under) [HP]": (
                lambda line: f"hp <= {line}"
            ),
            "[at | on | with | has | have | HP at] <line> or (more | higher | above) [HP]": (
                lambda line: f"hp >= {line}"
            ),
            "[at | on | with | has | have] (full | max) HP | HP full | unhurt | uninjured": (
                "hp >= 100%"
            ),
        },
    )
    grammar.add_words(
        FALLS="[has | have] (drop~ | fall~ | fallen | dip~ | go~ | get~ | brought | reduced)",
        USE="use~ | cast | works | activated | target~ | hit~ | affect~",
        USABLE="[can | may] (only USE [this | it] | USE [this | it] only) | only | require~ | need~"
        "| [only] (usable | castable | available) [only] | (can | may) (use~ | cast) [this | it]",
    )
    grammar.add(
        "condition",
        {
            "[<subject>] [already] <level>": lambda level, subject=UNSAID: f"{subject}.{level}",
            "my <level>": lambda level: f"self.{level}",
            "<state:known_status> | <state:unseen>": lambda state: f"{UNSAID}.{state}",
            "<subject> (has | have) [already] <known_status>": (
                lambda subject, known_status: f"{subject}.{known_status}"
            ),
            "<subject> (has | have) <comparison> <n> <asked>": (
                lambda subject, comparison, n, asked: f"{subject}.{asked} {comparison} {n}"
            ),
        },
    )
    grammar.add("unseen", {"hidden | invisible | stealthed": "hidden", "shielded": "shield"})
    grammar.add("victim_word", {"[any] <who> [who | that | whose]": _victim})
    grammar.add("fact", _facts())


def _number(n: int) -> str:
    return str(n)


def _victim(who: str) -> bool | None:
    return who in ("target", "foe", "ally", "some foes", "some allies") or None


def _facts() -> dict[str, Any]:
    def crossing(level: str, subject: str = "self") -> list[Fact] | None:
        event = Fact("when", {"when": "hurt"})
        return [event, Fact("if", f"self.{level}")] if subject in ("self", UNSAID) else None

    def first_crossing(**found: Any) -> list[Fact] | None:
        facts = crossing(**found)
        return facts and [*facts, Fact("key", {"uses": 1})]

    of_target = (
        "<:victim_word> (<level> | <level:known_status>) | <level:known_status> <:victim_word>"
    )
    return {
        "WHILE <conditions>": lambda conditions: Fact("if", conditions),
        "USABLE [WHILE] <conditions> | [<subject>] must <level>": (
            lambda conditions="", level="", subject=UNSAID: Fact(
                "requires", conditions or f"{subject}.{level}"
            )
        ),
        f"USABLE [on | against | at] ({of_target})": (
            lambda level: Fact("requires", f"target.{level}")
        ),
        f"(on | against | vs | to) ({of_target})": lambda level: Fact("if", f"target.{level}"),
        "(WHEN | once) [<subject>] [HP] [first] FALLS [to] <level>": crossing,
        "[for] first time [EACH FIGHT] [<subject>] [HP] FALLS [to] <level>": first_crossing,
        "^ <level>": lambda level: Fact("if", f"{UNSAID}.{level}"),
        "<level> $": lambda level: Fact("if", f"{UNSAID}.{level}") if "100%" not in level else None,
        "(in | on | during | for) first (round | turn) [FIGHT]": lambda: Fact("if", "round == 1"),
        "(from | starting [in | on | from]) round <n> [on | onward | onwards]": (
            lambda n: Fact("if", f"round >= {n}")
        ),
        "after round <n>": lambda n: Fact("if", f"round > {n}"),
    }
