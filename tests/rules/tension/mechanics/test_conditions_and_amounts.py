"""What conditions can ask, and how amounts are worked out."""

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
    starts_with,
    sword,
    trick,
    when,
)
from scenes import HIT, MISS, Scene, duel, fighter

from foecraft.agents.lineup import Lineup
from foecraft.agents.registry import make_player

STACKING = {"name": "Rot", "stacks": 3}


def holds(condition, ann=None, orc=None, **keys):
    """Whether it holds for Ann, with the Orc as her target."""
    scene = four(trick(when(condition, say("yes"))) | (ann or {}), orc=orc, **keys)
    return said(scene.do("Trick on Orc", HIT)) == ["yes"]


def worth(amount, *dice, ann=None, orc=None, **keys):
    """The HP that `hurt` takes from the Orc with this amount."""
    scene = duel(trick({"hurt": amount}) | (ann or {}), orc, **keys)
    before = scene["Orc"].hp
    return before - scene.do("Trick on Orc", HIT, *dice)["Orc"].hp


@pytest.mark.parametrize(
    ("quantity", "value", "orc"),
    [
        ("max_hp", 80, {"max_hp": 80, "hp": 30}),
        ("lost_hp", 50, {"max_hp": 80, "hp": 30}),
        ("shield", 7, starts_with({"shield": 7})),
        ("shield", 0, {}),
        ("down", 0, {}),
        ("fled", 0, {}),
        ("winding", 0, {}),
        ("Rot", 2, starts_with({"inflict": "Rot"}, {"inflict": "Rot"})),
        ("Rot", 0, {}),
        ("undead", 1, {"tags": "undead"}),
        ("fire", 1, {"element": "fire"}),
        ("undead", 0, {}),
        ("fire", 0, {"element": "water"}),
    ],
)
def test_the_new_quantities(quantity, value, orc):
    keys = {"imp": {"tags": "undead", "element": "fire"}, "statuses": [STACKING]}
    assert holds(f"target.{quantity} == {value}", orc=orc, **keys)
    assert not holds(f"target.{quantity} != {value}", orc=orc, **keys)


def test_winding_is_1_during_a_wind_up():
    scene = duel(blow(windup=1), rite(when("Ann.winding == 1", say("duck"))))
    assert said(scene.do("Blow on Orc").do("Rite", HIT)) == ["duck"]


def test_a_combatant_is_a_subject_by_its_name():
    chief = {"name": "Goblin Chief", "hp": 40}
    for limit, lines in ((50, ["yes"]), (40, [])):
        ann = fighter("Ann", **rite(when(f"Goblin Chief.hp < {limit}%", say("yes"))))
        assert said(Scene([ann], [fighter("Orc"), fighter("") | chief]).do("Rite")) == lines


@pytest.mark.parametrize(
    ("imp", "down", "fled"),
    [({"hp": 0}, 1, 0), (starts_with({"flee": True}), 0, 1), ({"arrives": "round >= 9"}, 0, 0)],
)
def test_one_who_is_down_has_fled_or_has_not_arrived_has_0_hp(imp, down, fled):
    assert holds(f"Imp.hp == 0 and Imp.down == {down} and Imp.fled == {fled}", imp=imp)
    assert not holds("Imp.hp > 0", imp=imp)


def test_party_and_enemies_are_the_numbers_standing_whoever_asks():
    asks = rite(when("party == 2 and enemies == 1", say("yes")))
    scene = four(asks, orc=asks, imp={"hp": 0})
    assert said(scene.do("Rite")) == said(scene.do("Hold").do("Rite")) == ["yes"]


def test_every_3_rounds_holds_in_rounds_3_and_6():
    scene, rounds = duel(rite(when("every 3 rounds", say("now")))), []
    for number in range(1, 8):
        rounds += [number] * len(said(scene.do("Rite")))
        scene.do("Hold")
    assert rounds == [3, 6]


def test_a_percentage_is_compared_exactly():
    assert holds("target.hp < 50%", orc={"max_hp": 21, "hp": 10})
    assert holds("target.hp > 47%", orc={"max_hp": 21, "hp": 10})
    assert not holds("target.hp <= 50%", orc={"max_hp": 201, "hp": 101})
    assert holds("target.hp == 50%", orc={"max_hp": 20, "hp": 10})


def test_a_condition_can_ask_for_the_damage():
    ann = sword(on_hit=[when("damage >= 15", say("deep"))])
    assert said(duel(ann).do("Sword on Orc", HIT)) == ["deep"]
    assert said(duel(ann, {"armor": 1}).do("Sword on Orc", HIT)) == []


@pytest.mark.parametrize(
    ("amount", "dice", "total"),
    [
        (7, [], 7),
        ("2d6 + 3", [2, 5], 10),
        ("20 - 1d4", [3], 17),
        ("self.wis", [], 13),
        ("target.armor + self.wis - 2", [], 15),
        ("50% of self.wis", [], 6),
        ("25% of target.max_hp", [], 25),
        ("300% of target.armor", [], 12),
    ],
)
def test_an_amount_joins_numbers_dice_and_quantities(amount, dice, total):
    assert worth(amount, *dice, ann={"wis": 13}, orc={"armor": 4}) == total


def test_each_term_rounds_down_by_itself():
    assert worth("50% of self.wis + 50% of self.wis", ann={"wis": 13}) == 12
    assert worth("20 - 50% of self.wis", ann={"wis": 13}) == 14


