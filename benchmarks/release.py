"""Today's engine beside the first release's, which is taken from this repository's history."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from typing import Any

from foecraft.rules import load_encounter

RELEASE = "7f13590"
ROOT = Path(__file__).parents[1]
MIRROR = "mirror-4v4"
FIGHTS = 100_000

# For each line that it is sent, a worker plays that encounter and answers with its CPU seconds.
_WORKER = """
import json, sys, time
from foecraft.analysis import simulate
from foecraft.rules import load_encounter
for line in sys.stdin:
    encounter, fights = json.loads(line)
    encounter, began = load_encounter(encounter), time.process_time()
    simulate(encounter, "greedy", "random", fights=fights, workers=1)
    print(time.process_time() - began, flush=True)
"""

TRIGGERS = [
    {"when": "struck", "by": "melee", "effects": [{"hurt": "1d4", "to": "target"}]},
    {"when": "turn_start", "if": "self.hp < 50%", "effects": [{"heal": 2}]},
    {"when": "down", "of": "ally", "effects": [{"modify": {"power": 2, "turns": 2}}]},
]
IDLE = [{"when": "hit", "effects": [{"say": "Ha!"}]}]


@contextmanager
def _worker(package: Path, cache: Path) -> Iterator[Any]:
    settings = os.environ | {"PYTHONPATH": str(package.parent), "FOECRAFT_CACHE": str(cache)}
    pipes: Any = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-P", "-c", _WORKER], env=settings, **pipes) as process:

        def seconds(encounter: Any, fights: int) -> float:
            print(json.dumps([encounter, fights]), file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield seconds


def _with_triggers(triggers: list[Any], holders: int) -> dict[str, Any]:
    data = load_encounter(MIRROR).as_data()
    for combatant in (*data["party"], *data["enemies"])[:holders]:
        passive = {"name": "Restless", "triggers": triggers}
        combatant["passives"] = [*combatant.get("passives", ()), passive]
    return data


def measure() -> list[dict[str, Any]]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        archive = subprocess.check_output(
            ["git", "archive", "--prefix=foecraft/", RELEASE], cwd=ROOT
        )
        subprocess.run(["tar", "-xC", folder], input=archive, check=True)
        then = stack.enter_context(_worker(folder / "foecraft", folder / "then"))
        now = stack.enter_context(_worker(ROOT, folder / "now"))
        compiling = now(MIRROR, 1), then(MIRROR, 1)
        runs = (
            (now, MIRROR),
            (now, _with_triggers(IDLE, 1)),
            (now, _with_triggers(TRIGGERS, 8)),
            (then, MIRROR),
        )
        # Taking turns lets a change in the machine's pace fall on all.
        samples = [[FIGHTS / run(encounter, FIGHTS) for run, encounter in runs] for _ in range(9)]
    plain, idle, busy, before = (median(column) for column in zip(*samples, strict=True))
    peer = "The first release"
    rows = [
        (f"`{MIRROR}`", plain, peer, before, "fights/s", 1.1),
        ("With one trigger that only speaks", idle, "Without", plain, "fights/s", 0.9),
        ("With three triggers each", busy, f"{peer}, without", before, "fights/s", 0.5),
        ("First compile", compiling[0], peer, compiling[1], "s", 1.5),
    ]
    keys = ("name", "ours", "peer_name", "peer", "unit", "target")
    return [dict(zip(keys, row, strict=True)) for row in rows]
