"""Sending one message as Discord's "Execute Webhook" documents it."""

import ipaddress
from dataclasses import dataclass
from importlib.metadata import version

import httpx

from ...rules.errors import InputError

LONGEST_MESSAGE = 2000
TIMEOUT = 10.0
_SUPPRESS_EMBEDS = 1 << 2
_LONGEST_WAIT = 24 * 60 * 60.0


@dataclass(frozen=True)
class Answer:
    delivered: bool = False
    wait: float | None = None
    """The seconds before the next request, if the server has said."""
    trouble: str | None = None
    final: bool = False
    """Whether trying again would be in vain. Discord bars those who do."""
    unsure: bool = False
    """Whether the message may have been posted all the same."""


def checked(address: str) -> str:
    """The address holds the webhook's secret, so it may leave this computer only encrypted."""
    try:
        url = httpx.URL(address.strip())
        is_safe = url.scheme == "https" or (url.scheme == "http" and _is_local(url.host))
        if is_safe and url.host and url.host.encode("idna"):
            return str(url)
    except (httpx.InvalidURL, UnicodeError):
        pass
    raise InputError(
        "A webhook's address starts with https://. Copy it from the channel's settings."
    )


def host_of(address: str) -> str:
    return httpx.URL(address).host


def client_for(address: str) -> httpx.Client:
    agent = f"DiscordBot (Foecraft, {version('foecraft')})"
    use_proxies = not _is_local(host_of(address))
    return httpx.Client(headers={"User-Agent": agent}, timeout=TIMEOUT, trust_env=use_proxies)


def send(client: httpx.Client, address: str, text: str) -> Answer:
    message = {"content": text, "allowed_mentions": {"parse": []}, "flags": _SUPPRESS_EMBEDS}
    # Without `wait`, a message that was not saved gives no error.
    url = httpx.URL(address).copy_merge_params({"wait": "true"})
    try:
        response = client.post(url, json=message)
    except httpx.HTTPError as error:
        never_sent = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
        return Answer(trouble="It does not answer.", unsure=not never_sent)
    status, headers = response.status_code, response.headers
    if response.is_success:
        is_spent = headers.get("x-ratelimit-remaining") == "0"
        return Answer(True, _seconds(headers.get("x-ratelimit-reset-after")) if is_spent else None)
    if status == httpx.codes.TOO_MANY_REQUESTS:
        return Answer(wait=_retry_after(response), trouble="It has asked us to slow down.")
    if response.is_server_error or status == httpx.codes.REQUEST_TIMEOUT:
        return Answer(trouble=f"It is out of order ({status}).", unsure=True)
    cause = "is gone, or its address is wrong" if status in (401, 404) else "refuses the messages"
    return Answer(trouble=f"The webhook {cause} ({status}).", final=True)


def _retry_after(response: httpx.Response) -> float | None:
    try:
        return _seconds(response.json()["retry_after"])
    except (ValueError, LookupError, TypeError):
        return _seconds(response.headers.get("retry-after"))


def _seconds(given: str | float | None) -> float | None:
    try:
        return min(float(given), _LONGEST_WAIT) if given and float(given) > 0 else None
    except ValueError:
        return None


def _is_local(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
