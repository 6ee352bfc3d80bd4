"""Asks every question of one encounter, in order."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import isfinite

from ...agents.personas import check_personas
from ...rules.encounter import SIDES, Side
from ...rules.errors import InputError
from ...rules.fight import Fight
from ...rules.loading import EncounterLike, load_encounter
from ..workers import open_workers
from .abilities import all_subjects
from .builds import measure_builds
from .essential import find_essential
from .first_move import find_first_mover, measure_first_move
from .fixes import Alarm, find_fix
from .game import Game
from .lab import Lab
from .one_sided import anything_wins, find_extra_actions, find_lopsided
from .payoffs import measure_payoffs
from .results import Finding, Probe, ShortScript
from .scripts import Trainer, judge_script, shortest_script
from .solving import Solved
from .stalemate import find_stalemate
from .strategies import Strategy, command
from .useless import find_useless
from .wording import points, the
from .worth import CONFIRMING, measure_worths

Progress = Callable[[str, float], None]
"""Is told what the probe is doing, and what share of the whole it has just finished."""

EFFORTS = (0.02, 100.0)
_SEARCH_FIGHTS = (200_000, 600_000)  # in compiled fights: for a measurement, and for a finding


def probe(
    encounter: EncounterLike,
    *,
    effort: float = 1.0,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    train: Trainer | None = None,
    progress: Progress | None = None,
) -> Probe:
    """Find what is broken in an encounter. The result is the same on any number of workers.

    `effort` scales the number of fights. `train` adds a learned opponent to a script's trial.
    """
    if not (isfinite(effort) and EFFORTS[0] <= effort <= EFFORTS[1]):
        raise InputError(f"the effort must be from {EFFORTS[0]} to {EFFORTS[1]:g}, not {effort:g}")
    loaded = load_encounter(encounter)
    check_personas(loaded)
    if Fight(loaded).outcome:
        raise InputError(f"{loaded.name}: the fight is over before anyone acts")
    with open_workers(workers, cluster) as pool:
        return _probe(Lab(seed, pool, effort), Game(loaded), train, progress or (lambda *_: None))


def _probe(lab: Lab, game: Game, train: Trainer | None, report: Progress) -> Probe:
    subjects = all_subjects(game)
    # Two figures for each subject, and a dozen about the fight as a whole.
    lab = lab.claiming(2 * len(subjects) + 12)
    solved, scripts = _strong_play(lab, game, report)

    stage = "Forbidding each action"
    report(stage, 0)
    worths = measure_worths(lab, solved, subjects, lambda share: report(stage, 0.25 * share))
    alarms = find_essential(lab, solved, subjects, worths)

    report("Looking for stalemates", 0.05)
    stalls, stalemate = find_stalemate(lab, solved, subjects)
    first_move = measure_first_move(lab, solved)
    winner = anything_wins(lab, solved)
    stronger = max(SIDES, key=solved.rough_score)
    causes = [find_first_mover(solved, first_move), find_extra_actions(lab, solved, stronger)]
    if not any(causes) and not any(stronger in alarm.finding.sides for alarm in alarms):
        causes.append(find_lopsided(lab, solved, stronger, winner == stronger))
    rest = filter(None, [stalemate, *causes, *find_useless(solved, subjects, worths)])
    alarms = _merged([*alarms, *rest])

    report("Trying the shortest scripts against search", 0.05)
    leaning: dict[Side, Alarm | None] = {
        side: _leaned_on(scripts[side], side, alarms) for side in SIDES
    }
    judged = [
        judge_script(lab, solved, side, scripts[side], winner, _SEARCH_FIGHTS[bool(alarm)], train)
        for side, alarm in leaning.items()
    ]

    report("Spending points on each stat", 0.15)
    payoffs = measure_payoffs(lab, solved, scripts)
    builds, cliffs = measure_builds(lab, solved)

    report("Testing fixes", 0.1)
    findings = mended = [_mended(lab, solved, alarm) for alarm in alarms]
    for script in judged:
        if script.verdict == "dominant" and (alarm := leaning[script.side]):
            findings = _with_dominant(findings, script, mended[alarms.index(alarm)])
    [usual] = lab.play([solved.bout], lab.dice(2 * CONFIRMING))
    report("Testing fixes", 0.1)
    return Probe(
        *(game.encounter.name, game.encounter.ruleset, lab.seed, lab.effort, lab.ledger.fights),
        score=lab.mean(usual.scores("party")),
        draws=lab.mean(usual.draws()),
        mean_rounds=usual.rounds,
        findings=tuple(findings),
        worths=tuple(worths),
        scripts=tuple(judged),
        payoffs=payoffs,
        stalls=tuple(stalls),
        first_move=first_move,
        builds=tuple(builds),
        cliffs=tuple(cliffs),
    )


def _strong_play(lab: Lab, game: Game, report: Progress) -> tuple[Solved, dict[Side, Strategy]]:
    stage = "Finding strong play"
    report(stage, 0)
    solved = Solved.from_scratch(lab, game)
    for side in SIDES:
        solved.answer(lab, side, 12_000, 3)
        report(stage, 0.05)
    scripts: dict[Side, Strategy] = {}
    for side in SIDES:
        scripts[side] = shortest_script(lab, solved, side)
        solved.add(lab, {side: [scripts[side]]})
        report(stage, 0.05)
    for _ in range(3 if lab.effort > 1 else 2):
        if not any([solved.answer(lab, side, 8_000, 2) for side in SIDES]):  # noqa: C419
            break
    report(stage, 0.1)
    return solved, scripts


def _leaned_on(script: Strategy, side: Side, alarms: Sequence[Alarm]) -> Alarm | None:
    """The finding about something that the script does."""
    does = {order.do for order in script.orders}
    for alarm in alarms:
        moves = [move for one in alarm.culprits if one.side == side for move in one.moves]
        if any(command(*move) in does for move in moves):
            return alarm
    return None


def _merged(alarms: Sequence[Alarm]) -> list[Alarm]:
    """What both sides have is one finding, told from the side where it is larger."""
    merged: dict[tuple[str, str], Alarm] = {}
    for alarm in alarms:
        key = alarm.finding.kind, alarm.finding.subject
        if twin := merged.get(key):
            culprits = twin.culprits + alarm.culprits
            alarm = max(twin, alarm, key=lambda one: one.finding.effect.value)
            alarm = alarm._replace(finding=replace(alarm.finding, sides=SIDES), culprits=culprits)
        merged[key] = alarm
    return list(merged.values())


def _mended(lab: Lab, solved: Solved, alarm: Alarm) -> Finding:
    finding, fix = alarm.finding, find_fix(lab, solved, alarm)
    if fix and finding.kind == "stalemate" and not alarm.culprits:
        owner = "" if fix.owner == "house_rules" else f"{fix.owner}'s "
        finding = replace(finding, subject=owner + fix.number)
    return replace(finding, fix=fix)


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
