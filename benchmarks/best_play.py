"""The points of win chance that each agent gives away beside exact best play, in small fights.

    python benchmarks/best_play.py --agents tactician,search --fights 2000

The enemies play `script`, which the agents are not told. The best chances were worked out without
the engine, for play that never takes Tension or Hold, so an agent can come out a little above one.
That counts as no loss. The study's settings were tuned on these fights.
"""

import argparse
import json
from pathlib import Path
from statistics import fmean

from foecraft.analysis import simulate

FOLDER = Path(__file__).with_name("best-play")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--agents", default="tactician", help="names, with commas between")
    parser.add_argument("--fights", type=int, default=10_000, help="for each fight and agent")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    best = json.loads((FOLDER / "expected.json").read_text())
    for agent in options.agents.split(","):
        losses = []
        for at, (name, chance) in enumerate(best.items()):
            path, seed = FOLDER / f"{name}.yaml", options.seed + at
            run = simulate(path, agent, "script", fights=options.fights, seed=seed, workers=1)
            losses.append(100 * (chance - run.party_wins / run.fights))
        mean = fmean(max(loss, 0) for loss in losses)
        print(f"{agent}: {mean:.1f}; each {' '.join(f'{loss:.1f}' for loss in losses)}", flush=True)


if __name__ == "__main__":
    main()
