"""MaskablePPO on `v1` beside the same on `v0`, scored on encounters that neither trained on.

Run with `python benchmarks/observations.py`. Both have the library's own `MlpPolicy`, the same
settings and the same number of steps. They learn either side of generated 2v2 mirror matches, half
of them with home-made mechanics, against `greedy`. Playing as well as `greedy` scores 0.5.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO

from foecraft.analysis.intervals import rate
from foecraft.env import EncounterVectorEnv, Layout
from foecraft.rules.generators import generate_homemade
from foecraft.rules.seeds import TEST_SEEDS, TRAINING_SEEDS
from foecraft.rules.setup import Setup
from foecraft.rules.tension.characters import generate_encounter
from foecraft.training import EncounterVecEnv, from_sb3

SIZES = {"max_combatants": 5, "max_abilities": 8}
GAME = {"side": "either", "opponent": "greedy", **SIZES}
ENCOUNTERS, STEPS, FIGHTS, SEEDS = 200, 200_000, 2000, (1, 2, 3)


def _mirrors(seeds: range) -> Iterator[Any]:
    """Every fourth seed gives a 2v2. Those that are too large for the spaces are left out."""
    for seed in seeds[::4]:
        for encounter in generate_encounter(seed), generate_homemade(seed):
            needed = Layout.fitting([Setup(encounter)])
            if all(getattr(needed, key) <= most for key, most in SIZES.items()):
                yield encounter


def _score(agent: Any, encounters: Sequence[Any], seed: int) -> float:
    envs = EncounterVectorEnv(FIGHTS, encounters, autoreset_mode="Disabled", **GAME)
    envs.reset(seed=2**40 + seed)
    while not (stepped := envs.step(envs.actions_of(agent)))[2].all():
        pass
    return np.where(stepped[4]["outcome"] == "draw", 0.5, stepped[4]["is_success"]).mean()


def _trained(version: int, encounters: Sequence[Any], seed: int) -> Any:
    env = EncounterVecEnv(64, encounters, version=version, shaping=0.5, **GAME)
    # The defaults suit one environment: with 64 they would make two updates in all.
    model = MaskablePPO("MlpPolicy", env, n_steps=64, batch_size=512, n_epochs=4, seed=seed)
    return from_sb3(model.learn(STEPS))


def measure() -> list[dict[str, Any]]:
    torch.set_num_threads(1)
    seen, unseen = list(islice(_mirrors(TRAINING_SEEDS), ENCOUNTERS)), list(_mirrors(TEST_SEEDS))
    means, notes = [], []
    for version in (1, 0):
        scores = [_score(_trained(version, seen, seed), unseen, seed) for seed in SEEDS]
        whole = rate(sum(scores) * FIGHTS, len(SEEDS) * FIGHTS)
        means.append(whole.value)
        by_seed = ", ".join(f"{score:.3f}" for score in scores)
        notes.append(f"{whole.low:.3f} to {whole.high:.3f}; by seed {by_seed}")
    return [
        {
            "name": f"MaskablePPO on `v1`, in {len(unseen)} unseen encounters ({notes[0]})",
            "ours": means[0],
            "peer_name": f"On `v0` ({notes[1]})",
            "peer": means[1],
            "unit": "score",
            "target": None,
        }
    ]


if __name__ == "__main__":
    for row in measure():
        print("{name}: {ours:.3f}. {peer_name}: {peer:.3f}.".format(**row))
