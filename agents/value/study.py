"""Learning an encounter's value by playing it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...rules.encounter import SIDES
from ...rules.engine.bits import bit, has
from ...rules.engine.records import NOBODY, Array, dotted
from ...rules.engine.words import ENEMIES, FIRST_ABILITY, GUARD, MOVES, PARTY
from ...rules.fight import Fight
from ...rules.setup import Setup
from ..choosing import STUDY
from ..memory import pinned
from ..requests import ask, new_request
from ..script import write_rules
from ..seats import GREEDY, SCRIPT, Seating
from .self_play import Lesson
from .value import Value
from .weights import Weights

BOTH = bit(PARTY) | bit(ENEMIES)
P = {
    "rate": 0.1,
    "end": 0.1,
    "explore": 0.35,
    "explore_end": 0.1,
    "wounds": 0.17,
    "last": 25,
    "self": 2,
    "greedy": 2,
    "script": 6,
    "idle": 0.02,
}


class Effort(NamedTuple):
    fights: int
    work: int
    """It stops sooner once its trials, each times the combatants in the fight, come to this."""


class Pairing(NamedTuple):
    """Who plays one fight of a study."""

    learners: int
    """The set of the sides that play by the network."""
    seatings: Array = None
    """Pinned, for any other side."""
    decide: Callable[[Fight], tuple[int, int]] | None = None
    """For its OUTSIDE seats."""


def plain_seatings(setup: Setup, with_tactics: bool) -> Array:
    """Everyone is `greedy`, or else follows any tactics that it has."""
    seatings = pinned(Seating)
    for who, member in enumerate(setup.members):
        seat, tactics = dotted(seatings, Seating).seats[who], member.combatant.tactics
        seat.method = SCRIPT if with_tactics and tactics else GREEDY
        write_rules(seat, tactics if with_tactics else (), setup, who)
    return seatings


def usual_pairings(setup: Setup) -> list[Pairing]:
    """Not knowing whom it will meet, a side practises against itself, `greedy` and the tactics."""
    greedy, scripted = plain_seatings(setup, False), plain_seatings(setup, True)
    scripted_sides = {SIDES.index(one.side) for one in setup.members if one.combatant.tactics}
    free = sum(bit(side) for side in (PARTY, ENEMIES) if 1 - side not in scripted_sides)
    pairings = [Pairing(BOTH), *[Pairing(free)] * (P["self"] if free else 0)]
    for side in (PARTY, ENEMIES):
        is_free = has(free, side)
        pairings += [Pairing(bit(side), greedy if is_free else scripted)] * (
            P["greedy"] if is_free else P["script"]
        )
    return pairings


class Study:
    def __init__(self, setup: Setup, start: Weights, seed: int, only_shared: bool = False) -> None:
        """With `only_shared`, it learns only what holds for any combatant."""
        self.setup, self.value, self.fights = setup, Value(setup, start), 0
        self._lessons, self._states = pinned(Lesson), setup.new_states()
        self._lesson, self._request = (
            dotted(self._lessons, Lesson),
            new_request(STUDY, self._lessons),
        )
        self._lesson.seed, self._lesson.wounds = seed, P["wounds"]
        self.value.network["is_shared_only"] = only_shared
        self._lesson.last_round = P["last"]

    @property
    def trials(self) -> int:
        """The copies of a fight that it has played an action on."""
        return int(self._lesson.trials)

    @property
    def decisions(self) -> int:
        return int(self._lesson.decisions)

    def play(self, pairing: Pairing, number: int, progress: float) -> None:
        """One fight. As `progress` goes from 0 to 1, it explores less and learns more gently."""
        lesson = self._lesson
        lesson.number, lesson.learners, lesson.move = number, pairing.learners, NOBODY
        lesson.opponents = 0 if pairing.seatings is None else pairing.seatings.ctypes.data
        lesson.rate = P["rate"] * (1 - progress * (1 - P["end"]))
        lesson.exploration = P["explore"] + progress * (P["explore_end"] - P["explore"])
        while ask(self._states, self.setup.table_array, self.value.seats, self._request):
            assert pairing.decide
            lesson.move, lesson.target = pairing.decide(Fight.over(self.setup, self._states))
        self.fights += 1

    def run(self, pairings: Sequence[Pairing], effort: Effort, start: float = 0.0) -> None:
        """`start` is the progress that it begins with."""
        trials = effort.work / (len(self.setup.members) + 4)
        while (progress := max(self.fights / effort.fights, self.trials / trials)) < 1:
            self.play(
                pairings[self.fights % len(pairings)], self.fights, start + (1 - start) * progress
            )
            if P["idle"] and progress > 0.4 and self.fights % 32 == 0:
                self._drop_idle_moves()

    def _drop_idle_moves(self) -> None:
        usage, profiles = self._lessons["usage"][0], self.value.network["profiles"][0]
        for who in range(len(self.setup.members)):
            like = profiles["kind"][: len(self.setup.members)] == profiles["kind"][who]
            tried, best = (usage[key][: len(like)][like].sum(0) for key in ("tried", "best"))
            idle = (best + 1) < P["idle"] * tried
            profiles["idle_moves"][who] = sum(
                bit(m) for m in range(MOVES) if idle[m] and not FIRST_ABILITY <= m < GUARD
            )
