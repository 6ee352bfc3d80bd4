"""Tension's numbers in the game's words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..encounter import Member, Move
from ..engine import words
from ..engine.records import NOBODY
from ..engine.saving import move_keys
from ..files.library import Library
from ..limits import MAX_NUMBER
from ..ruleset import Ruleset
from ..sheets import ReadLine, SheetReading
from ..view import Fighter
from .combatant import TensionCombatant
from .editor import TensionEditor
from .encounter import TensionEncounter
from .engine import interface, state
from .engine.tables import write_tables
from .house import STANDARD
from .words import ATTRIBUTES, DEGREES, STATUSES


@dataclass(frozen=True)
class Affliction:
    degree: str
    amount: int
    """What it takes off its stat."""
    turns: int | None
    """None where it lasts until it is cured."""


@dataclass(frozen=True)
class TensionFighter(Fighter):
    tension: int
    charges: int
    statuses: Mapping[str, Affliction]
    boosts: Mapping[str, tuple[int, int]]
    """The amount and the turns left, by attribute."""
    stance: str | None
    held: int
    guarding: str | None
    weapon: str
    uses: Mapping[str, int]
    """What is left of each item and limited ability."""
    cover: int
    hazard: str | None
    practice: int
    """How often it has revealed a hidden foe."""


class Tension(Ruleset):
    name = "tension"
    encounter = TensionEncounter
    tables = state.TensionTables
    state = state.TensionState
    engine = interface
    editor = TensionEditor()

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
        from .characters.sheets.writing import write_sheet

        return write_sheet(character, style, library, house or STANDARD)

    def write_tables(self, tables: Any, encounter: Any, members: Sequence[Member[Any]]) -> None:
        write_tables(tables, encounter, members)

    def moves(self, combatant: TensionCombatant, encounter: TensionEncounter) -> dict[int, Move]:
        moves = {words.HOLD: Move("hold", "Hold")}
        for move, slot in enumerate(combatant.slots(encounter.house_rules), words.FIRST_ABILITY):
            aimed = slot.ability.aim not in ("self", "foes", "allies")
            moves[move] = Move(slot.kind, slot.ability.name, aimed)
        for move, kind in enumerate(("guard", "block", "evade", "tension", "escape"), words.GUARD):
            if kind != "escape" or encounter.field.hazards:
                moves[move] = Move(kind, kind.capitalize(), kind == "guard")
        for move, interaction in enumerate(encounter.field.interactions, words.FIRST_INTERACTION):
            moves[move] = Move("interact", interaction.name, interaction.hazard is not None)
        return moves

    def fighter(self, unit: Any, sheet: Any, setup: Any, who: int, **common: Any) -> TensionFighter:
        moves, guarding, hazard = setup.moves[who], int(unit["guarding"]), int(unit["hazard"])
        limits = zip(sheet["abilities"]["uses"].tolist(), unit["spent"].tolist(), strict=True)
        return TensionFighter(
            **common,
            stats=dict(zip(ATTRIBUTES, unit["stats"].tolist(), strict=True)),
            tension=int(unit["tension"]),
            charges=int(unit["charges"]),
            statuses={
                status: Affliction(DEGREES[degree], amount, turns or None)
                for status, (degree, amount, turns) in zip(
                    STATUSES, unit["statuses"].tolist(), strict=True
                )
                if degree
            },
            boosts={
                name: boost
                for name, boost in zip(ATTRIBUTES, unit["boosts"].tolist(), strict=True)
                if boost[0]
            },
            stance=state.STANCES[unit["stance"]] if unit["stance"] else None,
            held=int(unit["held"]),
            guarding=None if guarding == NOBODY else setup.ids[guarding],
            weapon=moves[int(unit["wielded"])].name,
            uses={
                moves[move].name: max(uses - spent, 0)
                for move, (uses, spent) in enumerate(limits)
                if uses >= 0 and move != words.HOLD and move in moves
            },
            cover=int(unit["cover"]),
            hazard=self.word_for(words.CAUGHT, hazard, setup.encounter)[0] if hazard else None,
            practice=int(unit["practice"]),
        )

    def word_for(self, kind: int, what: int, encounter: Any) -> tuple[str, str]:
        if kind == words.AFFLICTS:
            return STATUSES[what // len(DEGREES)], DEGREES[what % len(DEGREES)]
        if kind in (words.RESISTS, words.RECOVERS, words.SUFFERS):
            return STATUSES[what], ""
        if kind in (words.MODIFIES, words.WEARS_OFF):
            return ATTRIBUTES[what], ""
        if kind in (words.CAUGHT, words.ESCAPES, words.HAZARD_HURTS):
            hazards = encounter.field.hazards
            return hazards[what - 1].name if what <= len(hazards) else "a hazard", ""
        return "", ""

    def after_fight(
        self, combatant: TensionCombatant, encounter: TensionEncounter, saved: Mapping[str, Any]
    ) -> TensionCombatant:
        house, keys = encounter.house_rules, move_keys(self.moves(combatant, encounter))
        spent = {
            slot.ability.name: min(used, slot.ability.uses)
            for move, slot in enumerate(combatant.slots(house), words.FIRST_ABILITY)
            if slot.ability.uses and (used := saved["spent"].get(keys[move], 0))
        }
        hp, charges = saved["hp"], saved["charges"]
        practised = saved["practice"] * house.practice_skill_experience
        return combatant.changed(
            skill_experience=min(combatant.skill_experience + practised, MAX_NUMBER),
            hp=hp if hp < combatant.full_hp(house) else None,
            charges=charges if charges < combatant.full_charges(house) else None,
            spent=spent,
            statuses={
                k: v["degree"] for k, v in saved["statuses"].items() if k in ("burn", "poison")
            },
            cover=None,
            hazard=None,
        )


RULESET = Tension()
