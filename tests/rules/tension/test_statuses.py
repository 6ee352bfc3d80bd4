"""The seven statuses. Ann hexes the Orc, whose turn comes next."""

import pytest
from scenes import BOLT, HIT, MISS, SWORD, Scene, duel, fighter, hexing

DEGREES = ("light", "normal", "severe")


def hexed(status, degree, *dice, ann=None, orc=None, **keys):
    scene = duel({"spells": hexing(status, degree)} | (ann or {}), orc, **keys)
    return scene.do("Hex on Orc", HIT, *dice)


def degree_of(scene, status):
    affliction = scene["Orc"].statuses.get(status)
    return affliction and affliction.degree


def turns_afflicted(scene, status):
    """Counting the Orc's turn that is under way. Everyone holds."""
    turns = 0
    while status in scene["Orc"].statuses and turns < 9:
        turns += 1
        scene.wait_for("Orc")
    return turns


@pytest.mark.parametrize(
    ("faces", "degrees"),
    [
        (None, [None, "light", "normal", "severe"]),
        (["severe", "none", "light", "light"], ["severe", None, "light", "light"]),
    ],
)
def test_a_d4_gives_the_degree(faces, degrees):
    for face, degree in enumerate(degrees, 1):
        scene = duel({"weapon": SWORD | {"inflicts": {"status": "illusion", "d4": faces}}})
        assert degree_of(scene.do("Sword on Orc", HIT, face), "illusion") == degree


# Status, degree, the dice of the rules, and what they add.
REDUCTIONS = [
    ("stun", "light", [8], 0),
    ("stun", "normal", [8, 8, 8], 0),
    ("stun", "severe", [20, 20], 0),
    ("shock", "light", [6], 2),
    ("shock", "normal", [8, 8], 8),
    ("shock", "severe", [20, 6], 14),
    ("dim", "light", [10, 10], 0),
    ("dim", "normal", [20, 20], 5),
    ("dim", "severe", [20] * 5, 11),
]


@pytest.mark.parametrize(("status", "degree", "sides", "plus"), REDUCTIONS)
def test_what_each_degree_takes_off(status, degree, sides, plus):
    stat = {"stun": "spd", "shock": "dex", "dim": "mind"}[status]
    edge = {"stun": 14 - 11, "shock": 0, "dim": -3}[status]
    faces = list(range(2, 2 + len(sides)))
    orc = {stat: 90, "body": 11, "wis": 3}
    scene = hexed(status, degree, *faces, ann={"body": 14, "spd": 99}, orc=orc)
    assert scene.rolled[1:] == sides
    assert scene["Orc"].stats[stat] == 90 - (sum(faces) + plus + edge)


@pytest.mark.parametrize("status", ["stun", "shock", "dim", "burn", "poison"])
def test_each_degrees_dice_are_a_house_rule(status):
    house = {f"{status}_{degree}": f"1d{30 + at}" for at, degree in enumerate(DEGREES)}
    for at, degree in enumerate(DEGREES):
        assert hexed(status, degree, 1, house=house).rolled[1:] == [30 + at]


def test_no_stat_goes_below_0():
    assert hexed("shock", "severe", 20, 6)["Orc"].stats["dex"] == 0


@pytest.mark.parametrize(
    ("status", "orc", "dice", "takes"),
    [
        ("stun", {"body": 14}, [4], False),
        ("stun", {"body": 14}, [5], True),
        ("dim", {"wis": 12}, [6, 6], False),
        ("dim", {"wis": 12}, [6, 7], True),
        ("illusion", {"wis": 50}, [], False),
        ("illusion", {"wis": 49}, [], True),
    ],
)
def test_a_reduction_of_0_or_less_is_resisted(status, orc, dice, takes):
    assert (status in hexed(status, "light", *dice, orc=orc)["Orc"].statuses) == takes


@pytest.mark.parametrize(
    ("degree", "dice", "turns"), [("light", 1, 2), ("normal", 3, 3), ("severe", 2, 4)]
)
def test_stun_lasts_2_3_or_4_turns(degree, dice, turns):
    scene = hexed("stun", degree, *[1] * dice)
    assert turns_afflicted(scene, "stun") == turns
    assert scene["Orc"].stats["spd"] == 10
    longer = hexed("stun", degree, *[1] * dice, house={f"stun_turns_{degree}": 6})
    assert turns_afflicted(longer, "stun") == 6


def test_stun_counts_actions_where_that_is_faster():
    scene = duel({"spells": hexing("stun", "severe")}, {"spd": 40}).do("Hold")
    scene.do("Hex on Orc", HIT, 1, 1).do("Sword on Ann", MISS)
    assert scene["Orc"].statuses["stun"].turns == 4
    assert scene.do("Sword on Ann", MISS)["Orc"].statuses["stun"].turns == 2
    assert not scene.do("Hold").do("Tension").do("Block")["Orc"].statuses


def test_shock_is_on_at_once_and_flips_at_the_end_of_each_of_the_victims_turns():
    scene = hexed("shock", "light", 4)
    dex = [scene["Orc"].stats["dex"]]
    dex += [scene.do("Hold")["Orc"].stats["dex"] for _ in range(8)]
    assert dex == [4, 10, 10, 4, 4, 10, 10, 4, 4]


