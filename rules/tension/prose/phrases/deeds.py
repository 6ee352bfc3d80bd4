"""Phrases for what happens at once: damage, healing, statuses and the other verbs."""

from typing import Any

from ....phrases.grammar import Rules
from ...words import STATS
from ..parts import Data, Part, key
from .nouns import RECIPIENT, several, share_of

_WHOLE = f"{RECIPIENT}.max_hp"


def harmed(amount: Any, sort: dict[str, Any] | None = None, **more: bool) -> dict[str, Any]:
    return {"amount": str(amount)} | (sort or {}) | more


def _itself(healed: str) -> str:
    return healed


def _definition(group: Any) -> Any:
    """Brackets that hold a whole status, as `describe` writes one."""
    starts = tuple(f"a {one} status" for one in ("good", "physical", "mental"))
    return group if group.text.startswith(starts) else None


def price(value: str) -> Part:
    return Part("hurt", value.replace(RECIPIENT, "self"), "self")


def summoning(word: str, first: Data, more: Any = (), turns: int | None = None) -> Part | None:
    """A creature has only the numbers that it is given, and cannot act without SPD."""
    given = {name: value for one in (first, *more) for name, value in one.items()}
    stats = {stat: given.pop(stat, 0) for stat in STATS}
    if not (stats["spd"] and given.keys() >= {"max_hp", "weapon"}):
        return None
    if turns:
        leaves = [{"add": {"Stay": 1}}, {"flee": True, "if": f"self.Stay >= {turns}"}]
        given["passives"] = [
            {"name": "Stay", "triggers": [{"when": "turn_end", "effects": leaves}]}
        ]
    return Part("effect", {"summon": {"name": word.title(), "stats": stats} | given}, "self")


def healing(voice: str, healed: Any = None, who: str | None = None, exact: bool = False) -> Part:
    return Part("heal", {"amount": healed, "exact": exact}, who, voice)


def infliction(voice: str, statuses: list[dict[str, Any]], who: str | None = None) -> list[Part]:
    return [Part("status", one, who, voice) for one in statuses]


def named_status(name: str, who: str | None = None, definition: Any = None) -> Part:
    good = definition.text.startswith("a good") if definition else None
    return Part("status", {"name": name, "definition": definition, "good": good}, who)


