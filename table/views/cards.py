"""A combatant at a glance, in the same shape for every ruleset."""

from typing import Any

from ...rules.fight import Fight
from ...rules.view import Fighter
from ..rulesets.presenter import Audience, Presenter

Card = dict[str, Any]
_ABSENCES = {"down": "Down", "fled": "Fled", "surrendered": "Surrendered", "absent": "Removed"}
_HEALTH = ((1.0, "Unhurt"), (0.75, "Grazed"), (0.5, "Wounded"), (0.25, "Badly wounded"))


def health_in_words(fighter: Fighter) -> str:
    if fighter.arriving:
        return "Still to come"
    if not fighter.standing:
        return _ABSENCES[fighter.presence]
    share = fighter.hp / fighter.max_hp
    return next((words for least, words in _HEALTH if share >= least), "Barely standing")


def card(presenter: Presenter, fighter: Fighter, audience: Audience) -> Card:
    shown: Card = {
        "name": audience.names[fighter.id],
        "side": fighter.side,
        "standing": fighter.standing,
        "health": presenter.down if fighter.presence == "down" else health_in_words(fighter),
        "marks": [mark._asdict() for mark in presenter.marks(fighter, audience)],
    }
    if audience.numbers:
        shown |= {"hp": fighter.hp, "max_hp": fighter.max_hp, "unit": presenter.health_unit}
    return shown


def order_of_play(fight: Fight) -> dict[str, str]:
    """Those standing, by id and in order: done, now, next, or later if they start next round."""
    view = fight.view()
    if view.turn is None:
        return {}
    waiting = dict(zip(fight.setup.ids, fight.states["units"]["waiting"][0].tolist(), strict=False))
    now = view.order.index(view.turn)
    places = {
        who: "done" if at < now else "now" if at == now else "next"
        for at, who in enumerate(view.order)
        if not waiting[who]
    }
    places |= {who: "later" for who in view.fighters if waiting[who]}
    return {who: place for who, place in places.items() if view.fighters[who].standing}
