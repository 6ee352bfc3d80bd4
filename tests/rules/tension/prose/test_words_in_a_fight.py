"""Words that no one key says are built of triggers and counters, and must play as they read."""

from scenes import HIT, MISS, Scene, duel, fighter

from foecraft.rules.registry import RULESETS


def read(words, shelf):
    (line,) = RULESETS["tension"].read_words(f"Art: {words}", shelf)
    return line.entry.as_data()


def test_a_bonus_for_the_next_two_attacks_ends_with_the_second():
    scene = duel({"skills": [read("+5 damage on my next two attacks", "skills")]}).do("Art")
    for die in (MISS, HIT, HIT):
        scene.wait_for("Ann").do("Sword on Orc", die)
    assert scene["Orc"].hp == 100 - 20 - 15


def test_a_crossbow_cannot_fire_until_it_is_reloaded():
    bow = read("5/85/10. Have to spend an action reloading after each shot.", "weapons")
    scene = duel({"weapon": bow}).do("Art on Orc", MISS).wait_for("Ann")
    assert "Art on Orc" not in scene.menu
    assert "Art on Orc" in scene.do("Reload").wait_for("Ann").menu


def test_more_max_hp_is_there_from_the_start():
    ann = duel({"passives": [read("+10 max HP", "passives")]})["Ann"]
    assert (ann.hp, ann.max_hp) == (110, 110)


def test_a_healers_bonus_goes_to_whomever_it_heals():
    hands = read("My healing spells restore an additional 3 HP", "passives")
    ann = fighter("Ann", hp=50, passives=[hands], spells=[{"name": "Mend", "heals": 2}])
    scene = Scene([ann, fighter("Bo", hp=50)], [fighter("Orc")])
    scene.do("Mend on Bo").wait_for("Ann").do("Mend on Ann")
    assert (scene["Ann"].hp, scene["Bo"].hp) == (50 + 10 + 2 + 3,) * 2


def test_a_revival_with_so_many_hp():
    ann = fighter("Ann", items=[read("Brings a downed friend back at 7 HP", "items")])
    scene = Scene([ann, fighter("Bo", hp=0)], [fighter("Orc")]).do("Art on Bo")
    assert scene["Bo"].hp == 7


def test_the_next_attack_at_its_user_misses_and_no_later_one():
    scene = duel({"spells": [read("The next attack against me misses", "spells")]}).do("Art")
    scene.do("Sword on Ann").wait_for("Orc").do("Sword on Ann", HIT)
    assert scene["Ann"].hp == 85


def test_invisibility_runs_out():
    scene = duel({"spells": [read("I turn invisible for 1 turn", "spells")]}).do("Art")
    assert "Sword on Ann" not in scene.menu
    assert "Sword on Ann" in scene.wait_for("Ann").wait_for("Orc").menu


def test_a_creature_has_the_numbers_and_the_time_that_it_is_given():
    call = read("Calls a wolf (20 HP, 9 SPD, bites for 8) for 1 turn", "spells")
    scene = duel({"spells": [call]}).do("Art").wait_for("Wolf")
    assert scene["Wolf"].hp == 20
    scene.do("Attack on Orc", HIT)
    assert (scene["Orc"].hp, scene.wait_for("Orc").targets("Sword")) == (92, ["Ann"])


def test_magic_damage_of_a_trigger_meets_magic_resist():
    gift = read("When I go down, deal 9 magic damage to each enemy", "passives")
    scene = duel({"hp": 5, "passives": [gift]}, {"magic_resist": 4})
    assert scene.wait_for("Orc").do("Sword on Ann", HIT, HIT)["Orc"].hp == 100 - (9 - 4)
