"""What each entry and action is worth: take it away, let the side adapt, and measure the loss."""

from collections.abc import Sequence

from ...rules.engine.words import FIRST_ABILITY
from ..intervals import Estimate
from ..solver.game import Bout
from ..solver.lab import CONFIRMING, Lab, Played
from ..solver.solving import Solved
from ..solver.strategies import TACTICIAN, Strategy, always, other
from ..thresholds import NEGLIGIBLE
from .results import Worth
from .subjects import Subject


def measure_worths(lab: Lab, solved: Solved, subjects: Sequence[Subject]) -> list[Worth]:
    # The strategies are all chosen before these dice are thrown, so one run serves every row.
    dice, few, game = lab.dice(CONFIRMING / 2), lab.dice(CONFIRMING / 4), solved.game
    [usual], [briefly] = lab.play([solved.bout], dice), lab.play([solved.bout], few)
    worths = []
    for subject in subjects:
        side, uses = subject.side, usual.uses(subject.moves)
        # Where strong play never uses it, the same play gives the same fights without it.
        without: Played = usual
        if uses or not subject.moves.moves:
            [without] = lab.play([_doing_without(lab, solved, subject)], dice)
        loss, forced = lab.gap(usual.scores(side), without.scores(side)), None
        held = [move for _, move in subject.moves.held(game.setup)]
        if held and subject.what != "kind" and FIRST_ABILITY not in held:
            eager = always(subject.eagerly(game, solved.best_editable(side)))
            [played] = lab.play([game.bout(side, eager, solved.mixes[other(side)])], few)
            forced = lab.gap(played.scores(side), briefly.scores(side))
        worths.append(Worth(side, subject.name, subject.what, uses, loss, forced, _verdict(loss)))
    return worths


def _doing_without(lab: Lab, solved: Solved, subject: Subject) -> Bout:
    """Where the same play loses next to nothing, there is nothing to win back."""
    side, game = subject.side, subject.removed(solved.game) or solved.game
    same = solved.bout_in(game)
    if not subject.moves.moves:
        return same
    # A foe that it has driven to stall would fight again once it is gone.
    unafraid = game.bout(side, solved.mixes[side], always(Strategy(TACTICIAN)))
    results = lab.play([solved.bout, same, unafraid], lab.dice(250))
    usual, *without = (played.scores(side).mean() for played in results)
    if usual - min(without) < NEGLIGIBLE:
        return same
    return solved.adapted_to(lab, game, side, subject.holders).bout


def _verdict(loss: Estimate) -> str:
    """Only a finding makes it `essential` or `useless`."""
    if loss.low > 0 and loss.high >= NEGLIGIBLE:
        return "useful"
    if loss.high < -NEGLIGIBLE:
        return "overused"  # by the strong play that was found, which does better without it
    return "not needed" if loss.high < NEGLIGIBLE else "unclear"
