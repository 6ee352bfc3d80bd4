"""Weapons, spells, skills, items and gear, as files describe them."""

import re
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import (
    Field,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from ..files.library import Entry, Library, Reading
from ..files.model import (
    AnyCase,
    Bonus,
    Fault,
    Model,
    Name,
    Number,
    Percent,
    PercentBonus,
    Positive,
    Several,
    Word,
    one_of,
)
from ..limits import MAX_EFFECTS
from .words import ATTRIBUTES, DAMAGE_TYPES, DEGREES, GROUPS, STATS, STATUSES, TARGETS

if TYPE_CHECKING:
    from .combatant import TensionCombatant

Stat = Annotated[str, one_of(STATS, "stat")]
Status = Annotated[str, one_of(STATUSES, "status")]
StatusOrGroup = Annotated[str, one_of((*STATUSES, *GROUPS), "status or group")]
Degree = Annotated[str, one_of(DEGREES, "degree")]
DamageType = Annotated[str, one_of(DAMAGE_TYPES, "damage type")]


class TensionEntry(Entry):
    ruleset = "tension"


class Bonuses(Model):
    body: Bonus = 0
    mind: Bonus = 0
    dex: Bonus = 0
    wis: Bonus = 0
    spd: Bonus = 0
    cha: Bonus = 0
    armor: Bonus = 0
    magic_resist: Bonus = 0
    power: Bonus = 0
    accuracy: PercentBonus = 0
    crit: PercentBonus = 0

    def given(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in ATTRIBUTES if getattr(self, name)}


class Modifier(Bonuses):
    turns: Positive = 3
    """How many of the target's turns it lasts."""


class Infliction(Model):
    status: Status
    d4: tuple[Degree, Degree, Degree, Degree] | None = None
    degree: Degree | None = None
    """A sure degree, in place of the d4. A Charm is light unless this says otherwise."""
    turns: Positive | None = None
    """How long a Charm lasts: 2 turns unless given."""

    @classmethod
    def expand(cls, written: Any, context: Any) -> Any:
        return {"status": written} if isinstance(written, str) else written

    @property
    def faces(self) -> tuple[str, ...]:
        if self.degree or self.status == "charm":
            return (self.degree or "light",) * 4
        return self.d4 or DEGREES

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.d4 and (self.degree or self.status == "charm"):
            raise Fault("no d4 is rolled for a Charm, or where a `degree` is given", "d4")
        if self.turns and self.status != "charm":
            raise Fault("only a Charm takes `turns`; the others last as the rules say", "turns")
        return self


class Ability(TensionEntry):
    """Damage, if it has `power`, and then its effects in the order of these keys."""

    power: Bonus | None = None
    accuracy: Percent = 100
    crit: Percent = 0
    damage: DamageType = "physical"
    ranged: bool = False
    target: Annotated[str, one_of(TARGETS, "target")] | None = None
    element: Word | None = None
    cost: Number = 0
    uses: Number | None = None
    """How often it can be used before a rest. For an item, how many are carried."""

    revives: Annotated[Percent, Field(ge=5, le=100)] | None = None
    heals: Bonus | None = None
    cures: Several[StatusOrGroup] = ()
    restores: Positive | None = None
    inflicts: Several[Infliction] = ()
    drains: Positive | None = None
    modifies: Modifier | None = None
    reveals: bool = False
    hides: bool = False
    summons: "TensionCombatant | None" = None

    @property
    def aim(self) -> str:
        """Its `target`, or the one that its effects imply."""
        if self.target:
            return self.target
        changes = self.modifies.given().values() if self.modifies else ()
        if self.harms or (changes and max(changes) < 0):
            return "foe"
        if self.revives:
            return "fallen"
        if self.reveals:
            return "foes"
        return "ally" if self.helps or changes else "self"

    @property
    def harms(self) -> bool:
        return self.power is not None or bool(self.inflicts or self.drains)

    @property
    def helps(self) -> bool:
        return self.heals is not None or bool(self.cures or self.restores or self.revives)

    @property
    def effect_count(self) -> int:
        flags = (self.revives, self.heals is not None, self.cures, self.restores, self.drains)
        changes = len(self.modifies.given()) if self.modifies else 0
        others = (*flags, self.reveals, self.hides, self.summons)
        return sum(map(bool, others)) + len(self.inflicts) + changes

    @property
    def does_something(self) -> bool:
        return self.power is not None or self.effect_count > 0

    @field_validator("summons", mode="wrap")
    @classmethod
    def _summon(cls, written: Any, read: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
        reading = info.context or Reading(Library("tension"))
        if reading.summoned:
            # A summon cannot summon, so a monster that calls its own kind ends here.
            return read({"name": "Nothing", "stats": dict.fromkeys(STATS, 0), "max_hp": 1})
        reading.summoned = True
        try:
            from .combatant import TensionCombatant

            # Begun afresh, or pydantic would refuse a summoning met inside itself as a cycle.
            return TensionCombatant.model_validate(written, context=reading)
        finally:
            reading.summoned = False

    @model_validator(mode="after")
    def _check(self) -> Self:
        hostile = self.aim in ("foe", "foes", "attacker")
        if not self.does_something:
            raise Fault(f"'{self.name}' does nothing: give it `power`, `heals` or another effect")
        if self.effect_count > MAX_EFFECTS:
            raise Fault(f"more than the limit of {MAX_EFFECTS} effects")
        if self.harms and not hostile:
            cause = "`power`, `inflicts` and `drains` are for foes; a heal's power is its `heals`"
            raise Fault(cause, "target")
        if hostile and (self.helps or self.hides or self.summons):
            raise Fault("one ability cannot both harm a foe and help a friend")
        if bool(self.revives) != (self.aim == "fallen"):
            raise Fault("`revives` and `target: fallen` go together", "target")
        if self.summons and (self.aim != "self" or self.summons.count > 1):
            raise Fault("a summoning targets its caster and brings one creature", "summons")
        if self.summons and self.summons.hp == 0:
            raise Fault("a summon needs at least 1 HP to stand", "summons", "hp")
        if self.aim == "attacker" and not getattr(self, "interrupt", False):
            raise Fault("only an interrupt skill can target the attacker", "target")
        return self


class Spell(Ability):
    shelves = ("spells",)
    noun = "spell"

    damage: DamageType = "magical"
    cost: Number = 1


class Skill(Ability):
    shelves = ("skills",)
    noun = "skill"

    interrupt: bool = False
    makes_strike: Annotated[Literal["hit", "miss"], AnyCase] | None = None

    @property
    def does_something(self) -> bool:
        return super().does_something or self.makes_strike is not None

    @model_validator(mode="after")
    def _check_interrupt(self) -> Self:
        if self.makes_strike and not (self.interrupt and self.aim in ("self", "ally")):
            raise Fault("needs `interrupt: true`, and `self` or `ally` as target", "makes_strike")
        return self


class Item(Ability):
    shelves = ("items",)
    noun = "item"

    uses: Number | None = 1
    price: Number = 0
    weight: Number = 0

    @staticmethod
    def split_count(written: str) -> tuple[str, str | None]:
        """`Potion x2` is the name Potion and the count 2."""
        several = re.fullmatch(r"(.+) [xX×] ?(\d+)", written)
        return (several[1], several[2]) if several else (written, None)

    @classmethod
    def expand(cls, written: Any, context: Reading | None) -> Any:
        if isinstance(written, str):
            name, count = cls.split_count(written)
            written = {"use": name, "uses": count} if count else written
        return super().expand(written, context)


class Weapon(Ability):
    shelves = ("weapons",)
    noun = "weapon"

    name: Name = "Weapon"
    power: Bonus | None = 0
    accuracy: Percent = 90
    kind: Word | None = None
    """What proficiencies call it, if not by its name."""
    ability: Spell | None = None
    """Cast by using the weapon, for no charges."""
    price: Number = 0
    weight: Number = 0

    @classmethod
    def expand(cls, written: Any, context: Reading | None) -> Any:
        numbers = r"(.*?)[\s(:–-]{0,9}?(\d+) ?/ ?(\d+)%? ?/ ?(\d+)%?\)?"
        if isinstance(written, str) and (match := re.fullmatch(numbers, written.strip()[:200])):
            name = match[1] or "Weapon"
            library = context.library if context else Library(cls.ruleset)
            base = {"use": name} if library.find(cls.shelves, name) else {"name": name}
            written = base | {"power": match[2], "accuracy": match[3], "crit": match[4]}
        return super().expand(written, context)


class Gear(TensionEntry):
    """Worn for the whole fight."""

    shelves = ("gear",)
    noun = "gear"

    armor: Bonus = 0
    magic_resist: Bonus = 0
    tags: Several[Word] = ()
    ability: Spell | None = None
    price: Number = 0
    weight: Number = 0
