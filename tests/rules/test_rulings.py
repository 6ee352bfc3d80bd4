"""A game master adds, removes and changes combatants, in mid-turn and in an interrupt window."""

import pytest
from hypothesis import given
from random_encounters import DEGREES, SEEDS, STATUSES, Author, seeded
from scenes import AIM, BOLT, HIT, MISS, SLIP, Scene, fighter

from foecraft.rules import rulings
from foecraft.rules.errors import InputError
from foecraft.rules.events import GivenDice
from foecraft.rules.fight import Fight
from foecraft.rules.registry import RULESETS


def mid_turn():
    """Ann has used one of her two actions, on Tension."""
    party = [fighter("Ann", spd=20, skills=AIM, spells=BOLT), fighter("Bob")]
    enemies = [fighter("Orc", skills=SLIP), fighter("Rat")]
    return Scene(party, enemies).wait_for("Ann").do("Tension")


def in_window():
    """She has spent the other on a Bolt, and the Orc is asked."""
    return mid_turn().do("Bolt on Orc")


def rule(scene, ruling, *arguments, dice=()):
    scene.fight = ruling(scene.fight, *arguments, GivenDice(dice))
    return scene


def test_a_newcomer_is_a_target_at_once_and_acts_and_counts_from_the_next_round():
    scene = rule(mid_turn(), rulings.add, fighter("Imp", spd=5), "enemies")
    assert (scene.actor, scene.view.actions_left, "Tension" in scene.menu) == ("Ann", 1, False)
    assert scene.targets("Sword") == ["Orc", "Rat", "Imp"]
    assert scene.do("Hold").view.actions_left == 1
    scene.wait_for("Ann")
    assert (scene.order[-1], scene.view.actions_left, scene.fight.round) == ("Imp", 3, 3)


def test_a_newcomer_leaves_the_window_as_it_was():
    scene = rule(in_window(), rulings.add, fighter("Orc", skills=SLIP), "enemies")
    assert (scene.actor, list(scene.menu)) == ("Orc", ["Pass", "Slip"])
    scene.do("Pass", HIT)
    assert (scene["Orc"].hp, scene["Orc 1"].hp) == (86, 100)


def test_removing_the_actor_passes_the_turn_on():
    assert mid_turn().change("Ann", presence="absent").actor == "Bob"


def test_removing_another_keeps_the_turn_and_skips_theirs():
    scene = mid_turn().change("Bob", presence="absent")
    assert (scene.actor, scene.view.actions_left, scene.targets("Guard")) == ("Ann", 1, [])
    assert scene.do("Hold").actor == "Orc"


@pytest.mark.parametrize("who", ["Ann", "Orc"])
def test_removing_the_attacker_or_the_target_fizzles_the_strike(who):
    scene = in_window().change(who, presence="absent")
    assert (scene.actor, scene["Orc"].hp, scene["Ann"].charges) == ("Bob", 100, 2)


def test_removing_a_bystander_keeps_the_window():
    assert in_window().change("Rat", presence="absent").do("Pass", HIT)["Orc"].hp == 86


def test_taking_the_held_action_away_lets_the_strike_resolve():
    assert in_window().change("Orc", HIT, held=0)["Orc"].hp == 86


def test_a_change_in_the_window_counts_for_the_strike():
    scene = rule(in_window(), rulings.rewrite, "orc", fighter("Orc", skills=SLIP, magic_resist=4))
    assert scene.change("Orc", hp=50).do("Pass", HIT)["Orc"].hp == 40


def test_taking_the_declared_ability_away_fizzles_the_strike():
    scene = rule(in_window(), rulings.rewrite, "ann", fighter("Ann", spd=20))
    assert (scene.actor, scene["Orc"].hp) == ("Bob", 100)


def test_new_stats_count_at_once_but_change_neither_the_turn_nor_the_order_nor_max_hp():
    scene = rule(mid_turn(), rulings.rewrite, "ann", fighter("Ann", spd=1, body=30, max_hp=None))
    assert (scene.view.actions_left, scene.order[0], scene["Ann"].max_hp) == (1, "Ann", 100)
    assert scene.do("Sword on Rat", HIT)["Rat"].hp == 65
    assert scene.wait_for("Ann").order[-1] == "Ann"


