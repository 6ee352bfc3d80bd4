"""Tension's numbers in the game's words."""

from typing import Any

from ..encounter import Move
from ..engine import words
from ..files.library import Library
from ..ruleset import Ruleset, imported_late
from ..sheets import ReadLine
from .aftermath import after_fight
from .combatant import TensionCombatant
from .editor import TensionEditor
from .encounter import TensionEncounter
from .words import STATS


class Tension(Ruleset):
    name = "tension"
    encounter = TensionEncounter
    editor = TensionEditor()
    sheet_labels = STATS
    after_fight: Any = staticmethod(after_fight)

    tables = imported_late(".engine.records:TensionTables")
    state = imported_late(".engine.state:TensionState")
    engine = imported_late(".engine.interface")
    writer = imported_late(".tables.encounter:TensionWriter")
    fighter = imported_late(".fighter:fighter_at")
    status_chances = imported_late(".fighter:chances_of")
    describe = imported_late(".prose.describing:describe")
    may_be_a_rule = imported_late(".characters.sheets.layout:may_be_a_rule")
    read_sheet = imported_late(".characters.sheets.reading:read_post")
    write_sheet = imported_late(".characters.sheets.updating:sheet_for")

    def read_words(
        self, text: str, shelf: str, library: Library | None = None
    ) -> tuple[ReadLine, ...]:
        from .prose.reading import read_words

        return read_words(text, shelf, library or Library(self.name))

    def moves(self, combatant: TensionCombatant, encounter: TensionEncounter) -> dict[int, Move]:
        moves = {words.HOLD: Move("hold", "Hold")}
        slots: Any = combatant.slots(encounter.house_rules)
        for move, slot in enumerate(slots, words.FIRST_ABILITY):
            aimed = slot.wielding(slots[0].ability).ability.aim not in ("self", "foes", "allies")
            moves[move] = Move(slot.kind, slot.ability.name, aimed)
        for move, kind in enumerate(("guard", "block", "evade", "tension", "escape"), words.GUARD):
            if kind != "escape" or encounter.field.hazards:
                moves[move] = Move(kind, kind.capitalize(), kind == "guard")
        for move, interaction in enumerate(encounter.field.interactions, words.FIRST_INTERACTION):
            moves[move] = Move("interact", interaction.name, interaction.hazard is not None)
        return moves


RULESET = Tension()
