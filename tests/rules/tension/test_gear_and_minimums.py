"""Changing armor or a shield, and the least stat that it takes to notice or reach something."""

from scenes import HIT, duel

VEST = {"name": "Vest", "armor": 2}
PLATE = {"name": "Plate", "armor": 9, "tags": ["suit", "heavy"]}
BUCKLER = {"name": "Buckler", "armor": 1, "tags": "shield"}


def test_putting_on_a_suit_takes_an_action_and_takes_off_the_other_suit_but_not_the_shield():
    scene = duel({"gear": [VEST, BUCKLER], "spare_gear": PLATE}).change("Ann", tension=2)
    assert scene.menu["Plate"].kind == "equipment" and "Vest" not in scene.menu
    scene.do("Plate")
    assert (scene["Ann"].stats["armor"], scene["Ann"].tension, scene.actor) == (10, 0, "Orc")
    assert scene.do("Sword on Ann", HIT)["Ann"].hp == 100 - (15 - 10)
    assert "Plate" not in scene.menu
    assert scene.do("Vest")["Ann"].stats["armor"] == 3


def test_only_worn_gear_has_its_traits_its_ability_and_its_terrain_penalty():
    plate = PLATE | {"takes": {"melee": 50}, "ability": {"name": "Glow", "power": 1}}
    scene = duel({"spare_gear": plate}, field={"terrain": [{"tag": "heavy", "cha": -4}]})
    assert (scene.targets("Glow"), scene["Ann"].stats["cha"]) == ([], 10)
    scene.do("Plate").do("Sword on Ann", HIT)
    assert scene["Ann"].hp == 100 - (15 - 9) // 2
    assert (scene.targets("Glow"), scene["Ann"].stats["cha"]) == (["Orc"], 6)


def test_spare_gear_has_weight():
    assert duel({"spare_gear": PLATE | {"weight": 51}})["Ann"].stats["spd"] == 5


def test_an_interaction_is_offered_from_its_minimum_up():
    field = {"interactions": [{"name": "Alcove", "cover": 25, "minimum": {"wis": 14}}]}
    assert "Alcove" in duel({"wis": 14}, field=field).menu
    scene = duel({"wis": 13}, field=field)
    reasons = {action.name: reason for action, reason in scene.fight.refusals()}
    assert "too low to notice or reach" in reasons["Alcove"]


def test_an_escape_can_have_a_minimum():
    escape = {"stat": "body", "grade": "simple", "minimum": {"spd": 11}}
    field = {"hazards": [{"name": "Pit", "bonuses": {"armor": -1}, "escape": escape}]}
    assert "Escape" not in duel({"hazard": "Pit"}, field=field).menu
    assert "Escape" in duel({"hazard": "Pit", "spd": 11}, field=field).menu
