"""Weapons, spells, skills, items and gear, as files describe them."""

import re
from collections.abc import Callable, Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_serializer, model_validator

from ..files.library import Entry, Library, ReadContext
from ..files.model import (
    AnyCase,
    Bonus,
    Fault,
    Name,
    Number,
    Percent,
    PercentBonus,
    Positive,
    Several,
    Word,
    one_of,
)
from ..files.names import slug
from ..language.amounts import OrAmount
from ..language.conditions import ConditionText, refuse_words
from ..limits import MAX_COMBATANTS, MAX_EFFECTS, MAX_HITS
from .mechanics.bonuses import Change, Modifier, Multipliers, Save
from .mechanics.effects import (
    Effect,
    Infliction,
    OwnEffects,
    Revival,
    StatusOrGroup,
    Summon,
    flattened,
    is_good,
)
from .mechanics.traits import Traits
from .words import DAMAGE_TYPES, GEAR_SLOTS, GEAR_WORDS, STATS, TARGETS

DamageType = Annotated[str, one_of(DAMAGE_TYPES, "damage type")]
HOSTILE = ("foe", "foes", "attacker")

_NO_EFFECT = Effect.model_construct()
_SHORTHAND = {
    **{"revives": "revive", "cures": "cure", "restores": "restore", "inflicts": "inflict"},
    **{"drains": "drain", "modifies": "modify", "reveals": "reveal", "hides": "hide"},
    "summons": "summon",
}


class TensionEntry(Entry):
    ruleset = "tension"


