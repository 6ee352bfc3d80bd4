"""Psy's encounters into the engine's tables, and its numbers back into words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..encounter import SIDES, Move
from ..engine.bits import bit
from ..engine.records import fields_of, fill
from ..engine.words import FIRST_ABILITY, HOLD
from ..files.library import Library
from ..files.markup import unmarked, without_bullet
from ..files.posts import MAX_SHEET
from ..ruleset import Ruleset
from ..sheets import ReadLine, SheetReading
from ..table_writer import TableWriter
from ..view import Fighter
from . import engine, records
from .editor import PsyEditor
from .encounter import PsyCombatant, PsyEncounter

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
        fill(tables.house, **{name: getattr(house, name) for name in fields_of(records.House)})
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


class Psy(Ruleset):
    name = "psy"
    encounter = PsyEncounter
    state = records.PsyState
    tables = records.PsyTables
    writer = PsyWriter
    engine = engine
    editor = PsyEditor()

    sheet_labels = ("physical", "mental", "physically", "mentally")

    def describe(self, entry: Any, named: bool = True) -> str:
        from .prose import describe

        return describe(entry, named)

    def read_words(
        self, text: str, shelf: str, library: Library | None = None
    ) -> tuple[ReadLine, ...]:
        from .prose import read_power

        lines = unmarked(text[:MAX_SHEET]) if shelf == "powers" else []
        library = library or Library(self.name)
        read = (read_power(line.number, without_bullet(line.text), library) for line in lines)
        return tuple(read) if shelf == "powers" else super().read_words(text, shelf)

    def read_sheet(
        self,
        text: str,
        source: str = "the sheet",
        library: Library | None = None,
        house: Any = None,
    ) -> SheetReading:
        from .sheets import read_sheet

        return read_sheet(text, source, library or Library(self.name))

    def write_sheet(
        self,
        character: Any,
        style: Any = "plain",
        library: Library | None = None,
        house: Any = None,
        original: str | None = None,
    ) -> str:
        from .sheets import write_sheet

        return write_sheet(character, style, library or Library(self.name), original)

    def moves(self, combatant: PsyCombatant, encounter: PsyEncounter) -> dict[int, Move]:
        powers = [Move("cast", power.name, True) for power in combatant.powers]
        return dict(
            enumerate([Move("hold", "Pass"), Move("attack", "Strength", True), *powers], HOLD)
        )

    def fighter(self, setup: Any, state: Any, who: int, **common: Any) -> PsyFighter:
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

    def after_fight(self, setup: Any, saved: Mapping[str, Any], who: int) -> PsyCombatant:
        member = setup.members[who]
        return member.combatant.changed(injuries=saved["units"][member.id]["injuries"])


RULESET = Psy()
