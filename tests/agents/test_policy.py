"""Saved studies, and `general`."""

import json
import pickle
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from safetensors import safe_open
from safetensors.numpy import load_file, save_file
from scenes import fighter

from foecraft.agents import make_player, rank
from foecraft.agents.long_study import LongStudy
from foecraft.agents.value.weights import untrained
from foecraft.analysis import simulate
from foecraft.rules import Fight, InputError, load_encounter
from foecraft.rules.generators import generate_homemade
from foecraft.rules.seeds import TUNING_SEEDS
from foecraft.rules.setup import Setup

TESTS = Path(__file__).parents[1]
ROSTER = TESTS.parent / "benchmarks" / "rosters" / "support-6.yaml"


def studied(fights, opponent="greedy"):
    setups = [Setup(load_encounter(ROSTER))]
    study = LongStudy(setups, "enemies", [make_player(opponent)], untrained())
    for tenth in range(10):
        study.play(fights // 10, tenth / 10)
    return study.player()


@pytest.fixture
def saved(tmp_path):
    studied(50).save(tmp_path / "policy.safetensors")
    return tmp_path / "policy.safetensors"


def rewrite(path, change):
    with safe_open(path, "numpy") as file:
        header = json.loads(file.metadata()["foecraft"])
    tensors = load_file(path)
    change(header, tensors)
    save_file(tensors, path, {"foecraft": json.dumps(header)})


def test_a_study_learns_and_plays_the_same_from_its_file_or_its_folder(tmp_path):
    def wins(player):
        return simulate(ROSTER, "greedy", player, fights=1000).enemy_wins

    learned = studied(3000)
    learned.save(tmp_path / "policy.safetensors")
    assert wins(learned) > wins(studied(0)) + 100
    assert wins(learned) == wins(tmp_path) == wins(str(tmp_path / "policy.safetensors"))


def test_a_study_meets_an_agent_written_in_python_as_it_meets_a_compiled_one():
    class First:
        def act(self, view, actions):
            return next((one for one in actions if one.kind == "attack"), actions[0])

    ours, theirs = studied(20, First()).weights, studied(20, "script").weights
    assert np.array_equal(ours.outputs, theirs.outputs)


def test_the_stored_sample_still_plays_as_well():
    """`greedy` wins about half of these, and it won 0.64 when it was saved."""
    stored = TESTS / "formats" / "policy-3.safetensors"
    assert simulate(ROSTER, "greedy", stored, fights=1000).enemy_wins > 590


@pytest.mark.parametrize("kept", [0, 5, 300, -1])
def test_a_cut_off_file(saved, kept):
    saved.write_bytes(saved.read_bytes()[:kept])
    with pytest.raises(InputError, match="cut off or damaged"):
        make_player(saved)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda header, _: header.update(format=4), "format 3, not 4"),
        (lambda header, _: header.update(ruleset="chess"), "unknown ruleset"),
        (lambda header, _: header.update(shared=3), "description is damaged"),
        (lambda header, _: header["shared"].append("mood"), "'shared' are missing or damaged"),
        (lambda _, tensors: tensors.pop("own"), "'own' are missing"),
        (lambda _, tensors: tensors["outputs"].fill(np.nan), "'outputs'"),
        (lambda _, tensors: tensors.update(outputs=np.zeros(2)), "32-bit"),
    ],
)
def test_a_damaged_file(saved, change, cause):
    rewrite(saved, change)
    with pytest.raises(InputError, match=cause):
        make_player(saved)


def test_what_is_no_policy(tmp_path):
    with pytest.raises(InputError, match="holds no policy"):
        make_player(tmp_path)
    save_file({"weight": np.zeros(1, np.float32)}, tmp_path / "other.safetensors")
    with pytest.raises(InputError, match="not a Foecraft policy"):
        make_player(tmp_path / "other.safetensors")


def test_the_wrong_ruleset():
    with pytest.raises(InputError, match="plays Tension, but this encounter is Psy"):
        simulate("psy-duel", studied(0), fights=1)


def test_loading_reseeds_nothing():
    before = pickle.dumps((random.getstate(), np.random.get_state()))
    rank(make_player("general"), Fight("duel"))
    assert pickle.dumps((random.getstate(), np.random.get_state())) == before


def test_playing_needs_no_torch():
    script = """
import sys
sys.modules["torch"] = None
from foecraft.analysis import simulate
simulate("duel", "general", fights=1)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_same_on_any_number_of_workers_and_after_pickling():
    general = make_player("general")
    alone = simulate("mirror-3v3", general, "greedy", fights=200, workers=1)
    sent = pickle.loads(pickle.dumps(general))
    assert simulate("mirror-3v3", sent, "greedy", fights=200, workers=3) == alone


def test_the_largest_menu():
    bolts = [{"name": f"Bolt {at}", "power": at, "cost": 0} for at in range(15)]
    sides = {"party": [fighter("Ann", spells=bolts)], "enemies": [fighter("Orc", count=31)]}
    fight = Fight({"ruleset": "tension"} | sides)
    assert len(rank(studied(0), fight)) == 16 * 31 + 4


PSY_MIRRORS = [generate_homemade(seed, "mirror", "psy") for seed in TUNING_SEEDS[:4]]


@pytest.mark.parametrize("mirrors", [["mirror-4v4"], PSY_MIRRORS], ids=["tension", "psy"])
def test_general_wins_more_than_greedy(mirrors):
    wins = sum(simulate(one, "general", "greedy", fights=500).party_wins for one in mirrors)
    wins += sum(simulate(one, "greedy", "general", fights=500).enemy_wins for one in mirrors)
    assert wins / (1000 * len(mirrors)) > 0.55


def test_general_does_not_hide_and_wait():
    result = simulate(TESTS / "faults" / "hide-and-wait.yaml", "general", "general", fights=300)
    assert result.draws < 0.05 * 300
