"""The smallest change of one number that removes a finding."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ...rules.encounter import SIDES, Side
from ..editing.numbers import EntryNumber
from ..findings import Fix
from ..intervals import Estimate
from ..solver.game import StrategyGame
from ..solver.sampler import Sampler
from ..solver.solving import Solved
from .subjects import Subject

_SAFETY = 0.03  # a screening has to clear the bar by this much, or half of the re-tests would fail
_MOST_NUMBERS = 16
_TRIES = 2  # numbers of a group that get a re-test


class Evidence(NamedTuple):
    effect: Estimate
    over: float
    """How far it is from being mended. At 0 or less it is."""
    words: str
    """What was measured, to follow "Then"."""


Test = Callable[[Sampler, Solved], Evidence]


class Problem(NamedTuple):
    """Something that is broken, with what is needed to mend it."""

    kind: str
    subject: str
    sides: tuple[Side, ...]
    effect: Estimate
    summary: str
    test: Test
    numbers: Sequence[Sequence[EntryNumber]]
    """A later group is tried only if no number of an earlier one will do."""
    culprits: tuple[Subject, ...] = ()


def find_fix(sampler: Sampler, solved: Solved, problem: Problem) -> tuple[Fix, Solved] | None:
    """The fix, and strong play once it is made."""
    for numbers in problem.numbers:
        distinct = list({(one.owner, one.path, one.within): one for one in numbers}.values())
        left = [_legal(solved.game, one) for one in distinct[:_MOST_NUMBERS]]
        for _ in range(_TRIES):
            if not (best := _screen(sampler.hurried(), solved, problem.test, left)):
                break
            number, least = best
            for new in _larger_changes(number, least):
                if found := _retest(sampler, solved, problem.test, number, new):
                    return found
            left.remove(number)
    return None


def _legal(game: StrategyGame, number: EntryNumber) -> EntryNumber:
    return number.as_far_as(lambda new: bool(game.edited(number.set_in(game.data, new))))


def _screen(
    sampler: Sampler, solved: Solved, test: Test, numbers: Sequence[EntryNumber]
) -> tuple[EntryNumber, int] | None:
    """Bisects each number's values, among those that would be a smaller change than the best."""
    best, smallest = None, float("inf")
    for number in numbers:

        def mends(new: int, number: EntryNumber = number) -> bool:
            game = solved.game.edited(number.set_in(solved.game.data, new))
            return (
                game is not None and test(sampler, solved.carried_to(sampler, game)).over < -_SAFETY
            )

        values = [new for new in number.values if number.size(new) < smallest]
        if (least := number._replace(values=values).first_that(mends)) is not None:
            best, smallest = (number, least), number.size(values[least])
    return best


def _larger_changes(number: EntryNumber, least: int) -> Iterator[int]:
    """New play often beats a fix that passed the screening, and then more of it is needed."""
    room = len(number.values) - 1 - least
    for further in dict.fromkeys((0, (room + 4) // 5, (room + 1) // 2, room)):
        yield number.values[least + further]


def _retest(
    sampler: Sampler, solved: Solved, test: Test, number: EntryNumber, new: int
) -> tuple[Fix, Solved] | None:
    """Both sides look for new play first."""
    game = solved.game.edited(number.set_in(solved.game.data, new))
    if game is None:
        return None
    after = solved.carried_to(sampler, game)
    for side in SIDES:
        after.answer(sampler, side, 4_000, 2)
    effect, over, words = test(sampler, after)
    if over > 0:
        return None
    summary = f"{number.in_words(new)} Then {words}."
    return Fix.of(number, new, effect, summary), after
