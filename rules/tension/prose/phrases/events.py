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


def _on_a_die(n: int, dice: str) -> Part | None:
    count, _, sides = dice.partition("d")
    faces = int(sides) - n + 1
    return _chance(round(100 * faces / int(sides))) if count in ("", "1") and faces > 0 else None


_LEAD = "[with | has | have | there | theres]"

WORDS = {
    "START": "start | beginning | begining | top | outset",
    "ME": "me | him | her | you | it | them | user | wearer | wielder | holder | owner | named",
    "ANYONE": "anyone | anybody | anything | whoever | someone | somebody | something | those"
    "| [any | every] (FOE | FOES | attacker | attackers | creature | creatures)",
    "SOMEONE": "FOE | FOES | target | someone | something | creature | anything",
    "FALL": "(fall~ | go~ down | die~ | dying | faint~ | [get~] (DOWNED | killed | destroyed)"
    "| (drop~ | fall~ | reduced | brought) to (0 | zero) [HP] | (hit~ | reach~) (0 | zero) HP"
    "| death | defeat) [in FIGHT]",
    "OWNER": "MY | i | im | youre | wearer | wielder | caster | holder | he | she | you | it"
    "| its | they | their | user | owner | named",
    "FATAL": "fatal | lethal | killing | deadly | mortal",
}
MEANINGS: Rules = {
    "ordinal": {2: "second", 3: "third", 4: "fourth", 5: "fifth"},
}
RULES: Rules = {
    "by": {
        "[with | by | in | from | at] <kind>": lambda kind: kind,
        "[with | by] (CRIT | critically)": "crit",
        "(with | by) [any] (STRIKE | FOE)": "all",
    },
    "odds": {
        "<percent> (chance | odds | probability)": lambda percent: percent,
        "<a:n> (in ['–'] | '/' | out) <b:n> chance": lambda a, b: round(100 * a / b) if b else None,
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
        "| [<person>] (hits | hitting | strikes | striking) [SOMEONE] [<by>]"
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
    "[at START] every (<n> TURNS | <n:ordinal> (turn | round))": (
        lambda n: Part("when", {"when": "round_start", "if": f"every {n} rounds"})
    ),
    "(on | upon | with | per) [ALL] [successful] (hit | contact) | ALL hit"
    "| (if | when) (it | this | STRIKE | this STRIKE) (hits | lands | connects)": Part(
        "timing", "hit"
    ),
    "(if | when) (it | this | STRIKE | this STRIKE) (kills | defeats | finishes [off]) "
    "[<:who>] | if (target | FOE) dies": Part("timing", "kill"),
    "(when | whenever | if | (each | every) time) hit [<by>]": (
        lambda by=None: Part("when", _event("struck", by=by))
    ),
    "(^ [ALL] [MY] | on ALL [MY] | with ALL | MY) ([weapon | NORMAL] (attacks | strikes"
    "| hits) | <by:kind> (attacks | strikes | hits) | <by:crit_word>) [has | have]"
    "| ^ ALL (attack | strike) [has] | on <by:kind> hit": (
        lambda by=None: Part("when", _event("hit", by=by), voice="attacks")
    ),
    "(WHEN | once) <crossing>": _crossing,
    "WHEN <event>": lambda event: Part("when", event),
    "[for] first time [(EACH | in) FIGHT] [that] <event> [(EACH | in [ALL]) FIGHT]": (
        lambda event: [Part("when", event), key(uses=1, per="fight")]
    ),
    "[for] first time [(EACH | in) FIGHT] [that] <crossing> [(EACH | in) FIGHT]": (
        lambda crossing: [_crossing(crossing), key(uses=1, per="fight")]
    ),
    "[to] ANYONE (who | that) (hit~ | strike~ | attack~ | touch~) ME [<by>]"
    "| [to] ANYONE (hitting | striking | attacking) ME [<by>] | [to] <by> attackers"
    "| whoever ((hits | strikes | attacks) ME [<by>] | lands <by> [STRIKE] on ME)": (
        lambda by=None: [Part("when", _event("struck", by=by)), Part("who", who="attacker")]
    ),
    "hit or miss | either way | even (on | if [it | i]) (miss | misses) | on use"
    "| when (used | cast) | [regardless] whether [or not] it (hits | lands) "
    "[or (not | misses)] | (after | each | every | per) (use | cast | casting | using [it])"
    "| to (cast | use)": Part("timing", "use"),
    "anything it (cuts | hits | strikes)": [Part("timing", "hit"), Part("who", who="target")],
    "^ and then": Part("timing", "then"),
    "afterwards | afterward | after that | after (DAMAGE | attack | attacking | strike)"
    "| in (return | exchange | addition | process) | additionally | as well | too"
    "| at same time | always | constantly | passively | at all times | always (on | active)"
    "| WHILE [OWNER] [still] (on POSSESSIVE feet | standing | stands | stand | alive"
    "| conscious | lives | in FIGHT | on field | worn | equipped | active)": Part("nothing"),
    "(for | over | in | during | [[it | this | effect | buff | debuff] last~] [for]"
    "| duration ['–']) [up to] <turns> [duration] | (duration ['–'] | lasts | dur) <turns:n>"
    "| (until [end | START] | on) [<:whose> | named] next turn": (
        lambda turns=1: Part("turns", turns)
    ),
    "for (as long | [same] duration | same time) $ | while they do | meanwhile"
    "| during that time": Part("as_long"),
    "[for | last~ [for]] (rest | remainder | whole | entire | duration) FIGHT | [last~] until "
    "(end FIGHT | FIGHT (ends | over) | cured | removed | dispelled | cleansed)": Part(
        "turns", None
    ),
    f"{_LEAD} <percent:odds> (to | that | of | for) | <percent> to": (
        lambda percent: _chance(percent, "active")
    ),
    f"{_LEAD} <percent:odds> | <percent> time | chance <percent>": _chance,
    "[has | with] <percent> <known_status> chance": lambda percent, known_status: [
        Part("chance", percent, voice="active"),
        Part("status", {"name": known_status}),
    ],
    "(on | if (i | you) (get | roll)) <n> (+ | or (higher | better)) ('(' <dice> ')' | on <dice>)"
    "| (on | with) <dice> roll <n> (+ | or (higher | better))": _on_a_die,
    "on <dice> '>' <n>": lambda dice, n: _on_a_die(n + 1, dice),
    "half time": _chance(50),
    "<percent>": lambda percent: Part("percent", percent, voice="bare"),
    "may | can | might | [has | with] chance (to | of)": Part("may"),
    "(on | if OWNER (get~ | roll~)) <n> or <last:n> on <dice>": (
        lambda n, last, dice: (
            _on_a_die(n, dice) if last == n + 1 and dice.endswith(f"d{last}") else None
        )
    ),
    "(fade~ | end~ | expire~ | wear~ off) after <turns>": lambda turns: Part("turns", turns),
}
