"""Plays `Encounter-v0` in a fixed way. Run as a script, at 7f13590, it wrote `v0.npz`."""

from pathlib import Path

import gymnasium
import numpy as np

import foecraft  # noqa: F401

HERE = Path(__file__).parent
MIXES = {"tension": ("field", "interrupts", "statuses"), "psy": ("psy",)}


def play(ruleset, **settings):
    envs = gymnasium.make_vec(
        "foecraft/Encounter-v0",
        6,
        encounter=[HERE / f"{name}.yaml" for name in MIXES[ruleset]],
        side="either",
        opponent=["greedy", "random"],
        shaping=0.5,
        **settings,
    )
    space, layout, steps = envs.single_observation_space, envs.get_attr("layout")[0], []
    _, info = envs.reset(seed=7)
    for step in range(60):
        legal = map(np.flatnonzero, info["action_mask"])
        actions = [one[(7 * step + at) % len(one)] for at, one in enumerate(legal)]
        observations, rewards, ended, _, info = envs.step(actions)
        steps.append((observations, info["action_mask"], rewards, ended))
    columns = map(np.array, zip(*steps, strict=True))
    played = dict(zip(("observations", "masks", "rewards", "ended"), columns, strict=True))
    played |= {"bounds": [space.low, space.high]}
    played |= {"names": layout.observation_names() + layout.action_names()}
    return {f"{ruleset} {key}": np.asarray(value) for key, value in played.items()}


if __name__ == "__main__":
    tension, psy = (play(ruleset, vectorization_mode="sync") for ruleset in MIXES)
    np.savez_compressed(HERE / "v0.npz", **tension, **psy)
