"""The GM's routes during and after a fight."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from ..rules.fight import Fight
from ..rules.files.markup import Style
from . import outlook
from .aftermath import Keeping, Reckoning, aftermath, party_file
from .commands import Envelope
from .gm_view import gm_view
from .posts import post
from .records import Desk
from .referee import Stale, obey
from .shelf import id_of
from .venue import Here, Venue

router = APIRouter(prefix="/api/games/{key}")


@router.get("")
def view(venue: Here, key: str, whole_log: bool = False) -> Any:
    with venue.shelf.game(key).open() as table:
        return JSONResponse(gm_view(table, whole_log))


@router.get("/revision")
def revision(venue: Here, key: str) -> Any:
    with venue.shelf.game(key).open() as table:
        return table.desk.revision


@router.post("/commands")
def command(venue: Here, key: str, envelope: Envelope, whole_log: bool = False) -> Any:
    """The answer leaves only after the transaction is on disk."""
    with venue.shelf.game(key).open(writing=True) as table:
        try:
            notice = obey(table, envelope, venue.minds)
        except Stale:
            cause = "The fight had moved on, perhaps in another tab, so that was not done."
            return JSONResponse({"error": cause, "view": gm_view(table, whole_log)}, 409)
        return JSONResponse(gm_view(table, whole_log) | {"notice": notice})


@router.get("/advice")
def advice(venue: Here, key: str) -> Any:
    fight, desk = _now(venue, key)
    options = outlook.suggestions(fight, desk.settings, venue.minds)
    return {"revision": desk.revision, "options": options}


@router.get("/outlook")
def chances(venue: Here, key: str) -> Any:
    fight, desk = _now(venue, key)
    return {"revision": desk.revision} | outlook.outlook(fight, desk.settings, venue.minds)


@router.get("/post")
def forum_post(
    venue: Here, key: str, style: Style, round: int | None = None, dice: bool = False
) -> Any:
    with venue.shelf.game(key).open() as table:
        return {"text": post(table, round, style, dice)}


@router.post("/aftermath")
def reckon(venue: Here, key: str, reckoning: Reckoning) -> Any:
    return aftermath(_now(venue, key)[0], reckoning)


@router.post("/party")
def keep_party(venue: Here, key: str, keeping: Keeping) -> Any:
    data = party_file(_now(venue, key)[0], keeping)
    path = venue.shelf.keep("parties", keeping.name, data)
    return {"file": str(path), "id": id_of(path)}


def _now(venue: Venue, key: str) -> tuple[Fight, Desk]:
    """A copy, to think about without holding up commands."""
    with venue.shelf.game(key).open() as table:
        return table.fight(table.head).copy(), table.desk
