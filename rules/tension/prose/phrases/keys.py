"""Phrases for an entry's own numbers and properties: power, cost, targets and the like."""

from typing import Any

from ....files.names import as_key
from ....phrases.grammar import Grammar
from ...words import STATS
from ..facts import Fact, key
from .nouns import several

NOUNS = ("weapon", "gear", "item", "spell", "skill", "passive")


def add_to(grammar: Grammar) -> None:
    grammar.add_words(COINS="gold [pieces] | gp | g | coins")
    grammar.add_words(
        SORT="attack | offensive | offense | damage | support | supportive | defensive | active"
        "| buff | debuff | utility | control | spell | skill"
    )
    grammar.add("label", {"<word> | <word:quoted>": lambda word: word})
    grammar.add("fallen_word", {"fallen": "fallen"})
    grammar.add_meanings("noun", {noun: noun for noun in NOUNS})
    for phrases in (_strike(), _costs(), _limits(), _targets(), _equipment()):
        grammar.add("fact", phrases)


def _nothing() -> Fact:
    return Fact("nothing")


def _strike() -> dict[str, Any]:
    return {
        "<p:integer> ('/' | '–') <a:n> [%] ('/' | '–') <c:n> [%]": (
            lambda p, a, c: key(power=p, accuracy=a, crit=c, triple=True)
        ),
        "p <p:n> ['/'] a <a:n> [%] ['/'] c <c:n> [%]": lambda p, a, c: key(
            power=p, accuracy=a, crit=c
        ),
        "p <p:n> ['/'] a <a:n> [%]": lambda p, a: key(power=p, accuracy=a),
        "(POWER | ^ p) ['–' | at] <n:integer> [each | apiece | EACH (STRIKE | target)]"
        "| [only] <n> (POWER | p $) [each | apiece | EACH (STRIKE | target)]"
        "| POWER '(' <n> ')'": lambda n: key(power=n),
        "(ACCURACY | ^ hit) [IS] <n> [PERCENT] [each | EACH STRIKE]"
        "| [only] <n> [PERCENT] ACCURACY [each | apiece | EACH (STRIKE | target)]"
        "| <n> PERCENT hit | <n> hit $ | ACCURACY '(' <n> [PERCENT] ')'": lambda n: (
            key(accuracy=n) if n >= 5 else None
        ),
        "(hits | lands | connects | works | succeeds) [on] <percent> [time]": (
            lambda percent: key(accuracy=percent)
        ),
        "(misses <percent> time) | <percent> (chance to miss | miss chance)": (
            lambda percent: key(accuracy=100 - percent) if percent <= 100 else None
        ),
        "(never | CANNOT) (miss | misses) | always (hits | lands | connects) | auto (hit | hits)"
        "| (guaranteed | sure) [to] hit | unerring | 0 % miss": lambda: key(accuracy=100),
        "ACCURACY 0 [%] | 0 % ACCURACY": lambda: key(accuracy=0),
        "CRIT [IS] <n> [PERCENT] | <n> [PERCENT] CRIT | crits <n> PERCENT time": (
            lambda n: key(crit=n)
        ),
        "always (crits | critical) [hit] | guaranteed CRIT": lambda: key(crit=100),
        "(never | no | CANNOT) CRIT": lambda: key(crit=0),
        "^ <n> HP": lambda n: key(hp_figure=n),
        "^ <percent> [each] $": lambda percent: key(bare_percent=percent),
        "[DEAL] no DAMAGE $ | non damaging | (doesnt | does not) [DEAL] [any] DAMAGE": (
            lambda: key(harmless=True)
        ),
        "ATTACK [<who>] <times> [in row] | <times> [in row] $ | ATTACK [<who>] x <times:n>": (
            lambda times, who=None: [key(hits=times), *_aim(who)]
        ),
        "[ATTACK <who> with] [x] <n> [x] [quick | rapid | separate | swift | fast | consecutive]"
        "(STRIKE | slashes | stabs | punches | jabs | cuts | kicks | arrows | bolts | darts"
        "| missiles | thrusts) [combo | in row] | (hits | strikes | number hits) ':' <n>": (
            lambda n, who=None: [key(hits=n), *_aim(who)]
        ),
        "double (hit | strike | attack) $": lambda: key(hits=2),
        "triple (hit | strike | attack) $": lambda: key(hits=3),
        "(each | every | both) [STRIKE] (rolled | rolls | roll) [to hit] separately"
        "| (rolled | rolls | roll) (separately | [for] each [STRIKE])"
        "| (each | per) STRIKE": _nothing,
        "[DEAL] <t:damage_type> (DAMAGE | attack | type | spell | strike) | ^ <t:damage_type> $"
        "| [DAMAGE] type <t:damage_type> | ^ DAMAGE <t:damage_type> | counts as <t:damage_type>": (
            lambda t: key(damage=t)
        ),
        "IGNORE [all | any] [<who>] DEFENCES [(and | or | '/') DEFENCES] [entirely | completely]"
        "| armor piercing | no DEFENCES (applies | apply) | unblockable DAMAGE": (
            lambda who=None: key(damage="pure")
        ),
        "[DEAL] <e:element> (DAMAGE | attack | type | spell | magic | based | elemental | aspected)"
        "| ^ <e:element> $ | ^ type <e:element> | element [IS] (<e:word> | <e:quoted>)"
        "| <e:word> element": lambda e: key(element=as_key(e)) if e != "no" else _nothing(),
        "<e:element> <t:damage_type> [DAMAGE] | <t:damage_type> <e:element> [DAMAGE | attack]": (
            lambda e, t: key(element=e, damage=t)
        ),
        "non elemental | ^ (buff | debuff | passive) [aura]": _nothing,
        "with <e:element>": lambda e: Fact("key", {"element": e}, weak=True),
        "(ranged | rng) [atk] | thrown | (long | at | from) range | projectile $"
        "| from (afar | distance)": (lambda: key(ranged=True)),
        "melee | close (range | quarters) | ^ touch $": lambda: key(ranged=False),
        "(use~ | scale~ (with | off | on) | based on | add~ | (run~ | key~) off) <attribute> [stat]"
        "[(for | to) DAMAGE] [(instead | in place | rather than) <:attribute>] [(for | to) DAMAGE]"
        "| <attribute> (based | scaling) | ^ stat <attribute>": (
            lambda attribute: key(stat=attribute) if attribute in STATS else None
        ),
        "[add~ | with] no stat [added | bonus | scaling]": lambda: key(stat="none"),
    }


