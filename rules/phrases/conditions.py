"""Conditions and goals in plain words, and the phrases that read those words back."""

import re
from typing import Any

from ..files.names import as_key
from ..language.amounts import TALLIED, Amount, Asked, Roll
from ..language.conditions import EVERY, Comparison, Condition, Test, parse_test
from .grammar import Grammar
from .quoting import as_name

_SUBJECTS = {"target": "the target", "ally": "an ally", "foe": "a foe"}
_SUBJECTS |= {"source": "the source", "other": "the other one"}
_FACTS = {"cost": "cost", "paid": "charges paid", "id": "identity", "element": "element"}
_FACTS["roll"] = "roll to hit"
_COMPARISONS = {"<": "below", "<=": "at most", "==": "exactly", "!=": "not", ">=": "at least"}
_COMPARISONS[">"] = "above"
_SIGNS = {"+": "{} + {}", "-": "{} minus {}", "*": "{} times {}", "/": "{} divided by {}"}
_SIGNS |= {"min": "the lesser of {} and {}", "max": "the greater of {} and {}"}
_ROUNDS = {"<": "before round {}", "<=": "round {} or earlier", "==": "round {}"}
_ROUNDS |= {"!=": "not round {}", ">=": "round {} or later", ">": "past round {}"}
_COUNTS = _COMPARISONS | {"<": "fewer than", ">": "more than", "!=": "other than"}
_GROUPS = {"party": "of the party", "enemies": "of the enemies"}
_GROUPS |= {"allies": "of its allies", "foes": "of its foes"}
_TITLES = {"hp": "HP", "max_hp": "max HP", "lost_hp": "lost HP", "magic_resist": "Magic Resist"}
_TITLES |= {"body": "Body", "mind": "Mind", "armor": "Armor"}
_TITLES |= {stat: stat.upper() for stat in ("dex", "wis", "spd", "cha")}
_NUMBERS = ("shield", "tension", "charges", "actions", "cover", "harm", "injuries", "scratches")
_TITLES |= {word: word for word in (*_NUMBERS, "level", "physical", "mental")}
_TITLES |= {"id": "identity", "weapon_power": "weapon power"}
_AS_NUMBERS = {"hp": "current HP", "shield": "current shield"}
_AS_NUMBERS |= {"afflicted": "count of ailments", "boosted": "count of boosts"}
_NOBODY = {"health", "life", "mana", *map(str.lower, _TITLES.values())}
_IDENTITY = "'s identity"
_STATES = ("down", "blocking", "evading", "guarded", "hidden", "boosted", "afflicted", "pinned")
_STATE_WORDS = {state: state for state in _STATES}
_STATE_WORDS |= {"winding": "winding up", "hazard": "in a hazard", "fled": "gone from the fight"}


def as_typed(key: str, text: str) -> str:
    """A name that parsing has put in lower case, as the text spells it."""
    found = re.search(r"[\s_-]+".join(map(re.escape, re.split("[ _]", key))), text, re.I)
    return found[0] if found else key


def quantity_in_words(quantity: str, text: str) -> str:
    """What is not one of the rules' numbers is a status, which counts its stacks."""
    name = as_typed(quantity, text)
    return _TITLES.get(quantity) or f"stacks of {as_name(name[:1].upper() + name[1:])}"


def condition_in_words(text: str, owner: str = "its owner", statuses: tuple[str, ...] = ()) -> str:
    """`owner` is what `self` is called, and `statuses` are those that need no capital to be one."""

    def said(test: Test, inner: bool = True) -> str:
        if isinstance(test, Condition):
            return _in_words(test, text, owner, statuses)
        if isinstance(test, Comparison):
            left, right = (amount_in_words(side, text, owner) for side in (test.left, test.right))
            if all(side.endswith(_IDENTITY) for side in (left, right)) and test.comparison in (
                "==",
                "!=",
            ):
                left, right = (side.removesuffix(_IDENTITY) for side in (left, right))
                return f"{left} is {'not ' * (test.comparison == '!=')}{right}"
            return f"{left} is {_COMPARISONS[test.comparison]} {right}"
        if test.word in ("no", "every"):
            return re.sub(r"\ban? (?=foe|ally)", f"{test.word} ", said(test.parts[0]), count=1)
        if test.word == "not":
            return f"it is not so that {said(test.parts[0])}"
        joined = f" {test.word} ".join(map(said, test.parts))
        return f"({joined})" if inner else joined

    return said(parse_test(text), inner=False)


def amount_in_words(amount: Amount, text: str, owner: str) -> str:
    """`text` is where it is written."""

    def said(part: Amount, inner: bool = True) -> str:
        if isinstance(part, int | Roll):
            return str(part) if isinstance(part, int) else f"{part.dice}d{part.sides}"
        if isinstance(part, Asked):
            return _asked_in_words(part, text, owner)
        if part.sign == "%":
            share = {"100": "", "50": "half "}.get(said(part.left), f"{part.left}% of ")
            return share + said(part.right)
        if part[:2] == ("-", 0):
            return f"minus {said(part.right)}"
        # Words have no precedence but their order, so only a leading sum or product goes bare.
        first = getattr(part.left, "sign", None)
        bare = first in ("*", "/") or (first in ("+", "-") and part.sign in ("+", "-"))
        words = _SIGNS[part.sign].format(said(part.left, inner=not bare), said(part.right))
        return f"({words})" if inner else words

    return said(amount, inner=False)


