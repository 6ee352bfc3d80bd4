"""Rates every entry of a library, and names those that are out of line."""

import os
from collections.abc import Sequence
from pathlib import Path

from ...rules.errors import InputError, known_word, suggest
from ...rules.files.document import read_document
from ...rules.files.library import Library
from ...rules.files.names import as_key
from ...rules.loading import Heading, as_list, open_libraries
from ...rules.registry import RULESETS
from ..findings import Finding
from ..matches import StageProgress
from ..solver.sampler import check_effort
from ..wording import words_in
from ..workers import open_workers
from .combos import choose_pairs, find_combos
from .drafting import ShelfEntry, drafter_for
from .evaluator import Evaluator
from .judging import judge_entry, judge_monster, judge_pair
from .levels import real_level
from .rating import measure
from .results import MonsterLevel, Rating, Survey, tier_of

LibraryLike = Library | str | os.PathLike[str] | Sequence[str | os.PathLike[str]] | None

PAIRS = "pairs"
_MOST_PAIRS = 200  # at an effort of 1


def survey(
    library: LibraryLike = None,
    *,
    ruleset: str | None = None,
    only: str | Sequence[str] = (),
    effort: float = 1.0,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    progress: StageProgress | None = None,
) -> Survey:
    """Survey those library files or, with none, the bundled content.

    `only` keeps to some shelves, and to `pairs`. The result is the same on any number of workers.
    """
    check_effort(effort)
    drafter = drafter_for(open_library(library, ruleset), seed)
    parts = _parts(only, (*drafter.shelves, *drafter.levelled, PAIRS))
    with open_workers(workers, cluster) as pool:
        run = _Surveyor(Evaluator(drafter, pool, effort), progress or (lambda *_: None))
        wanted = {shelf: run.subjects(shelf) for shelf in parts if shelf != PAIRS}
        total = sum(map(len, wanted.values()))
        if not total and parts != [PAIRS]:
            raise InputError(f"there is nothing to survey: no new entry among {', '.join(wanted)}")
        for shelf, candidates in wanted.items():
            for candidate in candidates:
                run.report(f"Measuring {shelf}", 0.85 / total)
                try:
                    (run.level if shelf in drafter.levelled else run.rate)(candidate)
                except InputError as error:
                    run.skipped.append(f"{candidate.name}: it cannot be measured in {error}")
        tried, pairs = run.pair(round(_MOST_PAIRS * effort)) if PAIRS in parts else (0, 0)
    own = drafter.library.own
    name = ", ".join(Path(one.source).name for one in own) or "The bundled content"
    about = (name, drafter.library.ruleset, seed, effort, run.evaluator.fought)
    run.ratings.sort(key=lambda one: (parts.index(one.shelf), -one.strength.value))
    found = (tuple(run.findings), tuple(run.ratings), tuple(run.monsters))
    return Survey(*about, *found, tried, pairs, tuple(run.skipped))


def open_library(library: LibraryLike, ruleset: str | None) -> Library:
    """The ruleset is the files' own, or else the first."""
    if isinstance(library, Library):
        return library
    ruleset = ruleset and known_word(ruleset, RULESETS, "ruleset")
    documents = [read_document(Path(path)) for path in as_list(library or [])]
    for document in documents:
        if isinstance(document.data, dict) and "enemies" in map(as_key, document.data):
            cause = "is an encounter, and a survey is of libraries. Try `foecraft probe` on it"
            raise InputError(f"{document.source} {cause}")
    ruleset = ruleset or (Heading.read(documents[0]).ruleset if documents else next(iter(RULESETS)))
    return open_libraries(ruleset, documents).library


def _parts(only: str | Sequence[str], known: Sequence[str]) -> list[str]:
    words = words_in(only)
    for word in words:
        if word not in known:
            raise InputError(f"cannot survey '{word}'. {suggest(word, known)}")
    return [part for part in known if part in words or not words]


class _Surveyor:
    def __init__(self, evaluator: Evaluator, report: StageProgress) -> None:
        self.evaluator, self.report, self.drafter = evaluator, report, evaluator.drafter
        self.findings: list[Finding] = []
        self.ratings: list[Rating] = []
        self.monsters: list[MonsterLevel] = []
        self.skipped: list[str] = []

    def subjects(self, shelf: str) -> list[ShelfEntry]:
        """The user's own entries. The bundled characters are samples, and have no need of it."""
        if self.drafter.library.own:
            bundled = self.drafter.stock(shelf, Library(self.drafter.library.ruleset))
            return [one for one in self.stock(shelf) if one.entry not in bundled]
        is_sample = shelf == "characters" and shelf in self.drafter.levelled
        return [] if is_sample else self.stock(shelf)

    def stock(self, shelf: str) -> list[ShelfEntry]:
        return [ShelfEntry(shelf, one) for one in self.drafter.stock(shelf, self.drafter.library)]

    def rate(self, candidate: ShelfEntry) -> None:
        levels, ruleset = self.drafter.levels(candidate), RULESETS[self.drafter.library.ruleset]
        found = measure(self.evaluator, candidate, levels)
        judged = judge_entry(self.evaluator, candidate, levels, found)
        self.findings += filter(None, [judged.finding])
        words = ruleset.describe(candidate.entry, named=False)
        about = (candidate.shelf, candidate.name, words, self.drafter.cost_in_words(candidate))
        tier = tier_of(found.strength.value, found.verdict)
        self.ratings.append(Rating(*about, *found[:5], tier, found.verdict))

    def level(self, monster: ShelfEntry) -> None:
        found = real_level(self.evaluator, monster)
        self.monsters.append(MonsterLevel(monster.name, monster.entry.level, *found))
        self.findings += filter(None, [judge_monster(monster, found).finding])
        notes = getattr(monster.entry, "notes", {})
        lines = (line for section in notes if section != "notes" for line in notes[section])
        self.skipped += (f"{monster.name}: {line}" for line in lines)

    def pair(self, most: int) -> tuple[int, int]:
        self.report("Trying entries in pairs", 0)
        subjects = [one for shelf in self.drafter.paired for one in self.subjects(shelf)]
        stock = [one for shelf in self.drafter.paired for one in self.stock(shelf)]
        others = [one for one in stock if one not in subjects]
        # What is too strong alone would fill the list with its partners.
        named = {one.subject for one in self.findings if one.kind == "strong"}
        subjects = [one for one in subjects if one.name not in named]
        pairs, count = choose_pairs(subjects, others, most, self.drafter)
        for pair, synergy in find_combos(self.evaluator, pairs):
            # One that goes well with every bundled fire spell is named with the best of them.
            if pair[1] in subjects or pair[0].name not in named:
                self.findings.append(judge_pair(self.evaluator, pair, synergy))
                named |= {one.name for one in pair}
        self.report("Trying entries in pairs", 0.15)
        return len(pairs), count
