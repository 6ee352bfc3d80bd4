"""Previews of home-made strikes, against icepool and against every face of the dice."""

import pytest
from homemade import blow, four, hp_of, rite, traits, trick
from icepool import d
from scenes import Scene, duel, fighter


def preview(scene, label):
    return scene.fight.preview(scene.menu[label])


@pytest.mark.parametrize(
    ("hits", "hp", "shield", "percent", "blocks"),
    [
        (3, 40, 0, 100, False),
        (2, 100, 20, 150, False),
        (10, 90, 7, 75, True),
        (1, 30, 5, 200, True),
    ],
)
def test_hits_multipliers_and_a_shield(hits, hp, shield, percent, blocks):
    flurry = {"name": "Flurry", "power": 3, "accuracy": 70, "crit": 15, "hits": hits}
    oily = {"name": "Oily", "takes": {"melee": percent}}
    scene = duel({"skills": flurry}, {"passives": oily, "armor": 4, "hp": hp})
    scene.change("Orc", shield=shield, stance="blocking" if blocks else "none")
    one = d(20).map(lambda face: (9 + d(20)) * 2 if face > 17 else 9 if face > 6 else 0)
    total = hits @ (one * percent // 100 // (2 if blocks else 1))
    odds = preview(scene, "Flurry on Orc")
    assert odds.chance == pytest.approx(1 - 0.3**hits)
    assert odds.damage == pytest.approx(float((total - shield).clip(0, hp).mean()))
    assert odds.drops == pytest.approx(float(total.probability(">=", hp + shield)))


def test_a_spell_that_would_be_reflected_does_nothing_to_its_target():
    spell = {"name": "Bolt", "power": 4, "inflicts": "burn"}
    odds = preview(
        duel({"spells": spell}, {"passives": {"name": "Mirror", "reflects": "spell"}}),
        "Bolt on Orc",
    )
    assert (odds.chance, odds.damage) == (0, 0)
    assert odds.statuses == (("orc", "burn", 0, "reflects the spell"),)


@pytest.mark.parametrize(
    ("keys", "orc"),
    [
        ({"inflicts": "poison"}, {}),
        ({"inflicts": "poison"}, {"resists": "physical"}),
        ({"inflicts": {"status": "stun", "d4": ["none", "light", "light", "light"]}}, {"body": 14}),
        ({"inflicts": "Sleep"}, {"resists": "mental"}),
        ({"inflicts": "Sleep", "power": 0, "crit": 10}, {"hp": 30}),
        ({"on_hit": {"inflict": "Sleep", "chance": 35}, "target": "foe"}, {}),
        ({"on_hit": {"inflict": "Sleep", "if": "damage >= 14"}, "power": "1d6"}, {"hp": 16}),
        ({"on_hit": {"inflict": "Sleep", "if": "target.hp < 50%"}, "power": "1d6"}, {"hp": 62}),
        ({"on_hit": {"inflict": "Sleep", "if": "action.crit"}, "power": 0, "crit": 20}, {"hp": 40}),
        ({"inflicts": {"status": "Sleep", "stacks": "1d4 - 1"}}, {}),
    ],
)
def test_the_chance_that_a_status_takes_hold_is_that_of_the_dice(keys, orc):
    # With two actions Ann is still acting afterwards, so nothing else is rolled.
    scene = duel({"skills": {"name": "Hex", "accuracy": 60} | keys, "spd": 20}, orc)
    chances = scene.outcomes("Hex on Orc", lambda view: bool(view.fighters["orc"].statuses))
    (status,) = preview(scene, "Hex on Orc").statuses
    assert status.chance == pytest.approx(float(chances[True]))


def test_each_hit_has_its_own_chance_to_inflict():
    skill = {"name": "Hex", "accuracy": 60, "hits": 3, "inflicts": "poison"}
    (status,) = preview(duel({"skills": skill}), "Hex on Orc").statuses
    assert status.chance == pytest.approx(1 - (1 - 0.6 * 0.75) ** 3)


def test_an_area_gives_the_number_that_it_drops_and_says_who_is_immune():
    spells = [{"name": "Nova", "power": 9, "accuracy": 70, "target": "foes"}]
    spells += [{"name": "Hush", "accuracy": 60, "inflicts": "charm"}]
    enemies = [fighter("Rat", hp=5, count=3), fighter("Bones", immune="mental")]
    scene = Scene([fighter("Ann", spells=spells)], enemies)
    assert preview(scene, "Nova").drops == pytest.approx(3 * 0.7)
    assert preview(scene, "Hush on Bones").statuses == (("bones", "charm", 0, "immune"),)


def test_healing_by_an_amount():
    tonic = {"name": "Tonic", "target": "self", "on_hit": {"heal": "25% of self.max_hp"}}
    assert preview(duel({"items": tonic, "hp": 10}), "Tonic").healing == 25
    assert preview(duel({"items": tonic, "hp": 90}), "Tonic").healing == 10


def agrees(odds, damage, hp):
    assert odds.damage == pytest.approx(float(damage.clip(0, hp).mean()))
    assert odds.drops == pytest.approx(float(damage.probability(">=", hp)))


@pytest.mark.parametrize(
    ("power", "dice"),
    [
        ("6d6", 6 @ d(6)),
        ("2d8 - 1d4 + self.level", (2 @ d(8) - d(4) + 1).clip(0, None)),
        ("1d4 * 1d6", d(4) * d(6)),
        ("max(1d20, 1d20) / 2", d(20).highest(2) // 2),
        ("40d6", 40 @ d(6)),
    ],
)
def test_dice_as_power(power, dice):
    scene = duel(blow(power=power, accuracy=70, crit=15, hits=2), {"armor": 18, "hp": 60})
    over = (dice - 8).clip(0, None)
    one = d(20).map(lambda face: (over + d(20)) * 2 if face > 17 else over if face > 6 else 0)
    agrees(preview(scene, "Blow on Orc"), 2 @ one, 60)


@pytest.mark.parametrize("halves", [False, True])
def test_a_save(halves):
    save = {"stat": "dex", "against": "20 + 1d6", "halves": halves}
    scene = duel(blow(power="4d6", stat="none", save=save, deals={"all": 150}), {"hp": 20})
    saved, full = d(20) + 10 >= 20 + d(6), 4 @ d(6) * 3 // 2
    odds = preview(scene, "Blow on Orc")
    agrees(odds, saved.if_else(full // 2 * halves, full), 20)
    assert odds.chance == pytest.approx(float(saved.probability(False)))


@pytest.mark.parametrize(
    ("rolls", "die"), [("best", d(100).highest(2)), ("worst", d(100).lowest(2)), (None, d(100))]
)
def test_a_d100_rolled_twice(rolls, die):
    scene = duel(blow(accuracy=63, crit=12) | traits({"rolls": rolls}), {"hp": 50})
    damage = die.map(lambda face: (15 + d(20)) * 2 if face > 88 else 15 if face > 37 else 0)
    agrees(preview(scene, "Blow on Orc"), damage, 50)


def test_a_rolled_number_of_hits():
    scene = duel(blow(hits="1d4 - 1", accuracy=50), {"hp": 40})
    hits = (d(4) - 1) @ (d(2) - 1)
    odds = preview(scene, "Blow on Orc")
    agrees(odds, hits * 15, 40)
    assert odds.chance == pytest.approx(float(hits.probability(">", 0)))


JAB = {"name": "Jab", "power": 0, "accuracy": 50}


@pytest.mark.parametrize(
    "ann",
    [
        trick({"hurt": 30}),
        blow(on_hit=[{"hurt": "1d4", "chance": 50}, {"heal": "50% of damage", "to": "self"}]),
        blow(power="1d6", on_hit=[{"hurt": "target.hp", "if": "target.hp < 15%"}]),
        blow(accuracy=50, hits=2, on_hit=[{"hurt": 4}]),
        blow(accuracy=50, on_use=[{"hurt": "1d4 + damage", "to": "target"}, {"heal": 3}]),
        blow(accuracy=50, on_hit=[{"hurt": "damage - 1d4", "to": "random foe"}]),
        blow(on_hit=[{"heal": 9, "to": "self", "if": "target.down"}], power="1d20"),
        trick({"one_of": [[{"hurt": 30}], [], [{"hurt": 5}, {"one_of": [[{"hurt": 22}], []]}]]}),
        trick({"strike": JAB}),
        blow(power="target.hp / 3", stat="none", accuracy=50, hits=2),
        blow(power="target.lost_hp / 5", stat="none", hits=2),
        blow(power=0, target="foes", hits="target.hp / 14"),
        trick({"set": {"hp": "target.hp / 1d4"}}, {"hurt": 9}),
        trick({"add": {"hp": "-10 * 1d4"}}, {"add": {"hp": "1d20"}, "to": "self"}),
        rite({"hurt": "1d4 * 8", "to": "foes"}, {"heal": "1d12"}),
        {
            "skills": {
                "name": "Mend",
                "target": "self",
                "heals": "1d6 - 5",
                "on_hit": {"heal": "1d4"},
            }
        },
    ],
)
def test_an_abilitys_own_effects_count_as_every_face_of_the_dice_says(ann):
    scene = four(ann | {"hp": 88, "spd": 20}, orc={"hp": 27}, imp={"hp": 12})
    label = list(scene.menu)[3]
    outcomes = scene.outcomes(label, hp_of("Ann", "Orc", "Imp")).items()
    odds = preview(scene, label)
    assert odds.damage == pytest.approx(float(sum(p * (39 - hp[1] - hp[2]) for hp, p in outcomes)))
    assert odds.healing == pytest.approx(float(sum(p * (hp[0] - 88) for hp, p in outcomes)))
    assert odds.drops == pytest.approx(float(sum(p * hp.count(0) for hp, p in outcomes)))


def test_hits_are_worked_out_for_the_chosen_target_alone():
    volley = blow(max_targets=2, hits="target.level", accuracy=50, inflicts="Sleep")
    odds = preview(four(volley, imp={"level": 2}), "Blow on Imp")
    assert (odds.damage, [one.chance for one in odds.statuses]) == (30, [0.75, 0.75])


def test_a_weapon_skill_is_previewed_with_the_weapon_in_hand():
    axe = {"name": "Axe", "power": 20, "accuracy": 50}
    scene = duel({"skills": {"name": "Cut", "with": "weapon"}, "spare_weapons": axe, "spd": 20})
    assert preview(scene.do("Change to Axe"), "Cut on Orc")[:2] == pytest.approx((0.5, 15))
