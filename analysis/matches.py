"""Plays many fights of many matches on the workers. Fight *i* is the same on any number of them."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from threading import Event

import numpy as np
from numpy.typing import NDArray

from ..agents.lineup import Lineup
from ..rules.encounter import SIDES, Side
from ..rules.engine.records import Array, blank
from ..rules.engine.words import DRAW
from ..rules.errors import InputError
from ..rules.setup import Setup
from .playing import AS_WRITTEN, PlayTerms, max_hp, play
from .tallies import Tally, add_tallies
from .workers import Workers

DayLineups = Lineup | Sequence[Lineup]
"""An encounter with its players, or several in a row as one adventuring day."""
Progress = Callable[[int], None]
"""Is told how many more fights are done."""
StageProgress = Callable[[str, float], None]
"""Is told what a long job is doing, and what share of the whole it has just finished."""

SCORES = {"party": np.array([1, 0, 0.5]), "enemies": np.array([0, 1, 0.5])}
"""By outcome."""
SEARCH_DICE = 2**40
"""The first fight of a search, so that no reported figure shares its dice."""
_Played = tuple[Array, NDArray[np.int8], float]
"""Tallies, outcomes and seconds."""
_LARGEST_JOB = 200_000
_USUAL_PACE = 500.0
_USUAL_WORK = 8**2 * 50
"""Combatants squared times the round limit, up to which `_USUAL_PACE` is a safe guess."""


@dataclass
class Sample:
    """Some fights of one match."""

    setup: Setup
    """Of a day, the first."""
    tallies: Array
    """One for each encounter of the day."""
    outcomes: NDArray[np.int8]
    """Of each fight in order, as a place in OUTCOMES. For a day, of the last one fought."""
    seconds: float = 0.0
    """Processor time."""

    @property
    def fights(self) -> int:
        return len(self.outcomes)

    @property
    def rounds(self) -> float:
        return int(self.tallies["rounds"].sum()) / self.fights

    @property
    def decisions(self) -> int:
        return int(self.tallies["units"]["uses"].sum() + self.tallies["passes"].sum())

    def scores(self, side: Side) -> NDArray[np.float64]:
        """For each fight 1, 0, or a half for a draw."""
        return SCORES[side][self.outcomes]

    def draws(self) -> NDArray[np.float64]:
        return (self.outcomes == DRAW).astype(float)

    def lead(self, side: Side) -> float:
        """The share of its HP that the side has left, less the other side's."""
        left, full = self.tallies["units"]["hp_left"][0], max_hp(self.setup)
        party, enemies = (
            left[one].sum() / full[one].sum() for one in map(self.setup.places, SIDES)
        )
        return float(party - enemies if side == "party" else enemies - party) / self.fights

    def put(self, at: int, tallies: Array, outcomes: NDArray[np.int8], seconds: float) -> None:
        """Take in the fights from that place on."""
        add_tallies(self.tallies, tallies)
        self.outcomes[at : at + len(outcomes)] = outcomes
        self.seconds += seconds

    @classmethod
    def empty(cls, day: Sequence[Lineup], fights: int) -> "Sample":
        return cls(day[0].setup, blank(Tally, len(day)), np.zeros(fights, np.int8))


def check_fights(fights: int, most: int) -> None:
    if not 1 <= fights <= most:
        raise InputError(f"the number of fights must be from 1 to {most:,}, not {fights:,}")


def play_matches(
    matches: Sequence[DayLineups],
    seed: int,
    numbers: range,
    workers: Workers,
    progress: Progress | None = None,
    terms: PlayTerms = AS_WRITTEN,
) -> list[Sample]:
    """Play those fights of each match. Fights of one number share their dice across matches."""
    runs = [_MatchJobs([one] if isinstance(one, Lineup) else one, numbers) for one in matches]
    running: dict[Future[_Played], tuple[_MatchJobs, range]] = {}

    def collect(most_left: int) -> None:
        while len(running) > most_left:
            for job in wait(running, return_when=FIRST_COMPLETED).done:
                run, stretch = running.pop(job)
                run.take(stretch, job.result())
                if progress:
                    progress(len(stretch))

    try:
        for run in runs:
            for stretch in run.stretches(workers, alone=len(runs) < 4 * workers.count):
                # A user's agent may keep notes between fights, so it gets them one by one.
                collect(2 * workers.count - 1 if run.thread_safe else 0)
                job = workers.executor.submit(_job, run.day, seed, stretch, workers.stop, terms)
                running[job] = (run, stretch)
        collect(0)
    finally:
        for job in running:
            job.cancel()
    return [run.result for run in runs]


class _MatchJobs:
    def __init__(self, day: Sequence[Lineup], numbers: range) -> None:
        self.day, self.numbers = day, numbers
        self.result = Sample.empty(day, len(numbers))
        self.thread_safe = all(player.thread_safe for one in day for player in one.players)
        self.pace = _first_pace(day)
        """Fights a second: a guess, until a job is back."""

    def stretches(self, workers: Workers, alone: bool) -> Iterator[range]:
        """`alone` where few other matches could keep the workers busy."""
        done = 0
        while done < len(self.numbers):
            length = min(int(self.pace * workers.job_seconds), _LARGEST_JOB)
            if alone:
                length = min(length, -(-len(self.numbers) // workers.count))
            stretch = self.numbers[done : done + max(length, 1)]
            done += len(stretch)
            yield stretch

    def take(self, stretch: range, part: _Played) -> None:
        self.result.put(stretch.start - self.numbers.start, *part)
        self.pace = min(len(stretch) / max(part[2], 1e-4), 8 * self.pace)


def _first_pace(day: Sequence[Lineup]) -> float:
    """A job cannot be interrupted, so the first allows for a crowd that fights to the limit."""
    if any(lineup.slow for lineup in day):
        return 1.0
    work = sum(len(one.players) ** 2 * one.setup.encounter.house_rules.max_rounds for one in day)
    return _USUAL_PACE * min(_USUAL_WORK / work, 1)


def _job(
    day: Sequence[Lineup], seed: int, numbers: range, stop: Event | None, terms: PlayTerms
) -> _Played:
    started = time.thread_time()
    return *play(day, seed, numbers, stop, terms), time.thread_time() - started
