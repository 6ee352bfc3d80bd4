import re
import shutil
from pathlib import Path

import numpy as np
import pytest

from foecraft import training
from foecraft.agents import Search, make_player
from foecraft.agents.learned.policy_file import read_policy
from foecraft.agents.policy import Policy
from foecraft.training import trainer
from foecraft.training.folder import RunFolder

TRAIN = "train duel --preset tiny.yaml"


@pytest.fixture(autouse=True)
def tiny(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "_FINAL_FIGHTS", 100)
    (tmp_path / "tiny.yaml").write_text(
        "Fights at once: 16\nrollout: 4\nwidth: 8\nopponents: self\nselves: 1\n"
    )


def test_a_run_plays_and_says_how_to_repeat_it(foecraft, monkeypatch):
    assert "Trained for 256 steps" in foecraft(
        f"{TRAIN} --steps 256 --set max_rounds=7 --seed 4 --out a"
    )
    assert "Enemies win" in foecraft("simulate horde --enemies a --fights 10")
    assert list(Path("a/tensorboard").glob("events.*"))
    monkeypatch.chdir("a")
    foecraft(re.findall("To repeat it: +foecraft (.*)", Path("README.txt").read_text())[0])
    first, again = Policy.load(".").weights, Policy.load("again").weights
    assert all(np.array_equal(first[name], again[name]) for name in first)


def test_ctrl_c_saves_and_the_run_resumes(foecraft, monkeypatch):
    learn = trainer.Trainer.learn

    def interrupted(self):
        if self.job.steps == 128:
            raise KeyboardInterrupt
        return learn(self)

    with monkeypatch.context() as patch:
        patch.setattr(trainer.Trainer, "learn", interrupted)
        assert "--resume --out a" in foecraft(f"{TRAIN} --steps 256 --out a", 130)
    assert Policy.load("a").notes["steps"] == 128
    assert "already holds a run" in foecraft(f"{TRAIN} --out a", 2)
    assert "keeps its settings" in foecraft("train --resume --out a --side party", 2)
    assert "Trained for 256 steps" in foecraft("train --resume --out a")
    assert read_policy(Path("a/checkpoint.safetensors")).extra["score.step"] == 2 * 256 / 16
    assert "is over" in foecraft("train --resume --out a", 2)
    said = foecraft("train --resume --out a --steps 64")
    assert "Trained for 320 steps" in said
    assert "Round 1" in foecraft(re.findall("To watch it: foecraft (.*)", said)[0])


def test_a_run_resumes_against_the_same_opponents_from_anywhere(foecraft, monkeypatch):
    rival = training.train("duel", preset="tiny.yaml", steps=1, out="x")
    search = Search(4, opponent=make_player("greedy@careless"), policy=rival)
    opponents = ["x@careless", rival, make_player(search, "sharp"), "self", rival]
    training.train("duel", preset="tiny.yaml", opponent=opponents, steps=1, out="a")
    shutil.rmtree("x")
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    dialled, plain, searcher, itself, again = RunFolder("../a").reopen(steps=1).opponents
    assert (dialled.step, searcher.step, itself, again) == ("careless", "sharp", None, plain)
    assert (searcher.player.rollouts, searcher.player.opponent.name) == (4, "greedy@careless")
    for policy in (dialled.player, plain, searcher.player.policy):
        assert np.array_equal(policy.weights["score"], rival.weights["score"])
    assert "Trained for" in foecraft("train --resume --out ../a --steps 1")


def test_an_opponent_that_no_folder_can_hold_is_asked_for_again(foecraft):
    class Idler:
        def act(self, view, actions):
            return actions[0]

    training.train("duel", preset="tiny.yaml", opponent=Idler(), steps=1, out="a")
    assert "Idler" in foecraft("train --resume --out a --steps 1", 2)
    assert "against random" in foecraft("train --resume --out a --steps 1 --opponent random")


def test_a_clock_that_has_not_moved(foecraft, monkeypatch):
    monkeypatch.setattr(trainer.time, "monotonic", lambda: 5.0)
    assert "Trained for 64 steps" in foecraft(f"{TRAIN} --steps 64 --out a")


def test_the_first_format_of_run_folder_resumes(foecraft):
    shutil.copytree(Path(__file__).parents[1] / "formats" / "run-1", "old")
    before = Policy.load("old")
    foecraft("train --resume --out old --steps 64")
    after = Policy.load("old")
    assert after.format == 1 and after.notes["steps"] >= 128
    assert 0 < np.abs(after.weights["prior"] - before.weights["prior"]).max() < 0.1


def test_a_target_ends_the_run_early(foecraft):
    foecraft(f"{TRAIN} --opponent random --side both --target 0.3 --steps 1000000000 --out a")
    assert Policy.load("a").notes["steps"] < 1_000_000


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "name an encounter"),
        ("duel psy-duel", "one ruleset"),
        ("duel --minutes 1 --steps 5", "not both"),
        ("duel --minutes 0", "minutes"),
        ("duel --minutes nan", "minutes"),
        ("duel --steps 0", "at least 1"),
        ("duel --seed -1", "seed is from 0"),
        ("duel --side monsters", "unknown side"),
        ("duel --opponent gredy", "Did you mean 'greedy'"),
        ("duel --preset slef-play", "Did you mean 'self-play'"),
        ("duel --from greedy", "not a learned policy"),
        ("psy-duel --preset general", "the preset is for tension"),
        ("--resume", "no run to resume"),
    ],
)
def test_bad_input_leaves_nothing_behind(foecraft, arguments, cause):
    assert cause in foecraft(f"train {arguments} --out a", 2)
    assert not Path("a").exists()


def test_somebodys_files_are_not_written_over(foecraft):
    assert "not an empty folder" in foecraft("train duel --out .", 2)
    assert "not an empty folder" in foecraft("train duel --out tiny.yaml", 2)


@pytest.mark.parametrize("command", ["train duel --out a", "demo"])
def test_without_the_extra(foecraft, monkeypatch, command):
    monkeypatch.setattr("foecraft.training.find_spec", lambda name: name != "torch")
    assert 'pip install ".[train]"' in foecraft(command, 2)


def test_the_demo(foecraft, monkeypatch):
    monkeypatch.setattr("foecraft.cli.demo._FIGHTS", 100)
    said = foecraft("demo psy-skirmish --minutes 0.005")
    assert "Round 1" in said
    for agent in ("random", "greedy", "trained"):
        assert re.search(rf"{agent} +[\d.]+% \([\d.]+% to [\d.]+%\)", said)
