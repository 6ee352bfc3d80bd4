"""Ideas that a model wrote as forum players would, without sight of the manual.

Each either `lacks` something in the language, or is written out and does all that it says.
"""

import json
from functools import cache
from pathlib import Path

from homemade import BOLT, NO, YES, blow, hp, stacks, starts_with, trick, turns
from ruamel.yaml import YAML
from scenes import CRIT, HIT, MISS, SWORD, Scene, fighter

HERE = Path(__file__).parent
MEND = {"name": "Mend", "heals": 0, "cost": 2}


@cache
def written():
    return YAML(typ="safe").load(HERE / "written.yaml")


def idea(name, dice=(), **changes):
    keys = written()[name]

    def side(*names):
        return [fighter(n, **keys.get(n.lower(), {}) | changes.get(n.lower(), {})) for n in names]

    enemies = [*side("Orc", "Imp"), *(fighter(**one) for one in keys.get("others", ()))]
    house, statuses = keys.get("house"), keys.get("statuses", ())
    return Scene(side("Ann", "Bea"), enemies, dice, house=house, statuses=statuses)


def again(scene, rounds=1):
    for _ in range(rounds):
        scene.wait_for("Ann")
    return scene


def test_the_count():
    ideas = json.loads((HERE / "ideas.json").read_text("utf-8"))
    assert [one["name"] for one in ideas if "lacks" not in one] == list(written())
    assert (len(ideas), len(written())) == (40, 34)


def test_skewer():
    for face, other, after in ((HIT, MISS, [85, 93]), (MISS, HIT, [100, 100])):
        scene = idea("Skewer").do("Line Up on Imp").do("Skewer on Orc", face, other)
        assert hp(scene, "Orc", "Imp") == after
    assert again(scene, 2).targets("Skewer") == [] != again(scene).targets("Skewer")


def test_drowsy():
    scene = idea("Drowsy").do("Lull on Orc", HIT)
    assert (scene["Orc"].stats["accuracy"], stacks(scene, "Orc", "Asleep")) == (-10, 0)
    assert turns(scene.do("Lull on Orc", HIT), 11).count("Orc") == 1
    scene = again(idea("Drowsy").do("Lull on Orc", HIT).do("Lull on Orc", HIT))
    assert scene.do("Sword on Orc", HIT).do("Hold").actor == "Orc"


def test_lifebloom():
    scene = idea("Lifebloom", bea={"hp": 50}).do("Lifebloom on Bea")
    assert [again(scene)["Bea"].hp for _ in range(4)] == [52, 56, 64, 64]
    scene = idea("Lifebloom", bea={"hp": 50}, orc=trick({"dispel": True})).do("Lifebloom on Bea")
    assert scene.wait_for("Orc").do("Trick on Bea", HIT)["Bea"].hp == 60


def test_patient_hunter():
    scene, dealt = idea("Patient Hunter", orc={"max_hp": 999}), []
    for whom in [*["Orc"] * 7, "Imp", "Orc"]:
        before = scene[whom].hp
        dealt.append(
            (before - scene.do(f"Sword on {whom}", HIT)[whom].hp, scene["Ann"].stats["crit"])
        )
        again(scene)
    assert dealt == [(15 + more, 5 * more) for more in (0, 1, 2, 3, 4, 5, 5, 0, 0)]


def test_crystal_pylons():
    scene = idea("Crystal Pylons", ann={"body": 15}).do("Sword on Orc", HIT)
    assert again(scene).do("Sword on Imp 2", HIT)["Orc"].hp == 95
    assert again(scene).do("Sword on Orc", HIT)["Orc"].hp == 85
    assert (turns(again(scene), 3), scene["Imp 2"].hp) == (["Ann", "Bea", "Ann"], 20)


def test_ironroot_potion():
    stun = trick({"inflict": {"status": "stun", "degree": "severe"}})
    scene = idea("Ironroot Potion", ann={"spd": 11}, orc=stun).do("Ironroot on Ann").wait_for("Orc")
    ann = again(scene.do("Trick on Ann", HIT))["Ann"]
    assert (ann.stats["armor"], ann.stats["spd"], list(ann.statuses)) == (10, 5, ["Rooted"])
    assert "Evade" not in scene.menu and "Evade" in again(scene, 3).menu


def test_lightning_rod():
    scene = idea("Lightning Rod", ann={"charges": 0}, orc={"spells": [BOLT]}).do("Rod")
    scene.wait_for("Orc").do("Bolt on Bea", HIT).do("Sword on Bea", HIT)
    assert (hp(scene, "Ann", "Bea"), scene["Ann"].charges) == ([90, 85], 1)


def test_corrosion():
    scene = idea("Corrosion", orc={"armor": 5}).do("Acid on Orc", HIT, 3)
    assert [again(scene)["Orc"].stats["armor"] for _ in range(4)] == [3, 1, 0, 0]
    assert scene.fight.afterwards("enemies")["orc"].attribute("armor") == 5


