"""What the players may know. Nothing else leaves the server through their link or in a post."""

from typing import Any

from ...rules.narration import ENDINGS
from ...rules.view import View
from ..games.game import OpenGame
from ..games.records import Step
from ..rulesets import presenter_of
from ..rulesets.presenter import Audience
from .cards import card, notes_of, order_of_play
from .log import RECENT_STEPS, Line, die_in_words, die_of, players_lines
from .secrecy import in_sight, is_rolled_unseen, public_names
from .waiting import shown_step


def players_view(table: OpenGame) -> dict[str, Any]:
    pending, step = table.header.pending, shown_step(table)
    shown = scene(table, step)
    if pending and not table.header.settings.held_at and not is_overriding(table):
        die = pending.die
        is_ours = die.who in on_the_cards(table, step) and step.sides[die.who] == "party"
        if is_ours and not is_rolled_unseen(die, table.head):
            shown["prompt"] = f"{die_in_words(die_of(die, names_for_players(table, step)))}."
    # By rounds, since a count of steps would count those of the unseen.
    first = shown["round"] - max(RECENT_STEPS // max(len(shown["fighters"]), 1), 2)
    recent = [one for one in table.line(step) if one.round >= first]
    log = [line for line in story(table, recent, step) if line["round"] >= first]
    if shown["round"] > step.round:
        log.append(_opening(shown["round"]))
    return shown | {"log": log}


def is_overriding(table: OpenGame) -> bool:
    """Whether the die that is waited for follows from the GM's change to an earlier roll."""
    attempt = table.header.pending and table.header.pending.attempt
    if attempt is None:
        return False
    return attempt.parent != table.head.id if attempt.parent else bool(attempt.rolls)


def story(table: OpenGame, steps: list[Step], last: Step) -> list[Line]:
    presenter = presenter_of(table.fight(last))
    return players_lines(steps, names_for_players(table, last), presenter, table.head.concealed)


def scene(table: OpenGame, step: Step) -> dict[str, Any]:
    """The combatants after that step. Ids are left out, since they hold first-given names."""
    fight = table.fight(step)
    presenter, names = presenter_of(fight), on_the_cards(table, step)
    view = presenter.view
    order = {who: place for who, place in order_of_play(fight).items() if who in names}
    number = view.round
    # In the turn of somebody unseen who must be shown, the next in sight seems to be up already.
    if order and "now" not in order.values():
        if "next" not in order.values():
            order, number = dict.fromkeys(order, "next"), number + 1
        order[next(who for who, place in order.items() if place == "next")] = "now"
    up = next((who for who, place in order.items() if place == "now"), None)
    return {
        "title": table.header.title,
        "round": number,
        "prompt": _prompt(view, up, names),
        "notes": [note["text"] for note in notes_of(step, None, number, for_players=True)],
        "order": [
            {"name": names[who], "side": view.fighters[who].side, "place": place}
            for who, place in order.items()
        ],
        "fighters": [
            card(presenter, one, Audience(names, one.side == "party", is_gm=False), step, number)
            | {"acting": one.id == up}
            for one in (view.fighters[who] for who in names)
        ],
    }


def names_for_players(table: OpenGame, step: Step) -> dict[str, str]:
    """The latest, so that a name which the GM has changed is gone from the past as well."""
    known = [who for who in step.known if who not in table.head.concealed]
    latest = table.fight(table.head)
    return public_names(
        latest if latest.names.keys() >= step.sides.keys() else table.fight(step), known
    )


def _prompt(view: View, up: str | None, names: dict[str, str]) -> str:
    """An enemy's chance to interrupt is never told: it shows who holds an action, or is there."""
    if view.outcome:
        return ENDINGS[view.outcome]
    if view.reacting and view.actor in names and view.me.side == "party":
        return f"{names[view.me.id]} may interrupt."
    if up is None:
        return "The fight goes on."
    ours = up == view.actor and not view.reacting and view.me.side == "party"
    several = ours and view.actions_left > 1
    return f"{names[up]} is up" + (f", with {view.actions_left} actions left." if several else ".")


def on_the_cards(table: OpenGame, step: Step) -> dict[str, str]:
    """By id, the public name of each whom the players see, in the order in which they met them."""
    fight, names = table.fight(step), names_for_players(table, step)
    visible = in_sight(fight) - {*step.concealed, *table.head.concealed}
    return {who: names[who] for who in (*step.known, *fight.setup.ids) if who in visible}


def _opening(number: int) -> Line:
    return {"kind": "round", "side": None, "parts": [f"Round {number}"], "round": number}
