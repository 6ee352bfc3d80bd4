"""What each way of learning achieves against `greedy`, from either side.

    python benchmarks/training.py                 # in the same processor time, on mirror-4v4
    python benchmarks/training.py a.yaml b.yaml   # EncounterPolicy after 400,000 steps on each

Imports and compiling are not timed. The scores are on dice that no learner has seen.
"""

import sys
import time
from collections.abc import Callable
from typing import Any

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecNormalize

from foecraft.agents import make_player
from foecraft.env.mix import set_up_mix
from foecraft.training import EncounterPolicy, EncounterVecEnv, from_sb3, tuned_settings
from foecraft.training.evaluation import Evaluation, evaluate
from foecraft.training.job import make_job
from foecraft.training.preset import Preset
from foecraft.training.trainer import Trainer

ENCOUNTER, SECONDS, SEEDS, FIGHTS, STEPS = "mirror-4v4", 30, (1, 2), 2000, 400_000
GAME = {"side": "either", "opponent": "greedy"}


def _evaluated(agent: Any, encounter: str, seed: int) -> Evaluation:
    match = set_up_mix([encounter]), "either", [make_player("greedy")]
    return evaluate(agent, *match, seed=2**40 + (seed << 20), fights=FIGHTS)


def _command(algo: str) -> Callable[[int], Any]:
    def trained(seed: int) -> Any:
        preset = Preset(algo=algo, side="both", minutes=SECONDS / 60)
        return Trainer(make_job([ENCOUNTER], preset, seed=seed), clock=time.process_time).run()

    return trained


def _mlp(seed: int) -> Any:
    """It gets the same rewards and schedule as our policy, and `v0`, which is quicker for it."""
    env = EncounterVecEnv(64, ENCOUNTER, **GAME, reward={"margin": 1}, shaping=0.5)
    env, began = VecNormalize(env, norm_reward=False), 0.0

    def left() -> float:
        return max(1 - (time.process_time() - began) / SECONDS, 0)

    settings = {"learning_rate": lambda _: 0.003 * left(), "rollout_buffer_class": None}
    model = MaskablePPO("MlpPolicy", env, seed=seed, **tuned_settings(**settings, policy_kwargs={}))
    model.learn(1)
    began = time.process_time()
    model.learn(10**9, lambda *_: left() > 0)
    return from_sb3(model)


def _wins(trained: Callable[[int], Any]) -> tuple[float, str]:
    shares = [_evaluated(trained(seed), ENCOUNTER, seed).wins.value for seed in SEEDS]
    return sum(shares) / len(shares), " and ".join(f"{share:.2f}" for share in shares)


def measure() -> list[dict[str, Any]]:
    torch.set_num_threads(1)
    mlp, ours, study = map(_wins, (_mlp, _command("maskable-ppo"), _command("study")))
    peer = {"peer_name": f"MaskablePPO with its MLP ({mlp[1]})", "peer": mlp[0]}
    return [
        {
            "name": f"{name} after {SECONDS} s ({by_seed})",
            "ours": wins,
            "unit": "wins",
        }
        | peer
        for name, (wins, by_seed) in (
            ("MaskablePPO with `EncounterPolicy`", ours),
            ("A study", study),
        )
    ]


def each_encounter(encounters: list[str]) -> None:
    """Plain library code, with the environment's default rewards."""
    torch.set_num_threads(1)
    for encounter in encounters:
        env = EncounterVecEnv(64, encounter, **GAME, version=1, observation="dict")
        model = MaskablePPO(EncounterPolicy, env, seed=SEEDS[0], **tuned_settings()).learn(STEPS)
        print(f"{encounter}: {_evaluated(from_sb3(model), encounter, 0).summary()}", flush=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        each_encounter(sys.argv[1:])
    else:
        for row in measure():
            print("{name}: {ours:.3f}. {peer_name}: {peer:.3f}.".format(**row))
