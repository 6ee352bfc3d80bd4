"""Small fights in which hitting hardest loses. The party's tactics are the clever line."""

from pathlib import Path

import pytest

from foecraft.analysis import simulate
from foecraft.rules.loading import load_encounter

PUZZLES = sorted((Path(__file__).parents[2] / "benchmarks" / "puzzles" / "tuning").glob("*.yaml"))


@pytest.mark.parametrize("path", PUZZLES, ids=lambda path: path.stem)
def test_tactician_and_search_close_most_of_the_gap_from_greedy_to_the_line(path):
    encounter = load_encounter(path)

    def wins(agent, fights):
        return simulate(encounter, agent, "script", fights=fights, workers=1).party_wins / fights

    line, greedy = wins("script", 400), wins("greedy", 400)
    assert line - greedy > 0.3
    assert wins("tactician", 200) > (line + greedy) / 2
    assert wins("guided@200", 20) > (line + greedy) / 2
