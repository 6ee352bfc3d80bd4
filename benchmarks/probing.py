"""Whether the probe finds and names planted faults, and stays quiet about their controls.

    python benchmarks/probing.py [NAME ...] [--folder benchmarks/planted] [--workers 1]

The probe sees only the encounter. The folder's `answers.yaml` says which are faulty, and how. This
runs the probe as far as its verdicts: its tables, scripts and fixes come later and change none.
"""

import argparse
import time
from pathlib import Path

from foecraft.analysis.probe.verdicts import reach_verdicts
from foecraft.analysis.solver.game import StrategyGame
from foecraft.analysis.solver.sampler import Sampler
from foecraft.analysis.workers import open_workers
from foecraft.rules.files.document import read_document
from foecraft.rules.loading import as_list, load_encounter


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only these encounters")
    parser.add_argument("--folder", type=Path, default=Path(__file__).parent / "planted")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    answers = read_document(options.folder / "answers.yaml").data["faults"]
    cases = [(one["file"], one) for one in answers] + [(one["control"], None) for one in answers]
    found, false_alarms = [], []
    for name, answer in cases:
        if options.names and name not in options.names:
            continue
        started = time.process_time()
        game = StrategyGame(load_encounter(options.folder / f"{name}.yaml"))
        with open_workers(options.workers) as workers:
            verdicts = reach_verdicts(Sampler(options.seed, workers, options.effort), game)
        if answer:
            # A finding of the right kind has to name the culprit in its subject.
            named = (
                one.subject.lower() for one in verdicts.problems if one.kind in answer["kinds"]
            )
            culprits = [culprit.lower() for culprit in as_list(answer.get("subject") or "")]
            found.append(any(culprit in subject for subject in named for culprit in culprits))
            verdict = f"{'found' if found[-1] else 'MISSED'}: {answer['fault']}"
        else:
            false_alarms.append(bool(verdicts.problems))
            verdict = "FALSE ALARM" if false_alarms[-1] else "control, quiet"
        score, seconds = verdicts.usual.scores("party").mean(), time.process_time() - started
        print(f"{name}: {verdict} (party {score:.0%}, {seconds:.0f} s)", flush=True)
        for one in verdicts.problems:
            print(f"    {one.kind}: {one.summary}", flush=True)
    print(f"Found and named: {sum(found)} of {len(found)}.")
    print(f"False alarms: {sum(false_alarms)} of {len(false_alarms)}.")


if __name__ == "__main__":
    main()
