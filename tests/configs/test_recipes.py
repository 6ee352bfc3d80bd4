"""Each recipe does what it says. Ann has it, and faces the Orc and the Imp with Bea."""

import re
from fractions import Fraction
from pathlib import Path

import pytest
from homemade import BOLT, NO, YES, four, hit_chance, hp, hp_of, stacks, starts_with, turns
from ruamel.yaml import YAML
from scenes import HIT, MISS, SWORD, Scene

from foecraft.rules import InputError, load_encounter
from foecraft.rules.lint import lint_encounter
from foecraft.rules.recipes import recipes

RECIPES = {recipe.name: recipe for recipe in recipes("tension")}
PSY = {recipe.name: recipe for recipe in recipes("psy")}
CHECKS = {}
CASTER = {"spells": [BOLT]}
HURT = {"hp": 50}


def checks(name):
    return lambda check: CHECKS.setdefault(name, check)


def psy_four(**keys):
    def side(*names):
        return [{"name": n, "physical": 3, "mental": 3} | keys.get(n.lower(), {}) for n in names]

    return Scene(side("Ann", "Bea"), side("Orc", "Imp"), ruleset="psy")


def cooked(name, owner="Ann", dice=(), **keys):
    plain = (psy_four if name in PSY else four)(**keys).fight.setup.encounter
    side, index = {"Ann": ("party", 0), "Orc": ("enemies", 0), "Imp": ("enemies", 1)}[owner]
    data = (RECIPES | PSY)[name].added_to(plain, side, index).as_data()
    del data["format"]
    return Scene(dice=dice, house=data.pop("house_rules", None), **data)


def struck(scene, *dice):
    """The Orc strikes Ann."""
    return scene.wait_for("Orc").do("Sword on Ann", *dice)


@pytest.mark.parametrize("name", RECIPES | PSY)
def test_a_recipe_does_what_it_says(name):
    CHECKS[name](lambda owner="Ann", **keys: cooked(name, owner, **keys))


def test_only_the_latecomer_draws_a_warning():
    base = load_encounter("mirror-2v2")
    warned = [
        name for name, one in RECIPES.items() if lint_encounter(one.added_to(base, "enemies", 1))
    ]
    assert warned == ["Latecomer"]
    base = load_encounter("psy-skirmish")
    assert not any(lint_encounter(one.added_to(base, "enemies", 1)) for one in PSY.values())


def test_a_recipe_keeps_other_house_rules_and_works_with_any_name():
    base = load_encounter("duel").with_house_rules({"max_rounds": 7}).as_data()
    base["party"][0]["name"] = "Salt or Pepper (the 2nd)"
    base = load_encounter(base)
    for name in ("Rolled initiative", "Escort", "Lone ambusher"):
        base = RECIPES[name].added_to(base, "party", 0)
    assert (base.house_rules.max_rounds, base.house_rules.order_once) == (7, True)
    assert base.goals[0].condition == '"Salt or Pepper (the 2nd)".down'


def test_adding_a_recipe_keeps_what_was_there_and_adds_it_once():
    drain, base = RECIPES["Life drain"], four(CASTER).fight.setup.encounter
    twice = drain.added_to(drain.added_to(base, "party", 0), "party", 0)
    assert [spell.name for spell in twice.party[0].spells] == ["Bolt", "Leech"]
    assert (drain.shelf, drain.entry["power"], RECIPES["Escort"].entry) == ("spells", 4, None)


def test_a_recipe_that_does_not_fit_is_refused():
    full = four({"spells": [BOLT | {"name": f"Bolt {n}"} for n in range(15)]}).fight.setup.encounter
    with pytest.raises(InputError, match="limit"):
        RECIPES["Life drain"].added_to(full, "party", 0)


