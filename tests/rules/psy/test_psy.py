"""Psy's rules, with every die given. Ann attacks the Orc."""

from fractions import Fraction

import pytest
from icepool import d
from scenes import Scene

MODIFIERS = {1: -5, 2: -2, 3: 0, 4: 2, 5: 5}
FORCE = {1: -1, 2: -1, 3: 0, 4: 1, 5: 1}
WORDS = ("very_easy", "easy", "medium", "difficult", "arduous")
INJURY, SCRATCH, DODGE = 5, 6, 11


def character(name, **keys):
    return {"name": name, "physical": 3, "mental": 3} | keys


def psy(ann=None, orc=None, **house):
    sides = [character("Ann", **ann or {})], [character("Orc", **orc or {})]
    scene = Scene(*sides, ruleset="psy", house=house)
    return scene if scene.actor == "Ann" else scene.do("Pass")


def power(level=3, **keys):
    return {"powers": [{"name": "Push", "level": level} | keys]}


def harm(scene, *dice, action="Strength on Orc"):
    orc = scene.do(action, *dice)["Orc"]
    return orc.max_hp - orc.hp


def hits_from(least, ann, action="Push on Orc", **house):
    misses = harm(psy(ann, **house), least - 1, action=action)
    return (misses, harm(psy(ann, **house), least, INJURY, action=action)) == (0, 3)


def bands(scene, action="Strength on Orc"):
    """The harm for each face of the dodge."""
    return [
        harm(scene.change("Orc", hp=9).wait_for("Ann"), 20, n + 1, action=action) for n in range(20)
    ]


@pytest.mark.parametrize(("level", "modifier"), MODIFIERS.items())
def test_an_attack_hits_on_11_with_its_own_modifier(level, modifier):
    assert hits_from(11 - modifier, {"physical": level, "mental": 1}, "Strength on Orc")
    assert hits_from(11 - modifier, {"physical": 6 - level, "mental": 1} | power(level))
    assert hits_from(11 + 7, power(level), **{f"modifier_{WORDS[level - 1]}": -7})


@pytest.mark.parametrize(("mental", "force"), FORCE.items())
def test_a_mental_power_adds_force(mental, force):
    ann = {"mental": mental} | power(4, mental=True)
    assert hits_from(11 - 2 - force, ann)
    assert hits_from(11 - 2 - 4, ann, **{f"force_{WORDS[mental - 1]}": 4})


def test_an_undiscovered_power_cannot_be_used():
    assert list(psy(power("undiscovered")).menu) == ["Pass", "Strength on Orc"]


@pytest.mark.parametrize(
    ("level", "injuries", "scratches"), [(1, 10, 5), (2, 7, 5), (3, 5, 5), (4, 3, 5), (5, 0, 5)]
)
def test_the_bands_read_the_modified_dodge(level, injuries, scratches):
    expected = ([3] * injuries + [1] * scratches + [0] * 20)[:20]
    assert bands(psy(orc={"physical": level, "mental": 6 - level})) == expected
    mind = psy(power(targets="mind"), {"physical": 6 - level, "mental": level})
    assert bands(mind, "Push on Orc") == expected
    body = psy(power(mental=True), {"physical": level, "mental": 6 - level})
    assert bands(body, "Push on Orc") == expected


@pytest.mark.parametrize(("level", "injuries", "scratches"), [(1, 10, 5), (4, 5, 3), (5, 5, 0)])
def test_natural_injury_makes_a_natural_1_to_5_injure(level, injuries, scratches):
    expected = ([3] * injuries + [1] * scratches + [0] * 20)[:20]
    assert bands(psy(orc={"physical": level}, natural_injury=True)) == expected


def test_the_bands_and_their_harm_are_house_rules():
    assert hits_from(15, {}, "Strength on Orc", hit_on=15)
    scene = psy(scratch_on=3, dodge_on=18, injury_harm=5, scratch_harm=2)
    assert bands(scene) == [5] * 2 + [2] * 15 + [0] * 3


def test_where_only_the_attackers_side_rolls_a_hit_is_an_injury():
    assert [harm(psy(rolls="party"), face) for face in (10, 11)] == [0, 3]
    assert psy(rolls="enemies").do("Pass").do("Strength on Ann", 11)["Ann"].injuries == 1


def test_where_only_the_targets_side_rolls_it_goes_straight_to_the_dodge():
    assert [harm(psy(rolls="enemies"), face) for face in (INJURY, SCRATCH, DODGE)] == [3, 1, 0]
    assert psy(rolls="party").do("Pass").do("Strength on Ann", SCRATCH)["Ann"].scratches == 1


def test_one_attack_a_turn_by_physical_difficulty_and_then_the_file():
    party = [character("Ann"), character("Bob", physical=1, mental=5)]
    scene = Scene(party, [character("Orc"), character("Rat", physical=5)], ruleset="psy")
    assert scene.order == ["Rat", "Ann", "Orc", "Bob"]
    assert scene.do("Strength on Ann", 1).actor == "Ann"


@pytest.mark.parametrize(("house", "scratches"), [({}, 3), ({"out_at": 7}, 1)])
def test_a_character_is_out_at_9_harm(house, scratches):
    scene = psy(orc={"injuries": 1}, **house).do("Strength on Orc", 20, INJURY)
    for _ in range(scratches):
        assert scene.fight.outcome is None
        scene.do("Pass").do("Strength on Orc", 20, SCRATCH)
    assert scene.fight.outcome == "party"
    after = scene.fight.afterwards("enemies")["orc"]
    later = Scene([character("Ann")], [after.as_data()], ruleset="psy", house=house)
    assert later["Orc"].hp == scratches  # the scratches are gone


def test_those_who_are_out_neither_act_nor_are_targets():
    enemies = [character("Orc", injuries=2), character("Rat")]
    scene = Scene([character("Ann")], enemies, ruleset="psy").do("Strength on Orc", 20, INJURY)
    assert scene.actor == "Rat"
    assert scene.do("Pass").targets("Strength") == ["Rat"]


def test_it_is_a_draw_after_max_rounds():
    scene = psy(max_rounds=2).do("Pass").do("Pass").do("Pass")
    assert scene.fight.outcome is None
    assert scene.do("Pass").fight.outcome == "draw"


@pytest.mark.parametrize("rolls", ["both", "party", "enemies"])
def test_every_face_and_the_preview_agree_with_icepool(rolls):
    dodged = (d(20) - 2).map(lambda total: 3 if total <= 5 else 1 if total <= 10 else 0)
    hits = d(20) + 2 >= 11
    dealt = {"both": hits.if_else(dodged, 0), "party": hits.if_else(3, 0), "enemies": dodged}[rolls]
    scene = psy({"physical": 4}, {"physical": 2, "injuries": 2}, rolls=rolls)
    found = scene.outcomes("Strength on Orc", lambda view: 3 - view.fighters["orc"].hp)
    assert found == {n: Fraction(dealt.quantity(n), dealt.denominator()) for n in dealt}
    drops = dealt.probability(3)
    expected = (1 - dealt.probability(0), dealt.mean(), 0, drops, 9 * drops)
    odds = scene.fight.preview(scene.menu["Strength on Orc"])
    assert odds == pytest.approx([float(number) for number in expected])
