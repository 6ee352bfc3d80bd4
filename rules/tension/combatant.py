"""A Tension combatant as a file describes it, and what follows from its sheet."""

from collections.abc import Collection, Iterator, Sequence
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, model_validator

from ..encounter import Combatant
from ..files.document import Document
from ..files.library import Library
from ..files.model import (
    Fault,
    Model,
    Name,
    Number,
    Percent,
    Positive,
    Prose,
    Several,
    Word,
    one_of,
    remembered,
)
from ..files.names import slug
from ..files.nesting import parts
from ..language.amounts import OrAmount, asked_by, parse_amount, rough
from ..limits import MAX_ABILITIES, MAX_NUMBER
from .abilities import Ability, Gear, Item, Skill, Spell, Weapon
from .house import STANDARD, TensionRules
from .mechanics.effects import Degree, Effect
from .mechanics.traits import Traits
from .passives import CharacterClass, Defences, Passive, Proficiency, Race
from .words import ATTRIBUTES, STATUSES

VERBS = {"attack": "equip", "cast": "cast", "skill": "skill", "equipment": "equip", "item": "item"}
TOTALS = ATTRIBUTES[:8]
SECTIONS = ("equipment", "passives", "skills", "spells", "proficiencies", "notes")

StatusName = Annotated[str, one_of(STATUSES, "status")]
Total = Annotated[str, one_of(TOTALS, "stat or defence")]
Section = Annotated[str, one_of(SECTIONS, "section")]
Funds = Annotated[int, Field(ge=0, le=10**9)]


class Stats(Model):
    body: Number
    mind: Number
    dex: Number
    wis: Number
    spd: Number
    cha: Number


class Slot(NamedTuple):
    """One of a combatant's abilities, with the kind of action that uses it."""

    kind: str
    ability: Ability
    needs_weapon: int | None = None  # the slot of the staff that casts it
    gear: Gear | None = None  # the piece that has the ability, or that is put on
    puts_on: bool = False
    granted_by: tuple[Traits, ...] = ()
    weapon: Weapon | None = None  # the one that it strikes with, whose numbers it then has

    def wielding(self, weapon: Weapon) -> "Slot":
        """Itself, unless it is a strike of the weapon in hand."""
        if not self.ability.with_:
            return self
        weapon = weapon if weapon.strikes else _bare_hands(*STANDARD.bare_hands)
        return self._replace(ability=self.ability.wielding(weapon), weapon=weapon)


