"""The keys that abilities gain."""

import pytest
from homemade import (
    BOLT,
    SLEEP,
    blow,
    four,
    hp,
    on,
    rite,
    said,
    say,
    starts_with,
    sword,
    trick,
    when,
)
from scenes import CRIT, HIT, MISS, SLIP, Scene, duel, fighter

from foecraft.rules import InputError

WORKS = 2
"""A face of an interrupt's d4."""


def against_three(ann, **rat):
    return Scene([fighter("Ann", **ann)], [fighter("Orc"), fighter("Imp"), fighter("Rat", **rat)])


def test_on_hit_runs_for_each_hit_that_lands():
    scene = duel(sword(hits=3, on_hit=[say("hit")]))
    assert said(scene.do("Sword on Orc", HIT, MISS, HIT)) == ["hit", "hit"]


def test_on_hit_does_not_run_for_a_hit_that_is_evaded():
    scene = duel(sword(on_hit=[say("hit")])).do("Hold").do("Evade")
    assert said(scene.do("Sword on Orc", HIT, 6)) == []


def test_on_hit_runs_for_each_target_of_help_with_no_roll():
    scene = four(trick({"heal": 5}, target="allies") | {"hp": 10}, {"hp": 20})
    assert hp(scene.do("Trick")) == [15, 25, 100, 100]


def test_on_hit_follows_the_old_keys():
    ann = sword(drains=2, on_hit=[{"hurt": "target.charges"}])
    assert duel(ann).do("Sword on Orc", HIT)["Orc"].hp == 84


def test_on_hit_runs_even_if_the_target_has_just_fallen():
    ann = sword(on_hit=[when("target.down", {"heal": 7, "to": "self"})]) | {"hp": 50}
    assert four(ann, orc={"hp": 5}).do("Sword on Orc", HIT)["Ann"].hp == 57


@pytest.mark.parametrize(("dice", "lines"), [((11, 11), ["hit"] * 2), ((MISS, MISS), [])])
def test_on_use_runs_once_after_all_targets_hit_or_miss(dice, lines):
    ann = blow(target="foes", accuracy=50, on_hit=[say("hit")], on_use=[say("used")])
    assert said(four(ann).do("Blow", *dice)) == [*lines, "used"]


def test_each_of_several_hits_has_its_own_d20_and_evade_roll():
    scene = duel(sword(hits=4)).do("Hold").do("Evade")
    scene.do("Sword on Orc", HIT, 6, MISS, HIT, 1, CRIT, 1, 5)
    assert (scene.rolled, scene["Orc"].hp) == ([20, 6, 20, 20, 6, 20, 6, 20], 100 - 15 - 40)


def test_hits_go_at_each_target_until_it_is_down():
    scene = four(blow(target="foes", hits=3), orc={"hp": 20})
    assert hp(scene.do("Blow", *[HIT] * 5)) == [100, 100, 0, 55]


def test_a_guard_comes_once_and_holds_for_all_the_hits():
    scene = four(sword(hits=3), imp={"hp": 20}).do("Hold").do("Hold").do("Hold").do("Guard Orc")
    assert hp(scene.do("Sword on Orc", HIT, HIT)) == [100, 100, 100, 0]


def test_an_interrupt_comes_once_and_holds_for_all_the_hits():
    scene = duel(sword(hits=3), {"skills": [SLIP]}).do("Hold").do("Hold")
    assert scene.do("Sword on Orc").do("Slip", WORKS)["Orc"].hp == 100


@pytest.mark.parametrize(
    ("chosen", "after"), [("Orc", [85, 85, 100]), ("Imp", [100, 85, 85]), ("Rat", [85, 100, 85])]
)
def test_max_targets_takes_the_next_ones_in_file_order_and_wraps_round(chosen, after):
    scene = against_three(blow(max_targets=2)).do(f"Blow on {chosen}", HIT, HIT)
    assert hp(scene, "Orc", "Imp", "Rat") == after


def test_max_targets_passes_over_those_who_are_not_legal():
    scene = against_three(blow(max_targets=2), hp=0).do("Blow on Imp", HIT, HIT)
    assert hp(scene, "Orc", "Imp") == [85, 85]
    scene = against_three(blow(max_targets=2, requires="target.hp > 50"), hp=50)
    assert hp(scene.do("Blow on Imp", HIT, HIT), "Orc", "Imp", "Rat") == [85, 85, 50]


def test_max_targets_strikes_nobody_twice():
    assert duel(blow(max_targets=3)).do("Blow on Orc", HIT)["Orc"].hp == 85


