"""Asks every question of one encounter, in order."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...agents.personas import check_personas
from ...rules.encounter import SIDES, Side
from ...rules.errors import InputError
from ...rules.fight import Fight
from ...rules.loading import EncounterLike, load_encounter
from ..findings import Finding
from ..matches import StageProgress
from ..simulation import not_simulated
from ..solver.game import StrategyGame
from ..solver.sampler import Sampler, check_effort
from ..solver.solving import Solved
from ..solver.strategies import Strategy, command
from ..wording import points, the, whose
from ..workers import open_workers
from .builds import measure_builds
from .fixes import Problem, find_fix
from .lopsided import anything_wins
from .payoffs import measure_payoffs
from .results import Probe, ShortScript, Worth
from .scripts import Responder, judge_script
from .subjects import Subject
from .verdicts import reach_verdicts
from .worth import measure_worths

_SEARCH_FIGHTS = (100_000, 400_000)  # in compiled fights: for a measurement, and for a finding
_OF_ONE_ENTRY = ("essential", "useless")
_MEASURES = {"stalemate": "the share of draws", "first_mover": "the first mover's edge"}


def probe(
    encounter: EncounterLike,
    *,
    effort: float = 1.0,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    train: Responder | None = None,
    progress: StageProgress | None = None,
) -> Probe:
    """Find what is broken in an encounter. The result is the same on any number of workers.

    `effort` scales the number of fights. `train` adds a learned opponent to a script's trial.
    """
    check_effort(effort)
    loaded = load_encounter(encounter)
    check_personas(loaded)
    if Fight(loaded).outcome:
        raise InputError(f"{loaded.name}: the fight is over before anyone acts")
    with open_workers(workers, cluster) as pool:
        return _probe(
            Sampler(seed, pool, effort), StrategyGame(loaded), train, progress or (lambda *_: None)
        )


def _probe(
    sampler: Sampler, game: StrategyGame, train: Responder | None, report: StageProgress
) -> Probe:
    sampler, solved, scripts, usual, subjects, problems, stalls, first_move = reach_verdicts(
        sampler, game, report
    )
    report("Taking each entry away", 0.05)
    subjects = list(dict.fromkeys([*subjects, *(s for one in problems for s in one.culprits)]))
    worths = dict(zip(subjects, measure_worths(sampler, solved, subjects), strict=True))
    for problem in problems:
        for subject in problem.culprits if problem.kind in _OF_ONE_ENTRY else ():
            worths[subject] = replace(worths[subject], verdict=problem.kind)

    report("Trying the shortest scripts against search", 0.2)
    winner = anything_wins(sampler, solved)
    leaning = {side: _leaned_on(scripts[side], side, problems) for side in SIDES}
    judged = [
        judge_script(
            sampler, solved, side, scripts[side], winner, _SEARCH_FIGHTS[bool(leaning[side])], train
        )
        for side in SIDES
    ]

    report("Spending points on each stat", 0.15)
    payoffs = measure_payoffs(sampler, solved, scripts)
    builds, cliffs = measure_builds(sampler, solved)

    report("Testing fixes", 0.1)
    findings = mended = [_as_finding(sampler, solved, problem, worths) for problem in problems]
    for script in judged:
        if script.verdict == "dominant" and (problem := leaning[script.side]):
            findings = _with_dominant(findings, script, mended[problems.index(problem)])
    report("Testing fixes", 0.1)
    return Probe(
        name=game.encounter.name,
        ruleset=game.encounter.ruleset,
        seed=sampler.seed,
        effort=sampler.effort,
        fights=sampler.spent.fights,
        score=sampler.mean(usual.scores("party")),
        wins=sampler.mean(usual.scores("party") == 1),
        draws=sampler.mean(usual.draws()),
        mean_rounds=usual.rounds,
        findings=tuple(findings),
        worths=tuple(worths.values()),
        scripts=tuple(judged),
        payoffs=payoffs,
        stalls=tuple(stalls),
        first_move=first_move,
        builds=tuple(builds),
        cliffs=tuple(cliffs),
        not_simulated=not_simulated([game.encounter]),
    )


def _leaned_on(script: Strategy, side: Side, problems: Sequence[Problem]) -> Problem | None:
    """The finding about something that the script does."""
    does = {rule.do for rule in script.rules}
    for problem in problems:
        moves = [move for one in problem.culprits if one.side == side for move in one.moves.moves]
        if problem.kind != "useless" and any(command(*move) in does for move in moves):
            return problem
    return None


def _as_finding(
    sampler: Sampler, solved: Solved, problem: Problem, worths: Mapping[Subject, Worth]
) -> Finding:
    """The effect of one entry is the very loss that the table of worths shows."""
    fix, after = find_fix(sampler, solved, problem) or (None, solved)
    effect, summary, side = problem.effect, problem.summary, problem.sides[0]
    measure = _MEASURES.get(problem.kind, f"{whose(side)} score")
    if problem.kind in _OF_ONE_ENTRY:
        subject = problem.culprits[0]
        effect, measure = worths[subject].loss, f"{whose(subject.side)} loss of score without it"
        summary += f" Taking it away costs {the(subject.side)} {points(effect)}."
        fix = fix and replace(fix, effect=measure_worths(sampler, after, [subject])[0].loss)
    return Finding(problem.kind, problem.subject, problem.sides, effect, measure, summary, fix)


def _with_dominant(findings: list[Finding], script: ShortScript, kin: Finding) -> list[Finding]:
    """A script that does not lean on a fault is only good play, and no finding."""
    for at, one in enumerate(findings):
        if (one.kind, one.subject) == ("dominant", kin.subject):
            return [*findings[:at], replace(one, sides=SIDES), *findings[at + 1 :]]
    summary = (
        f"One short script is all that {the(script.side)} need{'s' * (script.side == 'party')}: "
        f'"{script.sentence}" {script.summary} It gains {points(script.gain)} over only attacking.'
    )
    measure = "the script's gain over only attacking"
    new = Finding("dominant", kin.subject, (script.side,), script.gain, measure, summary, kin.fix)
    return [*findings, new]
