"""The parts that phrases are made of: numbers, people, statuses, kinds and amounts."""

from fractions import Fraction
from typing import Any

from ....files.names import as_key
from ....phrases.grammar import Grammar
from .. import vocabulary
from ..facts import Fact

RECIPIENT, UNSURE = "{recipient}", "{unsure}"
"""In an amount, these stand for whoever it is applied to; `his` may mean the user instead."""


def add_to(grammar: Grammar) -> None:
    grammar.add_words(**vocabulary.WORDS)
    for rule, meanings in {
        "who": vocabulary.WHO,
        "attribute": vocabulary.ATTRIBUTES,
        "known_status": vocabulary.STATUSES,
        "status_verb": vocabulary.STATUS_VERBS,
        "degree": vocabulary.DEGREES,
        "damage_type": vocabulary.DAMAGE_TYPES,
        "action": vocabulary.ACTIONS,
        "element": {word: word for word in vocabulary.ELEMENTS},
        "tag": {word: f"{word} | {word}s" for word in vocabulary.TAGS},
    }.items():
        grammar.add_meanings(rule, meanings)
    _add_numbers(grammar)
    _add_kinds(grammar)
    _add_amounts(grammar)


def several(first: Any, more: list[Any] | None = None) -> list[Any]:
    return [first, *(more or ())]


def _whole(number: Fraction) -> int | None:
    return int(number) if number.denominator == 1 else None


def _add_numbers(grammar: Grammar) -> None:
    grammar.add("n", {"<number>": _whole})
    grammar.add("signed", {"(+ | plus) <n>": lambda n: n, "('-' | minus) <n>": lambda n: -n})
    grammar.add("integer", {"<n>": lambda n: n, "'-' <n>": lambda n: -n})
    grammar.add_words(PERCENT="% | percent | pct | per cent", IS="'–' | at | to", X="x | times")
    grammar.add("percent", {"<n> PERCENT": lambda n: n})
    grammar.add("share", {"<percent>": lambda percent: percent})
    grammar.add_meanings(
        "share",
        {
            50: "[one] half | 1 '/' 2",
            25: "[one] (quarter | fourth) | 1 '/' 4",
            75: "three quarters | 3 '/' 4",
            33: "[one] third | 1 '/' 3",
            20: "[one] fifth | 1 '/' 5",
            10: "[one] tenth | 1 '/' 10",
        },
    )
    grammar.add("times", {"once": 1, "twice": 2, "thrice": 3, "<n> (X | time)": lambda n: n})
    grammar.add(
        "turns",
        {
            "[next] <n> TURNS": lambda n: n,
            "(a | next | single) [full | whole] (turn | round)": 1,
        },
    )
    grammar.add(
        "factor",
        {
            "<share> (more | extra | bonus | additional | increased) | + <share>": (
                lambda share: 100 + share
            ),
            "(extra | additional) <share>": lambda share: 100 + share,
            "<share> (less | reduced | fewer) | '-' <share>": (
                lambda share: 100 - share if share <= 100 else None
            ),
            "(double | doubled | twice) [as much]": 200,
            "(triple | tripled | thrice) [as much]": 300,
            "quadruple": 400,
            "half again [as much] | one and half times": 150,
            "no | zero": 0,
            "<number> X [as much] | x <number>": lambda number: _whole(number * 100),
            "[only] <share> [as much] | [only] halved": lambda share=50: share,
        },
    )


def _add_kinds(grammar: Grammar) -> None:
    grammar.add_words(SOURCES="STRIKE | DAMAGE | sources | weapons | spells | magic | element")
    grammar.add(
        "kind",
        {
            "spell | spells": "spell",
            "(<k:element> | <k:damage_type>) [based | elemental] [SOURCES]": lambda k: k,
            "(melee | close range) [SOURCES]": "melee",
            "ranged [SOURCES] | projectiles | arrows | range": "ranged",
            "(all | any | every) (SOURCES | source) | everything": "all",
            "kind <quoted>": lambda quoted: as_key(quoted),
        },
    )
    grammar.add("kinds", {"<first:kind> {OR <more:kind>}": several})
    grammar.add(
        "victim",
        {
            "(<k:tag> | <k:element>) [FOES | FOE | targets | creatures | types]": lambda k: k,
            "(those | targets | FOES) tagged (<k:word> | <k:quoted>)": lambda k: as_key(k),
        },
    )
    grammar.add("victims", {"<first:victim> {OR <more:victim>}": several})
    grammar.add_words(AILMENTS="[status] (effects | effect | ailments | conditions) | statuses")
    grammar.add(
        "ailment",
        {
            "[all | any | every] physical (AILMENTS | status | debuffs)": "physical",
            "[all | any | every] mental (AILMENTS | status | debuffs)": "mental",
            "[all | any | every] good statuses by name": "good",
            "[all | any | every] [negative | bad | harmful] (AILMENTS | status)": "all",
            "<known_status> [status | effects]": lambda known_status: known_status,
            "poisons": "poison",
            "burns": "burn",
            "stuns": "stun",
            "charms": "charm",
            "status <name>": lambda name: as_key(name),
        },
    )
    grammar.add("ailments", {"<first:ailment> {OR <more:ailment>}": several})
    grammar.add("attributes", {"<first:attribute> {AND <more:attribute>}": several})


