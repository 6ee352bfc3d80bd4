"""Fits the evaluator's weights by an evolution strategy, on training rosters alone.

    python benchmarks/fit_tactician.py --generations 20

It starts from `FITTED` in agents/evaluator/weights.py, and prints the numbers to put there.
The rival is `greedy`, and a third of the rosters use home-made mechanics.
"""

import argparse
import sys

import numpy as np
from numpy.typing import NDArray

from foecraft.agents.evaluator.weights import FITTED, move_scales
from foecraft.agents.lineup import Lineup
from foecraft.agents.registry import make_player
from foecraft.analysis.playing import play
from foecraft.rules.encounter import SIDES
from foecraft.rules.generators import generate_homemade
from foecraft.rules.seeds import TRAINING_SEEDS
from foecraft.rules.setup import Setup
from foecraft.rules.tension.characters.rosters import generate_encounter

# These set the scale and the cost.
FIXED = (
    "damage",
    "threat",
    "doubt",
    "routine_trials",
    "rivals",
    "race_rounds",
    "race_turns",
    "decided",
    "liking",
)
NAMES = [name for name in FITTED if name not in FIXED]
Vector = NDArray[np.float64]


class Bout:
    """One side of one roster."""

    def __init__(self, setup: Setup, side: int) -> None:
        players = [make_player("tactician" if one == side else "greedy") for one in (0, 1)]
        self.setup, self.lineup, self.side = setup, Lineup.of_sides(setup, *players), side
        self.places = setup.places(SIDES[side])
        ours = np.array([member.side == SIDES[side] for member in setup.members])
        full = setup.table_array["opening"]["units"]["max_hp"][0, : len(ours)]
        self.per_hp = np.where(ours, 1 / full[ours].sum(), -1 / full[~ours].sum())

    def fitness(self, logs: Vector, seed: int, fights: int) -> Vector:
        """The share of wins, and the lead in HP, which says the same with less noise."""
        values = FITTED | dict(zip(NAMES, np.exp(logs), strict=True))
        weights = self.lineup.seatings["seats"]["weights"][0]
        for name in values.keys() & set(weights.dtype.names):
            weights[name] = values[name]
        for who in self.places:
            weights["scales"][who] = move_scales(values, self.setup, who)
        tallies, outcomes = play([self.lineup], seed, range(fights))
        lead = tallies["units"]["hp_left"][0, : len(self.per_hp)] @ self.per_hp / fights
        return np.array([np.mean(outcomes == self.side), lead])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rosters", type=int, default=240)
    parser.add_argument("--generations", type=int, default=20)
    parser.add_argument("--fights", type=int, default=20, help="for each trial")
    parser.add_argument("--spread", type=float, default=0.45)
    parser.add_argument("--step", type=float, default=0.07)
    options = parser.parse_args()
    rosters = [
        generate_homemade(seed) if seed % 3 == 0 else generate_encounter(seed)
        for seed in TRAINING_SEEDS[: options.rosters]
    ]
    bouts = [Bout(setup, side) for setup in map(Setup, rosters) for side in (0, 1)]
    chance = np.random.default_rng(0)
    centre, trail = np.log([FITTED[name] for name in NAMES]), []
    for generation in range(options.generations):
        pulls, wins = [], []
        for bout in bouts:
            nudge, seed = chance.choice((-1.0, 1.0), len(NAMES)), int(chance.integers(2**40))
            fights = options.fights // (3 if bout.setup.table_array["has_mechanics"][0] else 1)
            up, down = (
                bout.fitness(centre + sign * options.spread * nudge, seed, fights)
                for sign in (1, -1)
            )
            pulls.append(nudge * (up - down).sum() * fights)
            wins.append((up[0] + down[0]) / 2)
        noise = np.std(pulls, axis=0) / np.sqrt(len(pulls))
        centre += options.step * np.clip(np.mean(pulls, axis=0) / noise, -3, 3)
        trail.append(centre.copy())
        print(generation, round(np.mean(wins), 3), file=sys.stderr)
    settled = np.exp(np.mean(trail[len(trail) * 2 // 3 :], axis=0))
    print(FITTED | {name: float(f"{it:.3g}") for name, it in zip(NAMES, settled, strict=True)})


if __name__ == "__main__":
    main()
