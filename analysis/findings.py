"""What the survey and the probe report: something that is broken, and a change that mends it."""

from dataclasses import dataclass

from ..rules.encounter import Side
from .editing.numbers import EntryNumber
from .intervals import Estimate

_TITLES = {
    "dominant": "Dominant strategy",
    "first_mover": "Decided by the order",
    "cliff": "On a cliff",
    "strong": "Too strong",
    "weak": "Too weak",
    "combo": "Much stronger together",
}


@dataclass(frozen=True)
class Fix:
    owner: str
    """An entry, a combatant, or `house_rules`."""
    number: str
    old: int | None
    """None for a limit that it did not have."""
    new: int
    effect: Estimate
    """The finding's effect, measured again after the change."""
    summary: str
    setting: str
    """What follows `--set` to make the change."""

    @classmethod
    def of(cls, number: EntryNumber, new: int, effect: Estimate, summary: str) -> "Fix":
        return cls(number.owner, number.key, number.old, new, effect, summary, number.setting(new))


@dataclass(frozen=True)
class Finding:
    kind: str
    subject: str
    sides: tuple[Side, ...]
    effect: Estimate
    measure: str
    """What the effect is of."""
    summary: str
    fix: Fix | None = None
    """None where no one number that was tried removes it."""

    @property
    def title(self) -> str:
        return f"{_TITLES.get(self.kind, self.kind.capitalize())}: {self.subject}"
