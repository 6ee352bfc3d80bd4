"""Steps a second of the single and the vector environment, beside CartPole's.

Run with `python benchmarks/environments.py`. Only `step` and `reset` are timed, in CPU time
but for threads.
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
REPEATS = 9

Run = Callable[[], int]
"""Plays the same steps each time, and returns how many."""


def _single(env: Any, steps: int = 10_000) -> Run:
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


def _vector(env: Any, steps: int = 150) -> Run:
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


def _rate(run: Run, clock: Callable[[], float]) -> float:
    began = clock()
    return run() / (clock() - began)


def _compare(
    ours: tuple[str, Run],
    peer: tuple[str, Run],
    clock: Callable[[], float] = time.process_time,
) -> dict[str, Any]:
    # In turns, so that a change in the machine's pace falls on both.
    samples = [(_rate(ours[1], clock), _rate(peer[1], clock)) for _ in range(REPEATS)]
    rates = np.median(samples, axis=0).tolist()
    return {
        "name": ours[0],
        "ours": rates[0],
        "peer_name": peer[0],
        "peer": rates[1],
        "unit": "steps/s",
    }


def measure() -> list[dict[str, Any]]:
    def ours(version: int, **settings: Any) -> Run:
        name = f"foecraft/Encounter-v{version}"
        return _vector(gymnasium.make_vec(name, WIDTH, **MIRROR, **settings))

    vector = ours(0)
    cart_poles = _vector(gymnasium.make_vec("CartPole-v1", WIDTH, "vector_entry_point"))
    return [
        _compare(
            ("`v0`, single", _single(gymnasium.make("foecraft/Encounter-v0", **MIRROR))),
            ("CartPole-v1", _single(gymnasium.make("CartPole-v1"))),
        ),
        _compare(
            (f"`v0`'s vector, {WIDTH:,} wide", vector),
            ("CartPole-v1's native vector, as wide", cart_poles),
        ),
        _compare(
            ("The same on 2 threads", ours(0, threads=2)), ("On 1", vector), time.perf_counter
        ),
        _compare(("`v1`'s vector", ours(1)), ("`v0`'s", vector)),
    ]


if __name__ == "__main__":
    for row in measure():
        ours, peer = row["ours"], row["peer"]
        print(f"{row['name']}: {ours:,.0f} {row['unit']}; {row['peer_name']}: {peer:,.0f}")
        print(f"  ratio {ours / peer:.3f}")
