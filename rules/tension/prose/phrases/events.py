"""Phrases that say when, how often and for how long."""

from typing import Any

from ....phrases.grammar import Grammar
from ..facts import Fact, key

_OF = {"ally": "ally", "others": "ally", "foe": "foe", "self": None, "it": None, None: None}


def add_to(grammar: Grammar) -> None:
    grammar.add_words(
        START="start | beginning | begining | top | outset",
        ME="me | him | her | you | it | them | user | wearer | wielder | holder | owner | caster"
        "| target",
        ANYONE="anyone | anybody | anything | whoever | someone | somebody | something | those"
        "| [any | every] (FOE | FOES | attacker | attackers | creature | creatures)",
        FALL="(fall~ | go~ down | die~ | dying | faint~ | [get~] (DOWNED | killed | destroyed)"
        "| (drop~ | fall~ | reduced | brought) to (0 | zero) [HP] | (hit~ | reach~) (0 | zero) HP"
        "| death | defeat | knockout) [in FIGHT]",
    )
    grammar.add(
        "by",
        {
            "[with | by | in | from | at] <kind>": lambda kind: kind,
            "[with | by] (CRIT | critically)": "crit",
            "(with | by) [any] (STRIKE | FOE | weapon)": "all",
        },
    )
    _add_events(grammar)
    grammar.add("fact", _timing())


def _event(when: str, who: str | None = None, by: str | None = None) -> dict[str, Any] | None:
    if who not in _OF:
        return None
    event = {"when": when, "of": _OF[who], "by": None if by == "all" else by}
    return {name: value for name, value in event.items() if value}


def _add_events(grammar: Grammar) -> None:
    def on(when: str, **fixed: Any) -> Any:
        return lambda **found: _event(when, **found | fixed)

    grammar.add(
        "event",
        {
            "[<who>] [get~] (struck | attacked | (is | am | are | being | get~) hit) [<by>] [FOE]"
            "| [<who>] hit (by | in) <by> | [<who>] hit by [any] (STRIKE | FOE) | when hit <by>"
            "| [<who>] TAKE (STRIKE | <by> [STRIKE]) | ANYONE (hit~ | strike~ | attack~) ME [<by>]"
            "| (<by> | STRIKE) (hits | strikes | lands on) ME": on("struck"),
            "[<who>] (land~ | score~ | deal~ | get~) (<by> | STRIKE) [STRIKE] [on (FOE | target)]"
            "| [<who>] (hits | hitting | strikes | striking) [FOE | target | someone] [<by>]"
            "| <who> (hit | strike) [FOE | target | someone] [<by>]"
            "| (<by> | STRIKE) (hits | lands | connects) | <by:crit_word>"
            "| [<who>] (deals | deal | dealing) DAMAGE [<by>]": on("hit"),
            "[<who>] (land~ | score~) STRIKE [on (FOE | target)] <by>": on("hit"),
            "[<who>] <by:crit_word>": on("hit"),
            "[<who>] ([get~] (hurt | damaged | wounded | injured) | TAKE [any] DAMAGE"
            "| lose~ HP)": on("hurt"),
            "[<who>] (kill~ | slay~ | defeat~ | down~ | fell~ | finish~ off | knock~ out | drops"
            "| take~ (down | out)) (FOE | target | someone | something) | [<who>] (kills | kill)"
            "| [<who>] (get~ | land~ | score~) (kill | killing blow)": on("kill"),
            "[<who>] [would] FALL": on("down"),
        },
    )
    grammar.add("crit_word", {"CRIT | critically hits": "crit"})
    grammar.add(
        "moment",
        {
            "[at | on] START [each | every | any] FIGHT | [at | on] FIGHT START"
            "| (when | as) [each] FIGHT (starts | begins) | [on | upon | when] entering FIGHT"
            "| (start~ | begin~ | enter~ | open~) [each | every] FIGHT": on("fight_start"),
            "[at | on] START [each | every] round | [at] round START": on("round_start"),
            "[at | on] START [each | every] [<who>] (turn | turns) | [at | on] turn START"
            "| (when | as) [<who>] turn (starts | begins)": on("turn_start"),
            "[at | on] end [each | every] [<who>] (turn | turns) | [at | on] turn end"
            "| when [<who>] turn ends | after [each | every] (turn | turns)": on("turn_end"),
            "[on] EACH [own] (turn | turns | round | t) | a (turn | round)": on("turn_start"),
        },
    )


