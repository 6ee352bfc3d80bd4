"""Fights that do not end: by themselves, or because one side can see to it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...rules.encounter import SIDES, Side
from ...rules.wording import capital, listed
from ..matches import Sample
from ..solver.game import StrategyGame
from ..solver.racing import TO_DRAW, HillClimb
from ..solver.sampler import CONFIRMING, Sampler
from ..solver.solving import Solved
from ..solver.strategies import ATTACK, TACTICIAN, Strategy, other
from ..solver.vocabulary import vocabulary
from ..solver.wording import sentence
from ..thresholds import DRAWN, ENDLESS, FAVOURED, FORCED, NEGLIGIBLE
from ..wording import percent, the
from . import causes
from .causes import Cause
from .fixes import Evidence, Problem, Test
from .lopsided import rules_against
from .results import Stall
from .subjects import Subject

_MOST_BLAMED = 3


class Stalling(NamedTuple):
    """One side plays for a draw, and the other to win."""

    side: Side
    strategy: Strategy
    answers: tuple[Strategy, ...]
    """The best comes first."""

    def play(self, sampler: Sampler, game: StrategyGame, fights: float) -> Sample:
        return sampler.sample(game.matchup(self.side, self.strategy, self.answers[0]), fights)


def find_stalemate(
    sampler: Sampler, solved: Solved, subjects: Sequence[Subject], usual: Sample
) -> tuple[list[Stall], Problem | None]:
    """`usual` is strong play, as it is reported."""
    stalls: list[Stall] = []
    found: list[tuple[Evidence, Sample, tuple[Side, ...], Test]] = []
    found.append((_dragging(sampler, usual), usual, SIDES, _drags))
    for side in SIDES:
        start = Stalling(side, Strategy(ATTACK), tuple(solved.ranked(other(side))[:3]))
        stall = _stalled(sampler, solved.game, start)
        played = stall.play(sampler, solved.game, CONFIRMING / 2)
        draws, score = sampler.mean(played.draws()), sampler.mean(played.scores(side))
        stalls.append(Stall(side, sentence(stall.strategy), draws, score))
        found.append((_forced(sampler, solved, stall, played), played, (side,), _forcing(stall)))
    for (effect, over, words), played, sides, test in found:
        if over > 0:
            blamed = _blamed(
                sampler, solved, test, played, [s for s in subjects if s.side in sides]
            )
            subject = listed(one.name for one in blamed) if blamed else "defences"
            blame = f"It comes from {subject}." if blamed else "Attacks do too little to end it."
            numbers = [*(one.numbers for one in blamed), rules_against(solved, "stalemate")]
            culprits = tuple(culprit for one in blamed for culprit in one.culprits)
            summary = f"{capital(words)}. {blame}"
            return stalls, Problem(
                "stalemate", subject, sides, effect, summary, test, numbers, culprits
            )
    return stalls, None


def _stalled(sampler: Sampler, game: StrategyGame, stall: Stalling) -> Stalling:
    """One side plays for a draw and the other to win, twice over while the draw holds."""
    side, foe = stall.side, other(stall.side)
    stall = _best_answer(sampler, game, stall)
    for _ in range(2 if sampler.adapts else 0):
        against = stall.answers[0]
        drawing = HillClimb(game, side, against, vocabulary(game, side), 2_500, TO_DRAW)
        before, stall = stall, stall._replace(strategy=drawing.best(sampler, stall.strategy, 3))
        if stall.play(sampler, game, 200).draws().mean() < DRAWN / 5:
            break
        stall = _best_answer(sampler, game, stall)
        answering = HillClimb(game, foe, stall.strategy, vocabulary(game, foe), 1_500)
        start = next(one for one in stall.answers if one.takes_rules)
        stall = stall._replace(answers=(answering.best(sampler, start, 2), *stall.answers))
        stall = _best_answer(sampler, game, stall)
        if stall == before:
            break
    return stall


def _best_answer(sampler: Sampler, game: StrategyGame, stall: Stalling) -> Stalling:
    answers = list(dict.fromkeys([*stall.answers, Strategy(TACTICIAN), Strategy("greedy")]))
    matchups = [game.matchup(stall.side, stall.strategy, one) for one in answers]
    merits = [
        played.scores(stall.side).mean() + played.lead(stall.side) / 50
        for played in sampler.play(matchups, 150)
    ]
    order = sorted(range(len(answers)), key=merits.__getitem__)
    return stall._replace(answers=tuple(answers[at] for at in order))


def _dragging(sampler: Sampler, played: Sample) -> Evidence:
    draws = sampler.mean(played.draws())
    words = f"when both sides play well, {percent(draws)} of fights are draws, "
    words += f"and a fight lasts {played.rounds:.1f} rounds"
    return Evidence(draws, max(draws.value - DRAWN, played.rounds / ENDLESS - 1), words)


def _drags(sampler: Sampler, solved: Solved) -> Evidence:
    return _dragging(sampler, sampler.sample(solved.matchup, CONFIRMING / 2))


def _forced(sampler: Sampler, solved: Solved, stall: Stalling, played: Sample) -> Evidence:
    """A side has no wish for a draw if it is winning, or would do better by fighting."""
    draws, score = sampler.mean(played.draws()), float(played.scores(stall.side).mean())
    fighting = solved.rough_score(stall.side)
    pays = score - min(0.5 - NEGLIGIBLE, fighting + NEGLIGIBLE)
    words = f"{the(stall.side)} can force a draw in {percent(draws)} of fights "
    words += f'with "{sentence(stall.strategy).removesuffix(".")}"'
    return Evidence(draws, min(draws.value - FORCED, pays, FAVOURED - fighting), words)


def _forcing(first: Stalling) -> Test:
    def test(sampler: Sampler, solved: Solved) -> Evidence:
        stall = _stalled(sampler, solved.game, first)
        return _forced(sampler, solved, stall, stall.play(sampler, solved.game, CONFIRMING / 2))

    return test


def _blamed(
    sampler: Sampler, solved: Solved, test: Test, played: Sample, subjects: Sequence[Subject]
) -> list[Cause]:
    """What the stalemate cannot do without. What the file has made up is suspected first."""
    game, quick = solved.game, sampler.hurried()
    at_work = [
        one
        for one in subjects
        if one.what != "kind" and not any(kind == "attack" for kind, _ in one.moves.moves)
        if not one.moves.moves or one.moves.uses(played) >= 0.5
    ]
    made_up = causes.of_subjects(game, [one for one in at_work if not one.is_ordinary])
    bundled = causes.of_subjects(game, [one for one in at_work if one.is_ordinary])
    for suspects in (made_up, causes.of_the_scene(game), [*bundled, *causes.of_all_stats(game)]):
        versions = [(one, version) for one in suspects if (version := one.undone())]
        left = [test(quick, solved.carried_to(quick, version)).over for _, version in versions]
        if needed := sorted((over, at) for at, over in enumerate(left) if over <= 0):
            return [versions[at][0] for _, at in needed[:_MOST_BLAMED]]
    return []
