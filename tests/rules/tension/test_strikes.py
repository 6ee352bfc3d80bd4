"""A strike, step by step."""

import pytest
from scenes import BOLT, CRIT, HIT, MISS, SWORD, Scene, duel, fighter

from foecraft.rules.events import DiceNeeded

BURNING = {"inflicts": {"status": "burn", "degree": "light"}}


def hit_chance(scene, action="Sword on Orc"):
    return 100 * scene.outcomes(action, lambda view: view.fighters["orc"].hp < 100).get(True, 0)


def dealt(scene, *dice, action="Sword on Orc"):
    return 100 - scene.do(action, *dice)["Orc"].hp


def sword(**keys):
    return {"weapon": SWORD | {"crit": 0} | keys}


def test_85_percent_hits_on_4_to_20_and_15_percent_crits_on_18_to_20():
    for face in range(1, 21):
        dice = [face, 1] if face >= 18 else [face]
        expected = 0 if face < 4 else 15 if face < 18 else 32
        assert dealt(duel(sword(crit=15)), *dice) == expected


@pytest.mark.parametrize(("accuracy", "chance"), [(0, 0), (5, 5), (100, 100), (150, 100)])
def test_the_ends_of_accuracy(accuracy, chance):
    assert hit_chance(duel(sword(accuracy=accuracy))) == chance


def test_a_crit_must_also_hit():
    assert dealt(duel(sword(accuracy=10, crit=50)), 18) == 0
    assert dealt(duel(sword(accuracy=10, crit=50)), 19, 1) == 32
    assert dealt(duel(sword(accuracy=10, crit=50), {"cover": 30}), 20) == 0


def test_a_longsword_with_its_proficiency_has_90_percent():
    longsword = {"weapon": {"use": "Longsword", "crit": 0}}
    assert hit_chance(duel(longsword), "Longsword on Orc") == 85
    assert hit_chance(duel(longsword | {"proficiencies": "L. Sword"}), "Longsword on Orc") == 90


def test_accuracy_adds_passives_and_field_and_loses_illusion_and_cover():
    keen = {"name": "Keen", "bonuses": {"accuracy": 30}}
    field = {"element": "fire", "bonuses": {"accuracy": 10}}
    scene = duel(sword() | {"passives": keen, "element": "fire"}, {"cover": 20}, field=field)
    assert hit_chance(scene) == 100
    scene.change("Ann", statuses={"illusion": {"degree": "light", "amount": 25}})
    assert hit_chance(scene) == 85 + 30 + 10 - 25 - 20


@pytest.mark.parametrize(
    ("shelf", "ranged", "dex", "house", "chance"),
    [
        ("weapon", False, 60, {}, 50),
        ("weapon", True, 11, {}, 50),
        ("weapon", True, 12, {}, 55),
        ("weapon", True, 36, {}, 65),
        ("weapon", True, 36, {"ranged_weapon_dex": 6}, 80),
        ("skills", True, 36, {}, 65),
        ("spells", False, 60, {}, 50),
        ("spells", True, 19, {}, 50),
        ("spells", True, 40, {}, 60),
        ("spells", True, 40, {"ranged_magic_dex": 10}, 70),
        ("items", True, 60, {}, 50),
    ],
)
def test_dex_helps_at_range(shelf, ranged, dex, house, chance):
    shot = {"name": "Shot", "power": 1, "accuracy": 50, "ranged": ranged}
    assert hit_chance(duel({shelf: shot, "dex": dex}, house=house), "Shot on Orc") == chance


@pytest.mark.parametrize(
    ("house", "power", "hit_on", "crit_on"),
    [({}, 0, 3, 20), ({"bare_power": 2, "bare_accuracy": 50, "bare_crit": 15}, 2, 11, 18)],
)
def test_bare_hands_are_0_90_5(house, power, hit_on, crit_on):
    def punch(*dice):
        return dealt(duel({"weapon": None}, house=house), *dice, action="Bare hands on Orc")

    assert (punch(hit_on - 1), punch(hit_on), punch(crit_on - 1)) == (0, 10 + power, 10 + power)
    assert punch(crit_on, 1) == 2 * (11 + power)


