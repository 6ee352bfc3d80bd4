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


def _bonus(size: tuple[int, bool], attributes: list[str], sign: int = 1) -> Any:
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


def _changed(sign: int, voice: str = "active") -> Any:
    def part(size: Any, attributes: list[str], who: str | None = None) -> Part | None:
        found = _bonus(size, attributes, sign)
        return Part(found[0], found[1], who, voice) if found else None

    return part


def _by_amount(shape: str) -> Any:
    def part(by: str, attributes: list[str], who: str | None = None) -> Part:
        return Part("bonuses", dict.fromkeys(attributes, shape.format(by)), who)

    return part


def _given(voice: str) -> Any:
    return lambda bonus, who=None: Part(bonus[0], bonus[1], who, voice)


def _multiplier(kind: str, voice: str = "passive", fixed: int | None = None) -> Any:
    def part(factor: Any = fixed, kinds: Any = ("all",), who: str | None = None) -> Part:
        return Part(kind, dict.fromkeys(kinds, factor), who, voice)

    return part


def _less(kind: str) -> Any:
    def part(share: int, **found: Any) -> Part | None:
        return _multiplier(kind, "active")(100 - share, **found) if share <= 100 else None

    return part


def _of_weapon(factor: int, sort: dict[str, Any] | None = None) -> list[Part]:
    return [
        Part("attack", "weapon"),
        Part("deals", {"all": factor}, voice="bare"),
        key(**sort or {}),
    ]


def _trait(kind: str, value: Any = None) -> Any:
    return lambda value=value, who=None: Part(kind, value, who, "active" if who else "passive")


_CHANGE = "[<who:whose>] <attributes> [of <who>] (by | +) (<size> | <size:part_of>) "
_CHANGE += "[points]"
_TAKEN = "([incoming] [<kinds>] DAMAGE ([that] [<who>] (taken | TAKE) | taken by <who>)"
_TAKEN += "| incoming [<kinds>] DAMAGE) [from <kinds>]"
_THEN = "[',' | '(' | '.' | '–' | and] [TAKE] <factor> [DAMAGE] [from (it | them)] (')'"
_THEN += "| $)"

