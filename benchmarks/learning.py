"""What learned policies achieve, on rosters and dice that no training or tuning has used.

    python benchmarks/learning.py rosters                 # general against greedy, and itself
    python benchmarks/learning.py rosters --agent runs/x --ruleset psy
    python benchmarks/learning.py bundled                 # beside greedy in its place
    python benchmarks/learning.py train                   # five minutes against greedy
    python benchmarks/learning.py train --against general # a best response

Every encounter is fought from both sides, and a draw is no win.
"""

import argparse
import time
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.stats import bootstrap

from foecraft.agents import make_player
from foecraft.agents.registry import AgentLike
from foecraft.analysis import simulate
from foecraft.analysis.intervals import rate
from foecraft.rules.encounter import Encounter
from foecraft.rules.generators import KINDS, generate_homemade
from foecraft.rules.loading import bundled_encounters, load_encounter
from foecraft.rules.seeds import TEST_SEEDS
from foecraft.rules.tension.characters.rosters import KINDS as PLAIN_KINDS
from foecraft.rules.tension.characters.rosters import generate_encounter
from foecraft.training import train

DICE = 2026


def both_sides(encounter: Any, agent: AgentLike, rival: AgentLike, fights: int) -> list[float]:
    """The agent's share of wins as the party and as the enemies, the draws, and the rounds."""
    party = simulate(encounter, agent, rival, fights=fights, seed=DICE, workers=1)
    enemies = party
    if rival is not agent:
        enemies = simulate(encounter, rival, agent, fights=fights, seed=DICE, workers=1)
    draws, rounds = party.draws + enemies.draws, party.mean_rounds + enemies.mean_rounds
    return [party.party_wins / fights, enemies.enemy_wins / fights, draws / 2 / fights, rounds / 2]


def held_out(ruleset: str) -> dict[str, Sequence[Encounter[Any]]]:
    plain = PLAIN_KINDS if ruleset == "tension" else ()
    return {kind: [generate_encounter(seed, kind) for seed in TEST_SEEDS] for kind in plain} | {
        f"home-made {kind}": [generate_homemade(seed, kind, ruleset) for seed in TEST_SEEDS]
        for kind in KINDS
    }


def rosters(options: argparse.Namespace) -> None:
    agent, rival = make_player(options.agent), make_player(options.against)
    print("| Rosters | Wins | 95% interval | Draws | Rounds | Draws, itself | Rounds, itself |")
    print("|---|---|---|---|---|---|---|")
    for kind, encounters in held_out(options.ruleset).items():
        met = np.array([both_sides(one, agent, rival, options.fights) for one in encounters])
        own = np.array([both_sides(one, agent, agent, options.fights // 3) for one in encounters])
        wins = met[:, :2].mean(1)
        low, high = bootstrap([wins], np.mean, method="percentile", rng=0).confidence_interval
        ends = (f"{one[:, 2].mean():.1%} | {one[:, 3].mean():.1f}" for one in (met, own))
        print(f"| {kind} | {wins.mean():.3f} | {low:.3f} to {high:.3f} | {' | '.join(ends)} |")


def bundled(options: argparse.Namespace) -> None:
    print("| Encounter | Wins as the party | Greedy's | Wins as the enemies | Greedy's | Draws |")
    print("|---|---|---|---|---|---|")
    for name in bundled_encounters():
        if load_encounter(name).ruleset == options.ruleset:
            ours = both_sides(name, options.agent, make_player("greedy"), options.fights)
            greedy = both_sides(name, "greedy", "greedy", 10_000)
            cells = ours[0], greedy[0], ours[1], greedy[1], ours[2]
            print(f"| {name} | {' | '.join(f'{cell:.3f}' for cell in cells)} |")


def training(options: argparse.Namespace) -> None:
    """The budget is in steps, where they are given, so that a busy machine trains as far."""
    encounter, rival = options.encounter, options.against
    budget = {"steps": options.steps} if options.steps else {"minutes": options.minutes}
    train(encounter, side="both", opponent=rival, steps=1)  # compiling is not timed
    started = time.process_time()
    policy = train(encounter, side="both", opponent=rival, start=options.start, seed=1, **budget)
    print(f"{policy.notes['steps']:,} steps in {time.process_time() - started:.0f} CPU seconds.")
    party, enemies, draws, rounds = both_sides(encounter, policy, rival, 2500)
    wins = rate(round((party + enemies) * 2500), 5000).as_percent()
    print(f"Against {rival} on {encounter}: wins {wins}, draws {draws:.1%}, {rounds:.1f} rounds.")


def main() -> None:
    commands = {"rosters": rosters, "bundled": bundled, "train": training}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("which", choices=commands)
    parser.add_argument("--agent", default="general")
    parser.add_argument("--against", default="greedy")
    parser.add_argument("--ruleset", default="tension")
    parser.add_argument("--fights", type=int, default=30, help="for each encounter and side")
    parser.add_argument("--encounter", default="mirror-3v3")
    parser.add_argument("--minutes", type=float, default=5)
    parser.add_argument("--steps", type=int)
    parser.add_argument("--from", dest="start", help="a policy to start from, and not a new one")
    options = parser.parse_args()
    commands[options.which](options)


if __name__ == "__main__":
    main()
