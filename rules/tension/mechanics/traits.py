"""What a passive, a piece of gear, a home-made status and a hazard have in common."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ...files.library import Entry
from ...files.model import AnyCase, Fault, Model, Positive, Several, Word, one_of
from ...files.names import as_key
from ...language.conditions import SHARED_QUANTITIES, ConditionText
from ...limits import MAX_TRIGGERS
from ..words import ENDINGS, FORBIDDABLE, GROUPS, QUANTITIES, STATUSES, TRIGGER_EVENTS
from .bonuses import Bonuses, Multipliers
from .effects import Chance, Effects


class Trigger(Model):
    when: Annotated[str, one_of(TRIGGER_EVENTS, "event")]
    of: Annotated[Literal["ally", "foe"], AnyCase] | None = None
    """Listens for somebody else's event."""
    by: Word | None = None
    """Keeps `hit` and `struck` to a kind of strike, or to a `crit`."""
    condition: ConditionText | None = Field(None, alias="if")
    chance: Chance = 100
    uses: Positive | None = None
    """How often it can fire in a fight."""
    effects: Effects

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.effects:
            raise Fault("a trigger needs at least one effect", "effects")
        if self.by and self.when not in ("hit", "struck"):
            raise Fault("`by` goes only with `when: hit` and `when: struck`", "by")
        return self


class Traits(Model):
    bonuses: Bonuses = Field(default_factory=Bonuses)
    takes: Multipliers = Field(default_factory=dict)
    """Multiplies strikes' damage to it."""
    deals: Multipliers = Field(default_factory=dict)
    """Multiplies its strikes' damage."""
    forbids: Several[Annotated[str, one_of(FORBIDDABLE, "kind of action")]] = ()
    reflects: Annotated[Literal["spell"], AnyCase] | None = None
    triggers: Annotated[Several[Trigger], Field(max_length=MAX_TRIGGERS)] = ()

    @property
    def has_only_bonuses(self) -> bool:
        return not (self.takes or self.deals or self.forbids or self.reflects or self.triggers)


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

    @model_validator(mode="after")
    def _check(self) -> Self:
        if as_key(self.name) in (*STATUSES, *GROUPS, *QUANTITIES, *SHARED_QUANTITIES):
            cause = f"'{self.name}' is a word of the rules; give the status another name"
            raise Fault(cause, "name")
        return self
