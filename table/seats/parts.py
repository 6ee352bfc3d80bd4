"""What seats ask of a ruleset. A ruleset with no module here gets these defaults."""

from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar

from ...rules.registry import RULESETS


class SeatPart:
    spending: ClassVar[tuple[str, ...]] = ()
    """The activities between fights that spend experience or points."""
    shopping: ClassVar[tuple[str, ...]] = ()
    plain_foe: ClassVar[Mapping[str, Any] | None] = None
    """Odds are given against it, and never against a real enemy."""
    wounded_ally: ClassVar[Mapping[str, Any]] = {}
    about_odds: ClassVar[str] = ""
    """Follows the odds, to say what they leave out."""

    def interrupts(self, sheet: Any, house: Any) -> set[str]:
        """The names of its abilities that can interrupt."""
        return set()

    def unusable(self, sheet: Any) -> set[str]:
        """The names of its abilities that it cannot use at all yet."""
        return set()

    def not_yet_lent(self, sheet: Any, fighter: Any) -> set[str]:
        """The names of abilities that something in the fight could give it, which is a secret."""
        return set()


@cache
def part_for(ruleset: str) -> SeatPart:
    module = RULESETS[ruleset].part("foecraft.table.seats")
    return module.PART if module else SeatPart()
