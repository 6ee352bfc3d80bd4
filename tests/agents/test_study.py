"""A study is repeatable, is made once, and is shared with near encounters and with workers."""

import json
import os
import pickle
import subprocess
import sys
from collections import OrderedDict
from pathlib import Path

import numpy as np
import pytest
from scenes import BOLT, duel, fighter

from foecraft.agents import make_player
from foecraft.agents.action_values import action_values
from foecraft.agents.lineup import Lineup
from foecraft.agents.studied import Studied
from foecraft.agents.value import studies
from foecraft.agents.value.study import Study
from foecraft.analysis import simulate
from foecraft.rules import load_encounter
from foecraft.rules.engine.bits import bit
from foecraft.rules.setup import Setup

BEST_PLAY = Path(__file__).parents[2] / "benchmarks" / "best-play"
ENCOUNTER = {"ruleset": "tension", "party": [fighter("Ann", max_hp=40)]}
ENCOUNTER["enemies"] = [fighter("Orc", max_hp=41, spells=[BOLT])]


@pytest.fixture
def runs(monkeypatch, tmp_path):
    """The lengths of the studies that are made, with nothing known beforehand."""
    lengths, real = [], Study.run
    monkeypatch.setattr(Study, "run", lambda *given: (lengths.append(given[1]), real(*given)))
    monkeypatch.setattr(studies, "_STUDIED", OrderedDict())
    monkeypatch.setattr(studies, "cache_folder", lambda: tmp_path)
    return lengths


def result(workers=1):
    return simulate(ENCOUNTER, fights=300, workers=workers)


def test_it_is_made_once_and_comes_out_the_same_when_its_file_is_damaged(runs, tmp_path):
    first = result()
    assert result(workers=3) == first
    studies._STUDIED.clear()
    assert (result(), runs) == (first, [1])
    studies._STUDIED.clear()
    [stored] = tmp_path.glob("studies/*")
    stored.write_bytes(stored.read_bytes()[:100])
    assert (result(), runs) == (first, [1, 1])


def test_a_cache_that_cannot_be_written_costs_only_time(runs, tmp_path):
    (tmp_path / "studies").write_text("in the way")
    assert result().fights == 300


def test_bans_and_added_members_need_no_study_and_a_near_encounter_a_short_one(runs):
    encounter = load_encounter(ENCOUNTER)
    harder = load_encounter(ENCOUNTER | {"enemies": [fighter("Orc", count=2)]})
    base = Setup(encounter)
    near = studies.start_from(Setup(harder), base, 0.1)
    drafted = studies.skip_study(Setup(harder))
    auto = make_player("auto")
    for setup in (base, Setup(encounter, banned={1: bit(2)}), Setup(encounter, harder.roster())):
        Lineup.of_sides(setup, auto, auto)
    for setup in (near, drafted):
        Lineup.of_sides(setup, auto, auto)
    assert runs == [1, 0.1]


def test_a_worker_is_sent_the_study(runs, tmp_path):
    auto = make_player("auto")
    lineup = Lineup.of_sides(Setup(load_encounter(ENCOUNTER)), auto, auto)
    sent = pickle.dumps(lineup)
    studies._STUDIED.clear()
    next(tmp_path.glob("studies/*")).unlink()
    ours, theirs = (studies.value_for(one.setup) for one in (lineup, pickle.loads(sent)))
    assert runs == [1]
    assert np.array_equal(ours.start.outputs, theirs.start.outputs)


def test_the_look_ahead_splits_a_strike_at_its_exact_odds():
    """Only a crit, 1 in 10, gets through. Orc's first blow ends the fight."""
    orc = {"hp": 1, "armor": 99, "weapon": {"name": "Doom", "power": 500, "accuracy": 100}}
    fight = duel({}, orc).fight
    chances = {fight.action(*key).label: one for key, one in action_values(fight).values.items()}
    assert chances["Sword on Orc"].win_chance == pytest.approx(0.1, abs=0.01)


def test_it_runs_as_plain_python_and_chooses_as_when_compiled():
    script = """
from foecraft.agents import make_player
from foecraft.agents.lineup import Lineup
from foecraft.agents.value.studies import skip_study
from foecraft.rules import Fight
for name in ("mirror-2v2", "psy-duel"):
    fight, auto = Fight(name), make_player("auto")
    lineup = Lineup.of_sides(skip_study(fight.setup), auto, auto)
    for _ in range(3):
        print((action := lineup.act(fight)).label)
        fight.apply(action)
"""

    def told(**settings):
        run = [sys.executable, "-c", script]
        return subprocess.run(
            run, env=os.environ | settings, capture_output=True, check=True
        ).stdout

    assert told(NUMBA_DISABLE_JIT="1") == told()


def test_tactician_gives_away_little_beside_exact_best_play():
    best = json.loads((BEST_PLAY / "expected.json").read_text())
    losses = [
        chance
        - simulate(BEST_PLAY / f"{name}.yaml", "tactician", "script", fights=2000).score().value
        for name, chance in best.items()
    ]
    assert np.mean(losses) < 0.03


@pytest.mark.parametrize("seed", range(3))
def test_a_study_of_a_crowd_plays_no_worse_than_it_began(seed):
    """Greedy against itself would win half, and the prior wins nearly all."""
    band = [
        {"use": f"Veteran {one}", "count": 4} for one in ("Fighter", "Magus", "Rogue", "Healer")
    ]
    crowd = load_encounter({"ruleset": "tension", "party": band, "enemies": band})
    study = Study(Setup(crowd), studies.prior("tension"), seed)
    study.run(1)
    learner = Studied("tension", study.value.weights())
    assert simulate(crowd, "greedy", learner, fights=40).enemy_wins > 28


def test_it_finds_a_line_that_pays_only_when_kept_up():
    """The boss wins by lasting ten rounds. Trading blows, as greedy does, wins under a third."""
    assert simulate("ember-throne", "greedy", "tactician", fights=300).enemy_wins > 150


def test_search_expects_foes_to_follow_tactics_that_leave_them_no_choice():
    """A shrewd foe would block until the hero's Fury is over, but this one never blocks."""
    best = json.loads((BEST_PLAY / "expected.json").read_text())["small-206"]
    run = simulate(BEST_PLAY / "small-206.yaml", "search", "script", fights=300)
    assert run.score().value > best - 0.06
