"""Sheets, the order of a round, actions in a turn, and the end of a fight."""

import pytest
from scenes import BOLT, HIT, MISS, Scene, duel, fighter, hexing

from foecraft.rules.events import GivenDice
from foecraft.rules.fight import Fight


def actions_by_speed(speeds, **keys):
    """The actions that each has in round 1. Sides alternate, since both count."""
    everyone = [fighter(f"F{at}", spd=speed) for at, speed in enumerate(speeds)]
    scene = Scene(everyone[::2], everyone[1::2], **keys)
    turns = scene.happened("turn")
    while len(turns) < len(speeds):
        turns += scene.do("Hold").happened("turn")
    counts = {turn.who: turn.amount for turn in turns[: len(speeds)]}
    return [counts[f"f{at}"] for at in range(len(speeds))]


@pytest.mark.parametrize(
    ("sheet", "house", "hp", "max_hp"),
    [
        ({"max_hp": None}, {}, 26, 26),
        ({"max_hp": 40}, {}, 40, 40),
        ({"max_hp": None, "hp": 7}, {}, 7, 26),
        ({"max_hp": None}, {"hp_per_body": 5}, 65, 65),
    ],
)
def test_max_hp_is_twice_body_unless_given(sheet, house, hp, max_hp):
    ann = duel({"body": 13, **sheet}, house=house)["Ann"]
    assert (ann.hp, ann.max_hp) == (hp, max_hp)
    assert ann.stats["armor"] == ann.stats["magic_resist"] == 0


@pytest.mark.parametrize(
    ("mind", "house", "charges"),
    [(11, {}, 3), (12, {}, 4), (2, {}, 0), (12, {"base_charges": 2, "mind_per_charge": 5}, 4)],
)
def test_the_spell_reserve_is_a_third_of_mind(mind, house, charges):
    assert duel({"mind": mind}, house=house)["Ann"].charges == charges


@pytest.mark.parametrize(
    ("weight", "house", "speed"),
    [(50, {}, 11), (51, {}, 5), (31, {"capacity_per_body": 3, "overloaded_divisor": 3}, 3)],
)
def test_a_load_over_five_times_body_halves_speed(weight, house, speed):
    scene = duel({"spd": 11, "gear": [{"name": "Sack", "weight": weight}]}, house=house)
    assert scene["Ann"].stats["spd"] == speed


def test_order_is_by_speed_then_dex_then_the_file():
    party = [fighter("Ann"), fighter("Bob"), fighter("Cat", spd=9, dex=30)]
    enemies = [fighter("Orc"), fighter("Rat", dex=11), fighter("Imp", spd=11, dex=1)]
    assert Scene(party, enemies).order == ["Imp", "Rat", "Ann", "Bob", "Orc", "Cat"]


def test_order_is_fixed_for_the_round_from_current_stats():
    slow = {"name": "Slow", "modifies": {"spd": -3}}
    scene = Scene([fighter("Ann", spells=slow)], [fighter("Orc"), fighter("Rat")])
    assert scene.do("Slow on Orc", HIT).actor == "Orc"
    assert scene.wait_for("Ann").order == ["Ann", "Rat", "Orc"]


@pytest.mark.parametrize("side", ["party", "enemies"])
def test_the_ambush_example(side):
    ambushers = [fighter("A20", spd=20), fighter("A24", spd=24)]
    defenders = [fighter("Second", dex=20, spd=25), fighter("First", dex=25, spd=22)]
    sides = (ambushers, defenders) if side == "party" else (defenders, ambushers)
    scene = Scene(*sides, ambush=side)
    assert scene.order == ["A24", "First", "A20", "Second"]
    assert scene.wait_for("A24").order == ["Second", "A24", "First", "A20"]


@pytest.mark.parametrize(
    ("speeds", "house", "actions"),
    [
        ([5, 10, 20, 40, 80], {}, [1, 2, 3, 4, 4]),
        ([5, 10, 11], {}, [1, 2, 1]),
        ([5, 10, 11], {"inherit_actions": True}, [1, 2, 2]),
        ([5, 10, 11, 22], {}, [1, 2, 1, 2]),
        ([5, 10, 11, 22], {"inherit_actions": True}, [1, 2, 2, 3]),
        ([5, 9], {}, [1, 1]),
        ([5, 99], {}, [1, 2]),
        ([5, 5, 10, 10], {}, [1, 1, 2, 2]),
        ([0, 1, 2], {}, [0, 1, 2]),
        ([0, 50], {"inherit_actions": True}, [0, 1]),
        ([1, 2, 4, 8, 16, 32], {"max_actions": 5}, [1, 2, 3, 4, 5, 5]),
        ([5, 14, 42], {"extra_action_ratio": 3}, [1, 1, 2]),
    ],
)
def test_actions_are_counted_from_the_slowest_up(speeds, house, actions):
    assert actions_by_speed(speeds, house=house) == actions


def test_an_ambush_changes_only_the_order():
    assert actions_by_speed([12, 40], ambush="party") == [1, 2]


