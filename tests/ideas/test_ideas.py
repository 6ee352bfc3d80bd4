"""Ideas that a model wrote as forum players would, without sight of the manual.

Each either `lacks` something in the language, or is written out and does all that it says.
"""

import json
from functools import cache
from pathlib import Path

from homemade import hp, stacks, turns
from ruamel.yaml import YAML
from scenes import HIT, MISS, SWORD, Scene, fighter

HERE = Path(__file__).parent


@cache
def written():
    return YAML(typ="safe").load(HERE / "written.yaml")


def idea(name, **changes):
    keys = written()[name]

    def side(*names):
        return [fighter(n, **keys.get(n.lower(), {}) | changes.get(n.lower(), {})) for n in names]

    counters = [{"name": one, "group": "good", "stacks": 100} for one in keys.get("counters", ())]
    enemies = [*side("Orc", "Imp"), *(fighter(**one) for one in keys.get("others", ()))]
    return Scene(side("Ann", "Bea"), enemies, statuses=[*counters, *keys.get("statuses", ())])


def again(scene, rounds=1):
    for _ in range(rounds):
        scene.wait_for("Ann")
    return scene


def test_the_count():
    ideas = json.loads((HERE / "ideas.json").read_text("utf-8"))
    assert [one["name"] for one in ideas if "lacks" not in one] == list(written())
    direct = [name for name, keys in written().items() if "counters" not in keys]
    assert (len(ideas), len(written()), len(direct)) == (40, 24, 7)


def test_frostbite():
    scene = again(idea("Frostbite").do("Ice on Orc", HIT)).do("Ice on Orc", HIT)
    assert [stacks(again(scene), "Orc", "Frostbite") for _ in range(3)] == [2, 1, 0]
    for _ in range(4):
        again(scene.do("Ice on Orc", HIT))
    assert turns(scene.do("Ice on Orc", HIT), 5).count("Orc") == 1
    assert stacks(scene, "Orc", "Frostbite") == 0


def test_shield_wall():
    scene = idea("Shield Wall").do("Shield Wall").wait_for("Imp").do("Sword on Bea", HIT)
    assert hp(scene.wait_for("Orc").do("Sword on Ann", HIT), "Ann", "Bea") == [85, 90]


def test_twin_kings():
    scene = idea("Twin Kings", orc={"hp": 5}).do("Sword on Orc", HIT)
    assert [again(scene)["Orc"].hp for _ in range(2)] == [0, 35]


def test_duelists_challenge():
    scene = idea("Duelist's Challenge").do("Challenge on Orc", HIT).do("Sword on Orc", HIT)
    scene.do("Sword on Bea", HIT).wait_for("Ann").do("Sword on Orc", HIT).wait_for("Orc")
    again(scene.do("Sword on Ann", HIT)).do("Sword on Imp", HIT)
    assert hp(again(scene).do("Sword on Imp", HIT)) == [80, 93, 65, 78]


def test_rewind():
    scene = idea("Rewind", bea={"max_hp": 300, "hp": 210}).wait_for("Orc").do("Sword on Bea", HIT)
    assert again(scene).do("Rewind on Bea")["Bea"].hp == 210


def test_molting():
    scene = idea("Molting", ann={"body": 67}).do("Sword on Orc", HIT)
    assert (scene["Orc"].hp, scene.do("Sword on Orc", HIT)["Orc"].hp) == (40, 40 - (15 - 4))


def test_patient_hunter():
    scene, dealt = idea("Patient Hunter", orc={"max_hp": 999}), []
    for whom, die in [*[("Orc", HIT)] * 6, ("Orc", MISS), *[("Orc", HIT)] * 2, ("Imp", HIT)]:
        before = scene[whom].hp
        dealt.append(before - again(scene.do(f"Sword on {whom}", die))[whom].hp)
    assert dealt == [15, 17, 19, 21, 23, 23, 0, 15, 17, 15]


def test_soul_tether():
    scene = idea("Soul Tether").do("Soul Tether on Imp", HIT).do("Link on Orc", HIT)
    assert hp(scene.do("Sword on Orc", HIT), "Orc", "Imp") == [85, 94]
    assert hp(again(scene, 2).do("Sword on Imp", HIT), "Orc", "Imp") == [79, 79]
    assert hp(again(scene).do("Sword on Imp", HIT), "Orc", "Imp") == [79, 64]


def test_healing_totem():
    scene = idea("Healing Totem", ann={"hp": 50}, bea={"hp": 52}).do("Plant")
    seen = [hp(again(scene), "Ann", "Bea") for _ in range(5)]
    assert seen == [[55, 52], [55, 57], [60, 57], [60, 62], [60, 62]]


def test_death_sentence():
    scene = idea("Death Sentence").do("Sentence on Orc", HIT)
    assert [again(scene)["Orc"].hp for _ in range(4)] == [100, 100, 100, 0]
    for start, end in ((80, 100), (79, 0)):
        scene = idea("Death Sentence", orc={"hp": start}).do("Sentence on Orc", HIT)
        assert again(scene.wait_for("Imp").do("Flask on Orc"), 4)["Orc"].hp == end


