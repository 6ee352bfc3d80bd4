"""Everything that the GM's page shows of a game."""

from pathlib import PurePath
from typing import Any

from ...rules.fight import Fight
from ...rules.narration import ENDINGS, title
from ..games.game import OpenGame
from ..games.records import Pending, Step
from ..live.dispatch import can_redo
from . import choices
from .cards import Card, card, order_of_play
from .log import RECENT_STEPS, gm_lines, gm_passages

_EDITABLE = (
    *("side", "presence", "hp", "max_hp", "charges", "tension", "statuses", "boosts", "charmer"),
    *("stance", "invisible", "injuries", "scratches"),
)


def gm_view(table: OpenGame, whole_log: bool = False) -> dict[str, Any]:
    header, pending = table.header, table.header.pending
    parent = pending.attempt.parent if pending else None
    step = table.step(parent) if parent else table.head
    fight = table.fight(step)
    line = [] if pending and not parent else table.line(step)
    told = line if whole_log else line[-RECENT_STEPS:]
    field = getattr(fight.setup.encounter, "field", None)
    return {
        "revision": header.revision,
        "title": header.title,
        "ruleset": header.ruleset,
        "field": field.name if field and "name" in field.model_fields_set else None,
        "file": str(table.game.path),
        "players_key": header.players_key,
        "step": step.id,
        "round": fight.round,
        "outcome": fight.outcome,
        "ending": ENDINGS.get(fight.outcome or ""),
        "order": [{"id": who, "place": place} for who, place in order_of_play(fight).items()],
        "fighters": _fighters(table, step, fight),
        "turn": None if fight.outcome or pending else _turn(fight),
        "pending": pending and _pending(pending, fight),
        "log": gm_lines(told, fight.names),
        "log_is_whole": len(told) == len(line),
        "can_undo": header.position > 0 or pending is not None,
        "can_redo": can_redo(table),
        "settings": header.settings.model_dump(exclude={"seats"}),
    }


def _fighters(table: OpenGame, step: Step, fight: Fight) -> list[Card]:
    fighters, units = fight.view().fighters, fight.to_json()["state"]["units"]
    cards = []
    for member in fight.setup.members:
        fighter, unit = fighters[member.id], units[member.id]
        if fighter.presence == "absent" and member.summoner:
            continue
        stats = fight.setup.ruleset.editor.stats(member.combatant)
        persona, dial = member.combatant.persona, member.combatant.dial
        cards.append(
            card(fight, fighter, fight.names, numbers=True, modifiers=True)
            | {
                "id": member.id,
                "concealed": member.id in step.concealed,
                "seat": table.header.settings.seat(member.id, member.side).model_dump(),
                "own": {"persona": persona and PurePath(persona).stem, "dial": dial},
                "description": member.combatant.description,
                "state": {key: unit[key] for key in _EDITABLE if key in unit},
                "stats": [
                    {"key": key, "name": title(key), "sheet": total, "now": fighter.stats[key]}
                    for key, total in stats.items()
                ],
            }
        )
    return cards


def _turn(fight: Fight) -> dict[str, Any]:
    view = fight.view()
    own_turn = view.actor == view.turn and view.actions_left > 0
    return {
        "who": view.actor,
        "of": view.turn,
        "reacting": view.reacting,
        "striking": bool(view.reacting and fight.to_json()["state"]["phase"] == "striking"),
        "actions": view.actions_left if own_turn else getattr(view.me, "held", 0),
        "moves": choices.moves(fight),
    }


def _pending(pending: Pending, fight: Fight) -> dict[str, Any]:
    die = pending.die
    # A reinforcement's own die may be waited for before it is in the fight.
    ids = [who for event in (*pending.events, die) for who in (event.who, event.whom) if who]
    names = dict.fromkeys(ids, "The newcomer") | fight.names
    return {
        "who": names[die.who or ""],
        "sides": die.sides,
        "purpose": die.what,
        "lines": list(gm_passages(pending.events, pending.attempt.rolls, names, None)),
    }
