"""The phrases that the reader knows. Each gives one or more parts.

Most are in `configs/wording/tension/phrases.yaml`. A module here has the functions that those name;
`RULES`, with the value for each piece of a phrase; and `PARTS`, for whole phrases.
"""

from collections.abc import Callable
from functools import cache, partial
from types import ModuleType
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
        for phrase in listed[module.__name__.rpartition(".")[2]]:
            built.add(phrase.get("rule", "part"), {phrase["say"]: _meaning(phrase, module)})
        for rule, patterns in (module.RULES | {"part": module.PARTS}).items():
            built.add(rule, patterns)
    built.add("key", {phrase["say"]: _meaning(phrase, keys) for phrase in listed["key"]})
    add_conditions(built)
    built.add(
        "unknown", {"<word>": lambda word: None if built.knows(word) or word in JOINERS else word}
    )
    return built


def _meaning(phrase: dict[str, Any], module: ModuleType) -> Callable[..., Any]:
    usual = phrase.get("with", {})
    if "by" in phrase:
        return partial(getattr(module, phrase["by"]), **usual)
    if "is" in phrase:
        return lambda **taken: _filled(phrase["is"], usual | taken)
    return lambda **taken: _parts(_filled(phrase["gives"], usual | taken))


def _parts(fields: Any) -> Any:
    if isinstance(fields, list):
        return [_parts(one) for one in fields]
    return key(**fields["keys"]) if "keys" in fields else Part(**fields)


def _filled(written: Any, taken: dict[str, Any]) -> Any:
    """A key is left out where the pattern took nothing for it."""
    if isinstance(written, dict):
        wanted = (key for key, one in written.items() if str(one)[:1] != "$" or one[1:] in taken)
        return {key: _filled(written[key], taken) for key in wanted}
    if isinstance(written, list):
        return [_filled(value, taken) for value in written]
    if isinstance(written, str) and written.startswith("$"):
        return taken[written[1:]]
    return written.format_map(taken) if isinstance(written, str) else written
