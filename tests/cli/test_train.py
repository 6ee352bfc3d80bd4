import json
import re
import shutil
from pathlib import Path

import pytest
from ruamel.yaml import YAML
from safetensors.numpy import load_file

from foecraft import training
from foecraft.agents import Search, make_player
from foecraft.training import scoring, trainer
from foecraft.training.folder import RunFolder

FORMATS = Path(__file__).parents[1] / "formats"
TRAIN = "train duel --preset tiny.yaml"
AGENTS = {"study": "policy.safetensors", "maskable-ppo": "policy.onnx"}


@pytest.fixture(autouse=True)
def tiny(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "_FINAL_FIGHTS", 32)
    monkeypatch.setattr(trainer, "_CHECK_FIGHTS", 4)
    (tmp_path / "tiny.yaml").write_text("PPO: {n envs: 16, n_steps: 4, batch_size: 32, width: 4}")


def progress(folder):
    return YAML().load(Path(folder, "run.yaml"))


@pytest.mark.parametrize("algo", AGENTS)
def test_a_run_plays_and_says_how_to_repeat_it(foecraft, monkeypatch, algo):
    foecraft(f"{TRAIN} --algo {algo} --steps 64 --out first")
    foecraft(f"{TRAIN} --from first --steps 128 --set max_rounds=7 --seed 4 --out a")
    shutil.rmtree("first")
    assert "Enemies win" in foecraft("simulate mirror-2v2 --enemies a --fights 4")
    assert Path("a/progress.csv").read_text().startswith("steps,fights,wins,")
    assert bool(list(Path("a").glob("tensorboard/events.*"))) == (algo != "study")
    monkeypatch.chdir("a")
    foecraft(re.findall("To repeat it: +foecraft (.*)", Path("README.txt").read_text())[0])
    assert Path(AGENTS[algo]).read_bytes() == Path("again", AGENTS[algo]).read_bytes()


@pytest.mark.parametrize("algo", AGENTS)
def test_ctrl_c_saves_and_the_run_resumes(foecraft, monkeypatch, algo):
    def interrupted(self, listener, evaluation):
        if self.job.used > 0:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(trainer.Trainer, "_report", interrupted)
        assert "--resume --out a" in foecraft(f"{TRAIN} --algo {algo} --steps 512 --out a", 130)
    assert 0 < progress("a")["steps"] < 512 and 0 < progress("a")["used"] < 1
    assert "already holds a run" in foecraft(f"{TRAIN} --out a", 2)
    assert "keeps its settings" in foecraft("train --resume --out a --side party", 2)
    foecraft("train --resume --out a")
    assert 512 <= progress("a")["steps"] < 640 and progress("a")["used"] == 1
    if algo != "study":  # the optimizer went on too: 3 epochs of 2 minibatches in 8 rollouts
        assert load_file("a/weights.safetensors")["network.score.weight/step"] == 3 * 2 * 8
    assert "is over" in foecraft("train --resume --out a", 2)
    said = foecraft("train --resume --out a --steps 64")
    assert progress("a")["steps"] >= 576
    assert "Round 1" in foecraft(re.findall("To watch it: foecraft (.*)", said)[0])


@pytest.mark.parametrize("algo", AGENTS)
def test_a_run_resumes_against_the_same_opponents_from_anywhere(foecraft, monkeypatch, algo):
    rival = training.train("duel", algo=algo, preset="tiny.yaml", steps=1, out="x")
    saved = Path("x", AGENTS[algo]).read_bytes()
    search = Search(4, opponent=make_player("greedy@careless"))
    opponents = ["x@careless", rival, make_player(search, "sharp"), "self", rival]
    training.train("duel", preset="tiny.yaml", opponent=opponents, steps=1, out="a")
    shutil.rmtree("x")
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    dialled, plain, searcher, itself, again = RunFolder("../a").reopen(steps=1).opponents
    assert (dialled.step, searcher.step, itself, again) == ("careless", "sharp", None, plain)
    assert (searcher.player.rollouts, searcher.player.opponent.name) == (4, "greedy@careless")
    assert Path(dialled.player.name).read_bytes() == Path(plain.name).read_bytes() == saved
    assert "Trained for" in foecraft("train --resume --out ../a --steps 1")


