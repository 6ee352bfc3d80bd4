"""What each verb does, but for `strike` and `become`."""

import pytest
from homemade import (
    four,
    on,
    rite,
    said,
    say,
    stacks,
    starts_with,
    sword,
    traits,
    trick,
    trigger,
)
from scenes import HIT, duel, fighter

from foecraft.rules import narrate

WOLF = fighter("Wolf")
POTION = {"name": "Potion", "heals": 20}


def test_hurt_passes_defences_multipliers_stances_and_shields():
    orc = traits({"takes": {"all": "0%"}, "triggers": [trigger("fight_start", {"shield": 50})]})
    ann = rite({"hurt": 9, "to": "foes"})
    ann |= traits({"deals": {"all": "300%"}})
    for stance in ("Block", "Evade"):
        scene = duel(ann, orc | {"armor": 99, "magic_resist": 99}).do("Hold").do(stance).do("Rite")
        assert (scene["Orc"].hp, scene["Orc"].shield) == (91, 50)


def test_heal_gives_exactly_that_up_to_max_hp():
    assert duel(rite({"heal": 45}) | {"hp": 10, "mind": 1}).do("Rite")["Ann"].hp == 55
    assert duel(rite({"heal": 45}) | {"hp": 90}).do("Rite")["Ann"].hp == 100


def test_a_shield_takes_strikes_damage_first():
    scene = duel({"spd": 20}, starts_with({"shield": 20})).do("Sword on Orc", HIT)
    assert (scene["Orc"].hp, scene["Orc"].shield) == (100, 5)
    scene.do("Sword on Orc", HIT)
    assert (scene["Orc"].hp, scene["Orc"].shield) == (90, 0)


def test_a_shield_does_not_stop_burn():
    scene = duel(None, starts_with({"shield": 20}) | {"statuses": {"burn": "light"}}).do("Hold", 2)
    assert (scene["Orc"].hp, scene["Orc"].shield) == (98, 20)


@pytest.mark.parametrize("sizes", [(8, 5), (5, 8)])
def test_of_two_shields_the_larger_stays(sizes):
    assert duel(rite(*({"shield": size} for size in sizes))).do("Rite")["Ann"].shield == 8


def test_a_shield_is_lost_when_down():
    scene = duel(rite({"shield": 9}, {"hurt": 100}, {"revive": 50})).do("Rite")
    assert (scene["Ann"].hp, scene["Ann"].shield) == (50, 0)


def test_one_who_is_revived_waits_for_the_next_round():
    scene = four(rite({"revive": 25, "to": "allies"}), {"hp": 0}).do("Rite")
    assert (scene["Bea"].hp, scene.actor) == (25, "Orc")


def test_inflict_rolls_the_d4_and_cure_lifts_the_status():
    scene = duel(trick({"inflict": "illusion"}), rite({"cure": "mental"}))
    assert scene.do("Trick on Orc", HIT, 3)["Orc"].statuses["illusion"].degree == "normal"
    assert scene.do("Rite")["Orc"].statuses == {}


def test_modify_lasts_its_turns():
    scene = duel(trick({"modify": {"armor": -4, "turns": 2}}), {"armor": 10})
    assert scene.do("Trick on Orc", HIT).do("Hold")["Orc"].stats["armor"] == 6
    assert scene.do("Hold").do("Hold")["Orc"].stats["armor"] == 10


def test_restore_and_drain_move_charges_within_the_reserve():
    ann = trick({"drain": 2}, {"restore": 9, "to": "self"}) | {"charges": 0}
    scene = duel(ann).do("Trick on Orc", HIT)
    assert (scene["Ann"].charges, scene["Orc"].charges) == (3, 1)


def test_hide_works_at_once_even_after_a_strike():
    scene = four(sword(on_use=[{"hide": True}]) | {"invisible": True}).do("Sword on Orc", HIT)
    assert scene.do("Hold").targets("Sword") == ["Bea"]


def test_reveal_finds_the_invisible():
    scene = four(rite({"reveal": True, "to": "foes"}), imp={"invisible": True})
    assert scene.targets("Sword") == ["Orc"]
    assert scene.do("Rite").targets("Sword") == ["Orc", "Imp"]


