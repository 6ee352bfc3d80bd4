"""An entry's strength in each kind of fight, and the verdict that follows."""

from collections.abc import Iterable, Sequence
from math import exp, log, sqrt
from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

from ..intervals import CONFIDENCE, Estimate
from ..solver.strategies import ScriptRule
from ..strength import strength
from ..thresholds import FAIR, HARMFUL, TOO_STRONG, TOO_STRONG_SOMEWHERE
from .drafting import (
    BOSS,
    CROWD,
    EVEN,
    SCENARIOS,
    TEAM,
    DraftedFight,
    Drafter,
    ScriptRules,
    ShelfEntry,
)
from .evaluator import Edges, Evaluator, Trial

_CLOSE = log(1.15)  # a strength this near to a line is measured again
_LEAST_SPREAD = 0.01  # since a few drafts that agree prove no exact figure
_BEST_CASES = (EVEN, BOSS, CROWD)


class Measured(NamedTuple):
    strength: Estimate
    """Beside its peer, over all scenarios."""
    adds: Estimate
    """Beside having nothing, in its best case."""
    by_scenario: dict[str, float]
    by_level: dict[int, float]
    peers: tuple[str, ...]
    verdict: str
    """strong, ordinary, weak, useless, harmful or unknown."""
    is_idle: bool
    """Whether its best case went just as it would have without it."""

    @property
    def best_scenario(self) -> str:
        return max(self.by_scenario, key=self.by_scenario.__getitem__)


def mean_of(samples: Edges) -> Estimate:
    """With an interval that allows for the choice of drafts, as well as for the dice."""
    mean, error = float(samples.mean()), float(samples.std(ddof=1)) / sqrt(samples.size)
    spread = float(stdtrit(samples.size - 1, (1 + CONFIDENCE) / 2)) * error + _LEAST_SPREAD
    return Estimate(mean, mean - spread, mean + spread)


def strength_of(gains: Edges) -> Estimate:
    return Estimate(*map(exp, mean_of(gains)))


def equipped(
    drafter: Drafter, drafts: Sequence[DraftedFight], one: ShelfEntry
) -> list[DraftedFight]:
    return [draft.with_each(drafter.given, one, drafter.holders(one)) for draft in drafts]


def gains(
    evaluator: Evaluator,
    candidate: ShelfEntry,
    levels: tuple[int, ...],
    scenarios: Iterable[str] = SCENARIOS,
    like: ShelfEntry | None = None,
) -> Edges:
    """By scenario and draft, the logarithm of its strength. Raises InputError.

    A changed entry is set beside the peer of the one that it is `like`.
    """
    drafter, like = evaluator.drafter, like or candidate
    peer, holders = drafter.peer(like, levels[0]), drafter.holders(like)
    trials = []
    for scenario in scenarios:
        drafts = evaluator.even(scenario, levels, drafter.role(like))
        drafts = [one.with_each(drafter.prepared, like) for one in drafts]
        trials += [_trial(drafter, drafts, held) for held in (candidate, peer)]
    found = evaluator.gains(trials)
    if holders == TEAM:
        return found
    means = found.mean(axis=1, keepdims=True)
    own = np.log([[max(strength(mean, holders / TEAM), 0.1)] for mean in means[:, 0]])
    return own + (found - means) * TEAM / holders * np.exp(means - own)


def measure(evaluator: Evaluator, candidate: ShelfEntry, levels: tuple[int, ...]) -> Measured:
    """Raises InputError."""
    found = gains(evaluator, candidate, levels)
    lines = (
        abs(found.mean()) - log(TOO_STRONG),
        found.mean(axis=1).max() - log(TOO_STRONG_SOMEWHERE),
    )
    if abs(max(lines)) < _CLOSE:
        found = (found + gains(evaluator.on_dice("again"), candidate, levels)) / 2
    overall, means = strength_of(found), np.exp(found.mean(axis=1))
    adds, verdict, is_idle = overall, "ordinary", False
    if overall.low > FAIR and (overall.value >= TOO_STRONG or means.max() >= TOO_STRONG_SOMEWHERE):
        verdict = "strong"
    elif overall.low < FAIR and (best := _best_case(evaluator, candidate, levels)):
        adds, least, is_idle = best
        if adds.value < least:
            verdict = "harmful" if adds.value < HARMFUL and adds.high < 1 else "useless"
        if verdict == "useless" and evaluator.drafter.untried(candidate):
            verdict = "unknown"
    if verdict == "ordinary" and overall.value <= 1 / TOO_STRONG and overall.high < 1 / FAIR:
        verdict = "weak"
    by_level = {level: exp(found[:, at :: len(levels)].mean()) for at, level in enumerate(levels)}
    by_scenario = dict(zip(SCENARIOS, means.tolist(), strict=True))
    peer = evaluator.drafter.peer(candidate, levels[0])
    peers = (peer.name,) if peer else ()
    return Measured(overall, adds, by_scenario, by_level, peers, verdict, is_idle)


def _trial(drafter: Drafter, drafts: Sequence[DraftedFight], held: ShelfEntry | None) -> Trial:
    if held is None:
        return Trial(drafts)
    rules = drafter.ways_to_use(held)
    choices = [_with_oneself(rule) for rule in dict.fromkeys(rules[:1] + rules[1:][-2:])]
    return Trial(equipped(drafter, drafts, held), [(), *choices])


def _with_oneself(rule: ScriptRule) -> ScriptRules:
    """`ally` in a condition leaves out the user."""
    own = rule.condition and rule.condition.replace("ally.", "self.")
    return tuple(dict.fromkeys((rule, rule._replace(condition=own))))


def _best_case(
    evaluator: Evaluator, candidate: ShelfEntry, levels: tuple[int, ...]
) -> tuple[Estimate, float, bool] | None:
    """Its strength there, the least that is of use, and whether it changed nothing at all."""
    drafter, trials, least = evaluator.drafter, [], 1.0
    for scenario in _BEST_CASES:
        drafts = evaluator.drafted(scenario, levels, drafter.role(candidate))
        drafts = [one.with_each(drafter.prepared, candidate) for one in drafts]
        if (case := drafter.best_case(candidate, drafts)) is None:
            return None
        even, least = evaluator.evened(scenario, Trial(case.withheld, case.rules[1:])), case.least
        given = [one._replace(party=own.party) for one, own in zip(even, case.given, strict=True)]
        trials += [Trial(given, case.rules[:1]), Trial(even, case.rules[1:])]
    found = evaluator.gains(trials)
    if found.any() and abs(found.mean() - log(least)) < _CLOSE:
        found = (found + 2 * evaluator.on_dice("again", 2).gains(trials)) / 3
    return strength_of(found), least, not found.any()
