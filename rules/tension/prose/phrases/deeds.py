"""Phrases for what happens at once: damage, healing, statuses and the other verbs."""

from typing import Any

from ....phrases.grammar import Rules
from ..parts import Part, key
from .nouns import RECIPIENT, several, share_of

_WHOLE = f"{RECIPIENT}.max_hp"


def _harm(amount: Any, sort: dict[str, Any] | None = None, **more: bool) -> dict[str, Any]:
    return {"amount": str(amount)} | (sort or {}) | more


def _itself(healed: str) -> str:
    return healed


def _definition(group: Any) -> Any:
    """Brackets that hold a whole status, as `describe` writes one."""
    starts = tuple(f"a {one} status" for one in ("good", "physical", "mental"))
    return group if group.text.startswith(starts) else None


def _deed(kind: str, voice: str = "active", value: Any = True, whom: str | None = None) -> Any:
    """The function of a pattern whose captures are `who` and `value`, unless those are fixed."""
    return lambda who=whom, value=value: Part(kind, value, who, voice)


def _cost(value: str) -> Part:
    return Part("hurt", value.replace(RECIPIENT, "self"), "self")


def _heal(voice: str) -> Any:
    def part(healed: Any = None, who: str | None = None, exact: bool = False) -> Part:
        return Part("heal", {"amount": healed, "exact": exact}, who, voice)

    return part


def _inflict(voice: str) -> Any:
    def parts(statuses: list[dict[str, Any]], who: str | None = None) -> list[Part]:
        return [Part("status", one, who, voice) for one in statuses]

    return parts


def _named_status(name: str, who: str | None = None, definition: Any = None) -> Part:
    good = definition.text.startswith("a good") if definition else None
    return Part("status", {"name": name, "definition": definition, "good": good}, who)


