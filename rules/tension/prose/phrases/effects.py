"""Phrases for what an ability or a trigger does at once: one group for each verb."""

from dataclasses import replace
from typing import Any

from ....phrases.grammar import Grammar
from ..facts import Fact, effect
from .nouns import RECIPIENT, several


def add_to(grammar: Grammar) -> None:
    grammar.add_words(
        EXACTLY="exactly | flat | fixed | precisely",
        EQUAL="equal to | equivalent to | worth | by | for",
        EXTRA="extra | bonus | additional | more | further | another",
        TENSION="[stack | stacks] tension [stack | stacks]",
    )
    grammar.add("sort", {"<element>": lambda element: {"element": element}})
    grammar.add("sort", {"<damage_type>": lambda damage_type: {"damage": damage_type}})
    grammar.add("sort", {"<s:known_status>": lambda s: {"status": s}})
    grammar.add("sort", {"EXACTLY": {"stat": "none"}, "EXTRA | direct": {"extra": True}})
    grammar.add_meanings("face", {d: d for d in ("none", "light", "normal", "severe")})
    grammar.add(
        "infliction",
        {
            "<status:known_status> [by] <:d_four> <a:face> '/' <b:face> '/' <c:face> '/' "
            "<d:face>": (lambda status, a, b, c, d: {"status": status, "d4": [a, b, c, d]}),
            "<status:known_status> (by | on | with | via) [usual | normal] <:d_four> [roll]"
            "| <status:known_status> '(' [usual | normal] <:d_four> [roll] ')'": (
                lambda status: {"status": status, "rolled": True}
            ),
            "[<degree>] <status:known_status> [status] | <status:known_status> '(' <degree> ')'"
            "| <status:known_status> (at | ',' | '–') <degree> [degree] $": dict,
        },
    )
    grammar.add("recoiled", {"<amount>": lambda amount: amount})
    grammar.add("recoiled", {"<percent>": lambda percent: f"{percent}% of damage"})
    grammar.add("revived", {"<share> [MAX] [HP]": lambda share: share, "full HP": 100})
    grammar.add(
        "pool",
        {
            "[SHIELD [that | which | to]] ABSORB [up to] [next | first] <amount> [incoming] DAMAGE"
            "[taken] | SHIELD [that | which] ABSORB [up to] <amount> [HP]"
            "| <amount> [HP | DAMAGE | point] SHIELD | SHIELD [EQUAL | with] <amount> [HP | points]"
            "| <amount> (temporary | temp) HP": lambda amount: (
                amount if amount != "damage" else None
            ),
            "SHIELD equal to DEALT": "damage",
        },
    )
    grammar.add("d_four", {"<dice>": lambda dice: dice in ("d4", "1d4") or None})
    grammar.add("inflictions", {"<first:infliction> {AND <more:infliction>}": several})
    for phrases in (_harm(), _healing(), _statuses(), _others()):
        grammar.add("fact", phrases)


def _damage(amount: str, who: str | None = None, more: Any = (), receives: bool = False) -> Any:
    if amount == "damage" and not receives:
        return None  # `deals the damage` has no number
    sorts = {name: value for sort in more for name, value in sort.items()}
    return Fact("damage", {"amount": amount} | sorts, who, receives=receives)


