"""What each ruleset adds to these features. Only Tension and Psy ever had such policies."""

from ....rules.dispatch import per_ruleset
from ....rules.engine.bits import bit
from ....rules.engine.state import EncounterTables, State
from .columns import OptionRow, SituationRow, UnitRow
from .estimates import BlowEstimates


@per_ruleset
def readiness(fight: State, tables: EncounterTables, who: int) -> tuple[int, int]:
    """The damaging moves that it could use on its turn, and how many actions it would have."""
    return 0, 1


@per_ruleset
def blow(
    fight: State, tables: EncounterTables, who: int, arms: int, whom: int
) -> tuple[float, float]:
    """The best expected damage of those moves, and their best chance to drop the target."""
    return 0.0, 0.0


@per_ruleset
def touched(fight: State, tables: EncounterTables, move: int, target: int) -> int:
    """Those whom an action falls on, after any guard."""
    return bit(target)


@per_ruleset
def describe_strike(
    fight: State, tables: EncounterTables, survey: BlowEstimates, side: int, out: SituationRow
) -> None:
    """Describe the strike that an interrupt would answer."""


@per_ruleset
def describe_unit(
    fight: State, tables: EncounterTables, survey: BlowEstimates, who: int, out: UnitRow
) -> None:
    """Fill in the ruleset's own features of a combatant."""


@per_ruleset
def describe_gains(fight: State, scene: object, move: int, target: int, out: OptionRow) -> None:
    """Describe what an action would change besides HP."""
