"""The ground that a Tension fight is fought on."""

from typing import Annotated, Self

from pydantic import Field as Setting
from pydantic import model_validator

from ..errors import suggest
from ..files.model import (
    DiceText,
    Fault,
    Model,
    Name,
    Number,
    Percent,
    Positive,
    Several,
    Word,
    one_of,
)
from ..files.names import slug
from ..limits import MAX_TERRAIN
from .abilities import TensionEntry
from .mechanics.bonuses import Bonuses, Stat
from .mechanics.effects import Infliction
from .mechanics.traits import Traits
from .words import GRADES


class Feat(Model):
    stat: Stat
    grade: Annotated[str, one_of(GRADES, "grade")]
    minimum: dict[Stat, Positive] = Setting(default_factory=dict)
    """What it takes even to try: WIS to notice the chance, or SPD to reach it."""


class Affinity(Bonuses):
    """For creatures of the field's element; its power, accuracy and crit go to spells too."""

    discount: Number = 0
    """Charges off the cost of a spell of the field's element."""


class Terrain(Bonuses):
    tag: Word | None = None
    """Applies only to those who have this tag, or wear gear that has it."""


class Hazard(Traits):
    """Its traits hold for whoever is in it."""

    name: Name
    damage: DiceText | None = None
    inflicts: Infliction | None = None
    kills: bool = False
    escape: Feat

    @model_validator(mode="after")
    def _check(self) -> Self:
        has_traits = self.bonuses.given() or not self.has_only_bonuses
        if not (self.damage or self.inflicts or self.kills or has_traits):
            raise Fault("a hazard needs `damage`, `inflicts` or `kills`, or a trait")
        if self.inflicts and self.inflicts.status == "charm":
            raise Fault("a Charm needs a charmer, so a hazard cannot inflict it", "inflicts")
        return self


class Interaction(Model):
    name: Name
    feat: Feat | None = None
    minimum: dict[Stat, Positive] = Setting(default_factory=dict)
    """What it takes to notice it (WIS) or to reach it (SPD)."""
    cover: Percent = 0
    hazard: Name | None = None
    uses: Positive | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if bool(self.cover) == bool(self.hazard):
            raise Fault("an interaction either gives `cover` or puts a foe in a `hazard`")
        return self


class Field(TensionEntry):
    shelves = ("fields",)
    noun = "field"

    name: Name = "Field"
    element: Word | None = None
    bonuses: Affinity = Setting(default_factory=Affinity)
    terrain: Several[Terrain] = ()
    narrow: Positive | None = None
    hazards: Annotated[Several[Hazard], Setting(max_length=MAX_TERRAIN)] = ()
    interactions: Annotated[Several[Interaction], Setting(max_length=MAX_TERRAIN)] = ()

    def hazard_number(self, name: str, *place: str | int) -> int:
        names = [hazard.name for hazard in self.hazards]
        if slug(name) not in map(slug, names):
            raise Fault(f"the field has no hazard '{name}'. {suggest(name, names)}", *place)
        return list(map(slug, names)).index(slug(name))

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.element is None and (self.bonuses.given() or self.bonuses.discount):
            raise Fault("bonuses go to those of the field's `element`, and it has none", "bonuses")
        for at, interaction in enumerate(self.interactions):
            if interaction.hazard:
                self.hazard_number(interaction.hazard, "interactions", at, "hazard")
        return self
