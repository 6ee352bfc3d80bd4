"""Runs of both algorithms, and MaskablePPO's policy."""

import random

import numpy as np
import pytest
import torch
from ruamel.yaml import YAML
from sb3_contrib import MaskablePPO
from scenes import fighter

from foecraft import training
from foecraft.agents import make_player
from foecraft.agents.studied import Studied
from foecraft.agents.value.studies import prior, weights_for
from foecraft.agents.value.weights import untrained
from foecraft.env.mix import set_up_mix
from foecraft.training import imitation
from foecraft.training.evaluation import evaluate
from foecraft.training.job import make_job
from foecraft.training.preset import PRESETS, PPOSettings, Preset, load_preset, presets
from foecraft.training.trainer import Trainer

TINY = Preset(algo="maskable-ppo", ppo={"n_envs": 16, "n_steps": 4, "batch_size": 32, "width": 4})
SMALL = TINY.overridden(side="party", ppo={"n_envs": 32, "n_steps": 8, "batch_size": 128})
LULLABY = {"name": "Lullaby", "cost": 0, "accuracy": 100}
LULLABY["inflicts"] = {"status": "charm", "degree": "normal", "turns": 5}
PUZZLE = {
    "ruleset": "tension",
    "party": [fighter("Ann", spells=[LULLABY], hp=10, spd=11)],
    "enemies": [fighter("Ogre", hp=40)],
}
"""`greedy` trades blows and loses. Putting the Ogre to sleep first wins."""


@pytest.mark.parametrize("algo", ["study", "maskable-ppo"])
def test_it_learns_what_it_did_not_know(algo):
    start = Studied("tension", untrained()) if algo == "study" else None
    trainer = Trainer(make_job([PUZZLE], SMALL.overridden(algo=algo, steps=12_000), start=start))
    reports = []
    trained = trainer.run(reports.append, curve=[1])
    assert reports[0].evaluation.wins.high < 0.3
    assert trainer.final_evaluation(trained).wins.low > 0.8


def test_it_imitates_the_agent_that_it_starts_from():
    class Turtle:
        def act(self, view, actions):
            return next((one for one in actions if one.kind == "block"), actions[0])

    preset = SMALL.overridden(steps=1500, ppo=SMALL.ppo.as_data() | {"imitation": 1})
    trained = training.train("duel", start=Turtle(), preset=preset)
    envs = training.EncounterVecEnv(8, "duel", opponent="greedy")
    envs.seed(0)
    envs.reset()
    for _ in range(3):
        assert (envs.actions_of(trained) == envs.actions_of(Turtle())).all()
        envs.step(envs.actions_of(trained))


def test_a_teacher_with_a_value_gives_each_actions_worth():
    trainer = Trainer(make_job([PUZZLE], TINY.overridden(steps=1, side="party", teacher="general")))
    trainer.run()
    at_the_start = trainer.learner.model._labels.steps[0][0]
    names = trainer.learner.model.env.layout.action_names()
    worths = dict(zip(names, at_the_start, strict=True))
    sword, lullaby = worths["ability_0.combatant_1"], worths["ability_1.combatant_1"]
    assert lullaby > sword + 0.1 and sword > worths["ability_0.combatant_0"] == -1


@pytest.mark.parametrize(("teacher", "studied"), [("general", True), ("greedy", False)])
def test_only_a_teacher_that_looks_ahead_studies_the_rosters(monkeypatch, teacher, studied):
    monkeypatch.setattr("foecraft.training.trainer._TUNING_ROSTERS", 1)
    monkeypatch.setattr("foecraft.training.trainer._ROSTER_STUDY", 0.01)
    (roster,) = Trainer(make_job([], TINY.overridden(rosters=1, teacher=teacher)))._setups
    assert (weights_for(roster) is not prior("tension")) == studied


def test_imitation_mends_a_small_mistake_that_the_policy_is_sure_of():
    logits = torch.tensor([[30.0, 0.0, -1e8]], requires_grad=True)
    imitation._loss(logits.log_softmax(1), torch.tensor([[0.1, 0.11, -torch.inf]])).backward()
    better = 1 / (1 + np.exp(-2))  # the teacher's odds, at a gap of twice the temperature
    assert logits.grad[0].tolist() == pytest.approx([better, -better, 0], abs=1e-3)


