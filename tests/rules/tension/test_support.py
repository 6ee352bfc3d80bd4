"""Healing, reviving, boosts, charges, summons and the unseen."""

import pytest
from scenes import BOLT, HIT, MISS, SWORD, Scene, duel, fighter

from foecraft.rules.errors import InputError

MEND = {"name": "Mend", "heals": 3}
SPOT = {"name": "Spot", "reveals": True}
BLAST = BOLT | {"name": "Blast", "target": "foes"}
CALL = {"name": "Call", "summons": fighter("Wolf", spd=5, spells={"name": "Howl", "heals": 0})}


@pytest.mark.parametrize(
    ("shelf", "ann", "hp"),
    [
        ("spells", {"hp": 50, "wis": 12}, 65),
        ("skills", {"hp": 50, "wis": 12}, 65),
        ("spells", {"hp": 50, "wis": 30, "mind": 6}, 62),
        ("spells", {"hp": 95}, 100),
        ("spells", {"hp": 50, "armor": 50, "magic_resist": 50, "cover": 100}, 63),
        ("items", {"hp": 50, "mind": 1}, 53),
    ],
)
def test_healing_is_wis_and_power_capped_with_no_roll_or_defence(shelf, ann, hp):
    assert duel(ann | {shelf: MEND}).do("Mend on Ann")["Ann"].hp == hp


def test_help_is_offered_only_where_it_would_do_something():
    spells = [MEND, {"name": "Refill", "restores": 1}, {"name": "Cure", "cures": "burn"}, SPOT]
    party = [fighter("Ann", spells=spells), fighter("Bob", hp=9), fighter("Cat", charges=0)]
    scene = Scene(party, [fighter("Orc", hp=9, charges=0)])
    assert [scene.targets(spell["name"]) for spell in spells] == [["Bob"], ["Cat"], [], []]


def test_an_area_heal_reaches_every_standing_ally():
    ann = fighter("Ann", hp=50, spells=MEND | {"target": "allies"})
    scene = Scene([ann, fighter("Bob", hp=95), fighter("Cat", hp=0)], [fighter("Orc", hp=9)])
    assert [one.hp for one in scene.do("Mend").view.fighters.values()] == [63, 100, 0, 9]


def test_the_revived_enter_the_order_and_the_count_next_round():
    party = [fighter("Ann", spells={"name": "Raise", "revives": 30}), fighter("Bob", hp=0, spd=5)]
    scene = Scene(party, [fighter("Orc")]).do("Raise on Bob")
    assert (scene["Bob"].hp, scene.view.actions_left) == (30, 1)
    assert scene.targets("Sword") == ["Ann", "Bob"]
    scene.do("Hold")
    assert (scene.order, scene.view.actions_left) == (["Ann", "Orc", "Bob"], 2)


def test_one_who_falls_and_is_revived_before_its_turn_loses_that_turn():
    party = [fighter("Ann", spells={"name": "Raise", "revives": 5}), fighter("Bob", hp=1)]
    scene = Scene(party, [fighter("Orc", spd=11)]).do("Sword on Bob", HIT).do("Raise on Bob")
    assert (scene.fight.round, scene.actor) == (2, "Orc")


@pytest.mark.parametrize(("has", "left"), [(3, 1), (1, 0)])
def test_a_wand_drains_charges_on_a_hit(has, left):
    scene = duel({"spd": 20, "weapon": SWORD | {"drains": 2}}, {"charges": has})
    assert scene.do("Sword on Orc", MISS)["Orc"].charges == has
    assert scene.do("Sword on Orc", HIT)["Orc"].charges == left


@pytest.mark.parametrize(("has", "gets"), [(0, 2), (2, 3)])
def test_charges_are_restored_up_to_the_reserve(has, gets):
    scene = duel({"charges": has, "items": {"name": "Tea", "restores": 2}})
    assert scene.do("Tea on Ann")["Ann"].charges == gets


@pytest.mark.parametrize("name", ["Ann", "Bob"])
def test_a_boost_lasts_its_turns_and_the_turn_that_gives_it_does_not_count(name):
    might = {"name": "Might", "modifies": {"body": 4, "turns": 2}}
    scene = Scene([fighter("Ann", spells=might), fighter("Bob", spd=9)], [fighter("Orc")])
    scene.do(f"Might on {name}")
    assert [scene.wait_for(name)[name].stats["body"] for _ in range(3)] == [14, 14, 10]


def test_a_new_boost_replaces_the_old_on_the_same_attribute():
    big = {"name": "Big", "modifies": {"armor": 9, "cha": 1}}
    scene = duel({"spd": 20, "spells": [big, {"name": "Small", "modifies": {"armor": 2}}]})
    stats = scene.do("Big on Ann").do("Small on Ann")["Ann"].stats
    assert (stats["armor"], stats["cha"]) == (2, 11)


