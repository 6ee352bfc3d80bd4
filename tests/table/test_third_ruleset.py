"""A ruleset that Foecraft has never heard of fights, trains and sits at the table.

It runs in a process of its own with the JIT off, so that nothing is compiled for it.
"""

import os
import subprocess
import sys
from pathlib import Path

import gymnasium
import pytest
from brawl import Brawl

from foecraft.analysis import simulate
from foecraft.rules import Fight, GivenDice, narrate
from foecraft.rules.engine.kernel import JIT
from foecraft.rules.registry import RULESETS

BRAWL = {
    "ruleset": "brawl",
    "party": [{"name": "Ann", "die": 4, "grit": 1}],
    "enemies": [{"name": "Bo", "die": 6, "grit": 4}],
}
without_jit = pytest.mark.skipif(JIT, reason="run by the test that turns the JIT off")


@pytest.fixture(autouse=True)
def brawl():
    RULESETS.add(Brawl())
    yield
    RULESETS.remove("brawl")


@pytest.mark.skipif(not JIT, reason="it is the test that turns the JIT off")
def test_all_of_these_pass_without_the_jit():
    command = [sys.executable, "-P", "-m", "pytest", "-q", "-p", "no:cacheprovider", __file__]
    settings = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    root = Path(__file__).parents[2]
    done = subprocess.run(command, env=settings, cwd=root, capture_output=True, text=True)
    assert "6 passed" in done.stdout, done.stdout


@without_jit
def test_it_fights_and_is_saved():
    fight = Fight.from_json(Fight(BRAWL).to_json())
    events = fight.apply(fight.actions()[1], GivenDice([4]))
    told = "Ann attacks Bo with Punch. It hits Bo for 4. Bo is down!"
    assert narrate(events, fight.names) == [told, "The party wins."]


@without_jit
def test_our_agents_play_it():
    """Ann has one punch, which wins on a 4. The standard error is 0.025."""
    run = simulate(BRAWL, "tactician", "greedy", fights=300, workers=1)
    assert run.party_wins / run.fights == pytest.approx(0.25, abs=0.08)


@without_jit
@pytest.mark.parametrize("version", ["v0", "v1"])
def test_it_is_an_environment(version):
    env = gymnasium.make(f"foecraft/Encounter-{version}", encounter=BRAWL, opponent="greedy")
    observation, _ = env.reset(seed=0)
    assert observation in env.observation_space
    _, reward, ended, *_ = env.step(0)  # Ann passes, and any punch drops her
    assert (reward, ended) == (-1, True)


@without_jit
def test_it_trains():
    from foecraft.training import train
    from foecraft.training.preset import Preset

    preset = Preset(algo="maskable-ppo", ppo={"n_envs": 4, "n_steps": 4, "batch_size": 8})
    policy = train(BRAWL, side="party", opponent="greedy", steps=32, preset=preset)
    run = simulate(BRAWL, policy, "greedy", fights=100, workers=1)
    assert run.party_wins > 10


@without_jit
def test_it_sits_at_the_table(start):
    gm = start(BRAWL)
    gm.act("Punch", "bo", 3)
    assert gm.card("bo")["hp"] == 1
    assert "It hits Bo for 3." in " ".join(gm.told())
