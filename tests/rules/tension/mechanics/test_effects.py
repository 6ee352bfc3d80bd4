"""How a list of effects runs, and to whom each goes."""

from fractions import Fraction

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
    sword,
    trick,
    trigger,
    triggers,
    when,
)
from scenes import HIT, Scene, duel, fighter

from foecraft.rules import InputError


@pytest.mark.parametrize("effect", [{"to": "self"}, {"hurt": 1, "heal": 1}])
def test_an_effect_has_one_verb(effect):
    with pytest.raises(InputError, match="verb"):
        duel(rite(effect))


def test_a_chance_is_a_percentage_on_a_d20():
    scene = duel(rite({"hurt": 5, "chance": 35}))
    assert scene.outcomes("Rite", hp_of("Ann")) == {95: Fraction(7, 20), 100: Fraction(13, 20)}
    assert scene.do("Rite", YES).rolled == [20]


def test_a_list_runs_in_order():
    assert duel(rite({"heal": 10}, {"hurt": 10})).do("Rite")["Ann"].hp == 90
    assert duel(rite({"hurt": 10}, {"heal": 10})).do("Rite")["Ann"].hp == 100


def test_each_recipient_in_file_order_has_its_own_chance_and_then_its_own_amount():
    effect = {"hurt": "1d6", "to": "foes", "chance": 50}
    scene = four(rite(effect) | {"spd": 12}, imp={"spd": 11}).do("Rite", YES, 2, YES, 5)
    assert (scene.rolled, hp(scene)) == ([20, 6, 20, 6], [100, 100, 98, 95])
    assert hp(four(rite(effect)).do("Rite", NO, YES, 5)) == [100, 100, 100, 95]


def test_no_chance_is_rolled_where_the_condition_fails():
    effect = when("target.hp < 50%", {"hurt": 5, "to": "foes", "chance": 50})
    assert hp(four(rite(effect), imp={"hp": 40}).do("Rite", YES)) == [100, 100, 100, 35]


def test_a_later_recipient_sees_what_happened_to_an_earlier_one():
    scene = four(rite({"hurt": "50% of self.hp", "to": "allies"}))
    assert hp(scene.do("Rite")) == [50, 75, 100, 100]


def test_target_stays_the_abilitys_target_where_the_effect_goes_to_self():
    effect = when("target.hp < 50%", {"hurt": "target.hp", "to": "self"})
    assert hp(duel(trick(effect), {"hp": 30}).do("Trick on Orc", HIT)) == [70, 30]


@pytest.mark.parametrize(
    ("to", "after"), [("foes", [100, 40, 50, 30]), ("allies", [50, 20, 100, 60])]
)
def test_target_is_each_recipient_of_a_group(to, after):
    ann = trick({"hurt": "50% of target.hp", "to": to})
    assert hp(four(ann, {"hp": 40}, imp={"hp": 60}).do("Trick on Orc", HIT)) == after


def test_target_is_the_one_drawn_at_random():
    scene = four(trick({"hurt": "50% of target.hp", "to": "random foe"}), imp={"hp": 60})
    odds = scene.outcomes("Trick on Orc", hp_of("Orc", "Imp"), HIT)
    assert odds == dict.fromkeys([(50, 60), (100, 30)], Fraction(1, 2))


def test_a_recipient_who_is_not_standing_is_skipped():
    ann = sword(on_hit=[{"heal": 10}, {"hurt": "1d6", "chance": 50}, {"inflict": "burn"}])
    scene = four(ann, orc={"hp": 5}).do("Sword on Orc", HIT)
    assert (scene["Orc"].hp, scene["Orc"].presence) == (0, "down")


def test_revive_reaches_one_who_is_down():
    scene = four(rite({"revive": 30, "to": "allies"}) | {"hp": 10}, {"hp": 0})
    assert hp(scene.do("Rite")) == [10, 30, 100, 100]


def test_become_reaches_oneself_when_down_but_nobody_else():
    ghost = {"become": fighter("Ghost", body=33)}
    scene = four(orc=on("down", ghost) | {"hp": 5}).do("Sword on Orc", HIT)
    assert scene.view.fighters["orc"].stats["body"] == 33
    scene = four(sword(on_hit=[ghost]), orc={"hp": 5}).do("Sword on Orc", HIT)
    assert scene.view.fighters["orc"].stats["body"] == 10