def _costs() -> dict[str, Any]:
    spend = "(cost~ | use~ | take~ | spend~ | consume~ | require~ | need~ | expend~ | burns | for)"
    return {
        f"[{spend}] ['–'] <n> CHARGES [cost | to (cast | use) | EACH (cast | use)]"
        "| [CHARGES] cost~ ['–' | me | him | her] <n> [CHARGES] [to cast] | <n> cost"
        "| ^ CHARGES [cost] ['–'] <n>"
        "| (mp | mana | charges) <n>": lambda n: key(cost=n),
        "[costs | uses] (a | single) CHARGES": lambda: key(cost=1),
        "^ free [to cast] $ | free to (cast | use) | cost~ (nothing | none | free)"
        "| [cost~ | use~] no (CHARGES [cost] | cost)": lambda: key(cost=0),
        "COOLDOWN ['–' | for] (<n> | <n:turns>) | (<n> | <n:turns>) COOLDOWN"
        "| (recharge~ | cool~ down | refresh~) (in | for | after | over) <n:turns>"
        "| (take~ | need~) <n:turns> to (recharge | cool down | reload | reset)"
        "| CANNOT (use~ | cast | do | done) [it] again for <n:turns>"
        "| [must | have to | has to] (wait~ | rest~) [for] <n:turns> (between (uses | casts)"
        "| (before | to | until) [it | i | he | she | you] [can] (use~ | cast~ | do~) [it] again)"
        "| (unavailable | unusable | locked [out]) for <n:turns> [after use | afterwards]"
        "| <n:turns> between (uses | casts) | (goes | go) on COOLDOWN for <n:turns>"
        "| [usable | can use~] again (after | in) <n:turns>": lambda n: key(cooldown=n),
        "[usable | can [only] (use~ | cast)] [only] once (every | per) <n:turns>": lambda n: (
            key(
                f"'once every {n} turns' is read as a cooldown of {n - 1} turns between uses; "
                f"to be sure, write 'cooldown {n - 1}'",
                cooldown=n - 1,
            )
            if n > 1
            else None
        ),
        "[usable] every other turn | CANNOT (use~ | cast) (twice | (two | 2) turns) in row": (
            lambda: key(cooldown=1)
        ),
        "no COOLDOWN | COOLDOWN none | unlimited [uses] | at will | no WINDUP": _nothing,
        "WINDUP ['–'] (<n> | <n:turns>) | <n:turns> (WINDUP | charge)"
        "| [take~ | need~ | require~ | spend~ | must spend | after] <n:turns> [to] PREPARE [first]"
        "| [must | after] PREPARE for <n:turns> [first | before (it (fires | hits | lands)"
        "| ATTACK)]": (lambda n: key(windup=n)),
        "(fires | goes off | lands | resolves | releases | unleashed | hits"
        "| strikes) [on] (next | following) turn": (lambda: key(windup=1)),
    }


