"""Whether "is this fair?" gives entries the verdicts that they were written to get.

python benchmarks/fairness.py [NAME ...] [--file benchmarks/planted/entries.yaml] [--seed 0]
"""

import argparse
import time
from pathlib import Path

from foecraft.analysis.survey import assess
from foecraft.rules.files.document import read_document

RIGHT = {"broken": ("strong",), "useless": ("useless", "harmful"), "ordinary": ("ordinary",)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only these entries, or labels")
    parser.add_argument("--file", type=Path, default=Path(__file__).parent / "planted/entries.yaml")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    right, times = [], []
    for label, cases in read_document(options.file).data.items():
        for case in cases:
            if options.names and not {label, case["entry"]["name"]} & set(options.names):
                continue
            started, level = time.process_time(), int(case.get("level", 0)) or None
            found = assess(case["entry"], case["shelf"], level=level, seed=options.seed, workers=1)
            times.append(time.process_time() - started)
            right.append(found.verdict in RIGHT[label])
            mark = "right" if right[-1] else "WRONG"
            print(f"{mark} {label} {found.name}, {times[-1]:.1f} s. {found.summary}", flush=True)
    print(f"{sum(right)} of {len(right)} right. The slowest took {max(times):.1f} s of one core.")


if __name__ == "__main__":
    main()
