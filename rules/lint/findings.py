"""A warning, and the parts of a file that can draw one."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

from ..files.document import Place
from ..files.model import Model
from ..files.nesting import parts
from ..language.conditions import Condition, parse_test, tests_in

T = TypeVar("T")


class LintWarning(NamedTuple):
    place: Place
    text: str
    """What the file really does, and how to write what was probably meant."""


class Site(NamedTuple):
    """One mapping of a file."""

    part: Any
    place: Place
    holders: tuple[Any, ...]
    """The mappings that it stands in, the nearest first."""

    def finding(self, text: str, *keys: str | int) -> LintWarning:
        return LintWarning(self.place if self.part.short_key else (*self.place, *keys), text)

    def nearest(self, kind: type[T]) -> T | None:
        """Itself, or else the nearest of its holders, that is of this kind."""
        return next((one for one in (self.part, *self.holders) if isinstance(one, kind)), None)


def walk(model: Model) -> Iterator[Site]:
    path: list[tuple[Any, Place]] = []
    for part, place in parts(model):
        path = [(outer, at) for outer, at in path if place[: len(at)] == at]
        yield Site(part, place, tuple(outer for outer, _ in reversed(path)))
        path.append((part, place))


def simple_tests(text: str | None) -> list[Condition]:
    """Each test of one quantity against a number, however they are joined."""
    return [one for one in tests_in(parse_test(text)) if isinstance(one, Condition)] if text else []
