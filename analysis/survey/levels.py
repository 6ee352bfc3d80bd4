"""A monster's real level: that of the drafted heroes whom it matches, one for one."""

from bisect import bisect_left
from math import exp
from typing import NamedTuple

import numpy as np

from ..intervals import Estimate
from ..thresholds import LEVELS_OFF
from .drafting import TEAM, DraftedFight, ShelfEntry
from .evaluator import Edges, Evaluator, Trial
from .rating import mean_of


class RealLevel(NamedTuple):
    level: Estimate
    """Below 1, the share of a first-level hero that it is."""
    verdict: str


def real_level(evaluator: Evaluator, monster: ShelfEntry) -> RealLevel:
    """From its stated level on, until it has beaten one team and lost to one. Raises InputError."""
    levels, stated, edges = evaluator.drafter.ladder, monster.entry.level, dict[int, Edges]()
    fresh = {"count": 1, "arrives": None, "tactics": (), "hazard": None, "hp": None}
    pack = (monster.entry.model_copy(update=fresh),) * TEAM
    at = min(bisect_left(levels, stated), len(levels) - 1)
    while 0 <= at < len(levels) and (level := levels[at]) not in edges:
        teams = (evaluator.drafter.fighters(level, one, "") for one in range(evaluator.drafts))
        [edges[level]] = evaluator.edges([Trial([DraftedFight(pack, one) for one in teams])])
        at += 1 if edges[level].mean() > 0 else -1
    found = _crossing(edges)
    return RealLevel(found, _verdict(found, stated))


def _crossing(edges: dict[int, Edges]) -> Estimate:
    beaten = max((level for level, edge in edges.items() if edge.mean() > 0), default=None)
    stronger = min((level for level, edge in edges.items() if edge.mean() <= 0), default=None)
    if beaten is None or stronger is None:
        end = min(edges) if beaten is None else beaten
        return Estimate(*(end * min(exp(part), 1) for part in mean_of(edges[end])))
    below, above = edges[beaten], edges[stronger]
    fall = float(below.mean() - above.mean())
    share = float(below.mean()) / fall
    level = beaten + share * (stronger - beaten)
    error = mean_of((1 - share) * below + share * above).high / fall * (stronger - beaten)
    return Estimate(level, float(np.maximum(level - error, 0)), level + error)


def _verdict(level: Estimate, stated: int) -> str:
    allowed = max(LEVELS_OFF, stated / 3)
    if level.value >= stated + allowed and level.low > stated:
        return "strong"
    return "weak" if level.value <= stated - allowed and level.high < stated else "ordinary"