def test_the_cookbook_names_every_recipe_and_shows_some_as_they_are():
    page = (Path(__file__).parents[2] / "docs/cookbook.md").read_text("utf-8")
    shown = re.findall(r"(?ms)^# ([^.\n]+)\. (.*?)\n(.*?)(?=^#|^```)", page)
    assert len(shown) > 15
    for name, summary, keys in shown:
        one = (RECIPES | PSY)[name]
        assert (summary, YAML(typ="safe").load(keys)) == (
            one.summary,
            one.combatant | one.encounter,
        )
    assert [
        name for name in RECIPES | PSY if name.lower() not in " ".join(page.lower().split())
    ] == []


@checks("Power attack")
def _(scene):
    assert hit_chance(scene(), "Heavy Swing on Orc", "Orc") == Fraction(65, 100)
    assert scene().do("Heavy Swing on Orc", HIT)["Orc"].hp == 100 - 22


@checks("Flurry")
def _(scene):
    assert scene().do("Flurry on Orc", 2, HIT, MISS, HIT)["Orc"].hp == 100 - 2 * 7


@checks("Flaming blade")
def _(scene):
    oily = {"passives": [{"name": "Oily", "takes": {"fire": 200}}], "armor": 2, "magic_resist": 9}
    after = scene(ann={"mind": 30}, orc=oily).do("Flame Blade on Orc", HIT, 1, 3)
    assert after["Orc"].hp == 100 - 2 * (15 + 4 - 2)


@checks("Off-hand jab")
def _(scene):
    after = scene().do("Jab on Orc", HIT)
    assert (after.actor, after.targets("Jab")) == ("Ann", [])
    assert after.do("Sword on Orc", HIT)["Orc"].hp == 100 - 4 - 15


@checks("Sneak attack")
def _(scene):
    assert scene().do("Sneak Attack on Orc", HIT, 1, 2, 3)["Orc"].hp == 100 - 21
    late = scene("Imp", bea={"dex": 9, "spd": 11}, ann={"spd": 12}).wait_for("Imp")
    assert late.targets("Sneak Attack") == ["Bea"]


@checks("Staggering blow")
def _(scene):
    slow = {"skills": [{"name": "Slam", "power": 5, "windup": 1}], "armor": 9}
    after = scene(orc=slow).wait_for("Orc").do("Slam on Ann").wait_for("Ann")
    after.do("Stagger on Orc", HIT).do("Sword on Orc", HIT)
    assert (after.actor, hp(after, "Ann", "Orc")) == ("Orc", [100, 100 - 6 - 10])


@checks("Deep wound")
def _(scene):
    assert stacks(scene().do("Gash on Orc", HIT, 2), "Orc", "Bleed") == 2


@checks("Breath weapon")
def _(scene):
    after = scene(orc={"armor": 9}).do("Fire Breath", 15, *[3] * 6, 16, *[3] * 6)
    assert hp(after, "Orc", "Imp") == [82, 91]
    for face, back in ((67, False), (68, True)):
        after.do("Hold").do("Hold").do("Hold", face)
        assert ("Fire Breath" in after.menu) == back
        after.do("Hold")


@checks("Holding spell")
def _(scene):
    assert stacks(scene().do("Hold Fast on Orc", 12), "Orc", "Held") == 0
    for face, left in ((11, 1), (12, 0)):
        after = scene().do("Hold Fast on Orc", 11).do("Hold", face)
        assert (after.actor, stacks(after, "Orc", "Held")) == ("Imp", left)
    after = scene(ann={"hp": 5}).do("Hold Fast on Orc", 1).do("Hold", 1).do("Sword on Ann", HIT)
    assert stacks(after, "Orc", "Held") == 0


@checks("Swallowing")
def _(scene):
    assert stacks(scene(orc={"body": 20}).do("Swallow on Orc", 18), "Orc", "Swallowed") == 0
    after = scene(orc={"body": 20}).do("Swallow on Orc", 17)
    assert after.targets("Sword") == ["Imp"]
    assert after.wait_for("Ann").targets("Swallow") == []


@checks("Desperation")
def _(scene):
    left = [scene(ann={"hp": now}).do("Last Gasp on Orc", 13)["Orc"].hp for now in (100, 79, 10)]
    assert left == [90, 80, 70]
    assert scene().do("Last Gasp on Orc", 12)["Orc"].hp == 100


