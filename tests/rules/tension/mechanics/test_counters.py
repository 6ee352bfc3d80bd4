"""Counters and other numbers that effects set, and bonuses that count by them."""

import pytest
from homemade import blow, four, hp, on, rite, stacks, starts_with, traits, trick, trigger, turns
from scenes import HIT, MISS, fighter

from foecraft.rules import Fight, InputError, narrate

ROT = {"name": "Rot", "turns": 3, "stacks": 5, "bonuses": {"spd": -1}}


def test_a_counter_needs_no_listing_and_may_go_below_0():
    scene = four(
        rite({"add": {"Heat": "1d4 - 9"}}, {"hurt": "0 - self.Heat", "if": "self.Heat < 0"})
    )
    assert (stacks(scene.do("Rite", 2), "Ann", "Heat"), scene["Ann"].hp) == (-7, 93)
    assert "Ann's Heat is now -7." in narrate(scene.fight.events, scene.fight.names)[0]
    assert Fight.from_json(scene.fight.to_json()).view() == scene.view


def test_a_counter_stays_through_cures_dispels_and_a_fall():
    wipe = trick({"cure": ["all", "good"]}, {"dispel": True}, {"hurt": "100 - target.afflicted"})
    orc = traits(
        {"triggers": trigger("fight_start", {"set": {"Lives": 2}})},
        {"triggers": trigger("down", {"add": {"Lives": -1}}, {"revive": 10, "if": "self.Lives"})},
    )
    scene = four(wipe, orc=orc).do("Trick on Orc", HIT)
    assert (scene["Orc"].hp, stacks(scene, "Orc", "Lives")) == (10, 1)
    assert scene.wait_for("Ann").do("Trick on Orc", HIT)["Orc"].presence == "down"


def test_stacks_keep_to_their_limits_and_bonuses_follow_their_sign():
    mood = {"name": "Mood", "group": "counter", "stacks": 3, "fewest": -2, "bonuses": {"dex": 2}}
    for change, dex in ((9, 16), (-1, 8), (-9, 6)):
        scene = four(rite({"add": {"Mood": change}}), statuses=[mood]).do("Rite")
        assert scene["Ann"].stats["dex"] == dex


def test_taking_a_stack_keeps_the_turns_and_the_last_ends_the_status():
    orc = starts_with({"inflict": {"status": ROT, "stacks": 2, "turns": 9}})
    scene = four(trick({"add": {"Rot": -1}}), trick({"add": {"Rot": -4}}), orc).do(
        "Trick on Orc", HIT
    )
    assert (scene["Orc"].statuses["Rot"].turns, scene["Orc"].stats["spd"]) == (9, 9)
    assert not scene.do("Trick on Orc", HIT)["Orc"].statuses


def test_the_numbers_of_the_rules_can_be_set():
    numbers = {"max_hp": 60, "hp": 999, "shield": 4, "tension": 99, "charges": 1}
    ann = four(rite({"set": numbers}, {"add": {"shield": 3}}) | {"hp": 9}).do("Rite")["Ann"]
    assert (ann.max_hp, ann.hp, ann.shield, ann.tension, ann.charges) == (60, 60, 7, 10, 1)
    assert four(trick({"set": {"hp": 0}})).do("Trick on Orc", HIT)["Orc"].hp == 1


def test_tension_and_charges_move_by_amounts():
    taken = "min(target.tension, 3)"
    steal = trick({"tension": taken, "to": "self"}, {"tension": f"-{taken}"}, {"drain": "1d4"})
    scene = four(steal).change("Orc", tension=5).do("Trick on Orc", HIT, 2)
    assert (scene["Ann"].tension, scene["Orc"].tension, scene["Orc"].charges) == (3, 2, 1)


def test_an_action_is_gained_at_once_but_a_turn_still_ends():
    scene = four(on("acts", {"add": {"actions": 1}}))
    actions = 0
    while scene.actor == "Ann":
        actions += scene.do("Sword on Orc", MISS) is scene
    assert actions == 10


def test_a_group_is_counted_added_up_and_compared():
    amounts = {"count foe.lost_hp": 2, "total foe.hp": 70, "lowest foe.hp": 30}
    amounts |= {"highest foe.hp": 40, "count ally.down": 1, "total ally.hp": 0}
    for amount, number in amounts.items():
        ann = rite({"hurt": amount, "if": f"{amount} == {number}"})
        assert four(ann, {"hp": 0}, {"hp": 40}, {"hp": 30}).do("Rite")["Ann"].hp == 100 - number


def test_bonuses_count_for_each():
    grim = traits({"for_each": "self.lost_hp / 20", "bonuses": {"power": 2, "armor": 1}})
    scene = four(grim | {"hp": 59})
    assert scene.fight.preview(scene.menu["Sword on Orc"]).damage > 0.85 * 19
    assert (scene.do("Sword on Orc", HIT)["Orc"].hp, scene["Ann"].stats["armor"]) == (81, 2)
    scene.wait_for("Orc").do("Sword on Ann", HIT).do("Sword on Ann", HIT)
    assert (scene["Ann"].hp, scene["Ann"].stats["armor"]) == (59 - 13 - 13, 3)


def test_a_grudge_counts_against_one_foe():
    grudge = trigger("hurt", {"add": {"Grudge": 1}, "to": "target"})
    ann = traits({"for_each": "target.Grudge", "bonuses": {"power": 3}, "triggers": grudge})
    scene = four(ann).wait_for("Orc").do("Sword on Ann", HIT).wait_for("Ann")
    scene.do("Sword on Orc", HIT).wait_for("Ann").do("Sword on Imp", HIT)
    assert hp(scene, "Orc", "Imp") == [82, 85]


