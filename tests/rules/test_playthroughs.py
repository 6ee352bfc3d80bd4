"""Seeded fights, told with every die and compared with the last accepted telling.

They show any change in behaviour, and that a seed means the same with the JIT on and off.
To accept a change, run with FOECRAFT_RETELL=1 and read the diff.
"""

import os
import zlib
from pathlib import Path

import pytest
from random_encounters import Author

from foecraft.agents.lineup import Lineup
from foecraft.agents.registry import make_player
from foecraft.analysis import simulate
from foecraft.rules.fight import Fight
from foecraft.rules.narration import describe, narrate
from foecraft.rules.registry import RULESETS

FOLDER = Path(__file__).parent / "playthroughs"
ENCOUNTERS = sorted(FOLDER.glob("*.yaml"))
PAIRINGS = [("random", "random"), ("greedy", "random"), ("greedy", "greedy")]


def compare(lines, path):
    if os.environ.get("FOECRAFT_RETELL"):
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert lines == path.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("encounter", ENCOUNTERS, ids=lambda path: path.stem)
def test_a_seed_tells_the_same_story(encounter):
    lines = []
    for seed, agents in enumerate(PAIRINGS):
        fight = Fight(encounter, seed)
        lineup = Lineup.of_sides(fight.setup, *map(make_player, agents))
        events = list(fight.events)
        while not fight.outcome:
            events += fight.apply(lineup.act(fight))
        lines += [f"# {' against '.join(agents)}, seed {seed}"]
        lines += narrate(events, fight.names, rolls=True) + describe(fight.view()).splitlines()
    compare(lines, encounter.with_suffix(".txt"))


def test_random_encounters_give_the_same_events_up_to_the_largest_numbers():
    lines = []
    for ruleset in RULESETS:
        for seed in range(12):
            author = Author(seed)
            fight = Fight(author.encounter(ruleset), seed)
            events = list(fight.events)
            while not fight.outcome:
                events += fight.apply(author.action(fight))
            told = [(e.kind, e.who, e.whom, e.what, e.amount, e.sides, e.how) for e in events]
            digest = zlib.crc32(repr(told).encode())
            lines.append(f"{ruleset} {seed}: {fight.outcome}, {len(events)} events, {digest:08x}")
    compare(lines, FOLDER / "random.txt")


@pytest.mark.needs_jit
def test_a_seed_gives_the_same_totals_over_many_fights():
    lines = []
    for encounter in ENCOUNTERS:
        for agents in PAIRINGS:
            run = simulate(encounter, *agents, fights=2000, workers=1)
            lines.append(
                f"{encounter.stem}, {' against '.join(agents)}: {run.party_wins} won,"
                f" {run.enemy_wins} lost, {run.draws} drawn in {run.mean_rounds:.4f} rounds"
            )
    compare(lines, FOLDER / "totals.txt")
