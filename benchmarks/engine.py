"""Fights a second, and how they scale with threads, length and the size of the sides."""

import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median
from typing import Any

import pyspiel

from foecraft.agents.lineup import Lineup
from foecraft.agents.registry import make_player
from foecraft.analysis import simulate
from foecraft.analysis.playing import play
from foecraft.rules.loading import load_encounter
from foecraft.rules.setup import Setup

MIRROR = "mirror-4v4"
SIMULATE = f"simulate {MIRROR} --party greedy --enemies random --json --workers 1 --fights"

# A child's peak memory starts from its parent's, so a small process stands in between.
_WATCHER = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""

Rate = Callable[[], float]


def _in_turns(*rates: Rate, repeats: int = 15) -> list[float]:
    """Medians. Taking turns lets a change in the machine's pace fall on all."""
    samples = [[rate() for rate in rates] for _ in range(repeats + 1)][1:]
    return [median(column) for column in zip(*samples, strict=True)]


def _ours(copies: int = 1, unit: str = "decisions") -> Rate:
    mirror = load_encounter(MIRROR)
    sides = {
        side: [entry.changed(count=copies) for entry in mirror.side(side)]
        for side in ("party", "enemies")
    }
    setup = Setup(mirror.changed(**sides))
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


def _process(arguments: list[str]) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    command = [sys.executable, "-c", _WATCHER, sys.executable, *arguments]
    seconds, peak = subprocess.check_output(command).split()
    return float(seconds), int(peak) / 1024


def _command(fights: int) -> tuple[float, float]:
    return _process(["-m", "foecraft", *SIMULATE.split(), str(fights)])


def _row(*cells: Any) -> dict[str, Any]:
    return dict(zip(("name", "ours", "peer_name", "peer", "unit", "target"), cells, strict=True))


def measure() -> list[dict[str, Any]]:
    decisions, fights, crowded, pig = _in_turns(_ours(), _ours(unit="fights"), _ours(4), _pig)
    two, one = _in_turns(_threads(2), _threads(1), repeats=3)
    warm, bare = _in_turns(
        lambda: _command(1000)[0],
        lambda: _process(["-c", "import numba; numba.njit(lambda: 0)()"])[0],
        repeats=5,
    )
    (short, small), (long, large) = _command(300_000), _command(3_000_000)
    numba = "A process that compiles `lambda: 0` with Numba"
    return [
        _row(
            f"Decisions ({fights:,.0f} fights a second)",
            *(decisions, "OpenSpiel's `pig` with random bots, in C++", pig, "decisions/s", 1.2),
        ),
        _row("One decision at 16v16", 1e9 / crowded, "At 4v4", 1e9 / decisions, "ns", None),
        _row("`simulate` on 2 threads", two, "On 1", one, "fights/s", 1.7),
        _row("3 million fights, less start-up", long - warm, "300,000", short - warm, "s", None),
        _row("Peak memory of 3 million fights", large, "300,000", small, "MB", None),
        _row("1,000 fights as a whole process", warm, numba, bare, "s", None),
    ]
