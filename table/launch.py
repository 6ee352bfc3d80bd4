"""Starting the table: its socket, its links, and the engine made ready."""

import gc
import socket
from pathlib import Path

import psutil
import uvicorn

from ..rules.encounter import SIDES
from ..rules.errors import InputError
from ..rules.fight import Fight
from ..rules.loading import load_encounter
from . import catalog, outlook
from .minds import SAMPLES
from .records import Seat, Settings
from .server import make_app
from .shelf import id_of
from .store import SUFFIX
from .venue import Venue

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8765


def interface(share: bool) -> str:
    return "0.0.0.0" if share else LOOPBACK


def network_addresses() -> tuple[str, ...]:
    cards = psutil.net_if_addrs().values()
    found = (one.address for card in cards for one in card if one.family == socket.AF_INET)
    return tuple(address for address in found if not address.startswith(("127.", "169.254.")))


def listen(host: str, port: int | None) -> socket.socket:
    """The usual port keeps players' links alive from day to day; if it is taken, any will do."""
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(host, 0)
        raise InputError(f"cannot listen on port {port}: {error.strerror}") from None


def first_page(venue: Venue, source: str | None, house_rules: dict[str, str]) -> str:
    """Where the GM's link leads: to a saved game, to an encounter's set-up, or home."""
    if source and not source.lower().endswith(SUFFIX):
        venue.given = load_encounter(source, house_rules)
        venue.minds.trust(venue.given)
        return "setup/given"
    if house_rules:
        raise InputError("--set changes an encounter's house rules, so it needs an encounter")
    if not source:
        return ""
    if not (path := Path(source)).is_file():
        raise InputError(f"{source}: no such saved game")
    venue.shelf.guests.append(path)
    with venue.shelf.game(id_of(path)).open() as table:
        table.fight(table.head)
    return f"game/{id_of(path)}"


def warm_up(venue: Venue) -> None:
    """Load, or compile, all that the first suggestion and the first page would wait for."""
    for name in SAMPLES.values():
        encounter = load_encounter(name)
        fight = Fight.from_json(Fight(encounter, endless=True).to_json())
        fight.refusals()
        for agent in venue.minds.offered(encounter.ruleset):
            seat = Seat(agent=agent["name"], dial="average")
            outlook.suggestions(fight, Settings(sides=dict.fromkeys(SIDES, seat)), venue.minds)
        outlook.outlook(fight, Settings(), venue.minds)
        outlook.difficulty(encounter)
        fight.apply(venue.minds.choose(fight, Seat()))
        catalog.stock(encounter.ruleset)
    catalog.bundled()
    gc.freeze()  # or a full collection would now and then hold up an answer


def serve(venue: Venue, listener: socket.socket) -> None:
    """Until Ctrl-C."""
    config = uvicorn.Config(make_app(venue), log_level="warning", ws="none", proxy_headers=False)
    uvicorn.Server(config).run([listener])
