"""The phrases that the reader knows. Each gives one or more parts.

Those that need no working out are in `configs/wording/tension/phrases.yaml`. A module here has
`RULES`, with the value for each pattern, and `PARTS`, the patterns of whole phrases.
"""

from functools import cache, partial
from typing import Any

from ....phrases.conditions import add_conditions
from ....phrases.grammar import Grammar
from ..parts import Part, key
from ..vocabulary import JOINERS, SOFT, wording
from . import conditions, deeds, events, keys, nouns, strikes, traits


@cache
def grammar() -> Grammar:
    """Where two phrases cover the same words, the one that was added first is taken."""
    built, words, listed = Grammar(SOFT), wording("words"), wording("phrases")
    built.add_words(**words["words"])
    for rule, meanings in words["meanings"].items():
        built.add_meanings(rule, meanings)
    for module in (conditions, keys, events, traits, deeds, nouns, strikes):
        built.add("part", _patterns(listed[module.__name__.rpartition(".")[2]]))
        for rule, patterns in (module.RULES | {"part": module.PARTS}).items():
            built.add(rule, patterns)
    built.add("key", _patterns(listed["key"]))
    add_conditions(built)
    built.add(
        "unknown", {"<word>": lambda word: None if built.knows(word) or word in JOINERS else word}
    )
    return built


def _patterns(phrases: list[dict[str, Any]]) -> dict[str, Any]:
    return {one["say"]: partial(_parts, one["gives"]) for one in phrases}


def _parts(gives: Any, /, **taken: Any) -> Any:
    if isinstance(gives, list):
        return [_parts(one, **taken) for one in gives]
    fields = _filled(gives, taken)
    return key(**fields["keys"]) if "keys" in fields else Part(**fields)


def _filled(written: Any, taken: dict[str, Any]) -> Any:
    if isinstance(written, dict):
        return {name: _filled(value, taken) for name, value in written.items()}
    if isinstance(written, list):
        return [_filled(value, taken) for value in written]
    if isinstance(written, str) and written.startswith("$"):
        return taken.get(written[1:])
    return written.format_map(taken) if isinstance(written, str) and "{" in written else written
