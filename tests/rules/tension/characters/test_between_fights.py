from fractions import Fraction

import pytest

from foecraft.rules.errors import InputError
from foecraft.rules.seeds import Chance
from foecraft.rules.tension.abilities import Gear, Item, Weapon
from foecraft.rules.tension.characters import advancement, creation, experience, feats, recovery
from foecraft.rules.tension.combatant import TensionCombatant
from foecraft.rules.tension.house import STANDARD, TensionRules
from foecraft.rules.tension.passives import CharacterClass, Proficiency, Race
from foecraft.rules.tension.words import STATS


def hero(stats=(), **keys):
    stats = dict.fromkeys(STATS, 10) | dict(stats)
    return TensionCombatant.model_validate({"name": "Hero", "stats": stats, **keys})


class Loaded(Chance):
    def __init__(self, sides, *faces):
        self.sides, self.faces = sides, list(faces)

    def roll(self, sides):
        assert sides == self.sides
        return self.faces.pop(0)


def test_a_die_shows_every_face_and_no_other():
    chance = Chance(1)
    assert {chance.roll(20) for _ in range(500)} == set(range(1, 21))


def test_six_d20_are_assigned_by_priority():
    rolls = creation.roll_stats(Loaded(20, 3, 17, 9, 20, 1, 12))
    assigned = creation.assign_rolls(rolls, ["wis", "spd"])
    assert assigned == {"wis": 20, "spd": 17, "body": 12, "mind": 9, "dex": 3, "cha": 1}


def test_low_rolls_are_raised_before_the_race_adds_its_modifiers():
    race = Race(name="Stonekin", modifiers={"body": 2, "spd": -3, "armor": 4, "magic_resist": 1})
    rolls = dict.fromkeys(STATS, 1) | {"wis": 9}
    new = creation.create_character("Gra", rolls, race, CharacterClass(name="Fighter"))
    assert dict(new.stats) == {"body": 12, "mind": 10, "dex": 8, "wis": 9, "spd": 5, "cha": 8}
    assert (new.armor, new.magic_resist, new.funds, new.level) == (4, 1, 200, 1)


@pytest.mark.parametrize("roll", [0, 21])
def test_an_impossible_roll_is_refused(roll):
    with pytest.raises(InputError, match="cannot be rolled on a d20"):
        creation.create_character(
            "Gra", dict.fromkeys(STATS, roll), Race(name="A"), CharacterClass(name="B")
        )


@pytest.mark.parametrize(
    ("cha", "paid"), [(0, 250), (1, 250), (2, 248), (9, 240), (59, 178), (60, 175), (99, 175)]
)
def test_cha_takes_one_percent_off_for_every_two_up_to_thirty(cha, paid):
    assert creation.price(Gear(name="Mail", price=250), cha) == paid


def test_shopping():
    buyer = hero({"cha": 20}, funds=200)  # 10% off
    salve = Item(name="Salve", heals=1, price=10, weight=2, uses=2)
    axe, knife = Weapon(name="Axe", price=50, weight=9), Weapon(name="Knife", price=10)
    for ware in (axe, knife, Gear(name="Mail", price=100, weight=40, armor=3), salve, salve):
        buyer = creation.buy(buyer, ware)
    assert buyer.funds == 200 - 45 - 9 - 90 - 18 - 18
    assert (buyer.weapon, buyer.spare_weapons) == (axe, (knife,))
    assert [item.uses for item in buyer.items] == [4]
    assert (buyer.load(), buyer.capacity(STANDARD), buyer.attribute("armor")) == (57, 50, 3)
    assert feats.feat_score(buyer, "spd") == 5
    with pytest.raises(InputError, match="Axe costs 45, and Hero has 20"):
        creation.buy(buyer, axe)


def test_new_armor_replaces_the_old_and_does_not_add_to_it():
    buyer = hero(funds=999, gear=["Leather Armor", "Buckler", "Ring of Mending"])
    buyer = buyer.changed(spent={"Ring's Mending": 1})
    for name in ("Chain Mail", "Warding Amulet"):
        buyer = creation.buy(buyer, Gear.named(name))
    assert (buyer.attribute("armor"), buyer.attribute("magic_resist")) == (11 + 1, 4 + 3)
    assert [piece.name for piece in buyer.spare_gear] == ["Leather Armor", "Ring of Mending"]
    with pytest.raises(InputError, match="wears Buckler already"):
        creation.buy(buyer, Gear.named("Buckler"))


def test_finding_wares():
    assert creation.find_ware("potion x3").uses == 3
    assert isinstance(creation.find_ware("CHAIN MAIL"), Gear)
    with pytest.raises(InputError, match="Did you mean 'Longsword'"):
        creation.find_ware("longswrd")


@pytest.mark.parametrize(
    ("above", "rank", "earned"),
    [
        *[(above, "F", (0, 0)) for above in (-29, -20)],
        *[(above, "E", (2, 1)) for above in (-19, -15)],
        *[(above, "D", (5, 2)) for above in (-14, -10)],
        *[(above, "C", (10, 3)) for above in (-9, -5)],
        *[(above, "B", (20, 5)) for above in (-4, 0, 4)],
        *[(above, "A", (40, 10)) for above in (5, 9)],
        *[(above, "S", (80, 20)) for above in (10, 50)],
    ],
)
def test_each_threat_rank_and_its_reward(above, rank, earned):
    assert experience.award_for([hero(level=30)], [hero(level=30 + above)]) == (*earned, (rank,))