def test_only_the_total_is_kept_from_going_below_0():
    assert worth("3 - self.wis", orc={"hp": 50}) == 0
    assert worth("3 - self.wis + 9") == 2


def test_each_die_of_an_amount_is_fair():
    odds = duel(rite({"hurt": "1d4"})).outcomes("Rite", hp_of("Ann"))
    assert odds == dict.fromkeys((96, 97, 98, 99), Fraction(1, 4))


@pytest.mark.parametrize(
    ("orc", "gain"), [({}, 15), ({"hp": 4}, 4), (starts_with({"shield": 6}), 9)]
)
def test_damage_is_neither_overkill_nor_what_a_shield_took(orc, gain):
    scene = four(sword(on_hit=[{"heal": "damage", "to": "self"}]) | {"hp": 50}, orc=orc)
    assert scene.do("Sword on Orc", HIT)["Ann"].hp == 50 + gain


def test_damage_is_one_hit_in_on_hit_and_all_the_hits_in_on_use():
    half = {"hurt": "50% of damage", "to": "self"}
    assert duel(sword(hits=2, on_hit=[half])).do("Sword on Orc", HIT, HIT)["Ann"].hp == 100 - 14
    assert duel(sword(hits=2, on_use=[half])).do("Sword on Orc", HIT, HIT)["Ann"].hp == 100 - 15
    assert four(blow(target="foes", on_use=[half])).do("Blow", HIT, HIT)["Ann"].hp == 100 - 15
    assert duel(sword(on_use=[half])).do("Sword on Orc", MISS)["Ann"].hp == 100


@pytest.mark.parametrize("event", ["struck", "hurt"])
def test_damage_in_a_trigger_is_that_of_its_event(event):
    scene = duel(sword(hits=2), on(event, {"hurt": "damage + 1", "to": "target"}) | {"armor": 5})
    assert hp(scene.do("Sword on Orc", MISS, HIT)) == [89, 90]


def test_damage_is_otherwise_0():
    scene = duel(on("turn_end", {"hurt": "damage + 1"}))
    assert hp(scene.do("Sword on Orc", HIT)) == [99, 85]
    scene = duel(None, rite({"hurt": "damage + 1"})).do("Sword on Orc", HIT)
    assert hp(scene.do("Rite")) == [100, 84]


@pytest.mark.parametrize(
    ("amount", "dice", "total"),
    [
        ("2 + 3 * self.wis", [], 41),
        ("(2 + 1d4) * 3", [4], 18),
        ("self.wis / 2", [], 6),
        ("20 + (0 - self.wis) / 2", [], 13),
        ("5 + 7 / target.tension", [], 5),
        ("min(self.wis, 2d6)", [6, 5], 11),
        ("max(1d6, 1d6)", [2, 5], 5),
        ("50% of (1d6 + self.level)", [4], 3),
        ("(3 - 5) * (3 - 6)", [], 6),
        ("Orc.armor * foes + round", [], 5),
        ("40d2", [2] * 40, 80),
    ],
)
def test_products_brackets_and_functions(amount, dice, total):
    assert worth(amount, *dice, ann={"wis": 13, "level": 3}, orc={"armor": 4}) == total


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("target.dex < self.dex", True),
        ("target.dex + 2 < self.dex", False),
        ("foe.dex > self.dex", True),
        ("every foe.dex > self.dex", False),
        ("every foe.dex * 2 > self.dex", True),
        ("no foe.dex > self.dex", False),
        ("no ally.dex > self.dex", True),
        ("Imp.dex > Orc.dex", True),
        ("no foe.undead", False),
        ("not foe.undead", True),
        ("every foe.undead", False),
        ("no ally.undead and every ally.hp == 100%", True),
        ("round > 1 or self.level == 1", True),
        ("round > 1 and foes > 5 or self.level == 1", True),
        ("round > 1 and (foes > 5 or self.level == 1)", False),
        ("not (round > 1 or foes > 5)", True),
        ("self.acted and not ally.acted and no foe.acted", True),
    ],
)
def test_comparisons_of_amounts_or_and_quantifiers(condition, expected):
    imp = {"dex": 15, "spd": 9, "tags": "undead"}
    assert holds(condition, {"dex": 12}, imp=imp) == expected


def test_no_and_every_hold_where_there_is_nobody():
    ann = rite(when("no ally.hp > 0 and every ally.hp < self.tension", say("alone")))
    assert said(duel(ann).do("Rite")) == ["alone"]


def test_acted_starts_afresh_each_round():
    scene = duel(rite(when("Orc.acted", say("late"))), rite(when("Ann.acted", say("late"))))
    assert [said(scene.do("Rite")) for _ in range(3)] == [[], ["late"], []]


def test_a_status_or_a_tag_keeps_a_name_that_became_a_quantity():
    keys = {"statuses": [{"name": "Level", "stacks": 3}], "imp": {"tags": "acted"}}
    assert holds("self.level == 0 and not self.acted", {"level": 5}, **keys)


def test_a_name_with_signs_works_in_quotes():
    status = {"name": "Shock and Awe (x2)!"}
    orc = starts_with({"inflict": status["name"]})
    assert holds('target."Shock and Awe (x2)!" and round == 1', orc=orc, statuses=[status])


def test_a_tactic_can_compare_amounts():
    rule = {"if": "target.dex > self.dex or target.undead", "do": "attack"}
    scene = four({"tactics": [rule]}, imp={"dex": 11, "spd": 9})
    script = make_player("script")
    assert Lineup.of_sides(scene.fight.setup, script, script).act(scene.fight).target == "imp"
