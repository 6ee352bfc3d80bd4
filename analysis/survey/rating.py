"""An entry's strength beside its peers: those of its shelf and purpose that cost about as much."""

from collections.abc import Sequence
from functools import cached_property
from math import exp, sqrt
from typing import NamedTuple

import numpy as np
from scipy import stats

from ...rules.errors import InputError
from ...rules.files.library import Library
from ..intervals import CONFIDENCE, Estimate
from ..knowledge import SUPPORT, knowledge_of
from ..thresholds import FAIR, LEAST_WORTH, OUT_OF_LINE
from .bench import Bench, Edges
from .drafting import Candidate, Drafter

_PEERS, _OWN_PEERS = 6, 2  # a library's own entries are the ones in doubt


class Measured(NamedTuple):
    strength: Estimate
    """Beside an ordinary peer."""
    adds: Estimate
    """Beside having nothing in its place."""
    by_level: dict[int, float]
    peers: tuple[str, ...]
    verdict: str
    """strong, ordinary or weak."""


def mean_of(samples: Edges) -> Estimate:
    """With an interval that allows for the choice of drafts, as well as for the dice."""
    mean, error = float(samples.mean()), float(samples.std(ddof=1)) / sqrt(len(samples))
    spread = float(stats.t.ppf((1 + CONFIDENCE) / 2, len(samples) - 1)) * error
    return Estimate(mean, mean - spread, mean + spread)


def strength_of(gains: Edges) -> Estimate:
    return Estimate(*map(exp, mean_of(gains)))


class Shelves:
    """A library's entries, and which of them are the user's own."""

    def __init__(self, drafter: Drafter) -> None:
        self.drafter, self.knowledge = drafter, knowledge_of(drafter.library.ruleset)
        self._stock: dict[str, list[tuple[Candidate, bool]]] = {}

    @cached_property
    def _bundled(self) -> Library:
        return Library(self.drafter.library.ruleset)

    def stock(self, shelf: str) -> list[tuple[Candidate, bool]]:
        """Each entry, and whether it is the user's."""
        if shelf not in self._stock:
            library = self.drafter.library
            entries = self.drafter.stock(shelf, library)
            bundled = self.drafter.stock(shelf, self._bundled) if library.own else entries
            self._stock[shelf] = [(Candidate(shelf, one), one not in bundled) for one in entries]
        return self._stock[shelf]

    def purpose(self, candidate: Candidate) -> str:
        has_one = candidate.shelf in self.drafter.paired
        return self.knowledge.purpose(candidate.entry) if has_one else ""

    def peers(self, candidate: Candidate, level: int) -> list[Candidate]:
        alike = [
            (one, own)
            for one, own in self.stock(candidate.shelf)
            if one.name != candidate.name and self.purpose(one) == self.purpose(candidate)
        ]
        alike.sort(key=lambda pair: self.drafter.distance(candidate, pair[0], level))
        bundled = [one for one, own in alike if not own]
        doubtful = [one for one, own in alike if own][: min(_OWN_PEERS, len(bundled) // 3)]
        return [one for one, _ in alike if one in bundled or one in doubtful][:_PEERS]


def prepare(
    bench: Bench, shelves: Shelves, wanted: Sequence[tuple[Candidate, Sequence[int]]]
) -> None:
    """Fight all that `measure` will ask for at once, so that every worker has something to do."""
    needed = {
        (one.key, level): (one, level)
        for candidate, levels in wanted
        for level in levels
        for one in (candidate, *shelves.peers(candidate, level))
    }
    bench.gains(needed.values())


def measure(
    bench: Bench,
    shelves: Shelves,
    candidate: Candidate,
    levels: Sequence[int],
    usual: Bench | None = None,
) -> Measured:
    """`usual` is the bench that has measured the peers, if that is another. Raises InputError."""
    own, ordinary, names = [], [], []
    for level, gains in zip(levels, bench.gains((candidate, one) for one in levels), strict=True):
        if isinstance(gains, InputError):
            raise gains
        peers = shelves.peers(candidate, level)
        theirs = zip(peers, (usual or bench).gains((one, level) for one in peers), strict=True)
        known = [
            (one, found[: len(gains)]) for one, found in theirs if not isinstance(found, InputError)
        ]
        names += [one.name for one, _ in known]
        # Of five classes, each would else be out of line with the middle of the other four.
        if not shelves.purpose(candidate) and known:
            known.append((candidate, gains))
        own.append(gains)
        ordinary.append(_ordinary(candidate, known) if known else 0 * gains)
    gain, typical = np.concatenate(own), np.concatenate(ordinary)
    beside = strength_of(gain - typical)
    verdict = "ordinary"
    # One that adds little cannot fall far behind, so it is weak if it adds next to nothing.
    idle = mean_of(gain - typical / 4).high < 0 and exp(typical.mean()) >= LEAST_WORTH
    idle &= shelves.purpose(candidate) not in (SUPPORT, "") and candidate.shelf != "passives"
    if beside.value >= OUT_OF_LINE and beside.low >= FAIR:
        verdict = "strong"
    elif idle or (beside.value <= 1 / OUT_OF_LINE and beside.high <= 1 / FAIR):
        verdict = "weak"
    by_level = {at: exp((a - b).mean()) for at, a, b in zip(levels, own, ordinary, strict=True)}
    return Measured(beside, strength_of(gain), by_level, tuple(dict.fromkeys(names)), verdict)


def _ordinary(candidate: Candidate, peers: Sequence[tuple[Candidate, Edges]]) -> Edges:
    """The median peer, once each is brought to the candidate's price."""
    gains = np.array([found for _, found in peers])
    price = getattr(candidate.entry, "price", 0)
    prices = np.array([getattr(one.entry, "price", 0) for one, _ in peers])
    if price and len(set(prices)) > 1:
        rises, runs = (np.subtract.outer(one, one) for one in (gains.mean(axis=1), prices))
        slope = max(float(np.median(rises[runs > 0] / runs[runs > 0])), 0)  # Theil and Sen's
        # A line says little about what lies far beyond the prices that it was drawn through.
        gains += slope * (min(price, 1.5 * prices.max()) - prices)[:, None]
    order, spare = np.argsort(gains.mean(axis=1)), (len(gains) - 1) // 2
    return gains[order[spare : len(gains) - spare]].mean(axis=0)