class Ability(TensionEntry):
    """Damage, if it has `power`, and then its effects in the order of these keys."""

    with_: Annotated[Literal["weapon"], AnyCase] | None = Field(None, alias="with")
    """It is a strike of the weapon in hand, to which its power, accuracy and crit are added."""
    power: Change | None = None
    accuracy: PercentBonus = 100
    crit: PercentBonus = 0
    save: Save | None = None
    """Each target rolls this, in place of the roll to hit."""
    damage: DamageType = "physical"
    ranged: bool = False
    target: Annotated[str, one_of(TARGETS, "target")] | None = None
    element: Word | None = None
    cost: Number = 0
    uses: Number | None = None
    """How often it can be used before a rest. For an item, how many are carried."""
    per: Annotated[Literal["rest", "fight"], AnyCase] = "rest"
    """When its uses come back."""

    revives: Revival | None = None
    heals: Change | None = None
    cures: Several[StatusOrGroup] = ()
    restores: Positive | None = None
    inflicts: Several[Infliction] = ()
    drains: Positive | None = None
    modifies: Modifier | None = None
    reveals: bool = False
    hides: bool = False
    summons: Summon = None

    on_hit: OwnEffects = ()
    """For each hit that lands, or each target of help."""
    on_use: OwnEffects = ()
    """Once after all targets, hit or miss."""
    hits: Annotated[int | str, OrAmount(Annotated[Positive, Field(le=MAX_HITS)])] = 1
    max_targets: Annotated[Positive, Field(le=MAX_COMBATANTS)] | None = None
    requires: ConditionText | None = None
    cooldown: Number = 0
    recharge: Annotated[Percent, Field(ge=1, le=100)] | None = None
    """Once declared, its chance of coming back at the start of each of its user's turns."""
    windup: Number = 0
    free: bool = False
    """It takes no action and spends no tension, once a turn."""
    stat: Annotated[str, one_of((*STATS, "none"), "stat")] | None = None
    """What adds to its damage, if not the usual stat."""
    deals: Multipliers = Field(default_factory=dict)

    @classmethod
    def expand(cls, written: Any, context: ReadContext | None) -> Any:
        data = super().expand(written, context)
        if isinstance(data, dict) and (data.get("with") or data.get("with_")):
            return data | {key: 0 for key in ("power", "accuracy") if data.get(key) is None}
        if not isinstance(data, dict) or not (given := data.get("inflicts")):
            return data
        harms = data.get("power", cls.model_fields["power"].default) is not None
        if harms or data.get("target") or data.get("drains") or data.get("revives"):
            return data
        # Only here is the status's group at hand, so the target that it implies is written down.
        several = given if isinstance(given, list | tuple) else [given]
        return data | {"target": "ally"} if all(is_good(one, context) for one in several) else data

    @model_serializer(mode="wrap")
    def _keep_what_replaces_the_weapons(self, write: Callable[[Self], dict[str, Any]]):  # noqa: ANN202
        """With a weapon, a key that has its usual value still means something."""
        kept = self.model_fields_set & {"power", "accuracy", "damage"} if self.with_ else ()
        return write(self) | {key: getattr(self, key) for key in sorted(kept)}

    @property
    def aim(self) -> str:
        """Its `target`, or the one that its effects imply."""
        if self.max_targets and self.target in ("foes", "allies"):
            return "foe" if self.target == "foes" else "ally"  # the first of them is chosen
        if self.target:
            return self.target
        changes = self.modifies.given().values() if self.modifies else ()
        if self.harms or self.save or (changes and max(changes) < 0):
            return "foe"
        if self.revives:
            return "fallen"
        if self.reveals:
            return "foes"
        return "ally" if self.helps or changes else "self"

    @property
    def harms(self) -> bool:
        """A home-made status may go to a friend, whatever its group."""
        friendly = bool(self.revives) if self.target is None else self.target not in HOSTILE
        inflicts = any(not (friendly and one.is_custom) for one in self.inflicts)
        return self.power is not None or inflicts or bool(self.drains)

    @property
    def helps(self) -> bool:
        return self.heals is not None or bool(self.cures or self.restores or self.revives)

    @property
    def strikes(self) -> bool:
        """Whether it is rolled against a foe."""
        listed = (self.on_hit or self.on_use) and (self.save or not self.reveals)
        return self.aim in HOSTILE and bool(self.harms or self.modifies or listed)

    @property
    def effect_count(self) -> int:
        """Of its shorthand keys."""
        flags = (self.revives, self.heals is not None, self.cures, self.restores, self.drains)
        changes = len(self.modifies.amounts()) if self.modifies else 0
        others = (*flags, self.reveals, self.hides, self.summons)
        return sum(map(bool, others)) + len(self.inflicts) + changes

    @property
    def does_something(self) -> bool:
        return self.power is not None or bool(self.effect_count or self.on_hit or self.on_use)

    def shorthand(self) -> Iterator[Effect]:
        """The effects that its older keys stand for, but `heals`, which also counts WIS."""
        for key, verb in _SHORTHAND.items():
            if value := getattr(self, key):
                yield _NO_EFFECT.model_copy(update={verb: value})

    def wielding(self, weapon: "Weapon") -> Self:
        """With that weapon's numbers, but for its power, `deals` and effects."""
        own = self.model_fields_set
        return self.model_copy(
            update={
                "accuracy": weapon.accuracy + self.accuracy,
                "crit": weapon.crit + self.crit,
                "damage": self.damage if "damage" in own else weapon.damage,
                "element": self.element or weapon.element,
                "stat": self.stat or weapon.stat or ("dex" if weapon.ranged else "body"),
                "ranged": self.ranged or weapon.ranged,
                "save": self.save or weapon.save,
                "target": self.target or weapon.target,
                "max_targets": self.max_targets or (None if self.target else weapon.max_targets),
            }
        )

    @model_validator(mode="after")
    def _check(self) -> Self:
        hostile = self.aim in HOSTILE
        if not self.does_something:
            raise Fault(f"'{self.name}' does nothing: give it `power`, `heals` or another effect")
        if self.effect_count > MAX_EFFECTS:
            raise Fault(f"more than the limit of {MAX_EFFECTS} effects")
        is_aimed = self.target or self.save or self.effect_count or self.power is not None
        if self.on_hit and not is_aimed:
            cause = "say whom it is aimed at, as in `target: foe` or `target: ally`"
            raise Fault(cause, "on_hit", code="no aim")
        if self.harms and not hostile:
            cause = "`power`, `inflicts` and `drains` are for foes; a heal's power is its `heals`"
            raise Fault(cause, "target")
        if hostile and (self.helps or self.hides or self.summons):
            cause = "one ability cannot both harm a foe and help a friend with these keys"
            advice = "put the help under `on_hit` or `on_use`, with `to: self`"
            raise Fault(f"{cause}; {advice}", code="harms and helps")
        revives = self.revives or (
            self.aim == "fallen" and any(e.revive for e in flattened(self.on_hit))
        )
        if bool(revives) != (self.aim == "fallen"):
            raise Fault("`revives` and `target: fallen` go together", "target")
        if self.summons and self.aim != "self":
            raise Fault("a summoning targets its caster and brings one creature", "summons")
        if self.aim == "attacker" and not getattr(self, "interrupt", False):
            raise Fault("only an interrupt skill can target the attacker", "target")
        if self.hits != 1 and not self.strikes:
            raise Fault("only a strike at a foe can have several `hits`", "hits")
        if self.max_targets and self.aim in ("self", "attacker"):
            raise Fault(f"`target: {self.aim}` is always one target", "max_targets")
        if self.windup and getattr(self, "interrupt", False):
            raise Fault("an interrupt happens at once, so it cannot have a wind-up", "windup")
        refuse_words(self.requires, ["damage"], "nothing has been hit yet", "requires")
        return self

    @model_validator(mode="after")
    def _check_rolls_and_limits(self) -> Self:
        for key in () if self.with_ else ("accuracy", "crit"):
            if (percent := getattr(self, key)) < 0:
                raise Fault(f"must be at least 0, not '{percent}'", key)
        if self.with_ and not isinstance(self, Skill | Spell):
            raise Fault("only a skill or a spell can strike with the weapon in hand", "with")
        if self.save and not self.strikes:
            raise Fault("only a strike at a foe allows a save", "save")
        if self.per == "fight" and self.uses is None:
            raise Fault("says when `uses` come back, so give it `uses` too", "per")
        if self.free and getattr(self, "interrupt", False):
            raise Fault("an interrupt spends an unused action, so it cannot be free", "free")
        if self.free and self.windup:
            raise Fault("a wind-up ends the turn, so it cannot be free", "free")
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
    by: Word | None = None
    """Keeps an interrupt to strikes of one kind, as in `takes`."""

    @property
    def does_something(self) -> bool:
        return super().does_something or self.makes_strike is not None

    @model_validator(mode="after")
    def _check_interrupt(self) -> Self:
        if self.makes_strike and not (self.interrupt and self.aim in ("self", "ally")):
            raise Fault("needs `interrupt: true`, and `self` or `ally` as target", "makes_strike")
        if self.by and not (self.makes_strike or self.aim == "attacker"):
            raise Fault("only an interrupt that answers a strike can have `by`", "by")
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
    def expand(cls, written: Any, context: ReadContext | None) -> Any:
        if isinstance(written, str):
            name, count = cls.split_count(written)
            written = {"use": name, "uses": count} if count else written
        return super().expand(written, context)


