"""The environment as Gymnasium and stable-baselines3 meet it."""

import subprocess
import sys

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from sb3_contrib import MaskablePPO
from stable_baselines3 import DQN, PPO
from stable_baselines3.common import env_checker

import foecraft  # noqa: F401

ID = "foecraft/Encounter-v1"


@pytest.mark.filterwarnings("error", "ignore:.*v0 is out of date")
@pytest.mark.parametrize(("version", "side"), [(0, "party"), (1, "enemies")])
@pytest.mark.parametrize("mix", ["goblin-ambush", "psy-skirmish", ["duel", "lich-tomb"]])
def test_the_checkers_have_no_warnings(mix, version, side):
    settings = {"side": side, "opponent": "greedy", "render_mode": "ansi", "events": True}
    env = gymnasium.make(f"foecraft/Encounter-v{version}", encounter=mix, **settings)
    env_checker.check_env(env, skip_render_check=False)
    check_env(env.unwrapped)


@pytest.mark.parametrize(
    ("algorithm", "settings"),
    [
        (PPO, {"n_steps": 128, "batch_size": 128}),
        (MaskablePPO, {"n_steps": 128, "batch_size": 128}),
        (DQN, {"buffer_size": 2000, "target_update_interval": 50, "exploration_fraction": 0.7}),
    ],
)
def test_it_is_learned(duel, algorithm, settings):
    """Ann wins only by striking twice, which is one of 17 actions, 5 of them legal."""
    encounter = duel(bob={"tactics": [{"do": "hold"}]}, max_rounds=2)
    env = gymnasium.make(ID, encounter=encounter, shaping=1.0)
    model = algorithm("MlpPolicy", env, learning_rate=3e-3, seed=0, device="cpu", **settings)
    model.learn(1024)
    observation, _ = env.reset()
    for _ in range(2):
        masks = {"action_masks": env.unwrapped.action_masks()} if algorithm is MaskablePPO else {}
        observation, *_, info = env.step(model.predict(observation, deterministic=True, **masks)[0])
    assert info["outcome"] == "party"


def test_it_is_registered_without_loading_the_engine():
    check = f"assert gymnasium.spec('{ID}').vector_entry_point and 'numba' not in sys.modules"
    subprocess.run(
        [sys.executable, "-W", "error", "-c", f"import sys; import foecraft, gymnasium; {check}"],
        check=True,
    )