def test_the_count_is_taken_as_the_turn_starts_among_those_standing():
    party = [fighter("Ann", spd=21), fighter("Bob", spd=20)]
    scene = Scene(party, [fighter("Orc", spd=15, hp=1), fighter("Rat", spd=10)])
    assert scene.view.actions_left == 1
    scene.do("Sword on Orc", HIT)
    assert (scene.actor, scene.view.actions_left) == ("Bob", 2)


def test_a_change_of_speed_does_not_change_the_turn_under_way():
    haste = {"name": "Haste", "modifies": {"spd": 10}, "target": "self"}
    scene = duel({"spells": haste}).do("Haste")
    assert scene.actor == "Orc"
    assert scene.wait_for("Ann").view.actions_left == 2


def test_burn_then_poison_then_a_hazard_hurt_before_it_acts():
    pit = {"name": "Pit", "damage": "1d10", "escape": {"stat": "spd", "grade": "easy"}}
    ann = {"statuses": {"poison": "severe", "burn": "light"}, "hazard": "Pit", "armor": 50}
    scene = duel(ann, field={"hazards": pit}, dice=[2, 6, 9])
    assert scene.rolled == [2, 6, 10]
    assert (scene.actor, scene["Ann"].hp) == ("Ann", 100 - 2 - 8 - 9)


def test_a_turn_with_no_actions_still_lapses_hurts_and_counts_down():
    scene = duel(orc={"spells": hexing("stun", "severe")}).do("Block")
    scene.change("Ann", statuses={"burn": {"degree": "light"}})
    assert scene.do("Hex on Ann", HIT, 20, 20)["Ann"].stance == "blocking"
    scene.do("Hold", 2)
    ann = scene["Ann"]
    assert scene.actor == "Orc"
    assert (ann.stats["spd"], ann.stance, ann.hp, ann.statuses["stun"].turns) == (0, None, 98, 3)


def test_going_down_ends_the_turn_and_nothing_more_is_rolled():
    ann = fighter("Ann", hp=2, statuses={"burn": "light", "poison": "light"})
    scene = Scene([ann, fighter("Bob")], [fighter("Orc")], dice=[2])
    assert (scene["Ann"].presence, scene.actor) == ("down", "Bob")


def test_the_downed_lose_everything_and_only_a_revive_can_target_them():
    spells = [{"name": "Mend", "heals": 0}, {"name": "Raise", "revives": 50}]
    party = [fighter("Ann", spd=20, hp=1, cover=5), fighter("Bob", spd=9, spells=spells, hp=99)]
    scene = Scene(party, [fighter("Orc")]).do("Tension").do("Block")
    scene.change("Ann", statuses={"poison": {"degree": "light"}}).do("Sword on Ann", HIT)
    ann = scene["Ann"]
    assert (ann.presence, ann.hp, ann.tension, ann.stance, ann.cover) == ("down", 0, 0, None, 0)
    assert not ann.statuses
    assert [scene.targets(move) for move in ("Mend", "Guard", "Raise")] == [["Bob"], [], ["Ann"]]
    assert scene.do("Hold").targets("Sword") == ["Bob"]


@pytest.mark.parametrize(("first", "winner"), [("Ann", "party"), ("Orc", "enemies")])
def test_the_fight_ends_the_moment_a_side_has_nobody_standing(first, winner):
    quick, frail = {"spd": 40}, {"hp": 15}
    scene = duel(quick, frail) if first == "Ann" else duel(frail, quick)
    scene.do(f"Sword on {'Orc' if first == 'Ann' else 'Ann'}", HIT)
    assert (scene.fight.outcome, scene.menu) == (winner, {})


def test_both_sides_down_is_a_draw():
    assert duel({"hp": 0}, {"hp": 0}).fight.outcome == "draw"


@pytest.mark.parametrize(("house", "rounds"), [({}, 50), ({"max_rounds": 2}, 2)])
def test_it_is_a_draw_after_so_many_whole_rounds(house, rounds):
    scene = duel(house=house)
    for _ in range(2 * rounds):
        assert scene.fight.outcome is None
        scene.do("Hold")
    assert (scene.fight.outcome, scene.fight.round) == ("draw", rounds)


def test_a_live_fight_has_no_round_limit():
    fight = Fight(duel(house={"max_rounds": 1}).fight.setup.encounter, endless=True)
    for _ in range(10):
        fight.apply(fight.actions()[0], GivenDice())
    assert (fight.outcome, fight.round) == (None, 6)


def test_a_round_without_a_decision_is_followed_by_a_lone_hold():
    scene = duel({"spd": 0}, {"spd": 0})
    assert (scene.fight.round, list(scene.menu)) == (2, ["Hold"])


def test_only_wounds_spending_burn_and_poison_outlast_the_fight():
    ann = {"spells": BOLT, "items": {"name": "Dart", "power": 1, "uses": 3}, "hp": 50}
    scene = duel(ann, {"hp": 15}).do("Bolt on Orc", HIT).do("Sword on Ann", MISS)
    shock = {"degree": "light", "amount": 3}
    scene.change("Ann", statuses={"poison": {"degree": "normal"}, "shock": shock})
    after = scene.do("Dart on Orc", HIT).fight.afterwards()["ann"]
    assert (after.hp, after.charges, after.spent) == (50, 2, {"Dart": 1})
    assert after.statuses == {"poison": "normal"}
