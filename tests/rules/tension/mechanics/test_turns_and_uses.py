"""Extra and lost turns, the order, and what gives or takes the use of an ability."""

from fractions import Fraction

import pytest
from homemade import (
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
    traits,
    trick,
    trigger,
    triggers,
    turns,
)
from scenes import HIT, duel, fighter

from foecraft.rules import Fight, InputError

CLAW = {"name": "Claw", "power": 20}


def rally(actions=1):
    return {"skills": {"name": "Rally", "target": "ally", "on_hit": {"act": actions}}}


def test_recharge_is_rolled_at_the_start_of_each_turn_until_it_succeeds():
    scene = duel(blow(recharge=33)).do("Blow on Orc", HIT)
    assert "Blow on Orc" not in scene.do("Hold", 67).menu
    assert "Blow on Orc" in scene.do("Hold").do("Hold", 68).menu
    assert scene.do("Hold").do("Hold").rolled == []


def test_a_free_ability_takes_no_action_and_no_tension_once_a_turn():
    scene = duel(blow(free=True)).change("Ann", tension=2).do("Blow on Orc", HIT)
    assert (scene.actor, scene.view.actions_left, scene["Ann"].tension) == ("Ann", 1, 2)
    assert "Blow on Orc" not in scene.menu and "Block" in scene.menu
    assert "Blow on Orc" in scene.do("Sword on Orc", HIT).do("Hold").menu


@pytest.mark.parametrize(("per", "spent"), [("fight", {}), ("rest", {"Blow": 1})])
def test_uses_per_fight_come_back_when_it_ends(per, spent):
    scene = duel(blow(uses=1, per=per), {"hp": 20}).do("Blow on Orc", HIT).do("Hold")
    assert "Blow on Orc" not in scene.menu
    assert scene.do("Sword on Orc", HIT).fight.afterwards()["ann"].spent == spent


def test_one_of_runs_one_list_with_the_defaults_around_it():
    lists = [[{"hurt": 1}, {"hurt": 2}], [], [{"one_of": [[{"hurt": 10}], [{"hurt": 20}]]}]]
    odds = duel(trick({"one_of": lists}, {"hurt": 5})).outcomes("Trick on Orc", hp_of("Orc"), HIT)
    assert odds == {92: Fraction(1, 3), 95: Fraction(1, 3), 85: Fraction(1, 6), 75: Fraction(1, 6)}
    assert hp(duel(rite({"one_of": lists})).do("Rite", 1)) == [97, 100]
    assert hp(duel(rite({"one_of": lists, "to": "foes"})).do("Rite", 3, 2)) == [100, 80]


def test_an_extra_turn_comes_when_the_current_one_is_over():
    scene = four(orc=rally(2) | {"spd": 20}).do("Rally on Imp")
    assert scene.actor == "Orc"
    assert (scene.do("Hold").actor, scene.view.actions_left) == ("Imp", 2)
    assert turns(scene, 5) == ["Imp", "Ann", "Bea", "Imp", "Orc"]


def test_nothing_lapses_ticks_or_counts_down_in_it():
    bea = on("turn_end", say("tick")) | {"statuses": {"burn": "light"}}
    scene = four(rally(), bea | rite({"modify": {"armor": 3, "turns": 1}}))
    scene.change("Bea", stance="blocking").do("Rally on Bea")
    assert (scene.actor, scene["Bea"].stance, scene["Bea"].hp) == ("Bea", "blocking", 100)
    scene.do("Rite", 1)  # the die is for the Burn of her own turn
    assert (scene.actor, said(scene), scene["Bea"].boosts) == ("Bea", [], {"armor": (3, 1)})


def test_each_gets_one_extra_turn_a_round():
    scene, actors = duel(rite({"act": 1})), []
    for _ in range(6):
        actors.append(scene.actor)
        scene.do("Rite" if scene.actor == "Ann" else "Hold")
    assert actors == ["Ann", "Ann", "Orc"] * 2


def test_one_that_is_given_as_a_round_ends_is_the_one_of_the_next():
    again = {"act": 1}
    scene = duel(triggers(trigger("round_end", again), trigger("hit", again)))
    actors = []
    for _ in range(8):
        actors.append(scene.actor)
        if scene.actor == "Ann" and scene.view.round > 1:
            scene.do("Sword on Orc", HIT)
        else:
            scene.do("Hold")
    assert actors == ["Ann", "Orc", *["Ann", "Ann", "Orc"] * 2]


def test_a_triggers_uses_per_turn_come_back_in_it():
    sneak = on("hit", {"hurt": 4, "to": "target"}, uses=1, per="turn")
    scene = duel(blow(on_use=[{"act": 2}]) | sneak).do("Blow on Orc", HIT)
    assert hp(scene.do("Sword on Orc", HIT).do("Sword on Orc", HIT)) == [100, 100 - 3 * 15 - 2 * 4]


def test_an_extra_turn_that_is_owed_survives_a_save():
    scene = four(orc=rally() | {"spd": 20}).do("Rally on Imp")
    scene.fight = Fight.from_json(scene.fight.to_json())
    assert turns(scene, 3) == ["Orc", "Imp", "Ann"]


def test_break_ends_a_wind_up():
    scene = duel(blow(windup=1), trick({"break": True})).do("Blow on Orc").do("Trick on Ann", HIT)
    assert (scene.actor, scene["Ann"].winding, scene["Orc"].hp) == ("Ann", None, 100)


