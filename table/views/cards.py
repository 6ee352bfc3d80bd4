"""A combatant at a glance, in the same shape for every ruleset."""

from dataclasses import replace
from math import inf
from typing import Any

from ...rules.fight import Fight
from ...rules.rulings import still_to_act
from ...rules.view import Fighter
from ...rules.wording import counted
from ..games.records import Mark, Step
from ..rulesets.presenter import Audience, Presenter

Card = dict[str, Any]
_ABSENCES = {"down": "Down", "fled": "Fled", "surrendered": "Surrendered", "absent": "Removed"}
HEALTH = ((1.0, "Unhurt"), (0.75, "Grazed"), (0.5, "Wounded"), (0.25, "Badly wounded"))


def health_in_words(fighter: Fighter) -> str:
    if fighter.arriving:
        return "Still to come"
    if not fighter.standing:
        return _ABSENCES[fighter.presence]
    share = fighter.hp / fighter.max_hp
    return next((words for least, words in HEALTH if share >= least), "Barely standing")


def notes_of(step: Step, who: str | None, now: int, for_players: bool) -> list[dict[str, Any]]:
    """The GM's notes on one combatant, or on the whole fight, as they read in round `now`."""
    return [
        {"text": note.text + (f" (in {counted(note.due - now, 'round')})" if note.due else "")}
        | ({} if for_players else {"note": note.model_dump()})
        | {"kind": "secret" if note.secret else "note"}
        for note in step.notes
        if note.who == who and not (for_players and note.secret) and (note.due or inf) > now
    ]


def card(presenter: Presenter, fighter: Fighter, audience: Audience, step: Step, now: int) -> Card:
    found = list(presenter.marks(fighter, audience))
    if not audience.numbers:
        fighter, found = _as_last_seen(fighter, found, step)
    marks = [{"kind": one.kind, "text": one.text, "about": one.about} for one in found]
    shown: Card = {
        "name": audience.names[fighter.id],
        "side": fighter.side,
        "standing": fighter.standing,
        "health": presenter.down if fighter.presence == "down" else health_in_words(fighter),
        "marks": marks + notes_of(step, fighter.id, now, not audience.is_gm),
    }
    if audience.numbers:
        shown |= {"hp": fighter.hp, "max_hp": fighter.max_hp, "unit": presenter.health_unit}
    return shown


def _as_last_seen(fighter: Fighter, marks: list[Mark], step: Step) -> tuple[Fighter, list[Mark]]:
    """Sorted, so that a mark which has been put back stands where it stood."""
    changes = {one.of: one for one in step.untold.changes if one.whom == fighter.id}
    marks = [one for one in marks if one.of not in changes]
    marks += [one.mark for one in changes.values() if one.mark]
    hp = max(fighter.hp - sum(one.hp for one in changes.values()), 1)
    return replace(fighter, hp=hp), sorted(marks, key=lambda one: (one.kind, one.text))


def order_of_play(fight: Fight) -> dict[str, str]:
    """Those standing, by id and in order: done, now, next, or later if they start next round."""
    view, later = fight.view(), still_to_act(fight)
    if view.turn is None:
        return {}
    waiting = dict(zip(fight.setup.ids, fight.states["units"]["waiting"][0].tolist(), strict=False))
    others = [who for who in view.order if who != view.turn and not waiting[who]]
    places = {who: "done" for who in others if who not in later} | {view.turn: "now"}
    places |= {who: "next" for who in others if who in later}
    places |= {who: "later" for who in view.fighters if waiting[who] and who not in places}
    return {who: place for who, place in places.items() if view.fighters[who].standing}
