"""Phrases for an entry's own numbers and properties: power, cost, limits and the like."""

from typing import Any

from ....files.names import as_key
from ....phrases.grammar import Rules
from ...words import GRADES
from ..parts import Part, key
from .nouns import several

NOUNS = ("weapon", "gear", "item", "spell", "skill", "passive")


def _uses(times: int, period: str = "rest") -> Part:
    return key(uses=times, **({"per": period} if period == "fight" else {}))


_SPEND = "(cost~ | use~ [up] | take~ | spend~ | consume~ | require~ | need~ | expend~)"
_AGAIN = "(use~ | cast~ | do~ | done) [it | this] again"
_ATTEMPT = "[must | may | can | (has | have) to] (make~ | pass~ | roll~ | succeed~ [on]"
_ATTEMPT += "| get~)"

WORDS = {
    "COINS": "gold [pieces] | gp | g | coins",
    "SORT": "attack | offensive | offense | damage | support | supportive | defensive | active"
    "| buff | debuff | utility | control | spell | skill | healing | aura | hot | dot | burst"
    "| self buff | action | cantrip | black magic | white magic | ability | nuke",
    "APIECE": "each | ea | apiece | EACH (STRIKE | target | FOE)",
    "SAVE": "save | saving throw | check | feat",
    "SAVED": "(on | with | if) [<:who>] (success | successful [SAVE | one] | SAVE | succeeds"
    "| succeed | saves | passed | pass)",
    "CAN_USE": "[OWNER] [only] (usable | can [only] (use~ | cast | do | trigger | happen"
    "| activate) "
    "[it | this] | works | triggers | limit | limited to | use | once used)",
}
MEANINGS: Rules = {
    "noun": {noun: noun for noun in NOUNS},
    "period": {"fight": "FIGHT", "rest": "REST"},
    "grade": {grade: grade for grade in GRADES},
}
RULES: Rules = {
    "label": {"<word> | <word:quoted>": lambda word: word},
    "difficulty": {"[dc | difficulty | AGAINST [dc]] (<n> | <n:grade>)": lambda n: n},
    "save": {
        "<against:difficulty> <stat> SAVE | <stat> SAVE [at | ','] <against:difficulty>"
        "| <stat> SAVE '(' <against:difficulty> ')' | SAVE <stat> <against:difficulty>": (
            lambda stat, against: {"stat": stat, "against": against}
        ),
        "<stat> SAVE": lambda stat: {"stat": stat},
    },
    "key": {
        "<p:integer> ('/' | '–') <a:n> [%] ('/' | '–') <c:n> [%] | p <p:n> ['/'] a <a:n> [%] "
        "['/'] c <c:n> [%]": lambda p, a, c: key(power=p, accuracy=a, crit=c),
        "(POWER | ^ p) ['–' | at] <n:integer> [APIECE] | [only] <n> POWER [APIECE]"
        "| POWER '(' <n> ')'": lambda n: key(power=n),
        "POWER <amount> | <amount:dice> POWER": (
            lambda amount: Part("damage", {"amount": amount}, voice="bare")
        ),
        "(ACCURACY | ^ hit [%]) ['–' | at] <n> [PERCENT] [APIECE] | <n> PERCENT hit"
        "| <n> hit $ | [only] <n> [PERCENT] ACCURACY [APIECE] | ACCURACY '(' <n> [PERCENT] "
        "')'| [only] (hits | lands | connects | works | succeeds) <n> PERCENT time": (
            lambda n: key(accuracy=n) if n >= 5 or n == 0 else None
        ),
        "(misses <percent> time) | <percent> (chance to miss | miss chance)": (
            lambda percent: key(accuracy=100 - percent) if percent <= 100 else None
        ),
        "(never | CANNOT) (miss | misses) | always (hit | hits | lands | connects)"
        "| auto (hit | hits) | (guaranteed | sure) [to] hit": key(accuracy=100, sure=True),
        "CRIT ['–' | at] <n> [PERCENT] | <n> [PERCENT] CRIT | crits <n> PERCENT time": (
            lambda n: key(crit=n)
        ),
        "always (crits | critical) [hit] | guaranteed [to] CRIT": key(crit=100),
        "(never | no | CANNOT) CRIT": key(crit=0),
        "(use~ | scale~ (with | off | on) | based on | add~ | (run~ | key~) off) [MY] <stat> "
        "[stat] [(for | to) DAMAGE] [(instead | in place | rather than) <:stat>] "
        "[(for | to) DAMAGE] | <stat> (based | scaling) | ^ stat <stat>": (
            lambda stat: key(stat=stat)
        ),
        "[add~] no (stat [added | bonus | scaling] | <:stat> (added | bonus))": key(stat="none"),
        f"[[only] {_SPEND} [ME]] ['–'] <n> CHARGES [cost | to (cast | use | activate | sing)"
        "| out ME | a (cast | use) | EACH (cast | use)] | [CHARGES] cost~ ['–' | ME] <n> "
        "[CHARGES] [to cast] | <n> cost | ^ CHARGES [cost] ['–'] <n> | (mp | mana) <n>": (
            lambda n: key(cost=n)
        ),
        f"{_SPEND} (a | single) CHARGES": key(cost=1),
        "^ free [to cast] $ | free to (cast | use) | cost~ (nothing | none | free)"
        "| [cost~ | use~] no (CHARGES [cost] | cost) | instead of CHARGES | no CHARGES needed": key(
            cost=0
        ),
        "recharge~ [on] (<n> ('–' | or) 6 | 6 $)": (
            lambda n=6: key(recharge=round(100 * (7 - n) / 6)) if 1 < n <= 6 else None
        ),
        "COOLDOWN ['–' | for] (<n> | <n:turns>) | (<n> | <n:turns>) COOLDOWN"
        "| (recharge~ | cool~ down | refresh~) (in | for | after | over) <n:turns> | (take~"
        "| need~) <n:turns> to (recharge | cool down | reload | reset | recover)"
        f"| CANNOT {_AGAIN} for <n:turns> | (go~ | put) on COOLDOWN for <n:turns>"
        "| [must | have to | has to | need~ [to]] [wait~ | rest~] [for] <n:turns> "
        f"(between (uses | casts) | (before | to | until) [OWNER] [can] {_AGAIN})"
        "| [usable | can use~] again (after | in) <n:turns>": lambda n: key(cooldown=n),
        "[CAN_USE] [only] once (every | per) <n:turns> | CAN_USE [only] every <n:turns>": (
            lambda n: key(cooldown=n - 1) if n > 1 else None
        ),
        "[CAN_USE] [only] every other turn | CANNOT (use~ | cast) (twice | (two | 2) turns) "
        "in row": key(cooldown=1),
        "recharge~ <percent> | <percent> [chance to] recharge [EACH turn]": (
            lambda percent: key(recharge=percent)
        ),
        "no COOLDOWN | COOLDOWN none | unlimited [uses] | at will | no WINDUP": Part("nothing"),
        "WINDUP ['–'] (<n> | <n:turns>) | <n:turns> (WINDUP | charge)"
        "| [take~ | need~ | require~ | [must] spend~ | after] <n:turns> [to] PREPARE [first]"
        "| [must | (has | have | needs) to | after] PREPARE for <n:turns> [first"
        "| before (it (fires | hits | lands | goes off) | firing | striking | attacking)]": (
            lambda n: key(windup=n)
        ),
    },
}
PARTS: dict[str, Any] = {
    "^ [type] <noun> $ | ^ <noun> ':'": lambda noun: key(noun=noun),
    "[with | at | has | have | for] <key>": lambda key: key,
    "[CAN_USE] [only | up to | at most | max] (<times> | <times:n> (use | uses | casts)) "
    "[only] (EACH | a | in) <period> [only] | <times:n> (per | '/') <period>"
    "| CAN_USE [only | up to] <times> $ | [max | only] <times:n> (use | uses) [only]"
    "| uses [EACH <period>] ['–'] <times:n> [EACH <period>]": _uses,
    "(single | one time) use | ^ once [only] $ | only once": _uses(1),
    "<left:n> (of | '/') <uses:n> [uses] (left | remaining)": (
        lambda left, uses: key(left=left, uses=uses)
    ),
    "[as | use~ [MY]] (interrupt | reaction) [skill]": key(interrupt=True),
    "[as] (free | bonus) action | (doesnt | does not) (use | take | cost | end) [up] [MY] "
    "(action | turn) | (takes | costs) no action": key(free=True),
    "as action | ^ [WINDUP | cost~] (1 | one) action $ | ^ (instant | instantaneous) $"
    "| ^ (type | category | school) {SORT} $ | ^ SORT [SORT] $ | non elemental | no element"
    "| ^ (effect | effects | description | desc | note | notes | special | details | active)"
    "| ^ [gm] approved [by gm] $": Part("nothing"),
    "^ (consumed | consumable | used up | accessory | two handed | one handed | (round~ down)"
    "| paid up front | (doesnt | does not) stack [with itself] | roll [for] [each] | takes action"
    "| needs hands | no roll | min 0 | no matter how severe) [on use] $ | then (pops | shatters) $"
    "| armor (or no armor | doesnt help)": Part("nothing"),
    "makes strike hit": key(makes_strike="hit"),
    "makes strike miss": key(makes_strike="miss"),
    "answers only <kind>": lambda kind: key(by=kind),
    f"[{_ATTEMPT} | with] <save> [to (resist | avoid | negate) [it] | negates | resists]": (
        lambda save: Part("save", save, voice="passive")
    ),
    f"[{_ATTEMPT}] <save> [','] or": (
        lambda save: [Part("save", save, voice="passive"), Part("timing", "failed")]
    ),
    f"unless [<:who>] {_ATTEMPT} <save>": (
        lambda save: [Part("timing", "failed"), Part("save", save)]
    ),
    "[<:who>] [can | may] (repeat~ | retry~ | reroll~) SAVE (at end ALL [POSSESSIVE] (turn"
    "| turns) | EACH turn) [to end (it | effect)]": Part("shake_off"),
    # Without these, their first words would be read as an accuracy or a chance to crit.
    "<:percent> chance to (hit (<:times> | again) | crit for <:factor> DAMAGE)": Part("unplayed"),
    "(dc | difficulty) <n>": lambda n: Part("save", {"against": n}),
    "(on | if [<:who>]) (failure | failed [SAVE] | fail | fails) [SAVE]": Part("timing", "failed"),
    "for half [DAMAGE] $ | halves [it | DAMAGE] $ | to (halve [it | DAMAGE]"
    "| take half [DAMAGE]) | [or] [TAKE] [only] half [as much] [DAMAGE] SAVED | (success"
    "| SAVE) halves [it | DAMAGE]"
    "| SAVED [','] [<:who>] [TAKE] [only] half [as much] [DAMAGE]": Part("save", {"halves": True}),
    "(i | ive | he | she) (carry~ | have | has | got) <n> [bottles | vials | them | these] $"
    "| ^ (x | qty | quantity) <n> $ | ^ <n> x $ | x <n> $": lambda n: key(count=n),
    "^ <n> $": lambda n: key(figure=n),
    "(price | worth | bought for | value) <n> [COINS] | [cost~] <n> COINS": lambda n: key(price=n),
    "(weight | weighs | wt) <n> [lb | lbs | kg] | <n> (lb | lbs | kg | weight)": (
        lambda n: key(weight=n)
    ),
    "kind (<word> | <word:quoted>)": lambda word: key(kind=word),
    "(tagged | ^ tags) <first:label> {and <more:label>}": lambda **tags: key(tags=several(**tags)),
    "^ [currently] (equipped | wielded | worn | wearing | in hand | in use | main hand | e) $": key(
        wielded=True
    ),
    "^ (spare | unequipped | backup | stowed | sheathed | carried | stored | unworn | unused"
    "| not (worn | equipped | wielded | in use) | in (bag | pack | backpack | inventory"
    "| storage | reserve)) $": key(wielded=False),
    "^ [from] (race | racial | class | proficiency | innate) $": key(granted=True),
    "^ (level | lvl | lv | rank | tier) <n> $": lambda n: key(level=n),
    "(points | pts) to (advance | next [level]) <n>": lambda n: key(to_advance=n),
    "(casts | can cast | let~ ME cast) <name> [<group>] [(when | on) (used | use)]": (
        lambda name, group=None: key(ability=(name, group))
    ),
    "^ (home made | homemade | homebrew) $": key(own=True),
    "described as <quoted>": lambda quoted: key(description=quoted),
    "also called <first:name> {and <more:name>}": lambda **n: key(aliases=several(**n)),
    "element (<e:word> | <e:quoted>)": lambda e: key(element=as_key(e)),
    "[of] any degree | per action $ | in total $ | flat $": Part("nothing"),
}
