"""A monster's real level: that of the drafted heroes whom it matches, one for one."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from math import exp
from typing import NamedTuple

import numpy as np

from ...rules.errors import InputError
from ..intervals import Estimate
from ..thresholds import LEVELS_OFF
from .drafting import TEAM, DraftedFight, ShelfEntry
from .evaluator import Edges, Evaluator, Trial, Trials
from .rating import mean_of


class RealLevel(NamedTuple):
    level: Estimate
    """Below 1, the share of a first-level hero that it is."""
    verdict: str


def real_levels(
    evaluator: Evaluator, monsters: Sequence[ShelfEntry]
) -> list[RealLevel | InputError]:
    """Each walks the ladder from its stated level, until it has lost to one team and beaten one."""
    ladder = evaluator.drafter.ladder
    edges: list[dict[int, Edges]] = [{} for _ in monsters]
    found: list[RealLevel | InputError | None] = [None] * len(monsters)
    rungs = [min(bisect_left(ladder, one.entry.level), len(ladder) - 1) for one in monsters]

    def trial(monster: ShelfEntry, level: int) -> Trial:
        fresh = {"count": 1, "arrives": None, "tactics": (), "hazard": None, "hp": None}
        pack = (monster.entry.model_copy(update=fresh),) * TEAM
        teams = (
            evaluator.drafter.fighters(level, number, "") for number in range(evaluator.drafts)
        )
        return Trial([DraftedFight(pack, (heroes,)) for heroes in teams])

    while walking := [at for at, one in enumerate(found) if one is None]:
        trials: Trials = {
            (at, monsters[at].key, rungs[at]): partial(trial, monsters[at], ladder[rungs[at]])
            for at in walking
        }
        for at, edge in zip(walking, evaluator.run(trials), strict=True):
            if isinstance(edge, InputError):
                found[at] = edge
                continue
            edges[at][ladder[rungs[at]]] = edge
            rungs[at] += 1 if edge.mean() > 0 else -1
            if not 0 <= rungs[at] < len(ladder) or ladder[rungs[at]] in edges[at]:
                level = _crossing(edges[at])
                found[at] = RealLevel(level, _verdict(level, monsters[at].entry.level))
    return [one for one in found if one is not None]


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