def _asked_in_words(asked: Asked, text: str, owner: str) -> str:
    subject, quantity = asked
    if subject is None:
        return (
            f"the number {_GROUPS[quantity]} standing" if quantity in _GROUPS else f"the {quantity}"
        )
    if subject in TALLIED:
        how, group = TALLIED[subject]
        group, what = f"{'foes' if group == 'foe' else 'allies'}", quantity_in_words(quantity, text)
        if how == "count":
            state = _STATE_WORDS.get(quantity)
            return f"the number of {group} " + (f"who are {state}" if state else f"with any {what}")
        return f"the {how} {what} among {group}"
    if subject == "action":
        word = as_typed(quantity, text)
        return f"the action's {_FACTS[quantity]}" if quantity in _FACTS else f"(1 if it is {word})"
    what = _AS_NUMBERS.get(quantity)
    return f"{_who(subject, text, owner)}'s {what or quantity_in_words(quantity, text)}"


def _who(subject: str, text: str, owner: str) -> str:
    return (_SUBJECTS | {"self": owner}).get(subject) or as_name(as_typed(subject, text))


def _in_words(one: Condition, text: str, owner: str, statuses: tuple[str, ...]) -> str:
    subject, quantity, comparison, value, percent = one
    if comparison == EVERY:
        return f"the round is a multiple of {value}"
    if subject is None and quantity == "round":
        return f"it is {_ROUNDS[comparison].format(value)}"
    if subject is None and quantity == "damage":
        return f"the damage is {_COMPARISONS[comparison]} {value}"
    if subject is None:
        count = "none" if (comparison, value) == ("==", 0) else f"{_COUNTS[comparison]} {value}"
        return f"{count} {_GROUPS[quantity]} {'is' if value < 2 else 'are'} standing"
    if subject == "action" and quantity not in _FACTS and value == 0 and comparison in (">", "=="):
        return f"the action is {'' if comparison == '>' else 'not '}{as_typed(quantity, text)}"
    if subject == "action" or subject in TALLIED:
        asked = _asked_in_words(Asked(subject, quantity), text, owner)
        return f"{asked} is {_COMPARISONS[comparison]} {value}"
    who = _who(subject, text, owner)
    if (quantity, value) == ("acted", 0) and comparison in (">", "=="):
        return f"{who} has {'' if comparison == '>' else 'not yet '}acted this round"
    if value == 0 and comparison in (">", "==") and quantity not in _TITLES:
        name, holds = as_typed(quantity, text), comparison == ">"
        if quantity in statuses or (name[:1].isupper() and quantity not in _STATE_WORDS):
            return f"{who} has {'' if holds else 'no '}{as_name(name[:1].upper() + name[1:])}"
        state = _STATE_WORDS.get(quantity) or f"tagged {name if name.isalpha() else as_name(name)}"
        return f"{who} is {'' if holds else 'not '}{state}"
    asked = quantity_in_words(quantity, text)
    return f"{who}'s {asked} is {_COMPARISONS[comparison]} {value}{'%' * percent}"


def goal_in_words(condition: str, wins: str) -> str:
    winners = "the party wins" if wins == "party" else "the enemies win"
    return f"{winners} if {condition_in_words(condition)}"


def add_conditions(grammar: Grammar) -> None:
    """The rules `conditions` and `goal`. The grammar must have the rules `n` and `subject`."""
    grammar.add_meanings(
        "comparison",
        {
            "<=": "at most | at or (below | under) | no more than | '<='",
            ">=": "at least | at or (above | over) | no less than | '>='",
            "<": "below | under | beneath | (less | lower | fewer) than | '<'",
            ">": "above | over | (more | higher | greater) than | '>'",
            "==": "exactly | '=='",
            "!=": "not | other than | '!='",
        },
    )
    grammar.add_meanings("asked", {key: title.lower() for key, title in _TITLES.items()})
    grammar.add("asked", {"stacks <name>": lambda name: name})
    grammar.add_meanings("state", _STATE_WORDS)
    grammar.add("state", {"tagged (<word> | <word:name>)": lambda word: as_key(word)})
    grammar.add_meanings("side", {side: side for side in _GROUPS})
    grammar.add("subject", {"<name>": lambda name: None if name.lower() in _NOBODY else name})
    grammar.add("condition", _patterns())
    grammar.add("conditions", {"<condition> {and <more:condition>}": _joined})
    grammar.add(
        "goal",
        {
            "<side> (win | wins) (if | when | once) <conditions>": (
                lambda side, conditions: {"if": conditions, "wins": side}
            )
        },
    )


def _joined(condition: str, more: tuple[str, ...] = ()) -> str:
    return " and ".join([condition, *more])


def _patterns() -> dict[str, Any]:
    def rounds(comparison: str) -> Any:
        return lambda n: f"round {comparison} {n}"

    def compared(subject: str, asked: str, comparison: str, n: int, sign: str = "") -> str:
        return f"{subject}.{asked} {comparison} {n}{sign}"

    return {
        "round multiple <n>": lambda n: f"every {n} rounds",
        "[it] round <n> or (later | after)": rounds(">="),
        "[it] round <n> or (earlier | before)": rounds("<="),
        "[it] (past | after) round <n>": rounds(">"),
        "[it] before round <n>": rounds("<"),
        "[it] not round <n>": rounds("!="),
        "[it] round <n>": rounds("=="),
        "damage <comparison> <n>": lambda comparison, n: f"damage {comparison} {n}",
        "(none | no) <side> [left] standing": lambda side: f"{side} == 0",
        "<comparison> <n> <side> [left] standing": (
            lambda comparison, n, side: f"{side} {comparison} {n}"
        ),
        "<subject> <asked> <comparison> <n> %": lambda **found: compared(**found, sign="%"),
        "<subject> <asked> <comparison> <n>": compared,
        "<subject> <state> | <subject> has <state:name>": (
            lambda subject, state: f"{subject}.{state}"
        ),
        "<subject> not <state> | <subject> has no <state:name>": (
            lambda subject, state: f"not {subject}.{state}"
        ),
    }
