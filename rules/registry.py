"""The rulesets by name. Shared code reaches a ruleset only through here."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from .ruleset import Ruleset


class _Registry(Mapping[str, Ruleset]):
    """A bundled ruleset is imported when it is first asked for."""

    def __init__(self, *bundled: str) -> None:
        self._rulesets: dict[str, Ruleset | None] = dict.fromkeys(bundled)

    def add(self, ruleset: Ruleset) -> None:
        self._rulesets[ruleset.name] = ruleset

    def remove(self, name: str) -> None:
        del self._rulesets[name]

    def __getitem__(self, name: str) -> Ruleset:
        ruleset = self._rulesets[name] or import_module(f".{name}.ruleset", __package__).RULESET
        self._rulesets[name] = ruleset
        return ruleset

    def __contains__(self, name: object) -> bool:
        return name in self._rulesets

    def __iter__(self) -> Iterator[str]:
        return iter(self._rulesets)

    def __len__(self) -> int:
        return len(self._rulesets)


RULESETS = _Registry("tension", "psy")
