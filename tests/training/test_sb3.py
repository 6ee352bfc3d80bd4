"""stable-baselines3's own tools on our environments, and its models as agents."""

import gymnasium
import numpy as np
import pytest
import torch
from gymnasium import wrappers
from sb3_contrib import MaskablePPO, RecurrentPPO
from stable_baselines3 import DQN, PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import DummyVecEnv, VecFrameStack, VecNormalize

from foecraft.agents import make_player
from foecraft.analysis import simulate
from foecraft.env import EncounterEnv
from foecraft.rules.errors import InputError
from foecraft.training import EncounterPolicy, EncounterVecEnv, export_onnx, from_sb3

GAME = {"encounter": "mirror-2v2", "opponent": "greedy"}
SMALL = {"n_steps": 8, "batch_size": 8, "n_epochs": 1, "seed": 0}


def sharpened(model):
    """An untrained network's choice would hardly depend on what it is shown."""
    with torch.no_grad():
        for weights in model.policy.parameters():
            weights.normal_(0, 0.5 if weights.ndim > 1 else 0.01)
    return model


def assert_plays_alike(agents, model, env):
    """`env` has one environment. The agents must choose as the model does there, fight by fight."""
    env.seed(0)
    observation, state, starts, chosen, fights = env.reset(), None, np.ones(1, bool), set(), 0
    while fights < 3:
        masked = isinstance(model, MaskablePPO)
        masks = {"action_masks": np.stack(env.env_method("action_masks"))} if masked else {}
        numbers, state = model.predict(observation, state, starts, deterministic=True, **masks)
        legal, fight = env.env_method("legal_actions")[0], env.env_method("fight")[0]
        if legal:
            meant = legal.get(int(numbers[0]), legal[0])
            for agent in agents:
                assert agent.decide(fight) == agent.decide(fight) == (meant.move, meant.place)
            chosen.add(meant)
        observation, _, starts, _ = env.step(numbers)
        fights += starts[0]
    assert len(chosen) > 1


@pytest.fixture
def agents(tmp_path):
    """A model through `from_sb3`, and as a file."""

    def make(model, **env):
        export_onnx(model, tmp_path / "model.onnx", **env)
        return from_sb3(model, **env), make_player(tmp_path / "model.onnx")

    return make


@pytest.mark.parametrize("name", ["foecraft/Encounter-v0", "foecraft/Encounter-v1"])
def test_sb3_makes_it_by_name(name):
    assert make_vec_env(name, 2).reset().shape[0] == 2
    assert MaskablePPO("MlpPolicy", name, **SMALL).learn(8).get_env().render().ndim == 3


def test_the_vec_env_behaves_as_sb3s_own_vector_of_single_environments():
    settings = GAME | {"shaping": 0.5, "events": True, "max_episode_steps": 9}
    settings |= {"observation": "dict", "render_mode": "rgb_array"}
    ours = EncounterVecEnv(3, version=1, **settings)
    theirs = make_vec_env("foecraft/Encounter-v1", 3, env_kwargs=settings)
    for env in (ours, theirs):
        env.seed(4)
        env.set_options([{"opponent": "random"}, {}, {"fight": 5}])
    np.testing.assert_equal(ours.reset(), dict(theirs.reset()))
    cut_off = set()
    for _ in range(30):
        actions = ours.actions_of("greedy")
        (seen, rewards, dones, infos), expected = ours.step(actions), theirs.step(actions)
        np.testing.assert_equal((seen, rewards, dones), (dict(expected[0]), *expected[1:3]))
        for info, other, done in zip(infos, expected[3], dones, strict=True):
            if done:
                mine, monitors = info.pop("episode"), other.pop("episode")
                assert (mine["r"], mine["l"]) == pytest.approx(
                    (monitors["r"], monitors["l"]), abs=1e-5
                )
                cut_off.add(info["TimeLimit.truncated"])
            np.testing.assert_equal({"TimeLimit.truncated": False} | info, other)
    assert cut_off == {False, True}
    assert (ours.render() == theirs.render()).all()


def test_the_vec_env_keeps_attributes_apart_and_takes_a_curriculum():
    env = EncounterVecEnv(3, "duel")
    env.set_attr("level", 1)
    env.set_attr("level", 2, indices=[1])
    assert env.get_attr("level") == [1, 2, 1] and not env.has_attr("lvel")
    env.env_method("set_opponents", ["greedy", "random"], [0, 1])
    with pytest.raises(InputError, match="all of a vector's"):
        env.env_method("set_opponents", "greedy", indices=0)
    model = MaskablePPO("MlpPolicy", env, **SMALL).learn(72)
    assert len(model.ep_info_buffer) > 0


@pytest.mark.parametrize(
    ("algorithm", "settings", "wrap"),
    [
        (MaskablePPO, {}, lambda env: env),
        (MaskablePPO, {}, lambda env: VecFrameStack(VecNormalize(env), 3)),
        (MaskablePPO, {"observation": "dict"}, lambda env: VecNormalize(VecFrameStack(env, 2))),
        (RecurrentPPO, {"encounter": "psy-duel"}, VecNormalize),
        (
            PPO,
            {"encounter": "psy-duel", "version": 1},
            lambda env: VecFrameStack(VecNormalize(env), 2),
        ),
        (DQN, {"encounter": "psy-duel"}, VecNormalize),
    ],
)
def test_a_model_plays_as_it_did_in_its_environment(agents, algorithm, settings, wrap):
    env = wrap(EncounterVecEnv(1, **GAME | settings))
    policy = "MultiInputPolicy" if "observation" in settings else "MlpPolicy"
    options = {"buffer_size": 64, "seed": 0} if algorithm is DQN else SMALL
    if algorithm is RecurrentPPO:
        policy, options = "MlpLstmPolicy", SMALL | {"policy_kwargs": {"lstm_hidden_size": 16}}
    model = sharpened(algorithm(policy, env, **options).learn(32))
    if normalizer := model.get_vec_normalize_env():
        normalizer.training = False
    assert_plays_alike(agents(model), model, env)