def test_sun_and_moon_stance():
    twice = {"hp": 50, "spd": 25}
    scene = idea("Sun and Moon Stance", ann=twice).do("Sword on Orc", HIT)
    assert (scene.actor, "Switch" in scene.menu) == ("Ann", False)
    assert hp(again(scene).do("Switch").do("Sword on Imp", HIT)) == [52, 100, 89, 81]
    assert stacks(again(scene).do("Switch"), "Ann", "Moon") == 1 - stacks(scene, "Ann", "Sun") == 1


def test_overflowing_grace():
    def healed():
        weak = {"weapon": SWORD | {"power": -5}}
        return idea("Overflowing Grace", bea={"hp": 97}, orc=weak).do("Mend on Bea").wait_for("Orc")

    assert healed().do("Sword on Bea", HIT).do("Sword on Bea", HIT)["Bea"].hp == 100 - (5 + 15 - 7)
    assert healed().wait_for("Orc").do("Sword on Bea", HIT)["Bea"].hp == 95


def test_oil_flask():
    scene = idea("Oil Flask").do("Oil Flask on Imp", HIT).do("Torch on Imp", HIT)
    assert (scene["Imp"].hp, list(scene["Imp"].statuses)) == (80, ["burn"])


def test_steal_the_moment():
    for mine, theirs, after in ((6, 2, [8, 0]), (3, 5, [6, 2]), (9, 4, [10, 1])):
        scene = idea("Steal the Moment").change("Ann", tension=mine).change("Orc", tension=theirs)
        scene.do("Steal on Orc", 4)
        assert [scene["Ann"].tension, scene["Orc"].tension] == after


def test_prismatic_shell():
    scene = idea("Prismatic Shell")
    uses = ("Sword", "Sword", "Bolt", "Bolt", "Both")
    assert [again(scene.do(f"{one} on Orc", HIT))["Orc"].hp for one in uses] == [
        100,
        85,
        70,
        70,
        63,
    ]


def test_bide():
    scene = idea("Bide").do("Bide on Imp").do("Hold").do("Sword on Ann", HIT).do("Hold")
    assert hp(scene.do("Hold").do("Hold").do("Sword on Ann", HIT, HIT)) == [70, 100, 100, 55]


def test_six_shooter():
    scene = idea("Six-Shooter")
    for _ in range(4):
        again(scene.do("Gun on Orc", MISS))
    again(scene.do("Fan on Orc", 10, 11))
    assert (scene["Orc"].hp, scene.targets("Gun"), scene.targets("Fan")) == (92, [], [])
    assert again(scene.do("Reload")).targets("Gun") == ["Orc", "Imp"]


def test_thick_skull():
    assert not idea("Thick Skull").do("Tap on Orc", HIT)["Orc"].statuses
    assert idea("Thick Skull").do("Bash on Orc", HIT, 1).rolled == [20, 8]


def test_rising_tide():
    scene = idea("Rising Tide", orc={"spd": 7}, imp={"spd": 7})
    assert [again(scene, 2).order[0] for _ in range(2)] == ["Ann", "Orc"]
    assert [again(scene)["Ann"].hp for _ in range(5)] == [100, 100, 100, 96, 92]


def test_crossfire():
    scene = idea("Crossfire").do("Wait").do("Sword on Imp", HIT, HIT)
    assert scene["Imp"].hp == 100 - 15 - 19
    scene = again(idea("Crossfire").do("Wait")).do("Hold").do("Sword on Imp", HIT)
    assert scene["Imp"].hp == 85


def test_pain_deferred():
    scene = idea("Pain Deferred", ann={"body": 15}).do("Sword on Orc", HIT)
    assert [scene["Orc"].hp, *(again(scene)["Orc"].hp for _ in range(3))] == [90, 85, 80, 80]


def test_hive_queen():
    scene = idea("Hive Queen", orc={"hp": 38}).do("Sword on Orc", HIT).do("Hold")
    assert (scene["Orc"].hp, scene.do("Eat on Imp 1")["Orc"].hp) == (29, 44)
    assert again(scene).do("Sword on Orc", HIT)["Orc"].hp == 44 - 12
    assert again(scene, 2).do("Sword on Orc", HIT)["Orc"].hp == 32 - 6


def test_even_the_scales():
    scene = idea("Even the Scales", ann={"hp": 10}, bea={"max_hp": 301}).do("Even")
    assert hp(scene, "Ann", "Bea") == [100, 155]


def test_phoenix_egg():
    scene = idea("Phoenix Egg", orc={"hp": 5, "armor": 5}).do("Sword on Orc", HIT)
    assert [again(scene)["Orc"].hp for _ in range(2)] == [15, 15]
    assert hp(scene.do("Hold").do("Hold").do("Hold", HIT, HIT)) == [92, 92, 50, 100]
    scene = idea("Phoenix Egg", orc={"hp": 5, "armor": 5}).do("Sword on Orc", HIT)
    assert scene.do("Sword on Orc", HIT)["Orc"].presence == "down"
