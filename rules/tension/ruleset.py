"""Tension's numbers in the game's words."""

from collections.abc import Mapping
from typing import Any

from ..encounter import Move
from ..engine import words
from ..files.library import Library
from ..ruleset import Ruleset
from ..sheets import ReadLine, SheetReading
from ..view import Fighter, StatusChance
from .aftermath import after_fight
from .combatant import TensionCombatant
from .editor import TensionEditor
from .encounter import TensionEncounter
from .engine import interface, records, state
from .fighter import chances_of, fighter_at
from .house import STANDARD
from .tables.encounter import TensionWriter


class Tension(Ruleset):
    name = "tension"
    encounter = TensionEncounter
    tables = records.TensionTables
    state = state.TensionState
    writer = TensionWriter
    engine = interface
    editor = TensionEditor()

    sheet_labels = ("body", "mind", "dex", "wis", "spd", "cha")

    def may_be_a_rule(self, note: str) -> bool:
        from .characters.sheets.layout import may_be_a_rule

        return may_be_a_rule(note)

    def describe(self, entry: Any, named: bool = True) -> str:
        from .prose.describing import describe

        return describe(entry, named)

    def read_words(
        self, text: str, shelf: str, library: Library | None = None
    ) -> tuple[ReadLine, ...]:
        from .prose.reading import read_words

        return read_words(text, shelf, library or Library(self.name))

    def read_sheet(
        self,
        text: str,
        source: str = "the sheet",
        library: Library | None = None,
        house: Any = None,
    ) -> SheetReading:
        from .characters.sheets.reading import read_post

        return read_post(text, source, library, house or STANDARD)

    def write_sheet(
        self,
        character: Any,
        style: Any = "plain",
        library: Library | None = None,
        house: Any = None,
        original: str | None = None,
    ) -> str:
        from .characters.sheets.updating import updated_sheet
        from .characters.sheets.writing import write_sheet

        under = (library or Library(self.name), house or STANDARD)
        edited = original and updated_sheet(original, character, *under)
        return edited or write_sheet(character, style, *under)

    def moves(self, combatant: TensionCombatant, encounter: TensionEncounter) -> dict[int, Move]:
        moves = {words.HOLD: Move("hold", "Hold")}
        slots: list[Any] = combatant.slots(encounter.house_rules)
        for move, slot in enumerate(slots, words.FIRST_ABILITY):
            aimed = slot.wielding(slots[0].ability).ability.aim not in ("self", "foes", "allies")
            moves[move] = Move(slot.kind, slot.ability.name, aimed)
        for move, kind in enumerate(("guard", "block", "evade", "tension", "escape"), words.GUARD):
            if kind != "escape" or encounter.field.hazards:
                moves[move] = Move(kind, kind.capitalize(), kind == "guard")
        for move, interaction in enumerate(encounter.field.interactions, words.FIRST_INTERACTION):
            moves[move] = Move("interact", interaction.name, interaction.hazard is not None)
        return moves

    def fighter(self, setup: Any, state: Any, who: int, **common: Any) -> Fighter:
        return fighter_at(setup, state, who, **common)

    def status_chances(
        self, setup: Any, states: Any, move: int, target: int
    ) -> tuple[StatusChance, ...]:
        return chances_of(setup, states, move, target)

    def after_fight(self, setup: Any, saved: Mapping[str, Any], who: int) -> Any:
        return after_fight(setup, saved, who)


RULESET = Tension()
