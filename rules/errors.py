"""The error that users see."""

import sys
from collections.abc import Collection, Iterable
from difflib import get_close_matches

from .files.names import as_key
from .shell import command_line
from .synonyms import meant_by


class InputError(ValueError):
    """Something a user gave cannot be used. The message names the place and the cause."""

    def __init__(self, message: str = "", code: str = "") -> None:
        super().__init__(message)
        self.code = code
        """The kind of cause, for programs that would put it in their own words."""


def suggest(word: str, known: Iterable[str]) -> str:
    """The sentence that follows "unknown X": the nearest valid name, or else some valid names."""
    names = {name.casefold(): name for name in known}
    synonyms = [ours for ours in meant_by(word[:80]) if ours in names.values()]
    if nearest := synonyms or get_close_matches(word.casefold()[:80], names, n=1):
        return f"Did you mean '{names[nearest[0]]}'?"
    if not names:
        return "There are none to choose from."
    listed = list(names.values())
    return f"Choose from: {', '.join(listed[:12])}{', ...' if len(listed) > 12 else '.'}"


def known_word(written: str, known: Collection[str], what: str) -> str:
    """The one of `known` that was written, in any letter case."""
    if (word := as_key(written)) not in known:
        raise InputError(f"unknown {what} '{written}'. {suggest(word, known)}")
    return word


def check_format(version: int, newest: int, place: object = "") -> None:
    if not 1 <= version <= newest:
        cause = f"this Foecraft reads format {newest}, not {version}; a newer one may"
        raise InputError(f"{place}: {cause}" if place else cause)


def missing_extra(feature: str, extra: str) -> str:
    command = command_line(sys.executable, "-m", "pip", "install", f"foecraft[{extra}]")
    return f"{feature} needs the `{extra}` extra. Run: {command}"
