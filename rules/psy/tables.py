"""Psy's encounters into the engine's tables, and its numbers back into words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..encounter import SIDES
from ..engine.bits import bit
from ..engine.records import fields_of, fill
from ..engine.words import FIRST_ABILITY
from ..table_writer import TableWriter
from ..view import Fighter
from . import records

FIRST_POWER = FIRST_ABILITY + 1


@dataclass(frozen=True)
class PsyFighter(Fighter):
    """Its `hp` is the harm that it can still take."""

    injuries: int
    scratches: int
    pinned: bool
    uses: Mapping[str, int]
    """What is left of each limited power."""


class PsyWriter(TableWriter):
    def write(self) -> None:
        super().write()
        tables = self.tables
        house: Any = self.encounter.house_rules
        fill(tables.house, **{name: getattr(house, name) for name in fields_of(records.PsyHouse)})
        tables.rolling[:] = [house.rolls in ("both", side) for side in SIDES]
        for who, member in enumerate(self.members):
            character, sheet = member.combatant, tables.sheets[who]
            hp = max(house.out_at - character.injuries * house.injury_harm, 0)
            fill(tables.opening.units[who], max_hp=house.out_at, hp=hp, injuries=character.injuries)
            sheet.physical, sheet.mental = character.physical, character.mental
            sheet.physical_modifier = house.modifier(character.physical)
            sheet.mental_modifier = house.modifier(character.mental)
            sheet.attacks[FIRST_ABILITY].modifier = sheet.physical_modifier
            sheet.attacks[FIRST_ABILITY].pins = house.pins
            usable = bit(FIRST_ABILITY)
            for move, power in enumerate(character.powers, FIRST_POWER):
                force = house.force(character.mental) if power.mental else 0
                sheet.attacks[move].modifier = house.modifier(power.level) + force
                sheet.attacks[move].targets_mind = power.targets == "mind"
                numbers = {key: getattr(power, key) or 0 for key in ("heals", "wards", "uses")}
                fill(sheet.attacks[move], pins=power.pins, **numbers)
                sheet.helping_moves |= bit(move) if power.helps else 0
                sheet.limited_moves |= bit(move) if power.uses else 0
                usable |= 0 if power.undiscovered else bit(move)
            sheet.usable_moves = sheet.forceful_moves = usable
            sheet.hostile_moves = usable & ~sheet.helping_moves


def fighter_at(setup: Any, state: Any, who: int, **common: Any) -> PsyFighter:
    unit, sheet = state["units"][who], setup.table_array["sheets"][0, who]
    powers = enumerate(setup.members[who].combatant.powers, FIRST_POWER)
    return PsyFighter(
        **common,
        stats={name: int(sheet[name]) for name in ("physical", "mental")},
        injuries=int(unit["injuries"]),
        scratches=int(unit["scratches"]),
        pinned=bool(unit["pinned"]),
        uses={one.name: one.uses - int(unit["spent"][at]) for at, one in powers if one.uses},
    )
