"""A duel in which any hit kills and half of them land: the first to strike wins 2 in 3."""

import pytest

from foecraft.analysis.recap import PlayedStep, recap
from foecraft.rules import Fight, GivenDice

STATS = dict.fromkeys(("body", "mind", "dex", "wis", "spd", "cha"), 10)
DUELLIST = {"stats": STATS, "weapon": "Pike 5/50/0", "max_hp": 5, "tactics": [{"do": "attack"}]}
DUEL = {"party": [DUELLIST | {"name": "Ash"}], "enemies": [DUELLIST | {"name": "Rook"}]}


def moments(*turns):
    fight, steps = Fight(DUEL | {"ruleset": "tension"}), []
    for kind, dice in turns:
        before, action = fight.copy(), next(one for one in fight.actions() if one.kind == kind)
        steps.append(PlayedStep(before, action, fight.apply(action, GivenDice(dice))))
    found = recap(steps, fight)
    assert found.rounds[1] == pytest.approx(2 / 3, abs=0.07)
    return found.moments


def swing(before, after):
    return pytest.approx((before, after), abs=0.08)


def test_a_miss_and_a_killing_blow_are_put_down_to_the_dice():
    miss, kill = moments(("attack", [1]), ("attack", [20]))
    assert (miss.kind, (miss.before, miss.after)) == ("roll", swing(2 / 3, 1 / 3))
    assert (kill.kind, (kill.before, kill.after)) == ("roll", swing(1 / 3, 0))
    assert "Ash is down" in kill.text


def test_a_wasted_turn_is_put_down_to_the_choice():
    wasted, _ = moments(("hold", []), ("attack", [20]))
    assert (wasted.kind, (wasted.before, wasted.after)) == ("choice", swing(2 / 3, 1 / 3))
    assert wasted.text == "Ash chose Hold, and not Pike on Rook."
