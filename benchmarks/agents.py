"""How often agents win and draw, and how soon, on rosters that none of them was tuned on.

    python benchmarks/agents.py --agents tactician,search --against greedy,self --fights 20

Each roster is fought from both sides on the same dice. Intervals resample rosters. The kinds are
mirror, uneven and boss; support, and support-samples for the six that it imitates;
homemade-mirror, -uneven, -boss and -goal; psy; and bundled.
"""

import argparse
import json
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.stats import bootstrap
from support_rosters import SAMPLES, support_roster

from foecraft.agents.lineup import Lineup
from foecraft.agents.player import Player
from foecraft.agents.registry import make_player
from foecraft.analysis.matches import play_matches
from foecraft.analysis.workers import Workers, open_workers
from foecraft.rules.engine.words import DRAW
from foecraft.rules.generators import generate_homemade
from foecraft.rules.loading import bundled_encounters, load_encounter
from foecraft.rules.seeds import TEST_SEEDS, TUNING_SEEDS
from foecraft.rules.setup import Setup
from foecraft.rules.tension.characters.rosters import generate_encounter


def rosters(kind: str, seeds: Sequence[int]) -> list[Setup]:
    if kind == "bundled":
        return [Setup(load_encounter(name)) for name in bundled_encounters()]
    if kind == "support":
        return [Setup(support_roster(seed)) for seed in seeds]
    if kind == "support-samples":
        return [Setup(load_encounter(path)) for path in sorted(SAMPLES.glob("*.yaml"))]
    if kind == "psy":
        return [Setup(generate_homemade(seed, "mirror", "psy")) for seed in seeds]
    generate = generate_homemade if kind.startswith("homemade-") else generate_encounter
    return [Setup(generate(seed, kind.removeprefix("homemade-"))) for seed in seeds]


def measure(
    agent: Player, rival: Player, setups: Sequence[Setup], fights: int, seed: int, workers: Workers
) -> dict[str, Any]:
    wins, draws, rounds, seconds, decisions = np.zeros((len(setups), 2)), 0, 0, 0.0, 0
    for at, setup in enumerate(setups):
        matches = [Lineup.of_sides(setup, agent, rival), Lineup.of_sides(setup, rival, agent)]
        for side, result in enumerate(play_matches(matches, seed + at, range(fights), workers)):
            wins[at, side] = np.mean(result.outcomes == side)
            draws += int(np.sum(result.outcomes == DRAW))
            rounds += int(result.tallies["rounds"][0])
            seconds += result.seconds
            decisions += int(result.tallies["units"]["uses"].sum())
    spread = bootstrap([wins.mean(1)], np.mean, method="percentile", rng=0).confidence_interval
    count = 2 * fights * len(setups)
    return {
        "wins": float(wins.mean()),
        "interval": [float(spread.low), float(spread.high)],
        "draws": draws / count,
        "rounds": rounds / count,
        "fights": count,
        "ms": 1e3 * seconds / decisions,
        "by_roster": {
            one.encounter.name: it for one, it in zip(setups, wins.tolist(), strict=True)
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--agents", default="tactician", help="names, with commas between")
    parser.add_argument("--against", default="greedy", help="likewise; `self` is each agent")
    parser.add_argument("--kinds", default="mirror,uneven,boss", help="likewise")
    parser.add_argument("--fights", type=int, default=200, help="for each roster and side")
    parser.add_argument("--tuning", type=int, metavar="N", help="use N tuning rosters instead")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--json", action="store_true", help="one object a line, with each roster")
    options = parser.parse_args()
    seeds = TUNING_SEEDS[: options.tuning] if options.tuning else TEST_SEEDS
    pairs = [
        (make_player(agent), make_player(agent if rival == "self" else rival))
        for agent in options.agents.split(",")
        for rival in options.against.split(",")
    ]
    if not options.json:
        print("| Rosters | Agent | Against | Wins | Draws | Rounds | Fights | ms a decision |")
        print("|---|---|---|---|---|---|---|---|")
    with open_workers(options.workers) as workers:
        for kind in options.kinds.split(","):
            setups = rosters(kind, seeds)
            for agent, rival in pairs:
                # Compiling and loading are kept out of the timing.
                for setup in {one.ruleset: one for one in setups}.values():
                    play_matches([Lineup.of_sides(setup, agent, rival)], 0, range(1), workers)
                row = {"kind": kind, "agent": agent.name, "against": rival.name}
                row |= measure(agent, rival, setups, options.fights, options.seed, workers)
                print(json.dumps(row) if options.json else _line(row), flush=True)


def _line(row: dict[str, Any]) -> str:
    """The time is the processor's for whole fights, over the decisions of both sides."""
    return (
        "| {kind} | `{agent}` | `{against}` | {wins:.3f} ({interval[0]:.3f} to {interval[1]:.3f}) "
        "| {draws:.1%} | {rounds:.1f} | {fights:,} | {ms:.2g} |".format(**row)
    )


if __name__ == "__main__":
    main()
