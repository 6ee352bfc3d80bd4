"""Working out an effect's amount."""

from ...engine.conditions import measure
from ...engine.journal import roll
from ...engine.kernel import compiled
from ...engine.state import Span
from ...engine.words import FOR_AMOUNT
from .records import TensionTables, Term
from .state import TensionState

TERM_KINDS = ("number", "dice", "self", "target", "damage")
_NUMBER, _DICE, _OF_SELF, _OF_TARGET, _OF_DAMAGE = range(len(TERM_KINDS))
_MOST = 10**8

Scope = tuple[int, int, int]
"""What `self`, `target` and `damage` stand for."""


@compiled
def roll_amount(
    fight: TensionState, tables: TensionTables, terms: Span, scope: Scope, recipient: int
) -> int:
    total = 0
    for at in range(terms.start, terms.stop):
        term = tables.terms[at]
        if term.kind == _DICE:
            for _ in range(term.number):
                total += term.sign * roll(
                    fight, tables, scope[0], term.sides, FOR_AMOUNT, recipient
                )
        else:
            total += term.sign * _fixed(fight, tables, term, scope)
    return min(max(total, 0), _MOST)


@compiled
def mean_amount(fight: TensionState, tables: TensionTables, terms: Span, scope: Scope) -> float:
    """With each die at its mean."""
    total = 0.0
    for at in range(terms.start, terms.stop):
        term = tables.terms[at]
        if term.kind == _DICE:
            total += term.sign * term.number * (term.sides + 1) / 2
        else:
            total += term.sign * _fixed(fight, tables, term, scope)
    return max(total, 0.0)


@compiled
def _fixed(fight: TensionState, tables: TensionTables, term: Term, scope: Scope) -> int:
    who, target, whole = scope
    if term.kind == _NUMBER:
        return term.number
    if term.kind != _OF_DAMAGE:
        whole = measure(fight, tables, who if term.kind == _OF_SELF else target, term.asked)
    return int(whole) * int(term.number) // 100
