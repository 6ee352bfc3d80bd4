import os
import secrets
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from foecraft.rules.loading import load_encounter

STATS = {"body": 17, "mind": 12, "dex": 10, "wis": 10, "spd": 15, "cha": 10}


class CampaignPage:
    """A campaign's pages, without the browser."""

    def __init__(self, client, key):
        self.client, self.key, self.path = client, key, f"/api/campaigns/{key}"

    def _answer(self, answer):
        assert answer.status_code == 200, answer.text
        return answer.json()

    def get(self, route="", **query):
        return self._answer(self.client.get(self.path + route, params=query))

    def ask(self, route, **body):
        return self._answer(self.client.post(f"{self.path}/{route}", json=body))

    def send(self, type, **fields):
        body = {"id": secrets.token_hex(8), "type": type} | fields
        return self.client.post(self.path + "/changes", json=body)

    def change(self, type, **fields):
        return self._answer(self.send(type, **fields))

    def refused(self, type, **fields):
        before, answer = self.files(), self.send(type, **fields)
        assert answer.status_code in (400, 404), answer.text
        assert self.files() == before
        return answer.json()["error"]

    @property
    def folder(self):
        return Path(self.get()["folder"])

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def join(self, name, **keys):
        """With Body 17 it has 34 HP."""
        character = {"name": name, "stats": STATS, "weapon": "Blade 5/85/10"} | keys
        return self.change("join", characters=[character])["subject"]

    def act(self, member, activity, **values):
        return self.change("act", member=member, activity=activity, values=values)["said"]

    def member(self, key):
        form = self.client.get(f"/api/vocabulary/{self.get()['ruleset']}").json()["shelves"]
        return self.ask("open", form=form["characters"], written={"member": key})

    def draft(self, encounter=None, source=None, **keys):
        return self.ask("setup", draft="none", encounter=encounter, source=source)["data"] | keys

    def save(self, draft, encounter=None):
        base = encounter and self.ask("setup", draft="none", encounter=encounter)["base"]
        return self.change("save_encounter", data=draft, encounter=encounter, base=base)["subject"]

    def editing(self, shelf, subject, /, *renames, **changes):
        """The change that saves a member, or a library's entry, with other values.

        `renames` are the shelf, the old name and the new one of its parts.
        """
        forms = self.client.get(f"/api/vocabulary/{self.get()['ruleset']}").json()["shelves"]
        form = forms["characters" if shelf == "party" else shelf]
        written = {"member": subject} if shelf == "party" else subject
        base = self.ask("edit", form=form, written=written, draft="none")["base"]
        base["renames"] = [dict(zip(("shelf", "old", "new"), one, strict=True)) for one in renames]
        change = {"base": base, "data": base["data"] | changes}
        if shelf == "party":
            return change | {"type": "save_member", "member": subject}
        return change | {"type": "save_entry", "shelf": shelf, "replaces": subject}

    def edit(self, shelf, subject, /, *renames, **changes):
        return self.change(**self.editing(shelf, subject, *renames, **changes))

    def set_up(self, route, draft, **more):
        body = {"campaign": self.key, "encounter": draft} | more
        return self._answer(self.client.post(f"/api/{route}", json=body))

    def fight(self, draft):
        more = {"id": secrets.token_hex(8), "seed": 1, "real_dice": ["party", "enemies"]}
        return self.set_up("games", draft, **more)["id"]

    def as_commands_read(self, encounter):
        return load_encounter(self.folder / "encounters" / f"{encounter}.yaml")


@pytest.fixture
def new_campaign(client):
    def new_campaign(ruleset="tension", name="The Sunken Crown"):
        request = {"id": secrets.token_hex(8), "ruleset": ruleset, "name": name}
        return CampaignPage(client, client.post("/api/campaigns", json=request).json()["id"])

    return new_campaign


@pytest.fixture
def campaign(new_campaign):
    return new_campaign()


@pytest.fixture
def one_off(client):
    return lambda ruleset="tension": CampaignPage(client, ruleset)


class Server:
    """A table in a process of its own, which can be killed and started again on its folder."""

    token = "token"

    def __init__(self, nursery):
        self._nursery, self._pid, self._lock = nursery, None, threading.Lock()

    def restart(self):
        """It comes back on another port, so a browser remembers nothing of it."""
        self.kill()
        self._nursery.stdin.write("\n")
        self._nursery.stdin.flush()
        self._pid, port = map(int, self._nursery.stdout.readline().split())
        self.address = f"http://127.0.0.1:{port}"

    def kill(self):
        with self._lock:
            if self._pid:
                os.kill(self._pid, signal.SIGKILL)
            self._pid = None


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    nursery = Path(__file__).parents[1] / "nursery.py"
    command = [sys.executable, nursery, tmp_path_factory.mktemp("table"), Server.token]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as parent:
        server = Server(parent)
        yield server
        server.kill()


@pytest.fixture
def page_of():
    return CampaignPage
