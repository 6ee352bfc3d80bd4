"""Traits, wherever they come from, and what only a passive can have."""

from fractions import Fraction

import pytest
from homemade import (
    BOLT,
    SLEEP,
    blow,
    four,
    hit_chance,
    hp,
    rite,
    said,
    say,
    stacks,
    starts_with,
    sword,
    traits,
    trick,
    trigger,
    turns,
)
from scenes import CRIT, HIT, SLIP, Scene, duel, fighter

WORKS = 2
MIRROR = traits({"reflects": "spell"})
CASTER = {"spells": [BOLT]}


def orc_with(holder, keys, ann=None):
    """A duel in which the Orc has these traits from that kind of holder."""
    entry = {"name": "Oddity"} | keys
    if holder == "status":
        return duel(ann, starts_with({"inflict": "Oddity"}), statuses=[entry])
    if holder == "hazard":
        pit = entry | {"escape": {"stat": "body", "grade": "easy"}}
        return duel(ann, {"hazard": "Oddity"}, field={"hazards": [pit]})
    return duel(ann, {holder: [entry]})


@pytest.mark.parametrize("holder", ["passives", "gear", "status", "hazard"])
def test_each_holder_can_have_each_trait(holder):
    keys = {"bonuses": {"armor": 5}, "takes": {"all": "300%"}, "deals": {"all": "200%"}}
    keys |= {"forbids": "tension", "reflects": "spell", "triggers": [trigger("hit", say("ha"))]}
    scene = orc_with(holder, keys, CASTER).do("Sword on Orc", HIT)
    assert (scene["Orc"].hp, "Tension" in scene.menu) == (70, False)
    assert (scene.do("Sword on Ann", HIT)["Ann"].hp, said(scene)) == (70, ["ha"])
    assert hp(scene.do("Bolt on Orc", HIT)) == [55, 70]


def test_a_hazards_traits_end_with_the_escape():
    scene = orc_with("hazard", {"takes": {"all": "300%"}}).do("Hold")
    scene.do(next(label for label in scene.menu if label.startswith("Escape")), 20)
    assert scene.do("Sword on Orc", HIT)["Orc"].hp == 85


@pytest.mark.parametrize(("evasion", "chance"), [(25, 60), (-10, 95)])
def test_evasion_is_accuracy_that_strikes_at_it_lose(evasion, chance):
    for orc in (
        traits({"bonuses": {"evasion": evasion}}),
        starts_with({"modify": {"evasion": evasion}}),
    ):
        assert hit_chance(duel(sword(crit=0), orc), "Sword on Orc", "Orc") == Fraction(chance, 100)


@pytest.mark.parametrize(
    ("spd", "bonus", "count"), [(10, 1, 2), (20, 1, 3), (20, 9, 4), (20, -1, 1)]
)
def test_actions_are_added_to_its_count_up_to_the_most(spd, bonus, count):
    assert duel(traits({"bonuses": {"actions": bonus}}) | {"spd": spd}).view.actions_left == count


@pytest.mark.parametrize(("spd", "bonus"), [(0, 2), (10, -1), (10, -5)])
def test_a_count_of_0_gains_no_actions_and_none_goes_below_0(spd, bonus):
    scene = duel(traits({"bonuses": {"actions": bonus}}) | {"spd": spd})
    assert turns(scene, 3) == ["Orc"] * 3


def test_others_counts_ignore_a_bonus_to_actions():
    assert duel({"spd": 20}, traits({"bonuses": {"actions": 2}})).view.actions_left == 2


def test_modifies_can_give_actions():
    ann = {"skills": [{"name": "Hurry", "modifies": {"actions": 1}}]}
    assert four(ann).do("Hurry on Bea").view.actions_left == 2


STRIKES = {
    "Sword": {"physical", "melee"},
    "Dart": {"hybrid", "ranged", "fire"},
    "Bolt": {"magical", "spell"},
    "Ray": {"pure", "spell", "ranged", "water"},
}
ARSENAL = {
    "mind": 50,
    "skills": [{"name": "Dart", "power": 5, "ranged": True, "damage": "hybrid", "element": "fire"}],
    "spells": [BOLT, BOLT | {"name": "Ray", "ranged": True, "damage": "pure", "element": "water"}],
}


@pytest.mark.parametrize("kind", sorted(set.union({"all"}, *STRIKES.values())))
def test_takes_and_deals_multiply_their_kind_and_no_other(kind):
    doubled = {kind: "200%"}
    for name, kinds in STRIKES.items():
        left = 70 if kind in {"all", *kinds} else 85
        for scene in (
            duel(ARSENAL, traits({"takes": doubled})),
            duel(ARSENAL | traits({"deals": doubled})),
        ):
            assert scene.do(f"{name} on Orc", HIT)["Orc"].hp == left, name


def test_deals_can_name_a_tag_of_the_target():
    ann = blow(target="foes") | traits({"deals": {"undead": "200%"}})
    assert hp(four(ann, imp={"tags": "undead"}).do("Blow", HIT, HIT)) == [100, 100, 85, 70]


