"""Nothing is lost, and nothing happens twice."""

import itertools
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path, PureWindowsPath

import httpx
import pytest

from foecraft.rules.fight import Fight
from foecraft.rules.files import library
from foecraft.table import launch
from foecraft.table.agent_catalog import AgentCatalog
from foecraft.table.app_state import AppState
from foecraft.table.campaign.folder import DataFolder, id_of
from foecraft.table.games import store
from foecraft.table.games.game import summary

SAMPLE = Path(__file__).parents[1] / "formats" / "game-1.foecraft"


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def test_a_retried_request_is_applied_once(gm):
    envelope = gm.envelope("improvise", text="Rain.")
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(gm.post, [envelope] * 4))
    assert [answer.status_code for answer in answers] == [200] * 4
    gm.view = gm.get()
    assert gm.told().count("Rain.") == 1
    gm.do("undo")
    assert "Rain." not in gm.told(gm.post(envelope).json())


def test_of_two_tabs_or_two_clicks_only_one_counts(gm):
    envelopes = [gm.envelope("improvise", text="Rain.") for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(gm.post, envelopes))
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    assert gm.told(gm.get()).count("Rain.") == 1


def test_a_retried_start_makes_one_game(client, duel, tmp_path):
    request = {"id": "one-and-only", "encounter": duel}
    assert len({client.post("/api/games", json=request).json()["id"] for _ in range(2)}) == 1
    assert len(list((tmp_path / "games").iterdir())) == 1


