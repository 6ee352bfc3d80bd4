"""Phrases for what lasts: bonuses, multipliers, bans, immunities and how a status ends."""

from typing import Any

from ....files.names import as_key
from ....phrases.grammar import Grammar
from ...words import STATS
from ..facts import Fact, key, trait
from .nouns import several

PERCENTAGES = ("accuracy", "crit", "evasion")


def add_to(grammar: Grammar) -> None:
    grammar.add("actions", {"<first:action> {OR <more:action>}": several})
    grammar.add("size", {"<n> [points]": lambda n: (n, False), "<percent:n> PERCENT": _percent})
    grammar.add("large", {"<factor>": lambda factor: factor if factor > 100 else None})
    grammar.add("mine", {"(my | your) [own]": "my", "(his | her) own": "my", "his | her": "his"})
    grammar.add_meanings("group_name", {name: name for name in ("physical", "mental", "good")})
    grammar.add("sign", {"+ | plus": 1, "'-' | minus": -1})
    grammar.add(
        "use",
        {
            "<k:element> [SOURCES]": lambda k: k,
            "melee [SOURCES]": "melee",
            "ranged [SOURCES]": "ranged",
            "spells | spell (STRIKE | DAMAGE)": "spells",
            "skills": "skills",
            "weapons | weapon STRIKE": "weapons",
            "bow | bows": "bow",
            "dagger | daggers | knives": "dagger",
            "axe | axes": "axe",
            "mace | maces | hammers": "mace",
            "spear | spears": "spear",
            "staff | staves | staffs": "staff",
            "longsword | longswords": "longsword",
            "shortsword | shortswords": "shortsword",
            "unarmed [STRIKE] | fists | bare hands": "unarmed",
            "kind <quoted>": lambda quoted: as_key(quoted),
        },
    )
    grammar.add(
        "ending",
        {
            "[it | they | he | she | target] ([get~] (hurt | damaged | harmed | wounded | injured)"
            "| [TAKE] [any] DAMAGE [taken])": "hurt",
            "[it | they | he | she | target] (hits | lands [STRIKE])": "hit",
            "[it | they | he | she | target] [get~] (hit | struck | attacked)": "struck",
            "[it] reflects [one]": "reflect",
        },
    )
    for phrases in (_bonuses(), _multipliers(), _bans(), _defences()):
        grammar.add("fact", phrases)


def _percent(percent: int) -> tuple[int, bool]:
    return percent, True


def _bonus(
    attributes: list[str],
    size: tuple[int, bool],
    sign: int = 1,
    who: str | None = None,
    **more: Any,
) -> Fact | None:
    """A stat can rise by a number, but not by a percentage."""
    if size[1] and any(name not in PERCENTAGES for name in attributes):
        return None
    return trait("bonuses", dict.fromkeys(attributes, sign * size[0]), who, **more)


