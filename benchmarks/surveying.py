"""Whether a survey names the outliers planted in a library, and ranks alike on other seeds.

python benchmarks/surveying.py [--seeds 1 2] [--effort 1] [--workers 1]
"""

import argparse
import time
from itertools import pairwise
from pathlib import Path

from scipy.stats import spearmanr

from foecraft.analysis.survey import survey

LIBRARY = Path(__file__).parent / "planted" / "library.yaml"
STRONG = ("Sunlance", "Stasis", "Anvil", "Troll Blood", "Mirror Charm", "Giantkin", "Reaver")
PLANTED = {
    *(("strong", name) for name in (*STRONG, "Cave Tyrant")),
    *(("weak", name) for name in ("Fizzle", "Gilded Spoon")),
    *(("combo", pair) for pair in ("Barbed and Needle Fan", "Ember Dart and Oil Flask")),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2])
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    rankings = []
    for seed in options.seeds:
        started = time.process_time()
        result = survey(LIBRARY, effort=options.effort, seed=seed, workers=options.workers)
        found = {(one.kind, one.subject) for one in result.findings}
        print(f"Seed {seed}, in {time.process_time() - started:.0f} s of processor time:")
        print(f"  named {len(found & PLANTED)} of {len(PLANTED)}")
        print(f"  missed {sorted(PLANTED - found)}")
        print(f"  also named {sorted(found - PLANTED)}", flush=True)
        by_name = sorted(result.ratings, key=lambda one: one.name)
        rankings.append([one.strength.value for one in by_name])
    for first, second in pairwise(rankings):
        print(f"Rank correlation over {len(first)} entries: {spearmanr(first, second)[0]:.2f}")


if __name__ == "__main__":
    main()