def test_summon_does_nothing_while_a_summon_stands():
    scene = duel(rite({"summon": WOLF}, {"summon": fighter("Bear")})).do("Rite")
    assert (scene["Wolf"].standing, scene["Bear"].standing) == (True, False)
    scene.do("Sword on Wolf", HIT).do("Rite")
    assert (scene["Wolf"].hp, scene["Bear"].standing) == (85, False)


def test_summon_works_again_once_the_summon_has_fallen():
    scene = duel(rite({"summon": WOLF | {"max_hp": 5}})).do("Rite").do("Sword on Wolf", HIT)
    assert scene.do("Rite")["Wolf"].hp == 5


@pytest.mark.parametrize(("change", "after"), [(3, 7), (-3, 1), (-9, 0), (50, 10)])
def test_tension_stays_within_0_and_the_most(change, after):
    scene = duel(trick({"tension": change}), starts_with({"tension": 4}))
    assert scene.do("Trick on Orc", HIT)["Orc"].tension == after


@pytest.mark.parametrize("key", ["on_hit", "on_use"])
def test_tension_from_an_actions_own_effects_outlasts_it(key):
    ann = sword(**{key: [{"tension": 2, "to": "self"}]}) | starts_with({"tension": 4})
    assert duel(ann).do("Sword on Orc", HIT)["Ann"].tension == 2


def test_dispel_removes_what_is_good_and_nothing_else():
    boosts = {"modify": {"armor": 5, "dex": -3, "evasion": 10}}
    gifts = [boosts, {"shield": 9}, {"inflict": ["Luck", "Rot"]}, {"tension": 2}]
    statuses = [{"name": "Luck", "group": "good"}, {"name": "Rot"}]
    scene = duel(trick({"dispel": True}), starts_with(*gifts), statuses=statuses)
    orc = scene.do("Trick on Orc", HIT)["Orc"]
    assert (list(orc.boosts), orc.shield, orc.tension) == (["dex"], 0, 2)
    assert (stacks(scene, "Orc", "Luck"), stacks(scene, "Orc", "Rot")) == (0, 1)


def test_steal_takes_one_use_of_the_first_item_that_has_one():
    items = [POTION | {"name": "Empty", "uses": 0}, POTION | {"uses": 2}, POTION | {"name": "Last"}]
    scene = duel(trick({"steal": True}), {"items": items}).do("Trick on Orc", HIT)
    assert scene["Orc"].uses == {"Empty": 0, "Potion": 1, "Last": 1}


def test_the_thief_has_it_after_the_fight_and_not_before():
    scene = duel(trick({"steal": True}) | {"hp": 50}, {"items": [POTION], "hp": 5})
    scene.do("Trick on Orc", HIT).do("Hold")
    assert not scene.targets("Potion")
    ann = scene.do("Sword on Orc", HIT).fight.afterwards()["ann"]
    assert [(item.name, ann.uses_left(item)) for item in ann.items] == [("Potion", 1)]


def test_stealing_from_one_who_has_nothing_does_nothing():
    scene = duel(trick({"steal": True}, {"hurt": 100})).do("Trick on Orc", HIT)
    assert scene.fight.afterwards()["ann"].items == ()


def test_one_who_flees_no_longer_stands_raises_no_down_and_cannot_be_revived():
    bea = rite({"revive": 50, "to": "allies"}) | on("down", say("alas"), of="ally")
    bea["spells"] = [{"name": "Raise", "revives": 50}]
    scene = four(rite({"flee": True}) | on("down", say("ouch")), bea).do("Rite")
    assert (scene["Ann"].presence, said(scene), scene.targets("Raise")) == ("fled", [], [])
    assert scene.do("Rite")["Ann"].presence == "fled"
    assert scene.targets("Sword") == ["Bea"]


def test_a_side_that_has_all_fled_loses():
    assert duel(rite({"flee": True})).do("Rite").fight.outcome == "enemies"


def test_say_is_a_line_of_narration():
    scene = duel(rite(say("The {walls} shake."))).do("Rite")
    assert "The {walls} shake." in str(narrate(scene.fight.events, scene.fight.names))