@pytest.mark.parametrize(
    ("house", "sides", "least"), [({}, 6, 4), ({"evade_die": 8, "evade_on": 7}, 8, 7)]
)
def test_an_evader_takes_nothing_on_4_to_6_and_else_the_whole_hit(house, sides, least):
    for face in range(1, sides + 1):
        scene = duel(sword(**BURNING), house=house).change("Orc", stance="evading")
        scene.do("Sword on Orc", HIT, face, *([] if face >= least else [1]))
        assert scene.rolled[1] == sides
        assert scene["Orc"].hp == (100 if face >= least else 100 - 15 - 1)


def test_an_evader_rolls_nothing_for_a_miss_and_can_evade_a_crit():
    assert dealt(duel().change("Orc", stance="evading"), MISS) == 0
    assert dealt(duel().change("Orc", stance="evading"), CRIT, 4) == 0


@pytest.mark.parametrize(
    ("shelf", "keys", "damage"),
    [
        ("weapon", {}, 11 + 5 - 3),
        ("weapon", {"ranged": True}, 14 + 5 - 3),
        ("weapon", {"damage": "magical"}, 11 + 5 - 8),
        ("weapon", {"damage": "hybrid"}, 11 + 5 - 5),
        ("weapon", {"power": -10}, 0),
        ("spells", {}, 17 + 5 - 8),
        ("spells", {"ranged": True}, 17 + 5 - 8),
        ("spells", {"damage": "physical"}, 17 + 5 - 3),
        ("skills", {}, 11 + 5 - 3),
        ("skills", {"ranged": True}, 14 + 5 - 3),
        ("items", {}, 5 - 3),
    ],
)
def test_damage_is_stat_and_power_less_defence(shelf, keys, damage):
    ann = {"body": 11, "dex": 14, "wis": 17, shelf: {"name": "Blow", "power": 5} | keys}
    scene = duel(ann, {"armor": 3, "magic_resist": 8})
    assert dealt(scene, 20, action="Blow on Orc") == damage  # with no crit rate, 20 is a plain hit


def test_gear_and_passives_add_to_defences():
    hide = {"name": "Hide", "bonuses": {"armor": 4}}
    orc = {"armor": 1, "gear": {"name": "Coat", "armor": 2}, "passives": hide}
    assert dealt(duel(orc=orc), HIT) == 15 - 7


@pytest.mark.parametrize(
    ("applies_to", "damages"),
    [
        ([], (17, 16, 3)),
        ("weapons", (17, 14, 3)),
        ("spells", (15, 16, 3)),
        ("melee", (17, 14, 3)),
        ("ranged", (15, 14, 3)),
        ("fire", (15, 16, 3)),
        ("sword", (17, 14, 3)),
        ("swords", (17, 14, 3)),
    ],
)
@pytest.mark.parametrize(
    "held", [{"passives": "it"}, {"gear": "it"}, {"gear": "it", "spare_gear": {"name": "Old Ring"}}]
)
def test_a_bonus_helps_only_what_it_applies_to_and_never_an_item(applies_to, damages, held):
    ring = {"name": "Ring", "bonuses": {"power": 2}, "applies_to": applies_to}
    ring |= {"tags": "suit"} if "spare_gear" in held else {}
    held = {key: ring if one == "it" else one | {"tags": "suit"} for key, one in held.items()}
    ann = held | {"spells": BOLT | {"element": "fire"}, "items": {"name": "Dart", "power": 3}}
    actions = ("Sword on Orc", "Bolt on Orc", "Dart on Orc")
    assert tuple(dealt(duel(ann), HIT, action=action) for action in actions) == damages