def test_max_targets_counts_as_an_area_so_no_guard_takes_it():
    scene = against_three(blow(max_targets=2)).do("Hold").do("Hold").do("Hold").do("Guard Orc")
    assert hp(scene.do("Blow on Orc", HIT, HIT), "Orc", "Imp", "Rat") == [85, 85, 100]


def test_an_ability_is_legal_only_where_what_it_requires_holds():
    scene = duel(blow(requires="self.hp < 90%"))
    assert scene.targets("Blow") == []
    assert scene.do("Hold").do("Sword on Ann", HIT).targets("Blow") == ["Orc"]


def test_requiring_something_of_the_target_narrows_the_targets():
    assert four(blow(requires="target.hp < 50%"), imp={"hp": 40}).targets("Blow") == ["Imp"]
    area = blow(requires="target.hp < 50%", target="foes")
    assert hp(four(area, imp={"hp": 40}).do("Blow", HIT)) == [100, 100, 100, 25]
    assert "Blow" not in four(area).menu


@pytest.mark.parametrize("turns", [1, 2])
def test_a_cooldown_lasts_this_turn_and_so_many_more(turns):
    scene = duel(blow(cooldown=turns, accuracy=50) | {"spd": 20}).do("Blow on Orc", MISS)
    legal = [bool(scene.targets("Blow"))]
    legal += [bool(scene.wait_for("Ann").targets("Blow")) for _ in range(3)]
    assert legal == [False] * (1 + turns) + [True] * (3 - turns)


def test_a_cooldown_counts_lost_turns():
    scene = duel(blow(cooldown=2), trick({"inflict": "Sleep"}), statuses=[SLEEP])
    scene.do("Blow on Orc", HIT).do("Trick on Ann", HIT).do("Hold").do("Hold")
    assert (scene.actor, scene.targets("Blow")) == ("Ann", ["Orc"])


def test_an_interrupts_cooldown_ends_with_its_users_next_turn():
    scene = duel(None, {"skills": [SLIP | {"cooldown": 2}]}).do("Hold").do("Hold")
    scene.do("Sword on Orc").do("Slip", WORKS).do("Hold")
    assert scene.do("Sword on Orc", HIT)["Orc"].hp == 85
    assert scene.do("Hold").do("Sword on Orc").view.reacting


def test_declaring_a_wind_up_pays_its_costs_ends_the_turn_and_keeps_tension():
    bolt = BOLT | {"windup": 1, "cost": 2, "uses": 2}
    scene = duel({"spells": [bolt], "spd": 40} | starts_with({"tension": 2})).do("Bolt on Orc")
    ann = scene["Ann"]
    assert (scene.actor, scene["Orc"].hp) == ("Orc", 100)
    assert (ann.charges, ann.uses["Bolt"], ann.tension, bool(ann.winding)) == (1, 1, 2, True)
    ann = scene.do("Hold", 19, 1)["Ann"]
    assert (scene["Orc"].hp, ann.charges, ann.uses["Bolt"], ann.tension) == (80, 1, 1, 0)


def test_a_wind_up_resolves_as_the_first_action_of_the_turn():
    scene = duel(blow(windup=1) | {"spd": 20}).do("Blow on Orc").do("Hold", HIT)
    assert (scene["Orc"].hp, scene.actor, scene.view.actions_left) == (85, "Ann", 1)


def test_the_turns_before_a_wind_up_is_due_are_lost():
    scene = duel(blow(windup=3)).do("Blow on Orc").do("Hold").do("Hold")
    assert (scene.actor, scene["Orc"].hp) == ("Orc", 100)
    assert scene.do("Hold", HIT)["Orc"].hp == 85


def test_a_wind_up_meets_the_guard_and_interrupts_of_when_it_resolves():
    scene = four(blow(windup=1)).do("Blow on Orc").do("Hold").do("Hold").do("Guard Orc", HIT)
    assert hp(scene) == [100, 100, 100, 85]
    scene = duel(blow(windup=1), {"skills": [SLIP]}).do("Blow on Orc").do("Hold")
    assert scene.do("Slip", WORKS)["Orc"].hp == 100


def test_a_wind_ups_target_that_is_no_longer_legal_gives_way_to_the_first_legal_one():
    enemies = [fighter("Orc"), fighter("Imp", **rite({"hide": True})), fighter("Rat")]
    scene = Scene([fighter("Ann", **blow(windup=1))], enemies).do("Blow on Imp")
    assert hp(scene.do("Hold").do("Rite").do("Hold", HIT), "Orc", "Imp", "Rat") == [85, 100, 100]


