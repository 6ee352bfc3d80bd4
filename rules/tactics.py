"""The `tactics` language as it is written. Agents play it."""

from collections.abc import Collection
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from .errors import suggest
from .files.model import Fault, Model, Name, Percent, Several
from .files.names import as_key
from .language.amounts import Asked
from .language.conditions import SHARED_QUANTITIES, ConditionText, asked_in
from .limits import MAX_TACTICS

PLAIN_VERBS = ("attack", "guard", "block", "evade", "tension", "hold", "escape")
NAMING_VERBS = ("cast", "skill", "item", "equip", "interact")
PICKS = ("first", "weakest", "strongest", "random")


class Tactic(Model):
    plain_verbs: ClassVar[tuple[str, ...]] = PLAIN_VERBS
    naming_verbs: ClassVar[tuple[str, ...]] = NAMING_VERBS

    condition: ConditionText | None = Field(None, alias="if")
    do: Annotated[str, Field(max_length=200)]
    target: Name | None = None
    chance: Annotated[Percent, Field(le=100)] = 100
    """Of the rule being tried at a decision, drawn from the agent's own stream."""

    @property
    def verb(self) -> str:
        return as_key("".join(self.do.split()[:1]))

    @property
    def ability(self) -> str:
        """The name after the verb, or nothing."""
        return " ".join(self.do.split()[1:])

    @property
    def asked(self) -> list[Asked]:
        """What its condition reads."""
        return asked_in(self.condition)

    @property
    def pick(self) -> tuple[str, str] | None:
        """For a target such as `weakest foe`, its two words."""
        how, _, whom = as_key(self.target or "").partition("_")
        whom = "foe" if whom == "enemy" else whom
        return (how, whom) if how in PICKS and whom in ("foe", "ally") else None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.verb not in (verbs := self.plain_verbs + self.naming_verbs):
            raise Fault(f"unknown action '{self.do}'. {suggest(self.verb, verbs)}", "do")
        if self.verb in self.naming_verbs and not self.ability:
            raise Fault(f"'{self.verb}' needs a name after it", "do")
        if self.verb in self.plain_verbs and self.ability:
            raise Fault(f"'{self.verb}' takes no name; say whom under `target`", "do")
        return self

    def check_quantities(self, known: Collection[str], *place: str | int) -> None:
        for subject, quantity in self.asked:
            if subject and quantity not in known and quantity not in SHARED_QUANTITIES:
                cause = f"unknown quantity '{quantity}'. {suggest(quantity, known)}"
                raise Fault(cause, *place, "if")


Tactics = Annotated[Several[Tactic], Field(max_length=MAX_TACTICS)]
