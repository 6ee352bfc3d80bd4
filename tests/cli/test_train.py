import re
import shutil
from pathlib import Path

import numpy as np
import pytest

from foecraft.agents.policy import Policy
from foecraft.agents.policy_file import read_policy
from foecraft.training import trainer

TRAIN = "train duel --preset tiny.yaml"


@pytest.fixture(autouse=True)
def tiny(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "_FINAL_FIGHTS", 100)
    (tmp_path / "tiny.yaml").write_text("Fights at once: 16\nrollout: 4\nwidth: 8\n")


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
    learn = trainer.OptionPPO.learn

    def interrupted(model, *args, **kwargs):
        if model.num_timesteps == 128:
            raise KeyboardInterrupt
        return learn(model, *args, **kwargs)

    with monkeypatch.context() as patch:
        patch.setattr(trainer.OptionPPO, "learn", interrupted)
        assert "--resume --out a" in foecraft(f"{TRAIN} --steps 256 --out a", 130)
    assert Policy.load("a").notes["steps"] == 128
    assert "already holds a run" in foecraft(f"{TRAIN} --out a", 2)
    assert "keeps its settings" in foecraft("train --resume --out a --side party", 2)
    assert "Trained for 256 steps" in foecraft("train --resume --out a")
    assert read_policy(Path("a/checkpoint.safetensors"))[3]["score.step"] == 256 / 16
    assert "is over" in foecraft("train --resume --out a", 2)
    assert "Trained for 320 steps" in foecraft("train --resume --out a --steps 64")


def test_the_first_format_of_run_folder_resumes(foecraft):
    shutil.copytree(Path(__file__).parents[1] / "formats" / "run-1", "old")
    assert "Trained for 128 steps" in foecraft("train --resume --out old --steps 64")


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
        ("psy-duel --from general", "plays Tension"),
        ("psy-duel --rosters 5", "cannot join a Psy"),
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
