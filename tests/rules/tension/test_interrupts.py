"""Interrupts: who is asked, in what order, and what comes of it."""

import pytest
from scenes import AIM, BOLT, COUNTER, CRIT, HIT, MISS, PATCH, SLIP, Scene, duel, fighter

WORKS, FAILS = 2, 1
SHIELD = SLIP | {"name": "Shield", "target": "ally"}


def ready(ann=None, orc=None, **keys):
    """Ann has two actions, and the Orc holds one."""
    return duel({"spd": 20} | (ann or {}), orc, **keys).do("Hold").do("Hold")


def asked(scene):
    """Everyone passes."""
    names = []
    while scene.view.reacting and not scene.happened("turn"):
        names.append(scene.actor)
        scene.fight.apply(scene.menu["Pass"])
    return names


@pytest.mark.parametrize(
    ("house", "sides", "least"), [({}, 4, 2), ({"interrupt_die": 6, "interrupt_on": 5}, 6, 5)]
)
def test_it_works_on_2_to_4_and_spends_the_action_either_way(house, sides, least):
    for face in range(1, sides + 1):
        scene = ready(orc={"skills": SLIP}, house=house).do("Sword on Orc")
        assert (scene.actor, list(scene.menu)) == ("Orc", ["Pass", "Slip"])
        scene.do("Slip", face, *([HIT] if face < least else []))
        assert scene.rolled[0] == sides
        assert (scene["Orc"].hp, scene["Orc"].held) == (85 if face < least else 100, 0)


def test_passing_keeps_the_action():
    scene = ready(orc={"skills": SLIP}).do("Sword on Orc").do("Pass", HIT)
    assert (scene["Orc"].hp, scene["Orc"].held) == (85, 1)


@pytest.mark.parametrize("last_turn", ["Block", "Tension"])
def test_nobody_without_an_unused_action_is_asked(last_turn):
    scene = duel({"skills": AIM}, {"skills": SLIP}).do("Tension").do(last_turn)
    assert not scene.do("Sword on Orc", MISS).view.reacting


def test_held_actions_are_unusable_at_speed_0():
    scene = ready(orc={"skills": SLIP}).change("Orc", boosts={"spd": {"amount": -10, "turns": 5}})
    assert scene.do("Sword on Orc", HIT)["Orc"].hp == 85


def test_the_attacker_pays_from_what_is_left_of_its_turn():
    scene = ready({"skills": AIM}).do("Sword on Orc").do("Aim", WORKS, MISS)
    assert (scene["Orc"].hp, scene.actor) == (85, "Orc")


def test_perfect_aim_beats_the_evade_roll_and_can_still_crit():
    scene = ready({"skills": AIM}, {"cover": 100}).change("Orc", stance="evading")
    assert scene.do("Sword on Orc").do("Aim", WORKS, CRIT, 5)["Orc"].hp == 60


def test_the_later_of_aim_and_evade_decides():
    scene = ready({"skills": AIM}, {"skills": SLIP}).do("Sword on Orc")
    assert scene.do("Aim", WORKS).do("Slip", WORKS)["Orc"].hp == 100
    scene = ready({"skills": AIM}, {"skills": SLIP}).do("Sword on Orc")
    assert scene.do("Pass").do("Slip", WORKS).do("Aim", WORKS, MISS)["Orc"].hp == 85


def test_a_later_interrupt_that_fails_decides_nothing():
    scene = ready({"skills": AIM}, {"skills": SLIP}).do("Sword on Orc")
    assert scene.do("Aim", WORKS).do("Slip", FAILS, MISS)["Orc"].hp == 85


def crowd():
    """In turn order: Ann, Imp, Rat, Orc, Bat. The Bat has no interrupt."""
    speeds = {"Rat": 12, "Orc": 11, "Imp": 13}
    enemies = [fighter(name, spd=speed, skills=SHIELD) for name, speed in speeds.items()]
    scene = Scene([fighter("Ann", spd=26, skills=AIM)], [*enemies, fighter("Bat")])
    return scene.wait_for("Ann").do("Sword on Orc")


def test_the_attacker_is_asked_then_the_target_then_the_others_in_turn_order():
    assert asked(crowd()) == ["Ann", "Orc", "Imp", "Rat"]


def test_asking_goes_round_until_all_pass_in_a_row():
    scene = crowd().do("Pass").do("Pass").do("Shield on Orc", WORKS)
    assert asked(scene) == ["Rat", "Ann", "Orc"]


def test_each_skill_is_tried_once_per_window():
    scene = ready({"skills": [SLIP, COUNTER], "spd": 40}, {"spd": 20}).do("Hold").do("Sword on Ann")
    assert list(scene.do("Slip", FAILS).menu) == ["Pass", "Counter on Orc"]
    scene = Scene([fighter("Ann", spd=20, skills=SLIP)], [fighter("Orc"), fighter("Rat")])
    scene.do("Hold").do("Sword on Ann").do("Slip", FAILS, MISS)
    assert "Slip" in scene.do("Sword on Ann").menu


