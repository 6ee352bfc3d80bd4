"""Today's engine beside that of an earlier commit, taken from this repository's history.

python benchmarks/release.py COMMIT
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from engine import FIRST_RUN, MIRROR, Rate, in_turns, processor_seconds, settings

ROOT = Path(__file__).parents[1]
FIGHTS = 100_000

# For each line that it is sent, a worker plays those fights and answers with its rate.
_WORKER = f"""
import sys, time
from foecraft.analysis import simulate
from foecraft.rules import load_encounter
encounter = load_encounter("{MIRROR}")
for line in sys.stdin:
    began = time.process_time()
    simulate(encounter, "greedy", "random", fights={FIGHTS}, workers=1)
    print({FIGHTS} / (time.process_time() - began), flush=True)
"""


@contextmanager
def _worker(environment: dict[str, str]) -> Iterator[Rate]:
    command, pipe = [sys.executable, "-P", "-c", _WORKER], subprocess.PIPE
    with subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, text=True) as process:

        def rate() -> float:
            print(file=process.stdin, flush=True)
            return float(next(iter(process.stdout or ())))

        yield rate


def main(commit: str) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        archive = subprocess.check_output(
            ["git", "archive", "--prefix=foecraft/", commit], cwd=ROOT
        )
        subprocess.run(["tar", "-xC", folder], input=archive, check=True)
        both = settings(folder / "now", ROOT), settings(folder / "then", folder / "foecraft")
        runs = [partial(processor_seconds, FIRST_RUN, one) for one in both]
        figures = {"Seconds of a first run": [run() for run in runs]}
        figures["Seconds of a later run"] = in_turns(*runs, repeats=9)
        workers = [stack.enter_context(_worker(one)) for one in both]
        figures["Fights a second"] = in_turns(*workers, repeats=9)
    for name, (now, then) in figures.items():
        print(f"{name}: {now:,.2f}, and {then:,.2f} at {commit}. Ratio {now / then:.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
