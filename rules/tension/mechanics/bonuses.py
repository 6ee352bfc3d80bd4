"""Changes to a combatant's numbers."""

from typing import Annotated

from ...files.model import AnyPercent, Bonus, Model, PercentBonus, Positive, Word, one_of
from ..words import MODIFIABLE, STATS

Stat = Annotated[str, one_of(STATS, "stat")]
Multipliers = dict[Word, AnyPercent]
"""Percentages, by the kind of strike or the target's tag."""


class Bonuses(Model):
    body: Bonus = 0
    mind: Bonus = 0
    dex: Bonus = 0
    wis: Bonus = 0
    spd: Bonus = 0
    cha: Bonus = 0
    armor: Bonus = 0
    magic_resist: Bonus = 0
    power: Bonus = 0
    accuracy: PercentBonus = 0
    crit: PercentBonus = 0
    evasion: PercentBonus = 0
    """Accuracy that strikes at it lose."""
    actions: Bonus = 0
    """Added to its actions in a turn, if it has any."""

    def given(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in MODIFIABLE if getattr(self, name)}


class Modifier(Bonuses):
    turns: Positive = 3
    """How many of the target's turns it lasts."""
