"""What compiled agents may ask of the appraisal."""

from ...rules.engine.kernel import compiled
from ...rules.engine.state import EncounterTables, State
from ...rules.interface import by_ruleset
from . import actions, psy, threats
from .outlook import Outlook, Weights, set_prices


@by_ruleset(tension=threats.gauge_all, psy=psy.gauge_all)
def _gauge_all(fight: State, tables: EncounterTables, outlook: Outlook) -> None: ...


@by_ruleset(tension=threats.find_hunters, psy=psy.find_hunters)
def _find_hunters(fight: State, tables: EncounterTables, outlook: Outlook) -> None: ...


@by_ruleset(tension=actions.worth, psy=psy.worth)
def worth(fight: State, tables: EncounterTables, outlook: Outlook, move: int, target: int) -> float:
    """Of a legal action, after a survey. Doing nothing is worth 0."""
    ...


@compiled
def weigh_sides(fight: State, tables: EncounterTables, outlook: Outlook, weights: Weights) -> None:
    """As much of a survey as `might` needs."""
    outlook.weights = weights
    _gauge_all(fight, tables, outlook)
    set_prices(fight, outlook)


@compiled
def survey(fight: State, tables: EncounterTables, outlook: Outlook, weights: Weights) -> None:
    """Fill in the outlook of a fight that is not over, as its actor sees it."""
    weigh_sides(fight, tables, outlook, weights)
    _find_hunters(fight, tables, outlook)
