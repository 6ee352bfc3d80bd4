"""The GM's routes during a fight."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from ...rules.fight import Fight
from ...rules.files.markup import Style
from ..app_state import AppState, State
from ..games.records import GameHeader
from ..views.gm_view import gm_view
from ..views.posts import post
from . import advice as outlook
from .commands import Envelope
from .dispatch import Stale, obey

router = APIRouter(prefix="/api/games/{key}")


@router.get("")
def view(state: State, key: str, whole_log: bool = False) -> Any:
    with state.folder.game(key).open() as table:
        return JSONResponse(gm_view(table, whole_log))


@router.get("/revision")
def revision(state: State, key: str) -> Any:
    with state.folder.game(key).open() as table:
        return table.header.revision


@router.post("/commands")
def command(state: State, key: str, envelope: Envelope, whole_log: bool = False) -> Any:
    """The answer leaves only after the transaction is on disk."""
    with state.folder.game(key).open(writing=True) as table:
        try:
            notice = obey(table, envelope, state.agents)
        except Stale:
            cause = "The fight had moved on, perhaps in another tab, so that was not done."
            return JSONResponse({"error": cause, "view": gm_view(table, whole_log)}, 409)
        return JSONResponse(gm_view(table, whole_log) | {"notice": notice})


@router.get("/advice")
def advice(state: State, key: str) -> Any:
    fight, header = current_fight(state, key)
    options = outlook.suggestions(fight, header.settings, state.agents)
    return {"revision": header.revision, "options": options}


@router.get("/outlook")
def chances(state: State, key: str) -> Any:
    fight, header = current_fight(state, key)
    return {"revision": header.revision} | outlook.outlook(fight, header.settings, state.agents)


@router.get("/post")
def forum_post(
    state: State, key: str, style: Style, round: int | None = None, dice: bool = False
) -> Any:
    with state.folder.game(key).open() as table:
        return {"text": post(table, round, style, dice)}


def current_fight(state: AppState, key: str) -> tuple[Fight, GameHeader]:
    """A copy, to think about without holding up commands."""
    with state.folder.game(key).open() as table:
        return table.fight(table.head).copy(), table.header
