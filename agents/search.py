"""Monte Carlo search: try the likeliest actions in many rollouts, and halve the field each time."""

import time
from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from ..rules.engine.records import Array
from ..rules.errors import InputError
from ..rules.fight import Fight
from ..rules.setup import Setup
from .opinion import opinion, seat_for
from .personas import tactician
from .player import Plain, Player, Rating
from .rollouts import Rollouts, seating_of
from .seats import GREEDY

DEFAULT_ROLLOUTS = 1500
MAX_ROLLOUTS = 1_000_000
MAX_MILLISECONDS = 60_000

WIDTH = 16
"""The most actions that are tried."""
HORIZON = 8
"""In rounds. Shorter rollouts are cheaper, but lose more than they save."""
MARGIN = 0.1
"""What the lead in HP counts for beside the score. It keeps play sensible when the end is sure."""
TRUST = 2.0
"""The appraisal counts as much as this many rollouts."""
_CHUNK = 2_000  # rollouts in one compiled call, so that Ctrl-C is heard

Choice = tuple[int, int]


class Search(Player):
    """With a budget in rollouts, the same fight always gets the same decision."""

    def __init__(
        self,
        rollouts: int = DEFAULT_ROLLOUTS,
        milliseconds: float | None = None,
        *,
        opponent: Player | None = None,
        policy: Player | None = None,
    ) -> None:
        """`milliseconds` replaces `rollouts`. In rollouts `opponent` plays the other side and
        `policy` its own. For either, `tactician` stands in for a player that is not compiled.
        """
        if not 1 <= rollouts <= MAX_ROLLOUTS:
            raise InputError(f"search takes from 1 to {MAX_ROLLOUTS:,} rollouts, not {rollouts:,}")
        if milliseconds is not None and not 0 < milliseconds <= MAX_MILLISECONDS:
            limit = f"above 0 and up to {MAX_MILLISECONDS:,} ms"
            raise InputError(f"search takes a time {limit}, not {milliseconds:g} ms")
        self.rollouts, self.milliseconds = rollouts, milliseconds
        self.opponent, self.policy = opponent, policy
        budget = f"{milliseconds:g}ms" if milliseconds else rollouts
        self.name = "search" if budget == DEFAULT_ROLLOUTS else f"search@{budget}"
        self._tables: WeakKeyDictionary[Setup, tuple[Array, Array, Array]] = WeakKeyDictionary()

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "_tables"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _tables=WeakKeyDictionary())

    def decide(self, fight: Fight) -> Choice:
        return self._search(fight, always=False)[0][:2]

    def rate(self, fight: Fight) -> list[Rating]:
        return self._search(fight, always=True)

    def _search(self, fight: Fight, always: bool) -> list[Rating]:
        seats, ours, theirs = self._tables_for(fight)
        worths = opinion(fight, seats).worths
        width = WIDTH if self.milliseconds else min(WIDTH, max(int(self.rollouts**0.5), 2))
        field = _shortlist(worths, width)
        if len(field) == 1 and not always:
            return [Rating(*field[0])]
        side = int(fight.states["units"]["side"][0, fight.states["actor"][0]])
        rollouts = Rollouts(fight, side, ours, theirs, HORIZON)
        rollouts.play(field, 0)  # so that compiling or loading does not eat the time
        started = time.perf_counter()
        heats = max((len(field) - 1).bit_length(), 1)
        sums = dict(zip(field, np.zeros((len(field), 2)), strict=True))
        marks: dict[Choice, dict[int, float]] = {}
        behind: list[tuple[Choice, int, float]] = []
        played = 0
        for heat in range(1, heats + 1):
            deadline = started + self.milliseconds * heat / heats / 1e3 if self.milliseconds else 0
            played += self._run_heat(rollouts, field, sums, self.rollouts // heats, deadline)
            field.sort(key=lambda one: -sums[one][0] - MARGIN * sums[one][1] - TRUST * worths[one])
            kept = 1 if heat == heats else max((len(field) + 1) // 2, 2)
            behind[:0] = [(one, played, sums[one][0]) for one in field[kept:]]
            for one in field[:kept]:
                marks.setdefault(one, {})[played] = sums[one][0]
            del field[kept:]
        return _ratings(field[0], marks[field[0]], behind)

    def _run_heat(
        self,
        rollouts: Rollouts,
        field: Sequence[Choice],
        sums: dict[Choice, Array],
        budget: int,
        deadline: float,
    ) -> int:
        """Play until the deadline or, without one, within the budget. Returns how many each had."""
        played, count = 0, 1 if deadline else max(budget // len(field), 1)
        while count > 0:
            began, count = time.perf_counter(), min(count, _CHUNK // len(field))
            for one, more in zip(field, rollouts.play(field, count), strict=True):
                sums[one] += more
            played += count
            if deadline:
                now = time.perf_counter()
                count = min(int(count * (deadline - now) / (now - began + 1e-6)), 4 * count)
            else:
                count = budget // len(field) - played
        return played

    def _tables_for(self, fight: Fight) -> tuple[Array, Array, Array]:
        setup = fight.setup
        tables = self._tables.get(setup)
        if tables is None:
            ours, theirs = _model(setup, self.policy), _model(setup, self.opponent)
            if self.opponent is None:
                # Not knowing whom it faces, it expects a shrewd foe and a greedy one by turns.
                theirs = np.repeat(theirs, 2)
                theirs[1:] = _model(setup, Plain("greedy", GREEDY))
            tables = self._tables[setup] = (seat_for(None, fight, 0), ours, theirs)
        return tables


def _ratings(
    winner: Choice, scores: dict[int, float], behind: Sequence[tuple[Choice, int, float]]
) -> list[Rating]:
    """`scores` are the winner's sums by count of rollouts, and `behind` has the others' last.

    One that dropped out early is compared with the winner on the dice that both had.
    """
    chance = scores[max(scores)] / max(scores)
    return [Rating(*winner, win_chance=chance)] + [
        Rating(*one, win_chance=min(max(chance + (score - scores[count]) / count, 0.0), 1.0))
        for one, count, score in behind
    ]


def _model(setup: Setup, player: Player | None) -> Array:
    seatings = seating_of(setup, [player or tactician()] * len(setup.members))
    seatings["fast_rollout"] = player is None
    return seatings


def _shortlist(worths: dict[Choice, float], width: int) -> list[Choice]:
    """The best by appraisal. Each further target of one move counts for less, to keep variety."""
    seen: dict[int, int] = {}
    claims: dict[Choice, float] = {}
    floor = 0.1 * max(worths.values())
    for choice, worth in worths.items():
        claims[choice] = (max(worth, 0.0) + floor) * 0.7 ** seen.get(choice[0], 0)
        seen[choice[0]] = seen.get(choice[0], 0) + 1
    return sorted(claims, key=lambda choice: -claims[choice])[:width]
