"""Phrases for what lasts: bonuses, multipliers, bans and the like."""

from typing import Any

from ....files.names import as_key
from ....phrases.grammar import Rules
from ...words import ATTRIBUTES
from ..parts import Part, key
from .nouns import RECIPIENT, any_of, several

_IN_PERCENT = ("accuracy", "crit", "evasion")
_USES = ("melee", "ranged", "spells", "skills", "weapons", "physical", "magical")
_USES += ("bow", "dagger", "axe", "mace")
_USES += ("spear", "staff", "longsword", "shortsword", "unarmed")


def bonus_of(size: tuple[int, bool], attributes: list[str], sign: int = 1) -> Any:
    """A percentage of power is a multiplier. That of a stat is an amount."""
    number, percent = size
    if percent and attributes == ["power"]:
        return ("deals", {"all": 100 + sign * number}) if sign > 0 or number <= 100 else None
    if percent and not all(one in _IN_PERCENT for one in attributes):
        shares = {one: f"{'-' * (sign < 0)}{number}% of {RECIPIENT}.{one}" for one in attributes}
        if not shares.keys() <= set(ATTRIBUTES[:8]):
            return None
        return "bonuses", shares
    # `+2 to hit` is two faces of a d20 in some games, and 2% in others.
    if not number or (not percent and number < 5 and any(one in _IN_PERCENT for one in attributes)):
        return None
    return "bonuses", dict.fromkeys(attributes, sign * number)


def changed(
    size: Any, attributes: list[str], sign: int, voice: str = "active", who: str | None = None
) -> Part | None:
    found = bonus_of(size, attributes, sign)
    return Part(found[0], found[1], who, voice) if found else None


def by_amount(by: str, attributes: list[str], shape: str, who: str | None = None) -> Part:
    return Part("bonuses", dict.fromkeys(attributes, shape.format(by)), who)


def given(bonus: Any, voice: str, who: str | None = None) -> Part:
    return Part(bonus[0], bonus[1], who, voice)


def multiplier(
    kind: str, voice: str = "passive", factor: Any = None, kinds: Any = ("all",), who: Any = None
) -> Part:
    return Part(kind, dict.fromkeys(kinds, factor), who, voice)


def of_spells(kinds: Any, factor: int) -> list[Part]:
    return [multiplier("deals", factor=factor, kinds=kinds), key(applies_to=["spells"])]


def of_an_element(bonus: Any, element: str) -> list[Part]:
    return [*scoped(bonus, ["spells"]), key(versus=f"action.{element}")]


def less(kind: str, share: int, **found: Any) -> Part | None:
    return multiplier(kind, "active", 100 - share, **found) if share <= 100 else None


def of_weapon(factor: int, sort: dict[str, Any] | None = None) -> list[Part]:
    return [
        Part("attack", "weapon"),
        Part("deals", {"all": factor}, voice="bare"),
        key(**sort or {}),
    ]


def scoped(bonus: Any, uses: list[str]) -> list[Part]:
    return [Part(bonus[0], bonus[1], "self", "passive"), key(applies_to=uses)]


def _next_strike(who: str | None = None, by: str | None = None) -> list[Part]:
    ending = Part("ends_after", ["acts", 1, by]) if by else Part("ends_on", ["hit"])
    ending.voice = "leading"
    return [Part("who", who={"his": "self"}.get(who or "", who or "self")), ending]


def trait(kind: str, value: Any, who: str | None = None) -> Part:
    return Part(kind, value, who, "active" if who else "passive")


_TAKEN = "([incoming] [<kinds>] DAMAGE ([that] [<who>] (taken | TAKE) | taken by <who>)"
_TAKEN += "| incoming [<kinds>] DAMAGE) [from <kinds>]"

