import re
import shlex
import shutil
from pathlib import Path

import numpy as np
import pytest

from foecraft.agents.policy import Policy
from foecraft.agents.policy_file import read_policy
from foecraft.cli.main import main
from foecraft.training import trainer

TRAIN = "train duel --preset tiny.yaml"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("warnings.showwarning", None)  # `main` replaces it
    monkeypatch.setattr(trainer, "_FINAL_FIGHTS", 100)
    Path("tiny.yaml").write_text("Fights at once: 16\nrollout: 4\nwidth: 8\n")

    def run(command, status=0):
        with pytest.raises(SystemExit) as ended:
            main(shlex.split(command))
        printed = capsys.readouterr()
        assert ended.value.code == status, printed.err
        return printed.err if status else printed.out

    return run


def test_a_run_plays_and_says_how_to_repeat_it(run, monkeypatch):
    assert "Trained for 256 steps" in run(
        f"{TRAIN} --steps 256 --set max_rounds=7 --seed 4 --out a"
    )
    assert "Enemies win" in run("simulate horde --enemies a --fights 10")
    assert list(Path("a/tensorboard").glob("events.*"))
    monkeypatch.chdir("a")
    run(re.findall("To repeat it: +foecraft (.*)", Path("README.txt").read_text())[0])
    first, again = Policy.load(".").weights, Policy.load("again").weights
    assert all(np.array_equal(first[name], again[name]) for name in first)


def test_ctrl_c_saves_and_the_run_resumes(run, monkeypatch):
    learn = trainer.OptionPPO.learn

    def interrupted(model, *args, **kwargs):
        if model.num_timesteps == 128:
            raise KeyboardInterrupt
        return learn(model, *args, **kwargs)

    with monkeypatch.context() as patch:
        patch.setattr(trainer.OptionPPO, "learn", interrupted)
        assert "--resume --out a" in run(f"{TRAIN} --steps 256 --out a", 130)
    assert Policy.load("a").notes["steps"] == 128
    assert "already holds a run" in run(f"{TRAIN} --out a", 2)
    assert "keeps its settings" in run("train --resume --out a --side party", 2)
    assert "Trained for 256 steps" in run("train --resume --out a")
    assert read_policy(Path("a/checkpoint.safetensors"))[3]["score.step"] == 256 / 16
    assert "is over" in run("train --resume --out a", 2)
    assert "Trained for 320 steps" in run("train --resume --out a --steps 64")


def test_the_first_format_of_run_folder_resumes(run):
    shutil.copytree(Path(__file__).parents[1] / "formats" / "run-1", "old")
    assert "Trained for 128 steps" in run("train --resume --out old --steps 64")


def test_a_target_ends_the_run_early(run):
    run(f"{TRAIN} --opponent random --side both --target 0.3 --steps 1000000000 --out a")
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
def test_bad_input_leaves_nothing_behind(run, arguments, cause):
    assert cause in run(f"train {arguments} --out a", 2)
    assert not Path("a").exists()


def test_somebodys_files_are_not_written_over(run):
    assert "not an empty folder" in run("train duel --out .", 2)
    assert "not an empty folder" in run("train duel --out tiny.yaml", 2)


@pytest.mark.parametrize("command", ["train duel --out a", "demo"])
def test_without_the_extra(run, monkeypatch, command):
    monkeypatch.setattr("foecraft.training.find_spec", lambda name: name != "torch")
    assert 'pip install ".[train]"' in run(command, 2)


def test_the_demo(run, monkeypatch):
    monkeypatch.setattr("foecraft.cli.demo._FIGHTS", 100)
    said = run("demo psy-skirmish --minutes 0.005")
    assert "Round 1" in said
    for agent in ("random", "greedy", "trained"):
        assert re.search(rf"{agent} +[\d.]+% \([\d.]+% to [\d.]+%\)", said)
