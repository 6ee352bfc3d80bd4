"""Psy's characters, house rules and encounters, as files describe them."""

from collections.abc import Collection
from types import MappingProxyType
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ..encounter import Combatant, Encounter, HouseRules, rule
from ..errors import suggest
from ..files.model import (
    AnyCase,
    Bonus,
    Fault,
    InSchema,
    Model,
    Name,
    Number,
    Positive,
    Prose,
    Several,
    Word,
)
from ..files.names import as_key
from ..limits import MAX_ABILITIES

DIFFICULTIES = ("very_easy", "easy", "medium", "difficult", "arduous")
RANKS = ("physical", "mental")
QUANTITIES = ("hp", "harm", "injuries", "scratches", "physical", "mental", "shield", "pinned")


def difficulty_in_words(level: int) -> str:
    return DIFFICULTIES[level - 1].replace("_", " ")


def _difficulty(written: Any) -> Any:
    word = as_key(written)
    if word in DIFFICULTIES:
        return DIFFICULTIES.index(word) + 1
    if isinstance(written, str) and any(letter.isalpha() for letter in word):
        raise ValueError(f"unknown difficulty '{written}'. {suggest(written, _WORDS)}")
    return written


_WORDS = [name.replace("_", " ") for name in DIFFICULTIES]
_SPELLINGS = (*range(1, 6), *_WORDS)
Difficulty = Annotated[
    Positive, Field(le=5), BeforeValidator(_difficulty), InSchema(lambda _: {"enum": [*_SPELLINGS]})
]


class PsyRules(HouseRules):
    rolls: Annotated[Literal["both", "party", "enemies"], AnyCase] = rule("both", "Who rolls dice")
    natural_injury: bool = rule(False, "A natural roll in the injury band always injures")
    pins: bool = rule(False, "A scratch from Strength pins instead, which costs a turn")
    hit_on: Positive = rule(11, "The least attack total that hits")
    scratch_on: Positive = rule(6, "The least dodge total that is only a scratch")
    dodge_on: Positive = rule(11, "The least dodge total that dodges")
    injury_harm: Number = rule(3, "Harm from an injury")
    scratch_harm: Number = rule(1, "Harm from a scratch")
    out_at: Positive = rule(9, "Harm that puts a character out")
    modifier_very_easy: Bonus = rule(-5, "Modifier at difficulty or level 1")
    modifier_easy: Bonus = rule(-2, "Modifier at difficulty or level 2")
    modifier_medium: Bonus = rule(0, "Modifier at difficulty or level 3")
    modifier_difficult: Bonus = rule(2, "Modifier at difficulty or level 4")
    modifier_arduous: Bonus = rule(5, "Modifier at difficulty or level 5")
    force_very_easy: Bonus = rule(-1, "Added to a mental power at mental difficulty 1")
    force_easy: Bonus = rule(-1, "Added to a mental power at mental difficulty 2")
    force_medium: Bonus = rule(0, "Added to a mental power at mental difficulty 3")
    force_difficult: Bonus = rule(1, "Added to a mental power at mental difficulty 4")
    force_arduous: Bonus = rule(1, "Added to a mental power at mental difficulty 5")

    def modifier(self, difficulty: int) -> int:
        return getattr(self, f"modifier_{DIFFICULTIES[difficulty - 1]}")

    def force(self, difficulty: int) -> int:
        return getattr(self, f"force_{DIFFICULTIES[difficulty - 1]}")


class Power(Model):
    ruleset: ClassVar[str] = "psy"
    noun: ClassVar[str] = "power"

    name: Name
    description: Prose = ""
    level: Annotated[Difficulty, InSchema(lambda _: {"enum": [*_SPELLINGS, "undiscovered"]})]
    mental: bool = False
    targets: Annotated[Literal["body", "mind"], AnyCase] = "body"
    undiscovered: bool = False
    pins: bool = False
    """What would be a scratch pins instead, and the target loses its next turn."""
    heals: Positive | None = None
    """The harm that it takes off its user or an ally."""
    wards: Positive | None = None
    """The harm that a ward on its user or an ally stops."""
    uses: Positive | None = None
    """How often it can be used in a fight."""

    @property
    def helps(self) -> bool:
        return bool(self.heals or self.wards)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.pins and self.helps:
            raise Fault("one power cannot both pin a foe and help a friend", "pins")
        return self

    @classmethod
    def expand(cls, written: Any, context: Any) -> Any:
        if isinstance(written, dict) and as_key(written.get("level")) == "undiscovered":
            return written | {"level": 1, "undiscovered": True}
        return written


class PsyCombatant(Combatant):
    ruleset = "psy"

    physical: Difficulty
    mental: Difficulty
    powers: Annotated[Several[Power], Field(max_length=MAX_ABILITIES - 1)] = ()
    injuries: Number = 0
    """Brought from an earlier fight."""
    player: Name | None = None
    notes: dict[Word, tuple[Prose, ...]] = Field(default_factory=dict)
    """Lines of a sheet that are not simulated, by section."""

    def names_for(self, verb: str) -> Collection[str]:
        return [power.name for power in self.powers if verb == "cast"]


class PsyEncounter(Encounter[PsyCombatant]):
    quantities = QUANTITIES
    kinds = MappingProxyType(dict.fromkeys(PsyCombatant.shelves, PsyCombatant))

    ruleset: Annotated[Literal["psy"], AnyCase] = "psy"  # pyright: ignore[reportIncompatibleVariableOverride]
    house_rules: PsyRules = Field(default_factory=PsyRules)  # pyright: ignore[reportIncompatibleVariableOverride]

    def check_combatant(self, combatant: PsyCombatant, *place: str | int) -> None:
        for line, tactic in enumerate(combatant.tactics):
            if tactic.verb not in ("attack", "cast", "hold"):
                cause = f"Psy has no '{tactic.verb}'; use attack, cast or hold"
                raise Fault(cause, *place, "tactics", line, "do")
