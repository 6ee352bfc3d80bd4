"""Phrases that say when, how likely and for how long."""

from typing import Any

from ....phrases.grammar import Rules
from ..parts import Part, key

_OF = {"ally": "ally", "others": "ally", "allies": "ally", "foe": "foe", "foes": "foe"}
_OWN = ("self", "it", "his", None)


def _event(when: str, person: str | None = None, by: str | None = None) -> dict[str, Any] | None:
    if person not in (*_OF, *_OWN):
        return None
    event = {"when": when, "of": _OF.get(person or ""), "by": None if by == "all" else by}
    return {name: value for name, value in event.items() if value}


def _on(when: str, **fixed: Any) -> Any:
    return lambda **found: _event(when, **found | fixed)


def _turn(when: str) -> Any:
    return lambda person=None: _event(when, None if person == "target" else person)


def _moment(moment: dict[str, Any]) -> Part:
    """`Each turn` may be how often a status acts, which no other event can be."""
    return Part("when" if "of" in moment or moment["when"] == "fight_start" else "repeat", moment)


def _crossing(crossing: tuple[str, int]) -> Part:
    return Part("when", {"when": "hurt", "crossing": crossing})


def _chance(percent: int, voice: str = "bare") -> Part | None:
    """An `active` one, as in `20% chance to`, leads up to its deed."""
    return Part("chance", percent, voice=voice) if percent <= 100 else None


_LEAD = "[with | has | have | there | theres]"