@pytest.mark.parametrize(("level", "rank"), [(5, "C"), (6, "B"), (15, "B"), (16, "A")])
def test_a_fractional_difference_rounds_toward_zero(level, rank):
    assert experience.threat_rank(level, [10, 11]) == rank


def test_every_enemy_counts_and_the_award_is_not_shared_out():
    party = [hero(level=1, count=3), hero(level=9, experience=190)]  # level 3 on average
    award = experience.award_for(party, [hero(level=2, count=2), hero(level=8)])
    assert award == (80, 20, ("B", "B", "A"))
    richer = experience.receive(party[1], award)
    assert (richer.experience, richer.skill_experience, richer.level) == (270, 20, 9)


def test_levels_cost_200_and_the_rest_carries_over():
    assert advancement.level_up(hero(experience=199), Loaded(2)) == hero(experience=199)
    dice = Loaded(2, 1, 1, 1, 2, 2, 2, 2, 1, 1, 1, 2, 2)
    grown = advancement.level_up(hero(experience=430), dice)
    assert (grown.level, grown.experience, grown.points, dice.faces) == (3, 30, 10, [])
    assert list(dict(grown.stats).values()) == [12, 13, 14, 13, 12, 14]


def test_points_raise_stats_one_for_one():
    grown = advancement.raise_stats(hero(points=5), {"body": 3, "cha": 1})
    assert (grown.stats.body, grown.stats.cha, grown.points) == (13, 11, 1)
    with pytest.raises(InputError, match="takes 2 points, and Hero has 1"):
        advancement.raise_stats(grown, {"dex": 2})
    with pytest.raises(InputError, match="taken back"):
        advancement.raise_stats(grown, {"dex": 2, "cha": -2})


def test_proficiency_costs():
    assert [advancement.proficiency_cost(n) for n in range(1, 8)] == [1, 1, 2, 2, 3, 3, 4]


def test_skill_experience_is_spent_first_and_each_level_grants_something():
    sword, student = Proficiency.named("L. Sword"), hero(skill_experience=79, points=2)
    seen = []
    for _ in range(3):
        student = advancement.advance_proficiency(student, sword)
        granted = len(student.all_passives()) + len(student.all_skills())
        seen.append((student.skill_experience, student.points, granted))
    assert seen == [(59, 2, 1), (39, 2, 2), (19, 1, 3)]
    with pytest.raises(InputError, match="costs 2, and Hero has 1"):
        advancement.advance_proficiency(student, sword)


def test_six_proficiencies_at_most_and_no_level_past_the_last():
    student = hero(points=99, proficiencies=[{"name": f"Craft {n}"} for n in range(6)])
    with pytest.raises(InputError, match="at most 6"):
        advancement.advance_proficiency(student, Proficiency(name="Cooking"))
    further = advancement.advance_proficiency(student, Proficiency(name="craft 3"))
    assert [known.level for known in further.proficiencies] == [1, 1, 1, 2, 1, 1]
    master = hero(points=99, proficiencies={"name": "Axe", "level": 6})
    with pytest.raises(InputError, match="no level above 6"):
        advancement.advance_proficiency(master, Proficiency.named("Axe"))


@pytest.mark.parametrize(
    ("grade", "total"),
    [
        *[("simple", 15), ("easy", 22), ("average", 30), ("trained", 38)],
        *[("challenging", 47), ("heroic", 56), ("legendary", 64), ("godly", 75)],
    ],
)
def test_each_grade_is_reached_by_an_equal_total(grade, total):
    assert feats.feat_result(total - 10, 10).grades[-1] == grade
    assert grade not in feats.feat_result(total - 10, 9).grades
    chances = [feats.feat_chances(total - short)[grade] for short in (21, 20, 11, 2, 1)]
    assert chances == [0, Fraction(1, 20), Fraction(1, 2), Fraction(19, 20), 1]


def test_a_passive_adds_to_feats_of_its_stat_only():
    climber = hero({"body": 14}, passives={"name": "Climber", "feats": {"body": 3}})
    assert [feats.feat_score(climber, stat) for stat in ("body", "dex")] == [17, 10]


def test_rest_brings_back_all_but_items_and_leaves_poison():
    weary = hero(
        hp=3,
        charges=0,
        skills="Cleave",
        items=["Potion x3", "Antidote"],
        spent={"cleave": 1, "Potion": 2, "Antidote": 1},
        statuses={"poison": "light", "burn": "severe"},
    )
    fresh = hero(skills="Cleave", items="Potion")
    assert recovery.rest(weary) == fresh.changed(statuses=weary.statuses)
    assert recovery.rest(weary, TensionRules(rest_cures=True)) == fresh
    assert recovery.cure(weary, ["burn"]) == weary.changed(statuses={"poison": "light"})
    assert recovery.cure(weary) == weary.changed(statuses={})
