"""Psy's powers and characters in plain words, and a power read back from a player's words."""

import re
from dataclasses import replace
from functools import cache
from typing import Any

from ..encounter import Goal
from ..errors import InputError
from ..files.document import Document
from ..files.library import Library
from ..limits import MAX_NAME
from ..phrases.conditions import condition_in_words, goal_in_words
from ..phrases.grammar import Grammar, words_of
from ..phrases.naming import name_in_words, split_name
from ..phrases.quoting import as_name
from ..phrases.scanning import Scan
from ..phrases.tokens import CLAUSE_ENDS, DICE, NUMBER
from ..readings import reading_key
from ..sheets import ReadLine
from ..wording import counted, keys_in_words
from .encounter import Power, PsyCombatant, difficulty_in_words

_SOFT = words_of("a an the is of it its his her their my : = and")
_RULE_WORDS = words_of(
    "level heal~ ward~ shield~ pin pins harm injury injuries scratch~ uses once twice turn turns "
    "round rounds % damage mental mind undiscovered only cannot not if unless"
)
_BY_THOUGHT = re.compile(r"\bwith (?:his|her|my|their) mind\b")
"""Every power is used so."""
_EXAMPLE = "write, for example, 'level 3, mental, targets the mind' or 'level 2, heals 3'"
_RANKS = {
    1: "very easy | freshly learned | 1 | i",
    2: "easy | 2 | ii",
    3: "medium | average | 3 | iii",
    4: "difficult | hard | 4 | iv",
    5: "arduous | mastered | 5 | v",
}


def describe(entry: Any, named: bool = True) -> str:
    if isinstance(entry, str):
        return condition_in_words(entry, "it")
    if isinstance(entry, Goal):
        return goal_in_words(entry.condition, entry.wins)
    if not isinstance(entry, Power | PsyCombatant):
        return keys_in_words(entry.as_data(), named)
    words = _power(entry) if isinstance(entry, Power) else _character(entry)
    return f"{name_in_words(entry.name)}: {words}" if named else words


def _power(power: Power) -> str:
    said = [
        (power.level > 1 or not power.undiscovered) and f"level {power.level}",
        power.undiscovered and "undiscovered",
        power.mental and "needs mental force",
        power.targets == "mind" and "targets the mind",
        power.pins and "pins",
        power.heals and f"heals {power.heals} harm",
        power.wards and f"wards off {power.wards} harm",
        power.uses and counted(power.uses, "use"),
    ]
    return ", ".join(part for part in said if isinstance(part, str))


def _character(who: PsyCombatant) -> str:
    said = [
        f"physically {difficulty_in_words(who.physical)}",
        f"mentally {difficulty_in_words(who.mental)}",
        who.injuries and counted(who.injuries, "injury", "injuries"),
        *(f"power {as_name(power.name)} ({_power(power)})" for power in who.powers),
        who.arrives and f"arrives when {condition_in_words(who.arrives, 'it')}",
    ]
    return "; ".join(part for part in said if isinstance(part, str))


@cache
def grammar() -> Grammar:
    built = Grammar(_SOFT)
    built.add("n", {"<number>": lambda number: int(number) if number % 1 == 0 else None})
    built.add_meanings("word_rank", _RANKS)
    built.add(
        "rank",
        {
            "<a:word_rank> '(' <b:word_rank> ['/' 5] ')'": lambda a, b: a if a == b else None,
            "<a:word_rank> [('/' | out) 5]": lambda a: a,
            "<a:n>": lambda a: a if 1 <= a <= 5 else None,
        },
    )
    built.add_words(HARM="harm | damage | points", FIGHT="(per | a | each | '/') (fight | battle)")
    built.add(
        "detail",
        {
            "[power] (level | lvl | lv | rank) ['.' | '–'] <rank> | ^ <rank> $": (
                lambda rank: {"level": rank}
            ),
            "undiscovered | not [yet] discovered": {"undiscovered": True},
            "[needs | requires | uses | takes] mental (force | effort) | ^ mental [power] $": {
                "mental": True
            },
            "(target~ | attack~ | hit~ | affect~ | strike~) (mind | minds) | mind attack": {
                "targets": "mind"
            },
            "(target~ | attack~ | hit~) body | ^ physical $": {"targets": "body"},
            "[can] (pin | pins) [target | foe | enemy | them] [down]": {"pins": True},
            "(heal~ | mend~) [ally] [for] <n> [HARM]": lambda n: {"heals": n},
            "(ward~ [off] | shield~ [for] | block~ | absorb~ | stop~) <n> [HARM]": (
                lambda n: {"wards": n}
            ),
            "<n> (use | uses | times) [FIGHT] | uses <n>": lambda n: {"uses": n},
            "described as <quoted>": lambda quoted: {"description": quoted},
            "once FIGHT": {"uses": 1},
            "twice FIGHT": {"uses": 2},
        },
    )
    built.add(
        "difficulty",
        {
            "(physical | physically | phys) [difficulty] ['–'] <rank>"
            "| <rank> (physical | physically)": lambda rank: {"physical": rank},
            "(mental | mentally) [difficulty] ['–'] <rank> | <rank> (mental | mentally)": (
                lambda rank: {"mental": rank}
            ),
            "both <rank> | physically mentally <rank>": (
                lambda rank: {"physical": rank, "mental": rank}
            ),
            "injuries ['–'] <n> | <n> (injury | injuries)": lambda n: {"injuries": n},
            "^ (difficulty | difficulties)": {},
        },
    )
    return built


