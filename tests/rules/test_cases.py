"""Whole fights against outcomes that were worked out exactly, without the engine."""

import json
from math import sqrt
from pathlib import Path

import pytest

from foecraft.analysis import simulate

CASES = Path(__file__).parents[1] / "cases"
EXACT = {
    (answers.parent / name).relative_to(CASES).as_posix(): outcomes
    for answers in sorted(CASES.rglob("expected.json"))
    for name, outcomes in json.loads(answers.read_text()).items()
}
FIGHTS = 200_000


def test_every_case_has_an_exact_outcome():
    assert set(CASES.rglob("*.yaml")) == {CASES / f"{case}.yaml" for case in EXACT}


@pytest.mark.needs_jit
@pytest.mark.parametrize("case", EXACT)
def test_outcomes_are_within_four_standard_errors(case):
    run = simulate(CASES / f"{case}.yaml", "script", "script", fights=FIGHTS, seed=1, workers=1)
    counts = {"party": run.party_wins, "enemies": run.enemy_wins, "draw": run.draws}
    for outcome, chance in EXACT[case].items():
        rounding = 0.5e-5
        error = sqrt(chance * (1 - chance) / FIGHTS)
        assert abs(counts[outcome] / FIGHTS - chance) <= 4 * error + rounding, outcome