@checks("Wild magic")
def _(scene):
    def fate(view):
        return *map(str.lower, view.fighters["orc"].statuses), view.fighters["orc"].hp == 88

    odds = scene().outcomes("Chaos Bolt on Orc", fate, HIT)
    assert odds == dict.fromkeys([("sleep", True), ("blind", True), (False,)], Fraction(1, 3))


@checks("Rolled HP")
def _(scene):
    after = scene("Imp", imp={"count": 2}, dice=(1, 1, 1, 1, 8, 8, 8, 7))
    assert hp(after, "Imp 1", "Imp 2") == [16, 43]


@checks("Refusing to fall")
def _(scene):
    after = struck(scene(ann={"hp": 15}), HIT)
    assert (after["Ann"].hp, after.do("Sword on Ann", HIT)["Ann"].hp) == (1, 0)


@checks("Absorbing an element")
def _(scene):
    for element, left in (("fire", 65), ("water", 35)):
        orc = {"weapon": SWORD | {"element": element}}
        assert struck(scene(ann=HURT, orc=orc), HIT)["Ann"].hp == left


@checks("Damage cap")
def _(scene):
    assert [struck(scene(ann={"armor": armor}), HIT)["Ann"].hp for armor in (0, 8)] == [90, 93]


@checks("Sharing a blow")
def _(scene):
    assert hp(scene().wait_for("Orc").do("Sword on Bea", HIT), "Ann", "Bea") == [93, 92]


@checks("Deflecting arrows")
def _(scene):
    archer = {"weapon": SWORD | {"ranged": True}}
    assert struck(scene(orc=archer), 68)["Ann"].hp == 100
    assert struck(scene(orc=archer), 67, HIT)["Ann"].hp == struck(scene(), HIT)["Ann"].hp == 85


@checks("First strike")
def _(scene):
    after = struck(scene(orc={"hp": 15}), HIT).do("Sword on Ann", HIT, HIT)
    assert hp(after) == [85, 100, 0, 85]
    assert after.wait_for("Imp").do("Sword on Ann", MISS)["Imp"].hp == 85


@checks("Festering wound")
def _(scene):
    flask = {"items": [{"name": "Flask", "heals": 21}]} | HURT
    after = scene(orc=flask).do("Foul Cut on Orc", HIT).do("Hold").do("Flask on Orc")
    assert after["Orc"].hp == 50 - 15 + 10


@checks("Paralysis")
def _(scene):
    after = scene().do("Numbing Spark on Orc", HIT)
    lost = after.outcomes("Hold", lambda view: view.actor)
    assert lost == {"imp": Fraction(1, 4), "orc": Fraction(3, 4)}


@checks("Second wind")
def _(scene):
    after = scene(ann=HURT).do("Second Wind", 7)
    assert (after.actor, after["Ann"].hp) == ("Ann", 67)
    assert "Second Wind" not in after.wait_for("Ann").menu


@checks("Extra turn")
def _(scene):
    assert turns(scene().do("Rally on Bea"), 3) == ["Bea", "Bea", "Orc"]


@checks("Leap")
def _(scene):
    after = scene()
    assert after.targets("Dive") == []
    assert after.do("Leap").wait_for("Orc").targets("Sword") == ["Bea"]
    after.wait_for("Ann").do("Dive on Orc", HIT).wait_for("Orc")
    assert (after["Orc"].hp, after.targets("Sword")) == (70, ["Ann", "Bea"])


@checks("Clear mind")
def _(scene):
    curses = [{"name": name, "cost": 0, "inflicts": name} for name in ("Sleep", "Blind")]
    after = scene(orc={"spells": curses}, imp={"spells": curses}).do("Clarity on Bea").do("Hold")
    after.do("Sleep on Bea", HIT).do("Blind on Bea", HIT, 2)
    assert [stacks(after, "Bea", name) for name in ("Sleep", "Blind", "Lucid")] == [0, 0, 1]


