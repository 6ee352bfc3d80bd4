"""Fights that do not end: by themselves, or because one side can see to it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...rules.encounter import SIDES, Side
from ...rules.wording import capital, listed
from ..solver.game import Game
from ..solver.lab import CONFIRMING, Lab, Played
from ..solver.racing import TO_DRAW, Climb
from ..solver.solving import Solved
from ..solver.strategies import ATTACK, TACTICIAN, Strategy, always, other
from ..solver.vocabulary import vocabulary
from ..solver.wording import sentence
from ..thresholds import DRAWN, ENDLESS, FAVOURED, FORCED, NEGLIGIBLE
from ..wording import percent, the
from . import causes
from .causes import Cause
from .fixes import Alarm, Reading, Test
from .lopsided import rules_against
from .results import Stall
from .subjects import Subject

_MOST_BLAMED = 3


class Siege(NamedTuple):
    """One side plays for a draw, and the other to win."""

    side: Side
    turtle: Strategy
    hunters: tuple[Strategy, ...]
    """The best comes first."""

    def play(self, lab: Lab, game: Game, fights: float) -> Played:
        lineup = game.lineup(self.side, self.turtle, self.hunters[0])
        return lab.play([[(lineup, 1.0)]], lab.dice(fights))[0]


def find_stalemate(
    lab: Lab, solved: Solved, subjects: Sequence[Subject], usual: Played
) -> tuple[list[Stall], Alarm | None]:
    """`usual` is strong play, as it is reported."""
    stalls: list[Stall] = []
    found: list[tuple[Reading, Played, tuple[Side, ...], Test]] = []
    found.append((_dragging(lab, usual), usual, SIDES, _drags))
    for side in SIDES:
        start = Siege(side, Strategy(ATTACK), tuple(solved.ranked(other(side))[:3]))
        siege = _besiege(lab, solved.game, start)
        played = siege.play(lab, solved.game, CONFIRMING / 2)
        draws, score = lab.mean(played.draws()), lab.mean(played.scores(side))
        stalls.append(Stall(side, sentence(siege.turtle), draws, score))
        found.append((_forced(lab, solved, siege, played), played, (side,), _forcing(siege)))
    for (effect, over, words), played, sides, test in found:
        if over > 0:
            blamed = _blamed(lab, solved, test, played, [s for s in subjects if s.side in sides])
            subject = listed(one.name for one in blamed) if blamed else "defences"
            blame = f"It comes from {subject}." if blamed else "Attacks do too little to end it."
            numbers = [*(one.numbers for one in blamed), rules_against(solved, "stalemate")]
            culprits = tuple(culprit for one in blamed for culprit in one.culprits)
            summary = f"{capital(words)}. {blame}"
            return stalls, Alarm(
                "stalemate", subject, sides, effect, summary, test, numbers, culprits
            )
    return stalls, None


def _besiege(lab: Lab, game: Game, siege: Siege) -> Siege:
    """One side plays for a draw and the other to win, twice over while the draw holds."""
    side, foe = siege.side, other(siege.side)
    siege = _best_hunter(lab, game, siege)
    for _ in range(2 if lab.adapts else 0):
        against = always(siege.hunters[0])
        stalling = Climb(game, side, against, vocabulary(game, side), 2_500, TO_DRAW)
        before, siege = siege, siege._replace(turtle=stalling.best(lab, siege.turtle, 3))
        if siege.play(lab, game, 200).draws().mean() < DRAWN / 5:
            break
        siege = _best_hunter(lab, game, siege)
        hunting = Climb(game, foe, always(siege.turtle), vocabulary(game, foe), 1_500)
        start = next(one for one in siege.hunters if one.takes_orders)
        siege = siege._replace(hunters=(hunting.best(lab, start, 2), *siege.hunters))
        siege = _best_hunter(lab, game, siege)
        if siege == before:
            break
    return siege


def _best_hunter(lab: Lab, game: Game, siege: Siege) -> Siege:
    hunters = list(dict.fromkeys([*siege.hunters, Strategy(TACTICIAN), Strategy("greedy")]))
    bouts = [[(game.lineup(siege.side, siege.turtle, one), 1.0)] for one in hunters]
    merits = [
        played.scores(siege.side).mean() + played.lead(siege.side) / 50
        for played in lab.play(bouts, lab.dice(150))
    ]
    order = sorted(range(len(hunters)), key=merits.__getitem__)
    return siege._replace(hunters=tuple(hunters[at] for at in order))


def _dragging(lab: Lab, played: Played) -> Reading:
    draws = lab.mean(played.draws())
    words = (
        f"when both sides play well, {percent(draws)} of fights are draws, "
        f"and a fight lasts {played.rounds:.1f} rounds"
    )
    return Reading(draws, max(draws.value - DRAWN, played.rounds / ENDLESS - 1), words)


def _drags(lab: Lab, solved: Solved) -> Reading:
    return _dragging(lab, lab.play([solved.bout], lab.dice(CONFIRMING / 2))[0])


def _forced(lab: Lab, solved: Solved, siege: Siege, played: Played) -> Reading:
    """A side has no wish for a draw if it is winning, or would do better by fighting."""
    draws, score = lab.mean(played.draws()), float(played.scores(siege.side).mean())
    fighting = solved.rough_score(siege.side)
    pays = score - min(0.5 - NEGLIGIBLE, fighting + NEGLIGIBLE)
    words = (
        f"{the(siege.side)} can force a draw in {percent(draws)} of fights "
        f'with "{sentence(siege.turtle).removesuffix(".")}"'
    )
    return Reading(draws, min(draws.value - FORCED, pays, FAVOURED - fighting), words)


def _forcing(first: Siege) -> Test:
    def test(lab: Lab, solved: Solved) -> Reading:
        siege = _besiege(lab, solved.game, first)
        return _forced(lab, solved, siege, siege.play(lab, solved.game, CONFIRMING / 2))

    return test


def _blamed(
    lab: Lab, solved: Solved, test: Test, played: Played, subjects: Sequence[Subject]
) -> list[Cause]:
    """What the stalemate cannot do without. What the file has made up is suspected first."""
    game, quick = solved.game, lab.hurried()
    at_work = [
        one
        for one in subjects
        if one.what != "kind" and not any(kind == "attack" for kind, _ in one.moves.moves)
        if not one.moves.moves or played.uses(one.moves) >= 0.5
    ]
    made_up = causes.of_subjects(game, [one for one in at_work if not one.is_ordinary])
    bundled = causes.of_subjects(game, [one for one in at_work if one.is_ordinary])
    for suspects in (made_up, causes.of_the_scene(game), [*bundled, *causes.of_all_stats(game)]):
        versions = [(one, version) for one in suspects if (version := one.undone())]
        left = [test(quick, solved.carried_to(quick, version)).over for _, version in versions]
        if needed := sorted((over, at) for at, over in enumerate(left) if over <= 0):
            return [versions[at][0] for _, at in needed[:_MOST_BLAMED]]
    return []
