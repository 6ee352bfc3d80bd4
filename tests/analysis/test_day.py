"""What happens between a day's fights. Every blow hits for a fixed amount, so each HP is exact."""

from pathlib import Path

import pytest

from foecraft.analysis import simulate
from foecraft.analysis.balance import balance, tune
from foecraft.rules.errors import InputError

FAULTS = Path(__file__).parents[1] / "faults"
STATS = {"body": 5, "mind": 12, "dex": 5, "wis": 5, "cha": 5}
SURE = {"power": 0, "accuracy": 100}


def fighter(name, spd, **keys):
    return {"name": name, "stats": STATS | {"spd": spd}, "weapon": SURE} | keys


def day(*party):
    """The first of the party ends each fight with its first blow."""
    fight = {"ruleset": "tension", "party": list(party), "enemies": [fighter("Rat", 9, max_hp=1)]}
    return [fight, fight, fight]


def hp_left(fights, who, **options):
    result = simulate(fights, "script", "script", fights=2, **options)
    return [stage.hp_left[who] for stage in result.stages]


def test_a_free_heal_mends_the_tank_only_if_the_gm_allows_it():
    fights = [FAULTS / "day-1.yaml", FAULTS / "day-2.yaml"]
    assert hp_left(fights, "Tank")[1] <= 5
    assert hp_left(fights, "Tank", between="heal")[1] == 60


@pytest.mark.parametrize(
    ("between", "expected"),
    [("", 10), ("heal", 30), ("items", 50), ("Heal, item", 70), ("revive", 10), ("rest", 100)],
)
def test_each_allowance_spends_only_its_own_means(between, expected):
    # Four charges are two heals of WIS 5 + 5. Two potions heal 20 each, and the third is not needed
    # after the spells, since 70 is above 60% of max HP.
    spell = {"name": "Mend", "heals": 5, "cost": 2}
    potions = f"Potion x{3 if expected == 70 else 2}"
    hero = fighter("Hero", 11, hp=10, max_hp=100, spells=[spell], items=[potions])
    assert hp_left(day(hero), "Hero", between=between) == [10, expected, expected]


def test_the_fallen_stay_down_unless_they_may_be_revived():
    priest = fighter("Priest", 11, spells=[{"name": "Raise", "revives": 50}])
    fights = day(priest, fighter("Squire", 10, hp=0, max_hp=40))
    assert hp_left(fights, "Squire", between="heal") == [0, 0, 0]
    assert hp_left(fights, "Squire", between="revive") == [0, 20, 20]
    assert hp_left(fights, "Squire", rest_after=[2]) == [0, 0, 40]


def test_poison_waits_between_fights_and_a_rest_gives_no_item_back():
    bomb = {"name": "Bomb", "power": 20, "accuracy": 100}
    hero = fighter("Hero", 11, max_hp=50, statuses={"poison": "light"}, items=[bomb])
    fight = day(hero | {"tactics": [{"do": "item Bomb"}]})[0]
    fight |= {"house_rules": {"poison_light": "3"}}
    fight |= {"enemies": [fighter("Dummy", 10, max_hp=10, weapon=SURE | {"accuracy": 0})]}
    assert hp_left([fight] * 2, "Hero", between="heal") == [47, 41]
    assert hp_left([fight] * 2, "Hero", between="rest") == [47, 44]


def test_a_rest_mends_injuries_in_psy():
    hero = {"name": "Hero", "physical": 5, "mental": 3, "injuries": 2}
    foe = {"name": "Hare", "physical": 1, "mental": 1}
    fight = {"ruleset": "psy", "party": [hero], "enemies": [foe]}
    fight["house_rules"] = {"modifier_very_easy": -20, "modifier_arduous": 20}
    assert hp_left([fight] * 3, "Hero", rest_after=[2]) == [3, 3, 9]


@pytest.mark.parametrize(
    ("count", "options", "message"),
    [
        (2, {"between": "hael"}, "Did you mean 'heal'"),
        (1, {"between": "heal"}, "name several"),
        (2, {"rest_after": [2]}, "not after 2"),
    ],
)
def test_refusals(count, options, message):
    with pytest.raises(InputError, match=message):
        simulate(["duel"] * count, **options)


def test_balance_measures_a_day_as_simulate_does():
    found = balance(["duel", "duel"], fights=400, between="rest")
    same = simulate(["duel", "duel"], "tactician", fights=400, between="rest")
    expert = found.plays["expert"]
    assert expert.win.value == same.party_wins / 400
    assert [stage.reached for stage in expert.encounters] == [1, same.stages[0].party_wins / 400]
    assert expert.party[0].down.value == expert.wipe.value


def test_a_tuned_day_is_saved_as_files_that_give_its_figure(tmp_path):
    tuning = tune(["psy-duel"] * 2, 0.6, party="greedy", enemies="greedy", between="rest")
    paths = [tmp_path / "one.yaml", tmp_path / "two.yaml"]
    with pytest.raises(InputError, match="a new file for each"):
        tuning.save(paths[0])
    tuning.save(paths)
    again = simulate(paths, "greedy", "greedy", seed=5, between="rest")
    assert again.party_wins / again.fights == pytest.approx(0.6, abs=0.04)


def test_a_quick_tuning_comes_within_seven_points():
    tuning = tune("psy-duel", 0.8, party="greedy", enemies="greedy", quick=True)
    again = simulate(tuning.encounter, "greedy", "greedy", seed=5)
    assert (tuning.reached, list(tuning.after.plays)) == (True, ["greedy"])
    assert again.party_wins / again.fights == pytest.approx(0.8, abs=0.07)


def test_a_day_goes_on_through_a_goal_a_guest_a_form_and_a_theft():
    wolf = fighter("Wolf", 11, max_hp=30)
    change = {
        "name": "Moon",
        "triggers": [{"when": "fight_start", "uses": 1, "effects": [{"become": wolf}]}],
    }
    hero = fighter("Hero", 11, hp=10, max_hp=50, items=["Potion"])
    thief = fighter(
        "Thief", 12, weapon=SURE | {"power": -5, "on_hit": [{"steal": True}]}, max_hp=99
    )
    first = {"ruleset": "tension", "party": [hero, fighter("Were", 5, passives=[change])]}
    first |= {"enemies": [thief], "goals": [{"if": "round > 1", "wins": "party"}]}
    escort = {"ruleset": "tension", "party": [fighter("Stranger", 1), fighter("Merchant", 1)]}
    escort |= {
        "enemies": [fighter("Rat", 0, max_hp=1)],
        "goals": [{"if": "Merchant.down", "wins": "enemies"}],
    }
    result = simulate([first, escort], "script", "script", fights=2, between="items")
    assert result.party_wins == 2
    # The stolen potion would have healed the hero between the fights.
    assert result.stages[1].hp_left == {"Hero": 10, "Were": 10, "Merchant": 10, "Rat": 0}


def test_a_goal_is_neither_a_stalemate_nor_a_wipe():
    walls = {
        "party": [fighter("Hero", 11, max_hp=999)],
        "enemies": [fighter("Rook", 10, max_hp=999)],
    }

    def judged(**keys):
        return balance({"ruleset": "tension", **walls, **keys}, enemies="script", fights=5)

    assert judged(goals=[{"if": "round > 4", "wins": "party"}]).verdict == "trivial"
    assert "lasts all 4 rounds in 100%" in judged(house_rules={"max_rounds": 4}).summary
    lost = judged(goals=[{"if": "round > 4", "wins": "enemies"}])
    assert "loses to a goal in 100%, and is wiped out in 0%" in lost.summary
