"""The phrases that the reader knows. Each gives one or more facts."""

from functools import cache

from ....phrases.grammar import Grammar
from ..vocabulary import SOFT
from . import conditions, effects, events, keys, nouns, traits


@cache
def grammar() -> Grammar:
    """Where two phrases cover the same words, the one that was added first is taken."""
    built = Grammar(SOFT)
    for part in (nouns, conditions, keys, events, effects, traits):
        part.add_to(built)
    nouns.add_mentions(built)
    return built
