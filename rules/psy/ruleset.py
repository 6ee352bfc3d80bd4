"""Psy, as shared code sees it."""

from collections.abc import Mapping
from typing import Any

from ..encounter import Move
from ..engine.words import HOLD
from ..files.library import Library
from ..files.markup import unmarked, without_bullet
from ..files.posts import MAX_SHEET
from ..ruleset import Ruleset, imported_late
from ..sheets import ReadLine
from .editor import PsyEditor
from .encounter import PsyCombatant, PsyEncounter


class Psy(Ruleset):
    name = "psy"
    encounter = PsyEncounter
    editor = PsyEditor()
    sheet_labels = ("physical", "mental", "physically", "mentally")

    state = imported_late(".records:PsyState")
    tables = imported_late(".records:PsyTables")
    engine = imported_late(".engine")
    writer = imported_late(".tables:PsyWriter")
    fighter = imported_late(".tables:fighter_at")
    describe = imported_late(".prose:describe")
    read_sheet = imported_late(".sheets:read_sheet")
    write_sheet = imported_late(".sheets:write_sheet")

    def read_words(
        self, text: str, shelf: str, library: Library | None = None
    ) -> tuple[ReadLine, ...]:
        from .prose import read_power

        lines = unmarked(text[:MAX_SHEET]) if shelf == "powers" else []
        library = library or Library(self.name)
        read = (read_power(line.number, without_bullet(line.text), library) for line in lines)
        return tuple(read) if shelf == "powers" else super().read_words(text, shelf)

    def moves(self, combatant: PsyCombatant, encounter: PsyEncounter) -> dict[int, Move]:
        powers = [Move("cast", power.name, True) for power in combatant.powers]
        return dict(
            enumerate([Move("hold", "Pass"), Move("attack", "Strength", True), *powers], HOLD)
        )

    def after_fight(self, setup: Any, saved: Mapping[str, Any], who: int) -> PsyCombatant:
        member = setup.members[who]
        return member.combatant.changed(injuries=saved["units"][member.id]["injuries"])


RULESET = Psy()
