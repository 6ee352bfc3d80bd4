"""Elements, terrain, narrow passages, cover and hazards."""

import pytest
from scenes import BOLT, HIT, MISS, SWORD, Scene, duel, fighter

from foecraft.rules.engine.kernel import JIT, config

SEA = {"element": "water", "bonuses": {"body": 3, "mind": 6, "power": 2, "discount": 2}}
GRADES = {"simple": 15, "easy": 22, "average": 30, "trained": 38}
GRADES |= {"challenging": 47, "heroic": 56, "legendary": 64, "godly": 75}
CLIMB = {"stat": "dex", "grade": "easy"}


def pit(**keys):
    shove = {"name": "Shove", "hazard": "Pit", "feat": {"stat": "body", "grade": "easy"}}
    return {"hazards": {"name": "Pit", "escape": CLIMB} | keys, "interactions": shove}


def crouch(**keys):
    return {"interactions": {"name": "Crouch", "cover": 25} | keys}


@pytest.mark.parametrize(
    ("ann", "damage"),
    [
        ({"element": "water"}, 20),
        ({"race": {"name": "Merfolk", "element": "water"}}, 20),
        ({"element": "fire"}, 15),
    ],
)
def test_matching_creatures_get_the_fields_bonuses(ann, damage):
    scene = duel(ann | {"max_hp": None}, field=SEA)
    assert (scene["Ann"].max_hp, scene["Ann"].charges) == (20, 3)
    assert scene.do("Sword on Orc", HIT)["Orc"].hp == 100 - damage


@pytest.mark.parametrize(
    ("caster", "element", "cost", "damage", "left"),
    [
        (None, "water", 3, 16, 2),
        (None, "water", 1, 16, 3),
        (None, "fire", 3, 14, 0),
        ("water", "water", 3, 16, 2),
        ("water", "fire", 3, 16, 0),
    ],
)
def test_matching_spells_get_them_once_and_cost_less(caster, element, cost, damage, left):
    scene = duel(
        {"element": caster, "spells": BOLT | {"element": element, "cost": cost}}, field=SEA
    )
    scene.do("Bolt on Orc", HIT)
    assert (scene["Orc"].hp, scene["Ann"].charges) == (100 - damage, left)


def test_a_leviathan_is_cheaper_to_summon_by_the_sea():
    ann = {"spells": {"name": "Call", "cost": 5, "summons": fighter("Eel", element="water")}}
    assert "Call" not in duel(ann).menu
    assert duel(ann, field=SEA).do("Call")["Eel"].stats["body"] == 13


def test_terrain_affects_everyone_or_those_with_a_tag():
    field = {"terrain": [{"spd": -2}, {"tag": "heavy", "spd": -3}]}
    party = [fighter("Ann"), fighter("Bob", gear={"name": "Plates", "tags": "heavy"})]
    scene = Scene(party, [fighter("Orc", tags="heavy", spd=4)], field=field)
    assert [one.stats["spd"] for one in scene.view.fighters.values()] == [8, 5, 0]


def passage(narrow=1, ann=None, orc=None):
    kit = {"spells": BOLT, "skills": {"name": "Kick", "power": 0}, "items": BOLT | {"name": "Pot"}}
    party = [fighter("Ann", **ann or {}), fighter("Bob", **kit)]
    enemies = [fighter("Orc", **orc or {}), fighter("Rat"), fighter("Imp")]
    return Scene(party, enemies, field={"narrow": narrow})


def test_a_narrow_passage_limits_melee_as_attacker_and_as_target():
    assert passage(2).targets("Sword") == ["Orc", "Rat"]
    scene = passage()
    assert scene.targets("Sword") == ["Orc"]
    assert scene.do("Hold").targets("Sword") == scene.targets("Kick") == []
    assert scene.targets("Bolt") == scene.targets("Pot") == ["Orc", "Rat", "Imp"]
    assert len(passage(ann={"weapon": SWORD | {"ranged": True}}).targets("Sword")) == 3


@pytest.mark.parametrize("gone", [{"hp": 0}, {"invisible": True}])
def test_the_front_is_the_first_standing_and_visible(gone):
    assert passage(ann=gone, orc=gone).wait_for("Bob").targets("Sword") == ["Rat"]


