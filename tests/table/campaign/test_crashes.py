"""A campaign's files are whole after a kill, a crash at any step, or a full disk."""

import errno
import itertools
import os
import random
import shutil
import threading
from functools import partial

import httpx
import pytest

from foecraft.table.campaign.files.storage import RECORDS, FolderStore

KILLS = 15


def test_kills_at_random_moments_lose_nothing_and_repeat_nothing(server, page_of):
    def connect():
        server.restart()
        headers = {"Authorization": f"Bearer {server.token}"}
        return httpx.Client(
            base_url=server.address, headers=headers, verify=False, trust_env=False, timeout=120
        )

    with connect() as client:
        made = client.post(
            "/api/campaigns", json={"id": "the-kills", "ruleset": "tension", "name": "Kills"}
        )
        page = page_of(client, made.json()["id"])
        members = [page.join("Aria"), page.join("Brann")]
        encounters = [page.save(page.draft(name=name, enemies=["Goblin"])) for name in "AB"]

    chance, numbers = random.Random(7), itertools.count(1)
    expected = {"funds": 0, "max_rounds": 50, "draft": None}

    def next_request():
        """An award writes both members' files."""
        number, key = next(numbers), chance.choice(list(expected))
        expected[key] = expected[key] + number if key == "funds" else number + 100
        if key == "draft":
            draft = {"key": "k", "data": expected[key], "stamp": f"{number:09}"}
            return lambda: page.client.put(page.path + "/draft", json={"draft": draft})
        change = {"type": "act", "activity": "GiveAward", "values": {"funds": number}}
        if key == "max_rounds":
            change = {"type": "rules", "rules": {key: expected[key]}}
        return lambda: page.send(id=f"request-{number}", **change)

    unanswered = next_request()
    for life in range(KILLS + 1):
        with connect() as page.client:
            assert len({page.member(key).get("funds") for key in members}) == 1
            retried = unanswered()
            assert retried.status_code == 200
            for key in encounters:
                read = page.as_commands_read(key)
                assert [one.funds for one in read.party] == [expected["funds"]] * 2
                assert read.house_rules.max_rounds == expected["max_rounds"]
            assert (page.get("/draft", id="k") or {}).get("data") == expected["draft"]
            if life < KILLS:
                # Within the next few requests, however slow the machine is.
                span = 3 * retried.elapsed.total_seconds()
                (timer := threading.Timer(chance.uniform(0, span), server.kill)).start()
                with pytest.raises(httpx.TransportError):
                    while True:
                        unanswered = next_request()
                        assert unanswered().status_code == 200
                timer.join()


class Crash(BaseException):
    """Stands for the end of the process: no handler of ours catches it."""


def contents(folder):
    records = FolderStore(folder).all("notes")
    files = (path for path in folder.rglob("[!.]*") if path.is_file() and path.name != RECORDS)
    return records | {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def test_a_crash_at_any_step_of_a_commit_leaves_all_of_it_or_none(tmp_path, monkeypatch):
    before = {"a": "old", "c": "deleted"}
    after = {"a": "new", "record": "kept", "sub/d": "made"}
    replace, unlink, fsync, outcomes = os.replace, os.unlink, os.fsync, []
    for steps in itertools.count():
        shutil.rmtree(tmp_path)
        tmp_path.mkdir()
        for name, text in before.items():
            (tmp_path / name).write_text(text)
        files, left = FolderStore(tmp_path), iter(range(steps))
        files.write("a", "new")
        files.put("notes", "record", "kept")
        files.write("c", None)
        files.write("sub/d", "made")

        def doomed(step, *paths, left=left):
            if next(left, None) is None:
                raise Crash
            step(*paths)

        with monkeypatch.context() as patch:
            patch.setattr(os, "replace", partial(doomed, replace))
            patch.setattr(os, "fsync", partial(doomed, fsync))
            patch.setattr(os, "unlink", partial(doomed, unlink))
            try:
                files.commit()
                break
            except Crash:
                pass
        outcomes.append(contents(tmp_path))
    assert before in outcomes and after in outcomes
    assert all(outcome in (before, after) for outcome in outcomes)
    assert contents(tmp_path) == after


def test_a_full_disk_is_reported_and_changes_nothing(campaign, monkeypatch):
    campaign.join("Aria")
    campaign.join("Brann")
    room = iter(range(1))

    def fsync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    refusal = campaign.refused("act", activity="GiveAward", values={"funds": 5})
    assert "Nothing was saved" in refusal and "No space left" in refusal


def test_damaged_records_are_named_and_the_campaign_opens_without_them(campaign, client):
    campaign.join("Aria")
    (records := campaign.folder / RECORDS).write_text("not a database, but long enough to be read")
    assert "move it away" in client.get("/api/home").json()["campaigns"][0]["error"]
    records.unlink()
    assert campaign.member("aria")["name"] == "Aria"
