"""Does a tuned encounter land within 3 points of its target on fresh seeds?

    python benchmarks/balancing.py [ENCOUNTER...]

Each encounter is tuned to each target and saved. The saved file is then fought by `simulate`, on a
seed that tuning never saw. Exits with 1 if any that was called tuned is more than 3 points off.
"""

import sys
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from foecraft.analysis import simulate
from foecraft.analysis.balance import tune
from foecraft.analysis.balance.measuring import PLAYS
from foecraft.analysis.intervals import rate

ENCOUNTERS = (
    *("duel", "goblin-ambush", "tunnel", "tavern-brawl", "dragon-lair", "mirror-3v3"),
    *("psy-duel", "psy-skirmish"),
)
TARGETS = {0.9: "careless", 0.75: "average", 0.5: "expert"}
FIGHTS, FRESH_SEED = 10_000, 20_260_101


def main(encounters: Sequence[str]) -> bool:
    misses, refused = [], 0
    print("| Encounter | Target | As written | Fresh seeds | Tried | CPU s | Change |")
    print("|---" * 7 + "|")
    for name in encounters:
        for target, play in TARGETS.items():
            started = time.process_time()
            tuning = tune(name, target, party=play)
            seconds = time.process_time() - started
            if tuning.reached:
                with TemporaryDirectory() as folder:
                    tuning.save(path := Path(folder) / "tuned.yaml")
                    fresh = simulate(path, PLAYS[play], fights=FIGHTS, seed=FRESH_SEED)
                win = rate(fresh.party_wins, FIGHTS)
                misses.append(abs(win.value - target))
                outcome, said = win.as_percent(), "; ".join(tuning.changes) or "None needed"
            else:
                refused += 1
                outcome, said = "Not met", tuning.reason
            before = f"{tuning.win_before.value:.0%}"
            cells = name, f"{target:.0%} {play}", before, outcome, tuning.tried, f"{seconds:.0f}"
            print("|", " | ".join(map(str, (*cells, said))), "|", flush=True)
    within, worst = sum(miss <= 0.03 for miss in misses), 100 * max(misses, default=0)
    print(f"\n{within} of {len(misses)} tuned are within 3 points; the worst is {worst:.1f} off.")
    print(f"{refused} were refused, each with its reason.")
    return within < len(misses)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ENCOUNTERS))
