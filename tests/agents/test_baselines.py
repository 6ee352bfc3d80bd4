"""`random` and `greedy`. With the Sword, a hit on armor 0 deals 15 and a crit 32 to 70."""

from collections import Counter

import pytest
from scenes import BOLT, SLIP, Scene, duel, fighter, hexing
from scipy.stats import chisquare

from foecraft.rules.fight import Fight

AXE = {"name": "Axe", "power": 12, "accuracy": 50, "crit": 0}
HEAL = {"name": "Heal", "heals": 10}  # restores up to 20


def test_random_takes_every_legal_action_equally_often(choice):
    fight = Scene([fighter("Ann"), fighter("Bo")], [fighter("Orc"), fighter("Imp")]).fight
    counts = Counter()
    for stream in range(700):
        fight.states["agent_rng"] = stream
        counts[choice("random", fight)] += 1
    assert set(counts) == {action.label for action in fight.actions()}
    assert chisquare(list(counts.values())).pvalue > 0.001


@pytest.mark.parametrize(
    ("ann", "foes", "expected"),
    [
        # 0.75 x 15 + 0.1 x 51 = 16.35, against 0.75 x 5 + 0.1 x 31 = 6.85.
        ({}, [fighter("Orc", armor=10), fighter("Imp")], "Sword on Imp"),
        # Dropping Imp is worth its max HP: 0.85 x (5 + 100).
        ({}, [fighter("Orc"), fighter("Imp", hp=5, armor=10)], "Sword on Imp"),
        # A frail foe is not worth the overkill: 0.85 x (4 + 4) = 6.8.
        ({}, [fighter("Imp", max_hp=4), fighter("Orc")], "Sword on Orc"),
        # The Axe makes 0.5 x 22 = 11.
        ({"skills": [AXE]}, [fighter("Orc")], "Sword on Orc"),
        # Against armor 20 the Sword has only crits, 0.1 x 21, and the Bolt deals 14.
        ({"spells": [BOLT]}, [fighter("Orc", armor=20)], "Bolt on Orc"),
        ({"spells": [HEAL], "hp": 80}, [fighter("Orc")], "Heal on Ann"),
        ({"spells": [HEAL], "hp": 84}, [fighter("Orc")], "Sword on Orc"),
        ({"spells": [hexing("poison", "severe")]}, [fighter("Orc")], "Sword on Orc"),
        ({}, [fighter("Orc"), fighter("Imp")], "Sword on Orc"),
        ({}, [fighter("Orc", invisible=True)], "Hold"),
    ],
)
def test_greedy_takes_the_most_damage_healing_and_bounty(choice, ann, foes, expected):
    assert choice("greedy", Scene([fighter("Ann", **ann)], foes)) == expected


def test_greedy_passes_at_an_interrupt_that_moves_no_hp(choice):
    scene = duel({"skills": [SLIP]}).do("Hold").do("Sword on Ann")
    assert "Slip" in scene.menu
    assert choice("greedy", scene) == "Pass"


def test_greedy_in_psy_takes_the_likeliest_attack_on_the_worst_dodger(choice):
    seer = {"name": "Seer", "physical": 4, "mental": 3, "powers": [{"name": "Lance", "level": 5}]}
    foes = [{"name": name, "physical": n, "mental": 3} for name, n in (("Cat", 3), ("Slug", 1))]
    fight = Fight({"ruleset": "psy", "party": [seer], "enemies": foes})
    assert choice("greedy", fight) == "Lance on Slug"
