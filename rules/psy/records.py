"""Psy's records: the state that changes, and the tables that do not."""

# pyright: reportIncompatibleVariableOverride=false

from typing import Annotated

from ..encounter import SIDES
from ..engine import state as shared
from ..engine.records import Record, Row, Short, Wide
from ..limits import MAX_ABILITIES, MAX_COMBATANTS


class PsyUnit(shared.Unit):
    """Its `hp` is the harm that it can still take."""

    injuries: int
    scratches: int
    pinned: bool
    spent: Annotated[list[Short], Row(MAX_ABILITIES + 1), "by move"]


class PsyState(shared.State):
    units: Annotated[list[PsyUnit], Row(MAX_COMBATANTS), "by id"]


class Attack(Record):
    modifier: int
    heals: int
    wards: int
    uses: int
    """0 for no limit."""
    targets_mind: bool
    pins: bool


class PsySheet(shared.SheetRecord):
    usable_moves: Wide
    helping_moves: Wide
    limited_moves: Wide
    physical: int
    mental: int
    physical_modifier: int
    mental_modifier: int
    attacks: Annotated[list[Attack], Row(MAX_ABILITIES + 1)]
    """By move."""


class PsyHouse(Record):
    natural_injury: bool
    hit_on: int
    scratch_on: int
    dodge_on: int
    injury_harm: int
    scratch_harm: int


class PsyTables(shared.EncounterTables):
    opening: PsyState
    sheets: Annotated[list[PsySheet], Row(MAX_COMBATANTS)]
    house: PsyHouse
    rolling: Annotated[list[int], Row(SIDES)]
