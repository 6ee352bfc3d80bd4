import gc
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

from foecraft.agents.advice import rank
from foecraft.agents.features.columns import COLUMNS
from foecraft.agents.learned.policy_network import shapes
from foecraft.agents.lineup import Lineup
from foecraft.agents.policy import SHIPPED, Policy, shipped_policy
from foecraft.agents.registry import make_player
from foecraft.analysis import simulate
from foecraft.rules.errors import InputError
from foecraft.rules.fight import Fight

TESTS = Path(__file__).parents[1]


def liking(feature, ruleset="tension"):
    weights = {name: np.zeros(shape, np.float32) for name, shape in shapes(4, COLUMNS).items()}
    weights["prior"][COLUMNS["option"].index(feature)] = 1
    return Policy(ruleset, weights)


@pytest.fixture
def saved(tmp_path):
    liking("block").save(tmp_path / "policy.safetensors")
    return tmp_path / "policy.safetensors"


def rewrite(path, change):
    with safe_open(path, "numpy") as file:
        header = json.loads(file.metadata()["foecraft"])
    tensors = load_file(path)
    change(header, tensors)
    save_file(tensors, path, {"foecraft": json.dumps(header)})


def choice(player, fight):
    return fight.action(*player.decide(fight))


@pytest.mark.parametrize(("name", "ruleset"), [("horde", "tension"), ("psy-skirmish", "psy")])
def test_a_policy_that_likes_only_the_best_worth_is_greedy(name, ruleset):
    ours = simulate(name, liking("is_best", ruleset), "random", fights=100)
    assert ours == simulate(name, "greedy", "random", fights=100)


def test_the_compiled_seat_takes_the_action_that_scores_highest_and_outlives_its_policy():
    random, fight = np.random.default_rng(0), Fight("lich-tomb")
    weights = {
        key: random.normal(0, 0.3, size).astype("f4") for key, size in shapes(10, COLUMNS).items()
    }
    policy, seated = Policy("tension", weights), Policy("tension", weights)
    lineup = Lineup.of_sides(fight.setup, seated, seated)
    assert not any(lineup.outside)
    lineup.players = seated = ()
    gc.collect()
    while not fight.outcome:
        assert lineup.act(fight) == fight.actions()[policy.scores(fight).argmax()]
        fight.apply(fight.actions()[random.integers(len(fight.actions()))])


def test_a_file_or_its_folder_names_the_agent(saved):
    for name in (saved, str(saved.parent)):
        assert choice(make_player(name), Fight("duel")).kind == "block"


@pytest.mark.parametrize("format", [1, 2])
def test_each_format_still_scores_as_it_did(format):
    stored = Policy.load(TESTS / "formats" / f"policy-{format}.safetensors")
    sides = {"party": [fighter("Ann"), fighter("Bob", hp=30)], "enemies": [fighter("Orc", hp=20)]}
    scores = stored.scores(Fight({"ruleset": "tension"} | sides))
    assert scores == pytest.approx(stored.notes["scores"], abs=1e-4)


def test_features_are_matched_by_name(saved):
    def keep_two(header, tensors):
        header["features"]["option"] = ["evade", "hold"]
        tensors["option"], tensors["prior"] = tensors["option"][:2], np.float32([1, 0])

    rewrite(saved, keep_two)
    assert choice(Policy.load(saved), Fight("duel")).kind == "evade"


@pytest.mark.parametrize("kept", [0, 5, 300, -1])
def test_a_cut_off_file(saved, kept):
    saved.write_bytes(saved.read_bytes()[:kept])
    with pytest.raises(InputError, match="cut off or damaged"):
        make_player(saved)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda header, _: header.update(format=3), "format 2, not 3"),
        (lambda header, _: header.update(ruleset="chess"), "unknown ruleset"),
        (lambda header, _: header.update(features=3), "description is damaged"),
        (lambda header, _: header["features"]["unit"].append("mood"), "'mood' needs a newer"),
        (lambda _, tensors: tensors.pop("hidden"), "'hidden' are missing"),
        (lambda _, tensors: tensors.pop("unit_bias"), "wide, not 0"),
        (lambda _, tensors: tensors.update(target=tensors["target"][:1]), "'target'"),
        (lambda _, tensors: tensors["score"].fill(np.nan), "'score'"),
        (lambda _, tensors: tensors.update(score=np.zeros(2)), "32-bit"),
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
        simulate("psy-duel", liking("worth"), fights=1)


def test_loading_reseeds_nothing():
    before = pickle.dumps((random.getstate(), np.random.get_state()))
    make_player("general").decide(Fight("duel"))
    assert pickle.dumps((random.getstate(), np.random.get_state())) == before


def test_playing_needs_no_torch():
    script = """
import sys
sys.modules["torch"] = None
from foecraft.agents.registry import make_player
from foecraft.rules.fight import Fight
make_player("general").decide(Fight("duel"))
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
    assert len(liking("worth").scores(fight)) == len(fight.actions()) == 16 * 31 + 4
    assert choice(liking("worth"), fight).label == "Bolt 10 on Orc 1"  # at the spell cap of 20


def test_options_are_ranked_with_reasons():
    fight, general = Fight("mirror-4v4"), make_player("general")
    options = rank(general, fight)
    assert options[0].action == choice(general, fight)
    assert sorted(one.action.label for one in options) == sorted(a.label for a in fight.actions())
    assert all("of its preference" in one.reason for one in options)


@pytest.mark.parametrize("name", ["mirror-4v4", "psy-skirmish"])
def test_general_is_small_and_wins_more_than_greedy(name):
    assert all(path.stat().st_size < 2_000_000 for path in SHIPPED.iterdir())
    party = simulate(name, "general", "greedy", fights=1000).party_wins
    enemies = simulate(name, "greedy", "general", fights=1000).enemy_wins
    assert (party + enemies) / 2000 > (0.55 if name == "mirror-4v4" else 0.48)


def test_general_does_not_hide_and_wait():
    result = simulate(TESTS / "faults" / "hide-and-wait.yaml", "general", "general", fights=300)
    assert result.draws < 0.05 * 300


def test_general_values_a_won_fight_for_whichever_side_has_won_it():
    strong, weak = [fighter("Ann", count=3)], [fighter("Orc", hp=5, spd=11)]
    for side, (party, enemies) in enumerate([(strong, weak), (weak, strong)]):
        fight = Fight({"ruleset": "tension", "party": party, "enemies": enemies})
        values = shipped_policy("tension").values(fight.states, fight.setup.table_array)[0]
        assert values[side] > 0.9 and values[1 - side] < 0.1
