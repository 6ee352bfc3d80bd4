"""The cost, uses or power that would make an entry ordinary."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from ...rules.errors import InputError
from ...rules.wording import counted
from ..editing.numbers import EntryNumber, numbers_of
from ..findings import Fix
from ..intervals import Estimate
from ..strength import as_figures
from ..thresholds import OUT_OF_LINE
from .drafting import Drafter, ShelfEntry

Measure = Callable[[ShelfEntry], Estimate]
"""Gives the strength of a changed entry. Raises InputError."""

_FIRST = ("cost", "uses", "power")
_MOST_NUMBERS, _MOST_RETESTS = 4, 4
_NEAR = 1.25  # a screening is in the fights where the entry is most out of line, and aims at this


class Mended(NamedTuple):
    fix: Fix
    entry: Any
    words: str
    """The new value, as in "4 charges"."""


def find_fix(
    candidate: ShelfEntry,
    drafter: Drafter,
    level: int,
    weaker: bool,
    measures: tuple[Measure, Measure],
) -> Mended | None:
    """Only a change that is fair on fresh dice is reported. `measures` screen, and re-test."""
    library, (screen, retest) = drafter.library, measures
    candidate = candidate.reread(candidate.written_out(library), library)

    def changed(number: EntryNumber, new: int) -> ShelfEntry | None:
        [data] = number.set_in({"entries": [candidate.entry.as_data()]}, new)["entries"]
        try:
            version = candidate.reread(data, library)
        except InputError:
            return None
        return version if number.key != "cost" or drafter.affords(version, level) else None

    def excess(found: Estimate) -> float:
        """How many times too strong it is still, or too weak if that is being mended."""
        return found.value if weaker else 1 / max(found.value, 0.01)

    def will_do(number: EntryNumber, new: int) -> bool:
        return bool(version := changed(number, new)) and excess(screen(version)) <= _NEAR

    retests = 0
    for number in _numbers(candidate, weaker):
        number = number.as_far_as(lambda new, number=number: bool(changed(number, new)))
        with suppress(InputError):
            at, tried = number.first_that(partial(will_do, number)), set[int]()
            while at is not None and at not in tried and len(tried) < 2 and retests < _MOST_RETESTS:
                version = changed(number, new := number.values[at]) or candidate
                tried, retests, found = tried | {at}, retests + 1, retest(version)
                if 1 / OUT_OF_LINE <= excess(found) <= OUT_OF_LINE:
                    summary = f"{number.in_words(new)} Its strength is then {as_figures(found)}."
                    fix = Fix.of(number, new, found, summary)
                    return Mended(fix, version.entry, _in_words(candidate, number, new))
                at = min(at + 2, len(number.values) - 1) if excess(found) > 1 else max(at - 2, 0)
    return None


def _numbers(candidate: ShelfEntry, weaker: bool) -> Iterator[EntryNumber]:
    """A player would rather pay more for an idea than see it watered down."""
    numbers: Sequence[EntryNumber] = numbers_of(candidate.entry, weaker=weaker)
    if candidate.shelf == "spells" and weaker and not candidate.entry.cost:
        numbers = [EntryNumber(candidate.name, ("cost",), 0, range(1, 10)), *numbers]
    if candidate.shelf == "weapons" or not weaker:
        numbers = [one for one in numbers if one.key not in _FIRST[:2]]
    # To take the idea out altogether is no fix.
    numbers = [
        one._replace(values=[new for new in one.values if new or one.key in _FIRST])
        for one in numbers
    ]
    rank = {(candidate.name, key): at for at, key in enumerate(_FIRST)}
    ranked = sorted(numbers, key=lambda one: rank.get((one.owner, one.key), len(rank)))
    return iter(ranked[:_MOST_NUMBERS])


def _in_words(candidate: ShelfEntry, number: EntryNumber, new: int) -> str:
    if number.owner == candidate.name and number.noun in _FIRST[:2]:
        return counted(new, "charge" if number.noun == "cost" else "use")
    owner = "" if number.owner == candidate.name else f"{number.owner}'s "
    return f"{owner}{number.noun} at {number.shown(new)}"