def _add_amounts(grammar: Grammar) -> None:
    grammar.add_meanings(
        "quantity",
        {
            "max_hp": "MAX HP",
            "lost_hp": "(missing | lost) HP | HP (lost | missing)",
            "hp": "(current | remaining) HP",
            "shield": "current shield",
            "tension": "tension [stacks]",
            "charges": "[remaining] CHARGES",
            "cover": "cover",
        },
    )
    grammar.add(
        "quantity",
        {
            "<attribute> [stat | score]": lambda attribute: attribute,
            "stacks (<name> | <name:known_status>) | <name> stacks": lambda name: name,
        },
    )
    grammar.add("whose", {"(my | your | our) [own]": "self", "<who>": _owner, "his | her": UNSURE})
    grammar.add_words(
        DEALT="(the | of | that) [total] DAMAGE | DAMAGE [that] [it | he | she | i | you | they"
        "| this]"
        "(dealt | done | deals | deal | does | do | inflicted | caused) | (the | of) DAMAGE [that]"
        "[it | he | she | i | you | they] (taken | received | took | takes | take)"
        "| (what | amount)"
        "[it | he | she | i | you] (dealt | deals | deal)"
    )
    grammar.add(
        "measure",
        {
            "DEALT": "damage",
            "(his | her) <quantity>": lambda quantity: f"{UNSURE}.{quantity}",
            "[<whose>] <quantity>": _measure,
        },
    )
    grammar.add(
        "term",
        {
            "<share> <measure>": lambda share, measure: f"{share}% of {measure}",
            "(twice | double) <measure>": lambda measure: f"200% of {measure}",
            "<share> [<whose>] HP": (lambda share, whose=RECIPIENT: f"{share}% of {whose}.max_hp"),
            "<measure> '–' <n> $": lambda measure, n: f"{measure} - {n}",
            "<dice>": lambda dice: dice if dice[0] != "d" else f"1{dice}",
            "<n>": lambda n: str(n),
            "[all | full] <measure>": lambda measure: measure,
            "(same | that) (amount | much) | as much | equal amount": "damage",
        },
    )
    grammar.add(
        "later_term",
        {
            "(+ | plus) <term>": lambda term: f" + {term}",
            "('-' | minus) <term>": lambda term: f" - {term}",
        },
    )
    grammar.add("amount", {"<term> {<more:later_term>}": _amount})
    # A bare percentage heals a share of max HP, where `25% damage` would be a multiplier.
    grammar.add("healed", {"<amount>": lambda amount: amount})
    grammar.add("healed", {"<percent>": lambda percent: f"{percent}% of {RECIPIENT}.max_hp"})
    grammar.add("healed", {"<share> DAMAGE": lambda share: f"{share}% of damage"})


def _owner(who: str) -> str | None:
    if who in ("target", "it", "foe", "ally", "attacker"):
        return RECIPIENT if who == "it" else "target"
    return "self" if who == "self" else None


def _measure(quantity: str, whose: str | None = None) -> str | None:
    """A stat is the user's, unless the words say whose; HP is the recipient's."""
    if quantity in ("power", "accuracy", "crit", "evasion") or (
        whose is None and quantity in ("actions", "armor", "magic_resist", "charges", "cover")
    ):
        return None
    return f"{whose or (RECIPIENT if quantity.endswith('hp') else 'self')}.{quantity}"


def _amount(term: str, more: list[str] | None = None) -> str:
    return term + "".join(more or ())


def add_mentions(grammar: Grammar) -> None:
    grammar.add(
        "fact",
        {
            "(to | on | onto | for | from | at | upon | against | over | around) <who>": (
                lambda who: Fact("object", who=who)
            ),
            "<who>": lambda who: Fact("mention", who=who) if who != "it" else None,
            "it | they": lambda: Fact("mention", who="it"),
        },
    )
