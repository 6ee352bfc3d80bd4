"""Fights the drafts of a survey. Every version of a draft has the same dice and handicaps."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from concurrent.futures import as_completed
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count
from math import exp, sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...agents.lineup import Lineup
from ...rules.encounter import SIDES
from ...rules.errors import InputError
from ...rules.files.document import Document
from ...rules.files.library import Library, Reading
from ...rules.registry import RULESETS
from ...rules.setup import Setup
from ..knowledge import knowledge_of
from ..matches import SCORES
from ..playing import Terms, play
from ..solver.strategies import TACTICIAN, Follower, Order, Strategy, command
from ..strength import HANDICAP, edges, strength
from ..workers import Workers
from .drafting import TEAM, Candidate, Draft, Drafter

Edges = NDArray[np.float64]
"""One for each draft."""
Plan = tuple[Order, ...]
"""Rules that the party follows, before it plays as the tactician would."""

_KINDS = {"spells": "cast", "powers": "cast", "skills": "skill", "items": "item"}
_MOST_PLANS = 4
_DICE_APART = 2**20  # fight numbers, between one bench and the next
_DRAFTS, _FIGHTS = 6, 240  # at each level, and of each draft, at an effort of 1
_FEWEST_DRAFTS, _FEWEST_FIGHTS = 3, 40
_CLEARLY_BETTER = 0.03  # in edge: what a plan has to gain in the trial run to be taken up


class Trial(NamedTuple):
    """Some drafts, and the plans among which the party picks the best."""

    drafts: Sequence[Draft]
    plans: Sequence[Plan] = ((),)


@dataclass
class Bench:
    drafter: Drafter
    workers: Workers
    drafts: int
    fights: int
    first_fight: int = 0
    fought: list[int] = field(default_factory=list)
    """The sizes of its jobs so far, and of those of the benches that were made from it."""
    _benches: Iterator[int] = field(default_factory=lambda: count(1))
    _even: dict[tuple[int, str], list[Draft]] = field(default_factory=dict)
    _bases: dict[Hashable, Hashable] = field(default_factory=dict)
    _known: dict[Hashable, Edges | InputError] = field(default_factory=dict)

    @classmethod
    def of_effort(cls, drafter: Drafter, workers: Workers, effort: float) -> "Bench":
        drafter.draft = cache(drafter.draft)
        drafts = max(round(_DRAFTS * sqrt(effort)), _FEWEST_DRAFTS)
        return cls(drafter, workers, drafts, max(round(_FIGHTS * sqrt(effort)), _FEWEST_FIGHTS))

    def hurried(self) -> "Bench":
        """For screening. Nothing measured so is reported."""
        drafts, fights = max(self.drafts // 2, _FEWEST_DRAFTS), self.fights // 2
        even = {key: teams[:drafts] for key, teams in self._even.items()}
        return replace(self.afresh(), drafts=drafts, fights=fights, _even=even)

    def afresh(self) -> "Bench":
        """With dice that no bench has used."""
        return replace(self, first_fight=next(self._benches) * _DICE_APART, _bases={}, _known={})

    def teams(self, level: int, role: str = "") -> list[Draft]:
        """Every other one is a fighter short on each side, since three can drop one at a blow."""
        drafts = (self.drafter.draft(level, number, role) for number in range(self.drafts))
        return [Draft(one.party[at % 2 :], one.enemies[at % 2 :]) for at, one in enumerate(drafts)]

    def even_teams(self, level: int, role: str) -> list[Draft]:
        """A party that wins at nearly every handicap already could not show what it gains."""
        if (level, role) not in self._even:
            [leads] = self.edges(
                [("as drafted", level, role)], lambda _: Trial(self.teams(level, role))
            )
            if isinstance(leads, InputError):
                raise leads
            pairs = zip(self.teams(level, role), leads.tolist(), strict=True)
            self._even[level, role] = [draft._replace(lead=lead) for draft, lead in pairs]
        return self._even[level, role]

    def equipped(self, drafts: Sequence[Draft], candidate: Candidate) -> list[Draft]:
        given, holders = self.drafter.given, self.drafter.holders(candidate)
        return [
            draft._replace(
                party=(
                    *(given(one, candidate) for one in draft.party[:holders]),
                    *draft.party[holders:],
                )
            )
            for draft in drafts
        ]

    def edges(
        self, keys: Sequence[Hashable], trial: Callable[[Any], Trial]
    ) -> list[Edges | InputError]:
        """The party's, in the trial for each key. An error stands for one that cannot be fought."""
        jobs = {}
        numbers = range(self.first_fight, self.first_fight + self.fights)
        try:
            for key in dict.fromkeys(key for key in keys if key not in self._known):
                made = trial(key)
                trial_runs = len(made.plans) * (self.fights // 4) * (len(made.plans) > 1)
                self.fought.append(len(made.drafts) * (self.fights + trial_runs))
                arguments = (self.drafter.library, made, self.drafter.seed, numbers)
                jobs[self.workers.executor.submit(_fight, *arguments)] = key
            for job in as_completed(jobs):
                self._known[jobs[job]] = job.result()
        finally:
            for job in jobs:
                job.cancel()
        return [self._known[key] for key in keys]

    def gains(self, wanted: Iterable[tuple[Candidate, int]]) -> list[Edges | InputError]:
        """For each candidate and level, the logarithm of its strength beside having nothing."""
        asked = [(candidate, level, (*candidate.key, level)) for candidate, level in wanted]
        trials: dict[Hashable, Trial] = {}
        for candidate, level, key in asked:
            if key not in self._bases:
                bare = self._emptied(candidate, level)
                # Many candidates leave the same holders behind, and those fight only once.
                self._bases[key] = tuple(one.model_dump_json() for d in bare for one in d.party)
                trials[self._bases[key]] = Trial(bare)
                trials[key] = Trial(self.equipped(bare, candidate), self.plans(candidate))
        self.edges(list(trials), trials.__getitem__)
        return [
            self._gain(candidate, self._known[key], self._known[self._bases[key]])
            for candidate, _, key in asked
        ]

    def plans(self, candidate: Candidate) -> list[Plan]:
        """The tactician may misjudge a new ability, so its holder also tries it by rule."""
        kind, entry = _KINDS.get(candidate.shelf), candidate.entry
        if kind is None and getattr(entry, "ability", None):
            kind, entry = "equipment", entry.ability
        if kind is None:
            return [()]
        aimed = getattr(entry, "aim", "foe") not in ("self", "foes", "allies")
        knowledge = knowledge_of(self.drafter.library.ruleset)
        occasions = list(dict.fromkeys(knowledge.occasions(entry, aimed, ["weakest foe"])))
        rules = [(Order(command(kind, entry.name), *when),) for when in occasions]
        return [(), *rules[1 - _MOST_PLANS :]]

    def _emptied(self, candidate: Candidate, level: int) -> list[Draft]:
        return [
            draft._replace(party=tuple(self.drafter.emptied(one, candidate) for one in draft.party))
            for draft in self.even_teams(level, self.drafter.role(candidate))
        ]

    def _gain(
        self, candidate: Candidate, own: Edges | InputError, base: Edges | InputError
    ) -> Edges | InputError:
        if isinstance(own, InputError) or isinstance(base, InputError):
            return own if isinstance(own, InputError) else base
        if candidate.shelf in _KINDS and own.mean() < base.mean():
            return 0 * own  # an ability can always be left unused
        if self.drafter.holders(candidate) == TEAM:
            return own - base
        shares = [1 / len(draft.party) for draft in self.teams(1)]
        return np.log([max(strength(*pair), 0.1) for pair in zip(own - base, shares, strict=True)])


def _sides(draft: Draft) -> dict[str, Any]:
    return {"party": draft.party, "enemies": draft.enemies}


def _even_out(setup: Setup, lead: float) -> None:
    units = setup.table_array["opening"]["units"][0]
    for side, factor in zip(SIDES, (exp(-lead / 2), exp(lead / 2)), strict=True):
        for key in ("hp", "max_hp"):
            units[key][setup.places(side)] = np.ceil(factor * units[key][setup.places(side)])


def _fight(library: Library, trial: Trial, seed: int, numbers: range) -> Edges | InputError:
    """Runs on a worker. The plan is picked on other dice than those that measure it."""
    kind, plain = RULESETS[library.ruleset].encounter, Follower(Strategy(TACTICIAN))
    try:
        data = _sides(trial.drafts[0]) | {"ruleset": library.ruleset}
        first = kind.read(Document(data, "a drafted fight"), Reading(library))
    except InputError as error:
        return error
    # Checking costs more than fighting, and the others differ only in what was drafted.
    setups = [Setup(first.model_copy(update=_sides(draft))) for draft in trial.drafts]
    for setup, draft in zip(setups, trial.drafts, strict=True):
        _even_out(setup, draft.lead)

    def measure(plan: Plan, numbers: range) -> Edges:
        party = Follower(Strategy(TACTICIAN, plan))
        lineups = [Lineup.of_sides(setup, party, plain) for setup in setups]
        runs = [
            play([one], seed + at, numbers, None, Terms(HANDICAP))[1]
            for at, one in enumerate(lineups)
        ]
        return edges(SCORES["party"][np.array(runs)]).mean(axis=1)

    best = trial.plans[0]
    if len(trial.plans) > 1:
        trial_run = range(numbers.stop, numbers.stop + len(numbers) // 4)
        merits = {
            one: measure(one, trial_run).mean() - _CLEARLY_BETTER * bool(one) for one in trial.plans
        }
        best = max(merits, key=lambda one: merits[one])
    return measure(best, numbers)
