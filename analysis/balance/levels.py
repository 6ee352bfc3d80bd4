"""A monster made stronger or weaker, as the keys of its entry that change."""

from fractions import Fraction
from math import floor
from typing import Any

from ...rules.psy.encounter import DIFFICULTIES, PsyCombatant
from ...rules.tension.combatant import TensionCombatant
from ...rules.tension.house import TensionRules

PSY_RANKS = ("physical", "mental", "powers")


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
            changes[key] = max(_rounded(written * bulk), 1)
    if monster.charges and monster.charges > grown.full_charges(house):
        changes["charges"] = grown.full_charges(house)
    return changes


def ranks_of(monster: PsyCombatant, what: str) -> list[int]:
    """The difficulties, from 1 to 5, behind one of PSY_RANKS."""
    if what == "powers":
        return [power.level for power in monster.powers if not power.undiscovered]
    return [getattr(monster, what)]


def ranked(monster: PsyCombatant, what: str, steps: int) -> dict[str, Any]:
    """Psy has no levels: one of PSY_RANKS moves along the five difficulties."""
    if what != "powers":
        return {what: DIFFICULTIES[getattr(monster, what) + steps - 1].replace("_", " ")}
    powers = [power.as_data() for power in monster.powers]
    for power in powers:
        if not power.get("undiscovered"):
            power["level"] = min(max(power["level"] + steps, 1), len(DIFFICULTIES))
    return {"powers": powers}


def _rounded(value: Fraction) -> int:
    return floor(value + Fraction(1, 2))
