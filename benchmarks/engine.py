"""Fights a second, and how they scale with threads, length, triggers and sides."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from foecraft.agents.lineup import Lineup
from foecraft.agents.registry import make_player
from foecraft.analysis import simulate
from foecraft.analysis.playing import play
from foecraft.rules.loading import load_encounter
from foecraft.rules.setup import Setup

MIRROR = "mirror-4v4"
SIMULATE = f"simulate {MIRROR} --party greedy --enemies random --json --workers 1 --fights"
FIRST_RUN = "simulate duel --fights 5"
IDLE = [{"when": "hit", "effects": [{"say": "Ha!"}]}]
TRIGGERS = [
    {"when": "struck", "by": "melee", "effects": [{"hurt": "1d4", "to": "target"}]},
    {"when": "turn_start", "if": "self.hp < 50%", "effects": [{"heal": 2}]},
    {"when": "down", "of": "ally", "effects": [{"modify": {"power": 2, "turns": 2}}]},
]

# A child's peak memory starts from its parent's, so a small process stands in between.
_WATCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""

Rate = Callable[[], float]


def in_turns(*rates: Rate, repeats: int = 15) -> list[float]:
    """Medians. Taking turns lets a change in the machine's pace fall on all."""
    samples = [[rate() for rate in rates] for _ in range(repeats + 1)][1:]
    return [median(column) for column in zip(*samples, strict=True)]


def _ours(unit: str, copies: int = 1, triggers: Any = (), holders: int = 0) -> Rate:
    data = load_encounter(MIRROR).as_data()
    for at, combatant in enumerate((*data["party"], *data["enemies"])):
        added = [{"name": "Restless", "triggers": triggers}] * (at < holders)
        combatant |= {"count": copies, "passives": [*combatant.get("passives", ()), *added]}
    setup = Setup(load_encounter(data))
    day = [Lineup.of_sides(setup, make_player("greedy"), make_player("random"))]
    fights = 20_000 // copies**2

    def rate() -> float:
        began = time.thread_time()
        tallies, _ = play(day, 1, range(fights))
        seconds = time.thread_time() - began
        return (fights if unit == "fights" else int(tallies["units"]["uses"].sum())) / seconds

    return rate


def _pig() -> float:
    """Players' decisions a second. As in ours, rolls of the dice take time but do not count."""
    import pyspiel  # only this row needs it

    game = pyspiel.load_game("pig")
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(2)]
    states = [game.new_initial_state() for _ in range(500)]
    began = time.thread_time()
    for seed, state in enumerate(states):
        pyspiel.evaluate_bots(state, bots, seed)
    seconds = time.thread_time() - began
    return sum(step.player >= 0 for state in states for step in state.full_history()) / seconds


def _threads(workers: int, fights: int = 300_000) -> Rate:
    def rate() -> float:
        began = time.perf_counter()
        simulate(MIRROR, "greedy", "random", fights=fights, workers=workers)
        return fights / (time.perf_counter() - began)

    return rate


def _peak_megabytes(fights: int) -> float:
    command = [sys.executable, "-m", "foecraft", *SIMULATE.split(), str(fights)]
    return int(subprocess.check_output([sys.executable, "-c", _WATCHER, *command])) / 1024


def settings(cache: Path, package: Path = Path(__file__).parents[1]) -> dict[str, str]:
    """For a process that runs the package in that folder, and may keep its bytecode."""
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return kept | {"PYTHONPATH": str(package.parent), "FOECRAFT_CACHE": str(cache)}


def processor_seconds(line: str, environment: dict[str, str]) -> float:
    """Of one of our commands, as a whole process."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-P", "-m", "foecraft", *line.split()]
    subprocess.run(command, env=environment, capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _row(*cells: Any) -> dict[str, Any]:
    return dict(zip(("name", "ours", "peer_name", "peer", "unit"), cells, strict=True))


def measure_fights() -> list[dict[str, Any]]:
    decisions, pig, crowded = in_turns(_ours("decisions"), _pig, _ours("decisions", 4))
    plain, idle, busy = in_turns(
        _ours("fights"), _ours("fights", 1, IDLE, 1), _ours("fights", 1, TRIGGERS, 8)
    )
    return [
        _row("Decisions", decisions, "OpenSpiel's `pig`, in C++", pig, "a second"),
        _row("At 16v16", crowded, "At 4v4", decisions, "a second"),
        _row("Fights with one idle trigger", idle, "With none", plain, "a second"),
        _row("With three triggers each", busy, "With none", plain, "a second"),
    ]


def measure_processes() -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as cache:
        run = partial(processor_seconds, FIRST_RUN, settings(Path(cache)))
        first, (later,) = run(), in_turns(run, repeats=5)
    _peak_megabytes(1)  # so that neither of the next two compiles
    small, large = _peak_megabytes(300_000), _peak_megabytes(3_000_000)
    return [
        _row("A first run, which compiles", first, "A later run", later, "s"),
        _row("Peak memory of 3 million fights", large, "Of 300,000", small, "MB"),
    ]


def measure() -> list[dict[str, Any]]:
    two, one = in_turns(_threads(2), _threads(1), repeats=3)
    threads = _row("Fights on 2 threads", two, "On 1", one, "a second")
    return [*measure_fights(), threads, *measure_processes()]