def test_point_blank():
    scene = idea("Point Blank", ann={"weapon": SWORD | {"ranged": True}})
    again(scene.wait_for("Orc").do("Sword on Ann", HIT)).do("Sword on Orc", MISS)
    assert again(scene).do("Sword on Orc", MISS)["Orc"].hp == 81


def test_heat_gauge():
    scene = idea("Heat Gauge")
    for _ in range(3):
        again(scene.do("Sword on Orc", HIT))
    assert (scene["Orc"].hp, stacks(again(scene.do("Block")), "Ann", "Heat")) == (49, 1)
    for _ in range(3):
        again(scene.do("Sword on Orc", MISS))
    assert "Ann" not in turns(scene.do("Sword on Orc", MISS), 6)
    assert (scene.actor, scene["Ann"].hp, stacks(scene, "Ann", "Heat")) == ("Ann", 90, 0)


def test_guardians_oath():
    scene = idea("Guardian's Oath", bea={"hp": 20}).wait_for("Orc").do("Sword on Bea", HIT)
    assert hp(scene, "Ann", "Bea") == [96, 9]
    assert scene.do("Sword on Bea", HIT)["Ann"].stats["body"] == 16


def test_splitting_ooze():
    scene = idea(
        "Splitting Ooze", ann={"body": 0, "weapon": SWORD | {"power": 2}}, bea={"spells": [BOLT]}
    )
    scene.do("Sword on Orc", HIT).do("Bolt on Ooze 1", HIT)
    assert hp(scene, "Orc", "Ooze 1", "Ooze 2") == [49, 34, 0]
    for whom in ("Orc", "Orc", "Ooze 1", "Ooze 2", "Ooze 1"):
        again(scene).do(f"Sword on {whom}", HIT)
    assert hp(scene, "Orc", *(f"Ooze {n}" for n in range(1, 6))) == [10, 14, 10, 10, 16, 10]
    assert idea("Splitting Ooze", orc={"hp": 24}).do("Sword on Orc", HIT)["Ooze 1"].hp == 0


def test_frost_nova():
    scene = idea("Frost Nova").do("Nova", HIT, NO, HIT, YES)
    assert (hp(scene, "Orc", "Imp"), scene["Orc"].boosts) == ([86, 86], {})
    assert scene["Imp"].boosts == {"spd": (-6, 2)}


def test_borrowed_time():
    scene = idea("Borrowed Time").do("Borrow").do("Sword on Orc", HIT).do("Sword on Orc", HIT)
    assert (scene.actor, scene.do("Hold")["Ann"].held) == ("Ann", 0)
    assert turns(scene, 10).index("Ann") == 9


def test_bounty():
    scene = idea("Bounty", bea={"hp": 50}, orc={"hp": 5}).do("Bounty on Orc")
    assert (scene.do("Sword on Orc", HIT)["Bea"].hp, scene["Bea"].tension) == (65, 2)
    scene = idea("Bounty").do("Bounty on Orc")
    assert [again(scene)["Orc"].tension for _ in range(3)] == [0, 0, 2]


def test_thirsting_ring():
    scene = idea("Thirsting Ring", ann={"hp": 50, "body": 11}, bea={"items": "Potion"})
    assert scene.do("Sword on Orc", HIT).do("Potion on Ann")["Ann"].hp == 54


def test_stagger_bar():
    bow = {"weapon": SWORD | {"ranged": True}}
    scene = idea("Stagger Bar", bea=bow, orc={"max_hp": 999}).do("Sword on Orc", HIT)
    assert stacks(again(scene.do("Sword on Orc", HIT)), "Orc", "Poise") == 24
    for _ in range(2):
        again(scene.do("Sword on Orc", CRIT, 1))
    before = scene.do("Sword on Orc", HIT)["Orc"].hp
    assert before - scene.do("Sword on Orc", HIT)["Orc"].hp == 22
    assert (scene.actor, stacks(scene, "Orc", "Poise")) == ("Imp", 30)


def test_triage():
    def healer(charges):
        return idea("Triage", ann={"spells": [MEND], "hp": 30, "charges": charges}, bea={"hp": 29})

    assert [healer(3).do(f"Mend on {who}")["Ann"].charges for who in ("Ann", "Bea")] == [1, 2]
    assert healer(1).targets("Mend") == ["Bea"]


def test_discord():
    stun = {"name": "Stun", "inflicts": {"status": "stun", "degree": "light"}}
    scene = idea("Discord", orc={"spells": [stun]}).do("Sing").wait_for("Orc")
    assert not {"Tension", "Guard Imp"} & scene.menu.keys()
    assert scene.do("Stun on Ann", HIT, 1)["Orc"].charges == 1 and "Tension" in scene.menu
    scene = idea("Discord").do("Sing")
    assert ["Tension" in scene.wait_for("Orc").menu for _ in range(4)] == [False] * 3 + [True]


def test_substitution():
    scene = idea("Substitution").wait_for("Orc").do("Sword on Ann").do("Substitution", 2)
    assert again(scene).do("Sword on Orc", 14, 1)["Orc"].hp == 68 and scene["Ann"].hp == 100
    assert again(scene).do("Sword on Orc", 14)["Orc"].hp == 53


