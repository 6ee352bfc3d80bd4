"""Pairs of entries that are much stronger together than their strengths apart would make them."""

import random
import re
from collections.abc import Hashable, Sequence
from itertools import combinations
from math import exp

import numpy as np

from ...rules.errors import InputError
from ...rules.files.names import slug
from ..editing.tree import key_of, leaves
from ..intervals import Estimate
from ..solver.strategies import Order
from ..strength import strength
from ..thresholds import FAIR, OUT_OF_LINE
from .bench import Bench, Edges, Plan, Trial
from .drafting import Candidate
from .rating import mean_of

Pair = tuple[Candidate, Candidate]

_FINALISTS = 12
_OFFERS = ("element", "status", "kind", "tags")
_ASKS = ("applies_to", "by", "if", "requires", "hurt", "heal", "shield")
_ACTS = ("spells", "skills", "items", "powers")


def choose_pairs(
    subjects: Sequence[Candidate], others: Sequence[Candidate], most: int, seed: int
) -> tuple[list[Pair], int]:
    """Those to try, and how many there are. First come those in which one feeds the other.

    `others` are paired only with a subject that they feed, or that feeds them.
    """
    words = {one.key: _links(one) for one in (*subjects, *others)}
    links = {id(one): words[one.key] for one in (*subjects, *others)}

    def linked(pair: Pair) -> bool:
        (offers, asks), (their_offers, their_asks) = (links[id(one)] for one in pair)
        return bool(offers & their_asks or asks & their_offers)

    pairs = list(combinations(subjects, 2))
    pairs += filter(linked, ((one, other) for one in subjects for other in others))
    pairs = [pair for pair in pairs if {one.shelf for one in pair} != {"weapons"}]
    random.Random(seed).shuffle(pairs)
    pairs.sort(key=lambda pair: (not linked(pair), sum(one.shelf in _ACTS for one in pair) != 1))
    return pairs[:most], len(pairs)


def _links(candidate: Candidate) -> tuple[set[str], set[str]]:
    """What it brings to a fight, and what it answers to, as words."""
    offers, asks = set(), set()
    for path, value in leaves(candidate.entry.as_data(), nested=True):
        key, words = key_of(path), set(re.findall(r"[^\W\d_]+", slug(str(value))))
        offers |= words if key in _OFFERS or path[-2:] == ("status", "name") else set()
        asks |= words if key in _ASKS else {key} if {"takes", "deals"} & set(path) else set()
        offers |= {"hit"} if key == "hits" else {"crit"} if key == "crit" and value > 15 else set()
        asks |= {"hit"} if (key, value) == ("when", "hit") else set()
    return offers, asks


def find_combos(bench: Bench, pairs: Sequence[Pair]) -> list[tuple[Pair, Estimate]]:
    """Every pair is screened, and the best are measured again on fresh dice and more drafts."""
    rough = zip(pairs, synergies(bench.hurried(), pairs), strict=True)
    promising = [(one.value, at) for at, (_, one) in enumerate(rough) if one and one.value >= FAIR]
    finalists = [pairs[at] for _, at in sorted(promising, reverse=True)[:_FINALISTS]]
    measured = zip(finalists, synergies(bench.afresh(), finalists), strict=True)
    return [
        (pair, one) for pair, one in measured if one and one.value >= OUT_OF_LINE and one.low > 1
    ]


def synergies(bench: Bench, pairs: Sequence[Pair]) -> list[Estimate | None]:
    """Each pair's strength over the product of its two strengths, or None if it cannot fight."""
    level, held = bench.drafter.usual_level() + 2 * bool(bench.drafter.levelled), {}

    def key_for(given: Sequence[tuple[Candidate, int]]) -> Hashable:
        key = tuple((one.key, seat) for one, seat in given)
        held[key] = given
        return key

    def trial(key: Hashable) -> Trial:
        drafts = bench.teams(level)
        for one, seat in held[key]:
            drafts = [
                draft.with_member(seat, bench.drafter.given(draft.party[seat], one, number))
                for number, draft in enumerate(drafts)
            ]
        return Trial(tuple(drafts), _plans(bench, [one for one, _ in held[key]]))

    keys = []
    for pair in pairs:
        first, second = zip(pair, _seats(bench, pair), strict=True)
        keys += map(key_for, ([], [first], [second], [first, second]))
    found = bench.edges(keys, trial)
    return [_synergy(found[at : at + 4]) for at in range(0, len(found), 4)]


def _seats(bench: Bench, pair: Pair) -> list[int]:
    """What is used goes to whom it suits, and what is worn goes to that same one."""
    suited = [bench.drafter.seat(one) for one in pair]
    acts = [one.shelf in (*_ACTS, "weapons") for one in pair]
    leading = [
        seat for _, seat in sorted(zip(acts, suited, strict=True), key=lambda one: not one[0])
    ]
    usual = next((seat for seat in leading if seat is not None), 0)
    return [
        seat if act and seat is not None else usual for seat, act in zip(suited, acts, strict=True)
    ]


def _plans(bench: Bench, entries: Sequence[Candidate]) -> tuple[Plan, ...]:
    """Either may open the fight, for the other to follow at every chance."""
    does = [plans[-1][0].do for one in entries if (plans := bench.plans(one))[-1]]
    opening = [
        (Order(first, "round == 1"), *(Order(do) for do in does if do != first)) for first in does
    ]
    return ((), *opening, *([(Order(does[0]),)] if len(does) == 1 else []))


def _synergy(runs: Sequence[Edges | InputError]) -> Estimate | None:
    fought = [one for one in runs if not isinstance(one, InputError)]
    if len(fought) < len(runs):
        return None
    # An entry that does harm alone could be left out, so its partner gets no credit for that.
    first, second, both = (
        np.log([max(strength(gain), 1) for gain in one - fought[0]]) for one in fought[1:]
    )
    return Estimate(*map(exp, mean_of(both - first - second)))
