"""Fights that do not end: by themselves, or because one side can see to it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...rules.encounter import SIDES, Side
from ...rules.engine.words import FIRST_ABILITY
from ...rules.wording import capital, listed
from .abilities import ability_of
from .fixes import Alarm, Reading, Test, numbers_behind
from .game import Game, Subject
from .lab import Lab, Played
from .numbers import Number, house_numbers, strengthening, weakening_body
from .racing import TO_DRAW, Climb
from .results import Finding, Stall
from .solving import Solved
from .strategies import ATTACK, TACTICIAN, Strategy, always, other
from .vocabulary import vocabulary
from .wording import percent, sentence, the
from .worth import CONFIRMING, forbidding

_DRAWN = 0.30  # of fights under strong play
_FORCED = 0.75  # of fights, where one side plays for it
_UNBEATEN = 0.48  # its score meanwhile, unless it would do worse by fighting
_WINNING = 0.70  # a side that scores more has no wish for a draw
_DEFENCES = ("armor", "magic_resist", "max_hp", "physical", "mental", "cover")


class Siege(NamedTuple):
    side: Side
    turtle: Strategy
    hunters: tuple[Strategy, ...]
    """The best comes first."""

    def play(self, lab: Lab, game: Game, fights: float) -> Played:
        lineup = game.lineup(self.side, self.turtle, self.hunters[0])
        return lab.play([[(lineup, 1.0)]], lab.dice(fights))[0]


def find_stalemate(
    lab: Lab, solved: Solved, subjects: Sequence[Subject]
) -> tuple[list[Stall], Alarm | None]:
    stalls, forced = [], []
    for side in SIDES:
        start = Siege(side, Strategy(ATTACK), tuple(solved.ranked(other(side))[:3]))
        siege = _besiege(lab, solved.game, start)
        played = siege.play(lab, solved.game, CONFIRMING / 2)
        draws, score = lab.mean(played.draws()), lab.mean(played.scores(side))
        stalls.append(Stall(side, sentence(siege.turtle), draws, score))
        if _over(solved, played, side) > 0:
            forced.append((draws.value, siege, played))
    [usual] = lab.play([solved.bout], lab.dice(CONFIRMING / 2))
    if usual.draws().mean() >= _DRAWN:
        test, played, sides = _drawn, usual, SIDES
    elif forced:
        _, siege, played = max(forced, key=lambda one: one[0])
        test, sides = _forcing(siege), (siege.side,)
    else:
        return stalls, None
    effect, over, words = test(lab, solved)
    if over <= 0 or effect.low < _DRAWN / 2:
        return stalls, None
    culprits = _culprits(lab, solved, test, played, [s for s in subjects if s.side in sides])
    subject = listed(dict.fromkeys(one.name for one in culprits)) if culprits else "defences"
    blame = f"It comes from {subject}." if culprits else "Attacks do too little to end it."
    summary = f"{capital(words)}. {blame}"
    blamed: list[Side] = [side for side in SIDES if any(one.side == side for one in culprits)]
    blamed = blamed or list(sides)
    finding = Finding("stalemate", subject, tuple(blamed), effect, "the share of draws", summary)
    own = [number for one in culprits for number in numbers_behind(solved.game.setup, one)]
    return stalls, Alarm(finding, test, [own, _hastening(solved.game, blamed)], tuple(culprits))


def _besiege(lab: Lab, game: Game, siege: Siege) -> Siege:
    """One side plays for a draw and the other to win, twice over while the draw holds."""
    side, foe = siege.side, other(siege.side)
    siege = _best_hunter(lab, game, siege)
    for _ in range(2 if lab.adapts else 0):
        against = always(siege.hunters[0])
        stalling = Climb(game, side, against, vocabulary(game, side), 2_500, TO_DRAW)
        before, siege = siege, siege._replace(turtle=stalling.best(lab, siege.turtle, 3))
        if siege.play(lab, game, 200).draws().mean() < _DRAWN / 5:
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


def _over(solved: Solved, played: Played, side: Side) -> float:
    fighting, stalling = solved.rough_score(side), played.scores(side).mean()
    pays = stalling - min(_UNBEATEN, fighting + 0.05)
    return float(min(played.draws().mean() - _FORCED, pays, _WINNING - fighting))


def _drawn(lab: Lab, solved: Solved) -> Reading:
    [played] = lab.play([solved.bout], lab.dice(CONFIRMING / 2))
    draws = lab.mean(played.draws())
    words = f"{percent(draws)} of fights are draws when both sides play well"
    return Reading(draws, draws.value - _DRAWN, words)


def _forcing(first: Siege) -> Test:
    def test(lab: Lab, solved: Solved) -> Reading:
        siege = _besiege(lab, solved.game, first)
        played = siege.play(lab, solved.game, CONFIRMING / 2)
        draws, score = lab.mean(played.draws()), played.scores(siege.side).mean()
        words = (
            f"{the(siege.side)} can force a draw in {percent(draws)} of fights, for a score of "
            f'{score:.0%}, with "{sentence(siege.turtle).removesuffix(".")}"'
        )
        return Reading(draws, _over(solved, played, siege.side), words)

    return test


def _culprits(
    lab: Lab, solved: Solved, test: Test, played: Played, subjects: Sequence[Subject]
) -> list[Subject]:
    """What the stalling is made of, if anything but attacks; and of that, what it cannot spare."""
    setup, quick = solved.game.setup, lab.hurried()
    used = [
        one
        for one in subjects
        if one.what != "kind" and played.uses(one) >= 1
        if not any(move == FIRST_ABILITY for _, move in one.held(setup))
    ]
    used = sorted(used, key=lambda one: -played.uses(one))[:4]
    needed = []
    for one in used:
        namesakes = [twin for twin in subjects if twin.moves == one.moves]
        without = solved
        for twin in namesakes:
            without = forbidding(lab, without, twin)
        if one not in needed and test(lab if len(used) > 1 else quick, without).over <= 0:
            needed += namesakes
    return needed


def _hastening(game: Game, sides: Sequence[Side]) -> list[Number]:
    """Numbers that would let attacks through."""
    encounter, found = game.encounter, []
    for side in sides:
        for combatant in encounter.side(side):
            found += weakening_body(combatant, side, _DEFENCES)
    ends = {"modifier_arduous": 0, "scratch_harm": 9, "scratch_on": 11, "out_at": 1}
    found += house_numbers(encounter, ends)
    for side in sides:
        for who in game.fighters(other(side)):
            weapon: Any = ability_of(game.setup, who, FIRST_ABILITY)
            found += [one for one in strengthening(weapon) if one.key == "power"] if weapon else []
    return found
