"""Every strategy found against every other: the equilibrium, and which are dominated."""

from collections.abc import Mapping
from itertools import product
from string import ascii_uppercase

import numpy as np

from ...rules.encounter import SIDES, Side
from ..intervals import Estimate, Floats
from ..solver.matrix_game import dominating_mix, equilibrium
from ..solver.sampler import Sampler
from ..solver.solving import Solved
from ..solver.strategies import ATTACK, Strategy
from ..solver.wording import sentence
from .results import Payoffs, RatedStrategy

_NAMES = {ATTACK: "only attack", "auto": "as written"}


def measure_payoffs(sampler: Sampler, solved: Solved, scripts: Mapping[Side, Strategy]) -> Payoffs:
    party, enemies = (solved.pools[side] for side in SIDES)
    matchups = [solved.game.matchup("party", *pair) for pair in product(party, enemies)]
    # One run proposes the mixes that dominate, and the other tests them and is reported.
    trial, final = (
        np.reshape(sampler.scores("party", matchups, fights), (len(party), len(enemies), -1))
        for fights in (400, 1_000)
    )
    sampler = sampler.claiming(2 * len(matchups))
    rows, columns, _ = equilibrium(final.mean(axis=2))
    flipped = (1 - trial.swapaxes(0, 1), 1 - final.swapaxes(0, 1))
    cells = [[sampler.mean(cell) for cell in row] for row in final]
    scores, lows, highs = (
        tuple(tuple(float(cell[part]) for cell in row) for row in cells) for part in range(3)
    )
    return Payoffs(
        _contenders(sampler, party, scripts["party"], rows, (trial, final)),
        _contenders(sampler, enemies, scripts["enemies"], columns, flipped),
        scores,
        lows,
        highs,
        final.shape[2],
    )


def _contenders(
    sampler: Sampler,
    pool: list[Strategy],
    script: Strategy,
    shares: Floats,
    runs: tuple[Floats, Floats],
) -> tuple[RatedStrategy, ...]:
    letters = iter(ascii_uppercase)
    names = [
        _NAMES.get(one.agent, one.agent)
        if not one.rules
        else "short script"
        if one == script
        else f"plan {next(letters)}"
        for one in pool
    ]
    found = []
    for at, strategy in enumerate(pool):
        mix, margin = dominance(sampler, *runs, at)
        better = {names[other]: float(share) for other, share in enumerate(mix) if share}
        found.append(
            RatedStrategy(names[at], sentence(strategy), float(shares[at]), better, margin)
        )
    return tuple(found)


def dominance(
    sampler: Sampler, trial: Floats, final: Floats, row: int
) -> tuple[Floats, Estimate | None]:
    """The mix that surely beats this row in every column, and its least lead. One row is preferred.

    The runs hold scores by row, column and fight.
    """
    means = trial.mean(axis=2)
    leads = (means - means[row]).min(axis=1)
    leads[row] = -1
    for mix in (np.eye(len(means))[leads.argmax()], dominating_mix(means, row)[0]):
        mixed = np.tensordot(mix, final, axes=1)
        gaps = [sampler.gap(ours, theirs) for ours, theirs in zip(mixed, final[row], strict=True)]
        if all(gap.low > 0 for gap in gaps):
            return mix, min(gaps)
    return np.zeros(len(means)), None
