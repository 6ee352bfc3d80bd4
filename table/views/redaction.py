"""A passage of the log as the players saw it, with no trace of those whom they cannot see."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from ...rules.engine.words import FOR_MAX_HP, FOR_STRENGTH, PURPOSES, TO_RECHARGE
from ...rules.narration import RESUMES
from ...rules.view import Event
from ..games.records import DieRoll, Step
from .passages import LogItem, Passage

UNSEEN = "?"
LURKS = "lurks"
"""The kind of event that stands for an unseen one's move against the party."""
_AIMED = ("acts", "interrupts", "winds_up", "unleashes", "strikes", "repeats")
# What one of the party can be seen to undergo, whoever causes it. None of these names an ability.
_FELT = (
    *("hits", "crits", "misses", "evades", "blocks", "scratches", "injures", "pins"),
    *("afflicts", "resists", "modifies", "drains", "restores", "heals", "hurts"),
    *("shields", "absorbs", "dispels", "steals", "tension_shifts", "caught"),
    *("saves", "fails_save", "hastens"),
)
# These could not be missed on either side.
_PLAIN_TO_SEE = ("summons", "revives", "reveals", "hides", "guards")


def as_told(step: Step) -> Step:
    """Without what befell an enemy in sight through somebody unseen."""
    untold = step.untold
    if not (untold.left_out or untold.overdue):
        return step
    placed = [(at, one) for at, one in enumerate(step.events) if at not in untold.left_out]
    events = [one for _, one in sorted([*untold.overdue, *placed], key=lambda pair: pair[0])]
    dice = (at for at, one in enumerate(step.events) if one.kind == "roll")
    rolls = [roll for at, roll in zip(dice, step.rolls, strict=True) if at not in untold.left_out]
    return step.model_copy(update={"events": events, "rolls": rolls})


def as_seen(passage: Passage, concealed: Collection[str]) -> Iterator[LogItem]:
    """Those `concealed` now are kept out of earlier steps too."""
    dice: list[LogItem] = []  # shown only with the event that they decide
    unseen: set[str] = set()
    for item in passage:
        unseen = {*item.step.unseen, *concealed}
        if item.roll is not None:
            if _is_rolled_openly(item.step.rolls[item.roll], item.step, unseen):
                dice.append(item)
            continue
        if shown := _redacted(item, passage, unseen):
            yield from (*dice, item._replace(event=shown))
        dice = []
    if passage[0].event.whom not in unseen:
        yield from dice


def _touches_the_party(passage: Passage) -> bool:
    return any(
        step.sides.get(event.whom or event.against or "") == "party" for event, step, _ in passage
    )


def _is_rolled_openly(roll: DieRoll, step: Step, unseen: set[str]) -> bool:
    if unseen & {roll.who, roll.against} or roll.purpose == PURPOSES[FOR_STRENGTH]:
        return False
    is_private = roll.purpose in (PURPOSES[FOR_MAX_HP], PURPOSES[TO_RECHARGE])
    return not (is_private and step.sides[roll.who] == "enemies")


def _redacted(item: LogItem, passage: Passage, unseen: set[str]) -> Event | None:
    event, sides = item.event, item.step.sides
    if event.kind == "ruling" or event.how == "secret":
        return None
    if event.kind in ("counts", "delays") and sides[event.whom or ""] == "enemies":
        return None  # an enemy's numbers are not shown
    is_a_gain = event.kind in ("heals", "revives", "shields") and event.amount
    if is_a_gain and sides[event.whom or ""] == "enemies":
        event = replace(event, how="vaguely")
    if event.who in unseen:
        return _by_the_unseen(item._replace(event=event), passage, unseen)
    by_an_enemy = sides.get(event.who or "") == "enemies"
    if by_an_enemy and event.kind == "turn" and event.amount:
        return None  # a count of actions would show one that went to somebody unseen
    if by_an_enemy and event.kind in ("recharges", "changes"):
        return None
    if event.whom not in unseen:
        return event
    if event.kind == "triggers":
        return replace(event, whom=None)
    if by_an_enemy and sides[event.whom] == "enemies":
        return _as_a_hold(event, passage)
    return replace(event, whom=UNSEEN) if event.kind in _AIMED else None


def _as_a_hold(event: Event, passage: Passage) -> Event | None:
    """A turn that ends on helping somebody unseen looks like one that was given up."""
    last = passage[-1].step
    is_over = last.turn != event.who or any(one.kind in ("turn", "round") for one in last.events)
    if event.kind in ("acts", "winds_up") and is_over:
        return Event("acts", event.who, event.who, how="hold")
    return None


def _by_the_unseen(item: LogItem, passage: Passage, unseen: set[str]) -> Event | None:
    event = item.event
    whom = None if event.whom in unseen else event.whom
    at_the_party = item.step.sides.get(whom or "") == "party"
    if (whom and event.kind in _PLAIN_TO_SEE) or (at_the_party and event.kind in _FELT):
        return replace(event, who=UNSEEN)
    strikes = event.kind in (*_AIMED, RESUMES) and event.kind != "winds_up"
    if strikes and _touches_the_party(passage):
        return Event(LURKS, UNSEEN, whom if at_the_party else None)
    return None