@checks("Reckless")
def _(scene):
    after = scene().do("Sword on Orc", MISS, HIT)
    assert hp(struck(after, HIT, MISS), "Ann", "Orc") == [85, 85]


@checks("Rolled initiative")
def _(scene):
    after = scene(bea={"dex": 20}, dice=(5, 1, 20, 8))
    assert turns(after, 8) == ["Orc", "Bea", "Imp", "Ann"] * 2


INJURY, SCRATCH = 5, 6
"""Faces of the d20 to dodge in Psy, at medium difficulty."""


@checks("Binding")
def _(scene):
    after = scene().do("Bind on Orc", 11, SCRATCH).do("Pass")
    assert (after.actor, after["Orc"].hp) == ("Imp", 9)


@checks("Mind attack")
def _(scene):
    after = scene(ann={"mental": 4}, orc={"mental": 1}).do("Dread on Orc", 10, 10)
    assert after["Orc"].hp == 6


@checks("Trump card")
def _(scene):
    after = scene().do("Overload on Orc", 6, INJURY).wait_for("Ann")
    assert (after["Orc"].hp, after.targets("Overload")) == (6, [])


@checks("Healing touch")
def _(scene):
    assert scene(bea={"injuries": 2}).do("Mend on Bea", 9)["Bea"].hp == 6


@checks("Barrier")
def _(scene):
    after = scene().do("Ward on Bea", 9).do("Pass").do("Strength on Bea", 11, INJURY)
    assert (after["Bea"].hp, after.do("Strength on Bea", 11, INJURY)["Bea"].hp) == (9, 6)


@checks("Reinforcements")
def _(scene):
    after = scene("Imp")
    assert [after.wait_for("Ann")["Imp"].standing for _ in range(3)] == [False, False, True]
    assert scene("Imp", orc={"injuries": 2}).do("Strength on Orc", 11, INJURY)["Imp"].standing


@checks("First blood")
def _(scene):
    ends = [scene("Orc").do("Strength on Orc", 11, die).fight.outcome for die in (SCRATCH, INJURY)]
    assert ends == [None, "party"]


@checks("Outnumbered")
def _(scene):
    after = scene(orc={"injuries": 2}).do("Strength on Orc", 11, INJURY).wait_for("Ann")
    assert after.do("Pass").do("Pass").fight.outcome is None
    assert after.do("Pass").fight.outcome == "party"


@checks("Life drain")
def _(scene):
    assert hp(scene(ann=HURT).do("Leech on Orc", HIT), "Ann", "Orc") == [57, 86]


@checks("Double attack")
def _(scene):
    after = scene().do("Twin Slash on Orc", HIT, HIT)
    assert after["Orc"].hp == 80
    assert [bool(after.wait_for("Ann").targets("Twin Slash")) for _ in range(2)] == [False, True]


@checks("Chain lightning")
def _(scene):
    after = scene(imp={"count": 3}).do("Chain Lightning on Orc", HIT, HIT, HIT)
    assert hp(after, "Orc", "Imp 1", "Imp 2", "Imp 3") == [88, 88, 88, 100]


@checks("Recoil")
def _(scene):
    assert hp(scene().do("Reckless Charge on Orc", HIT), "Ann", "Orc") == [92, 76]


@checks("Execution")
def _(scene):
    before = scene(imp={"hp": 32})
    assert before.targets("Execute") == ["Imp"]
    assert before.do("Execute on Imp", HIT)["Imp"].hp == 4


@checks("Armor piercing")
def _(scene):
    assert scene(orc={"armor": 50, "magic_resist": 50}).do("Force Dart on Orc", HIT)["Orc"].hp == 88


@checks("A share of HP")
def _(scene):
    assert scene(orc={"hp": 80}).do("Gravity on Orc", HIT)["Orc"].hp == 60


@checks("Splash")
def _(scene):
    assert hp(scene().do("Acid Burst on Orc", HIT)) == [100, 100, 85, 97]


