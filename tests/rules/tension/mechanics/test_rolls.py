"""Weapon skills, amounts as numbers, saves, any percentage, and dice rolled twice."""

import pytest
from homemade import blow, four, hp, on, rite, said, say, stacks, sword, traits, trick
from scenes import AIM, CRIT, HIT, MISS, SLIP, duel

from foecraft.rules import InputError

BOW = {"name": "Bow", "power": 2, "accuracy": 50, "ranged": True, "element": "fire"}
DODGE = {"stat": "dex", "against": 21}
SAVES, FAILS = 11, 10


def cut(**keys):
    return {"skills": [{"name": "Cut", "with": "weapon"} | keys]}


def test_a_weapon_skill_adds_to_the_weapons_power_accuracy_and_crit():
    keys = cut(power=3, accuracy=-25, crit=10)  # 60% to hit, and 20% crit
    assert hp(duel(keys).do("Cut on Orc", 8)) == [100, 100]
    assert hp(duel(keys).do("Cut on Orc", 9)) == [100, 82]
    assert hp(duel(keys).do("Cut on Orc", 17, 2)) == [100, 60]
    assert [hp(duel(cut()).do("Cut on Orc", face))[1] for face in (3, 4)] == [100, 85]


def test_it_has_the_stat_reach_and_kinds_of_the_weapon_in_hand():
    orc = traits({"takes": {"fire": 200, "ranged": 150}})
    scene = duel(cut() | {"spare_weapons": BOW, "dex": 14, "spd": 40}, orc)
    assert scene.do("Change to Bow").do("Cut on Orc", 10)["Orc"].hp == 100 - 48


def test_its_own_element_damage_stat_and_target_replace_the_weapons():
    keys = cut(element="ice", damage="physical", stat="wis", target="foes")
    ann = keys | sword(element="fire", damage="magical") | {"wis": 20}
    orc = traits({"takes": {"fire": 0, "ice": 200}}) | {"armor": 5, "magic_resist": 50}
    assert hp(four(ann, orc=orc).do("Cut", HIT, HIT)) == [100, 100, 60, 75]
    assert hp(duel(cut() | sword(damage="magical"), orc).do("Cut on Orc", HIT)) == [100, 100]


def test_it_has_the_weapons_bonuses_and_then_its_own_effects_after_the_weapons():
    ann = cut(on_hit=[say("skill")]) | sword(on_hit=[say("weapon")], kind="blade")
    ann |= traits(
        {"bonuses": {"power": 4}, "applies_to": "blade"},
        {"bonuses": {"power": 9}, "applies_to": "axe"},
    )
    scene = duel(ann).do("Cut on Orc", HIT)
    assert (said(scene), scene["Orc"].hp) == (["weapon", "skill"], 81)


def test_it_is_still_a_skill_or_a_cast_but_has_no_spell_cap():
    assert "Cut on Orc" in duel(cut() | traits({"forbids": "attack"})).menu
    assert "Cut on Orc" not in duel(cut() | traits({"forbids": "skill"})).menu
    scene = duel({"spells": cut()["skills"], "mind": 3}, traits({"reflects": "spell"}))
    assert (hp(scene.do("Cut on Orc", HIT)), scene["Ann"].charges) == ([100, 85], 0)


def test_a_trigger_can_strike_with_the_weapon():
    riposte = on("struck", {"strike": cut(power="1d4")["skills"][0], "to": "target"})
    scene = duel(None, riposte | sword(power="1d6"))
    assert hp(scene.do("Sword on Orc", HIT, HIT, 6, 3)) == [81, 85]


def test_power_is_rolled_for_each_hit_that_lands_and_a_crit_treats_it_as_fixed():
    scene = duel(blow(power="2d6", hits=3, accuracy=85, crit=5), {"armor": 4})
    scene.do("Blow on Orc", MISS, HIT, 1, 2, CRIT, 6, 6, 5)
    assert scene.rolled == [20, 20, 6, 6, 20, 6, 6, 20]
    assert scene["Orc"].hp == 100 - 9 - (18 + 5) * 2


def test_hits_are_worked_out_once_and_held_to_the_limit():
    scene = four(blow(hits="1d4", target="foes")).do("Blow", 2, *[HIT] * 4)
    assert hp(scene) == [100, 100, 70, 70]
    assert duel(blow(hits="self.dex * 2", power=-9)).do("Blow on Orc", *[HIT] * 10)["Orc"].hp == 90


def test_heals_boosts_and_stacks_take_amounts():
    mend = {"name": "Mend", "heals": "1d6 + self.level"}
    assert duel({"skills": mend, "hp": 50}).do("Mend on Ann", 4)["Ann"].hp == 65
    sap = {"name": "Sap", "modifies": {"armor": "-1d4", "dex": "target.level - self.wis"}}
    sap["target"] = "foe"
    orc = duel({"skills": sap}, {"armor": 9}).do("Sap on Orc", HIT, 3)["Orc"]
    assert (orc.stats["armor"], orc.stats["dex"]) == (6, 1)
    rot = trick({"inflict": {"status": "Rot", "stacks": "1d4"}}) | {"spd": 20}
    scene = duel(rot, statuses=[{"name": "Rot", "stacks": 5}])
    assert stacks(scene.do("Trick on Orc", HIT, 3), "Orc", "Rot") == 3
    assert stacks(scene.do("Trick on Orc", HIT, 3), "Orc", "Rot") == 5


