"""Pairs of entries that are much stronger together than their strengths apart would make them."""

import random
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial, reduce
from itertools import combinations, filterfalse
from typing import Any

import numpy as np

from ...rules.errors import InputError
from ...rules.files.names import slug
from ..editing.tree import Data, key_of, leaves
from ..intervals import Estimate
from ..solver.strategies import ScriptRule
from ..thresholds import FAIR, OUT_OF_LINE
from .drafting import LONG, Drafter, ScriptRules, ShelfEntry
from .evaluator import Evaluator, Trial
from .rating import equipped, strength_of

EntryPair = tuple[ShelfEntry, ShelfEntry]
_Links = tuple[set[str], set[str]]
"""What an entry brings to a fight, and what it answers to, as words."""

_FINALISTS = 12
_OFFERS = ("element", "status", "kind", "tags")
_ASKS = ("applies_to", "by", "if", "requires", "hurt", "heal", "shield")
_ACTS = ("spells", "skills", "items", "powers")


def choose_pairs(
    subjects: Sequence[ShelfEntry], others: Sequence[ShelfEntry], most: int, drafter: Drafter
) -> tuple[list[EntryPair], int]:
    """Those to try, and how many there are. First come those in which one feeds the other.

    `others` are paired only with a subject that they feed, or that feeds them.
    """
    links = {id(one): _links(one.written_out(drafter.library)) for one in (*subjects, *others)}

    def linked(pair: EntryPair) -> bool:
        return _are_linked(*(links[id(one)] for one in pair))

    pairs = list(combinations(subjects, 2))
    pairs += filter(linked, ((one, other) for one in subjects for other in others))
    pairs = [pair for pair in pairs if {one.shelf for one in pair} != {"weapons"}]
    random.Random(drafter.seed).shuffle(pairs)
    pairs.sort(key=lambda pair: (not linked(pair), sum(one.shelf in _ACTS for one in pair) != 1))
    return pairs[:most], len(pairs)


def _are_linked(ours: _Links, theirs: _Links) -> bool:
    return bool(ours[0] & theirs[1] or ours[1] & theirs[0])


def _links(entry: Data) -> _Links:
    offers, asks = set(), set()
    for path, value in leaves(entry, nested=True):
        key, words = key_of(path), set(re.findall(r"[^\W\d_]+", slug(str(value))))
        offers |= words if key in _OFFERS or path[-2:] == ("status", "name") else set()
        asks |= words if key in _ASKS else {key} if {"takes", "deals"} & set(path) else set()
        offers |= {"hit"} if key == "hits" else {"crit"} if key == "crit" and value > 15 else set()
        asks |= {"hit"} if (key, value) == ("when", "hit") else set()
    return offers, asks


def find_combos(
    evaluator: Evaluator, pairs: Sequence[EntryPair]
) -> list[tuple[EntryPair, Estimate]]:
    """Every pair is screened, and the best are measured again on fresh dice and more drafts."""

    def measured(
        evaluator: Evaluator, pairs: Sequence[EntryPair]
    ) -> list[tuple[EntryPair, Estimate]]:
        found = []
        for pair in pairs:
            with suppress(InputError):  # they cannot fight together
                found.append((pair, synergy(evaluator, *pair)))
        return sorted(found, key=lambda one: -one[1].value)

    rough, closer = measured(evaluator.on_dice("screening", 0.5), pairs), evaluator.on_dice("again")
    closer.drafts *= 2
    finalists = [pair for pair, one in rough[:_FINALISTS] if one.value >= FAIR]
    final = measured(closer, finalists)
    return [(pair, one) for pair, one in final if one.value >= OUT_OF_LINE and one.low > 1]


def synergy(evaluator: Evaluator, *pair: ShelfEntry) -> Estimate:
    """Their strength together over the product of their strengths apart. Raises InputError."""
    drafter = evaluator.drafter
    # Both go to those who suit the one that does the damage, or else the one that is used.
    leading = max(
        pair, key=lambda one: (getattr(one.entry, "power", None) is not None, one.shelf in _ACTS)
    )
    drafts = evaluator.even(LONG, (drafter.usual_level(),), drafter.role(leading))
    links = [_links(one.written_out(drafter.library)) for one in pair]
    drafts = [one._replace(party=_without_partners(drafter, one.party, links)) for one in drafts]
    trials = [
        Trial(reduce(partial(equipped, drafter), entries, drafts), _choices(drafter, entries))
        for entries in ((), pair[:1], pair[1:], pair)
    ]
    bare, *edges = evaluator.edges(trials)
    # An entry that does harm alone could be left out, so its partner gets no credit for that.
    first, second, both = np.maximum(edges - bare, 0)
    return strength_of(both - first - second)


def _without_partners(drafter: Drafter, party: Sequence[Any], pair: Sequence[_Links]) -> Any:
    """Oil would seem strong alone in the hands of one who has a fire spell already."""

    def is_partner(own: Any) -> bool:
        return any(_are_linked(_links(own.as_data()), one) for one in pair)

    def stripped(hero: Any) -> Any:
        shelves = (shelf for shelf in _ACTS if hasattr(hero, shelf))
        kept = {shelf: tuple(filterfalse(is_partner, getattr(hero, shelf))) for shelf in shelves}
        return hero.model_copy(update=kept)

    def has_none(hero: Any) -> bool:
        return not any(is_partner(own) for _, own in drafter.knowledge.entries(hero))

    # One who has it by race or by weapon gives way to the double of one who has not.
    party = [*map(stripped, party)]
    other = next(filter(has_none, party), None)
    return tuple(
        other.model_copy(update={"name": one.name}) if other and not has_none(one) else one
        for one in party
    )


def _choices(drafter: Drafter, entries: Sequence[ShelfEntry]) -> list[ScriptRules]:
    """Either may prepare the way, once or whenever its effect is gone, for the other to follow."""
    rules = [drafter.ways_to_use(one) for one in entries]
    choices: list[ScriptRules] = [()]
    for own in filter(None, rules):
        follow = tuple(ScriptRule(other[0].do) for other in rules if other and other is not own)
        renewing = [rule for rule in own if (rule.condition or "").startswith("not ")][:1]
        choices.append(
            (*(renewing or [ScriptRule(own[0].do, "round == 1" if follow else None)]), *follow)
        )
        for rule in renewing if follow else ():
            prepared = str(rule.condition).removeprefix("not ").replace("foe.", "target.")
            choices.append((follow[0]._replace(condition=prepared), rule))
    return choices
