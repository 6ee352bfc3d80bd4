"""The smallest change of one number that removes a finding."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ...rules.encounter import SIDES
from ...rules.errors import InputError
from ...rules.psy.encounter import Power
from ...rules.setup import Setup
from ...rules.tension.abilities import Ability
from ..intervals import Estimate
from .abilities import ability_of
from .game import Game, Subject
from .lab import Lab
from .numbers import HOUSE, Number, weakening, weakening_action, weakening_body
from .results import Finding, Fix
from .solving import Solved
from .wording import stat_name

_SAFETY = 0.02  # a screening has to clear the bar by this much, or half of the re-tests would fail
_MOST_NUMBERS = 30
_FEW = 4
_TRIES = 2  # numbers of a group that get a re-test


class Reading(NamedTuple):
    effect: Estimate
    over: float
    """How far it is past the bar for a finding. At 0 or less there is none."""
    words: str
    """What was measured, to follow "Then"."""


Test = Callable[[Lab, Solved], Reading]


class Alarm(NamedTuple):
    """A finding, with what is needed to mend it."""

    finding: Finding
    test: Test
    numbers: Sequence[Sequence[Number]]
    """A later group is tried only if no number of an earlier one will do."""
    culprits: tuple[Subject, ...] = ()


def numbers_behind(setup: Setup, subject: Subject) -> list[Number]:
    """Those that would weaken it."""
    found: list[Number] = []
    for who, move in subject.held(setup):
        kind, name, _ = setup.moves[who][move]
        member, ability = setup.members[who], ability_of(setup, who, move)
        if isinstance(ability, Ability | Power):
            found += weakening(ability)
        elif kind == "guard":
            found += weakening_body(member.combatant, member.side, ("armor", "max_hp", "body"))
        else:
            found += weakening_action(setup.encounter, kind, name)
    return found


def find_fix(lab: Lab, solved: Solved, alarm: Alarm) -> Fix | None:
    for numbers in alarm.numbers:
        left = list({(one.owner, one.key, one.side): one for one in numbers}.values())
        for _ in range(_TRIES):
            if not (best := _screen(lab.hurried(), solved, alarm.test, left)):
                break
            number, rung = best
            for new in _bolder(number, rung):
                if fix := _retest(lab, solved, alarm.test, number, new):
                    return fix
            left.remove(number)
    return None


def _changed(solved: Solved, number: Number, new: int) -> Game | None:
    """None where the file would no longer be valid."""
    try:
        return solved.game.varied(number.set_to(solved.game.encounter, new).changed())
    except InputError:
        return None


def _screen(
    lab: Lab, solved: Solved, test: Test, numbers: Sequence[Number]
) -> tuple[Number, int] | None:
    """Bisects each number's values, among those that would be a smaller change than the best."""
    best, least = None, float("inf")
    for number in numbers[:_MOST_NUMBERS]:

        @cache
        def removes(new: int, number: Number = number) -> bool:
            game = _changed(solved, number, new)
            return game is not None and test(lab, solved.carried_to(lab, game)).over < -_SAFETY

        rungs = [new for new in number.rungs if number.size(new) < least]
        if rungs and removes(rungs[-1]):
            # One unlucky screening misleads a bisection, so a few values are taken in turn.
            in_turn = (at for at, new in enumerate(rungs) if removes(new))
            rung = next(in_turn) if len(rungs) <= _FEW else bisect_left(rungs, True, key=removes)
            best, least = (number, rung), number.size(rungs[rung])
    return best


def _bolder(number: Number, rung: int) -> Iterator[int]:
    """New play often beats a fix that passed the screening, and then more of it is needed."""
    room = len(number.rungs) - 1 - rung
    for further in dict.fromkeys((0, (room + 4) // 5, (room + 1) // 2, room)):
        yield number.rungs[rung + further]


def _retest(lab: Lab, solved: Solved, test: Test, number: Number, new: int) -> Fix | None:
    """Both sides look for new play first."""
    game = _changed(solved, number, new)
    if game is None:
        return None
    after = solved.carried_to(lab, game)
    for side in SIDES:
        after.answer(lab, side, 6_000, 2)
    reading = test(lab, after)
    if reading.over > 0:
        return None
    key = ".".join(step for step in number.key.split(".") if not step.isdigit())
    old = "no limit" if number.old is None else number.old
    what = f"{number.owner}'s {stat_name(key.removeprefix('stats.')).replace('.', ' ')}"
    what = f"the house rule {key}" if number.owner == HOUSE else what
    summary = f"Change {what} from {old} to {new}. Then {reading.words}."
    return Fix(number.owner, key, number.old, new, reading.effect, summary)