def test_boosts_to_power_accuracy_and_crit_reach_the_strike():
    keen = {"name": "Keen", "modifies": {"power": 2, "accuracy": 15, "crit": 90}}
    scene = duel({"spd": 20, "spells": keen}).do("Keen on Ann").do("Sword on Orc", 1, 3)
    assert scene["Orc"].hp == 100 - (17 + 3) * 2


def test_a_penalty_must_hit_and_takes_no_defence_below_0_or_max_hp():
    rot = {"name": "Rot", "accuracy": 85, "modifies": {"armor": -9, "body": -4}}
    scene = duel({"spd": 20, "spells": rot}, {"armor": 2, "max_hp": None})
    assert not scene.do("Rot on Orc", MISS)["Orc"].boosts
    orc = scene.do("Rot on Orc", HIT)["Orc"]
    assert (orc.stats["armor"], orc.stats["body"], orc.hp, orc.max_hp) == (0, 6, 20, 20)


def test_a_summon_enters_the_order_and_the_count_next_round():
    scene = duel({"spells": CALL})
    assert scene["Wolf"].presence == "absent"
    scene.do("Call")
    assert (scene.view.actions_left, scene.targets("Sword")) == (1, ["Ann", "Wolf"])
    scene.do("Hold")
    assert (scene.order, scene.view.actions_left) == (["Ann", "Orc", "Wolf"], 2)


def test_a_caster_has_one_summon_at_a_time_and_the_next_is_fresh():
    other = {"name": "Hoot", "summons": fighter("Owl")}
    scene = duel({"spells": [CALL, other]}).do("Call").do("Hold")
    assert not {"Call", "Hoot"} & set(scene.menu)
    scene.change("Wolf", hp=0)
    assert {"Call", "Hoot"} <= set(scene.menu)
    assert scene.do("Call")["Wolf"].hp == 100


def test_a_summon_cannot_summon_or_be_revived():
    call = {"name": "Call", "summons": fighter("Imp", spells=CALL)}
    scene = duel({"spells": [call, {"name": "Raise", "revives": 50}]}).do("Call").wait_for("Imp")
    assert "Call" not in scene.menu
    assert scene.change("Imp", hp=0).wait_for("Ann").targets("Raise") == []


def test_a_summon_that_could_not_stand_is_refused():
    with pytest.raises(InputError, match="at least 1 HP"):
        duel({"spells": {"name": "Call", "summons": fighter("Husk", hp=0)}})


def test_a_summon_vanishes_with_its_caster():
    scene = duel({"spells": CALL, "hp": 1}).do("Call").do("Sword on Ann", HIT)
    assert (scene["Wolf"].presence, scene.fight.outcome) == ("absent", "enemies")


def test_an_area_rolls_nothing_against_a_summon_that_has_just_vanished():
    scene = duel({"spells": CALL, "hp": 1}, {"spells": BLAST}).do("Call").do("Blast", HIT)
    assert scene.fight.events[-1].kind == "ends"


def test_the_invisible_can_be_targeted_only_once_revealed_and_stay_so():
    scene = duel({"skills": SPOT}, {"invisible": True})
    assert scene.targets("Sword") == []
    assert scene.do("Spot").wait_for("Ann").wait_for("Ann").targets("Sword") == ["Orc"]
    assert scene["Ann"].practice == 1


def test_tracking_is_not_melee_so_it_works_in_a_narrow_passage():
    party = [fighter("Ann"), fighter("Bob", skills=SPOT)]
    scene = Scene(party, [fighter("Orc"), fighter("Rat", invisible=True)], field={"narrow": 1})
    assert not scene.do("Hold").do("Spot")["Rat"].hidden


def test_an_area_hits_the_invisible_and_does_not_reveal_them():
    orc = duel({"spells": BLAST}, {"invisible": True}).do("Blast", HIT)["Orc"]
    assert (orc.hp, orc.hidden) == (86, True)


def test_striking_reveals_until_its_next_turn_and_helping_does_not():
    scene = duel({"invisible": True, "hp": 50, "spells": MEND}).do("Sword on Orc", MISS)
    assert scene.targets("Sword") == ["Ann"]
    assert scene.do("Hold").do("Mend on Ann").targets("Sword") == []


def test_an_invisible_ally_can_be_helped_and_guarded():
    party = [fighter("Ann", spells=MEND), fighter("Bob", hp=9, invisible=True)]
    scene = Scene(party, [fighter("Orc")])
    assert scene.targets("Mend") == scene.targets("Guard") == ["Bob"]


def test_hiding_again_undoes_a_strikes_reveal():
    scene = duel({"spd": 20, "invisible": True, "skills": {"name": "Fade", "hides": True}})
    assert "Fade" not in scene.menu
    assert scene.do("Sword on Orc", HIT).do("Fade").targets("Sword") == []
