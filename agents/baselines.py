"""`random` and `greedy`. Every result is measured against these, so they never change."""

from ..rules.engine.bits import each, has, size
from ..rules.engine.chance import below, nth
from ..rules.engine.kernel import apart, inlined
from ..rules.engine.rounds import sheet_of
from ..rules.engine.state import EncounterTables, Expectation, State
from ..rules.engine.words import HOLD
from ..rules.interface import plain_strikes, preview, preview_strike, ready_strike

Choice = tuple[float, int, int]
"""The worth to beat, a move and its target."""
_TIE = 1e-9  # equal worths can differ in their last bits


@inlined
def choose_at_random(fight: State, luck: int) -> tuple[int, int]:
    """Every legal action is as likely as any other."""
    count = 0
    for move in each(fight.moves):
        count += size(fight.menu[move])
    left, chosen, skipped = below(luck, count), HOLD, 0
    for move in each(fight.moves):  # to the end, as no processor can guess where it would stop
        chosen, skipped = (move, left) if left >= 0 else (chosen, skipped)
        left -= size(fight.menu[move])
    return chosen, nth(fight.menu[chosen], skipped)


@inlined
def worth(odds: Expectation) -> float:
    return odds.damage + odds.healing + odds.bounty


@apart
def choose_greedily(fight: State, tables: EncounterTables) -> tuple[int, int]:
    best, strikes = (_TIE, HOLD, fight.actor + 0), plain_strikes(fight, tables)
    sheet = sheet_of(fight, tables, fight.actor)
    for move in each(fight.moves & (sheet.forceful_moves | sheet.indirect_moves)):
        if has(strikes, move):
            strike = ready_strike(fight, tables, move)
            for target in each(fight.menu[move]):
                best = _better(best, preview_strike(fight, tables, strike, target), move, target)
        else:
            for target in each(fight.menu[move]):
                best = _better(best, preview(fight, tables, move, target), move, target)
    return best[1], best[2]


@inlined
def _better(best: Choice, odds: Expectation, move: int, target: int) -> Choice:
    bar, value = best[0], worth(odds)
    raised = value + _TIE if value + _TIE > bar else bar  # need not wait for the choice below
    return (raised, move, target) if value > bar else (raised, best[1], best[2])