RULES: Rules = {
    "healing": {"healing (spells | magic) | magic healing | healing from spells": {"by": "spell"}}
    | {"healing | heals": {}},
    "stats": {
        "<attributes>": lambda attributes: (
            attributes if set(attributes) <= set(ATTRIBUTES[:8]) else None
        )
    },
    "more_damage": {"<size> MORE DAMAGE": lambda size: _bonus(size, ["power"])},
    "crits": {"crit~ <n:percent> more often": lambda n: ("bonuses", {"crit": n})},
    "size": {
        "<n>": lambda n: (n, False),
        "<percent>": lambda percent: (percent, True),
    },
    "changed_by": {"<amount>": lambda amount: None if amount.isdigit() else amount},
    "part_of": {"<share>": lambda share: (share, True)},
    "sign": {"+ | plus": 1, "'-' | minus": -1},
    "bonus": {
        "<sign> <size> [bonus | penalty | boost] [to | on] [MY] <attributes>"
        "| <attributes> [bonus | penalty] <sign> <size> | (MORE <size> | <size> (MORE | higher"
        "| better) [to]) <attributes>"
        "| <sign> <size> (bonus | penalty) [to] MY <attributes> | (bonus"
        "| boost) <size> to <attributes>": _bonus,
        "<size> (less | lower | reduced | worse | penalty [to | on]) [MY] <attributes>": (
            lambda **found: _bonus(**found, sign=-1)
        ),
        "<size> <attribute>": (
            lambda size, attribute: _bonus(size, [attribute]) if attribute == "evasion" else None
        ),
        "((one | 1 | an) MORE action | <n> MORE actions) [[on] EACH [POSSESSIVE] (turn"
        "| turns)]": lambda n=1: ("bonuses", {"actions": n}),
    },
    "status_group": {one: one for one in ("good", "physical", "mental")},
    "use": {
        **{f"{use} | {use}s | {use.removesuffix('s')}": use for use in _USES},
        "<element>": lambda element: element,
        "kind <quoted>": lambda quoted: as_key(quoted),
    },
    "uses": {"<first:use> {OR <more:use>} [STRIKE | weapons | spells]": several},
    "actions": {"<first:action> {(or | nor | ',' [or] | and) <more:action>}": several},
    "multiple": {"x <number>": lambda number: round(100 * number)},
}
PARTS: dict[str, Any] = {
    "<who:whose> attacks | <who:whose> WEAPON [attacks | hits]": lambda who: (
        Part("who", who=who) if who in ("ally", "target", "foe", "allies", "foes", "it") else None
    ),
    "GIVE [<who> | <who:whose> WEAPON] <bonus>": _given("active"),
    "DEAL <signed> $": lambda signed: Part("bonuses", {"power": signed}, voice="passive"),
    "[DEAL] <signed> (AGAINST | to) <victims>": lambda signed, victims: [
        Part("bonuses", {"power": signed}, voice="passive"),
        Part("if", any_of(victims)),
    ],
    "[make~] [incoming | FOE | all] (STRIKE | FOES) (against | on | attacking | targeting"
    "| aimed at) <who> "
    "((GAIN | TAKE | at) ('-' <n> PERCENT | <n> PERCENT (less | lower)) (ACCURACY | hit)"
    "| <n> PERCENT less (likely to (hit | land) | accurate))"
    "| [make~] [<who>] <n> PERCENT harder to hit"
    "| (attackers | FOES) (GAIN | TAKE) '-' <n> PERCENT to hit ME": (
        lambda n, who=None: Part("bonuses", {"evasion": n}, who, "bare")
    ),
    "(<by:healing> [only] (HEAL | REGAIN) [ME] [for] [only] <factor> [[usual"
    "| NORMAL] (amount | HP)]"
    " (to | on) ME | (GAIN | TAKE) [only] <factor> (<by:healing> | from <by:healing>"
    "| <by:healing> received)"
    " | <by:healing> ([OWNER] (receive~ | get~) | (on | to) ME) <factor> [effective])": (
        lambda factor, by: [
            Part("when", {"when": "would_heal"} | by, voice="kind"),
            Part("change", f"{factor}% of damage", "self"),
        ]
    ),
    "DEAL (<n> less | '-' <n>) DAMAGE": lambda n: Part("bonuses", {"power": -n}, voice="passive"),
    "halve~ [<who:whose>] <attributes:stats> | [<who:whose>] <attributes:stats> (halved"
    "| cut in half)"
    "| halve~ <who:whose> <attributes> | <who:whose> <attributes> halved": (
        lambda **found: _changed(-1)((50, True), **found)
    ),
    "double~ (<who:whose> <attributes> | <attributes:stats>) | (<who:whose> <attributes>"
    "| <attributes:stats>) doubled": (lambda **found: _changed(1)((100, True), **found)),
    "INFLICT <bonus>": _given("active"),
    "GAIN <bonus>": _given("passive"),
    "TAKE <bonus>": lambda bonus: (
        _given("passive")(bonus) if bonus[0] == "bonuses" and "power" not in bonus[1] else None
    ),
    "[with | at | for] <bonus>": _given("bare"),
    f"RAISE {_CHANGE} | GIVE [<who>] <size> [to [<who:whose>]] <attributes>": _changed(1),
    f"LOWER {_CHANGE} | (remove~ | LOWER | take~ (away | off)"
    "| [at] cost) <size> [<who:whose>] <attributes>"
    "| (take~ | knock~ | shave~) <size> <attributes> off [<who>] | (take~ | knock~"
    "| shave~) <size> off <who:whose> <attributes>": _changed(-1),
    "RAISE [<who:whose>] <attributes> by <by:changed_by> | [<who:whose>] <attributes> (RAISE"
    "| rise~) by <by:changed_by>"
    "| (GAIN | GIVE [<who>]) (+ <by:changed_by> <attributes:stats>"
    "| [bonus] <attributes:stats> equal to <by:changed_by>)": _by_amount("{}"),
    "LOWER [<who:whose>] <attributes> by <by:changed_by> | [<who:whose>] <attributes> (LOWER"
    "| fall~) by <by:changed_by>"
    "| ('-' | lose~) <by:changed_by> <attributes:stats>": _by_amount("-({})"),
    "<attributes> by <size>": lambda size, attributes: (
        (
            (found := _bonus(size, attributes))
            and found[0] == "bonuses"
            and ("%" not in str(found))
            and Part("likewise", found[1])
        )
        or None
    ),
    "<bonus:crits>": _given("passive"),
    "GAIN <size> <attributes>": _changed(1, "passive"),
    "lose~ <size> <attributes>": _changed(-1, "passive"),
    "[has | have] [<who:whose>] <attributes> (up | go~ up | rise~ | RAISE) [by] <size>": (
        _changed(1, "bare")
    ),
    "[has | have] [<who:whose>] <attributes> (down | go~ down | fall~ | LOWER) [by] <size>": (
        _changed(-1, "bare")
    ),
    "<n> <attribute> | <attribute> <n>": lambda n, attribute: (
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
    "^ [all] [MY] <uses> [all] (GAIN | DEAL) <bonus> | ^ [all] [MY] <uses> <bonus:crits>"
    "| ^ [all] [MY] <uses> DEAL <bonus:more_damage>": lambda uses, bonus: [
        Part(*bonus, "self", "passive"),
        key(applies_to=uses),
    ],
    "<sign> <size> <use> <attribute>": lambda sign, size, use, attribute: (
        (
            (use in _USES or size[1])
            and (found := _bonus(size, [attribute], sign))
            and [Part(*found, voice="bare"), key(applies_to=[use])]
        )
        or None
    ),
    "[DEAL | for | at | with] <factor> [MY] (NORMAL [ARMS | attack] | ARMS) (DAMAGE | POWER"
    "| attack) [APIECE] [as <sort> [DAMAGE]] | [DEAL | for | at] <factor> (atk"
    "| attack power) [as <sort> [DAMAGE]] | ^ (ARMS DAMAGE | atk) <factor> $": _of_weapon,
    "TAKE <factor> ([<kinds>] DAMAGE | DAMAGE from <kinds> | from <kinds>)"
    "| <factor> [DAMAGE] from <kinds> | <factor> [<kinds>] DAMAGE taken": _multiplier("takes"),
    "<kinds> [only] DEAL <factor> [DAMAGE] to ME [though]": _multiplier("takes", "bare"),
    "MY <kinds> DEAL <factor> [DAMAGE]": _multiplier("deals", "bare"),
    "(TAKE no | immune to | immunity to) (<kinds> | DAMAGE from <kinds> | DAMAGE)"
    "| <kinds> immunity | invulnerable | invincible | CANNOT (damaged | hurt | harmed"
    "| take [any] DAMAGE)"
    "| immune to all DAMAGE | <kinds> (DEAL (no DAMAGE | nothing) to | CANNOT (hurt"
    "| harm)) ME": _multiplier("takes", fixed=0),
    f"[GAIN | GIVE [<who>]] (resist~ | (resistant | resistance) to) <kinds> [{_THEN}]"
    f"| [GAIN] <kinds> (resistant | resistance) [{_THEN}]": _multiplier("takes", fixed=50),
    f"(vulnerable | vulnerability) to <kinds> [{_THEN}]": _multiplier("takes", fixed=200),
    f"(weak | weakness) (to | AGAINST) <kinds> {_THEN}": _multiplier("takes"),
    "(weak | weakness) (to | AGAINST) <kinds>": _multiplier("takes"),
    f"LOWER [all] {_TAKEN} by <share> | (reduce~ | resist~) <kinds> by <share>"
    "| <share> [<kinds>] DAMAGE reduction"
    "| <share> (<kinds> resistance | resistance to <kinds>)": _less("takes"),
    f"({_TAKEN} | <kinds> (AGAINST | to) ME) ((reduced | lowered) by | '-') <share>": (
        _less("takes")
    ),
    f"halve~ [all] ({_TAKEN} | <kinds>)": _multiplier("takes", "active", 50),
    f"RAISE {_TAKEN} by <share>": (
        lambda share, **found: _multiplier("takes", "active")(100 + share, **found)
    ),
    "DEAL <factor> ([<kinds>] DAMAGE [APIECE] | DAMAGE with <kinds> | [DAMAGE] (AGAINST | to) "
    "<kinds:victims>)": _multiplier("deals"),
    "[for | at | with] <factor> ([<kinds>] DAMAGE [APIECE] | POWER [APIECE] | DAMAGE with "
    "<kinds> | [DAMAGE] (AGAINST | to) <kinds:victims>) | DAMAGE (<factor:multiple> | doubled)": (
        _multiplier("deals", "bare", 200)
    ),
    "RAISE [MY] (<kinds> DAMAGE [dealt] | DAMAGE [dealt] (AGAINST | to) <kinds:victims>) "
    "by<share>": lambda share, kinds: _multiplier("deals", "active")(100 + share, kinds),
    "<kinds:victims> TAKE <factor> [DAMAGE] [from it]": lambda factor, kinds: (
        _multiplier("deals", "bare")(factor, kinds) if factor > 100 else None
    ),
    "DEAL no DAMAGE (with <kinds> | to <kinds:victims>)": _multiplier("deals", fixed=0),
    "<kinds> [taken] halved": _multiplier("takes", "bare", 50),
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
    "(<kind> [taken] reduced by <n> | (reduce~ | block~ | ignore~) <kind> by <n>"
    "| TAKE <n> less [<kind>] DAMAGE | LOWER [all] (incoming [<kind>] DAMAGE"
    "| [<kind>] DAMAGE taken) by <n>"
    "| '-' <n> [<kind>] DAMAGE taken) [from <kind>]": lambda n, kind="all": [
        Part("when", {"when": "would_hurt"} | ({} if kind == "all" else {"by": kind})),
        Part("change", f"damage - {n}", voice="passive"),
    ],
    "(CANNOT | no) <value:actions> | (prevent~ | stop~ | keep~) <who> from <value:actions>"
    "| prevent~ <value:actions>": _trait("forbids"),
    "[make~ <who> | (cause~ | force~) <who> to] (lose~ | skip~ | miss~ | waste~ | forfeit~) <turns>"
    "| [make~ <who> | (cause~ | force~) <who> to] (lose~"
    "| skip~) POSSESSIVE turn": lambda turns=1, who=None: [
        Part("forbids", ["all"], who, "active" if who else "passive"),
        Part("turns", turns, voice="own"),
    ],
    "lose~ [POSSESSIVE] (next | one | 1 | an) action [[on] [POSSESSIVE] next turn]": [
        Part("bonuses", {"actions": -1}, voice="passive"),
        Part("turns", 1, voice="own"),
    ],
    "(lose~ | skip~) [POSSESSIVE] turns": _trait("forbids", ["all"]),
    "[has | with] <value:odds> to (lose | skip) ALL turn | [has | with] <value:odds> ALL turn "
    "to (lose | skip) (it | [POSSESSIVE] turn)": _trait("loses_turn"),
    "[GAIN] (immune | immunity) to <value:ailments> | CANNOT [get | become"
    "| put to] <value:ailments>"
    "| <value:ailments> immunity | GIVE [<who>] immunity to <value:ailments>"
    "| (prevent~ | (protect~ | ward~ | guard~) (from | AGAINST)) <value:ailments>"
    "| (make~ | render~) <who> immune to <value:ailments>"
    "| <value:ailments> ((has | have) no effect | (doesnt | dont) work) on <who>"
    "| <value:ailments> (doesnt | dont | CANNOT) affect <who>"
    "| unaffected by <value:ailments>": _trait("immune"),
    "[GAIN] (resist~ | (resistant | resistance) to | 50 % chance to (resist | ignore | avoid"
    "| negate | (shrug | shake) off)) [any] <value:ailments>": (_trait("resists")),
    "[has] <odds> EACH turn to (recover from | shake off) <ailment>": (
        lambda odds, ailment: Part("recovers", {ailment: odds}, voice="passive")
    ),
    "reflect~ [all] (spells | magic) [back] [(at | to) [POSSESSIVE] caster~]": (
        _trait("reflects", "spell")
    ),
    "reflect~ next spell [(cast | aimed) (at | on) <who>] [back] [(at | to) caster]": (
        lambda who=None: [_trait("reflects", "spell")(who=who), Part("ends_on", ["reflect"])]
    ),
    "(force~ | make~) <who> [to] [only] (attack | target) [only] (ME | caster) [only]"
    "| (must | can only | (has | have | forced) to) (attack | target) [only] (ME | caster"
    "| source) | (must | (has | have) to) aim POSSESSIVE attacks at ME"
    "| draw~ <who:whose> (attacks | aggro)": _trait("must_target", "source"),
    "CANNOT targeted [by (FOES | attacks)] | [become~] untargetable": _trait("untargetable", True),
    "[GAIN | with | at] <value:roll> [on [all] [POSSESSIVE] (attacks | attack rolls)]"
    "| (attack~ | roll~) with <value:roll>": _trait("rolls"),
    "(attacks | attack rolls) against <who> (GAIN | made with) <value:roll>": (
        _trait("rolled_against")
    ),
    "[<who:whose>] next [weapon | ranged | melee] (attack | strike | hit | shot"
    "| swing | arrow)": lambda who=None: [
        Part("who", who={"his": "self"}.get(who or "", who or "self")),
        Part("ends_on", ["hit"], voice="leading"),
    ],
    "(slow~ | weaken~) [<who>] by <size> <attributes> | cost~ <who> <size> <attributes>": _changed(
        -1
    ),
}
