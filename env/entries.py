"""The flat observation's entries: a scene, a figure for each combatant, the observer's abilities.

These records lie over the observation's floats, so their fields are its entries and their names.
An entry's meaning never changes within a version of the environment.
"""

from dataclasses import dataclass
from typing import Annotated, Any

from ..rules.engine.records import Record, Row, fields_of, mark_of, unpack
from ..rules.tension.words import ATTRIBUTES, STATUSES

LIMIT = 100.0
"""No entry is further from 0."""


@dataclass(frozen=True)
class Per:
    """The entry is the game's number divided by this."""

    unit: int


class Scene(Record):
    enemies: float
    round_number: Annotated[float, Per(50)]
    round_limit: Annotated[float, Per(50)]
    time_used: float
    actions_left: Annotated[float, Per(2)]


class Figure(Record):
    side: float
    standing: float
    down: float
    hp: Annotated[float, Per(100)]
    hp_share: float
    has_turn: float
    yet_to_act: float


class TensionScene(Scene):
    actions_used: Annotated[float, Per(2)]
    reacting: float
    striking: float
    strike_power: Annotated[float, Per(20)]
    narrow: Annotated[float, Per(2)]


class TensionFigure(Figure):
    stats: Annotated[list[float], Row(ATTRIBUTES), Per(20)]
    weapon_power: Annotated[float, Per(20)]
    tension: Annotated[float, Per(4)]
    charges: Annotated[float, Per(10)]
    held: Annotated[float, Per(2)]
    blocking: float
    evading: float
    guarding: float
    guarded: float
    targeted: float
    hidden: float
    cover: Annotated[float, Per(20)]
    hazard: float
    statuses: Annotated[list[float], Row(STATUSES), Per(3)]


class TensionAbility(Record):
    uses: Annotated[float, Per(5)]
    cost: Annotated[float, Per(10)]
    power: Annotated[float, Per(20)]
    accuracy: Annotated[float, Per(100)]
    magical: float
    area: float
    hostile: float
    heals: float
    has_effects: float
    interrupt: float
    wielded: float


class PsyFigure(Figure):
    hp: Annotated[float, Per(10)]
    physical: Annotated[float, Per(10)]
    mental: Annotated[float, Per(10)]
    injuries: Annotated[float, Per(4)]
    scratches: Annotated[float, Per(4)]


class PsyAbility(Record):
    usable: float
    modifier: Annotated[float, Per(5)]
    targets_mind: float


PARTS: dict[str, tuple[type[Record], ...]] = {
    "tension": (TensionScene, TensionFigure, TensionAbility),
    "psy": (Scene, PsyFigure, PsyAbility),
}


def entries_of(part: type[Record]) -> dict[str, int]:
    """Each entry's name and unit, in order."""
    entries: dict[str, int] = {}
    for name, hint in fields_of(part).items():
        marks = unpack(hint)[1]
        row: Any = mark_of(marks, Row)
        per = mark_of(marks, Per)
        entries |= dict.fromkeys(row.entries if row else [name], per.unit if per else 1)
    return entries


def entry_count(ruleset: str, combatants: int, abilities: int) -> int:
    scene, figure, ability = (len(entries_of(part)) for part in PARTS[ruleset])
    return scene + figure * combatants + ability * abilities
