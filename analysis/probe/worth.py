"""What each entry and action is worth: take it away, let the side adapt, and measure the loss."""

from collections.abc import Sequence

from ...rules.engine.words import FIRST_ABILITY
from ..intervals import Estimate
from ..solver.game import Matchup
from ..solver.sampler import CONFIRMING, Sample, Sampler
from ..solver.solving import Solved
from ..solver.strategies import TACTICIAN, Strategy, always, other
from ..thresholds import NEGLIGIBLE
from .results import Worth
from .subjects import Subject


def measure_worths(sampler: Sampler, solved: Solved, subjects: Sequence[Subject]) -> list[Worth]:
    # The strategies are all chosen before these dice are thrown, so one run serves every row.
    dice, few, game = sampler.dice(CONFIRMING / 2), sampler.dice(CONFIRMING / 4), solved.game
    [usual], [briefly] = sampler.play([solved.matchup], dice), sampler.play([solved.matchup], few)
    worths = []
    for subject in subjects:
        side, uses = subject.side, usual.uses(subject.moves)
        # Where strong play never uses it, the same play gives the same fights without it.
        without: Sample = usual
        if uses or not subject.moves.moves:
            [without] = sampler.play([_doing_without(sampler, solved, subject)], dice)
        loss, forced = sampler.gap(usual.scores(side), without.scores(side)), None
        held = [move for _, move in subject.moves.held(game.setup)]
        if held and subject.what != "kind" and FIRST_ABILITY not in held:
            eager = always(subject.eagerly(game, solved.best_editable(side)))
            [played] = sampler.play([game.matchup(side, eager, solved.mixes[other(side)])], few)
            forced = sampler.gap(played.scores(side), briefly.scores(side))
        worths.append(Worth(side, subject.name, subject.what, uses, loss, forced, _verdict(loss)))
    return worths


def _doing_without(sampler: Sampler, solved: Solved, subject: Subject) -> Matchup:
    """Where the same play loses next to nothing, there is nothing to win back."""
    side, game = subject.side, subject.removed(solved.game) or solved.game
    same = solved.matchup_in(game)
    if not subject.moves.moves:
        return same
    # A foe that it has driven to stall would fight again once it is gone.
    unafraid = game.matchup(side, solved.mixes[side], always(Strategy(TACTICIAN)))
    results = sampler.play([solved.matchup, same, unafraid], sampler.dice(250))
    usual, *without = (played.scores(side).mean() for played in results)
    if usual - min(without) < NEGLIGIBLE:
        return same
    return solved.adapted_to(sampler, game, side, subject.holders).matchup


def _verdict(loss: Estimate) -> str:
    """Only a finding makes it `essential` or `useless`."""
    if loss.low > 0 and loss.high >= NEGLIGIBLE:
        return "useful"
    if loss.high < -NEGLIGIBLE:
        return "overused"  # by the strong play that was found, which does better without it
    return "not needed" if loss.high < NEGLIGIBLE else "unclear"
