"""A combatant at a glance, in the same shape for every ruleset."""

from collections.abc import Iterator, Mapping
from typing import Any

from ...rules.engine.records import Array
from ...rules.fight import Fight
from ...rules.narration import REDUCED, title
from ...rules.psy.encounter import DIFFICULTIES
from ...rules.psy.ruleset import PsyFighter
from ...rules.tension.ruleset import TensionFighter
from ...rules.view import Fighter
from ...rules.wording import counted

Card = dict[str, Any]
_ABSENCES = {"down": "Down", "fled": "Fled", "surrendered": "Surrendered", "absent": "Removed"}
_HEALTH = ((1.0, "Unhurt"), (0.75, "Grazed"), (0.5, "Wounded"), (0.25, "Badly wounded"))


def health_in_words(fighter: Fighter) -> str:
    if not fighter.standing:
        return _ABSENCES[fighter.presence]
    share = fighter.hp / fighter.max_hp
    return next((words for least, words in _HEALTH if share >= least), "Barely standing")


def difficulty_in_words(level: int) -> str:
    return DIFFICULTIES[level - 1].replace("_", " ")


def card(
    fight: Fight, fighter: Fighter, names: Mapping[str, str], numbers: bool, modifiers: bool
) -> Card:
    """Without `numbers`, health is in words. Only those in `names` are ever mentioned."""
    shown: Card = {
        "name": fighter.name,
        "side": fighter.side,
        "standing": fighter.standing,
        "health": health_in_words(fighter),
        "marks": [],
    }
    if numbers:
        unit = "left" if isinstance(fighter, PsyFighter) else "HP"
        shown |= {"hp": fighter.hp, "max_hp": fighter.max_hp, "unit": unit}
    if isinstance(fighter, TensionFighter) and fighter.standing:
        marks = list(_tension_marks(fighter, names, numbers, modifiers))
        if numbers and costs(fight, fighter.id).any():
            marks.insert(0, ("charges", counted(fighter.charges, "charge")))
        shown["marks"] = [{"kind": kind, "text": text} for kind, text in marks]
    if isinstance(fighter, PsyFighter) and numbers:
        wounds = (
            (fighter.injuries, "injury", "injuries"),
            (fighter.scratches, "scratch", "scratches"),
        )
        shown["marks"] = [{"kind": "status", "text": counted(*one)} for one in wounds if one[0]]
    return shown


def costs(fight: Fight, who: str) -> Array:
    """Of a Tension combatant's abilities, by move: in charges, on this field."""
    return fight.setup.table_array["sheets"][0, fight.setup.ids.index(who)]["abilities"]["cost"]


def _tension_marks(
    fighter: TensionFighter, names: Mapping[str, str], numbers: bool, modifiers: bool
) -> Iterator[tuple[str, str]]:
    if fighter.tension:
        yield "tension", f"Tension {fighter.tension}"
    for key, status in fighter.statuses.items():
        details = [f"−{status.amount}{REDUCED[key]}"] if modifiers and key in REDUCED else []
        if status.turns and numbers:
            details.append(counted(status.turns, "turn"))
        elif modifiers:
            details.append("every other turn" if key == "shock" else "until cured")
        suffix = f" ({', '.join(details)})" if details else ""
        yield "status", f"{status.degree.capitalize()} {title(key)}{suffix}"
    for key, (amount, turns) in fighter.boosts.items():
        vague = f"{title(key)} {'up' if amount > 0 else 'down'}"
        exact = f"{amount:+} {title(key)} ({counted(turns, 'turn')})".replace("-", "−")
        yield "boost" if amount > 0 else "status", exact if modifiers else vague
    if fighter.stance:
        yield "stance", fighter.stance.capitalize()
    if fighter.guarding and fighter.guarding in names:
        yield "stance", f"Guarding {names[fighter.guarding]}"
    if fighter.held and numbers:
        yield "stance", f"Holding {counted(fighter.held, 'action')}"
    if fighter.cover:
        yield "stance", f"Cover {fighter.cover}%" if modifiers else "In cover"
    if fighter.hazard:
        yield "status", f"Caught: {fighter.hazard}"
    if fighter.hidden:
        yield "secret", "Invisible"


def order_of_play(fight: Fight) -> dict[str, str]:
    """Those standing, by id and in order: done, now, next, or later if they start next round."""
    view = fight.view()
    if view.turn is None:
        return {}
    waiting = dict(zip(view.fighters, fight.states["units"]["waiting"][0].tolist(), strict=False))
    now = view.order.index(view.turn)
    places = {
        who: "done" if at < now else "now" if at == now else "next"
        for at, who in enumerate(view.order)
        if not waiting[who]
    }
    places |= {who: "later" for who in view.fighters if waiting[who]}
    return {who: place for who, place in places.items() if view.fighters[who].standing}
