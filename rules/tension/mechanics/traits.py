"""What a passive, a piece of gear, a home-made status and a hazard have in common."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from ...files.library import Entry, ReadContext
from ...files.model import AnyCase, Fault, Model, Positive, Several, Word, one_of
from ...files.names import as_key
from ...files.nesting import Nested
from ...language.conditions import SHARED_QUANTITIES, ConditionText
from ...limits import MAX_ABILITIES, MAX_TRIGGERS
from ..words import BEFORE_IT_LANDS, ENDINGS, FORBIDDABLE, GROUPS, RESERVED, TRIGGER_EVENTS
from .bonuses import Bonuses, Check, Multipliers
from .effects import NEEDS_ITS_EVENT, Chance, Effects, StatusOrGroup, refuse_verbs
from .verbs import HARMS, HELPS


class Trigger(Model):
    when: Annotated[str, one_of(TRIGGER_EVENTS, "event")]
    of: Annotated[Literal["ally", "foe"], AnyCase] | None = None
    """Listens for somebody else's event."""
    by: Word | None = None
    """Keeps it to a kind of strike or of heal, or to a `crit`."""
    condition: ConditionText | None = Field(None, alias="if")
    chance: Chance = 100
    uses: Positive | None = None
    """How often it can fire in a fight."""
    effects: Effects

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.effects:
            raise Fault("a trigger needs at least one effect", "effects")
        if self.by and self.when not in ("hit", "struck", *BEFORE_IT_LANDS):
            events = "hit, struck, targeted, would_hurt and would_heal"
            raise Fault(f"`by` goes only with these events: {events}", "by")
        if self.when not in BEFORE_IT_LANDS:
            refuse_verbs(self.effects, ("change", "cancel"), NEEDS_ITS_EVENT, "effects")
        elif self.when == "targeted":
            why = "has no number yet when a strike is aimed; use `when: would_hurt`"
            refuse_verbs(self.effects, ["change"], why, "effects")
        return self


def _read_granted(kind: type[Entry], written: Any, reading: ReadContext | None) -> Any:
    return kind.model_validate(written, context=reading)


Luck = Annotated[Literal["best", "worst"], AnyCase]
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
    """Its strikes' die to hit is rolled twice, and that one counts."""
    rolled_against: Luck | None = None
    untargetable: bool = False
    grants: Annotated[Several[Granted], Field(max_length=MAX_ABILITIES)] = ()
    loses_turn: Chance = 0

    @property
    def has_only_bonuses(self) -> bool:
        return not (self.acts_in_a_fight or self.resists or self.immune)

    @property
    def acts_in_a_fight(self) -> bool:
        """Whether it has a trait that is more than a number on a sheet."""
        on_strikes = (self.takes, self.deals, self.reflects, self.rolls, self.rolled_against)
        others = (self.forbids, self.triggers, self.untargetable, self.grants, self.loses_turn)
        return any((*on_strikes, *others))


class CustomStatus(Traits, Entry):
    """A home-made status."""

    ruleset = "tension"
    shelves = ("statuses",)
    noun = "status"

    group: Annotated[Literal["physical", "mental", "good"], AnyCase] = "physical"
    turns: Positive | None = None
    """Without it, the status lasts until it is cured or the fight ends."""
    stacks: Annotated[Positive, Field(le=100)] = 1
    ends_on: Several[Annotated[str, one_of(ENDINGS, "event")]] = ()
    must_target: Annotated[Literal["source"], AnyCase] | None = None
    shake_off: Check | None = None
    """Rolled at the end of each of its holder's turns, with its giver as the `target`."""

    @property
    def polarity(self) -> int:
        return HELPS if self.group == "good" else HARMS

    @model_validator(mode="after")
    def _check(self) -> Self:
        if as_key(self.name) in (*RESERVED, *GROUPS, *SHARED_QUANTITIES):
            cause = f"'{self.name}' is a word of the rules; give the status another name"
            raise Fault(cause, "name")
        return self
