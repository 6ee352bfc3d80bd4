"""The cost, uses or power that would make an entry ordinary."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from ...rules.errors import InputError
from ...rules.files.document import Document
from ...rules.files.library import Library, ReadContext
from ...rules.wording import counted
from ..editing.numbers import Number, numbers_of
from ..editing.tree import Data, key_of, leaves, with_value
from ..findings import Fix
from ..intervals import Estimate
from ..strength import as_figures
from ..thresholds import OUT_OF_LINE
from .drafting import Drafter, ShelfEntry

Measure = Callable[[ShelfEntry], Estimate]
"""Gives the strength of a changed entry. Raises InputError."""

_FIRST = ("cost", "uses", "power")
_MOST_NUMBERS, _MOST_RETESTS = 4, 2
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
    candidate = _with_statuses(candidate, library)

    def changed(number: Number, new: int) -> ShelfEntry | None:
        [data] = number.set_in({"entries": [candidate.entry.as_data()]}, new)["entries"]
        try:
            version = candidate._replace(entry=_read(candidate, data, library))
        except InputError:
            return None
        return version if number.key != "cost" or drafter.affords(version, level) else None

    def off(measure: Measure, version: ShelfEntry | None) -> tuple[float, Estimate]:
        """How many times too strong it is still, or too weak if that is being mended."""
        if version is None:
            raise InputError("no valid entry")
        found = measure(version)
        return found.value if weaker else 1 / max(found.value, 0.01), found

    retests = 0
    for number in _numbers(candidate, weaker):
        number = number.as_far_as(lambda new, number=number: bool(changed(number, new)))
        try:
            least = number.first_that(
                lambda new, n=number: off(screen, changed(n, new))[0] <= _NEAR
            )
            for new in number.values[least::2][:2] if least is not None else ():
                if (retests := retests + 1) > _MOST_RETESTS:
                    return None
                version = changed(number, new)
                still, found = off(retest, version)
                if still < 1 / OUT_OF_LINE:  # the step is too coarse
                    break
                if version and still <= OUT_OF_LINE:
                    summary = f"{number.in_words(new)} Its strength is then {as_figures(found)}."
                    fix = Fix.of(number, new, found, summary)
                    return Mended(fix, version.entry, _in_words(candidate, number, new))
        except InputError:
            continue
    return None


def _read(candidate: ShelfEntry, data: Data, library: Library) -> Any:
    return candidate.entry.read(Document(data, candidate.name), ReadContext(library))


def _with_statuses(candidate: ShelfEntry, library: Library) -> ShelfEntry:
    """With the library's statuses written out in it, so that their numbers can change too."""
    data = candidate.entry.as_data()
    for path, name in list(leaves(data, nested=True)):
        if key_of(path) == "status" and (status := library.find(("statuses",), name)):
            data = with_value(data, path, status)
    return candidate._replace(entry=_read(candidate, data, library))


def _numbers(candidate: ShelfEntry, weaker: bool) -> Iterator[Number]:
    """A player would rather pay more for an idea than see it watered down."""
    numbers: Sequence[Number] = numbers_of(candidate.entry, weaker=weaker)
    if candidate.shelf == "spells" and weaker and not candidate.entry.cost:
        numbers = [Number(candidate.name, ("cost",), 0, range(1, 10)), *numbers]
    if candidate.shelf == "weapons" or not weaker:
        numbers = [one for one in numbers if one.key not in _FIRST[:2]]
    rank = {(candidate.name, key): at for at, key in enumerate(_FIRST)}
    ranked = sorted(numbers, key=lambda one: rank.get((one.owner, one.key), len(rank)))
    return iter(ranked[:_MOST_NUMBERS])


def _in_words(candidate: ShelfEntry, number: Number, new: int) -> str:
    if number.owner == candidate.name and number.noun in _FIRST[:2]:
        return counted(new, "charge" if number.noun == "cost" else "use")
    owner = "" if number.owner == candidate.name else f"{number.owner}'s "
    return f"{owner}{number.noun} at {number.text.format(new)}"