def _harm() -> dict[str, Any]:
    def recoil(amount: str, who: str = "self") -> Fact:
        return effect("hurt", amount.replace(RECIPIENT, "self"), "self")

    return {
        "[<who>] [TAKE | DEAL] <amount:recoiled> [HP] [DAMAGE] [as | in] (recoil"
        "| backlash) [DAMAGE]"
        "| (recoil | backlash) [DAMAGE] [EQUAL | '–'] <amount:recoiled> [HP | DAMAGE]"
        "| (cost~ | sacrifice~ | pay~ | spend~ | at cost) [<who>] <amount> [own] HP"
        "| <amount> (self DAMAGE | HP cost) | HP cost <amount>": recoil,
        "(cost~ | sacrifice~ | pay~ | spend~ | at cost) [<who>] <amount>": (
            lambda amount, who="self": recoil(amount) if amount.endswith("hp") else None
        ),
        "[DEAL | TAKE] <share> [<whose>] (MAX HP | HP) (as | in) [<more:sort>] DAMAGE": (
            lambda share, whose=RECIPIENT, more=(): effect("hurt", f"{share}% of {whose}.max_hp")
        ),
        "[DEAL] <amount> {<more:sort>} DAMAGE [each | EACH STRIKE] [back]"
        "| [DEAL] {<more:sort>} DAMAGE (equal to | '–') <amount> | ^ DAMAGE <amount>"
        "| DEAL <amount> (as | in) {<more:sort>} DAMAGE"
        "| (ATTACK | burns | shocks) [<who>] for <amount> {<more:sort>} [DAMAGE | HP]"
        "| (DEAL | dot) <amount> {<more:sort>}": _damage,
        "[DEAL] EXACTLY <amount> {<more:sort>} DAMAGE": (
            lambda amount, more=(): _damage(amount, more=[*more, {"stat": "none"}])
        ),
        "[[all] STRIKE] [DEAL] ((EXTRA | +) <amount> {<more:sort>} | <amount> EXTRA) DAMAGE": (
            lambda amount, more=(): _damage(amount, more=[*more, {"extra": True}])
        ),
        "TAKE EXTRA <amount> {<more:sort>} [DAMAGE]": (
            lambda amount, more=(): _damage(amount, more=[*more, {"extra": True}], receives=True)
        ),
        "TAKE <amount> {<more:sort>} [DAMAGE] [back] | TAKE DAMAGE equal to <amount>"
        "| (burns | bleeds) for <amount> [DAMAGE | HP]": (
            lambda amount, more=(): _damage(amount, more=more, receives=True)
        ),
        "lose~ <amount> HP | lose~ HP equal to <amount>": (
            lambda amount: effect("hurt", amount, receives=True)
        ),
        "lose~ <amount>": lambda amount: (
            effect("hurt", amount, receives=True) if amount.endswith(("hp", "damage")) else None
        ),
        "(reflect~ | return~ | send~ back) <share> [<by>] DEALT [back] [(to | at) <who>]": (
            lambda share, by=None, who="attacker": [
                Fact("when", {"when": "struck"} | ({"by": by} if by and by != "all" else {})),
                effect("hurt", f"{share}% of damage", who),
            ]
        ),
        "(kill~ | execute~ | slay~ | finish~ off) [outright] <who> [outright]"
        "| instant (kill | death) | (kills | executes) outright": (
            lambda who="target": effect("hurt", "target.hp", who)
        ),
        "(kill~ | execute~ | slay~ | finish~ off) [any] <who> [who | that] <level>": (
            lambda who, level: [
                effect("hurt", "target.hp", "target"),
                Fact("if", f"target.{level}"),
            ]
        ),
    }


def _healing() -> dict[str, Any]:
    def heal(amount: str, who: str | None = None, receives: bool = False) -> Fact | None:
        return effect("heal", amount, who, receives=receives)

    def drain(amount: str, who: str | None = None) -> list[Fact] | Fact:
        if "damage" in amount:
            return effect("heal", amount, "self")
        guess = f"the {amount} HP are taken besides any damage, and its user gains as many"
        return [effect("hurt", amount, who, guess=guess), effect("heal", amount, "self")]

    return {
        "^ restores <n> $": lambda n: effect(
            "restore", n, guess=f"it is read as {n} charges; for HP, write 'restores {n} HP'"
        ),
        "[HEAL | REGAIN | GAIN] <share> (lifesteal | life steal | leech | life drain | drain)"
        "| (lifesteal | life steal | lifesteals) [for] <share> [DEALT]": (
            lambda share: effect("heal", f"{share}% of damage", "self")
        ),
        "(drain~ | steal~ | leech~ | siphon~ | absorb~ | convert~) <share> DEALT [back]"
        "(as | into | to | in) (HP | healing) | (drain~ | leech~ | siphon~) <share> DEALT"
        "| <share> DEALT (heals | (returned | restored | given | goes | comes | returns) [back]"
        "[to]) [<who>] [as (HP | healing)]": (
            lambda share, who="self": effect("heal", f"{share}% of damage", who)
        ),
        "(drain~ | steal~ | leech~ | siphon~) <amount> HP [from <who>]": drain,
        "(fully | completely) HEAL [<who>] | HEAL [<who>] (to full [HP] | fully | completely)"
        "| HEAL all [<who>] HP | full heal": lambda who=None: heal(f"{RECIPIENT}.max_hp", who),
        "(HEAL | REGAIN) [<who>] [for] EXACTLY <amount:healed> [HP]"
        "| (HEAL | REGAIN) [<who>] [for] <amount:healed> [HP] (EXACTLY | '(' EXACTLY ')')": (
            lambda amount, who=None: effect("heal", f"={amount}", who)
        ),
        "(REGAIN | (get~ | gain~) back | healed) [HP] [EQUAL] <amount:healed> [as] [HP] [back]"
        "| GAIN <amount:healed> [as] HP [back] | GAIN HP equal to <amount:healed>": (
            lambda amount: heal(amount, receives=True)
        ),
        "HEAL [<who>] [HP] [EQUAL | '–'] [+] <amount:healed> [as] [HP | DAMAGE] [back]"
        "| <amount:healed> [HP] (healing | heal | regen | regeneration | healed | restored)"
        "| hot <amount> [HP] | + <amount:healed> HP | HEAL [<who>] <amount:healed> <whose> HP": (
            lambda amount, who=None, whose=None: heal(amount, who)
        ),
        "HEAL HP (to | for) <who> (equal to | worth) <amount>": heal,
        "heals '-' <n>": lambda n: heal(f"self.wis - {n}"),
        "(heal | heals | healing) [<who>] [with | at] POWER <n:integer>": (
            lambda n, who=None: heal(f"self.wis + {n}" if n >= 0 else f"self.wis - {-n}", who)
        ),
        "(heals | heal) <who> | healing (spell | skill) | ^ hot | (heal | heals | healing) $"
        "| restores HP [to <who>]": lambda who=None: effect("heal", "power", who),
        "(REVIVE | bring~ back | bring~ | get~ | put~ | pick~ | return~ | restore~) [<who>] [back]"
        "[to life | from dead | (on | to) feet | (into | to) FIGHT] [up]"
        "(with | at | to | on) <revived> | revives (<revived> | <revived:n> $)": (
            lambda revived, who=None: effect("revive", revived, who)
        ),
        "((get~ | stand~ | come~ | rise~ | spring~) [right] [back] [up | to life"
        "| (on | to) feet] [again] [from <:word>] | back up | return~"
        "| reborn) (with | at) <revived>": lambda revived: effect("revive", revived, receives=True),
        "(GIVE | GAIN | create~ | put~ | place~ | conjure~ | cast~ | raise~ | with) [<who>]"
        "<pool> | <pool> | (wrap~ | surround~ | cover~ | protect~) <who> (in | with) <pool>": (
            lambda pool, who=None: effect("shield", pool, who)
        ),
        "GAIN <pool>": lambda pool: effect("shield", pool, receives=True),
        "(shield~ | ward~ | protect~) [<who>] (for | from | against) [next | first"
        "| up to] <amount>"
        "[DAMAGE | HP]": lambda amount, who=None: effect("shield", amount, who),
    }