_AMOUNT = "([EQUAL | up to] <healed> [[in | as] HP] | HP equal to <healed>)"
_BACK = "(bring~ | return~ | restore~ | pull~ | wake~ | call~)"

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
        "| MORE [<sort>] DAMAGE equal to <amount>": lambda **found: _harm(**found, extra=True),
        "MORE <amount:dice> <sort> | + <amount> POWER": lambda **found: _harm(**found, extra=True),
        "[MORE | +] <n> [MORE] [DAMAGE | POWER] (per | for EACH) <counted>": (
            lambda n, counted: _harm(f"{counted} * {n}", extra=True)
        ),
        "<sort> DAMAGE <amount> $ | <amount> base <sort>"
        "| <amount:measure> [<sort>] DAMAGE only": _harm,
        "EXACTLY <amount> [<sort>] DAMAGE": lambda **found: _harm(**found, exact=True),
        "<amount> [base] [<sort>] DAMAGE [APIECE] | [<sort>] DAMAGE (equal to | ':') <amount>"
        "| <amount> (as | in) [<sort>] DAMAGE | DAMAGE is <amount> | <amount> <sort> $"
        "| <amount:dice> <sort>"
        "| <amount:n> <sort> $ | ^ DAMAGE <amount> [<sort>]"
        "| (POWER <amount:n> | <amount:n> POWER) <sort> [DAMAGE] | DAMAGE (equals"
        "| equal) <amount>": _harm,
    },
    "status": {
        "[<degree>] <name:known_status> [status | effect | '(' <degree> ')' | <degree> $] "
        "[[by] d4 [<d4:faces>]]": lambda **said: said,
        "status <name>": lambda name: {"name": name, "cited": True, "good": None},
    },
    "face": {"<degree>": lambda degree: degree},
    "faces": {"<first:face> {'/' <more:face>}": several},
    "statuses": {"<first:status> {(and | '/') <more:status>}": several},
    "definition": {"<group>": _definition},
    "sheet": {"<group>": lambda group: group if "Body" in group.text else None},
    "plain": {"<amount>": lambda amount: None if "." in amount else amount},
    "share_of_hp": {"<term>": lambda term: term if "hp" in term else None},
    "dead": {"<who>": lambda who: who if who == "fallen" else None},
    "health_left": {
        "[with | at | to | on] <share> [POSSESSIVE] [MAX] HP | (with | at | to | on) <share>": (
            lambda share: share
        ),
        "(with | at | to | on) (full | max) HP": 100,
    },
    "absorbing": {
        "[that | which | to] [can] ABSORB [up to] [next] <healed> [DAMAGE [<:who> TAKE] "
        "| HP]": _itself,
    },
    "shield": {
        "SHIELD (<healed:absorbing> | [EQUAL] <healed> [HP | DAMAGE | points])"
        "| <healed> [HP | point | DAMAGE] SHIELD | <healed> (temporary | temp) HP": _itself,
    },
}
PARTS: dict[str, Any] = {
    "or [DEAL] <n> [DAMAGE] [instead] | (DEAL | [it] POWER | it) <n> [DAMAGE] instead"
    "| [POWER] (RAISE | rise~ | go~ up) to <n> [POWER | DAMAGE]": (
        lambda n: Part("damage", {"amount": str(n), "instead": True})
    ),
    "^ <n> (AGAINST | to) <victim>": lambda n, victim: [
        Part("damage", {"amount": str(n), "instead": True}),
        Part("if", f"target.{victim}"),
    ],
    "DEAL <n> POWER": lambda n: key(power=n),
    "always DEAL <harm>": lambda harm: Part("damage", harm | {"exact": True}),
    "DEAL <amount> [<sort>] to <who>": lambda who, **harm: Part("damage", _harm(**harm), who),
    "(+ | plus) <amount>": lambda amount: Part(
        "more", {"amount": amount, "extra": True}, voice="bare"
    ),
    "(NORMAL [ARMS] | ARMS) DAMAGE (+ | plus) <amount> [<sort> [DAMAGE]]": lambda **harm: [
        Part("attack", "weapon"),
        Part("damage", _harm(**harm, extra=True), voice="bare"),
    ],
    "(plus | add~) <harm>": lambda harm: Part("damage", harm | {"extra": True}, voice="bare"),
    "^ <dice> {<more:later_term>} $": (
        lambda dice, more=(): Part("damage", {"amount": dice + "".join(more)}, voice="bare")
    ),
    "[DEAL | for] [VAGUE] <sort> [elemental | based | type] DAMAGE | (DEAL"
    "| for) [VAGUE] DAMAGE | VAGUE DAMAGE": (
        lambda sort=None: [Part("attack", "batters"), key(**sort or {})]
    ),
    "LOWER <who:whose> [current] HP by <share> | halve~ <who:whose> [current] HP": (
        lambda who, share=50: Part("hurt", f"{share}% of {RECIPIENT}.hp", who)
    ),
    "(reflect~ | return~) <fraction> [<by:kind>] DAMAGE [taken | received] [back] "
    "[(at | to) attacker]": lambda fraction, by=None: [
        Part("when", {"when": "struck"} | ({"by": by} if by else {})),
        Part("hurt", share_of(fraction, "damage"), "attacker"),
    ],
    "explode~ [for <amount> [<sort>] DAMAGE]": (
        lambda **harm: Part("damage", _harm(**harm)) if harm else Part("nothing")
    ),
    "(cost~ [ME] | [at] cost | sacrifice~ | spend~ | pay~ | give~ up | eat~ | hurts ME for) "
    "(<value:amount> [MY] HP | <value:share_of_hp>) | TAKE <value:amount> [DAMAGE] [as | in"
    "| from] recoil [DAMAGE]": _cost,
    "[has | with | TAKE] (<value:healed> recoil [DAMAGE] | recoil [DAMAGE] <value:healed>)": (
        lambda value: _cost(value.replace(_WHOLE, "damage"))
    ),
    "[has | with | TAKE] <fraction> recoil [DAMAGE]": (
        lambda fraction: _cost(share_of(fraction, "damage"))
    ),
    "(kill~ | execute~ | slay~) (<who> [outright] | outright) | instant kill| instakill": _deed(
        "hurt", value=f"{RECIPIENT}.hp"
    ),
    "(kill~ | execute~ | slay~) <sufferer> [outright]": (
        lambda sufferer: [Part("hurt", f"{RECIPIENT}.hp", "target"), Part("if", sufferer)]
    ),
    "HEAL [<who>] [for] EXACTLY <healed> [HP]": lambda **f: _heal("either")(**f, exact=True),
    f"HEAL [<who>] {_AMOUNT} | HEAL <who:whose> (HP | wounds) (by | for) <healed> [HP]"
    "| GIVE <who> [back] <healed> HP [back] | HEAL (<who> | <who:whose> wounds) | heals | healed"
    "| [ADJECTIVE] heal [spell] | ^ healing [spell | magic] | healing spell $"
    "| cast~ <healed> HP heal": (_heal("either")),
    "heals '-' <n> $": lambda n: _heal("either")(f"- {n}"),
    f"REGAIN {_AMOUNT} | GAIN (<healed> [as] HP [back] | HP equal to <healed>"
    "| <healed> back [as HP])": _heal("passive"),
    "+ <healed> HP | <healed> HP back | <healed> [HP] (heal | regen | regeneration | healed"
    "| restored) | HP + <healed> | <healed> healing": _heal("bare"),
    "(fully | completely) HEAL [<who>] [HP] | HEAL [<who>] (to full [HP] | fully | completely"
    "| all [POSSESSIVE] HP) | full heal": lambda who=None: _heal("either")(_WHOLE, who),
    "HEAL [<who>] for half $": lambda who=None: _heal("either")("50% of damage", who),
    "[has | with | GAIN] (<share> (lifesteal | life steal | lifedrain | leech)"
    "| (lifesteal | life steal) <share>) | (drain~ | absorb~ | steal~) <share> DEALT as HP": (
        lambda share: _heal("active")(f"{share}% of damage", "self")
    ),
    "INFLICT [<who>] <name> <definition>": _named_status,
    "INFLICT [<who> [with | to]] [(1 | one | a) stack] <statuses> | (leave~ | make~ | put~"
    "| set~ | knock~ | lull~ | send~ | render~) [<who>] [to | into] <statuses>": _inflict("active"),
    "<status_verb> [<who>] [solid | in place | '(' <degree> ')']| <degree> <status_verb> [<who>]": (
        lambda status_verb, who=None, **said: Part("status", {"name": status_verb} | said, who)
    ),
    "(GAIN | become~ | fall~ | go~ | TAKE | put to | start~ | is | am | are | be | catch~ | left"
    "| (afflicted | inflicted | hit) with) <statuses>": (_inflict("passive")),
    "[with] <statuses>": _inflict("bare"),
    "(INFLICT | GAIN) <name>": _named_status,
    "lose~ <n:count> [stack~] tension [stack~]": lambda n: Part("tension", -n, voice="passive"),
    "(REMOVE | drain~) <n:count> [stack~] [<who:whose>] tension [stack~]": (
        lambda n, who=None: Part("tension", -n, who)
    ),
    "summon~ [one | 1] <name> [<group:sheet>] [on behalf <who>] [to fight [for ME]]"
    "| summon~ <name:word> [to fight [(for | alongside | beside) ME]]": (
        lambda name, group=None, who=None: Part("summon", (name, group), who)
    ),
    "(transform~ | turn~) into <name> [<group:sheet>]": (
        lambda name, group=None: Part("become", (name, group), voice="passive")
    ),
    "strikes <who> with <name> [<group>] for free": (
        lambda who, name, group=None: Part("strike", {"named": (name, group)}, who)
    ),
    "(counter~ | counterattack~ | counter attack~ | retaliate~ | riposte~"
    "| (hit~ | strike~ | attack~ | swing~) [<:who>] [right] back) [attacker] [ARMED"
    "| with [free] [NORMAL] attack] [for free] [(for | at | with | dealing) <factor> [NORMAL"
    "| weapon] "
    "(DAMAGE | POWER)]": lambda factor=100: Part("strike", {"factor": factor}, "attacker"),
    "patch~ <who> up (for | by) <healed> [HP]": _heal("either"),
    "<kind> miss~ ME | STRIKE miss~ ME": lambda kind="all": [
        Part("when", {"when": "targeted"} | ({} if kind == "all" else {"by": kind}), voice="kind"),
        Part("cancel", True, "self"),
    ],
}
