"""The table of actions: Guard, Defend, Tension, Equipment, Item and Hold."""

import pytest
from scenes import BOLT, CRIT, HIT, MISS, SWORD, Scene, duel, fighter, hexing

DART = {"name": "Dart", "power": 7, "uses": 2}
SWEEP = {"name": "Sweep", "power": 0, "target": "foes"}


def four_actions(**house):
    return Scene([fighter("Ann", spd=80)], [fighter(f"F{n}", spd=n) for n in (10, 20, 40)], **house)


def guarded(guard=None, orc=None, **keys):
    """Bob guards Ann, and it is the Orc's turn."""
    party = [fighter("Ann"), fighter("Bob", **guard or {})]
    return Scene(party, [fighter("Orc", **orc or {})], **keys).do("Hold").do("Guard Ann")


@pytest.mark.parametrize(
    ("action", "dice", "stacks"),
    [
        ("Sword on Orc", [HIT], 0),
        ("Sword on Orc", [MISS], 0),
        ("Bolt on Orc", [HIT], 0),
        ("Mend on Ann", [], 0),
        ("Sweep", [HIT], 0),
        ("Change to Club", [], 0),
        ("Gleam on Orc", [HIT], 0),
        ("Guard Bob", [], 0),
        ("Crouch", [], 0),
        ("Block", [], 2),
        ("Evade", [], 2),
        ("Tension", [], 3),
        ("Dart on Orc", [HIT], 2),
        ("Hold", [], 2),
    ],
)
def test_which_actions_spend_tension(action, dice, stacks):
    kit = {"spells": [BOLT, {"name": "Mend", "heals": 0}], "skills": SWEEP, "items": DART}
    ring = {"name": "Ring", "ability": {"name": "Gleam", "power": 0}}
    ann = fighter("Ann", hp=50, spare_weapons={"name": "Club"}, gear=ring, **kit)
    field = {"interactions": {"name": "Crouch", "cover": 10}}
    scene = Scene([ann, fighter("Bob")], [fighter("Orc")], field=field).change("Ann", tension=2)
    assert scene.do(action, *dice)["Ann"].tension == stacks


def test_tension_rises_once_a_turn():
    scene = duel({"spd": 20}).do("Tension")
    assert (scene.actor, "Tension" in scene.menu) == ("Ann", False)
    assert scene.wait_for("Ann").do("Tension")["Ann"].tension == 2


@pytest.mark.parametrize(("house", "most"), [({}, 10), ({"max_tension": 3}, 3)])
def test_tension_stops_at_ten(house, most):
    scene = duel(house=house)
    for _ in range(most):
        scene.do("Tension").do("Hold")
    assert (scene["Ann"].tension, "Tension" in scene.menu) == (most, False)


@pytest.mark.parametrize(("house", "least"), [({}, 16), ({"tension_crit": 10}, 13)])
def test_the_strike_that_spends_the_stacks_has_their_crit_bonus(house, least):
    def strike(*dice):
        return duel(house=house).change("Ann", tension=3).do("Sword on Orc", *dice)["Orc"].hp

    assert (strike(least - 1), strike(least, 1)) == (85, 68)


@pytest.mark.parametrize(
    ("damage", "house", "dealt"),
    [
        ("physical", {}, 9),
        ("magical", {}, 9),
        ("hybrid", {}, 9),
        ("physical", {"tension_armor": 1}, 13),
        ("magical", {"tension_magic_resist": 6}, 3),
    ],
)
def test_each_stack_gives_three_armor_and_magic_resist(damage, house, dealt):
    scene = duel({"weapon": SWORD | {"damage": damage}}, house=house).change("Orc", tension=2)
    orc = scene.do("Sword on Orc", HIT)["Orc"]
    assert (100 - orc.hp, orc.tension) == (dealt, 2)


def test_tension_ends_with_the_fight():
    scene = duel({"items": DART}, {"hp": 1}).change("Ann", tension=4)
    assert scene.do("Dart on Orc", HIT)["Ann"].tension == 0


@pytest.mark.parametrize(("house", "within"), [({}, 2), ({"defend_within": 3}, 3)])
def test_defend_is_only_the_first_or_second_action(house, within):
    scene = four_actions(house=house)
    for used in range(4):
        assert ("Block" in scene.menu) == ("Evade" in scene.menu) == (used < within)
        scene.do("Sword on F10", MISS)


@pytest.mark.parametrize(("action", "held"), [("Block", 0), ("Evade", 0), ("Hold", 3)])
def test_defend_loses_the_actions_left_and_hold_keeps_them(action, held):
    scene = four_actions().do("Tension").do(action)
    assert (scene.actor, scene["Ann"].held) == ("F40", held)
    ann = scene.wait_for("Ann")["Ann"]
    assert (ann.held, ann.stance, scene.view.actions_left) == (0, None, 4)


def test_a_stance_holds_for_every_strike_until_the_next_turn():
    scene = Scene([fighter("Ann")], [fighter("Orc"), fighter("Rat")]).do("Block")
    assert scene.do("Sword on Ann", HIT).do("Sword on Ann", HIT)["Ann"].hp == 100 - 7 - 7
    assert scene.do("Hold").do("Sword on Ann", HIT)["Ann"].hp == 86 - 15
    scene.do("Hold").do("Evade").do("Sword on Ann", HIT, 4).do("Sword on Ann", HIT, 6)
    assert scene["Ann"].hp == 71


