"""Fights that one side cannot lose, and what makes them so."""

from collections.abc import Sequence
from functools import partial, reduce

import numpy as np

from ...rules.encounter import SIDES, Side
from ..editing.numbers import EntryNumber, house_numbers
from ..intervals import Estimate
from ..solver.sampler import CONFIRMING, Sampler
from ..solver.solving import Solved
from ..solver.strategies import ATTACK, Strategy, other
from ..thresholds import FAVOURED, LOPSIDED
from ..wording import percent, the, whose
from . import causes
from .causes import Cause
from .fixes import Evidence, Problem, Test
from .subjects import Subject


def anything_wins(sampler: Sampler, solved: Solved) -> Side | None:
    """The side that wins by only attacking, whichever strategy the other plays."""
    for side in SIDES:
        if solved.rough_score(side) >= LOPSIDED:
            foes = solved.pools[other(side)]
            matchups = [solved.game.matchup(side, Strategy(ATTACK), foe) for foe in foes]
            if min(map(np.mean, sampler.scores(side, matchups, CONFIRMING / 4))) >= LOPSIDED:
                return side
    return None


def find_lopsided(
    sampler: Sampler, solved: Solved, subjects: Sequence[Subject], side: Side, score: Evidence
) -> Problem | None:
    """For a side that scores ONE_SIDED. Short of LOPSIDED, only extra actions are a finding."""
    game = solved.game
    stats = list(causes.of_high_stats(game, side))
    if rules := rules_against(solved, "cliff"):
        single = reduce(lambda data, one: one.set_in(data, one.values[-1]), rules, game.data)
        speed = Cause("SPD (extra actions)", partial(game.edited, single), rules)
        if _main_cause(sampler, solved, side, [speed]):
            summary = f"The fight hangs on the extra actions that double SPD gives: {score.words}."
            speeds = [one.numbers[0] for one in stats if one.numbers[0].key == "stats.spd"]
            return Problem(
                "cliff", speed.name, (side,), score.effect, summary, winning(side), [speeds, rules]
            )
    if score.effect.value < LOPSIDED:
        return None
    flaws = [one for one in subjects if one.side != side and one.what in ("passive", "gear")]
    flaws = [one for one in flaws if not one.is_ordinary]
    made = [*causes.of_the_scene(game), *causes.of_subjects(game, flaws)]
    counts = [one for one in stats if one.numbers[0].key == "count"]
    # Fewer fighters would even out any fight, so that is the last thing to be blamed.
    tiers = (made, [one for one in stats if one not in counts], counts)
    cause = next(filter(None, (_main_cause(sampler, solved, side, tier) for tier in tiers)), None)
    summary = f"The fight is lopsided: {score.words}. "
    summary += f"Most of that comes from {cause.name}." if cause else "No one thing explains it."
    subject = f"{the(side)} ({cause.name})" if cause else the(side)
    numbers = [cause.numbers if cause else (), [number for one in stats for number in one.numbers]]
    return Problem("lopsided", subject, (side,), score.effect, summary, winning(side), numbers)


def rules_against(solved: Solved, kind: str) -> list[EntryNumber]:
    """The house rules that could mend that kind of finding."""
    game = solved.game
    return house_numbers(game.encounter.house_rules, game.knowledge.rules_behind.get(kind, {}))


def winning(side: Side) -> Test:
    def test(sampler: Sampler, solved: Solved) -> Evidence:
        played = sampler.sample(solved.matchup, CONFIRMING)
        return score_of(side, sampler.mean(played.scores(side)))

    return test


def score_of(side: Side, score: Estimate) -> Evidence:
    words = f"{whose(side)} score is {percent(score)} when both sides play well"
    return Evidence(score, score.value - FAVOURED, words)


def _main_cause(
    sampler: Sampler, solved: Solved, side: Side, suspects: Sequence[Cause]
) -> Cause | None:
    """The one without which the fight is nearest to even, if that takes half of the edge away."""
    versions = [(one, game) for one in suspects if (game := one.undone())]
    games = [solved.game, *(game for _, game in versions)]
    matchups = [solved.matchup_in(game) for game in games]
    before, *edges = sampler.edges(side, matchups, CONFIRMING / 6)
    enough = [(abs(edge), at) for at, edge in enumerate(edges) if edge < before / 2 and before > 0]
    return versions[min(enough)[1]][0] if enough else None
