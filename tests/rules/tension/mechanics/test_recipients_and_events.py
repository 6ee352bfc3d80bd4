"""Picking among recipients, and the events of misses, statuses, healing and the round's end."""

import pytest
from homemade import (
    NO,
    YES,
    blow,
    four,
    hp,
    hp_of,
    on,
    rite,
    said,
    say,
    stacks,
    starts_with,
    trick,
    trigger,
    triggers,
)
from scenes import HIT, MISS, SLIP, SWORD

from foecraft.rules import InputError


def test_the_lowest_and_the_highest_are_picked_among_those_who_meet_the_condition():
    for keys, after in (
        ({"pick": "lowest"}, [100, 55, 70, 100]),
        ({"pick": "lowest", "if": "target.hp > 60"}, [100, 60, 65, 100]),
        ({"pick": "highest", "by": "target.lost_hp"}, [100, 55, 70, 100]),
        ({"pick": "highest"}, [95, 60, 70, 100]),
    ):
        ann = rite({"hurt": 5, "to": "everyone"} | keys)
        assert hp(four(ann, {"hp": 60}, {"hp": 70}).do("Rite")) == after


def test_a_random_pick_is_drawn_after_the_condition():
    ann = rite({"hurt": 5, "to": "everyone", "pick": "random", "if": "target.hp < 100"})
    scene = four(ann, {"hp": 60}, imp={"hp": 70}).do("Rite", 2)
    assert (scene.rolled, hp(scene)) == ([2], [100, 60, 100, 65])


def test_same_and_rest_follow_the_effect_before():
    effects = {"hurt": 5, "to": "foes", "chance": 50}, {"hurt": 2, "to": "same"}
    ann = rite(*effects, {"hurt": 1, "to": "rest"})
    assert hp(four(ann).do("Rite", NO, YES), "Orc", "Imp") == [99, 93]


def test_an_effect_happens_several_times_and_picks_afresh():
    ann = rite({"hurt": 5, "to": "random foe", "times": "1d4"})
    assert hp(four(ann).do("Rite", 3, 1, 2, 2), "Orc", "Imp") == [95, 90]


def test_other_is_the_abilitys_own_target():
    ann = blow(on_hit={"hurt": 4, "to": "foes", "if": "target.id != other.id"})
    assert hp(four(ann).do("Blow on Imp", HIT), "Orc", "Imp") == [96, 85]


@pytest.mark.parametrize(
    "effects",
    [
        [{"hurt": "1d4", "to": "foes", "pick": "lowest"}],
        [{"hurt": 3, "to": "foes", "pick": "random", "times": 2}],
        [
            {"say": "!", "to": "foes", "chance": 25},
            {"hurt": 8, "to": "same"},
            {"hurt": 2, "to": "rest"},
        ],
        [{"hurt": 4, "to": "foes", "if": "target.id != other.id"}],
    ],
)
def test_previews_agree_with_every_fall_of_the_dice(effects):
    scene = four(trick(*effects), imp={"hp": 50})
    outcomes = scene.outcomes("Trick on Orc", hp_of("Orc", "Imp"), HIT)
    mean = sum((150 - sum(left)) * chance for left, chance in outcomes.items())
    assert scene.fight.preview(scene.menu["Trick on Orc"]).damage == pytest.approx(float(mean))


def test_a_miss_is_heard_on_both_sides():
    ann, orc = on("miss", say("miss")), on("missed", {"hurt": 2, "to": "target"})
    scene = four(ann, orc=orc).do("Sword on Orc", MISS)
    assert (said(scene), scene["Ann"].hp) == (["miss"], 98)
    assert not said(four(ann, orc=orc).do("Sword on Orc", HIT))
    slipping = orc | {"spd": 11, "skills": [SLIP]}
    assert said(four(ann, orc=slipping).do("Hold").do("Sword on Orc").do("Slip", 4))


def test_a_roll_can_be_answered_before_it_counts():
    lucky = {"name": "Lucky", "attackers": {"crit": -999}, "ends_on": "struck"}
    clover = on("rolled", {"inflict": lucky}, of="foe", by="crit", only_if="other.id == self.id")
    assert four(orc=clover).do("Sword on Orc", 20)["Orc"].hp == 85
    assert four(orc=clover).do("Sword on Imp", 20, 1)["Imp"].hp == 68
    assert four(on("rolled", {"change": "damage + 3"})).do("Sword on Orc", MISS)["Orc"].hp == 85
    assert four(on("rolled", {"cancel": True})).do("Sword on Orc", 20)["Orc"].hp == 100


def test_after_a_cancel_the_number_is_0():
    orc = on("would_hurt", {"cancel": True}, {"hurt": "damage"})
    assert four(orc=orc).do("Sword on Orc", HIT)["Orc"].hp == 100


