"""Posts in parts, and the webhook, against a stand-in for Discord on loopback."""

import json
import queue
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from foecraft.table.webhook import discord, hooks

LIMITED = (429, {"Retry-After": "1"}, {"retry_after": 0.3, "global": False})
SPENT = (200, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "0.3"}, {})
HANGS = "hangs"


class StandIn(ThreadingHTTPServer):
    """It gives its `answers` in turn, and then takes everything."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server_port}/api/webhooks/1/secret?thread_id=7"
        self.answers, self.requests, self.released = [], queue.Queue(), threading.Event()

    def next(self):
        return self.requests.get(timeout=30)

    def until(self, ending):
        said = ""
        while ending not in said:
            said += self.next()["content"]
        return said


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        answer = self.server.answers.pop(0) if self.server.answers else (200, {}, {})
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.put(sent | {"path": self.path, "at": time.monotonic()})
        if answer == HANGS:
            self.server.released.wait(30)
            return
        status, headers, body = answer
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def channel(monkeypatch, state):
    monkeypatch.setattr(hooks, "PAUSE", 0.02)
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        for sender in threading.enumerate():
            if isinstance(sender, hooks.Sender):
                sender.end()
        server.released.set()
        server.shutdown()


def set_hook(gm, **body):
    return gm.client.post(gm.path + "/webhook", json=body)


def status_once(gm, key):
    for _ in range(1500):
        if (status := gm.get("/webhook"))[key]:
            return status
        time.sleep(0.02)
    raise AssertionError(status)


@pytest.mark.parametrize("style", ["plain", "markdown", "bbcode"])
def test_a_long_post_is_split_between_whole_lines(start, duel, style):
    duel["enemies"][0] |= {"name": "Ogre [🐗] of_the_Marches", "count": 12}
    gm = start(duel, real_dice=[])
    gm.do("improvise", text="Rain *falls*. " * 70)
    for _ in range(13):
        gm.act("Tension")

    def lines(text):
        return [line for line in text.splitlines() if line not in ("", "[list]", "[/list]")]

    whole = lines(gm.post_of(style))
    for limit in (200, 1300):
        parts = gm.get("/post", style=style, limit=limit)["parts"]
        assert len(parts) > 1 and all(len(one.encode("utf-16-le")) <= 2 * limit for one in parts)
        assert all(part.count("[list]") == part.count("[/list]") for part in parts)
        assert not any(re.search(r"(Party|Enemies)\W*b?\W*$", part) for part in parts)
        split = lines("".join(parts))
        assert [one for one in split if "Rain" not in one] == [whole[0], *whole[2:]]
        assert "".join(split).count("falls") == 70 and (limit == 200 or split == whole)


def test_the_channel_is_told_what_the_players_see_and_nobody_is_pinged(start, duel, channel):
    duel["party"][0]["name"] = "@everyone"
    duel["enemies"].append({"use": "Goblin", "name": "Lurker", "concealed": True})
    gm = start(duel)
    assert set_hook(gm, address=channel.address).json()["host"] == "127.0.0.1"
    first = channel.next()
    assert first["content"] == "**Bridge**\n\n**@\u2060everyone is up.**\n"
    assert first["allowed_mentions"] == {"parse": []}
    assert first["path"] == "/api/webhooks/1/secret?thread_id=7&wait=true"
    gm.do("edit", who="ogre", hp=29)
    gm.do("undo")
    gm.act("Blade", "ogre", 10)
    assert channel.next()["content"] == (
        "**Round 1**\n\n* @\u2060everyone attacks Ogre with Blade. (d20 to hit: 10) "
        "It hits Ogre for 20.\n\n**Ogre is up.**\n"
    )
    gm.override(0, 1)
    assert re.search("taken something back.*It misses Ogre", channel.next()["content"], re.S)
    gm.do("prefer", paused=True)
    gm.do("improvise", text="A secret.")
    gm.do("undo")
    gm.do("prefer", paused=False)
    for _ in range(6):
        gm.do("improvise", text="<@1> " * 190)
    gm.do("improvise", text="Done.")
    told = [channel.next()["content"]]
    while "Done." not in told[-1]:
        told.append(channel.next()["content"])
    assert max(map(len, told)) <= 2000 and "".join(told).count("1\\>") == 6 * 190
    assert not re.search("secret|Lurker|<@1", "".join(told))
    assert b"webhooks" not in Path(gm.view["file"]).read_bytes()


def test_limits_are_kept_and_a_failed_message_is_sent_again_in_its_place(gm, channel):
    channel.answers = [LIMITED, (502, {}, {}), SPENT]
    set_hook(gm, address=channel.address)
    limited = channel.next()
    gm.do("improvise", text="Rain.")
    failed, taken, second = (channel.next() for _ in range(3))
    assert limited["content"] == failed["content"], "a refused message was surely not posted"
    assert taken["content"] == hooks.REPEATED + failed["content"]
    assert "Rain." in second["content"] and hooks.REPEATED not in second["content"]
    assert failed["at"] - limited["at"] >= 0.3 and second["at"] - taken["at"] >= 0.3


def test_moves_go_on_while_it_hangs_and_a_restart_loses_no_message(gm, channel, state, monkeypatch):
    channel.answers = [HANGS, HANGS]
    set_hook(gm, address=channel.address)
    hung = channel.next()
    gm.act("Blade", "ogre", 10)
    assert channel.requests.empty() and gm.card("ogre")["hp"] == 10
    next(one for one in threading.enumerate() if isinstance(one, hooks.Sender)).end()
    monkeypatch.setattr(discord, "TIMEOUT", 0.3)
    hooks.Webhooks(state.folder).resume()
    assert [channel.next()["content"] for _ in range(2)] == [hooks.REPEATED + hung["content"]] * 2
    assert "It hits Ogre for 20." in channel.until("Ogre is up.")


@pytest.mark.parametrize("status", [404, 400, 302])
def test_a_refusal_stops_it_until_the_gm_says(gm, channel, status):
    channel.answers = [(status, {"Location": channel.address}, {})]
    set_hook(gm, address=channel.address)
    refused = channel.next()
    stopped = status_once(gm, "stopped")
    assert str(status) in stopped["trouble"] and "secret" not in str(stopped)
    gm.act("Hold")
    assert channel.requests.empty()
    set_hook(gm, again=True)
    assert channel.next()["content"] == refused["content"]
    assert "holds back" in channel.next()["content"]
    assert set_hook(gm).json()["host"] is None


@pytest.mark.parametrize(
    "address", ["", "discord", "ftp://127.0.0.1/a", "https://", "http://a.invalid"]
)
def test_an_address_that_would_not_keep_the_secret_is_refused(address):
    with pytest.raises(discord.InputError, match="https://"):
        discord.checked(address)
