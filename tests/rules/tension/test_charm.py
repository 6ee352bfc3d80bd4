"""Charm. Ann charms the Orc, whose turn comes after Bob's."""

import pytest
from scenes import BOLT, HIT, MISS, SLIP, Scene, duel, fighter, hexing


def charmed(degree, allies=(), turns=None, ann=None, orc=None, **keys):
    ann = fighter("Ann", spells=hexing("charm", degree, turns=turns), **ann or {})
    enemies = [fighter("Orc", **orc or {}), *allies]
    return Scene([ann, fighter("Bob")], enemies, **keys).do("Hex on Orc", HIT)


@pytest.mark.parametrize(
    ("cha", "wis", "house", "chance"),
    [
        (4, 4, {}, 50),
        (15, 4, {}, 65),
        (4, 14, {}, 40),
        (24, 10, {}, 60),
        (24, 10, {"charm_cha": 4, "charm_wis": 10}, 75),
    ],
)
def test_one_d20_hits_and_charms_with_cha_against_wis(cha, wis, house, chance):
    wink = {"name": "Wink", "accuracy": 50, "inflicts": "charm"}
    scene = duel({"cha": cha, "spells": wink}, {"wis": wis}, house=house)
    takes = scene.outcomes("Wink on Orc", lambda view: "charm" in view.fighters["orc"].statuses)
    assert 100 * takes[True] == chance
    charm = scene.do("Wink on Orc", 20)["Orc"].statuses["charm"]
    assert (charm.degree, charm.turns) == ("light", 2)


def test_a_light_charm_keeps_the_charmer_from_being_targeted_for_so_many_turns():
    scene = charmed("light", turns=3)
    targets = [scene.wait_for("Orc").targets("Sword") for _ in range(4)]
    assert targets == [["Bob"], ["Bob"], ["Bob"], ["Ann", "Bob"]]


def test_a_light_charm_keeps_the_charmer_out_of_areas():
    scene = charmed("light", orc={"spells": BOLT | {"target": "foes"}}).do("Hold").do("Bolt", HIT)
    assert (scene["Ann"].hp, scene["Bob"].hp) == (100, 86)


def test_a_normal_charm_loses_its_turns():
    scene = charmed("normal")
    assert [scene.do("Hold").actor for _ in range(6)] == ["Ann", "Bob", "Ann", "Bob", "Orc", "Ann"]


@pytest.mark.parametrize(("degree", "held"), [("light", 1), ("normal", 0), ("severe", 0)])
def test_a_normal_or_severe_charm_loses_held_actions(degree, held):
    party = [fighter("Ann", spells=hexing("charm", degree)), fighter("Bob")]
    scene = Scene(party, [fighter("Orc", spd=11, skills=SLIP)]).do("Hold").do("Hex on Orc")
    assert scene.do("Pass", HIT)["Orc"].held == held


def test_a_severe_charm_attacks_a_random_ally():
    for face, victim in ((1, "Rat"), (2, "Imp")):
        scene = charmed("severe", [fighter("Rat"), fighter("Imp")]).do("Hold", face, HIT)
        assert (scene.rolled, scene[victim].hp, scene.actor) == ([2, 20], 85, "Rat")


def test_a_severe_charm_spends_every_action_so():
    scene = charmed("severe", [fighter("Rat", spd=5)]).do("Hold").do("Hold", MISS, HIT)
    assert scene["Rat"].hp == 85


@pytest.mark.parametrize(
    "keys", [{}, {"allies": [fighter("Rat")], "field": {"narrow": 1}}], ids=["alone", "narrow"]
)
def test_a_severe_charm_with_no_ally_in_reach_loses_the_turn(keys):
    scene = charmed("severe", **keys).do("Hold")
    assert scene.actor != "Orc"
    assert {one.hp for one in scene.view.fighters.values()} == {100}


def test_the_charmed_still_stand_for_their_own_side():
    scene = charmed("severe", [fighter("Rat", hp=1)]).do("Hold", HIT)
    assert (scene["Rat"].presence, scene.fight.outcome) == ("down", None)
    assert scene.targets("Sword") == ["Orc"]


def test_a_charm_ends_when_the_charmer_is_down():
    scene = charmed("normal", [fighter("Rat")], turns=9, ann={"hp": 1}).do("Hold")
    assert not scene.do("Sword on Ann", HIT)["Orc"].statuses
