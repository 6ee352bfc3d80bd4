"""What each action and ability is worth: forbid it, let the side adapt, and measure the loss."""

from collections.abc import Callable, Sequence

from ...rules.engine.words import FIRST_ABILITY
from ..intervals import Estimate
from .game import Bout, Subject
from .lab import Lab, Played
from .results import Worth
from .solving import Solved
from .strategies import TACTICIAN, Order, Strategy, always, command, other

ESSENTIAL = 0.20
NEGLIGIBLE = 0.03
CONFIRMING = 2_500
"""Fights on which a reported figure is measured."""


def measure_worths(
    lab: Lab, solved: Solved, subjects: Sequence[Subject], advance: Callable[[float], None]
) -> list[Worth]:
    # The strategies are all chosen before these dice are thrown, so one run serves every row.
    dice, few = lab.dice(CONFIRMING), lab.dice(CONFIRMING / 4)
    [usual], [briefly] = lab.play([solved.bout], dice), lab.play([solved.bout], few)
    worths = []
    for subject in subjects:
        side, uses = subject.side, usual.uses(subject)
        # Where strong play never uses it, the same play gives the same fights without it.
        without = lab.play([_doing_without(lab, solved, subject)], dice)[0] if uses else usual
        loss, forced = lab.gap(usual.scores(side), without.scores(side)), None
        if subject.what != "kind" and not _in_hand(solved, subject):
            [eager] = lab.play([insisting(solved, subject)], few)
            forced = lab.gap(eager.scores(side), briefly.scores(side))
        worths.append(Worth(side, subject.name, subject.what, uses, loss, forced, _verdict(loss)))
        advance(1 / len(subjects))
    return worths


def _doing_without(lab: Lab, solved: Solved, subject: Subject) -> Bout:
    """Where the same play loses next to nothing, there is nothing to win back."""
    side, game = subject.side, solved.game.without(subject)
    same = solved.bout_in(game)
    # A foe that it has driven to stall would fight again once it is gone.
    unafraid = game.bout(side, solved.mixes[side], always(Strategy(TACTICIAN)))
    results = lab.play([solved.bout, same, unafraid], lab.dice(400))
    usual, *without = (played.scores(side).mean() for played in results)
    if usual - min(without) < NEGLIGIBLE:
        return same
    return forbidding(lab, solved, subject).bout


def forbidding(lab: Lab, solved: Solved, subject: Subject) -> Solved:
    holders = list(dict.fromkeys(who for who, _ in subject.held(solved.game.setup)))
    return solved.adapted_to(lab, solved.game.without(subject), subject.side, holders)


def insisting(solved: Solved, subject: Subject) -> Bout:
    """Strong play, but for using it whenever it is legal."""
    setup, side = solved.game.setup, subject.side
    orders = {}
    for who, move in subject.held(setup):
        kind, name, _ = setup.moves[who][move]
        orders[Order("attack" if move == FIRST_ABILITY else command(kind, name))] = None
    best = solved.best_editable(side)
    eager = Strategy(best.agent, (*orders, *best.orders))
    return solved.game.bout(side, always(eager), solved.mixes[other(side)])


def compare(lab: Lab, *plays: Solved) -> list[Played]:
    return lab.play([one.bout for one in plays], lab.dice(CONFIRMING))


def _in_hand(solved: Solved, subject: Subject) -> bool:
    return any(move == FIRST_ABILITY for _, move in subject.held(solved.game.setup))


def _verdict(loss: Estimate) -> str:
    if loss.value >= ESSENTIAL and loss.low > 0:
        return "essential"
    if loss.low > 0 and loss.high >= NEGLIGIBLE:
        return "useful"
    if loss.high < -NEGLIGIBLE:
        return "overused"  # by the strong play that was found, which does better without it
    return "not needed" if loss.high < NEGLIGIBLE else "unclear"
