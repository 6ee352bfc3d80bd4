"""The phrases that the reader knows. Each gives one or more parts."""

from functools import cache

from ....phrases.grammar import Grammar
from ..vocabulary import SOFT
from . import conditions, deeds, events, keys, nouns, strikes, traits


@cache
def grammar() -> Grammar:
    """Where two phrases cover the same words, the one that was added first is taken."""
    built = Grammar(SOFT)
    for module in (nouns, conditions, keys, events, traits, deeds):
        module.add_to(built)
    nouns.add_mentions(built)
    strikes.add_to(built)
    return built