def _limits() -> dict[str, Any]:
    usable = (
        "[usable | can [only] (use~ | cast | trigger | happen) [it] | works | limit | limited to]"
    )
    return {
        f"{usable} [only | up to | at most | max] (<times> | <times:n> (use | uses | casts))"
        "[only] (EACH | a | in) (FIGHT | day | rest) | <times:n> '/' (FIGHT | day | rest)"
        "| (usable | can [only] (use~ | cast) [it] | works) [only | up to] <times> $"
        "| [max | only] <times:n> (use | uses) [only] | uses [EACH FIGHT] ['–'] <times:n>"
        "[EACH FIGHT]": lambda times: key(uses=times),
        "(single | one time) use | ^ once [only] $ | only once": lambda: key(uses=1),
        "<left:n> (of | '/') <uses:n> [uses] (left | remaining)": (
            lambda left, uses: key(left=left, uses=uses)
        ),
        "[as] (interrupt | reaction) [skill]": lambda: key(interrupt=True),
        "(make~ | let~) (strike | attack) hit": lambda: key(makes_strike="hit"),
        "(make~ | let~) (strike | attack) miss | (strike | attack) misses"
        "| (dodge~ | evade~ | negate~ | parry~) (the | an | one | incoming) (strike"
        "| attack)": lambda: key(makes_strike="miss"),
        # No key counts people, so this is never used, and always becomes a warning.
        "for (each | every) [living | standing | DOWNED] (ALLY | FOE)": lambda: key(per_head=True),
        "answers only <kind>": lambda kind: key(by=kind),
    }


def _aim(who: str | None) -> list[Fact]:
    return [Fact("aim", who=who)] if who else []


def _targets() -> dict[str, Any]:
    return {
        "[ATTACK | (chain~ | arc~ | jump~ | bounce~ | spread~) (to | between | across) | to | on]"
        "[up to | max | as many as] <n> [different | separate] (FOES | targets"
        "| tgts) [at once | max]"
        "| [max] targets ['–'] <n>": lambda n: key(max_targets=n),
        "[and] (ATTACK | (chain~ | arc~ | jump~ | bounce~ | spread~ | splash~) (to | onto))"
        "[up to] <n> (more | other | additional | extra) (FOES | FOE | targets | target)": (
            lambda n: key(max_targets=n + 1)
        ),
        "(ATTACK | (chain~ | arc~ | jump~ | bounce~) to) (second | another) (FOE | target)": (
            lambda: key(max_targets=2)
        ),
        "aoe | area [effect | attack | DAMAGE] $ | area effect | ATTACK all $ | multi target": (
            lambda: Fact("aim", who="area")
        ),
        "(single | one | 1) target [only] | ^ (st | single) $": lambda: Fact("aim", who="target"),
        "(self | caster | user) (only | buff | cast | target | targeted) | ^ (self | personal) $": (
            lambda: Fact("aim", who="self")
        ),
        "^ (target | targets) ['–'] (<who> | <who:fallen_word>) [only]": lambda who: Fact(
            "aim", who={"some foes": "foes", "some allies": "allies"}.get(who, who)
        ),
        "(ATTACK [at] | (cast | used | aimed) (on | at)) <who> | ^ <who> only": (
            lambda who: Fact("aim", who=who)
        ),
    }


def _equipment() -> dict[str, Any]:
    return {
        "^ (x | qty | quantity) <n> $ | ^ <n> x $ | x <n> $": lambda n: key(count=n),
        "^ <n> $": lambda n: key(figure=n),
        "(price | worth | bought for | value) <n> [COINS] | [cost~] <n> COINS": (
            lambda n: key(price=n)
        ),
        "(weight | weighs | wt) <n> [lb | lbs | kg] | <n> (lb | lbs | kg | weight)": (
            lambda n: key(weight=n)
        ),
        "kind (<word> | <word:quoted>)": lambda word: key(kind=word),
        "tagged <first:label> {and <more:label>}": lambda **tags: key(tags=several(**tags)),
        "^ [currently] (equipped | wielded | worn | wearing | in hand | in use| main hand | e) $": (
            lambda: key(wielded=True)
        ),
        "^ (spare | unequipped | backup | stowed | sheathed | carried | stored | unworn | unused"
        "| not (worn | equipped | wielded | in use) | in (bag | pack | backpack | inventory"
        "| storage | reserve)) $": lambda: key(wielded=False),
        "^ <noun> $": lambda noun: key(noun=noun),
        "^ [from] (race | racial | class | proficiency | innate) $": lambda: key(granted=True),
        "^ (level | lvl | lv | rank | tier) <n> $": lambda n: key(level=n),
        "(points | pts) to (advance | next [level]) <n>": lambda n: key(to_advance=n),
        "(cast~ | can cast | let~ <who> cast) <name> [<group>] [(when | on) (used | use)]": (
            lambda name, group=None, who=None: key(ability=(name, group))
        ),
        "^ (home made | homemade | homebrew) $": lambda: key(own=True),
        "^ (type | category | school) {SORT} $ | ^ SORT (spell | skill | ability) $": _nothing,
        "^ range (melee | close | touch) $": lambda: key(ranged=False),
        "^ range (ranged | long | far) $": lambda: key(ranged=True),
        "described as <quoted>": lambda quoted: key(description=quoted),
        "also called <first:name> {and <more:name>}": lambda **n: key(aliases=several(**n)),
    }