def _bonuses() -> dict[str, Any]:
    def changed(sign: int, receives: bool) -> Any:
        def read(mine: str | None = None, **found: Any) -> Fact | None:
            unsure = "'his' or 'her' is read as the target's; for the user, write 'own'"
            guess = unsure if mine == "his" and sign < 0 else ""
            found |= {"who": "self"} if mine == "my" else {}
            return _bonus(**found, sign=sign, receives=receives, guess=guess)

        return read

    def unsigned(attribute: str, n: int) -> Fact | None:
        defence = attribute in ("armor", "magic_resist")
        return trait("bonuses", {attribute: n}) if defence else None

    def harder(percent: int, who: str | None = None) -> Fact:
        return trait("bonuses", {"evasion": percent}, who)

    return {
        "[GAIN] <sign> <size> [bonus] [to] <attributes> [bonus]"
        "| <attributes> <sign> <size>"
        "| GIVE [<who>] <sign> <size> [to] <attributes>": _bonus,
        "(GAIN | GIVE [<who>]) [EXTRA] <size> [EXTRA] [to] <attributes>"
        "| (extra | additional) <size> <attributes> | <size> (EXTRA | higher) [to] <attributes>": (
            changed(1, True)
        ),
        "lose~ <size> <attributes> | [GAIN | TAKE] <size> (less | lower | fewer | penalty to)"
        "<attributes> | TAKE '-' <size> [penalty] [to] <attributes>": changed(-1, True),
        "RAISE [<mine> | <who>] <attributes> [<who>] [by] [+] <size>"
        "| RAISE [<who>] <attributes> up by <size>": (changed(1, False)),
        "LOWER [<mine> | <who>] <attributes> [<who>] [by] ['-'] <size>"
        "| (LOWER | remove~ | strip~) <size> [<who>] <attributes>": changed(-1, False),
        "[<mine>] <attributes> (RAISE | rise~ | [go~] up) [by] <size>": changed(1, True),
        "[<mine>] <attributes> (LOWER | fall~ | [go~] down) [by] <size>": changed(-1, True),
        "<sign> <size> [to] all stats": lambda sign, size: _bonus(list(STATS), size, sign),
        "<n> <attribute> | <attribute> <n>": unsigned,
        "<percent> [chance to] (dodge | evade | evasion | avoid) [chance | rate]"
        "[[any | all | every | incoming | enemy] STRIKE] | (evasion | dodge [chance]) <percent>"
        "| (dodges | evades | avoids) <percent> [all | incoming] STRIKE"
        "| <percent> (harder | less likely) to [get] hit"
        "| (STRIKE (against | at | targeting | aimed at) <who> | incoming STRIKE)"
        "(have <percent> chance (to miss | missing) | miss <percent> [more] (time | often)"
        "| <percent> (less (accurate | likely to (hit | land)) | more likely to miss))"
        "| STRIKE (against | at | targeting) <who> (have | get | suffer | take"
        "| lose) ['-'] <percent>"
        "[less] ACCURACY | (FOES | attackers) <percent> less (likely to hit"
        "| accurate against) <who>": (harder),
        "[GAIN | GIVE [<who>] | take~] (<n> | an) EXTRA (action | actions) [(EACH | a) TURNS]"
        "| [GAIN | GIVE [<who>]] + <n> [EXTRA] (action | actions) (EACH | a) TURNS"
        "| [GAIN | GIVE [<who>]] (extra | additional) action [(EACH | a) TURNS]": (
            lambda n=1, who=None: trait("bonuses", {"actions": n}, who)
        ),
        "(lose~ (<n> | an) | '-' <n> | GAIN <n> (less | fewer)) (action"
        "| actions) [(EACH | a) TURNS]": (lambda n=1: trait("bonuses", {"actions": -n})),
        "(on | with | to | for"
        "| (when | while) (using | wielding)) [all] <first:use> {OR <more:use>}"
        "[only]": lambda **uses: key(applies_to=several(**uses)),
        "<sign> <size> [to] <use> (<attribute> | DAMAGE) | <use> GAIN <sign> <size> <attribute>"
        "| <use> DEAL <sign> <size> DAMAGE | <use> DEAL <size> EXTRA DAMAGE"
        "| RAISE <use> (<attribute> | DAMAGE) by <size>": (
            lambda use, size, sign=1, attribute="power": (
                (bonus := _bonus([attribute], size, sign)) and [bonus, key(applies_to=[use])]
            )
        ),
        "<signed> (on | to) <attribute> (feats | feat | checks | rolls)": (
            lambda signed, attribute: trait("feats", {attribute: signed})
        ),
    }


