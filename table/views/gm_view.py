"""Everything that the GM's page shows of a game."""

from pathlib import PurePath
from typing import Any

from ...rules.narration import ENDINGS
from ..agent_catalog import AgentCatalog, Assignment
from ..games.game import OpenGame
from ..games.records import Pending, Step
from ..live.morale import broken_morale
from ..live.review import unreviewed
from ..pasted.inbox import waiting_posts
from ..rulesets import presenter_of
from ..rulesets.presenter import Audience, Presenter
from . import choices
from .briefing import briefing
from .cards import Card, card, notes_of, order_of_play
from .log import RECENT_STEPS, die_in_words, die_of, gm_lines
from .posts import latest_post
from .secrecy import public_names
from .waiting import without_the_wait


def gm_view(table: OpenGame, agents: AgentCatalog, whole_log: bool = False) -> dict[str, Any]:
    header, pending, head = table.header, table.header.pending, table.head
    parent = pending.attempt.parent if pending else None
    step = table.step(parent) if parent else head
    fight = table.fight(step)
    presenter, assignments = presenter_of(fight), agents.assignments(fight, header.settings)
    line = [] if pending and not parent else table.line(step)
    told = line if whole_log else line[-RECENT_STEPS:]
    ids = [one.id for one in line]
    return {
        "revision": header.revision,
        "title": header.title,
        "ruleset": header.ruleset,
        "briefing": briefing(presenter),
        "file": str(table.game.path),
        "players_key": header.players_key,
        "step": step.id,
        "round": fight.round,
        "post_round": latest_post(line, head.concealed),
        "outcome": fight.outcome,
        "ending": ENDINGS.get(fight.outcome or ""),
        "order": [{"id": who, "place": place} for who, place in order_of_play(fight).items()],
        "notes": notes_of(step, None, step.round, for_players=False),
        "fighters": _cards(presenter, step, assignments),
        "turn": None if fight.outcome or pending else _turn(presenter),
        "pending": pending and _pending(pending, presenter, line[-1:]),
        "posts": list(waiting_posts(table)),
        "morale": [] if pending else broken_morale(fight, assignments, header.settings),
        "log": gm_lines(told, fight.names, presenter),
        "log_is_whole": len(told) == len(line),
        "unreviewed": [one.id for one in unreviewed(table)],
        "players_lag": not pending and without_the_wait(table, head).id in ids[:-1],
        "can_undo": header.position > 0 or pending is not None,
        "can_redo": table.can_redo,
        "settings": header.settings.model_dump(exclude={"controllers"}),
    }


def _cards(presenter: Presenter, step: Step, assignments: list[Assignment]) -> list[Card]:
    fight, cards = presenter.fight, []
    audience = Audience(fight.names, numbers=True, is_gm=True)
    public = public_names(fight, step.known)
    for member, assignment in zip(fight.setup.members, assignments, strict=True):
        fighter = presenter.view.fighters.get(member.id)
        if fighter is None or (fighter.presence == "absent" and member.summoner):
            continue
        sheet = presenter.combatant(member.id)
        persona, dial = sheet.persona, sheet.dial
        cards.append(
            card(presenter, fighter, audience, step, step.round)
            | {
                "id": member.id,
                "presence": fighter.presence,
                "concealed": member.id in step.concealed,
                "public_name": public[member.id],
                "public_card": _public_card(presenter, member.id, step),
                "controller": assignment.controller.model_dump(),
                "stand_in": assignment.stand_in,
                "own": {"persona": persona and PurePath(persona).stem, "dial": dial},
                "description": sheet.description,
            }
        )
    return cards


def _public_card(presenter: Presenter, who: str, step: Step) -> str | None:
    """In words, where somebody unseen has made it untrue."""
    if not any(change.whom == who for change in step.untold.changes):
        return None
    names = {one: name for one, name in presenter.fight.names.items() if one not in step.unseen}
    players = Audience(names, numbers=False, is_gm=False)
    shown = card(presenter, presenter.view.fighters[who], players, step, step.round)
    return ", ".join([shown["health"], *(mark["text"] for mark in shown["marks"])])


def _turn(presenter: Presenter) -> dict[str, Any]:
    view = presenter.view
    return {
        "who": view.actor,
        "of": view.turn,
        "reacting": view.reacting,
        "striking": presenter.answers_a_strike(),
        "actions": presenter.actions_left(),
        "moves": choices.moves(presenter),
    }


def _pending(pending: Pending, presenter: Presenter, before: list[Step]) -> dict[str, Any]:
    die = pending.die
    # A reinforcement's own die may be waited for before it is in the fight.
    ids = [who for event in pending.events for who in (event.who, event.whom) if who]
    names = dict.fromkeys([*ids, die.who], "The newcomer") | presenter.fight.names
    sides = {member.id: member.side for member in presenter.fight.setup.members}
    so_far = Step.model_construct(
        id="", events=pending.events, rolls=pending.rolls, sides=sides, unseen=[]
    )
    lines = gm_lines([*before, so_far], names, presenter)
    asked = die_of(die, names)
    return {key: asked[key] for key in ("who", "against", "sides", "purpose")} | {
        "prompt": die_in_words(asked),
        "lines": [line for line in lines if not line["step"]],
        "entered": len(pending.attempt.entered),
    }
