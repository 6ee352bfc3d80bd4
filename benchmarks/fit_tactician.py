"""Fits the appraisal's weights by an evolution strategy, on training rosters alone.

    python benchmarks/fit_tactician.py --generations 60

It starts from `FITTED` in agents/appraisal/weights.py, and prints the numbers to put there.
The rivals are `greedy` and the weights as they stand in each generation.
"""

import argparse
import sys

import numpy as np
from numpy.typing import NDArray

from foecraft.agents.appraisal.weights import FITTED
from foecraft.agents.lineup import Lineup
from foecraft.agents.registry import make_player
from foecraft.analysis.matches import SCORES
from foecraft.analysis.playing import play
from foecraft.rules.encounter import SIDES
from foecraft.rules.setup import Setup
from foecraft.rules.tension.characters.rosters import TRAINING_SEEDS, generate_encounter

KINDS = ("mirror", "mirror", "uneven", "mirror", "mirror", "uneven", "boss")
NAMES = [name for name in FITTED if name != "damage"]  # which sets the scale
Vector = NDArray[np.float64]


class Bout:
    """One side of one roster, against one rival."""

    def __init__(self, setup: Setup, side: str, rival: str) -> None:
        players = [make_player("tactician" if one == side else rival) for one in SIDES]
        self.lineup, self.side = Lineup.of_sides(setup, *players), side
        self.ours = np.array([member.side == side for member in setup.members])
        self.count = len(setup.members)
        full = setup.table_array["opening"]["units"]["max_hp"][0, : self.count]
        self.per_hp = np.where(self.ours, 1 / full[self.ours].sum(), -1 / full[~self.ours].sum())

    def fitness(self, ours: Vector, theirs: Vector, seed: int, fights: int) -> Vector:
        """The score, and the lead in HP, which says the same with less noise."""
        weights = self.lineup.seatings["seats"]["weights"][0, : self.count]
        table = weights.view(np.dtype((np.float32, len(FITTED))))
        columns = [weights.dtype.names.index(name) for name in NAMES]
        table[:, columns] = np.exp(np.where(self.ours[:, None], ours, theirs))
        tallies, outcomes = play([self.lineup], seed, range(fights))
        lead = tallies["units"]["hp_left"][0, : self.count] @ self.per_hp / fights
        return np.array([SCORES[self.side][outcomes].mean(), lead])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rosters", type=int, default=420)
    parser.add_argument("--generations", type=int, default=60)
    parser.add_argument("--pairs", type=int, default=240, help="of opposite trials a generation")
    parser.add_argument("--fights", type=int, default=100, help="for each trial")
    parser.add_argument("--spread", type=float, default=0.35)
    parser.add_argument("--step", type=float, default=0.06)
    options = parser.parse_args()
    seeds = TRAINING_SEEDS[: options.rosters]
    setups = [Setup(generate_encounter(seed, KINDS[seed % len(KINDS)])) for seed in seeds]
    chance = np.random.default_rng(0)
    centre, trail = np.log([FITTED[name] for name in NAMES]), []
    for generation in range(options.generations):
        pulls, scores = [], {"greedy": [], "tactician": []}
        for _ in range(options.pairs):
            rival = chance.choice(list(scores))
            bout = Bout(setups[chance.integers(len(setups))], chance.choice(SIDES), rival)
            nudge, seed = chance.choice((-1.0, 1.0), len(NAMES)), int(chance.integers(2**40))
            up, down = (
                bout.fitness(centre + sign * options.spread * nudge, centre, seed, options.fights)
                for sign in (1, -1)
            )
            pulls.append(nudge * (up - down).sum())
            scores[rival].append((up[0] + down[0]) / 2)
        noise = np.std(pulls, axis=0) / np.sqrt(options.pairs)
        centre += options.step * np.clip(np.mean(pulls, axis=0) / noise, -3, 3)
        trail.append(centre.copy())
        print(
            generation, {key: round(np.mean(it), 3) for key, it in scores.items()}, file=sys.stderr
        )
    settled = np.exp(np.mean(trail[len(trail) * 2 // 3 :], axis=0))
    print(
        {"damage": 1.0}
        | {name: float(f"{it:.3g}") for name, it in zip(NAMES, settled, strict=True)}
    )


if __name__ == "__main__":
    main()
