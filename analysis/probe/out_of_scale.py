"""Finds entries that are far stronger than any ordinary one that their holder could have."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from math import sqrt

from ...rules.wording import listed
from ..editing.tree import Data
from ..intervals import Estimate
from ..knowledge import DAMAGE
from ..solver.game import LineupMix, StrategyGame
from ..solver.racing import HillClimb
from ..solver.sampler import CONFIRMING, Sampler
from ..solver.solving import Solved
from ..solver.strategies import TACTICIAN, Strategy, StrategyMix, other
from ..solver.vocabulary import vocabulary
from ..strength import as_figures, as_strength, strength, times
from ..thresholds import FAIR, FAVOURED, ONE_SIDED, OUT_OF_LINE, OUT_OF_SCALE, SIGNATURE
from .fixes import Evidence, Problem, Test
from .subjects import Subject, together

_SCREENING = 500  # fights
_CHECKING, _GREEDY_LEAD = (
    60,
    0.3,
)  # fights, and the edge in them by which greedy foes must do better
_LEAST_EFFORT = 0.25  # of a screening, since one lucky stand-in acquits for good


def find_out_of_scale(
    sampler: Sampler, solved: Solved, subjects: Sequence[Subject]
) -> Iterator[Problem]:
    named: list[Subject] = []
    for subject in (*(one for one in subjects if one.what != "kind"), *_twins(solved, subjects)):
        granted = getattr(subject.entry, "grants", ())
        explained = any(
            one.moves.moves & subject.moves.moves or one.entry in granted
            for one in named
            if one.side == subject.side
        )
        if not (subject.is_ordinary or explained) and (
            problem := _judge(sampler, solved, subject, subjects)
        ):
            named.append(subject)
            yield problem


def bar(solved: Solved, subject: Subject, subjects: Sequence[Subject]) -> float:
    """The strength at which it is out of scale."""
    side, game = subject.side, solved.game
    # Under the standard rules, Tension, Block and the like are worth next to nothing.
    if (score := solved.rough_score(side)) >= ONE_SIDED or not subject.entry:
        return OUT_OF_LINE
    if any(one.side != side and one.name == subject.name for one in subjects):
        return OUT_OF_SCALE
    # One who acts once to the other side's four is meant to have something extraordinary.
    odds = max(len(game.fighters(other(side))) / len(game.fighters(side)), 1)
    return (OUT_OF_SCALE if score >= FAVOURED else SIGNATURE) * sqrt(odds)


def _twins(solved: Solved, subjects: Sequence[Subject]) -> Iterator[Subject]:
    """Where two will do the same job, replacing either one changes nothing."""
    purpose = solved.game.knowledge.purpose
    attacks = [
        one for one in subjects if one.what == "ability" and one.entry and not one.is_ordinary
    ]
    attacks = [one for one in attacks if purpose(one.entry) == DAMAGE]
    for _, group in groupby(attacks, lambda one: one.holders):
        if len(twins := list(group)) > 1:
            both = together(twins, listed(one.name for one in twins))
            yield replace(both, shelf=twins[0].shelf, entry=twins[0].entry)
    yield from (one for one in subjects if one.name == "Block and Evade")


def _judge(
    sampler: Sampler, solved: Solved, subject: Subject, subjects: Sequence[Subject]
) -> Problem | None:
    least = bar(solved, subject, subjects)
    stand_in = _best_stand_in(sampler, solved, subject, sqrt(least))
    if stand_in is None:
        return None
    test = _comparison(subject, stand_in)
    measured, _, words = test(sampler, solved)
    if measured.low < least < measured.high and measured.value > sqrt(least):  # too close to call
        measured, _, words = test(replace(sampler, effort=3 * sampler.effort), solved)
    if measured.value < least or measured.low <= 1:
        return None
    summary = f"{subject.label} is out of scale: {words}."
    numbers = [subject.numbers(solved.game)]
    return Problem(
        "essential", subject.label, (subject.side,), measured, summary, test, numbers, (subject,)
    )


def _best_stand_in(sampler: Sampler, solved: Solved, subject: Subject, near: float) -> Data | None:
    """None as soon as one comes within the factor `near` of it. An empty one stands for nothing."""
    game, share = solved.game, subject.share(solved.game)
    fights = _SCREENING * max(_LEAST_EFFORT / sampler.effort, 1)
    first, second = (sampler.judging().dice(times * fights) for times in (1, 2))

    @cache
    def edge(version: StrategyGame, dice: range) -> float:
        foes = _foes(sampler, solved, version, subject)
        return max(sampler.edges(subject.side, _matchups(solved, version, subject, foes), dice))

    holder = game.setup.members[subject.holders[0]].combatant
    peers = game.knowledge.stand_ins(subject.shelf, subject.entry, holder) if subject.shelf else []
    tried = []
    for stand_in in ({}, *peers):
        if version := _with(game, subject, stand_in):
            gain = edge(game, first) - edge(version, first)
            if gain > 0 and strength(gain, share) < near:  # it may have come so near by luck
                gain = (gain + 2 * (edge(game, second) - edge(version, second))) / 3
            if strength(gain, share) < near:
                return None
            tried.append((gain, stand_in))
    return min(tried, key=lambda one: one[0])[1] if tried else None


def _with(game: StrategyGame, subject: Subject, stand_in: Data) -> StrategyGame | None:
    return subject.replaced(game, stand_in) if stand_in else subject.removed(game)


def _comparison(subject: Subject, stand_in: Data) -> Test:
    def test(sampler: Sampler, solved: Solved) -> Evidence:
        game = solved.game
        held, swapped = (
            _best_matchup(sampler, solved, one, subject)
            for one in (game, _with(game, subject, stand_in) or game)
        )
        gain = sampler.gain(subject.side, held, swapped, CONFIRMING)
        measured = as_strength(gain, subject.share(game))
        return Evidence(measured, measured.value - FAIR, _in_words(subject, stand_in, measured))

    return test


def _in_words(subject: Subject, stand_in: Data, measured: Estimate) -> str:
    who = "its holders" if len(subject.holders) > 1 else "its holder"
    rival = f"with {stand_in['name']} in its place" if stand_in else "without it"
    return f"it makes {who} {times(measured.value)} as strong as {rival}: {as_figures(measured)}"


def _foes(sampler: Sampler, solved: Solved, game: StrategyGame, subject: Subject) -> StrategyMix:
    """A beaten side's best play may be to stall, which hides how far behind it is.

    Foes who studied the entry may also go on cowering once it is gone. Then greedy ones do better.
    """
    plain = Strategy(TACTICIAN)
    plays = dict.fromkeys((plain, solved.ranked(other(subject.side))[0]))
    usual = tuple((one, 1 / len(plays)) for one in plays)
    if game is solved.game:
        return usual
    greedy = ((Strategy("greedy"), 1.0),)
    matchups = [game.matchup(subject.side, plain, foes) for foes in (usual, greedy)]
    at_usual, at_greedy = sampler.edges(subject.side, matchups, range(_CHECKING))
    return greedy if at_greedy < at_usual - _GREEDY_LEAD else usual


def _strategies(solved: Solved, game: StrategyGame, subject: Subject) -> list[Strategy]:
    plain = Strategy(TACTICIAN)
    return list(
        dict.fromkeys((plain, solved.ranked(subject.side)[0], subject.eagerly(game, plain)))
    )


def _matchups(
    solved: Solved, game: StrategyGame, subject: Subject, foes: StrategyMix
) -> list[LineupMix]:
    return [game.matchup(subject.side, one, foes) for one in _strategies(solved, game, subject)]


def _best_matchup(
    sampler: Sampler, solved: Solved, game: StrategyGame, subject: Subject
) -> LineupMix:
    """The holders pick their best way of playing this version, and then try to improve it."""
    side, foes = subject.side, _foes(sampler, solved, game, subject)
    edges = sampler.edges(side, _matchups(solved, game, subject, foes), _SCREENING)
    best = _strategies(solved, game, subject)[edges.index(max(edges))]
    if sampler.adapts and best.takes_rules:
        climb = HillClimb(game, side, foes, vocabulary(game, side, subject.holders), 4_000)
        best = climb.best(sampler.handicapped(), best, 1)
    return game.matchup(side, best, foes)
