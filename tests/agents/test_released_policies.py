"""Policies of formats 1 and 2 score as the releases that wrote them did."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest
from safetensors import safe_open
from safetensors.numpy import load_file, save_file
from scenes import fighter

from foecraft.agents import make_player, rank
from foecraft.analysis import simulate
from foecraft.rules import Fight, InputError

FORMATS = Path(__file__).parents[1] / "formats"
SAMPLES = json.loads(gzip.decompress((FORMATS / "policy-scores.json.gz").read_bytes()))
"""Fights in mid-course, most with home-made mechanics, and each policy's scores in release 0.1."""


@pytest.mark.parametrize("name", ["policy-1-tension", "policy-2-tension", "policy-2-psy"])
def test_in_the_middle_of_fights(name):
    policy = make_player(FORMATS / f"{name}.safetensors")
    samples = [one for one in SAMPLES if name in one["scores"]]
    assert len(samples) >= 6
    for sample in samples:
        fight = Fight.from_json(sample["fight"])
        expected = pytest.approx(sample["scores"][name], abs=2e-3)
        assert policy.scores(fight) == expected, fight.setup.encounter.name


@pytest.mark.parametrize("format", [1, 2])
def test_at_the_start_of_one(format):
    path = FORMATS / f"policy-{format}.safetensors"
    with safe_open(path, "numpy") as file:
        expected = json.loads(file.metadata()["foecraft"])["notes"]["scores"]
    sides = {"party": [fighter("Ann"), fighter("Bob", hp=30)], "enemies": [fighter("Orc", hp=20)]}
    fight = Fight({"ruleset": "tension"} | sides)
    assert make_player(path).scores(fight) == pytest.approx(expected, abs=1e-4)


def test_one_fights_and_gives_reasons_but_only_in_its_own_ruleset():
    policy = make_player(FORMATS / "policy-2-tension.safetensors")
    assert simulate("mirror-2v2", policy, "random", fights=20).party_wins >= 18
    assert all("of its preference" in one.reason for one in rank(policy, Fight("duel")))
    with pytest.raises(InputError, match="plays Tension, but this encounter is Psy"):
        simulate("psy-duel", policy, "random", fights=1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda header, _: header.update(features=3), "description is damaged"),
        (lambda header, _: header["features"]["unit"].append("mood"), "'mood' is none of"),
        (lambda _, tensors: tensors.pop("hidden"), "'hidden' are missing"),
        (lambda _, tensors: tensors.pop("unit_bias"), "wide, not 0"),
        (lambda _, tensors: tensors.update(target=tensors["target"][:1]), "'target'"),
    ],
)
def test_a_damaged_file(tmp_path, change, cause):
    with safe_open(FORMATS / "policy-2.safetensors", "numpy") as file:
        header = json.loads(file.metadata()["foecraft"])
    tensors = load_file(FORMATS / "policy-2.safetensors")
    change(header, tensors)
    save_file(tensors, tmp_path / "policy.safetensors", {"foecraft": json.dumps(header)})
    with pytest.raises(InputError, match=cause):
        make_player(tmp_path)


def test_nothing_else_loads_their_code():
    script = """
import sys, foecraft.cli.main, foecraft.table.server, foecraft.env, foecraft.analysis.probe
assert not [name for name in sys.modules if "agents.released" in name]
"""
    subprocess.run([sys.executable, "-c", script], check=True)
