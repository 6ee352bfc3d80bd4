"""The phrases that the reader knows. Each gives one or more parts.

A module has `WORDS`, which are ways of saying one thing; `MEANINGS`, with the pattern for each
value; `RULES`, with the value for each pattern; and `PARTS`, the patterns of whole phrases.
"""

from functools import cache

from ....phrases.conditions import add_conditions
from ....phrases.grammar import Grammar
from ..vocabulary import JOINERS, SOFT
from . import conditions, deeds, events, keys, nouns, strikes, traits


@cache
def grammar() -> Grammar:
    """Where two phrases cover the same words, the one that was added first is taken."""
    built = Grammar(SOFT)
    for module in (conditions, keys, events, traits, deeds, nouns, strikes):
        built.add_words(**module.WORDS)
        for rule, meanings in getattr(module, "MEANINGS", {}).items():
            built.add_meanings(rule, meanings)
        for rule, patterns in (module.RULES | {"part": module.PARTS}).items():
            built.add(rule, patterns)
    add_conditions(built)
    built.add(
        "unknown", {"<word>": lambda word: None if built.knows(word) or word in JOINERS else word}
    )
    return built
