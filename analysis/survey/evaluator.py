"""Finds a drafted party's edge: the logarithm of what its foes' HP can be multiplied by.

The foes' HP is raised after a few fights that the party leads and lowered after a few that it
trails, so nearly every fight is a close one, however strong or weak the party is.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import as_completed
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count
from math import exp, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...agents.lineup import Lineup
from ...agents.value.studies import skip_study
from ...rules.errors import InputError
from ...rules.files.document import Document
from ...rules.files.library import Library, ReadContext
from ...rules.registry import RULESETS
from ...rules.setup import Setup
from ..playing import Terms, play
from ..solver.strategies import TACTICIAN, Strategy, StrategyPlayer
from ..workers import Workers
from .drafting import SCENARIOS, DraftedFight, Drafter, Rules

Edges = NDArray[np.float64]
"""One for each draft."""

_REACH, _ROUGH_REACH = log(3.5), log(20)  # how far an edge is followed from its first guess
_ROUND_LIMIT = 25
_DICE_APART = 2**20  # fight numbers, between one evaluator and the next
_DRAFTS, _FIGHTS = 6, 24  # in each scenario, and of each draft, at an effort of 1
_FEWEST_DRAFTS, _FEWEST_FIGHTS = 3, 12
_ROUGH_FIGHTS = 16
_BATCH = 4  # fights between two changes of HP
_LEAST_LOSS = 0.1  # is added to both shares, since a side may end unhurt
_SLOPE = 1.0  # about how much lead a party loses for each unit of edge
_CLEARLY_BETTER = 0.08  # in lead: what rules have to gain in their trial run to be followed


class Trial(NamedTuple):
    drafts: Sequence[DraftedFight]
    choices: Sequence[Rules] = ((),)
    """The party follows the best of these."""


class _TrialResult(NamedTuple):
    edges: Edges
    rounds: list[float]
    fights: int


Trials = dict[Hashable, Callable[[], Trial]]


@dataclass
class Evaluator:
    drafter: Drafter
    workers: Workers
    drafts: int
    fights: int
    first_fight: int = 0
    fought: list[int] = field(default_factory=list)
    """The sizes of its jobs so far, and of those of the copies that were made from it."""
    _copies: Iterator[int] = field(default_factory=lambda: count(1))
    _even: dict[Hashable, list[DraftedFight]] = field(default_factory=dict)
    _known: dict[Hashable, Edges | InputError] = field(default_factory=dict)

    @classmethod
    def of_effort(cls, drafter: Drafter, workers: Workers, effort: float) -> "Evaluator":
        drafter.fighters, drafter.foes = cache(drafter.fighters), cache(drafter.foes)
        drafts = max(round(_DRAFTS * effort**0.5), _FEWEST_DRAFTS)
        fights = max(round(_DRAFTS * _FIGHTS * effort / drafts), _FEWEST_FIGHTS)
        return cls(drafter, workers, drafts, fights)

    def afresh(self, times: float = 1.0) -> "Evaluator":
        """With dice that no evaluator has used, and so many times the fights."""
        first, fights = next(self._copies) * _DICE_APART, round(self.fights * times)
        return replace(self, first_fight=first, fights=max(fights, _FEWEST_FIGHTS), _known={})

    def drafted(self, scenario: str, levels: tuple[int, ...], role: str) -> list[DraftedFight]:
        """The levels take turns."""
        return [
            self.drafter.draft(SCENARIOS[scenario], levels[number % len(levels)], number, role)
            for number in range(self.drafts)
        ]

    def evened(
        self, scenario: str, key: Hashable, trial: Callable[[], Trial]
    ) -> list[DraftedFight]:
        """The trial's drafts, against foes who make a close fight of the scenario's length."""
        if (key := (scenario, key)) not in self._even:
            made, first = trial(), _DICE_APART // 2
            numbers = range(first, first + _ROUGH_FIGHTS)
            job = (_fight, self.drafter.library, made, self.drafter.seed, numbers, _ROUGH_REACH)
            found = self.workers.executor.submit(*job).result()
            self.fought.append(found.fights)
            self._even[key] = [
                self.drafter.lengthened(
                    draft._replace(edge=edge), SCENARIOS[scenario].rounds / rounds
                )
                for draft, edge, rounds in zip(made.drafts, found.edges, found.rounds, strict=True)
            ]
        return self._even[key]

    def run(self, trials: Trials) -> list[Edges | InputError]:
        """A trial is fought once for each key. An error stands for one that cannot be fought."""
        jobs = {}
        numbers = range(self.first_fight, self.first_fight + self.fights)
        try:
            for key in (key for key in trials if key not in self._known):
                arguments = (self.drafter.library, trials[key](), self.drafter.seed, numbers)
                jobs[self.workers.executor.submit(_fight, *arguments)] = key
            for job in as_completed(jobs):
                try:
                    self._known[jobs[job]] = job.result().edges
                    self.fought.append(job.result().fights)
                except InputError as error:
                    self._known[jobs[job]] = error
        finally:
            for job in jobs:
                job.cancel()
        return [self._known[key] for key in trials]

    def edges(self, trials: Trials) -> list[Edges]:
        """As `run`, but it raises the error."""
        found = self.run(trials)
        for one in found:
            if isinstance(one, InputError):
                raise one
        return [one for one in found if not isinstance(one, InputError)]


def _fight(
    library: Library, trial: Trial, seed: int, numbers: range, reach: float = _REACH
) -> _TrialResult:
    """Runs on a worker. Rules are picked on dice of their own."""
    data = {"party": trial.drafts[0].party, "enemies": trial.drafts[0].fights[0]}
    data |= {"ruleset": library.ruleset, "house_rules": {"max_rounds": _ROUND_LIMIT}}
    foes = StrategyPlayer(Strategy(TACTICIAN))
    document = Document(data, "a drafted fight")
    first = RULESETS[library.ruleset].encounter.read(document, ReadContext(library))
    # Checking costs more than fighting, and the others differ only in what was drafted.
    days = [
        [
            skip_study(Setup(first.model_copy(update={"party": one.party, "enemies": enemies})))
            for enemies in one.fights
        ]
        for one in trial.drafts
    ]
    matches = [
        [
            _Match([Lineup.of_sides(setup, party, foes) for setup in day], seed + at, one.edge)
            for at, (day, one) in enumerate(zip(days, trial.drafts, strict=True))
        ]
        for party in (StrategyPlayer(Strategy(TACTICIAN, rules)) for rules in trial.choices)
    ]
    best, trial_run = 0, range(numbers.stop, numbers.stop + len(numbers) // 4 * (len(matches) > 1))
    if trial_run:
        leads = [np.mean([one.lead(one.guess, trial_run) for one in own]) for own in matches]
        best = int(np.argmax([leads[0] + _CLEARLY_BETTER, *leads[1:]]))
    fought = len(trial.drafts) * (len(numbers) + len(matches) * len(trial_run))
    edges = np.array([one.edge(numbers, reach) for one in matches[best]])
    return _TrialResult(edges, [one.rounds for one in matches[best]], fought)


class _Match:
    def __init__(self, day: Sequence[Lineup], seed: int, guess: float) -> None:
        self.day, self.seed, self.guess = day, seed, guess
        self.rounds = 1.0
        """Of its latest fights, on average."""
        self.hp = np.array([one.setup.table_array["opening"]["units"]["max_hp"][0] for one in day])
        self.party, self.enemies = np.zeros((2, *self.hp.shape), bool)
        for at, lineup in enumerate(day):
            for who, member in enumerate(lineup.setup.members):
                own = self.party if member.side == "party" else self.enemies
                own[at, who] = not member.summoner

    def lead(self, edge: float, numbers: range) -> float:
        """The logarithm of the share of their HP that the enemies lose, over the party's share."""
        tallies, _ = play(self.day, self.seed, numbers, terms=Terms(enemy_hp=exp(edge)))
        self.rounds = (self.rounds + tallies["rounds"].sum() / len(numbers)) / 2
        ours = tallies["day_ends"]["hp_left"][self.party].sum() / self.hp[0][self.party[0]].sum()
        full = (self.hp * self.enemies).sum(axis=1) * exp(edge)
        unmet = (len(numbers) - tallies["outcomes"].sum(axis=1)) @ full
        theirs = (tallies["units"]["hp_left"][self.enemies].sum() + unmet) / full.sum()
        dealt, taken = (max(1 - left / len(numbers), 0) + _LEAST_LOSS for left in (theirs, ours))
        return log(dealt / taken)

    def edge(self, numbers: range, reach: float) -> float:
        """Robbins and Monro's search, with steps that shrink once the lead has changed sign."""
        edge, last, steps = self.guess, 0.0, 1
        for start in range(0, len(numbers), _BATCH):
            lead = self.lead(edge, numbers[start : start + _BATCH])
            steps += steps > 1 or lead * last < 0 or (start > 0 and abs(lead) < 0.25)
            edge = min(max(edge + lead / _SLOPE / steps, self.guess - reach), self.guess + reach)
            last = lead
        return edge