def _multipliers() -> dict[str, Any]:
    def takes(factor: int, kinds: Any = ("all",), who: str | None = None) -> Fact:
        return trait("takes", dict.fromkeys(kinds, factor), who)

    def deals(factor: int, kinds: Any = ("all",)) -> Fact:
        return trait("deals", dict.fromkeys(kinds, factor))

    def reduced(share: int = 50, kinds: Any = ("all",), who: str | None = None) -> Fact | None:
        return takes(100 - share, kinds, who) if share <= 100 else None

    def usually(factor: int, word: str) -> Any:
        def read(kinds: list[str]) -> Fact:
            guess = f"no number is given, so it is read as 'takes {word} damage from {kinds[0]}'"
            return trait("takes", dict.fromkeys(kinds, factor), guess=guess)

        return read

    weak = "(weak | weakness | vulnerable | vulnerability | susceptible) [to | against]"
    tough = "(resists | resist | resistant | resistance) [to | against]"
    return {
        "TAKE <factor> [DAMAGE] (from | by | against) <kinds>"
        "| TAKE <factor> [<kinds>] DAMAGE [from <kinds>]"
        "| <factor> [DAMAGE] [taken] from <kinds> | <factor> [<kinds>] DAMAGE (taken | received)"
        "| [<kinds>] DAMAGE (taken | received) [from <kinds>] <factor>"
        "| <kinds> (DEAL | hurt~) <factor> [DAMAGE] (to | against) <who>"
        "| <kinds> (hurt~ | DEAL) <who> <factor> [DAMAGE] | incoming [<kinds>] DAMAGE <factor>"
        f"| ({weak} | {tough}) <kinds> ['(' | ',' | '–'] [TAKE] <factor> DAMAGE [')']"
        f"| {weak} <kinds> ['(' | ',' | '–'] <factor:large> [')']": takes,
        "LOWER [all] [incoming] [<kinds>] DAMAGE (taken | received"
        "| <who> TAKE) [from <kinds>] by <share>"
        "| LOWER [all] (incoming [<kinds>] DAMAGE | DAMAGE from <kinds>) by <share>"
        "| [incoming] [<kinds>] DAMAGE (taken | received) [from <kinds>] LOWER by <share>"
        "| halve~ [all] (incoming [<kinds>] DAMAGE | [<kinds>] DAMAGE (taken | <who> TAKE)"
        "| DAMAGE [taken] from <kinds>) | <share> [<kinds>] DAMAGE reduction"
        f"| <share> <kinds> (resistance | resist) | <share> {tough} <kinds>"
        f"| {tough} <kinds> (by <share> | '(' <share> ')') | resists <share> <kinds>": reduced,
        "RAISE [<kinds>] DAMAGE (taken | received | <who> TAKE) by <share>": (
            lambda share, **found: takes(100 + share, **found)
        ),
        "(immune | immunity) [to] <kinds> | <kinds> immunity": lambda kinds: takes(0, kinds),
        "<element> (does | deals | hurts | hits for) <factor> [DAMAGE]": (
            lambda element, factor: trait(
                "takes",
                {element: factor},
                guess=f"it is read as {element} damage that it takes; write 'takes' or "
                f"'deals' first",
            )
        ),
        "invulnerable | invincible": lambda: takes(0),
        f"{weak} <kinds> | <kinds> (weakness | vulnerability)": usually(200, "double"),
        f"{tough} <kinds>": usually(50, "half"),
        "[DEAL] <factor> [DAMAGE] AGAINST <kinds:victims> | DEAL <factor> [<kinds>] DAMAGE"
        "| [DEAL] <factor> DAMAGE (with | on | using | in) <kinds>"
        "| <factor> [<kinds>] DAMAGE [dealt]"
        "| (<kinds> | [all] STRIKE) DEAL <factor> [DAMAGE] [AGAINST <kinds:victims>]"
        "| [<kinds>] DAMAGE [dealt] <factor:large> [AGAINST <kinds:victims>]"
        "| <kinds:victims> TAKE <factor> [DAMAGE]": deals,
        "RAISE [<who>] [<kinds>] DAMAGE [dealt] by <share>"
        "| [<kinds>] DAMAGE [dealt] RAISE by <share>": (
            lambda share, kinds=("all",), who=None: trait(
                "deals", dict.fromkeys(kinds, 100 + share), who, receives=False
            )
        ),
        "LOWER (<who> DAMAGE [dealt] | DAMAGE (dealt | <who> DEAL)) by <share>": (
            lambda share, who=None: trait(
                "deals", {"all": max(0, 100 - share)}, who, receives=False
            )
        ),
    }


