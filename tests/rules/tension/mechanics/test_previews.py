"""Previews of home-made strikes, against icepool and against every face of the dice."""

import pytest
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