@pytest.mark.parametrize(
    ("armor", "house", "die", "damage"),
    [
        (4, {}, 7, (11 + 7) * 2),
        (25, {}, 7, 7 * 2),
        (25, {"crit_pierces": False}, 7, 0),
        (25, {"crit_pierces": False}, 13, 3 * 2),
        (4, {"crit_multiplier": 3, "crit_die": 8}, 8, (11 + 8) * 3),
    ],
)
def test_a_crit_adds_a_d20_and_doubles(armor, house, die, damage):
    scene = duel(orc={"armor": armor}, house=house)
    assert dealt(scene, CRIT, die) == damage
    assert scene.rolled == [20, house.get("crit_die", 20)]


@pytest.mark.parametrize(
    ("shelf", "house", "dice", "damage"),
    [
        ("spells", {}, [HIT], 14),
        ("spells", {}, [CRIT, 20], 14),
        ("spells", {"spell_cap_per_mind": 3}, [HIT], 21),
        ("weapon", {}, [HIT], 30),
        ("skills", {}, [HIT], 30),
        ("items", {}, [HIT], 20),
    ],
)
def test_only_a_spell_is_capped_at_twice_mind(shelf, house, dice, damage):
    blast = {"name": "Blast", "power": 20, "crit": 5, "damage": "magical"}
    scene = duel({"mind": 7, shelf: blast}, house=house)
    assert dealt(scene, *dice, action="Blast on Orc") == damage


@pytest.mark.parametrize(
    ("action", "house", "dice", "damage"),
    [
        ("Sword on Orc", {}, [HIT], 7),
        ("Sword on Orc", {}, [CRIT, 4], 19),
        ("Bolt on Orc", {}, [HIT], 5),
        ("Sword on Orc", {"block_divisor": 4}, [HIT], 3),
    ],
)
def test_a_block_halves_last_and_rounds_down(action, house, dice, damage):
    scene = duel({"mind": 5, "spells": BOLT}, house=house).change("Orc", stance="blocking")
    assert dealt(scene, *dice, action=action) == damage


@pytest.mark.parametrize(
    ("shelf", "armor", "house", "burns"),
    [
        ("weapon", 50, {}, True),
        ("weapon", 50, {"status_needs_damage": True}, False),
        ("weapon", 10, {"status_needs_damage": True}, True),
        ("spells", 50, {"status_needs_damage": True}, True),
    ],
)
def test_a_hit_for_nothing_still_inflicts(shelf, armor, house, burns):
    brand = {"name": "Brand", "power": 1, "damage": "physical"} | BURNING
    scene = duel({shelf: brand, "spd": 20}, {"armor": armor}, house=house)
    assert ("burn" in scene.do("Brand on Orc", HIT)["Orc"].statuses) == burns


def test_a_miss_or_a_fatal_hit_inflicts_nothing():
    orcs = [fighter("Orc", hp=15), fighter("Rat")]
    scene = Scene([fighter("Ann", spd=20, **sword(inflicts="burn"))], orcs)
    assert not scene.do("Sword on Orc", MISS).do("Sword on Orc", HIT)["Orc"].statuses


def test_an_area_rolls_against_each_with_the_tension_bonus_on_every_roll():
    blast = {"name": "Blast", "power": 0, "accuracy": 50, "target": "foes"}
    orcs = [fighter("Orc"), fighter("Rat"), fighter("Imp", magic_resist=9), fighter("Bat", hp=0)]
    scene = Scene([fighter("Ann", mind=99, spells=blast), fighter("Bob")], orcs)
    scene.change("Ann", tension=2).do("Blast", 19, 1, 10, 19, 2)
    assert [scene[name].hp for name in ("Bob", "Orc", "Rat", "Imp")] == [100, 78, 100, 94]
    assert scene["Ann"].charges == 32


def test_a_missing_die_is_asked_for_and_changes_nothing():
    scene = duel()
    before = scene.fight.to_json()
    with pytest.raises(DiceNeeded) as needed:
        scene.do("Sword on Orc", CRIT)
    assert (needed.value.who, needed.value.sides, needed.value.rolls) == ("ann", 20, [CRIT])
    assert scene.fight.to_json() == before