@checks("Strike and power up")
def _(scene):
    after = struck(scene().do("Rage Strike on Orc", HIT), HIT).wait_for("Ann")
    assert hp(after.do("Sword on Imp", HIT)) == [85, 100, 88, 80]


@checks("Dispel")
def _(scene):
    gifts = starts_with({"shield": 9}, {"modify": {"armor": 5}}, {"inflict": "Focused"})
    after = scene(orc=gifts).do("Dispel on Orc", HIT)
    assert (after["Orc"].shield, after["Orc"].boosts, stacks(after, "Orc", "Focused")) == (0, {}, 0)


@checks("Theft")
def _(scene):
    assert scene(orc={"items": ["Potion x2"]}).do("Mug on Orc", HIT)["Orc"].uses == {"Potion": 1}


@checks("Hit and hide")
def _(scene):
    assert scene().do("Shadow Stab on Orc", MISS).do("Hold").targets("Sword") == ["Bea"]


@checks("Sleep")
def _(scene):
    assert turns(scene().do("Slumber on Orc", HIT), 8).index("Orc") == 7
    assert scene().do("Slumber on Orc", HIT).do("Sword on Orc", HIT).actor == "Orc"


@checks("Silence")
def _(scene):
    after = scene(orc=CASTER).do("Hush on Orc", HIT)
    assert [bool(after.wait_for("Orc").targets("Bolt")) for _ in range(3)] == [False, False, True]


@checks("Taunt")
def _(scene):
    after = scene().do("Challenge", HIT, MISS).wait_for("Orc")
    assert (after.targets("Sword"), after.do("Hold").targets("Sword")) == (["Ann"], ["Ann", "Bea"])


@checks("Bleeding")
def _(scene):
    after = scene()
    for _ in range(4):
        after.do("Lacerate on Orc", HIT).wait_for("Ann")
    assert after["Orc"].hp == 100 - 4 * 12 - (2 + 4 + 6 + 6)


@checks("A chance to freeze")
def _(scene):
    assert scene().outcomes(
        "Ice Shard on Orc", lambda view: bool(view.fighters["orc"].statuses), HIT
    )[True] == Fraction(1, 4)
    assert turns(scene().do("Ice Shard on Orc", HIT, YES), 5) == ["Bea", "Imp", "Ann", "Bea", "Orc"]


@checks("Hunter's mark")
def _(scene):
    assert scene().do("Mark Prey on Orc", HIT).do("Sword on Orc", HIT)["Orc"].hp == 78


@checks("A status of your own")
def _(scene):
    assert hp(scene(ann=HURT).do("Leech Seed on Orc", HIT).wait_for("Orc"), "Ann", "Orc") == [
        54,
        96,
    ]


@checks("Healing over time")
def _(scene):
    after = scene(bea=HURT).do("Renew on Bea")
    assert [after["Bea"].hp, *(after.wait_for("Bea")["Bea"].hp for _ in range(3))] == [
        55,
        60,
        65,
        65,
    ]


@checks("Shield")
def _(scene):
    assert struck(scene(ann={"wis": 12}).do("Ward on Ann"), HIT)["Ann"].hp == 97


@checks("Percentage heal")
def _(scene):
    assert scene(bea={"hp": 5, "max_hp": 200}).do("Mend on Bea")["Bea"].hp == 55


@checks("Extra action")
def _(scene):
    after = scene().do("Quicken on Bea")
    assert [
        after.view.actions_left,
        *(after.wait_for("Bea").view.actions_left for _ in range(2)),
    ] == [2, 2, 1]


@checks("Spell reflection")
def _(scene):
    after = scene(orc=CASTER).do("Mirror Ward on Bea").wait_for("Orc").do("Bolt on Bea", HIT)
    assert hp(after) == [100, 100, 85, 100]


@checks("Charging up")
def _(scene):
    after = scene().do("Focus").wait_for("Ann").do("Sword on Orc", HIT).wait_for("Ann")
    assert hp(after.do("Sword on Imp", HIT), "Orc", "Imp") == [70, 85]


