"""ONNX files that no exporter of ours wrote, as agents."""

import json
import pickle
import subprocess
import sys

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from foecraft.agents import make_player
from foecraft.analysis import simulate
from foecraft.env import Layout
from foecraft.rules import Fight, InputError
from foecraft.table.agent_catalog import AgentCatalog

SIZES = {"ruleset": "tension", "max_combatants": 2, "max_abilities": 1}
LAYOUT = Layout(**SIZES)


def write(path, metadata=SIZES, takes="observation"):
    """It strikes while it has over half its HP, and then blocks."""
    weights = np.zeros((LAYOUT.observation_size, LAYOUT.action_count), np.float32)
    entry, action = LAYOUT.observation_names().index, LAYOUT.action_names().index
    weights[entry("combatant_0.hp_share"), action("ability_0.combatant_1")] = 2
    weights[entry("combatant_0.standing"), action("block")] = 1
    graph = helper.make_graph(
        [helper.make_node("MatMul", [takes, "weights"], ["logits"])],
        "striker",
        [helper.make_tensor_value_info(takes, TensorProto.FLOAT, ["batch", len(weights)])],
        [helper.make_tensor_value_info("logits", TensorProto.FLOAT, None)],
        [numpy_helper.from_array(weights, "weights")],
    )
    model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
    if metadata:
        helper.set_model_props(model, {"foecraft": json.dumps(metadata)})
    onnx.save(model, path)
    return str(path)


def test_it_plays_by_its_path_with_a_dial_and_after_pickling(tmp_path, duel):
    path = write(tmp_path / "Striker.ONNX")
    player = pickle.loads(pickle.dumps(make_player(path)))
    for hp, kind in (20, "attack"), (5, "block"):
        fight = Fight(duel(ann={"hp": hp}))
        assert fight.action(*player.decide(fight)).kind == kind
    assert simulate(duel(bob={"hp": 5}), f"{path}@ruthless", fights=3).party_wins == 3


def test_playing_imports_no_torch(tmp_path):
    code = "import sys, foecraft.agents as a; a.make_player(sys.argv[1])"
    code += "; print('torch' in sys.modules)"
    command = [sys.executable, "-c", code, write(tmp_path / "a.onnx")]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "False\n"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"metadata": None}, "no 'foecraft' entry"),
        ({"metadata": SIZES | {"format": 2}}, "format 1, not 2"),
        ({"metadata": SIZES | {"ruleset": "chess"}}, "unknown ruleset"),
        ({"metadata": {"ruleset": "tension", "max_abilities": 1}}, "max_combatants must be"),
        ({"metadata": SIZES | {"max_abilities": 2}}, "a.onnx failed"),
        ({"takes": "obs"}, "unknown input 'obs'"),
    ],
)
def test_a_bad_model_is_named(tmp_path, duel, changes, cause):
    with pytest.raises(InputError, match=cause):
        simulate(duel(), write(tmp_path / "a.onnx", **changes), fights=1)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.onnx", b"", "cannot be read as an ONNX model"),
        ("a.onnx", b"tactics: []", "cannot be read as an ONNX model"),
        ("a.zip", b"PK" * 2**20, r"export_onnx\(MaskablePPO.load"),
    ],
    ids=["empty", "text", "zip"],
)
def test_another_kind_of_file_is_named(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        make_player(tmp_path / name)


def test_without_the_extra(tmp_path, monkeypatch):
    monkeypatch.setattr("foecraft.env.onnx_player.find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"pip install 'foecraft\[onnx\]'"):
        make_player(write(tmp_path / "a.onnx"))


def test_the_table_says_why_a_model_cannot_play(tmp_path):
    catalog = AgentCatalog([path := write(tmp_path / "a.onnx")])
    offers = {one["name"]: one["description"] for one in catalog.offered(Fight("mirror-4v4"))}
    assert "needs max_combatants of 8" in offers[path]
