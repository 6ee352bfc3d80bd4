"""Nobody else gets in."""

import re
import socket

import pytest
from fastapi.testclient import TestClient
from limits import RateLimitItemPerHour

from foecraft.cli.main import main
from foecraft.table import guard, launch
from foecraft.table.campaign.routes import ROUTERS
from foecraft.table.live import routes as game_routes
from foecraft.table.server import PAGES, make_app

GM_ROUTES = [
    (method, route.path)
    for router in (game_routes.router, *ROUTERS)
    for route in router.routes
    for method in route.methods
]


def test_no_gm_route_answers_without_the_token(client, gm):
    players = f"{gm.key}.{gm.view['players_key']}"
    assert len(GM_ROUTES) > 15
    for method, path in GM_ROUTES:
        path = path.format(key=gm.key, shelf="spells", source="duel", ruleset="psy")
        for token in ("", "Bearer", "Bearer wrong", f"Bearer {players}"):
            answer = client.request(method, path, headers={"Authorization": token})
            assert answer.status_code == 401, path


def test_the_players_key_only_watches_its_own_game(client, start, duel):
    one, other = start(duel), start(duel)
    key = one.view["players_key"]

    def status(token, method="GET"):
        headers = {"Authorization": f"Bearer {token}"}
        return client.request(method, "/api/watch", headers=headers).status_code

    assert status(f"{one.key}.{key}") == 200
    assert status(f"{one.key}.{key}", "POST") == 405
    assert {status(token) for token in (f"{other.key}.{key}", f"{one.key}.", key, ".")} == {401}


@pytest.mark.parametrize(
    ("headers", "alone", "shared"),
    [
        ({"Host": "localhost:8765", "Origin": "http://localhost:8765"}, 200, 200),
        ({"Host": "192.0.2.7:8765", "Origin": "http://192.0.2.7:8765"}, 403, 200),
        ({"Host": "elsewhere.example:8765"}, 403, 403),
        ({"Host": "127.0.0.1.elsewhere.example"}, 403, 403),
        ({"Origin": "http://elsewhere.example"}, 403, 403),
        ({"Origin": "http://127.0.0.1:9000"}, 403, 403),
        ({"Origin": "null"}, 403, 403),
    ],
)
def test_host_and_origin_are_checked(state, headers, alone, shared):
    """The client calls the application in this process: these names are only ever headers."""
    for state.addresses, status in (((), alone), (("192.0.2.7",), shared)):
        client = TestClient(make_app(state), base_url="http://127.0.0.1:8765")
        token = {"Authorization": f"Bearer {state.token}"}
        assert client.get("/api/engine/psy", headers=headers | token).status_code == status


def test_a_page_cannot_name_a_library_or_a_sheet_file(client, duel, tmp_path):
    (tmp_path / "mine.yaml").write_text("ruleset: tension")
    path = str(tmp_path / "mine.yaml")
    for change, cause in (
        ({"library": path}, "Unknown key “library”"),
        ({"party": [{"sheet": path}]}, "only in a file"),
        ({"party": [{"member": "../mine"}]}, "no longer in the campaign"),
    ):
        answer = client.post("/api/difficulty", json={"encounter": duel | change})
        assert cause in answer.json()["error"]


def test_a_huge_or_malformed_request_is_refused(client, gm):
    assert client.post("/api/campaigns", content=b" " * 2_000_001).status_code == 413
    json = {"Content-Type": "application/json"}
    half_a_letter = b'{"ruleset": "\\ud800", "name": "", "id": "a-request"}'
    for body in (b"{", b"[]", half_a_letter):
        assert client.post("/api/campaigns", content=body, headers=json).status_code == 400
    assert gm.refused("begin", seed=1)


def test_pages_need_nothing_from_outside_and_write_no_markup(client):
    policy = client.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    for page in PAGES.rglob("*.*"):
        assert not re.search(r"https?://(?!\$|www\.w3\.org)|HTML\b", page.read_text()), page


@pytest.mark.parametrize(("flags", "host"), [([], "127.0.0.1"), (["--share"], "0.0.0.0")])
def test_only_a_flag_listens_beyond_loopback(monkeypatch, tmp_path, capsys, flags, host):
    asked, create = [], socket.create_server

    def on_loopback(address):
        asked.append(address[0])
        return create(("127.0.0.1", 0))

    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr(launch, "network_addresses", lambda: ("192.0.2.7",))
    monkeypatch.setattr(launch, "warm_up", lambda _: None)
    monkeypatch.setattr(launch, "serve", lambda *_: None)
    with pytest.raises(SystemExit, match="0"):
        main(["table", "duel", "--no-browser", "--folder", str(tmp_path), *flags])
    printed = capsys.readouterr().out
    assert asked == [host]
    assert re.search(r"http://127\.0\.0\.1:\d+/#token=[\w-]{32}&setup/given", printed)
    assert ("192.0.2.7" in printed) == bool(flags)


def test_the_command_names_what_is_wrong(tmp_path, capsys):
    (tmp_path / "notes.foecraft").write_text("not a game, but long enough to be read")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, cause in (
            (["gobin-ambush"], "goblin-ambush"),
            ([str(tmp_path / "gone.foecraft")], "no such saved game"),
            ([str(tmp_path / "notes.foecraft")], "not a database"),
            (["--folder", str(tmp_path / "notes.foecraft/games")], "cannot be written"),
            (["--port", str(taken.getsockname()[1])], "cannot listen"),
        ):
            with pytest.raises(SystemExit, match="2"):
                main(["table", "--no-browser", "--folder", str(tmp_path), *arguments])
            assert cause in capsys.readouterr().err


def test_answers_are_sent_without_delay():
    with launch.listen(launch.LOOPBACK, 0) as listener:
        visitor = socket.create_connection(listener.getsockname())
        with visitor, listener.accept()[0] as accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_the_players_view_has_a_limit_that_strangers_cannot_use_up(gm, client, monkeypatch):
    def statuses(keys):
        asked = ({"Authorization": f"Bearer {key}"} for key in keys)
        return [client.get("/api/watch", headers=headers).status_code for headers in asked]

    gm.watch()
    monkeypatch.setattr(guard, "WATCHING", RateLimitItemPerHour(3))
    assert statuses("abcde") == [401, 401, 401, 429, 429]
    assert statuses([f"{gm.key}.{gm.view['players_key']}"] * 4) == [200, 200, 200, 429]