RULES: Rules = {
    "by": {
        "[with | by | in | from | at] <kind>": lambda kind: kind,
        "[with | by] (CRIT | critically)": "crit",
        "(with | by) [any] (STRIKE | FOE)": "all",
    },
    "one_die": {"<dice>": lambda dice: dice if dice.partition("d")[0] in ("", "1") else None},
    "span": {
        "(<n> (+ | or (higher | better | more | above | up | over)) | ('>=' | at least) <n>)": (
            lambda n: (n, None)
        ),
        "('>' | above | over | (higher | more | better | greater) than) <n>": lambda n: (
            n + 1,
            None,
        ),
        "<a:n> ('–' | to) <b:n>": lambda a, b: (a, b),
        "<a:n> [',' <:n> [',']] (or | '/') <b:n>": lambda a, b: (a, b) if 0 < b - a < 3 else None,
        "<n>": lambda n: (n, n),
    },
    "odds": {
        "base <percent> [chance] | <percent> base [chance]": lambda percent: percent,
        "<percent> (chance | odds | probability | shot)": lambda percent: percent,
        "<a:n> (in ['–'] | '/' | out) <b:n> (chance | shot | odds)": lambda a, b: (
            round(100 * a / b) if b else None
        ),
        "(50 '/' 50 | fifty fifty) [chance] | coin flip": 50,
    },
    "event": {
        "[<person>] would (FALL | TAKE FATAL (DAMAGE | STRIKE))"
        "| [<person>] TAKE FATAL (DAMAGE | STRIKE) | (STRIKE | DAMAGE) would (kill ME"
        "| knock ME out | (reduce | drop | bring) ME to 0 [HP])": _on("fatal"),
        "[<person>] (struck | (is | am | are | being | be | get~ | ''s') (hit | struck)) "
        "[<by>] | (im | youre) hit [<by>] | [<person>] hit (by | in) <by>"
        "| [<person>] hit by [any] (STRIKE | FOE) | [<person>] TAKE (STRIKE | <by> [STRIKE])"
        "| ANYONE (hit~ | strike~) ME [<by>] | (<by> | STRIKE) (hits | strikes | lands on) ME"
        "| [<person>] [get~] attacked [<by>] | ANYONE attack~ ME [<by>]": _on("struck"),
        "[<person>] (land~ | score~ | deal~ | get~) (<by> | STRIKE) [STRIKE] [on SOMEONE]"
        "| [<person>] (hits | hitting | strikes | striking | cuts | wounds) [SOMEONE] [<by>]"
        "| <person> (hit | strike) [SOMEONE] [<by>] | [<person>] <by:crit_word> | [MY] (<by>"
        "| STRIKE) (hits | lands | connects) | [<person>] DEAL DAMAGE [to SOMEONE] [<by>]"
        "| <person> damage~ SOMEONE | [<person>] (land~ | score~) STRIKE [on SOMEONE] <by>": (
            _on("hit")
        ),
        "[<person>] ([get~] (hurt | damaged | wounded | injured) | TAKE [any] DAMAGE"
        "| lose~ HP)": _on("hurt"),
        "[<person>] (kill~ | slay~ | defeat~ | down~ | fell~ | finish~ off | knock~ out"
        "| drop~ | take~ (down | out)) SOMEONE | [<person> | ALL] (kills | kill)"
        "| [<person>] (get~ | land~ | score~) (kill | killing blow)": _on("kill"),
        "[<person>] FALL": _on("down"),
        "ANYONE (target~ | aim~ at | tries to (hit | attack)) ME [<by>]": _on("targeted"),
    },
    "end_word": {"end": True},
    "crit_word": {"crit | crits | critical [hit | hits] | critically hits": "crit"},
    "crossing": {
        "[OWNER] [HP] [first] (drop~ | fall~ | go~ | dip~ | get~ | reduced | brought) (below"
        "| under) <share> [POSSESSIVE] [[MAX] HP]": lambda share: ("<", share),
        "[OWNER] [HP] [first] ((drop~ | fall~ | reduced | brought) to | reach~) <share> "
        "[POSSESSIVE] [[MAX] HP] [or (less | below | lower)]": lambda share: ("<=", share),
    },
    "moment": {
        "[at | on] START [ALL | any] FIGHT | [at | on] FIGHT START | (when | as) [each] FIGHT "
        "(starts | begins) | [on | upon | when] entering FIGHT | [OWNER] (start~ | begin~"
        "| enter~ | open~) [ALL] FIGHT": _on("fight_start"),
        "[at | on] START [ALL] round | [at] round START": _on("round_start"),
        "[at | on] START [ALL] [<person:whose> | named] (turn | turns) | [at | on] turn START"
        "| (when | as) [<person:whose>] turn (starts | begins)": _turn("turn_start"),
        "[at | on] end [ALL] [<person:whose> | named] (turn | turns) | [at | on] turn end"
        "| when [<person:whose>] turn ends | after ALL turn": _turn("turn_end"),
        "[at | on] end [ALL] round": _on("turn_end"),
        "[on] EACH [POSSESSIVE | own] (turn | turns | round | t) | a (turn | round)": (
            _on("turn_start")
        ),
    },
}
PARTS: dict[str, Any] = {
    "<moment>": _moment,
    "[at] (START | <end:end_word>) [ALL] [POSSESSIVE] next <n> turns": lambda n, end=False: [
        Part("repeat", {"when": "turn_end" if end else "turn_start"}),
        Part("turns", n),
    ],
    "[at (START | <end:end_word>)] every (<n> TURNS | <n:ordinal> (turn | round))": (
        lambda n, end=False: Part(
            "when", {"when": "turn_end" if end else "round_start", "if": f"every {n} rounds"}
        )
    ),
    "(when | whenever | if | (each | every) time) hit [<by>]": (
        lambda by=None: Part("when", _event("struck", by=by))
    ),
    "(^ [ALL] [MY] | on ALL [MY] | with ALL | MY) ([weapon | NORMAL] (attacks | strikes"
    "| hits) | <by:kind> (attacks | strikes | hits) | <by:crit_word>) [has | have]"
    "| ^ ALL (attack | strike) [has] | on <by:kind> hit": (
        lambda by=None: Part("when", _event("hit", by=by), voice="attacks")
    ),
    "first [<by:kind>] STRIKE (against | on | aimed at | that (hits | would hit)) ME (EACH"
    "| in [ALL]) FIGHT": (
        lambda by=None: [Part("when", _event("struck", by=by)), key(uses=1, per="fight")]
    ),
    "(WHEN | once) <crossing>": _crossing,
    "[for] first time [(EACH | in) FIGHT] [that] <crossing> [(EACH | in) FIGHT]": (
        lambda crossing: [_crossing(crossing), key(uses=1, per="fight")]
    ),
    "[to] ANYONE (who | that) (hit~ | strike~ | attack~ | touch~ | melee~) ME [<by>]"
    "| [to] ANYONE (hitting | striking | attacking) ME [<by>] | [to] <by> attackers"
    "| whoever ((hits | strikes | attacks) ME [<by>] | lands <by> [STRIKE] on ME)": (
        lambda by=None: [Part("when", _event("struck", by=by)), Part("who", who="attacker")]
    ),
    "(for | over | in | during | [[it | this | effect | buff | debuff] last~] [for]"
    "| duration ['–'] | x) [up to] <turns> [duration] | (duration ['–'] | lasts | dur) <turns:n>"
    "| (until [end | START] | on | through [end]) [<:whose> | named] next turn [starts"
    "| ends | begins]": (lambda turns=1: Part("turns", turns)),
    f"{_LEAD} (<percent:odds> | <percent>) (to | that | for) | {_LEAD} <percent:odds> (of | at)": (
        lambda percent: _chance(percent, "active")
    ),
    f"{_LEAD} <percent:odds> | at <percent:odds> | <percent> time | (chance | proc) <percent>"
    "| <percent> proc [chance | rate]": _chance,
    "half time": _chance(50),
}