def test_the_guard_is_the_target_by_the_time_anyone_is_asked():
    party = [fighter("Ann", skills=SLIP), fighter("Bob", spd=20, skills=SLIP)]
    scene = Scene(party, [fighter("Orc")]).do("Guard Ann").do("Hold").do("Hold")
    assert asked(scene.do("Sword on Ann")) == ["Bob"]


def test_an_evade_saves_only_its_user_from_an_area():
    ann = fighter("Ann", spells=BOLT | {"target": "foes"})
    scene = Scene([ann], [fighter("Orc", skills=SLIP), fighter("Rat")]).wait_for("Ann")
    scene.do("Bolt").do("Slip", WORKS, HIT)
    assert (scene["Orc"].hp, scene["Rat"].hp) == (100, 86)


def test_a_quick_heal_is_offered_before_each_turn_and_at_a_strike():
    scene = Scene([fighter("Ann", hp=50, skills=PATCH)], [fighter("Orc"), fighter("Rat")])
    view = scene.do("Hold").view
    assert (view.actor, view.turn, view.reacting) == ("ann", "orc", True)
    assert scene.do("Pass").do("Sword on Ann").actor == "Ann"
    assert (scene.do("Pass", MISS).actor, scene.view.turn) == ("Ann", "rat")
    assert (scene.do("Patch on Ann", WORKS).actor, scene["Ann"].hp) == ("Rat", 60)


def test_a_held_action_can_be_used_just_before_it_lapses():
    scene = duel({"hp": 50, "skills": PATCH}).do("Hold").do("Pass").do("Hold")
    assert (scene.view.turn, scene.view.reacting) == ("ann", True)
    scene.do("Patch on Ann", WORKS)
    assert (scene["Ann"].hp, scene.view.actions_left) == (60, 1)


def test_on_its_own_turn_only_a_skill_that_answers_no_strike_is_usable_and_needs_the_d4():
    scene = duel({"hp": 50, "spd": 20, "skills": [AIM, SLIP, COUNTER, PATCH]})
    assert [a.name for a in scene.menu.values() if a.kind == "skill"] == ["Patch"]
    assert scene.do("Patch on Ann", FAILS).do("Patch on Ann", WORKS)["Ann"].hp == 60


def test_a_counter_lands_first_and_opens_no_window():
    scene = ready({"skills": SLIP}, {"skills": COUNTER}).do("Sword on Orc")
    scene.do("Counter on Ann", WORKS, HIT, HIT)
    assert [(hit.whom, hit.amount) for hit in scene.happened("hits")] == [("ann", 10), ("orc", 15)]


def test_the_strike_fizzles_with_its_costs_paid_if_the_attacker_falls():
    party = [fighter("Ann", hp=10, spells=BOLT), fighter("Bob")]
    scene = Scene(party, [fighter("Orc", skills=COUNTER)]).wait_for("Ann")
    scene.do("Bolt on Orc").do("Counter on Ann", WORKS, HIT)
    assert (scene["Orc"].hp, scene["Ann"].charges, scene.actor) == (100, 2, "Bob")


def test_the_strike_fizzles_with_its_costs_paid_if_the_target_falls():
    jab = {"name": "Jab", "interrupt": True, "power": 0}
    party = [fighter("Bob", skills=jab), fighter("Ann", spells=BOLT)]
    scene = Scene(party, [fighter("Orc", hp=10), fighter("Rat")]).do("Hold").do("Pass")
    scene.change("Ann", tension=2).do("Bolt on Orc").do("Jab on Orc", WORKS, HIT)
    assert (scene["Ann"].charges, scene["Ann"].tension, scene.actor) == (2, 0, "Rat")


def test_an_interrupters_tension_is_spent_only_once_the_strike_has_resolved():
    scene = ready(orc={"skills": SLIP}).change("Orc", tension=2).do("Sword on Orc")
    orc = scene.do("Slip", FAILS, HIT)["Orc"]
    assert (orc.hp, orc.tension) == (100 - 9, 0)
    scene = ready(orc={"skills": SLIP}).change("Orc", tension=2).do("Sword on Orc")
    assert scene.do("Pass", HIT)["Orc"].tension == 2


def test_an_interrupt_before_a_turn_spends_tension_too():
    scene = duel({"hp": 50, "skills": PATCH}).change("Ann", tension=2).do("Hold")
    assert scene.do("Patch on Ann", FAILS)["Ann"].tension == 0


def test_help_opens_no_window():
    scene = ready({"hp": 50, "spells": {"name": "Mend", "heals": 0}, "skills": AIM})
    assert not scene.do("Mend on Ann").view.reacting