def test_a_wind_up_is_lost_if_its_user_goes_down():
    ann = blow(windup=1) | on("down", {"revive": 50}) | {"hp": 5}
    scene = duel(ann).do("Blow on Orc").do("Sword on Ann", HIT)
    assert (scene.actor, hp(scene)) == ("Ann", [50, 100])


@pytest.mark.parametrize(
    "hindrance",
    [
        {"inflict": {"name": "Bound", "forbids": "skill", "turns": 1}},
        {"inflict": {"name": "Out", "forbids": "all", "turns": 1}},
        {"inflict": {"status": "charm", "degree": "normal", "turns": 1}},
        {"modify": {"spd": -10, "turns": 1}},
    ],
)
def test_a_wind_up_is_lost_if_its_user_is_not_free_when_it_is_due(hindrance):
    scene = duel(blow(windup=1), trick(hindrance)).do("Blow on Orc").do("Trick on Ann", HIT)
    scene.wait_for("Ann").wait_for("Ann")
    assert (scene["Orc"].hp, bool(scene["Ann"].winding)) == (100, False)


def test_a_hindrance_that_is_over_by_then_does_not_cost_a_wind_up():
    nap = {"inflict": SLEEP | {"turns": 1}}
    scene = duel(blow(windup=2), trick(nap)).do("Blow on Orc").do("Trick on Ann", HIT)
    assert scene.do("Hold", HIT)["Orc"].hp == 85


@pytest.mark.parametrize(("stat", "damage"), [("cha", 22), ("none", 5), ("body", 15)])
def test_stat_says_what_adds_to_the_damage(stat, damage):
    assert duel(sword(stat=stat) | {"cha": 17}).do("Sword on Orc", HIT)["Orc"].hp == 100 - damage


def test_no_defence_applies_to_pure_damage():
    orc = {"armor": 9, "magic_resist": 9} | starts_with({"tension": 3})
    assert duel(sword(damage="pure"), orc).do("Sword on Orc", HIT)["Orc"].hp == 85


def test_an_abilitys_deals_is_for_it_alone():
    scene = duel(blow(deals={"undead": "200%"}) | {"spd": 20}, {"tags": "undead"})
    assert scene.do("Blow on Orc", HIT)["Orc"].hp == 70
    assert scene.do("Sword on Orc", HIT)["Orc"].hp == 55


def test_on_hit_alone_needs_a_target_unless_there_is_power():
    with pytest.raises(InputError, match="target"):
        duel({"skills": [{"name": "Trick", "on_hit": [{"hurt": 5}]}]})
    assert duel(blow(on_hit=[{"hurt": 5}])).do("Blow on Orc", HIT)["Orc"].hp == 80


def test_an_ability_with_effects_for_a_foe_is_a_strike():
    ann, orc = trick({"hurt": 5}, accuracy=50), on("struck", say("struck"))
    assert duel(ann, orc).do("Trick on Orc", 10)["Orc"].hp == 100
    scene = duel(ann, orc).do("Trick on Orc", 11)
    assert (scene["Orc"].hp, said(scene)) == (95, ["struck"])


def test_help_with_effects_or_a_good_status_always_counts_as_doing_something():
    assert four(trick({"heal": 5}, target="ally")).targets("Trick") == ["Ann", "Bea"]
    ann = {"skills": [{"name": "Bless", "inflicts": "Luck"}]} | starts_with({"inflict": "Luck"})
    scene = four(ann, statuses=[{"name": "Luck", "group": "good"}])
    assert scene.targets("Bless") == ["Ann", "Bea"]


@pytest.mark.parametrize(("ranged", "asked"), [(False, "Orc"), (True, "Ann")])
def test_by_keeps_an_interrupt_to_one_kind_of_strike(ranged, asked):
    riposte = {
        "name": "Riposte",
        "interrupt": True,
        "target": "attacker",
        "power": 0,
        "by": "melee",
    }
    weapon = {"name": "Pike", "ranged": ranged}
    scene = duel({"weapon": weapon, "spd": 20}, {"skills": riposte}).change("Orc", held=1)
    assert scene.do("Pike on Orc", *[1] * ranged).actor == asked


def test_a_status_can_end_with_the_first_spell_that_it_reflects():
    mirror = {"name": "Mirror", "group": "good", "reflects": "spell", "ends_on": "reflect"}
    ready = {"name": "Ready", "triggers": {"when": "fight_start", "effects": {"inflict": "Mirror"}}}
    bolt = {"name": "Bolt", "power": 4}
    scene = duel({"spells": bolt, "spd": 20}, {"passives": ready}, statuses=[mirror])
    scene.do("Bolt on Orc", 10).do("Bolt on Orc", 10)
    assert (scene["Ann"].hp, scene["Orc"].hp) == (86, 86)
