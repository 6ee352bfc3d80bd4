"""The form in which the GM edits a combatant. The page draws it, and the server checks by it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from ...rules.limits import MAX_NUMBER


@dataclass(frozen=True)
class FormField:
    key: str
    label: str
    value: Any
    """As it is now. In a row that the combatant does not have, what a new one starts with."""
    kind: Literal["number", "choice", "flag"] = "number"
    options: Sequence[tuple[Any, str]] = ()
    """The value and the label of each choice."""
    least: int = 0
    most: int = MAX_NUMBER
    blank: str = ""
    """What 0 means, where it leaves the number to the rules."""
    hint: str = ""

    def in_words(self, value: Any) -> str:
        if self.kind == "flag":
            return "yes" if value else "no"
        if self.blank and not value:
            return self.blank.lower()
        return dict(self.options).get(value, str(value))


@dataclass(frozen=True)
class FormRow:
    """Something that a combatant may have or lack, such as one status."""

    key: str
    title: str
    fields: Sequence[FormField]
    present: bool
    about: str = ""
    outlasts_this_turn: bool = False
    """Whether a new one is given in its holder's own turn, which its `turns` do not count."""

    @property
    def values(self) -> dict[str, Any]:
        return {one.key: one.value for one in self.fields}


@dataclass(frozen=True)
class Group:
    key: str
    noun: str
    rows: Sequence[FormRow]


@dataclass(frozen=True)
class Form:
    fields: Sequence[FormField]
    """Led by `hp`."""
    stats: Sequence[FormField] = ()
    groups: Sequence[Group] = ()
    entries: Mapping[str, str] = field(default_factory=dict)
    """What each of its abilities and passives does, by name."""


def choice(key: str, label: str, value: Any, options: Mapping[Any, str]) -> FormField:
    return FormField(key, label, value, "choice", list(options.items()))
