import copy
import os
import secrets
import shutil
import threading

import pytest
import uvicorn
from browsing import PUBLIC_NAME, allow_trials
from fastapi.testclient import TestClient
from playwright.sync_api import sync_playwright

from foecraft.rules.loading import load_encounter
from foecraft.table import launch
from foecraft.table.agent_catalog import AgentCatalog
from foecraft.table.app_state import AppState
from foecraft.table.campaign.folder import DataFolder
from foecraft.table.server import make_app

STATS = {"mind": 9, "dex": 10, "wis": 10, "cha": 10}
# Hero has 40 HP, acts first, and hits for 20 + 5 - 5 = 20. Ogre has 30 HP and hits for 15 + 3 = 18.
# Both miss on 1 to 3, and crit on 19 and 20.
DUEL = {
    "ruleset": "tension",
    "name": "Bridge",
    "party": [
        {"name": "Hero", "stats": STATS | {"body": 20, "spd": 15}, "weapon": "Blade 5/85/10"}
    ],
    "enemies": [
        {
            "name": "Ogre",
            "level": 7,
            "armor": 5,
            "stats": STATS | {"body": 15, "spd": 10},
            "weapon": "Cudgel 3/85/10",
            "tactics": [{"do": "attack"}],
        }
    ],
}

# Trial fights are slow, and few tests are about them.
_NO_TRIALS = r"""{
  const send = fetch, isTrial = (path) => /\/(meter|difficulty)$/.test(path);
  window.fetch = (path, options) =>
    isTrial(path) && !window.trials ? new Promise(() => {}) : send(path, options);
}"""
# Each request and each answer is up to so many milliseconds late.
_LAG = """{
  const send = fetch, lag = () => new Promise((done) => setTimeout(done, %d * Math.random() ** 2));
  window.fetch = (...given) => lag().then(() => send(...given)).finally(lag);
}"""


class Seat:
    """A GM's page, without the browser."""

    def __init__(self, client, key):
        self.client, self.key, self.path = client, key, f"/api/games/{key}"
        self.view = self.get()

    def get(self, route="", **query):
        answer = self.client.get(self.path + route, params=query)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def envelope(self, type, **fields):
        command = {"type": type, **fields}
        return {"id": secrets.token_hex(8), "revision": self.view["revision"], "command": command}

    def post(self, envelope):
        return self.client.post(self.path + "/commands", json=envelope)

    def do(self, type, **fields):
        answer = self.post(self.envelope(type, **fields))
        assert answer.status_code == 200, answer.text
        self.view = answer.json()
        return self.view

    def refused(self, type, **fields):
        before = self.get()
        answer = self.post(self.envelope(type, **fields))
        assert answer.status_code == 400, answer.text
        assert self.get() == before
        return answer.json()["error"]

    def act(self, name, target=None, *dice):
        self.do("act", who=self.view["turn"]["who"], move=self.move(name)["move"], target=target)
        return self.roll(*dice)

    def roll(self, *dice):
        for result in dice:
            self.do("die", result=result)
        return self.view

    def move(self, name):
        return next(move for move in self.view["turn"]["moves"] if move["name"] == name)

    def card(self, who):
        return next(card for card in self.view["fighters"] if card["id"] == who)

    def marks(self, who):
        return [mark["text"] for mark in self.card(who)["marks"]]

    def form(self, who):
        return self.get("/form", who=who)

    def dice(self):
        return [p for line in self.view["log"] for p in line["parts"] if isinstance(p, dict)]

    def override(self, at, result):
        die = self.dice()[at]
        return self.do("override", step=die["step"], roll=die["roll"], result=result)

    def forecast(self, at, result):
        die = self.dice()[at]
        override = {"type": "override", "step": die["step"], "roll": die["roll"], "result": result}
        return self.client.post(self.path + "/forecast", json=override).json()

    def told(self, view=None):
        lines = (line["parts"] for line in (view or self.view)["log"])
        return [" ".join(part for part in parts if isinstance(part, str)) for parts in lines]

    def watch(self):
        key = f"Bearer {self.key}.{self.view['players_key']}"
        answer = self.client.get("/api/watch", headers={"Authorization": key})
        assert answer.status_code == 200, answer.text
        return answer.json()

    def post_of(self, style="plain", **query):
        return self.get("/post", style=style, **query)["parts"][0]


@pytest.fixture
def duel():
    return copy.deepcopy(DUEL)


@pytest.fixture(scope="session")
def agents():
    return AgentCatalog()


@pytest.fixture
def state(tmp_path, agents):
    return AppState(DataFolder(tmp_path), agents)


@pytest.fixture(scope="session")
def app(agents, tmp_path_factory):
    return make_app(AppState(DataFolder(tmp_path_factory.mktemp("table")), agents))


@pytest.fixture
def client(app, state):
    """Building the routes is slow, so tests share the application and each has its own shelf."""
    app.state.table.folder, app.state.table.webhooks = state.folder, state.webhooks
    app.state.table.seats = state.seats
    headers = {"Authorization": f"Bearer {app.state.table.token}"}
    with TestClient(app, base_url="http://127.0.0.1:8765", headers=headers) as client:
        yield client


@pytest.fixture
def sit(client):
    return lambda key: Seat(client, key)


@pytest.fixture
def start(client, sit):
    def start(encounter, real_dice=("party", "enemies"), seed=1):
        if isinstance(encounter, str):
            encounter = load_encounter(encounter).as_data()
        request = {"encounter": encounter, "real_dice": real_dice, "seed": seed}
        answer = client.post("/api/games", json=request | {"id": secrets.token_hex(8)})
        assert answer.status_code == 200, answer.text
        return sit(answer.json()["id"])

    return start


@pytest.fixture
def gm(start, duel):
    return start(duel)


@pytest.fixture
def sturdy(start, duel):
    """The ogre has 99 HP, and so survives a crit."""
    duel["enemies"][0]["max_hp"] = 99
    return start(duel)


@pytest.fixture(scope="module")
def browser():
    """It finds the proxy's name on this machine, and no other name anywhere."""
    rules = f"--host-resolver-rules=MAP {PUBLIC_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    # The shell has no window to build for each device, and so takes half the time.
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[rules, "--no-proxy-server"])


@pytest.fixture
def new_device(browser):
    """Any script error or breach of the policy fails the test."""
    contexts, faults = [], []

    def new_device(**kind):
        kind = {"viewport": {"width": 1366, "height": 768}} | kind
        contexts.append(context := browser.new_context(ignore_https_errors=True, **kind))
        context.set_default_timeout(60_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda said: "Policy" in said.text and faults.append(said.text))
        context.add_init_script(_NO_TRIALS)
        if lag := os.environ.get("FOECRAFT_LAG"):
            context.add_init_script(_LAG % int(lag))
        return context

    yield new_device
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="module")
def address(app):
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none"))
    with launch.listen(launch.LOOPBACK, 0) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture
def visit(address, app, client, new_device):
    """Opens a tab of the GM's."""
    context, elsewhere = new_device(), []
    context.on("request", lambda sent: sent.url.startswith(address) or elsewhere.append(sent.url))

    def visit(where="", size=None, trials=False):
        page = context.new_page()
        if size:
            page.set_viewport_size({"width": size[0], "height": size[1]})
        if trials:
            allow_trials(page)
        page.goto(f"{address}/#token={app.state.table.token}&{where}")
        return page

    yield visit
    assert not elsewhere