def test_all_multipliers_are_multiplied_together_and_rounded_down_once():
    orc = traits({"takes": {"melee": "50%", "physical": "50%"}}, {"takes": {"all": "130%"}})
    ann = sword(deals={"all": "350%"}) | traits({"deals": {"melee": "110%"}})
    # 15 * 0.5 * 0.5 * 1.3 * 3.5 * 1.1 is 18.77.
    assert duel(ann, orc).do("Sword on Orc", HIT)["Orc"].hp == 82


def test_damage_goes_defence_crit_cap_multipliers_block_shield_hp():
    orc = traits({"takes": {"all": "150%"}, "triggers": [trigger("fight_start", {"shield": 4})]})
    for mind, lost in ((50, (15 - 6 + 2) * 2 * 150 // 100 // 2 - 4), (9, 18 * 150 // 100 // 2 - 4)):
        scene = duel({"spells": [BOLT | {"crit": 5}], "mind": mind}, orc | {"magic_resist": 6})
        assert scene.do("Hold").do("Block").do("Bolt on Orc", CRIT, 2)["Orc"].hp == 100 - lost


EVERYTHING = (
    CASTER
    | blow()
    | {
        "hp": 50,
        "items": [{"name": "Potion", "heals": 5}],
        "gear": [{"name": "Ring", "ability": {"name": "Glow", "heals": 5}}],
    }
)


@pytest.mark.parametrize(
    "kind", ["attack", "cast", "skill", "item", "equipment", "guard", "defend", "tension"]
)
def test_forbids_takes_one_kind_of_action_off_the_menu(kind):
    def kinds(ann):
        return {action.kind for action in four(EVERYTHING | ann).fight.actions()}

    gone = {"block", "evade"} if kind == "defend" else {kind}
    assert kinds({}) - kinds(traits({"forbids": kind})) == gone


def test_forbids_holds_for_interrupts_too():
    scene = duel(None, traits({"forbids": "skill"}) | {"skills": [SLIP]}).do("Hold").do("Hold")
    assert scene.do("Sword on Orc", HIT)["Orc"].hp == 85


def test_forbidding_all_takes_held_actions_at_once_and_for_good():
    nap = rite({"inflict": "Sleep", "to": "foes"}, {"cure": "Sleep", "to": "foes"})
    scene = duel(nap | {"spd": 20}, {"skills": [SLIP]}, statuses=[SLEEP]).do("Hold").do("Hold")
    assert scene["Orc"].held == 1
    assert scene.do("Rite")["Orc"].held == 0
    assert scene.do("Sword on Orc", HIT)["Orc"].hp == 85


def test_forbidding_all_takes_its_turns():
    scene = duel(trick({"inflict": "Sleep"}), statuses=[SLEEP]).do("Trick on Orc", HIT)
    assert turns(scene, 4) == ["Ann", "Ann", "Orc", "Ann"]


def test_forbidding_all_in_mid_turn_ends_the_turn():
    scene = duel(rite({"inflict": "Sleep"}) | {"spd": 20}, statuses=[SLEEP])
    assert scene.do("Rite").actor == "Orc"


def test_one_in_a_hazard_that_forbids_all_may_still_escape():
    scene = orc_with("hazard", {"forbids": "all"}).do("Hold")
    assert (scene.actor, [one.kind for one in scene.fight.actions()]) == ("Orc", ["hold", "escape"])


def test_a_sleeper_cannot_escape_a_hazard_that_forbids_nothing():
    pit = {"name": "Pit", "takes": {"all": "150%"}, "escape": {"stat": "body", "grade": "easy"}}
    orc = starts_with({"inflict": "Sleep"}) | {"hazard": "Pit"}
    assert duel(None, orc, statuses=[SLEEP], field={"hazards": [pit]}).do("Hold").actor == "Ann"


def test_one_woken_by_its_turns_opening_damage_takes_that_turn():
    orc = starts_with({"inflict": "Sleep"}) | {"statuses": {"burn": "light"}}
    scene = duel(None, orc, statuses=[SLEEP | {"ends_on": "hurt"}]).do("Hold", 1)
    assert (scene.actor, scene["Orc"].hp) == ("Orc", 99)


def test_a_reflected_spell_is_rolled_against_its_caster():
    ann = {"spells": [BOLT | {"accuracy": 50}], "magic_resist": 4, "cover": 0}
    orc = MIRROR | {"cover": 50, "wis": 30}
    assert hp(duel(ann, orc).do("Bolt on Orc", 11)) == [89, 100]
    assert hp(duel(ann, orc).do("Bolt on Orc", 10)) == [100, 100]


def test_a_reflected_spell_takes_its_effects_with_it():
    ann = {"spells": [BOLT | {"on_hit": [{"hurt": 1}], "drains": 1}]}
    scene = duel(ann, MIRROR).do("Bolt on Orc", HIT)
    assert (hp(scene), scene["Ann"].charges) == ([84, 100], 2)


def test_only_a_hostile_single_target_spell_is_reflected():
    for keys, label in (({"target": "foes"}, "Bolt"), ({"max_targets": 2}, "Bolt on Orc")):
        assert hp(duel({"spells": [BOLT | keys]}, MIRROR).do(label, HIT)) == [100, 85]
    assert hp(duel(blow(damage="magical"), MIRROR).do("Blow on Orc", HIT)) == [100, 85]
    scene = four({"spells": [{"name": "Mend", "heals": 0}], "hp": 50}, MIRROR | {"hp": 50})
    assert hp(scene.do("Mend on Bea"))[:2] == [50, 60]


def test_a_spell_is_reflected_after_any_guard():
    for keys, after in (
        ({"orc": MIRROR}, [100, 100, 100, 85]),
        ({"imp": MIRROR}, [85, 100, 100, 100]),
    ):
        scene = four(CASTER, **keys).do("Hold").do("Hold").do("Hold").do("Guard Orc")
        assert hp(scene.do("Bolt on Orc", HIT)) == after


def test_a_spell_is_reflected_after_interrupts():
    scene = duel(CASTER, MIRROR | {"skills": [SLIP]}).do("Hold").do("Hold").do("Bolt on Orc")
    assert scene.actor == "Orc"
    assert hp(scene.do("Slip", WORKS)) == [100, 100]


def test_a_spell_does_not_bounce_again():
    assert hp(duel(CASTER | MIRROR, MIRROR).do("Bolt on Orc", HIT)) == [85, 100]


def test_a_passive_holds_only_while_its_condition_does():
    ann = traits({"if": "self.hp < 90%", "bonuses": {"body": 10}}) | rite({"heal": 50})
    scene = duel(ann).do("Sword on Orc", HIT).do("Sword on Ann", HIT).do("Sword on Orc", HIT)
    assert scene["Orc"].hp == 100 - 15 - 25
    assert scene.do("Hold").do("Rite")["Ann"].stats["body"] == 10


@pytest.mark.parametrize(
    "condition", ["round >= 2", "self.Rot", "self.illusion", "enemies < 2", "foes == 1"]
)
def test_a_passive_can_depend_on_statuses_the_round_and_the_numbers_standing(condition):
    gifts = {"inflict": ["Rot", {"status": "illusion", "degree": "light"}]}
    ann = traits({"if": condition, "bonuses": {"armor": 7}}) | trick(
        gifts | {"to": "self"}, {"hurt": 100}
    )
    scene = four(ann, statuses=[{"name": "Rot"}])
    assert scene["Ann"].stats["armor"] == 0
    assert scene.do("Trick on Orc", HIT).wait_for("Ann")["Ann"].stats["armor"] == 7


def test_a_passives_triggers_and_immunity_hold_only_while_it_does():
    keys = {"if": "self.hp < 50%", "immune": "Rot", "triggers": [trigger("struck", say("ow"))]}
    for left, lines, held in ((100, [], 1), (40, ["ow"], 0)):
        scene = duel(trick({"inflict": {"name": "Rot"}}), traits(keys) | {"hp": left})
        assert (said(scene.do("Trick on Orc", HIT)), stacks(scene, "Orc", "Rot")) == (lines, held)


@pytest.mark.parametrize(("aura", "armor"), [("allies", [0, 5, 0, 0]), ("foes", [0, 0, 5, 5])])
def test_an_aura_goes_to_the_others_instead_while_its_owner_stands(aura, armor):
    scene = four(traits({"aura": aura, "bonuses": {"armor": 5}}) | rite({"hurt": 100}))
    assert [one.stats["armor"] for one in scene.view.fighters.values()] == armor
    assert not any(one.stats["armor"] for one in scene.do("Rite").view.fighters.values())


def test_an_aura_carries_takes_and_deals_but_not_its_other_traits():
    keys = {
        "aura": "allies",
        "takes": {"all": "200%"},
        "deals": {"all": "300%"},
        "forbids": "tension",
    }
    scene = four(traits(keys))
    assert "Tension" not in scene.menu and "Tension" in scene.do("Sword on Orc", HIT).menu
    scene.do("Sword on Imp", HIT).do("Sword on Ann", HIT).do("Sword on Bea", HIT)
    assert hp(scene) == [85, 70, 85, 55]


@pytest.mark.parametrize(("second", "armor"), [("Banner", 5), ("Drum", 10)])
def test_auras_of_one_name_do_not_add_up(second, armor):
    def bearer(name, aura):
        return fighter(name, **traits({"name": aura, "aura": "allies", "bonuses": {"armor": 5}}))

    scene = Scene([fighter("Ann"), bearer("Bea", "Banner"), bearer("Cy", second)], [fighter("Orc")])
    assert scene["Ann"].stats["armor"] == armor
