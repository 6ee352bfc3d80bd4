import json
import shlex
import sys
from pathlib import Path

import pytest

from foecraft.analysis import matches
from foecraft.cli.main import main

MINE = "ruleset: psy\nname: <i>Mine\nparty: [Seer, Brawler]\nenemies: [Soldier, Firestarter]\n"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    Path("mine.yaml").write_text(MINE)

    def run(line, code=0):
        with pytest.raises(SystemExit) as stopped:
            main(shlex.split(line))
        printed = capsys.readouterr()
        assert stopped.value.code == code, printed.err
        assert Path("mine.yaml").read_text() == MINE
        return printed.err if code == 2 else printed.out

    return run


def files():
    return sorted(path.name for path in Path().iterdir())


def test_balance_prints_and_writes_the_same_figures(run):
    data = json.loads(run("balance goblin-ambush --fights 200 --json"))
    said = run("balance goblin-ambush --fights 200 --no-report")
    wins = f"With average play it wins {data['plays']['average']['win']:.0%}"
    assert said.startswith(f"Goblin ambush: {data['verdict']}\n")
    assert wins in " ".join(said.split())
    assert wins in Path("goblin-ambush-balance.html").read_text()
    assert data["threat_rank"] == "B"


def test_tuning_writes_a_new_file_and_a_command_that_checks_it(run):
    Path("mine-tuned.yaml").write_text("edited by hand")
    said = run("balance mine.yaml --target 30% --set out_at=6 --report page.html")
    assert files() == ["mine-tuned-2.yaml", "mine-tuned.yaml", "mine.yaml", "page.html"]
    assert Path("mine-tuned.yaml").read_text() == "edited by hand"
    assert "<i>" not in Path("page.html").read_text()
    check = said.partition("Check it with: foecraft ")[2].splitlines()[0]
    wins = json.loads(run(f"{check} --json"))["party_wins"] / 10_000
    assert f"Tuned: {wins:.1%}" in said
    assert wins == pytest.approx(0.3, abs=0.03)


def test_a_target_out_of_reach_writes_no_encounter(run):
    line = "balance mine.yaml --target 1% --change dial --json"
    tuning = json.loads(run(line, code=1))["tuning"]
    assert (tuning["reached"], tuning["file"]) == (False, None)
    assert "cannot be made strong enough" in tuning["reason"]
    assert files() == ["mine-balance.html", "mine.yaml"]


def test_arena_takes_modules_and_tactics_files(run):
    Path("idle_bot.py").write_text("class Bot:\n  def act(self, view, actions): return actions[0]")
    Path("idle.yaml").write_text("tactics: [{do: hold}]")
    line = "arena mine.yaml --agents 'greedy, idle_bot:Bot' --agents idle.yaml --fights 4"
    data = json.loads(run(f"{line} --set max_rounds=30 --json --csv out.csv"))
    assert [one["name"] for one in data["agents"]] == ["greedy", "idle_bot:Bot", "idle.yaml"]
    assert data["matrix"] == [[None, 1, 1], [0, None, 0.5], [0, 0.5, None]]
    assert {"arena.html", "out.csv"} <= set(files())
    assert "greedy has the highest rating, and clearly beats" in run(line)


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
def test_refusals_come_before_any_fight(run, monkeypatch, line, cause):
    monkeypatch.setattr(matches, "play", None)
    assert cause in run(line, code=2)
    assert files() == ["mine.yaml"]


@pytest.mark.parametrize("line", ["balance mine.yaml --target 0.5", "arena mine.yaml --csv a.csv"])
def test_ctrl_c_leaves_the_files_as_they_were(run, monkeypatch, line):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    Path("arena.html").write_text("the last one")
    monkeypatch.setattr(matches, "wait", interrupted)
    run(line, code=130)
    assert files() == ["arena.html", "mine.yaml"]
    assert Path("arena.html").read_text() == "the last one"
