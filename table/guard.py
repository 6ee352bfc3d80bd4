"""Who gets in. Every request passes here before any route sees it."""

import ipaddress
import secrets
from collections.abc import Mapping
from urllib.parse import urlsplit

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import SlidingWindowCounterRateLimiter
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..rules.limits import MAX_FILE_BYTES
from .app_state import AppState

PLAYERS_ROUTE = "/api/watch"
SEAT_ROUTES = "/api/seat"
MAX_BODY = 2 * MAX_FILE_BYTES
MAX_PLAYERS_BODY = 8000
SEAT_READS = RateLimitItemPerMinute(300, namespace="reads")
SEAT_WRITES = RateLimitItemPerMinute(120, namespace="writes")
WATCHING = RateLimitItemPerMinute(1800, namespace="watching")
"""A page asks once a second, and a whole group shares one link."""
Refusal = tuple[int, str]
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}


def bearer(headers: Mapping[str, str]) -> str:
    return headers.get("authorization", "").removeprefix("Bearer ")


def matches(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())


class Guard:
    """All under /api needs the GM's token, but for the seats' routes and the players' view."""

    def __init__(self, app: ASGIApp, state: AppState) -> None:
        self.app, self.state = app, state
        self._requests = SlidingWindowCounterRateLimiter(MemoryStorage())
        self._watched: set[str] = set()
        """The keys that have opened a players' view. All others share one limit."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
                if (scope["path"], message["status"]) == (PLAYERS_ROUTE, 200):
                    self._watched.add(bearer(Headers(scope=scope)))
            await send(message)

        if scope["type"] == "lifespan":
            app = self.app
        elif refusal := self._stranger(Headers(scope=scope)) or self._refusal(scope):
            app = JSONResponse({"error": refusal[1]}, refusal[0])
        else:  # a tunnel may send a body in chunks, with no length to go by
            app = RequestBodyLimitMiddleware(self.app, _body_limit(scope["path"]))
        await app(scope, receive, send_marked)

    def _stranger(self, headers: Headers) -> Refusal | None:
        """A proxy may pass the public name on, or put the table's own address in its place."""
        host, public = headers.get("host", "").lower(), self.state.public_url
        name = host.partition(":")[0]
        is_public = public is not None and name == urlsplit(public).hostname
        if not (is_public or self._is_local(name)):
            return 403, "The table does not answer under that name. Use the link that it printed."
        origins = (public,) if is_public else (public, f"http://{host}")
        if "origin" in headers and headers["origin"].lower() not in origins:
            return 403, "The table takes no requests from other sites."
        return None

    def _is_local(self, name: str) -> bool:
        """Another site can point its own name at this machine, but it cannot own an address."""
        try:
            return ipaddress.IPv4Address(name).is_loopback or bool(self.state.addresses)
        except ValueError:
            return name == "localhost"

    def _refusal(self, scope: Scope) -> Refusal | None:
        headers, path = Headers(scope=scope), scope["path"]
        if is_for_seats(path):
            if (seat := self.state.seats.seat_with(bearer(headers))) is None:
                return 401, "This link opens no seat. Ask your GM for a new one."
            rate = SEAT_READS if scope["method"] == "GET" else SEAT_WRITES
            if not self._requests.hit(rate, seat.key):
                return 429, "That is too many requests from one seat. Wait a moment."
            scope.setdefault("state", {})["seat"] = seat
        elif path == PLAYERS_ROUTE:
            key = bearer(headers)
            if not self._requests.hit(WATCHING, key if key in self._watched else ""):
                return 429, "That is too many requests for the players' view. Wait a moment."
        elif _is_the_gms(path) and not matches(bearer(headers), self.state.token):
            return 401, "This needs the GM's link, which `foecraft table` prints when it starts."
        length, limit = headers.get("content-length", "0"), _body_limit(path)
        if not length.isdecimal() or int(length) > limit:
            return 413, f"That is larger than the limit of {limit // 1000:,} kB."
        return None


def is_for_seats(path: str) -> bool:
    return f"{path}/".startswith(f"{SEAT_ROUTES}/")


def _is_the_gms(path: str) -> bool:
    return path.startswith("/api/") and path != PLAYERS_ROUTE and not is_for_seats(path)


def _body_limit(path: str) -> int:
    return MAX_BODY if _is_the_gms(path) else MAX_PLAYERS_BODY
