"""Wall time to score 0.55 against `greedy` on mirror-4v4, beside MaskablePPO at its defaults.

Run with `python benchmarks/training.py`, on a quiet machine. Both learn either side.

Ours is the whole `foecraft train` process from a warm cache, with its imports and evaluations, and
stops only when a score's whole interval is above 0.55. The peer is not charged for imports or
evaluations, and stops at a bare estimate of 0.55, or once it has had ten times as long as ours.
"""

import re
import statistics
import subprocess
import sys
import tempfile
import time
from typing import Any

import gymnasium
from sb3_contrib import MaskablePPO

from foecraft.agents.registry import make_player
from foecraft.env.batch import set_up_mix
from foecraft.training import from_sb3
from foecraft.training.evaluation import evaluate

ENCOUNTER, GOAL, TARGET = "mirror-4v4", 0.55, 0.1
SEEDS = (1, 2, 3)


def _ours(seed: int, *budget: str) -> tuple[float, float]:
    """Seconds, and the score that the command reports on new dice."""
    command = [sys.executable, "-m", "foecraft", "train", ENCOUNTER, "--side", "both"]
    with tempfile.TemporaryDirectory() as out:
        started = time.perf_counter()
        command += [*budget, "--seed", str(seed), "--out", out]
        said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        return time.perf_counter() - started, float(re.findall(r"scores ([\d.]+)%", said)[0]) / 100


def _peer(limit: float) -> tuple[float, float]:
    """Seconds, and its best score."""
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
        best = max(best, evaluate(*match, seed=model.num_timesteps, fights=500).score.value)
    return spent, best


def measure() -> list[dict[str, Any]]:
    _ours(0, "--steps", "1")  # fills the cache
    runs = [_ours(seed, "--target", str(GOAL)) for seed in SEEDS]
    if (worst := min(score for _, score in runs)) < GOAL:
        raise RuntimeError(f"a run stopped at a score of {worst:.3f}, short of {GOAL}")
    ours = statistics.median(seconds for seconds, _ in runs)
    peer, best = _peer(ours / TARGET)
    stopped = f", stopped with a best score of {best:.2f}" if best < GOAL else ""
    return [
        {
            "name": f"`foecraft train` to {GOAL} against `greedy`, median of {len(SEEDS)} seeds",
            "ours": ours,
            "peer_name": f"MaskablePPO at its defaults{stopped}",
            "peer": peer,
            "unit": "s",
            "target": TARGET,
        }
    ]


if __name__ == "__main__":
    for row in measure():
        print("{name}: {ours:.1f} s. {peer_name}: {peer:.1f} s.".format(**row))
        print(f"Ratio {row['ours'] / row['peer']:.3f}; the target is {TARGET} or less.")
