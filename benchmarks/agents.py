"""How agents score against others on rosters that none of them was tuned or trained on.

    python benchmarks/agents.py --agents tactician,search --against greedy,tactician --fights 20

Each roster is fought from both sides on the same dice. Intervals resample rosters.
"""

import argparse
import json
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.stats import bootstrap

from foecraft.agents.lineup import Lineup
from foecraft.agents.player import Player
from foecraft.agents.registry import make_player
from foecraft.analysis.matches import play_matches
from foecraft.analysis.workers import Workers, open_workers
from foecraft.rules.encounter import SIDES
from foecraft.rules.loading import bundled_encounters, load_encounter
from foecraft.rules.setup import Setup
from foecraft.rules.tension.characters.rosters import (
    KINDS,
    TEST_SEEDS,
    TUNING_SEEDS,
    generate_encounter,
)


def rosters(kind: str, seeds: Sequence[int]) -> list[Setup]:
    if kind == "bundled":
        return [Setup(load_encounter(name)) for name in bundled_encounters()]
    return [Setup(generate_encounter(seed, kind)) for seed in seeds]


def measure(
    agent: Player, rival: Player, setups: Sequence[Setup], fights: int, seed: int, workers: Workers
) -> dict[str, Any]:
    scores, seconds, decisions = [], 0.0, 0
    for at, setup in enumerate(setups):
        matches = [Lineup.of_sides(setup, agent, rival), Lineup.of_sides(setup, rival, agent)]
        results = play_matches(matches, seed + at, range(fights), workers)
        scores.append(np.mean([one.scores(side) for one, side in zip(results, SIDES, strict=True)]))
        for result, side in zip(results, SIDES, strict=True):
            seconds += result.seconds
            decisions += int(result.tallies["units"]["uses"][0, setup.places(side)].sum())
    spread = bootstrap([scores], np.mean, method="percentile", rng=0).confidence_interval
    return {
        "score": float(np.mean(scores)),
        "interval": [float(spread.low), float(spread.high)],
        "fights": 2 * fights * len(setups),
        "ms": 1e3 * seconds / decisions,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--agents", default="tactician", help="names, with commas between")
    parser.add_argument("--against", default="greedy", help="likewise")
    parser.add_argument("--kinds", default=",".join(KINDS), help="also: bundled")
    parser.add_argument("--fights", type=int, default=200, help="for each roster and side")
    parser.add_argument("--tuning", type=int, metavar="N", help="use N tuning rosters instead")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--json", action="store_true", help="one object a line")
    options = parser.parse_args()
    seeds = TUNING_SEEDS[: options.tuning] if options.tuning else TEST_SEEDS
    agents, rivals = (
        [make_player(name) for name in names.split(",")]
        for names in (options.agents, options.against)
    )
    if not options.json:
        print("| Fights | Agent | Against | Score | 95% interval | Count | ms a decision |")
        print("|---|---|---|---|---|---|---|")
    with open_workers(options.workers) as workers:
        for kind in options.kinds.split(","):
            setups = rosters(kind, seeds)
            for agent in agents:
                for rival in (rival for rival in rivals if rival.name != agent.name):
                    # Compiling and loading are kept out of the timing.
                    play_matches([Lineup.of_sides(setups[0], agent, rival)], 0, range(1), workers)
                    row = {"kind": kind, "agent": agent.name, "against": rival.name}
                    row |= measure(agent, rival, setups, options.fights, options.seed, workers)
                    print(json.dumps(row) if options.json else _line(row), flush=True)


def _line(row: dict[str, Any]) -> str:
    """The time is the processor's for whole fights, the rival's thinking included."""
    return (
        "| {kind} | `{agent}` | `{against}` | {score:.3f} | {interval[0]:.3f} to "
        "{interval[1]:.3f} | {fights:,} | {ms:.2g} |".format(**row)
    )


if __name__ == "__main__":
    main()