RULES: Rules = {
    "stats": {
        "<attributes>": lambda attributes: (
            attributes if set(attributes) <= set(ATTRIBUTES[:8]) else None
        )
    },
    "more_damage": {"<size> MORE DAMAGE": lambda size: bonus_of(size, ["power"])},
    "crits": {"crit~ <n:percent> more often": lambda n: ("bonuses", {"crit": n})},
    # `25% more` and `double`, but not a bare `25%`, which could be many things.
    "ratio": {
        "<share> (MORE | harder | stronger) | (+ | RAISE [by]) <share>": lambda share: 100 + share,
        "<share> (less | reduced | weaker) | ('-' | LOWER by) <share>": (
            lambda share: 100 - share if share <= 100 else None
        ),
        "<number> x | x <number>": lambda number: round(100 * number),
    },
    "protected": {"<who>": lambda who: None if who in ("foe", "foes", "attacker") else who},
    "provoked": {"<who>": lambda who: who if who in ("foe", "foes") else None},
    "size": {
        "<n>": lambda n: (n, False),
        "<percent>": lambda percent: (percent, True),
    },
    "changed_by": {"<amount>": lambda amount: None if amount.isdigit() else amount},
    "part_of": {"<share>": lambda share: (share, True)},
    "bonus": {
        "<size> (less | lower | reduced | worse | penalty [to | on]) [MY] <attributes>": (
            lambda **found: bonus_of(**found, sign=-1)
        ),
        "<size> <attribute>": (
            lambda size, attribute: bonus_of(size, [attribute]) if attribute == "evasion" else None
        ),
        "((one | 1 | an) MORE action | <n> MORE actions) [[on] EACH [POSSESSIVE] (turn"
        "| turns)]": lambda n=1: ("bonuses", {"actions": n}),
    },
    "status_group": {one: one for one in ("good", "physical", "mental")},
    "use": {
        **{f"{use} | {use}s | {use.removesuffix('s')}": use for use in _USES},
        "sword | swords": "swords",
        "<element>": lambda element: element,
        "kind <quoted>": lambda quoted: as_key(quoted),
    },
    "uses": {
        "<first:use> {OR <more:use>} [STRIKE | weapons]": (
            lambda first, more=(): list(dict.fromkeys(several(first, more)))
        ),
    },
    "actions": {"<first:action> {(or | nor | ',' [or] | and) <more:action>}": several},
    "multiple": {"x <number>": lambda number: round(100 * number)},
}
PARTS: dict[str, Any] = {
    "<who:whose> attacks | their hits | <who:whose> WEAPON [attacks | hits]": lambda who="it": (
        Part("who", who=who) if who in ("ally", "target", "foe", "allies", "foes", "it") else None
    ),
    "[DEAL] <signed> (AGAINST | to) <victims>": lambda signed, victims: [
        Part("bonuses", {"power": signed}, voice="passive"),
        Part("if", any_of(victims)),
    ],
    "<kind> [(against | on | aimed at) ME] (GAIN | TAKE) ('-' <n> PERCENT | <n> PERCENT (less"
    "| lower)) ACCURACY [against] ME | <kind> (against | on | aimed at) ME (GAIN | TAKE) '-' <n> "
    "PERCENT ACCURACY | + <n> PERCENT (evasion | dodge [chance]) AGAINST <kind>": lambda kind, n: [
        Part("attackers", {"accuracy": -n}, "self"),
        key(versus=f"action.{kind}"),
    ],
    "(everyone | everybody | ALLIES | attacks) GAIN + <n> PERCENT to hit <who>"
    "| attacks (against | on) <who> GAIN + <n> PERCENT ACCURACY": (
        lambda n, who: Part("bonuses", {"evasion": -n}, who)
    ),
    "DEAL (<n> less | '-' <n>) DAMAGE | (DEAL | hit~ for) <n> less $": (
        lambda n: Part("bonuses", {"power": -n}, voice="passive")
    ),
    "halve~ [<who:whose>] <attributes:stats> | [<who:whose>] <attributes:stats> (halved"
    "| cut in half)"
    "| halve~ <who:whose> <attributes> | <who:whose> <attributes> halved": (
        lambda **found: changed((50, True), sign=-1, **found)
    ),
    "double~ (<who:whose> <attributes> | <attributes:stats>) | (<who:whose> <attributes>"
    "| <attributes:stats>) doubled": (lambda **found: changed((100, True), sign=1, **found)),
    "TAKE <bonus>": lambda bonus: (
        given(bonus, "passive") if bonus[0] == "bonuses" and "power" not in bonus[1] else None
    ),
    "<attributes> by <size>": lambda size, attributes: (
        (
            (found := bonus_of(size, attributes))
            and found[0] == "bonuses"
            and ("%" not in str(found))
            and Part("likewise", found[1])
        )
        or None
    ),
    "[only] <n> <attribute> | <attribute> <n>": lambda n, attribute: (
        Part("bonuses", {attribute: n}, voice="bare")
        if attribute in ("armor", "magic_resist")
        else None
    ),
    "^ (<n> <stat> | <stat> <n>) $": lambda n, stat: Part("worn", {stat: n}, voice="bare"),
    "<signed> bonus <attribute>": (
        lambda signed, attribute: Part("bonuses", {attribute: signed}, voice="bare")
    ),
    "[GAIN] <signed> (on | to) <stat> (feats | checks | saves | saving throws | rolls)": (
        lambda signed, stat: Part("feats", {stat: signed}, voice="passive")
    ),
    "<sign> <size> <use> <attribute>": lambda sign, size, use, attribute: (
        (
            (use in _USES or size[1])
            and (found := bonus_of(size, [attribute], sign))
            and [Part(*found, voice="bare"), key(applies_to=[use])]
        )
        or None
    ),
    f"RAISE {_TAKEN} by <share>": (
        lambda share, **found: multiplier("takes", "active", 100 + share, **found)
    ),
    "RAISE [MY] (<kinds> DAMAGE [dealt] | DAMAGE [dealt] (AGAINST | to) <kinds:victims>) "
    "by<share>": lambda share, kinds: multiplier("deals", "active", 100 + share, kinds),
    "<kinds:victims> TAKE <factor> [DAMAGE] [from it]": lambda factor, kinds: (
        multiplier("deals", "bare", factor, kinds) if factor > 100 else None
    ),
    "(absorb~ | (healed | heals) (by | from)) <kinds> | <kinds> heals ME [instead [(hurting"
    "| harming | damaging) ME]]": lambda kinds: (
        [
            Part("when", {"when": "would_hurt", "by": kinds[0]}),
            Part("heal", {"amount": "damage"}, "self"),
            Part("cancel", True, "self"),
        ]
        if len(kinds) == 1 and kinds != ["all"]
        else None
    ),
    "[has] <odds> EACH turn to (recover from | shake off) <ailment>": (
        lambda odds, ailment: Part("recovers", {ailment: odds}, voice="passive")
    ),
    "reflect~ next spell [(cast | aimed) (at | on) <who>] [back] [(at | to) caster]": (
        lambda who=None: [trait("reflects", "spell", who), Part("ends_on", ["reflect"])]
    ),
    "[<who:whose>] next (attack | strike | hit | swing | <by:next_strike>)": _next_strike,
}