def _bans() -> dict[str, Any]:
    def forbids(actions: list[str], who: str | None = None) -> Fact:
        return trait("forbids", actions, who)

    def skips(n: int = 1, who: str | None = None) -> list[Fact]:
        return [trait("forbids", ["all"], who), Fact("turns", n)]

    def taunt(who: str | None = None, whom: str = "self") -> Fact | None:
        return trait("must_target", "source", who) if whom in ("self", "source", "it") else None

    def next_hit(mine: str | None = None) -> Fact:
        guess = "'the next attack' is read as the next one that hits"
        return trait("ends_on", ["hit"], "self" if mine else None, guess=guess)

    def reflects(ending: bool) -> Any:
        ends = [("ends_on", ["reflect"])] if ending else []
        return lambda who=None: [trait(*one, who) for one in (("reflects", "spell"), *ends)]

    back = (
        "[(cast | aimed | targeted | thrown) (at | on) <who> | (that (hits | targets) | targeting)"
    )
    back += "<who>] [back] [(at | to | on | onto) (caster | casters | sender | attacker | source)]"
    return {
        "(CANNOT | no) <actions> | (prevent~ | stop~ | keep~ | block~ | bar~ | forbid~ | disable~"
        "| seal~) [<who>] [from] <actions>": forbids,
        "(lose~ | skip~ | miss~ | forfeit~) [next] (turn | <n> TURNS)"
        "| (make~ | cause~ | force~) <who> [to] (lose | skip | miss) [next] (turn"
        "| <n> TURNS)": skips,
        "(lose~ | skip~) turns": lambda: forbids(["all"]),
        "((force~ | compel~ | make~ | cause~) [<who>] [to] | must | (has | have) to | can only"
        "| may only) [only] (attack | target | hit | focus [on] | aim at) [only] <whom:who> [only]"
        "| draw~ [<who>] (aggro | STRIKE | attention)": taunt,
        f"(reflect~ | bounce~ | return~) [back] (next | first | one | 1) [hostile"
        f"| enemy] spell {back}": (reflects(True)),
        "(reflect~ | bounce~) [back] [all | any] [hostile | enemy | incoming] [single target]"
        f"(spells | magic) {back} | spells {back} (reflected | bounce) {back}": reflects(False),
        "[or] until <ending> | (end~ | wake~ | waking | break~ | broken | woken | wear~ off"
        "| removed"
        "| fade~ | awaken~) [up] [early] (on | when | if | upon | by | after | once) <ending>": (
            lambda ending: trait("ends_on", [ending])
        ),
        "[TAKE] [any] DAMAGE (wakes | breaks | ends | awakens) [it | them | target | him | effect]"
        "[up | early]": lambda: trait("ends_on", ["hurt"]),
        "[on | for | with] [<mine>] next (attack | strike | hit) [that (hits | lands)]": next_hit,
        "stack~ [up] [to] <n> [times | stacks] | (up to | max) <n> stacks | stack~ <n:times>": (
            lambda n: trait("stacks", n)
        ),
        "^ <group_name> status $": lambda group_name: trait("group", group_name),
    }


def _defences() -> dict[str, Any]:
    return {
        "(immune | immunity | impervious) [to] <ailments> | <ailments> immunity"
        "| unaffected by <ailments>"
        "| (CANNOT | never) [get~ | put to] <ailments>": lambda ailments: trait("immune", ailments),
        "(immune | immunity) [to] (<kinds> AND <ailments> | <ailments> AND <kinds>)": (
            lambda kinds, ailments: [
                trait("takes", dict.fromkeys(kinds, 0)),
                trait("immune", ailments),
            ]
        ),
        "(resists | resist | resistant | resistance) [to | against] <ailments>"
        "| <ailments> (resistance | resistant)": lambda ailments: trait("resists", ailments),
        "<percent> [chance] [EACH turn] to (recover from | (shake | shrug | throw) off | shed)"
        "<ailments> [[at end] EACH turn]": (
            lambda percent, ailments: trait("recovers", dict.fromkeys(ailments, percent))
        ),
    }