@pytest.mark.parametrize("status", ["burn", "poison"])
@pytest.mark.parametrize(
    ("degree", "sides", "plus"), [("light", 2, 0), ("normal", 4, 1), ("severe", 6, 2)]
)
def test_burn_and_poison_are_rolled_every_turn_past_all_defences(status, degree, sides, plus):
    scene = hexed(status, degree, 1, orc={"armor": 50, "magic_resist": 50})
    assert (scene.rolled[1:], scene["Orc"].hp) == ([sides], 100 - 1 - plus)
    for _ in range(6):
        scene.do("Block").do("Hold", sides)
    assert scene["Orc"].hp == 100 - 1 - plus - 6 * (sides + plus)


def test_dim_lowers_the_cap_and_charges_are_lost_for_good():
    spells = [BOLT | {"power": 40}, {"name": "Clear", "cures": "dim", "cost": 0}]
    scene = hexed("dim", "normal", 10, 15, orc={"mind": 30, "spells": spells})
    assert (scene["Orc"].stats["mind"], scene["Orc"].charges) == (10, 3)
    assert scene.do("Bolt on Ann", HIT)["Ann"].hp == 80
    orc = scene.do("Hold").do("Clear on Orc")["Orc"]
    assert (orc.stats["mind"], orc.charges) == (30, 2)


@pytest.mark.parametrize(
    ("degree", "wis", "house", "lost"),
    [
        ("light", 9, {}, 25),
        ("normal", 9, {}, 40),
        ("severe", 9, {}, 55),
        ("light", 10, {}, 20),
        ("severe", 39, {}, 40),
        ("light", 10, {"illusion_light": 50, "illusion_wis": 5}, 40),
        ("normal", 9, {"illusion_normal": 60}, 60),
        ("severe", 9, {"illusion_severe": 70}, 70),
    ],
)
def test_illusion_lowers_all_accuracy(degree, wis, house, lost):
    kit = {"wis": wis, "weapon": SWORD | {"crit": 0}, "spells": BOLT}
    scene = hexed("illusion", degree, orc=kit, house=house)
    for action, accuracy in (("Sword on Ann", 85), ("Bolt on Ann", 100)):
        misses = scene.outcomes(action, lambda view: view.fighters["ann"].hp)[100]
        assert 100 * (1 - misses) == accuracy - lost


@pytest.mark.parametrize(("status", "dice"), [("shock", [1]), ("dim", [9, 9]), ("illusion", [])])
def test_shock_dim_and_illusion_do_not_wear_off(status, dice):
    assert turns_afflicted(hexed(status, "light", *dice), status) == 9


@pytest.mark.parametrize(
    ("again", "dice", "expected"),
    [
        ("light", [], ("normal", 6, 2)),
        ("normal", [1, 1, 3], ("normal", 6, 3)),
        ("normal", [3, 3, 3], ("normal", 7, 3)),
        ("severe", [2, 2], ("severe", 6, 4)),
        ("severe", [1, 1], ("normal", 6, 2)),  # resisted, so nothing changes
    ],
)
def test_the_same_status_again(again, dice, expected):
    spells = [hexing("stun", "normal"), hexing("stun", again, "Again")]
    scene = duel({"spells": spells}, {"body": 12}).do("Hex on Orc", HIT, 2, 3, 3)
    scene.do("Hold").do("Again on Orc", HIT, *dice)
    stun = scene["Orc"].statuses["stun"]
    assert (stun.degree, stun.amount, stun.turns) == expected


def test_a_new_shock_starts_its_phase_afresh():
    scene = hexed("shock", "light", 4).do("Hold")
    assert scene["Orc"].stats["dex"] == 10
    assert scene.do("Hex on Orc", HIT, 1)["Orc"].stats["dex"] == 4


@pytest.mark.parametrize(
    ("defence", "degrees"),
    [
        ({"resists": "illusion"}, [None, "light", "normal"]),
        ({"resists": "mental"}, [None, "light", "normal"]),
        ({"resists": ["mental", "illusion"]}, [None, "light", "normal"]),
        ({"resists": "physical"}, ["light", "normal", "severe"]),
        ({"immune": "mental"}, [None, None, None]),
        ({"race": {"name": "Fey", "passives": {"name": "Sight", "immune": "all"}}}, [None] * 3),
    ],
)
def test_resisting_lowers_the_degree_by_one(defence, degrees):
    assert [degree_of(hexed("illusion", d, orc=defence), "illusion") for d in DEGREES] == degrees


def test_recovering_is_a_chance_at_the_end_of_each_of_its_turns():
    scene = hexed("illusion", "light", orc={"recovers": {"mental": 25}})
    assert degree_of(scene.do("Hold", 15), "illusion") == "light"
    assert degree_of(scene.do("Hold").do("Hold", 16), "illusion") is None


@pytest.mark.parametrize(
    ("cures", "left"),
    [
        ("burn", {"stun", "shock", "poison", "dim", "illusion", "charm"}),
        ("physical", {"dim", "illusion", "charm"}),
        ("mental", {"stun", "shock", "burn", "poison"}),
        ("all", set()),
    ],
)
def test_cures_go_by_status_or_group(cures, left):
    party = [fighter("Ann", spells={"name": "Cure", "cures": cures}), fighter("Bob", spd=9)]
    names = ("stun", "shock", "burn", "poison", "dim", "illusion", "charm")
    statuses = {name: {"degree": "light", "amount": 5} for name in names}
    scene = Scene(party, [fighter("Orc")]).change("Bob", statuses=statuses)
    assert scene.targets("Cure") == ["Bob"]
    assert set(scene.do("Cure on Bob")["Bob"].statuses) == left
