"""Steps a second of the single and the vector environment, beside CartPole's.

Run with `python benchmarks/environments.py`. Only `step` and `reset` are timed, in CPU time.
Ours replay random legal actions that were chosen beforehand, so no step is a cheap illegal one.
"""

import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

import foecraft  # noqa: F401

MIRROR = {"encounter": "mirror-4v4", "side": "party", "opponent": "greedy"}
WIDTH = 1024
REPEATS = 5

Run = Callable[[], int]
"""Plays the same steps each time, and returns how many."""


def _single(env: Any, steps: int = 30_000) -> Run:
    env.action_space.seed(0)
    actions, info = [], env.reset(seed=0)[1]
    for _ in range(steps):
        actions.append(env.action_space.sample(info.get("action_mask")))
        *_, terminated, truncated, info = env.step(actions[-1])
        if terminated or truncated:
            info = env.reset()[1]

    def run() -> int:
        env.reset(seed=0)
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return steps

    return run


def _vector(env: Any, steps: int = 300) -> Run:
    random, every = np.random.default_rng(0), np.ones((WIDTH, env.single_action_space.n))
    actions, info = [], env.reset(seed=0)[1]
    for _ in range(steps):
        actions.append((random.random(every.shape) * info.get("action_mask", every)).argmax(1))
        info = env.step(actions[-1])[-1]

    def run() -> int:
        env.reset(seed=0)
        for batch in actions:
            env.step(batch)
        return steps * WIDTH

    return run


def _rate(run: Run) -> float:
    began = time.process_time()
    return run() / (time.process_time() - began)


def _compare(name: str, ours: Run, peer_name: str, peer: Run, target: float) -> dict[str, Any]:
    # In turns, so that a change in the machine's pace falls on both.
    rates = np.median([(_rate(ours), _rate(peer)) for _ in range(REPEATS)], axis=0).tolist()
    return {
        "name": name,
        "ours": rates[0],
        "peer_name": peer_name,
        "peer": rates[1],
        "unit": "steps/s",
        "target": target,
    }


def measure() -> list[dict[str, Any]]:
    return [
        _compare(
            "Single environment",
            _single(gymnasium.make("foecraft/Encounter-v0", **MIRROR)),
            "CartPole-v1",
            _single(gymnasium.make("CartPole-v1")),
            0.5,
        ),
        _compare(
            f"Vector environment, {WIDTH:,} wide",
            _vector(gymnasium.make_vec("foecraft/Encounter-v0", WIDTH, **MIRROR)),
            f"CartPole-v1's native vector, {WIDTH:,} wide",
            _vector(gymnasium.make_vec("CartPole-v1", WIDTH, "vector_entry_point")),
            0.1,
        ),
    ]


if __name__ == "__main__":
    for row in measure():
        ours, peer = row["ours"], row["peer"]
        print(f"{row['name']}: {ours:,.0f} {row['unit']}; {row['peer_name']}: {peer:,.0f}")
        print(f"  ratio {ours / peer:.3f}, target {row['target']}")