def test_an_invisible_attacker_counts_itself_visible():
    assert passage(ann={"invisible": True}).targets("Sword") == ["Orc"]


def test_a_melee_area_reaches_only_the_front():
    scene = passage(2, {"skills": {"name": "Sweep", "power": 0, "target": "foes"}})
    scene.do("Sweep", HIT, HIT)
    assert [scene[name].hp for name in ("Orc", "Rat", "Imp")] == [90, 90, 100]


def test_cover_costs_an_action_and_lowers_accuracy():
    scene = duel(field=crouch()).do("Crouch")
    assert scene.do("Sword on Ann", 8)["Ann"].hp == 100
    assert "Crouch" not in scene.menu
    assert scene.do("Hold").do("Sword on Ann", 9)["Ann"].hp == 85


@pytest.mark.parametrize(("action", "cover"), [("Sword on Orc", 0), ("Bolt on Orc", 25)])
def test_cover_lasts_until_a_melee_strike(action, cover):
    assert duel({"cover": 25, "spells": BOLT}).do(action, MISS)["Ann"].cover == cover


def test_only_a_success_uses_up_an_interaction():
    scene = duel(field=crouch(feat=CLIMB, uses=1)).do("Crouch", 11).do("Crouch", 12)
    assert (scene["Ann"].cover, scene["Orc"].cover, "Crouch" in scene.menu) == (0, 25, False)


@pytest.mark.parametrize(("grade", "total"), GRADES.items())
def test_a_feat_succeeds_when_stat_d20_and_bonus_reach_its_grade(grade, total):
    ann = {"dex": total - 10, "spd": 11, "passives": {"name": "Nimble", "feats": {"dex": 3}}}
    field = crouch(feat={"stat": "dex", "grade": grade})
    for house, least in (({}, 7), ({f"feat_{grade}": total + 20, "feat_die": 30}, 27)):
        assert duel(ann, field=field, house=house).do("Crouch", least - 1)["Ann"].cover == 0
        assert duel(ann, field=field, house=house).do("Crouch", least)["Ann"].cover == 25


def test_a_hazard_hurts_at_the_start_of_each_turn_until_it_is_escaped():
    scene = duel(orc={"armor": 50, "cover": 25}, field=pit(damage="2d6"))
    assert "Escape" not in scene.menu
    assert scene.do("Shove on Orc", 11)["Orc"].hazard is None
    orc = scene.do("Hold").do("Shove on Orc", 12, 3, 4)["Orc"]
    assert (orc.hazard, orc.hp, orc.cover) == ("Pit", 93, 0)
    assert scene.do("Escape", 11).targets("Shove") == []
    orc = scene.do("Hold", 6, 6).change("Orc", tension=1).do("Escape", 12).do("Hold")["Orc"]
    assert (orc.hazard, orc.hp, orc.tension) == (None, 81, 0)


@pytest.mark.skipif(JIT and not config.BOUNDSCHECK, reason="compiled code checks no bounds")
def test_the_runs_with_bounds_checks_do_check_deep_in_the_engine():
    scene = duel()
    scene.fight.states["units"]["hazard"][0, 1] = 9
    with pytest.raises(IndexError):
        scene.do("Hold")


def test_a_hazard_can_kill():
    assert duel(field=pit(kills=True)).do("Shove on Orc", 12).fight.outcome == "party"


def test_a_hazards_stun_has_no_body_modifier():
    scene = duel({"hazard": "Pit", "body": 40}, field=pit(inflicts="stun"), dice=[2, 3])
    assert (scene.rolled, scene["Ann"].stats["spd"]) == ([4, 8], 7)


def test_a_shove_needs_melee_reach_and_no_guard_takes_it():
    enemies = [fighter("Orc", spd=9), fighter("Rat", spd=11), fighter("Imp")]
    scene = Scene([fighter("Ann")], enemies, field=pit(damage="1d4") | {"narrow": 2})
    assert scene.do("Guard Orc").targets("Shove") == ["Orc", "Rat"]
    assert scene.do("Shove on Orc", 12)["Orc"].hazard == "Pit"