def test_a_failed_write_is_reported_and_changes_nothing(gm, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    before = gm.get()
    with monkeypatch.context() as patch:
        patch.setattr(store.GameStore, "keep_header", full)
        answer = gm.post(gm.envelope("edit", who="hero", hp=1))
    assert answer.status_code == 507 and "disk is full" in answer.json()["error"]
    assert gm.get() == before


def test_steps_share_their_content(start):
    gm = start("goblin-ambush", real_dice=[])
    for _ in range(8):
        gm.do("auto")
    gm.do("edit", who="goblin-shaman", conceal=True)
    assert sql(gm.view["file"], "SELECT count(*) FROM contents") == [(1,)]


@pytest.fixture
def sample(tmp_path):
    (tmp_path / "games").mkdir()
    return Path(shutil.copy(SAMPLE, tmp_path / "games"))


def test_the_first_format_opens_and_plays_on(sample, sit):
    gm = sit(id_of(sample))
    assert [(one["name"], one["hp"]) for one in gm.view["fighters"]] == [
        *(("Hero", 22), ("Ogre", 10), ("Wolf", 36))
    ]
    assert [(die["result"], die["was"]) for die in gm.dice()] == [(12, 2), (10, None)]
    assert gm.card("wolf")["concealed"] and gm.view["pending"]["purpose"] == "to hit"
    gm.roll(10)
    assert not gm.card("ogre")["standing"]
    for _ in range(5):
        gm.do("undo")
    assert gm.card("ogre")["hp"] == 30


def test_the_first_formats_rulings_and_dice_are_played_again_as_they_were_meant(sample, sit):
    """Blast burns both ogres, and the GM adds Charm and a boost to the first and gives a Potion."""
    shutil.copy(SAMPLE.with_stem("game-1-rulings"), sample)
    unopened = sample.read_bytes()
    gm = sit(id_of(sample))
    added = ["Light Charm (3 turns)", "+2 DEX (2 turns)"]
    assert gm.marks("ogre-1") == ["Severe Burn (until cured)", *added]
    assert gm.card("ogre-2")["controller"]["agent"] == "greedy"
    assert "Rain." in gm.told() and "Rain." not in gm.told(gm.watch())
    assert sample.read_bytes() == unopened
    assert gm.override(0, 1)["notice"] is None
    assert (gm.marks("ogre-1"), gm.marks("ogre-2")) == (added, ["Light Burn (until cured)"])
    assert gm.told()[-3].endswith("by Hero), DEX boost (change 2, turns 2).")
    assert gm.told()[-2:] == ["Hero: gains Potion.", "Rain."]
    assert sql(sample, "PRAGMA user_version") == [(3,)]


def test_the_second_format_opens_and_plays_on(sample, sit):
    """Hero hit for 25, the GM took 3 more, the first ogre hit back, and the second has a crit."""
    shutil.copy(SAMPLE.with_stem("game-2"), sample)
    gm = sit(id_of(sample))
    assert [card["hp"] for card in gm.view["fighters"]] == [40 - 18, 99 - 25 - 3, 99]
    assert gm.marks("ogre-1") == ["Shield 4", "Silence (4 turns)"]
    assert [one["name"] for one in gm.watch()["fighters"]] == ["Hero", "Ogre"]
    assert gm.view["pending"]["purpose"] == "for crit damage" and gm.view["unreviewed"]
    assert gm.do("undo")["pending"]["prompt"] == "Ogre 2 rolls a d20 to hit Hero"
    gm.roll(1)
    gm.override(0, 1)
    assert gm.card("ogre-1")["hp"] == 99 - 3


def test_the_second_formats_rulings_still_only_set_numbers(sample, sit):
    """In the ogre's turn it was given Sleep and a boost for 3 turns, and then lost 5 and 4 HP."""
    shutil.copy(SAMPLE.with_stem("game-2-rulings"), sample)
    gm = sit(id_of(sample))
    assert gm.override(0, 1)["notice"] is None
    assert (gm.card("ogre")["hp"], gm.marks("ogre")) == (
        90,
        ["Sleep (2 turns)", "+2 DEX (2 turns)"],
    )


def test_the_third_format_opens_and_plays_on(sample, sit):
    """A miss was made a hit, and after it come a countdown, 5 damage, a crit and a pasted post."""
    shutil.copy(SAMPLE.with_stem("game-3"), sample)
    gm = sit(id_of(sample))
    assert [card["hp"] for card in gm.view["fighters"]] == [40, 99 - 20 - 5 - (20 + 3) * 2]
    assert [note["text"] for note in gm.view["notes"]] == ["Dawn (in 1 round)"]
    assert [post["text"] for post in gm.view["posts"]] == ["I block"]
    assert gm.do("undo")["pending"]["purpose"] == "for crit damage"
    gm.do("cancel")
    assert gm.override(0, 1)["notice"] is None and gm.card("ogre")["hp"] == 99 - 5


def test_a_game_opens_after_the_bestiary_an_agent_and_a_rule_change(sample, sit, monkeypatch):
    monkeypatch.setattr(library, "_bundled", lambda *_: {})
    sql(sample, """UPDATE desk SET json = replace(json, '"auto"', '"a retired agent"')""")
    sql(sample, """UPDATE steps SET story = replace(story, '"type":"act"', '"type":"older"')""")
    rule = "json_set(json, '$.encounter.house_rules', json_object('hp_per_body', 3))"
    sql(sample, f"UPDATE contents SET json = {rule}")
    gm = sit(id_of(sample))
    assert (gm.card("hero")["hp"], gm.card("hero")["max_hp"]) == (22, 40)
    assert "It hits Ogre for 20." in gm.told()[1]
    gm.do("cancel")
    gm.do("prefer", real_dice=[])
    assert len(gm.view["log"]) < len(gm.do("auto")["log"])


def test_a_game_from_elsewhere_opens_with_an_agent_of_ones_own(tmp_path):
    path = shutil.copy(SAMPLE, tmp_path / "Sent to me.FOECRAFT")
    state = AppState(DataFolder(tmp_path / "shelf"), AgentCatalog(["tactician@careless"]))
    assert launch.first_page(state, str(path), {}) == f"game/{id_of(path)}"
    assert [game["title"] for game in state.folder.games()] == ["Bridge"]
    assert state.agents.offered(Fight("duel"))[-1]["name"] == "tactician@careless"


def test_listing_games_looks_at_each_file_a_fixed_number_of_times(sample, monkeypatch):
    looks, stat = [], os.stat
    monkeypatch.setattr(os, "stat", lambda *given, **more: looks.append(1) or stat(*given, **more))

    def looks_at(games):
        for number in range(1, games):
            shutil.copy(sample, sample.with_stem(f"copy-{number}"))
        looks.clear()
        assert len(list(DataFolder(sample.parents[1]).games())) == games
        return len(looks)

    assert 0 < looks_at(4) * 10 >= looks_at(40)


def test_a_newer_format_says_so(sample):
    sql(sample, "PRAGMA user_version = 4")
    assert "a newer one may" in summary(sample)["error"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE desk SET json = '[]'",
        "UPDATE desk SET json = CAST(x'ff' AS TEXT)",
        "UPDATE desk SET json = json_remove(json, '$.settings.sides.party')",
        "UPDATE desk SET json = json_set(json, '$.settings.seats.ogre.control', 'x')",
        "UPDATE steps SET state = NULL",
        "UPDATE steps SET state = '{}'",
        "UPDATE steps SET state = json_set(state, '$.units.hero.hp', 'x')",
        "UPDATE steps SET story = json_set(story, '$.rolls', json('[]'))",
        "UPDATE steps SET story = json_set(story, '$.events[0].kind', 'x')",
        "UPDATE steps SET story = json_set(story, '$.events[0].who', 'x')",
        "UPDATE steps SET story = json_set(story, '$.parent', id)",
        "UPDATE contents SET json = '7'",
        "UPDATE contents SET json = json_remove(json, '$.members[1]')",
        "DELETE FROM history",
        "DROP TABLE contents",
    ],
)
def test_a_damaged_game_says_so(sample, client, damage):
    sql(sample, damage)
    answer = client.get(f"/api/games/{id_of(sample)}")
    assert answer.status_code == 400 and "is damaged" in answer.json()["error"]


