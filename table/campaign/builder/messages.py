"""Faults in the words of the forms, for a GM who has never seen a file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ....rules.files.document import Document, PlacedError
from ....rules.language.conditions import parse_test
from ....rules.registry import RULESETS
from ....rules.wording import capital
from ..wording import wording_for

# A cause that starts so is the rest of a sentence about its key.
_PREDICATES = ("is ", "must ", "needs ", "holds ")
_FILE_ADVICE = re.compile(r"[;,] (?:write it )?as in:? .*| Write self\..*|; [^;]*`[^`;]*[{\[].*")


@dataclass(frozen=True)
class FormData(Document):
    """Data from a page. Its errors name things as the page does. `source` is the ruleset."""

    def error(self, place: Sequence[str | int], cause: str, code: str = "") -> PlacedError:
        cause = _reworded(wording_for(self.source).causes.get(code, cause), self.source)
        steps = self._steps(place)
        said = f"{steps.pop()} {cause}" if steps and cause.startswith(_PREDICATES) else cause
        said = _sentence(said)
        return PlacedError(f"{' › '.join(steps)}: {said}" if steps else said, code, place, cause)

    def _steps(self, place: Sequence[str | int]) -> list[str]:
        steps: list[str] = []
        here, key, wording = self.data, "", wording_for(self.source)
        for step in place:
            here = _inside(here, step)
            if isinstance(step, str):
                key = step
                steps += [] if step in ("if", "condition") else [wording.field(step).label]
            else:
                noun = capital(wording.field(key).noun) or "".join(steps[-1:])
                steps[-1:] = [name_in(here) or f"{noun} {step + 1}"]
        return steps


def name_in(written: Any) -> str:
    """The name of an entry that has not been read yet."""
    if isinstance(written, dict):
        return str(written.get("name") or written.get("use") or "")
    return written if isinstance(written, str) else ""


def in_plain_words(cause: str, ruleset: str) -> str:
    return _sentence(_reworded(cause, ruleset))


def _reworded(cause: str, ruleset: str) -> str:
    """Keys and conditions become the words of the forms, and advice on writing files is dropped."""

    def in_words(written: str) -> str:
        try:
            parse_test(written)
        except ValueError:
            return written
        return RULESETS[ruleset].describe(written)

    def label(match: re.Match[str]) -> str:
        key, _, value = match[1].partition(": ")
        said = wording_for(ruleset).field(key).label if key.isidentifier() else in_words(key)
        return f"“{said}”" if value in ("", "true") else f"“{said}: {in_words(value)}”"

    cause = _FILE_ADVICE.sub("", cause.replace("a set of `key: value` pairs", "filled in"))
    return re.sub(r"(?<!\w)'(.*?)'(?!\w)", r"“\1”", re.sub(r"`([^`]*)`", label, cause))


def _sentence(text: str) -> str:
    return capital(text) + ("" if text.endswith((".", "?", "!")) else ".")


def _inside(data: Any, step: str | int) -> Any:
    if isinstance(step, str):
        return data.get(step) if isinstance(data, dict) else None
    if isinstance(data, list | tuple):
        return data[step] if step < len(data) else None
    return data  # a list of one, written without its brackets
