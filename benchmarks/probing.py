"""Whether the probe finds and names planted faults, and stays quiet about close controls.

    python benchmarks/probing.py [NAME ...] [--effort 1] [--workers 1]

The probe sees only the encounter. `planted/answers.yaml` says which are faulty, and how.
"""

import argparse
import time
from pathlib import Path
from typing import Any

from foecraft.analysis.probe import Probe, probe
from foecraft.rules.files.document import read_document

PLANTED = Path(__file__).parent / "planted"


def is_named(result: Probe, answer: dict[str, Any]) -> bool:
    """A finding of the right kind has to name the culprit in its subject."""
    return any(
        one.kind in answer["kinds"] and answer["subject"].lower() in one.subject.lower()
        for one in result.findings
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only these encounters")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    options = vars(parser.parse_args())
    names = options.pop("names")
    answers = read_document(PLANTED / "answers.yaml").data["faults"]
    cases = [(one["file"], one) for one in answers] + [(one["control"], None) for one in answers]
    found, alarms = [], []
    for name, answer in cases:
        if names and name not in names:
            continue
        started = time.process_time()
        result = probe(PLANTED / f"{name}.yaml", **options)
        seconds = time.process_time() - started
        if answer:
            found.append(is_named(result, answer))
            verdict = f"{'found' if found[-1] else 'MISSED'}: {answer['fault']}"
        else:
            alarms.append(bool(result.findings))
            verdict = "FALSE ALARM" if alarms[-1] else "control, quiet"
        print(f"{name}: {verdict} (party {result.score.value:.0%}, {seconds:.0f} s)", flush=True)
        for one in result.findings:
            fix = one.fix and f"{one.fix.owner} {one.fix.number} {one.fix.old} to {one.fix.new}"
            print(f"    {one.title}, {one.effect.as_points()}. Fix: {fix}", flush=True)
    print(f"Found and named: {sum(found)} of {len(found)}.")
    print(f"False alarms: {sum(alarms)} of {len(alarms)}.")


if __name__ == "__main__":
    main()
