"""Finds a drafted party's edge: the logarithm of what its foes' HP can be multiplied by.

The foes' HP is raised after a few fights that the party leads and lowered after a few that it
trails, so nearly every fight is a close one, however strong or weak the party is.
"""

from collections.abc import Hashable, Sequence
from copy import copy
from functools import cache, lru_cache
from math import exp, log
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ...agents.lineup import Lineup
from ...agents.value.studies import skip_study
from ...rules.encounter import SIDES
from ...rules.errors import InputError
from ...rules.files.document import Document
from ...rules.files.library import Library, ReadContext
from ...rules.registry import RULESETS
from ...rules.setup import Setup
from ..playing import PlayTerms, fighters, max_hp, play
from ..solver.strategies import TACTICIAN, Strategy, StrategyPlayer
from ..workers import Workers
from .drafting import SCENARIOS, DraftedFight, Drafter, ScriptRules

Edges = NDArray[np.float64]
"""One for each draft."""

_REACH, _ROUGH_REACH = log(3.5), log(20)  # how far an edge is followed from its first guess
_ROUND_LIMIT = 40  # well past a long fight, so that healing without end shows
_DICE = ("first", "rough", "again", "screening", "confirming")
_DICE_APART = 2**20  # in fight numbers
_DRAFTS, _FIGHTS = 6, 24  # in each scenario, and of each draft, at an effort of 1
_FEWEST_DRAFTS, _FEWEST_FIGHTS = 3, 12
_ROUGH_FIGHTS = 16
_BATCH = 4  # fights between two changes of HP
_LEAST_LOSS = 0.1  # is added to both shares, since a side may end unhurt
_CLEARLY_BETTER = 0.08  # in lead: what rules have to gain in their trial run to be followed
_KEPT_TRIALS = 12  # whose tables stay written, since that costs more than their fights


class Trial:
    """Drafts, and the rules of which the party follows the best. Equal ones are fought once."""

    def __init__(
        self, drafts: Sequence[DraftedFight], choices: Sequence[ScriptRules] = ((),)
    ) -> None:
        self.drafts, self.choices = drafts, tuple(choices)
        sheets = (who.model_dump_json() for one in drafts for who in (*one.party, *one.enemies))
        self._key = hash((*sheets, *(one[2:] for one in drafts), self.choices))

    def __hash__(self) -> int:
        return self._key

    def __eq__(self, other: object) -> bool:
        return hash(other) == self._key


class _TrialResult(NamedTuple):
    edges: Edges
    rounds: Sequence[float]
    fights: int


class Evaluator:
    def __init__(self, drafter: Drafter, workers: Workers, effort: float) -> None:
        drafter.fighters, drafter.foes = cache(drafter.fighters), cache(drafter.foes)
        self.drafter, self.workers = drafter, workers
        self.drafts = max(round(_DRAFTS * effort**0.5), _FEWEST_DRAFTS)
        self._fights = max(round(_DRAFTS * _FIGHTS * effort / self.drafts), _FEWEST_FIGHTS)
        self._numbers, self._reach = range(self._fights), _REACH
        self._known: dict[tuple[int, range], _TrialResult | InputError] = {}
        self._even: dict[Hashable, list[DraftedFight]] = {}
        self._job = lru_cache(_KEPT_TRIALS)(lambda one: _Job(drafter.library, one, drafter.seed))

    @property
    def fought(self) -> int:
        """With the fights of its copies."""
        return sum(one.fights for one in self._known.values() if isinstance(one, _TrialResult))

    def on_dice(self, name: str, times: float = 1.0) -> Self:
        """A copy with so many times the fights. Dice of two names have nothing in common."""
        other, first = copy(self), _DICE.index(name) * _DICE_APART
        other._numbers = range(first, first + max(round(self._fights * times), _FEWEST_FIGHTS))
        return other

    def drafted(self, scenario: str, levels: tuple[int, ...], role: str) -> list[DraftedFight]:
        """The levels take turns."""
        return [
            self.drafter.draft(SCENARIOS[scenario], levels[number % len(levels)], number, role)
            for number in range(self.drafts)
        ]

    def even(self, scenario: str, levels: tuple[int, ...], role: str) -> list[DraftedFight]:
        if (key := (scenario, levels, role, self.drafts)) not in self._even:
            self._even[key] = self.evened(scenario, Trial(self.drafted(scenario, levels, role)))
        return self._even[key]

    def evened(self, scenario: str, trial: Trial) -> list[DraftedFight]:
        """The trial's drafts, against foes who make a close fight of the scenario's length."""
        rough = self.on_dice("rough", _ROUGH_FIGHTS / self._fights)
        rough._reach, wanted = _ROUGH_REACH, SCENARIOS[scenario].rounds
        [found] = map(_checked, rough._run([trial]))
        return [
            self.drafter.lengthened(draft._replace(edge=edge), wanted / rounds)
            for draft, edge, rounds in zip(trial.drafts, found.edges, found.rounds, strict=True)
        ]

    def edges(self, trials: Sequence[Trial]) -> Edges:
        """By trial and draft. Raises InputError."""
        return np.array([_checked(one).edges for one in self._run(trials)])

    def gains(self, trials: Sequence[Trial]) -> Edges:
        """Of each trial at an even place over the one after it. Raises InputError."""
        edges = self.edges(trials)
        return edges[::2] - edges[1::2]

    def _run(self, trials: Sequence[Trial]) -> list[_TrialResult | InputError]:
        keys = {one: (hash(one), self._numbers) for one in trials}
        jobs = {
            key: self.workers.executor.submit(self._job(one).run, self._numbers, self._reach)
            for one, key in keys.items()
            if key not in self._known
        }
        for key, job in jobs.items():
            try:
                self._known[key] = job.result()
            except InputError as error:
                self._known[key] = error
        return [self._known[keys[one]] for one in trials]


