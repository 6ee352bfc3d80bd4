"""`tactician` in scenes where the right action is plain. The Sword deals 15, and Bolt 14."""

import pytest
from scenes import AIM, BOLT, COUNTER, SLIP, Scene, duel, fighter, hexing

from foecraft.rules.fight import Fight

TWIG = {"name": "Twig", "power": 0, "accuracy": 60, "crit": 0}
BOW = {"name": "Bow", "power": 5, "accuracy": 85, "crit": 10, "ranged": True}
LAVA = {"name": "Lava", "damage": "40", "escape": {"stat": "spd", "grade": "simple"}}
FEEBLE = {"weapon": TWIG, "body": 2}
CHAMPION = fighter("Bo", body=30, max_hp=200, armor=10)
CLUB = {"name": "Club", "power": 30, "accuracy": 100, "crit": 0}
DOOMED = fighter("Orc", weapon=CLUB, hp=6, armor=99, statuses={"burn": "severe"})
"""It deals 40 once, and then its Burn of 3 a turn ends it."""
ORCS = [fighter("Orc"), fighter("Imp")]


def ann(**keys):
    return fighter("Ann", **keys)


SCENES = {
    "finishes the wounded": ([ann()], [fighter("Orc"), fighter("Imp", hp=15)], "Sword on Imp"),
    "goes for the dangerous": ([ann()], [fighter("Orc"), fighter("Imp", body=30)], "Sword on Imp"),
    "goes round armor": ([ann(spells=[BOLT])], [fighter("Orc", armor=12)], "Bolt on Orc"),
    "heals one who matters": (
        [ann(spells=[{"name": "Heal", "heals": 30}], mind=30), CHAMPION | {"hp": 10}],
        ORCS,
        "Heal on Bo",
    ),
    "wastes no potion": ([ann(items=["Potion"], hp=97)], [fighter("Orc")], "Sword on Orc"),
    "revives": (
        [ann(spells=[{"name": "Raise", "revives": 50}]), CHAMPION | {"hp": 0}],
        ORCS,
        "Raise on Bo",
    ),
    "cures": (
        [
            ann(spells=[{"name": "Cure", "cures": "all"}], **FEEBLE),
            fighter("Bo", statuses={"burn": "severe"}),
        ],
        ORCS,
        "Cure on Bo",
    ),
    "spreads a status": (
        [ann(spells=[hexing("poison", "severe")], **FEEBLE), fighter("Bo")],
        [fighter("Orc", statuses={"poison": "severe"}), fighter("Imp")],
        "Hex on Imp",
    ),
    "minds immunity": (
        [ann(spells=[hexing("poison", "severe")], **FEEBLE), fighter("Bo")],
        [fighter("Orc", immune="poison"), fighter("Imp")],
        "Hex on Imp",
    ),
    "boosts the one who hits": (
        [ann(spells=[{"name": "Might", "modifies": {"power": 10}}], **FEEBLE), CHAMPION],
        ORCS,
        "Might on Bo",
    ),
    "summons": ([ann(spells=[{"name": "Call", "summons": "Ogre"}])], ORCS, "Call"),
    "reveals": (
        [ann(skills=[{"name": "Track", "reveals": True}])],
        [fighter("Orc", invisible=True, hp=10, tactics=[{"do": "tension"}])],
        "Track",
    ),
    "guards the frail": (
        [ann(armor=30, **FEEBLE), fighter("Bo", body=40, hp=20)],
        ORCS,
        "Guard Bo",
    ),
    "evades a killing blow": ([ann(hp=14, **FEEBLE)], [DOOMED], "Evade"),
    "blocks one that it can stand half of": ([ann(hp=30, **FEEBLE)], [DOOMED], "Block"),
    "holds for an interrupt": ([ann(hp=14, skills=[SLIP], **FEEBLE)], [DOOMED], "Hold"),
    "does not stall alone": ([ann(hp=3, **FEEBLE)], [fighter("Orc")], "Twig on Orc"),
    "gathers tension when it cannot hurt": (
        [ann(weapon=TWIG, armor=14)],
        [fighter("Orc", armor=50, hp=40)],
        "Tension",
    ),
    "takes up a better weapon": (
        [ann(weapon=TWIG, spare_weapons=[BOW | {"power": 15}])],
        [fighter("Orc", armor=5)],
        "Change to Bow",
    ),
}
GROUNDS = {
    "escapes": ([ann(hazard="Lava", hp=100, armor=10)], {"hazards": [LAVA]}, "Escape"),
    "shoves": (
        [ann()],
        {"hazards": [LAVA], "interactions": [{"name": "Shove", "hazard": "Lava"}]},
        "Shove on Orc",
    ),
    "takes cover": (
        [ann(weapon=BOW)],
        {"interactions": [{"name": "Wall", "cover": 60, "uses": 1}]},
        "Wall",
    ),
    "draws a bow behind the front": (
        [fighter("Bo", spd=9), ann(spare_weapons=[BOW])],
        {"narrow": 1},
        "Change to Bow",
    ),
}


@pytest.mark.parametrize("name", SCENES)
def test_it(choice, name):
    party, enemies, expected = SCENES[name]
    assert choice("tactician", Scene(party, enemies, house={"burn_severe": "3"})) == expected


@pytest.mark.parametrize("name", GROUNDS)
def test_on_a_field_it(choice, name):
    party, field, expected = GROUNDS[name]
    assert choice("tactician", Scene(party, [fighter("Orc")], field=field)) == expected


def test_it_does_not_stall_for_fear_of_a_foe_that_its_blow_would_bring(choice):
    foes = [fighter("Orc"), fighter("Ogre", body=40, count=5, arrives="Orc.hp < 100%")]
    assert choice("tactician", Scene([ann()], foes)) == "Sword on Orc"


def test_it_does_not_renew_a_boost_that_is_in_place(choice):
    might = {"name": "Might", "cost": 0, "modifies": {"power": 10, "turns": 5}}
    scene = Scene([ann(spells=[might], **FEEBLE), CHAMPION], ORCS)
    assert choice("tactician", scene.do("Might on Bo").wait_for("Ann")) != "Might on Bo"


@pytest.mark.parametrize(("skill", "expected"), [(SLIP, "Slip"), (COUNTER, "Counter on Orc")])
def test_it_spends_a_held_action_on_an_interrupt(choice, skill, expected):
    assert choice("tactician", duel({"skills": [skill]}).do("Hold").do("Sword on Ann")) == expected


@pytest.mark.parametrize(("accuracy", "expected"), [(10, "Aim"), (95, "Pass")])
def test_it_aims_only_a_strike_that_is_likely_to_miss(choice, accuracy, expected):
    wild = {"name": "Haymaker", "power": 60, "accuracy": accuracy, "uses": 1}
    scene = duel({"skills": [AIM, wild], "spd": 20}).do("Haymaker on Orc")
    assert choice("tactician", scene) == expected


def test_in_psy_it_goes_for_the_one_whose_fall_would_win(choice):
    hound = {"name": "Hound", "physical": 4, "mental": 1}
    foes = [{"name": name, "physical": 2, "mental": 2} for name in ("Guard", "Witness")]
    goal = {"if": "Witness.down", "wins": "party"}
    fight = Fight({"ruleset": "psy", "party": [hound], "enemies": foes, "goals": [goal]})
    assert choice("tactician", fight) == "Strength on Witness"