def test_each_copy_rolls_its_max_hp_before_round_1():
    scene = duel(None, {"max_hp": "2d8 + 3", "count": 2}, dice=[1, 2, 8, 8])
    assert [(scene[name].hp, scene[name].max_hp) for name in ("Orc 1", "Orc 2")] == [
        (6, 6),
        (19, 19),
    ]
    assert scene.change("Ann", hp=5)["Orc 2"].max_hp == 19


def test_a_summon_rolls_its_max_hp_as_it_appears():
    wisp = {"name": "Wisp", "stats": dict.fromkeys(("body", "mind", "dex", "wis", "spd", "cha"), 9)}
    assert duel(rite({"summon": wisp | {"max_hp": "1d8"}})).do("Rite", 7)["Wisp"].max_hp == 7


@pytest.mark.parametrize(("face", "lines"), [(67, []), (68, ["yes"])])
def test_a_chance_that_is_not_in_fives_rolls_a_d100(face, lines):
    scene = duel(rite(say("yes") | {"chance": 33})).do("Rite", face)
    assert (said(scene), scene.rolled) == (lines, [100])


def test_a_strike_rolls_a_d100_if_its_accuracy_or_its_crit_needs_one():
    assert [hp(duel(sword(accuracy=87)).do("Sword on Orc", n))[1] for n in (13, 14)] == [100, 85]
    assert duel(sword(crit=2)).do("Sword on Orc", 99, 1).rolled == [100, 20]
    assert duel(None, traits({"bonuses": {"evasion": 3}})).do("Sword on Orc", 18).rolled == [100]
    assert duel(sword(accuracy=87), {"cover": 2}).do("Sword on Orc", HIT).rolled == [20]


@pytest.mark.parametrize(
    ("ann", "orc", "dice", "left"),
    [
        ("best", None, [MISS, HIT], 85),
        ("best", "best", [CRIT, MISS, 5], 60),
        ("worst", None, [HIT, MISS], 100),
        (None, "worst", [CRIT, HIT], 85),
        ("best", "worst", [HIT], 85),
    ],
)
def test_a_die_rolled_twice(ann, orc, dice, left):
    scene = duel(traits({"rolls": ann}), traits({"rolled_against": orc}))
    assert scene.do("Sword on Orc", *dice)["Orc"].hp == left


def test_each_target_saves_and_one_who_does_takes_nothing():
    ann = blow(
        target="foes", save=DODGE, on_hit=[{"hurt": 1}], on_use=[{"hurt": 2, "to": "target"}]
    )
    scene = four(ann).do("Blow", SAVES, FAILS)
    assert hp(scene) == [100, 100, 100, 82]
    assert [roll.who for roll in scene.happened("roll")] == ["orc", "imp"]


def test_a_save_counts_the_feat_bonus_against_a_grade_or_an_amount():
    nimble = traits({"feats": {"dex": 4}})
    for against, face in (("easy", 8), ("self.wis + target.level * 11", 7)):
        ann = blow(save={"stat": "dex", "against": against})
        assert [hp(duel(ann, nimble).do("Blow on Orc", n))[1] for n in (face - 1, face)] == [
            85,
            100,
        ]


def test_half_comes_after_multipliers_and_before_a_block():
    ann = blow(power=7, save=DODGE | {"halves": True}, deals={"all": 300}, inflicts="poison")
    scene = duel(ann).change("Orc", stance="blocking").do("Blow on Orc", SAVES)
    assert (scene["Orc"].hp, scene["Orc"].statuses) == (100 - 17 * 3 // 2 // 2, {})


def test_a_save_has_no_crit_no_evade_roll_and_no_interrupt_that_settles_it():
    ann = {"skills": [*blow(save=DODGE, crit=100)["skills"], AIM], "spd": 20}
    scene = duel(ann, {"skills": SLIP}).change("Orc", stance="evading", held=1)
    assert hp(scene.do("Blow on Orc", FAILS)) == [100, 85]


@pytest.mark.parametrize(("face", "lines"), [(SAVES, []), (FAILS, ["hit", "struck"])])
def test_only_a_failed_save_raises_hit_and_struck(face, lines):
    ann = blow(save=DODGE | {"halves": True}) | on("hit", say("hit"))
    assert said(duel(ann, on("struck", say("struck"))).do("Blow on Orc", face)) == lines


def test_a_revive_that_fails_says_so():
    rise = {"name": "Rise", "target": "fallen", "on_hit": {"revive": 50, "chance": 50}}
    scene = four({"skills": rise}, {"hp": 0}).do("Rise on Bea", 1)
    assert [event.whom for event in scene.happened("no_effect")] == ["bea"]


@pytest.mark.parametrize(
    ("ann", "cause"),
    [
        (sword(**{"with": "weapon"}), "only a skill or a spell"),
        (blow(accuracy=-5), "at least 0"),
        (rite(say("hm"), target="self", save=DODGE), "only a strike"),
        (blow(save={"stat": "dex", "against": "hroic"}), "Did you mean 'heroic'"),
        (blow(power="2d6 + self.wisdm"), "unknown quantity"),
        (blow(per="fight"), "give it `uses`"),
        (blow(free=True, windup=1), "cannot be free"),
        (rite({"one_of": [[{"cancel": True}]]}), "works only in an interrupt, or in a trigger"),
        (on("targeted", {"change": 1}), "has no number yet"),
        ({"max_hp": "self.body"}, "only numbers and dice"),
    ],
)
def test_what_is_refused(ann, cause):
    with pytest.raises(InputError, match=cause):
        duel(ann)
