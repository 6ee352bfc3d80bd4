"""Passives, and the races, classes and proficiencies that grant them."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from ..files.library import Library, ReadContext
from ..files.model import AnyCase, Bonus, Fault, Model, Number, Percent, Several, Word
from ..language.conditions import ConditionText, asked_in, refuse_words
from .abilities import Skill, TensionEntry
from .mechanics.bonuses import Bonuses, Stat
from .mechanics.effects import StatusOrGroup
from .mechanics.traits import Resistances, VaryingTraits
from .words import ATTRIBUTES, STATS


class Defences(Resistances):
    recovers: dict[StatusOrGroup, Annotated[Percent, Field(le=100)]] = Field(default_factory=dict)
    """The chance of shedding it at the end of each turn."""


class Passive(VaryingTraits, TensionEntry, Defences):
    shelves = ("passives",)
    noun = "passive"

    applies_to: Several[Word] = ()
    """Keeps its power, accuracy, crit and `deals` to weapons, spells, skills, melee, ranged,
    an element, or a weapon's kind or name."""
    feats: dict[Stat, Bonus] = Field(default_factory=dict)
    condition: ConditionText | None = Field(None, alias="if")
    """It holds only while this does."""
    aura: Annotated[Literal["allies", "foes"], AnyCase] | None = None
    """Its `bonuses`, `takes` and `deals` go to these instead, while its owner stands."""

    @property
    def has_only_bonuses(self) -> bool:
        """What it resists is on its owner's sheet, as its bonuses are."""
        return not self.acts_in_a_fight

    @property
    def is_constant(self) -> bool:
        """Whether its bonuses are simply part of its owner's sheet."""
        return not (self.condition or self.aura or self.varies)

    @model_validator(mode="after")
    def _check(self) -> Self:
        refuse_words(self.condition, ["target", "damage"], "a passive has no target", "if")
        for asked in asked_in(self.condition):
            if asked.subject and asked.quantity in (*ATTRIBUTES, "actions"):
                cause = f"passives can change {asked.quantity}, so they cannot depend on it"
                raise Fault(f"{cause}; use HP, statuses, the round or the numbers standing", "if")
        return self


class Race(TensionEntry):
    shelves = ("races",)
    noun = "race"

    modifiers: Bonuses = Field(default_factory=Bonuses)
    """Added when a character is made. A combatant's stats and defences already hold them."""
    element: Word | None = None
    passives: Several[Passive] = ()


class CharacterClass(TensionEntry):
    shelves = ("classes",)
    noun = "class"

    passives: Several[Passive] = ()
    favours: Several[Stat] = STATS
    """Stats from most to least wanted. This and `picks` guide generated characters."""
    picks: dict[Word, Several[str]] = Field(default_factory=dict)
    """Names that suit the class, by shelf: weapons, gear, spells, items, proficiencies."""


class Grant(Model):
    skill: Skill | None = None
    passive: Passive | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.skill is None) == (self.passive is None):
            raise Fault("a level grants either a `skill` or a `passive`", code="no grant")
        return self


class Proficiency(TensionEntry):
    shelves = ("proficiencies",)
    noun = "proficiency"

    level: Number = 1
    grants: Several[Grant] = ()
    """One for each level."""

    @classmethod
    def expand(cls, written: Any, context: ReadContext | None) -> Any:
        if isinstance(written, dict) and not {"grants", "use"} & written.keys():
            library = context.library if context else Library(cls.ruleset)
            if library.find(cls.shelves, str(written.get("name"))):
                written = {"use": written["name"]} | written
        return super().expand(written, context)

    @property
    def earned(self) -> tuple[Grant, ...]:
        return self.grants[: self.level]
