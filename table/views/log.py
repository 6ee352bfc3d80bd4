"""The story so far, as lines: all of it for the GM, and what they could see for the players."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...rules.engine.words import FOR_STRENGTH, PURPOSES, TO_HIT
from ...rules.narration import RESUMES
from ...rules.view import Event
from ...rules.wording import capital
from ..games.records import Roll, Step
from ..rulesets.presenter import Presenter
from .passages import Entry, Passage, passages

Line = dict[str, Any]
"""Its `kind`, `side` and `step`, and its `parts`: sentences, and dice."""

RECENT_STEPS = 80
UNSEEN = "?"
_HEADINGS = ("round", "ends", "ruling", "remark")
_AIMED = ("acts", "interrupts", "winds_up", "unleashes", "strikes")
# What somebody in sight can be seen to undergo, whoever causes it. None of these names an ability.
_FELT = (
    *("hits", "crits", "misses", "evades", "blocks", "scratches", "injures", "pins", "guards"),
    *("afflicts", "resists", "modifies", "drains", "restores", "heals", "revives", "hurts"),
    *("shields", "absorbs", "dispels", "steals", "tension_shifts"),
    *("summons", "reveals", "hides", "caught"),
)


def gm_lines(steps: Sequence[Step], names: Mapping[str, str], presenter: Presenter) -> list[Line]:
    lines = []
    for passage in passages(steps):
        parts = [part for entry in passage if (part := _gm_part(entry, names, presenter))]
        if parts:
            first = passage[0]
            secret = first.event.who in first.step.unseen
            flags = {"secret": secret, "strike": first.event.kind in ("acts", "unleashes")}
            lines.append(_line(passage, parts) | flags | {"step": passage[-1].step.id})
    return lines


def players_lines(
    steps: Sequence[Step],
    names: Mapping[str, str],
    presenter: Presenter,
    concealed: Collection[str],
) -> list[Line]:
    """Those `concealed` now are kept out of earlier steps too."""
    names, lines = {**names, UNSEEN: "something unseen"}, []
    number = steps[0].first_round if steps else 0
    for passage in passages(steps):
        number = passage[0].event.amount if passage[0].event.kind == "round" else number
        seen = list(_as_seen(passage, concealed))
        if parts := [part for entry in seen if (part := _players_part(entry, names, presenter))]:
            lines.append(_line(seen, parts) | {"round": number})
    return lines


def die_of(roll: Roll, names: Mapping[str, str]) -> dict[str, Any]:
    against = names[roll.against] if roll.against and roll.against != roll.who else None
    who = {"who": names[roll.who], "against": against}
    return who | roll.model_dump(include={"sides", "purpose", "result"})


def die_in_words(die: Mapping[str, Any]) -> str:
    """Such as "Hero rolls a d20 to hit Ogre"."""
    words = f"{die['who']} rolls a d{die['sides']} {die['purpose']}"
    if not die["against"]:
        return words
    link = "" if die["purpose"] == PURPOSES[TO_HIT] else " against"
    return f"{words}{link} {die['against']}"


def _gm_part(entry: Entry, names: Mapping[str, str], presenter: Presenter) -> Any:
    if entry.roll is None:
        return presenter.tell(entry.event, names, modifiers=True)
    roll = entry.step.rolls[entry.roll]
    place = {"step": entry.step.id or None, "roll": entry.roll}
    return die_of(roll, names) | place | roll.model_dump(include={"by_hand", "was"})


def _as_seen(passage: Passage, concealed: Collection[str]) -> Iterator[Entry]:
    dice: list[Entry] = []  # shown only with the event that they decide
    unseen: set[str] = set()
    for entry in passage:
        unseen = {*entry.step.unseen, *concealed}
        if entry.roll is not None:
            roll = entry.step.rolls[entry.roll]
            if not unseen & {roll.who, roll.against} and roll.purpose != PURPOSES[FOR_STRENGTH]:
                dice.append(entry)
            continue
        if shown := _disguised(entry, unseen):
            yield from (*dice, entry._replace(event=shown))
        dice = []
    if passage[0].event.whom not in unseen:
        yield from dice


def _disguised(entry: Entry, unseen: set[str]) -> Event | None:
    event = entry.event
    if event.kind == "ruling" or (event.kind == "goal_met" and unseen):
        return None
    if (
        event.kind in ("heals", "revives", "shields")
        and entry.step.sides[event.whom or ""] == "enemies"
    ):
        event = replace(event, how="vaguely")
    if event.who not in unseen:
        if event.whom not in unseen:
            return event
        return replace(event, whom=UNSEEN) if event.kind in _AIMED else None
    if event.whom in unseen:
        return None
    if event.kind in _FELT:
        return replace(event, who=UNSEEN)
    hostile = (
        event.kind in _AIMED
        and event.kind != "winds_up"
        and event.how in ("attack", "cast", "skill", "")
    )
    return Event("lurks", UNSEEN, event.whom) if hostile or event.kind == RESUMES else None


def _players_part(entry: Entry, names: Mapping[str, str], presenter: Presenter) -> Any:
    event = entry.event
    if entry.roll is not None:
        return die_of(entry.step.rolls[entry.roll], names)
    if event.kind == "lurks":
        target = f" on {names[event.whom]}" if event.whom else ""
        return f"Something unseen makes its move{target}."
    sentence = presenter.tell(event, names, modifiers=False)
    return capital(sentence) if sentence.startswith(names[UNSEEN]) else sentence


def _line(passage: Passage, parts: list[Any]) -> Line:
    event, step, _ = passage[0]
    kind = event.kind if event.kind in _HEADINGS else "action"
    return {"kind": kind, "side": step.sides.get(event.who or ""), "parts": parts}
