"""Learning an encounter's value by playing it."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

import numpy as np

from ...rules.encounter import SIDES
from ...rules.engine.bits import bit
from ...rules.engine.records import NOBODY, Array, dotted, fill
from ...rules.engine.words import ENEMIES, FIRST_ABILITY, GUARD, MOVES, PARTY
from ...rules.fight import Fight
from ...rules.setup import Setup
from ..choosing import STUDY
from ..memory import pinned
from ..moves import abilities_of
from ..queries import ask, new_query
from ..records import GREEDY, SCRIPT, AgentRecords
from ..script import write_rules
from .self_play import Episodes
from .value import Value
from .weights import Weights

BOTH = bit(PARTY) | bit(ENEMIES)
_FIGHTS, _MOST_FIGHTS = 1_500, 9_000  # for each ability and one more, and in all
_WORK = 9_000_000
"""A study stops sooner once its trials come to this, over 4 more than its combatants up to 8."""
_STAGES = 25  # of a usual study, each with one rate of learning and of exploration
_RATES, _EXPLORATION = (0.11, 0.005), (0.27, 0.02)  # at the start, and at the end
_SHARED_RATE = 2.0  # times that, where the weights must suit every encounter
_TRACE_DECAY = 0.6  # for each decision among four combatants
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


def faces_a_script(setup: Setup, side: int) -> bool:
    """Whether all its foes have tactics that leave them no choice of target."""
    tactics = [one.combatant.tactics for one in setup.members if one.side != SIDES[side]]
    return all(own and all(rule.target for rule in own) for own in tactics)


def _usual_pairings(setup: Setup) -> list[Pairing]:
    """A side expects its foes to follow tactics that leave them no choice.

    Other foes it meets as greedy, as true to any tactics of theirs, and as playing like itself.
    """
    greedy, scripted = plain_records(setup, False), plain_records(setup, True)
    pairings, unforeseen = [], 0
    for side in (PARTY, ENEMIES):
        has_tactics = any(one.combatant.tactics for one in setup.members if one.side != SIDES[side])
        if faces_a_script(setup, side):
            foes = [greedy] + [scripted] * 12
        else:
            foes, unforeseen = [greedy] * 3 + [scripted] * 3 * has_tactics, unforeseen | bit(side)
        pairings += [Pairing(bit(side), records) for records in foes]
    return [Pairing(unforeseen), *pairings] if unforeseen else pairings


class Study:
    def __init__(self, setup: Setup, start: Weights, seed: int, only_shared: bool = False) -> None:
        """With `only_shared`, it learns only what holds for any combatant."""
        self.setup, self.value = setup, Value(setup, start)
        self.value.network["is_shared_only"] = only_shared
        self._episodes, self._states = pinned(Episodes), setup.new_states()
        self._episode, self._query = (
            dotted(self._episodes, Episodes),
            new_query(STUDY, self._episodes),
        )
        # In a crowd, more decisions pass before an action's result shows. Each is also worth less,
        # so the noise of large steps in learning would drown it.
        self._crowding = max(len(setup.members) / 4, 1) ** 0.5
        self._episode.seed, self._episode.trace_decay = seed, _TRACE_DECAY ** (1 / self._crowding)
        self._rate = (_SHARED_RATE if only_shared else 1) / self._crowding**2

    @property
    def decisions(self) -> int:
        """Those that the network has made."""
        return int(self._episode.decisions)

    def play(
        self, pairings: Sequence[Pairing], numbers: range, progress: float, trials: int = 2**62
    ) -> None:
        """As `progress` goes from 0 to 1, it explores less and learns more gently.

        It stops early once the study has made so many `trials`.
        """
        episode = self._episode
        episode.number, episode.stop, episode.most_trials = numbers.start, numbers.stop, trials
        episode.move, episode.pairing_count = NOBODY, len(pairings)
        for record, (learners, records, _) in zip(episode.pairings, pairings, strict=False):
            fill(record, learners=learners, opponents=0 if records is None else records.ctypes.data)
        episode.rate = _between(_RATES, progress) * self._rate
        episode.exploration = _between(_EXPLORATION, progress) / self._crowding
        while ask(self._states, self.setup.table_array, self.value.agents, self._query):
            decide = pairings[episode.number % len(pairings)].decide
            assert decide
            episode.move, episode.target = decide(Fight.over(self.setup, self._states))

    def run(self, length: float, start: float = 0.0, foes: Array = None) -> None:
        """For so many times the usual length, from a progress of `start`.

        Given the pinned records of its `foes`, each side meets only those.
        """
        kinds = set(self.value.kinds)
        abilities = sum(abilities_of(self.setup, who).bit_count() for who in kinds)
        fights = length * min(_FIGHTS * (abilities + 1), _MOST_FIGHTS)
        trials = length * _WORK / (min(len(self.setup.members), 8) + 4)
        known = [Pairing(bit(side), foes) for side in (PARTY, ENEMIES)]
        pairings, episode = _usual_pairings(self.setup) if foes is None else known, self._episode
        stages = _STAGES * length
        while (done := max(episode.number / fights, episode.trials / trials)) < 1:
            numbers = range(episode.number, episode.number + ceil(fights / stages))
            most = episode.trials + ceil(trials / stages)
            self.play(pairings, numbers, _between((start, 1), done), most)
            if done > 0.4:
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
