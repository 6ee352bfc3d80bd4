"""Phrases for what kind of strike an ability is, whom it is aimed at, and how it looks."""

from typing import Any

from ....phrases.grammar import Rules
from ..parts import Part, key
from ..vocabulary import PLAIN_ELEMENTS
from .nouns import share_of


def _merged(first: dict[str, Any] | None = None, more: Any = ()) -> dict[str, Any]:
    return {name: value for one in (first or {}, *more) for name, value in one.items()}


def attack(
    verb: str = "swings",
    who: str | None = None,
    times: int = 1,
    look: dict[str, Any] | None = None,
    **keys: Any,
) -> list[Part]:
    """`attack` says whether the words call it a strike of the weapon, or of some other kind."""
    keys |= ({"hits": times} if times != 1 else {}) | (look or {})
    parts = [Part("attack", verb)] * bool(verb) + [key(**keys)] * bool(keys)
    return parts + [Part("look")] * (look is not None) + [Part("aim", who=who)] * bool(who)


def armed(**found: Any) -> list[Part]:
    return attack("weapon", **found)


def _several(n: int, who: str = "target") -> list[Part]:
    return [key(max_targets=n), Part("aim", who=who)]


_MAKE = "[shoot~ | loose~ | throw~ | make~ | perform~ | deliver~ | unleash~ | land~ | do | does"
_MAKE += "| with | as | fire~]"

RULES: Rules = {
    "modifier": {
        "<reach>": lambda reach: {"ranged": reach},
        "<damage_type>": (
            lambda damage_type: {} if damage_type == "pure" else {"damage": damage_type}
        ),
        " | ".join(PLAIN_ELEMENTS) + " | ADJECTIVE | <:element>": {},
        "POWER <n> | <n> POWER": lambda n: {"power": n},
        "<:unknown>": {},
    },
    "modifiers": {"<first:modifier> {[','] <more:modifier>}": _merged},
    "thing": {
        "[POSSESSIVE] [<first:modifiers>] THING [of <more:modifiers>]": _merged,
        "[<first:modifiers>] THING of BLOW": _merged,
    },
}
PARTS: dict[str, Any] = {
    "<verb> [at] [<who>] [<times> [in [quick] (row | succession)]] | <times> [in row] $": (
        lambda verb="hits", **found: attack(verb, **found) or None
    ),
    "(hits | strikes | number hits) ':' <n>": lambda n: attack("hits", times=n),
    "[DELIVER | with] [<times:n>] <look:thing> [FLY] [(at | toward | towards | into) <who>]"
    "| DELIVER <look:matter> [(at | toward | towards | into) <who>] | with <look:matter>"
    "| DELIVER <look:modifiers> (at | toward | towards) <who>": (
        lambda **found: attack("", **found)
    ),
    "^ [<:up_to>] <n> TARGETS": (
        lambda n: [key(max_targets=n), Part("who", who="target")] if n > 1 else None
    ),
    "[<verb> | SPREAD | to | on | at | against] [<most:up_to>] <n> TARGETS [at once | max | CHOSEN]"
    "| [max] targets ['–'] <n>": (
        lambda n, most=False, verb="": attack(verb) + _several(n) if n > 1 or most else None
    ),
    "[to | on | for] [up to] <n> ALLIES [CHOSEN]": lambda n: _several(n, "ally"),
    "HEAL [up to] <n> ALLIES (for | by) <healed> [HP]": (
        lambda n, healed: [Part("heal", {"amount": healed}), *_several(n, "ally")]
    ),
    "(<:verb> | SPREAD) [up to] <n> (more | other | additional) (TARGETS | FOE | target)": (
        lambda n: _several(n + 1)
    ),
    "IGNORE [up to] <n> [<:whose>] <attribute>": (
        lambda n, attribute: key(pierces=(attribute, f"min({n}, target.{attribute})"))
    ),
    "IGNORE <fraction> [<:whose>] <attribute>": (
        lambda fraction, attribute: key(
            pierces=(attribute, share_of(fraction, f"target.{attribute}"))
        )
    ),
}
