"""Wall time to win 55% against `greedy` on mirror-4v4, beside MaskablePPO at its defaults.

Run with `python benchmarks/training.py`, on a quiet machine. Both learn either side.

Ours is the whole `foecraft train` process from a warm cache, with its imports and evaluations, and
stops only when a score's whole interval is above 0.55. The peer is not charged for imports or
evaluations, and stops at a bare estimate of 0.55, or once it has had ten times as long as ours.

A new policy of ours plays as `greedy`, while the peer's plays at random. So the second row starts
ours at random too, with no preference for any action and a critic that knows nothing.
"""

import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from sb3_contrib import MaskablePPO

from foecraft.agents.policy import Policy
from foecraft.agents.registry import make_player
from foecraft.env.batch import set_up_mix
from foecraft.training import from_sb3
from foecraft.training.evaluation import evaluate
from foecraft.training.network import new_weights
from foecraft.training.preset import Preset

ENCOUNTER, GOAL, TARGET = "mirror-4v4", 0.55, 0.1
SEEDS = (1, 2, 3)


def _ours(seed: int, *budget: str) -> tuple[float, float]:
    """Seconds, and the share of wins that the command reports on new dice."""
    command = [sys.executable, "-m", "foecraft", "train", ENCOUNTER, "--side", "both"]
    with tempfile.TemporaryDirectory() as out:
        started = time.perf_counter()
        command += [*budget, "--seed", str(seed), "--out", out]
        said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        return time.perf_counter() - started, float(re.findall(r"wins ([\d.]+)%", said)[0]) / 100


def _peer(limit: float) -> tuple[float, float]:
    """Seconds, and its best share of wins."""
    env = gymnasium.make(
        "foecraft/Encounter-v0", encounter=ENCOUNTER, side="either", opponent="greedy"
    )
    model = MaskablePPO("MlpPolicy", env, seed=SEEDS[0])
    match = from_sb3(model), set_up_mix([ENCOUNTER]), "either", [make_player("greedy")]
    evaluate(*match, seed=0, fights=2)  # compiling is not timed
    spent = best = 0.0
    while best < GOAL and spent < limit:
        started = time.perf_counter()
        model.learn(2 * model.n_steps, reset_num_timesteps=False)
        spent += time.perf_counter() - started
        best = max(best, evaluate(*match, seed=model.num_timesteps, fights=500).wins.value)
    return spent, best


def _from_nothing(seed: int, folder: str) -> list[str]:
    """The options that start a run from a policy that likes every action alike."""
    weights = new_weights(Preset().width, 0.0, np.random.default_rng(seed))
    weights["prior"][:] = 0
    Policy("tension", weights).save(path := Path(folder) / f"{seed}.safetensors")
    return ["--from", str(path), "--preset", "default"]


def _median(runs: list[tuple[float, float]]) -> float:
    if (worst := min(wins for _, wins in runs)) < GOAL:
        raise RuntimeError(f"a run stopped with {worst:.3f} of wins, short of {GOAL}")
    return statistics.median(seconds for seconds, _ in runs)


def measure() -> list[dict[str, Any]]:
    _ours(0, "--steps", "1")  # fills the cache
    target = "--target", str(GOAL)
    usual = _median([_ours(seed, *target) for seed in SEEDS])
    with tempfile.TemporaryDirectory() as folder:
        blank = _median([_ours(seed, *target, *_from_nothing(seed, folder)) for seed in SEEDS])
    peer, best = _peer(max(usual, blank) / TARGET)
    stopped = f", stopped with at best {best:.0%} of wins" if best < GOAL else ""
    shared = {"peer_name": f"MaskablePPO at its defaults{stopped}", "peer": peer, "unit": "s"}
    name = f"`foecraft train` to {GOAL:.0%} of wins against `greedy`, median of {len(SEEDS)} seeds"
    return [
        {"name": name, "ours": usual, "target": TARGET} | shared,
        {"name": "The same from random play, as the peer starts", "ours": blank, "target": None}
        | shared,
    ]


if __name__ == "__main__":
    for row in measure():
        print("{name}: {ours:.1f} s. {peer_name}: {peer:.1f} s.".format(**row))
        print(f"Ratio {row['ours'] / row['peer']:.3f}; the target is {TARGET} or less.")