def _checked(found: _TrialResult | InputError) -> _TrialResult:
    if isinstance(found, InputError):
        raise found
    return found


class _Job:
    """Runs on a worker. One on a cluster gets a copy, and writes the tables for that."""

    def __init__(self, library: Library, trial: Trial, seed: int) -> None:
        self.library, self.trial, self.seed = library, trial, seed
        self.setups: list[Setup] = []

    def _written(self) -> list[Setup]:
        sides: list[Any] = [
            {"party": one.party, "enemies": one.enemies} for one in self.trial.drafts
        ]
        data = {"ruleset": self.library.ruleset, "house_rules": {"max_rounds": _ROUND_LIMIT}}
        document = Document(sides[0] | data, "a drafted fight")
        first = RULESETS[self.library.ruleset].encounter.read(document, ReadContext(self.library))
        # Checking costs more than fighting, and the others differ only in what was drafted.
        return [skip_study(Setup(first.model_copy(update=one))) for one in sides]

    def run(self, numbers: range, reach: float) -> _TrialResult:
        """Rules are picked on dice of their own."""
        self.setups = self.setups or self._written()
        drafts, foes = self.trial.drafts, StrategyPlayer(Strategy(TACTICIAN))
        matches = [
            [
                _DraftSeries(Lineup.of_sides(setup, party, foes), draft, self.seed + at)
                for at, (setup, draft) in enumerate(zip(self.setups, drafts, strict=True))
            ]
            for party in (StrategyPlayer(Strategy(TACTICIAN, one)) for one in self.trial.choices)
        ]
        picking = range(numbers.stop, numbers.stop + len(numbers) // 4 * (len(matches) > 1))
        best = matches[0]
        if picking:
            leads = [np.mean([one.lead(one.guess, picking) for one in own]) for own in matches]
            best = matches[int(np.argmax([leads[0] + _CLEARLY_BETTER, *leads[1:]]))]
        edges = np.array([one.edge(numbers, reach) for one in best])
        fights = len(drafts) * (len(numbers) + len(matches) * len(picking))
        return _TrialResult(edges, [one.rounds for one in best], fights)


class _DraftSeries:
    def __init__(self, lineup: Lineup, draft: DraftedFight, seed: int) -> None:
        self.day, self.seed, self.guess = [lineup] * draft.fights, seed, draft.edge
        self.rounds = 1.0
        """Of its latest fights, on average."""
        self.hp = max_hp(lineup.setup)
        self.party, self.enemies = (fighters(lineup.setup, side) for side in SIDES)

    def lead(self, edge: float, numbers: range) -> float:
        """The logarithm of the share of their HP that the enemies lose, over the party's share."""
        tallies, _ = play(self.day, self.seed, numbers, terms=PlayTerms(enemy_hp=exp(edge)))
        self.rounds = (self.rounds + tallies["rounds"].sum() / len(numbers)) / 2
        ours = tallies["day_ends"]["hp_left"][:, self.party].sum() / self.hp[self.party].sum()
        theirs = tallies["units"]["hp_left"][:, self.enemies].sum() / self.hp[self.enemies].sum()
        unmet = len(numbers) * len(self.day) - tallies["outcomes"].sum()
        theirs = (theirs / exp(edge) + unmet) / len(self.day)
        dealt, taken = (max(1 - left / len(numbers), 0) + _LEAST_LOSS for left in (theirs, ours))
        return log(dealt / taken)

    def edge(self, numbers: range, reach: float) -> float:
        """Robbins and Monro's search, with steps that shrink once the lead has changed sign.

        A party loses about as much lead as the edge that is asked of it.
        """
        edge, last, steps = self.guess, 0.0, 1
        for start in range(0, len(numbers), _BATCH):
            lead = self.lead(edge, numbers[start : start + _BATCH])
            steps += steps > 1 or lead * last < 0 or (start > 0 and abs(lead) < 0.25)
            edge, last = min(max(edge + lead / steps, self.guess - reach), self.guess + reach), lead
        return edge
