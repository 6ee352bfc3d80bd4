"""Fights without luck, whose every figure can be worked out by hand."""

from dataclasses import replace

import pytest

from foecraft.agents.lineup import Lineup
from foecraft.agents.registry import make_player
from foecraft.analysis import simulate
from foecraft.analysis.balance import balance
from foecraft.analysis.intervals import rate
from foecraft.analysis.playing import play
from foecraft.rules.loading import load_encounter
from foecraft.rules.setup import Setup

AGENTS = ("greedy", "random")
STATS = dict.fromkeys(("body", "mind", "dex", "wis", "spd", "cha"), 10)
SURE = {"name": "Sword", "accuracy": 100, "crit": 0, "stat": "none"}
HERO = {"name": "Ash", "stats": STATS, "max_hp": 40, "weapon": SURE | {"power": 10}}
FOE = {"name": "Rook", "stats": STATS, "max_hp": 25, "weapon": SURE | {"power": 7}}


def debrief(hero=(), foe=(), **options):
    written = {"ruleset": "tension", "party": [HERO | dict(hero)], "enemies": [FOE | dict(foe)]}
    return simulate(written, "script", "script", **{"fights": 10} | options).stages[0].debrief


def figures(found):
    return {one.name: (one.dealt, one.taken, one.healed) for one in found.combatants}


def test_damage_leaves_out_overkill():
    # Ash strikes first, and three blows of 10 take Rook's 25.
    found = debrief()
    assert figures(found) == {"Ash": (25, 14, 0), "Rook": (14, 25, 0)}
    assert [(one.owner, one.uses) for one in found.abilities] == [("Ash", 3), ("Rook", 2)]
    assert found.rounds == {3: 10}


def test_triggers_count_and_harm_to_oneself_is_not_dealt():
    thorns = {"when": "struck", "effects": [{"hurt": 3, "to": "target"}, {"heal": 2}, {"hurt": 1}]}
    found = debrief({"passives": [{"name": "Thorns", "triggers": [thorns]}]})
    # Rook: 25, 15, 12, 2, and the thorns take the last 2.
    assert figures(found) == {"Ash": (25, 16, 4), "Rook": (14, 25, 0)}


def test_unused_abilities_are_named_with_those_that_were_never_legal():
    skills = [{"name": "Jab", "power": 1}, {"name": "Doom", "power": 9, "requires": "round > 9"}]
    assert debrief(foe={"skills": skills}).unused == [
        "Rook never used Jab, and had no chance to use Doom."
    ]


def test_watching_changes_no_fight_and_workers_change_no_figure():
    one, three = (simulate("mirror-2v2", *AGENTS, fights=2500, workers=n) for n in (1, 3))
    assert one == three
    lineup = Lineup.of_sides(Setup(load_encounter("mirror-2v2")), *map(make_player, AGENTS))
    assert play([lineup], 0, range(2500))[0]["outcomes"][0, 0] == one.party_wins


@pytest.mark.parametrize(("wins", "verdict"), [(694, "hard"), (696, "fair"), (704, "fair")])
def test_fights_that_show_the_same_chance_get_the_same_verdict(wins, verdict):
    found = balance("psy-duel", fights=1)
    average = replace(found.plays["average"], win=rate(wins, 1000), draw=rate(0, 1000))
    assert replace(found, plays={"average": average}).verdict == verdict
