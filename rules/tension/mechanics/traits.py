"""What a passive, a piece of gear, a home-made status and a hazard have in common."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from ...files.library import Entry, ReadContext
from ...files.model import AnyCase, Bonus, Fault, Model, Positive, Several, Word, one_of
from ...files.names import as_key
from ...files.nesting import Nested
from ...language.amounts import FormulaText, asked_by, parse_amount
from ...language.conditions import SHARED_QUANTITIES, ConditionText
from ...limits import MAX_ABILITIES, MAX_NUMBER, MAX_TRIGGERS
from ..words import (
    AT_ONCE_EVENTS,
    ATTRIBUTES,
    CHANGEABLE,
    ENDINGS,
    FORBIDDABLE,
    GROUPS,
    LISTENERS,
    RESERVED,
    TIMED_EVENTS,
    TRIGGER_EVENTS,
)
from .bonuses import Bonuses, Check, Multipliers, StrikeBonuses
from .effects import NEEDS_ITS_EVENT, Effects, PercentChance, StatusOrGroup, refuse_verbs
from .verbs import HARMS, HELPS, NEITHER

_EVENTS_FOR = {
    "change": CHANGEABLE,
    "cancel": AT_ONCE_EVENTS,
    "redirect": ("targeted", "would_act"),
}


class Trigger(Model):
    when: Annotated[str, one_of(TRIGGER_EVENTS, "event")]
    of: Annotated[str, one_of(LISTENERS, "listener")] | None = None
    """Listens for somebody else's event."""
    by: Word | None = None
    """Keeps it to a kind of action, of strike or of status, or to a name."""
    condition: ConditionText | None = Field(None, alias="if")
    chance: PercentChance = 100
    uses: Positive | None = None
    """How often it can fire in a fight, a round or a turn."""
    per: Annotated[Literal["fight", "round", "turn"], AnyCase] = "fight"
    effects: Effects

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.effects:
            raise Fault("a trigger needs at least one effect", "effects")
        if self.by and self.when in (*TIMED_EVENTS, "arrives"):
            raise Fault(f"nothing causes `{self.when}`, so it takes no `by`", "by")
        if self.per != "fight" and not self.uses:
            raise Fault("says when `uses` come back, so give it `uses` too", "per")
        if self.when == "targeted":
            why = "has no number yet when a strike is aimed; use `when: would_hurt`"
            refuse_verbs(self.effects, ["change"], why, "effects")
        for verb, events in _EVENTS_FOR.items():
            if self.when not in events:
                refuse_verbs(self.effects, [verb], NEEDS_ITS_EVENT[verb], "effects")
        return self


def _read_granted(kind: type[Entry], written: Any, reading: ReadContext | None) -> Any:
    return kind.model_validate(written, context=reading)


Luck = Annotated[Literal["best", "worst", "sure"], AnyCase]
Granted = Annotated[Any, Nested("tension", "skills", _read_granted)]
"""A Skill."""


class Resistances(Model):
    resists: Several[StatusOrGroup] = ()
    immune: Several[StatusOrGroup] = ()


class Traits(Resistances):
    bonuses: Bonuses = Field(default_factory=Bonuses)
    takes: Multipliers = Field(default_factory=dict)
    """Multiplies strikes' damage to it."""
    deals: Multipliers = Field(default_factory=dict)
    """Multiplies its strikes' damage."""
    forbids: Several[Annotated[str, one_of(FORBIDDABLE, "kind of action")]] = ()
    reflects: Annotated[Literal["spell"], AnyCase] | None = None
    triggers: Annotated[Several[Trigger], Field(max_length=MAX_TRIGGERS)] = ()
    rolls: Luck | None = None
    """Its strikes' die to hit is rolled twice, and that one counts; or they cannot miss."""
    rolled_against: Luck | None = None
    untargetable: bool = False
    grants: Annotated[Several[Granted], Field(max_length=MAX_ABILITIES)] = ()
    loses_turn: PercentChance = 0
    attackers: StrikeBonuses | None = None
    """Added to strikes at it."""
    costs: FormulaText | None = None
    """What its spells, and its other abilities that cost charges, cost instead."""
    acts_if: ConditionText | None = None
    """It can take an action, at a target, only if this holds."""
    targeted_if: ConditionText | None = None
    """Another's action can go to it only if this holds, with that one as the `target`."""

    @property
    def has_only_bonuses(self) -> bool:
        return not (self.acts_in_a_fight or self.resists or self.immune)

    @property
    def acts_in_a_fight(self) -> bool:
        """Whether it has a trait that is more than a number on a sheet."""
        on_strikes = (self.takes, self.deals, self.reflects, self.rolls, self.rolled_against)
        others = (self.forbids, self.triggers, self.untargetable, self.grants, self.loses_turn)
        on_actions = (self.attackers, self.costs, self.acts_if, self.targeted_if)
        return any((*on_strikes, *others, *on_actions))


class VaryingTraits(Traits):
    """A passive's or a status's."""

    for_each: FormulaText | None = None
    """Its bonuses count so many times."""
    versus: ConditionText | None = None
    """It changes a strike only if this holds, with the other one in it as the `target`."""

    @property
    def varies(self) -> bool:
        return bool(self.for_each or self.versus)

    @model_validator(mode="after")
    def _check_variation(self) -> Self:
        stats = self.bonuses.given().keys() - StrikeBonuses.model_fields.keys()
        asked = asked_by(parse_amount(self.for_each or 0)) if stats else []
        if stats and (
            self.versus or {one.subject for one in asked} & {"target", "other", "action"}
        ):
            cause = f"only power, accuracy and crit can depend on the strike, and not {min(stats)}"
            raise Fault(f"{cause}; `attackers` changes those of strikes at it", "bonuses")
        for one in asked:
            if one.subject and one.quantity in (*ATTRIBUTES, "actions"):
                cause = f"bonuses can change {one.quantity}, so they cannot count by it"
                raise Fault(f"{cause}; use `modify` in a trigger", "for_each")
        return self


class CustomStatus(VaryingTraits, Entry):
    """A home-made status."""

    ruleset = "tension"
    shelves = ("statuses",)
    noun = "status"

    group: Annotated[Literal["physical", "mental", "good", "counter"], AnyCase] = "physical"
    """A counter is no ailment and no boon. It stays through cures, dispels and going down."""
    turns: Positive | None = None
    """Without it, the status lasts until it is cured or the fight ends."""
    stacks: Positive | None = None
    """The most. Without it, 1, or no limit for a counter."""
    fewest: Annotated[Bonus, Field(le=0)] = 0
    ends_on: Several[Annotated[str, one_of(ENDINGS, "event")]] = ()
    must_target: Annotated[Literal["source"], AnyCase] | None = None
    shake_off: Check | None = None
    """Rolled at the end of each of its holder's turns, with its giver as the `target`."""

    @classmethod
    def counter(cls, name: str) -> Self:
        """What a name means that only `set` or `add` gives."""
        return cls.model_construct(name=name, group="counter", fewest=-MAX_NUMBER)

    @property
    def most_stacks(self) -> int:
        return self.stacks or (MAX_NUMBER if self.group == "counter" else 1)

    @property
    def polarity(self) -> int:
        return {"good": HELPS, "counter": NEITHER}.get(self.group, HARMS)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if as_key(self.name) in (*RESERVED, *GROUPS, *SHARED_QUANTITIES):
            cause = f"'{self.name}' is a word of the rules; give the status another name"
            raise Fault(cause, "name")
        return self