RULES: Rules = {
    "sort": {
        "<element>": lambda element: {"element": element},
        "lightening": {"element": "lightning"},
        "poison | toxic": {"element": "poison"},
        "force": {"element": "force"},
        "piercing | bleed | bleeding | burn": {},
        "<damage_type>": lambda damage_type: {"damage": damage_type},
        "<e:element> <t:damage_type> | <t:damage_type> <e:element>": (
            lambda e, t: {"element": e, "damage": t}
        ),
        "EXACTLY": {"exact": True},
    },
    "harm": {
        "(MORE | another | +) <amount> [MORE] [<sort>] DAMAGE | <amount> MORE [<sort>] DAMAGE"
        "| MORE [<sort>] DAMAGE equal to <amount>": lambda **found: harmed(**found, extra=True),
        "MORE <amount:dice> <sort> | + <amount> POWER": lambda **found: harmed(**found, extra=True),
        "(EXACTLY <amount> | <amount> EXACTLY) [<sort>] DAMAGE": (
            lambda **found: harmed(**found, exact=True)
        ),
    },
    # `2-3 light` is a status's degree.
    "bare_sort": {"<sort>": lambda sort: None if sort == {"element": "light"} else sort},
    "status": {
        "[<degree>] <name:known_status> [status | effect | '(' <degree> ')' | <degree> $] "
        "[[by] d4 [<d4:faces>]]": lambda **said: said,
    },
    "faces": {"<first:face> {'/' <more:face>}": several},
    "statuses": {"<first:status> {(and | '/') <more:status>}": several},
    "definition": {"<group>": _definition},
    "sheet": {"<group>": lambda group: group if "Body" in group.text else None},
    "by_stat": {"<amount>": lambda amount: amount if amount.startswith("self.") else None},
    "plain": {"<amount>": lambda amount: None if "." in amount else amount},
    "dice_only": {"<plain>": lambda plain: plain if "d" in plain else None},
    "share_of_hp": {"<term>": lambda term: term if "hp" in term else None},
    "splashed": {"<who>": lambda who: who if who in ("another foe", "other foes") else None},
    "friends": {"<who>": lambda who: who if who in ("allies", "us") else None},
    "feature": {
        "<n> <attribute> | <attribute> <n>": lambda n, attribute: (
            {attribute: n} if attribute in (*STATS, "armor", "magic_resist") else None
        ),
    },
    "dead": {"<who>": lambda who: who if who == "fallen" else None},
    "absorbing": {
        "[that | which | to] [can] ABSORB [up to] [next] <healed> [DAMAGE [<:who> [would] TAKE] "
        "| HP]": _itself,
    },
    "shield": {
        "SHIELD (<healed:absorbing> | [EQUAL] <healed> [HP | DAMAGE | points])"
        "| <healed> [HP | point | DAMAGE] SHIELD | <healed> (temporary | temp) HP": _itself,
    },
}
PARTS: dict[str, Any] = {
    "always DEAL <harm>": lambda harm: Part("damage", harm | {"exact": True}),
    "DEAL <amount> [<sort>] to <who>": lambda who, **harm: Part("damage", harmed(**harm), who),
    "(NORMAL [ARMS] | ARMS) DAMAGE (+ | plus) <amount> [<sort> [DAMAGE]]": lambda **harm: [
        Part("attack", "weapon"),
        Part("damage", harmed(**harm, extra=True), voice="bare"),
    ],
    "(plus | add~) <harm>": lambda harm: Part("damage", harm | {"extra": True}, voice="bare"),
    "^ <dice> {<more:later_term>} $": (
        lambda dice, more=(): Part("damage", {"amount": dice + "".join(more)}, voice="bare")
    ),
    "[DEAL | for] [VAGUE] <sort> [elemental | based | type] DAMAGE | (DEAL"
    "| for) [VAGUE] DAMAGE | VAGUE DAMAGE": (
        lambda sort=None: [Part("attack", "batters"), key(**sort or {})]
    ),
    "(reflect~ | return~) <fraction> [<by:kind>] DAMAGE [taken | received] [back] "
    "[(at | to) attacker]": lambda fraction, by=None: [
        Part("when", {"when": "struck"} | ({"by": by} if by else {})),
        Part("hurt", share_of(fraction, "damage"), "attacker"),
    ],
    "explode~ [for <amount> [<sort>] DAMAGE]": (
        lambda **harm: Part("damage", harmed(**harm)) if harm else Part("nothing")
    ),
    "[has | with | TAKE] (<value:healed> recoil [DAMAGE] | recoil [DAMAGE] <value:healed>)": (
        lambda value: price(value.replace(_WHOLE, "damage"))
    ),
    "[has | with | TAKE] <fraction> recoil [DAMAGE]": (
        lambda fraction: price(share_of(fraction, "damage"))
    ),
    "heals '-' <n> $": lambda n: healing("either", f"- {n}"),
    "(fully | completely) HEAL [<who>] [HP] | HEAL [<who>] (to full [HP] | fully | completely"
    "| all [POSSESSIVE] HP) | full heal": lambda who=None: healing("either", _WHOLE, who),
    "<status_verb> [<who>] [solid | in place | '(' <degree> ')']| <degree> <status_verb> [<who>]": (
        lambda status_verb, who=None, **said: Part("status", {"name": status_verb} | said, who)
    ),
    "lose~ <n:count> [stack~] tension [stack~]": lambda n: Part("tension", -n, voice="passive"),
    "(REMOVE | drain~ | knock~ (out | off)) <n:count> [stack~] [<who:whose>] tension [stack~]": (
        lambda n, who=None: Part("tension", -n, who)
    ),
    "<kind> (miss~ | pass~ through) ME | STRIKE miss~ ME": lambda kind="all": [
        Part("when", {"when": "targeted"} | ({} if kind == "all" else {"by": kind}), voice="kind"),
        Part("cancel", True, "self"),
    ],
}