def read_power(number: int, text: str, library: Library) -> ReadLine:
    name, data, unread, flavour = words_of_power(text)
    kept = f"'{name}' is kept, but not simulated"
    line = ReadLine(number, text, shelf="powers")
    if mended := library.readings.get(reading_key(text), ("", None))[1]:
        # The player's own words go with it, to wherever the character is written.
        data, flavour = mended | {"description": split_name(text).rest.lstrip(" :-–—")[:10_000]}, []
    elif "level" not in data and not data.get("undiscovered"):
        return replace(line, warnings=(f"{kept}: it has no level from 1 to 5; {_EXAMPLE}",))
    elif unread:
        cause = f"'{unread[0][:100]}' is not understood, and may change what it does; {_EXAMPLE}"
        return replace(line, warnings=(f"{kept}: {cause}",))
    written = {"name": name, "level": 1, "description": ", ".join(flavour)[:10_000]} | data
    try:
        power = Power.read(Document(written, kept))
    except InputError as error:
        return replace(line, warnings=(str(error),))
    warnings = tuple(f"{name}: '{words[:100]}' is taken for description" for words in flavour[:4])
    said = describe(power) + " (the game master's reading)" * bool(mended)
    return replace(line, description=said, warnings=warnings, entry=power, is_mended=bool(mended))


def words_of_power(text: str) -> tuple[str, dict[str, Any], list[str], list[str]]:
    """Its name, the keys that were read, the clauses that may be rules, and its description."""
    name, rest, _ = split_name(text)
    if not rest and name[-2:-1] == " " and name[-1] in "12345":  # as in `Telekinesis 3`
        name, rest = name[:-2], name[-1]
    scan = Scan(grammar(), rest)
    data: dict[str, Any] = {}
    used: set[int] = set()
    for start, end, detail in scan.cover("detail"):
        if all(data.get(key, value) == value for key, value in detail.items()):
            data |= detail
            used |= set(range(start, end))
    return name[: MAX_NAME + 1], data, *_leftovers(scan, used)


def _leftovers(scan: Scan, used: set[int]) -> tuple[list[str], list[str]]:
    """The clauses with an unused number or word of the rules, and those that are flavour."""
    clauses: list[list[int]] = [[]]
    for at, token in enumerate(scan.tokens):
        if token.key in CLAUSE_ENDS and at not in used:
            clauses.append([])
        else:
            clauses[-1].append(at)
    unread, flavour = [], []
    for clause in clauses:
        spare = [scan.tokens[at] for at in clause if at not in used]
        if not (spare := [token for token in spare if token.key not in _SOFT]):
            continue
        words = scan.text[scan.tokens[clause[0]].start : scan.tokens[clause[-1]].end].lstrip(": ")
        said = set(_BY_THOUGHT.sub("", " ".join(scan.tokens[at].key for at in clause)).split())
        is_rule = any(one.kind in (NUMBER, DICE) or one.key in _RULE_WORDS & said for one in spare)
        (unread if is_rule or not used.isdisjoint(clause) else flavour).append(words)
    return unread, flavour