def test_a_guard_takes_the_strike_against_its_own_defences():
    scene = guarded({"armor": 4}).do("Sword on Ann", HIT)
    assert (scene["Ann"].hp, scene["Bob"].hp) == (100, 89)


def test_a_guard_has_its_own_cover():
    assert guarded({"cover": 35}).do("Sword on Ann", 10)["Bob"].hp == 100


def test_a_guard_lasts_through_its_later_actions_and_has_its_own_stance():
    scene = Scene([fighter("Ann"), fighter("Bob", spd=20)], [fighter("Orc")])
    scene.do("Guard Ann").do("Block").do("Evade").do("Sword on Ann", HIT)
    assert (scene["Ann"].hp, scene["Bob"].hp) == (100, 93)


def test_a_guard_takes_every_strike_until_its_next_turn():
    scene = Scene([fighter("Ann"), fighter("Bob")], [fighter("Orc"), fighter("Rat")])
    scene.do("Hold").do("Guard Ann").do("Sword on Ann", HIT).do("Sword on Ann", HIT)
    scene.wait_for("Orc").do("Sword on Ann", HIT)
    assert (scene["Ann"].hp, scene["Bob"].hp) == (85, 70)


def test_a_guard_takes_spells_and_their_statuses():
    scene = guarded(orc={"spells": hexing("illusion", "light")}).do("Hex on Ann", HIT)
    assert (list(scene["Ann"].statuses), list(scene["Bob"].statuses)) == ([], ["illusion"])


def test_a_guard_takes_neither_areas_nor_help():
    scene = guarded(orc={"skills": SWEEP}).do("Sweep", HIT, HIT)
    assert (scene["Ann"].hp, scene["Bob"].hp) == (90, 90)
    party = [fighter("Bob", hp=50), fighter("Ann", hp=50, spells={"name": "Mend", "heals": 0})]
    scene = Scene(party, [fighter("Orc")]).do("Guard Ann").do("Mend on Ann")
    assert (scene["Ann"].hp, scene["Bob"].hp) == (60, 50)


@pytest.mark.parametrize(
    ("guards", "struck"),
    [(("Hold", "Guard Ann", "Guard Bob"), "Bob"), (("Guard Bob", "Guard Ann", "Hold"), "Bob")],
)
def test_a_strike_is_redirected_once_only(guards, struck):
    scene = Scene([fighter("Ann"), fighter("Bob"), fighter("Cat")], [fighter("Orc")])
    for action in guards:
        scene.do(action)
    assert [hit.whom for hit in scene.do("Sword on Ann", HIT).happened("hits")] == [struck.lower()]


def test_of_two_guards_the_first_in_the_file_takes_it():
    for bob, cat in ((11, 12), (12, 11)):
        party = [fighter("Ann", spd=9), fighter("Bob", spd=bob), fighter("Cat", spd=cat)]
        scene = Scene(party, [fighter("Orc")]).do("Guard Ann").do("Guard Ann")
        assert scene.do("Sword on Ann", HIT)["Bob"].hp == 85


@pytest.mark.parametrize("keys", [{"guard": {"invisible": True}}, {"field": {"narrow": 1}}])
def test_a_strike_goes_only_to_a_guard_that_it_could_target(keys):
    assert guarded(**keys).do("Sword on Ann", HIT)["Ann"].hp == 85


def test_a_new_guard_replaces_the_old():
    party = [fighter("Bob", spd=20), fighter("Ann", spd=9), fighter("Cat", spd=9)]
    scene = Scene(party, [fighter("Orc")])
    assert scene.targets("Guard") == ["Ann", "Cat"]
    assert scene.do("Guard Ann").do("Guard Cat").do("Sword on Ann", HIT)["Ann"].hp == 85


def test_a_downed_guard_guards_no_more():
    scene = Scene([fighter("Ann"), fighter("Bob", hp=1)], [fighter("Orc"), fighter("Rat")])
    scene.do("Hold").do("Guard Ann").do("Sword on Ann", HIT).do("Sword on Ann", HIT)
    assert (scene["Bob"].guarding, scene["Ann"].hp) == (None, 85)


def test_changing_weapon_takes_an_action_and_a_staff_casts_only_in_hand():
    staff = {"name": "Staff", "power": 1, "ability": BOLT}
    scene = duel({"spare_weapons": staff, "wis": 13})
    assert "Bolt on Orc" not in scene.menu
    assert scene.do("Change to Staff").actor == "Orc"
    assert {"Change to Sword", "Staff on Orc"} <= set(scene.do("Hold").menu)
    assert "Sword on Orc" not in scene.menu
    scene.do("Bolt on Orc", HIT)
    assert (scene["Orc"].hp, scene["Ann"].charges) == (100 - 17, 3)


@pytest.mark.parametrize("shelf", ["items", "skills"])
def test_uses_run_out_hit_or_miss(shelf):
    scene = duel({shelf: DART | {"accuracy": 85}})
    scene.do("Dart on Orc", MISS).do("Hold").do("Dart on Orc", HIT).do("Hold")
    assert (scene["Ann"].uses, scene.targets("Dart")) == ({"Dart": 0}, [])


def test_a_spell_costs_its_charges_hit_or_miss():
    scene = duel({"mind": 15, "spells": BOLT | {"cost": 2, "accuracy": 85}})
    assert scene.do("Bolt on Orc", MISS)["Ann"].charges == 3
    assert scene.do("Hold").do("Bolt on Orc", CRIT)["Ann"].charges == 1
    assert scene.do("Hold").targets("Bolt") == []
