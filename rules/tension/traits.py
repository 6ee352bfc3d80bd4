"""Passives, and the races, classes and proficiencies that grant them."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from ..files.library import Library, Reading
from ..files.model import Bonus, Fault, Model, Number, Percent, Several, Word
from .abilities import Bonuses, Skill, Stat, StatusOrGroup, TensionEntry
from .words import STATS


class Defences(Model):
    resists: Several[StatusOrGroup] = ()
    immune: Several[StatusOrGroup] = ()
    recovers: dict[StatusOrGroup, Annotated[Percent, Field(le=100)]] = Field(default_factory=dict)
    """The chance of shedding it at the end of each turn."""


class Passive(TensionEntry, Defences):
    shelves = ("passives",)
    noun = "passive"

    bonuses: Bonuses = Field(default_factory=Bonuses)
    applies_to: Several[Word] = ()
    """Keeps its power, accuracy and crit to weapons, spells, skills, melee, ranged, an element,
    or a weapon's kind or name."""
    feats: dict[Stat, Bonus] = Field(default_factory=dict)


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
            raise Fault("a level grants either a `skill` or a `passive`")
        return self


class Proficiency(TensionEntry):
    shelves = ("proficiencies",)
    noun = "proficiency"

    level: Number = 1
    grants: Several[Grant] = ()
    """One for each level."""

    @classmethod
    def expand(cls, written: Any, context: Reading | None) -> Any:
        if isinstance(written, dict) and not {"grants", "use"} & written.keys():
            library = context.library if context else Library(cls.ruleset)
            if library.find(cls.shelves, str(written.get("name"))):
                written = {"use": written["name"]} | written
        return super().expand(written, context)

    @property
    def earned(self) -> tuple[Grant, ...]:
        return self.grants[: self.level]
