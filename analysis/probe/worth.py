"""What each entry and action is worth: take it away, let the side adapt, and measure the loss."""

from collections.abc import Sequence
from dataclasses import replace

from ...rules.engine.words import FIRST_ABILITY
from ..intervals import Estimate
from ..matches import Sample
from ..solver.game import LineupMix
from ..solver.sampler import CONFIRMING, Sampler, in_blocks
from ..solver.solving import Solved
from ..solver.strategies import TACTICIAN, Strategy, other
from ..thresholds import NEGLIGIBLE
from .results import Worth
from .subjects import Subject

_FIRST_BLOCK = 150  # fights that all end alike show that a change is NEGLIGIBLE


def measure_worths(sampler: Sampler, solved: Solved, subjects: Sequence[Subject]) -> list[Worth]:
    # The strategies are all chosen before these dice are thrown, so one run serves every row.
    dice, few = (in_blocks(sampler.dice(CONFIRMING / one), _FIRST_BLOCK) for one in (2, 4))
    game, usual, worths = solved.game, sampler.sample(solved.matchup, CONFIRMING / 4), []
    won, briefly = (sampler.baseline("party", solved.matchup, one) for one in (dice, few))
    trial = (first := sampler.dice(250)), sampler.sample(solved.matchup, first)
    for subject in subjects:
        side, uses, forced = subject.side, subject.moves.uses(usual), None
        old, old_briefly = (one if side == "party" else 1 - one for one in (won, briefly))
        # Where strong play never uses it, the same play gives the same fights without it.
        loss = sampler.gap(old, old)
        if uses or not subject.moves.moves:
            loss = -sampler.change(side, _doing_without(sampler, solved, subject, trial), dice, old)
        held = [move for _, move in subject.moves.held(game.setup)]
        if held and subject.what != "kind" and FIRST_ABILITY not in held:
            eager = subject.eagerly(game, solved.best_editable(side))
            forced = sampler.change(
                side, game.matchup(side, eager, solved.mixes[other(side)]), few, old_briefly
            )
        worths.append(Worth(side, subject.name, subject.what, uses, loss, forced, _verdict(loss)))
    return worths


def _doing_without(
    sampler: Sampler, solved: Solved, subject: Subject, trial: tuple[range, Sample]
) -> LineupMix:
    """Where the same play loses next to nothing in a `trial`, there is nothing to win back."""
    side, game = subject.side, subject.removed(solved.game) or solved.game
    same, (dice, usual) = solved.matchup_in(game), trial
    if not subject.moves.moves:
        return same
    # A foe that it has driven to stall would fight again once it is gone.
    foes = dict.fromkeys((solved.mixes[other(side)], ((Strategy(TACTICIAN), 1.0),)))
    matchups = [game.matchup(side, solved.mixes[side], one) for one in foes]
    without = min(one.mean() for one in sampler.scores(side, matchups, dice))
    if usual.scores(side).mean() - without < NEGLIGIBLE:
        return same
    # The tactician makes do with what is left by itself, so a brief search is enough.
    brief = replace(sampler, effort=sampler.effort / 2)
    adapted = solved.carried_to(brief, game)
    loss = solved.rough_score(side) - adapted.rough_score(side)
    if sampler.adapts and loss > 0.05:
        adapted.answer(brief, side, 4_000, 2 if loss > 0.15 else 1, subject.holders)
    return adapted.matchup


def _verdict(loss: Estimate) -> str:
    """Only a finding makes it `essential` or `useless`."""
    if loss.low > 0 and loss.high >= NEGLIGIBLE:
        return "useful"
    if loss.high < -NEGLIGIBLE:
        return "overused"  # by the strong play that was found, which does better without it
    return "not needed" if loss.high < NEGLIGIBLE else "unclear"
