"""Warnings for a file that is legal, but cannot mean what it says. It still plays as written."""

import re
from collections.abc import Iterator
from typing import Any

from ..encounter import Encounter
from ..files.library import Entry
from ..files.model import Model
from ..language.conditions import conditions_in
from ..registry import RULESETS
from .findings import LintWarning, walk
from .ranges import verdict, widest
from .scene import scene_findings

__all__ = ["LintWarning", "lint_encounter", "lint_entry"]

_SOME_IS_NOT = re.compile(
    r'\bnot\s+(foe|ally)\s*\.\s*("[^"]+"|[^()]+?(?=\s+(?:and|or)\b|\s*\)|\s*$))', re.I
)


def lint_encounter(encounter: Encounter[Any]) -> list[LintWarning]:
    found = [*scene_findings(encounter), *_findings(encounter, encounter.ruleset, encounter)]
    return list(dict.fromkeys(found))


def lint_entry(entry: Entry) -> list[LintWarning]:
    """For an entry of a library, whose fight is not known."""
    return list(dict.fromkeys(_findings(entry, entry.ruleset, None)))


def _findings(
    model: Model, ruleset: str, encounter: Encounter[Any] | None
) -> Iterator[LintWarning]:
    sites = list(walk(model))
    for site in sites:
        for key, text in conditions_in(site.part):
            if verdict(text, widest) is False:
                yield site.finding(f"`{text}` can never hold", key)
            for group, asked in _SOME_IS_NOT.findall(text):
                cause = f"`not {group}.{asked}` holds as long as any one {group} is without it"
                meant = f"for none of them, write `no {group}.{asked}`"
                as_it_is = f"or `{group}.{asked} == 0` if that is meant"
                yield site.finding(f"{cause}; {meant}, {as_it_is}", key)
    if own := RULESETS[ruleset].part(__name__):
        yield from own.findings(sites, encounter)
