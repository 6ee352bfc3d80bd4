"""Whether one new entry is fair."""

from collections.abc import Mapping
from typing import Any

from ...rules.errors import InputError, suggest
from ...rules.files.document import Document, parse_document
from ...rules.files.library import Library, ReadContext
from ...rules.files.model import Model
from ...rules.files.names import as_key
from ...rules.registry import RULESETS
from ..intervals import Estimate
from ..solver.sampler import check_effort
from ..workers import open_workers
from .drafting import Drafter, ShelfEntry, drafter_for
from .evaluator import Evaluator
from .judging import judge_entry, judge_monster
from .levels import real_level
from .rating import measure
from .results import Assessment
from .surveying import LibraryLike, open_library


def assess(
    entry: Model | Mapping[str, Any] | str,
    shelf: str | None = None,
    *,
    ruleset: str | None = None,
    level: int | None = None,
    library: LibraryLike = None,
    effort: float = 1.0,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
) -> Assessment:
    """Measure one entry as a survey would, at one level.

    It is a name in the library, a mapping or its YAML, or a player's words.
    """
    check_effort(effort)
    drafter = drafter_for(open_library(library, ruleset), seed)
    candidate, warnings = _read(entry, shelf, drafter)
    if level is not None and drafter.levelled and not 1 <= level <= drafter.ladder[-1]:
        raise InputError(f"the level must be from 1 to {drafter.ladder[-1]}, not {level}")
    level = level if level and drafter.levelled else drafter.usual_level(candidate)
    with open_workers(workers, cluster) as pool:
        evaluator, peers, by_scenario = Evaluator(drafter, pool, effort), (), {}
        if candidate.shelf in drafter.levelled:
            real = real_level(evaluator, candidate)
            level, verdict = candidate.entry.level, real.verdict
            strength = Estimate(*(part / candidate.entry.level for part in real.level))
            judged = judge_monster(candidate, real)
        else:
            found = measure(evaluator, candidate, (level,))
            by_scenario = found.by_scenario
            strength, peers, verdict = found.strength, found.peers, found.verdict
            judged = judge_entry(evaluator, candidate, (level,), found)
    words = RULESETS[drafter.library.ruleset].describe(candidate.entry)
    return Assessment(
        *(candidate.name, candidate.shelf, words, level if drafter.levelled else None),
        *(strength, by_scenario, peers, verdict, judged.summary),
        fix=judged.mended and judged.mended.fix,
        fair=judged.mended and judged.mended.entry.as_data(),
        findings=(judged.finding,) if judged.finding else (),
        not_simulated=warnings,
    )


def _read(entry: Any, shelf: str | None, drafter: Drafter) -> tuple[ShelfEntry, tuple[str, ...]]:
    """The entry, and any warning about words of it that were not understood."""
    library, known = drafter.library, (*drafter.shelves, *drafter.levelled)
    shelves = known if shelf is None else [_shelf(shelf, known)]
    if isinstance(entry, Model):
        fits = [one for one in shelves if type(entry) is drafter.model(one)]
        if not fits:
            raise InputError(f"that cannot be measured as one of {', '.join(shelves)}")
        return ShelfEntry(fits[0], entry), ()
    if isinstance(entry, str):
        for one in shelves:
            if named := _named(entry, one, drafter):
                return ShelfEntry(one, named), ()
    if shelf is None:
        hint = f"To measure a new one, give its shelf: {', '.join(known)}"
        raise InputError(f"no entry of the library has that name. {hint}")
    if isinstance(entry, str) and not entry.lstrip().startswith("{"):
        return _from_words(entry, shelves[0], library)
    document = (
        parse_document(entry, "the entry")
        if isinstance(entry, str)
        else Document(dict(entry), "the entry")
    )
    return ShelfEntry(
        shelves[0], drafter.model(shelves[0]).read(document, ReadContext(library))
    ), ()


def _shelf(written: str, known: tuple[str, ...]) -> str:
    word = as_key(written)
    for shelf in known:
        if shelf in (word, f"{word}s", f"{word}es", f"{word[:-1]}ies"):
            return shelf
    raise InputError(f"unknown shelf '{written}'. {suggest(word, known)}")


def _named(name: str, shelf: str, drafter: Drafter) -> Any:
    library = drafter.library
    if shelf in RULESETS[library.ruleset].encounter.kinds:
        return library.find((shelf,), name) and drafter.model(shelf).named(name, library)
    return next(
        (one for one in drafter.stock(shelf, library) if as_key(one.name) == as_key(name)), None
    )


def _from_words(text: str, shelf: str, library: Library) -> tuple[ShelfEntry, tuple[str, ...]]:
    lines = RULESETS[library.ruleset].read_words(text, shelf, library)
    entries = [line.entry for line in lines if line.entry]
    warnings = tuple(warning for line in lines for warning in line.warnings)
    if len(entries) != 1:
        cause = f"those words give {len(entries)} entries to measure, not one."
        raise InputError(" ".join((cause, *warnings)))
    return ShelfEntry(shelf, entries[0]), warnings
