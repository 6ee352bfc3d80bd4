"""The workings that features are made from."""

from typing import Annotated

from ....rules.encounter import SIDES
from ....rules.engine.records import Record, Row, Wide
from ....rules.limits import MAX_COMBATANTS


class UnitBlows(Record):
    """What one combatant can do and suffer, in HP, as things stand."""

    arms: Wide
    """The damaging moves that it could use on its turn."""
    actions: int
    wait: int
    favourite: int
    """The foe that its best blow is at."""
    mean_blow: float
    offence_share: float
    lethality: float
    danger: float
    danger_soon: float
    focus: float
    focus_soon: float
    risk: float
    """The sum of its foes' chances to drop it with one blow."""
    survival: float
    blows: Annotated[list[float], Row(MAX_COMBATANTS)]
    drops: Annotated[list[float], Row(MAX_COMBATANTS)]


class SideBlows(Record):
    hp: float
    offence: float
    initiative: float
    priority: float
    """The highest, not the sum."""


class BlowEstimates(Record):
    scale: float
    """The mean max HP of those standing."""
    sides: Annotated[list[SideBlows], Row(SIDES)]
    estimates: Annotated[list[UnitBlows], Row(MAX_COMBATANTS)]
