"""Finds strong play, and then everything that is broken under it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...rules.encounter import SIDES, Side
from ..matches import Sample, StageProgress
from ..solver.game import StrategyGame
from ..solver.sampler import CONFIRMING, Sampler
from ..solver.solving import Solved
from ..solver.strategies import Strategy
from ..thresholds import ONE_SIDED
from .first_move import find_first_mover, measure_first_move
from .fixes import Problem
from .lopsided import find_lopsided, score_of
from .out_of_scale import find_out_of_scale
from .results import FirstMove, Stall
from .scripts import shortest_script
from .stalemate import find_stalemate
from .subjects import Subject, all_subjects
from .useless import find_useless


class Verdicts(NamedTuple):
    sampler: Sampler
    solved: Solved
    scripts: dict[Side, Strategy]
    usual: Sample
    """Strong play. Every figure about the fight as a whole comes from this one run."""
    subjects: list[Subject]
    problems: list[Problem]
    stalls: list[Stall]
    first_move: FirstMove


def reach_verdicts(
    sampler: Sampler, game: StrategyGame, report: StageProgress = lambda *_: None
) -> Verdicts:
    subjects = all_subjects(game)
    # Two figures for each subject, and a dozen about the fight as a whole.
    sampler = sampler.claiming(2 * len(subjects) + 12)
    report("Finding strong play", 0)
    solved = Solved.strongly(sampler, game)
    scripts: dict[Side, Strategy] = {side: shortest_script(sampler, solved, side) for side in SIDES}
    solved.add(sampler, {side: [script] for side, script in scripts.items()})
    solved.refine(sampler)
    usual = sampler.judging().sample(solved.matchup, CONFIRMING)

    report("Comparing each entry with ordinary ones", 0.3)
    problems = [*find_out_of_scale(sampler, solved, subjects)]
    report("Looking for stalemates", 0.1)
    stalls, stalemate = find_stalemate(sampler, solved, subjects, usual)
    first_move = measure_first_move(sampler, solved)
    whole = [stalemate, find_first_mover(solved, subjects, first_move)]
    for side in SIDES:
        score = score_of(side, sampler.mean(usual.scores(side)))
        explained = whole[1] or any(side in problem.sides for problem in problems)
        if score.effect.value >= ONE_SIDED and not explained:
            whole.append(find_lopsided(sampler, solved, subjects, side, score))
    problems += [*filter(None, whole), *find_useless(sampler, solved, subjects)]
    return Verdicts(
        sampler, solved, scripts, usual, subjects, _merged(problems), stalls, first_move
    )


def _merged(problems: Sequence[Problem]) -> list[Problem]:
    """What both sides have is one finding, told from the side where it is larger."""
    merged: dict[tuple[str, str], Problem] = {}
    for problem in problems:
        if twin := merged.get((problem.kind, problem.subject)):
            problem, less = sorted((twin, problem), key=lambda one: -one.effect.value)
            problem = problem._replace(sides=SIDES, culprits=problem.culprits + less.culprits)
        merged[problem.kind, problem.subject] = problem
    return list(merged.values())
