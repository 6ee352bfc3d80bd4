"""Mends a slip of the keyboard in one of the words that matter most."""

from collections.abc import Collection, Iterator
from functools import lru_cache

_SHORTEST = 4
_LONG = 7
"""In a word this long, a wrong letter seldom makes another word."""


@lru_cache(maxsize=4096)
def meant(word: str, terms: frozenset[str]) -> str | None:
    """The one term that is a letter more, a letter fewer or two swapped letters away."""
    if len(word) < _SHORTEST:
        return None
    near = [term for term in terms if term[0] == word[0] and _is_slip(word, term)]
    return near[0] if len(near) == 1 else None


def _is_slip(word: str, term: str) -> bool:
    if len(word) != len(term):
        short, long = sorted((word, term), key=len)
        return len(long) - len(short) == 1 and short in _shortened(long)
    wrong: Collection[int] = [at for at in range(len(word)) if word[at] != term[at]]
    swapped = len(wrong) == 2 and max(wrong) - min(wrong) == 1 and sorted(word) == sorted(term)
    return swapped or (len(wrong) == 1 and len(word) >= _LONG)


def _shortened(word: str) -> Iterator[str]:
    """A letter at the end is left alone, since that makes a plural or another word."""
    return (word[:at] + word[at + 1 :] for at in range(1, len(word) - 1))