@checks("Blood magic")
def _(scene):
    ann = scene(ann={"charges": 0}).do("Blood Price")["Ann"]
    assert (ann.hp, ann.charges, "Blood Price" in scene(ann={"hp": 8}).menu) == (92, 2, False)


@checks("Parry")
def _(scene):
    assert struck(scene()).do("Parry", 2)["Ann"].hp == 100
    assert struck(scene(orc={"weapon": SWORD | {"ranged": True}}), HIT)["Ann"].hp == 85


@checks("Weakness and immunity")
def _(scene):
    for element, left in (("fire", 70), ("water", 100), ("earth", 85)):
        assert struck(scene(orc={"weapon": SWORD | {"element": element}}), HIT)["Ann"].hp == left


@checks("Bane")
def _(scene):
    assert scene(orc={"tags": "undead"}).do("Sword on Orc", HIT)["Orc"].hp == 78
    assert scene().do("Sword on Orc", HIT)["Orc"].hp == 85


@checks("Thorns")
def _(scene):
    assert struck(scene(), HIT, 3)["Orc"].hp == 97
    assert struck(scene(orc={"weapon": SWORD | {"ranged": True}}), HIT)["Orc"].hp == 100


@checks("Counterattack")
def _(scene):
    odds = scene().wait_for("Orc").outcomes("Sword on Ann", hp_of("Orc"), HIT)
    assert odds[90] == Fraction(1, 2) * Fraction(9, 10)


@checks("Regeneration")
def _(scene):
    assert scene(ann=HURT)["Ann"].hp == 60
    burning = HURT | {"statuses": {"burn": "light"}}
    assert scene("Orc", orc=burning).do("Hold").do("Hold", 1)["Orc"].hp == 49


@checks("Last stand")
def _(scene):
    assert [scene(ann={"hp": left}).do("Sword on Orc", HIT)["Orc"].hp for left in (50, 49)] == [
        85,
        78,
    ]


@checks("Leader's aura")
def _(scene):
    assert hp(scene().do("Sword on Orc", HIT).do("Sword on Imp", HIT), "Orc", "Imp") == [85, 82]


@checks("Spell focus")
def _(scene):
    assert scene(ann=CASTER).do("Bolt on Orc", HIT)["Orc"].hp == 100 - 15 - 2
    assert scene(ann=CASTER).do("Sword on Orc", HIT)["Orc"].hp == 100 - 15


@checks("Vengeance")
def _(scene):
    assert scene(bea={"hp": 5}).wait_for("Orc").do("Sword on Bea", HIT)["Ann"].tension == 5


@checks("Feeding on a kill")
def _(scene):
    assert scene(ann=HURT, orc={"hp": 5}).do("Sword on Orc", HIT)["Ann"].hp == 60


@checks("Death blast")
def _(scene):
    assert hp(struck(scene(ann={"hp": 5}), HIT, 1, 2, 3, 4)) == [0, 100, 97, 93]


@checks("Cheating death")
def _(scene):
    after = struck(scene(ann={"hp": 5, "max_hp": 20}), HIT)
    assert (after["Ann"].hp, after.do("Sword on Ann", HIT)["Ann"].presence) == (10, "down")


@checks("Keen nose")
def _(scene):
    for face, seen in ((YES, ["Ann", "Bea"]), (NO, ["Bea"])):
        assert (
            scene("Orc", ann={"invisible": True}).do("Hold").do("Hold", face).targets("Sword")
            == seen
        )


@checks("Mana burn")
def _(scene):
    assert scene(orc=CASTER).wait_for("Orc").do("Bolt on Ann", HIT)["Orc"].charges == 1


@checks("Running away")
def _(scene):
    assert [scene(ann={"hp": left})["Ann"].presence for left in (25, 24)] == ["standing", "fled"]


@checks("Combo points")
def _(scene):
    after = scene().do("Sword on Imp", HIT).wait_for("Ann").do("Sword on Imp", HIT).wait_for("Ann")
    assert after.do("Finisher on Orc", HIT)["Orc"].hp == 100 - 21
    assert after.wait_for("Ann").targets("Finisher") == []