def test_a_seed_gives_one_model_and_leaves_global_chance_alone(tmp_path):
    before = torch.get_rng_state(), np.random.get_state()[1].copy(), random.getstate()
    for at, seed in enumerate((1, 1, 2)):
        training.train("duel", steps=128, preset=TINY, seed=seed).save(tmp_path / f"{at}.onnx")
    first, again, other = ((tmp_path / f"{at}.onnx").read_bytes() for at in range(3))
    assert first == again != other
    assert torch.equal(before[0], torch.get_rng_state()) and before[2] == random.getstate()
    assert np.array_equal(before[1], np.random.get_state()[1])


def test_the_pool_gains_past_selves():
    preset = TINY.overridden(steps=192, selves=2, opponents=["self", "greedy", "greedy"])
    trainer = Trainer(make_job(["mirror-2v2"], preset))
    trainer.run()
    (greedy, *selves), weights = trainer.learner.pool()
    assert (greedy.name, weights) == ("greedy", [2, 0.5, 0.5])
    assert selves[0]._content != selves[1]._content


def test_the_tuned_buffer_changes_nothing_that_is_learned():
    def learned(**changes):
        env = training.EncounterVecEnv(
            4, "mirror-2v2", "either", "greedy", version=1, observation="dict"
        )
        settings = training.tuned_settings(n_steps=4, batch_size=8, seed=0, **changes)
        return (
            MaskablePPO(training.EncounterPolicy, env, **settings)
            .learn(48)
            .policy.parameters_to_vector()
        )

    np.testing.assert_allclose(learned(), learned(rollout_buffer_class=None), atol=1e-5)


def test_the_policys_odds_are_those_of_the_librarys_distribution():
    env = training.EncounterVecEnv(
        6, "mirror-3v3", "either", "greedy", version=1, observation="dict"
    )
    policy = MaskablePPO(training.EncounterPolicy, env, seed=0).policy
    seen, masks = policy.obs_to_tensor(env.reset())[0], env.action_masks()
    actions, values, log_odds = policy(seen, action_masks=masks)
    expected = policy.get_distribution(seen)
    expected.apply_masking(masks)
    assert masks[range(6), actions].all()
    torch.testing.assert_close(log_odds, expected.log_prob(actions))
    torch.testing.assert_close(
        policy.evaluate_actions(seen, actions, masks),
        (policy.predict_values(seen), log_odds, expected.entropy()),
    )
    torch.testing.assert_close(values, policy.predict_values(seen))


@pytest.mark.parametrize("algo", ["study", "maskable-ppo"])
def test_fights_lost_before_the_first_move_are_counted(algo):
    doomed = PUZZLE | {"ambush": "enemies"}
    doomed["enemies"] = [fighter("Ogre", weapon={"name": "Axe", "power": 50, "accuracy": 100})]
    trained = training.train(doomed, algo=algo, preset=TINY, steps=128, side="party")
    result = evaluate(trained, set_up_mix([doomed]), "party", [make_player("greedy")], 0, 100)
    assert (result.wins.value, result.draws, result.rounds, result.fights) == (0, 0, 1, 100)


def test_the_presets_load():
    assert {"default", "quick", "self-play", "fine-tune", "general", "benchmark"} <= set(presets())
    assert all(load_preset(name).description for name in presets())


def test_rl_zoos_file_has_the_tuned_settings():
    (zoo,) = YAML().load(PRESETS / "rl-zoo" / "maskable_ppo.yaml").values()
    tuned = PPOSettings().model_dump()
    assert zoo.pop("learning_rate") == f"lin_{tuned['learning_rate']}"
    assert zoo["policy_kwargs"] == {"width": tuned["width"]}
    assert zoo["env_kwargs"]["reward"] == {"margin": tuned["margin"]}
    shared = zoo.keys() & tuned.keys()
    assert len(shared) == 9 and all(zoo[key] == pytest.approx(tuned[key]) for key in shared)
