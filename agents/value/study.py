"""Learning an encounter's value by playing it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...rules.encounter import SIDES
from ...rules.engine.bits import bit, has
from ...rules.engine.records import NOBODY, Array, dotted
from ...rules.engine.words import ENEMIES, FIRST_ABILITY, GUARD, MOVES, PARTY
from ...rules.fight import Fight
from ...rules.setup import Setup
from ..choosing import STUDY
from ..memory import pinned
from ..moves import abilities_of
from ..queries import ask, new_query
from ..records import GREEDY, SCRIPT, AgentRecords
from ..script import write_rules
from .self_play import Episode
from .value import Value
from .weights import Weights

BOTH = bit(PARTY) | bit(ENEMIES)
_FIGHTS, _MOST_FIGHTS = 2_000, 12_000  # for each ability and one more, and in all
_WORK = 12_000_000
"""A study stops sooner once its trials, each times the combatants and 4, come to this."""
_RATES, _EXPLORATION = (0.11, 0.005), (0.27, 0.08)  # at the start, and at the end
_SHARED_RATE = 0.25  # times that, where the weights must suit every encounter
_TRACE_DECAY = 0.55  # for each decision among four combatants
_RARELY = 0.012  # the share of decisions under which a plain action is no longer tried


class Pairing(NamedTuple):
    """Who plays one fight of a study."""

    learners: int
    """The set of the sides whose values are learned."""
    records: Array = None
    """Pinned, for the other side. With none, that plays by the network too."""
    decide: Callable[[Fight], tuple[int, int]] | None = None
    """For its OUTSIDE agents."""


def plain_records(setup: Setup, with_tactics: bool) -> Array:
    """Everyone is `greedy`, or else follows any tactics that it has."""
    records = pinned(AgentRecords)
    for who, member in enumerate(setup.members):
        agent, tactics = dotted(records, AgentRecords).agents[who], member.combatant.tactics
        agent.method = SCRIPT if with_tactics and tactics else GREEDY
        write_rules(agent, tactics if with_tactics else (), setup, who)
    return records


def _usual_pairings(setup: Setup) -> list[Pairing]:
    """A side mostly expects its foes to follow their tactics or, with none, to play as it does."""
    greedy, scripted = plain_records(setup, False), plain_records(setup, True)
    with_tactics = {SIDES.index(one.side) for one in setup.members if one.combatant.tactics}
    unforeseen = sum(bit(side) for side in (PARTY, ENEMIES) if 1 - side not in with_tactics)
    pairings = [Pairing(BOTH), *[Pairing(unforeseen)] * (2 if unforeseen else 0)]
    for side in (PARTY, ENEMIES):
        foes = [greedy] * 3 if has(unforeseen, side) else [greedy, *[scripted] * 9]
        pairings += [Pairing(bit(side), records) for records in foes]
    return pairings


class Study:
    def __init__(self, setup: Setup, start: Weights, seed: int, only_shared: bool = False) -> None:
        """With `only_shared`, it learns only what holds for any combatant."""
        self.setup, self.value, self._only_shared = setup, Value(setup, start), only_shared
        self.value.network["is_shared_only"] = only_shared
        self._episodes, self._states = pinned(Episode), setup.new_states()
        self._episode, self._query = (
            dotted(self._episodes, Episode),
            new_query(STUDY, self._episodes),
        )
        # In a crowd, more decisions pass before an action's result shows.
        self._crowding = max(len(setup.members) / 4, 1) ** 0.5
        self._episode.seed, self._episode.trace_decay = seed, _TRACE_DECAY ** (1 / self._crowding)

    @property
    def decisions(self) -> int:
        """Those that the network has made."""
        return int(self._episode.decisions)

    def play(self, pairing: Pairing, number: int, progress: float) -> None:
        """One fight. As `progress` goes from 0 to 1, it explores less and learns more gently."""
        episode = self._episode
        episode.number, episode.learners, episode.move = number, pairing.learners, NOBODY
        episode.opponents = 0 if pairing.records is None else pairing.records.ctypes.data
        episode.rate = _between(_RATES, progress) * (_SHARED_RATE if self._only_shared else 1)
        episode.exploration = _between(_EXPLORATION, progress) / self._crowding
        while ask(self._states, self.setup.table_array, self.value.agents, self._query):
            assert pairing.decide
            episode.move, episode.target = pairing.decide(Fight.over(self.setup, self._states))

    def run(self, length: float, start: float = 0.0, foes: Array = None) -> None:
        """For so many times the usual length, from a progress of `start`.

        Given the pinned records of its `foes`, each side meets only those.
        """
        kinds = set(self.value.kinds)
        abilities = sum(abilities_of(self.setup, who).bit_count() for who in kinds)
        fights = length * min(_FIGHTS * (abilities + 1), _MOST_FIGHTS)
        trials = length * _WORK / (len(self.setup.members) + 4)
        known = [Pairing(bit(side), foes) for side in (PARTY, ENEMIES)]
        pairings, number = _usual_pairings(self.setup) if foes is None else known, 0
        while (done := max(number / fights, int(self._episode.trials) / trials)) < 1:
            self.play(pairings[number % len(pairings)], number, _between((start, 1), done))
            number += 1
            if done > 0.4 and number % 128 == 0:
                self._drop_idle_moves()

    def _drop_idle_moves(self) -> None:
        """Trying them would be much of a decision's time. An ability is never dropped."""
        kinds, profiles = np.array(self.value.kinds), self.value.network["profiles"][0]
        usage = self._episodes["usage"][0, : len(kinds)]
        plain = [move for move in range(MOVES) if not FIRST_ABILITY <= move < GUARD]
        for who, kind in enumerate(kinds):
            tried, best = (usage[key][kinds == kind].sum(0) for key in ("tried", "best"))
            idle = best + 1 < _RARELY * tried
            profiles["idle_moves"][who] = sum(bit(move) for move in plain if idle[move])


def _between(ends: tuple[float, float], share: float) -> float:
    return ends[0] + share * (ends[1] - ends[0])
