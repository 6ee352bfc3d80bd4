import json
from pathlib import Path

import pytest

from foecraft.analysis import matches

MINE = "ruleset: psy\nname: <i>Mine\nparty: [Seer, Brawler]\nenemies: [Soldier, Firestarter]\n"


@pytest.fixture(autouse=True)
def mine_is_left_alone(tmp_path):
    (tmp_path / "mine.yaml").write_text(MINE)
    yield
    assert (tmp_path / "mine.yaml").read_text() == MINE


def files():
    return sorted(path.name for path in Path().iterdir())


def test_balance_prints_and_writes_the_same_figures(foecraft):
    data = json.loads(foecraft("balance goblin-ambush --fights 200 --json"))
    said = foecraft("balance goblin-ambush --fights 200 --no-report")
    wins = f"With average play it wins {data['plays']['average']['win']:.0%}"
    assert said.startswith(f"Goblin ambush: {data['verdict']}\n")
    assert wins in " ".join(said.split())
    assert wins in Path("goblin-ambush-balance.html").read_text()
    assert data["threat_rank"] == "B"


def test_tuning_writes_a_new_file_and_a_command_that_checks_it(foecraft):
    Path("mine-tuned.yaml").write_text("edited by hand")
    said = foecraft(
        "balance mine.yaml --target 30% --set out_at=6 --fights 5000 --report page.html"
    )
    assert files() == ["mine-tuned-2.yaml", "mine-tuned.yaml", "mine.yaml", "page.html"]
    assert Path("mine-tuned.yaml").read_text() == "edited by hand"
    assert "<i>" not in Path("page.html").read_text()
    check = said.partition("its figure:\n  foecraft ")[2].splitlines()[0]
    wins = json.loads(foecraft(f"{check} --json"))["party_wins"] / 5000
    assert f"Tuned: {wins:.1%}" in said
    assert wins == pytest.approx(0.3, abs=0.03)


def test_a_target_out_of_reach_writes_no_encounter(foecraft):
    line = "balance mine.yaml --target 1% --change dial --fights 5000 --json"
    tuning = json.loads(foecraft(line, status=1))["tuning"]
    assert (tuning["reached"], tuning["file"]) == (False, None)
    assert "cannot be made strong enough" in tuning["reason"]
    assert files() == ["mine-balance.html", "mine.yaml"]


def test_arena_takes_modules_and_tactics_files(foecraft):
    Path("idle_bot.py").write_text("class Bot:\n  def act(self, view, actions): return actions[0]")
    Path("idle.yaml").write_text("tactics: [{do: hold}]")
    line = "arena mine.yaml --agents 'greedy, idle_bot:Bot' --agents idle.yaml --fights 4"
    data = json.loads(foecraft(f"{line} --set max_rounds=30 --json --csv out.csv"))
    assert [one["name"] for one in data["agents"]] == ["greedy", "idle_bot:Bot", "idle.yaml"]
    assert data["matrix"] == [[None, 1, 1], [0, None, 0.5], [0, 0.5, None]]
    assert {"arena.html", "out.csv"} <= set(files())
    assert "greedy has the highest rating, and clearly beats" in foecraft(line)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("balance mine.yaml --target 0.5 --out mine.yaml", "exists already"),
        ("balance mine.yaml --target 0.5 --out mine.yaml/new.yaml", "cannot be written"),
        ("balance mine.yaml --report mine.yaml", "must end in .html"),
        ("balance mine.yaml --keep Soldier", "give a --target too"),
        ("balance mine.yaml --target 0.5 --party exprt", "Did you mean 'expert'"),
        ("balance mine.yaml --target 0.5 --enemies greedy --change dial", "ignores"),
        ("arena mine.yaml --csv mine.yaml", "must end in .csv"),
        ("arena mine.yaml --report mine.yaml/arena.html", "cannot be written"),
    ],
)
def test_refusals_come_before_any_fight(foecraft, monkeypatch, line, cause):
    monkeypatch.setattr(matches, "play", None)
    assert cause in foecraft(line, status=2)
    assert files() == ["mine.yaml"]


@pytest.mark.parametrize("line", ["balance mine.yaml --target 0.5", "arena mine.yaml --csv a.csv"])
def test_ctrl_c_leaves_the_files_as_they_were(foecraft, monkeypatch, line):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    Path("arena.html").write_text("the last one")
    monkeypatch.setattr(matches, "wait", interrupted)
    foecraft(line, status=130)
    assert files() == ["arena.html", "mine.yaml"]
    assert Path("arena.html").read_text() == "the last one"
