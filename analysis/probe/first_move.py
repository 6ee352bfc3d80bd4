"""What it is worth to go first."""

from collections.abc import Sequence
from typing import Any

from ...rules.encounter import Encounter, Side
from ...rules.fight import Fight
from ...rules.wording import capital
from ..solver.game import LineupMix, StrategyGame
from ..solver.sampler import CONFIRMING, Sampler
from ..solver.solving import Solved
from ..solver.strategies import ScriptRule, Strategy, other, role_of
from ..thresholds import FIRST_MOVE
from ..wording import points, the
from .fixes import Evidence, Problem
from .lopsided import rules_against
from .results import FirstMove
from .subjects import Subject


def measure_first_move(sampler: Sampler, solved: Solved) -> FirstMove:
    game = solved.game
    order = [game.setup.ids.index(key) for key in Fight(game.encounter).view().order]
    side = game.setup.members[order[0]].side
    if _is_tied(game.encounter, side):
        members = sorted(game.setup.members, key=lambda one: (bool(one.summoner), one.side == side))
        flipped = StrategyGame(game.encounter, members, near=game)
        method, second = (
            "ties in the order go the other way",
            solved.carried_to(sampler, flipped).matchup,
        )
    else:
        method = f"those ahead of {the(other(side))} wait out round 1"
        second = _waiting(solved, side, order)
    first, late = sampler.scores(side, [solved.matchup, second], CONFIRMING)
    return FirstMove(side, sampler.gap(first, late), method)


def find_first_mover(
    solved: Solved, subjects: Sequence[Subject], found: FirstMove
) -> Problem | None:
    effect, over, words = _evidence(found)
    if over <= 0:
        return None

    def test(sampler: Sampler, solved: Solved) -> Evidence:
        return _evidence(measure_first_move(sampler, solved))

    attacks = [one for one in subjects if one.side == found.side and one.what == "ability"]
    blows = [number for one in attacks for number in one.numbers(solved.game)]
    numbers = [[*rules_against(solved, "first_mover"), *blows]]
    summary = f"Whoever goes first wins. {capital(words)}."
    return Problem("first_mover", "going first", (found.side,), effect, summary, test, numbers)


def _evidence(measured: FirstMove) -> Evidence:
    words = f"going first is worth {points(measured.edge)} to {the(measured.side)}"
    return Evidence(measured.edge, measured.edge.value - FIRST_MOVE, words)


def _is_tied(encounter: Encounter[Any], first: Side) -> bool:
    """Whether that side goes first only because of its place in the file."""
    if getattr(encounter, "ambush", None):
        return False
    swapped = encounter.model_copy(update={"party": encounter.enemies, "enemies": encounter.party})
    view = Fight(swapped).view()
    return view.fighters[view.order[0]].side == first


def _waiting(solved: Solved, side: Side, order: list[int]) -> LineupMix:
    setup = solved.game.setup
    foes = (at for at, who in enumerate(order) if setup.members[who].side != side)
    first_foe = next(foes, len(order))
    roles = dict.fromkeys(role_of(setup, who) for who in order[:first_foe])
    waits = tuple(ScriptRule("hold", "round == 1", None, role) for role in roles)
    best = solved.best_editable(side)
    late = Strategy(best.agent, waits + best.rules)
    return solved.game.matchup(side, late, solved.mixes[other(side)])
