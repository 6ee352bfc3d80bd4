"""The GM's routes during a fight."""

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.responses import JSONResponse

from ...analysis.recap import recap
from ...rules.encounter import DIAL
from ...rules.errors import InputError
from ...rules.fight import Fight
from ...rules.files.markup import Style
from ..app_state import AppState, State
from ..games.game import OpenGame
from ..games.records import GameHeader
from ..routing import route
from ..rulesets import presenter_of
from ..views.gm_view import gm_view
from ..views.posts import SHORTEST_PART, post
from . import advice
from .commands import Envelope, Override
from .debrief import steps_to_recap
from .dispatch import Stale, apply_command
from .forecast import losses

router = APIRouter(prefix="/api/games/{key}")


@route(router, "GET")
def view(state: AppState, table: OpenGame, whole_log: bool = False) -> Any:
    return JSONResponse(gm_view(table, state.agents, whole_log))


@route(router, "GET", "/revision")
def revision(table: OpenGame) -> int:
    return table.header.revision


@router.post("/commands")
def command(state: State, key: str, envelope: Envelope, whole_log: bool = False) -> Any:
    """The answer leaves only after the transaction is on disk."""
    with state.folder.game(key).open(writing=True) as table:
        try:
            notice = apply_command(table, envelope, state.agents)
        except Stale:
            cause = "The fight had moved on, perhaps in another tab, so that was not done."
            now = gm_view(table, state.agents, whole_log)
            return JSONResponse({"error": cause, "view": now}, 409)
        return JSONResponse(gm_view(table, state.agents, whole_log) | {"notice": notice})


@router.post("/forecast")
def forecast(state: State, key: str, override: Override) -> Any:
    with state.folder.game(key).open() as table:
        return losses(table, override)


@router.get("/options")
def options(state: State, key: str) -> Any:
    """What the fight's dialogs offer."""
    fight = current_fight(state, key)[0]
    offered = {"agents": state.agents.offered(fight), "dial": DIAL} | state.reach
    return offered | {"gifts": fight.setup.ruleset.editor.gifts, "down": presenter_of(fight).down}


@router.get("/form")
def form(state: State, key: str, who: str) -> Any:
    presenter = presenter_of(current_fight(state, key)[0])
    if who not in presenter.view.fighters:
        raise InputError("That combatant is not in this fight.")
    return asdict(presenter.form(who))


@router.get("/advice")
def suggest(state: State, key: str) -> Any:
    fight, header = current_fight(state, key)
    found = advice.suggestions(fight, header.settings, state.agents)
    return {"revision": header.revision, "options": found}


@router.get("/meter")
def meter(state: State, key: str) -> Any:
    fight, header = current_fight(state, key)
    return advice.meter(fight, header.settings, state.agents, has_begun=header.position > 0)


@router.get("/debrief")
def debrief(state: State, key: str) -> Any:
    with state.folder.game(key).open() as table:
        steps, last = steps_to_recap(table)
    return recap(steps, last).as_json()


@route(router, "GET", "/post")
def forum_post(
    table: OpenGame,
    style: Style,
    round: int | None = None,
    dice: bool = False,
    limit: Annotated[int | None, Query(ge=SHORTEST_PART)] = None,
) -> Any:
    return {"parts": post(table, round, style, dice, limit)}


def current_fight(state: AppState, key: str) -> tuple[Fight, GameHeader]:
    """A copy, to think about without holding up commands."""
    with state.folder.game(key).open() as table:
        return table.fight(table.head).copy(), table.header