def test_the_round_ends_after_the_last_turn():
    scene = four(on("round_end", {"hurt": "round"}))
    assert [scene.wait_for("Ann")["Ann"].hp for _ in range(2)] == [99, 97]


def test_a_listener_can_keep_to_what_it_causes_or_to_its_source():
    ann = on("would_hurt", {"change": "damage + 5"}, of="target")
    assert four(ann).do("Sword on Orc", HIT).do("Sword on Orc", HIT)["Orc"].hp == 65
    link = {"name": "Link", "triggers": trigger("hurt", {"hurt": "damage"}, of="source")}
    scene = four(trick({"inflict": link})).do("Trick on Orc", HIT).wait_for("Orc")
    assert hp(scene.do("Sword on Ann", HIT).do("Sword on Bea", HIT)) == [85, 85, 85, 100]
    scene = four(on("hit", say("!"), of="anyone")).do("Sword on Orc", HIT)
    assert said(scene) == said(scene.wait_for("Orc").do("Sword on Bea", HIT)) == ["!"]


def test_uses_come_back_each_round_or_turn():
    twice = {"weapon": SWORD | {"hits": 2}}
    for per, counts in (("fight", [1, 1, 1]), ("round", [1, 1, 2]), ("turn", [1, 2, 3])):
        scene = four(twice, twice, on("struck", {"add": {"N": 1}}, uses=1, per=per))
        seen = [stacks(scene.do("Sword on Orc", HIT, HIT), "Orc", "N") for _ in range(2)]
        seen.append(stacks(scene.wait_for("Ann").do("Sword on Orc", HIT, HIT), "Orc", "N"))
        assert seen == counts


def test_healing_is_heard_for_what_it_really_gives():
    ann = rite({"heal": 30}) | {"hp": 90} | on("healed", {"hurt": "damage", "to": "foes"})
    assert four(ann).do("Rite")["Orc"].hp == 90


def test_any_loss_of_hp_can_be_changed():
    orc = on("would_lose_hp", {"change": "min(damage, self.hp - 1)"}) | {"hp": 9}
    assert four(orc=orc).do("Sword on Orc", HIT)["Orc"].hp == 1
    assert four(trick({"hurt": 50}), orc=orc).do("Trick on Orc", HIT)["Orc"].hp == 1
    burning = on("would_lose_hp", {"heal": "damage"}, {"cancel": True}, by="burn")
    burning |= {"hp": 50, "statuses": {"burn": "light"}}
    assert four(burning, dice=[2])["Ann"].hp == 52


def test_a_wound_is_known_by_its_strike():
    orc = on("hurt", say("fire"), by="fire")
    assert said(four(blow(element="fire"), orc=orc).do("Blow on Orc", HIT)) == ["fire"]
    assert not said(four(blow(), orc=orc).do("Blow on Orc", HIT))


def test_a_status_can_be_turned_away_or_made_worse():
    burn = trick({"inflict": {"status": "burn", "degree": "light"}})
    ward = on("would_get_status", {"cancel": True}, by="ailment", uses=1)
    scene = four(burn, burn, imp=ward).do("Trick on Imp", HIT)
    assert not scene["Imp"].statuses and scene.do("Trick on Imp", HIT)["Imp"].statuses
    worse = on("would_get_status", {"change": "damage + 9"}, of="target", by="burn")
    assert four(burn | worse).do("Trick on Imp", HIT)["Imp"].statuses["burn"].degree == "severe"


def test_a_status_hears_of_its_own_coming_and_going():
    heard = [trigger(event, say(event)) for event in ("gets_status", "expires", "loses_status")]
    bomb = {"name": "Bomb", "turns": 1, "triggers": heard}
    scene = four(trick({"inflict": [bomb, "Bleed"]}), trick({"cure": "all"}))
    assert said(scene.do("Trick on Orc", HIT)) == ["gets_status"]
    assert said(scene.do("Trick on Orc", HIT)) == ["loses_status"]
    scene = four(orc=starts_with({"inflict": bomb})).wait_for("Orc")
    assert said(scene.do("Hold")) == ["expires", "loses_status"]


def test_a_latecomer_hears_of_its_arrival():
    imp = {"arrives": "round == 2"} | on("arrives", {"hurt": 5, "to": "foes"})
    assert four(imp=imp).wait_for("Ann")["Ann"].hp == 95


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (rite({"hurt": 1, "to": "same"}), "this is the first"),
        (rite({"hurt": 1, "to": "self", "pick": "lowest"}), "one of several"),
        (rite({"hurt": 1, "to": "foes", "by": "target.hp"}), "give it `pick"),
        (rite({"one_of": [[], []], "times": 2}), "runs once"),
        (rite({"hurt": 1, "times": 11}), "at most 10"),
        (triggers(trigger("hit", say("x"), per="round")), "give it `uses`"),
    ],
)
def test_what_has_no_meaning_is_refused(keys, cause):
    with pytest.raises(InputError, match=cause):
        four(keys)