def test_the_default_is_the_target_in_on_hit_and_self_elsewhere():
    assert hp(duel(trick({"hurt": 5})).do("Trick on Orc", HIT)) == [100, 95]
    assert hp(duel(sword(on_use=[{"hurt": 5}])).do("Sword on Orc", HIT)) == [95, 85]
    assert hp(duel(on("hit", {"hurt": 5})).do("Sword on Orc", HIT)) == [95, 85]


def test_on_use_can_reach_the_abilitys_target():
    scene = duel(sword(on_use=[{"hurt": 5, "to": "target"}]))
    assert hp(scene.do("Sword on Orc", 1)) == [100, 95]


def test_source_is_who_gave_the_status():
    seed = {"name": "Seed", "triggers": [trigger("turn_start", {"heal": 4, "to": "source"})]}
    scene = four({"hp": 50}, trick({"inflict": "Seed"}) | {"hp": 50}, statuses=[seed])
    assert hp(scene.do("Hold").do("Trick on Orc", HIT)) == [50, 54, 100, 100]


def test_a_random_ally_is_never_oneself():
    party = [
        fighter("Ann", **rite({"hurt": 5, "to": "random ally"})),
        fighter("Bea"),
        fighter("Cy"),
    ]
    odds = Scene(party, [fighter("Orc")]).outcomes("Rite", hp_of("Ann", "Bea", "Cy"))
    assert odds == dict.fromkeys([(100, 95, 100), (100, 100, 95)], Fraction(1, 2))
    assert hp(Scene(party[:1], [fighter("Orc")]).do("Rite")) == [100, 100]


def test_a_random_recipient_is_one_who_stands():
    scene = four(rite({"hurt": 5, "to": "random foe"}), orc={"hp": 0})
    assert scene.outcomes("Rite", hp_of("Imp")) == {95: 1}


def test_recipients_need_no_reach_and_may_be_invisible():
    keys = {"imp": {"invisible": True}, "field": {"narrow": 1}}
    assert hp(four(rite({"hurt": 5, "to": "foes"}), **keys).do("Rite")) == [100, 100, 95, 95]
    scene = four(rite({"hurt": 5, "to": "random foe"}), **keys)
    assert scene.outcomes("Rite", hp_of("Imp"))[95] == Fraction(1, 2)


def test_a_random_one_is_drawn_before_the_condition_is_checked():
    scene = four(rite(when("target.hp < 50%", {"hurt": 5, "to": "random foe"})), imp={"hp": 40})
    assert scene.outcomes("Rite", hp_of("Imp")) == dict.fromkeys([35, 40], Fraction(1, 2))


def test_the_hp_that_an_effect_takes_is_caused_by_its_user():
    ann = rite({"hurt": 5, "to": "foes"}) | on("kill", say("got one"))
    scene = four(ann, orc=on("hurt", {"hurt": 3, "to": "target"}), imp={"hp": 5}).do("Rite")
    assert (hp(scene), said(scene)) == ([97, 100, 95, 0], ["got one"])


def test_the_hp_that_a_statuss_effect_takes_is_caused_by_its_holder():
    rot = {"name": "Rot", "triggers": [trigger("turn_start", {"hurt": 5})]}
    orc = triggers(trigger("hurt", {"hurt": 3, "to": "target"}))
    scene = duel(trick({"inflict": "Rot"}), orc, statuses=[rot])
    assert hp(scene.do("Trick on Orc", HIT)) == [100, 92]


def test_a_user_who_falls_in_mid_action_makes_no_more_hits_but_its_lists_finish():
    on_hit = [{"hurt": 100, "to": "self"}, {"hurt": 1}]
    ann = blow(target="foes", hits=2, on_hit=on_hit, on_use=[{"hurt": 2, "to": "foes"}])
    assert hp(four(ann).do("Blow", HIT)) == [0, 100, 100 - 15 - 1 - 2, 98]