def test_a_change_of_side_changes_targets_and_ends_a_guard():
    scene = mid_turn().do("Guard Bob").change("Bob", side="enemies")
    assert (scene.targets("Sword"), scene["Ann"].guarding) == (["Ann"], None)


def test_a_status_given_by_degree_alone_is_rolled_and_never_resisted():
    scene = mid_turn().change("Rat", 1, 2, statuses={"dim": {"degree": "light"}})
    assert scene["Rat"].stats["mind"] == 9
    stun = scene.change("Bob", 1, 2, 3, statuses={"stun": {"degree": "normal"}})["Bob"].statuses
    assert (stun["stun"].amount, stun["stun"].turns) == (6, 3)


def test_a_ruling_can_end_the_fight_and_another_can_undo_that():
    scene = mid_turn().change("Orc", hp=0).change("Rat", presence="surrendered")
    assert scene.fight.outcome == "party"
    assert scene.change("Orc", hp=5).do("Sword on Orc", MISS).actor == "Bob"
    assert scene.do("Hold").fight.round == 3
    assert rulings.end(scene.fight, "draw").outcome == "draw"


def test_a_ruling_leaves_the_old_fight_alone_and_ids_outlast_names():
    fight = in_window().fight
    before = fight.to_json()
    assert rulings.change(fight, "orc", name="Grub").actor.id == "orc"
    assert rulings.change(fight, "orc", hp=1).view().me.hp == 1
    assert fight.to_json() == before


@pytest.mark.parametrize(
    ("who", "state"),
    [("nobody", {}), ("orc", {"hp": 101}), ("orc", {"hp": -1}), ("orc", {"luck": 1})],
)
def test_an_impossible_change_is_refused(who, state):
    with pytest.raises(InputError):
        rulings.change(mid_turn().fight, who, **state)


def test_there_is_room_for_32():
    scene = Scene([fighter("Ann")], [fighter("Orc", count=30)])
    rule(scene, rulings.add, fighter("Bob"), "party")
    with pytest.raises(InputError, match="32"):
        rule(scene, rulings.add, fighter("Cat"), "party")


def any_ruling(author, fight, ruleset):
    view = fight.view()
    who = author.pick(view.actor, view.turn, author.choice(list(view.fighters)))
    side = author.pick("party", "enemies")
    sheet = (author.combatant() if ruleset == "tension" else author.psy_character()) | {"name": "X"}
    changes = [{"hp": 0}, {"hp": 1}, {"side": side}, {"presence": "fled"}, {"presence": "absent"}]
    if ruleset == "tension":
        status = {author.choice(STATUSES): {"degree": author.choice(DEGREES)}}
        changes += [{"statuses": status}, {"held": 2}, {"invisible": True}]
    if len(view.fighters) < 16 and author.random() < 0.2:
        return rulings.add(fight, sheet, side)
    if len(view.fighters) < 16 and author.random() < 0.2:
        return rulings.rewrite(fight, who, sheet)
    return rulings.change(fight, who, **author.choice(changes))


@pytest.mark.parametrize("ruleset", RULESETS)
@seeded(12)
@given(seed=SEEDS)
def test_after_any_ruling_the_fight_is_whole_and_goes_on_to_its_end(ruleset, seed):
    author = Author(seed)
    fight = Fight(author.encounter(ruleset), seed)
    while not fight.outcome:
        if author.random() < (0.4 if fight.view().reacting else 0.1):
            fight = any_ruling(author, fight, ruleset)
            again = Fight.from_json(fight.to_json())
            assert (again.events, again.actions(), again.view()) == (
                [],
                fight.actions(),
                fight.view(),
            )
        else:
            assert fight.view().me.standing and fight.view().me.hp > 0
            fight.apply(author.action(fight))
