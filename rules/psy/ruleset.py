"""Psy's encounters into the engine's tables, and its numbers back into words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..encounter import SIDES, Member, Move
from ..engine.bits import bit
from ..engine.records import fields_of, fill
from ..engine.words import FIRST_ABILITY, HOLD
from ..ruleset import Ruleset
from ..view import Fighter
from . import engine
from .editor import PsyEditor
from .encounter import PsyCombatant, PsyEncounter

FIRST_POWER = FIRST_ABILITY + 1


@dataclass(frozen=True)
class PsyFighter(Fighter):
    """Its `hp` is the harm that it can still take."""

    injuries: int
    scratches: int


class Psy(Ruleset):
    name = "psy"
    encounter = PsyEncounter
    state = engine.PsyState
    tables = engine.PsyTables
    engine = engine
    editor = PsyEditor()

    def moves(self, combatant: PsyCombatant, encounter: PsyEncounter) -> dict[int, Move]:
        powers = [Move("cast", power.name, True) for power in combatant.powers]
        return dict(
            enumerate([Move("hold", "Pass"), Move("attack", "Strength", True), *powers], HOLD)
        )

    def write_tables(
        self, tables: Any, encounter: PsyEncounter, members: Sequence[Member[PsyCombatant]]
    ) -> None:
        house = encounter.house_rules
        fill(tables.house, **{name: getattr(house, name) for name in fields_of(engine.House)})
        tables.rolling[:] = [house.rolls in ("both", side) for side in SIDES]
        for who, member in enumerate(members):
            character, sheet = member.combatant, tables.sheets[who]
            hp = max(house.out_at - character.injuries * house.injury_harm, 0)
            fill(tables.opening.units[who], max_hp=house.out_at, hp=hp, injuries=character.injuries)
            sheet.physical, sheet.mental = character.physical, character.mental
            sheet.physical_modifier = house.modifier(character.physical)
            sheet.mental_modifier = house.modifier(character.mental)
            sheet.attacks[FIRST_ABILITY].modifier = sheet.physical_modifier
            usable = bit(FIRST_ABILITY)
            for move, power in enumerate(character.powers, FIRST_POWER):
                force = house.force(character.mental) if power.mental else 0
                sheet.attacks[move].modifier = house.modifier(power.level) + force
                sheet.attacks[move].targets_mind = power.targets == "mind"
                usable |= 0 if power.undiscovered else bit(move)
            sheet.usable_moves = sheet.forceful_moves = sheet.hostile_moves = usable

    def fighter(self, unit: Any, sheet: Any, setup: Any, who: int, **common: Any) -> PsyFighter:
        return PsyFighter(
            **common,
            stats={name: int(sheet[name]) for name in ("physical", "mental")},
            injuries=int(unit["injuries"]),
            scratches=int(unit["scratches"]),
        )

    def after_fight(
        self, combatant: PsyCombatant, encounter: PsyEncounter, saved: Mapping[str, Any]
    ) -> PsyCombatant:
        return combatant.changed(injuries=saved["injuries"])


RULESET = Psy()
