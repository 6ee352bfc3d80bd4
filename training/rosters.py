"""Generated encounters to train on and to evaluate with. None has a seed kept for tests."""

from typing import Any

from ..rules.encounter import Encounter
from ..rules.generators import KINDS, generate_homemade
from ..rules.registry import RULESETS
from ..rules.seeds import TRAINING_SEEDS, TUNING_SEEDS, Chance

TUNING_ROSTERS = 48
_MIX = ("mirror",) * 4 + ("uneven",) * 2 + ("boss",) * 2 + ("goal",) * 2


def training_rosters(ruleset: str, count: int, seed: int, homemade: float) -> list[Encounter[Any]]:
    """Plain ones come from the ruleset's own part, if it has one. Each seed gives others."""
    chance, part = Chance(f"training {seed}"), RULESETS[ruleset].part("foecraft.training")
    return [
        part.training_roster(chance)
        if part and at >= homemade * count
        else generate_homemade(chance.pick(TRAINING_SEEDS), chance.pick(_MIX), ruleset)
        for at in range(count)
    ]


def tuning_rosters(ruleset: str, homemade: float) -> list[Encounter[Any]]:
    """No run trains on these."""
    part = RULESETS[ruleset].part("foecraft.training")
    return [
        part.tuning_roster(TUNING_SEEDS[at])
        if part and at >= homemade * TUNING_ROSTERS
        else generate_homemade(TUNING_SEEDS[at], KINDS[at // 4 % len(KINDS)], ruleset)
        for at in range(TUNING_ROSTERS)
    ]