@checks("Tide of battle")
def _(scene):
    after = scene().do("Sword on Orc", MISS).wait_for("Ann").do("Sword on Orc", HIT)
    assert (after["Orc"].hp, stacks(after, "Ann", "Tide")) == (86, 0)


@checks("Avenger")
def _(scene):
    assert scene(bea={"hp": 0}).do("Sword on Orc", HIT)["Orc"].hp == 83


@checks("Time bomb")
def _(scene):
    after = scene().do("Rune on Orc", HIT).wait_for("Ann")
    assert hp(after, "Orc", "Imp") == [100, 100]
    assert hp(after.wait_for("Ann"), "Orc", "Imp") == [80, 95]


@checks("Counterspell")
def _(scene):
    after = scene(orc=CASTER).wait_for("Orc").do("Bolt on Bea").do("Counterspell", 2)
    assert (after["Bea"].hp, after.actor) == (100, "Imp")


@checks("Confusion")
def _(scene):
    after = scene().do("Confuse on Orc", HIT).wait_for("Orc").do("Sword on Ann", YES, 2, HIT)
    assert hp(after) == [100, 100, 100, 85]


@checks("Spell echo")
def _(scene):
    assert scene(ann=CASTER).do("Bolt on Orc", HIT, HIT)["Orc"].hp == 100 - 15 - 7


@checks("Mimic")
def _(scene):
    after = scene(orc=CASTER).wait_for("Orc").do("Bolt on Bea", HIT).wait_for("Ann")
    assert after.do("Mimic on Orc", HIT, HIT)["Orc"].hp == 85


@checks("Cheaper spells")
def _(scene):
    after = scene(ann={"spells": [BOLT | {"cost": 2, "element": "fire"}]})
    assert after["Ann"].charges - after.do("Bolt on Orc", HIT)["Ann"].charges == 1


@checks("Disable")
def _(scene):
    after = struck(scene(), MISS).wait_for("Ann").do("Disable on Orc", HIT)
    assert (turns(after, 2), after.actor, after.targets("Sword")) == (["Bea", "Imp"], "Orc", [])


@checks("Flight")
def _(scene):
    assert scene().targets("Sword") == [] and scene().wait_for("Orc").targets("Sword") == ["Bea"]
    assert scene(ann=HURT).wait_for("Orc").targets("Sword") == ["Ann", "Bea"]


@checks("Smoke")
def _(scene):
    after = scene(orc={"skills": [{"name": "Dart", "power": 5, "ranged": True}], "dex": 1})
    assert hit_chance(after.wait_for("Orc"), "Dart on Ann", "Ann") == Fraction(70, 100)
    assert hit_chance(after, "Sword on Ann", "Ann") == Fraction(85, 100)


@checks("Second chance")
def _(scene):
    after = scene().do("Sword on Imp", HIT).wait_for("Ann").do("Sword on Orc", MISS, HIT)
    assert after.wait_for("Ann").do("Sword on Orc", MISS)["Orc"].hp == 85


@checks("True sight")
def _(scene):
    after = scene(imp={"invisible": True}, orc={"cover": 50})
    assert after.targets("Single Out") == ["Orc"]
    after.do("Single Out on Orc").wait_for("Orc").do("Evade").wait_for("Ann")
    outcomes = after.outcomes("Sword on Orc", hp_of("Orc"))
    preview = after.fight.preview(after.menu["Sword on Orc"])
    assert (100 in outcomes, outcomes[85], preview.chance) == (False, Fraction(9, 10), 1)
    mean = sum((100 - left) * chance for left, chance in outcomes.items())
    assert preview.damage == pytest.approx(float(mean))
    assert after.do("Hold").do("Sword on Orc", MISS)["Orc"].hp == 100


@checks("Lesser cure")
def _(scene):
    after = scene(bea=starts_with({"inflict": ["Blind", "Silence"]})).do("Soothe on Bea", 2)
    assert list(after["Bea"].statuses) == ["Blind"]


