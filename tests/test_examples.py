"""The examples, run line by line in this process."""

import json
import re
import runpy
import shutil
import sys
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from foecraft.table import launch
from foecraft.table.server import make_app

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.fixture
def example(foecraft, tmp_path):
    """Runs a copy of the folder's script, and gives what each command printed."""

    def run(name, **options):
        shutil.copytree(EXAMPLES / name, tmp_path, dirs_exist_ok=True)
        printed = {}
        for program, line in re.findall(r"(?m)^([^#\s]+) (.*)", Path("run.sh").read_text()):
            if program == "python":
                runpy.run_path(line, run_name="__main__")
            else:
                command = line.split()[0]
                printed[command] = foecraft(f"{line} {options.get(command, '')}")
        return printed

    return run


def test_a_game_master_balances_a_fight_and_runs_it(example, monkeypatch):
    views = []

    def play(state, _):
        headers = {"Authorization": f"Bearer {state.token}"}
        page = TestClient(make_app(state), base_url="http://127.0.0.1", headers=headers)
        opening = {"draft": "new", "source": "given"}
        draft = page.post("/api/campaigns/tension/setup", json=opening).json()["data"]
        request = {"id": "tonight-1", "campaign": "tension", "encounter": draft, "seed": 1}
        started = page.post("/api/games", json=request)
        game = f"/api/games/{started.json()['id']}"
        views.append(page.get(game).json())
        while not views[-1]["outcome"]:
            order = {"id": f"command-{len(views)}", "revision": views[-1]["revision"]}
            answer = page.post(f"{game}/commands", json=order | {"command": {"type": "auto"}})
            views.append(answer.json())

    monkeypatch.setattr(launch, "serve", play)
    monkeypatch.setattr(launch, "warm_up", lambda _: None)
    printed = example(
        "game_master", balance="--json --fights 5000", table="--no-browser --port 0 --folder ."
    )
    assert printed["check"].count("a good sheet") == 2
    assert json.loads(printed["balance"])["tuning"]["win"] == pytest.approx(0.75, abs=0.03)
    assert {"Aria Voss", "Wren", "Bridge Troll"} <= {one["name"] for one in views[0]["fighters"]}
    assert views[-1]["outcome"] in ("party", "enemies")


def test_a_designer_changes_a_rule_and_probes_it(example):
    printed = example(
        "designer", simulate="--json", probe="--json --effort 0.02", survey="--effort 0.02"
    )
    variants = json.loads(printed["simulate"])["variants"]
    rounds = [one["mean_rounds"] for one in variants]
    assert rounds[0] < rounds[1]  # softer crits end it later
    assert json.loads(printed["probe"])["worths"]
    assert "Fair: its holder at level 3 is about as strong as with Bolt" in printed["survey"]


def test_a_learner_trains_and_enters_the_arena(example):
    printed = example("learner", arena="--json --fights 15")
    del sys.modules["entrants"], sys.modules["ppo"]
    agents = {one["name"]: one for one in json.loads(printed["arena"])["agents"]}
    for name in ("duelist.onnx", "entrants:homemade", "entrants:Finisher"):
        assert agents[name]["against"]["random"]["score_interval"][0] > 0.5
