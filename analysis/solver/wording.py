"""Strategies in a designer's words."""

import re

from ...rules.wording import capital
from .strategies import ATTACK, TACTICIAN, ScriptRule, Strategy, as_tactic

_AGENTS = {
    ATTACK: "Always attack.",
    TACTICIAN: "Weigh every action, as the tactician agent does.",
    "greedy": "Take whatever does the most damage or healing.",
    "auto": "Follow the tactics and personas in the file.",
}
_VERBS = {"cast": "cast", "skill": "use", "item": "use", "equip": "use", "interact": "try"}
_CONDITIONS = {
    r"self\.tension < 1": "at no Tension",
    r"self\.tension < (\d+)": r"below \1 stacks",
    r"self\.actions == 1": "with a turn's last action",
    r"self\.hp < (.+)": r"when below \1 HP",
    r"target\.hp < (.+)": r"if that one is below \1 HP",
    r"ally\.hp < (.+)": r"when an ally is below \1 HP",
    r"\w+\.charges < (\d+)": r"at fewer than \1 charges",
    r"target\.(physical|mental) < (\d)": r"on a foe whose \1 rank is below \2",
    r"round == 1": "in round 1",
    r"not target\.guarded": "is not guarded",
    r"not \w+\.boosted": "unless it is in effect already",
    r"not (?:target|self)\.(.+)": r"unless \1 is in effect already",
    r"not foe\.(.+)": r"while any foe is free of \1",
}


def sentence(strategy: Strategy) -> str:
    rules = strategy.rules
    if not rules:
        return _AGENTS[strategy.agent]
    clauses = [_clause(rule) for rule in rules]
    if rules[-1] != ScriptRule("attack", None, rules[-1].target):
        clauses.append("attack" if strategy.agent == ATTACK else "play as the tactician would")
    text = "; otherwise ".join(clauses)
    return f"{capital(text)}."


def _clause(rule: ScriptRule) -> str:
    tactic = as_tactic(rule)
    action = f"{_VERBS[tactic.verb]} {tactic.ability}" if tactic.ability else rule.do
    words = [
        f"have {rule.role}" if rule.role else "",
        re.sub("^tension$", "build Tension", action),
    ]
    if rule.target:
        whom = f"the {rule.target}" if tactic.pick else rule.target
        on = "" if rule.do in ("attack", "guard") else "on "
        words.append(on + ("oneself" if whom == "self" else whom))
    if rule.condition:
        tests = re.split(r" and (?=(?:not )?(?:target|self)\.)", rule.condition)
        words.append(" and ".join(map(_condition, tests)))
    return " ".join(filter(None, words))


def _condition(text: str) -> str:
    matches = ((re.fullmatch(pattern, text), words) for pattern, words in _CONDITIONS.items())
    return next((match.expand(words) for match, words in matches if match), f"if {text}")
