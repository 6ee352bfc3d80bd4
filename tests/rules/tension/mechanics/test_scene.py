"""Arrivals, goals and a few who ambush, and the order in which a step ends."""

import pytest
from homemade import four, on, rite, said, say, turns
from scenes import HIT, Scene, duel, fighter


def goal(condition, side):
    return {"if": condition, "wins": side}


def test_one_who_has_not_arrived_is_absent():
    scene = four(
        rite({"hurt": 5, "to": "foes"}),
        imp={"arrives": "round >= 2"} | on("turn_end", say("hm"), of="foe"),
    )
    assert (scene["Imp"].presence, scene.targets("Sword")) == ("absent", ["Orc"])
    assert said(scene.do("Rite")) == []
    assert scene.wait_for("Ann")["Imp"].hp == 100


def test_one_who_arrives_in_a_round_can_be_struck_at_once_and_acts_from_the_next():
    scene = four(orc={"arrives": "Imp.hp < 100%"}).do("Sword on Imp", HIT)
    assert scene.targets("Sword") == ["Orc", "Imp"]
    assert turns(scene, 6) == ["Bea", "Imp", "Ann", "Bea", "Orc", "Imp"]


def test_a_newcomer_counts_for_others_actions_only_from_the_next_round():
    scene = four(imp={"arrives": "Orc.hp < 100%", "spd": 5}).do("Sword on Orc", HIT)
    assert scene.view.actions_left == 1
    assert scene.wait_for("Bea").view.actions_left == 2


def test_one_arrives_only_once():
    scene = four(imp={"arrives": "round >= 1", "hp": 5}).do("Sword on Imp", HIT)
    assert scene.wait_for("Ann")["Imp"].presence == "down"


def test_all_arrivals_are_read_before_any_joins():
    wave = {"arrives": "enemies == 0"}
    enemies = [fighter("Orc", hp=5), fighter("Imp", **wave), fighter("Rat", **wave)]
    scene = Scene([fighter("Ann")], enemies).do("Sword on Orc", HIT)
    assert scene.targets("Sword") == ["Imp", "Rat"]


def test_one_who_waits_for_another_arrival_comes_a_step_later():
    enemies = [
        fighter("Orc"),
        fighter("Imp", arrives="Orc.hp < 100%"),
        fighter("Rat", arrives="Imp.hp > 0"),
    ]
    scene = Scene([fighter("Ann", spd=20)], enemies).do("Sword on Orc", HIT)
    assert scene.targets("Sword") == ["Orc", "Imp"]
    assert scene.do("Tension")["Rat"].standing


@pytest.mark.filterwarnings("ignore::foecraft.rules.ContentWarning")
def test_a_side_that_is_wiped_out_before_its_wave_loses():
    scene = four(orc={"hp": 5}, imp={"arrives": "round >= 2"})
    assert scene.do("Sword on Orc", HIT).fight.outcome == "party"


def test_a_slime_splits():
    enemies = [fighter("Slime", hp=5), fighter("Blob", count=2, arrives="Slime.down")]
    scene = Scene([fighter("Ann")], enemies).do("Sword on Slime", HIT)
    assert scene.targets("Sword") == ["Blob 1", "Blob 2"]


@pytest.mark.parametrize("sides", [("party", "enemies"), ("enemies", "party")])
def test_the_first_goal_that_holds_ends_the_fight(sides):
    goals = [goal("round > 5", sides[1]), *(goal("Orc.hp < 100%", side) for side in sides)]
    scene = duel(goals=goals)
    assert scene.fight.outcome is None
    assert scene.do("Sword on Orc", HIT).fight.outcome == sides[0]


def test_a_goal_comes_before_the_check_for_a_side_with_nobody_standing():
    scene = duel(None, {"hp": 5}, goals=[goal("Orc.down", "enemies")])
    assert scene.do("Sword on Orc", HIT).fight.outcome == "enemies"


def test_arrivals_come_before_goals():
    keys = {
        "orc": {"hp": 5},
        "imp": {"arrives": "Orc.down"},
        "goals": [goal("enemies == 0", "party")],
    }
    assert four(**keys).do("Sword on Orc", HIT).fight.outcome is None


def test_a_rebirth_comes_before_arrivals_and_goals():
    orc = on("down", {"revive": 50}) | {"hp": 5}
    scene = four(orc=orc, imp={"arrives": "Orc.down"}, goals=[goal("Orc.down", "party")])
    assert (scene.do("Sword on Orc", HIT).fight.outcome, scene["Imp"].presence) == (None, "absent")


def test_a_death_blast_counts():
    scene = duel({"hp": 5}, on("down", {"hurt": 5, "to": "foes"}) | {"hp": 5})
    assert scene.do("Sword on Orc", HIT).fight.outcome == "draw"


@pytest.mark.parametrize("event", ["fight_start", "round_start", "turn_start"])
def test_the_checks_follow_a_timed_event_too(event):
    scene = duel(on(event, {"hurt": 1}), goals=[goal("Ann.hp < 100%", "enemies")])
    assert (scene.fight.outcome, scene["Ann"].hp) == ("enemies", 99)


def test_a_goal_that_holds_as_a_round_begins_comes_before_its_triggers():
    scene = duel(on("round_start", {"hurt": 60}), goals=[goal("round > 1", "party")])
    scene.do("Hold").do("Hold")
    assert (scene.fight.outcome, scene["Ann"].hp) == ("party", 40)


def test_one_who_arrives_as_a_round_begins_has_its_triggers_and_its_turn_in_it():
    imp = on("round_start", say("here")) | {"arrives": "round >= 2", "spd": 12}
    scene = four(imp=imp).do("Hold").do("Hold").do("Hold")
    assert (said(scene), scene.order) == (["here"], ["Imp", "Ann", "Bea", "Orc"])


def test_one_who_arrives_because_of_a_round_start_trigger_is_in_that_rounds_order():
    scene = four(on("round_start", {"hurt": 1}), imp={"arrives": "Ann.hp < 100%", "spd": 12})
    assert scene.actor == "Imp"


def test_only_those_named_ambush_and_their_allies_rank_by_spd():
    scene = four(
        {"spd": 15, "dex": 9},
        {"spd": 14, "dex": 14},
        {"spd": 12},
        {"spd": 13, "dex": 1},
        ambush=["Orc"],
    )
    assert scene.order == ["Bea", "Imp", "Orc", "Ann"]
    assert scene.wait_for("Ann").wait_for("Ann").order == ["Ann", "Bea", "Imp", "Orc"]


def test_an_ambusher_wins_a_tie_with_its_ally_and_with_a_foe():
    assert four({"dex": 20}, orc={"dex": 30}, imp={"dex": 1}, ambush=["Imp"]).order[0] == "Imp"


@pytest.mark.parametrize(
    ("dex", "order"), [(13, ["Orc", "Ann"]), (12, ["Ann", "Orc"]), (11, ["Ann", "Orc"])]
)
def test_a_tie_between_such_an_ally_and_a_surprised_foe_goes_by_dex_then_file_order(dex, order):
    scene = four({"dex": 12}, {"spd": 6}, {"dex": dex}, {"spd": 7}, ambush=["Imp"])
    assert scene.order[:2] == order
