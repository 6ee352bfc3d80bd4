"""Races, as a policy's features show them and as `tactician` uses them. A Club always deals 20."""

import os
import subprocess
import sys

import numpy as np
import pytest
from features import CLUB, Seen, extract, sure
from scenes import Scene, fighter

from foecraft.agents.lineup import Lineup
from foecraft.agents.registry import make_player
from foecraft.rules.fight import Fight


def test_whoever_strikes_first_wins_an_even_race_and_loses_it_by_waiting():
    seen = Seen([sure("Ann", hp=40, spd=11)], [sure("Orc", hp=40)])
    ann, orc = seen.units["Ann"], seen.units["Orc"]
    assert (ann["race_survival"], ann["race_health"]) == pytest.approx((1, 0.2))
    assert (orc["race_survival"], orc["race_health"]) == (0, 0)
    assert seen.situation["race_chance"] > 0.5
    assert seen.options["Club on Orc"]["race_regret"] == 0
    assert seen.options["Hold"]["race_regret"] < -2


def test_a_race_rolls_to_hit():
    # Any hit kills, half of the time. In three rounds Ann falls 1/4 + 1/16 + 1/64 of the time.
    coin = {"weapon": CLUB | {"accuracy": 50}, "hp": 5}
    seen = Seen([fighter("Ann", spd=11, **coin)], [fighter("Orc", **coin)])
    assert seen.units["Ann"]["race_survival"] == pytest.approx(43 / 64, abs=0.12)


def test_a_race_spends_what_is_limited():
    # Smite deals 40 once, and the Club 20 in each of the other two rounds.
    smite = CLUB | {"name": "Smite", "power": 30, "uses": 1}
    seen = Seen([sure("Ann", skills=[smite], spd=11)], [sure("Orc")])
    assert seen.units["Orc"]["race_health"] == pytest.approx(0.2)


def test_the_hard_hitter_leaves_the_weak_foe_to_one_who_can_still_drop_it(choice):
    # The Imp is the greater threat, but Bo can drop it too, and only Ann can drop the Orc.
    party = [sure("Ann", body=30, hp=20, spd=12), sure("Bo", hp=20, spd=11)]
    scene = Scene(party, [sure("Imp", body=40, hp=20), sure("Orc", hp=40)])
    assert choice("tactician", scene) == "Club on Orc"


def first_decisions():
    fight, player, seen = Fight("mirror-3v3", seed=1), make_player("tactician"), []
    for _ in range(8):
        seen.append(extract(fight).options.round(3).sum())
        action = Lineup.of_sides(fight.setup, player, player).act(fight)
        seen.append(100 * action.move + action.place)
        fight.apply(action)
    return np.array(seen)


def test_races_end_the_same_without_the_jit():
    program = f"import runpy; print(*runpy.run_path({__file__!r})['first_decisions']())"
    settings = os.environ | {"NUMBA_DISABLE_JIT": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", program], env=settings, text=True)
    assert np.array(printed.split(), float) == pytest.approx(first_decisions(), abs=0.05)
