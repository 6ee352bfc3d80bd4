"""The `tactics` language as it is written. Agents play it."""

import re
from collections.abc import Collection
from typing import Annotated, ClassVar, NamedTuple, Self

from pydantic import Field, model_validator

from .errors import suggest
from .files.model import Fault, Model, Name, Several
from .files.names import as_key
from .limits import MAX_CONDITIONS, MAX_NUMBER, MAX_TACTICS

PLAIN_VERBS = ("attack", "guard", "block", "evade", "tension", "hold", "escape")
NAMING_VERBS = ("cast", "skill", "item", "equip", "interact")
SUBJECTS = ("self", "ally", "foe", "target")
TOTALS = ("round", "allies", "foes")
COMPARISONS = ("<", "<=", "==", "!=", ">=", ">")
PICKS = ("first", "weakest", "strongest")

_CONDITION = re.compile(
    r"(?P<negated>not )?(?:(?P<subject>\w+) ?\. ?)?(?P<quantity>[a-z_]+) ?"
    r"(?:(?P<comparison>[<>=!]=|[<>=]) ?(?P<value>\d{1,9}) ?(?P<percent>%)?)?"
)


class Condition(NamedTuple):
    subject: str | None  # None for one of TOTALS
    quantity: str
    comparison: str
    value: int
    percent: bool


class Tactic(Model):
    plain_verbs: ClassVar[tuple[str, ...]] = PLAIN_VERBS
    naming_verbs: ClassVar[tuple[str, ...]] = NAMING_VERBS

    condition: Annotated[str, Field(max_length=200)] | None = Field(None, alias="if")
    do: Annotated[str, Field(max_length=200)]
    target: Name | None = None

    @property
    def verb(self) -> str:
        return as_key("".join(self.do.split()[:1]))

    @property
    def ability(self) -> str:
        """The name after the verb, or nothing."""
        return " ".join(self.do.split()[1:])

    @property
    def conditions(self) -> list[Condition]:
        if self.condition is None:
            return []
        written = " ".join(self.condition.lower().replace("≤", "<=").replace("≥", ">=").split())
        return [_parse_condition(part) for part in written.split(" and ")]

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
        if len(self.conditions) > MAX_CONDITIONS:
            raise Fault(f"more than the limit of {MAX_CONDITIONS} conditions", "if")
        return self

    def check_quantities(self, known: Collection[str], *place: str | int) -> None:
        for subject, quantity, *_ in self.conditions:
            if subject and quantity not in known:
                cause = f"unknown quantity '{quantity}'. {suggest(quantity, known)}"
                raise Fault(cause, *place, "if")


Tactics = Annotated[Several[Tactic], Field(max_length=MAX_TACTICS)]


def _parse_condition(text: str) -> Condition:
    match = _CONDITION.fullmatch(text)
    if not match or (match["negated"] and match["comparison"]):
        examples = "self.hp < 30%, not target.poison, round >= 3"
        raise Fault(f"cannot read the condition '{text}'; write it as in: {examples}", "if")
    subject, quantity = match["subject"], match["quantity"]
    if subject is None and quantity not in TOTALS:
        raise Fault(f"whose '{quantity}'? Write self.{quantity}, or ally., foe. or target.", "if")
    if subject is not None and subject not in SUBJECTS:
        raise Fault(f"unknown subject '{subject}'. {suggest(subject, SUBJECTS)}", "if")
    if match["percent"] and quantity != "hp":
        raise Fault("only hp can be compared with a percentage", "if")
    if not match["comparison"]:
        return Condition(subject, quantity, "==" if match["negated"] else ">", 0, False)
    if int(match["value"]) > MAX_NUMBER:
        raise Fault(f"{match['value']} is past the limit of {MAX_NUMBER:,}", "if")
    comparison = "==" if match["comparison"] == "=" else match["comparison"]
    return Condition(subject, quantity, comparison, int(match["value"]), bool(match["percent"]))
