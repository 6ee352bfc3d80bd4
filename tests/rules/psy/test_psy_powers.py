"""Psy's pins, healing, wards and scene, with every die given. Everyone's modifier is 0."""

import pytest
from scenes import Scene

from foecraft.rules import InputError

HIT, MISS = 11, 10
INJURY, SCRATCH, DODGE = 5, 6, 11


def character(name, power=None, **keys):
    powers = [{"name": "Gift", "level": 3} | power] if power else []
    return {"name": name, "physical": 3, "mental": 3, "powers": powers} | keys


def duel(power=None, house=None, **ann):
    sides = [character("Ann", power, **ann)], [character("Orc")]
    return Scene(*sides, ruleset="psy", house=house)


def test_a_pin_does_no_harm_and_costs_one_turn():
    scene = duel({"pins": True}).do("Gift on Orc", HIT, SCRATCH)
    assert (scene["Orc"].hp, scene.actor, scene.view.round) == (9, "Ann", 2)
    assert scene.do("Pass").actor == "Orc"


def test_a_pinning_power_still_injures_and_can_be_dodged():
    assert duel({"pins": True}).do("Gift on Orc", HIT, INJURY)["Orc"].hp == 6
    assert duel({"pins": True}).do("Gift on Orc", HIT, DODGE).actor == "Orc"


@pytest.mark.parametrize(("pins", "hp", "actor"), [(False, 8, "Orc"), (True, 9, "Ann")])
def test_strength_pins_only_under_the_house_rule(pins, hp, actor):
    scene = duel(house={"pins": pins}).do("Strength on Orc", HIT, SCRATCH)
    assert (scene["Orc"].hp, scene.actor) == (hp, actor)


def test_healing_needs_its_roll_and_somebody_hurt():
    assert duel({"heals": 2}).targets("Gift") == []
    assert duel({"heals": 2}, injuries=2).do("Gift on Ann", MISS)["Ann"].hp == 3
    scene = duel({"heals": 2}, injuries=2)
    assert scene.fight.preview(scene.menu["Gift on Ann"]).healing == pytest.approx(0.5 * 2)
    ann = scene.do("Gift on Ann", HIT)["Ann"]
    assert (ann.hp, ann.injuries, ann.scratches) == (5, 1, 1)


def test_a_power_with_uses_runs_out():
    scene = duel({"heals": 1, "uses": 1}, injuries=2).do("Gift on Ann", MISS).do("Pass")
    assert scene["Ann"].uses == {"Gift": 0}
    assert scene.targets("Gift") == []


def test_a_ward_stops_harm_and_what_gets_through_is_no_injury():
    scene = duel({"wards": 2}).do("Gift on Ann", HIT)
    # Half of the attacks hit, and a quarter of those injure, for 3 less the ward.
    assert scene.fight.preview(scene.menu["Strength on Ann"]).damage == pytest.approx(0.125)
    ann = scene.do("Strength on Ann", HIT, INJURY)["Ann"]
    assert (ann.hp, ann.shield, ann.injuries, ann.scratches) == (8, 0, 0, 1)


def test_a_power_cannot_both_pin_and_help():
    with pytest.raises(InputError, match="both pin a foe and help"):
        duel({"pins": True, "heals": 1})


def test_a_wave_arrives_before_its_side_has_lost_and_acts_from_the_next_round():
    enemies = [character("Orc", injuries=2), character("Wolf", arrives="Orc.down")]
    scene = Scene([character("Ann")], enemies, ruleset="psy")
    assert scene.targets("Strength") == ["Orc"]
    scene.do("Strength on Orc", HIT, INJURY)
    assert (scene.fight.outcome, scene["Wolf"].standing) == (None, True)
    assert (scene.actor, scene.order) == ("Ann", ["Ann", "Wolf"])


def test_a_goal_ends_the_fight():
    goals = [{"if": "round > 1", "wins": "party"}, {"if": "Ann.harm >= 3", "wins": "enemies"}]

    def waiting():
        return Scene([character("Ann")], [character("Orc")], ruleset="psy", goals=goals).do("Pass")

    assert waiting().do("Pass").fight.outcome == "party"
    assert waiting().do("Strength on Ann", HIT, INJURY).fight.outcome == "enemies"
