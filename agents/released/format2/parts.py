"""What a ruleset may add to the features. One that adds nothing gets the bodies here."""

from ....rules.dispatch import per_ruleset
from ....rules.engine.bits import bit
from ....rules.engine.state import EncounterTables, State
from .columns import OptionRow, UnitRow

UNKNOWN = -1


@per_ruleset
def condition_hash(fight: State, tables: EncounterTables, who: int) -> int:
    """A hash of all that is true of a combatant but its HP, or UNKNOWN.

    An action that changes nobody's hash needs no forecast, which saves most of the time.
    """
    return UNKNOWN


@per_ruleset
def is_steady(fight: State, tables: EncounterTables) -> bool:
    """Whether it is sure that nothing is counting down, so that later rounds need no forecast."""
    return False


@per_ruleset
def fall_matters(fight: State, tables: EncounterTables, who: int) -> bool:
    """Whether more might follow from a combatant's fall than its loss."""
    return tables.has_mechanics


@per_ruleset
def reached(fight: State, tables: EncounterTables, move: int, target: int) -> int:
    """Those whom one of the actor's actions falls on, after any guard."""
    return bit(target)


@per_ruleset
def cost_of_wounding(fight: State, tables: EncounterTables, move: int) -> int:
    """The reserves that a move spends if it is sure to do nothing else but damage, or UNKNOWN.

    Its preview then tells all, and it needs no trials.
    """
    return UNKNOWN


@per_ruleset
def reserves(fight: State, tables: EncounterTables, who: int) -> float:
    """What a combatant has in store besides HP, such as charges."""
    return 0.0


@per_ruleset
def describe_condition(fight: State, tables: EncounterTables, who: int, out: UnitRow) -> None:
    """Fill in the ruleset's own features of a combatant."""


@per_ruleset
def describe_cost(fight: State, tables: EncounterTables, move: int, out: OptionRow) -> None:
    """Fill in the ruleset's own features of one of the actor's moves."""
