"""The story so far, as lines: all of it for the GM, and what they could see for the players."""

from collections.abc import Collection, Mapping, Sequence
from string import digits
from typing import Any

from ...rules.engine.words import PURPOSES, TO_HIT
from ...rules.files.names import slug
from ...rules.language.conditions import SUBJECTS, asked_in
from ...rules.wording import capital
from ..games.records import DieRoll, Step
from ..rulesets.presenter import Presenter
from .passages import LogItem, Passage, passages
from .redaction import LURKS, UNSEEN, as_seen, as_told

Line = dict[str, Any]
"""Its `kind`, `side` and `step`, and its `parts`: sentences, and dice."""

RECENT_STEPS = 80
_KINDS = {"round": "round", "ends": "ends", "ruling": "ruling", "remark": "remark"}
_KINDS |= {"describes": "remark", "notes": "remark", "runs_out": "ends"}


def gm_lines(steps: Sequence[Step], names: Mapping[str, str], presenter: Presenter) -> list[Line]:
    lines = []
    for passage in passages(steps):
        parts = [part for item in passage if (part := _gm_part(item, names, presenter))]
        if _came_to_nothing(passage, parts):
            # Its dice stay, since the GM may want to override them.
            parts = [*parts, "Nothing comes of it."] if len(parts) > 1 else []
        if parts:
            first = passage[0]
            secret = first.event.who in first.step.unseen or first.event.how == "secret"
            flags = {"secret": secret, "strike": first.event.kind in ("acts", "unleashes")}
            lines.append(_line(passage, parts, names) | flags | {"step": passage[-1].step.id})
    return lines


def players_lines(
    steps: Sequence[Step],
    names: Mapping[str, str],
    presenter: Presenter,
    concealed: Collection[str],
) -> list[Line]:
    names, lines = {**names, UNSEEN: "something unseen"}, []
    number = steps[0].first_round if steps else 0
    for passage in passages(map(as_told, steps)):
        number = passage[0].event.amount if passage[0].event.kind == "round" else number
        seen = list(as_seen(passage, concealed))
        parts = [part for one in seen if (part := _players_part(one, names, presenter, concealed))]
        if parts and not _came_to_nothing(seen, parts):
            lines.append(_line(seen, parts, names) | {"round": number})
    return lines


def die_of(roll: DieRoll, names: Mapping[str, str]) -> dict[str, Any]:
    against = names[roll.against] if roll.against and roll.against != roll.who else None
    who = {"who": names[roll.who], "against": against}
    purpose = f"again {roll.purpose}" if roll.again else roll.purpose
    return who | {"sides": roll.sides, "purpose": purpose, "result": roll.result}


def die_in_words(die: Mapping[str, Any]) -> str:
    """Such as "Hero rolls a d20 to hit Ogre"."""
    words = f"{die['who']} rolls a d{die['sides']} {die['purpose']}"
    if not die["against"]:
        return words
    link = "" if die["purpose"].endswith(PURPOSES[TO_HIT]) else " against"
    return f"{words}{link} {die['against']}"


def _gm_part(item: LogItem, names: Mapping[str, str], presenter: Presenter) -> Any:
    if item.roll is None:
        return presenter.tell(item.event, names, modifiers=True)
    roll = item.step.rolls[item.roll]
    place = {"step": item.step.id or None, "roll": item.roll}
    return die_of(roll, names) | place | roll.model_dump(include={"by_hand", "was"})


def _came_to_nothing(passage: Passage, parts: list[Any]) -> bool:
    """Whether it is a trigger that has only its heading to show."""
    is_a_trigger = passage[0].event.kind == "triggers"
    return is_a_trigger and sum(isinstance(part, str) for part in parts) == 1


def _players_part(
    item: LogItem, names: Mapping[str, str], presenter: Presenter, concealed: Collection[str]
) -> Any:
    event = item.event
    if item.roll is not None:
        return die_of(item.step.rolls[item.roll], names)
    if event.kind == LURKS:
        target = f" on {names[event.whom]}" if event.whom else ""
        return f"Something unseen makes its move{target}."
    if event.kind == "goal_met":
        known = {who: names[who] for who in item.step.known if who not in concealed}
        if not _names_only(event.what, known, presenter):
            return "That decides the fight."
    sentence = presenter.tell(event, names, modifiers=False)
    return capital(sentence) if sentence.startswith(names[UNSEEN]) else sentence


def _names_only(goal: str, known: Mapping[str, str], presenter: Presenter) -> bool:
    """Whether all whom the goal names are `known` to the players, and by those names."""
    members = [one for one in presenter.fight.setup.members if not one.form]
    for name in {one.subject for one in asked_in(goal) if one.subject} - {*SUBJECTS}:
        shown = [known.get(one.id, "") for one in members if one.answers_to(name)] or [""]
        if any(slug(name) not in (slug(one), slug(one.rstrip(digits))) for one in shown):
            return False
    return True


def _line(passage: Passage, parts: list[Any], names: Mapping[str, str]) -> Line:
    event, step, _ = passage[0]
    if event.who and not any(isinstance(part, str) for part in parts):
        parts = [f"{names[event.who]} rolls.", *parts]  # such as a recharge that fails
    kind = _KINDS.get(event.kind, "action")
    return {"kind": kind, "side": step.sides.get(event.who or ""), "parts": parts}
