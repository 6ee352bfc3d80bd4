"""Generated encounters to train on and to be scored on. Each is fixed by its seed."""

from collections.abc import Sequence
from typing import Any

from ..rules.encounter import Encounter
from ..rules.generators import KINDS, generate_homemade
from ..rules.registry import RULESETS

PLAIN, MECHANICS = SUITES = ("plain", "mechanics")


def suites_of(ruleset: str) -> tuple[str, ...]:
    """Plain rosters come from the ruleset's own part of this package, if it has one."""
    return SUITES if RULESETS[ruleset].part(str(__package__)) else (MECHANICS,)


def roster(ruleset: str, suite: str, seed: int) -> Encounter[Any]:
    """Four seeds in a row give the four sizes of one kind, and then the kind changes."""
    part = RULESETS[ruleset].part(str(__package__))
    if part and suite == PLAIN:
        return part.plain_roster(seed)
    return generate_homemade(seed, KINDS[seed // 4 % len(KINDS)], ruleset)


def mixed_rosters(
    ruleset: str, seeds: Sequence[int], count: int, homemade: float
) -> list[Encounter[Any]]:
    """That share has mechanics and the rest are plain. Both take the first of the seeds."""
    with_mechanics = round(count * homemade) if PLAIN in suites_of(ruleset) else count
    counts = {PLAIN: count - with_mechanics, MECHANICS: with_mechanics}
    return [roster(ruleset, suite, seed) for suite in SUITES for seed in seeds[: counts[suite]]]
