"""How near each agent comes to a known clever line, in small fights where hitting hardest loses.

    python benchmarks/puzzles.py --agents tactician,search,general --set held-out

In each puzzle the party's tactics are the line, which only `script` follows. The enemies follow
their own tactics. `tuning` and `later-tuning` were used while the agents were built, and `held-out`
was written afterwards.
"""

import argparse
from pathlib import Path

from foecraft.analysis import simulate

FOLDER = Path(__file__).with_suffix("")
NEAR = 0.05


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--agents", default="tactician,search", help="names, with commas between")
    parser.add_argument("--set", default="held-out", choices=[one.name for one in FOLDER.iterdir()])
    parser.add_argument("--fights", type=int, default=200, help="for each puzzle and agent")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    agents = ["script", "greedy", *filter(None, options.agents.split(","))]
    paths, solved = sorted((FOLDER / options.set).glob("*.yaml")), dict.fromkeys(agents, 0)
    print(f"| Puzzle | The line | {' | '.join(agents[1:])} |\n|{'---|' * (len(agents) + 1)}")
    for path in paths:
        results = (
            simulate(path, agent, "script", fights=options.fights, seed=options.seed, workers=1)
            for agent in agents
        )
        wins = [result.party_wins / result.fights for result in results]
        for agent, share in zip(agents, wins, strict=True):
            solved[agent] += share >= wins[0] - NEAR
        print(f"| {path.stem} | {' | '.join(f'{share:.2f}' for share in wins)} |", flush=True)
    counts = " | ".join(f"{count} of {len(paths)}" for count in solved.values())
    print(f"| Within 5 points of the line | {counts} |")


if __name__ == "__main__":
    main()
