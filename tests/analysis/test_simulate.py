import tracemalloc
from math import sqrt

import pytest
from scipy.stats import binomtest

from foecraft.analysis import simulate, vary
from foecraft.analysis.intervals import difference, rate
from foecraft.rules.errors import InputError
from foecraft.rules.fight import Fight


def fighter(name, spd, accuracy=100, **more):
    """It deals 5 damage with each hit."""
    stats = {"body": 5, "mind": 9, "dex": 0, "wis": 5, "spd": spd, "cha": 0}
    weapon = {"power": 0, "accuracy": accuracy, "crit": 0}
    return {"name": name, "stats": stats, "weapon": weapon, **more}


def duel(hero, foe, **more):
    return {"ruleset": "tension", "party": [hero], "enemies": [foe], **more}


def scripted(encounter, **options):
    return simulate(encounter, "script", "script", **options)


class Cycler:
    """Its choices depend on every decision that it has made before."""

    calls = 0

    def act(self, view, actions):
        self.calls += 1
        return actions[self.calls % len(actions)]


@pytest.mark.parametrize(("wins", "fights"), [(0, 10), (10, 10), (37, 100), (1, 200_000)])
def test_a_rate_has_wilsons_interval(wins, fights):
    exact = binomtest(wins, fights).proportion_ci(method="wilson")
    assert rate(wins, fights) == pytest.approx((wins / fights, exact.low, exact.high))


def test_a_few_equal_pairs_do_not_prove_that_nothing_changed():
    assert difference([0], [20]).high > 0.05
    assert difference([0], [20_000]).high < 0.001


def test_counts_rounds_and_hp_of_a_fight_with_no_luck():
    result = scripted(duel(fighter("Hero", 11, max_hp=30), fighter("Orc", 10, max_hp=15)), fights=7)
    assert (result.party_wins, result.enemy_wins, result.draws) == (7, 0, 0)
    assert result.mean_rounds == 3
    assert result.stages[0].hp_left == {"Hero": 20, "Orc": 0}
    assert result.stages[0].down == {"Hero": 0, "Orc": 1}


def test_a_draw_is_half_a_point():
    result = scripted(duel(fighter("Hero", 11, 0), fighter("Orc", 10, 0)), fights=4)
    assert (result.draws, result.score("party").value, result.mean_rounds) == (4, 0.5, 50)


@pytest.mark.parametrize("encounter", ["mirror-4v4", "psy-skirmish"])
def test_any_number_of_workers_gives_the_same_result(encounter):
    results = [simulate(encounter, "greedy", fights=3001, seed=5, workers=n) for n in (1, 2, 7)]
    assert results[0] == results[1] == results[2]
    assert simulate(encounter, "greedy", fights=3001, seed=6) != results[0]


def test_an_agent_that_keeps_notes_also_gives_the_same_result():
    results = [simulate("duel", Cycler(), "greedy", fights=30, workers=n) for n in (1, 4)]
    assert results[0] == results[1]


def test_each_fight_of_a_run_can_be_replayed_alone():
    encounter, outcomes = duel(fighter("Hero", 11, 50), fighter("Orc", 10, 60)), []
    for number in range(25):
        fight = Fight(encounter, 3, number=number)
        while not fight.outcome:
            fight.apply(fight.actions()[1])
        outcomes.append(fight.outcome)
    assert 0 < outcomes.count("party") < 25
    assert scripted(encounter, fights=25, seed=3).party_wins == outcomes.count("party")


def test_memory_does_not_grow_with_the_fights(monkeypatch):
    monkeypatch.setattr("foecraft.analysis.simulation._BLOCK", 20_000)
    encounter, peaks = duel(fighter("Hero", 11), fighter("Orc", 10)), []
    for fights in (10, 40_000, 1_000_000):
        tracemalloc.start()
        scripted(encounter, fights=fights, workers=1)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < peaks[1] + 300_000


def test_vary_gives_the_paired_change():
    # One hit decides it, and the hero strikes first at 50%: in one round it wins 1/2, draws 1/4.
    encounter = duel(fighter("Hero", 11, 50, max_hp=5), fighter("Orc", 10, 50, max_hp=5))
    variants = [{"Max Rounds": "1"}, {"max_rounds": 50}, {"max_rounds": 1}]
    first, longer, same = vary(encounter, variants, "script", "script", fights=40_000)
    assert (first.house_rules, first.change) == ({"max_rounds": 1}, None)
    # Only the drawn quarter differs, by a half either way: a standard deviation under 0.25.
    error = 0.25 / sqrt(40_000)
    assert longer.change.value == pytest.approx(2 / 3 - 5 / 8, abs=4 * error)
    assert longer.change.high - longer.change.value == pytest.approx(1.96 * error, rel=0.05)
    assert same.change.value == 0


def test_wounds_carry_through_a_day_and_a_loss_ends_it():
    first = duel(fighter("Hero", 11, max_hp=12), fighter("Orc", 10))
    later = duel(fighter("Somebody else", 11, max_hp=99), fighter("Orc", 10))
    result = scripted([first, later, later, later], fights=5)
    assert [stage.hp_left["Hero"] for stage in result.stages] == [7, 2, 0, 0]
    assert [stage.fights for stage in result.stages] == [5, 5, 5, 0]
    assert (result.enemy_wins, result.mean_rounds) == (5, 2 + 2 + 1)


def test_spent_charges_and_items_stay_spent_through_a_day():
    hero = fighter(
        "Hero",
        11,
        max_hp=50,
        spells=[{"name": "Blast", "power": 5, "cost": 2}],
        items=[{"name": "Bomb", "power": 10}],
        tactics=[{"do": "cast Blast"}, {"do": "item Bomb"}],
    )
    result = scripted([duel(hero, fighter("Orc", 10))] * 3, fights=3)
    assert [stage.mean_rounds for stage in result.stages] == [1, 1, 2]


def test_poison_carries_into_the_next_fight():
    venom = {"power": 0, "accuracy": 100, "inflicts": {"status": "poison", "degree": "light"}}
    hero, house = fighter("Hero", 11, max_hp=50), {"house_rules": {"poison_light": "3"}}
    day = [duel(hero, fighter("Adder", 10, weapon=venom), **house)]
    day.append(duel(hero, fighter("Dummy", 10, 0), **house))
    result = scripted(day, fights=3)
    assert [stage.hp_left["Hero"] for stage in result.stages] == [50 - 5 - 3, 42 - 3 - 3]


@pytest.mark.parametrize(
    ("encounter", "options", "cause"),
    [
        ("duel", {"fights": 0}, "number of fights"),
        ("duel", {"workers": 0}, "number of workers"),
        (["duel", "psy-duel"], {}, "one ruleset"),
        (["duel"] * 21, {}, "from 1 to 20 encounters"),
    ],
)
def test_refusals(encounter, options, cause):
    with pytest.raises(InputError, match=cause):
        simulate(encounter, **options)
