from pathlib import Path

import numpy as np
import pytest
import torch
from scenes import fighter

from foecraft import training
from foecraft.agents.policy import Policy
from foecraft.agents.policy_network import shapes
from foecraft.analysis import simulate
from foecraft.env.batch import Batch
from foecraft.rules.setup import Setup
from foecraft.rules.tension.characters.rosters import TRAINING_SEEDS, TUNING_SEEDS
from foecraft.training.job import make_job
from foecraft.training.plan import Preset, load_preset, presets
from foecraft.training.ppo import OptionPPO
from foecraft.training.rosters import training_rosters, tuning_rosters
from foecraft.training.trainer import Trainer
from foecraft.training.vec_env import OptionVecEnv

TINY = Preset(fights_at_once=16, rollout=4, width=8)
LULLABY = {"name": "Lullaby", "cost": 0, "accuracy": 100}
LULLABY["inflicts"] = {"status": "charm", "degree": "normal", "turns": 5}
PUZZLE = {
    "ruleset": "tension",
    "party": [fighter("Ann", spells=[LULLABY], hp=10)],
    "enemies": [fighter("Ogre", hp=40)],
}
"""`greedy` trades blows and loses. Putting the Ogre to sleep first wins."""


@pytest.mark.parametrize(("name", "ruleset"), [("horde", "tension"), ("psy-hunt", "psy")])
def test_torch_and_the_compiled_network_agree(name, ruleset):
    random = np.random.default_rng(0)
    weights = {key: random.normal(0, 0.3, size).astype("f4") for key, size in shapes(10).items()}
    env = OptionVecEnv(Batch([name], 70, side="either", opponents=["random"]), 0)
    network, compiled = OptionPPO(env, weights, TINY, 0).policy, Policy(ruleset, weights)
    seen = env.reset()
    for _ in range(6):
        with torch.no_grad():
            seen = env.step(network(seen)[0].numpy())[0]
            odds = network.assess(seen)[1]
        chosen = zip(*compiled.decide_many(env.batch.fights, np.arange(70)), strict=True)
        for at, choice in enumerate(chosen):
            fight = env.batch.fights.fight(at)
            scores = torch.tensor(compiled.scores(fight)).log_softmax(0)
            assert torch.allclose(odds[at, : len(scores)], scores, atol=1e-3)
            assert odds[at, len(scores) :].exp().sum() == 0
            assert choice == compiled.decide(fight)


def test_it_learns_what_greedy_cannot_see():
    assert simulate(PUZZLE, "greedy", "greedy", fights=300).score().high < 0.3
    preset = Preset(fights_at_once=128, rollout=8)
    policy = training.train(PUZZLE, side="party", steps=15_000, preset=preset)
    assert simulate(PUZZLE, policy, "greedy", fights=300).score().low > 0.8


@pytest.mark.parametrize("name", ["mirror-3v3", "psy-skirmish"])
def test_a_short_run_beats_random(name):
    policy = training.best_response(name, "random", "enemies", steps=10_000)
    trained = simulate(name, "random", policy, fights=500).score("enemies")
    assert trained.low > max(0.5, simulate(name, "random", "random").score("enemies").high)


def test_a_seed_gives_one_policy_and_leaves_global_chance_alone():
    before = torch.get_rng_state(), np.random.get_state()[1].copy()
    first, again, other = (
        training.train("duel", steps=200, preset=TINY, seed=seed).weights for seed in (1, 1, 2)
    )
    assert all(np.array_equal(first[name], again[name]) for name in first)
    assert not np.array_equal(first["score"], other["score"])
    assert torch.equal(before[0], torch.get_rng_state())
    assert np.array_equal(before[1], np.random.get_state()[1])


def test_self_play_keeps_a_pool_of_past_selves_beside_the_scripts():
    preset = TINY.overridden(steps=640, selves=3, opponents=["self", "greedy"], side="both")
    trainer = Trainer(make_job(["mirror-2v2"], preset))
    last = trainer.run()
    players, shares = trainer._pool()
    assert shares == pytest.approx([1, 1 / 3, 1 / 3, 1 / 3]) and players[0].name == "greedy"
    assert trainer._batch.opponents[:4] == players
    assert np.array_equal(players[-1].weights["score"], last.weights["score"])
    assert len({one.weights["score"].tobytes() for one in players[1:]}) == 3


def test_fine_tuning_starts_from_the_policy_and_leaves_it_alone():
    start = Policy.load(Path(__file__).parents[1] / "formats" / "policy-1.safetensors")
    before = start.weights["unit"].copy()
    tuned = training.train("horde", start=start, steps=1, preset=TINY).weights["unit"]
    assert 0 < np.abs(tuned - before).max() < 0.1
    assert np.array_equal(start.weights["unit"], before)


def test_fights_lost_before_the_first_move_are_counted():
    doomed = PUZZLE | {"ambush": "enemies"}
    doomed["enemies"] = [fighter("Ogre", weapon={"name": "Axe", "power": 50, "accuracy": 100})]
    trainer = Trainer(make_job([doomed], TINY.overridden(steps=128, side="party")))
    assert all(np.isfinite(one).all() for one in trainer.run().weights.values())
    score, fights = trainer.final_evaluation()
    assert (score.value, fights) == (0, 4000)


def test_rosters_keep_to_their_own_seeds():
    def seeds(encounters):
        ends = (one.name.split()[-1] for one in encounters)
        return [int(end) for end in ends if end.isdigit()]

    rosters = list(training_rosters(12, seed=0))
    assert seeds(rosters) and all(seed in TRAINING_SEEDS for seed in seeds(rosters))
    assert all(seed in TUNING_SEEDS for seed in seeds(tuning_rosters()))
    assert all(one.party == one.enemies for one in rosters if one.name.startswith("Mirror"))
    assert all(Setup(one).members for one in rosters[:3])


def test_the_presets_load():
    assert {"default", "quick", "self-play", "fine-tune", "general"} <= set(presets())
    assert all(load_preset(name).description for name in presets())