def test_versus_keeps_a_trait_to_some_strikes_and_the_preview_knows():
    keys = {"versus": "target.hp < 50% and action.skill", "deals": {"all": 200}}
    scene = four(traits(keys) | blow(), orc={"hp": 49})
    damage = [scene.fight.preview(scene.menu[f"Blow on {who}"]).damage for who in ("Orc", "Imp")]
    assert damage == [30, 15]
    assert scene.do("Sword on Orc", HIT)["Orc"].hp == 34


def test_a_mark_helps_only_its_givers_strikes():
    mark = {"name": "Mark", "attackers": {"power": 4, "accuracy": 15}}
    ann = trick({"inflict": mark | {"versus": "target.id == source.id"}})
    scene = four(ann).do("Trick on Orc", HIT).do("Sword on Orc", MISS).wait_for("Ann")
    assert scene.do("Sword on Orc", MISS)["Orc"].hp == 81


def test_the_weapons_power_can_be_asked_for():
    assert four(rite({"hurt": "self.weapon_power"})).do("Rite")["Ann"].hp == 95


def suffering(*statuses):
    return starts_with({"inflict": list(statuses)}, {"modify": {"dex": -2, "armor": 1}})


BURN = {"status": "burn", "degree": "normal"}


def test_statuses_move_as_they_are():
    ann = suffering(BURN, {"status": ROT, "stacks": 2}) | trick({"transfer": {}}) | {"spd": 14}
    scene = four(orc=ann, dice=[1]).do("Trick on Ann", HIT, 1)
    assert (scene["Ann"].statuses["burn"].degree, stacks(scene, "Ann", "Rot")) == ("normal", 2)
    assert (scene["Orc"].statuses, set(scene["Orc"].boosts)) == ({}, {"armor"})
    assert (scene["Ann"].stats["dex"], scene["Ann"].stats["spd"]) == (8, 8)


def test_boosts_are_stolen_and_statuses_spread():
    steal = {"transfer": {"statuses": "good", "from": "target"}, "to": "self"}
    spread = {"transfer": {"statuses": "burn", "from": "other", "keep": True}, "to": "foes"}
    scene = four(trick(steal, spread), imp=suffering(BURN), orc={"immune": "burn"})
    scene.do("Trick on Imp", HIT)
    assert (set(scene["Ann"].boosts), set(scene["Imp"].boosts)) == ({"armor"}, {"dex"})
    assert (list(scene["Imp"].statuses), list(scene["Orc"].statuses)) == (["burn"], [])


def test_one_status_or_penalty_is_drawn():
    steal = trick({"transfer": {"from": "target"}, "to": "self", "only": 1})
    ann = four(steal, imp=suffering(ROT, BURN)).do("Trick on Imp", HIT, 3)["Ann"]
    assert (ann.statuses, set(ann.boosts)) == ({}, {"dex"})


def test_statuses_last_longer_or_end():
    scene = four(
        trick({"prolong": {"turns": 2}}),
        trick({"prolong": {"turns": -5}}),
        imp=suffering(ROT, BURN),
    )
    imp = scene.do("Trick on Imp", HIT)["Imp"]
    assert (imp.statuses["Rot"].turns, imp.statuses["burn"].turns) == (5, None)
    assert (imp.boosts["dex"][1], imp.boosts["armor"][1]) == (5, 3)
    imp = scene.do("Trick on Imp", HIT)["Imp"]
    assert (list(imp.statuses), list(imp.boosts)) == (["burn"], ["armor"])


def test_one_of_the_seven_can_be_given_for_some_turns():
    scene = four(trick({"inflict": BURN | {"turns": 2}})).do("Trick on Orc", HIT)
    assert scene.fight.afterwards("enemies")["orc"].statuses == {}
    scene.do("Hold", 1).do("Hold").do("Hold").do("Hold").do("Hold", 1)
    assert "burn" in scene["Orc"].statuses and not scene.do("Hold")["Orc"].statuses


def test_a_turn_moves_within_this_round_or_the_next():
    assert turns(four(trick({"order": "first"})).do("Trick on Imp", HIT), 4) == [
        "Imp",
        "Bea",
        "Orc",
        "Ann",
    ]
    assert turns(four(rite({"order": "last", "to": "allies"})).do("Rite"), 8) == [
        *("Orc", "Imp", "Bea"),
        *("Bea", "Orc", "Imp", "Ann", "Ann"),
    ]
    assert four(imp=on("round_start", {"order": "first"})).order[0] == "Imp"


def test_a_summon_with_a_count_comes_one_at_a_time():
    rat = fighter("Rat", count=3, **on("arrives", {"set": {"hp": "source.hp / 2"}}))
    scene = four(rite({"summon": rat, "times": 2}) | {"hp": 30}).do("Rite")
    assert hp(scene, "Rat 1", "Rat 2") == [15, 15] and not scene["Rat 3"].standing
    assert scene.wait_for("Ann").do("Rite")["Rat 3"].standing


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (rite({"set": {"burn": 2}}), "but not burn"),
        (rite({"hurt": "self.Haet"}, {"add": {"Heat": 1}}), "unknown quantity 'haet'"),
        (traits({"versus": "target.burn", "bonuses": {"armor": 2}}), "and not armor"),
        (traits({"for_each": "self.dex", "bonuses": {"dex": 2}}), "cannot count by it"),
        (rite({"hurt": 1, "if": "lowest foe.hp < 50%"}), "is one number"),
    ],
)
def test_what_has_no_meaning_is_refused(keys, cause):
    with pytest.raises(InputError, match=cause):
        four(keys)