def test_an_opponent_that_no_folder_can_hold_is_asked_for_again(foecraft):
    class Idler:
        def act(self, view, actions):
            return actions[0]

    training.train("duel", preset="tiny.yaml", opponent=Idler(), steps=1, out="a")
    assert "Idler" in foecraft("train --resume --out a --steps 1", 2)
    assert "against random" in foecraft("train --resume --out a --steps 1 --opponent random")


@pytest.mark.filterwarnings("ignore:.*Foecraft 0.1")
@pytest.mark.parametrize(("more", "algo"), [("", "study"), ("lookahead: 0", "maskable_ppo")])
def test_a_run_of_the_old_trainer_resumes_and_keeps_its_policy(foecraft, more, algo):
    shutil.copytree(FORMATS / "run-1", "old")
    with open("old/preset.yaml", "a") as preset:
        preset.write(f"{more}\nppo: {{n_envs: 16, n_steps: 4, batch_size: 32}}")
    assert "Enemies win" in foecraft("simulate psy-duel --enemies old --fights 2")
    with pytest.warns(UserWarning) as warned:
        job = RunFolder("old").reopen(steps=64)
    assert bool(job.teacher) == (algo != "study")
    foecraft("train --resume --out old --steps 64")
    assert "is kept as policy-0.1" in " ".join(str(one.message) for one in warned)
    assert f"algo: {algo}" in Path("old/preset.yaml").read_text()
    kept = Path("old/policy-0.1.safetensors").read_bytes()
    assert kept == (FORMATS / "run-1/policy.safetensors").read_bytes()
    assert "Trained for" in foecraft("train --resume --out old --steps 64")


def test_a_stored_run_of_maskable_ppo_plays_and_resumes(foecraft):
    shutil.copytree(FORMATS / "run-1-ppo", "old")
    assert "Enemies win" in foecraft("simulate psy-skirmish --enemies old/policy.onnx --fights 1")
    assert "Trained for 128 steps" in foecraft("train --resume --out old --steps 64")
    Path("old/weights.safetensors").write_bytes(b"cut")
    assert "cut off or damaged" in foecraft("train --resume --out old --steps 64", 2)


def test_a_target_ends_the_run_early(foecraft, monkeypatch):
    monkeypatch.setattr(trainer, "_CHECK_FIGHTS", 64)
    foecraft(f"{TRAIN} --opponent random --side both --target 0.3 --steps 1000000000 --out a")
    assert progress("a")["steps"] < 10_000_000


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
        ("duel --algo dqn", "unknown algorithm"),
        ("duel --from gredy", "Did you mean 'greedy'"),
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


@pytest.mark.parametrize(
    ("command", "extra"),
    [("train duel --algo maskable-ppo", "train"), ("record greedy duel", "record")],
)
def test_without_an_extra(foecraft, monkeypatch, command, extra):
    monkeypatch.setattr("foecraft.training.extras.find_spec", lambda name: None)
    assert f"pip install 'foecraft[{extra}]'" in foecraft(f"{command} --out a", 2)


def test_a_study_needs_no_extra_and_says_whom_it_cannot_start_from(foecraft, monkeypatch):
    monkeypatch.setattr("foecraft.training.extras.find_spec", lambda name: None)
    assert "Trained for" in foecraft("train duel --from general --steps 1 --out a")
    with pytest.warns(UserWarning, match="cannot go on from greedy"):
        training.train("duel", start="greedy", steps=1)
    assert "plays Tension" in foecraft("train psy-duel --from a --out b", 2)
    assert "plays Tension" in foecraft("train psy-duel --opponent a --out b", 2)
    assert not Path("b").exists()


def test_the_benchmark_and_a_recording(foecraft, monkeypatch):
    monkeypatch.setitem(scoring.SPLITS, "test", scoring.SPLITS["test"][:1])
    assert re.search(r"both +2 +8 +0.500 ", foecraft("benchmark greedy --fights 2"))
    result = json.loads(foecraft("benchmark greedy --fights 2 --ruleset psy --json"))
    assert (result["score"], [*result["suites"]]) == (0.5, ["mechanics"])
    assert "Recorded 3 fights" in foecraft("record random duel --fights 3 --out sets/a")


def test_the_demo(foecraft, monkeypatch):
    monkeypatch.setattr("foecraft.cli.demo._FIGHTS", 100)
    said = foecraft("demo psy-skirmish --minutes 0.005")
    assert "Round 1" in said
    for agent in ("random", "greedy", "trained"):
        assert re.search(rf"{agent} +[\d.]+% \([\d.]+% to [\d.]+%\)", said)