def _status(found: dict[str, Any], who: str | None = None, **more: Any) -> Fact:
    return Fact("status", found, who, **more)


def _statuses() -> dict[str, Any]:
    def each(inflictions: list[Any], who: str | None = None, **more: Any) -> list[Fact]:
        return [_status(one, who, **more) for one in inflictions]

    def verb(status_verb: str, who: str | None = None, degree: str | None = None) -> Fact:
        return _status({"status": status_verb} | ({"degree": degree} if degree else {}), who)

    def chanced(percent: int, inflictions: list[Any]) -> list[Fact]:
        return [Fact("chance", percent), *each(inflictions)]

    def defined(name: str, group: Any, who: str | None = None) -> Fact | None:
        opening = group.whole[group.start : group.start + 18]
        is_status = opening.startswith(("a good status", "a mental status", "a physical status"))
        return _status({"status": name, "definition": group}, who) if is_status else None

    def named(name: str, who: str | None = None, **more: Any) -> Fact | None:
        return _status({"status": name}, who, **more)

    return {
        "INFLICT [<who>] <name> <group>": defined,
        "[may | can | might] INFLICT [<who> [with]] <inflictions>"
        "| (put~ | send~ | lull~) [<who>] (to | into) <inflictions> | chance [to] <inflictions>"
        "| (leave~ | make~ | render~ | set~ | knock~ | turn~) <who> <inflictions>"
        "| (with | +) <inflictions>": each,
        "(become~ | fall~ | get~ | is | are | left | gain~ | suffer~ | catch~) <inflictions>": (
            lambda inflictions: each(inflictions, receives=True)
        ),
        "^ <inflictions> $": lambda inflictions: each(inflictions, weak=True),
        "<degree> <status:known_status>": lambda **found: _status(found, weak=True),
        "<percent> <inflictions> [chance]": chanced,
        "<inflictions> [chance] <percent> [chance] $": chanced,
        "(may | can | might | chance to) [<degree>] <status_verb> [<who>] [solid | <degree>]"
        "| [<degree>] <status_verb> <who> [solid | <degree>]": verb,
        "[<degree>] <status_verb> [<degree>]": lambda **found: replace(verb(**found), weak=True),
        "(inflict~ | apply~ | GIVE) [<who> [with]] <name> [status]": named,
        "applies status <name>": lambda name: _status({"status": name, "cited": True}),
        "(gain~ | become~) <name> [status]": lambda name: named(name, receives=True),
        "REMOVE [<who> [from]] <ailments>": lambda ailments, who=None: effect(
            "cure", ailments, who
        ),
        "cures (all | everything) $": lambda: effect("cure", ["all"]),
        "cures physical $": lambda: effect("cure", ["physical"]),
        "cures mental $": lambda: effect("cure", ["mental"]),
        "(cured | cleansed | freed) [from] <ailments>": (
            lambda ailments: effect("cure", ailments, receives=True)
        ),
        "(wake~ | waken~ | awaken~) [up] <who> [up]": lambda who: effect("cure", ["Sleep"], who),
        "REMOVE [all | any] [<who>] (debuffs | negative effects)": lambda who=None: effect(
            "cure", ["all"], who, guess="it cures statuses, but a lowered stat stays lowered"
        ),
        "REMOVE [all | any | every] [<who>] [all] [active] BUFFS [AND (shield | shields)]"
        "| dispel~ <who> | ^ (dispel | dispels) $": lambda who=None: effect("dispel", who=who),
    }


