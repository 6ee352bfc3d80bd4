"""Pairs of entries that are much stronger together than their strengths apart would make them."""

import random
import re
from collections.abc import Sequence
from functools import partial, reduce
from itertools import combinations

import numpy as np

from ...rules.errors import InputError
from ...rules.files.names import slug
from ..editing.tree import key_of, leaves
from ..intervals import Estimate
from ..solver.strategies import ScriptRule
from ..thresholds import FAIR, OUT_OF_LINE
from .drafting import LONG, Rules, ShelfEntry
from .evaluator import Edges, Evaluator, Trial, Trials
from .rating import equipped, strength_of

Pair = tuple[ShelfEntry, ShelfEntry]

_FINALISTS = 12
_OFFERS = ("element", "status", "kind", "tags")
_ASKS = ("applies_to", "by", "if", "requires", "hurt", "heal", "shield")
_ACTS = ("spells", "skills", "items", "powers")


def choose_pairs(
    subjects: Sequence[ShelfEntry], others: Sequence[ShelfEntry], most: int, seed: int
) -> tuple[list[Pair], int]:
    """Those to try, and how many there are. First come those in which one feeds the other.

    `others` are paired only with a subject that they feed, or that feeds them.
    """
    links = {id(one): _links(one) for one in (*subjects, *others)}

    def linked(pair: Pair) -> bool:
        (offers, asks), (their_offers, their_asks) = (links[id(one)] for one in pair)
        return bool(offers & their_asks or asks & their_offers)

    pairs = list(combinations(subjects, 2))
    pairs += filter(linked, ((one, other) for one in subjects for other in others))
    pairs = [pair for pair in pairs if {one.shelf for one in pair} != {"weapons"}]
    random.Random(seed).shuffle(pairs)
    pairs.sort(key=lambda pair: (not linked(pair), sum(one.shelf in _ACTS for one in pair) != 1))
    return pairs[:most], len(pairs)


def _links(candidate: ShelfEntry) -> tuple[set[str], set[str]]:
    """What it brings to a fight, and what it answers to, as words."""
    offers, asks = set(), set()
    for path, value in leaves(candidate.entry.as_data(), nested=True):
        key, words = key_of(path), set(re.findall(r"[^\W\d_]+", slug(str(value))))
        offers |= words if key in _OFFERS or path[-2:] == ("status", "name") else set()
        asks |= words if key in _ASKS else {key} if {"takes", "deals"} & set(path) else set()
        offers |= {"hit"} if key == "hits" else {"crit"} if key == "crit" and value > 15 else set()
        asks |= {"hit"} if (key, value) == ("when", "hit") else set()
    return offers, asks


def find_combos(evaluator: Evaluator, pairs: Sequence[Pair]) -> list[tuple[Pair, Estimate]]:
    """Every pair is screened, and the best are measured again on fresh dice and more drafts."""
    rough = zip(pairs, synergies(evaluator.afresh(0.5), pairs), strict=True)
    promising = [(one.value, at) for at, (_, one) in enumerate(rough) if one and one.value >= FAIR]
    finalists = [pairs[at] for _, at in sorted(promising, reverse=True)[:_FINALISTS]]
    measured = zip(finalists, synergies(evaluator.afresh(2), finalists), strict=True)
    return [
        (pair, one) for pair, one in measured if one and one.value >= OUT_OF_LINE and one.low > 1
    ]


def synergies(evaluator: Evaluator, pairs: Sequence[Pair]) -> list[Estimate | None]:
    """Each pair's strength over the product of its two strengths, or None if it cannot fight."""
    trials: Trials = {}
    keys, levels = [], (evaluator.drafter.usual_level(),)

    def trial(role: str, entries: Sequence[ShelfEntry]) -> Trial:
        drafts = evaluator.evened(LONG, role, lambda: Trial(evaluator.drafted(LONG, levels, role)))
        drafts = reduce(partial(equipped, evaluator), entries, drafts)
        return Trial(drafts, _choices(evaluator, entries))

    for pair in pairs:
        role = _role(evaluator, pair)
        for entries in ((), pair[:1], pair[1:], pair):
            keys.append((role, *(one.key for one in entries)))
            trials[keys[-1]] = partial(trial, role, entries)
    found = dict(zip(trials, evaluator.run(trials), strict=True))
    return [_synergy([found[key] for key in keys[at : at + 4]]) for at in range(0, len(keys), 4)]


def _role(evaluator: Evaluator, pair: Pair) -> str:
    """Both go to those who suit the one that does the damage, or else the one that is used."""
    leading = max(
        pair, key=lambda one: (getattr(one.entry, "power", None) is not None, one.shelf in _ACTS)
    )
    return evaluator.drafter.role(leading)


def _choices(evaluator: Evaluator, entries: Sequence[ShelfEntry]) -> list[Rules]:
    """Either may prepare the way, once or whenever its effect is gone, for the other to follow."""
    rules = [evaluator.drafter.ways_to_use(one) for one in entries]
    choices: list[Rules] = [()]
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


def _synergy(runs: Sequence[Edges | InputError]) -> Estimate | None:
    fought = [one for one in runs if not isinstance(one, InputError)]
    if len(fought) < len(runs):
        return None
    # An entry that does harm alone could be left out, so its partner gets no credit for that.
    first, second, both = (np.maximum(one - fought[0], 0) for one in fought[1:])
    return strength_of(both - first - second)