def test_the_kings_decree():
    scene = idea("The King's Decree", dice=[4]).do("Sword on Orc", MISS).do("Evade")
    assert hp(scene.do("Hold").do("Hold", 1).do("Sword on Orc", MISS), "Ann", "Bea") == [88, 88]


def test_enrage_timer():
    scene = again(idea("Enrage Timer"), 3)
    dealt = [
        scene["Bea"].hp - again(scene).wait_for("Orc").do("Sword on Bea", HIT)["Bea"].hp
        for _ in range(3)
    ]
    assert dealt == [15, 18, 21]


def test_equalize():
    scene = idea("Equalize", ann={"hp": 10}, bea={"max_hp": 301}).do("Equalize")
    assert hp(scene, "Ann", "Bea") == [100, 155]


def test_venom_stacks():
    scene = idea("Venom Stacks")
    for _ in range(3):
        again(scene.do("Sword on Orc", HIT))
    orc = scene.do("Sword on Orc", HIT)["Orc"]
    assert (orc.hp, list(orc.statuses)) == (24, ["poison"])
    scene = idea("Venom Stacks").do("Sword on Orc", HIT)
    assert [stacks(again(scene), "Orc", "Venom") for _ in range(2)] == [1, 0]


def test_shield_wall():
    scene = idea("Shield Wall")
    armor = [scene.do(one)["Ann"].stats["armor"] for one in ("Block", "Evade", "Hold", "Hold")]
    assert armor == [0, 6, 6, 0]


def test_full_moon_fury():
    scene = again(idea("Full Moon Fury", ann={"hp": 50}).wait_for("Orc").do("Sword on Ann", HIT))
    assert (scene["Ann"].hp, scene["Ann"].stats["spd"], scene.targets("Potion")) == (45, 16, [])
    assert scene.do("Claws on Orc", HIT)["Orc"].hp == 77


def test_precise_cut():
    blind = starts_with({"modify": {"accuracy": -80}})
    for face in (MISS, CRIT):
        assert idea("Precise Cut", ann=blind).do("Precise Cut on Orc", face)["Orc"].hp == 88


def test_tension_release():
    for tension, left in ((5, ["Bleed"]), (6, [])):
        bleeding = starts_with({"inflict": {"name": "Bleed", "forbids": "cast"}}) | {"hp": 50}
        ann = (
            idea("Tension Release", ann=bleeding)
            .change("Ann", tension=tension)
            .do("Release")["Ann"]
        )
        assert (ann.hp, ann.tension, list(ann.statuses)) == (50 + 4 * tension, 0, left)


def test_brood_egg():
    def stung(**changes):
        return idea("Brood Egg", **changes).wait_for("Orc").do("Sting on Bea", HIT)

    scene = again(stung())
    assert [hp(again(scene), "Bea", "Wasp 1") for _ in range(3)] == [[90, 0], [90, 0], [75, 12]]
    cure = {"items": [{"name": "Antidote", "cures": "poison"}]}
    assert not again(stung(ann=cure)).do("Antidote on Bea")["Bea"].statuses
    assert not stung(imp=blow(element="fire")).do("Blow on Bea", HIT)["Bea"].statuses


def test_underdog():
    for imps, times in ((1, 0), (3, 2), (9, 4)):
        scene = idea("Underdog", imp={"count": imps})
        assert scene["Ann"].stats["armor"] == times
        assert round(100 * scene.fight.preview(scene.menu["Sword on Orc"]).chance) == min(
            85 + 5 * times, 100
        )


def test_spellthief():
    def robbed(*gifts):
        orc = starts_with(*gifts, {"modify": {"dex": -1}})
        return idea("Spellthief", orc=orc).do("Spellthief on Orc")["Ann"]

    ann = robbed({"inflict": {"name": "Luck", "group": "good", "turns": 5, "rolls": "best"}})
    assert (ann.charges, "Luck" in ann.statuses, robbed().charges) == (1, True, 2)
    assert ann.statuses["Luck"].turns == 5
    ann = robbed({"modify": {"armor": 3, "turns": 5}})
    assert (ann.charges, ann.boosts) == (1, {"armor": (3, 5)})


def test_crumbling_bridge():
    scene = idea("Crumbling Bridge").wait_for("Imp").do("Hold", 2, 12).wait_for("Imp")
    scene.do("Hold", 1, 11)
    assert (hp(scene), list(scene.menu)) == ([92, 100, 100, 100], ["Hold", "Climb"])
    assert not stacks(scene.do("Climb"), "Ann", "Hanging")


def test_backwards_hour():
    scene = idea("Backwards Hour", ann={"spd": 13}, bea={"spd": 12}, orc={"spd": 11})
    scene.do("Backwards Hour")
    assert [again(scene).order[0] for _ in range(3)] == ["Imp", "Imp", "Ann"]


def test_zombie_curse():
    orc = {"hp": 50, "statuses": {"poison": "light"}, "items": [{"name": "Tonic", "heals": 7}]}
    scene = idea("Zombie Curse", orc=orc).do("Zombie on Orc", HIT).do("Hold", 2)
    assert scene.do("Tonic on Orc")["Orc"].hp == 43
