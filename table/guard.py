"""Who gets in. Every request passes here before any route sees it."""

import ipaddress
import secrets
from collections.abc import Mapping

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..rules.limits import MAX_FILE_BYTES

PLAYERS_ROUTE = "/api/watch"
MAX_BODY = 2 * MAX_FILE_BYTES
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
    """All under /api needs the GM's token, but for the players' one route, which checks its key."""

    def __init__(self, app: ASGIApp, token: str, shared: bool) -> None:
        self.app, self.token, self.shared = app, token, shared

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] != "lifespan" and (refusal := self._refusal(scope)):
            status, cause = refusal
            await JSONResponse({"error": cause}, status)(scope, receive, send_marked)
        else:
            await self.app(scope, receive, send_marked)

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers, path = Headers(scope=scope), scope["path"]
        host = headers.get("host", "")
        if not self._is_ours(host):
            return 403, "The table does not answer under that name. Use the link that it printed."
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return 403, "The table takes no requests from other sites."
        private = path.startswith("/api/") and path != PLAYERS_ROUTE
        if private and not matches(bearer(headers), self.token):
            return 401, "This needs the GM's link, which `foecraft table` prints when it starts."
        length = headers.get("content-length", "0")
        if "transfer-encoding" in headers or not length.isdecimal() or int(length) > MAX_BODY:
            return 413, "That is larger than the limit of 2 MB."
        return None

    def _is_ours(self, host: str) -> bool:
        """Another site can point its own name at this machine, but it cannot own an address."""
        name = host.partition(":")[0].lower()
        try:
            return ipaddress.IPv4Address(name).is_loopback or self.shared
        except ValueError:
            return name == "localhost"
