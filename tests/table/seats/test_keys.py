"""Every route, with every kind of key."""

import re
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from seating import KAIN, Group, answered, orc

from foecraft.cli.main import main
from foecraft.rules.errors import InputError
from foecraft.table import launch
from foecraft.table.app_state import AppState
from foecraft.table.campaign.folder import DataFolder
from foecraft.table.seats.store import FILE, SeatStore
from foecraft.table.server import make_app

PAGES = {"/players", "/play"}
FOR_SEATS = {
    "GET /api/seat",
    "GET /api/seat/fights",
    "GET /api/seat/character",
    "POST /api/seat/move",
    "POST /api/seat/take-back",
    "POST /api/seat/die",
    "POST /api/seat/spend",
    "PUT /api/seat/orders",
    "PUT /api/seat/answers",
    "PUT /api/seat/preferences",
}


def test_every_route_with_every_kind_of_key(app, client, group, ann, bob):
    game = group.start(orc())
    group.open()
    removed = group.seat("Eve")
    answered(client.delete(f"{group.path}/seats/{removed.id}"))
    answered(client.post(f"{group.path}/seats/{bob.id}/renew"))
    keys = {
        "none": "",
        "wrong": "x" * len(ann.key),
        "cut short": ann.key[:-1],
        "a seat's id": ann.id,
        "renewed": bob.key,
        "removed": removed.key,
        "players": f"{game}.{group.view()['players_key']}",
        "seat": ann.key,
        "gm": app.state.table.token,
    }
    paths = app.openapi()["paths"]
    routes = [(method.upper(), path) for path in paths for method in paths[path]]
    assert len(routes) > 50 and {" ".join(route) for route in routes} > FOR_SEATS
    for method, path in routes:
        if path in PAGES:
            expected = set(keys)
        elif path == "/api/watch":
            expected = {"players"}
        else:
            expected = {"seat" if f"{method} {path}" in FOR_SEATS else "gm"}
        filled = re.sub(r"{\w+}", "nothing-here", path)
        statuses = {
            kind: client.request(method, filled, headers={"Authorization": f"Bearer {key}"})
            for kind, key in keys.items()
        }
        let_in = {kind for kind, answer in statuses.items() if answer.status_code != 401}
        assert let_in == expected, (method, path)


def test_a_seats_key_opens_no_path_beside_its_own(group, ann):
    for route in ("s", "/../home", "/%2e%2e/home", "/..%2fhome", "//../home"):
        assert ann.send("GET", route).status_code in (401, 404), route


def test_a_seat_has_no_part_in_another_campaign(client, group, ann):
    group.start(orc())
    group.open()
    other = Group(client, KAIN)
    eve = other.seat("Eve", *other.members)
    assert other.members[0] == group.members[0]
    assert eve.get("/fights")["fights"] == []
    assert eve.send("POST", "/move", ann.choice("Hold")).status_code == 409
    assert client.post(f"{other.path}/seats/{ann.id}/renew").status_code == 404


def test_limits_of_size(group, ann):
    group.start(orc())
    group.open()
    assert ann.send("POST", "/move", ann.choice("Hold", prose="é" * 501)).status_code == 400
    assert ann.leave("Kain", *[{"do": "hold"}] * 7).status_code == 400
    assert ann.send("POST", "/move", content=b" " * 8001).status_code == 413
    assert ann.send("POST", "/move", content=iter([b" " * 5000] * 2)).status_code == 413
    ann.act("Hold", prose="🐉" * 500)


def test_limits_of_rate_hold_for_each_seat_alone(group, ann, bob):
    statuses = [ann.send("POST", "/move").status_code for _ in range(130)]
    assert set(statuses[:120]) == {400} and 429 in statuses[120:]
    assert ann.send("GET", "/fights").status_code == 200
    assert bob.send("POST", "/move").status_code == 400
    statuses = [bob.send("GET", "/nothing").status_code for _ in range(320)]
    assert set(statuses[:300]) == {404} and 429 in statuses[300:]


def test_links_outlast_a_move_of_the_folder_and_stay_out_of_the_campaign(
    group, ann, state, tmp_path_factory
):
    group.start(orc())
    group.open()
    holders = [p for p in state.folder.path.rglob("*.*") if ann.key.encode() in p.read_bytes()]
    assert holders == [state.folder.path / FILE]
    assert stat.S_IMODE(holders[0].stat().st_mode) == 0o600
    moved = shutil.copytree(state.folder.path, tmp_path_factory.mktemp("moved") / "table")
    app = make_app(AppState(DataFolder(moved), state.agents))
    ann.client = TestClient(app, base_url="http://127.0.0.1")
    ann.act("Blade on Orc")


def test_seats_that_cannot_be_read_are_never_replaced(group, ann, state):
    path = state.folder.path / FILE
    for change, cause in (
        ("UPDATE records SET json = '{}'", "damaged"),
        ("PRAGMA user_version = 2", "newer"),
    ):
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(change)
        with pytest.raises(InputError, match=cause):
            SeatStore(state.folder.path)


def test_stored_seats_of_format_1_open(tmp_path):
    shutil.copy(Path(__file__).parents[2] / "formats" / "seats-1.sqlite", tmp_path / FILE)
    store = SeatStore(tmp_path)
    (sharing,) = store.fights()
    (seat,) = store.seats(sharing.campaign)
    assert (seat.terms.name, seat.terms.members, seat.terms.may_shop) == ("Ann", ["kain"], True)
    assert seat.answers["kain"].otherwise == "pass" and sharing.terms.stand_in_after == 3600
    assert sharing.orders["kain"].rules[0].target == "weakest foe"
    assert sharing.proposal.label == "Blade on Orc"


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("table.example", "https://table.example", 200),
        ("Table.Example:443", None, 200),
        ("127.0.0.1:8765", "https://table.example", 200),
        ("127.0.0.1:8765", "http://127.0.0.1:8765", 200),
        ("table.example", "http://table.example", 403),
        ("table.example", "https://table.example:8443", 403),
        ("table.example", "https://elsewhere.example", 403),
        ("table.example.elsewhere.example", None, 403),
        ("192.0.2.7", None, 403),
    ],
)
def test_the_public_address_is_the_only_other_name(app, client, monkeypatch, host, origin, status):
    """The client calls the application in this process: these names are only ever headers."""
    monkeypatch.setattr(app.state.table, "public_url", "https://table.example")
    headers = {"Host": host} | ({"Origin": origin} if origin else {})
    assert client.get("/api/engine/psy", headers=headers).status_code == status


def test_the_public_address_as_people_type_it(tmp_path, capsys):
    for typed in ("https://Table.Example/", " table.example ", "HTTPS://table.example:443"):
        assert launch.public_url(typed) == "https://table.example"
    for typed, cause in (
        ("http://table.example", "https://"),
        ("https://table.example/games", "a name of its own"),
        ("", "no web address"),
    ):
        with pytest.raises(SystemExit, match="2"):
            main(["table", "--no-browser", "--folder", str(tmp_path), "--public-url", typed])
        assert cause in capsys.readouterr().err
