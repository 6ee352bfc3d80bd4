"""A monster of Tension made stronger or weaker, as the keys of its entry that change."""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import floor
from typing import Any

from ...rules.language.amounts import estimate
from ...rules.tension.characters.experience import threat_rank
from ...rules.tension.characters.heroes import MAX_LEVEL
from ...rules.tension.combatant import TensionCombatant
from ...rules.tension.house import TensionRules
from .levels import FINE, Levels, LevelScale, Threat


class TensionLevels(Levels):
    def scales(self, enemy: TensionCombatant) -> Iterator[LevelScale]:
        yield LevelScale("level", 1 - enemy.level, max(MAX_LEVEL - enemy.level, 0))
        yield LevelScale(FINE, -3, 3)

    def keys(self, enemy: TensionCombatant, steps: dict[str, int], house: Any) -> dict[str, Any]:
        levels, quarters = steps.get("level", 0), steps.get(FINE, 0)
        return levelled(enemy, levels, house, quarters) if levels or quarters else {}

    def in_words(self, enemy: TensionCombatant, keys: dict[str, Any]) -> Iterator[str]:
        if "level" in keys:
            yield f"level {keys['level']} instead of {enemy.level}"

    def threats(self, encounter: Any) -> list[Threat]:
        levels = [one.level for one in encounter.party for _ in range(one.count)]
        house = encounter.house_rules
        return [
            Threat(foe.name, foe.count, foe.level, threat_rank(foe.level, levels, house))
            for foe in encounter.enemies
        ]


LEVELS = TensionLevels()


def levelled(
    monster: TensionCombatant, levels: int, house: TensionRules, quarters: int = 0
) -> dict[str, Any]:
    """It gains, or gives back, what a character does on average in so many levels.

    Each stat moves by the mean of the level die, and the level's points are shared in proportion
    to the stats that it has. Levels give no armor, gear or abilities, so those stay. `quarters`
    of a level move the stats further, but not the level itself.
    """
    before = dict(monster.stats)
    die, total = Fraction(house.level_die + 1, 2), max(sum(before.values()), 1)
    stats: dict[str, int] = {}
    for stat, value in before.items():
        gain = Fraction(4 * levels + quarters, 4) * (
            die + Fraction(house.level_points * value, total)
        )
        stats[stat] = max(_rounded(value + gain), min(value, 1))
    changes: dict[str, Any] = {"level": monster.level + levels} if levels else {}
    changes["stats"] = stats
    grown = monster.model_copy(update={"stats": monster.stats.model_copy(update=stats)})
    # HP that is written out keeps its proportion to Body.
    bulk = Fraction(max(grown.attribute("body"), 1), max(monster.attribute("body"), 1))
    for key in ("max_hp", "hp"):
        if written := getattr(monster, key):
            changes[key] = _scaled(written, bulk)
    if monster.charges and monster.charges > grown.full_charges(house):
        changes["charges"] = grown.full_charges(house)
    return changes


def _scaled(hp: int | str, times: Fraction) -> int | str:
    """Dice stay as they are, and the number that is added to them moves their mean."""
    if isinstance(hp, int):
        return max(_rounded(hp * times), 1)
    dice = re.sub(r" ?[+-] ?\d+$", "", hp)
    added = _rounded(Fraction(estimate(hp)) * times - Fraction(estimate(dice)))
    return f"{dice} {'-' if added < 0 else '+'} {abs(added)}" if added else dice


def _rounded(value: Fraction) -> int:
    return floor(value + Fraction(1, 2))
