"""Starting the table: its socket, its first page and its server."""

import socket
import threading
from pathlib import Path

import psutil
import uvicorn
from pydantic import HttpUrl, ValidationError

from ..rules.errors import InputError
from ..rules.loading import load_encounter
from .app_state import AppState
from .campaign.folder import id_of
from .games.game import summary
from .games.store import SUFFIX
from .server import make_app

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8765


def interface(share: bool) -> str:
    return "0.0.0.0" if share else LOOPBACK


def network_addresses() -> tuple[str, ...]:
    cards = psutil.net_if_addrs().values()
    found = (one.address for card in cards for one in card if one.family == socket.AF_INET)
    return tuple(address for address in found if not address.startswith(("127.", "169.254.")))


def public_url(written: str) -> str:
    """As a browser gives it for an origin: in lower case, and without the usual port."""
    written = written.strip()
    try:
        url = HttpUrl(written if "://" in written else f"https://{written}")
    except ValidationError:
        raise InputError(f"--public-url: '{written}' is no web address") from None
    if url.scheme != "https":
        raise InputError(
            "--public-url must begin with https://, or anybody on the way could read the keys"
        )
    if url.path != "/" or url.query or url.fragment or url.username:
        raise InputError(
            f"--public-url: the table needs a name of its own, such as https://{url.host}"
        )
    return str(url).removesuffix("/")


def listen(host: str, port: int | None) -> socket.socket:
    """The usual port keeps players' links alive from day to day; if it is taken, any will do."""
    try:
        listener = socket.create_server((host, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(host, 0)
        raise InputError(f"cannot listen on port {port}: {error.strerror}") from None
    # Connections inherit it. Without it, a body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def first_page(state: AppState, source: str | None, house_rules: dict[str, str]) -> str:
    """Where the GM's link leads: to a saved game, to an encounter's set-up, or home."""
    if source and not source.lower().endswith(SUFFIX):
        state.given = load_encounter(source, house_rules)
        state.agents.trust(state.given)
        return "setup/given"
    if house_rules:
        raise InputError("--set changes an encounter's house rules, so it needs an encounter")
    if not source:
        return ""
    if not (path := Path(source)).is_file():
        raise InputError(f"{source}: no such saved game")
    state.folder.guests.append(path)
    if error := summary(path).get("error"):
        raise InputError(error)
    return f"game/{id_of(path)}"


def warm_up(state: AppState) -> threading.Thread:
    """Begin to load, or compile, all that the first fight would wait for."""
    return state.engine.start(state.agents)


def serve(state: AppState, listener: socket.socket) -> None:
    """Until Ctrl-C."""
    state.webhooks.resume()
    app = make_app(state)
    config = uvicorn.Config(app, log_level="warning", ws="none", proxy_headers=False)
    with app.state.autoplay.running():
        uvicorn.Server(config).run([listener])
