"""What five minutes of training reach, on the 3v3 mirror against `greedy` or against `general`.

    python benchmarks/learning.py mirror
    python benchmarks/learning.py response

Scores are from both sides, on dice that training and its evaluations never used.
"""

import argparse
import time

from foecraft.agents.registry import AgentLike
from foecraft.analysis import simulate
from foecraft.analysis.intervals import rate
from foecraft.training import train

FIGHTS, DICE = 5_000, 2026


def _row(encounter: str, opponent: str, seed: int, minutes: float, start: str | None) -> str:
    train(encounter, side="both", opponent=opponent, steps=1)  # compiling is not timed
    started = time.process_time()
    preset = "fine-tune" if start else "default"
    policy = train(
        encounter,
        side="both",
        opponent=opponent,
        minutes=minutes,
        seed=seed,
        start=start,
        preset=preset,
    )
    seconds = time.process_time() - started
    cells = encounter, opponent, seed, f"{policy.notes['steps']:,}", f"{seconds:.0f}"
    return f"| {' | '.join(map(str, cells))} | {_score(encounter, policy, opponent)} |"


def _score(encounter: str, agent: AgentLike, opponent: str) -> str:
    party = simulate(encounter, agent, opponent, fights=FIGHTS, seed=DICE, workers=1)
    enemies = simulate(encounter, opponent, agent, fights=FIGHTS, seed=DICE + 1, workers=1)
    points = FIGHTS * (party.score("party").value + enemies.score("enemies").value)
    return "{:.3f} | {:.3f} to {:.3f}".format(*rate(points, 2 * FIGHTS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("which", choices=("mirror", "response"))
    parser.add_argument("--encounter", default="mirror-3v3")
    parser.add_argument("--minutes", type=float, default=5)
    parser.add_argument("--from", dest="start", help="a policy to start from, and not from nothing")
    options = parser.parse_args()
    opponent, seeds = ("greedy", (1, 2, 3)) if options.which == "mirror" else ("general", (1,))
    print("| Encounter | Against | Seed | Steps | CPU seconds | Score | 95% interval |")
    print("|---|---|---|---|---|---|---|")
    for seed in seeds:
        print(_row(options.encounter, opponent, seed, options.minutes, options.start), flush=True)


if __name__ == "__main__":
    main()