class TensionCombatant(Combatant, Defences):
    ruleset = "tension"

    level: Positive = 1
    race: Race | None = None
    character_class: CharacterClass | None = Field(None, alias="class")
    stats: Stats
    armor: Number = 0
    """Natural armor. Gear and passives add to it, as to `magic_resist`."""
    magic_resist: Number = 0
    max_hp: Annotated[int | str, OrAmount(Positive)] | None = None
    """Each copy rolls any dice in it before round 1."""

    weapon: Weapon | None = None
    spare_weapons: Several[Weapon] = ()
    gear: Several[Gear] = ()
    spare_gear: Several[Gear] = ()
    """Carried, and put on with an Equipment action."""
    spells: Several[Spell] = ()
    skills: Several[Skill] = ()
    items: Several[Item] = ()
    passives: Several[Passive] = ()
    proficiencies: Several[Proficiency] = ()
    element: Word | None = None
    tags: Several[Word] = ()

    hp: Number | None = None
    charges: Number | None = None
    spent: dict[Name, Number] = Field(default_factory=dict)
    """Uses already gone, by ability."""
    statuses: dict[StatusName, Degree] = Field(default_factory=dict)
    invisible: bool = False
    cover: Percent = 0
    hazard: Name | None = None

    player: Name | None = None
    gender: Name | None = None
    experience: Number = 0
    skill_experience: Number = 0
    points: Number = 0
    """From new levels, and not yet spent."""
    funds: Funds = 0
    shortfall: dict[Total, Positive] = Field(default_factory=dict)
    """How far a sheet's total is below what its gear and passives alone would give."""
    notes: dict[Section, tuple[Prose, ...]] = Field(default_factory=dict)
    """Lines of a sheet that are not simulated, by section."""

    _open_to: tuple[Traits, ...] = ()
    """In a fight, the statuses and hazards that could grant it skills."""

    def open_to(self, traits: Sequence[Traits]) -> Self:
        copy = self.model_copy()
        copy._open_to = tuple(traits)
        return copy

    def own_traits(self) -> list[Traits]:
        return [*self.all_passives(), *self.gear, *self.spare_gear]

    def changed(self, **changes: Any) -> Self:
        # Its parts are checked already, so they are passed on whole and not written out.
        data = {key: value for key, value in self if key in self.model_fields_set}
        data["class"] = changes.pop("character_class", data.pop("character_class", None))
        return self.read(Document(data | changes, self.name))

    @remembered
    def all_passives(self) -> Sequence[Passive]:
        """Its own, its race's and its class's count once each; every proficiency level counts."""
        sources = (self.race, self.character_class, self)
        innate = {slug(p.name): p for source in sources if source for p in source.passives}
        earned = [g.passive for skill in self.proficiencies for g in skill.earned if g.passive]
        repeats = {slug(passive.name) for passive in earned}
        return [passive for name, passive in innate.items() if name not in repeats] + earned

    def all_skills(self) -> list[Skill]:
        earned = [g.skill for skill in self.proficiencies for g in skill.earned if g.skill]
        return list({slug(skill.name): skill for skill in (*earned, *self.skills)}.values())

    def slots(self, house: TensionRules | None = None) -> Sequence[Slot]:
        """Its abilities in the order that actions are numbered. The first is the wielded weapon."""
        return self._slots(*(house or STANDARD).bare_hands)

    @remembered
    def _slots(self, *bare_hands: int) -> Sequence[Slot]:
        weapons = [self.weapon or _bare_hands(*bare_hands), *self.spare_weapons]
        slots = [
            *(Slot("attack", weapon) for weapon in weapons),
            *(Slot("cast", spell) for spell in self.spells),
            *(Slot("skill", skill) for skill in self.all_skills()),
            *(Slot("equipment", w.ability, at) for at, w in enumerate(weapons) if w.ability),
            *(Slot("equipment", one.ability, None, one) for one in self.gear if one.ability),
            *(Slot("item", item) for item in self.items),
            *(Slot("equipment", one.ability, None, one) for one in self.spare_gear if one.ability),
            *(Slot("equipment", _putting_on(one), None, one, True) for one in self.swappable()),
        ]
        granted: dict[str, Slot] = {}
        for trait in (*self.own_traits(), *self._open_to):
            for skill in trait.grants:
                slot = granted.get(slug(skill.name), Slot("skill", skill))
                granted[slug(skill.name)] = slot._replace(granted_by=(*slot.granted_by, trait))
        known = {slug(slot.ability.name) for slot in slots if granted and slot.kind == "skill"}
        return slots + [slot for name, slot in granted.items() if name not in known]

    def is_own(self, slot: Slot) -> bool:
        """Whether it is on its sheet, and not only lent by a status or a hazard."""
        return not slot.granted_by or slot.granted_by[0] not in self._open_to

    def swappable(self) -> list[Gear]:
        """Its spare gear, and the worn pieces that a spare would take off."""
        slots = {piece.slot for piece in self.spare_gear}
        return [*self.spare_gear, *(piece for piece in self.gear if piece.slot in slots)]

    def effects(self) -> Iterator[Effect]:
        """All that its abilities and triggers can do, without what its summons and forms can."""
        abilities = [slot.ability for slot in self.slots() if self.is_own(slot)]
        triggers = [trigger for one in self.own_traits() for trigger in one.triggers]
        for holder in (*abilities, *triggers):
            inside = parts(holder, leaves=(Combatant,))
            yield from (part for part, _ in inside if isinstance(part, Effect))

    @remembered
    def summons(self) -> Sequence["TensionCombatant"]:
        """One for each place that it needs."""
        return [e.summon for e in self.effects() if e.summon for _ in range(e.summon.count)]

    def strike_named(self, name: str, house: TensionRules | None = None) -> Slot | None:
        """What a `strike` effect means by that name: one of its own, or else a bundled skill."""
        for slot in self.slots(house):
            if slot.ability.strikes and slug(slot.ability.name) == slug(name):
                return slot
        bundled = Skill.named(name) if Library("tension").find(Skill.shelves, name) else None
        return Slot("skill", bundled) if bundled and bundled.strikes else None

    def labels(self) -> set[str]:
        """Its element, and its own and its gear's tags."""
        element = self.element or (self.race.element if self.race else None)
        return {*self.all_tags(), *([element] if element else [])}

    def all_tags(self) -> set[str]:
        return {*self.tags, *(tag for piece in self.gear for tag in piece.tags)}

    def names_for(self, verb: str) -> Collection[str]:
        return [slot.ability.name for slot in self.slots() if VERBS[slot.kind] == verb]

    @remembered
    def attribute(self, name: str) -> int:
        """A stat or defence with gear and passives, before any field, load or status."""
        own = getattr(self.stats if name in Stats.model_fields else self, name)
        return max(0, own + self.added_to(name) - self.shortfall.get(name, 0))

    def added_to(self, name: str) -> int:
        """What gear and passives add to a stat or defence."""
        worn = sum(getattr(piece, name, 0) for piece in self.gear)
        sources = [*self.gear, *(one for one in self.all_passives() if one.is_constant)]
        return worn + sum(getattr(source.bonuses, name) for source in sources)

    def feat_bonus(self, stat: str) -> int:
        return sum(
            passive.feats.get(stat, 0) for passive in self.all_passives() if not passive.condition
        )

    def full_hp(self, house: TensionRules) -> int:
        """With any dice at their mean."""
        if isinstance(self.max_hp, str):
            return min(max(rough(self.max_hp), 1), MAX_NUMBER)
        return self.max_hp or house.hp_per_body * self.attribute("body")

    def full_charges(self, house: TensionRules) -> int:
        return self.attribute("mind") // house.mind_per_charge + house.base_charges

    def hp_left(self, house: TensionRules) -> int:
        return self.full_hp(house) if self.hp is None else self.hp

    def charges_left(self, house: TensionRules) -> int:
        return self.full_charges(house) if self.charges is None else self.charges

    def load(self) -> int:
        held = [self.weapon] if self.weapon else []
        worn = sum(
            piece.weight for piece in (*held, *self.spare_weapons, *self.gear, *self.spare_gear)
        )
        return worn + sum(item.weight * (self.uses_left(item) or 0) for item in self.items)

    def capacity(self, house: TensionRules) -> int:
        return house.capacity_per_body * self.attribute("body")

    def uses_left(self, ability: Ability) -> int | None:
        if ability.uses is None:
            return None
        gone = sum(uses for name, uses in self.spent.items() if slug(name) == slug(ability.name))
        return max(0, ability.uses - gone)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if asked_by(parse_amount(self.max_hp or 0)):
            raise Fault("it can have only numbers and dice, as in 4d8 + 4", "max_hp")
        slots = self.slots()
        if len(slots) > MAX_ABILITIES:
            raise Fault(f"{len(slots)} abilities are more than the limit of {MAX_ABILITIES}")
        for name in self.spent:
            if all(slug(name) != slug(slot.ability.name) for slot in slots):
                raise Fault(f"{self.name} has no '{name}'", "spent")
        if lasting := self.statuses.keys() - {"burn", "poison"}:
            raise Fault(f"only Burn and Poison last between fights, not {min(lasting)}", "statuses")
        return self


def with_item(items: Sequence[Item], item: Item) -> list[Item]:
    """Uses are counted by name, so more of an item join those already carried."""
    held = {slug(one.name): one for one in items}
    if old := held.get(slug(item.name)):
        item = old.model_copy(update={"uses": min((old.uses or 0) + (item.uses or 0), MAX_NUMBER)})
    return [*(held | {slug(item.name): item}).values()]


def _putting_on(piece: Gear) -> Ability:
    return Ability.model_construct(name=piece.name, target="self")


def _bare_hands(power: int, accuracy: int, crit: int) -> Weapon:
    return Weapon.model_construct(
        name="Bare hands", kind="unarmed", power=power, accuracy=accuracy, crit=crit
    )
