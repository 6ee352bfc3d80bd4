"""What the players may know. Nothing else leaves the server through their link or in a post."""

from typing import Any

from ...rules.narration import ENDINGS
from ..games.game import OpenGame
from ..games.records import Step
from ..live.dispatch import invisible_enemies
from .cards import card, order_of_play
from .log import RECENT_STEPS, players_lines


def players_view(table: OpenGame) -> dict[str, Any]:
    curtain, pending = table.header.settings.curtain, table.header.pending
    step = table.step(curtain) if curtain else table.head
    shown = scene(table, step)
    if pending and not curtain and pending.attempt.parent == step.id:
        who, die = pending.die.who or "", pending.die
        if step.sides.get(who) == "party" and who not in step.concealed:
            name = table.fight(step).names[who]
            shown["prompt"] = f"{name} rolls a d{die.sides} {die.what}."
    return shown | {"log": story(table, table.line(step)[-RECENT_STEPS:])}


def story(table: OpenGame, steps: list[Step]) -> list[dict[str, Any]]:
    return players_lines(steps, _names(table, steps[-1]), table.head.concealed)


def scene(table: OpenGame, step: Step) -> dict[str, Any]:
    """The combatants after that step. Ids are left out, since they hold first-given names."""
    fight = table.fight(step)
    view, names = fight.view(), _names(table, step)
    unseen = {*step.concealed, *table.head.concealed, *invisible_enemies(fight)}
    present = {
        who: one
        for who, one in view.fighters.items()
        if who not in unseen and one.presence != "absent"
    }
    known = {who: names[who] for who in present}
    if view.outcome:
        prompt = ENDINGS[view.outcome]
    elif view.reacting and view.actor in present and view.me.side == "party":
        prompt = f"{known[view.me.id]} may interrupt."
    elif not view.reacting and view.actor in present:
        left = f", with {view.actions_left} actions left" if view.actions_left > 1 else ""
        prompt = f"{known[view.me.id]} is up{left}."
    else:
        prompt = "The GM has the next move."
    return {
        "title": table.header.title,
        "round": view.round,
        "prompt": prompt,
        "order": [
            {"name": known[who], "side": present[who].side, "place": place}
            for who, place in order_of_play(fight).items()
            if who in present
        ],
        "fighters": [
            card(fight, one, known, numbers=one.side == "party", modifiers=False)
            | {"name": known[who], "acting": who == view.turn}
            for who, one in present.items()
        ],
    }


def _names(table: OpenGame, step: Step) -> dict[str, str]:
    """The latest, so that a name which the GM has changed is gone from the past as well."""
    return table.fight(step).names | table.fight(table.head).names
