"""Weapons, spells, skills, items and gear, as files describe them."""

import re
from collections.abc import Callable, Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_serializer, model_validator
from pydantic.fields import FieldInfo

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
    remembered,
)
from ..files.names import slug
from ..language.amounts import OrAmount
from ..language.conditions import ConditionText, refuse_words
from ..limits import MAX_COMBATANTS, MAX_EFFECTS, MAX_HITS
from .mechanics.bonuses import Change, Multipliers, Save
from .mechanics.effects import NEEDS_ITS_EVENT, Effect, OwnEffects, flattened, is_good, refuse_verbs
from .mechanics.spelling import OnHit, gathered, respelt, with_short_keys
from .mechanics.traits import Traits
from .mechanics.verbs import HARMS
from .words import DAMAGE_TYPES, GEAR_SLOTS, GEAR_WORDS, STATS, SWORDS, TARGETS

DamageType = Annotated[str, one_of(DAMAGE_TYPES, "damage type")]
HOSTILE = ("foe", "foes", "attacker")
_HELP = {"revive", "mend", "cure", "restore"}


class TensionEntry(Entry):
    ruleset = "tension"


class Ability(TensionEntry):
    """Damage, if it has `power`, and then its effects."""

    with_: Annotated[Literal["weapon"], AnyCase] | None = Field(None, alias="with")
    """It is a strike of the weapon in hand, to which its power, accuracy and crit are added."""
    power: Change | None = None
    accuracy: PercentBonus = 100
    crit: PercentBonus = 0
    save: Save | None = None
    """Each target rolls this, in place of the roll to hit."""
    no_roll: bool = False
    """It is aimed at a foe but is no strike, so it always works."""
    damage: DamageType = "physical"
    ranged: bool = False
    target: Annotated[str, one_of(TARGETS, "target")] | None = None
    element: Word | None = None
    cost: Number = 0
    uses: Number | None = None
    """How often it can be used before a rest. For an item, how many are carried."""
    per: Annotated[Literal["rest", "fight"], AnyCase] = "rest"
    """When its uses come back."""

    on_hit: OnHit = ()
    """For each hit that lands, or each target of help. Its basic effects come first."""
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
        if not isinstance(data, dict):
            return data
        if data.get("with") or data.get("with_"):
            data = data | {key: 0 for key in ("power", "accuracy") if data.get(key) is None}
        harms = data.get("power", cls.model_fields["power"].default) is not None
        if (given := data.get("inflicts")) and not (
            harms or data.get("target") or data.get("drains") or data.get("revives")
        ):
            # Only here is the status's group at hand, so the target it implies is written down.
            several = given if isinstance(given, list | tuple) else [given]
            data = data | {"target": "ally"} if all(is_good(s, context) for s in several) else data
        return data

    @classmethod
    def by_field(cls, data: dict[str, Any]) -> dict[str, Any]:
        return gathered(data)

    @classmethod
    def written_fields(cls) -> dict[str, FieldInfo]:
        return dict(with_short_keys(super().written_fields()))

    @model_serializer(mode="wrap")
    def _write(self, write: Callable[[Self], dict[str, Any]]):  # noqa: ANN202
        """With a weapon, a key that has its usual value still means something."""
        kept = self.model_fields_set & {"power", "accuracy", "damage"} if self.with_ else ()
        data = dict(respelt(write(self), self.on_hit))
        return data | {key: getattr(self, key) for key in sorted(kept)}

    @property
    @remembered
    def basics(self) -> dict[str, Effect]:
        """Its basic effects, by verb."""
        return {effect.verb: effect for effect in self.on_hit if effect.short_key}

    @property
    def has_lists(self) -> bool:
        """Whether it has any effect besides the basic ones."""
        return bool(self.on_use or (self.on_hit and not self.on_hit[-1].short_key))

    def effects(self) -> Iterator[Effect]:
        """All of them, with those of each `one_of` in its place."""
        return flattened((*self.on_hit, *self.on_use))

    @property
    @remembered
    def aim(self) -> str:
        """Its `target`, or the one that its basic effects imply."""
        if self.max_targets and self.target in ("foes", "allies"):
            return "foe" if self.target == "foes" else "ally"  # the first of them is chosen
        if self.target:
            return self.target
        if self.harms or self.save:
            return "foe"
        basics = self.basics
        if "modify" in basics and basics["modify"].polarity == HARMS:
            return "foe"
        if "revive" in basics:
            return "fallen"
        if "reveal" in basics:
            return "foes"
        return "ally" if self.helps or "modify" in basics else "self"

    @property
    def harms(self) -> bool:
        """A home-made status may go to a friend, whatever its group."""
        if self.power is not None or "drain" in (basics := self.basics):
            return True
        friendly = "revive" in basics if self.target is None else self.target not in HOSTILE
        given = (one for effect in basics.values() for one in effect.inflict)
        return any(not (friendly and one.is_custom) for one in given)

    @property
    def helps(self) -> bool:
        return not _HELP.isdisjoint(self.basics)

    @property
    @remembered
    def strikes(self) -> bool:
        """Whether it is rolled against a foe."""
        if self.aim not in HOSTILE or self.no_roll:
            return False
        listed = self.has_lists and (self.save or "reveal" not in self.basics)
        return bool(self.harms or "modify" in self.basics or listed)

    @property
    def is_an_answer(self) -> bool:
        return False

    @property
    def does_something(self) -> bool:
        return self.power is not None or bool(self.on_hit or self.on_use)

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
        hostile, basics = self.aim in HOSTILE, self.basics
        if not self.does_something:
            raise Fault(f"'{self.name}' does nothing: give it `power`, `heals` or another effect")
        sizes = (
            len(e.modify.amounts()) if e.modify else len(e.inflict) or 1 for e in basics.values()
        )
        if sum(sizes) > MAX_EFFECTS:
            raise Fault(f"more than the limit of {MAX_EFFECTS} effects")
        is_aimed = self.target or self.save or basics or self.power is not None
        if self.on_hit and not is_aimed:
            cause = "say whom it is aimed at, as in `target: foe` or `target: ally`"
            raise Fault(cause, "on_hit", code="no aim")
        if self.harms and not hostile:
            cause = "`power`, `inflicts` and `drains` are for foes; a heal's power is its `heals`"
            raise Fault(cause, "target")
        if hostile and (self.helps or basics.keys() & {"hide", "summon"}):
            cause = "one ability cannot both harm a foe and help a friend with these keys"
            advice = "put the help under `on_hit` or `on_use`, with `to: self`"
            raise Fault(f"{cause}; {advice}", code="harms and helps")
        revives = "revive" in basics or (
            self.aim == "fallen" and any(e.revive for e in flattened(self.on_hit))
        )
        if bool(revives) != (self.aim == "fallen"):
            raise Fault("`revives` and `target: fallen` go together", "target")
        if "summon" in basics and self.aim != "self":
            raise Fault("a summoning targets its caster", "summons")
        if self.aim == "attacker" and not getattr(self, "interrupt", False):
            raise Fault("only an interrupt skill can target the attacker", "target")
        if self.hits != 1 and not self.strikes:
            raise Fault("only a strike at a foe can have several `hits`", "hits")
        if self.max_targets and self.aim in ("self", "attacker"):
            raise Fault(f"`target: {self.aim}` is always one target", "max_targets")
        if self.windup and getattr(self, "interrupt", False):
            raise Fault("an interrupt happens at once, so it cannot have a wind-up", "windup")
        for verb in () if self.is_an_answer else ("cancel", "redirect"):
            listed = self.on_hit[len(basics) :]
            refuse_verbs(listed, [verb], NEEDS_ITS_EVENT[verb], "on_hit")
            refuse_verbs(self.on_use, [verb], NEEDS_ITS_EVENT[verb], "on_use")
        refuse_words(self.requires, ["damage"], "nothing has been hit yet", "requires")
        return self

    @model_validator(mode="after")
    def _check_rolls_and_limits(self) -> Self:
        for key in () if self.with_ else ("accuracy", "crit"):
            if (percent := getattr(self, key)) < 0:
                raise Fault(f"must be at least 0, not '{percent}'", key)
        if self.with_ and not isinstance(self, Skill | Spell):
            raise Fault("only a skill or a spell can strike with the weapon in hand", "with")
        if self.no_roll and (self.power is not None or self.aim not in HOSTILE):
            cause = (
                "is for an ability at a foe that has no `power`; for a strike, see `rolls: sure`"
            )
            raise Fault(cause, "no_roll")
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
    answers: Annotated[Literal["strike", "action"], AnyCase] = "strike"
    """With `action`, an interrupt answers any ability that a foe declares, at anyone."""
    by: Word | None = None
    """Keeps an interrupt to actions of one kind."""

    @property
    def is_an_answer(self) -> bool:
        """Whether it needs something to answer."""
        return bool(self.makes_strike) or self.answers == "action" or self.aim == "attacker"

    @property
    def does_something(self) -> bool:
        return super().does_something or self.makes_strike is not None

    @model_validator(mode="after")
    def _check_interrupt(self) -> Self:
        if self.makes_strike and not (self.interrupt and self.aim in ("self", "ally")):
            raise Fault("needs `interrupt: true`, and `self` or `ally` as target", "makes_strike")
        if self.answers == "action" and not self.interrupt:
            raise Fault("needs `interrupt: true`", "answers")
        if self.by and not self.is_an_answer:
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

    @property
    def is_a_sword(self) -> bool:
        """Without a kind, its name tells."""
        return (self.kind or slug(self.name).partition("-of-")[0]).endswith(SWORDS)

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
    applies_to: Several[Word] = ()
    """As a passive's."""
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
