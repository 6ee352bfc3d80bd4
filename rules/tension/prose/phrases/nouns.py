"""What phrases are made of: numbers, people, statuses, kinds and amounts."""

from fractions import Fraction
from typing import Any

from ....files.names import as_key
from ....phrases.grammar import Rules
from ...words import STATS
from .. import vocabulary

RECIPIENT, HIS = "{recipient}", "{his}"
"""In an amount, whoever it is applied to; and that one or the user, as the words leave open."""


_HELD = ("armor", "magic_resist", "charges", "cover", "actions")


def several(first: Any, more: list[Any] | None = None) -> list[Any]:
    return [first, *(more or ())]


def any_of(tags: list[str]) -> str:
    asked = " or ".join(f"target.{tag}" for tag in tags)
    return f"({asked})" if len(tags) > 1 else asked


def _stat(attribute: str) -> str | None:
    return attribute if attribute in (*STATS, *vocabulary.OTHER_STATS) else None


def _whole(number: Fraction) -> int | None:
    return int(number) if number.denominator == 1 else None


def share_of(fraction: Fraction, measure: str) -> str:
    if (percent := 100 * fraction).denominator == 1:
        return f"{percent}% of {measure}"
    times = f" * {fraction.numerator}" * (fraction.numerator != 1)
    return f"{measure}{times} / {fraction.denominator}"


def _measure(quantity: str, whose: str | None = None) -> str | None:
    """A stat is the user's, unless the words say whose; HP is the recipient's."""
    of_hp = quantity.endswith("hp")
    owners = {None: RECIPIENT if of_hp else "self", "his": HIS if of_hp else "self"}
    owners |= {"it": RECIPIENT, "self": "self"}
    owners |= dict.fromkeys(("target", "foe", "ally", "attacker"), "target")
    return f"{owners[whose]}.{quantity}" if whose in owners else None


def _between(a: int, b: int) -> str | None:
    return f"1d{b - a + 1}{f' + {a - 1}' * (a > 1)}" if 0 < a < b else None


def _amount(term: str, more: list[str] | None = None) -> str:
    return term + "".join(more or ())


RULES: Rules = {
    "element": {word: word for word in vocabulary.ELEMENTS} | {"flame": "fire"},
    "tag": {f"{word} | {word}s | {word}es": word for word in vocabulary.TAGS},
    # `passage.py` gives the key `named` to what looks like the name of the character.
    "affected": {"<who>": lambda who: who if who != "self" else None},
    "stat": {"<attribute>": _stat},
    "n": {"<number>": _whole},
    "signed": {"(+ | plus) <n>": lambda n: n, "('-' | minus) <n>": lambda n: -n},
    "integer": {"<n>": lambda n: n, "'-' <n>": lambda n: -n},
    "fraction": {
        "[one] half": Fraction(1, 2),
        "[one] <b:ordinal>": lambda b: Fraction(1, b) if b > 2 else None,
        "<a:n> <b:ordinals>": lambda a, b: Fraction(a, b) if a < b else None,
        "<a:n> '/' <b:n>": lambda a, b: Fraction(a, b) if 0 < a < b <= 16 else None,
        "<percent>": lambda percent: Fraction(percent, 100),
    },
    # Where a file holds only whole percentages, a third is 33.
    "share": {"<fraction>": lambda fraction: round(100 * fraction)},
    "factor": {
        "<share> MORE | (+ | MORE) <share> [MORE]": lambda share: 100 + share,
        "<share> (less | reduced) | '-' <share>": (
            lambda share: 100 - share if share <= 100 else None
        ),
        "(double | doubled | twice) [as much]": 200,
        "(triple | tripled | thrice) [as much]": 300,
        "quadruple": 400,
        "half again [as much] | one and half times": 150,
        "<number> X [as much] | x <number>": lambda number: _whole(number * 100),
        "[only] <share> [as much] | halved": lambda share=50: share,
    },
    "kind": {
        "[all | any] (spell | spells)": "spell",
        "[all | any] <k:damage_type> [based | elemental] [SOURCES]": lambda k: k,
        # Not `fire spells`, which would leave out a burning sword.
        "[all | any] <k:element> [based | elemental] [STRIKE | DAMAGE | sources | element]": (
            lambda k: k
        ),
        "[all | any] (melee | close range) [SOURCES]": "melee",
        "[all | any] ranged [SOURCES] | projectiles | range": "ranged",
        "(all | any | every) (SOURCES | source) | everything | everyone | anyone": "all",
        "kind <quoted>": lambda quoted: as_key(quoted),
    },
    "kinds": {"<first:kind> {OR [from] <more:kind>}": several},
    "victim": {
        "(those | targets | FOES) tagged (<k:word> | <k:quoted>)": lambda k: as_key(k),
    },
    "victims": {"<first:victim> {OR <more:victim>}": several},
    "ailment": {
        "[all | any | every] physical AILMENTS": "physical",
        "[all | any | every] mental AILMENTS": "mental",
        "good statuses by name": "good",
        "[all | any | every] [POSSESSIVE] [negative | bad | harmful] AILMENTS"
        "| [all] debuffs": "all",
        "(any | every) [negative] [status] (effect | ailment | condition)": "all",
        "[all | any] <known_status> [status | effects]": lambda known_status: known_status,
        "poisons": "poison",
        "burns": "burn",
        "stuns": "stun",
        "status <name>": lambda name: as_key(name),
    },
    "ailments": {"<first:ailment> {OR <more:ailment>}": several},
    "attributes": {
        # One comma makes no list, as in `-15% accuracy, crits apart`.
        "<first:attribute> [{AND <more:attribute>} LAST_AND <more:attribute>]"
        "| <first:attribute> ',' <more:attribute> ',' <more:attribute>"
        " {',' <more:attribute>}": several,
        "ALL [six | 6] [POSSESSIVE] (stats | stat | attributes)": list(STATS),
    },
    "quantity": {
        "<stat> [stat | score | modifier | mod]": lambda stat: stat if stat in STATS else None,
    },
    "held": {key.replace("_", " "): key for key in _HELD},
    "measure": {
        "DEALT": "damage",
        "HP (i | im | ive) (missing | lost)": "self.lost_hp",
        "[<whose>] <quantity> | <whose> <quantity:held>": _measure,
    },
    "term": {
        "<fraction> <measure>": share_of,
        "<measure> '/' <n>": lambda measure, n: f"{measure} / {n}",
        "(twice | double) <measure> | <n:number> X <measure> | <measure> X <n:number>": (
            lambda measure, n=2: share_of(Fraction(n), measure)
        ),
        "<fraction> [<whose>] HP": lambda fraction, whose=None: (
            (measure := _measure("max_hp", whose)) and share_of(fraction, measure)
        ),
        "<dice>": lambda dice: dice if dice[0] != "d" else f"1{dice}",
        "<n>": lambda n: str(n),
        "'(' <term:amount> ')'": lambda term: term if " + " not in term else None,
        "[all | full] <measure>": lambda measure: measure,
        "(same | that) (amount | much) | equal amount": "damage",
    },
    "amount": {
        "<a:n> ('–' | to) <b:n>": _between,
        "<term> {<more:later_term>}": _amount,
        "'(' <term:amount> ')'": _amount,
    },
    # A bare percentage heals a share of max HP, where `25% damage` would be a multiplier.
    "healed": {
        "<amount>": lambda amount: amount,
        "<percent>": lambda percent: f"{percent}% of {RECIPIENT}.max_hp",
        "<fraction> (DAMAGE | that [much] | it)": lambda fraction: share_of(fraction, "damage"),
    },
}
PARTS: dict[str, Any] = {}