class Weapon(Ability):
    shelves = ("weapons",)
    noun = "weapon"

    name: Name = "Weapon"
    power: Change | None = 0
    accuracy: PercentBonus = 90
    kind: Word | None = None
    """What proficiencies call it, if not by its name."""
    ability: Spell | None = None
    """Cast by using the weapon, for no charges."""
    price: Number = 0
    weight: Number = 0

    @classmethod
    def expand(cls, written: Any, context: ReadContext | None) -> Any:
        numbers = r"(.*?)[\s(:–-]{0,9}?(\d+) ?/ ?(\d+)%? ?/ ?(\d+)%?\)?"
        if isinstance(written, str) and (match := re.fullmatch(numbers, written.strip()[:200])):
            name = match[1] or "Weapon"
            library = context.library if context else Library(cls.ruleset)
            base = {"use": name} if library.find(cls.shelves, name) else {"name": name}
            written = base | {"power": match[2], "accuracy": match[3], "crit": match[4]}
        return super().expand(written, context)


class Gear(Traits, TensionEntry):
    """Armor, a shield or a trinket."""

    shelves = ("gear",)
    noun = "gear"

    armor: Bonus = 0
    magic_resist: Bonus = 0
    tags: Several[Word] = ()
    ability: Spell | None = None
    price: Number = 0
    weight: Number = 0

    @property
    def slot(self) -> str:
        """Putting on a spare takes off what is worn in its slot. Without a tag its name tells."""
        words = slug(self.name).partition("-of-")[0].split("-")[::-1]
        named = (slot for word in words for slot, known in GEAR_WORDS.items() if word in known)
        usual = next(named, "suit" if self.armor else "") or self.name
        return next((tag for tag in self.tags if tag in GEAR_SLOTS), usual)
