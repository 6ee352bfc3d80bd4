"""The table's web application."""

import mimetypes
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from ..rules.errors import InputError
from .app_state import AppState
from .campaign.files.storage import Missing
from .campaign.merging import Conflict
from .campaign.routes import ROUTERS
from .games.store import StoreError
from .guard import PLAYERS_ROUTE, Guard, bearer, is_for_seats, matches
from .live import routes as game_routes
from .seats import gm_routes
from .seats import routes as seat_routes
from .seats.autoplay import Autoplay
from .seats.shared_fight import MovedOn, NotAllowed
from .views.players_view import players_view
from .webhook import routes as webhook_routes

PAGES = Path(__file__).with_name("pages")


def make_app(state: AppState) -> FastAPI:
    # Windows may have registered another type, and browsers run modules only under this one.
    mimetypes.add_type("text/javascript", ".js")
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.table, app.state.autoplay = state, Autoplay(state)
    app.add_middleware(Guard, state=state)
    app.add_exception_handler(InputError, _refuse)
    app.add_exception_handler(RequestValidationError, _refuse_malformed)
    app.add_exception_handler(
        UnicodeError, lambda *_: _error("That holds a broken character.", 400)
    )
    of_fights = (game_routes, webhook_routes, gm_routes, seat_routes)
    for router in (*ROUTERS, *(module.router for module in of_fights)):
        app.include_router(router)

    @app.get(PLAYERS_ROUTE)
    def watch(request: Request) -> Any:
        game, _, key = bearer(request.headers).partition(".")
        try:
            with state.folder.game(game).open() as table:
                if matches(key, table.header.players_key):
                    return JSONResponse(players_view(table))
        except InputError:
            pass  # its message is for the GM, and may name files or hidden combatants
        return JSONResponse({"error": "This link opens no fight. Ask your GM for a new one."}, 401)

    @app.get("/players")
    def players_page() -> FileResponse:
        return FileResponse(PAGES / "players.html")

    @app.get("/play")
    def seat_page() -> FileResponse:
        return FileResponse(PAGES / "seat" / "seat.html")

    app.mount("/", StaticFiles(directory=PAGES, html=True))
    return app


def _refuse(request: Request, error: Exception) -> JSONResponse:
    status = {Missing: 404, MovedOn: 409, Conflict: 409, StoreError: 507}.get(type(error), 400)
    if is_for_seats(request.scope["path"]) and not isinstance(error, NotAllowed):
        # Its message is for the GM, and may name files or hidden combatants.
        return _error("The table could not do that. Tell your GM.", status)
    return _error(str(error), status)


def _refuse_malformed(_: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, RequestValidationError)
    first = error.errors()[0]
    cause = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return _error(f"{str(first['loc'][-1]).replace('_', ' ')}: {cause}", 400)


def _error(cause: str, status: int) -> JSONResponse:
    # It may quote half of a surrogate pair, which cannot be sent.
    return JSONResponse({"error": cause.encode(errors="replace").decode()}, status)
