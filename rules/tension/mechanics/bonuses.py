"""Changes to a combatant's numbers, and rolls against them."""

from typing import Annotated

from ...files.model import Bonus, Model, Number, Percent, PercentBonus, Positive, Word, one_of
from ...language.amounts import OrAmount, estimate
from ..words import GRADES, MODIFIABLE, STATS

Stat = Annotated[str, one_of(STATS, "stat")]
Multipliers = dict[Word, Percent]
"""Percentages, by the kind of strike or the target's tag."""


class Check(Model):
    """A feat that is rolled against an ability or a status."""

    stat: Stat
    against: Annotated[int | str, OrAmount(Number, GRADES)]
    """The total that it needs: an amount or a grade."""


class Save(Check):
    halves: bool = False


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


class StrikeBonuses(Model):
    power: Bonus = 0
    accuracy: PercentBonus = 0
    crit: PercentBonus = 0


Change = Annotated[int | str, OrAmount(Bonus)]
PercentChange = Annotated[int | str, OrAmount(PercentBonus)]


class Modifier(Model):
    """Each number may be an amount, which is worked out when it is given and may be below 0."""

    body: Change = 0
    mind: Change = 0
    dex: Change = 0
    wis: Change = 0
    spd: Change = 0
    cha: Change = 0
    armor: Change = 0
    magic_resist: Change = 0
    power: Change = 0
    accuracy: PercentChange = 0
    crit: PercentChange = 0
    evasion: PercentChange = 0
    actions: Change = 0
    turns: Positive = 3
    """How many of the target's turns it lasts."""

    def amounts(self) -> dict[str, int | str]:
        """As they are written."""
        return {name: getattr(self, name) for name in MODIFIABLE if getattr(self, name)}

    def given(self) -> dict[str, int]:
        """With a rough size, which is never 0, for each that has to be worked out."""
        sizes = {name: estimate(amount) for name, amount in self.amounts().items()}
        return {name: round(size) or (-1 if size < 0 else 1) for name, size in sizes.items()}