def test_no_foes_ability_area_or_effect_reaches_the_untargetable():
    ghost = traits({"untargetable": True}) | {"hp": 50}
    ann = blow(target="foes", on_use=[{"hurt": 1, "to": "foes"}, {"hurt": 1, "to": "random foe"}])
    scene = four(ann, orc=ghost, imp=rite({"heal": 5, "to": "allies"}))
    assert scene.targets("Sword") == ["Imp"]
    assert hp(scene.do("Blow", HIT)) == [100, 100, 50, 83]
    assert scene.wait_for("Imp").do("Rite")["Orc"].hp == 55


def test_a_side_of_only_the_untargetable_stands_but_cannot_be_struck():
    scene = duel(blow(target="foes"), traits({"untargetable": True}))
    assert scene.fight.outcome is None
    assert not {"Blow", "Sword on Orc"} & scene.menu.keys()


def test_a_status_can_resist_and_be_immune():
    ward = {"name": "Ward", "group": "good", "immune": "poison", "resists": "burn"}
    given = [{"status": status, "degree": "normal"} for status in ("poison", "burn")]
    scene = duel(trick({"inflict": given}) | {"spd": 20}, starts_with({"inflict": ward}))
    held = scene.do("Trick on Orc", HIT)["Orc"].statuses
    assert {name: one.degree for name, one in held.items()} == {"Ward": "", "burn": "light"}


def test_a_status_grants_skills_while_it_lasts():
    wolf = {"name": "Wolf", "group": "good", "turns": 1, "grants": [CLAW | {"uses": 2}]}
    scene = duel(rite({"inflict": wolf}) | {"tactics": [{"do": "skill Claw"}]})
    assert "Claw on Orc" not in scene.menu
    scene.do("Rite").do("Hold").change("Orc", hp=99)
    assert scene.do("Claw on Orc", HIT)["Orc"].hp == 69
    assert "Claw on Orc" not in scene.do("Hold").menu
    assert scene.fight.afterwards()["ann"].spent == {}


def test_a_passive_grants_skills_while_it_holds():
    ann = traits({"if": "self.hp < 50%", "grants": [CLAW]})
    assert ["Claw on Orc" in duel(ann | {"hp": n}).menu for n in (50, 49)] == [False, True]


def test_granted_skills_count_only_for_those_who_could_hold_them():
    wolf = {"name": "Wolf", "grants": [CLAW]}
    full = {"spells": [{"name": f"Bolt {at}", "power": 1} for at in range(15)]}
    assert duel(rite({"inflict": wolf}), full).actor == "Ann"
    with pytest.raises(InputError, match="Orc could have 17 abilities"):
        duel(trick({"inflict": wolf}), full)


def test_loses_turn_is_rolled_once_when_it_would_act():
    numb = traits({"loses_turn": 25}) | {"spd": 5}
    assert duel(None, numb).do("Hold", 16).actor == "Ann"
    scene = duel({"spd": 3}, numb | {"spd": 6}, dice=[15])
    assert (scene.do("Sword on Ann", HIT).actor, scene.rolled) == ("Orc", [20])


@pytest.mark.parametrize(("face", "left"), [(17, 1), (18, 0)])
def test_a_status_is_shaken_off_at_the_end_of_its_holders_turn(face, left):
    numb = {"name": "Numb", "shake_off": {"stat": "body", "against": "target.wis + 8"}}
    scene = duel(trick({"inflict": numb}) | {"wis": 20}).do("Trick on Orc", HIT)
    assert stacks(scene.do("Hold", face), "Orc", "Numb") == left


@pytest.mark.parametrize("ending", [{"hurt": 100}, {"flee": True}])
def test_a_status_ends_when_its_giver_goes_down_or_leaves(ending):
    grip = {"name": "Grip", "ends_on": "source_down"}
    scene = four(trick({"inflict": grip}), orc=trick(ending)).do("Trick on Imp", HIT).do("Hold")
    assert stacks(scene, "Imp", "Grip") == 1
    assert stacks(scene.do("Trick on Ann", HIT), "Imp", "Grip") == 0


def test_the_order_is_an_amount_with_ties_as_usual():
    house = {"order": "1d6 + self.wis"}
    scene = four({"spd": 20}, imp={"dex": 11}, house=house, dice=[1, 3, 6, 3])
    assert scene.order == ["Orc", "Imp", "Bea", "Ann"]
    turns(scene, 3)
    assert scene.view.actions_left == 2  # which still goes by SPD
    assert scene.do("Hold", 6, 5, 4, 3).order == ["Ann", "Bea", "Orc", "Imp"]


def test_with_order_once_the_first_results_stand():
    scene = duel(house={"order": "1d20", "order_once": True}, dice=[2, 9])
    assert turns(scene.change("Ann", hp=7), 4) == ["Orc", "Ann"] * 2


def test_an_ambush_still_goes_by_spd():
    house = {"order": "self.wis"}
    scene = duel({"wis": 1}, None, house=house, ambush="party")
    assert turns(scene, 4) == ["Ann", "Orc", "Orc", "Ann"]


@pytest.mark.parametrize("mind", [3, 30])
def test_after_the_fight_it_has_its_own_charges_and_not_its_forms(mind):
    shift = rite({"become": fighter("Wolf", mind=mind)}, cost=1)
    assert duel(shift).do("Rite").fight.afterwards()["ann"].charges == 2


@pytest.mark.parametrize(("cost", "left"), [(0, 10_002), (1, 9_999), (5, 9_997)])
def test_more_charges_than_a_file_can_give_outlast_a_form_and_a_save(cost, left):
    """A file can say "all of them", or a number up to 9,999."""
    shift = rite({"become": fighter("Wolf")}, cost=cost) | {"mind": 9}
    fight = duel(shift, house={"base_charges": 9_999}).do("Rite").fight
    after = Fight.from_json(fight.to_json()).afterwards()["ann"]
    assert after.charges_left(fight.setup.encounter.house_rules) == left
