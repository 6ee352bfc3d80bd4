"""Phrases that say when, how likely and for how long."""

from typing import Any

from ....phrases.grammar import Rules
from ..parts import Part, key

_OF = {"ally": "ally", "others": "ally", "allies": "ally", "foe": "foe", "foes": "foe"}
_OWN = ("self", "it", "his", None)


def event(when: str, person: str | None = None, by: str | None = None) -> dict[str, Any] | None:
    if person not in (*_OF, *_OWN):
        return None
    event = {"when": when, "of": _OF.get(person or ""), "by": None if by == "all" else by}
    return {name: value for name, value in event.items() if value}


def on_turn(when: str, person: str | None = None) -> dict[str, Any] | None:
    return event(when, None if person == "target" else person)


def at_moment(moment: dict[str, Any]) -> Part:
    """`Each turn` may be how often a status acts, which no other event can be."""
    return Part("when" if "of" in moment or moment["when"] == "fight_start" else "repeat", moment)


def on_crossing(crossing: tuple[str, int]) -> Part:
    return Part("when", {"when": "hurt", "crossing": crossing})


def with_chance(percent: int, voice: str = "bare") -> Part | None:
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
        "<a:n> (in ['–'] | '/' | out) <b:n> (chance | shot | odds)": lambda a, b: (
            round(100 * a / b) if a < b else None
        ),
    },
    "crossing": {
        "[OWNER] [HP] [first] (drop~ | fall~ | go~ | dip~ | get~ | reduced | brought) (below"
        "| under) <share> [POSSESSIVE] [[MAX] HP]": lambda share: ("<", share),
        "[OWNER] [HP] [first] ((drop~ | fall~ | reduced | brought) to | reach~) <share> "
        "[POSSESSIVE] [[MAX] HP] [or (less | below | lower)]": lambda share: ("<=", share),
    },
}
PARTS: dict[str, Any] = {
    "(when | whenever | if | (each | every) time) hit [<by>]": (
        lambda by=None: Part("when", event("struck", by=by))
    ),
    "(^ [ALL] [MY] | on ALL [MY] | with ALL | MY) ([weapon | NORMAL] (attacks | strikes"
    "| hits) | <by:kind> (attacks | strikes | hits) | <by:crit_word>) [has | have]"
    "| ^ ALL (attack | strike) [has] | on <by:kind> hit": (
        lambda by=None: Part("when", event("hit", by=by), voice="attacks")
    ),
    "first [<by:kind>] STRIKE (against | on | aimed at | that (hits | would hit)) ME (EACH"
    "| in [ALL]) FIGHT": (
        lambda by=None: [Part("when", event("struck", by=by)), key(uses=1, per="fight")]
    ),
    "[for] first time [(EACH | in) FIGHT] [that] <crossing> [(EACH | in) FIGHT]": (
        lambda crossing: [on_crossing(crossing), key(uses=1, per="fight")]
    ),
    "[to] ANYONE (who | that) (hit~ | strike~ | attack~ | touch~ | melee~) ME [<by>]"
    "| [to] ANYONE (hitting | striking | attacking) ME [<by>] | [to] <by> attackers"
    "| whoever ((hits | strikes | attacks) ME [<by>] | lands <by> [STRIKE] on ME)": (
        lambda by=None: [Part("when", event("struck", by=by)), Part("who", who="attacker")]
    ),
    f"{_LEAD} (<percent:odds> | <percent>) (to | that | for) | {_LEAD} <percent:odds> (of | at)": (
        lambda percent: with_chance(percent, "active")
    ),
}