def test_no_damaged_byte_is_a_fault_of_the_server(sample, client):
    whole, chance = sample.read_bytes(), random.Random(1)
    used = [at for at, byte in enumerate(whole) if byte]
    for number in range(int(os.environ.get("FOECRAFT_DAMAGED_COPIES", 30))):
        data, path = bytearray(whole), sample.with_stem(f"copy-{number}")
        data[chance.choice(used)] ^= 1 << chance.randrange(8)
        path.write_bytes(data[: chance.randrange(len(data))] if number % 10 == 0 else data)
        assert client.get(f"/api/games/{id_of(path)}").status_code in (200, 400)
        path.unlink()


@pytest.mark.skipif(os.name == "nt", reason="it takes //tmp for a server's name")
def test_a_game_on_a_windows_share_opens(sample):
    """Here SQLite reads the share's path as a local one that starts with two slashes."""
    path = sample.rename(sample.with_name("50% off #1?.foecraft"))
    on_a_share = PureWindowsPath(f"/{path}")
    assert on_a_share.drive.startswith("\\\\")
    with closing(sqlite3.connect(f"{store.uri_of(on_a_share)}?mode=rw", uri=True)) as database:
        assert database.execute("SELECT count(*) FROM desk").fetchone() == (1,)
    assert (
        store.uri_of(PureWindowsPath("C:/My games/a.foecraft"))
        == "file:///C:/My%20games/a.foecraft"
    )


@contextmanager
def doomed(nursery):
    nursery.stdin.write("\n")
    nursery.stdin.flush()
    pid, port = map(int, nursery.stdout.readline().split())
    headers = {"Authorization": "Bearer token"}
    address = f"http://127.0.0.1:{port}"
    lock = threading.Lock()

    def kill():
        if lock.acquire(blocking=False):
            os.kill(pid, signal.SIGKILL)

    try:
        with httpx.Client(
            base_url=address, headers=headers, verify=False, trust_env=False, timeout=120
        ) as client:
            yield client, kill
    finally:
        kill()


def test_killing_the_server_50_times_loses_no_answered_command(start, duel, tmp_path):
    for side in ("party", "enemies"):
        duel[side][0]["max_hp"] = 9999
    gm, chance, numbers = start(duel, real_dice=[]), random.Random(7), itertools.count()
    for side in ("party", "enemies"):
        gm.do("controller", side=side)
    remarks, unanswered, applied_unanswered = [], gm.envelope("auto"), 0
    command = [sys.executable, Path(__file__).with_name("nursery.py"), tmp_path, "token"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as nursery:
        for life in range(51):
            with doomed(nursery) as (gm.client, kill):
                found = gm.get()
                if found["revision"] == gm.view["revision"]:
                    assert found | {"notice": None} == gm.view | {"notice": None}
                else:  # it died between storing the command and answering it
                    assert found["revision"] == gm.view["revision"] + 1
                    applied_unanswered += 1
                retried = gm.post(unanswered)
                gm.view = retried.json()
                assert gm.view["revision"] == unanswered["revision"] + 1
                if life == 50:
                    told = gm.told(gm.get(whole_log=True))
                    break
                # Within the next few commands, however slow the machine is.
                span = 3 * retried.elapsed.total_seconds()
                threading.Timer(chance.uniform(0, span), kill).start()
                with pytest.raises(httpx.TransportError):
                    while True:
                        unanswered = gm.envelope("auto")
                        if chance.random() < 0.5:
                            remarks.append(f"Remark {next(numbers)}")
                            unanswered = gm.envelope("improvise", text=remarks[-1])
                        gm.view = gm.post(unanswered).json()
    assert [line for line in told if line.startswith("Remark")] == remarks
    assert sql(gm.view["file"], "PRAGMA integrity_check") == [("ok",)]
    assert sql(gm.view["file"], "SELECT count(*) FROM commands") == [(gm.view["revision"] - 1,)]
    print(f"{gm.view['revision'] - 1} commands; {applied_unanswered} stored but not answered")