def test_gymnasiums_wrappers_are_repeated_too(agents):
    normalized = wrappers.NormalizeObservation(gymnasium.make("foecraft/Encounter-v0", **GAME))
    stacked = wrappers.FlattenObservation(wrappers.FrameStackObservation(normalized, 3))
    model = sharpened(MaskablePPO("MlpPolicy", stacked, **SMALL).learn(32))
    normalized.update_running_mean = False
    assert_plays_alike(agents(model), model, model.get_env())
    with pytest.raises(InputError, match="TimeAwareObservation"):
        from_sb3(model, env=wrappers.TimeAwareObservation(wrappers.TimeLimit(normalized, 9)))
    with pytest.raises(InputError, match="TransformObservation is Python code"):
        agents(model, env=wrappers.TransformObservation(stacked, np.sqrt, None))


def test_a_loaded_model_finds_its_frames_and_asks_for_its_statistics(agents, tmp_path):
    stacked = VecFrameStack(DummyVecEnv([lambda: EncounterEnv(**GAME)]), 4)
    sharpened(MaskablePPO("MlpPolicy", stacked, **SMALL).learn(8)).save(tmp_path / "stacked")
    with pytest.raises(InputError, match="Load one first"):
        from_sb3(tmp_path / "stacked.zip")
    model = MaskablePPO.load(tmp_path / "stacked")
    assert_plays_alike(agents(model), model, stacked)
    with pytest.raises(InputError, match="needs max_combatants"):
        simulate("horde", from_sb3(model), fights=1)

    env = VecNormalize(EncounterVecEnv(1, **GAME))
    sharpened(MaskablePPO("MlpPolicy", env, **SMALL).learn(32)).save(tmp_path / "normalized")
    env.save(tmp_path / "statistics")
    model, bare = MaskablePPO.load(tmp_path / "normalized"), EncounterVecEnv(1, **GAME)
    with pytest.raises(InputError, match=r"normalized observations.*VecNormalize\.load"):
        from_sb3(model)
    with pytest.raises(InputError, match="normalized observations"):
        from_sb3(MaskablePPO.load(tmp_path / "normalized", bare))
    env = VecNormalize.load(tmp_path / "statistics", bare)
    env.training = False
    assert_plays_alike(agents(model, env=env), model, env)


@pytest.mark.parametrize("key", ["scene", "combatants", "abilities", "previews", None])
def test_a_normalizer_of_some_tables_is_missed_and_one_of_rewards_alone_is_not(
    agents, tmp_path, key
):
    bare = EncounterVecEnv(1, **GAME, version=1, observation="dict")
    env = VecNormalize(bare, norm_obs=bool(key), norm_obs_keys=[key] if key else None)
    sharpened(MaskablePPO("MultiInputPolicy", env, **SMALL).learn(16)).save(tmp_path / "model")
    model, env.training = MaskablePPO.load(tmp_path / "model"), False
    if key:
        with pytest.raises(InputError, match="normalized observations"):
            from_sb3(model)
    assert_plays_alike(agents(model, env=env if key else None), model, env)


@pytest.mark.parametrize(
    ("trained_on", "others"),
    [("duel", ["mirror-3v3", "lich-tomb"]), ("psy-duel", ["psy-skirmish"])],
)
def test_the_encounter_policy_plays_fights_of_any_size(agents, tmp_path, trained_on, others):
    game = {"version": 1, "observation": "dict", "opponent": "greedy"}
    game["house_rules"] = {"morale": True, "max_rounds": 6}
    model = MaskablePPO(EncounterPolicy, EncounterVecEnv(1, trained_on, **game), **SMALL).learn(8)
    model.policy.network.score.weight.data.normal_(0, 0.1)
    model.policy.network.fixed_moves.data[-2:] = 0
    model.save(tmp_path / "model")
    playing = agents(MaskablePPO.load(tmp_path / "model"))
    for encounter in others:
        # With rows to spare, which must change nothing.
        env = EncounterVecEnv(1, encounter, max_combatants=16, max_abilities=14, **game)
        padded = MaskablePPO(EncounterPolicy, env, **SMALL)
        padded.set_parameters(tmp_path / "model")
        assert_plays_alike(playing, padded, env)
    for agent in playing:
        with pytest.raises(InputError, match="does not fit"):
            simulate("psy-duel" if trained_on == "duel" else "duel", agent, fights=1)
    with pytest.raises(InputError, match="version=1, observation='dict'"):
        MaskablePPO(EncounterPolicy, EncounterVecEnv(1, trained_on))


@pytest.mark.parametrize("algorithm", [MaskablePPO, RecurrentPPO])
def test_the_seed_repeats_a_model_that_samples(algorithm):
    policy = "MlpLstmPolicy" if algorithm is RecurrentPPO else "MlpPolicy"
    agent = from_sb3(algorithm(policy, EncounterEnv("psy-duel"), seed=0), deterministic=False)
    first, again, other = (simulate("psy-duel", agent, fights=6, seed=seed) for seed in (1, 1, 2))
    assert first.as_json() == again.as_json() and first.mean_rounds != other.mean_rounds
