"""Finding the moves and the combatants that a sentence names."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from .words import FILLERS, stem, words_of

Key = TypeVar("Key", bound=Hashable)
_LIKENESS = 0.82
_BETWEEN = {"number", "of", "the", "a", "an"}
_DIRECTIONS = {"left", "right", "back", "front"}


class NameMatch(NamedTuple, Generic[Key]):
    start: int
    stop: int
    keys: frozenset[Key]
    """All that it fits equally well."""
    whole: bool
    """Whether it has every word of the name."""
    exact: bool
    """Whether it needed no spelling put right, and has no number that the name lacks."""


def mentions(words: Sequence[str], names: Mapping[Key, str]) -> Iterator[NameMatch[Key]]:
    """From left to right, each run of words that belong to one name, in any order."""
    stems = [stem(word) for word in words]
    parts = {key: _parts(name) for key, name in names.items()}
    at = 0
    while at < len(words):
        runs = {key: run for key, own in parts.items() if (run := _run(words, stems, at, own))}
        if not runs:
            at += 1
            continue
        stop, exact, whole = best = max(runs.values())
        keys = frozenset(key for key, run in runs.items() if run == best)
        beside = (*words[max(at - 1, 0) : at], *words[stop : stop + 1])
        has_another_number = any(stem(word).isdecimal() and word != "one" for word in beside)
        yield NameMatch(at, stop, keys, whole, exact and (whole or not has_another_number))
        at = stop


def _parts(name: str) -> set[str]:
    words = words_of(name)
    return {stem(word) for word in words if word not in FILLERS} or set(map(stem, words))


def _run(
    words: Sequence[str], stems: Sequence[str], at: int, parts: set[str]
) -> tuple[int, bool, bool] | None:
    """Where the name's words stop, whether they were spelt right, and whether all were there."""
    left, stop, exact = set(parts), at, True
    while at < len(words) and left:
        joined = stem("".join(words[at : at + 2]))
        if stems[at] in left:
            left.remove(stems[at])
        elif joined in left:
            left.remove(joined)
            at += 1
        elif near := next((part for part in sorted(left) if _is_near(stems[at], part)), None):
            left.remove(near)
            exact = False
        elif left != parts and (words[at] in _BETWEEN or _is_a_place(words[at : at + 3])):
            at += 1
            continue
        else:
            break
        at = stop = at + 1
    found = parts - left
    exact &= not (left and found <= _DIRECTIONS)  # as in "I step back"
    return (
        (stop, exact, not left) if found and not (left and all(map(str.isdecimal, found))) else None
    )


def _is_a_place(words: Sequence[str]) -> bool:
    """Such as "on the left"."""
    return words[0] in ("on", "to", "at", "in") and words[-1] in _DIRECTIONS


@lru_cache(maxsize=2**14)
def _is_near(word: str, part: str) -> bool:
    """A slip of the finger, or the end of a name: "sword" for "Longsword"."""
    if len(part) > 3 and word.endswith(part):
        return True
    if len(word) < 3 or len(part) < 5:
        return False
    if part.endswith(word) and word not in FILLERS:
        return len(word) > 3 or word in ("bow", "axe")
    close = word[0] == part[0] and abs(len(word) - len(part)) <= 1 and len(word) > 3
    return close and (
        sorted(word) == sorted(part) or SequenceMatcher(None, word, part).ratio() >= _LIKENESS
    )
