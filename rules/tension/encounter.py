"""A Tension encounter as a file describes it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Annotated, Any, Literal, Self

import pydantic

from ..encounter import SIDES, Combatant, Encounter, Goal, Member, Side
from ..errors import suggest
from ..files.document import Place
from ..files.library import Entry, Library, ReadContext
from ..files.model import AnyCase, Fault, InSchema, Name, Several, keyed
from ..files.names import as_key, slug
from ..files.nesting import parts
from ..language.naming import KnownNames
from ..limits import MAX_STATUSES
from ..tactics import Tactic
from .abilities import Ability, Gear, Item, Skill, Spell, Weapon
from .combatant import TensionCombatant
from .field import Field
from .house import TensionRules
from .mechanics.amounts import amounts_in
from .mechanics.effects import Effect
from .mechanics.grants import with_granted_skills
from .mechanics.places import missing_places
from .mechanics.statuses import check_status_words, gather_statuses, named, status_words
from .mechanics.traits import CustomStatus, Traits, VaryingTraits
from .passives import CharacterClass, Passive, Proficiency, Race
from .words import QUANTITIES

_ENTRIES = (
    *(TensionCombatant, Weapon, Gear, Spell, Skill, Item),
    *(Passive, Race, CharacterClass, Proficiency, Field, CustomStatus),
)


def _side_or_names(written: Any, read: Any) -> Any:
    is_side = isinstance(written, str) and as_key(written) in SIDES
    return as_key(written) if is_side else read(written)


Ambush = Annotated[
    Several[Name],
    pydantic.WrapValidator(_side_or_names),
    pydantic.PlainSerializer(lambda ambush: ambush if isinstance(ambush, str) else list(ambush)),
    InSchema(lambda names: {"anyOf": [{"enum": list(SIDES)}, names]}),
]
"""A side, or the names of those who ambush."""


class TensionEncounter(Encounter[TensionCombatant]):
    quantities = QUANTITIES
    kinds = MappingProxyType({shelf: kind for kind in _ENTRIES for shelf in kind.shelves})

    ruleset: Annotated[Literal["tension"], AnyCase] = "tension"  # pyright: ignore[reportIncompatibleVariableOverride]
    house_rules: TensionRules = pydantic.Field(default_factory=TensionRules)  # pyright: ignore[reportIncompatibleVariableOverride]
    ambush: Ambush | None = None
    field: Field = pydantic.Field(default_factory=Field)
    statuses: Several[CustomStatus] = ()

    @classmethod
    def expand(cls, written: Any, context: ReadContext | None) -> Any:
        if context and isinstance(written, dict) and (listed := written.get("statuses")):
            for one in listed if isinstance(listed, list | tuple) else [listed]:
                data = keyed(one) if isinstance(one, dict) else {"use": one}
                context.listed[slug(CustomStatus.name_in(data))] = data
        return written

    def statuses_in_play(
        self, members: Sequence[Member[Any]], library: Library | None = None
    ) -> list[CustomStatus]:
        """Every home-made status that a fight of these members can have, in the engine's order."""
        holders = [self.field, *(member.combatant for member in members)]
        return gather_statuses(self.statuses, holders, library or Library("tension"))

    def has_mechanics(self) -> bool:
        return any(
            (isinstance(part, Traits) and part.acts_in_a_fight)
            or (isinstance(part, VaryingTraits) and part.varies)
            or (isinstance(part, Passive) and not part.is_constant)
            or (
                isinstance(part, Ability)
                and any((part.has_lists, part.deals, part.requires, part.with_))
            )
            for part, _ in parts(self)
        )

    def listed_statuses(self) -> dict[str, dict[str, Any]]:
        return {slug(status.name): status.as_data() for status in self.statuses}

    def ambushers(self, members: Sequence[Member[Any]]) -> tuple[Side | None, list[int]]:
        """The side that has the ambush, and the places of those who take part."""
        if isinstance(self.ambush, str):
            side = SIDES[SIDES.index(self.ambush)]
            return side, [at for at, one in enumerate(members) if one.side == side]
        names = self.ambush or ()
        places = [
            at
            for at, one in enumerate(members)
            if not one.summoner and any(map(one.answers_to, names))
        ]
        return members[places[0]].side if places else None, places

    def missing_places(
        self, members: Sequence[Member[TensionCombatant]]
    ) -> list[Member[TensionCombatant]]:
        return missing_places(members, [*self.statuses_in_play(members), self.field])

    def with_kept_places(
        self, members: Sequence[Member[TensionCombatant]]
    ) -> list[Member[TensionCombatant]]:
        members = super().with_kept_places(members)
        return with_granted_skills(members, self.statuses_in_play(members), self.field.hazards)

    def completed(self, library: Library) -> Self:
        """A status from a library is listed, so that the encounter opens without that library."""
        holders = [self.field, *self.party, *self.enemies]
        found = gather_statuses(self.statuses, holders, library, counters=False)
        every = [part for one in (*found, *holders) for part, _ in parts(one)]
        inside = {id(part.status) for part in every if hasattr(part, "faces")}
        listed = [status for status in found if id(status) not in inside]
        bundled = Library("tension")
        for word in dict.fromkeys(word for part in every for word, _ in status_words(part)):
            is_own = library.find(("statuses",), word) and not bundled.find(("statuses",), word)
            if is_own and not named(word, [*found, *listed]):
                listed.append(CustomStatus.named(word, library))
        return self.model_copy(update={"statuses": tuple(listed)}) if listed else self

    def known_names(self, roster: Sequence[Member[TensionCombatant]]) -> KnownNames:
        statuses = self.statuses_in_play(roster)
        if len(statuses) > MAX_STATUSES:
            raise Fault(f"more than the limit of {MAX_STATUSES} home-made statuses", "statuses")
        listed = [slug(status.name) for status in self.statuses]
        for at, name in enumerate(listed):
            if name in listed[:at]:
                raise Fault(f"the name '{self.statuses[at].name}' is repeated", "statuses", at)
        names = [name for one in statuses for name in (one.name, *one.aliases)]
        names += Library("tension").names("statuses")
        labels = [label for member in roster for label in member.combatant.labels()]
        known = super().known_names(roster)
        self._check_ambush(roster, known)
        words = [*QUANTITIES, *names, *labels]
        return replace(known, quantities=words, statuses=names, has_tags=True)

    def _check_ambush(self, roster: Sequence[Member[Any]], known: KnownNames) -> None:
        for name in () if isinstance(self.ambush, str) else self.ambush or ():
            if not any(one.answers_to(name) for one in roster if not one.summoner):
                hint = suggest(name, [*SIDES, *known.combatants])
                raise Fault(f"'{name}' is neither a side nor a combatant. {hint}", "ambush")
        if len({roster[at].side for at in self.ambushers(roster)[1]}) > 1:
            raise Fault("those who ambush must all be on one side", "ambush")

    def check_part(self, part: Any, known: KnownNames, place: Place) -> None:
        if isinstance(part, Passive):
            known.check_condition(part.condition, (*place, "if"))
        if not isinstance(part, Combatant | Goal | Tactic | TensionRules):
            known = replace(known, has_roles=True)
        super().check_part(part, known, place)
        check_status_words(part, known.statuses, place, strict=True)
        for key, amount in amounts_in(part):
            known.check_amount(amount, part.place_of(key, place))

    @classmethod
    def check_entry(cls, entry: Entry, reading: ReadContext) -> None:
        inside = list(parts(entry))
        known = [*reading.library.names("statuses"), *reading.listed]
        known += [part.name for part, _ in inside if isinstance(part, CustomStatus)]
        known += [name for part, _ in inside if isinstance(part, Effect) for name in part.counted]
        for part, place in inside:
            check_status_words(part, known, place, strict=False)

    def names_for(self, combatant: Combatant, verb: str) -> Collection[str]:
        if verb == "interact":
            return [interaction.name for interaction in self.field.interactions]
        names = combatant.names_for(verb)
        if verb != "skill":
            return names
        holders = [self.field, *self.party, *self.enemies]
        statuses = gather_statuses(self.statuses, holders, Library("tension"))
        scenery = (*statuses, *self.field.hazards)
        return [*names, *(skill.name for trait in scenery for skill in trait.grants)]

    def check_combatant(self, combatant: TensionCombatant, *place: str | int) -> None:
        house = self.house_rules
        if (full := combatant.full_hp(house)) == 0:
            raise Fault("Body 0 leaves it no HP; give it `max_hp`", *place, "stats", "body")
        if (combatant.hp or 0) > full and not isinstance(combatant.max_hp, str):
            cause = f"{combatant.hp} is above its max HP of {full}; raise that with `max_hp`"
            raise Fault(cause, *place, "hp")
        if (combatant.charges or 0) > (reserve := combatant.full_charges(house)):
            cause = f"{combatant.charges} is above its spell reserve of {reserve}"
            raise Fault(cause, *place, "charges")
        if len(combatant.proficiencies) > house.max_proficiencies:
            cause = f"a character has at most {house.max_proficiencies} proficiencies"
            raise Fault(cause, *place, "proficiencies")
        if combatant.hazard:
            self.field.hazard_number(combatant.hazard, *place, "hazard")
        for name in (e.strike for e in combatant.effects() if isinstance(e.strike, str)):
            if combatant.strike_named(name) is None:
                own = [slot.ability.name for slot in combatant.slots() if slot.ability.strikes]
                cause = f"{combatant.name} has no strike called '{name}'. {suggest(name, own)}"
                raise Fault(cause, *place)