def _others() -> dict[str, Any]:
    def strike(who: str | None = None, name: str | None = None, group: Any = None) -> Fact:
        return effect("strike", {"name": name, "definition": group}, who)

    def counter(who: str = "attacker", factor: int | None = None) -> Fact:
        return effect("strike", {"counter": True, "factor": factor}, who)

    return {
        "(restore~ | GIVE | refund~ | recharge~ | replenish~"
        "| return~) [<who>] [back] <n> CHARGES": lambda n, who=None: effect("restore", n, who),
        "(restore~ | REGAIN | refund~) <n> (own | my) CHARGES": lambda n: effect(
            "restore", n, "self"
        ),
        "(REGAIN | gain~ | get~) <n> CHARGES [back] | + <n> CHARGES": (
            lambda n: effect("restore", n, receives=True)
        ),
        "(drain~ | remove~ | sap~ | destroy~ | burn~ away"
        "| take~ away) [<who>] <n> [<whose>] CHARGES"
        "| ^ drains <n> $": lambda n, who=None, whose=None: effect("drain", n, who),
        "lose~ <n> CHARGES": lambda n: effect("drain", n, receives=True),
        "(steal~ | siphon~ | leech~) <n> CHARGES [from <who>]": (
            lambda n, who=None: [effect("drain", n, who), effect("restore", n, "self")]
        ),
        "(GIVE [<who>] | build~) <n> TENSION": lambda n, who=None: effect("tension", n, who),
        "(GAIN | with) <n> TENSION | <n:signed> TENSION": lambda n: effect(
            "tension", n, receives=True
        ),
        "GAIN a TENSION": lambda: effect("tension", 1, receives=True),
        "(remove~ | drain~ | take~ away) <n> [<whose>] TENSION": (
            lambda n, whose=None: effect("tension", -n)
        ),
        "lose~ <n> TENSION": lambda n: effect("tension", -n, receives=True),
        "(steal~ | pickpocket~ | snatch~ | swipe~ | pilfer~ | nick~ | lift~ | take~) [one | 1]"
        "[<whose>] (item | consumable | items)": lambda whose=None: effect("steal"),
        "(turn~ | become~ | go~) invisible | vanish~ | ^ hides $ | (enter~ | GAIN) (stealth"
        "| invisibility) | hide~ in shadows": lambda: effect("hide", receives=True),
        "(make~ | turn~ | render~) <who> invisible | hides <who> | GIVE [<who>] invisibility": (
            lambda who=None: effect("hide", who=who)
        ),
        "(reveal~ | expose~ | detect~ | find~ | uncover~) [all | any | every] (invisible | hidden)"
        "[or (invisible | hidden)] (FOES | FOE | creatures | targets)": (
            lambda: effect("reveal", who="foes")
        ),
        "reveals <who> | ^ reveals $": lambda who=None: effect("reveal", who=who),
        "((summon~ | call~ [forth | up] | conjure~) [one | 1] <name> [<group>]"
        "| summon~ <name:word>)"
        "[to fight [for | beside | alongside] [ME]] [on behalf <who>]": (
            lambda name, group=None, who="self": effect("summon", (name, group), who)
        ),
        "(transform~ | turn~ | change~ | shift~) into <name> [<group>]": (
            lambda name, group=None: effect("become", (name, group), receives=True)
        ),
        "(flee~ | run~ away | escape~ | retreat~) [from] FIGHT | flees | runs away| leaves FIGHT": (
            lambda: effect("flee", receives=True)
        ),
        "(say~ | shout~ | cry~ | yell~) <quoted>": lambda quoted: effect("say", quoted),
        "(strikes | attacks | hits) <who> with <name> [<group>] for free": strike,
        "((strike~ | hit~ | attack~ | lash~ | swing~) [<who>] back [at <who>] | counter~ [attack~]"
        "| counterattack~ | retaliate~ | riposte~) [<who>] [(for | at"
        "| with) <factor> DAMAGE]": counter,
        "(make~ | get~) (free | follow up) (attack | strike) [(on | against) <who>]": counter,
    }
