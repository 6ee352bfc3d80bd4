"""The story so far, as lines: all of it for the GM, and what they could see for the players."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...rules.encounter import Side
from ...rules.engine.words import FOR_STRENGTH, PURPOSES
from ...rules.narration import passages, tell
from ...rules.view import Event
from ..games.records import Roll, Step

Line = dict[str, Any]
"""Its `kind`, `round` and `side`, and its `parts`: sentences, and dice."""

RECENT_STEPS = 80
UNSEEN = "?"
_HEADINGS = ("round", "ends", "ruling", "remark")


def gm_lines(steps: Sequence[Step], names: Mapping[str, str]) -> list[Line]:
    return [line for step in steps for line in gm_passages(step.events, step.rolls, names, step)]


def gm_passages(
    events: Sequence[Event], rolls: Sequence[Roll], names: Mapping[str, str], step: Step | None
) -> Iterator[Line]:
    """Without a step, these are events that still wait for a die."""
    numbered = enumerate(rolls)
    for passage in passages(events):
        parts: list[Any] = []
        for event in passage:
            if event.kind == "roll":
                number, roll = next(numbered)
                marks = {"step": step and step.id, "roll": number}
                parts.append(
                    _die(event, names) | marks | roll.model_dump(include={"by_hand", "was"})
                )
            elif sentence := tell(event, names):
                parts.append(sentence)
        if parts:
            secret = step is not None and passage[0].who in step.unseen
            flags = {"secret": secret, "strike": passage[0].kind == "acts"}
            yield _line(passage, parts, step.sides if step else {}) | flags


def players_lines(
    steps: Iterable[Step], names: Mapping[str, str], concealed: Collection[str]
) -> list[Line]:
    """Those `concealed` now are kept out of earlier steps too."""
    names, lines = {**names, UNSEEN: "something unseen"}, []
    for step in steps:
        unseen = {*step.unseen, *concealed}
        number = step.round - sum(event.kind == "round" for event in step.events)
        for passage in passages(step.events):
            number = passage[0].amount if passage[0].kind == "round" else number
            seen = _as_seen(passage, unseen, step.sides)
            parts = [part for event in seen if (part := _players_part(event, names))]
            if parts:
                lines.append(_line(seen, parts, step.sides) | {"round": number})
    return lines


def _as_seen(passage: list[Event], unseen: set[str], sides: Mapping[str, Side]) -> list[Event]:
    seen: list[Event] = []
    dice: list[Event] = []  # shown only with the event that they decide
    for event in passage:
        if event.kind == "roll":
            if event.who not in unseen and event.what != PURPOSES[FOR_STRENGTH]:
                dice.append(event)
            continue
        if shown := _disguised(event, unseen, sides):
            seen += [*dice, shown]
        dice = []
    return seen + ([] if passage[0].whom in unseen else dice)


def _disguised(event: Event, unseen: set[str], sides: Mapping[str, Side]) -> Event | None:
    if event.kind == "ruling":
        return None
    if event.kind in ("heals", "revives") and sides[event.whom or ""] == "enemies":
        event = replace(event, how="vaguely")
    if event.who in unseen:
        if event.kind in ("acts", "interrupts"):
            hostile = event.how in ("attack", "cast", "skill") and event.whom not in unseen
            return Event("lurks", UNSEEN, event.whom) if hostile else None
        if event.whom is None or event.whom in unseen or event.kind == "fails":
            return None
        return replace(event, who=UNSEEN)
    if event.whom in unseen:
        return replace(event, whom=UNSEEN) if event.kind in ("acts", "interrupts") else None
    return event


def _players_part(event: Event, names: Mapping[str, str]) -> str | dict[str, Any]:
    if event.kind == "roll":
        return _die(event, names)
    if event.who != UNSEEN:
        return tell(event, names, modifiers=False)
    if event.kind == "lurks":
        target = f" on {names[event.whom]}" if event.whom else ""
        return f"Something unseen makes its move{target}."
    sentence = tell(event, names, modifiers=False)
    return sentence.replace(names[UNSEEN], names[UNSEEN].capitalize())


def _die(event: Event, names: Mapping[str, str]) -> dict[str, Any]:
    who = names[event.who or ""]
    return {"who": who, "sides": event.sides, "purpose": event.what, "result": event.amount}


def _line(passage: Sequence[Event], parts: list[Any], sides: Mapping[str, Side]) -> Line:
    first = passage[0]
    kind = first.kind if first.kind in _HEADINGS else "deed"
    return {"kind": kind, "side": sides.get(first.who or ""), "parts": parts}