def _when(event: dict[str, Any] | None, who: str | None = None) -> Fact:
    return Fact("when", event, who)


def _timing() -> dict[str, Any]:
    return {
        "<moment>": lambda moment: _when(moment),
        "every <n> TURNS": lambda n: [
            _when({"when": "round_start"}),
            Fact("if", f"every {n} rounds"),
        ],
        "(on | upon | with | after | per) [each | every | all] [successful] [<by>] (hit | hits"
        "| contact)"
        "| (on | upon) <by:crit_word>": lambda by=None: _when(_event("hit", by=by)),
        "(when | whenever | if | (each | every) time) hit [<by>]": (
            lambda by=None: _when(_event("struck", by=by))
        ),
        "^ [all] [weapon] (attacks | strikes | hits) [have | has | can]"
        "| ^ (each | every) (attack | strike | hit) [has | can]": lambda: _when(_event("hit")),
        "^ [all] <by:kind> (attacks | strikes | hits) [have | has | can]"
        "| ^ (critical hits | crits) [have | has | can]": (
            lambda by="crit": _when(_event("hit", by=by))
        ),
        "WHEN <event>": lambda event: _when(event),
        "[for] first time [EACH FIGHT] [that] <event> [(EACH | in) FIGHT]": (
            lambda event: [_when(event), key(uses=1)]
        ),
        "[to] ANYONE (who | that) (hit~ | strike~ | attack~ | touch~) ME [<by>]"
        "| [to] ANYONE (hitting | striking | attacking) ME [<by>] | [to] <by> attackers"
        "| whoever (hits | strikes | attacks) ME [<by>]": lambda by=None: [
            _when(_event("struck", by=by)),
            Fact("mention", who="attacker"),
        ],
        "(hit or miss | win or lose | either way | even (on | if [it]) (miss | misses) | on use"
        "| [regardless] whether [or not] it (hits | lands) [or (not | misses)] | when (used | cast)"
        "| (after | each | every) (use | cast | casting | using [it]) | to (cast | use))": (
            lambda: Fact("timing", "on_use")
        ),
        "afterwards | afterward | after that | after (DAMAGE | attack | attacking | strike)"
        "| in (return | exchange) | in addition | additionally": lambda: Fact("timing", "later"),
        "and then": lambda: Fact("timing", "listed"),
        "(for | over | last~ [for] | duration ['–']) [up to] <turns> | ^ <turns> [duration] $"
        "| (duration ['–'] | lasts | dur) <turns:n> | <turns> $": lambda turns: Fact(
            "turns", turns
        ),
        "until (end | START) [<who>] next turn | until [<who>] next turn": lambda who=None: Fact(
            "turns", 1, guess="'until the next turn' is read as 'for 1 turn'"
        ),
        "[for | last~ [for]] (rest | remainder | whole | entire | duration) FIGHT | permanently"
        "| [last~] until (end FIGHT | FIGHT (ends | over) | cured | removed | dispelled"
        "| cleansed)": (lambda: Fact("turns", None)),
        "[with] <percent> [chance] (to | that) | <percent> chance | <percent> time"
        "| chance <percent> | with <percent> chance": lambda percent: Fact("chance", percent),
        "half time | (50 '/' 50 | fifty fifty) [chance] [to] | coin flip [to]": (
            lambda: Fact("chance", 50)
        ),
        "<a:n> in <b:n> chance [to]": (
            lambda a, b: Fact("chance", round(100 * a / b)) if 0 < a <= b else None
        ),
        "always | guaranteed | constantly | passively | at all times | always (on | active)": (
            lambda: Fact("nothing", "always")
        ),
        "^ aura $ | (WHILE | until) [<who>] ([still] (standing | stands | stand | alive | conscious"
        "| up | lives | in FIGHT | on field | worn | equipped | active | it lasts) | falls)": (
            lambda who="self": Fact("nothing") if who in ("self", "it") else None
        ),
    }