@checks("Triage")
def _(scene):
    assert hp(scene(ann={"hp": 80}, bea=HURT).wait_for("Ann"), "Ann", "Bea") == [80, 60]


@checks("Meteor shower")
def _(scene):
    after = scene().change("Orc", tension=2).change("Imp", tension=2)
    after.do("Meteors", 2, 1, 2, 2, 2, 3)
    assert (hp(after, "Orc", "Imp"), after["Orc"].tension, after["Imp"].tension) == (
        [100, 94],
        2,
        1,
    )


@checks("Contagion")
def _(scene):
    after = scene(imp=starts_with({"inflict": {"name": "Rot", "turns": 2, "forbids": "cast"}}))
    after.do("Contagion on Imp", HIT)
    assert [after[name].statuses["Rot"].turns for name in ("Orc", "Imp")] == [3, 3]


@checks("Wind-up")
def _(scene):
    after = scene().do("Avalanche").do("Hold").do("Hold")
    assert (hp(after), hp(after.do("Hold", HIT, HIT))) == ([100] * 4, [100, 100, 78, 78])


@checks("Second form")
def _(scene):
    ann = struck(scene(ann={"hp": 60}), HIT).view.fighters["ann"]
    assert (ann.hp, ann.weapon) == (45, "Claws")
    assert struck(scene(), HIT).view.fighters["ann"].weapon == "Sword"


@checks("Second life")
def _(scene):
    ann = struck(scene(ann={"hp": 5}), HIT).view.fighters["ann"]
    assert (ann.hp, ann.max_hp, ann.weapon) == (36, 36, "Spear")


@checks("Boss actions")
def _(scene):
    assert scene().view.actions_left == 2


@checks("Enrage timer")
def _(scene):
    after = scene().wait_for("Ann").wait_for("Ann").wait_for("Ann").do("Sword on Orc", HIT)
    assert hp(after.wait_for("Ann").do("Sword on Imp", HIT), "Orc", "Imp") == [85, 70]


@checks("Shielded by minions")
def _(scene):
    assert [struck(scene(bea={"hp": left}), HIT)["Ann"].hp for left in (1, 0)] == [97, 85]


@checks("Lair action")
def _(scene):
    odds = scene().wait_for("Imp").outcomes("Hold", hp_of("Orc", "Imp"))
    assert odds == dict.fromkeys([(94, 100), (100, 94)], Fraction(1, 2))


@checks("Calling for help")
def _(scene):
    after = struck(scene(ann={"hp": 70}), HIT)
    assert (after["Wolf"].standing, after.do("Sword on Ann", HIT)["Wolf"].standing) == (False, True)


@checks("Latecomer")
def _(scene):
    after = scene("Imp").wait_for("Ann")
    assert (after["Imp"].standing, after.wait_for("Ann")["Imp"].standing) == (False, True)


@checks("Second wave")
def _(scene):
    after = scene("Imp", orc={"hp": 5})
    assert (after.targets("Sword"), after.do("Sword on Orc", HIT).targets("Sword")) == (
        ["Orc"],
        ["Imp"],
    )


@checks("Escort")
def _(scene):
    assert struck(scene(ann={"hp": 5}), HIT).fight.outcome == "enemies"


@checks("Slay the leader")
def _(scene):
    assert scene("Orc", orc={"hp": 5}).do("Sword on Orc", HIT).fight.outcome == "party"


def five_rounds(scene):
    turns(scene, 19)
    assert scene.fight.outcome is None
    return scene.do("Hold").fight.outcome


@checks("Hold out")
def _(scene):
    assert five_rounds(scene()) == "party"


@checks("Against the clock")
def _(scene):
    assert five_rounds(scene()) == "enemies"


@checks("Lone ambusher")
def _(scene):
    assert scene("Imp", ann={"spd": 15, "dex": 5}).order == ["Imp", "Bea", "Orc", "Ann"]
